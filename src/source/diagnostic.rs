//! An error or a warning, as data.

use std::collections::BTreeMap;

use super::{Code, Span};

/// One run reports at most this many problems.
const MAX_DIAGNOSTICS: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Severity {
    Error,
    Warning,
}

/// House style: lower case, one line, the user's text in backticks, and the advice in `help`.
#[derive(Clone, Debug)]
pub(crate) struct Diagnostic {
    pub(crate) severity: Severity,
    pub(crate) code: Code,
    pub(crate) message: String,
    pub(crate) span: Span,
    pub(crate) label: Option<String>,
    /// Other places that bear on it.
    pub(crate) related: Vec<(Span, String)>,
    pub(crate) help: String,
    /// Text that mends the fault when put in place of `span`.
    pub(crate) fix: Option<String>,
}

impl Diagnostic {
    pub(crate) fn error(
        code: Code,
        span: Span,
        message: impl Into<String>,
        help: impl Into<String>,
    ) -> Self {
        let (message, help, related) = (message.into(), help.into(), Vec::new());
        Self {
            severity: Severity::Error,
            code,
            message,
            span,
            label: None,
            related,
            help,
            fix: None,
        }
    }

    pub(crate) fn warning(
        code: Code,
        span: Span,
        message: impl Into<String>,
        help: impl Into<String>,
    ) -> Self {
        Self { severity: Severity::Warning, ..Self::error(code, span, message, help) }
    }

    pub(crate) fn labelled(self, label: impl Into<String>) -> Self {
        Self { label: Some(label.into()), ..self }
    }

    pub(crate) fn also(mut self, span: Span, label: impl Into<String>) -> Self {
        self.related.push((span, label.into()));
        self
    }

    pub(crate) fn fixed_by(self, text: impl Into<String>) -> Self {
        Self { fix: Some(text.into()), ..self }
    }

    /// Puts a likely spelling, if there is one, in place of the general advice.
    pub(crate) fn suggesting(self, word: Option<&str>) -> Self {
        match word {
            Some(word) => Self { help: format!("did you mean `{word}`?"), ..self }.fixed_by(word),
            None => self,
        }
    }
}

/// Diagnostics in source order. A fault met twice, as in a family of bets, is kept once.
#[derive(Clone, Debug, Default)]
pub(crate) struct Diagnostics {
    found: BTreeMap<(Span, Code, String), Diagnostic>,
    has_errors: bool,
}

impl Diagnostics {
    pub(crate) fn of(only: Diagnostic) -> Self {
        let mut diagnostics = Self::default();
        diagnostics.push(only);
        diagnostics
    }

    pub(crate) fn push(&mut self, diagnostic: Diagnostic) {
        let is_first_error = diagnostic.severity == Severity::Error && !self.has_errors;
        self.has_errors |= is_first_error;
        if !self.is_full() || is_first_error {
            let key = (diagnostic.span, diagnostic.code, diagnostic.message.clone());
            self.found.entry(key).or_insert(diagnostic);
        }
    }

    pub(crate) fn is_full(&self) -> bool {
        self.found.len() >= MAX_DIAGNOSTICS
    }

    pub(crate) fn has_errors(&self) -> bool {
        self.has_errors
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &Diagnostic> {
        self.found.values()
    }

    pub(crate) fn warnings(&self) -> impl Iterator<Item = &Diagnostic> {
        self.iter().filter(|diagnostic| diagnostic.severity == Severity::Warning)
    }
}

impl Extend<Diagnostic> for Diagnostics {
    fn extend<I: IntoIterator<Item = Diagnostic>>(&mut self, diagnostics: I) {
        diagnostics.into_iter().for_each(|diagnostic| self.push(diagnostic));
    }
}
