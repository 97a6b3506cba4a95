//! The rule in a sentence that is not understood as a whole: `Player stands on 6 or 7, which
//! frustrates beginners.` What is trimmed off stays unread, so the sentence still cannot pass.

use super::sentence::{Setting, understand};
use crate::rule_card::Vocabulary;
use crate::rule_card::statement::Claim;
use crate::rule_card::words::Words;

/// A remark may start at one of these.
const JOINTS: [&str; 13] =
    [", ", "，", ",", " and ", " but ", " so ", " to ", " in ", " as ", " (", "（", " - ", " — "];
/// Only so many places are tried at each end.
const MAX_CUTS: usize = 4;

/// Words that may tie a remark to the rule beside it.
const TIES: [&str; 22] = [
    "elsewhere",
    "continues",
    "altered",
    "if",
    "if_before",
    "unless",
    "except",
    "except_before",
    "only",
    "not",
    "never",
    "may",
    "choice",
    "against",
    "otherwise",
    "revoked",
    "instead",
    "ace",
    "face",
    "example",
    "other_game",
    "or",
];

pub(super) struct Trimmed<'a> {
    pub(super) before: &'a str,
    pub(super) rule: &'a str,
    pub(super) after: &'a str,
}

pub(super) fn trimmed<'a>(
    text: &'a str,
    setting: Setting<'_>,
    vocabulary: &Vocabulary,
) -> Option<Trimmed<'a>> {
    let mut cuts: Vec<usize> =
        JOINTS.iter().flat_map(|joint| text.match_indices(joint)).map(|(at, _)| at).collect();
    cuts.sort_unstable();
    cuts.dedup();
    let is_opening = |at: &usize| {
        // `This can be confusing, but`
        let words = vocabulary.read(&text[..*at]);
        let is_conceded = words.has(&["but"]);
        let words = words.with(|at| !(is_conceded && words.all()[at].is(&["may"])));
        let names_hand = words.has(&["player", "banker", "dealer", "it", "third", "draw", "stand"]);
        text[*at..].starts_with([',', '，'])
            && (is_reference(&words) || is_remark(&words) && !names_hand)
    };
    let is_ending = |at: &usize| is_remark(&vocabulary.read(&text[*at..]));
    let starts = cuts.iter().copied().take(MAX_CUTS).filter(is_opening);
    let ends = cuts.iter().copied().rev().take(2 * MAX_CUTS).filter(is_ending);
    let ends: Vec<usize> = [text.len()].into_iter().chain(ends).collect();
    let states_rule = |rule: &str| {
        let meaning = understand(&vocabulary.read(rule), setting);
        let names_naturals = |claim: &Claim| matches!(claim, Claim::Naturals { .. });
        meaning.is_ok_and(|it| match it.is_open {
            true => it.claims.iter().any(names_naturals),
            false => it.claims.iter().any(is_of_drawing),
        })
    };
    for start in [0].into_iter().chain(starts) {
        for &end in ends.iter().filter(|end| **end > start) {
            let rule = text[start..end].trim_start_matches([',', '，', ' ']);
            if states_rule(rule) {
                let after = text[end..].trim_start_matches([',', '，', ' ']);
                return Some(Trimmed { before: &text[..start], rule, after });
            }
        }
    }
    None
}

/// `Except as provided in rule 4` leaves a rule whole wherever that one does not apply.
pub(super) fn is_reference(words: &Words) -> bool {
    words.starts_with(&["elsewhere"]) && words.all().len() <= 5
}

fn is_remark(words: &Words) -> bool {
    if words.all().first().is_some_and(|word| word.has_sense("purpose")) {
        return !words.has(&["if", "unless", "except", "only", "not", "may"]);
    }
    let is_goal = words.has(&["near"]) && words.has(&["#9"]);
    let all = words.all();
    let is_total = |&at: &usize| {
        let numbers_a_rule = all[..at].last().is_some_and(|word| word.is(&["rule"]));
        all[at].is_number() && !all[at].is(&["one"]) && !numbers_a_rule
    };
    let totals = (0..all.len()).filter(is_total).count();
    !words.is_empty() && totals == usize::from(is_goal) && !words.has(&TIES) && !words.is_foreign()
}

fn is_of_drawing(claim: &Claim) -> bool {
    matches!(claim, Claim::Rule(_) | Claim::Naturals { .. } | Claim::LikePlayer)
}
