//! Gives each deed of a sentence the conditions that belong to it.

use super::phrases::{Phrase, has_condition, has_own_total, has_third, phrases};
use super::{Act, Condition, Deed, Link, Part, Why};

#[derive(Clone, Debug, Default)]
pub(super) struct Clause {
    pub(super) terms: Vec<Term>,
    /// `None` where the sentence leaves it out: `draws on 0-2, and on 3 unless 8`.
    pub(super) deed: Option<Deed>,
    pub(super) is_otherwise: bool,
    pub(super) is_only: bool,
    /// A semicolon or a `but` stands before it.
    pub(super) is_apart: bool,
    /// It ends on `if` or `on`, and its totals are in the lines under it.
    pub(super) leads_in: bool,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Term {
    pub(super) condition: Condition,
    pub(super) is_unless: bool,
    /// It comes before its deed.
    pub(super) leads: bool,
}

pub(super) fn clauses(parts: &[Part]) -> Result<Vec<Clause>, Why> {
    let mut clauses: Vec<Clause> = Vec::new();
    for piece in pieces(&without_echoes(parts)?) {
        let first = clauses.len();
        let mut stretches = piece.split(|part| matches!(part, Part::Deed(_)));
        let deeds = piece
            .iter()
            .filter_map(|it| if let Part::Deed(deed) = it { Some(*deed) } else { None });
        let mut lead = stretches.next().unwrap_or_default().to_vec();
        let stretches: Vec<&[Part]> = stretches.collect();
        for (at, deed) in deeds.enumerate() {
            let next = stretches.get(at + 1).copied();
            let mut clause =
                Clause { deed: Some(deed), is_only: deed.is_only, ..Clause::default() };
            clause.add(&lead, true)?;
            let split = Split::of(
                stretches[at],
                &clause,
                next,
                stretches.last().is_some_and(|it| it.is_empty()),
            )?;
            let mut tails = split.tails.iter();
            clause.add(tails.next().map_or(&[], |tail| tail), false)?;
            clauses.push(clause);
            for tail in tails {
                let mut clause = Clause::default();
                clause.add(tail, false)?;
                clauses.push(clause);
            }
            lead = split.lead;
        }
        if !lead.is_empty() {
            let mut clause = Clause::default();
            clause.add(&lead, true)?;
            clauses.push(clause);
        }
        clauses.get_mut(first).into_iter().for_each(|clause| clause.is_apart = first > 0);
    }
    clauses
        .retain(|clause| clause.deed.is_some() || !clause.terms.is_empty() || clause.is_otherwise);
    Ok(clauses)
}

/// Drops a deed that only says the one before it again, and refuses words about the game that
/// stand too close to a deed to be left out.
fn without_echoes(parts: &[Part]) -> Result<Vec<Part>, Why> {
    let mut kept: Vec<Part> = Vec::new();
    for (at, part) in parts.iter().enumerate() {
        let Part::Deed(deed) = *part else {
            kept.push(*part);
            continue;
        };
        if let [.., Part::Deed(first), Part::Link(link @ (Link::Open | Link::Comma))] = kept[..]
            && let (Some(action), Some(echo)) = (first.action(), deed.action())
            && [first.who, super::Who::Unnamed, super::Who::It].contains(&deed.who)
        {
            if action == echo {
                continue;
            } else if link == Link::Open {
                return Err(Why::Wording);
            }
        }
        // `Player draws on 0-5 (a third card is dealt)`
        if let [.., Part::Deed(first), Part::Condition(_), Part::Link(Link::Open)] = kept[..]
            && first.action().is_some()
            && first.action() == deed.action()
            && deed.who == super::Who::Unnamed
            && parts.get(at + 1) == Some(&Part::Link(Link::Close))
        {
            continue;
        }
        // `Player hits, and the dealer gives the Player a third card.`
        if kept.ends_with(&[*part, Part::Link(Link::And)]) && at + 1 == parts.len() {
            continue;
        }
        let is_rule = |part: &Part| matches!(part, Part::Deed(deed) if deed.action().is_some());
        if is_rule(part) && kept.last().is_some_and(is_rule) && deed.who == super::Who::Unnamed {
            return Err(Why::Wording);
        }
        let is_close = |part: &&Part| matches!(part, Part::Condition(_)) || is_rule(part);
        let touches = kept.iter().rev().take_while(is_close).any(is_rule)
            || parts[at + 1..].first().is_some_and(is_rule);
        let trails = deed.act == Act::PointsAway
            && deed.who == super::Who::Unnamed
            && matches!(kept[..], [.., Part::Link(Link::Comma | Link::Open)])
            && kept[..kept.len() - 1].iter().rev().take_while(is_close).any(is_rule);
        if trails || (touches && matches!(deed.act, Act::Talks | Act::PointsAway)) {
            return Err(Why::Wording);
        }
        kept.push(*part);
    }
    Ok(kept)
}

/// A semicolon or a `but` parts a sentence, unless all that follows it is a proviso.
fn pieces(parts: &[Part]) -> Vec<Vec<Part>> {
    let mut pieces: Vec<Vec<Part>> = vec![Vec::new()];
    for (at, part) in parts.iter().enumerate() {
        let is_proviso = matches!(parts.get(at + 1), Some(Part::Link(Link::Unless | Link::Only)));
        // `Player drew 2 or 3; Banker draws on 0-4.`
        let is_case = matches!(parts[..at], [Part::Condition(Condition::Third { .. })]);
        match part {
            Part::Link(Link::Semicolon) if is_case => pieces[0].push(Part::Link(Link::Comma)),
            Part::Link(Link::Semicolon | Link::But) if is_proviso => {}
            Part::Link(Link::Semicolon | Link::But) => pieces.push(Vec::new()),
            _ => pieces.last_mut().into_iter().for_each(|piece| piece.push(*part)),
        }
    }
    pieces
}

/// What stands between two deeds, shared out between them.
#[derive(Default)]
struct Split {
    /// The first deed's conditions, and then those of each time that it is left unsaid.
    tails: Vec<Vec<Part>>,
    /// The second deed's.
    lead: Vec<Part>,
}

impl Split {
    /// `after_next` is what follows the second deed, if there is one.
    fn of(
        between: &[Part],
        first: &Clause,
        after_next: Option<&[Part]>,
        ends_on_deed: bool,
    ) -> Result<Self, Why> {
        let is_idle = first.deed.is_some_and(|deed| deed.act == Act::Talks);
        let phrases = phrases(between);
        let Some(after_next) = after_next else {
            if is_idle && first.terms.is_empty() {
                return Ok(Self { tails: Vec::new(), lead: between.to_vec() });
            }
            return Ok(Self::at(&phrases, phrases.len(), first));
        };
        let next_has_tail = phrases_first_has_condition(after_next);
        let otherwise =
            phrases.iter().position(|it| it.parts.contains(&Part::Link(Link::Otherwise)));
        let Some(last) = phrases.iter().rposition(|phrase| has_condition(&phrase.parts)) else {
            return Ok(Self { tails: Vec::new(), lead: between.to_vec() });
        };
        // `Banker draws as follows: if it has 0-2, it draws.`
        let leads_in =
            first.deed.is_some_and(|deed| matches!(deed.act, Act::PointsAway | Act::LikePlayer))
                && between.first() == Some(&Part::Link(Link::Colon));
        let starts_with_if = |phrase: &Phrase| phrase.parts.contains(&Part::Link(Link::If));
        let cut = match (otherwise, phrases[last].pause) {
            (Some(at), _) => at,
            _ if is_idle || leads_in => 0,
            (_, Some(Link::And)) => phrases.len(),
            _ if !has_condition(&phrases[0].parts) => 0,
            // `Against 8, it draws on 0-2 - stands on 3-7.`
            (_, Some(Link::Colon)) if last == 0 && next_has_tail && first.has_only_third() => {
                phrases.len()
            }
            (_, Some(Link::Colon)) => last,
            (_, Some(_)) if last == 0 => phrases.len(),
            (_, Some(_)) if next_has_tail && !starts_with_if(&phrases[last]) => phrases.len(),
            _ if last > 0 => {
                let is_section = |phrase: &Phrase| {
                    phrase
                        .parts
                        .iter()
                        .any(|it| matches!(it, Part::Condition(Condition::PlayerDid(_))))
                };
                (1..last).find(|&at| is_section(&phrases[at])).unwrap_or(last)
            }
            // With no pause at all, the two deeds must be worded alike.
            _ if next_has_tail && first.terms.is_empty() => phrases.len(),
            _ if (!next_has_tail || ends_on_deed) && !first.terms.is_empty() => 0,
            _ => return Err(Why::Wording),
        };
        Ok(Self::at(&phrases, cut, first))
    }

