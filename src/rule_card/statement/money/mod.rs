//! Prizes and commissions in sentences: `Banker pays even money, less 5% commission.`

mod bettor;
mod doubt;
mod hedges;
mod lister;
mod main_bet;
mod matter;
mod phrase;
mod remainder;
mod returns;

use num_traits::Zero;

use bettor::{may_mean_person, with_all_persons, with_persons};
pub(in crate::rule_card) use doubt::loses_on_tie;
pub(super) use doubt::{JOINTS, may_state_money};
pub(in crate::rule_card) use hedges::{is_remark, may_count_part};
use lister::Lister;
pub(in crate::rule_card) use main_bet::MainBet;
pub(in crate::rule_card) use matter::Matter;
pub(in crate::rule_card) use phrase::TIE;
use phrase::{PLAYER, Phrase, bet_name};
use remainder::{may_charge, pays_wrong_party, says_more};
pub(in crate::rule_card) use returns::{QuotedReturn, names_return, quoted_returns};

use super::Why;
use super::figures::{self, Unit};
use super::grammar::{Node, Rule, children, find, has, parse};
use crate::exact::whole;
use crate::rule_card::words::{Word, Words};
use crate::rule_card::{PrintedBet, PrintedLine};
use crate::tabular::Place;

/// The longest name of a side bet, in words.
const MAX_NAME_WORDS: usize = 16;
/// What stands between a bet's name and `paid`.
const HELPING_VERBS: [&str; 4] = [" is", " are", " shall be", " will be"];

/// Whether the words only explain how odds are written.
pub(in crate::rule_card) fn explains_odds(words: &Words) -> bool {
    let Ok(node) = parse(Rule::explained, words) else { return false };
    let odds = find(&node, Rule::said_to).map(|odds| figures::odds(&odds, Unit::default(), None));
    let times = children(&node, Rule::amount).next().map(|times| figures::amount(&times));
    matches!((odds, times), (Some(Ok(odds)), Some(Ok(times))) if odds.net() == Some(&times))
}

/// The bet that a title is about, if it names just one of the main three.
pub(in crate::rule_card) fn titled_bet(words: &Words) -> Option<String> {
    only_bet(words).filter(|_| words.has(&["bet", "tie", "pair"]))
}

fn only_bet(words: &Words) -> Option<String> {
    let node = parse(Rule::money, words).ok()?;
    let mut parts =
        node.into_inner().filter(|part| ![Rule::EOI, Rule::pause].contains(&part.as_rule()));
    let only =
        parts.next().filter(|part| part.as_rule() == Rule::bet_names && parts.next().is_none())?;
    let mut names = children(&only, Rule::bet_name);
    names.next().filter(|_| names.next().is_none()).map(|name| bet_name(&name))
}

/// Whether the words can be nothing but the name of a side bet: `Panda 8`, `Either Pair`.
pub(in crate::rule_card) fn is_side_bet_name(words: &Words) -> bool {
    let is_telling = |word: &Word| word.has_sense("side_bet") || word.is(&["pair"]);
    let is_of_name = |word: &Word| {
        is_telling(word) || word.is_digit() || word.is(&["player", "banker", "either", "bet"])
    };
    words.all().iter().any(is_telling) && words.all().iter().all(is_of_name)
}

/// Whether the words give only edges, returns or chances, and no prize.
pub(in crate::rule_card) fn gives_returns(words: &Words) -> bool {
    let is_of_returns =
        words.has(&["edge", "rtp", "aside"]) || words.has_pair(&["includes"], &["commission"]);
    is_of_returns && words.has(&["%"]) && parse(Rule::returns, words).is_ok()
}

/// The bet of a label that opens a sentence: `Tie: wins if the totals are equal.`
pub(in crate::rule_card) fn labelled_bet(words: &Words) -> Option<String> {
    let colon = words.position(&[":", "-"]).filter(|at| *at <= 3)?;
    only_bet(&words.with(|at| at < colon))
}

/// Whether the words may have turned from one of the main bets to any other.
pub(in crate::rule_card) fn names_other_bet(words: &Words, bet: Option<&str>) -> bool {
    let own = bet.unwrap_or_default().to_lowercase();
    let is_other =
        |name: &&str| !own.contains(name) && words.has_pair(&[name], &["bet", ":", "pays"]);
    ["player", "banker", "tie", "pair", "?"].iter().any(is_other)
}

