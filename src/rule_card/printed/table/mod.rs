//! Finds the tables of a sheet, and reads each row as a sentence whose parts come from its headers.

mod blanks;
mod column;
mod drawing;
mod entry;
mod grid;
mod header;
mod loose;
mod payout_columns;
mod payouts;
mod results;
mod rewording;
mod row;

use std::ops::Range;

use header::Header;
use payouts::Payouts;
use results::Results;
pub(super) use row::{CellReader, Row, TableCell};

use super::flow::Flow;
use super::frames::Level;
use super::{Origin, State};
use crate::document::{Passage, Table};
use crate::rule_card::statement::money::MainBet;
use crate::rule_card::statement::{Topic, Why};
use crate::tabular::Within;

enum Layout {
    Drawing(Header),
    Payouts(Payouts),
    Results(Results),
}

pub(super) fn read(flow: &mut Flow<'_>, table: &Table) {
    let mut reader = CellReader::new(flow.vocabulary);
    let mut rows: Vec<Row> = table.rows.iter().map(|row| reader.row(row)).collect();
    rewording::reword(&mut rows, &mut reader);
    let mut stacked: Vec<Row> = Vec::new();
    for band in rows.split_inclusive(Row::is_empty) {
        let sides = side_by_side(band);
        if sides.len() == 1 {
            stacked.extend_from_slice(band);
            continue;
        }
        read_rows(flow, &std::mem::take(&mut stacked), true);
        for columns in sides {
            let frames = flow.frames.clone();
            let rows: Vec<Row> = band.iter().map(|row| row.cut(columns.clone())).collect();
            read_rows(flow, &rows, true);
            flow.frames = frames;
        }
    }
    read_rows(flow, &stacked, true);
}

/// The columns of each table in a band of rows: an empty column parts two tables.
fn side_by_side(band: &[Row]) -> Vec<Range<usize>> {
    let width = band.iter().map(Row::width).max().unwrap_or(0);
    let mut is_filled = vec![false; width];
    for row in band {
        row.filled().for_each(|(column, _)| is_filled[column] = true);
    }
    let mut sides = Vec::new();
    let mut start = 0;
    for run in is_filled.split_inclusive(|is_filled| !is_filled) {
        if run[0] {
            sides.push(start..start + run.iter().filter(|is_filled| **is_filled).count());
        }
        start += run.len();
    }
    let is_parted = sides.len() > 1 && sides.iter().all(|side| side.len() > 1) && band.len() > 2;
    if is_parted { sides } else { std::iter::once(0..width).collect() }
}

fn read_rows(flow: &mut Flow<'_>, rows: &[Row], may_turn: bool) {
    let mut layout: Option<Layout> = None;
    let mut is_after_gap = true;
    let mut at = 0;
    let is_by_topic = is_by_topic(rows);
    while let Some(row) = rows.get(at) {
        let rest = &rows[at..];
        let mut length = 1;
        flow.findings.sideline = flow.frames.top().sideline;
        if row.is_empty() {
        } else if let Some(Layout::Drawing(header)) = &mut layout
            && ((header.marks_only_draws && grid::is_unmarked(row)) || is_for_other_cards(row))
        {
            drawing::read(header, row, flow);
        } else if let Some(only) = row.only_cell().filter(|it| is_under_merged(it, &layout)) {
            let topic = if only.is_list() { Topic::Drawing } else { Topic::Money };
            let state = State::Unread(topic, Why::Merged);
            flow.findings.add(&only.passage.place, &only.passage.text, Origin::Table, state);
        } else if let Some(only) =
            row.only_cell().filter(|it| !is_after_gap && is_uncut(it, &layout))
        {
            read_uncut(flow, only);
        } else if let Some(only) = row.only_cell().filter(|it| layout.is_none() || !it.is_list()) {
            layout.take_if(|layout| matches!(layout, Layout::Drawing(_)));
            let (passage, lines) = wrapped(&only.passage, &rest[1..]);
            let first = flow.findings.all.len();
            flow.paragraph(&passage, Origin::Prose);
            // An empty first cell may stand for the one above it.
            if row.get(0).is_none() && !is_after_gap {
                flow.findings.all[first..].iter_mut().for_each(|finding| finding.leans = true);
            }
            length += lines;
        } else if let Some(note) = row.note() {
            flow.aside(&note.passage, Origin::Prose, None);
        } else if let Some(count) =
            turned(rest, layout.is_some() && !is_after_gap).filter(|_| may_turn)
        {
            read_rows(flow, &Row::turned(&rest[..count]), false);
            (layout, length) = (None, count);
        } else if let Some(payouts) = Payouts::at(row, flow) {
            layout = Some(Layout::Payouts(payouts));
        } else if let Some(results) = Results::at(rest, flow) {
            layout = Some(Layout::Results(results));
        } else if is_by_topic && layout.is_none() {
            loose::read(flow, row, is_after_gap);
        } else if let Some(header) = Header::at(rest, layout.is_some(), flow) {
            length = header.rows;
            layout = Some(Layout::Drawing(header));
        } else {
            layout.take_if(|layout| is_after_gap && !layout.fits(row));
            match &mut layout {
                Some(Layout::Payouts(payouts)) if !is_fact(row) => payouts.read(row, flow),
                Some(Layout::Results(results)) if !is_fact(row) => results.read(row, flow),
                Some(Layout::Drawing(header)) if !is_fact(row) => drawing::read(header, row, flow),
                _ => loose::read(flow, row, is_after_gap),
            }
        }
        is_after_gap = row.is_empty() || row.only_cell().is_some_and(|it| !is_uncut(it, &layout));
        if row.is_empty()
            && !rest.get(1).is_some_and(|next| layout.as_ref().is_some_and(|it| it.fits(next)))
        {
            close_scopes(flow, rows[..at].last());
        }
        at += length;
    }
}

