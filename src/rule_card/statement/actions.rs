//! The rules that one hand's draw or stand makes, under `if`, `only`, `unless` or `otherwise`.

use super::clauses::{Clause, Term};
use super::facts::{Fact, Matter, rules};
use super::meaning::{Distance, Last, Reader, Said};
use super::{Claim, Condition, Deed, Extent, Holder, Placing, Rule, Who, Why, Wording};
use crate::game::{Action, Digits, Section, Side};

impl Reader<'_> {
    pub(super) fn action(
        &mut self,
        clause: &Clause,
        deed: Deed,
        subject: Option<Side>,
        action: Action,
        said: &[Said],
        has_own: bool,
    ) -> Result<(), Why> {
        let last = self.meaning.last.clone();
        let mut facts = self.meaning.scope.facts.clone();
        if facts.contains(&Fact::HasNatural)
            || facts.iter().any(|it| matches!(it, Fact::EitherHas(_)))
        {
            self.meaning.is_idle = true;
            let is_on_natural = !has_own || facts.contains(&Fact::HasNatural);
            return if action == Action::Stand && is_on_natural {
                Ok(())
            } else {
                Err(Why::Wording)
            };
        }
        let is_turned =
            !has_own && last.subject == subject && last.action == Some(action.opposite());
        if clause.is_otherwise && !has_own && !clause.leads_in || is_turned && last.has_unless {
            return self.otherwise(subject, action, facts, &last);
        }
        let unless: Vec<usize> = (0..said.len()).filter(|&at| said[at].is_unless).collect();
        let offset = facts.len() - said.len();
        let mut found = Vec::new();
        match unless[..] {
            // `Banker draws only if:` leaves to the other action whatever its cases leave out.
            [] if clause.is_only
                && (subject == Some(Side::Banker) || subject.is_some() && clause.leads_in)
                && !facts.iter().any(|it| it.is_numeric()) =>
            {
                if subject == Some(Side::Banker) && !facts.iter().any(|fact| fact.is_for_banker()) {
                    facts.push(Fact::PlayerDid(Action::Draw));
                }
                let rest = rules(subject, action.opposite(), &facts)?.into_iter();
                self.meaning
                    .claims
                    .extend(rest.map(|rule| Claim::Rule(Rule { extent: Extent::Rest, ..rule })));
                self.meaning.leans = true;
                self.lead_in(subject, action);
                return Ok(());
            }
            // Under `Banker has 6:`, the `only` is about the cases to come, and not about the 6.
            [] if clause.is_only && clause.leads_in => return Err(Why::Wording),
            [] if clause.is_only => {
                let turned =
                    facts.iter().rposition(|fact| fact.is_numeric()).ok_or(Why::Wording)?;
                found.extend(exactly(subject, action, &facts)?);
                facts[turned] = facts[turned].opposite(action.opposite())?;
                found.extend(exactly(subject, action.opposite(), &facts)?);
            }
            [] => {
                found.extend(rules(subject, action, &facts)?);
                let finals = found.iter().filter(|rule| rule.finals != Digits::ALL);
                let turned = finals.map(|it| Rule {
                    action: action.opposite(),
                    finals: Digits::ALL.without(it.finals),
                    ..*it
                });
                found.extend(turned.collect::<Vec<_>>());
            }
            // With `only` after it, the Chinese for `unless` means `only if`.
            [at] if clause.is_only && said[at].leads => return Err(Why::Wording),
            [at] if at + 1 == said.len() || said[at].leads => {
                if facts[offset + at].is_numeric() {
                    found.extend(exactly(subject, action.opposite(), &facts)?);
                }
                facts[offset + at] = facts[offset + at].opposite(action)?;
                found.extend(exactly(subject, action, &facts)?);
            }
            _ => return Err(Why::Wording),
        }
        let is_natural = |term: &Term| matches!(term.condition, Condition::Holds { wording: Wording::Natural, holder, .. } if holder != Holder::Neither);
        if action == Action::Draw && clause.terms.iter().any(|it| is_natural(it) && !it.is_unless) {
            return Err(Why::Wording);
        }
        // `Natural: either hand draws`
        if action == Action::Draw
            && last.is_of_naturals
            && last.distance == Distance::Clause
            && !has_own
        {
            return Err(Why::Wording);
        }
        let is_sweeping = found.iter().all(|rule| rule.extent == Extent::Sweeping);
        let is_scoped = found.iter().any(|it| it.placing == Placing::In(Section::BankerAfterStand));
        let is_player_scoped = subject == Some(Side::Player) || subject.is_none();
        // `Player draws when Banker has 0-5` is a rule, and leads in to nothing.
        let reads_banker = |it: &Said| matches!(it.fact, Fact::Total(Some(Side::Banker), _));
        if is_sweeping && subject == Some(Side::Player) && said.iter().any(reads_banker) {
            return Err(Why::WhoseRule);
        }
        // Only `If neither hand has 8 or 9, the Player draws` leads in to something.
        let is_case = |it: &Said| match it.fact {
            Fact::BothHave(totals) => action == Action::Stand || !totals.contains(7),
            _ => false,
        };
        if is_sweeping && !clause.leads_in && said.iter().any(is_case) {
            return Err(Why::BothHands);
        }
        // `If neither hand has 8 or 9, a third card is dealt.`
        let is_past_naturals = matches!(facts[..], [Fact::BothHave(Digits::BELOW_EIGHT)]);
        self.meaning.is_idle |=
            is_sweeping && subject.is_none() && is_past_naturals && !deed.is_always;
        // In `Otherwise Banker stands and Player draws`, the second deed has no totals to wait for.
        let is_rest = |claim: &Claim| matches!(claim, Claim::Rule(it) if it.extent == Extent::Rest);
        if is_sweeping && !clause.leads_in && self.meaning.claims.iter().any(is_rest) {
            return Err(Why::Wording);
        }
        if is_sweeping && (clause.leads_in || !deed.is_always && (is_player_scoped || !is_scoped)) {
            self.lead_in(subject, action);
            return Ok(());
        }
        if is_sweeping {
            self.meaning.scope.pending = Some(action);
        }
        let has_player =
            |it: &Term| matches!(it.condition, Condition::Holds { holder: Holder::Side(_), .. });
        let is_named = deed.who != Who::Unnamed
            || clause.terms.iter().any(has_player)
            || last.distance < Distance::Passage;
        if self.scope.is_players_lead() && subject == Some(Side::Player) && !is_named {
            found.iter_mut().for_each(|rule| rule.placing = Placing::PlayerOrChart);
        }
        // `Against 6 or 7, Banker stands on 7` does not say that it draws against other cards.
        let is_by_card = said.iter().any(|it| it.fact.matter() == Matter::Third && it.leads)
            && said.iter().any(|it| matches!(it.fact, Fact::Total(..)) && !it.leads);
        for rule in found.iter_mut().filter(|rule| rule.extent == Extent::OneSided) {
            if is_by_card && action == Action::Stand && rule.own.contains(7) {
                rule.extent = Extent::Named;
            }
        }
        for rule in found.iter_mut().filter(|rule| rule.placing == Placing::Banker) {
            rule.is_always = deed.is_always;
        }
        // The Player's own rule cannot rest on what the Player did.
        let is_other_deed = |fact: &Fact| *fact == Fact::PlayerDid(action.opposite());
        if subject == Some(Side::Player) && said.iter().any(|it| is_other_deed(&it.fact)) {
            return Err(Why::Wording);
        }
        self.meaning.claims.extend(found.into_iter().map(Claim::Rule));
        self.presuppose(&facts);
        Ok(())
    }

    /// A deed with no totals leads in to them, or for the Player may be a condition after all.
    pub(super) fn lead_in(&mut self, subject: Option<Side>, action: Action) {
        let scope = &mut self.meaning.scope;
        scope.pending = Some(action);
        if subject == Some(Side::Player) {
            scope.facts.push(Fact::PlayerDid(action));
            if self.scope.subject == Some(Side::Banker) {
                scope.subject = Some(Side::Banker);
                scope.pending = None;
            }
        }
    }

    pub(super) fn otherwise(
        &mut self,
        subject: Option<Side>,
        action: Action,
        mut facts: Vec<Fact>,
        last: &Last,
    ) -> Result<(), Why> {
        if last.action != Some(action.opposite())
            && last.rules <= 1
            && last.distance < Distance::Passage
        {
            return Err(Why::Wording);
        }
        if last.has_unless && last.distance < Distance::Passage {
            // The `unless` has given both sides already.
            return Ok(());
        }
        let turned = facts.iter().rposition(|fact| fact.is_numeric());
        if let Some(turned) =
            turned.filter(|_| last.rules == 1 && last.distance < Distance::Passage)
        {
            facts[turned] = facts[turned].opposite(action)?;
            let found = exactly(subject, action, &facts)?;
            self.meaning.claims.extend(found.into_iter().map(Claim::Rule));
            return Ok(());
        }
        let subject = subject.or(last.subject);
        let goes_on = subject == last.subject && last.action.is_some();
        // `In all other cases, Banker stands` may close a table or a whole section.
        let is_apart = last.distance >= Distance::Passage || last.action.is_none();
        let is_bankers_stand = subject == Some(Side::Banker) && action == Action::Stand;
        let is_closing = is_apart && is_bankers_stand && facts.is_empty();
        if !goes_on && !is_closing {
            return Err(Why::Wording);
        }
        // It may close more than the run of rules just before it.
        self.meaning.leans |= goes_on && is_apart && !self.scope.has_numbers();
        let mut facts = self.scope.facts.clone();
        if goes_on && !facts.iter().any(|fact| fact.matter() == Matter::PlayerDid) {
            let did = last.facts.iter().map(|said| said.fact);
            facts.extend(did.filter(|fact| fact.matter() == Matter::PlayerDid));
            facts.extend(last.has(Matter::Third).then_some(Fact::OtherThirds));
        }
        let found = rules(subject, action, &facts)?.into_iter();
        self.meaning
            .claims
            .extend(found.map(|rule| Claim::Rule(Rule { extent: Extent::Rest, ..rule })));
        Ok(())
    }
}

/// Rules whose other side is given too, so that they state only what they name.
fn exactly(subject: Option<Side>, action: Action, facts: &[Fact]) -> Result<Vec<Rule>, Why> {
    let mut found = rules(subject, action, facts)?;
    for rule in found.iter_mut().filter(|rule| rule.extent == Extent::OneSided) {
        rule.extent = Extent::Named;
    }
    found.retain(|rule| !rule.own.is_empty() && rule.thirds != Some(Digits::NONE));
    Ok(found)
}
