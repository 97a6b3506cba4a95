//! What is read, unread and set aside, and the flags that change it.

use serde_json::json;

use crate::common::{Desk, feed, repository_text};
use crate::{FRENCH, fields, page};

#[test]
fn each_rule_is_given_beside_its_words() {
    let result =
        feed("compare - --json", "Welcome!\n\nPlayer draws on 5 or less.\n").exits(1).json();
    assert_eq!(fields(&result["statements"], "text"), ["Player draws on 5 or less."]);
    assert_eq!(result["statements"][0]["place"]["line"], 3);
    assert!(fields(&result["statements"], "reading")[0].contains("implied"));
    assert_eq!(result["player_table"].as_str().unwrap()[..8], *"DDDDDDSS");
    assert_eq!(result["set_aside"], 1);
}

#[test]
fn an_unread_passage_outranks_silence_but_not_a_difference() {
    feed("compare - --partial", format!("Player draws on 0-5.\n\n{FRENCH}")).exits(2);
    let result = feed("compare - --json", page(FRENCH) + "\nTie pays 9 to 1.").exits(1).json();
    assert_eq!(result["verdict"], "differs");
    assert_eq!(fields(&result["unread"], "text"), [FRENCH]);
}

#[test]
fn a_choice_or_a_sweeping_remark_is_unread() {
    for remark in ["Player may draw on 5.", "Banker always draws."] {
        let result = feed("compare - --json", page(remark)).exits(2).json();
        assert_eq!(fields(&result["unread"], "text"), [remark]);
    }
}

#[test]
fn words_that_give_the_round_another_course_are_unread() {
    for remark in [
        "On 0-5 the Player draws a card and then another card.",
        "Naturals are checked after the Player draws.",
        "After the Player draws, if either hand has 8 or 9, no more cards are drawn and the round ends.",
        "If the Player draws an 8 or 9, the round ends.",
        "Both hands follow the same drawing rules.",
        "You play as the Banker.",
        "The hand closest to 8 wins.",
        "The lower hand wins.",
        "In cases not detailed above, Banker draws.",
        "Banker draws on 4, provided that Banker shall not draw where the Player has drawn an ace.",
    ] {
        let result = feed("compare - --json", page(remark)).exits(2).json();
        let unread = result["unread"][0]["text"].as_str().unwrap();
        assert!(remark.ends_with(unread), "{unread}");
    }
    for remark in ["The hand closest to 9 wins.", "The higher hand wins."] {
        feed("compare -", page(remark)).exits(0);
    }
}

#[test]
fn tables_only_ignores_prose_and_says_so() {
    let card = page(&format!("{FRENCH}\n\nTie pays 9 to 1."));
    feed("compare -", &card).exits(1);
    assert_eq!(feed("compare - --tables-only --json", &card).exits(0).json()["tables_only"], true);
    let shown = feed("compare - --tables-only", &card).exits(0).stdout;
    assert!(shown.split_once("Verdict").unwrap().1.contains("tables"), "{shown}");
    feed("compare - --tables-only", card.replace("2-7", "zorbly")).exits(2);
}

#[test]
fn a_vocabulary_file_teaches_another_language() {
    let desk = Desk::copy_of("tests/frozen");
    assert_eq!(desk.run("compare german.txt --json").exits(2).json()["verdict"], "unread");
    desk.run("compare german.txt --vocabulary german-words.yaml").exits(0);
    let wrong = repository_text("tests/frozen/german.txt").replace("2 bis 7", "3 bis 7");
    let result =
        desk.feed("compare - --vocabulary german-words.yaml --json", wrong).exits(1).json();
    assert_eq!(result["banker_table"]["4"], json!("SSSDDDDDSSD"));
}

#[test]
fn a_faulty_vocabulary_file_is_refused() {
    for (words, message) in [
        ("zorbly: zieht", "zorbly"),
        ("draws: zieht\nstands: zieht", "two meanings"),
        ("- zieht", "not an English word with its translations"),
    ] {
        let desk = Desk::new();
        desk.write("words.yaml", words);
        desk.feed("compare - --vocabulary words.yaml", page("")).exits(2).on_stderr(message);
    }
}

