//! `solve`

use std::path::PathBuf;

use num_traits::{One, Signed};

use super::input::VariantSource;
use super::options::{self, Game};
use super::progress::Progress;
use super::{Console, Failure, Outcome, Status};
use crate::exact::{Exact, Figure, power_of_ten, share, whole};
use crate::render::solve::{document, json};
use crate::solve::{self, Axis, Band, Problem, Refusal};
use crate::source::Code;
use crate::variant::{ParamId, Variant};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  baccarat-spec solve punto-banco --bet banker --edge 1% --vary commission
  baccarat-spec solve my.bac --bet bonus --edge 5%..8% \\
      --vary top=20..50 --vary mid=5..15 --descending")]
pub(super) struct Arguments {
    /// A path, `-`, or a bundled name
    variant: PathBuf,
    /// The edge that is wanted: 5% or 5%..8%
    #[arg(long, value_name = "TARGET", value_parser = target, allow_hyphen_values = true, required_unless_present = "rtp")]
    edge: Option<Target>,
    /// The same as a return to player: 95% or 92%..95%
    #[arg(long, value_name = "TARGET", value_parser = target, conflicts_with = "edge")]
    rtp: Option<Target>,
    /// A param to solve for, or with its values: top=20..50, mid=5,8,10 (repeats)
    #[arg(long, required = true, value_name = "NAME[=RANGE]", value_parser = variation)]
    vary: Vec<Variation>,
    /// The step between values [default: the last digit that a range is written to]
    #[arg(long, value_parser = step)]
    step: Option<Exact>,
    /// Keep each param greater than the next, in the order given
    #[arg(long)]
    descending: bool,
    /// List this many [default: 20, or 1,000 with --json]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    top: Option<u32>,
    #[command(flatten)]
    game: Game,
}

#[derive(Clone)]
struct Target {
    band: Band,
    /// For a single figure, half of its last digit.
    slack: Exact,
}

#[derive(Clone)]
struct Variation {
    name: String,
    /// Each run's ends, and the last digit that they are written to.
    runs: Vec<(Exact, Exact, Exact)>,
}

fn last_digit(text: &str) -> Exact {
    Figure::read(text).map_or_else(
        |_| Exact::one(),
        |figure| share(1, power_of_ten(figure.places + 2 * usize::from(figure.percent))),
    )
}

/// The ends of `20..50`, or a lone value twice. In `5..8%` the sign serves both.
fn ends(text: &str) -> [String; 2] {
    let (low, high) = text.split_once("..").unwrap_or((text, text));
    let sign = if high.ends_with('%') && !low.contains('%') { "%" } else { "" };
    [format!("{low}{sign}"), high.into()]
}

fn target(text: &str) -> Result<Target, String> {
    let [first, second] = ends(text).map(|end| options::percentage(&end));
    let (first, second) = (first?, second?);
    let slack = if text.contains("..") || text.contains('/') {
        whole(0)
    } else {
        last_digit(text) / whole(2)
    };
    Ok(Target {
        band: Band { low: first.clone().min(second.clone()), high: first.max(second) },
        slack,
    })
}

fn variation(text: &str) -> Result<Variation, String> {
    let (name, range) =
        text.split_once('=').map_or((text, None), |(name, range)| (name, Some(range)));
    let run = |run: &str| {
        let [low, high] = ends(run);
        if let [b'0', b'0'..=b'9', ..] = low.as_bytes() {
            return Err(
                "commas separate values: write thousands as `1000`, and a decimal as `2.50`".into(),
            );
        }
        let (first, last) = (options::number(&low)?, options::number(&high)?);
        if first > last {
            Err(format!("write the smaller end first: `{high}..{low}`"))
        } else {
            Ok((first, last, last_digit(&low).min(last_digit(&high))))
        }
    };
    Ok(Variation {
        name: name.trim().into(),
        runs: range
            .into_iter()
            .flat_map(|range| range.split(','))
            .map(run)
            .collect::<Result<_, String>>()?,
    })
}

fn step(text: &str) -> Result<Exact, String> {
    Some(options::number(text)?)
        .filter(Signed::is_positive)
        .ok_or_else(|| "a step is above zero".into())
}

