//! Users' text: decoding it, pointing into it, and saying what is wrong with it.

mod bundled;
mod code;
mod decode;
mod diagnostic;
mod files;
mod loader;
mod problem;
pub(crate) mod words;

pub(crate) use bundled::{Bundled, SIDE_BETS, STANDARD_DRAWING, VARIANTS};
pub(crate) use code::Code;
pub(crate) use decode::{DecodeError, Decoded, decode};
pub(crate) use diagnostic::{Diagnostic, Diagnostics, Severity};
pub(crate) use files::{FileId, Origin, Source, Sources, Span};
pub use loader::{Loaded, Loader};
pub(crate) use loader::{MAX_FILE_BYTES, NoFiles};
pub use problem::Problem;
