//! The decision table: an action for every situation.

use super::{Action, Digits, Situation, Total};

/// A natural is recorded as both hands standing, so two tables that deal alike agree in every
/// action, whether they word the rule as `naturals` or as rows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct DecisionTable {
    naturals: Digits,
    actions: Box<[Action; Situation::COUNT]>,
}

impl DecisionTable {
    /// `decide` is asked only about situations that can arise, the Player's first.
    pub(crate) fn new(naturals: Digits, mut decide: impl FnMut(Situation) -> Action) -> Self {
        let mut table = Self { naturals, actions: Box::new([Action::Stand; Situation::COUNT]) };
        for situation in Situation::all() {
            if table.arises(situation) {
                table.actions[situation.index()] = decide(situation);
            }
        }
        table
    }

    pub(crate) fn naturals(&self) -> Digits {
        self.naturals
    }

    /// Whether a natural ends the round on these two-card totals.
    pub(crate) fn ends(&self, player: Total, banker: Total) -> bool {
        self.naturals.contains(player.get()) || self.naturals.contains(banker.get())
    }

    pub(crate) fn action(&self, situation: Situation) -> Action {
        self.actions[situation.index()]
    }

    /// Whether the Player's rule leads here, be there a natural or not.
    pub(crate) fn leads_to(&self, situation: Situation) -> bool {
        situation.after().is_none_or(|(before, action)| self.action(before) == action)
    }

    /// Whether some sequence of card values calls for this decision.
    pub(crate) fn arises(&self, situation: Situation) -> bool {
        !self.ends(situation.player, situation.banker) && self.leads_to(situation)
    }

    pub(crate) fn situations(&self) -> impl Iterator<Item = Situation> + Clone {
        Situation::all().filter(|&situation| self.arises(situation))
    }
}
