//! Web pages: their tables, and the headings and paragraphs between them.

use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};

use super::{Cell, Page, Place, TableError, Within, markdown};

/// Elements whose text a reader does not see, or sees struck out.
const UNSEEN: [&[u8]; 8] =
    [b"script", b"style", b"title", b"template", b"svg", b"del", b"s", b"strike"];

/// Elements that do not part one word from the next.
const INLINE: [&[u8]; 15] = [
    b"a", b"abbr", b"b", b"big", b"code", b"em", b"font", b"i", b"mark", b"small", b"span",
    b"strong", b"sub", b"u", b"wbr",
];

/// The most that HTML lets a cell span.
const MAX_SPAN: usize = 1000;

pub(super) fn has_table(text: &str) -> bool {
    text.as_bytes().windows(6).any(|window| window.eq_ignore_ascii_case(b"<table"))
}

pub(super) fn read(text: &str) -> Result<Page, TableError> {
    let mut page = Page::default();
    read_into(&mut page, text, 1)?;
    Ok(page)
}

pub(super) fn read_into(page: &mut Page, text: &str, first_line: u64) -> Result<(), TableError> {
    let mut emitter = DefaultEmitter::<usize>::new_with_span();
    emitter.naively_switch_states(true);
    let mut reader = Reader { page, line: first_line, loose: None, open: Vec::new(), tables: 0 };
    let (mut counted, mut unseen, mut raised, mut preformatted) = (0, None, false, false);
    for Ok(token) in Tokenizer::new_with_emitter(text, emitter) {
        let start = match &token {
            Token::StartTag(tag) => tag.span.start,
            Token::EndTag(tag) => tag.span.start,
            Token::String(words) => words.span.start,
            _ => continue,
        };
        let passed = text.as_bytes().get(counted..start).unwrap_or_default();
        reader.line += memchr::memchr_iter(b'\n', passed).count() as u64;
        counted += passed.len();
        match token {
            Token::EndTag(tag) if unseen == Some(&tag.name[..]) => unseen = None,
            _ if unseen.is_some() => {}
            Token::StartTag(tag) => match &tag.name[..] {
                b"sup" => raised = true,
                b"pre" if reader.open.is_empty() => {
                    reader.end_block()?;
                    preformatted = true;
                }
                name => match UNSEEN.into_iter().find(|unseen| *unseen == name) {
                    Some(name) => unseen = Some(name).filter(|_| !tag.self_closing),
                    None => reader.start(&tag)?,
                },
            },
            Token::EndTag(tag) => match &tag.name[..] {
                b"sup" => raised = false,
                b"pre" if std::mem::take(&mut preformatted) => {
                    let (text, line) = reader.loose.take().unwrap_or_default();
                    markdown::read_text_into(reader.page, &text, line)?;
                }
                name => reader.end(name)?,
            },
            // A raised digit marks a footnote, and would otherwise join the number before it.
            Token::String(words) if raised && !words.iter().all(u8::is_ascii_alphabetic) => {}
            Token::String(words) => reader.write(&String::from_utf8_lossy(&words)),
            _ => {}
        }
    }
    while !reader.open.is_empty() {
        reader.end(b"table")?;
    }
    reader.end_block()
}

/// A fragment's text, without its tags and with its entities read.
pub(super) fn text_of(fragment: &str) -> String {
    let rows = read(fragment).map(|page| page.sheets.concat()).unwrap_or_default();
    rows.iter().flatten().flatten().map(|cell| &*cell.text).collect::<Vec<_>>().join(" ")
}

struct Reader<'a> {
    page: &'a mut Page,
    line: u64,
    /// Text outside any cell, and the line on which it starts.
    loose: Option<(String, u64)>,
    /// A table may sit in a cell of another.
    open: Vec<Table>,
    tables: usize,
}

#[derive(Default)]
struct Table {
    number: usize,
    rows: Vec<Vec<Option<Cell>>>,
    in_row: bool,
    /// The column for the next cell, if no cell from above reaches it.
    column: usize,
    /// For each column, a cell from above and the row before which it ends.
    hanging: Vec<(Option<Cell>, usize)>,
    cell: Option<OpenCell>,
}

struct OpenCell {
    text: String,
    line: u64,
    columns: usize,
    rows: usize,
}

