//! Lists of cards or totals: `2-7`, `A, 8, 9, 10`, `5 or less`, `any except 8`.

use super::Why;
use super::grammar::{Node, Rule, has, says};
use crate::game::Digits;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::rule_card) struct Cards {
    pub(in crate::rule_card) digits: Digits,
    /// It is given by what it leaves out, so as totals it does not speak of 8 and 9.
    pub(in crate::rule_card) is_negative: bool,
    /// It is spelt with a card that no total is: an ace or a face card.
    pub(in crate::rule_card) spells_cards: bool,
}

/// Where a card comes in a range. A ten or a face card comes last, unless it is written 0.
const TEN: u8 = 10;

impl Cards {
    pub(in crate::rule_card) const fn of(digits: Digits) -> Self {
        Self { digits, is_negative: false, spells_cards: false }
    }

    pub(in crate::rule_card) fn negated(self) -> Self {
        Self { digits: Digits::ALL.without(self.digits), is_negative: !self.is_negative, ..self }
    }

    /// Reads a `cards` node.
    pub(super) fn read(node: &Node<'_>) -> Result<Self, Why> {
        let mut cards = Self::of(Digits::ALL);
        for part in node.clone().into_inner() {
            match part.as_rule() {
                Rule::items => cards.digits = items(&part)?,
                Rule::but | Rule::excepted => cards = except(&part)?,
                _ => {}
            }
        }
        cards.spells_cards = node.as_str().contains("ace ");
        // Beside an ace, `8 or higher` may take in the tens.
        if cards.spells_cards && (has(node, Rule::at_least) || has(node, Rule::above)) {
            return Err(Why::Wording);
        }
        let is_denied =
            node.clone().into_inner().next().is_some_and(|it| it.as_rule() == Rule::not);
        Ok(if is_denied { cards.negated() } else { cards })
    }
}

fn except(node: &Node<'_>) -> Result<Cards, Why> {
    let lists = node.clone().into_inner().filter(|part| part.as_rule() == Rule::items);
    let lists = lists.map(|list| items(&list)).collect::<Result<Vec<_>, _>>()?;
    match lists[..] {
        [left_out] => Ok(Cards::of(left_out).negated()),
        // `t ≠ 8` takes nothing from a list, so its `t` is no ten.
        [all, left_out] if says(node, "not") && !left_out.without(all).is_empty() => {
            Err(Why::Wording)
        }
        [all, left_out] => Ok(Cards::of(all.without(left_out))),
        _ => Err(Why::Wording),
    }
}

/// Reads an `items` node.
pub(super) fn items(node: &Node<'_>) -> Result<Digits, Why> {
    let mut all = Digits::NONE;
    let mut is_bounded = false;
    for part in node.clone().into_inner().filter(|part| part.as_rule() != Rule::total) {
        let digits = item(&part)?;
        let is_new = digits.without(all) == digits;
        if part.as_rule() == Rule::gloss {
            if !digits.without(all).is_empty() {
                return Err(Why::Wording);
            }
            continue;
        }
        // `less than 8 or 9` is no list, and nor are the two lists of `0-5, 5-7`.
        let is_tens = digits.without(all).is_empty() && part.as_str().contains("face");
        let is_other_end =
            part.as_rule() == Rule::above && (says(node, "or") || says(&part, "or_more"));
        if says(&part, "or_more") && part.as_rule() == Rule::above && !is_bounded {
            return Err(Why::Wording);
        }
        if (is_bounded && !is_other_end) || !(is_new || is_tens || digits == Digits::ZERO) {
            return Err(Why::Wording);
        }
        is_bounded = matches!(part.as_rule(), Rule::below | Rule::above) && !has(node, Rule::gloss);
        all = all.union(digits);
    }
    // Nobody says `1 or more than 8` for 1 and 9, unless they count the tens as more.
    let is_past_eight =
        node.as_str().ends_with("over #8 ") || node.as_str().ends_with("or_more #8 ");
    if is_past_eight && all.contains(1) && !all.contains(0) {
        return Err(Why::Wording);
    }
    if all == Digits::ALL && has_gap(node) { Err(Why::Wording) } else { Ok(all) }
}

/// `2-3-4-5-6-7 0-1-8-9` has marks between its cards, and none between its two lists.
fn has_gap(node: &Node<'_>) -> bool {
    let words: Vec<&str> = node.as_str().split(' ').collect();
    let is_unjoined = words.windows(2).any(|two| two.iter().all(|word| word.starts_with('#')));
    is_unjoined && words.iter().any(|word| [",", "-", "/"].contains(word))
}

fn item(node: &Node<'_>) -> Result<Digits, Why> {
    let names = node.clone().into_inner().filter(|part| part.as_rule() == Rule::card_name);
    let mut ranks: Vec<u8> = names.map(|name| rank(name.as_str())).collect();
    // `five (5) or less`
    if matches!(node.as_rule(), Rule::at_most | Rule::at_least) {
        ranks.dedup();
    }
    Ok(match (node.as_rule(), &ranks[..]) {
        (Rule::card_name, _) => [rank(node.as_str())].into_iter().collect(),
        (Rule::bounds, _) => {
            let mut bounds = node.clone().into_inner().map(|bound| item(&bound));
            let both = bounds.try_fold(Digits::ALL, |all, bound| Ok(all.both(bound?)))?;
            Some(both).filter(|both| !both.is_empty()).ok_or(Why::Wording)?
        }
        (Rule::range, &[low, high]) => range(low, high)?,
        (Rule::at_most, &[most @ 0..TEN]) => (0..=most).collect(),
        (Rule::below | Rule::and_below, &[limit @ 1..TEN]) => (0..limit).collect(),
        (Rule::at_least, &[least @ 0..TEN]) => (least..TEN).collect(),
        (Rule::above, &[limit @ 0..9]) => (limit + 1..TEN).collect(),
        (Rule::chain | Rule::gloss, _) => ranks.into_iter().collect(),
        _ => return Err(Why::Wording),
    })
}

/// A ten may come first (`T-3`) or last (`8-10`, `8-0`).
fn range(low: u8, high: u8) -> Result<Digits, Why> {
    match (low, high) {
        (1..TEN, 0) => Ok((low..=TEN).collect()),
        (TEN, 1..TEN) => Ok((0..=high).collect()),
        _ if low < high || low == TEN => Ok((low..=high.max(low)).collect()),
        _ => Err(Why::Backwards),
    }
}

fn rank(name: &str) -> u8 {
    match name.trim_end() {
        "one" | "ace" => 1,
        name => {
            let whole = name.trim_start_matches('#').split('.').next();
            whole.and_then(|digits| digits.parse().ok()).unwrap_or(TEN)
        }
    }
}
