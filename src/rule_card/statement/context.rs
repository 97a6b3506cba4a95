//! Whose clause it is, and what its own conditions say of that hand.

use super::bare_numbers::{may_be_by_card, may_be_under_cards};
use super::clauses::{Clause, Term};
use super::facts::{BANKER_PLAYS_ON, Fact, Matter};
use super::joining::is_players_range;
use super::meaning::{Distance, Reader, Said};
use super::{Act, Condition, Deed, Holder, Who, Why, Wording};
use crate::game::{Action, Digits, Side};

impl Reader<'_> {
    pub(super) fn subject(
        &mut self,
        clause: &Clause,
        deed: Option<Deed>,
    ) -> Result<Option<Side>, Why> {
        let who = deed.map_or(Who::Unnamed, |deed| deed.who);
        if let Who::Side(side) = who {
            return Ok(Some(side));
        }
        let holds = |wanted: Holder| {
            let is_natural = |term: &&Term| {
                let Condition::Holds { wording, cards, .. } = term.condition else { return false };
                term.is_unless
                    && (wording == Wording::Natural || cards.digits == Digits::EIGHT_AND_NINE)
            };
            let mut conditions =
                clause.terms.iter().filter(|term| !is_natural(term)).map(|term| term.condition);
            conditions.any(|it| matches!(it, Condition::Holds { holder, .. } if holder == wanted))
        };
        let is_for_banker = clause.terms.iter().any(|term| {
            use Condition::{PlayerDid, Third, ThirdFollows, WhateverPlayerDid};
            matches!(term.condition, Third { .. } | PlayerDid(_) | ThirdFollows | WhateverPlayerDid)
        });
        let last = &self.meaning.last;
        let nearby = last.nearby_subject();
        let has_bankers = |fact: &Fact| fact.matter() == Matter::Total(Some(Side::Banker));
        let implied = self.scope.facts.iter().any(|fact| fact.is_for_banker() || has_bankers(fact))
            && !self.scope.is_players_lead()
            // `If Banker has 0 to 7, the Player shall:`
            && !(self.scope.subject == Some(Side::Player) && self.scope.facts == [BANKER_PLAYS_ON]);
        let scoped = implied.then_some(Side::Banker).or(self.scope.subject);
        let names_player = holds(Holder::Side(Side::Player));
        let is_rule = deed.is_some_and(|deed| deed.action().is_some()) && who != Who::Both;
        if is_for_banker || (holds(Holder::Side(Side::Banker)) && !names_player) {
            Ok(Some(Side::Banker))
        } else if holds(Holder::Side(Side::Banker)) {
            // With both hands named, only the nearer can be meant, and only if it is Banker.
            let sides = clause.terms.iter().rev().find_map(|term| match term.condition {
                Condition::Holds { holder: Holder::Side(side), .. } if term.leads => Some(side),
                _ => None,
            });
            let is_bankers =
                sides == Some(Side::Banker) || scoped == Some(Side::Banker) || !is_rule;
            is_bankers.then_some(Some(Side::Banker)).ok_or(Why::WhoseRule)
        } else if names_player {
            let has_own = holds(Holder::Unnamed) || self.scope.facts.iter().any(has_bankers);
            let has_stood = self.scope.facts.contains(&Fact::PlayerDid(Action::Stand));
            let is_low = |term: &Term| matches!(term.condition, Condition::Holds { cards, .. } if cards.digits.contains(1));
            let draws_low = deed.and_then(Deed::action) == Some(Action::Draw)
                && clause.terms.iter().all(is_low);
            match scoped {
                Some(Side::Banker) if has_own => Ok(scoped),
                // A Player who has stood holds no low total, so this is a new start.
                Some(Side::Banker) if has_stood && draws_low => Ok(Some(Side::Player)),
                Some(Side::Banker) if is_rule && who == Who::Unnamed && nearby.is_none() => {
                    Err(Why::WhoseRule)
                }
                _ => Ok(Some(Side::Player)),
            }
        } else {
            self.meaning.leans |=
                nearby.is_some() && nearby != scoped && last.distance == Distance::Sentence;
            Ok(nearby.or(scoped))
        }
    }

    /// After a rule that reads no third card, `on anything else` means `otherwise`.
    pub(super) fn with_rest_of_totals(&self, clause: Clause) -> Clause {
        let last = &self.meaning.last;
        let is_rest = matches!(
            clause.terms[..],
            [Term { condition: Condition::OtherCards, is_unless: false, .. }]
        );
        let follows_totals = last.distance < Distance::Passage
            && last.action.is_some()
            && last.facts.iter().any(|said| said.fact.is_numeric())
            && !last.has(Matter::Third);
        match is_rest && follows_totals {
            true => Clause { terms: Vec::new(), is_otherwise: true, ..clause },
            false => clause,
        }
    }

    /// The clause's own conditions, with a role for each bare number.
    pub(super) fn own_facts(
        &mut self,
        clause: &Clause,
        subject: Option<Side>,
    ) -> Result<Vec<Said>, Why> {
        let mut own: Vec<Said> = Vec::new();
        let leads_in = clause.deed.is_some_and(|deed| deed.act == Act::PointsAway);
        let opens_alone = matches!(clause.terms[..], [Term { leads: true, .. }]);
        for (at, term) in clause.terms.iter().enumerate() {
            let fact = match term.condition {
                Condition::Holds { holder, cards, wording } => {
                    let totals = match cards.is_negative {
                        true => cards.digits.both(Digits::BELOW_EIGHT),
                        false => cards.digits,
                    };
                    if wording == Wording::Natural {
                        self.claim_naturals(totals);
                    }
                    match (holder, wording) {
                        (Holder::Either | Holder::Both, Wording::ThreeCards) => {
                            return Err(Why::Wording);
                        }
                        (Holder::Neither, _) => Fact::BothHave(Digits::ALL.without(totals)),
                        (Holder::Both, _) => Fact::BothHave(totals),
                        (Holder::Either, _) => Fact::EitherHas(totals),
                        (Holder::Side(Side::Player), Wording::ThreeCards)
                            if subject == Some(Side::Banker) =>
                        {
                            Fact::PlayersFinal(cards.digits)
                        }
                        (_, Wording::ThreeCards) => return Err(Why::Wording),
                        (Holder::Side(Side::Player), Wording::Bare | Wording::Total)
                            if subject == Some(Side::Banker)
                                && !(leads_in && is_players_range(totals)) =>
                        {
                            Fact::PlayerHas {
                                digits: cards.digits,
                                is_total: wording == Wording::Total,
                            }
                        }
                        (Holder::Side(side), _) => Fact::Total(Some(side), totals),
                        (Holder::Unnamed, Wording::Bare)
                            if self.is_third(clause, at, subject, &own) =>
                        {
                            let stood = Condition::PlayerDid(Action::Stand);
                            if clause.terms.iter().any(|term| term.condition == stood) {
                                return Err(Why::WhichCard);
                            }
                            if (may_be_by_card(clause) && at > 0)
                                || may_be_under_cards(clause, self.scope)
                            {
                                return Err(Why::WhichCard);
                            }
                            Fact::Third(cards.digits)
                        }
                        (Holder::Unnamed, Wording::Bare) if self.may_be_more_cards(clause) => {
                            return Err(Why::WhichCard);
                        }
                        (Holder::Unnamed, _)
                            if cards.spells_cards && subject != Some(Side::Player) =>
                        {
                            return Err(Why::WhichCard);
                        }
                        (Holder::Unnamed, _) => Fact::Total(subject, totals),
                    }
                }
                Condition::Third { cards, or_stood: false } => Fact::Third(cards.digits),
                Condition::Third { cards, or_stood: true } => Fact::ThirdOrStood(cards.digits),
                Condition::OtherCards => Fact::OtherThirds,
                // A scope has no place for `unless`: `Unless the Player draws, Banker draws if:`
                Condition::PlayerDid(action)
                    if term.is_unless && (clause.leads_in || opens_alone) =>
                {
                    let fact = Fact::PlayerDid(action.opposite());
                    own.push(Said { fact, leads: term.leads, is_unless: false });
                    continue;
                }
                Condition::PlayerDid(action) => Fact::PlayerDid(action),
                Condition::ThirdFollows => Fact::ThirdFollows,
                Condition::WhateverPlayerDid => Fact::WhateverPlayerDid,
                Condition::HasNatural if term.is_unless => continue,
                Condition::HasNatural => Fact::HasNatural,
                Condition::NoNatural if !term.is_unless => continue,
                Condition::NoNatural | Condition::PlayerGets(_) => return Err(Why::Wording),
            };
            let is_high = match fact {
                Fact::EitherHas(totals) | Fact::PlayerHas { digits: totals, .. } => {
                    totals == Digits::EIGHT_AND_NINE
                }
                Fact::Total(side, totals) => totals == Digits::EIGHT_AND_NINE && side != subject,
                _ => false,
            };
            let is_natural = matches!(term.condition, Condition::Holds { wording: Wording::Natural, cards, .. } if cards.digits == Digits::EIGHT_AND_NINE);
            if term.is_unless && (is_high && !matches!(fact, Fact::PlayerHas { .. }) || is_natural)
            {
                continue;
            }
            match own.iter().find(|said| said.fact.matter() == fact.matter()) {
                Some(said) if said.fact == fact && said.is_unless == term.is_unless => {}
                Some(_) => return Err(Why::Wording),
                None => own.push(Said { fact, leads: term.leads, is_unless: term.is_unless }),
            }
        }
        Ok(own)
    }
}
