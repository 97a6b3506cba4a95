//! Captions that stand under their tables, and would otherwise be taken for the title of the next.

use std::borrow::Cow;

use super::numbering::starts_caption;
use crate::document::Block;

/// Puts each caption above its table, in a document that has them all below.
pub(super) fn raise(blocks: &mut [Cow<'_, Block>]) {
    let is_caption = |at: &usize| match &*blocks[*at] {
        Block::Paragraph(passage) => starts_caption(&passage.text),
        _ => false,
    };
    let is_shown = |at: Option<usize>| {
        let block = at.and_then(|at| blocks.get(at));
        block.is_some_and(|block| matches!(**block, Block::Table(_) | Block::Picture(_)))
    };
    let captions: Vec<usize> = (0..blocks.len()).filter(is_caption).collect();
    let are_below = captions.iter().all(|at| is_shown(at.checked_sub(1)));
    let may_be_above = captions.iter().all(|at| is_shown(Some(at + 1)) || leads_in(blocks, *at));
    if are_below && !may_be_above {
        captions.into_iter().for_each(|at| blocks.swap(at - 1, at));
    }
}

/// Whether a caption's own table may follow it as a list, or as lines that start with a total.
fn leads_in(blocks: &[Cow<'_, Block>], caption: usize) -> bool {
    let is_row = |block: &Cow<'_, Block>| match &**block {
        Block::Item { label, .. } => {
            !label.as_ref().is_some_and(|it| it.contains(char::is_alphanumeric))
        }
        Block::Paragraph(passage) => passage.text.starts_with(|c: char| c.is_ascii_digit()),
        _ => false,
    };
    let is_in_section = |block: &&Cow<'_, Block>| !matches!(***block, Block::Heading { .. });
    // A header may stand before the first row.
    blocks.iter().skip(caption + 1).take(2).take_while(is_in_section).any(is_row)
}
