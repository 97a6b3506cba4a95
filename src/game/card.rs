//! Cards, and the numbers that baccarat makes of them.

use std::fmt::{self, Display, Formatter};
use std::ops::Add;

macro_rules! digit {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub(crate) struct $name(u8);

        impl $name {
            /// The last digit of `number`.
            pub(crate) const fn of(number: u8) -> Self {
                Self(number % 10)
            }

            pub(crate) fn all() -> impl Iterator<Item = Self> + Clone {
                (0..10).map(Self)
            }

            pub(crate) const fn get(self) -> u8 {
                self.0
            }

            pub(crate) const fn index(self) -> usize {
                self.0 as usize
            }
        }

        impl Display for $name {
            fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }
    };
}

digit! {
    /// What a card counts: 0 to 9.
    Value
}

digit! {
    /// The last digit of a hand's sum.
    Total
}

impl Add<Value> for Total {
    type Output = Self;

    fn add(self, value: Value) -> Self {
        let sum = self.0 + value.0;
        Self(if sum >= 10 { sum - 10 } else { sum })
    }
}

impl Total {
    pub(crate) fn of_pair(first: Value, second: Value) -> Self {
        Self(first.0) + second
    }

    /// The value that brings `first` to this total.
    pub(crate) fn less(self, first: Value) -> Value {
        Value::of(10 + self.0 - first.0)
    }
}

/// Ace (1) to king (13).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Rank(u8);

impl Rank {
    pub(crate) const ACE: Self = Self(1);
    pub(crate) const TEN: Self = Self(10);
    pub(crate) const JACK: Self = Self(11);
    pub(crate) const QUEEN: Self = Self(12);
    pub(crate) const KING: Self = Self(13);

    pub(crate) fn new(number: u8) -> Option<Self> {
        (1..=13).contains(&number).then_some(Self(number))
    }

    /// The lowest rank of a value.
    pub(crate) fn of(value: Value) -> Self {
        if value.0 == 0 { Self::TEN } else { Self(value.0) }
    }

    pub(crate) fn all() -> impl Iterator<Item = Self> + Clone {
        (1..=13).map(Self)
    }

    pub(crate) const fn get(self) -> u8 {
        self.0
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize - 1
    }

    pub(crate) const fn value(self) -> Value {
        Value(if self.0 < 10 { self.0 } else { 0 })
    }
}

impl Display for Rank {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.pad(["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"][self.index()])
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Suit {
    Spades,
    Hearts,
    Diamonds,
    Clubs,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Colour {
    Black,
    Red,
}

impl Suit {
    pub(crate) const ALL: [Self; 4] = [Self::Spades, Self::Hearts, Self::Diamonds, Self::Clubs];

    pub(crate) fn colour(self) -> Colour {
        match self {
            Self::Spades | Self::Clubs => Colour::Black,
            Self::Hearts | Self::Diamonds => Colour::Red,
        }
    }

    pub(crate) fn name(self) -> &'static str {
        ["spades", "hearts", "diamonds", "clubs"][self as usize]
    }

    pub(crate) fn symbol(self) -> char {
        ['♠', '♥', '♦', '♣'][self as usize]
    }
}

/// A playing card. It is parsed from, and shown as, its rank and then its suit: `10H`, `KS`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card {
    pub(crate) rank: Rank,
    pub(crate) suit: Suit,
}

impl Card {
    /// The 52 cards of a deck.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Rank::all().flat_map(|rank| Suit::ALL.map(|suit| Self { rank, suit }))
    }

    pub(crate) fn index(self) -> usize {
        self.rank.index() * 4 + self.suit as usize
    }
}

impl Display for Card {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.rank, ['S', 'H', 'D', 'C'][self.suit as usize])
    }
}

/// A card that was dealt, as far as it is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Seen {
    /// A card that counts 0, of no known rank. Any other value tells its rank.
    Zero,
    Rank(Rank),
    Card(Card),
}

impl Seen {
    pub(crate) fn of_value(value: Value) -> Self {
        if value.0 == 0 { Self::Zero } else { Self::Rank(Rank::of(value)) }
    }

    pub(crate) fn value(self) -> Value {
        self.rank().unwrap_or(Rank::TEN).value()
    }

    pub(crate) fn rank(self) -> Option<Rank> {
        match self {
            Self::Zero => None,
            Self::Rank(rank) | Self::Card(Card { rank, .. }) => Some(rank),
        }
    }

    pub(crate) fn suit(self) -> Option<Suit> {
        if let Self::Card(card) = self { Some(card.suit) } else { None }
    }

    /// Every card that this one might be.
    pub(crate) fn candidates(self) -> impl Iterator<Item = Card> + Clone {
        let ranks = self.rank().map_or(10..=13, |rank| rank.0..=rank.0).map(Rank);
        let cards = ranks.flat_map(|rank| Suit::ALL.map(|suit| Card { rank, suit }));
        cards.filter(move |card| self.suit().is_none_or(|suit| suit == card.suit))
    }
}

impl Display for Seen {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Zero => f.write_str("0"),
            Self::Rank(rank) => rank.fmt(f),
            Self::Card(card) => card.fmt(f),
        }
    }
}
