//! A file of the cards that remain in a shoe.

use std::io::Read;
use std::ops::ControlFlow;

use num_traits::ToPrimitive;

use crate::exact::Figure;
use crate::game::{Card, Seen, Shoe, Suit};
use crate::source::words::{name_key, plain, quoted};
use crate::tabular::{Input, WorkbookLimits};

/// More cells than there are cards in the largest shoe.
const MAX_CELLS: usize = 200_000;

pub(crate) struct ShoeFile {
    /// Cards of no stated suit or rank are spread evenly over those that they could be.
    pub(crate) shoe: Shoe,
    /// Each kind of card that the file counts.
    pub(crate) kinds: Vec<Seen>,
}

/// A line number, and what is wrong there.
pub(crate) type Fault = (usize, String);

struct Line {
    number: usize,
    /// Its words, without the empty cells.
    cells: Vec<String>,
    columns: Vec<String>,
}

/// Reads cards and their counts, in two columns or two rows, or else a plain list of cards.
pub(crate) fn read(bytes: impl Read) -> Result<ShoeFile, Fault> {
    let lines = by_headings(lines(bytes)?).unwrap_or_else(below_titles);
    let entries: Vec<(usize, &str, &str)> = match &lines[..] {
        [] => return Err((1, "there are no cards in this file".into())),
        [cards, counts]
            if cards.cells.len() > 3 && counts.cells.iter().skip(1).all(|cell| is_count(cell)) =>
        {
            across(cards, counts)?
        }
        _ if lines.iter().all(|line| {
            line.cells.iter().all(|cell| card(cell).is_some_and(|card| card.suit().is_some()))
        }) =>
        {
            return listed(&lines);
        }
        _ => lines
            .iter()
            .filter(|line| !name_key(&line.cells[0]).starts_with("total"))
            .map(down)
            .collect::<Result<_, _>>()?,
    };
    let mut counted: Vec<(Seen, u32)> = Vec::new();
    for (number, name, count) in entries {
        let kind = card(name)
            .ok_or_else(|| (number, format!("{} is not a card or a rank", quoted(name))))?;
        let count = count_of(count)
            .ok_or_else(|| (number, format!("{} is not a whole number of cards", quoted(count))))?;
        if counted.iter().any(|(other, _)| {
            other.candidates().any(|card| kind.candidates().any(|own| own == card))
        }) {
            return Err((number, format!("{} is counted twice", quoted(name))));
        }
        counted.push((kind, count));
    }
    // Ten rows of A to 10 mean all the tens together, and it would be a guess to say otherwise.
    let has = |name: &str| counted.iter().any(|&(kind, _)| Ok(kind) == name.parse());
    if counted.len() == 10 && has("10") && !["J", "Q", "K"].into_iter().any(has) {
        counted
            .iter_mut()
            .filter(|(kind, _)| Ok(*kind) == "10".parse())
            .for_each(|(kind, _)| *kind = Seen::Zero);
    }
    build(&counted)
}

