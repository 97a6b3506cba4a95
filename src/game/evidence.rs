//! What some witness says about each situation: a file's rows, a rule card's cells, or a log.

use super::{Action, Situation};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Stance {
    Unstated,
    Only(Action),
    Both,
}

impl Stance {
    /// The stance of two witnesses taken together.
    pub(crate) fn and(self, other: Self) -> Self {
        match (self, other) {
            (Self::Unstated, stance) | (stance, Self::Unstated) => stance,
            _ if self == other => self,
            _ => Self::Both,
        }
    }

    pub(crate) fn action(self) -> Option<Action> {
        if let Self::Only(action) = self { Some(action) } else { None }
    }

    pub(crate) fn letter(self) -> char {
        match self {
            Self::Unstated => '?',
            Self::Only(Action::Draw) => 'D',
            Self::Only(Action::Stand) => 'S',
            Self::Both => '!',
        }
    }
}

/// For each situation, the support for "draw" and for "stand". `T::default()` is no support.
#[derive(Clone, Debug)]
pub(crate) struct Evidence<T>(Vec<[T; 2]>);

impl<T: Clone + Default> Default for Evidence<T> {
    fn default() -> Self {
        Self(vec![Default::default(); Situation::COUNT])
    }
}

impl<T: Default + PartialEq> Evidence<T> {
    pub(crate) fn support(&self, situation: Situation, action: Action) -> &T {
        &self.0[situation.index()][action as usize]
    }

    #[inline]
    pub(crate) fn support_mut(&mut self, situation: Situation, action: Action) -> &mut T {
        &mut self.0[situation.index()][action as usize]
    }

    pub(crate) fn stance(&self, situation: Situation) -> Stance {
        match Action::BOTH.map(|action| *self.support(situation, action) != T::default()) {
            [false, false] => Stance::Unstated,
            [true, false] => Stance::Only(Action::Draw),
            [false, true] => Stance::Only(Action::Stand),
            [true, true] => Stance::Both,
        }
    }
}
