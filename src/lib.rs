//! A language for baccarat variants.

mod exact;
mod game;
mod rule_card;
mod source;
mod tabular;
