//! A real deal on which two tables part.

use super::Proof;
use crate::game::{
    Card, Dealer, DecisionTable, Fixed, Rank, Round, Seen, Shoe, Situation, Slot, Suit, Value,
};

#[derive(Clone, Debug)]
pub(crate) struct Witness {
    /// Six cards in shoe order.
    pub(crate) deal: Vec<Card>,
    pub(crate) ours: Round,
    pub(crate) theirs: Round,
    /// False when the game's own shoe or printed cards rule the difference out.
    pub(crate) is_possible: bool,
}

impl Proof<'_> {
    /// A deal that meets one of `situations`: from `shoe` if it can be, and with a different
    /// winner under each table if there is one. `None` only if `situations` is empty.
    pub(crate) fn witness(
        self,
        situations: &[Situation],
        shoe: &Shoe,
        fixed: &Fixed,
    ) -> Option<Witness> {
        let any_shoe = Shoe::infinite();
        let unreal = |fixed: &Fixed| self.search(situations, &any_shoe, fixed);
        self.search(situations, shoe, fixed).or_else(|| {
            Some(Witness {
                is_possible: false,
                ..unreal(fixed).or_else(|| unreal(&Fixed::default()))?
            })
        })
    }

    fn search(self, situations: &[Situation], shoe: &Shoe, fixed: &Fixed) -> Option<Witness> {
        let mut found = None;
        for &situation in situations {
            let can_deal = |opening: &Vec<Value>| {
                real_cards(&[opening, situation.third.as_slice()].concat(), shoe).is_some()
            };
            let Some(opening) = openings(situation, fixed).find(can_deal) else { continue };
            let fifths =
                Value::all().filter(|&value| situation.third.is_none_or(|third| third == value));
            for (fifth, sixth) in
                fifths.flat_map(|fifth| Value::all().map(move |sixth| (fifth, sixth)))
            {
                let Some(witness) =
                    self.replay(&[&opening[..], &[fifth, sixth]].concat(), shoe, fixed)
                else {
                    continue;
                };
                if witness.ours.winner() != witness.theirs.winner() {
                    return Some(witness);
                }
                found.get_or_insert(witness);
            }
        }
        found
    }

    fn replay(self, values: &[Value], shoe: &Shoe, fixed: &Fixed) -> Option<Witness> {
        let mut deal = real_cards(values, shoe)?;
        // Printed cards leave the deal short of six; what follows is never reached.
        while deal.len() < 6 {
            let is_spare = |card: &Card| {
                shoe.count(*card) as usize > deal.iter().filter(|dealt| *dealt == card).count()
            };
            deal.push(Card::all().find(is_spare).unwrap_or(*deal.first()?));
        }
        let under = |table: &DecisionTable| {
            Dealer { table, fixed }.deal(&mut deal.iter().copied().map(Seen::Card)).ok()
        };
        Some(Witness {
            ours: under(self.ours)?,
            theirs: under(self.theirs)?,
            deal,
            is_possible: true,
        })
    }
}

/// The values from the shoe that open a round with a situation's two totals.
fn openings(situation: Situation, fixed: &Fixed) -> impl Iterator<Item = Vec<Value>> {
    let firsts = |start: u8| (start..start + 10).map(Value::of);
    let pairs = firsts(2).flat_map(move |player| firsts(3).map(move |banker| (player, banker)));
    pairs.filter_map(move |(player, banker)| {
        let values = [player, banker, situation.player.less(player), situation.banker.less(banker)];
        let fits = fixed.cards().all(|(slot, rank)| rank.value() == values[slot.index()]);
        let from_shoe = Slot::OPENING.into_iter().filter(|&slot| fixed.rank(slot).is_none());
        fits.then(|| from_shoe.map(|slot| values[slot.index()]).collect())
    })
}

/// Cards of these values, in mixed suits where the shoe allows, since those are easier to follow.
fn real_cards(values: &[Value], shoe: &Shoe) -> Option<Vec<Card>> {
    let suited = values.iter().zip(Suit::ALL.into_iter().cycle());
    let mixed: Vec<Seen> =
        suited.map(|(&value, suit)| Seen::Card(Card { rank: Rank::of(value), suit })).collect();
    shoe.supply(&mixed)
        .or_else(|| shoe.supply(&values.iter().copied().map(Seen::of_value).collect::<Vec<_>>()))
}
