//! Tells a table's header from any other row.

use std::ops::Range;

use super::sheet::Sheet;
use super::spot::Spot;
use super::table::{Column, Layout, Table};
use crate::rule_card::grammar::Rule;
use crate::rule_card::label::Label;
use crate::rule_card::phrase::Phrase;

/// No table of a card is wider.
const MAX_WIDTH: usize = 40;

impl Sheet {
    /// The tables that this row heads, with no rows yet.
    pub(super) fn headers(&self, row: usize) -> Vec<Table<'_>> {
        let is_scale = |column| self.get(row, column).is_some_and(|spot| spot.scale().is_some());
        let scales = joined(
            runs(self.columns(row), is_scale),
            |_, _| true,
            |gap| self.distinct(row, gap..gap + 1).is_empty() && self.get(row + 1, gap).is_none(),
        );
        let mut tables: Vec<_> =
            scales.into_iter().filter_map(|scale| self.grid(row, scale)).collect();
        let grids: Vec<_> = tables.iter().map(Table::span).collect();
        let is_free = |column| {
            !grids.iter().any(|grid| grid.contains(&column)) && self.head(row, column).is_some()
        };
        // An empty column may lie inside a table, but not before the first column of another.
        let continues = |left: &Range<usize>, right: &Range<usize>| {
            let starts = |run: &Range<usize>| {
                (2..=MAX_WIDTH).contains(&run.len())
                    && run
                        .clone()
                        .any(|column| self.is_key(row, column, run) || self.is_bet(row, column))
            };
            left.len() == 1 || !starts(right)
        };
        let is_gap = |gap| self.distinct(row + 1, gap..gap + 1).is_empty();
        for run in joined(runs(self.columns(row), is_free), continues, is_gap) {
            if run.len() <= MAX_WIDTH {
                tables.extend(
                    self.parts(row, run).into_iter().filter_map(|part| self.worded(row, part)),
                );
            }
        }
        tables
    }

    /// Tables that start here without a header: `0-5 | Draws`, or `Tie | 8 to 1`.
    pub(super) fn headless(&self, row: usize) -> Vec<Table<'_>> {
        let pairs = runs(self.columns(row), |column| self.get(row, column).is_some());
        let start = |run: Range<usize>| {
            let [key, value] = self.distinct(row, run.clone())[..] else { return None };
            let is_hand = key.is_hand() && value.names_cards();
            let (layout, words) = if value.is_action() && (key.totals.is_ok() || is_hand) {
                (Layout::Lists, [Rule::says_total, Rule::says_action])
            } else if value.is_plainly_odds() && !key.is_numeric() {
                (Layout::Payouts, [Rule::says_result, Rule::says_pays])
            } else {
                return None;
            };
            let columns = [run.start, run.end - 1].into_iter().zip(words);
            let columns =
                columns.map(|(at, word)| Column { at, head: None, label: Label::of(&[word]) });
            Some(new_table(layout, key, columns.collect(), 0))
        };
        pairs.into_iter().filter_map(start).collect()
    }

    /// A column's own header, or the one above that reaches down to it.
    fn head(&self, row: usize, column: usize) -> Option<&Spot> {
        let near = column.saturating_sub(1)..column + 2;
        let is_two_rows = |above| {
            self.distinct(above, near.clone()).len() > 1
                && !self.distinct(row, near.clone()).is_empty()
        };
        let above = row
            .checked_sub(1)
            .filter(|&above| self.get(row, column).is_none() && is_two_rows(above));
        self.get(above.unwrap_or(row), column).filter(|spot| above.is_none() || !spot.is_numeric())
    }

    fn column(&self, row: usize, at: usize, span: &Range<usize>) -> Column<'_> {
        let head = self.head(row, at);
        let own = head.map(|head| head.label.clone()).unwrap_or_default();
        // What starts over the first column and covers them all is a title.
        let above = row.wrapping_sub(1);
        let is_title =
            self.distinct(above, span.clone()).len() == 1 && self.get(above, span.start).is_some();
        let first = if at == span.start { at } else { span.start + 1 };
        let group =
            (first..=at).rev().find_map(|column| self.get(above, column)).filter(|_| !is_title);
        Column {
            at,
            head,
            label: group.map_or_else(|| own.clone(), |group| own.under(&group.label)),
        }
    }

    fn first_cell(&self, row: usize, column: usize, span: &Range<usize>) -> Option<&Spot> {
        self.get(self.below(row, &(span.start.saturating_sub(1)..span.end + 1))?, column)
    }

    fn is_key(&self, row: usize, column: usize, span: &Range<usize>) -> bool {
        self.head(row, column).is_some_and(|head| head.label.is_of_totals() && !head.is_numeric())
            && self.first_cell(row, column, span).is_some_and(Spot::is_numeric)
    }

    fn is_bet(&self, row: usize, column: usize) -> bool {
        let is_bet = |label: &Label| {
            label.has(Rule::says_bet) && !label.is_about_money() && !label.has(Rule::says_aside)
        };
        self.head(row, column).is_some_and(|head| is_bet(&head.label))
    }

    /// Cuts a run of headers where a second table starts with no gap before it.
    fn parts(&self, row: usize, run: Range<usize>) -> Vec<Range<usize>> {
        let is_first = |column| self.is_key(row, column, &run) || self.is_bet(row, column);
        let firsts = runs(run.clone(), is_first);
        let cuts =
            firsts.iter().map(|together| together.start).skip(1).filter(|&cut| cut + 1 < run.end);
        let edges: Vec<usize> = [run.start].into_iter().chain(cuts).chain([run.end]).collect();
        edges.windows(2).map(|pair| pair[0]..pair[1]).collect()
    }

    /// A header of words, over lists or over payouts.
    fn worded(&self, row: usize, mut span: Range<usize>) -> Option<Table<'_>> {
        let own = self.distinct(row, span.clone());
        let first = *own.first()?;
        if own.iter().any(|spot| spot.is_numeric() || spot.names_cards() || spot.is_figure()) {
            return None;
        }
        let next = self.below(row, &(span.start.saturating_sub(1)..span.end))?;
        if own.iter().any(|head| {
            self.distinct(next, span.clone()).iter().any(|cell| cell.place == head.place)
        }) {
            return None;
        }
        // The corner over the first column may be empty.
        if let Some(left) = span.start.checked_sub(1)
            && self.get(row, left).is_none()
            && self.get(next, left).is_some()
        {
            span.start = left;
        } else if own.len() < 2 {
            return None;
        }
        let mut columns: Vec<_> = span.clone().map(|at| self.column(row, at, &span)).collect();
        let under = |column: &Column<'_>| self.get(next, column.at);
        columns.retain(|column| column.head.is_some() || under(column).is_some());
        let position = |test: &dyn Fn(&Column<'_>) -> bool| columns.iter().position(test);
        let has_figures = |c: &Column<'_>| {
            c.label.is_about_money()
                && under(c).is_none_or(|spot| !spot.label.is_about_money() || spot.is_figure())
        };
        if position(&has_figures).is_some() {
            let is_name =
                |c: &Column<'_>| !c.label.is_about_money() && !c.label.has(Rule::says_aside);
            let key = position(&|c| self.is_bet(row, c.at))
                .or_else(|| {
                    position(&|c| is_name(c) && under(c).is_some_and(|spot| !spot.is_numeric()))
                })
                .or_else(|| position(&is_name))?;
            return Some(new_table(Layout::Payouts, first, columns, key));
        }
        let names_figure = |spot: &Spot| spot.label.is_about_money() && !spot.is_figure();
        if under(columns.first()?).is_some_and(names_figure)
            && position(&|c| under(c).is_some_and(Spot::is_figure)).is_some()
        {
            return Some(new_table(Layout::TurnedPayouts, first, columns, 0));
        }
        let is_numeric = |c: &Column<'_>| under(c).is_some_and(Spot::is_numeric);
        let is_third = |c: &Column<'_>| is_numeric(c) || under(c).and_then(Spot::scale).is_some();
        let key = position(&|c| c.label.is_of_totals() && is_numeric(c))
            .or_else(|| {
                position(&|c| {
                    c.label.has(Rule::says_third) && !c.label.is_about_action() && is_third(c)
                })
            })
            .or_else(|| {
                position(&|c| !c.label.is_about_drawing() && under(c).is_some_and(Spot::is_hand))
            })
            .or_else(|| position(&|c| c.label.is_unknown() && is_numeric(c)))?;
        let is_rules = |(index, c): (usize, &Column<'_>)| {
            index != key
                && (c.label.is_about_action()
                    || c.label.side().is_some()
                    || under(c).is_some_and(Spot::is_action))
        };

        let is_surely_rules =
            |c: &Column<'_>| c.label.action().is_some() || c.label.has(Rule::says_action);
        let has_rows = self.distinct(next, span).into_iter().any(Spot::is_action)
            || (columns.iter().any(is_surely_rules) && !columns[key].label.is_unknown())
            || columns.iter().filter(|c| c.label.action().is_some()).count() > 1;
        (has_rows && columns.iter().enumerate().any(is_rules))
            .then(|| new_table(Layout::Lists, first, columns, key))
    }

    /// A header that is a scale of totals or of third cards.
    fn grid(&self, row: usize, scale: Range<usize>) -> Option<Table<'_>> {
        let heads = self.distinct(row, scale.clone());
        if heads.iter().filter(|head| head.totals.is_ok()).count() < 3 || scale.len() > MAX_WIDTH {
            return None;
        }
        let next = self.below(row, &(scale.start.saturating_sub(1)..scale.end + 1))?;
        let is_mark = |spot: &Spot| {
            spot.is_rule()
                || matches!(spot.phrase, Ok(Phrase::Answer(_)))
                || (spot.phrase.is_err() && spot.text.chars().count() <= 12)
        };
        let marks = self.distinct(next, scale.clone());
        let has_marks = marks.iter().filter(|spot| is_mark(spot) && !spot.is_numeric()).count() * 2
            > marks.len();
        let is_edge = |column: usize| {
            self.get(next, column).is_some_and(|spot| spot.scale().is_some() && !spot.is_rule())
        };
        let left = scale.start.checked_sub(1);
        let corner = left.and_then(|left| self.head(row, left));
        let starts_rule = |spot: &Spot| {
            spot.label.is_about_drawing() && (spot.label.side().is_none() || has_marks)
                || (has_marks && spot.label.side().is_some())
        };
        // A header with no corner cell at all stands one column to the left of its cells.
        let (layout, key, shift) = match left {
            _ if has_marks && is_edge(scale.start) && heads.len() > 3 => {
                (Layout::Grid, scale.start, 1)
            }
            Some(left)
                if has_marks
                    && (is_edge(left)
                        || self
                            .get(next, left)
                            .is_some_and(|spot| spot.is_numeric() || spot.scale().is_some())) =>
            {
                (Layout::Grid, left, 0)
            }
            _ if has_marks && is_edge(scale.end) => (Layout::Grid, scale.end, 0),
            Some(left)
                if corner.is_some_and(|c| c.label.is_of_totals())
                    && self.get(next, left).is_some_and(starts_rule) =>
            {
                (Layout::TurnedLists, left, 0)
            }
            _ => return None,
        };
        let span = scale.start.min(key)..scale.end + shift;
        let mut corner = self.column(row, key, &span);
        if shift == 1 {
            (corner.head, corner.label) = (None, Label::default());
        }
        // A label that runs down the side says what the rows are.
        if let Some(side) =
            key.checked_sub(1).and_then(|beside| self.get(next, beside)).filter(|_| key < scale.end)
        {
            corner.label = corner.label.under(&side.label);
        }
        let columns = scale.filter(|&at| self.get(row, at).is_some());
        let columns = columns.map(|at| Column { at: at + shift, ..self.column(row, at, &span) });
        Some(new_table(layout, heads.first()?, std::iter::once(corner).chain(columns).collect(), 0))
    }
}

