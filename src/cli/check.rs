//! `check`

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::options::{self, Game, Stakes};
use super::progress::Progress;
use super::{Console, Failure, Outcome, Status, input};
use crate::check::{self, Findings, Limits, Request};
use crate::exact::{Exact, whole};
use crate::render::check::{CheckJson, document};
use crate::variant::Variant;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  baccarat-spec check variants/ez.bac
  baccarat-spec check my.bac --decks 6 --set commission=4% --exact
  baccarat-spec check my.bac --min-rtp 75% --rarest 100000000 --stake 1..25")]
pub(super) struct Arguments {
    /// A path, `-`, or a bundled name
    #[arg(required = true, value_name = "VARIANT")]
    variants: Vec<PathBuf>,
    /// Print each figure as a fraction too
    #[arg(long)]
    exact: bool,
    /// Exit 1 if there is any warning
    #[arg(long)]
    deny_warnings: bool,
    #[command(flatten)]
    standards: Standards,
    #[command(flatten)]
    game: Game,
}

// What a variant is held to.
#[derive(Default, clap::Args)]
pub(super) struct Standards {
    /// Compare the drawing with this variant's, not with standard Punto Banco
    #[arg(long, value_name = "VARIANT")]
    against: Option<PathBuf>,
    /// Fail any bet that returns less than this, as in 75%
    #[arg(long, value_name = "RTP", value_parser = options::percentage)]
    min_rtp: Option<Exact>,
    /// Fail any bet whose top prize comes less often than 1 in N
    #[arg(long, value_name = "N", value_parser = options::count)]
    rarest: Option<u64>,
    /// Round money as the game does at these stakes: 5, or 1,5,25, or 1..25
    #[arg(long, value_name = "STAKES", value_parser = options::stakes)]
    pub(super) stake: Vec<Stakes>,
}

impl Standards {
    /// No standard but Punto Banco, with money rounded at these stakes.
    pub(super) fn at(stake: Vec<Stakes>) -> Self {
        Self { stake, ..Self::default() }
    }

    pub(super) fn reference(&self, console: &Console) -> Result<Option<Variant>, Failure> {
        self.against.as_ref().map(|path| input::variant(path, console)).transpose()
    }

    pub(super) fn judge<'a>(
        &self,
        variant: &'a Variant,
        reference: Option<&Variant>,
        game: &Game,
    ) -> Result<Findings<'a>, Failure> {
        let progress = Progress::new("Pricing");
        let request = Request {
            bets: &game.bets,
            against: reference.map(|other| (other.name.as_str(), &other.drawing.table)),
            stakes: &Stakes::all(&self.stake),
            limits: &Limits { min_rtp: self.min_rtp.clone(), rarest: self.rarest.map(whole) },
            effort: progress.effort(game.no_limit),
        };
        check::check(variant, request)
            .map_err(|diagnostics| Failure::Source(Arc::clone(&variant.sources), diagnostics))
    }
}

pub(super) fn run(arguments: &Arguments, console: &Console) -> Outcome {
    let reference = arguments.standards.reference(console)?;
    Ok(console.each(&arguments.variants, |path| one(arguments, path, reference.as_ref(), console)))
}

fn one(
    arguments: &Arguments,
    path: &Path,
    reference: Option<&Variant>,
    console: &Console,
) -> Outcome {
    let variant = arguments.game.load(path, console)?;
    let findings = arguments.standards.judge(&variant, reference, &arguments.game)?;
    let problems = console.diagnose(&findings.diagnostics, &variant.sources);
    console.result(
        &problems,
        || CheckJson::from(&findings),
        || document(&findings, arguments.exact),
    )?;
    let is_denied = arguments.deny_warnings && findings.diagnostics.warnings().next().is_some();
    if is_denied {
        console.remark("There are warnings, and `--deny-warnings` is given.");
    }
    Ok(Status::of(findings.holds() && !is_denied))
}
