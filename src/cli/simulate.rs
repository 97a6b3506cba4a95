//! `simulate`

use std::path::{Path, PathBuf};

use num_traits::Signed;

use super::options::{self, Game};
use super::output::{self, Output, Replace};
use super::progress::Progress;
use super::{Console, Failure, Outcome, Status, input};
use crate::check::select;
use crate::exact::show::{counted, grouped};
use crate::exact::{Exact, whole};
use crate::odds::{Tags, Watch};
use crate::render::simulate::{document, json};
use crate::simulate::{Burn, Plan, Procedure, Strategy, Table, simulate};
use crate::source::Code;
use crate::variant::Variant;
use crate::vectors::{Format, Writer};

/// About an hour's dealing.
const MAX_CARDS: u128 = 1_000_000_000_000;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  baccarat-spec simulate ez --shoes 100000 --seed 1
  baccarat-spec simulate ez --bet dragon_7 --trigger 4 \\
      --count 0,0,0,-1,-1,-1,-1,2,2,0
  baccarat-spec simulate ez --bet panda_8 --count auto")]
pub(super) struct Arguments {
    /// A path, `-`, or a bundled name
    variant: PathBuf,
    /// How many shoes to deal
    #[arg(long, value_name = "N", default_value = "100000", value_parser = options::count)]
    shoes: u64,
    /// The same seed gives the same result
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    /// Burn this many cards unseen, or `card` to turn one up and burn that many
    #[arg(long, value_name = "N", default_value = "card", value_parser = burn)]
    burn: Burn,
    /// Put the cut card this many cards from the end
    #[arg(long, value_name = "N", default_value_t = 14)]
    cut: usize,
    /// Count cards for --bet: `auto`, `perfect`, or tags for A, 2..9, ten (or 13 ranks)
    #[arg(long, value_name = "TAGS", value_parser = strategy, allow_hyphen_values = true)]
    count: Option<Strategy>,
    /// Bet from this true count up [default: the best]
    #[arg(long, value_name = "N", value_parser = modest, allow_hyphen_values = true, requires = "count")]
    trigger: Option<Exact>,
    /// Write every round, for `audit`: CSV, or JSON Lines if FILE ends in .jsonl
    #[arg(long, value_name = "FILE")]
    log: Option<PathBuf>,
    /// Use this many threads [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
    #[command(flatten)]
    game: Game,
}

fn burn(text: &str) -> Result<Burn, String> {
    match text.to_lowercase().as_str() {
        "card" => Ok(Burn::ByCard),
        "none" => Ok(Burn::Cards(0)),
        count => {
            count.parse().map(Burn::Cards).map_err(|_| "give a number of cards, or `card`".into())
        }
    }
}

/// A tag or a trigger. The bounds keep a running count within a machine word.
fn modest(text: &str) -> Result<Exact, String> {
    let is_modest =
        |number: &Exact| number.abs() <= whole(100_000) && (number * whole(6_000_000)).is_integer();
    Some(options::number(text)?)
        .filter(is_modest)
        .ok_or_else(|| "this passes the limit of 100,000, or of six decimal places".into())
}

fn strategy(text: &str) -> Result<Strategy, String> {
    let tags = match text.trim().to_lowercase().as_str() {
        "perfect" => return Ok(Strategy::Perfect),
        "auto" => None,
        list => {
            let tags: Vec<Exact> = list
                .split([',', ' ', ';'])
                .filter(|tag| !tag.is_empty())
                .map(modest)
                .collect::<Result<_, _>>()?;
            let wrong_length = || {
                format!("there are {}; give 10 (A, 2 to 9, ten) or 13", counted(tags.len(), "tag"))
            };
            Some(Tags::new(&tags).ok_or_else(wrong_length)?.into())
        }
    };
    Ok(Strategy::Count { tags, trigger: None })
}

