use super::{blocks, open, row, text};
use crate::document::Block;

#[test]
fn headings_and_items_are_told_by_their_look() {
    let page = "BT /F 18 Tf 50 740 Td (Rules) Tj /B 10 Tf 0 -30 Td (Banker) Tj ET ".to_string()
        + &text(50, 690, "1. If the Player draws:")
        + &text(80, 678, "(a) Banker draws on 2;")
        + "70 668 3 3 re f "
        + &text(80, 666, "Banker stands on 7.");
    assert_eq!(
        blocks(&[&page]),
        [
            "h1 Rules",
            "h2 Banker",
            "i0 If the Player draws:",
            "i1 Banker draws on 2;",
            "i1 Banker stands on 7."
        ]
    );
}

#[test]
fn a_high_mark_stays_in_its_line_and_a_low_letter_raises_nothing() {
    let mark = text(50, 700, "Tie pays 8 to 1") + "BT /F 9.5 Tf 140 705 Td (2) Tj ET ";
    assert_eq!(blocks(&[&mark]), ["Tie pays 8 to 1²"]);
    let letter = "BT /F 12 Tf 50 698 Td ((a)) Tj ET ".to_string() + &text(80, 700, "If so, stand.");
    assert_eq!(blocks(&[&letter]), ["i0 If so, stand."]);
}

#[test]
fn a_sentence_is_joined_across_running_lines() {
    let page = |number: u32, y, body| {
        text(50, 770, "House rules")
            + &text(50, y, body)
            + &text(280, 30, &format!("Page {number}"))
    };
    let first = page(1, 100, "The Banker draws on a total of");
    let second = page(2, 720, "five or less.\nTies push.");
    let document = open(&[&first, &second]);
    assert_eq!(
        super::sketch(&document),
        [
            "The Banker draws on a total of five or less.",
            "Ties push.",
            "note House rules",
            "note Page 1"
        ]
    );
    let Block::Paragraph(second) = &document.blocks[1] else { panic!() };
    assert_eq!(second.place.to_string(), "page 2, line 2");
}

#[test]
fn a_publishers_address_is_no_part_of_the_sentence_above_it() {
    let page = text(50, 100, "Banker stands on") + &text(50, 60, "Tel: 555 0100\nwww.example.com");
    let next = text(50, 720, "seven.");
    assert_eq!(blocks(&[&page, &next])[0], "Banker stands on seven.");
}

#[test]
fn a_page_number_is_taken_out_however_close_it_stands() {
    let page = text(50, 62, "Banker stands on") + &text(280, 50, "Page 1/2");
    let next = text(50, 720, "seven.");
    assert_eq!(blocks(&[&page, &next]), ["Banker stands on seven.", "note Page 1/2"]);
}

#[test]
fn the_end_of_a_sentence_is_no_header_of_the_table_under_it() {
    let sentence = text(120, 700, "The Player draws on five or\nless, and then stands.");
    let page =
        sentence + &row(664, "Total|Action") + &row(652, "0-5|Draws") + &row(640, "6-7|Stands");
    assert_eq!(blocks(&[&page])[0], "The Player draws on five or less, and then stands.");
}

#[test]
fn rules_that_differ_in_a_digit_are_not_a_header() {
    let page = |total: u32| text(50, 770, &format!("Banker {total} draws."));
    assert_eq!(blocks(&[&page(4), &page(5)]), ["Banker 4 draws.", "Banker 5 draws."]);
}

#[test]
fn a_hyphen_stays_only_in_a_compound() {
    let page = text(50, 600, "A com-\nmission is due on a two-\ncard win of 2-\n7.");
    assert_eq!(blocks(&[&page]), ["A commission is due on a two-card win of 2-7."]);
}

#[test]
fn two_columns_are_read_in_turn_however_they_are_drawn() {
    let left = "The Player draws a card on any\ntotal up to five and stands on\nall other totals and then the\nturn passes to the Banker who";
    let right = "draws a card on any total that\nis under three and stands on a\nseven whatever card the Player\nhas drawn.";
    let expected = [format!("{left} {right}").replace('\n', " ")];
    assert_eq!(blocks(&[&(text(50, 600, left) + &text(250, 600, right))]), expected);
    let pairs = left.lines().zip(right.lines()).zip(0..);
    let interleaved: String = pairs
        .map(|((left, right), index)| {
            text(50, 600 - 12 * index, left) + &text(250, 600 - 12 * index, right)
        })
        .collect();
    assert_eq!(blocks(&[&interleaved]), expected);
}

#[test]
fn a_footnote_mark_does_not_join_its_number() {
    let page = "BT /F 10 Tf 50 600 Td (The Tie pays 8 to 1) Tj /F 6 Tf 4 Ts (2) Tj ET \
                BT /F 5 Tf 3 Ts 50 90 Td (2) Tj /F 8 Tf 0 Ts ( Or more.) Tj ET";
    assert_eq!(blocks(&[page]), ["The Tie pays 8 to 1²", "note Or more."]);
}

#[test]
fn codes_become_text_or_a_replacement_character() {
    assert_eq!(
        blocks(&["BT /C 10 Tf 50 600 Td <00010002000300040009> Tj ET"]),
        ["庄家一fi\u{FFFD}"]
    );
    assert_eq!(blocks(&["BT /D 10 Tf 50 600 Td <03010241> Tj ET"]), ["≤6\u{FFFD}A"]);
}

#[test]
fn a_page_on_its_side_is_turned_and_a_watermark_is_set_apart() {
    let page = "q 0 1 -1 0 700 0 cm ".to_string()
        + &text(50, 600, "Banker stands on 7.\nTies push.")
        + "Q BT /F 40 Tf .7 .7 -.7 .7 200 200 Tm (DRAFT) Tj ET";
    assert_eq!(blocks(&[&page]), ["Banker stands on 7.", "Ties push.", "note DRAFT"]);
}
