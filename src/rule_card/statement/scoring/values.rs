//! What a card is said to count.

use super::sums::last_digit;
use crate::rule_card::statement::doubt::HANDS;
use crate::rule_card::statement::grammar::{Node, Rule, children, find, has, signs};
use crate::rule_card::words::Words;

/// A hand has no more cards than this.
const MAX_CARDS: usize = 3;

/// A card that is named later than this is not what its sentence is about.
const SUBJECT_WORDS: usize = 3;

/// `Jacks count 1`, `Aces count as 1 or 11`, `Cards 2-9 count as zero`
pub(super) fn has_wrong_value(words: &Words) -> bool {
    // In `Player draws a king, totalling 5`, the figure is the hand's.
    let is_of_hand = words.has(&HANDS);
    let is_plural = words.all().first().is_some_and(|first| words.spelling(first).ends_with('s'));
    let is_wrong_here = |valuation: Node<'_>| !is_of_hand && is_wrong(&valuation, is_plural);
    counts_ace_high(words)
        || (!is_of_hand && counts_ace_as_nothing(words))
        || (!is_of_hand && lacks_right_value(words))
        || is_wrong_with_no_verb(words)
        || signs(Rule::valuations, words).into_iter().any(is_wrong_here)
}

/// However it is worded, a true sentence on an ace's value has a 1 in it, and one on a king's has a
/// 0 or a 10. With other cards in it, it may be adding them up.
fn lacks_right_value(words: &Words) -> bool {
    let opening = words.with(|index| index < SUBJECT_WORDS);
    let has_other_card = words.has(&["#2", "#3", "#4", "#5", "#6", "#7", "#8", "#9"]);
    let lacks_one = opening.has(&["ace"]) && !words.has(&["#1", "one"]);
    let lacks_zero = opening.has(&["face"]) && !words.has(&["#0", "#10", "none", "not"]);
    let is_prose = words.all().len() > 3 && !words.has(&["=", "/", "(", "-"]);
    words.has(&["total", "points"])
        && is_prose
        && !has_other_card
        && !words.has(&["except", "unless"])
        && (lacks_one || lacks_zero)
}

/// `10, J (11), Q (12), K (13) and A (1) have the value 0`, whose brackets only number the cards.
fn counts_ace_as_nothing(words: &Words) -> bool {
    let all = words.all();
    let is_bracketed = |at: usize| all[..at].last().is_some_and(|before| before.is(&["("]));
    let said = words.with(|at| !is_bracketed(at));
    let has_other_value =
        said.has(&["one"]) || said.all().iter().any(|it| it.is_digit() && !it.is(&["#0"]));
    said.has(&["ace"]) && said.has_pair(&["points", "total"], &["#0"]) && !has_other_value
}

fn counts_ace_high(words: &Words) -> bool {
    let mut after_ace = words.all().iter().skip_while(|word| !word.is(&["ace"])).skip(1);
    let value = after_ace.find(|word| !word.is(&["total", "points", "called", "as", ":", "="]));
    value.is_some_and(|value| value.is(&["#11"]))
}

/// `Kings are 3` and `The value of a king is 3`, whose verb has no meaning of its own.
fn is_wrong_with_no_verb(words: &Words) -> bool {
    let ([name, value] | [_, name, value]) = words.all() else { return false };
    let before = words.text_before(words.all().len() - 1);
    let has_verb = [" is ", " are "].iter().any(|verb| before.ends_with(verb));
    words.starts_with(&["ace", "face", "#10", "points"])
        && name.is(&["ace", "face", "#10"])
        && has_verb
        && value.is_number()
        && !is_worth(&name.meaning, &value.meaning)
}

/// `is_plural` if the sentence opens with a word such as `Sevens`.
fn is_wrong(valuation: &Node<'_>, is_plural: bool) -> bool {
    let (Some(list), Some(said)) =
        (find(valuation, Rule::rank_list), find(valuation, Rule::said_value))
    else {
        return false;
    };
    let names = list.clone().into_inner().flatten().filter(|it| it.as_rule() == Rule::rank_name);
    let names: Vec<&str> = names.map(|name| name.as_str().trim_end()).collect();
    let value = said.as_str().trim_end().replace("none", "#0");
    let value = value.as_str();
    if !names_ranks(valuation, &names, is_plural) {
        return false;
    }
    let other = children(valuation, Rule::or_value).find_map(|or| find(&or, Rule::figure));
    let is_right = |value: &str| names.iter().all(|name| is_worth(name, value));
    // `Ace to 9 count 1 to 9`
    let is_in_turn = has(valuation, Rule::more_value) && is_worth(names[0], value);
    let is_sum = !has(&list, Rule::rank_span) && is_sum_of(&names, value);
    let is_other_wrong = other.is_some_and(|other| !is_right(other.as_str().trim_end()));
    !is_sum && !is_in_turn && (!is_right(value) || is_other_wrong)
}

/// Digits alone are more often totals, unless they open the sentence and are said to count.
fn names_ranks(valuation: &Node<'_>, names: &[&str], is_plural: bool) -> bool {
    let verb = find(valuation, Rule::counts_as).map_or("", |verb| verb.as_str());
    let is_counted = verb.ends_with("total as ") || verb == "called " || is_plural;
    let opens = valuation.as_span().start() == 0;
    names.iter().any(|name| ["ace", "face"].contains(name))
        || (opens && (is_counted || names == ["#2", "#9"]))
}

/// A ten may be said to count 10, since only the last digit of a total is kept.
fn is_worth(name: &str, value: &str) -> bool {
    match name {
        "ace" => ["#1", "one"].contains(&value),
        "face" | "#10" => ["#0", "#10"].contains(&value),
        _ => name == value,
    }
}

/// `A king and a 5 total 5`
fn is_sum_of(names: &[&str], value: &str) -> bool {
    let sum: Option<u32> = names.iter().map(|name| last_digit(name)).sum();
    let is_hand = (2..=MAX_CARDS).contains(&names.len());
    is_hand && sum.map(|sum| sum % 10) == last_digit(value)
}