    fn at(phrases: &[Phrase], cut: usize, first: &Clause) -> Self {
        let led: Vec<Part> =
            first.terms.iter().map(|term| Part::Condition(term.condition)).collect();
        let (tails, lead) = phrases.split_at(cut);
        let mut split = Self::default();
        for (at, phrase) in tails.iter().enumerate().filter(|(_, phrase)| !phrase.parts.is_empty())
        {
            let is_natural = |part: &Part| {
                matches!(
                    part,
                    Part::Condition(Condition::Holds { wording: super::Wording::Natural, .. })
                )
            };
            let is_apart = at > 0 && phrase.parts.first().is_some_and(is_natural);
            if is_apart && split.tails.is_empty() {
                split.tails.push(Vec::new());
            }
            let repeats = |tail: &Vec<Part>| {
                // `On 5 it draws against 4-7, and on 6 against 6 or 7.`
                let is_alike = has_own_total(&led) && has_third(tail) && has_third(&phrase.parts);
                is_apart || ((has_own_total(tail) || is_alike) && has_own_total(&phrase.parts))
            };
            match split.tails.last_mut() {
                Some(tail) if !repeats(tail) => tail.extend(&phrase.parts),
                _ => split.tails.push(phrase.parts.clone()),
            }
        }
        split.lead = lead.iter().flat_map(|phrase| phrase.parts.iter().copied()).collect();
        split
    }
}

fn phrases_first_has_condition(parts: &[Part]) -> bool {
    phrases(parts).first().is_some_and(|phrase| has_condition(&phrase.parts))
}

impl Clause {
    fn has_only_third(&self) -> bool {
        matches!(self.terms[..], [Term { condition: Condition::Third { .. }, .. }])
    }

