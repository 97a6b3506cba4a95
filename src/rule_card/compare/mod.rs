//! A rule card, or another variant, held to a variant.

mod bets;
mod causes;
mod decks;
mod drawing;
mod labels;
mod listings;
mod odds;
mod prizes;
mod returns;
mod versions;
mod withholding;

use std::fmt::{self, Display, Formatter};

use super::card::Reading;
use super::{Fault, RuleCard, Stated, Vocabulary};
use crate::exact::Exact;
use crate::game::{
    Action, Dealer, DecisionTable, Digits, Region, Round, Situation, Stance, Total, Value,
};
use crate::odds::{Effort, Engine, Stop};
use crate::proof::Witness;
use crate::tabular::Place;
use crate::variant::Variant;

/// The last that applies is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Verdict {
    Matches,
    Incomplete,
    Unread,
    Differs,
    Contradictory,
}

#[derive(Clone, Copy)]
pub(crate) struct Request<'a> {
    /// The ids of the bets to keep to. None means all.
    pub(crate) bets: &'a [String],
    /// The card's name for a bet, and the variant's id.
    pub(crate) bet_names: &'a [(String, String)],
    pub(crate) words: &'a Vocabulary,
    pub(crate) effort: Effort<'a>,
}

#[derive(Debug)]
pub(crate) enum Refusal {
    Card(Fault),
    Engine(Stop),
}

#[derive(Debug)]
pub(crate) struct Comparison<'a> {
    pub(crate) variant: &'a Variant,
    /// What the card calls the game, and who sent it.
    pub(crate) title: Option<String>,
    /// The card is itself a variant.
    pub(crate) is_variant: bool,
    /// What the card says of each situation.
    stances: Vec<Stance>,
    /// The totals that the card calls naturals; `None` if it does not say.
    pub(crate) naturals: Option<Digits>,
    /// The card's drawing, with the variant's wherever the card has none.
    pub(crate) completed: DecisionTable,
    /// `None` if what the card states is not enough to tell.
    pub(crate) is_punto_banco: Option<bool>,
    pub(crate) reading: Reading,
    pub(crate) contradictions: Vec<Contradiction>,
    pub(crate) wrong_cells: Vec<WrongCell>,
    /// The chance that a round meets one of the wrong cells.
    pub(crate) divergence: Exact,
    pub(crate) mismatches: Vec<Mismatch>,
    /// The drawing rules that the card leaves out.
    pub(crate) silences: Vec<String>,
    /// The decks and bets as the card has them, each with what it is about.
    pub(crate) printed: Vec<(String, String)>,
    pub(crate) edges: Vec<Edges>,
    /// What was taken from the variant in order to price the card.
    pub(crate) assumed: Vec<String>,
}

/// Something that the card states two ways.
#[derive(Debug)]
pub(crate) struct Contradiction {
    pub(crate) what: String,
    pub(crate) ways: [Stated<String>; 2],
    is_of_drawing: bool,
}

impl Contradiction {
    fn of_drawing(what: String, ways: [Stated<String>; 2]) -> Self {
        Self { what, ways, is_of_drawing: true }
    }

    fn of_money(what: String, ways: [Stated<String>; 2]) -> Self {
        Self { what, ways, is_of_drawing: false }
    }
}

#[derive(Debug)]
pub(crate) struct WrongCell {
    pub(crate) region: Region,
    /// What the card does; the variant does the opposite.
    pub(crate) action: Action,
    pub(crate) place: Place,
    pub(crate) chance: Exact,
    /// Its `ours` is the card's round.
    pub(crate) witness: Witness,
}

/// A difference outside the drawing.
#[derive(Debug, Default)]
pub(crate) struct Mismatch {
    /// A stable name: `decks`, `odds`, `rtp`, `edge`, `bet`, `fixed`, `rounding`, `multipliers`,
    /// `fee`, `cap` or `stakes`.
    pub(crate) kind: &'static str,
    pub(crate) bet: Option<String>,
    pub(crate) what: String,
    pub(crate) place: Option<Place>,
    pub(crate) cause: Option<String>,
    /// How often it changes what is paid.
    pub(crate) chance: Option<Exact>,
    pub(crate) example: Option<(String, Round)>,
}

/// A bet's edge as the card has it, and as the variant does.
#[derive(Debug)]
pub(crate) struct Edges {
    pub(crate) bet: String,
    pub(crate) card: Option<Exact>,
    pub(crate) variant: Option<Exact>,
}