impl Arguments {
    fn axes(&self, variant: &Variant) -> Result<Vec<Axis>, Failure> {
        let mut axes: Vec<Axis> = Vec::new();
        for Variation { name, runs } in &self.vary {
            let names = variant.params.iter().map(|param| param.name.as_str());
            let param = ParamId(
                names
                    .clone()
                    .position(|known| known == name)
                    .ok_or_else(|| Failure::unknown("param", name, names))?,
            );
            if axes.iter().any(|axis| axis.param == param) {
                return Err(Failure::usage(
                    format!("`{name}` is varied twice"),
                    "give all its values at once: `5,8..10`",
                ));
            }
            if runs.is_empty() && self.vary.len() > 1 {
                return Err(Failure::usage(
                    format!("`{name}` needs a range, as other params vary too"),
                    format!("write `--vary {name}=5..15`"),
                ));
            }
            let run = |(first, last, digit): &(Exact, Exact, Exact)| {
                let step = self.step.as_ref().unwrap_or(digit);
                (first.clone(), step.clone(), ((last - first) / step).to_integer() + 1)
            };
            axes.push(Axis { param, runs: runs.iter().map(run).collect() });
        }
        Ok(axes)
    }

    /// Among whole prizes hardly any edge is hit exactly, so there a lone target means its digits.
    fn band(&self, is_search: bool) -> Band {
        let from_rtp = |Target { band, slack }: Target| Target {
            band: Band { low: whole(1) - band.high, high: whole(1) - band.low },
            slack,
        };
        let nothing = || Target { band: Band { low: whole(0), high: whole(0) }, slack: whole(0) };
        let Target { band, slack } =
            self.edge.clone().or(self.rtp.clone().map(from_rtp)).unwrap_or_else(nothing);
        if is_search { Band { low: band.low - &slack, high: band.high + slack } } else { band }
    }
}

pub(super) fn run(arguments: &Arguments, console: &Console) -> Outcome {
    let (game, source) = (&arguments.game, VariantSource::read(&arguments.variant, console)?);
    let variant = game.apply(source.compile(&game.set, console)?, console)?;
    let (bet, axes) = (&game.one_bet(&variant)?.id, arguments.axes(&variant)?);
    let recompile = |settings: &[(String, Exact)]| {
        let changed = source.compile(&[&game.set, settings].concat(), console).ok()?;
        changed.with_shoe(variant.shoe.clone()).ok()
    };
    let band = arguments.band(!axes[0].runs.is_empty());
    let progress = Progress::new("Solving");
    let problem = Problem {
        variant: &variant,
        bet,
        band: &band,
        recompile: &recompile,
        effort: progress.effort(game.no_limit),
    };
    let top = arguments.top.map_or(if console.json { 1000 } else { 20 }, |top| top as usize);
    let solved = match &axes[..] {
        [only] if only.runs.is_empty() => {
            solve::solve_for(problem, only.param, arguments.step.as_ref())
        }
        _ => solve::search(problem, &axes, arguments.descending, top),
    };
    drop(progress);
    let mut solved = solved.map_err(|refusal| match &refusal {
        Refusal::Stopped(stop) => Failure::stopped(&variant, stop),
        Refusal::TooMany { .. } => Failure::new(
            Code::Limit,
            refusal,
            "narrow a range, take a larger `--step`, or fix a param with `--set`",
        ),
        Refusal::NoEffect(_) => Failure::usage(refusal, "vary a param that this bet's odds read"),
        Refusal::NeedsRange(name) => {
            Failure::usage(&refusal, format!("give it a range to search: `--vary {name}=1..50`"))
        }
    })?;
    // The exact ends of a band come last, and are always kept.
    let surplus = top.min(solved.solutions.len())..solved.solutions.len().saturating_sub(2);
    solved.solutions.drain(surplus.start..surplus.end.max(surplus.start));
    let problems = console.diagnose(&variant.warnings, &variant.sources);
    console.result(
        &problems,
        || json(&variant, bet, &band, &solved),
        || document(&variant, bet, &band, &solved),
    )?;
    Ok(Status::of(solved.found > 0))
}