impl Reader<'_> {
    fn write(&mut self, words: &str) {
        match self.open.last_mut().and_then(|table| table.cell.as_mut()) {
            Some(cell) => cell.text += words,
            None => self.loose.get_or_insert((String::new(), self.line)).0 += words,
        }
    }

    fn start(&mut self, tag: &StartTag<usize>) -> Result<(), TableError> {
        let attribute = |name: &str| {
            tag.attributes.get(name.as_bytes()).map(|value| String::from_utf8_lossy(value))
        };
        let span = |name| attribute(name).and_then(|value| value.trim().parse::<usize>().ok());
        match &tag.name[..] {
            b"table" => {
                self.end_block()?;
                // The words before a table inside a cell are its heading.
                if let Some(cell) = self.open.last_mut().and_then(|table| table.cell.as_mut()) {
                    self.loose = Some((std::mem::take(&mut cell.text), cell.line));
                    self.end_block()?;
                }
                self.page.spend(1)?;
                self.tables += 1;
                self.open.push(Table { number: self.tables, ..Table::default() });
            }
            b"td" | b"th" => {
                self.end(b"td")?;
                let columns = span("colspan").unwrap_or(1).clamp(1, MAX_SPAN);
                let rows =
                    span("rowspan").map_or(1, |rows| if rows == 0 { MAX_SPAN } else { rows });
                if let Some(table) = self.open.last_mut() {
                    table.cell =
                        Some(OpenCell { text: String::new(), line: self.line, columns, rows });
                }
            }
            b"img" => self.write(&format!(" {} ", attribute("alt").unwrap_or_default())),
            name => self.end(name)?,
        }
        Ok(())
    }

    fn end(&mut self, name: &[u8]) -> Result<(), TableError> {
        if INLINE.contains(&name) {
            return Ok(());
        }
        let is_structure = [&b"td"[..], b"th", b"tr", b"thead", b"tbody", b"table"].contains(&name);
        match self.open.last_mut() {
            Some(table) if is_structure => {
                table.end_cell(self.page)?;
                table.in_row &= name == b"td" || name == b"th";
                if name == b"thead" || name == b"tbody" {
                    table.hanging.clear();
                }
            }
            Some(Table { cell: Some(cell), .. }) => cell.text.push(' '),
            _ => {}
        }
        self.end_block()?;
        if name == b"table"
            && let Some(table) = self.open.pop()
        {
            table.rows.into_iter().try_for_each(|row| self.page.push(row))?;
            self.page.gap()?;
        }
        Ok(())
    }

    fn end_block(&mut self) -> Result<(), TableError> {
        let Some((text, line)) = self.loose.take() else { return Ok(()) };
        let blank_lines = text.len() - text.trim_start_matches('\n').len();
        let place = Place::in_text(line + blank_lines as u64, 1);
        self.page.push(vec![Cell::new(&collapsed(&text), place)])?;
        self.page.gap()
    }
}

impl Table {
    fn end_cell(&mut self, page: &mut Page) -> Result<(), TableError> {
        let Some(open) = self.cell.take() else { return Ok(()) };
        if !std::mem::replace(&mut self.in_row, true) {
            let index = self.rows.len();
            let above =
                self.hanging.iter().map(|(cell, end)| cell.clone().filter(|_| *end > index));
            page.spend(self.hanging.len())?;
            self.rows.push(above.collect());
            self.column = 0;
        }
        let number = self.rows.len();
        while self.hanging.get(self.column).is_some_and(|(_, end)| *end >= number) {
            self.column += 1;
        }
        let within = Within::WebTable { table: self.number, row: number };
        let place = Place { line: open.line, column: self.column + 1, within };
        let cell = Cell::new(&collapsed(&open.text), place);
        let columns = self.column..self.column + open.columns;
        page.spend(open.columns)?;
        self.column = columns.end;
        self.hanging.resize(self.hanging.len().max(columns.end), (None, 0));
        self.hanging[columns.clone()].fill((cell.clone(), (number - 1).saturating_add(open.rows)));
        if let Some(row) = self.rows.last_mut() {
            row.resize(row.len().max(columns.end), None);
            row[columns].fill(cell);
        }
        Ok(())
    }
}

fn collapsed(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}
