//! Test deals that cover every rule, and the format in which rounds are written.

mod writer;

pub(crate) use writer::{Format, Writer};
