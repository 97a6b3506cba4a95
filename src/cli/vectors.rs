//! `vectors`

use super::{Console, Failure, Outcome};

#[derive(clap::Args)]
pub(super) struct Arguments {}

pub(super) fn run(_: &Arguments, _: &Console) -> Outcome {
    Err(Failure::usage("`vectors` is not built yet", "use another command"))
}
