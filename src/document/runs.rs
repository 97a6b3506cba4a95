//! Marks that may start a rule or a list's item, and are told apart by the lines after them.

use super::marker::CHINESE_DIGITS;
use super::{Block, Passage};

/// `1、2点以下` may list two totals and `> 3` may be a bound, but not where the next line starts
/// `2、` or `>` too.
pub(super) fn with_marked_runs(mut blocks: Vec<Block>) -> Vec<Block> {
    let mut start = 0;
    while start < blocks.len() {
        let run = [numbered_in_digits, numbered_in_chinese, quoted]
            .map(|mark| items(&blocks[start..], mark))
            .into_iter()
            .find(|items| items.len() > 1)
            .unwrap_or_default();
        let length = run.len();
        for (block, item) in blocks[start..].iter_mut().zip(run) {
            *block = item;
        }
        start += length.max(1);
    }
    blocks
}

/// The paragraphs that `blocks` start with, for as long as each has the mark for its place.
fn items(blocks: &[Block], mark: fn(usize) -> Option<String>) -> Vec<Block> {
    let item = |(index, block): (usize, &Block)| {
        let Block::Paragraph(line) = block else { return None };
        let label = mark(index)?;
        let passage = Passage::new(line.text.strip_prefix(&label)?, line.place.clone())?;
        Some(Block::Item { depth: 0, label: Some(label), passage })
    };
    blocks.iter().enumerate().map_while(item).collect()
}

fn numbered_in_digits(index: usize) -> Option<String> {
    Some(format!("{}、", index + 1))
}

fn numbered_in_chinese(index: usize) -> Option<String> {
    CHINESE_DIGITS.chars().nth(index).map(|digit| format!("{digit}、"))
}

fn quoted(_: usize) -> Option<String> {
    Some("> ".into())
}
