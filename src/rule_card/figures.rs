//! The figures that a card prints: odds, commissions, returns and deck counts.

use num_traits::{One, Zero};

use super::fault::Misread;
use super::grammar::{Node, Rule, find, parse};
use super::label::Label;
use super::phrase::{DATE, Phrase, is_date};
use super::{Decks, Pays};
use crate::exact::{Exact, Figure, read_number, share, show, whole};
use crate::game::MAX_DECKS;
use crate::variant::{Basis, Measure, Payout, Prize};

const ODDS_HELP: &str = "write odds like `8 to 1`, `9 for 1`, `1:1 less 5%`, `push` or `lose 50%`";
const NOT_ODDS: Misread = Misread::new("cannot be read as odds", ODDS_HELP);
const BARE_ODDS: Misread =
    Misread::new("does not say whether the stake is part of the prize", ODDS_HELP);
const PERCENT_HELP: &str = "write it with a percent sign, like `5%` or `98.94%`";
const NOT_PERCENT: Misread = Misread::new("cannot be read as a percentage", PERCENT_HELP);
const BARE_PERCENT: Misread =
    Misread::new("could be a percentage or a fraction of 1", PERCENT_HELP);
const NOT_SHARE: Misread = Misread::new("is not a share from 0% to 100%", PERCENT_HELP);
const NOT_DECKS: Misread =
    Misread::new("is not one count of decks", "give one count, from 1 to 1,000, or `infinite`");

/// A spreadsheet's formula gives more digits than this, and the last of them are noise.
const MAX_PLACES: usize = 10;

/// Reads odds. A bare number needs a `header` that says `to 1` or `for 1`.
pub(super) fn payout(english: &str, header: &Label) -> Result<Pays, Misread> {
    if is_date(english) {
        return Err(DATE);
    }
    let all = parse(Rule::payout, english).ok_or(NOT_ODDS)?;
    let form = all.clone().into_inner().next().ok_or(NOT_ODDS)?;
    let payout = match form.as_rule() {
        Rule::varies => return Ok(Pays::Varies),
        Rule::push => Payout::Push,
        Rule::lose if find(&form, Rule::half).is_some() => Payout::Lose(Some(share(1, 2))),
        Rule::lose => Payout::Lose(percentage(&form)?),
        _ => {
            let (odds, basis, per) = odds(&form, header)?;
            let commission = find(&all, Rule::commission).map(|words| percentage(&words));
            let commission = commission.transpose()?.map(Option::unwrap_or_default);
            Payout::Pays { odds, basis, per, commission }
        }
    };
    Prize::new(payout).map(|prize| Pays::Prize(prize.into())).map_err(|_| NOT_ODDS)
}

fn odds(form: &Node<'_>, header: &Label) -> Result<(Exact, Basis, Exact), Misread> {
    let amounts = form.clone().into_inner().filter(|part| part.as_rule() != Rule::afternoon);
    let amounts = amounts.map(|part| amount(part.as_str())).collect::<Result<Vec<_>, _>>()?;
    let [says_to, says_for] = [Rule::says_to_one, Rule::says_for_one].map(|word| header.has(word));
    let basis = |is_for| if is_for { Basis::For } else { Basis::To };
    Ok(match (form.as_rule(), &amounts[..]) {
        (_, [odds, ..]) if odds.is_zero() => return Err(NOT_ODDS),
        (Rule::evens, _) => (whole(1), Basis::To, whole(1)),
        (Rule::multiple, [odds]) if says_to != says_for => {
            (odds.clone(), basis(says_for), whole(1))
        }
        (Rule::multiple, _) => return Err(BARE_ODDS),
        (Rule::clock, [hours, minutes]) => {
            let is_afternoon = find(form, Rule::afternoon).is_some() && *hours < whole(12);
            (hours + whole(if is_afternoon { 12 } else { 0 }), Basis::To, minutes.clone())
        }
        (Rule::stake_first, [per, odds]) => (odds.clone(), Basis::To, per.clone()),
        (form, [odds, per]) => (odds.clone(), basis(form == Rule::odds_for), per.clone()),
        _ => return Err(NOT_ODDS),
    })
}

