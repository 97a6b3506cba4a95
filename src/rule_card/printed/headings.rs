//! How far a heading reaches.

use std::ops::Range;

/// A heading, and the index of its block or of its finding.
#[derive(Clone, Copy, Debug)]
pub(super) struct Heading {
    pub(super) level: u8,
    pub(super) start: usize,
}

/// From the first of these headings to the next that is no deeper, or else to `end`.
pub(super) fn section(headings: &[Heading], end: usize) -> Range<usize> {
    let [first, later @ ..] = headings else { return end..end };
    let next = later.iter().find(|heading| heading.level <= first.level);
    first.start..next.map_or(end, |heading| heading.start)
}
