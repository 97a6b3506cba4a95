//! Suits as lanes: one for each way to give suits, or only colours, to the cards that a bet reads.

use super::lanes::{Lane, outcome_in};
use super::walk::{Deal, Walk};
use crate::game::{Card, Rank, Slot, Suit};
use crate::variant::{Conditions, Input};

/// The slots that are read, slowest-varying first, each with its 4 suits or 2 colours.
pub(super) struct Layout(Vec<(Slot, usize)>);

pub(super) fn is_suit(input: Input) -> bool {
    matches!(input, Input::Suit(_) | Input::Colour(_))
}

impl Layout {
    pub(super) fn of(conditions: &Conditions) -> Self {
        let reads = |wanted: Input| conditions.reads(|input| input == wanted);
        let slots = Slot::ALL.into_iter().rev();
        // Suits come before colours: a suit dealt lowers its colour's count, but not the reverse.
        let suits = slots.clone().filter(|&slot| reads(Input::Suit(slot))).map(|slot| (slot, 4));
        let colours = slots.filter(|&slot| reads(Input::Colour(slot)) && !reads(Input::Suit(slot)));
        Self(suits.chain(colours.map(|slot| (slot, 2))).collect())
    }

    pub(super) fn width(&self) -> usize {
        self.0.iter().map(|&(_, choices)| choices).product()
    }

    pub(super) fn read(&self, input: Input, mut lane: usize) -> u8 {
        for &(slot, choices) in self.0.iter().rev() {
            let choice = lane % choices;
            if input == Input::Suit(slot) || (input == Input::Colour(slot) && choices == 2) {
                return choice as u8;
            } else if input == Input::Colour(slot) {
                return Suit::ALL[choice].colour() as u8;
            }
            lane /= choices;
        }
        0
    }
}

/// One slot of the layout in one deal.
#[derive(Clone, Copy, Default)]
struct Level {
    choices: usize,
    /// `None` if the card was not dealt.
    class: Option<usize>,
    /// The ways to deal this card and all after it, whatever their suits.
    onward: u128,
}

/// Shares a deal's ways among its outcomes, from the shoe's real counts.
pub(super) struct Scales {
    /// For each class: what is left of its four suits, and then of its two colours.
    left: [[u32; 6]; 13],
    depletion: u32,
    levels: Vec<Level>,
    /// The ways to deal the cards outside the layout.
    outside: u128,
    pub(super) ways: Vec<u128>,
}

impl Scales {
    pub(super) fn new(walk: &Walk<'_>, outcomes: usize) -> Self {
        let mut left = [[0; 6]; 13];
        for card in Card::all() {
            let class = &mut left[walk.grain.class(card.rank).index()];
            class[card.suit as usize] += walk.shoe.count(card);
            class[4 + card.suit.colour() as usize] += walk.shoe.count(card);
        }
        Self {
            left,
            depletion: walk.shoe.depletion(),
            levels: Vec::new(),
            outside: 0,
            ways: vec![0; outcomes],
        }
    }

    /// Adds to `ways` the deal's ways for each outcome in `lanes`.
    pub(super) fn weigh<L: Lane>(
        &mut self,
        walk: &Walk<'_>,
        layout: &Layout,
        deal: Deal<'_>,
        lanes: &[L],
    ) {
        let mut counts = walk.counts;
        let mut take = |rank: Rank| {
            let count = counts[rank.index()];
            counts[rank.index()] = count.saturating_sub(self.depletion);
            u128::from(count)
        };
        self.levels.clear();
        for &(slot, choices) in &layout.0 {
            let rank = deal.rank(slot);
            self.levels.push(Level {
                choices,
                class: rank.map(Rank::index),
                onward: rank.map_or(1, &mut take),
            });
        }
        let others = walk
            .shoe_cards(deal)
            .filter(|&(slot, _)| layout.0.iter().all(|&(read, _)| read != slot));
        let unused = walk.unused[deal.ending.thirds.iter().flatten().count()];
        self.outside = others.map(|(_, rank)| take(rank)).product::<u128>()
            * u128::from(unused)
            * u128::from(deal.opening.orders);
        let mut onward = self.outside;
        for level in self.levels.iter_mut().rev() {
            onward *= level.onward;
            level.onward = onward;
        }
        self.descend(0, lanes, 1);
    }

    fn descend<L: Lane>(&mut self, depth: usize, lanes: &[L], ways: u128) {
        let Some(&Level { choices, class, onward }) = self.levels.get(depth) else {
            self.ways[outcome_in(lanes[0]).index()] += ways * self.outside;
            return;
        };
        let part = lanes.len() / choices;
        let Some(class) = class else { return self.descend(depth + 1, &lanes[..part], ways) };
        let first = if choices == 4 { 0 } else { 4 };
        if part == 1 {
            let ways = ways * self.outside;
            for (&lane, &count) in lanes.iter().zip(&self.left[class][first..]) {
                self.ways[outcome_in(lane).index()] += ways * u128::from(count);
            }
        } else if lanes[0] == lanes[lanes.len() - 1] && lanes[1..] == lanes[..lanes.len() - 1] {
            self.ways[outcome_in(lanes[0]).index()] += ways * onward;
        } else {
            let before = self.left[class];
            for (choice, lanes) in lanes
                .chunks_exact(part)
                .enumerate()
                .filter(|&(choice, _)| before[first + choice] > 0)
            {
                self.left[class][first + choice] -= self.depletion;
                if choices == 4 {
                    self.left[class][4 + Suit::ALL[choice].colour() as usize] -= self.depletion;
                }
                self.descend(depth + 1, lanes, ways * u128::from(before[first + choice]));
                self.left[class] = before;
            }
        }
    }
}
