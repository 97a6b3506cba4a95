//! Works out terms that read no cards.

use std::cmp::Ordering;

use num_traits::Zero;

use super::{ParamId, RandomId, Term, TermId, Terms};
use crate::exact::{Exact, whole};

/// About 300 digits, above or below the line.
const MAX_BITS: u64 = 1000;

/// Exact arithmetic that may run out of room. `solve` has a quicker kind than [`Exact`].
pub(crate) trait Arithmetic: Clone {
    fn of(number: &Exact) -> Option<Self>;
    fn small(number: i8) -> Self;
    fn plus(&self, other: &Self) -> Option<Self>;
    fn minus(&self, other: &Self) -> Option<Self>;
    fn times(&self, other: &Self) -> Option<Self>;
    /// `None` for a zero divisor too.
    fn over(&self, other: &Self) -> Option<Self>;
    fn sign(&self) -> Ordering;
}

fn in_bounds(number: Exact) -> Option<Exact> {
    (number.numer().bits().max(number.denom().bits()) <= MAX_BITS).then_some(number)
}

impl Arithmetic for Exact {
    fn of(number: &Exact) -> Option<Self> {
        Some(number.clone())
    }

    fn small(number: i8) -> Self {
        whole(number)
    }

    fn plus(&self, other: &Self) -> Option<Self> {
        in_bounds(self + other)
    }

    fn minus(&self, other: &Self) -> Option<Self> {
        in_bounds(self - other)
    }

    fn times(&self, other: &Self) -> Option<Self> {
        in_bounds(self * other)
    }

    fn over(&self, other: &Self) -> Option<Self> {
        if other.is_zero() { None } else { in_bounds(self / other) }
    }

    fn sign(&self) -> Ordering {
        self.numer().sign().cmp(&num_bigint::Sign::NoSign)
    }
}

/// The values of the params, and of the randoms in one draw.
#[derive(Clone, Copy)]
pub(crate) struct Bindings<'a, N> {
    pub(crate) params: &'a [N],
    pub(crate) randoms: &'a [(RandomId, N)],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FaultKind {
    DivisionByZero,
    TooLarge,
    NotARank,
    BadRange,
    /// It reads something that has no value here.
    Unbound,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Fault {
    pub(crate) kind: FaultKind,
    pub(crate) term: TermId,
}

impl Terms {
    pub(crate) fn evaluate<N: Arithmetic>(
        &self,
        id: TermId,
        bindings: &Bindings<'_, N>,
    ) -> Result<N, Fault> {
        let fault = |kind: FaultKind| Fault { kind, term: id };
        let (too_large, unbound) = (fault(FaultKind::TooLarge), fault(FaultKind::Unbound));
        match &self[id].term {
            Term::Number(number) => N::of(number).ok_or(too_large),
            Term::Param(ParamId(index)) => bindings.params.get(*index).cloned().ok_or(unbound),
            Term::Random(random) => {
                let drawn = bindings.randoms.iter().find(|(drawn, _)| drawn == random);
                drawn.map(|(_, value)| value.clone()).ok_or(unbound)
            }
            Term::AsRank(number) => {
                let number = self.evaluate(*number, bindings)?;
                let is =
                    |rank: i8| number.minus(&N::small(rank)).is_some_and(|gap| gap.sign().is_eq());
                if (2..=10).any(is) { Ok(number) } else { Err(fault(FaultKind::NotARank)) }
            }
            Term::Sum(parts) => parts.iter().try_fold(N::small(0), |sum, &(subtract, part)| {
                let part = self.evaluate(part, bindings)?;
                if subtract { sum.minus(&part) } else { sum.plus(&part) }.ok_or(too_large)
            }),
            Term::Product(parts) => {
                parts.iter().try_fold(N::small(1), |product, &(divide, part)| {
                    let part = self.evaluate(part, bindings)?;
                    if divide && part.sign().is_eq() {
                        return Err(fault(FaultKind::DivisionByZero));
                    }
                    if divide { product.over(&part) } else { product.times(&part) }.ok_or(too_large)
                })
            }
            _ => Err(unbound),
        }
    }
}
