//! Byte offsets to the protocol's lines and UTF-16 columns, and back.

use gen_lsp_types::{Position, Range};

use crate::source::Source;

pub(super) fn units(text: &str) -> u32 {
    u32::try_from(text.encode_utf16().count()).unwrap_or(u32::MAX)
}

pub(super) fn position(source: &Source, offset: usize) -> Position {
    let line = u32::try_from(source.line_of(offset)).unwrap_or(u32::MAX);
    Position { line, character: units(source.line_before(offset)) }
}

pub(super) fn range(source: &Source, bytes: std::ops::Range<usize>) -> Range {
    Range { start: position(source, bytes.start), end: position(source, bytes.end) }
}

/// A position past the end of a line, or of the text, means that end.
pub(super) fn offset(source: &Source, position: Position) -> usize {
    let line = source.line_range(position.line as usize);
    let mut column = 0;
    let is_reached = |&(_, c): &(usize, char)| {
        column += c.len_utf16();
        column > position.character as usize
    };
    let found = source.text[line.clone()].char_indices().find(is_reached);
    found.map_or(line.end, |(at, _)| line.start + at)
}
