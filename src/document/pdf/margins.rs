//! Running headers, footers, page numbers and footnotes, taken out of the flow of the pages.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::line::{self, Line};
use super::page::Page;
use crate::document::lines::join;

/// The share of a page's height, at its top and at its bottom, in which running lines stand.
const MARGIN: f32 = 0.15;
const MAX_RUNNING_LINES: usize = 4;
/// In ems. A running line is set off from the body by more than a line of the body is.
const MIN_SEPARATION: f32 = 1.7;
/// How a publisher's lines start.
const IMPRINTS: [&str; 8] = ["©", "phone:", "tel:", "fax:", "e-mail:", "email:", "http", "www."];

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Edge {
    Top,
    Bottom,
}

/// What stays the same from page to page in a running line.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Pattern {
    edge: Edge,
    /// With `#` for the page's number.
    text: String,
    /// How far that number is from the page's place in the file.
    offset: Option<i64>,
}

/// Moves each running line to the asides of the first page that has it.
pub(super) fn take_running_lines(pages: &mut [Page], body_size: f32) {
    let mut counts: HashMap<Pattern, usize> = HashMap::new();
    for (page, number) in pages.iter().zip(1..) {
        let mut on_page = HashSet::new();
        for edge in [Edge::Top, Edge::Bottom] {
            on_page.extend(
                outer_lines(page, edge).into_iter().flat_map(|it| patterns(it, edge, number)),
            );
        }
        on_page.into_iter().for_each(|pattern| *counts.entry(pattern).or_default() += 1);
    }
    let page_count = pages.len();
    let mut given = HashSet::new();
    for (page, number) in pages.iter_mut().zip(1..) {
        for edge in [Edge::Top, Edge::Bottom] {
            let running = outer_lines(page, edge).into_iter().map_while(|line| {
                // A heading may start two pages, but hardly every page.
                let least = if line.size > 1.15 * body_size { page_count.max(3) } else { 2 };
                let mut patterns = patterns(line, edge, number);
                let known = patterns.iter().position(|it| {
                    counts[it] >= least.max(it.least_pages()) || it.is_page_number()
                });
                let index = known.or(is_small_print(line, page, body_size).then_some(0))?;
                Some(patterns.swap_remove(index))
            });
            let mut running: Vec<Pattern> = running.collect();
            while running.last().is_some_and(|it| !it.says_page())
                && !is_set_off(page, edge, running.len())
            {
                running.pop();
            }
            for pattern in running {
                let line =
                    page.lines.remove(if edge == Edge::Top { 0 } else { page.lines.len() - 1 });
                if given.insert(pattern) {
                    page.asides.push(line.text());
                }
            }
        }
    }
}

/// A publisher's line, or small print at the very edge, is a header or a footer even on a single page.
fn is_small_print(line: &Line, page: &Page, body_size: f32) -> bool {
    let depth = line.baseline / page.bounds.height();
    let is_at_edge = line.size < 0.9 * body_size && !(0.05..0.95).contains(&depth);
    let text = line.text().to_lowercase();
    is_at_edge || IMPRINTS.iter().any(|start| text.starts_with(start))
}

/// The line that is this many from the edge.
fn from_edge(page: &Page, edge: Edge, count: usize) -> Option<&Line> {
    match edge {
        Edge::Top => page.lines.get(count),
        Edge::Bottom => page.lines.iter().nth_back(count),
    }
}

fn outer_lines(page: &Page, edge: Edge) -> Vec<&Line> {
    let is_in_margin = |line: &&Line| {
        let depth = line.baseline / page.bounds.height();
        let is_text = line.words.iter().all(|word| word.table.is_none());
        is_text
            && line.words.len() < 100
            && if edge == Edge::Top { depth < MARGIN } else { depth > 1.0 - MARGIN }
    };
    (0..MAX_RUNNING_LINES)
        .map_while(|count| from_edge(page, edge, count).filter(is_in_margin))
        .collect()
}

