//! Vendors' rule cards: reading one in the form that it was sent, and holding it to a variant.

mod card;
mod compare;
mod drawing;
mod export;
mod fault;
mod figures;
mod grammar;
mod import;
mod label;
mod names;
mod phrase;
mod printed;
mod read;
mod vocabulary;
mod yaml;
mod yaml_tree;

use card::{Decks, Pays, PrintedBet, PrintedLine};
pub(crate) use card::{RuleCard, Stated};
pub(crate) use compare::{
    Comparison, Contradiction, Mismatch, Refusal, Request, Verdict, WrongCell,
};
pub(crate) use export::yaml_card;
pub(crate) use fault::Fault;
pub(crate) use vocabulary::Vocabulary;

#[cfg(test)]
mod tests;
