//! Why a rule card cannot be judged.

use crate::source::words::quoted;
use crate::tabular::{Place, TableError};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Fault {
    /// `None` for a fault of the whole file.
    pub(crate) place: Option<Place>,
    pub(crate) message: String,
    pub(crate) help: String,
}

impl Fault {
    pub(super) fn at(place: &Place, message: impl Into<String>, help: impl Into<String>) -> Self {
        Self { place: Some(place.clone()), ..Self::of_file(message, help) }
    }

    pub(super) fn of_file(message: impl Into<String>, help: impl Into<String>) -> Self {
        Self { place: None, message: message.into(), help: help.into() }
    }
}

impl From<TableError> for Fault {
    fn from(error: TableError) -> Self {
        let text = error.to_string();
        let usual = "a card is YAML, CSV, TSV, Markdown, aligned text, HTML or xlsx";
        let (message, help) = text.rsplit_once("; ").unwrap_or((&text, usual));
        Self::of_file(message, help)
    }
}

/// What is wrong with a cell's text, wherever the cell may be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Misread {
    /// Follows the text in the message.
    pub(super) cause: &'static str,
    pub(super) help: &'static str,
}

impl Misread {
    pub(super) const fn new(cause: &'static str, help: &'static str) -> Self {
        Self { cause, help }
    }

    pub(super) fn of(self, text: &str, place: &Place) -> Fault {
        let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
        Fault::at(place, format!("{} {}", quoted(&text), self.cause), self.help)
    }
}
