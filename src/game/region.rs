//! The one merger of situations into ranges that a person can read.

use std::collections::BTreeMap;
use std::fmt::{self, Display, Formatter};

use super::{Digits, Section, Situation};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Region {
    pub(crate) section: Section,
    /// The deciding hand's two-card totals.
    pub(crate) own: Digits,
    /// The Player's third cards; empty outside `BankerAfterDraw`.
    pub(crate) thirds: Digits,
    /// The other hand's two-card totals, where they matter.
    pub(crate) others: Option<Digits>,
    pub(crate) situations: Vec<Situation>,
}

impl Region {
    /// Merges the situations that `key` picks, keeping different keys apart. Only situations
    /// that are `possible` are asked about, and only they count towards "whatever the other has".
    pub(crate) fn merge<K: Ord + Clone>(
        possible: impl Fn(Situation) -> bool,
        key: impl Fn(Situation) -> Option<K>,
    ) -> Vec<(K, Self)> {
        let mut cells: BTreeMap<_, Vec<Situation>> = BTreeMap::new();
        for situation in Situation::all().filter(|&situation| possible(situation)) {
            if let Some(key) = key(situation) {
                let cell = (key, situation.section, situation.own(), situation.third);
                cells.entry(cell).or_default().push(situation);
            }
        }
        let mut rows: BTreeMap<_, (Digits, Vec<Situation>)> = BTreeMap::new();
        for ((key, section, own, third), situations) in cells {
            let alike = |s: &Situation| s.own() == own && s.third == third && possible(*s);
            let is_whole_cell = section.situations().filter(alike).count() == situations.len();
            let others =
                (!is_whole_cell).then(|| situations.iter().map(|s| s.other().get()).collect());
            let (thirds, members) = rows.entry((key, section, own, others)).or_default();
            third.into_iter().for_each(|third| thirds.insert(third.get()));
            members.extend(situations);
        }
        let mut blocks: BTreeMap<_, (Digits, Vec<Situation>)> = BTreeMap::new();
        for ((key, section, own, others), (thirds, situations)) in rows {
            let (owns, members) = blocks.entry((key, section, thirds, others)).or_default();
            owns.insert(own.get());
            members.extend(situations);
        }
        let mut regions: Vec<(K, Self)> = blocks
            .into_iter()
            .map(|((key, section, thirds, others), (own, situations))| {
                (key, Self { section, own, thirds, others, situations })
            })
            .collect();
        regions.sort_by_key(|(_, r)| (r.section, r.own.iter().next(), r.thirds.iter().next()));
        regions
    }

    /// The regions of the situations that `chosen` picks.
    pub(crate) fn of(
        possible: impl Fn(Situation) -> bool,
        chosen: impl Fn(Situation) -> bool,
    ) -> Vec<Self> {
        let regions = Self::merge(possible, |situation| chosen(situation).then_some(()));
        regions.into_iter().map(|((), region)| region).collect()
    }

    /// The clauses of a row that covers just this region: `on 4 against 2..7`.
    pub(crate) fn clauses(&self) -> String {
        let mut text = format!("on {}", self.own);
        if !self.thirds.is_empty() && self.thirds != Digits::ALL {
            text += &format!(" against {}", self.thirds);
        }
        if let Some(others) = self.others {
            let other = self.section.side().other().id();
            text += &format!(" when {other}.initial in [{others}]");
        }
        text
    }

    /// What follows the hand and its totals in a description: ` against 2..7`.
    pub(crate) fn circumstances(&self) -> String {
        let after = match self.section {
            Section::Player => String::new(),
            Section::BankerAfterStand => " after Player stands".into(),
            Section::BankerAfterDraw if self.thirds == Digits::ALL => " against any card".into(),
            Section::BankerAfterDraw => format!(" against {}", self.thirds),
        };
        let other = self.section.side().other();
        after + &self.others.map_or_else(String::new, |on| format!(" ({other} on {on})"))
    }
}

impl Display for Region {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}{}", self.section.side(), self.own, self.circumstances())
    }
}
