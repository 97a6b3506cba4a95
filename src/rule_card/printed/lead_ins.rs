//! Lead-ins whose sentence ends after their last case.

use crate::document::Passage;
use crate::rule_card::Vocabulary;

/// The rest of a lead-in's sentence, which comes after its last case.
const CLOSINGS: [&str; 3] =
    ["and otherwise stand ", "and stand otherwise ", "and otherwise it stand "];

/// An item and the closing words that were joined to it: `6, against 6 or 7, and otherwise stands.`
pub(super) fn case_and_closing(item: &Passage, vocabulary: &Vocabulary) -> Option<[Passage; 2]> {
    let (case, closing) = item.text.split_at(item.text.rfind(", and ")? + 1);
    let is_closing = CLOSINGS.contains(&vocabulary.read(closing).meanings());
    if !is_closing || vocabulary.read(case).has(&["draw", "stand", "take"]) {
        return None;
    }
    Some([Passage::new(case, item.place.clone())?, Passage::new(closing, item.place.clone())?])
}
