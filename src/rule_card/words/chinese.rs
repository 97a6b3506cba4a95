//! Chinese turns of phrase, put in the order that the grammar reads.

use super::Word;

pub(super) fn in_english_order(words: Vec<Word>) -> Vec<Word> {
    let mut words = with_final_totals(without_worded_exception(words));
    for at in 0..words.len() {
        // A range may end on a word for `between`.
        if words[at].is(&["between_after"]) {
            let ends_range = matches!(&words[..at], [.., to, high] | [.., to, high, _] if to.is(&["to", "-"]) && high.is_digit());
            words[at].meaning = if ends_range { "points" } else { "?" }.into();
        }
        // One word both draws a card and takes a share.
        if words[at].has_sense("extract") && is_share(&words[at + 1..]) {
            words[at].meaning = "less".into();
        }
        if words[at].is(&["percent_before"]) && words.get(at + 1).is_some_and(Word::is_number) {
            words[at].meaning = "%".into();
            words.swap(at, at + 1);
        }
    }
    with_one_except(words)
}

fn is_share(words: &[Word]) -> bool {
    match words {
        [first, ..] if first.is(&["percent_before", "share"]) => true,
        [number, sign, ..] => number.is_number() && sign.is(&["%"]),
        _ => false,
    }
}

/// In `except on a third card of 8 stands, otherwise draws`, the exception has a verb of its own,
/// and so is a plain condition.
fn without_worded_exception(mut words: Vec<Word>) -> Vec<Word> {
    let Some(opening) = words.iter().position(|word| word.is(&["except", "unless"])) else {
        return words;
    };
    let is_pause = |word: &Word| word.is(&[",", ";", "except_before"]);
    let is_inside_list = |at: usize| words.get(at + 1).is_some_and(Word::is_card);
    let end = (opening..words.len()).find(|at| is_pause(&words[*at]) && !is_inside_list(*at));
    let Some(end) = end else { return words };
    let mut telling = words[opening..end]
        .iter()
        .rev()
        .filter(|it| !it.is(&["not", "points", "if_before", "then"]));
    let has_verb = telling.next().is_some_and(|verb| verb.is(&["draw", "stand"]))
        && telling.next().is_some_and(Word::is_card);
    if has_verb && words[opening].has_sense("fronted") {
        words[opening].meaning = "if".into();
        if words[end].is(&["except_before"]) {
            words.remove(end);
        }
    }
    words
}

/// What a hand has `after drawing` is its total, and not the card that it drew.
fn with_final_totals(words: Vec<Word>) -> Vec<Word> {
    let mut kept: Vec<Word> = Vec::new();
    for (at, word) in words.iter().enumerate() {
        let is_of_total = |next: &Word| next.is_digit() || next.is(&["points", "total"]);
        let drawing = match &kept[..] {
            [.., verb, third, card] if third.is(&["third"]) && card.is(&["card"]) => (verb, 3),
            [.., verb] => (verb, 1),
            [] => (word, 0),
        };
        let (verb, length) = drawing;
        if word.has_sense("later")
            && verb.is(&["draw"])
            && words.get(at + 1).is_some_and(is_of_total)
        {
            kept.truncate(kept.len() - length);
            kept.push(Word { meaning: "final".into(), ..word.clone() });
        } else {
            kept.push(word.clone());
        }
    }
    kept
}

/// A word for `except` may stand at each end of a clause, and they make one exception.
fn with_one_except(words: Vec<Word>) -> Vec<Word> {
    let mut kept: Vec<Word> = Vec::new();
    let mut is_in_clause = false;
    for word in words {
        if kept.last().is_some_and(|last| last.is(&["except"])) {
            is_in_clause = !word.is_card();
        }
        if is_in_clause && word.is(&["except_before"]) {
            is_in_clause = false;
        } else {
            kept.push(word);
        }
    }
    kept
}
