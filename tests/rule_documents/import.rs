//! `import` of a published document.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::common::{STANDARD, feed};
use crate::prizes::EZ_PUSH;
use crate::review::Started;
use crate::{FRENCH, page};

/// The file for a right drawing, eight decks and `money`.
fn imported(money: &str) -> String {
    feed("import -", page(&format!("The game uses 8 decks.\n\n{money}"))).exits(0).stdout
}

fn paytable(bet: &str, pays: &str) -> String {
    format!("|Bet|Pays|\n|-|-|\n|{bet}|{pays}|\n\n")
}

/// Whether the one bet of the import has the edge that `lines` give.
#[track_caller]
fn check_edge(money: &str, id: &str, lines: &str) {
    let source = imported(money);
    let edge = |source: &str| feed("check - --json", source).exits(0).bet(id)["edge"].clone();
    assert_eq!(edge(&source), edge(&format!("{STANDARD}bet {id} {{ {lines} }}")), "{source}");
}

#[track_caller]
fn check_unsettled(money: &str, todo: &str) {
    let source = imported(money);
    assert!(source.contains(&format!("# TODO: {todo}")), "{source}");
    feed("check -", source).exits(2);
}

#[test]
fn each_row_is_under_the_sentence_that_it_came_from() {
    let sentence = "With 4, Banker draws if Player's third card is 2 to 7.";
    let source = feed("import -", format!("Welcome!\n\n{sentence}\n")).exits(0).stdout;
    let rows = format!("    # line 3: \"{sentence}\"\n    draw  on 4 against 2..7\n");
    assert!(source.contains(&rows), "{source}");
}

#[test]
fn an_unread_passage_fails_check_until_it_is_reviewed() {
    let started = Started::new("card.md", page(&format!("The game uses 8 decks.\n\n{FRENCH}")));
    let source = started.desk.run("import card.md").exits(0).stdout;
    assert!(source.contains("TODO: the passage at line 24") && source.contains(FRENCH), "{source}");
    let checked = feed("check -", source).on_stderr("not_on_the_card");
    assert_ne!(checked.status, 0);

    let desk = &started.fill("no rule", "").desk;
    let source = desk.run("import card.md --review review.yaml").exits(0).stdout;
    assert!(!source.contains("TODO"), "{source}");
    feed("check -", source).exits(0);
}

#[test]
fn a_quote_stays_within_its_comment() {
    let card = "Banker total,Rule\n4,\"Draws \"\"zorbly\"\"\nshoe 1 deck\rshoe 2 decks\"\n";
    let source = feed("import -", card).exits(0).stdout;
    let quotes: Vec<&str> =
        source.split(['\n', '\r']).filter(|line| line.contains("shoe 2 decks")).collect();
    assert!(!quotes.is_empty(), "{source}");
    assert!(quotes.iter().all(|line| line.trim_start().starts_with('#')), "{source}");
}

#[test]
fn odds_that_are_net_of_the_commission_are_not_charged_again() {
    let lines = "push when tie pays 19 to 20 when banker.wins";
    check_edge("Banker pays 0.95:1 (5% commission).", "banker", lines);
    check_edge(&paytable("Banker", "0.95:1 (5% commission)"), "banker", lines);
    check_edge("|Bet|Pays|Commission|\n|-|-|-|\n|Banker|19:20|5%|", "banker", lines);
    check_edge(&(paytable("Banker", "19:20") + "The commission on Banker is 5%."), "banker", lines);
}

#[test]
fn a_commission_that_may_be_taken_twice_or_has_two_figures_is_left_to_settle() {
    check_unsettled(&paytable("Banker", "19:20 less 5%"), "`19 to 20 less 5%` may take");
    check_unsettled(&paytable("Banker", "0.95:1 (4% commission)"), "`0.95 to 1 less 4%` may take");
    let two = "The commission on Banker wins is 5%. The commission on Banker wins is 4%.";
    check_unsettled(&(paytable("Banker", "1:1") + two), "the card gives this bet's commission two");
}

#[test]
fn a_line_that_stands_apart_from_the_odds_is_kept() {
    let evens = paytable("Player", "1:1");
    let lines = "lose when tie pays 1 to 1 when player.wins";
    check_edge(&format!("{evens}On a tie, Player bets lose."), "player", lines);
    check_edge(&format!("On a tie, Player bets lose.\n\n{evens}"), "player", lines);
    check_unsettled(&(paytable("Banker", "1:1") + EZ_PUSH), "the card gives the prizes, but not");
}

#[test]
fn a_prize_that_is_given_twice_is_one_line() {
    let twice = paytable("Tie", "9 for 1") + "Tie pays 8 to 1.";
    check_edge(&twice, "tie", "pays 8 to 1 when tie");
}

#[test]
fn a_deck_count_that_a_choice_leaves_out_is_left_to_settle() {
    check_unsettled("Four or six decks are used.", "the card gives no one deck count");
    assert!(imported("Six or eight decks are used.").contains("shoe 8 decks\n"));
}

/// Ways to say that Banker is paid even money less `share` per cent.
fn charged(share: u8) -> Vec<String> {
    let net = format!("0.{}", 100 - share);
    let apart = format!("A commission of {share}% is charged on Banker wins.");
    vec![
        format!("Banker pays even money, less a {share}% commission."),
        format!("Banker pays {net} to 1."),
        format!("Banker pays {net}:1 ({share}% commission)."),
        format!("Banker pays {net}:1. {apart}"),
        format!("{apart} Banker pays 1 to 1."),
        paytable("Banker", &format!("1:1 less {share}%")),
        paytable("Banker", &format!("{net}:1 ({share}% commission)")),
        paytable("Banker", &format!("{}:100", 100 - share)) + &apart,
        paytable("Banker", "1:1") + &apart,
    ]
}

/// A commission, and one or two statements of it in any order with a word on ties.
fn banker_money() -> impl Strategy<Value = (u8, &'static str, Vec<String>)> {
    let on_tie = select(vec!["push", "lose"]);
    (1..=9_u8, on_tie).prop_flat_map(|(share, on_tie)| {
        let passages = prop::collection::vec(select(charged(share)), 1..=2);
        let passages = passages.prop_map(move |mut passages| {
            passages.push(format!("On a tie, Banker bets {on_tie}."));
            passages
        });
        (Just(share), Just(on_tie), passages.prop_shuffle())
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 40, rng_seed: RngSeed::Fixed(1), failure_persistence: None, max_shrink_iters: 50,
        ..Default::default()
    })]

    #[test]
    fn the_edge_is_the_same_however_the_money_is_told(
        (share, on_tie, passages) in banker_money(),
    ) {
        let lines = format!("{on_tie} when tie pays 1 to 1 less {share}% when banker.wins");
        check_edge(&passages.join("\n\n"), "banker", &lines);
    }
}
