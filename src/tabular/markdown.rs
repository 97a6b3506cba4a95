//! Text laid out for the eye: pipe tables, boxes, HTML among Markdown, and aligned columns.

use super::row::MAX_LINE_BYTES;
use super::split::{Splitter, is_rule};
use super::{Cell, Delimiter, Page, Place, TableError, aligned, html};

const BARS: [char; 4] = ['│', '┃', '║', '｜'];

pub(super) fn read(text: &str) -> Result<Page, TableError> {
    let (mut page, mut line, mut from) = (Page::default(), 1, 0);
    let lower = text.to_ascii_lowercase();
    let find = |mark: &str, from: usize| Some(from + lower.get(from..)?.find(mark)?);
    while from < text.len() {
        let is_comment = |at: usize| lower.get(at..).is_some_and(|rest| rest.starts_with("<!--"));
        let is_table = |at: usize| lower.get(at..).is_some_and(|rest| rest.starts_with("<table"));
        let mut tags = memchr::memchr_iter(b'<', &text.as_bytes()[from..]).map(|at| from + at);
        let starts_line = |at: usize| at == 0 || text.as_bytes()[at - 1] == b'\n';
        let start = tags.find(|&at| is_table(at) || (is_comment(at) && starts_line(at)));
        let start = start.unwrap_or(text.len());
        let close = if is_comment(start) { "-->" } else { "</table>" };
        let end = find(close, start).map_or(text.len(), |at| at + close.len());
        let [before, markup] = [from..start, start..end].map(|part| text.get(part).unwrap_or(""));
        read_text_into(&mut page, before, line)?;
        line += before.matches('\n').count() as u64;
        html::read_into(&mut page, markup, line)?;
        line += markup.matches('\n').count() as u64;
        from = end;
    }
    Ok(page)
}

pub(super) fn read_text_into(
    page: &mut Page,
    text: &str,
    first_line: u64,
) -> Result<(), TableError> {
    let mut splitter = Splitter::new(Delimiter::Markdown);
    let mut plain: Vec<(u64, &str)> = Vec::new();
    for (line, number) in text.lines().zip(first_line..) {
        if line.len() > MAX_LINE_BYTES {
            return Err(TableError::LongLine(number));
        }
        let is_fence = ["```", "~~~"].iter().any(|fence| line.trim_start().starts_with(fence));
        let is_piped = line.contains('|') || line.contains(BARS);
        if is_fence || line.trim().is_empty() {
            plain
                .extend(plain.last().is_none_or(|last| !last.1.is_empty()).then_some((number, "")));
        } else if is_rule(line) {
            continue;
        } else if is_piped && !aligned::is_grid_with_bar(line) {
            aligned::read_into(page, &std::mem::take(&mut plain))?;
            let line = line.trim_start_matches(['>', ' ']).replace(BARS, "|");
            splitter.cut(&line, true);
            let cells = splitter.cells.iter().zip(1..).map(|(range, column)| {
                let text = without_markup(line.get(range.clone()).unwrap_or(""));
                Cell::new(&text, Place::in_text(number, column))
            });
            page.push(cells.collect())?;
        } else {
            page.spend(1)?;
            plain.push((number, line));
        }
    }
    aligned::read_into(page, &plain)?;
    page.gap()
}

/// A cell's text as a Markdown viewer shows it.
pub(super) fn without_markup(cell: &str) -> String {
    let kept: String = cell.split("~~").step_by(2).collect();
    let (mut text, mut letters, mut before) = (String::new(), kept.chars().peekable(), ' ');
    while let Some(c) = letters.next() {
        let next = letters.peek().copied().unwrap_or(' ');
        match c {
            '\\' if next.is_ascii_punctuation() => {
                text += &format!("&#{};", u32::from(next));
                letters.next();
            }
            '*' | '`' => {}
            '_' if !(before.is_alphanumeric() && next.is_alphanumeric()) => {}
            '[' if next == '^' => letters.by_ref().take_while(|&c| c != ']').for_each(drop),
            ']' if next == '(' => {
                letters.by_ref().take_while(|&c| c != ')').for_each(drop);
                text.rfind('[').map(|open| text.remove(open));
            }
            _ => text.push(c),
        }
        before = c;
    }
    if text.contains(['<', '&']) { html::text_of(&text) } else { text }
}
