//! Prizes that are shown in money: `$10 on Tie wins $80`.

use std::collections::BTreeSet;

use num_traits::Zero;

use super::misgivings::listings;
use super::{Finding, Origin, State};
use crate::exact::{Exact, whole};
use crate::rule_card::Vocabulary;
use crate::rule_card::statement::figures::sums_of_money;
use crate::rule_card::statement::money::MainBet;
use crate::rule_card::statement::{Topic, Why};
use crate::rule_card::words::{Word, Words};

/// A sum is an example if, and only if, the document gives the prize that it shows.
pub(super) fn settle_worked_sums(findings: &mut [Finding], vocabulary: &Vocabulary) {
    let mut prizes: BTreeSet<(MainBet, Exact)> = BTreeSet::new();
    let mut charges = Vec::new();
    for listing in findings.iter().flat_map(listings) {
        let Some(bet) = MainBet::named(&vocabulary.read(&listing.name.value)) else { continue };
        let lines = listing.lines.iter().filter_map(|line| line.payout.value.net());
        prizes.extend(lines.map(|net| (bet, net.clone())));
        charges.extend(listing.commission.iter().map(|share| (bet, whole(1) - &share.value)));
    }
    for (bet, kept) in charges {
        prizes.remove(&(bet, whole(1)));
        prizes.insert((bet, kept));
    }
    for finding in findings {
        let is_open = finding.origin == Origin::Prose
            && matches!(finding.state, State::SetAside | State::Unread(Topic::Money, _));
        // `Tie pays 8 to 1 ($10 wins $90)` was read without its brackets.
        let is_read = listings(finding).any(|listing| !listing.lines.is_empty());
        if !(is_open || is_read) || !finding.text.contains(|c: char| c.is_ascii_digit()) {
            continue;
        }
        let words = vocabulary.read(&finding.text);
        let Some(sum) = shown(&words, finding.bet) else { continue };
        let is_printed = |net: &Exact| prizes.contains(&(sum.bet, net.clone()));
        // Beside its odds, a sum need not say whether it counts the stake.
        let fits = |net: Exact| sum.fits(&net, &words) || (is_read && sum.has_only_steps_of(&net));
        if !sum.possible_nets().filter(is_printed).any(fits) {
            finding.doubt(Topic::Money, Why::BareOdds);
        } else if is_open && is_only_a_sum(&words) {
            finding.state = State::SetAside;
        }
    }
}

struct WorkedSum {
    bet: MainBet,
    /// Each sum of money after the stake, as a count of stakes.
    multiples: Vec<Exact>,
}

impl WorkedSum {
    /// Each sum of money may be the prize, the prize with the stake, or the commission.
    fn possible_nets(&self) -> impl Iterator<Item = Exact> {
        let nets = |sum: &Exact| [sum.clone(), sum - whole(1), whole(1) - sum];
        self.multiples.iter().flat_map(nets)
    }

    fn fits(&self, net: &Exact, words: &Words) -> bool {
        let with_stake = net + whole(1);
        if let [only] = &self.multiples[..] {
            let may_count_stake =
                words.has(&["return", "push", "total", "includes", "pays", "take", "->"]);
            let may_be_net =
                words.has(&["win", "pays", "take", "->"]) && !words.has(&["total", "includes"]);
            return (may_count_stake && *only == with_stake) || (may_be_net && only == net);
        }
        self.has_only_steps_of(net)
    }

    /// A longer sum may name the stake again, and the commission.
    fn has_only_steps_of(&self, net: &Exact) -> bool {
        let steps = [whole(1), whole(1) - net, net.clone(), net + whole(1)];
        self.multiples.iter().all(|multiple| steps.contains(multiple))
    }
}

fn is_only_a_sum(words: &Words) -> bool {
    const PLAIN: [&str; 19] = [
        "player", "banker", "tie", "bet", "stake", "win", "pays", "return", "take", "currency",
        "on", "if", "and", "then", "it", "money", "total", ",", "->",
    ];
    let others = words.all().iter().filter(|word| !word.is(&PLAIN));
    others.clone().count() == 2 && others.into_iter().all(Word::is_number)
}

fn shown(words: &Words, titled: Option<MainBet>) -> Option<WorkedSum> {
    let is_limit = words.has(&["aside", "at_most", "at_least", "lose"]);
    if is_limit || !words.has(&["win", "pays", "return", "take", "->"]) {
        return None;
    }
    let sums = sums_of_money(words);
    let (stake, rest) = sums.split_first()?;
    if stake.is_zero() || rest.is_empty() {
        return None;
    }
    let multiples = rest.iter().map(|sum| sum / stake).collect();
    let names_bet = words.has(&["player", "banker", "tie", "pair"]);
    let bet = if names_bet { backed(words) } else { titled };
    Some(WorkedSum { bet: bet?, multiples })
}

/// In `A player bets $10 on Tie`, the first word names no bet.
fn backed(words: &Words) -> Option<MainBet> {
    let all = words.all();
    let is_bettor = |at: usize| {
        all[at].is(&["player"]) && all.get(at + 1).is_some_and(|next| next.is(&["bet", "stake"]))
    };
    MainBet::only_one_in(words).or_else(|| MainBet::only_one_in(&words.with(|at| !is_bettor(at))))
}
