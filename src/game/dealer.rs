//! The one replay: dealing a round by the rules, and judging one that was dealt.

use std::fmt::{self, Display, Formatter};

use super::{Action, DecisionTable, Fixed, Rank, Round, Seen, Side, Situation, Slot};

/// The rules by which cards are dealt.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Dealer<'a> {
    pub(crate) table: &'a DecisionTable,
    pub(crate) fixed: &'a Fixed,
}

/// One decision of a round: what the rules say, and what was done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Step {
    pub(crate) situation: Situation,
    pub(crate) rule: Action,
    pub(crate) done: Action,
    /// A natural had ended the round, so there was nothing to decide.
    pub(crate) ended: bool,
}

/// The first thing that is wrong with a round as dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Misdeal {
    NotThePrintedCard(Slot, Rank),
    WrongStep(Step),
}

impl Dealer<'_> {
    /// Deals one round, taking only the cards that it needs. If they run out, says which is missing.
    pub(crate) fn deal(self, shoe: &mut impl Iterator<Item = Seen>) -> Result<Round, Slot> {
        let mut round = Round { opening: [Seen::Zero; 4], thirds: [None; 2] };
        for slot in Slot::OPENING {
            let printed = self.fixed.rank(slot).map(Seen::Rank);
            round.opening[slot.index()] = printed.or_else(|| shoe.next()).ok_or(slot)?;
        }
        for side in Side::BOTH {
            if self.table.action(round.situation(side)) == Action::Draw {
                round.thirds[side as usize] = Some(shoe.next().ok_or(side.third())?);
            }
        }
        Ok(round)
    }

    /// The round's decisions, up to and including the first that breaks the rules.
    #[inline]
    pub(crate) fn steps(self, round: &Round) -> impl Iterator<Item = Step> {
        let situation = round.situation(Side::Banker);
        let ended = self.table.ends(situation.player, situation.banker);
        let step = |situation: Situation, side: Side| Step {
            situation,
            rule: self.table.action(situation),
            done: Action::draw_if(round.thirds[side as usize].is_some()),
            ended,
        };
        let player = step(Situation::of_player(situation.player, situation.banker), Side::Player);
        let banker = step(situation, Side::Banker);
        [player, banker].into_iter().take(if player.rule == player.done { 2 } else { 1 })
    }

    #[inline]
    pub(crate) fn misdeal(self, round: &Round) -> Option<Misdeal> {
        let is_wrong = |&(slot, rank): &(Slot, Rank)| {
            let card = round.opening[slot.index()];
            card.value() != rank.value() || card.rank().is_some_and(|seen| seen != rank)
        };
        let printed = self.fixed.cards().find(is_wrong);
        printed.map(|(slot, rank)| Misdeal::NotThePrintedCard(slot, rank)).or_else(|| {
            self.steps(round).find(|step| step.rule != step.done).map(Misdeal::WrongStep)
        })
    }
}

impl Display for Misdeal {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match *self {
            Self::NotThePrintedCard(slot, rank) => {
                write!(f, "{}'s {} card is not the printed {rank}", slot.side(), slot.ordinal())
            }
            Self::WrongStep(Step { situation, ended: true, .. }) => {
                write!(f, "{} drew after a natural had ended the round", situation.section.side())
            }
            Self::WrongStep(Step { situation, rule, done, .. }) => {
                write!(f, "{situation} {}; the rule says {}", done.past(), rule.word())
            }
        }
    }
}
