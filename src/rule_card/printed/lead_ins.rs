//! Lead-ins that give both actions, where the cases under them can take only one.

use crate::rule_card::words::Words;

/// The end of a lead-in, and the plainer words that it comes to.
const ENDINGS: [(&str, &str); 5] = [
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
