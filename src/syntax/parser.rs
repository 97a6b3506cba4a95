//! Runs the grammar over a file, one declaration at a time, and recovers after a slip.

use pest::Parser as _;
use pest::error::{ErrorVariant, InputLocation};
use pest::iterators::Pair;

use super::failure;
use super::tree::{Declaration, Declared, Word};
use crate::source::{Code, Diagnostic, Diagnostics, FileId, Span};

pub(crate) const MAX_NESTING: usize = 64;
/// Each slip costs a pass over the rest of the text, so [`each_pair`] gives up after this many.
const MAX_SLIPS: usize = 32;

pub(super) const DECLARATION_WORDS: [&str; 12] = [
    "variant", "shoe", "drawing", "bet", "let", "param", "random", "fixed", "round", "use",
    "claim", "example",
];

#[derive(pest_derive::Parser)]
#[grammar = "../grammar/bac.pest"]
struct Grammar;

/// Where in which file the text given to the grammar begins.
#[derive(Clone, Copy)]
pub(super) struct Reader<'a> {
    pub(super) text: &'a str,
    file: FileId,
    /// How many brackets and prefixes are open.
    pub(super) depth: usize,
    offset: usize,
}

pub(super) type Read<T> = Result<T, Box<Diagnostic>>;

/// Every declaration of a file. One with a syntax error is reported, and kept as `Broken`.
pub(crate) fn parse(text: &str, file: FileId, diagnostics: &mut Diagnostics) -> Vec<Declaration> {
    let mut reader = Reader { text, file, depth: 0, offset: 0 };
    let mut declarations = Vec::new();
    if let Some(at) = too_deep(text) {
        diagnostics.push(nesting_limit(reader.range(at, at + 1)));
        return vec![reader.broken(0, 0)];
    }
    while reader.offset < text.len() && !diagnostics.is_full() {
        let (declaration, end) = match reader.next_pair() {
            Ok(None) => break,
            Ok(Some(pair)) => {
                let span = reader.span(&pair);
                (reader.declaration(pair).map(|kind| Declaration { span, kind }), span.end)
            }
            Err((at, wanted)) => {
                let start = reader.token_after(reader.offset);
                (Err(failure::explain(reader, start, at, &wanted).into()), resume(text, start, at))
            }
        };
        declarations.push(declaration.unwrap_or_else(|problem| {
            diagnostics.push(*problem);
            reader.broken(reader.token_after(reader.offset), end)
        }));
        reader.offset = end;
    }
    declarations
}

/// Hands over the grammar's own reading of each declaration that has no syntax error, and the
/// offset from which its spans count.
pub(super) fn each_pair<'a>(text: &'a str, mut visit: impl FnMut(Pair<'a, Rule>, usize)) {
    let mut reader = Reader { text, file: FileId::ROOT, depth: 0, offset: 0 };
    let mut slips = if too_deep(text).is_some() { MAX_SLIPS } else { 0 };
    while reader.offset < text.len() && slips < MAX_SLIPS {
        reader.offset = match reader.next_pair() {
            Ok(None) => break,
            Ok(Some(pair)) => {
                let end = reader.span(&pair).end;
                visit(pair, reader.offset);
                end
            }
            Err((at, _)) => {
                slips += 1;
                resume(text, reader.token_after(reader.offset), at)
            }
        };
    }
}

pub(super) fn nesting_limit(span: Span) -> Diagnostic {
    let message = format!("this is nested beyond the limit of {MAX_NESTING} levels");
    Diagnostic::error(
        Code::Limit,
        span,
        message,
        "write it with fewer brackets, one inside another",
    )
}

