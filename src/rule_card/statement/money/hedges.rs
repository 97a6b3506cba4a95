//! Figures that a sentence only comes near, supposes or mentions in passing.

use super::JOINTS;
use crate::rule_card::words::{Word, Words};

/// They have no meaning for the grammar, and yet tell of another game than this one.
const SUPPOSING: [&str; 3] = [" would ", " even if ", " even when "];

/// `almost even money`, `close to 8 to 1`
pub(super) fn has_rough_odds(words: &Words) -> bool {
    let is_rough = |at: usize| {
        let (hedge, after) = (&words.all()[at], &words.all()[at + 1..]);
        let after = match after {
            [to, rest @ ..] if to.is(&["to"]) => rest,
            _ => after,
        };
        (hedge.has_sense("roughly") || hedge.is(&["near"])) && starts_with_odds(after)
    };
    (0..words.all().len()).any(is_rough)
}

fn starts_with_odds(words: &[Word]) -> bool {
    match words {
        [evens, ..] if evens.is(&["evens"]) => true,
        [prize, joint, stake, ..] => prize.is_number() && joint.is(&JOINTS) && stake.is_number(),
        _ => false,
    }
}

/// Whether a sentence may be a remark on a figure, and no statement that this game has it.
pub(in crate::rule_card) fn is_remark(words: &Words) -> bool {
    let text = format!(" {}", words.text().to_lowercase());
    words.has_sense("opinion")
        || SUPPOSING.iter().any(|supposing| text.contains(supposing))
        || has_figure_in_condition(words)
}

/// `If the Tie pays 9 to 1, the edge is smaller.`
fn has_figure_in_condition(words: &Words) -> bool {
    let Some(comma) = words.position(&[","]) else { return false };
    let condition = words.with(|at| at < comma);
    let has_figure = condition.has_odds_to_one() || condition.has(&["evens", "deck", "%"]);
    words.starts_with(&["if"]) && has_figure
}

/// Whether a sentence may count the decks that are shuffled or dealt, of the more that the shoe has.
pub(in crate::rule_card) fn may_count_part(words: &Words) -> bool {
    ["batch", "roughly", "before"].iter().any(|sense| words.has_sense(sense))
}
