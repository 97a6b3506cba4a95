//! References to the clause on naturals. `Except as provided in (a), the Player draws` adds nothing
//! where (a) is that clause, since a natural comes before every rule.

use super::{Finding, State};
use crate::game::Digits;
use crate::rule_card::Vocabulary;
use crate::rule_card::statement::Claim;

/// A longer phrase says more than which clause is meant.
const MAX_REFERENCE_BYTES: usize = 60;
/// What may follow a label: `above`, `applies`, `of this section`.
const ENDINGS: [&str; 5] = ["", "over", "depends", "that part", "that rule"];
/// No game has more clauses on its naturals.
const MAX_CLAUSES: usize = 16;

/// The clauses on naturals that a label may now stand for.
#[derive(Debug, Default)]
pub(super) struct References(Vec<Clause>);

#[derive(Debug)]
struct Clause {
    label: String,
    depth: usize,
    /// The items that come next may be its own.
    is_open: bool,
}

impl Clause {
    /// `9.1` means one clause in the whole document, and `(a)` only in its own list.
    fn is_unique(&self) -> bool {
        self.label.contains('.')
    }
}

impl References {
    /// Takes note of an item that has been read as `findings`.
    pub(super) fn add(
        &mut self,
        label: Option<&str>,
        depth: usize,
        findings: &[Finding],
        vocabulary: &Vocabulary,
    ) {
        let label = label.map_or("", bare);
        let is_of_naturals =
            (!label.is_empty() || !self.0.is_empty()) && is_of_naturals(findings, vocabulary);
        for clause in &mut self.0 {
            clause.is_open &= clause.depth < depth;
        }
        self.0.retain(|clause| {
            let gives_more = clause.is_open && !is_of_naturals;
            let is_left = clause.depth > depth && !clause.is_unique();
            !gives_more && !is_left && clause.label != label
        });
        if is_of_naturals && !label.is_empty() && self.0.len() < MAX_CLAUSES {
            self.0.push(Clause { label: label.into(), depth, is_open: true });
        }
    }

    pub(super) fn start_section(&mut self) {
        self.0.retain(Clause::is_unique);
    }

    /// A sentence without such a reference at its start or its end.
    pub(super) fn without<'a>(&self, text: &'a str, vocabulary: &Vocabulary) -> &'a str {
        if self.0.is_empty() {
            return text;
        }
        let is_known = |phrase: &str| self.is_to_naturals(phrase, vocabulary);
        let opening = text.split_once(", ").filter(|(reference, _)| is_known(reference));
        let ending = text.rsplit_once(", ").filter(|(_, reference)| is_known(reference));
        let rule = opening.map(|(_, rule)| rule).or(ending.map(|(rule, _)| rule));
        // A natural changes no prize, so a prize that gives way to one is another game's.
        let is_of_drawing =
            |rule: &&str| !vocabulary.read(rule).has(&["pays", "commission", "bet"]);
        rule.filter(is_of_drawing).unwrap_or(text)
    }

    fn is_to_naturals(&self, phrase: &str, vocabulary: &Vocabulary) -> bool {
        if phrase.len() > MAX_REFERENCE_BYTES {
            return false;
        }
        let is_label = |word: &&str| self.0.iter().any(|clause| clause.label == bare(word));
        let (labels, others): (Vec<&str>, Vec<&str>) = phrase.split(' ').partition(is_label);
        let words = vocabulary.read(&others.join(" "));
        let ([label], [opening, rest @ ..]) = (&labels[..], words.all()) else { return false };
        // `Notwithstanding (a)` would set the naturals aside.
        let gives_way = (opening.is(&["elsewhere", "unless"]) && !opening.has_sense("despite"))
            || opening.has_sense("subject");
        // `Schedule 1` is not clause 1.
        let ending = match rest {
            [kind, ending @ ..] if kind.has_sense("clause") => ending,
            _ if label.starts_with(['(', '§']) => rest,
            _ => return false,
        };
        let ending: Vec<&str> = ending.iter().map(|word| word.meaning.as_str()).collect();
        gives_way && ENDINGS.contains(&ending.join(" ").as_str())
    }
}

/// `9.1` of `9.1.`, and `a` of `(a)` or of `§a`.
fn bare(label: &str) -> &str {
    label.trim_matches(|c: char| !c.is_alphanumeric())
}

fn is_of_naturals(clause: &[Finding], vocabulary: &Vocabulary) -> bool {
    let claims = || clause.iter().flat_map(|finding| finding.state.claims());
    let is_of_high_totals = |claim: &Claim| match claim {
        Claim::Naturals { .. } | Claim::EndsRound(..) => true,
        Claim::Rule(rule) => rule.own.without(Digits::EIGHT_AND_NINE).is_empty(),
        _ => false,
    };
    let names_natural = |finding: &Finding| vocabulary.read(&finding.text).has(&["natural"]);
    clause.iter().all(|finding| !matches!(finding.state, State::Unread(..)))
        && claims().all(|claim| is_of_high_totals(&claim.value))
        && (claims().next().is_some() || clause.iter().any(names_natural))
}
