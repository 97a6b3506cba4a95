//! Signs of a deck count, or of another pack.

use crate::rule_card::words::{Word, Words};

pub(super) fn may_state(words: &Words) -> bool {
    may_count_decks(words) || may_change_pack(words)
}

fn may_count_decks(words: &Words) -> bool {
    let all = words.all();
    let is_count = |at: usize| {
        let is_counted = all.get(at + 1).is_some_and(|next| next.is(&["card", "%", "seat"]));
        let is_number = |word: &Word| {
            (word.is_number() && !word.is(&["#52"]))
                || word.is(&["infinite", "single", "dozen", "share"])
        };
        all.get(at).is_some_and(is_number) && !is_counted
    };
    let places_cut_card = words.has(&["cut"]) && words.has(&["end"]);
    let counts_decks = |at: usize| {
        let is_named = all.get(at + 1).is_some_and(|next| next.is(&[":", "="]));
        // `The cut card goes one deck from the end.`
        let is_depth = places_cut_card && all.get(at + 1).is_some_and(|it| it.has_sense("from"));
        all[at].is(&["deck"])
            && !is_depth
            && ((at.saturating_sub(4)..at).any(is_count)
                || (is_named && is_count(at + 2))
                || (all.len() <= 5 && (0..all.len()).any(is_count)))
    };
    let counts_cards = |two: &[Word]| {
        two[0].is_number() && two[0].meaning.len() == "#416".len() && two[1].is(&["card"])
    };
    // `6 x 52 cards`, `six sets of 52 cards`
    let counts_packs = |at: usize| all[at].is(&["#52"]) && (at.saturating_sub(2)..at).any(is_count);
    // `It is played with a standard deck.`
    let is_one_deck = words.has(&["shoe", "depends"])
        && words.has(&["round", "talk"])
        && !words.has(&["both", "any", "dealt"])
        && all.last().is_some_and(|last| words.spelling(last) == "deck");
    // `A fresh deck is used for each hand.`
    let is_fresh_deck = words.text().starts_with("A ")
        && matches!(all, [kind, deck, verb, ..] if kind.is(&["shoe", "more"]) && deck.is(&["deck"]) && verb.is(&["depends"]));
    // `The game is played with 52 cards.`
    let is_one_pack = words.has_pair(&["on", "depends"], &["#52"])
        && words.has(&["round", "shoe"])
        && !words.has(&["deck", "both"]);
    // `Shoe size: 6`, `Our tables use six.`
    let is_bare_count = all.len() <= 5
        && (words.starts_with(&["shoe"]) || words.has_pair(&["depends"], &["#4", "#6", "#8"]))
        && all.last().is_some_and(Word::is_digit);
    (0..all.len()).any(|at| counts_decks(at) || counts_packs(at))
        || is_one_deck
        || is_fresh_deck
        || is_one_pack
        || (words.has(&["shoe", "card"]) && all.iter().any(is_other_shoe))
        || is_bare_count
        || (words.has(&["shoe"]) && all.windows(2).any(counts_cards))
        || (words.has(&["shoe"]) && words.has_sense("hundreds") && words.has(&["card"]))
}

/// The number of cards in two to seven decks.
fn is_other_shoe(word: &Word) -> bool {
    word.is(&["#104", "#156", "#208", "#260", "#312", "#364"])
}

/// Whether it may take cards out of the pack, or put jokers in.
fn may_change_pack(words: &Words) -> bool {
    let ranks = ["#2", "#3", "#4", "#5", "#6", "#7", "#8", "#9", "#10", "face", "ace"];
    let is_removed = words.has_pair(&ranks, &["removed"]) && !words.has(&["total"]);
    let is_missing = words.has_pair(&["shoe", "deck"], &["not"])
        && words.has_pair(&["not"], &["#10", "face", "ace"]);
    let has_jokers = words.has(&["joker"])
        && !words.has(&["not", "neither", "never"])
        && words.has(&["dealt", "give", "includes", "depends", "shoe"])
        && !words.has_pair(&["joker"], &["removed"]);
    let is_resized =
        words.has_pair(&["#48", "#53", "#54"], &["card"]) && words.has(&["deck", "shoe"]);
    is_removed || is_missing || is_resized || has_jokers || words.has(&["short_pack"])
}
