//! A diagnostic with its place worked out, for those who do not have the sources.

use std::fmt::{self, Display, Formatter};

use super::words::printable;
use super::{Diagnostics, Severity, Sources};

/// An error or a warning at a place in a source file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Problem {
    /// False for a warning.
    pub is_error: bool,
    /// A stable name for the kind of problem, such as `gap`.
    pub code: &'static str,
    /// What is wrong.
    pub message: String,
    /// What to do about it.
    pub help: String,
    /// The name of the file.
    pub file: String,
    /// From 1.
    pub line: usize,
    /// In characters, from 1.
    pub column: usize,
}

impl Display for Problem {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Self { file, line, column, message, code, .. } = self;
        f.write_str(&printable(&format!("{file}:{line}:{column}: {message} [{code}]")))
    }
}

impl Diagnostics {
    pub(crate) fn problems(&self, sources: &Sources) -> Vec<Problem> {
        let problems = self.iter().map(|diagnostic| {
            let file = sources.file(diagnostic.span.file);
            let (line, column) = file.position(diagnostic.span.start);
            Problem {
                is_error: diagnostic.severity == Severity::Error,
                code: diagnostic.code.as_str(),
                message: diagnostic.message.clone(),
                help: diagnostic.help.clone(),
                file: file.name.clone(),
                line,
                column,
            }
        });
        problems.collect()
    }
}