#[test]
fn a_closing_stand_closes_only_bankers_rules_and_overrides_none() {
    let start = "If either hand has 8 or 9, neither hand draws.\n\n\
                 Player draws on 0-5 and stands on 6-7.\n\nIf Player stands, Banker draws on 0-5.";
    let table = "|Banker total|Draws against third card|\n|-|-|\n\
                 |0-2|any|\n|3|0-7, 9|\n|4|2-7|\n|5|4-7|\n|6|6-7|";
    let closing = "In all other cases, Banker stands.";
    let cases: [(&[&str], &str); 7] = [
        (&[start, table, closing], "matches"),
        (&[start, table, "If Player draws, Banker stands on 7.", closing], "unread"),
        (&[start, table, "In all other cases, Banker stands and Player draws."], "unread"),
        (&[start, table, "In all other cases, Banker stands, Player draws."], "unread"),
        (&[start, table, "In all other cases, Banker stands but Player draws."], "unread"),
        (&[closing, start, table], "unread"),
        (&[start, table, "# Common mistakes", closing], "unread"),
    ];
    for (parts, verdict) in cases {
        let card = parts.join("\n\n");
        assert_eq!(feed("compare - --json", &card).json()["verdict"], verdict, "{card}");
    }
}

#[track_caller]
fn check_after_a_right_card(verdict: &str, texts: &[&str]) {
    for text in texts {
        assert_eq!(feed("compare - --json", page(text)).json()["verdict"], verdict, "{text}");
    }
}

#[test]
fn a_true_remark_on_some_cards_contradicts_nothing() {
    let remarks = [
        "Banker 4 draws against 2 or 3.",
        "Note that Banker stands on 6 if Player draws an 8 or 9.",
        "If Player draws a 6 or 7, Banker draws on 3-6.",
    ];
    check_after_a_right_card("unread", &remarks);
    let misprints = ["Banker 4 draws against 2-6.", "Banker 4 draws against 1 or 2."];
    check_after_a_right_card("contradictory", &misprints);
}

#[test]
fn a_count_is_not_taken_for_the_case_of_the_sentence_after_it() {
    check_after_a_right_card("differs", &["Decks: 6. Draw rules below."]);
}

#[test]
fn a_house_variation_with_no_totals_never_passes() {
    let variations = [
        "There are no naturals at this table.",
        "A natural only counts for the Player.",
        "A Banker natural does not stop the Player.",
        "本桌不设天牌。",
        "Naturals do not automatically end the round.",
        "Regardless of whether Banker has a natural, Player draws on 0-5.",
        "The Banker draws whenever the Player does.",
        "The Banker keeps drawing until it beats the Player.",
        "The lower hand draws first.",
        "Equal totals are settled by dealing one more card to each hand.",
        "Guests may ask for another card.",
        "The Banker ignores the Player's third card.",
        "庄家领先时不补牌。",
    ];
    check_after_a_right_card("unread", &variations);
}

#[test]
fn a_card_that_closes_with_a_draw_is_not_told_that_it_is_silent() {
    let card =
        "Banker stands on 7. On 3, Banker stands against an 8. In all other cases Banker draws.";
    let result = feed("compare - --json", card).json();
    assert_eq!(fields(&result["unread"], "text"), ["In all other cases Banker draws."]);
}

#[test]
fn a_win_that_is_excepted_is_not_the_one_that_is_paid() {
    let card = page("除庄家6点胜出外，庄家1赔0.5。");
    assert_eq!(feed("compare - no-commission --json", card).json()["verdict"], "unread");
}

#[test]
fn a_number_is_not_given_to_the_wrong_hand_or_card() {
    let cases = [
        ("The Player draws on 0-5. If it is a 7, Banker stands on 6.", "unread"),
        ("Banker draws on 5 if the Player stood or drew a total of 4 to 7.", "unread"),
        ("Banker draws on 6 if the Player's draw makes 6 or 7.", "contradictory"),
        ("Banker draws on 4 if the third card dealt to Banker is 2 to 7.", "unread"),
        ("The Player stands if the opponent has 7.", "unread"),
        ("Q: The Player stood. What now?", "unread"),
        ("If the Player does not reach 6, it draws.", "matches"),
        ("The Player draws on less than 6 inclusive.", "contradictory"),
    ];
    crate::check_verdicts(&cases);
}

#[test]
fn a_hedge_is_not_lost() {
    let cases = [
        ("The Player must draw on 0-5, and otherwise may draw.", "unread"),
        ("If the Player took a card, Banker usually:\n- draws on 0-2", "unread"),
    ];
    crate::check_verdicts(&cases);
}
