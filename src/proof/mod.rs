//! Two decision tables to their differences. The proof knows no shoe; only witnesses do.
//!
//! A round's decisions depend on its cards only through the situations that it meets, so
//! agreeing in every situation is agreeing on every sequence of card values.

mod witness;

pub(crate) use witness::Witness;

use crate::game::{DecisionTable, Situation};

#[derive(Clone, Copy)]
pub(crate) struct Proof<'a> {
    pub(crate) ours: &'a DecisionTable,
    pub(crate) theirs: &'a DecisionTable,
}

impl Proof<'_> {
    /// Whether a round can get here with the tables agreeing so far, and a decision to be made.
    pub(crate) fn compares(self, situation: Situation) -> bool {
        let both_end = [self.ours, self.theirs]
            .iter()
            .all(|table| table.ends(situation.player, situation.banker));
        !both_end && self.ours.leads_to(situation) && self.theirs.leads_to(situation)
    }

    /// Whether this is the first decision of a round at which the tables part.
    pub(crate) fn parts_at(self, situation: Situation) -> bool {
        self.ours.action(situation) != self.theirs.action(situation) && self.compares(situation)
    }

    pub(crate) fn partings(self) -> impl Iterator<Item = Situation> {
        Situation::all().filter(move |&situation| self.parts_at(situation))
    }

    pub(crate) fn situations(self) -> usize {
        Situation::all().filter(|&situation| self.compares(situation)).count()
    }
}
