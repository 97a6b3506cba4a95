//! The one table reader: rows with their places, for rule cards, logs and shoe files.
//!
//! [`Input::open`] tells what a stream holds, and [`Input::rows`] streams it row by row.

mod delimited;
mod delimiter;
mod error;
mod input;
mod row;
mod split;
mod workbook;

pub(crate) use delimiter::Delimiter;
pub(crate) use error::TableError;
pub(crate) use input::{Format, Input, Text, TextKind};
pub(crate) use row::{Row, UnclosedQuote};
pub(crate) use workbook::WorkbookLimits;

#[cfg(test)]
mod tests;
