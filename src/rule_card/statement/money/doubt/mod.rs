//! Whether words that were not read may state a prize, a commission or a deck count.

mod commission;
mod prize;
mod shoe;
mod tie;

pub(in crate::rule_card) use tie::loses_on_tie;

use crate::rule_card::words::Words;

/// What may stand between the two figures of odds.
pub(in crate::rule_card::statement) const JOINTS: [&str; 6] =
    [":", "to", "for", "-", "/", "stake_first"];

pub(in crate::rule_card::statement) fn may_state_money(words: &Words) -> bool {
    prize::may_state(words)
        || commission::may_state(words)
        || tie::may_settle(words)
        || shoe::may_state(words)
}
