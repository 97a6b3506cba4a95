//! Documents written out one block to a line, for tests to compare.

use crate::document::{Block, Document, Passage};

pub(super) fn outline(document: &Document) -> String {
    document.blocks.iter().map(block).collect::<Vec<_>>().join("\n")
}

fn block(block: &Block) -> String {
    match block {
        Block::Heading { level, passage } => format!("h{level} {}", passage.text),
        Block::Paragraph(passage) => format!("p {}", passage.text),
        Block::Item { depth, passage, .. } => format!("i{depth} {}", passage.text),
        Block::Footnote(passage) => format!("note {}", passage.text),
        Block::Picture(picture) => format!("picture {:?} {}", picture.size, picture.description),
        Block::Break => "break".into(),
        Block::Table(table) => {
            let rows: Vec<String> = table.rows.iter().map(|cells| row(cells)).collect();
            format!("table {}", rows.join(" // "))
        }
    }
}

fn row(cells: &[Option<Passage>]) -> String {
    let text = |cell: &Option<Passage>| cell.as_ref().map_or("", |c| &c.text).replace('\n', "⏎");
    cells.iter().map(text).collect::<Vec<_>>().join("|")
}
