//! The compiler's and the checker's findings as the editor's marks, and their quick fixes.

use gen_lsp_types::{
    self as lsp, CodeAction, CodeActionKind, DiagnosticRelatedInformation, DiagnosticSeverity,
    DiagnosticTag, Range, TextEdit, Uri, WorkspaceEdit,
};

use super::analysis::Analysis;
use super::position::range;
use crate::check::Difference;
use crate::exact::show;
use crate::game::reference;
use crate::source::words::{joined, quoted};
use crate::source::{Code, Diagnostic, FileId, Severity, Span};

pub(super) fn all(analysis: &Analysis) -> Vec<lsp::Diagnostic> {
    let differences = analysis.differences.iter().map(|it| difference(analysis, it));
    analysis.diagnostics.iter().map(|it| convert(analysis, it)).chain(differences).collect()
}

/// A fault in a used file is marked on the `use`, and says where it lies.
fn mark(analysis: &Analysis, span: Span, code: &str, message: &str) -> lsp::Diagnostic {
    let (message, related) = if span.file == FileId::ROOT {
        (message.to_string(), None)
    } else {
        let place = analysis.sources.place(span);
        let place = place.rsplit(['/', '\\']).next().unwrap_or(&place);
        (format!("{place}: {message}"), Some(vec![related(analysis, span, "here")]))
    };
    lsp::Diagnostic {
        range: range(analysis.root(), analysis.home(span).range()),
        severity: Some(DiagnosticSeverity::Warning),
        code: Some(lsp::Code::String(code.into())),
        source: Some("baccarat-spec".into()),
        message: lsp::Message::String(message),
        related_information: related,
        ..Default::default()
    }
}

fn related(analysis: &Analysis, span: Span, message: &str) -> DiagnosticRelatedInformation {
    DiagnosticRelatedInformation { location: analysis.location(span), message: message.into() }
}

fn convert(analysis: &Analysis, diagnostic: &Diagnostic) -> lsp::Diagnostic {
    let message = match diagnostic.help.as_str() {
        "" => diagnostic.message.clone(),
        help => format!("{}\nhelp: {help}", diagnostic.message),
    };
    let mut mark = mark(analysis, diagnostic.span, diagnostic.code.as_str(), &message);
    if diagnostic.severity == Severity::Error {
        mark.severity = Some(DiagnosticSeverity::Error);
    }
    if diagnostic.span.file == FileId::ROOT
        && [Code::Unused, Code::UselessRow].contains(&diagnostic.code)
    {
        mark.tags = Some(vec![DiagnosticTag::Unnecessary]);
    }
    for (span, label) in &diagnostic.related {
        mark.related_information.get_or_insert_default().push(related(analysis, *span, label));
    }
    mark
}

/// A warning rather than an error, since a game may be meant to deal differently.
fn difference(analysis: &Analysis, difference: &Difference) -> lsp::Diagnostic {
    let message = format!(
        "{difference}, unlike {}, in {} of rounds\nhelp: the deal {} shows it",
        reference::NAME,
        show::percent(difference.probability()),
        joined(difference.deal(), " ")
    );
    mark(analysis, difference.source, "drawing-differs", &message)
}

/// The fixes for the faults on the lines of `wanted`.
pub(super) fn fixes(analysis: &Analysis, uri: &Uri, wanted: Range) -> Vec<CodeAction> {
    let action = |diagnostic: &Diagnostic| {
        let fix = diagnostic.fix.as_ref().filter(|_| diagnostic.span.file == FileId::ROOT)?;
        let range = range(analysis.root(), diagnostic.span.range());
        if range.end.line < wanted.start.line || range.start.line > wanted.end.line {
            return None;
        }
        let (old, new) = (quoted(analysis.sources.text(diagnostic.span)), quoted(fix.trim()));
        let title = match diagnostic.code {
            Code::ClaimFails => format!("Update the claim to {new}"),
            _ if fix.is_empty() => format!("Delete {old}"),
            _ => format!("Change {old} to {new}"),
        };
        let edits = vec![TextEdit { range, new_text: fix.clone() }];
        Some(CodeAction {
            title,
            kind: Some(CodeActionKind::QuickFix),
            diagnostics: Some(vec![convert(analysis, diagnostic)]),
            // A claim that fails may be right, and the bet wrong, so that fix is never automatic.
            is_preferred: Some(diagnostic.code != Code::ClaimFails),
            edit: Some(WorkspaceEdit {
                changes: Some([(uri.clone(), edits)].into()),
                ..Default::default()
            }),
            ..Default::default()
        })
    };
    analysis.diagnostics.iter().filter_map(action).collect()
}
