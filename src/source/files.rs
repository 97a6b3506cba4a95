//! The files of one variant, and places in them.

use std::ops::Range;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct FileId(pub(crate) usize);

impl FileId {
    /// The file that was asked for, as against those that it uses.
    pub(crate) const ROOT: Self = Self(0);
}

/// A range of bytes in a file's decoded text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Span {
    pub(crate) file: FileId,
    pub(crate) start: usize,
    pub(crate) end: usize,
}

impl Span {
    pub(crate) fn to(self, last: Self) -> Self {
        Self { end: last.end, ..self }
    }

    pub(crate) fn range(self) -> Range<usize> {
        self.start..self.end
    }

    pub(crate) fn touches(self, file: FileId, offset: usize) -> bool {
        self.file == file && (self.start..=self.end).contains(&offset)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    User,
    Bundled,
}

#[derive(Clone, Debug)]
pub(crate) struct Source {
    /// What messages call the file.
    pub(crate) name: String,
    pub(crate) origin: Origin,
    /// The file as saved, for its checksum.
    pub(crate) bytes: Vec<u8>,
    pub(crate) text: String,
    line_starts: Vec<usize>,
}

impl Source {
    pub(crate) fn new(name: String, origin: Origin, bytes: Vec<u8>, text: String) -> Self {
        let breaks = memchr::memchr_iter(b'\n', text.as_bytes()).map(|at| at + 1);
        let line_starts = std::iter::once(0).chain(breaks).collect();
        Self { name, origin, bytes, text, line_starts }
    }

    /// The line that holds `offset`, from 0.
    pub(crate) fn line_of(&self, offset: usize) -> usize {
        self.line_starts.partition_point(|&start| start <= offset).saturating_sub(1)
    }

    /// The bytes of a line, without its line end.
    pub(crate) fn line_range(&self, line: usize) -> Range<usize> {
        let end = self.line_starts.get(line + 1).map_or(self.text.len(), |next| next - 1);
        self.line_starts.get(line).copied().unwrap_or(end)..end
    }

    /// The text of the line that holds `offset`, up to it.
    pub(crate) fn line_before(&self, offset: usize) -> &str {
        self.text.get(self.line_range(self.line_of(offset)).start..offset).unwrap_or("")
    }

    /// Line and column, both from 1.
    pub(crate) fn position(&self, offset: usize) -> (usize, usize) {
        (self.line_of(offset) + 1, self.line_before(offset).chars().count() + 1)
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Sources(Vec<Source>);

impl Sources {
    pub(crate) fn add(&mut self, source: Source) -> FileId {
        self.0.push(source);
        FileId(self.0.len() - 1)
    }

    pub(crate) fn all(&self) -> &[Source] {
        &self.0
    }

    pub(crate) fn file(&self, id: FileId) -> &Source {
        &self.0[id.0]
    }

    pub(crate) fn text(&self, span: Span) -> &str {
        self.file(span.file).text.get(span.range()).unwrap_or("")
    }

    /// A span's text on one line, without its comments.
    pub(crate) fn quote(&self, span: Span) -> String {
        let code = self.text(span).lines().flat_map(|line| line.split('#').next());
        code.flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ")
    }

    /// `ez.bac:21`
    pub(crate) fn place(&self, span: Span) -> String {
        let file = self.file(span.file);
        format!("{}:{}", file.name, file.line_of(span.start) + 1)
    }
}
