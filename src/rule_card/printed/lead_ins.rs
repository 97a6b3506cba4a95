//! Lead-ins that give both actions, where the cases under them can take only one.

use crate::document::Passage;
use crate::rule_card::Vocabulary;
use crate::rule_card::words::Words;

/// The rest of a lead-in's sentence, which comes after its last case.
const CLOSINGS: [&str; 3] =
    ["and otherwise stand ", "and stand otherwise ", "and otherwise it stand "];

/// The end of a lead-in, and the plainer words that it comes to.
const ENDINGS: [(&str, &str); 6] = [
    ("banker draw only depends ", "banker draw only if"),
    ("banker draw unless ", "banker stand only if"),
    ("banker stand unless ", "banker draw only if"),
    ("banker draw if , and stand otherwise ", "banker draw only if"),
    ("banker draw if , and otherwise stand ", "banker draw only if"),
    ("banker draw if , and stand if none ", "banker draw only if"),
];

pub(super) fn with_one_action(words: Words) -> Words {
    let found = ENDINGS.iter().find(|(ending, _)| words.meanings().ends_with(ending));
    let Some((ending, plainer)) = found else { return words };
    let start = words.all().len().saturating_sub(ending.split_whitespace().count());
    words.with(|at| at <= start).taking_at(|at| at == start, plainer)
}

/// An item and the closing words that were joined to it: `6, against 6 or 7, and otherwise stands.`
pub(super) fn case_and_closing(item: &Passage, vocabulary: &Vocabulary) -> Option<[Passage; 2]> {
    let (case, closing) = item.text.split_at(item.text.rfind(", and ")? + 1);
    let is_closing = CLOSINGS.contains(&vocabulary.read(closing).meanings());
    if !is_closing || vocabulary.read(case).has(&["draw", "stand", "take"]) {
        return None;
    }
    Some([Passage::new(case, item.place.clone())?, Passage::new(closing, item.place.clone())?])
}
