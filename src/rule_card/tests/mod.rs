//! What is read from a card, before any comparison.

mod cases;
mod cells;
mod damage;
mod pages;
mod random;
mod summary;
mod wordings;
mod workbook;

use super::{ReadOptions, RuleCard, Vocabulary};

/// A card that must not be refused.
#[track_caller]
fn read(name: &str, bytes: &[u8]) -> RuleCard {
    RuleCard::read(name, bytes, ReadOptions::new(&Vocabulary::default())).unwrap()
}
