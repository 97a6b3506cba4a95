//! Lines up paytables, drawing rows, and runs of claims and of one-line bets.

use std::collections::BTreeMap;

use unicode_width::UnicodeWidthStr;

use super::statement::Statement;
use super::{INDENT, WIDTH};
use crate::syntax::parser::Rule;

/// In the order that they stand on a line.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Column {
    /// The parts of a heading, a claim or a drawing row, counted from the left.
    Part(usize),
    Brace,
    Verb,
    /// The figures before `to` (0), after it (1) or after `less` (2); which paytable; and
    /// whether this is the figure itself or the word or bar before it.
    Odds(u8, usize, bool),
    Condition,
    ClaimedFigure,
}

struct Cell {
    column: Column,
    /// The index of its first word.
    first: usize,
    text: String,
}

pub(super) fn align(statements: &mut [Statement<'_>]) {
    let continues = |before: &Statement<'_>, next: &Statement<'_>| {
        is_tabular(before)
            && is_tabular(next)
            && before.rule == next.rule
            && (next.depth > 0 || !next.follows_blank_line())
    };
    for table in statements.chunk_by_mut(continues).filter(|table| table.len() > 1) {
        align_cells(table);
        align_labels(table);
    }
}

fn is_tabular(statement: &Statement<'_>) -> bool {
    matches!(statement.rule, Rule::line | Rule::row | Rule::claim) || statement.is_one_line_bet()
}

fn cells(statement: &Statement<'_>) -> Vec<Cell> {
    let mut cells: Vec<Cell> = Vec::new();
    // Odds written `19:20` stay in one piece.
    let mut is_ratio = false;
    for (first, word) in statement.words.iter().enumerate() {
        let current = cells.last().map(|cell| cell.column);
        let part = Some(Column::Part(cells.len()));
        is_ratio = word.rule() == Rule::colon || (is_ratio && word.rule() != Rule::kw_less);
        let column = match (statement.rule, word.rule(), current) {
            (Rule::row, Rule::kw_on | Rule::kw_against | Rule::kw_when | Rule::kw_otherwise, _) => {
                part
            }
            (Rule::row, _, current) => part.filter(|_| current.is_none()),
            (Rule::claim, Rule::minus | Rule::number, _) => Some(Column::ClaimedFigure),
            (Rule::claim, ..) => part,
            (_, Rule::open_block, _) => Some(Column::Brace),
            (_, Rule::kw_pays | Rule::kw_push | Rule::kw_lose, _) => Some(Column::Verb),
            (_, Rule::kw_when | Rule::kw_otherwise, _) => Some(Column::Condition),
            _ if is_ratio => None,
            (_, Rule::kw_to | Rule::kw_for, _) => Some(Column::Odds(1, 0, false)),
            (_, Rule::kw_less, _) => Some(Column::Odds(2, 0, false)),
            (_, Rule::bar, Some(Column::Odds(list, paytable, _))) => {
                Some(Column::Odds(list, paytable + 1, false))
            }
            (.., Some(Column::Odds(list, paytable, _))) => Some(Column::Odds(list, paytable, true)),
            (.., Some(Column::Verb)) => Some(Column::Odds(0, 0, true)),
            (.., None | Some(Column::Part(_))) => part,
            _ => None,
        };
        match (column.filter(|&column| Some(column) != current), cells.last_mut()) {
            (Some(column), _) => cells.push(Cell { column, first, text: word.text.clone() }),
            (None, Some(cell)) => cell
                .text
                .extend([&" ".repeat(statement.spaces[first]), &word.text].map(String::as_str)),
            (None, None) => {}
        }
    }
    cells
}

impl Cell {
    /// Its width on each side of the point that is lined up: for a figure, the end of its units.
    fn widths(&self) -> (usize, usize) {
        let text = &self.text;
        let point = match self.column {
            Column::Odds(.., true) | Column::ClaimedFigure => {
                let is_number = text.chars().all(|c| c.is_ascii_digit() || "-.%".contains(c));
                let point = text.find(['.', '%']).filter(|_| is_number);
                text.find(':').or(point).unwrap_or(text.len())
            }
            _ => 0,
        };
        (text[..point].width(), text[point..].width())
    }
}

fn align_cells(table: &mut [Statement<'_>]) {
    let rows: Vec<Vec<Cell>> = table.iter().map(cells).collect();
    let mut widths: BTreeMap<Column, (usize, usize)> = BTreeMap::new();
    for row in &rows {
        for (index, cell) in row.iter().enumerate() {
            let ((left, right), most) = (cell.widths(), widths.entry(cell.column).or_default());
            // A row's last cell pushes nothing aside, so it does not widen its column.
            *most =
                (most.0.max(left), if index + 1 < row.len() { most.1.max(right) } else { most.1 });
        }
    }
    let mut points = BTreeMap::new();
    let mut end = 0;
    for (column, (left, right)) in widths {
        points.insert(column, end + left);
        end += left + right + 1;
    }
    if end > WIDTH {
        return;
    }
    for (statement, row) in table.iter_mut().zip(rows) {
        let mut end = 0;
        for cell in row {
            let (left, right) = cell.widths();
            let start = points[&cell.column] - left;
            statement.spaces[cell.first] = start.saturating_sub(end);
            end = start + left + right;
        }
    }
}

/// Labels start in one column, as far to the right as the longest of them allows.
fn align_labels(table: &mut [Statement<'_>]) {
    let mut labels = Vec::new();
    for statement in table.iter_mut().filter(|statement| !statement.holds_comment()) {
        let Some(at) = statement.words.iter().position(|word| word.rule() == Rule::kw_as) else {
            continue;
        };
        let width = |index: usize| statement.spaces[index] + statement.words[index].text.width();
        let before = statement.depth * INDENT + (0..at).map(width).sum::<usize>();
        let label: usize = (at..statement.words.len()).map(width).sum();
        if before + label <= WIDTH {
            labels.push((&mut statement.spaces[at], before, label));
        }
    }
    let room = WIDTH - labels.iter().map(|&(.., label)| label).max().unwrap_or(0);
    let column = labels.iter().map(|&(_, before, _)| before).filter(|&before| before <= room).max();
    for (spaces, before, _) in labels {
        *spaces += column.unwrap_or(0).saturating_sub(before);
    }
}