fn new_table<'a>(
    layout: Layout,
    first: &'a Spot,
    columns: Vec<Column<'a>>,
    key: usize,
) -> Table<'a> {
    Table { layout, place: &first.place, titles: Vec::new(), columns, key, lines: Vec::new() }
}

/// The longest stretches of columns that pass the test.
fn runs(columns: Range<usize>, test: impl Fn(usize) -> bool) -> Vec<Range<usize>> {
    let mut runs: Vec<Range<usize>> = Vec::new();
    for column in columns.filter(|&column| test(column)) {
        match runs.last_mut() {
            Some(run) if run.end == column => run.end += 1,
            _ => runs.push(column..column + 1),
        }
    }
    runs
}

/// Joins the runs that have one empty column between them and belong together.
fn joined(
    runs: Vec<Range<usize>>,
    continues: impl Fn(&Range<usize>, &Range<usize>) -> bool,
    is_gap: impl Fn(usize) -> bool,
) -> Vec<Range<usize>> {
    let mut joined: Vec<Range<usize>> = Vec::new();
    for run in runs {
        match joined.last_mut() {
            Some(last)
                if last.end + 1 == run.start && is_gap(last.end) && continues(last, &run) =>
            {
                last.end = run.end
            }
            _ => joined.push(run),
        }
    }
    joined
}
