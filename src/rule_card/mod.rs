//! Vendors' rule cards: reading one in the form that it was sent, and holding it to a variant.

mod card;
mod drawing;
mod fault;
mod figures;
mod grammar;
mod label;
mod phrase;
mod printed;
mod read;
mod vocabulary;
mod yaml;
mod yaml_tree;

pub(crate) use card::{Decks, Measure, Payout, PrintedBet, PrintedLine, RuleCard, Stated};
pub(crate) use fault::Fault;
pub(crate) use vocabulary::Vocabulary;

#[cfg(test)]
mod tests;