impl<'a> Comparison<'a> {
    pub(crate) fn of_card(
        card: &RuleCard,
        variant: &'a Variant,
        request: Request<'_>,
    ) -> Result<Self, Refusal> {
        let completed = drawing::completed(&card.drawing, &variant.drawing.table);
        let title =
            [card.name.clone(), card.version.as_ref().map(|version| format!("version {version}"))];
        let title =
            title.into_iter().chain([card.vendor.as_ref().map(|vendor| format!("from {vendor}"))]);
        let mut comparison = Self {
            title: title.flatten().reduce(|all, part| format!("{all}, {part}")),
            stances: Situation::all().map(|situation| card.drawing.stance(situation)).collect(),
            reading: card.reading.clone(),
            ..Self::new(variant, completed.clone())
        };
        let shoe = comparison.hold_shoe(card);
        let dealer = Dealer { table: &completed, ..variant.dealer() };
        comparison.hold_drawing(&card.drawing, &Engine::new(dealer, &shoe, request.effort), &shoe);
        comparison.hold_bets(card, dealer, &shoe, request)?;
        let is_in_doubt = comparison.reading.has_unread_rule();
        comparison.is_punto_banco.take_if(|is_standard| *is_standard && is_in_doubt);
        Ok(comparison)
    }

    fn new(variant: &'a Variant, completed: DecisionTable) -> Self {
        Self {
            variant,
            title: None,
            is_variant: false,
            stances: Vec::new(),
            naturals: None,
            completed,
            is_punto_banco: None,
            reading: Reading::default(),
            contradictions: Vec::new(),
            wrong_cells: Vec::new(),
            divergence: Exact::default(),
            mismatches: Vec::new(),
            silences: Vec::new(),
            printed: Vec::new(),
            edges: Vec::new(),
            assumed: Vec::new(),
        }
    }

    pub(crate) fn verdict(&self) -> Verdict {
        let others = if !self.contradictions.is_empty() {
            Verdict::Contradictory
        } else if !self.mismatches.is_empty() {
            Verdict::Differs
        } else if self.reading.unread().next().is_some() {
            Verdict::Unread
        } else {
            Verdict::Matches
        };
        self.drawing_verdict().max(others)
    }

    /// The verdict on the drawing alone, which no doubtful prize can hide.
    pub(crate) fn drawing_verdict(&self) -> Verdict {
        if self.contradictions.iter().any(|found| found.is_of_drawing) {
            Verdict::Contradictory
        } else if !self.wrong_cells.is_empty() {
            Verdict::Differs
        } else if self.reading.has_unread_rule() {
            Verdict::Unread
        } else if !self.silences.is_empty() {
            Verdict::Incomplete
        } else {
            Verdict::Matches
        }
    }

    /// Whether there was anything on the card to compare.
    pub(crate) fn states_anything(&self) -> bool {
        let has_rules = self.stances.iter().any(|stance| *stance != Stance::Unstated);
        has_rules || self.naturals.is_some() || !self.printed.is_empty()
    }

    pub(crate) fn stance(&self, situation: Situation) -> Stance {
        self.stances[situation.index()]
    }

    /// What the card says of the situations that `is_in` picks, whatever the other hand holds.
    fn cell(&self, is_in: impl Fn(&Situation) -> bool) -> Stance {
        let all = || Situation::all().filter(&is_in);
        let arises = |situation: &Situation| self.completed.arises(*situation);
        let any_arise = all().any(|situation| arises(&situation));
        let stances =
            all().filter(|situation| arises(situation) || !any_arise).map(|s| self.stance(s));
        stances.fold(Stance::Unstated, Stance::and)
    }

    pub(crate) fn player_cell(&self, total: Total) -> Stance {
        self.cell(|situation| *situation == Situation::of_player(total, situation.banker))
    }

    pub(crate) fn banker_cell(&self, total: Total, third: Option<Value>) -> Stance {
        self.cell(|situation| *situation == Situation::of_banker(situation.player, total, third))
    }
}

impl Verdict {
    pub(crate) fn word(self) -> &'static str {
        ["matches", "incomplete", "unread", "differs", "contradictory"][self as usize]
    }
}

/// `Banker 4 draws against 0`
impl Display for WrongCell {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Self { region, action, .. } = self;
        write!(
            f,
            "{} {} {}{}",
            region.section.side(),
            region.own,
            action.present(),
            region.circumstances()
        )
    }
}

impl From<Stop> for Refusal {
    fn from(stop: Stop) -> Self {
        Self::Engine(stop)
    }
}
