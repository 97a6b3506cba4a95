//! Tables that only their captions tell apart.

use crate::common::feed;

const NATURALS: &str = "If either hand has 8 or 9, neither hand draws.";
const TO_FIVE: &str = "| Total | Action |\n|---|---|\n| 0-5 | Draws |\n| 6-7 | Stands |";
const TO_SIX: &str = "| Total | Action |\n|---|---|\n| 0-6 | Draws |\n| 7 | Stands |";
const PLAYER: &str = "Table 1: Player's rule";
const BANKER: &str = "Table 2: Banker's rule when the Player stands";

#[track_caller]
fn check_banker_draws_on_six(blocks: &[&str]) {
    let result = feed("compare - --json", blocks.join("\n\n")).json();
    assert_eq!(result["player_table"].as_str().unwrap()[..8], *"DDDDDDSS", "{blocks:?}");
    assert_eq!(result["banker_table"]["6"], "??????????D", "{blocks:?}");
}

#[test]
fn a_caption_is_of_the_same_table_above_it_or_below() {
    check_banker_draws_on_six(&[NATURALS, PLAYER, TO_FIVE, BANKER, TO_SIX]);
    check_banker_draws_on_six(&[NATURALS, TO_FIVE, PLAYER, TO_SIX, BANKER]);
    check_banker_draws_on_six(&[TO_FIVE, PLAYER, TO_SIX, BANKER, NATURALS]);
}

#[test]
fn a_table_with_no_caption_does_not_take_the_next_one() {
    let prizes = "| Bet | Pays |\n|---|---|\n| Tie | 8 to 1 |";
    let list = "- 0-6: draws\n- 7: stands";
    check_banker_draws_on_six(&[prizes, PLAYER, TO_FIVE, BANKER, TO_SIX]);
    check_banker_draws_on_six(&[prizes, PLAYER, TO_FIVE, BANKER, list]);
}