/// Whether a spreadsheet took these odds for a time of day.
pub(super) fn is_clock(english: &str) -> bool {
    parse(Rule::payout, english).is_some_and(|all| find(&all, Rule::clock).is_some())
}

/// A comma before three digits marks thousands, and any other is a decimal comma.
fn amount(text: &str) -> Result<Exact, Misread> {
    let is_grouped =
        !text.starts_with('0') && text.split(',').skip(1).all(|group| group.len() == 3);
    read_number(&text.replace(',', if is_grouped { "" } else { "." })).map_err(|_| NOT_ODDS)
}

fn percentage(node: &Node<'_>) -> Result<Option<Exact>, Misread> {
    find(node, Rule::percentage)
        .map(|words| commission(words.as_str(), &Label::default()))
        .transpose()
}

fn figure(english: &str, header: &Label) -> Result<Figure, Misread> {
    let figure = Figure::read(&english.replace(',', ".")).map_err(|_| NOT_PERCENT)?;
    Ok(if header.has(Rule::says_percent) && !figure.percent { as_percent(figure) } else { figure })
}

fn as_percent(figure: Figure) -> Figure {
    Figure { value: figure.value / whole(100), percent: true, ..figure }
}

pub(super) fn commission(english: &str, header: &Label) -> Result<Exact, Misread> {
    let english = english.strip_suffix(" commission").unwrap_or(english);
    if matches!(Phrase::read(english), Ok(Phrase::Nothing | Phrase::Answer(false))) {
        return Ok(Exact::zero());
    }
    let fraction = read_number(english).ok().filter(|_| english.contains('/'));
    let fraction = fraction.map(|value| Figure { value, places: 0, percent: true });
    let share = match fraction.map_or_else(|| figure(english, header), Ok)? {
        figure if figure.percent || figure.value < share(1, 4) => figure.value,
        figure if figure.value > whole(1) => as_percent(figure).value,
        _ => return Err(BARE_PERCENT),
    };
    if (Exact::zero()..=Exact::one()).contains(&share) { Ok(share) } else { Err(NOT_SHARE) }
}

/// An RTP or an edge, as a percentage with the digits that were printed.
pub(super) fn measure(measure: Measure, english: &str, header: &Label) -> Result<Figure, Misread> {
    let bare = figure(english, &Label::default())?;
    let figure = match measure {
        _ if bare.percent => bare,
        // No bet returns less than 2% or more than 200%, whatever the header says.
        Measure::Rtp if bare.value <= whole(2) => {
            Figure { places: bare.places.saturating_sub(2), percent: true, ..bare }
        }
        Measure::Rtp => as_percent(bare),
        _ if header.has(Rule::says_percent) || bare.value >= whole(1) => as_percent(bare),
        _ => return Err(BARE_PERCENT),
    };
    if figure.places <= MAX_PLACES {
        return Ok(figure);
    }
    Figure::read(&show::percent_to(&figure.value, MAX_PLACES)).map_err(|_| NOT_PERCENT)
}

pub(super) fn decks(english: &str) -> Result<Decks, Misread> {
    let count = parse(Rule::deck_count, english).and_then(|all| all.into_inner().next());
    let count = count.ok_or(NOT_DECKS)?;
    let number = match (count.as_rule(), Phrase::read(count.as_str())) {
        (Rule::infinite, _) => return Ok(Decks::Infinite),
        (Rule::card, Ok(Phrase::List(list))) => list.digits.iter().next().map(u32::from),
        _ => amount(count.as_str())
            .ok()
            .filter(Exact::is_integer)
            .and_then(|n| n.to_integer().try_into().ok()),
    };
    number.filter(|number| (1..=MAX_DECKS).contains(number)).map(Decks::Count).ok_or(NOT_DECKS)
}
