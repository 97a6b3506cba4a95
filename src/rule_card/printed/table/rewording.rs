//! Columns whose header holds a word of each cell's sentence: `Draws up to`, `Exception`.

use super::column::is_worded;
use super::row::{CellReader, Row, TableCell};
use crate::document::Passage;
use crate::rule_card::statement::{Answer, Cell};

const BOUNDS: [(&str, &str); 6] = [
    ("at_most", "at most"),
    ("or_less", "at most"),
    ("under", "under"),
    ("at_least", "at least"),
    ("or_more", "at least"),
    ("over", "over"),
];

/// Moves such words into the cells. Each cell is still quoted as it is printed.
pub(super) fn reword(rows: &mut [Row], reader: &mut CellReader<'_>) {
    let [header, body @ ..] = rows else { return };
    if !is_worded(header) || body.is_empty() {
        return;
    }
    drop_steps(header, body);
    // Two such columns may be the two ends of one range.
    let bounded = header.filled().filter(|(_, label)| bound_of(label).is_some());
    if let [column] = bounded.map(|(column, _)| column).collect::<Vec<_>>()[..] {
        move_bound(header, body, column, reader);
    }
    join_exceptions(header, body, reader);
}

/// A first column headed `Step` only numbers the rows, as a list's markers do.
fn drop_steps(header: &mut Row, body: &mut [Row]) {
    let is_number = |cell: &TableCell| matches!(cell.words.all(), [step] if step.is_number());
    let is_of_steps = header.get(0).is_some_and(|label| label.words.meanings() == "part ");
    if is_of_steps && body.iter().all(|row| row.get(0).is_some_and(is_number)) {
        for row in body.iter_mut().chain([header]) {
            *row = row.cut(1..row.width());
        }
    }
}

fn bound_of(label: &TableCell) -> Option<&'static str> {
    let last = label.words.all().last()?;
    BOUNDS.iter().find(|(meaning, _)| last.is(&[meaning])).map(|(_, bound)| *bound)
}

fn move_bound(header: &mut Row, body: &mut [Row], column: usize, reader: &mut CellReader<'_>) {
    let Some(label) = header.get(column).filter(|it| it.words.has(&["draw", "stand"])) else {
        return;
    };
    let [.., before, _] = label.words.all() else { return };
    let Some(bound) = bound_of(label) else { return };
    let is_total = |cell: &TableCell| matches!(cell.words.all(), [total] if total.is_digit());
    if !body.iter().all(|row| row.get(column).is_some_and(is_total)) {
        return;
    }
    let opening = label.words.text_before(label.words.all().len() - 1);
    let ending = if before.is(&["draw", "stand"]) { "on" } else { "" };
    let label = reader.read_as(&label.passage, &format!("{opening}{ending}"));
    header.set(column, label);
    for row in body {
        let Some(total) = row.get(column) else { continue };
        let bounded = reader.read_as(&total.passage, &format!("{bound} {}", total.passage.text));
        row.set(column, bounded);
    }
}

/// `Draw | Third card is 8`, under `Action | Exception`, is `Draw unless third card is 8`.
fn join_exceptions(header: &mut Row, body: &mut [Row], reader: &mut CellReader<'_>) {
    let Some(actions) = header.width().checked_sub(2).filter(|column| *column > 0) else { return };
    let label = header.get(actions + 1).map(|it| it.words.text().to_lowercase());
    if !label.is_some_and(|it| ["exception", "exceptions"].contains(&&*it)) {
        return;
    }
    let is_action = |cell: &TableCell| cell.has_deed() && !cell.has_digit();
    let is_row = |row: &Row| row.get(actions).is_some_and(is_action) && row.width() <= actions + 2;
    // `Only if the card is 8` limits the action, and makes no exception to it.
    let is_turned = |cell: &TableCell| cell.words.has(&["only", "unless", "except"]);
    let has_turned = body.iter().filter_map(|row| row.get(actions + 1)).any(is_turned);
    let place = |row: &Row| row.get(actions).map(|cell| cell.passage.place.clone());
    let has_merged = body.windows(2).any(|two| place(&two[0]) == place(&two[1]));
    if !body.iter().all(is_row) || has_turned || has_merged {
        return;
    }
    join(header, actions, reader, |label, _| label.passage.text.to_string());
    for row in body {
        join(row, actions, reader, |action, exception| match exception.content {
            Ok(Cell::Answer(Answer::Nothing | Answer::Blank, ref rest)) if rest.is_empty() => {
                action.passage.text.to_string()
            }
            _ if exception.has_deed() => {
                format!("{}, but {}", action.passage.text, exception.passage.text)
            }
            _ => format!("{} unless {}", action.passage.text, exception.passage.text),
        });
    }
}

/// Makes one cell of a row's last two, the first of which is in `column`.
fn join(
    row: &mut Row,
    column: usize,
    reader: &mut CellReader<'_>,
    words: fn(&TableCell, &TableCell) -> String,
) {
    let (Some(first), Some(second)) = (row.get(column), row.get(column + 1)) else { return };
    let quote = format!("{} | {}", first.passage.text, second.passage.text);
    let passage = Passage { text: quote.into(), place: first.passage.place.clone() };
    let cell = reader.read_as(&passage, &words(first, second));
    *row = row.cut(0..column);
    row.set(column, cell);
}
