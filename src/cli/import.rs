//! `import`, and what it shares with `compare`: reading a card, and writing one.

use std::path::{Path, PathBuf};

use serde::Serialize;

use super::options::Game;
use super::progress::Progress;
use super::{Console, Failure, Outcome, Status, input, output};
use crate::check::select;
use crate::exact::show::counted;
use crate::odds::Engine;
use crate::render::json;
use crate::rule_card::{self, Fault, RuleCard, Vocabulary};
use crate::source::words::quoted;
use crate::source::{Code, Problem};
use crate::tabular::Within;
use crate::variant::Variant;

/// More faults than this mostly repeat the first.
const MAX_FAULTS: usize = 20;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  baccarat-spec import vendor.xlsx -o vendor.bac
  baccarat-spec import karte.csv --draw-word zieht --stand-word steht")]
pub(super) struct Arguments {
    /// YAML, CSV, TSV, Markdown, aligned text, HTML or xlsx; `-` is standard input
    card: PathBuf,
    /// Write to this file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    words: Words,
}

// A card's words in another language.
#[derive(clap::Args)]
#[command(next_help_heading = "Another language (each repeats)")]
pub(super) struct Words {
    /// A word, phrase or mark that means "draw"
    #[arg(long, value_name = "WORD", allow_hyphen_values = true)]
    draw_word: Vec<String>,
    /// One that means "stand"
    #[arg(long, value_name = "WORD", allow_hyphen_values = true)]
    stand_word: Vec<String>,
    /// One that means "natural"
    #[arg(long, value_name = "WORD")]
    natural_word: Vec<String>,
    /// One that means "Player"
    #[arg(long, value_name = "WORD")]
    player_word: Vec<String>,
    /// One that means "Banker"
    #[arg(long, value_name = "WORD")]
    banker_word: Vec<String>,
}

impl Words {
    pub(super) fn vocabulary(&self) -> Result<Vocabulary, Failure> {
        let words = Vocabulary::default()
            .teach("draw", &self.draw_word)
            .teach("stand", &self.stand_word)
            .teach("natural", &self.natural_word)
            .teach("player", &self.player_word)
            .teach("banker", &self.banker_word);
        match words.clash() {
            Some(word) => {
                Err(Failure::usage(format!("{} is given two meanings", quoted(word)), "keep one"))
            }
            None => Ok(words),
        }
    }
}

pub(super) fn read(path: &Path, console: &Console) -> Result<Vec<u8>, Failure> {
    input::read(path, RuleCard::MAX_BYTES as usize, console)
}

/// Reports why a card cannot be judged.
pub(super) fn refuse(file: &str, faults: &[Fault], console: &Console) -> Outcome {
    let problem = |Fault { place, message, help }: &Fault| Problem {
        is_error: true,
        code: Code::Unreadable.as_str(),
        message: match place.as_ref().map(|place| (place, &place.within)) {
            None => message.clone(),
            Some((_, Within::Key(_))) => message.clone(),
            Some((place, _)) => format!("{message}, at {place}"),
        },
        help: help.clone(),
        file: file.into(),
        line: place.as_ref().map_or(0, |place| place.line as usize),
        column: place.as_ref().map_or(1, |place| place.column),
    };
    let problems: Vec<Problem> = faults.iter().take(MAX_FAULTS).map(problem).collect();
    problems.iter().for_each(|problem| console.complain(problem));
    if faults.len() > MAX_FAULTS {
        console
            .remark(&format!("Only the first {MAX_FAULTS} of {} faults are shown.", faults.len()));
    }
    if console.json {
        console.print(json::line(&serde_json::json!({ "file": file }), &problems))?;
    }
    Ok(Status::Unjudged)
}

/// A variant as a YAML rule card, for `table`.
pub(super) fn yaml_card(variant: &Variant, game: &Game) -> Result<String, Failure> {
    let (bets, progress) = (select(variant, &game.bets), Progress::new("Pricing"));
    let prices = Engine::of(variant, progress.effort(game.no_limit)).price(&bets);
    let prices = prices.map_err(|stop| Failure::stopped(variant, &stop))?;
    Ok(rule_card::yaml_card(variant, &bets.into_iter().zip(prices).collect::<Vec<_>>()))
}

#[derive(Serialize)]
struct ImportJson<'a> {
    file: &'a str,
    source: &'a str,
    /// How many places are marked `TODO`.
    unsettled: usize,
}

pub(super) fn run(arguments: &Arguments, console: &Console) -> Outcome {
    let (words, file) = (arguments.words.vocabulary()?, input::name_of(&arguments.card));
    let card = match RuleCard::read(&file, &read(&arguments.card, console)?, &words) {
        Ok(card) => card,
        Err(faults) => return refuse(&file, &faults, console),
    };
    let name = arguments.card.file_name().filter(|_| !input::is_stdin(&arguments.card));
    let (source, unsettled) =
        card.to_bac(&name.map_or("Imported".into(), |name| name.to_string_lossy()), &words);
    if arguments.output.is_some() || !console.json {
        output::deliver(arguments.output.as_deref(), &source, console)?;
    }
    if console.json {
        console.print(json::line(&ImportJson { file: &file, source: &source, unsettled }, &[]))?;
    }
    for note in &card.reading.notes {
        console.remark(&format!("Note: {note}."));
    }
    if !card.reading.prose.is_empty() {
        console.remark("Note: prose outside the tables is not interpreted.");
    }
    if unsettled > 0 {
        let places = counted(unsettled, "place");
        console.remark(&format!(
            "TODO marks {places} that the card does not settle, for `check` to report."
        ));
    }
    Ok(Status::Holds)
}
