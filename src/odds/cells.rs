//! One walk shared by every bet that reads only totals.

use super::lanes::{Lane, Lanes, Outcomes, outcome_in};
use super::walk::{Grain, Walk};
use crate::game::{Dealer, Rank, Shoe, Side, Situation, Total, Value};
use crate::variant::{Conditions, Input};

/// All the deals with the same two-card totals and third values.
struct Cell {
    initial: [Total; 2],
    thirds: [Option<Value>; 2],
    ended: bool,
    ways: u128,
}

impl Cell {
    #[inline]
    fn read(&self, input: Input) -> u8 {
        let third = |side: Side| self.thirds[side as usize];
        match input {
            Input::Ended => self.ended.into(),
            Input::Initial(side) => self.initial[side as usize].get(),
            Input::Total(side) => {
                (self.initial[side as usize] + third(side).unwrap_or_default()).get()
            }
            Input::Drew(side) => third(side).is_some().into(),
            Input::Value(slot) => third(slot.side()).unwrap_or_default().get(),
            Input::Rank(_) | Input::Suit(_) | Input::Colour(_) => 0,
        }
    }
}

pub(super) struct Cells(Vec<Cell>);

impl Cells {
    pub(super) fn new(dealer: Dealer<'_>, shoe: &Shoe) -> Self {
        let walk = Walk::new(dealer, shoe, Grain::TOTALS);
        // By both totals, then by the two third cards' ranks with 0 for none.
        let mut ways = vec![[0_u128; 121]; 100];
        for pair in walk.pairs(Side::Player) {
            walk.openings(pair, |opening| {
                let state = &mut ways[opening.initial[0].index() * 10 + opening.initial[1].index()];
                walk.endings(opening, |ending| {
                    let [player, banker] =
                        ending.thirds.map(|third| third.map_or(0, |rank| usize::from(rank.get())));
                    state[player * 11 + banker] +=
                        u128::from(opening.ways) * u128::from(ending.ways);
                });
            });
        }
        let mut cells = Vec::new();
        for (state, ways) in (0..).zip(&ways) {
            let initial = [Total::of(state / 10), Total::of(state)];
            let ended = dealer.table.ends(initial[0], initial[1]);
            for (thirds, &ways) in (0..).zip(ways).filter(|&(_, &ways)| ways > 0) {
                let thirds =
                    [thirds / 11, thirds % 11].map(|rank| Rank::new(rank).map(Rank::value));
                cells.push(Cell { initial, thirds, ended, ways });
            }
        }
        Self(cells)
    }

    /// The ways of each outcome, for conditions that read only totals.
    pub(super) fn count<L: Lane>(&self, conditions: &Conditions) -> Vec<u128> {
        let mut lanes = Lanes::<L>::new(conditions, |_| true);
        let mut ways = vec![0; conditions.outcomes()];
        // In pieces, so that a large circuit's arrays stay small.
        for cells in self.0.chunks(512) {
            lanes.set_varying(cells.len(), |input, lane| cells[lane].read(input));
            match lanes.outcomes() {
                Outcomes::Same(outcome) => {
                    ways[outcome.index()] += cells.iter().map(|cell| cell.ways).sum::<u128>()
                }
                Outcomes::Each(lanes) => lanes
                    .iter()
                    .zip(cells)
                    .for_each(|(&lane, cell)| ways[outcome_in(lane).index()] += cell.ways),
            }
        }
        ways
    }

    /// The ways to meet each situation, by its index.
    pub(super) fn by_situation(&self) -> Vec<u128> {
        let mut ways = vec![0; Situation::COUNT];
        for &Cell { initial: [player, banker], thirds, ways: own, .. } in &self.0 {
            ways[Situation::of_player(player, banker).index()] += own;
            ways[Situation::of_banker(player, banker, thirds[0]).index()] += own;
        }
        ways
    }
}
