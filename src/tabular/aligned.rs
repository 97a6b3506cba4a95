//! Columns made with spaces, as a typist or a copy from a PDF file leaves them.

use std::ops::Range;

use unicode_width::UnicodeWidthChar;

use super::{Cell, Page, Place, TableError, markdown};

/// A longer line is a paragraph.
const MAX_WIDTH: usize = 1000;

/// Some text, and the screen columns that it fills.
#[derive(Clone, Debug)]
struct Piece {
    text: String,
    span: Range<usize>,
}

struct Line {
    number: u64,
    words: Vec<Piece>,
    /// The words, joined where only one space parts them.
    pieces: Vec<Piece>,
}

/// Reads numbered lines, of which the empty ones are gaps.
pub(super) fn read_into(page: &mut Page, lines: &[(u64, &str)]) -> Result<(), TableError> {
    let mut table: Vec<Line> = Vec::new();
    for &(number, text) in lines {
        let words = words_of(text);
        page.spend(words.len() / 8)?;
        let line = Line { number, pieces: joined(&words), words };
        // A header after a gap or a title sets new columns. Rows after a gap keep the old ones.
        let follows_break =
            table.last().is_some_and(|last| last.pieces.len() < 2 && !last.is_marks());
        if follows_break && line.may_be_header() {
            lay_out(page, &std::mem::take(&mut table))?;
        }
        table.push(line);
    }
    lay_out(page, &table)
}

/// A row of a grid with one bar after its label: `3 | D D D S`, or `| 0 1 2 3` above it.
pub(super) fn is_grid_with_bar(line: &str) -> bool {
    let Some((_, cells)) = line.split_once(['|', '│']) else { return false };
    let words = || cells.split_whitespace();
    !cells.contains(['|', '│', ',']) && words().filter(|word| word.len() == 1).count() >= 8
}

impl Line {
    /// A label and then a few marks over and over: `4 S S H H H`.
    fn is_marks(&self) -> bool {
        let marks = self.marks();
        let kinds = marks
            .iter()
            .enumerate()
            .filter(|(at, mark)| marks.iter().take(*at).all(|earlier| earlier.text != mark.text));
        marks.len() >= 4
            && marks.len() <= 16
            && kinds.count() <= 3
            && marks.len() < self.words.len()
    }

    /// The words at the end of the line that could be the cells of a grid.
    fn marks(&self) -> &[Piece] {
        let is_mark = |word: &Piece| !word.text.contains(|c: char| c.is_ascii_digit() || c == ',');
        let repeats = |word: &Piece| self.words.iter().filter(|w| w.text == word.text).count() > 1;
        let is_cell = |word: &Piece| is_mark(word) && (word.span.len() <= 5 || repeats(word));
        let label = self.words.iter().rposition(|word| !is_cell(word)).unwrap_or(0);
        self.words.get(label + 1..).unwrap_or_default()
    }

    fn may_be_header(&self) -> bool {
        let is_number = |piece: &Piece| piece.text.starts_with(|c: char| c.is_ascii_digit());
        let labels = self.words.iter().filter(|word| is_number(word) && word.span.len() <= 3);
        let is_bare = |piece: &Piece| piece.text.chars().all(|c| !c.is_alphabetic());
        let is_scale = labels.count() >= 4
            && (self.pieces.len() == 1 || self.pieces.len() > 4 || !is_bare(&self.pieces[0]));
        is_scale && !self.words.iter().any(|word| word.text.ends_with(','))
            || (self.pieces.len() > 1 && !self.is_marks() && !self.pieces.iter().any(is_number))
    }

    /// The line as the `marks` cells of a grid and the label before them, if it can be that.
    fn as_grid_row(&self, marks: usize) -> Option<Vec<String>> {
        let is_short = |word: &str| word.chars().count() <= 3;
        let unpacked =
            self.pieces.iter().flat_map(|piece| match piece.text.split(' ').all(is_short) {
                true => piece.text.split(' ').collect(),
                false => vec![piece.text.as_str()],
            });
        let ways: [Vec<&str>; 3] = [
            self.pieces.iter().map(|piece| piece.text.as_str()).collect(),
            unpacked.collect(),
            self.words.iter().map(|word| word.text.as_str()).collect(),
        ];
        let is_scale = self.words.iter().filter(|word| word.span.len() == 1).count() * 2 > marks;
        let is_apart =
            |way: &&Vec<&str>| is_scale || self.is_marks() || way.len() == self.pieces.len();
        let way = ways.iter().filter(is_apart).find(|way| way.len() >= marks)?;
        let (label, cells) = way.split_at(way.len() - marks);
        Some(
            std::iter::once(label.join(" ")).chain(cells.iter().map(|&cell| cell.into())).collect(),
        )
    }
}

