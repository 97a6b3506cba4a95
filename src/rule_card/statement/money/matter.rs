//! What a title or a question asks of money, and the words that may answer it.

use super::{JOINTS, MainBet};
use crate::rule_card::statement::speaks_of_tie;
use crate::rule_card::words::{Word, Words};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::rule_card) enum Matter {
    Bet(MainBet),
    /// What a tie does to the bets on the hands.
    OnTie,
    Commission,
    Decks,
    Prizes,
}

impl Matter {
    pub(in crate::rule_card) fn of_title(title: &Words) -> Option<Self> {
        let is_of_shoe = title.has(&["deck"]) || title.meanings() == "shoe ";
        let is_of_cards = title.has(&["card", "points", "total"]);
        let is_of_bet = title.has(&["pays", "tie"]) || MainBet::named(title).is_some();
        if title.has(&["edge", "rtp", "aside"]) {
            None
        } else if title.has(&["commission"]) {
            Some(Self::Commission)
        } else if is_of_shoe && !is_of_cards {
            Some(Self::Decks)
        } else if let Some(bet) = MainBet::only_one_in(title).filter(|_| is_of_bet) {
            Some(Self::Bet(bet))
        } else if speaks_of_tie(title) && !title.has(&["pays"]) {
            Some(Self::OnTie)
        } else {
            title.has(&["pays"]).then_some(Self::Prizes)
        }
    }

    pub(in crate::rule_card) fn bet(self) -> Option<MainBet> {
        if let Self::Bet(bet) = self { Some(bet) } else { None }
    }

    pub(in crate::rule_card) fn may_be_given_by(self, words: &Words) -> bool {
        let is_free = words.has_pair(&["not"], &["commission"]);
        let is_given = match self {
            Self::Bet(MainBet::Banker) => may_be_prize(words) || is_free,
            Self::Bet(MainBet::Tie) => may_be_prize(words) || takes_other_bets(words),
            Self::Bet(MainBet::Player) | Self::Prizes => may_be_prize(words),
            Self::OnTie => takes_other_bets(words) || is_lost(words),
            Self::Commission => {
                has_price(words)
                    || words.has(&["none", "both"])
                    || words.starts_with(&["not"])
                    || words.has_pair(&["on"], &["currency"])
            }
            Self::Decks => has_count(words),
        };
        let is_denied = self == Self::Commission && is_no(words);
        is_denied || (is_given && !words.has(&["edge", "rtp", "aside"]))
    }
}

fn is_no(words: &Words) -> bool {
    words.text().eq_ignore_ascii_case("no.")
        || words.meanings().starts_with("not , ")
        || words.meanings() == "? : not "
}

fn may_be_prize(words: &Words) -> bool {
    let is_of_sum = words.has(&["stake", "win", "lose", "push", "pays"]) || words.all().len() <= 5;
    has_price(words) || (words.has(&["half", "share"]) && is_of_sum)
}

/// `The house collects the other bets.`
fn takes_other_bets(words: &Words) -> bool {
    let takes_all =
        words.has_pair(&["take", "keep", "charged"], &["any"]) && words.all().len() <= 5;
    let is_of_others = words.has(&["other"]) && words.has(&["bet"]);
    let takes_hands =
        words.has_pair(&["player", "banker"], &["bet"]) && words.has(&["lose", "taken"]);
    takes_all || takes_hands || (is_of_others && !words.has(&["push", "than", "unlike"]))
}

/// `You lose it.`, `The house keeps it.`
fn is_lost(words: &Words) -> bool {
    let is_kept = words.has_sense("house") && words.has(&["keep", "take", "charged"]);
    (words.has(&["lose", "taken"]) || is_kept)
        && !words.has(&["not", "neither"])
        && words.all().len() <= 6
}

/// `9 times`, `9 for every 1`, `0.95`, `4%`
fn has_price(words: &Words) -> bool {
    let all = words.all();
    let is = |at: usize, meanings: &[&str]| all.get(at).is_some_and(|word| word.is(meanings));
    let is_price = |at: usize| {
        let figure = all[at].meaning.trim_start_matches('#');
        if is(at + 1, &["%"]) {
            // A chance or an edge has decimals, or lies between a commission and what it leaves.
            return figure
                .parse::<u32>()
                .is_ok_and(|share| matches!(share, 0..=8 | 90..=99 | 101..));
        }
        let is_money = at > 0 && is(at - 1, &["currency"]);
        let has_unit = is(at + 2, &["#1", "one", "#20"])
            || is(at + 1, &["for"]) && is(at + 2, &["any", "both"]);
        let is_odds = figure != "0" && is(at + 1, &JOINTS) && has_unit;
        !is_money && (is_odds || is(at + 1, &["times"]) || figure.starts_with("0."))
    };
    (0..all.len()).any(|at| all[at].is_number() && is_price(at))
}

/// A number that could count decks, and counts nothing else that is named.
fn has_count(words: &Words) -> bool {
    let all = words.all();
    let counts_other = |next: &Word| next.is(&["card", "%", "seat", "player", "points", "round"]);
    let is_count =
        |at: usize| all[at].is(&["#4", "#6", "#8"]) && !all.get(at + 1).is_some_and(counts_other);
    (0..all.len()).any(is_count) && !words.has(&["total", "natural", "face", "ace"])
}
