//! References to the clause on naturals. `Except as provided in (a), the Player draws` adds nothing
//! where (a) is that clause, since a natural comes before every rule.

use rustc_hash::FxHashSet;

use super::{Finding, State};
use crate::game::Digits;
use crate::rule_card::Vocabulary;
use crate::rule_card::statement::Claim;

/// A longer phrase says more than which clause is meant.
const MAX_REFERENCE_BYTES: usize = 60;

/// The labels that now stand for a clause on naturals.
#[derive(Debug, Default)]
pub(super) struct References(FxHashSet<String>);

impl References {
    /// Takes note of a clause that has been read. It replaces any earlier one with its label.
    pub(super) fn add(&mut self, label: &str, clause: &[Finding], vocabulary: &Vocabulary) {
        if is_of_naturals(clause, vocabulary) {
            self.0.insert(bare(label).into());
        } else {
            self.0.remove(bare(label));
        }
    }

    /// Under a new heading, only a label such as `9.1` still means the same clause.
    pub(super) fn start_section(&mut self) {
        self.0.retain(|label| label.contains('.'));
    }

    /// A sentence without such a reference at its start or its end.
    pub(super) fn without<'a>(&self, text: &'a str, vocabulary: &Vocabulary) -> &'a str {
        if self.0.is_empty() {
            return text;
        }
        let is_known = |phrase: &str| self.is_to_naturals(phrase, vocabulary);
        let opening = text.split_once(", ").filter(|(reference, _)| is_known(reference));
        let ending = text.rsplit_once(", ").filter(|(_, reference)| is_known(reference));
        match (opening, ending) {
            (Some((_, rule)), _) | (_, Some((rule, _))) => rule,
            (None, None) => text,
        }
    }

    fn is_to_naturals(&self, phrase: &str, vocabulary: &Vocabulary) -> bool {
        if phrase.len() > MAX_REFERENCE_BYTES {
            return false;
        }
        let (labels, others): (Vec<&str>, Vec<&str>) =
            phrase.split(' ').partition(|word| self.0.contains(bare(word)));
        let words = vocabulary.read(&others.join(" "));
        let [opening, rest @ ..] = words.all() else { return false };
        // `Notwithstanding (a)` would set the naturals aside.
        let gives_way = opening.is(&["elsewhere", "unless"]) && !opening.has_sense("despite");
        labels.len() == 1
            && gives_way
            && rest.iter().all(|word| word.is(&["part", "rule", "that", "over", "depends", "by"]))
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
