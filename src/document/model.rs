//! What every format becomes: blocks of text in reading order, each with its place.

use std::sync::Arc;

use crate::tabular::Place;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Document {
    pub(crate) blocks: Vec<Block>,
    /// What a reader of the result should know of the file: that tracked changes were taken as
    /// accepted, or that a sheet is hidden.
    pub(crate) remarks: Vec<String>,
    /// How many passages were left out because they are hidden or struck out.
    pub(crate) hidden: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Block {
    /// Level 1 is the highest.
    Heading {
        level: u8,
        passage: Passage,
    },
    Paragraph(Passage),
    /// A list item or a numbered clause. The outermost has depth 0.
    Item {
        depth: usize,
        /// Its bullet or number, where that is written out: `(b)`, `9.1`.
        label: Option<String>,
        passage: Passage,
    },
    /// A footnote, an endnote or a running header: text that is outside the flow of the page.
    Footnote(Passage),
    Table(Table),
    Picture(Picture),
    /// The end of a worksheet. No heading reaches across it.
    Break,
}

/// A run of text, trimmed and never empty. Wrapped lines are joined, and markup is gone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Passage {
    pub(crate) text: Arc<str>,
    pub(crate) place: Place,
}

/// Rows of any lengths, in which `None` is an empty cell and an empty row is a gap. A merged cell
/// is repeated, with the same place, everywhere that it reaches. A worksheet is one table, however
/// many it shows: telling them apart is left to the caller, who knows what their headers mean.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Table {
    pub(crate) rows: Vec<Vec<Option<Passage>>>,
}

/// Something that is shown, and whose text cannot be had.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Picture {
    pub(crate) place: Place,
    /// Its alternative text, title and file name, as far as it has them.
    pub(crate) description: String,
    pub(crate) size: PictureSize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PictureSize {
    /// Too small to hold a table: an icon, a badge or a logo.
    Small,
    /// Large enough to hold a table.
    Large,
    /// A page with little or no other text.
    Scan,
    /// The file does not say.
    Unknown,
}

impl Passage {
    /// `None` if the text is blank.
    pub(crate) fn new(text: &str, place: Place) -> Option<Self> {
        let is_padding = |c: char| c.is_whitespace() || "\0\u{1A}\u{FEFF}\u{200B}".contains(c);
        let text = text.trim_matches(is_padding);
        (!text.is_empty()).then(|| Self { text: text.into(), place })
    }
}