/// Reads a sentence about the main bets, or one that starts with the name of any other. It has no
/// listings if it says only what is so of any bet.
pub(in crate::rule_card) fn read(
    words: &Words,
    topic: Option<&str>,
    place: &Place,
) -> Result<Vec<PrintedBet>, Why> {
    let unit = Unit { is_stake_first: words.is_chinese(), ..Unit::default() };
    let why = match read_known(&with_persons(words), topic, unit, place) {
        Ok(listings) if may_pay_person(words, topic, &listings) => return Err(Why::Bettor),
        Ok(listings) => return Ok(listings),
        Err(Why::NoRule) => return Ok(Vec::new()),
        Err(why) => why,
    };
    if let Some(listings) = paid_to_person(words, unit, place) {
        return Ok(listings);
    }
    let cut = words.position(&["pays"]).or(words.position(&[":", "-"]));
    // `Dragon 7 (40:1)`
    let bracket = words.position(&["("]).filter(|at| is_side_bet_name(&words.with(|it| it < *at)));
    let cut = bracket.or(cut);
    let Some(cut) = cut.filter(|at| (1..=MAX_NAME_WORDS).contains(at)) else { return Err(why) };
    let names_person = may_mean_person(&words.with(|at| at < cut)) && !words.has(&["pair"]);
    if names_person || pays_wrong_party(words) {
        return Err(why);
    }
    let name = words.text_before(cut).trim();
    let name = HELPING_VERBS.iter().find_map(|verb| name.strip_suffix(verb)).unwrap_or(name);
    // A side bet that pays when a hand has 8 may not need that hand to win.
    let is_its_own = |listing: &PrintedBet| {
        let mut labels = listing.lines.iter().filter_map(|line| line.label.as_deref());
        listing.name.value == name
            && listing.commission.is_none()
            && (words.has(&["win"]) || labels.all(|label| label == "tie"))
    };
    match read_known(&words.with(|at| at >= cut), Some(name), unit, place) {
        Ok(listings) if listings.iter().all(is_its_own) => {
            Ok(listings.into_iter().map(|it| PrintedBet { is_name_sure: false, ..it }).collect())
        }
        _ => Err(why),
    }
}

/// In `If Banker wins, the player is paid 19 to 20`, the Player bet has lost and cannot be meant.
fn paid_to_person(words: &Words, unit: Unit, place: &Place) -> Option<Vec<PrintedBet>> {
    let is_won = words.has_pair(&["banker"], &["win"]) || words.has_pair(&["on"], &["banker"]);
    let has_one_case =
        if words.has(&["banker"]) { is_won && !words.has(&["tie"]) } else { words.has(&["tie"]) };
    if !has_one_case || words.has(&["and", "as", ";"]) || !may_mean_person(words) {
        return None;
    }
    let listings = read_known(&with_all_persons(words), None, unit, place).ok()?;
    let mut lines = listings.iter().flat_map(|listing| &listing.lines);
    lines.all(|line| line.payout.value.is_odds()).then_some(listings)
}

/// `The player is paid 8 to 1` is the Player bet's prize only if nothing suggests another bet.
fn may_pay_person(words: &Words, topic: Option<&str>, listings: &[PrintedBet]) -> bool {
    let is_usual = |line: &PrintedLine| match line.payout.value.net() {
        Some(net) if net.is_zero() => true,
        net => net == Some(&whole(1)) && topic.is_none_or(|topic| topic == PLAYER),
    };
    let is_odd = |listing: &PrintedBet| {
        let is_charged = listing.commission.as_ref().is_some_and(|share| !share.value.is_zero());
        listing.name.value == PLAYER && (is_charged || !listing.lines.iter().all(is_usual))
    };
    listings.iter().any(is_odd) && may_mean_person(words)
}

/// Reads words whose bet is named in them, or is `topic`.
pub(in crate::rule_card) fn read_known(
    words: &Words,
    topic: Option<&str>,
    unit: Unit,
    place: &Place,
) -> Result<Vec<PrintedBet>, Why> {
    let node = parse(Rule::money, words)?;
    let mut lister = Lister::new(place, topic);
    let mut phrase = Phrase::default();
    for part in node.clone().into_inner() {
        match part.as_rule() {
            Rule::pause | Rule::EOI => {
                // `8 to 1 or 9 to 1` is no one prize.
                if part.as_str() == "or " && !phrase.pays.is_empty() && words.has(&["tie"]) {
                    return Err(Why::Choice);
                }
                lister.close(std::mem::take(&mut phrase))?;
            }
            // Beside odds, it is the winner's stake that is returned.
            Rule::refund if has_odds(&node) => {}
            _ => phrase.add(&part, unit)?,
        }
    }
    let listings = lister.finish()?;
    if says_more(words, &node, topic, &listings) {
        return Err(Why::Wording);
    }
    if listings.iter().any(PrintedBet::is_unnamed_waiver) && !only_waives(words) {
        return Err(Why::NoBet);
    }
    let is_truism = has(&node, Rule::truism) || has(&node, Rule::beaten);
    match listings.is_empty() {
        true if is_truism && !may_charge(words) => Err(Why::NoRule),
        true => Err(Why::Wording),
        false => Ok(listings),
    }
}

/// `No commission is charged.` With no stop it is the name of a game, and with more words it may be
/// said of anything.
fn only_waives(words: &Words) -> bool {
    let is_sentence = words.text().ends_with(['.', '。']) || words.has(&[":"]);
    let is_plain =
        |word: &Word| word.is(&["not", "none", "commission", "charged", "dealt", "taken", ":"]);
    is_sentence && words.all().iter().all(is_plain)
}

fn has_odds(node: &Node<'_>) -> bool {
    use Rule::{evens, said_back, said_first, said_for, said_part, said_times, said_to};
    let forms = [said_to, said_times, said_for, said_first, said_part, said_back, evens];
    forms.into_iter().any(|form| has(node, form))
}
