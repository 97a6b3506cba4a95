//! Rule cards that are printed tables, wherever in a page or workbook those sit.

mod columns;
mod facts;
mod grid;
mod header;
mod lists;
mod payouts;
mod section;
mod sheet;
mod spot;
mod table;

use sheet::Sheet;
use spot::{Glossary, Spot, Use};
use table::{Layout, Table};

use super::fault::Misread;
use super::phrase::{Phrase, is_date};
use super::{Fault, RuleCard, Stated, Vocabulary};
use crate::exact::show::grouped;
use crate::source::words::{first_few, quoted};
use crate::tabular::{Page, TableError};

const STRAY: Misread = Misread::new(
    "looks like part of a rule table, but has no header that can be read",
    "give the table a header such as `Banker total | Draws against | Stands against` or `Bet | Pays`",
);

const MAX_ROWS: usize = 2000;

/// One way of cutting the file into cells, and what came of it.
#[derive(Default)]
struct Attempt {
    card: RuleCard,
    faults: Vec<Fault>,
    /// The rows that were found in tables and could be read.
    understood: usize,
}

/// Takes the first reading in which most rows can be understood. What they say plays no part.
pub(super) fn read(
    readings: Vec<Result<Page, TableError>>,
    words: &Vocabulary,
) -> Result<RuleCard, Vec<Fault>> {
    let mut glossary = Glossary::new(words);
    let attempts = readings.into_iter().map(|page| match page {
        Ok(page) => Attempt::of(page, &mut glossary),
        Err(error) => Attempt { faults: vec![error.into()], ..Attempt::default() },
    });
    let mut attempts: Vec<_> = attempts.collect();
    attempts.reverse();
    // A faulty row counts half, so that faults cannot lose to a reading that merely sees less.
    let score =
        |attempt: &Attempt| 2 * attempt.understood - attempt.faults.len().min(attempt.understood);
    let best = attempts.into_iter().max_by_key(score).unwrap_or_default();
    let Attempt { card, mut faults, .. } = best;
    if faults.is_empty() && card.reading.tables.is_empty() {
        let unread =
            card.reading.notes.first().map_or_else(String::new, |note| format!(" ({note})"));
        let help = "prose is not interpreted: put the rules in a table or in YAML; for a table in \
                    another language, use --draw-word and --stand-word";
        faults.push(Fault::of_file(
            format!("no table of rules or of payouts was found{unread}"),
            help,
        ));
    }
    faults.dedup();
    if faults.is_empty() { Ok(card) } else { Err(faults) }
}

impl Attempt {
    fn of(page: Page, glossary: &mut Glossary<'_>) -> Self {
        let mut attempt = Self::default();
        for rows in page.sheets {
            let sheet = Sheet::new(rows, glossary);
            if let Some(fault) = sheet.too_wide() {
                attempt.faults.push(fault);
                break;
            }
            sheet.tables(&mut attempt.faults).iter().for_each(|table| attempt.table(table));
            attempt.leftovers(&sheet);
        }
        let hidden =
            page.hidden.iter().map(|name| format!("the hidden sheet {} is not read", quoted(name)));
        attempt.card.reading.notes.extend(hidden);
        attempt
    }

    fn table(&mut self, table: &Table<'_>) {
        let Self { card, faults, .. } = self;
        if table.lines.len() > MAX_ROWS {
            let message = format!("this table is past the limit of {} rows", grouped(MAX_ROWS));
            return faults.push(Fault::at(
                table.place,
                message,
                "check that the file is a rule card",
            ));
        }
        let before = faults.len();
        let what = match table.layout {
            Layout::Grid => grid::read(table, card, faults),
            Layout::Lists => lists::read(table, card, faults),
            Layout::TurnedLists => lists::read(&table.turned(), card, faults),
            Layout::Payouts => payouts::read(table, card, faults),
            Layout::TurnedPayouts => payouts::read(&table.turned(), card, faults),
        };
        // A table of bare actions that cannot be placed has the same fault in every row.
        let mut own = faults.split_off(before);
        own.dedup_by(|next, first| next.help == first.help && next.message.contains(" table"));
        faults.extend(own);
        card.reading.tables.push(Stated::at(table.place, what));
        let is_read = |spot: &&Spot| spot.phrase.is_ok() || spot.is_figure();
        self.understood +=
            table.lines.iter().filter(|line| line.cells.iter().flatten().any(is_read)).count();
        for spot in table.spots() {
            if let Ok(Phrase::List(list)) = spot.phrase
                && table.is_of_drawing()
                && is_date(&spot.english)
            {
                let (text, place, range) = (quoted(&spot.text), &spot.place, list.digits);
                card.reading
                    .notes
                    .push(format!("the date {text} at {place} is read as the range {range}"));
            }
        }
    }

    /// Accounts for every cell that no table took.
    fn leftovers(&mut self, sheet: &Sheet) {
        let mut run: Vec<Vec<&Spot>> = Vec::new();
        for row in 0..=sheet.height() {
            let mut spots = sheet.distinct(row, sheet.columns(row));
            if facts::is_fact(&spots) {
                match facts::read(&spots, &mut self.card) {
                    Ok(what) => {
                        self.card.reading.tables.push(Stated::at(&spots[0].place, what.into()))
                    }
                    Err(fault) => self.faults.push(fault),
                }
                self.understood += 1;
                continue;
            }
            spots.retain(|spot| spot.used.get() == Use::Free || spot.text.ends_with('.'));
            if spots.len() > 1 {
                run.push(spots);
                continue;
            }
            self.unread(&std::mem::take(&mut run));
            self.card.reading.prose.extend(spots.first().map(|spot| spot.place.clone()));
        }
    }

    /// Rows of several cells that lie together.
    fn unread(&mut self, rows: &[Vec<&Spot>]) {
        let stray = rows.iter().find_map(|row| {
            // Commas cut a sentence of prose into cells too, but leave it no bare action.
            let rules = row.iter().filter(|spot| spot.is_rule() && !spot.names_cards()).count();
            let is_rules = rules > 3 || (rules > 0 && row.iter().any(|spot| spot.is_numeric()));
            row.iter().find(|spot| (is_rules && spot.is_rule()) || spot.is_plainly_odds())
        });
        self.faults.extend(stray.map(|spot| spot.fault(STRAY)));
        match rows {
            [] => {}
            [row] => self.card.reading.prose.push(row[0].place.clone()),
            [first, ..] => self.card.reading.notes.push(format!(
                "the table headed {} at {} is not one of rules or payouts, and is not read",
                first_few(first.iter().map(|spot| quoted(&spot.text)), 3),
                first[0].place,
            )),
        }
    }
}

fn note_unread(table: &Table<'_>, column: usize, card: &mut RuleCard) {
    if let Some(spot) = table.columns[column].head.or(table.cells(column).next()) {
        card.reading.notes.push(format!(
            "the column {} at {} is not read",
            quoted(&spot.text),
            spot.place
        ));
    }
}
