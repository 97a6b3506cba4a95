//! Edges and RTPs that are quoted in sentences.

use crate::common::feed;
use crate::prizes::check;
use crate::{fields, page};

#[test]
fn a_figure_that_is_not_the_variants_never_passes() {
    let cases = [
        ("The optimal theoretical return to player is 98.94%.", "matches"),
        ("The optimal theoretical return to player is 99.94%.", "unread"),
        ("The house edge is 1.06% on Banker, 1.24% on Player and 14.4% on Tie.", "matches"),
        ("The house edge is 1.06% on Banker, 1.24% on Player and 4.85% on Tie.", "unread"),
        ("The house edge is 1.24% on Banker and 1.06% on Player.", "unread"),
        ("Banker RTP: 98.76%", "unread"),
        ("The Tie bet has an RTP of 14.36%.", "unread"),
        ("The Banker bet returns 99.5% over time.", "unread"),
        ("Banker pays 19 to 20, with a house edge of 1.06%.", "matches"),
        ("Banker pays 19 to 20, with a house edge of 1.60%.", "unread"),
        ("庄家优势：押庄1.06%，押闲1.24%，押和4.36%。", "unread"),
    ];
    check("punto-banco", &cases);
    check("no-commission", &[("The house edge on Banker is 1.06%.", "unread")]);
    check("no-commission", &[("The house edge on Banker is 1.46%.", "matches")]);
}

#[test]
fn a_figure_may_leave_out_pushes_or_be_a_rough_one() {
    let cases = [
        ("The house edge on Banker is 1.17%.", "matches"),
        ("The house edge on Banker is about 1%.", "matches"),
        ("The Tie has a house edge of 14%.", "matches"),
        ("The Tie has a house edge of 5%.", "unread"),
        ("The house edge on Banker is 1.06 percent.", "matches"),
        ("The house edge on Banker is 2.5 percent.", "unread"),
    ];
    check("punto-banco", &cases);
}

#[test]
fn such_a_sentence_keeps_its_place_and_has_one_state() {
    let (before, quoted, after) =
        ("Tie pays zorbly 8 to 1.", "The RTP is 99.94%.", "Player pays zorbly 1 to 1.");
    let card = |middle: &str| page(&format!("{before}\n\n{middle}\n\n{after}"));
    let wrong = feed("compare - --json", card(quoted)).json();
    assert_eq!(fields(&wrong["unread"], "text"), [before, quoted, after]);
    assert!(!fields(&wrong["not_compared"], "text").contains(&quoted));
    let right = feed("compare - --json", card("The RTP is 98.94%.")).json();
    assert_eq!(right["set_aside"].as_u64(), wrong["set_aside"].as_u64().map(|count| count + 1));
}

#[test]
fn prose_is_not_held_to_it_with_tables_only() {
    let result = feed("compare - --tables-only --json", page("The RTP is 99.94%.")).json();
    assert_eq!(result["verdict"], "matches");
}

#[test]
fn a_title_may_say_what_the_figures_are() {
    let cases = [
        ("## House edge\n\n- Banker: 1.06%\n- Player: 1.24%", "matches"),
        ("## House edge\n\n- Banker: 1.60%\n- Player: 1.24%", "unread"),
        ("## House edge\n\nBanker wins 50.68% of the rounds that are decided.", "matches"),
        ("## Banker bet\n\nThe house edge is 1.06%.", "matches"),
        ("## Banker bet\n\nThe house edge is 1.24%.", "unread"),
    ];
    check("punto-banco", &cases);
}
