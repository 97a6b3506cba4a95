//! Effects of removal, all from one walk.
//!
//! Taking one of the `n` cards of a rank out of the shoe leaves `(n - k) / n` of the ways of a
//! deal that holds `k` of them, so it is enough to add up `k` as the deals go by.

use super::engine::Sink;
use super::price::Stake;
use super::suits::is_suit;
use super::walk::{Deal, Grain, Walk};
use super::{Engine, Price, Stop};
use crate::exact::Exact;
use crate::game::Rank;
use crate::variant::{Bet, Outcome};

/// For each rank, the change in the bettor's expected result when one card of it leaves the shoe.
/// `None` where the shoe has no such card, or the bet could then never be offered.
#[derive(Clone, Debug)]
pub(crate) struct Removal([Option<Exact>; 13]);

impl Removal {
    pub(crate) fn effect(&self, rank: Rank) -> Option<&Exact> {
        self.0[rank.index()].as_ref()
    }
}

/// By outcome and by the number of third cards: the ways, and the ways times each class's `k`.
struct Holdings {
    grain: Grain,
    sums: Vec<[(u128, [u128; 13]); 3]>,
}

impl Holdings {
    fn ways(&self) -> Vec<u128> {
        self.sums.iter().map(|by_thirds| by_thirds.iter().map(|(all, _)| all).sum()).collect()
    }
}

impl Sink for Holdings {
    fn add(&mut self, walk: &Walk<'_>, deal: Deal<'_>, outcome: Outcome, ways: u128) {
        let (all, held) =
            &mut self.sums[outcome.index()][deal.ending.thirds.iter().flatten().count()];
        *all += ways;
        walk.shoe_cards(deal).for_each(|(_, class)| held[class.index()] += ways);
    }

    fn merge(&mut self, later: Self) {
        for ((all, held), (more, more_held)) in
            self.sums.iter_mut().flatten().zip(later.sums.into_iter().flatten())
        {
            *all += more;
            held.iter_mut().zip(more_held).for_each(|(held, more)| *held += more);
        }
    }
}

impl Engine<'_> {
    /// Whether the shoe is finite, and has a card to spare.
    pub(crate) fn can_remove(&self) -> bool {
        !self.shoe.is_infinite() && self.shoe.size() > self.dealer.fixed.cards_from_shoe()
    }

    /// For a shoe of which [`Self::can_remove`] holds.
    pub(crate) fn removal(&self, bet: &Bet, stake: Option<Stake<'_>>) -> Result<Removal, Stop> {
        // With uneven suits, a king and a queen differ even to a bet that reads no ranks.
        let by_rank =
            self.shoe.whole_decks().is_none() && bet.cases.iter().any(|case| case.reads(is_suit));
        let cases = self.walk_cases(bet, by_rank, |grain| Holdings {
            grain,
            sums: vec![Default::default(); bet.lines.len() + 2],
        })?;
        let price = |counts: Vec<Vec<u128>>| Price::of(bet, &counts).rounded(stake);
        let edge = price(cases.iter().map(Holdings::ways).collect()).figures.edge();
        let mut effects: [Option<Exact>; 13] = Default::default();
        for rank in Rank::all().filter(|&rank| self.shoe.rank_count(rank) > 0) {
            let price = price(cases.iter().map(|case| self.without_one(case, rank)).collect());
            effects[rank.index()] = price.is_ever_offered().then(|| &edge - price.figures.edge());
        }
        Ok(Removal(effects))
    }

    /// Each outcome's ways in the smaller shoe, times the rank's count to keep them whole.
    fn without_one(&self, holdings: &Holdings, rank: Rank) -> Vec<u128> {
        let class = holdings.grain.class(rank);
        let alike = Rank::all().filter(|&other| holdings.grain.class(other) == class);
        let count = u128::from(alike.map(|other| self.shoe.rank_count(other)).sum::<u32>());
        let spare = u128::from(self.shoe.size() - self.dealer.fixed.cards_from_shoe());
        let part = |(thirds, (all, held)): (u128, &(u128, [u128; 13]))| {
            let ways = all * count - held[class.index()];
            // The unused cards are dealt from a shoe with one fewer in it, too.
            if thirds == 2 { ways } else { ways / (spare + 2 - thirds) * spare }
        };
        let ways =
            holdings.sums.iter().map(|by_thirds| (0..).zip(by_thirds).map(part).sum::<u128>());
        // A class of four ranks was counted four times over; every case must be on one scale.
        let own = u128::from(self.shoe.rank_count(rank));
        let tens =
            u128::from(Rank::all().skip(9).map(|ten| self.shoe.rank_count(ten)).sum::<u32>());
        ways.map(|ways| {
            if rank < Rank::TEN {
                ways
            } else {
                ways * if holdings.grain.ranks { tens } else { own }
            }
        })
        .collect()
    }
}
