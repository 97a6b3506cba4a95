//! A diagnostic for the terminal, drawn by miette over a safe excerpt of the source.

use std::fmt::{self, Display, Formatter};
use std::ops::Range;

use miette::{
    GraphicalReportHandler, GraphicalTheme, LabeledSpan, MietteError, MietteSpanContents,
    SourceCode, SourceSpan, SpanContents, ThemeCharacters, ThemeStyles,
};

use crate::source::words::printable;
use crate::source::{Diagnostic, Severity, Sources, Span};

/// How much of a long line is shown before a label, and from its start on.
const LEAD: usize = 100;
const REACH: usize = 140;

pub(crate) fn render(diagnostic: &Diagnostic, sources: &Sources, width: usize) -> String {
    let mut report = Report { diagnostic, excerpts: Vec::new(), labels: Vec::new() };
    report.quote(sources, diagnostic.span, diagnostic.label.as_deref());
    diagnostic.related.iter().for_each(|(span, label)| report.quote(sources, *span, Some(label)));
    let theme =
        GraphicalTheme { characters: ThemeCharacters::unicode(), styles: ThemeStyles::ansi() };
    let handler = GraphicalReportHandler::new_themed(theme)
        .with_width(width)
        .with_context_lines(0)
        .with_links(false)
        .with_break_words(false);
    let mut text = String::new();
    match handler.render_report(&mut text, &report) {
        Ok(()) => text,
        Err(fmt::Error) => format!("{}: {report}\n", sources.place(diagnostic.span)),
    }
}

/// The part of one line that a label is on. Lines are cut and cleaned here because miette fails
/// on a label far along a line, and passes control characters through.
#[derive(Debug)]
struct Excerpt {
    name: String,
    /// From 1.
    position: (usize, usize),
    text: String,
    /// Where it lies among the other excerpts, which miette sees as one text.
    range: Range<usize>,
}

#[derive(Debug)]
struct Report<'a> {
    diagnostic: &'a Diagnostic,
    excerpts: Vec<Excerpt>,
    labels: Vec<LabeledSpan>,
}

impl Report<'_> {
    fn quote(&mut self, sources: &Sources, span: Span, label: Option<&str>) {
        let file = sources.file(span.file);
        let line = file.line_range(file.line_of(span.start));
        let slice = |range: Range<usize>| file.text.get(range).unwrap_or("");
        let (before, end) = (slice(line.start..span.start), span.end.min(line.end));
        let before = match before.char_indices().nth_back(LEAD) {
            Some((cut, _)) => format!("…{}", printable(&before[cut..])),
            None => printable(before).into(),
        };
        let clip =
            |text: &str| printable(&text.chars().take(REACH).collect::<String>()).into_owned();
        let (marked, after) = (clip(slice(span.start..end)), clip(slice(end..line.end)));
        let offset = self.excerpts.last().map_or(0, |last| last.range.end + 1);
        let text = format!("{before}{marked}{after}\n");
        let place = (offset + before.len(), marked.len());
        let label = label.map(|label| printable(label).into());
        self.labels.push(match self.labels.is_empty() {
            true => LabeledSpan::new_primary_with_span(label, place),
            false => LabeledSpan::new_with_span(label, place),
        });
        let (name, range) = (printable(&file.name).into(), offset..offset + text.len());
        self.excerpts.push(Excerpt { name, position: file.position(span.start), text, range });
    }
}

impl SourceCode for Report<'_> {
    fn read_span<'a>(
        &'a self,
        span: &SourceSpan,
        _: usize,
        _: usize,
    ) -> Result<Box<dyn SpanContents<'a> + 'a>, MietteError> {
        let holds = |excerpt: &&Excerpt| {
            excerpt.range.start <= span.offset() && span.offset() + span.len() <= excerpt.range.end
        };
        let Excerpt { name, position, text, range } =
            self.excerpts.iter().find(holds).ok_or(MietteError::OutOfBounds)?;
        let whole = SourceSpan::from(range.clone());
        Ok(Box::new(MietteSpanContents::new_named(
            name.clone(),
            text.as_bytes(),
            whole,
            position.0 - 1,
            position.1 - 1,
            1,
        )))
    }
}

impl Display for Report<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&printable(&self.diagnostic.message))
    }
}

impl std::error::Error for Report<'_> {}

impl miette::Diagnostic for Report<'_> {
    fn code(&self) -> Option<Box<dyn Display + '_>> {
        let severity =
            if self.diagnostic.severity == Severity::Error { "error" } else { "warning" };
        Some(Box::new(format!("{severity}[{}]", self.diagnostic.code.as_str())))
    }

    fn severity(&self) -> Option<miette::Severity> {
        Some(if self.diagnostic.severity == Severity::Error {
            miette::Severity::Error
        } else {
            miette::Severity::Warning
        })
    }

    fn help(&self) -> Option<Box<dyn Display + '_>> {
        Some(Box::new(printable(&self.diagnostic.help)))
    }

    fn source_code(&self) -> Option<&dyn SourceCode> {
        Some(self)
    }

    fn labels(&self) -> Option<Box<dyn Iterator<Item = LabeledSpan> + '_>> {
        Some(Box::new(self.labels.iter().cloned()))
    }
}
