//! `audit`

use super::{Console, Failure, Outcome};

#[derive(clap::Args)]
pub(super) struct Arguments {}

pub(super) fn run(_: &Arguments, _: &Console) -> Outcome {
    Err(Failure::usage("`audit` is not built yet", "use another command"))
}
