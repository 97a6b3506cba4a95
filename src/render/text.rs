//! A document for the terminal, with colours that the console strips where they are not wanted.

use anstyle::{AnsiColor, Style};
use unicode_width::UnicodeWidthStr;

use super::document::rounds_table;
use super::{Block, Cell, Document, Table, Tone};
use crate::source::words::printable;

const INDENT: usize = 2;
/// A column of words is not squeezed below this.
const NARROWEST: usize = 14;

pub(crate) fn render(document: &Document, width: usize) -> String {
    let mut page = Page { text: String::new(), width };
    if !document.title.is_empty() {
        let subtitle = if document.subtitle.is_empty() {
            String::new()
        } else {
            format!(" ({})", document.subtitle)
        };
        page.paragraph("", &format!("{}{subtitle}", document.title), Style::new().bold());
    }
    page.blocks(&document.blocks);
    page.text
}

fn style(tone: Tone) -> Style {
    match tone {
        Tone::Plain => Style::new(),
        Tone::Good => AnsiColor::Green.on_default().bold(),
        Tone::Bad => AnsiColor::Red.on_default().bold(),
        Tone::Warning => AnsiColor::Yellow.on_default().bold(),
        Tone::Muted | Tone::Stand => Style::new().dimmed(),
        Tone::Draw => AnsiColor::Cyan.on_default().bold(),
    }
}

/// Breaks at spaces. A word longer than `width`, such as a fraction, is left whole.
pub(crate) fn wrap(text: &str, width: usize) -> Vec<String> {
    let text = printable(text);
    if text.width() <= width {
        return vec![text.into()];
    }
    let (mut lines, mut used) = (Vec::<String>::new(), 0);
    for word in text.split(' ').filter(|word| !word.is_empty()) {
        match lines.last_mut() {
            Some(line) if used + 1 + word.width() <= width => {
                line.push(' ');
                line.push_str(word);
                used += 1 + word.width();
            }
            _ => {
                lines.push(word.into());
                used = word.width();
            }
        }
    }
    lines
}

struct Page {
    text: String,
    width: usize,
}

impl Page {
    fn blocks(&mut self, blocks: &[Block]) {
        let mut before: Option<&Block> = None;
        for block in blocks.iter().filter(|block| !matches!(block, Block::Chart(_))) {
            let is_attached = matches!(
                (before, block),
                (Some(Block::Heading(_) | Block::Subheading(_)), _)
                    | (_, Block::Together(_))
                    | (Some(Block::Text(_) | Block::Verdict(..)), Block::List(_))
                    | (Some(Block::Verdict(..)), Block::Verdict(..))
                    | (Some(Block::Note(_)), Block::Note(_))
            );
            if !self.text.is_empty() && !is_attached {
                self.text.push('\n');
            }
            self.block(block);
            before = Some(block);
        }
    }

    fn block(&mut self, block: &Block) {
        match block {
            Block::Heading(text) | Block::Subheading(text) => {
                self.paragraph("", text, Style::new().bold())
            }
            Block::Verdict(tone, headline, detail) => {
                let mark = match tone {
                    Tone::Good => "✓ ",
                    Tone::Bad => "✗ ",
                    _ => "! ",
                };
                self.paragraph(mark, headline, style(*tone));
                self.paragraph("  ", detail, Style::new());
            }
            Block::Text(text) => self.paragraph("", text, Style::new()),
            Block::Note(text) => self.paragraph("", text, style(Tone::Muted)),
            Block::List(items) => {
                items.iter().for_each(|item| self.paragraph("  - ", item, Style::new()))
            }
            Block::Facts(facts) => {
                let widest =
                    facts.iter().map(|(name, _)| printable(name).width()).max().unwrap_or(0);
                for (name, value) in facts {
                    let name = printable(name);
                    self.paragraph(
                        &format!("  {name}{}  ", " ".repeat(widest - name.width())),
                        value,
                        Style::new(),
                    );
                }
            }
            Block::Table(table) => self.table(table),
            Block::Rounds(rounds) => self.table(&rounds_table(rounds)),
            Block::Code(code) => {
                code.lines().for_each(|line| self.text += &format!("  {}\n", printable(line)))
            }
            Block::Together(blocks) => self.blocks(blocks),
            Block::Chart(_) => {}
        }
    }

