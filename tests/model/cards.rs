//! Cards, rounds and shoes.

use super::Choices;

pub const RANKS: [&str; 14] =
    ["", "A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
pub const SUITS: [&str; 4] = ["spades", "hearts", "diamonds", "clubs"];
pub const HANDS: [&str; 2] = ["player", "banker"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Card {
    pub rank: i64,
    /// A printed card has none.
    pub suit: Option<i64>,
}

impl Card {
    pub fn value(self) -> i64 {
        if self.rank < 10 { self.rank } else { 0 }
    }

    /// 1 for red and 0 for black.
    pub fn colour(self) -> Option<i64> {
        self.suit.map(|suit| i64::from(suit == 1 || suit == 2))
    }
}

impl std::fmt::Display for Card {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let suit = self.suit.map_or("", |suit| ["S", "H", "D", "C"][suit as usize]);
        write!(formatter, "{}{suit}", RANKS[self.rank as usize])
    }
}

pub fn total(cards: &[Card]) -> i64 {
    cards.iter().map(|card| card.value()).sum::<i64>() % 10
}

/// The Player's hand, then the Banker's.
#[derive(Clone, Debug, Default)]
pub struct Round(pub [Vec<Card>; 2]);

impl Round {
    pub fn total(&self, hand: usize) -> i64 {
        total(&self.0[hand])
    }

    pub fn initial(&self, hand: usize) -> i64 {
        total(&self.0[hand][..2])
    }

    pub fn has_natural(&self) -> bool {
        self.initial(0) >= 8 || self.initial(1) >= 8
    }

    /// The cards that came from the shoe, in order.
    pub fn deal(&self) -> Vec<Card> {
        let places = (0..3).flat_map(|place| [self.0[0].get(place), self.0[1].get(place)]);
        places.flatten().filter(|card| card.suit.is_some()).copied().collect()
    }
}

#[derive(Clone, Debug)]
pub struct Shoe {
    pub counts: Vec<(Card, u32)>,
    pub is_infinite: bool,
}

impl Shoe {
    /// A few kinds of card, often sharing ranks, with at least seven cards in all.
    pub fn uneven(choices: &mut Choices) -> Self {
        let mut counts: Vec<(Card, u32)> = Vec::new();
        let (kinds, mut rank) = (3 + choices.below(3), choices.between(1, 13));
        for _ in 0..kinds {
            let step = choices.pick(&[0, 1, 1, 3, 5, 8, 12]);
            rank = (rank - 1 + step) % 13 + 1;
            let card = Card { rank, suit: Some(choices.between(0, 3)) };
            let count = choices.pick(&[1, 2, 2, 3, 7, 40]);
            match counts.iter_mut().find(|(known, _)| *known == card) {
                Some((_, known)) => *known += count,
                None => counts.push((card, count)),
            }
        }
        counts[0].1 += 7_u32.saturating_sub(counts.iter().map(|(_, count)| count).sum());
        Self { counts, is_infinite: false }
    }

    /// An infinite shoe of two ranks.
    pub fn infinite(choices: &mut Choices) -> Self {
        let first = choices.between(1, 13);
        let ranks = [first, (first + choices.between(0, 11)) % 13 + 1];
        let cards = ranks.map(|rank| [0, 1, 2, 3].map(|suit| (Card { rank, suit: Some(suit) }, 1)));
        Self { counts: cards.concat(), is_infinite: true }
    }

    pub fn declaration(&self) -> String {
        let absent = (1..=13).filter(|&rank| self.counts.iter().all(|(card, _)| card.rank != rank));
        let absent: Vec<_> = absent.map(|rank| RANKS[rank as usize]).collect();
        let size = if self.is_infinite { "infinite" } else { "8 decks" };
        format!("shoe {size} without {}", absent.join(", "))
    }

    /// As a `--shoe` file.
    pub fn file(&self) -> String {
        self.counts.iter().map(|(card, count)| format!("{card},{count}\n")).collect()
    }

    pub fn real(&self) -> baccarat_spec::Shoe {
        let count = |real| {
            let mut counts = self.counts.iter();
            counts
                .find(|(card, _)| card.to_string().parse().ok() == Some(real))
                .map_or(0, |it| it.1)
        };
        baccarat_spec::Shoe::from_counts(count).unwrap()
    }
}
