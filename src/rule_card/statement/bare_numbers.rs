//! Whether a number with no name is Banker's total or the Player's third card.

use super::clauses::{Clause, Term};
use super::facts::{Fact, Matter, Scope};
use super::meaning::{Distance, Reader, Said, is_bare};
use super::{Condition, Deed, Holder, Who, Wording};
use crate::game::{Action, Digits, Side};

impl Reader<'_> {
    /// Whether the bare number at an index of the clause is the Player's third card.
    pub(super) fn is_third(
        &self,
        clause: &Clause,
        at: usize,
        subject: Option<Side>,
        own: &[Said],
    ) -> bool {
        let is_own =
            |fact: &Fact| matches!(fact.matter(), Matter::Total(None | Some(Side::Banker)));
        let later = || clause.terms[at + 1..].iter().map(|term| term.condition);
        let has_third = own.iter().any(|said| said.fact.matter() == Matter::Third)
            || later().any(|it| matches!(it, Condition::Third { .. } | Condition::OtherCards));
        let has_total = own.iter().any(|said| is_own(&said.fact))
            || later().any(|condition| match condition {
                Condition::Holds { holder: Holder::Unnamed, wording, .. } => {
                    wording != Wording::Bare
                }
                Condition::Holds { holder, .. } => holder == Holder::Side(Side::Banker),
                _ => false,
            });
        let has_next =
            later().any(|it| matches!(it, Condition::Holds { holder: Holder::Unnamed, .. }));
        if subject == Some(Side::Player) || has_third {
            return false;
        }
        if self.scope.facts.contains(&Fact::ThirdFollows)
            && self.is_first
            && (has_next || has_total)
        {
            // Only the first number is the card.
            return at == 0;
        }
        let last = &self.meaning.last;
        if has_total || has_next {
            // `If the card is 8, it draws on 0-2; if 6 or 7, on 0-6` keeps to its own order.
            let first = last.facts.iter().find(|said| said.fact.is_numeric());
            let leads_with_third = first.is_some_and(|said| said.fact.matter() == Matter::Third);
            return has_total
                || (leads_with_third && last.distance < Distance::Sentence && own.is_empty());
        }
        let is_other_side = |(cards, said): (Digits, Digits)| cards == Digits::ALL.without(said);
        if self.scope.facts.iter().any(is_own)
            || self.after_cards(clause).is_some_and(is_other_side)
        {
            return true;
        }
        // `On 3 it draws on 0-7, and stands on 8`: the number plays the role that its twin did.
        let numeric = || last.facts.iter().rev().filter(|said| said.fact.is_numeric());
        let twin = numeric().find(|said| said.leads == clause.terms[at].leads).or(numeric().next());
        let is_still_open =
            last.action.is_none() && last.facts.iter().any(|said| is_own(&said.fact));
        last.distance < Distance::Sentence
            && !self.is_next_total(clause, at)
            && clause.deed.is_some()
            && (is_still_open || twin.is_some_and(|said| said.fact.matter() == Matter::Third))
    }

    /// The one bare list of a sentence, and the third cards that the sentence before it named.
    fn after_cards(&self, clause: &Clause) -> Option<(Digits, Digits)> {
        let last = &self.meaning.last;
        let [Term { condition: Condition::Holds { cards, .. }, .. }] = clause.terms[..] else {
            return None;
        };
        let said = last.facts.iter().find_map(|said| match said.fact {
            Fact::Third(digits) if !said.is_unless => Some(digits),
            _ => None,
        })?;
        let is_turned = clause.deed?.action()?.opposite() == last.action?;
        (is_turned && last.distance == Distance::Sentence).then_some((cards.digits, said))
    }

    /// `It draws against 2-7. It stands on 1 or 8.` Nobody lists totals so.
    pub(super) fn may_be_more_cards(&self, clause: &Clause) -> bool {
        self.after_cards(clause).is_some_and(|(cards, said)| {
            cards.both(said).is_empty() && !cards.contains(7) && cards != Digits::EIGHT_AND_NINE
        })
    }

    /// `Draws on 6 against 6 or 7; and stands on 7`. As a card, this 7 would undo the clause before.
    fn is_next_total(&self, clause: &Clause, at: usize) -> bool {
        let Condition::Holds { cards, .. } = clause.terms[at].condition else { return false };
        let last = &self.meaning.last;
        let says = |test: &dyn Fn(Fact) -> bool| last.facts.iter().any(|said| test(said.fact));
        let is_taken =
            |fact| matches!(fact, Fact::Third(said) if !said.both(cards.digits).is_empty());
        let is_after_six = |fact| matches!(fact, Fact::Total(_, said) if said.iter().eq([6]));
        // `3-6 depends on the third card, 7 stands`
        let ends_on_six =
            |fact| matches!(fact, Fact::Total(_, said) if said.iter().last() == Some(6));
        if last.points_away && says(&ends_on_six) && cards.digits.iter().next() == Some(7) {
            return true;
        }
        last.distance <= Distance::Semicolon
            && last.rules > 1
            && !last.has_unless
            && cards.digits.iter().eq([7])
            && says(&is_taken)
            && says(&is_after_six)
    }
}

/// Whether two bare lists may be the third card and then Banker's totals, as they are in
/// `2 or 3: Banker draws on 0-4`.
pub(super) fn may_be_by_card(clause: &Clause) -> bool {
    let bare = |term: &Term| match term.condition {
        Condition::Holds { cards, .. } if is_bare(term) => Some(cards.digits),
        _ => None,
    };
    let [first, second] = &clause.terms[..] else { return false };
    let Some((first, second)) = bare(first).zip(bare(second)) else { return false };
    let is_named = clause.deed.is_some_and(|deed| matches!(deed.who, Who::Side(_)));
    looks_like_totals(second, clause)
        && (is_named || first.iter().count() > 1 || first.contains(8) || first.contains(9))
}

/// The same of `Banker draws on 0-4`, under a line that is only `2 or 3`.
pub(super) fn may_be_under_cards(clause: &Clause, scope: &Scope) -> bool {
    let [Term { condition: Condition::Holds { cards, .. }, .. }] = clause.terms[..] else {
        return false;
    };
    let is_bankers = clause.deed.is_some_and(|deed| deed.who == Who::Side(Side::Banker));
    let is_list = |fact: &Fact| matches!(fact, Fact::Total(_, totals) if totals.iter().count() > 1 || totals.contains(8));
    (is_bankers || scope.facts.iter().any(is_list)) && looks_like_totals(cards.digits, clause)
}

/// Banker draws on a run of totals from 0, and stands on one up to 7. No list of cards is either.
fn looks_like_totals(list: Digits, clause: &Clause) -> bool {
    let stands = clause.deed.and_then(Deed::action) == Some(Action::Stand);
    let is_low = (2..=6).any(|highest| list.iter().eq(0..=highest));
    let is_high = stands && (3..=7).any(|lowest| list.iter().eq(lowest..=7));
    is_low || is_high
}
