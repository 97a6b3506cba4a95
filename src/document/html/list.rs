//! Lists, as items whose depth shows what each one hangs from.

use super::Reader;
use super::tree::{Element, Node, is_among};
use crate::document::{Block, DocumentError, Passage, marker};

/// Tells the numbers that only count a list's items from those that may be totals.
#[derive(Default)]
struct Numbering {
    next: i64,
    last_dropped: Option<i64>,
    has_zero: bool,
}

impl Numbering {
    /// The item's number, if its text may need it.
    fn kept(&mut self, item: &Element, text: &str) -> Option<i64> {
        let number = integer(item, "value").unwrap_or(self.next);
        self.next = number.saturating_add(1);
        self.has_zero |= number == 0;
        let counts = number == 1 || self.last_dropped == Some(number.saturating_sub(1));
        let is_dropped = !self.has_zero && (counts || marker::is_sentence(text));
        self.last_dropped = is_dropped.then_some(number);
        (!is_dropped).then_some(number)
    }
}

fn integer(element: &Element, attribute: &str) -> Option<i64> {
    element.attribute(attribute)?.parse().ok()
}

/// Markdown lets every item be typed with the same number, which is then no total.
fn has_one_number(list: &Element) -> bool {
    let items = list.children.iter().filter_map(Node::element);
    let numbers: Vec<_> = items.map(|item| integer(item, "value")).collect();
    let [Some(first), others @ ..] = &numbers[..] else { return false };
    *first <= 1 && !others.is_empty() && others.iter().all(|other| *other == Some(*first))
}

fn is_list(node: &Node) -> bool {
    node.element().is_some_and(|element| is_among(element.name(), "ul ol menu dir dl"))
}

impl Reader {
    pub(super) fn list(&mut self, list: &Element) -> Result<(), DocumentError> {
        let depth = self.flow.depth_of_next_list();
        let is_numbered = list.name() == "ol" && list.attribute("type").is_none_or(|t| t == "1");
        let is_numbered = is_numbered && !has_one_number(list);
        let next = integer(list, "start").unwrap_or(1);
        let mut numbering = Numbering { next, ..Numbering::default() };
        let is_item = |node: &Node| node.element().is_some_and(|element| element.name() == "li");
        for run in list.children.chunk_by(|one, other| !is_item(one) && !is_item(other)) {
            let item = run.first().filter(|node| is_item(node)).and_then(Node::element);
            let mut blocks = match item {
                Some(item) if item.has_role("doc-footnote doc-endnote") => {
                    self.apart(|reader| reader.footnote(item))?
                }
                Some(item) => self.apart(|reader| reader.children(item))?,
                None => self.apart(|reader| run.iter().try_for_each(|node| reader.node(node)))?,
            };
            if let Some(item) = item.filter(|_| is_numbered) {
                number(&mut blocks, item, &mut numbering);
            }
            // A list with no words before it hangs from the item above.
            let content = item.map_or(run, |item| &item.children);
            let is_sublist = content.iter().find(|node| !node.is_blank()).is_some_and(is_list);
            self.add_item(blocks, depth + usize::from(is_sublist));
        }
        Ok(())
    }

    /// Terms are items, and their definitions hang from them.
    pub(super) fn definitions(&mut self, list: &Element) -> Result<(), DocumentError> {
        let depth = self.flow.depth_of_next_list();
        for child in &list.children {
            match child.element() {
                Some(group) if group.name() == "div" => self.definitions(group)?,
                element => {
                    let is_definition = element.is_some_and(|element| element.name() == "dd");
                    let blocks = self.apart(|reader| reader.node(child))?;
                    self.add_item(blocks, depth + usize::from(is_definition));
                }
            }
        }
        Ok(())
    }

    /// The first passage is the item. Later paragraphs hang from it, and lists from the last one.
    fn add_item(&mut self, blocks: Vec<Block>, depth: usize) {
        let mut has_head = false;
        let mut list_depth = depth;
        for block in blocks {
            self.flow.push(match block {
                Block::Paragraph(passage) => {
                    let depth = depth + usize::from(has_head);
                    has_head = true;
                    list_depth = depth + 1;
                    Block::Item { depth, label: None, passage }
                }
                Block::Item { depth: inner, label, passage } => {
                    has_head = true;
                    Block::Item { depth: list_depth + inner, label, passage }
                }
                other => other,
            });
        }
    }
}

fn number(blocks: &mut [Block], item: &Element, numbering: &mut Numbering) {
    let Some(
        Block::Paragraph(passage) | Block::Item { passage, .. } | Block::Heading { passage, .. },
    ) = blocks.first_mut()
    else {
        numbering.kept(item, "");
        return;
    };
    if let Some(number) = numbering.kept(item, &passage.text) {
        let text = format!("{number}. {}", passage.text).into();
        *passage = Passage { text, place: passage.place.clone() };
    }
}
