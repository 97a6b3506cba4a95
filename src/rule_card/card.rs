//! All that a rule card states, and where. Nothing in it is filled in from anywhere else.

use std::fmt::{self, Display, Formatter};

use num_traits::{One, Zero};

use super::drawing::Drawing;
use crate::exact::{Exact, Figure, show};
use crate::tabular::Place;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Stated<T> {
    pub(crate) value: T,
    pub(crate) place: Place,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct RuleCard {
    pub(crate) name: Option<String>,
    pub(crate) vendor: Option<String>,
    pub(crate) version: Option<String>,
    pub(crate) drawing: Drawing,
    pub(crate) decks: Vec<Stated<Decks>>,
    pub(crate) bets: Vec<PrintedBet>,
    pub(crate) reading: Reading,
}

/// How a printed card was taken, for whoever signs it off.
#[derive(Clone, Debug, Default)]
pub(crate) struct Reading {
    /// What each table was read as.
    pub(crate) tables: Vec<Stated<String>>,
    /// Tables, columns and sheets that were left out, and cells that had to be recovered.
    pub(crate) notes: Vec<String>,
    /// Where there is text outside the tables.
    pub(crate) prose: Vec<Place>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Decks {
    Count(u32),
    Infinite,
}

/// One listing of a bet. A card may list a bet twice, say for its odds and for its RTP.
#[derive(Clone, Debug)]
pub(crate) struct PrintedBet {
    pub(crate) name: Stated<String>,
    /// The titles of a table with no column of bets, whose rows may be the prizes of one.
    pub(crate) titles: Vec<String>,
    /// Tells the listings of one table from those of another.
    pub(crate) table: usize,
    pub(crate) lines: Vec<PrintedLine>,
    /// A commission that is printed without any odds.
    pub(crate) commission: Option<Stated<Exact>>,
    pub(crate) figures: Vec<Stated<(Measure, Figure)>>,
}

#[derive(Clone, Debug)]
pub(crate) struct PrintedLine {
    pub(crate) label: Option<String>,
    pub(crate) payout: Stated<Payout>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Measure {
    Rtp,
    Edge,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Payout {
    /// With `includes_stake` the odds are `for`, and otherwise `to`.
    Odds {
        paid: Exact,
        staked: Exact,
        includes_stake: bool,
        commission: Option<Exact>,
    },
    Push,
    /// The share of the stake that is lost.
    Lose(Exact),
    /// The prize depends on a random number.
    Varies,
}

impl<T> Stated<T> {
    pub(super) fn at(place: &Place, value: T) -> Self {
        Self { value, place: place.clone() }
    }
}

impl PrintedBet {
    pub(super) fn named(name: Stated<String>, table: usize) -> Self {
        let (titles, lines, figures) = (Vec::new(), Vec::new(), Vec::new());
        Self { name, titles, table, lines, commission: None, figures }
    }
}

impl Payout {
    /// The net result on a stake of 1 before any commission.
    pub(crate) fn gross(&self) -> Option<Exact> {
        match self {
            Self::Odds { paid, staked, includes_stake: true, .. } => {
                Some(paid / staked - Exact::one())
            }
            Self::Odds { paid, staked, .. } => Some(paid / staked),
            Self::Push => Some(Exact::zero()),
            Self::Lose(share) => Some(-share),
            Self::Varies => None,
        }
    }

    pub(crate) fn commission(&self) -> Option<&Exact> {
        if let Self::Odds { commission, .. } = self { commission.as_ref() } else { None }
    }

    /// The net result on a stake of 1.
    pub(crate) fn net(&self) -> Option<Exact> {
        let kept = self.commission().map_or_else(Exact::one, |share| Exact::one() - share);
        self.gross().map(|gross| if gross > Exact::zero() { gross * kept } else { gross })
    }

    /// Adds a commission that is printed beside the odds. False if they name another.
    pub(super) fn charge(&mut self, share: &Exact) -> bool {
        match self {
            Self::Odds { commission, .. } => {
                commission.get_or_insert_with(|| share.clone()) == share
            }
            _ => true,
        }
    }
}

/// As the language writes it, without the word `pays`.
impl Display for Payout {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Odds { paid, staked, includes_stake, commission } => {
                let joint = if *includes_stake { "for" } else { "to" };
                write!(f, "{} {joint} {}", show::plain(paid), show::plain(staked))?;
                let mut charged = commission.iter().filter(|share| !share.is_zero());
                charged.try_for_each(|share| write!(f, " less {}", show::plain_percent(share)))
            }
            Self::Push => f.write_str("push"),
            Self::Lose(share) if share.is_one() => f.write_str("lose"),
            Self::Lose(share) => write!(f, "lose {}", show::plain_percent(share)),
            Self::Varies => f.write_str("varies"),
        }
    }
}

impl Display for Decks {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Count(count) => f.write_str(&show::counted(count, "deck")),
            Self::Infinite => f.write_str("an infinite shoe"),
        }
    }
}

impl Display for Measure {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(if *self == Self::Rtp { "RTP" } else { "edge" })
    }
}