fn lay_out(page: &mut Page, lines: &[Line]) -> Result<(), TableError> {
    let counts = lines.iter().filter(|line| line.is_marks()).map(|line| line.marks().len());
    let counts: Vec<usize> = counts.collect();
    let usual = (4..=16).max_by_key(|count| counts.iter().filter(|&other| other == count).count());
    let marks = usual.filter(|_| counts.len() > 1);
    let widest = lines.iter().rev().max_by_key(|line| line.pieces.len());
    let columns: Vec<_> =
        widest.iter().flat_map(|line| &line.pieces).map(|p| p.span.clone()).collect();
    let full = lines.iter().find(|line| line.is_marks() && Some(line.marks().len()) == marks);
    for line in lines {
        let texts = match marks {
            // Only the places of its cells can tell which one a short row lacks.
            Some(marks)
                if line.is_marks()
                    && line.marks().len() != marks
                    && line.words[0].span.len() <= 3 =>
            {
                let cells = full.map_or(&[][..], Line::marks).iter().map(|mark| mark.span.clone());
                let columns: Vec<_> =
                    std::iter::once(line.words[0].span.clone()).chain(cells).collect();
                under(
                    &columns,
                    &Line {
                        number: line.number,
                        words: line.words.clone(),
                        pieces: line.words.clone(),
                    },
                )
            }
            Some(marks) => line.as_grid_row(marks).unwrap_or_else(|| texts_of(&line.pieces)),
            None => under(&columns, line),
        };
        let cells = texts.iter().zip(1..).map(|(text, column)| {
            let text = markdown::without_markup(text.trim_start_matches('#'));
            Cell::new(&text, Place::in_text(line.number, column))
        });
        page.push(cells.collect())?;
    }
    Ok(())
}

fn texts_of(pieces: &[Piece]) -> Vec<String> {
    pieces.iter().map(|piece| piece.text.clone()).collect()
}

/// Puts each piece of a line in the column that it stands under.
fn under(columns: &[Range<usize>], line: &Line) -> Vec<String> {
    if line.pieces.len() == columns.len() {
        return texts_of(&line.pieces);
    }
    let is_row = line.pieces.len() > 1
        || line
            .words
            .first()
            .is_some_and(|word| !word.text.contains(|c: char| c.is_alphabetic() || c == '#'));
    let mut texts = vec![String::new(); columns.len()];
    let mut column = 0;
    for word in &line.words {
        let distance = |span: &Range<usize>, column: &Range<usize>| {
            let overlap = span.end.min(column.end) as isize - span.start.max(column.start) as isize;
            (column.start != span.start, -overlap)
        };
        if let Some(piece) = line.pieces.iter().find(|piece| piece.span.start == word.span.start) {
            column = (0..columns.len())
                .min_by_key(|&at| distance(&piece.span, &columns[at]))
                .unwrap_or(0);
        } else if is_row
            && columns.get(column + 1).is_some_and(|next| next.start == word.span.start)
        {
            // A full cell leaves only one space before the next.
            column += 1;
        }
        if let Some(text) = texts.get_mut(column) {
            text.push(' ');
            text.push_str(&word.text);
        }
    }
    texts.iter().map(|text| text.trim_start().into()).collect()
}

fn words_of(line: &str) -> Vec<Piece> {
    if line.len() > MAX_WIDTH {
        return vec![Piece { text: line.into(), span: 0..MAX_WIDTH }];
    }
    let (mut words, mut at, mut in_word) = (Vec::<Piece>::new(), 0, false);
    for c in line.chars() {
        let width = if c == '\t' { (8 - at % 8).max(2) } else { c.width().unwrap_or(0) };
        let is_space = c.is_whitespace() || c == '|' || c == '│';
        match words.last_mut() {
            _ if is_space => {}
            Some(word) if in_word => {
                word.text.push(c);
                word.span.end += width;
            }
            _ => words.push(Piece { text: c.into(), span: at..at + width }),
        }
        (at, in_word) = (at + width, !is_space);
    }
    words
}

fn joined(words: &[Piece]) -> Vec<Piece> {
    let mut pieces: Vec<Piece> = Vec::new();
    for word in words {
        match pieces.last_mut() {
            Some(piece) if word.span.start <= piece.span.end + 1 => {
                piece.text = format!("{} {}", piece.text, word.text);
                piece.span.end = word.span.end;
            }
            _ => pieces.push(word.clone()),
        }
    }
    pieces
}
