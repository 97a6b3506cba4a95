//! The three bets that every baccarat has.

use crate::rule_card::words::{Word, Words};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::rule_card) enum MainBet {
    Player,
    Banker,
    Tie,
}

impl MainBet {
    /// The bet, if the words are its name and no more.
    pub(in crate::rule_card) fn named(words: &Words) -> Option<Self> {
        match words.meanings().trim_end_matches("bet ") {
            "player " => Some(Self::Player),
            "banker " => Some(Self::Banker),
            "tie " | "tie_or_and " => Some(Self::Tie),
            _ => None,
        }
    }

    /// The bet, if the words name just one of the three, and no pair.
    pub(in crate::rule_card) fn only_one_in(words: &Words) -> Option<Self> {
        let mut named = words.all().iter().filter_map(Self::of);
        let bet = named.next()?;
        (named.all(|other| other == bet) && !words.has(&["pair"])).then_some(bet)
    }

    pub(super) fn of(word: &Word) -> Option<Self> {
        match word.meaning.as_str() {
            "player" => Some(Self::Player),
            "banker" => Some(Self::Banker),
            "tie" | "tie_or_and" => Some(Self::Tie),
            _ => None,
        }
    }

    pub(in crate::rule_card) fn id(self) -> &'static str {
        match self {
            Self::Player => "player",
            Self::Banker => "banker",
            Self::Tie => "tie",
        }
    }
}
