//! The proof's result, with a source row, a deal and a chance for each difference.

use std::fmt::{self, Display, Formatter};

use crate::exact::Exact;
use crate::game::{Action, Card, DecisionTable, Region};
use crate::odds::Engine;
use crate::proof::{Proof, Witness};
use crate::source::Span;
use crate::variant::Variant;

/// A range of situations in which a variant and the reference decide differently.
///
/// It displays as a phrase such as `Banker 4 draws against 0`.
#[derive(Clone, Debug)]
pub struct Difference {
    pub(crate) region: Region,
    /// What the variant does; the reference does the opposite.
    pub(crate) action: Action,
    pub(crate) source: Span,
    pub(crate) chance: Exact,
    pub(crate) witness: Witness,
}

impl Difference {
    /// Six cards in shoe order on which the two part.
    pub fn deal(&self) -> &[Card] {
        &self.witness.deal
    }

    /// The probability that a round from the variant's shoe meets this difference.
    pub fn probability(&self) -> &Exact {
        &self.chance
    }
}

impl Display for Difference {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let region = &self.region;
        write!(
            f,
            "{} {} {}{}",
            region.section.side(),
            region.own,
            self.action.present(),
            region.circumstances()
        )
    }
}

#[derive(Clone, Debug)]
pub(crate) struct DrawingVerdict {
    pub(crate) reference: String,
    /// How many situations were compared.
    pub(crate) situations: usize,
    pub(crate) differences: Vec<Difference>,
    pub(crate) divergence: Exact,
}

impl DrawingVerdict {
    /// `engine` deals the variant's own shoe by its own table.
    pub(crate) fn of(
        variant: &Variant,
        name: &str,
        reference: &DecisionTable,
        engine: &Engine<'_>,
    ) -> Self {
        let proof = Proof { ours: &variant.drawing.table, theirs: reference };
        let parting = |situation| {
            proof
                .parts_at(situation)
                .then(|| (proof.ours.action(situation), variant.drawing.source(situation)))
        };
        let difference = |((action, source), region): ((Action, Span), Region)| {
            let witness = proof.witness(&region.situations, &variant.shoe, &variant.fixed)?;
            Some(Difference {
                chance: engine.chance(region.situations.iter().copied()),
                region,
                action,
                source,
                witness,
            })
        };
        let regions = Region::merge(|situation| proof.compares(situation), parting);
        Self {
            reference: name.into(),
            situations: proof.situations(),
            differences: regions.into_iter().filter_map(difference).collect(),
            divergence: engine.chance(proof.partings()),
        }
    }
}
