//! Cuts the first row off a piece of text.
//!
//! CSV crates let a stray quote swallow the rows after it, and take ` "a,b"` for two cells.

use std::ops::Range;

use super::Delimiter;

/// A quoted cell with more line breaks than this is taken for a stray quote.
const MAX_BREAKS_IN_CELL: u64 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Found {
    /// The cells are ranges of the text itself.
    InPlace,
    /// The cells are ranges of [`Splitter::copied`].
    Copied,
    UnclosedQuote,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Cut {
    pub(super) found: Found,
    /// The bytes and the lines taken, the row's line end included.
    pub(super) bytes: usize,
    pub(super) lines: u64,
}

enum Quoted {
    /// `next` is where the delimiter or line end after the closing quote stands.
    Cell {
        close: usize,
        next: usize,
        breaks: u64,
    },
    /// The quotes are part of the text, as in `"Lucky" 6`.
    Literal,
    Unclosed,
}

pub(super) struct Splitter {
    delimiter: Delimiter,
    pub(super) cells: Vec<Range<usize>>,
    pub(super) copied: String,
}

impl Splitter {
    pub(super) fn new(delimiter: Delimiter) -> Self {
        Self { delimiter, cells: Vec::new(), copied: String::new() }
    }

    /// `None` if the row may go on past `text`, which cannot be so once it `is_last`.
    #[inline]
    pub(super) fn cut(&mut self, text: &str, is_last: bool) -> Option<Cut> {
        self.cells.clear();
        let bytes = text.as_bytes();
        let Delimiter::Mark(mark) = self.delimiter else {
            let end = line_end(bytes, is_last)?;
            let line = text.get(..end)?;
            if self.delimiter == Delimiter::Markdown {
                self.cut_at_pipes(line);
            } else {
                self.cut_at_spaces(line);
            }
            return ending(bytes, end, is_last, Found::InPlace, 0);
        };
        let stop = memchr::memchr3(b'\n', b'\r', b'"', bytes).unwrap_or(bytes.len());
        if bytes.get(stop) == Some(&b'"') {
            return self.cut_quoted(text, mark, is_last);
        }
        let mut start = 0;
        // Finding a block's marks all at once saves a branch on every byte.
        for (block, bytes) in bytes[..stop].chunks(64).enumerate() {
            let mut marks = marks_in(bytes, mark);
            while marks != 0 {
                let at = block * 64 + marks.trailing_zeros() as usize;
                self.cells.push(start..at);
                (start, marks) = (at + 1, marks & (marks - 1));
            }
        }
        self.cells.push(start..stop);
        ending(bytes, stop, is_last, Found::InPlace, 0)
    }

    fn cut_quoted(&mut self, text: &str, mark: u8, is_last: bool) -> Option<Cut> {
        let bytes = text.as_bytes();
        let (mut at, mut all_breaks) = (0, 0);
        self.copied.clear();
        loop {
            let (start, open) = (self.copied.len(), after_spaces(bytes, at, mark));
            let quoted = match bytes.get(open) {
                Some(b'"') => closing(bytes, open, mark, is_last)?,
                _ => Quoted::Literal,
            };
            at = match quoted {
                Quoted::Cell { close, next, breaks } => {
                    let mut rest = text.get(open + 1..close)?;
                    while let Some(quote) = rest.bytes().position(|byte| byte == b'"') {
                        self.copied.push_str(rest.get(..=quote)?);
                        rest = rest.get(quote + 2..)?;
                    }
                    self.copied.push_str(rest);
                    all_breaks += breaks;
                    next
                }
                Quoted::Literal => {
                    let length = bytes[at..].iter().position(|&byte| ends_cell(byte, mark));
                    let next = length.map_or(bytes.len(), |length| at + length);
                    self.copied.push_str(text.get(at..next)?);
                    next
                }
                Quoted::Unclosed => {
                    let end = line_end(bytes, is_last)?;
                    return ending(bytes, end, is_last, Found::UnclosedQuote, 0);
                }
            };
            self.cells.push(start..self.copied.len());
            if bytes.get(at) != Some(&mark) {
                return ending(bytes, at, is_last, Found::Copied, all_breaks);
            }
            at += 1;
        }
    }

    /// A line of a Markdown table. The rule under its header has no cells.
    fn cut_at_pipes(&mut self, line: &str) {
        if is_rule(line) {
            return;
        }
        let mut start = line.len() - line.trim_start().len();
        start += usize::from(line.as_bytes().get(start) == Some(&b'|'));
        for at in memchr::memchr_iter(b'|', line.as_bytes()) {
            if at >= start && !line.as_bytes()[..at].ends_with(b"\\") {
                self.cells.push(start..at);
                start = at + 1;
            }
        }
        if line.get(start..).is_some_and(|rest| !rest.trim().is_empty()) {
            self.cells.push(start..line.len());
        }
    }

    fn cut_at_spaces(&mut self, line: &str) {
        let mut start = 0;
        for word in line.split([' ', '\t']) {
            if !word.is_empty() {
                self.cells.push(start..start + word.len());
            }
            start += word.len() + 1;
        }
    }
}

/// A line such as `|---|:-:|` or `+===+===+`. A row of lone dashes is data.
pub(super) fn is_rule(line: &str) -> bool {
    line.chars().all(|c| "-=:+| \t".contains(c) || ('─'..='╿').contains(&c))
        && ["--", "==", ":-", "-:", "|-|", "──", "══", "━━"].iter().any(|run| line.contains(run))
}

/// A bit for each of up to 64 bytes, set where it is `mark`.
#[inline]
fn marks_in(bytes: &[u8], mark: u8) -> u64 {
    bytes.iter().rev().fold(0, |marks, &byte| marks << 1 | u64::from(byte == mark))
}

fn ends_cell(byte: u8, mark: u8) -> bool {
    byte == mark || byte == b'\n' || byte == b'\r'
}

fn after_spaces(bytes: &[u8], from: usize, mark: u8) -> usize {
    let is_space = |byte: &&u8| matches!(**byte, b' ' | b'\t') && **byte != mark;
    from + bytes[from..].iter().take_while(is_space).count()
}

fn closing(bytes: &[u8], open: usize, mark: u8, is_last: bool) -> Option<Quoted> {
    let (mut at, mut breaks) = (open + 1, 0);
    while breaks <= MAX_BREAKS_IN_CELL {
        match (bytes.get(at), bytes.get(at + 1)) {
            (None, _) => return is_last.then_some(Quoted::Unclosed),
            (Some(b'"'), Some(b'"')) => at += 1,
            (Some(b'"'), _) => {
                let next = after_spaces(bytes, at + 1, mark);
                return match bytes.get(next) {
                    None if !is_last => None,
                    Some(&byte) if !ends_cell(byte, mark) && breaks == 0 => Some(Quoted::Literal),
                    Some(&byte) if !ends_cell(byte, mark) => Some(Quoted::Unclosed),
                    _ => Some(Quoted::Cell { close: at, next, breaks }),
                };
            }
            (Some(b'\r'), Some(b'\n')) => {}
            (Some(b'\r' | b'\n'), _) => breaks += 1,
            _ => {}
        }
        at += 1;
    }
    Some(Quoted::Unclosed)
}

fn line_end(bytes: &[u8], is_last: bool) -> Option<usize> {
    memchr::memchr2(b'\n', b'\r', bytes).or(is_last.then_some(bytes.len()))
}

#[inline]
fn ending(bytes: &[u8], end: usize, is_last: bool, found: Found, breaks: u64) -> Option<Cut> {
    let length = match (bytes.get(end), bytes.get(end + 1)) {
        (None, _) | (Some(b'\r'), None) if !is_last => return None,
        (None, _) => 0,
        (Some(b'\r'), Some(b'\n')) => 2,
        _ => 1,
    };
    Some(Cut { found, bytes: end + length, lines: breaks + 1 })
}