/// `Other | Stand`, which leaves out the total above it, has no number and yet is no header.
fn is_for_other_cards(row: &Row) -> bool {
    let is_other =
        |cell: &TableCell| ["other ", "any other ", "otherwise "].contains(&cell.words.meanings());
    row.get(0).is_none()
        && row.get(1).is_some_and(is_other)
        && row.get(2).is_some_and(|it| it.has_deed())
}

/// Under `Topic | Rule`, each row is a label and a sentence, and none heads the rows after it.
fn is_by_topic(rows: &[Row]) -> bool {
    let [header, body @ ..] = rows else { return false };
    let is_general = |cell: &TableCell| {
        cell.words
            .all()
            .iter()
            .all(|word| word.is(&["talk", "rule", "points", "money", "label", "aside"]))
    };
    let is_labelled = |row: &Row| row.width() == 2 && row.get(0).is_some_and(|it| !it.has_digit());
    header.width() == 2 && header.distinct().all(is_general) && body.iter().all(is_labelled)
}

/// Whether a row's one cell is its name. A PDF does not always show that the rest is merged.
fn is_under_merged(cell: &TableCell, layout: &Option<Layout>) -> bool {
    let is_name = match layout {
        Some(Layout::Drawing(_)) => cell.is_list(),
        Some(Layout::Payouts(_)) => MainBet::named(&cell.words).is_some(),
        Some(Layout::Results(_)) | None => false,
    };
    is_name && matches!(cell.passage.place.within, Within::Page(_))
}

/// Whether a row's one cell holds its totals and the rest of the row too.
fn is_uncut(cell: &TableCell, layout: &Option<Layout>) -> bool {
    let starts_with_totals = match cell.words.all() {
        [totals, next, ..] => totals.is_digit() && !next.is(&[";", ")"]),
        _ => false,
    };
    starts_with_totals && !cell.is_list() && matches!(layout, Some(Layout::Drawing(_)))
}

/// Such a row is a sentence, and neither ends its table nor heads the rows after it.
fn read_uncut(flow: &mut Flow<'_>, cell: &TableCell) {
    let first = flow.findings.all.len();
    flow.passage(&cell.passage, Origin::Prose, false);
    for finding in &mut flow.findings.all[first..] {
        if matches!(finding.state, State::SetAside) {
            finding.state = State::Unread(Topic::Drawing, Why::Header);
        }
    }
}

/// A paragraph may be wrapped over several rows. Gives it whole, and how many more rows it takes.
fn wrapped(first: &Passage, rows: &[Row]) -> (Passage, usize) {
    let mut text = first.text.to_string();
    let mut count = 0;
    for line in rows.iter().map_while(Row::only_cell).map(|cell| &cell.passage.text) {
        let is_cut = text.len() > 60 && !text.ends_with(['.', ':', '。', '：']);
        if !is_cut {
            break;
        }
        text.extend([" ", line]);
        count += 1;
    }
    (Passage { text: text.into(), place: first.place.clone() }, count)
}

/// A title reaches no further than the table under it.
fn close_scopes(flow: &mut Flow<'_>, before: Option<&Row>) {
    if before.is_some_and(|row| !row.is_empty() && row.only_cell().is_none()) {
        flow.frames.before_lead(Level::Lead);
    }
}

impl Layout {
    /// Whether a row that comes after a gap goes on with this table.
    fn fits(&self, row: &Row) -> bool {
        match self {
            Self::Drawing(_) => row.filled().next().is_some_and(|(_, cell)| cell.is_list()),
            Self::Payouts(payouts) => payouts.fits(row),
            Self::Results(_) => row.distinct().any(|cell| cell.is_odds()),
        }
    }
}

/// How many rows make a table whose headers run down its side, if one starts here.
fn turned(rows: &[Row], is_inside: bool) -> Option<usize> {
    let count =
        rows.iter().take_while(|row| !row.is_empty() && row.only_cell().is_none()).take(40).count();
    let rows = &rows[..count];
    let is_turned = !is_inside && (grid::is_turned(rows) || payouts::is_turned(rows));
    is_turned.then_some(count)
}

/// A name and its value, such as `Decks | 8`, which may stand under any table.
fn is_fact(row: &Row) -> bool {
    let mut cells = row.distinct();
    let (Some(name), Some(value)) = (cells.next(), cells.next()) else { return false };
    let is_naturals =
        name.words.meanings() == "natural " && value.is_list() && cells.all(|it| it.is_list());
    let is_commission =
        name.words.has(&["commission"]) && value.words.has(&["%"]) && !value.is_odds();
    (name.words.has(&["mark_draw", "mark_stand"]) && name.words.has(&["="]))
        || name.words.has(&["deck"])
        || name.words.meanings() == "shoe "
        || is_naturals
        || is_commission
}
