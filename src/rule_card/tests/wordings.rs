//! The passages in `tests/rule-cards/cases/wordings.cases`.

use crate::rule_card::card::Outcome;
use crate::rule_card::{ReadOptions, RuleCard, Vocabulary};

const WORDINGS: &str = include_str!("../../../tests/rule-cards/cases/wordings.cases");
const UNREAD: &str = "unread";

struct Case {
    text: &'static str,
    readings: Vec<&'static str>,
}

fn cases() -> impl Iterator<Item = Case> {
    WORDINGS.split("\n===\n").skip(1).map(|case| {
        let mut pieces = case.trim_end().split("\n=> ");
        Case { text: pieces.next().unwrap(), readings: pieces.collect() }
    })
}

/// What each passage states, and last of all whether any is unread.
fn readings(text: &str) -> Vec<String> {
    let words = Vocabulary::default();
    let card = RuleCard::read("card.md", text.as_bytes(), ReadOptions::new(&words)).unwrap();
    let stated = card.reading.passages.iter().filter_map(|passage| match &passage.outcome {
        Outcome::Read(reading) if !reading.starts_with("says what") => Some(reading.clone()),
        _ => None,
    });
    stated.chain(card.reading.unread().next().map(|_| UNREAD.into())).collect()
}

#[test]
fn each_wording_is_read_as_it_is_meant() {
    let read = cases().map(|case| (case.text, readings(case.text), case.readings));
    let wrong: Vec<_> = read.filter(|(_, read, meant)| read != meant).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn no_unknown_word_is_passed_over_beside_a_verb() {
    let mut passed = Vec::new();
    for case in cases().filter(|case| !case.readings.contains(&UNREAD)) {
        for verb in [" draws ", " stands ", " takes ", " holds "] {
            for (at, _) in case.text.match_indices(verb) {
                let changed = format!("{} zorbly{}", &case.text[..at], &case.text[at..]);
                if readings(&changed).last().is_none_or(|last| last != UNREAD) {
                    passed.push(changed);
                }
            }
        }
    }
    assert!(passed.is_empty(), "{passed:#?}");
}
