//! A compiled game: its shoe, its drawing, its bets, and the only `settle`.

mod arithmetic;
mod bet;
mod circuit;
mod conditions;
mod definition;
mod fingerprint;
mod payout;
mod promise;
mod settle;
mod term;

pub(crate) use arithmetic::{Arithmetic, Bindings, Fault, FaultKind};
pub(crate) use bet::{Bet, Draw, Line};
pub(crate) use circuit::{Circuit, Gate, Input, Node, TooLarge};
pub(crate) use conditions::{Conditions, Outcome};
pub use definition::Variant;
pub(crate) use definition::{Drawing, Param, ParamId, Random, RandomId};
pub(crate) use payout::{Basis, Direction, Payout, PayoutFault, Prize, Rounding, RoundingRule};
pub(crate) use promise::{Claim, Example, Expectation, Measure};
pub(crate) use settle::{CELLS, Given, Needs, Settlement, Settler, cell_of};
pub(crate) use term::{CardRef, Fold, Key, Reads, Relation, Term, TermId, Terms};
