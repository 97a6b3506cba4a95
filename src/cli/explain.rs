//! `explain`

use std::path::PathBuf;

use serde_json::json;

use super::options::{self, Game};
use super::{Console, Failure, Outcome, Status};
use crate::check::Explanation;
use crate::exact::{Exact, show::counted};
use crate::game::{Round, Seen, Side, Total};
use crate::render::explain::{ExplainJson, document};
use crate::render::json::strings;
use crate::render::{Document, Tone};
use crate::variant::Variant;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  baccarat-spec explain ez 2 10 3 3 8 K
  baccarat-spec explain ez --player 2S,3H,8D --banker 10C,3S")]
pub(super) struct Arguments {
    /// A path, `-`, or a bundled name
    variant: PathBuf,
    /// Up to six cards, in the order that they leave the shoe
    #[arg(required_unless_present = "player", conflicts_with_all = ["player", "banker"])]
    cards: Vec<String>,
    /// The Player's cards as they were dealt
    #[arg(long, value_name = "CARDS", num_args = 1.., requires = "banker")]
    player: Vec<String>,
    /// Banker's cards as they were dealt
    #[arg(long, value_name = "CARDS", num_args = 1.., requires = "player")]
    banker: Vec<String>,
    /// The value that a random drew (repeats)
    #[arg(long, value_name = "NAME=VALUE", value_parser = options::setting)]
    given: Vec<(String, Exact)>,
    /// Settle each bet on this stake, with the game's rounding
    #[arg(long, value_parser = options::stake)]
    stake: Option<Exact>,
    #[command(flatten)]
    game: Game,
}

pub(super) fn run(arguments: &Arguments, console: &Console) -> Outcome {
    let variant = arguments.game.load(&arguments.variant, console)?;
    let given = options::given(&variant, &arguments.given)?;
    let (round, unused) = if arguments.player.is_empty() {
        from_shoe(&variant, &arguments.cards)?
    } else {
        let hands = [options::cards(&arguments.player)?, options::cards(&arguments.banker)?];
        let Some(round) = Round::of_hands(&hands[0], &hands[1]) else {
            return no_round(&hands, console);
        };
        (round, Vec::new())
    };
    let stake = arguments.stake.clone();
    let explanation = Explanation {
        unused,
        stake,
        ..Explanation::of(&variant, round, &given, &arguments.game.bets)
    };
    let problems = console.diagnose(&variant.warnings, &variant.sources);
    console.result(&problems, || ExplainJson::from(&explanation), || document(&explanation))?;
    Ok(Status::of(explanation.misdeal.is_none()))
}

fn from_shoe(variant: &Variant, typed: &[String]) -> Result<(Round, Vec<Seen>), Failure> {
    let cards = options::cards(typed)?;
    if cards.len() > 6 {
        return Err(Failure::usage(
            format!("{} are given", counted(cards.len(), "card")),
            "a round takes six at most",
        ));
    }
    let mut shoe = cards.into_iter();
    let round = variant.dealer().deal(&mut shoe).map_err(|slot| {
        let message = format!("the cards run out before {}'s {} card", slot.side(), slot.ordinal());
        Failure::usage(
            message,
            "give them in shoe order: Player, Banker, Player, Banker, and then any third cards",
        )
    })?;
    Ok((round, shoe.collect()))
}

/// Hands that no rules could deal are judged too.
fn no_round(hands: &[Vec<Seen>; 2], console: &Console) -> Outcome {
    let wrong = Side::BOTH.into_iter().zip(hands).find(|(_, hand)| !(2..=3).contains(&hand.len()));
    let fault = wrong.map_or_else(String::new, |(side, hand)| {
        format!("{side} has {}; a hand has two or three", counted(hand.len(), "card"))
    });
    let as_document = || {
        let mut document = Document::default();
        document.verdict(
            Tone::Bad,
            format!("{fault}."),
            "The round breaks the rules, so no bet is settled.",
        );
        document
    };
    let [player, banker] = hands.each_ref().map(|hand| {
        let total = hand.iter().fold(Total::default(), |total, card| total + card.value());
        json!({ "cards": strings(hand), "total": total.get() })
    });
    console.result(&[], || json!({ "player": player, "banker": banker, "winner": null, "fault": fault, "bets": [] }), as_document)?;
    Ok(Status::Fails)
}
