//! All that a small file holds, as rows of cells. Telling its tables apart is left to the caller,
//! who knows what their headers mean.

use std::io::Read;
use std::ops::ControlFlow;
use std::sync::Arc;

use calamine::{Reader, SheetVisible};

use super::row::trimmed;
use super::workbook::{Workbook, damaged};
use super::{Delimiter, Input, Place, Row, TableError, TextKind, Within, WorkbookLimits};
use super::{delimited, html, markdown};
use crate::source::decode;

const MAX_TEXT_BYTES: u64 = 16 << 20;
const MAX_CELLS: usize = 50_000;

/// A merged cell is repeated, with the same place, everywhere that it reaches.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Cell {
    /// Trimmed, and never empty.
    pub(crate) text: Arc<str>,
    pub(crate) place: Place,
}

/// Rows of any lengths. A heading or a paragraph is a row of one cell; an empty row is a gap.
pub(crate) type Sheet = Vec<Vec<Option<Cell>>>;

#[derive(Debug, Default)]
pub(crate) struct Page {
    pub(crate) sheets: Vec<Sheet>,
    /// The names of worksheets that were left out because they are hidden.
    pub(crate) hidden: Vec<String>,
    cells: usize,
}

impl Cell {
    pub(super) fn new(text: &str, place: Place) -> Option<Self> {
        let text = trimmed(text);
        (!text.is_empty()).then(|| Self { text: text.into(), place })
    }
}

impl Page {
    /// The ways to read a file, likeliest first. Plain text has several: its commas may stand
    /// between cells or inside them.
    pub(crate) fn readings(bytes: &[u8]) -> Result<Vec<Result<Self, TableError>>, TableError> {
        let source = match Input::open(bytes, WorkbookLimits::SMALL)? {
            Input::Workbook(workbook) => return Ok(vec![Self::of_workbook(*workbook)]),
            Input::Text(source) => source,
        };
        let (kind, mut text) = (source.kind(), String::new());
        if source.take(MAX_TEXT_BYTES + 1).read_to_string(&mut text)? as u64 > MAX_TEXT_BYTES {
            return Err(TableError::TooLarge { what: "the file", limit: MAX_TEXT_BYTES });
        }
        // The whole file tells its encoding more surely than its head does.
        let text = decode(if bytes.starts_with(b"\x1F\x8B") { text.as_bytes() } else { bytes })?;
        if kind == TextKind::Html && html::has_table(&text) {
            return Ok(vec![html::read(&text)]);
        }
        let sniffed = Delimiter::sniff(&text).filter(|found| *found != Delimiter::Markdown);
        let is_markdown = Delimiter::sniff(&text) == Some(Delimiter::Markdown);
        let taken = if is_markdown { Some(Delimiter::Mark(b'|')) } else { sniffed };
        let others = Delimiter::plausible(&text).filter(|other| Some(*other) != taken);
        let mut readings: Vec<_> =
            sniffed.into_iter().chain(others).map(|mark| Self::of_delimited(&text, mark)).collect();
        readings.insert(if is_markdown { 0 } else { readings.len() }, markdown::read(&text));
        if kind == TextKind::Html {
            readings.insert(0, html::read(&text));
        }
        Ok(readings)
    }

    /// Counts cells against the limit, before they are made.
    pub(super) fn spend(&mut self, cells: usize) -> Result<(), TableError> {
        self.cells = self.cells.saturating_add(cells);
        if self.cells > MAX_CELLS { Err(TableError::TooManyCells) } else { Ok(()) }
    }

    /// Adds a row to the last sheet. Gaps in succession count as one.
    pub(super) fn push(&mut self, mut row: Vec<Option<Cell>>) -> Result<(), TableError> {
        row.truncate(row.iter().rposition(Option::is_some).map_or(0, |last| last + 1));
        self.spend(row.len())?;
        if self.sheets.is_empty() {
            self.sheets.push(Sheet::new());
        }
        if let Some(sheet) = self.sheets.last_mut()
            && (!row.is_empty() || sheet.last().is_some_and(|last| !last.is_empty()))
        {
            sheet.push(row);
        }
        Ok(())
    }

    pub(super) fn gap(&mut self) -> Result<(), TableError> {
        self.push(Vec::new())
    }

    fn of_delimited(text: &str, delimiter: Delimiter) -> Result<Self, TableError> {
        let (mut page, mut outcome) = (Self::default(), Ok(()));
        delimited::each_row(text.as_bytes(), delimiter, |row| {
            let row = row.map_err(|fault| TableError::UnclosedQuote(fault.line));
            outcome = row.and_then(|row| page.push(cells_of(row, &Within::Text)));
            if outcome.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })?;
        outcome.map(|()| page)
    }

    fn of_workbook(mut workbook: Workbook) -> Result<Self, TableError> {
        let sheets = workbook.book.sheets_metadata().iter();
        let hidden = sheets.filter(|sheet| sheet.visible != SheetVisible::Visible);
        let hidden = hidden.map(|sheet| sheet.name.clone()).collect();
        let mut page = Self { hidden, ..Self::default() };
        // Each row keeps its number until the merged cells have been spread.
        let mut numbered: Vec<(Arc<str>, Vec<(u64, _)>)> = Vec::new();
        let mut budget = Self::default();
        workbook.each_row(|row| {
            let name = row.sheet.unwrap_or("");
            if numbered.last().is_none_or(|(last, _)| **last != *name) {
                numbered.push((name.into(), Vec::new()));
            }
            if budget.spend(row.width()).is_err() {
                return ControlFlow::Break(());
            }
            if let Some((name, rows)) = numbered.last_mut() {
                rows.push((row.line, cells_of(row, &Within::Sheet(name.clone()))));
            }
            ControlFlow::Continue(())
        })?;
        budget.spend(0)?;
        for (name, mut rows) in numbered {
            if page.hidden.iter().any(|hidden| **hidden == *name) {
                continue;
            }
            rows.sort_by_key(|(line, _)| *line);
            for area in workbook.book.merge_cells_by_sheet_name(&name).map_err(damaged)? {
                let first = rows.partition_point(|(line, _)| *line <= u64::from(area.start.0));
                let last = rows.partition_point(|(line, _)| *line <= u64::from(area.end.0) + 1);
                let columns = area.start.1 as usize..area.end.1 as usize + 1;
                let covered = rows.get_mut(first..last).unwrap_or_default();
                let top = covered.first().filter(|(line, _)| *line == u64::from(area.start.0) + 1);
                let Some(Some(cell)) = top.and_then(|(_, row)| row.get(columns.start)).cloned()
                else {
                    continue;
                };
                for (_, row) in covered {
                    budget.spend(columns.len().max(columns.end.saturating_sub(row.len())))?;
                    row.resize(row.len().max(columns.end), None);
                    row.get_mut(columns.clone()).unwrap_or_default().fill(Some(cell.clone()));
                }
            }
            page.sheets.push(Sheet::new());
            let mut next = 0;
            for (line, row) in rows {
                if line != next {
                    page.gap()?;
                }
                page.push(row)?;
                next = line + 1;
            }
        }
        Ok(page)
    }
}

fn cells_of(row: Row<'_>, within: &Within) -> Vec<Option<Cell>> {
    let place = |column| Place { line: row.line, column, within: within.clone() };
    // An export from a web page may leave its markup in the cells.
    let cell = |(text, column): (&str, usize)| match ["</", "<br", "&nbsp;"]
        .iter()
        .any(|mark| text.contains(mark))
    {
        true => Cell::new(&html::text_of(text), place(column)),
        false => Cell::new(text, place(column)),
    };
    row.cells().zip(1..).map(cell).collect()
}