impl Arguments {
    fn procedure(&self, variant: &Variant) -> Result<Procedure, Failure> {
        let (procedure, size) = (Procedure { burn: self.burn, cut: self.cut }, variant.shoe.size());
        if variant.shoe.is_infinite() {
            return Err(Failure::new(
                Code::BadShoe,
                "an infinite shoe cannot be dealt out",
                "give a finite one: `--decks 8`",
            ));
        }
        if !procedure.fits(size as usize) || size < 7 {
            let message = format!(
                "the burn and the cut card leave no round in a shoe of {}",
                counted(size, "card")
            );
            return Err(Failure::new(Code::BadShoe, message, "give a smaller `--cut` or `--burn`"));
        }
        let cards = u128::from(self.shoes) * u128::from(size);
        if cards > MAX_CARDS && !self.game.no_limit {
            let message = format!(
                "this would deal {} cards, past the limit of {}",
                grouped(cards),
                grouped(MAX_CARDS)
            );
            return Err(Failure::new(
                Code::Limit,
                message,
                "deal fewer shoes, or go ahead with `--no-limit`",
            ));
        }
        Ok(procedure)
    }

    fn strategy(&self, variant: &Variant) -> Result<Option<Strategy>, Failure> {
        let Some(strategy) = &self.count else { return Ok(None) };
        let bet = self.game.one_bet(variant)?;
        match (strategy, Strategy::obstacle_to_perfection(bet)) {
            (Strategy::Count { tags, .. }, _) => {
                Ok(Some(Strategy::Count { tags: tags.clone(), trigger: self.trigger.clone() }))
            }
            (_, Some(why)) => Err(Failure::new(
                Code::Limit,
                format!("`{}` cannot be counted perfectly: {why}", bet.id),
                "use `--count auto`",
            )),
            _ if self.trigger.is_some() => {
                Err(Failure::usage("a perfect counter has no trigger", "leave out `--trigger`"))
            }
            _ => Ok(Some(Strategy::Perfect)),
        }
    }
}

pub(super) fn run(arguments: &Arguments, console: &Console) -> Outcome {
    let variant = arguments.game.load(&arguments.variant, console)?;
    let (procedure, strategy) = (arguments.procedure(&variant)?, arguments.strategy(&variant)?);
    let bets = if strategy.is_some() {
        vec![arguments.game.one_bet(&variant)?]
    } else {
        select(&variant, &arguments.game.bets)
    };
    let progress = Progress::new("Dealing");
    let (shoes, seed, effort) =
        (arguments.shoes, arguments.seed, progress.effort(arguments.game.no_limit));
    let plan = Plan {
        variant: &variant,
        bets: &bets,
        procedure,
        shoes,
        seed,
        strategy: strategy.as_ref(),
        effort,
    };
    if let Some(threads) = arguments.threads {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.into()).build_global();
        pool.map_err(|error| {
            Failure::usage(format!("cannot start {threads} threads: {error}"), "ask for fewer")
        })?;
    }
    if let Some(path) = &arguments.log {
        write_log(plan, path, console)?;
        if input::is_stdin(path) {
            return Ok(Status::Holds);
        }
    }
    let simulation = simulate(plan).map_err(|stop| Failure::stopped(&variant, &stop))?;
    progress.clear();
    let problems = console.diagnose(&variant.warnings, &variant.sources);
    console.result(&problems, || json(&simulation), || document(&simulation))?;
    Ok(Status::Holds)
}

/// The shoes are dealt again in order, which the seed makes the same shoes.
fn write_log(plan: Plan<'_>, path: &Path, console: &Console) -> Result<(), Failure> {
    let format = if ["jsonl", "ndjson", "json"].contains(&output::extension(path).as_str()) {
        Format::JsonLines
    } else {
        Format::Csv
    };
    let (mut output, mut writer) = (
        Output::create(path, Replace::Result, console)?,
        Writer::new(plan.variant, plan.bets, format, true),
    );
    let (mut table, mut text, mut id) =
        (Table::new(plan.variant, plan.procedure, plan.seed), writer.header(), 0);
    let progress = Progress::new("Writing the log");
    progress.expect(plan.shoes);
    for shoe in (0..plan.shoes).take_while(|_| !console.is_closed()) {
        table.deal(shoe);
        for (index, dealt) in table.rounds.iter().enumerate() {
            let Some(round) = table.round(dealt) else { continue };
            id += 1;
            writer.round(
                &mut text,
                id,
                shoe + 1,
                &table.cards[dealt.cards.clone()],
                &round,
                table.given(index),
            );
        }
        output.write(&text)?;
        text.clear();
        progress.advance(1);
    }
    output.finish()
}