/// A table's header also starts page after page, but it stands close above its columns.
fn is_set_off(page: &Page, edge: Edge, count: usize) -> bool {
    let Some(inner) = from_edge(page, edge, count - 1) else { return false };
    let Some(body) = from_edge(page, edge, count) else { return true };
    let separation = (body.baseline - inner.baseline).abs() / inner.size;
    let is_row = inner.pieces().len() > 1 && body.pieces().len() > 1;
    let is_table = body.words.iter().any(|word| word.table.is_some());
    let is_lead_in = inner.text().ends_with([':', '：']);
    !is_lead_in && (is_table || separation > if is_row { 3.0 } else { MIN_SEPARATION })
}

/// Only a number that keeps step with the pages may differ: two rules that differ in a digit are
/// not one header.
fn patterns(line: &Line, edge: Edge, page: i64) -> Vec<Pattern> {
    let text = line.text();
    let mut patterns = vec![Pattern { edge, text: text.clone(), offset: None }];
    let mut starts = BTreeSet::new();
    for (start, _) in text.match_indices(|c: char| c.is_ascii_digit()) {
        if !text[..start].ends_with(|c: char| c.is_ascii_digit()) && starts.len() < 16 {
            starts.insert(start);
        }
    }
    for start in starts {
        let (before, from_number) = text.split_at(start);
        let after = from_number.trim_start_matches(|c: char| c.is_ascii_digit());
        let Ok(number) = from_number[..from_number.len() - after.len()].parse::<u16>() else {
            continue;
        };
        if stands_as_page_number(before, after) {
            patterns.push(Pattern {
                edge,
                text: format!("{before}#{after}"),
                offset: Some(i64::from(number) - page),
            });
        }
    }
    patterns
}

fn stands_as_page_number(before: &str, after: &str) -> bool {
    let before = before.trim_end_matches(' ').to_lowercase();
    let after = after.trim_start_matches(' ');
    let is_named = ["page", "page:", "pg", "pg.", "p.", "第", "页", "頁"]
        .iter()
        .any(|it| before.ends_with(it));
    let starts_piece = before.is_empty() || before.ends_with(['\t', '|', '-', '–', '—', '[', '(']);
    let ends_piece = after.is_empty()
        || after.starts_with(['\t', '|', '-', '–', '—', ']', ')', '/'])
        || after.starts_with("of ");
    is_named || (starts_piece && ends_piece)
}

impl Pattern {
    /// Two totals that start two pages may go up by one by chance.
    fn least_pages(&self) -> usize {
        if self.offset.is_some_and(|offset| offset != 0) { 3 } else { 2 }
    }

    /// `Page 3 of 9` is no row, however close it stands to one.
    fn says_page(&self) -> bool {
        self.is_page_number() && self.text.contains(char::is_alphabetic)
    }

    /// Whether it is this page's own number and little else, which needs no second page to tell.
    fn is_page_number(&self) -> bool {
        let letters: String = self.text.chars().filter(|c| c.is_alphabetic()).collect();
        let is_bare =
            ["", "page", "pageof", "第页", "第頁"].contains(&letters.to_lowercase().as_str());
        self.offset == Some(0) && is_bare && !self.text.contains('\t')
    }
}

/// Moves the small print that ends a page to its asides, from the first line with a raised mark.
pub(super) fn take_footnotes(page: &mut Page, body_size: f32) {
    let is_small = |line: &&Line| {
        let is_text = line.words.iter().all(|word| word.table.is_none());
        is_text && line.size < 0.95 * body_size && line.baseline > 0.5 * page.bounds.height()
    };
    let small_print = page.lines.len() - page.lines.iter().rev().take_while(is_small).count();
    let is_marked =
        |line: &Line| matches!(&line.words[..], [mark, next, ..] if line::is_raised(mark, next));
    let Some(marked) = page.lines[small_print..].iter().position(is_marked) else { return };
    let first = small_print + marked;
    // Notes that stand side by side, or hold a table, are left to be read as the page is.
    if page.lines[first..].iter().any(|line| line.pieces().len() > 1 + usize::from(is_marked(line)))
    {
        return;
    }
    for line in page.lines.split_off(first) {
        match page.asides.last_mut() {
            Some(note) if !is_marked(&line) => join(note, &line::text(&line.words)),
            _ => page.asides.push(line::text(&line.words[1..])),
        }
    }
}
