//! How every bet fared.

use super::{Plan, Sample, Table};
use crate::exact::approximate;
use crate::game::Round;
use crate::variant::{Bet, CELLS, Given, Prize, Settlement, Settler, cell_of};

/// Bets that read only totals are settled at the end, once for each cell that was dealt.
/// The others are settled round by round.
pub(super) struct Tally {
    pub(super) rounds: u64,
    cells: Vec<u64>,
    /// The first round dealt in each cell.
    examples: Vec<Round>,
    /// For each of the others: its index in the variant, and how often it won each of its prizes.
    others: Vec<(usize, Vec<u64>)>,
}

fn is_by_cell(bet: &Bet) -> bool {
    bet.randoms.is_empty() && bet.cases.iter().all(|case| case.reads_only_totals())
}

/// A prize's place among its bet's prizes.
pub(super) fn place_of(bet: &Bet, prize: &Prize) -> usize {
    (std::ptr::from_ref(prize).addr() - bet.prizes.as_ptr().addr()) / size_of::<Prize>()
}

impl Tally {
    pub(super) fn new(plan: Plan<'_>) -> Self {
        let others = plan.bets.iter().filter(|bet| !is_by_cell(bet));
        let others = others
            .filter_map(|bet| Some((plan.variant.bet_index(&bet.id)?, vec![0; bet.prizes.len()])));
        Self { rounds: 0, cells: vec![0; CELLS], examples: Vec::new(), others: others.collect() }
    }

    pub(super) fn add(&mut self, table: &Table<'_>, settler: &mut Settler<'_>) {
        self.rounds += table.rounds.len() as u64;
        for dealt in &table.rounds {
            self.count(&dealt.round, 1);
        }
        for (bet, counts) in &mut self.others {
            for (index, dealt) in table.rounds.iter().enumerate() {
                if let Settlement::Settled { prize, .. } =
                    settler.settle(*bet, &dealt.round, table.given(index))
                {
                    counts[place_of(&table.variant.bets[*bet], prize)] += 1;
                }
            }
        }
    }

    #[inline]
    fn count(&mut self, round: &Round, times: u64) {
        let cell = &mut self.cells[cell_of(round)];
        if *cell == 0 {
            self.examples.push(*round);
        }
        *cell += times;
    }

    pub(super) fn merge(&mut self, later: Self) {
        self.rounds += later.rounds;
        later.examples.iter().for_each(|round| self.count(round, later.cells[cell_of(round)]));
        for ((_, counts), (_, more)) in self.others.iter_mut().zip(later.others) {
            counts.iter_mut().zip(more).for_each(|(count, more)| *count += more);
        }
    }

    /// The net results of each of the plan's bets.
    pub(super) fn samples(&self, plan: Plan<'_>) -> Vec<Sample> {
        let (mut settler, mut others) = (Settler::new(plan.variant), self.others.iter());
        let sample = |&bet: &&Bet| {
            let mut counts = vec![0; bet.prizes.len()];
            if !is_by_cell(bet) {
                counts = others.next().map_or(counts, |(_, counts)| counts.clone());
            } else if let Some(index) = plan.variant.bet_index(&bet.id) {
                for round in &self.examples {
                    if let Settlement::Settled { prize, .. } =
                        settler.settle(index, round, &Given::default())
                    {
                        counts[place_of(bet, prize)] += self.cells[cell_of(round)];
                    }
                }
            }
            let mut sample = Sample::default();
            bet.prizes
                .iter()
                .zip(counts)
                .for_each(|(prize, times)| sample.add(approximate(&prize.net), times));
            sample
        };
        plan.bets.iter().map(sample).collect()
    }
}
