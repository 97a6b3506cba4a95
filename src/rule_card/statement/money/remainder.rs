//! Whether a sentence about money says more than the listings that were made of it.

use super::TIE;
use super::hedges::has_rough_odds;
use crate::rule_card::PrintedBet;
use crate::rule_card::statement::grammar::{Node, Rule, children, has, shows};
use crate::rule_card::words::{Word, Words};

pub(super) fn may_charge(words: &Words) -> bool {
    words.has(&["commission", "charged", "less", "take", "keep"])
}

/// `The house pays a 5% commission`, `Tie pays 8 to 1 to the house`, `The bank pays all bets`
pub(super) fn pays_wrong_party(words: &Words) -> bool {
    words.has(&["pays"]) && shows(Rule::pays_wrong_party, words.by_senses(&["house"]).meanings())
}

/// In `You keep 95% of your winnings`, the share is no commission.
fn is_kept_by_bettor(words: &Words) -> bool {
    let is_kept = |three: &[Word]| {
        let is_house = three[0].has_sense("house") || three[0].has_sense("we");
        three[0].is(&["money"])
            && !is_house
            && three[1].is(&["keep", "take"])
            && three[2].is_number()
    };
    let is_most =
        words.has(&["keep", "charged"]) && words.whole_percents().min().is_some_and(|it| it > 50);
    words.has(&["%"]) && (is_most || words.all().windows(3).any(is_kept))
}

/// `The house keeps 14% of Tie bets` gives an edge.
fn is_kept_on_average(words: &Words) -> bool {
    let is_of_prize = words.has(&["win", "commission", "evens"]) || words.has_odds_to_one();
    words.has_pair(&["money"], &["keep"]) && words.has(&["%"]) && !is_of_prize
}

/// `On a tie all bets are returned` takes in the Tie bet, unless the sentence has paid that.
fn may_return_tie_bet(words: &Words, listings: &[PrintedBet]) -> bool {
    words.meanings().contains("any bet push ")
        && !words.has(&["other", "player", "banker"])
        && listings.iter().all(|listing| listing.name.value != TIE)
}

/// `19 to 20 less 5%`. In brackets, the share would only explain the odds.
fn may_charge_twice(words: &Words) -> bool {
    let is_short = |prize: &Word, stake: &Word| {
        (prize.is(&["#19"]) && stake.is(&["#20"]))
            || (prize.meaning.starts_with("#0.9") && stake.is(&["#1"]))
    };
    words.all().windows(4).any(|four| {
        is_short(&four[0], &four[2]) && four[1].is(&["to", ":"]) && four[3].is(&["less"])
    })
}

/// `topic` is the bet of a heading or a row.
pub(super) fn says_more(
    words: &Words,
    node: &Node<'_>,
    topic: Option<&str>,
    listings: &[PrintedBet],
) -> bool {
    let mut lines = listings.iter().flat_map(|listing| &listing.lines);
    let is_charged = listings.iter().any(|listing| listing.commission.is_some())
        || lines.clone().any(|line| line.payout.value.commission().is_some());
    let has_proviso = children(node, Rule::pause)
        .any(|pause| ["except ", "unless "].contains(&pause.as_str()))
        && lines.all(|line| line.label.is_none());
    // A commission is a share of what one bet wins, and `all bets` or `the stake` is more.
    let names_bet = has(node, Rule::bet_names) || topic.is_some();
    let is_of_stake = (words.has_pair(&["%"], &["stake"]) && !words.has_pair(&["stake"], &["win"]))
        || (words.has_pair(&["on"], &["stake"]) && words.has_pair(&["and"], &["win"]));
    let is_wider = is_of_stake || (!names_bet && words.has(&["any"]));
    // `A further 5%` is charged on top of another.
    let is_second = words.has_pair(&["more"], &["less", "commission"])
        || (words.has(&["#0.95"]) && words.has_sense("before"))
        || words.all().windows(3).any(|three| three[0].is(&["more"]) && three[2].is(&["%"]));
    let is_of_side_bets =
        !words.has(&["player", "banker"]) && words.has(&["push"]) && words.has_sense("side");
    // `A tie is also called égalité or standoff.`
    let gives_names = words.has(&["called"]) && words.has_pair(&["or"], &["push"]);
    let is_turned =
        words.starts_with(&["unless", "except"]) || words.meanings().ends_with("unless tie ");
    // Only Banker's commission may have its figure somewhere else.
    let is_bankers = |listing: &PrintedBet| listing.name.value.to_lowercase().contains("banker");
    let has_stray_fee = words.has_pair(&["less"], &["commission"])
        && !is_charged
        && !words.has(&["banker"])
        && !listings.iter().any(is_bankers);
    let is_cut = shows(Rule::cuts_prize, words.meanings()) && !words.has_sense("you");
    has_proviso
        || may_return_tie_bet(words, listings)
        || may_charge_twice(words)
        || is_kept_by_bettor(words)
        || is_kept_on_average(words)
        || has_rough_odds(words)
        || pays_wrong_party(words)
        || has_stray_fee
        || is_cut
        || is_turned
        || gives_names
        || is_of_side_bets
        || (is_charged && (is_wider || is_second))
        || (has(node, Rule::fine_share) && may_charge(words) && !is_charged)
}
