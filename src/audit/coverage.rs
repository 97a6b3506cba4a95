//! What a log never put to the test.

use num_traits::Zero;

use super::Auditor;
use super::ledger::Account;
use super::lines::Lines;
use crate::game::{Evidence, Region, Situation, Stance};
use crate::variant::Needs;

#[derive(Clone, Debug)]
pub(crate) struct Coverage {
    /// Of the situations that the variant's rules and shoe allow.
    pub(crate) seen: usize,
    pub(crate) total: usize,
    pub(crate) missed: Vec<Region>,
    /// The pay lines that can be reached, and those that were not: each a bet and its line.
    pub(crate) lines: usize,
    pub(crate) missed_lines: Vec<(usize, usize)>,
    /// Lines that came up, but never with a payout to check.
    pub(crate) unpaid_lines: Vec<(usize, usize)>,
    /// Bets that could not be settled: on how many rounds, and for want of what.
    pub(crate) unsettled: Vec<(usize, u64, Needs)>,
}

impl Coverage {
    pub(super) fn of(
        auditor: &Auditor<'_>,
        evidence: &Evidence<u64>,
        met: &Evidence<bool>,
        lines: &[Lines],
        accounts: &[Account],
    ) -> Self {
        let possible = |situation: Situation| auditor.possible[situation.index()];
        let is_missed = |it: Situation| evidence.stance(it).and(met.stance(it)) == Stance::Unstated;
        let all = Situation::all().filter(|&situation| possible(situation));
        let reachable = auditor.bets.iter().flat_map(|(bet, price)| {
            let lines = 0..=auditor.variant.bets[*bet].lines.len();
            lines.filter(|&line| !price.line_chance(line).is_zero()).map(|line| (*bet, line))
        });
        let reachable: Vec<(usize, usize)> = reachable.collect();
        let (missed_lines, mut unpaid_lines): (Vec<_>, Vec<_>) =
            reachable.iter().partition(|&&(bet, line)| lines[bet].counts[line] == 0);
        unpaid_lines.retain(|&(bet, line): &(usize, usize)| {
            !accounts.iter().any(|account| account.bet == bet && account.lines[line] > 0)
        });
        let unsettled = auditor.bets.iter().filter_map(|&(bet, _)| {
            lines[bet].unsettled.map(|(rounds, needs)| (bet, rounds, needs))
        });
        Self {
            seen: all.clone().filter(|&situation| !is_missed(situation)).count(),
            total: all.count(),
            missed: Region::of(possible, is_missed),
            lines: reachable.len(),
            missed_lines,
            unpaid_lines,
            unsettled: unsettled.collect(),
        }
    }

    pub(crate) fn is_full(&self) -> bool {
        self.seen == self.total && self.missed_lines.is_empty()
    }
}
