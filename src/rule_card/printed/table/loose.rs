//! Rows that stand under no header that gives them a meaning.

use super::row::{Row, TableCell};
use crate::document::Passage;
use crate::game::Digits;
use crate::rule_card::printed::flow::Flow;
use crate::rule_card::printed::frames::{Frame, Level, Role};
use crate::rule_card::printed::{Origin, State};
use crate::rule_card::statement::{Answer, Cell, Claim, Topic, Why, may_scope};

/// A row with no header is a sentence: its first cell, a colon, and the rest.
pub(super) fn read(flow: &mut Flow<'_>, row: &Row, is_first: bool) {
    let mut cells: Vec<_> = row.distinct().collect();
    // Beside a whole sentence, a row's number and its dashes mean nothing.
    if cells.len() > 2
        && cells.iter().any(|cell| cell.words.all().len() > 10)
        && !cells[1].has_digit()
    {
        cells.retain(|cell| cell.passage.text.contains(char::is_alphabetic));
    }
    if cells.len() > 1 && cells.iter().all(|cell| is_priced_bet(cell)) {
        return cells.iter().for_each(|cell| flow.aside(&cell.passage, Origin::Table, None));
    }
    if let Some(sentence) = beside_its_header(&cells) {
        return flow.row(&sentence, &row.text());
    }
    let [name, values @ ..] = &cells[..] else { return };
    let place = &values.first().unwrap_or(name).passage.place;
    let text = values.iter().map(|cell| &*cell.passage.text).collect::<Vec<_>>().join(", ");
    if name.words.meanings() == "natural " {
        let totals = match Cell::read(&flow.vocabulary.read(&text)) {
            Ok(Cell::List { cards, .. }) if cards.digits.iter().all(|total| total >= 6) => {
                Some(cards.digits)
            }
            Ok(Cell::Answer(Answer::Nothing, _)) => Some(Digits::NONE),
            _ => None,
        };
        if let Some(totals) = totals {
            let state = State::read(vec![Claim::Naturals { totals, is_whole: true }], place);
            flow.findings.add(place, &row.text(), Origin::Table, state);
            return;
        }
    }
    let is_lists = cells.len() > 2 && cells.iter().all(|cell| cell.is_list());
    let is_several = |cell: &&&TableCell| matches!(&cell.content, Ok(Cell::List { cards, .. }) if cards.digits.iter().count() > 1);
    if is_lists
        && !name.words.has(&["ace", "face", "#10"])
        && (values.iter().any(|it| is_several(&it)) || flow.frames.top().scope.subject.is_some())
    {
        flow.findings.add(
            place,
            &row.text(),
            Origin::Table,
            State::Unread(Topic::Drawing, Why::Header),
        );
        return;
    }
    // Only a header can say how a list or a prize belongs to a deed in another column.
    let has_more = cells.iter().any(|it| it.is_odds())
        || values.iter().any(|it| it.is_list()) && cells.len() > 2;
    let is_of_grid = values.len() > 1 && values.iter().all(|it| it.is_mark());
    if (has_more && cells.iter().any(|it| it.has_deed())) || is_of_grid {
        flow.findings.add(
            place,
            &row.text(),
            Origin::Table,
            State::Unread(Topic::Drawing, Why::Header),
        );
        return;
    }
    let Some(sentence) = Passage::new(&format!("{}: {text}", name.passage.text), place.clone())
    else {
        return;
    };
    let words = flow.vocabulary.read(&sentence.text);
    let lists_winnings = words.starts_with(&["bet"]) && words.has(&["win", "return", "pays"]);
    // `Bet | Return on £10`
    let names_stake = lists_winnings && words.has(&["currency"]);
    let is_header =
        is_first && (names_stake || !sentence.text.contains(|c: char| c.is_ascii_digit()));
    if is_header
        && (may_scope(&words)
            || lists_winnings
            || words.has(&["draw", "stand", "third", "pays", "odds"]))
        && !words.has(&["evens", "push"])
    {
        let state = if words.is_foreign() {
            State::Unread(Topic::Drawing, Why::Foreign)
        } else {
            State::SetAside
        };
        let index = flow.findings.add(&name.passage.place, &row.text(), Origin::Table, state);
        let why = words.unknown().map_or(Why::Wording, |word| Why::Unknown(word.into()));
        let frame = Frame { role: Role::Doubtful(index, why), is_header: true, ..Frame::default() };
        flow.frames.before_lead(Level::Lead);
        flow.frames.push(Level::Lead, frame);
        return;
    }
    let first = flow.findings.all.len();
    flow.row(&sentence, &row.text());
    let is_prize = |cell: &&TableCell| cell.is_odds() && cell.words.has_odds_to_one();
    if let [only] = &mut flow.findings.all[first..]
        && matches!(only.state, State::SetAside)
        && values.iter().any(is_prize)
    {
        only.state = State::Unread(Topic::Money, Why::Header);
    }
}

/// `When the Player's cards total: | 0-5 | Draws`, where a header is merged down the side.
fn beside_its_header(cells: &[&TableCell]) -> Option<Passage> {
    let [header, totals, deed] = cells else { return None };
    let ends_on_total = header.words.all().last()?.is(&["total"]);
    let is_sentence = header.words.has(&["player"])
        && !header.words.has(&["banker", "dealer"])
        && ends_on_total
        && totals.is_list()
        && !deed.has_digit();
    let opening = header.passage.text.trim_end_matches(':');
    let text = format!("{opening} {}: {}", totals.passage.text, deed.passage.text);
    Passage::new(&text, totals.passage.place.clone()).filter(|_| is_sentence)
}

/// `Tie 8:1`, as the cloth has it beside the other bets.
fn is_priced_bet(cell: &TableCell) -> bool {
    cell.words.starts_with(&["player", "banker", "tie"]) && cell.words.has_odds_to_one()
}