impl<'a> Reader<'a> {
    /// The next declaration, or where it goes wrong and what the grammar wanted there.
    fn next_pair(self) -> Result<Option<Pair<'a, Rule>>, (usize, Vec<Rule>)> {
        let rest = &self.text[self.offset..];
        let error = match Grammar::parse(Rule::next_declaration, rest) {
            Ok(mut pairs) => return Ok(pairs.find(|pair| pair.as_rule() != Rule::EOI)),
            Err(error) => error,
        };
        let (InputLocation::Pos(at) | InputLocation::Span((at, _))) = error.location;
        let at = self.offset + at;
        // A misspelt word that opens a line is the next declaration's fault, not this one's.
        if let Some(pair) =
            Grammar::parse(Rule::lone_declaration, rest).ok().and_then(|mut p| p.next())
            && self.token_after(self.span(&pair).end) == at
            && opens_line(self.text, at)
            && !word_at(self.text, at).is_empty()
        {
            return Ok(Some(pair));
        }
        match error.variant {
            ErrorVariant::ParsingError { positives, .. } => Err((at, positives)),
            ErrorVariant::CustomError { .. } => Err((at, Vec::new())),
        }
    }

    /// The start of the first token at or after `offset`.
    fn token_after(self, offset: usize) -> usize {
        let pairs = Grammar::parse(Rule::next_token, &self.text[offset..]).ok();
        offset + pairs.and_then(|mut pairs| pairs.next()).map_or(0, |pair| pair.as_span().start())
    }

    fn broken(self, start: usize, end: usize) -> Declaration {
        let first = word_at(self.text, start);
        let at = self.token_after(start + first.len());
        let text = word_at(self.text, at);
        let name = Word { text: text.into(), span: self.range(at, at + text.len()) };
        let lower = first.to_lowercase();
        let keyword = match DECLARATION_WORDS.contains(&lower.as_str()) {
            true => &lower,
            false => crate::source::words::nearest(first, DECLARATION_WORDS).unwrap_or(""),
        };
        let name = Some(name).filter(|name| !name.text.is_empty());
        Declaration {
            span: self.range(start, end),
            kind: Declared::Broken { keyword: keyword.into(), name },
        }
    }

    pub(super) fn range(self, start: usize, end: usize) -> Span {
        Span { file: self.file, start, end }
    }

    /// A pair's place, without the white space and comments that an optional tail skipped.
    pub(super) fn span(self, pair: &Pair<'_, Rule>) -> Span {
        let mut last = pair.clone();
        while let Some(inner) = last.clone().into_inner().next_back() {
            last = inner;
        }
        self.range(self.offset + pair.as_span().start(), self.offset + last.as_span().end())
    }
}

pub(super) fn word_at(text: &str, at: usize) -> &str {
    let rest = &text[at..];
    &rest[..rest.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(rest.len())]
}

pub(super) fn opens_line(text: &str, at: usize) -> bool {
    text[..at].chars().rev().take_while(|&c| c != '\n').all(char::is_whitespace)
}

pub(super) fn is_declaration_word(word: &str) -> bool {
    DECLARATION_WORDS.iter().any(|keyword| keyword.eq_ignore_ascii_case(word))
}

/// Where to take up again: the next line, from the failure on, that opens a declaration.
fn resume(text: &str, start: usize, failed_at: usize) -> usize {
    let first = memchr::memrchr(b'\n', &text.as_bytes()[start..failed_at])
        .map_or(failed_at, |at| start + at);
    let lines = memchr::memchr_iter(b'\n', &text.as_bytes()[first..]).map(|at| first + at + 1);
    let is_indent = |c: char| c.is_whitespace() && c != '\n';
    let mut words = lines.map(|line| text.len() - text[line..].trim_start_matches(is_indent).len());
    words.find(|&at| is_declaration_word(word_at(text, at))).unwrap_or(text.len())
}

/// The first bracket beyond the limit. Looking first keeps every later walk shallow.
fn too_deep(text: &str) -> Option<usize> {
    let (mut depth, mut in_string, mut in_comment) = (0_usize, false, false);
    for (at, c) in text.char_indices() {
        match c {
            '\n' => (in_string, in_comment) = (false, false),
            _ if in_comment => {}
            '"' | '“' | '”' | '„' => in_string = !in_string,
            _ if in_string => {}
            '#' | '`' => in_comment = true,
            '(' | '[' if depth == MAX_NESTING => return Some(at),
            '(' | '[' => depth += 1,
            ')' | ']' => depth = depth.saturating_sub(1),
            '{' | '}' => depth = 0,
            _ => {}
        }
    }
    None
}
