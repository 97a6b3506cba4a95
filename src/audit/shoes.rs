//! No card may leave a shoe more often than the shoe holds it.

use super::log::Entry;
use super::recent::{Recent, key};
use crate::game::{Card, Rank, Seen, Shoe, Value};

/// A shoe's count is kept until at least this many other shoes have been met.
pub(crate) const SHOES_REMEMBERED: usize = 25_000;

/// A count for each card, then each rank, then the cards that count 0.
type Counts = [u16; 66];
const RANKS: usize = 52;
const ZEROS: usize = 65;

struct Dealt {
    counts: Counts,
    /// Its first round's id. If that comes again after another shoe, the shoe's id has been reused.
    first: u64,
}

pub(super) struct Shoes {
    held: Counts,
    depletion: u16,
    /// Even one round can ask for more of a card than there is.
    is_scarce: bool,
    dealt: Recent<Dealt>,
    last: u64,
    pub(super) count: u64,
}

impl Shoes {
    pub(super) fn new(shoe: &Shoe) -> Self {
        let mut held = [0; 66];
        for card in Card::all() {
            let count = shoe.count(card) as u16;
            places(Seen::Card(card)).into_iter().flatten().for_each(|place| held[place] += count);
        }
        let depletion = shoe.depletion() as u16;
        let is_scarce = held.iter().any(|&count| count <= 5 * depletion);
        Self { held, depletion, is_scarce, dealt: Recent::new(SHOES_REMEMBERED), last: 0, count: 0 }
    }

    /// Takes a round's cards out of its shoe, or out of a fresh one if the log names none.
    /// Gives the first that is not there, and how many like it the shoe held.
    #[inline]
    pub(super) fn deal(
        &mut self,
        entry: &Entry,
        cards: impl Iterator<Item = Seen>,
    ) -> Option<(Seen, u16)> {
        let mut fresh;
        let counts = if entry.shoe.is_empty() {
            fresh = self.is_scarce.then_some([0; 66])?;
            &mut fresh
        } else {
            let shoe = key((&entry.table, &entry.shoe));
            let mut is_new = false;
            let start = || Dealt { counts: [0; 66], first: key(&entry.id) };
            let dealt = self.dealt.entry(shoe, || {
                is_new = true;
                start()
            });
            let is_back = std::mem::replace(&mut self.last, shoe) != shoe && !is_new;
            if is_back && !entry.id.is_empty() && dealt.first == key(&entry.id) {
                (*dealt, is_new) = (start(), true);
            }
            self.count += u64::from(is_new);
            &mut dealt.counts
        };
        let mut missing = None;
        for card in cards {
            for place in places(card).into_iter().flatten() {
                if counts[place] >= self.held[place] && missing.is_none() {
                    missing = Some((kind(place), self.held[place]));
                }
                // A card that was not there is not taken, so one fault does not breed others.
                if counts[place] >= self.held[place] {
                    break;
                }
                counts[place] += self.depletion;
            }
        }
        missing
    }

    pub(super) fn has_forgotten(&self) -> bool {
        self.dealt.has_forgotten()
    }
}

#[inline]
fn places(card: Seen) -> [Option<usize>; 3] {
    [
        if let Seen::Card(card) = card { Some(card.index()) } else { None },
        card.rank().map(|rank| RANKS + rank.index()),
        (card.value() == Value::default()).then_some(ZEROS),
    ]
}

fn kind(place: usize) -> Seen {
    let cards = Card::all().map(Seen::Card);
    cards.chain(Rank::all().map(Seen::Rank)).nth(place).unwrap_or(Seen::Zero)
}
