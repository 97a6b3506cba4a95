//! What a prize's label says of the round: `Banker wins on 6`, `three-card 7`, `natural tie`.

use super::grammar::{Rule, find, parse};
use super::lists;
use crate::game::{Digits, Round, Side, Winner};
use crate::rule_card::words::Words;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::rule_card) struct Outcome {
    /// The hand that is named.
    side: Option<Side>,
    is_win: bool,
    is_tie: bool,
    detail: Detail,
    /// What follows `except`.
    exception: Option<Detail>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Detail {
    totals: Option<Digits>,
    margins: Option<Digits>,
    has_third: Option<bool>,
    is_natural: Option<bool>,
}

/// Fills a field that the label may give only once.
fn set<T>(field: &mut Option<T>, value: T) -> Option<()> {
    field.replace(value).is_none().then_some(())
}

impl Outcome {
    pub(in crate::rule_card) fn read(words: &Words) -> Option<Self> {
        let mut outcome = Self::default();
        for part in parse(Rule::outcome, words).ok()?.into_inner() {
            let detail = outcome.exception.as_mut().unwrap_or(&mut outcome.detail);
            match part.as_rule() {
                Rule::player if outcome.side != Some(Side::Player) => {
                    set(&mut outcome.side, Side::Player)?
                }
                Rule::banker if outcome.side != Some(Side::Banker) => {
                    set(&mut outcome.side, Side::Banker)?
                }
                Rule::wins => outcome.is_win = true,
                Rule::items => set(&mut detail.totals, lists::items(&part).ok()?)?,
                Rule::margin => {
                    set(&mut detail.margins, lists::items(&find(&part, Rule::items)?).ok()?)?
                }
                Rule::initial => set(&mut detail.has_third, false)?,
                Rule::final_total => set(&mut detail.has_third, true)?,
                Rule::natural => set(&mut detail.is_natural, true)?,
                Rule::not_natural => set(&mut detail.is_natural, false)?,
                Rule::tie if outcome.exception.is_some() => return None,
                Rule::tie => outcome.is_tie = true,
                Rule::unless | Rule::other_than => set(&mut outcome.exception, Detail::default())?,
                _ => {}
            }
        }
        Some(outcome).filter(|it| it.exception != Some(Detail::default()))
    }

    /// Whether it says who wins, or that nobody does.
    pub(in crate::rule_card) fn names_result(&self) -> bool {
        self.is_win || self.is_tie || self.side.is_some() || self.detail.margins.is_some()
    }

    /// Whether it says no more than that the bet on `backed` wins.
    pub(in crate::rule_card) fn is_plain(&self, backed: Option<Side>) -> bool {
        !self.is_tie
            && self.side.is_none_or(|side| Some(side) == backed)
            && self.detail == Detail::default()
            && self.exception.is_none()
    }

    /// Whether it describes a round, for a bet on the hand `backed`. `None` if it needs a hand,
    /// and neither it nor the bet names one.
    pub(in crate::rule_card) fn holds(&self, round: &Round, backed: Option<Side>) -> Option<bool> {
        let side = self.side.or(backed).or(self.is_tie.then_some(Side::Player))?;
        let winner = match (self.is_tie, side) {
            (true, _) => Winner::Tie,
            (_, Side::Player) => Winner::Player,
            (_, Side::Banker) => Winner::Banker,
        };
        let is_excepted = self.exception.is_some_and(|detail| detail.holds(round, side));
        Some(round.winner() == winner && self.detail.holds(round, side) && !is_excepted)
    }
}

impl Detail {
    fn holds(self, round: &Round, side: Side) -> bool {
        let total = round.total(side).get();
        let margin = total.abs_diff(round.total(side.other()).get());
        let has_third = round.card(side.third()).is_some();
        let is_natural = Digits::EIGHT_AND_NINE.contains(round.initial(side).get());
        self.totals.is_none_or(|totals| totals.contains(total))
            && self.margins.is_none_or(|margins| margins.contains(margin))
            && self.has_third.is_none_or(|wanted| wanted == has_third)
            && self.is_natural.is_none_or(|wanted| wanted == is_natural)
    }
}
