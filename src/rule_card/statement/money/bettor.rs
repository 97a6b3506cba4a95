//! `The player` may be the bet, or the person who made any bet.

use crate::rule_card::words::Words;

/// What stands before the word where it can only be a person.
const OF_PERSONS: [&str; 5] = ["a", "any", "each", "every", "winning"];
/// What makes it the name of a hand, and has no meaning of its own.
const OF_HANDS: [&str; 5] =
    ["player hand", "player side", "player position", "player's hand", "player's side"];

/// In characters. No phrase that is looked for is longer.
const MAX_PHRASE: usize = 20;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Reference {
    Bet,
    Person,
    Either,
}

/// The words, with `players` and `a player` as persons.
pub(super) fn with_persons(words: &Words) -> Words {
    // Beside `bankers`, `players` is as likely to be the bet.
    let has_bankers =
        words.all().iter().any(|it| words.spelling(it).eq_ignore_ascii_case("bankers"));
    let is_person = |at: usize| !has_bankers && reference(words, at) == Some(Reference::Person);
    words.taking_at(is_person, "money")
}

/// The words, with `the player` as a person too.
pub(super) fn with_all_persons(words: &Words) -> Words {
    let is_person = |at: usize| match reference(words, at) {
        Some(Reference::Person) => true,
        Some(Reference::Either) => words.spelling(&words.all()[at]) == "player",
        Some(Reference::Bet) | None => false,
    };
    words.taking_at(is_person, "money")
}

/// Whether the words say `player`, and never in a way that can only be the bet.
pub(super) fn may_mean_person(words: &Words) -> bool {
    let mut references = (0..words.all().len()).filter_map(|at| reference(words, at)).peekable();
    references.peek().is_some() && references.all(|reference| reference != Reference::Bet)
}

fn reference(words: &Words, at: usize) -> Option<Reference> {
    let (earlier, [word, later @ ..]) = words.all().split_at_checked(at)? else { return None };
    if !word.is(&["player"]) {
        return None;
    }
    let rest = words.text().get(words.text_before(at).len()..)?;
    let rest = rest.chars().take(MAX_PHRASE).collect::<String>().to_lowercase();
    let follows = |opening: &str| words.is_after(at, opening);
    let next_is = |meanings| later.first().is_some_and(|next| next.is(meanings));
    let is_betting = rest.starts_with("players bet on") || rest.contains(" betting on ");
    let is_owner = rest.starts_with("player's") || rest.starts_with("players'");
    let is_in_name = next_is(&["pair", "odds", ":", "-", "(", "="])
        || (next_is(&["bet"]) && !is_betting)
        || (next_is(&["commission"]) && !is_owner);
    let is_backed = matches!(earlier, [.., on] if on.is(&["on"]) && !on.has_sense("from"));
    let is_listed = matches!(later, [joint, other, ..] if joint.is(&["and", "or", "/"]) && other.is(&["banker"]))
        || matches!(earlier, [.., other, joint] if joint.is(&["and", "or", "/"]) && other.is(&["banker"]));
    let is_own_word = rest.starts_with("player") || word.has_sense("or_person");
    let is_hand = !is_own_word || OF_HANDS.iter().any(|it| rest.starts_with(it));
    // `A Player win` is a result.
    let is_result = next_is(&["win"]) && !is_owner;
    let has_article = OF_PERSONS.into_iter().any(follows) && !is_result;
    Some(if is_in_name || is_backed || is_listed || is_hand {
        Reference::Bet
    } else if word.has_sense("people") || (has_article && words.spelling(word) == "player") {
        Reference::Person
    } else if has_article || follows("the") || word.has_sense("or_person") {
        Reference::Either
    } else {
        Reference::Bet
    })
}