    fn has_leading_numbers(&self) -> bool {
        let mut leading = self.terms.iter().filter(|term| term.leads);
        leading.any(|it| matches!(it.condition, Condition::Holds { .. } | Condition::Third { .. }))
    }

    fn add(&mut self, parts: &[Part], leads: bool) -> Result<(), Why> {
        // In `on 6 it stands only if Player stands`, the other side is not a matter of totals.
        let after_only = parts.iter().skip_while(|part| **part != Part::Link(Link::Only));
        let mut limits = after_only.filter(|part| matches!(part, Part::Condition(_))).peekable();
        let is_did = |part: &Part| matches!(part, Part::Condition(Condition::PlayerDid(_)));
        if limits.peek().is_some() && limits.all(is_did) && !has_third(parts) {
            return Err(Why::Wording);
        }
        let mut is_unless = false;
        let mut wants_condition = false;
        for part in parts {
            match *part {
                Part::Condition(condition) => {
                    self.terms.push(Term { condition, is_unless, leads });
                    wants_condition = false;
                }
                Part::Link(Link::Unless) if is_unless => return Err(Why::Wording),
                Part::Link(Link::Unless) => (is_unless, wants_condition) = (true, true),
                Part::Link(Link::If) => wants_condition = true,
                Part::Link(Link::Comma | Link::Close) => is_unless &= wants_condition,
                // In `on 6, and stands otherwise`, the 6 belongs to a deed that is not here.
                Part::Link(Link::Otherwise)
                    if self.has_leading_numbers()
                        && (!leads || parts.contains(&Part::Link(Link::And))) =>
                {
                    return Err(Why::Wording);
                }
                Part::Link(Link::Otherwise) => self.is_otherwise = true,
                Part::Link(Link::Only) => self.is_only = true,
                Part::Link(Link::Or) if !self.terms.is_empty() || !leads => {
                    return Err(Why::Wording);
                }
                Part::Hole(_) => return Err(Why::Wording),
                Part::Link(_) | Part::Deed(_) => {}
            }
        }
        // A lead-in such as `Banker draws if:` has no totals yet.
        let is_idle = self.deed.is_none_or(|deed| deed.act == Act::Talks);
        let has_numbers = self
            .terms
            .iter()
            .any(|term| !matches!(term.condition, Condition::PlayerDid(_) | Condition::NoNatural));
        let dangles = wants_condition && (is_unless || (!is_idle && has_numbers));
        self.leads_in |= wants_condition && !leads && !is_idle;
        if dangles { Err(Why::Wording) } else { Ok(()) }
    }
}
