//! Finds the tables of a sheet by their headers, and follows each down to its last row.

use std::ops::Range;

use super::columns::UNKNOWN_COLUMN;
use super::facts;
use super::spot::{Glossary, Spot, Use};
use super::table::{Layout, Line, Table};
use crate::rule_card::Fault;
use crate::rule_card::fault::Misread;
use crate::tabular;

const OVERFLOW: Misread = Misread::new(
    "stands beside a table, under no header that can be read",
    "give its column a header; in a CSV file, put quotes round a list that has commas",
);

/// The most titles, or empty rows, that are looked past.
const REACH: usize = 6;

const MAX_ROW_CELLS: usize = 200;

pub(super) struct Sheet(Vec<Vec<Option<Spot>>>);

impl Sheet {
    pub(super) fn new(rows: tabular::Sheet, glossary: &mut Glossary<'_>) -> Self {
        let mut spots = |row: Vec<Option<_>>| {
            row.into_iter().map(|cell| cell.map(|cell| glossary.spot(cell))).collect()
        };
        Self(rows.into_iter().map(&mut spots).collect())
    }

    pub(super) fn too_wide(&self) -> Option<Fault> {
        let spot = (0..self.height())
            .find_map(|row| self.distinct(row, self.columns(row)).get(MAX_ROW_CELLS).copied())?;
        let message = format!("this row is past the limit of {MAX_ROW_CELLS} cells");
        Some(Fault::at(&spot.place, message, "put the tables one below another"))
    }

    pub(super) fn height(&self) -> usize {
        self.0.len()
    }

    pub(super) fn columns(&self, row: usize) -> Range<usize> {
        0..self.0.get(row).map_or(0, Vec::len)
    }

    fn any(&self, row: usize, column: usize) -> Option<&Spot> {
        self.0.get(row)?.get(column)?.as_ref()
    }

    /// A cell that no table has taken.
    pub(super) fn get(&self, row: usize, column: usize) -> Option<&Spot> {
        self.any(row, column).filter(|spot| spot.used.get() != Use::Table)
    }

    /// The cells of part of a row, with a merged one counted once.
    pub(super) fn distinct(&self, row: usize, columns: Range<usize>) -> Vec<&Spot> {
        let columns = columns.start..columns.end.min(self.columns(row).end);
        let mut spots: Vec<_> = columns.filter_map(|column| self.get(row, column)).collect();
        spots.dedup_by_key(|spot| &spot.place);
        spots
    }

    /// The next row with several cells in these columns.
    pub(super) fn below(&self, row: usize, columns: &Range<usize>) -> Option<usize> {
        (row + 1..=row + REACH).find(|&next| self.distinct(next, columns.clone()).len() > 1)
    }