    fn paragraph(&mut self, lead: &str, text: &str, style: Style) {
        let hanging = " ".repeat(lead.width());
        let lines = wrap(text, self.width.saturating_sub(hanging.len()).max(NARROWEST));
        for (index, line) in lines.iter().enumerate().filter(|(_, line)| !line.is_empty()) {
            self.text +=
                &format!("{style}{}{line}{style:#}\n", if index == 0 { lead } else { &hanging });
        }
    }

    /// Too wide a table first loses its spacing, then wraps its words, and last is cut into parts.
    fn table(&mut self, table: &Table) {
        self.paragraph("", &table.caption, Style::new());
        let headings: Vec<Cell> =
            table.columns.iter().map(|(heading, _)| Cell::toned(heading, Tone::Muted)).collect();
        let rows = || std::iter::once(&headings).chain(&table.rows);
        let widest = |column: usize, measure: fn(&str) -> usize| {
            rows().map(|row| measure(&printable(&row[column].text))).max().unwrap_or(0)
        };
        let all: Vec<usize> = (0..table.columns.len()).collect();
        // One very long word must not pad every other row.
        let mut widths: Vec<usize> =
            all.iter().map(|&column| widest(column, str::width).min(self.width)).collect();
        let room = self.width - INDENT;
        let needed = |widths: &[usize], gap: usize| {
            widths.iter().map(|width| width + gap).sum::<usize>().saturating_sub(gap)
        };
        let gap = if needed(&widths, 2) > room && needed(&widths, 1) <= room { 1 } else { 2 };
        if needed(&widths, gap) > room {
            let longest_word = |text: &str| text.split(' ').map(str::width).max().unwrap_or(0);
            let floors: Vec<usize> =
                all.iter().map(|&column| widest(column, longest_word).max(NARROWEST)).collect();
            while let Some(&column) = all
                .iter()
                .filter(|&&c| !table.columns[c].1 && widths[c] > floors[c])
                .max_by_key(|&&c| widths[c])
            {
                widths[column] -= 1;
                if needed(&widths, gap) <= room {
                    break;
                }
            }
        }
        let mut parts: Vec<Vec<usize>> = vec![Vec::new()];
        for column in all {
            let fits = |part: &[usize]| {
                part.len() < 2
                    || part.iter().map(|&c| widths[c] + gap).sum::<usize>() + widths[column] <= room
            };
            match parts.last_mut() {
                Some(part) if fits(part) => part.push(column),
                _ => parts.push(vec![0, column]),
            }
        }
        for (index, part) in parts.iter().enumerate() {
            self.text += if index > 0 { "\n" } else { "" };
            rows().for_each(|row| self.row(table, row, part, &widths, gap));
        }
    }

    fn row(
        &mut self,
        table: &Table,
        row: &[Cell],
        columns: &[usize],
        widths: &[usize],
        gap: usize,
    ) {
        let cells: Vec<Vec<String>> =
            columns.iter().map(|&column| wrap(&row[column].text, widths[column])).collect();
        for line in 0..cells.iter().map(Vec::len).max().unwrap_or(0) {
            let mut owed = INDENT;
            for (&column, lines) in columns.iter().zip(&cells) {
                let text = lines.get(line).map_or("", String::as_str);
                let (slack, style) =
                    (widths[column].saturating_sub(text.width()), style(row[column].tone));
                let before = if table.columns[column].1 { slack } else { 0 };
                owed += before;
                if !text.is_empty() {
                    self.text +=
                        &format!("{}{style}{text}{style:#}", " ".repeat(std::mem::take(&mut owed)));
                }
                owed += slack - before + gap;
            }
            self.text.push('\n');
        }
    }
}
