//! `lsp`

use super::input::Disk;
use super::{Console, Failure, Outcome, Status};
use crate::source::Loader;

#[derive(clap::Args)]
#[command(after_help = "An editor starts this, and talks to it on standard input and output.

Example:
  baccarat-spec lsp")]
pub(super) struct Arguments {
    /// Use standard input and output, as it always does; some editors pass this
    #[arg(long)]
    stdio: bool,
}

pub(super) fn run(_: &Arguments, console: &Console) -> Outcome {
    if std::io::IsTerminal::is_terminal(&std::io::stdin()) {
        console.remark("This is a language server, for an editor to start. Ctrl-C stops it.");
    }
    let was_shut_down = crate::lsp::serve(|from, path| Disk(&|_| {}).load(from, path));
    was_shut_down.map(Status::of).map_err(|error| Failure::unwritable("to the editor", &error))
}
