//! Why a command could not judge. Every failure is exit status 2.

use std::fmt::Display;
use std::path::Path;
use std::sync::Arc;

use crate::check;
use crate::odds::Stop;
use crate::source::words::{first_few, nearest, quoted};
use crate::source::{Code, Diagnostics, Problem, Sources};
use crate::variant::Variant;

#[derive(Debug)]
pub(super) enum Failure {
    /// Errors in `.bac` files, shown with their source.
    Source(Arc<Sources>, Diagnostics),
    /// Anything else. `file` is empty if there is none, and `line` is 0 if it is not known.
    Plain(Box<Problem>),
}

impl Failure {
    pub(super) fn new(code: Code, message: impl Display, help: impl Into<String>) -> Self {
        let (code, message, help, file) =
            (code.as_str(), message.to_string(), help.into(), String::new());
        Self::Plain(
            Problem { is_error: true, code, message, help, file, line: 0, column: 1 }.into(),
        )
    }

    pub(super) fn usage(message: impl Display, help: impl Into<String>) -> Self {
        Self::new(Code::Usage, message, help)
    }

    /// Says which file it is about, and which line of it, or 0 for the whole.
    pub(super) fn at(mut self, file: impl Display, line: usize) -> Self {
        if let Self::Plain(problem) = &mut self {
            (problem.file, problem.line) = (file.to_string(), line);
        }
        self
    }

    pub(super) fn unreadable(path: &Path, error: &std::io::Error) -> Self {
        Self::new(Code::Unreadable, format!("cannot read this file: {}", reason(error)), "")
            .at(path.display(), 0)
    }

    pub(super) fn unwritable(what: &str, error: &std::io::Error) -> Self {
        Self::new(Code::Unwritable, format!("cannot write {what}: {}", reason(error)), "")
    }

    /// The engine declined to go on.
    pub(super) fn stopped(variant: &Variant, stop: &Stop) -> Self {
        Self::Source(Arc::clone(&variant.sources), Diagnostics::of(check::refusal(variant, stop)))
    }

    /// A name on the command line that the variant does not have.
    pub(super) fn unknown<'a>(
        kind: &str,
        name: &str,
        known: impl Iterator<Item = &'a str> + Clone,
    ) -> Self {
        let help = match (nearest(name, known.clone()), first_few(known.map(quoted), 12)) {
            (Some(near), _) => format!("did you mean `{near}`?"),
            (None, all) if all.is_empty() => format!("this variant has no {kind}s"),
            (None, all) => format!("its {kind}s are {all}"),
        };
        Self::usage(format!("there is no {kind} called {}", quoted(name)), help)
    }
}

/// An I/O error in house style, without its number.
pub(super) fn reason(error: &std::io::Error) -> String {
    let text = error.to_string();
    text.split(" (os error").next().unwrap_or(&text).to_lowercase()
}
