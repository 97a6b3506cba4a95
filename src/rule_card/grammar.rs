//! The parser of `grammar/phrase.pest`.

use pest::Parser;
use pest::iterators::Pair;

/// Longer text is a sentence, and not a phrase. The limit also bounds the parser's depth.
pub(super) const MAX_PHRASE_BYTES: usize = 300;

#[derive(pest_derive::Parser)]
#[grammar = "../grammar/phrase.pest"]
struct Phrases;

pub(super) type Node<'a> = Pair<'a, Rule>;

pub(super) fn parse(rule: Rule, english: &str) -> Option<Node<'_>> {
    if english.len() > MAX_PHRASE_BYTES {
        return None;
    }
    Phrases::parse(rule, english).ok()?.next()
}

/// The first node of a kind at any depth.
pub(super) fn find<'a>(node: &Node<'a>, rule: Rule) -> Option<Node<'a>> {
    node.clone().into_inner().flatten().find(|inner| inner.as_rule() == rule)
}
