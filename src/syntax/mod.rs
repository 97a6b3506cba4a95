//! Text to syntax tree. Nothing here knows what a name means.

mod declaration;
mod expression;
mod failure;
mod parser;
pub(crate) mod tree;

pub(crate) use parser::{MAX_NESTING, parse};