    pub(super) fn tables(&self, faults: &mut Vec<Fault>) -> Vec<Table<'_>> {
        let mut tables = Vec::new();
        for row in 0..self.height() {
            for table in self.headers(row) {
                tables.extend(self.take(table, row, row + 1, faults));
            }
            for table in self.headless(row) {
                tables.extend(self.take(table, row, row, faults));
            }
        }
        tables
    }

    /// Fills a table that starts at `top`, and marks its cells as used.
    fn take<'a>(
        &'a self,
        mut table: Table<'a>,
        top: usize,
        first: usize,
        faults: &mut Vec<Fault>,
    ) -> Option<Table<'a>> {
        self.follow(&mut table, first, faults);
        if table.lines.is_empty() {
            return None;
        }
        table.titles = self.titles(top, table.span());
        let above = self.distinct(top.wrapping_sub(1), table.span());
        above.iter().chain(&table.titles).for_each(|title| title.used.set(Use::Title));
        table.spots().for_each(|spot| spot.used.set(Use::Table));
        Some(table)
    }

    /// The short, lone texts above a table, up to the table before it.
    fn titles(&self, row: usize, span: Range<usize>) -> Vec<&Spot> {
        let mut titles = Vec::new();
        for above in (row.saturating_sub(REACH)..row).rev() {
            let is_taken =
                |column| self.any(above, column).is_some() && self.get(above, column).is_none();
            let wide = span.start.saturating_sub(1)..span.end;
            match self.distinct(above, span.clone())[..] {
                _ if span.clone().any(is_taken) => break,
                [title] => titles.push(title),
                [] => titles.extend(self.distinct(above, wide)),
                // Commas cut a sentence into cells; a header over the header is no title.
                _ => {}
            }
        }
        titles.retain(|title| title.is_short());
        titles
    }

    /// Adds the rows from `first` on that belong to the table.
    fn follow<'a>(&'a self, table: &mut Table<'a>, first: usize, faults: &mut Vec<Fault>) {
        let span = table.span();
        let (mut subtitle, mut gaps) = (None, 0);
        for row in first..self.height() {
            let cells: Vec<_> =
                table.columns.iter().map(|column| self.get(row, column.at)).collect();
            let spots = self.distinct(row, span.clone());
            let fits = table.fits(&cells, gaps > 0);
            if spots.is_empty() || (spots.len() == 1 && !fits) {
                subtitle = spots.first().copied().filter(|spot| spot.is_short()).or(subtitle);
                gaps += 1;
                if gaps > REACH {
                    return;
                }
                continue;
            }
            // A row that does not fit is kept, to be reported, unless it is plainly something else.
            let is_other = || {
                let is_rule_like = spots.iter().any(|spot| spot.is_rule() || spot.names_cards());
                let has_odds = spots.iter().any(|spot| spot.is_plainly_odds());
                gaps > 0
                    || facts::is_fact(&spots)
                    || (table.is_of_drawing() && (has_odds || !is_rule_like))
            };
            let is_header = || {
                let overlaps =
                    |other: Range<usize>| other.start < span.end && span.start < other.end;
                let mut headers = self.headers(row).into_iter();
                headers
                    .any(|other| (!fits || other.layout == Layout::Grid) && overlaps(other.span()))
            };
            if (!fits && is_other()) || is_header() {
                return;
            }
            faults.extend(self.overflow(first, row, span.end).filter(|_| table.is_of_drawing()));
            table.lines.push(Line { cells, subtitle });
            gaps = 0;
        }
    }

    /// A rule in the column after a table's last, where no other table starts.
    fn overflow(&self, first: usize, row: usize, column: usize) -> Option<Fault> {
        let beside = self.get(row, column).filter(|spot| spot.is_rule() || spot.names_cards())?;
        match self.get(first.wrapping_sub(1), column) {
            Some(head) if head.label.is_of_totals() => None,
            Some(head) => Some(head.fault(UNKNOWN_COLUMN)),
            None => Some(beside.fault(OVERFLOW)),
        }
    }
}

impl Table<'_> {
    pub(super) fn span(&self) -> Range<usize> {
        let columns = || self.columns.iter().map(|column| column.at);
        columns().min().unwrap_or(0)..columns().max().map_or(0, |last| last + 1)
    }

    /// Whether a row is plainly one of this table's. More is asked of it after a gap.
    fn fits(&self, cells: &[Option<&Spot>], after_gap: bool) -> bool {
        let key = cells[self.key];
        let is_other = |spot: &&Spot| key.is_none_or(|key| key.place != spot.place);
        let others = || cells.iter().flatten().copied().filter(is_other);
        let has_phrase = others().any(|spot| spot.phrase.is_ok());
        match (self.layout, key) {
            (Layout::Payouts, _) => {
                let columns = self
                    .columns
                    .iter()
                    .zip(cells)
                    .filter(|(column, _)| column.label.is_about_money());
                let mut figures = columns.filter_map(|(_, cell)| *cell).filter(is_other);
                let is_fact = facts::is_fact(&cells.iter().flatten().copied().collect::<Vec<_>>());
                !is_fact
                    && figures.any(|spot| spot.is_figure() || (!after_gap && spot.is_numeric()))
            }
            (Layout::TurnedPayouts, key) => {
                !after_gap && key.is_some_and(|key| key.label.is_about_money())
            }
            (Layout::TurnedLists, key) => {
                !after_gap
                    && has_phrase
                    && key.is_some_and(|key| {
                        key.label.is_about_drawing() || key.label.side().is_some()
                    })
                    && self.lines.len() < REACH
            }
            (Layout::Grid, Some(key)) => {
                (key.scale().is_some() || key.is_numeric())
                    && (!after_gap || others().any(Spot::is_rule))
            }
            (_, None) => others().any(|spot| {
                spot.names_cards() || (spot.is_rule() && others().all(|spot| spot.phrase.is_ok()))
            }),
            (_, Some(key)) if key.is_numeric() => {
                (has_phrase && !others().any(Spot::is_plainly_odds))
                    || (!after_gap && key.totals.is_ok())
            }
            (_, Some(key)) => {
                let has_hands = self.cells(self.key).next().is_none_or(Spot::is_hand);
                let is_named = (has_hands && key.is_hand()) || key.scale().is_some();
                is_named && others().any(Spot::names_cards) && !others().any(Spot::is_plainly_odds)
            }
        }
    }
}
