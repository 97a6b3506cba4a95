//! Rows of a name and a value, wherever they stand: `Decks | 8`, `Naturals | 8, 9`.

use super::spot::Spot;
use crate::rule_card::grammar::Rule;
use crate::rule_card::phrase::Phrase;
use crate::rule_card::{Fault, PrintedBet, RuleCard, Stated, figures};

#[derive(Clone, Copy)]
enum Fact {
    Decks,
    Naturals,
    Commission,
}

fn fact(name: &Spot, value: &Spot) -> Option<Fact> {
    let label = &name.label;
    let is_name = name.english.split(' ').count() <= 4
        && !name.english.contains(|c: char| c.is_ascii_digit());
    let is_count = value.english.starts_with(|c: char| c.is_ascii_digit())
        || figures::decks(&value.english).is_ok();
    let is_of_shoe = name.english == "shoe" && value.label.has(Rule::says_decks);
    match () {
        () if !is_name || label.has(Rule::says_aside) || value.is_plainly_odds() => None,
        () if is_count
            && (is_of_shoe || label.has(Rule::says_decks) && !name.english.contains("card")) =>
        {
            Some(Fact::Decks)
        }
        () if label.has(Rule::says_naturals) && is_naturals(value) => Some(Fact::Naturals),
        () if label.has(Rule::says_commission)
            && value.english.ends_with('%')
            && value.is_figure() =>
        {
            (!label.has(Rule::of_player) && !name.english.starts_with("no"))
                .then_some(Fact::Commission)
        }
        () => None,
    }
}

/// A lone low number beside `Natural` is a prize.
fn is_naturals(value: &Spot) -> bool {
    value.phrase == Ok(Phrase::Nothing)
        || value.totals.is_ok_and(|totals| totals.digits.iter().all(|total| total >= 6))
}

pub(super) fn is_fact(row: &[&Spot]) -> bool {
    matches!(row, [name, value, ..] if fact(name, value).is_some())
}

/// Reads a row that [`is_fact`], and returns what it was read as.
pub(super) fn read(row: &[&Spot], card: &mut RuleCard) -> Result<&'static str, Fault> {
    let [name, value, more @ ..] = row else { return Ok("") };
    // The commas of an unquoted list cut it into cells.
    let more = more.iter().filter_map(|spot| spot.totals.ok());
    let misread = |misread| value.fault(misread);
    match fact(name, value) {
        Some(Fact::Decks) => {
            let decks = figures::decks(&value.english).map_err(misread)?;
            card.decks.push(Stated::at(&value.place, decks));
            Ok("the deck count")
        }
        Some(Fact::Naturals) => {
            let all = value.totals.into_iter().chain(more).flat_map(|totals| totals.digits.iter());
            card.drawing.list_naturals(all.collect(), &value.place);
            Ok("the naturals")
        }
        _ => {
            let share = figures::commission(&value.english, &name.label).map_err(misread)?;
            let mut bet = PrintedBet::named(
                Stated::at(&name.place, "Banker".into()),
                card.reading.tables.len(),
            );
            bet.commission = Some(Stated::at(&value.place, share));
            card.bets.push(bet);
            Ok("the commission on Banker")
        }
    }
}
