//! One table, as it was found on a sheet.

use super::spot::Spot;
use crate::rule_card::label::Label;
use crate::tabular::Place;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Layout {
    /// Totals one way, third cards the other, and an action in each cell.
    Grid,
    /// A column of totals beside phrases or lists.
    Lists,
    /// The same, turned so that the totals run along the top.
    TurnedLists,
    Payouts,
    /// A column for each bet.
    TurnedPayouts,
}

#[derive(Clone, Debug)]
pub(super) struct Column<'a> {
    /// Its index in the sheet.
    pub(super) at: usize,
    pub(super) head: Option<&'a Spot>,
    /// With what a header above its own adds.
    pub(super) label: Label,
}

#[derive(Clone, Debug)]
pub(super) struct Line<'a> {
    /// One for each column.
    pub(super) cells: Vec<Option<&'a Spot>>,
    /// The last title between the header and this row.
    pub(super) subtitle: Option<&'a Spot>,
}

#[derive(Clone, Debug)]
pub(super) struct Table<'a> {
    pub(super) layout: Layout,
    pub(super) place: &'a Place,
    /// Nearest first.
    pub(super) titles: Vec<&'a Spot>,
    pub(super) columns: Vec<Column<'a>>,
    /// The column that says what each row is about.
    pub(super) key: usize,
    pub(super) lines: Vec<Line<'a>>,
}

impl<'a> Table<'a> {
    pub(super) fn cells(&self, column: usize) -> impl Iterator<Item = &'a Spot> + Clone {
        self.lines.iter().filter_map(move |line| line.cells[column])
    }

    /// Its headers and its cells.
    pub(super) fn spots(&self) -> impl Iterator<Item = &'a Spot> {
        let heads = self.columns.iter().filter_map(|column| column.head);
        heads.chain(self.lines.iter().flat_map(|line| line.cells.iter().flatten().copied()))
    }

    pub(super) fn is_of_drawing(&self) -> bool {
        !matches!(self.layout, Layout::Payouts | Layout::TurnedPayouts)
    }

    /// The table with its rows as columns.
    pub(super) fn turned(&self) -> Self {
        let corner = Column { at: 0, ..self.columns[self.key].clone() };
        let heads = self.lines.iter().zip(1..).map(|(line, at)| {
            let head = line.cells[self.key];
            Column { at, head, label: head.map(|head| head.label.clone()).unwrap_or_default() }
        });
        let others = (0..self.columns.len()).filter(|&column| column != self.key);
        let lines = others.map(|column| {
            let cells = self.lines.iter().map(|line| line.cells[column]);
            Line {
                cells: std::iter::once(self.columns[column].head).chain(cells).collect(),
                subtitle: None,
            }
        });
        let columns = std::iter::once(corner).chain(heads).collect();
        Self { columns, key: 0, lines: lines.collect(), titles: self.titles.clone(), ..*self }
    }
}
