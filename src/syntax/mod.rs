//! Text to syntax tree. Nothing here knows what a name means.

mod declaration;
mod expression;
mod failure;
mod format;
mod lexeme;
mod parser;
mod tokens;
pub(crate) mod tree;

pub(crate) use format::format;
pub(crate) use lexeme::{Class, Lexeme, keywords_of, lexemes};
pub(crate) use parser::{MAX_NESTING, parse};