fn lines(bytes: impl Read) -> Result<Vec<Line>, Fault> {
    let input =
        Input::open(bytes, WorkbookLimits::SMALL).map_err(|error| (1, error.to_string()))?;
    let (mut lines, mut cells, mut fault) = (Vec::new(), 0, None);
    let read = input.rows(None, |row| {
        let line = match row {
            Ok(row) => Line {
                number: row.line as usize,
                cells: row.cells().flat_map(words).collect(),
                columns: row.cells().map(Into::into).collect(),
            },
            Err(unclosed) => {
                fault = Some((unclosed.line as usize, unclosed.to_string()));
                return ControlFlow::Break(());
            }
        };
        cells += line.cells.len().max(line.columns.len());
        fault = (cells > MAX_CELLS)
            .then(|| (line.number, "this passes the limit of 200,000 cells in a shoe file".into()));
        lines.extend((!line.cells.is_empty() && !line.cells[0].starts_with('#')).then_some(line));
        if fault.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    read.map_err(|error| (1, error.to_string()))?;
    fault.map_or(Ok(lines), Err)
}

/// A cell that is cards and numbers with spaces or colons between them is several cells.
fn words(cell: &str) -> Vec<String> {
    let cell = plain(cell);
    let words: Vec<&str> =
        cell.split([' ', '\t', ':', '=']).filter(|word| !word.is_empty()).collect();
    match words.iter().all(|word| is_count(word) || card(word).is_some()) {
        true => words.into_iter().map(Into::into).collect(),
        false => vec![cell.into()],
    }
}

fn card(cell: &str) -> Option<Seen> {
    cell.parse().ok()
}

fn count_of(cell: &str) -> Option<u32> {
    Figure::read(cell)
        .ok()
        .filter(|figure| !figure.percent && figure.value.is_integer())?
        .value
        .to_u32()
}

fn is_count(cell: &str) -> bool {
    count_of(cell).is_some()
}

fn below_titles(mut lines: Vec<Line>) -> Vec<Line> {
    let has_figures =
        |line: &Line| line.cells.iter().any(|cell| is_count(cell) || card(cell).is_some());
    let start =
        lines.iter().position(|line| has_figures(line) && !is_title(line)).unwrap_or(lines.len());
    // With no heading between, a count just above the cards may be a misspelt card's.
    let is_doubtful = lines[..start].last().is_some_and(has_figures);
    lines.split_off(start - usize::from(is_doubtful))
}

/// Cuts each line below a header down to a card and its count. With no header, gives them back.
fn by_headings(lines: Vec<Line>) -> Result<Vec<Line>, Vec<Line>> {
    let column = |line: &Line, words: &[&str], other: Option<usize>| {
        let is_named =
            |at: &usize| words.iter().any(|word| name_key(&line.columns[*at]).contains(word));
        (0..line.columns.len()).filter(|&at| Some(at) != other).find(is_named)
    };
    let header = lines.iter().enumerate().find_map(|(index, line)| {
        let count = column(line, &["count", "remaining", "left", "quantity", "qty"], None)?;
        let card = column(line, &["rank", "card", "value"], Some(count))?;
        Some((index, card, column(line, &["suit"], Some(card)), count))
    });
    let Some((index, card, suit, count)) = header else { return Err(lines) };
    let narrowed = |line: Line| {
        let cell = |at: usize| line.columns.get(at).map_or("", String::as_str);
        let name = format!("{} {}", cell(card), suit.map_or("", cell));
        let cells = vec![name.trim().into(), cell(count).into()];
        Line { cells, ..line }
    };
    Ok(lines.into_iter().skip(index + 1).map(narrowed).collect())
}

/// A line such as `Table, 12` above the cards.
fn is_title(line: &Line) -> bool {
    line.cells.len() <= 3
        && line.cells[0].chars().count() > 3
        && card(&line.cells[0]).is_none()
        && !is_count(&line.cells[0])
}

fn down(line: &Line) -> Result<(usize, &str, &str), Fault> {
    match &line.cells[..] {
        [name, count] => Ok((line.number, name, count)),
        _ => Err((line.number, "expected a card or a rank, and then how many remain".into())),
    }
}

fn across<'a>(cards: &'a Line, counts: &'a Line) -> Result<Vec<(usize, &'a str, &'a str)>, Fault> {
    let names = &cards.cells[usize::from(card(&cards.cells[0]).is_none())..];
    let figures = &counts.cells[usize::from(!is_count(&counts.cells[0]))..];
    if names.len() != figures.len() {
        return Err((
            counts.number,
            format!("there are {} cards above, but {} counts", names.len(), figures.len()),
        ));
    }
    Ok(names
        .iter()
        .zip(figures)
        .map(|(name, count)| (counts.number, name.as_str(), count.as_str()))
        .collect())
}

fn listed(lines: &[Line]) -> Result<ShoeFile, Fault> {
    build(
        &lines
            .iter()
            .flat_map(|line| &line.cells)
            .filter_map(|cell| Some((card(cell)?, 1)))
            .collect::<Vec<_>>(),
    )
}

fn build(counted: &[(Seen, u32)]) -> Result<ShoeFile, Fault> {
    let mut counts = [0_u32; 52];
    for &(kind, count) in counted {
        let mut cards: Vec<Card> = kind.candidates().collect();
        cards.sort_by_key(|card| Suit::ALL.iter().position(|&suit| suit == card.suit));
        let share = cards.len() as u32;
        for (place, card) in (0..).zip(cards) {
            counts[card.index()] = counts[card.index()]
                .saturating_add(count / share + u32::from(place < count % share));
        }
    }
    let shoe =
        Shoe::from_counts(|card| counts[card.index()]).map_err(|error| (1, error.to_string()))?;
    Ok(ShoeFile { shoe, kinds: counted.iter().map(|&(kind, _)| kind).collect() })
}
