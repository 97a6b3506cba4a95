//! `completions`

use clap::CommandFactory;
use clap_complete::Shell;

use super::{Console, Outcome, Status};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  source <(baccarat-spec completions bash)")]
pub(super) struct Arguments {
    /// The shell to complete for
    #[arg(ignore_case = true)]
    shell: Shell,
}

pub(super) fn run(arguments: &Arguments, console: &Console) -> Outcome {
    let mut script = Vec::new();
    clap_complete::generate(
        arguments.shell,
        &mut super::Arguments::command(),
        "baccarat-spec",
        &mut script,
    );
    console.print(script).map(|()| Status::Holds)
}
