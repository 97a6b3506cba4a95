//! What is read from a card, before any comparison. The cases are in `tests/rule-cards/cases/*.cases`.

mod random;

use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};
use rust_xlsxwriter::{Format, Workbook};

use super::phrase::{List, Phrase};
use super::*;
use crate::game::{Action, Section, Situation, Stance, reference};
use crate::odds::Effort;
use crate::source::words::joined;

const PRINTED: &str = include_str!("../../../tests/rule-cards/cases/printed.cases");
const YAML: &str = include_str!("../../../tests/rule-cards/cases/yaml.cases");

/// Names each part of the drawing that is stated just as standard Punto Banco has it, and spells
/// out any other. Faults are `line:column message`.
fn summary(name: &str, bytes: &[u8], words: &Vocabulary) -> String {
    let card = match RuleCard::read(name, bytes, words) {
        Ok(card) => card,
        Err(faults) => {
            let place = faults[0].place.as_ref().map(|at| format!("{}:{} ", at.line, at.column));
            return format!("fault {}{}", place.unwrap_or_default(), faults[0].message);
        }
    };
    let mut parts = Vec::new();
    for (section, name) in Section::ALL.into_iter().zip(["player", "stood", "drew"]) {
        let mut cells: Vec<_> =
            section.situations().filter(|s| s.other().get() == 0 && s.own().get() < 8).collect();
        cells.sort_by_key(|s| (s.own(), s.third));
        let letters = |stance: &dyn Fn(Situation) -> Stance| {
            cells.iter().map(|&s| stance(s).letter()).collect::<String>()
        };
        let read = letters(&|s| card.drawing.stance(s));
        if read == letters(&|s| Stance::Only(reference::action(s))) {
            parts.push(name.to_string());
        } else if read.contains(|c| c != '?') {
            parts.push(format!("{name}={read}"));
        }
    }
    let naturals = card.drawing.naturals();
    parts.extend((!naturals.is_empty()).then(|| format!("naturals {naturals}")));
    parts.extend(card.decks.iter().map(|decks| decks.value.to_string()));
    for bet in &card.bets {
        let lines = bet.lines.iter().map(|line| line.payout.value.to_string());
        let commission = bet.commission.iter().map(|share| format!("commission {}", share.value));
        let figures = bet
            .figures
            .iter()
            .map(|figure| format!("{} {}", figure.value.0.word(), figure.value.1));
        parts.push(format!(
            "{}: {}",
            bet.name.value,
            joined(lines.chain(commission).chain(figures), ", ")
        ));
    }
    parts.join("; ")
}

/// Each case is a line `=== NAME => SUMMARY` and then the file. A fault need only start so.
fn check(cases: &str) {
    let words = |words: &[&str]| words.iter().map(|word| word.to_string()).collect::<Vec<_>>();
    let german = Vocabulary::default()
        .teach("draw", &words(&["zieht", "zieht bei", "Z", "✓"]))
        .teach("stand", &words(&["zieht nicht", "B", "-"]));
    let mut wrong = Vec::new();
    for case in cases.split("\n=== ").skip(1) {
        let (head, text) = case.split_once('\n').unwrap();
        let (name, expected) = head.split_once(" => ").unwrap();
        let words = if name.starts_with("taught") { german.clone() } else { Vocabulary::default() };
        let read = summary(name, text.as_bytes(), &words);
        if read != expected && !(expected.starts_with("fault ") && read.starts_with(expected)) {
            wrong.push(format!("{name}\n  expected {expected}\n  but read {read}"));
        }
    }
    assert!(wrong.is_empty(), "\n{}", wrong.join("\n"));
}

#[test]
fn printed_layouts() {
    check(PRINTED);
}

#[test]
fn yaml_cards() {
    check(YAML);
}

#[test]
fn lists_and_phrases() {
    let read = |text| Phrase::read(&Vocabulary::default().english(text));
    let list = |digits: &str| List::of(digits.bytes().map(|digit| digit - b'0').collect());
    for (text, digits) in [
        ("1-8-9-0", "0189"),
        ("A, 8, 9, 10", "0189"),
        ("A 8", "18"),
        ("8–10", "089"),
        ("8-0", "089"),
        ("T-3", "0123"),
        ("2 ～ 7", "234567"),
        ("２至７點", "234567"),
        ("6/7", "67"),
        ("10, J, Q, K", "0"),
        ("any card except an 8", "012345679"),
        ("5 or less", "012345"),
        ("between 4 and 7", "4567"),
        ("Ace, eight or a face card", "018"),
        ("A to 3 and 8 through K", "012389"),
        ("7-Feb", "234567"),
        ("2026-06-07", "67"),
        ("3.0", "3"),
        ("6, 7¹", "67"),
        ("=\"2-7\"", "234567"),
    ] {
        assert_eq!(read(text), Ok(Phrase::List(list(digits))), "{text}");
    }
    for (text, phrase) in [
        ("DRAWS ONLY ON A 6 OR 7", Phrase::Only(Action::Draw, list("67"))),
        ("Stands on A 8", Phrase::Only(Action::Stand, list("18"))),
        ("Banker does not draw if Player drew an 8.", Phrase::Only(Action::Stand, list("8"))),
        (
            "Never draws, unless the third card is 6 or 7",
            Phrase::Only(Action::Stand, list("01234589")),
        ),
        ("Draws 1 card", Phrase::Bare(Action::Draw)),
        ("Hit on 6-7; otherwise stay", Phrase::Lists([list("67"), list("01234589")])),
        ("Natural – no more cards are drawn", Phrase::Natural),
    ] {
        assert_eq!(read(text), Ok(phrase), "{text}");
    }
    for text in [
        "7-2",
        "6.7",
        "27",
        "2006-04-05",
        "46060",
        "may draw",
        "draws if Player has 6",
        "draws or stands",
    ] {
        assert!(read(text).is_err(), "{text}");
    }
}

#[test]
fn a_workbook_with_tables_side_by_side_merged_cells_and_dates() {
    let (plain, format) = (Format::new(), |code| Format::new().set_num_format(code));
    let mut book = Workbook::new();
    book.add_worksheet().write(0, 0, "Rules of the game").unwrap();
    let sheet = book.add_worksheet().set_name("Rules").unwrap();
    sheet.merge_range(1, 1, 1, 2, "Player", &plain).unwrap();
    sheet
        .write_row_matrix(2, 1, [["Total", "Action"], ["0-5", "Draws"], ["6-7", "Stands"]])
        .unwrap();
    sheet.merge_range(2, 4, 3, 4, "Banker total", &plain).unwrap();
    sheet.merge_range(2, 5, 2, 6, "Player's third card", &plain).unwrap();
    sheet.write_row(3, 5, ["Draws", "Stands"]).unwrap();
    sheet.write(4, 4, "0-2").unwrap().merge_range(4, 5, 4, 6, "Always draws", &plain).unwrap();
    let rows = [
        ["3", "0-7, 9", "8"],
        ["4", "", "0, 1, 8, 9"],
        ["5", "4-7", "0-3, 8, 9"],
        ["6", "6, 7", "others"],
        ["7", "", "any"],
    ];
    sheet.write_row_matrix(5, 4, rows).unwrap();
    sheet.write_with_format(6, 5, 46_060, &format("d-mmm")).unwrap();
    sheet.write_row_matrix(12, 2, [["Bet", "Pays", "RTP"], ["Tie", "", ""]]).unwrap();
    sheet.write_with_format(13, 3, 481.0 / 1440.0, &format("h:mm")).unwrap();
    sheet.write_with_format(13, 4, 0.8564, &format("0.00%")).unwrap();
    let old = book.add_worksheet().set_hidden(true);
    old.write_row_matrix(0, 0, [["Player total", "Action"], ["5", "Stands"]]).unwrap();
    let bytes = book.save_to_buffer().unwrap();
    assert_eq!(
        summary("card.xlsx", &bytes, &Vocabulary::default()),
        "player; drew; Tie: 8 to 1, rtp 85.64%"
    );
    let notes = RuleCard::read("card.xlsx", &bytes, &Vocabulary::default()).unwrap().reading.notes;
    assert_eq!(
        notes[0],
        "the date `2026-02-07` at sheet `Rules`, cell F7 is read as the range 2..7"
    );
    assert_eq!(notes[2], "the hidden sheet `Sheet3` is not read");
}

#[test]
fn yaml_that_multiplies_itself_is_refused() {
    let levels = (1..12).map(|n| format!("k{n}: &k{n} [{}]\n", format!("*k{}, ", n - 1).repeat(9)));
    let bomb = format!("k0: &k0 [x]\n{}", levels.collect::<String>());
    let wide = format!("a: &a {}\nb: [{}]", "x".repeat(100_000), "*a, ".repeat(1000));
    for text in [bomb, wide, "[".repeat(500_000), "a: &a [*a]".into()] {
        let read = summary("card.yaml", text.as_bytes(), &Vocabulary::default());
        assert!(read.contains("past the limit"), "{read}");
    }
}

/// Cuts and splices the cases at random: any result will do, but there must be one.
#[test]
fn no_damage_to_a_card_makes_the_reader_panic() {
    let all = [PRINTED, YAML].concat();
    let cases: Vec<_> =
        all.split("\n=== ").skip(1).map(|case| case.split_once('\n').unwrap()).collect();
    let mut rng = TestRng::deterministic_rng(RngAlgorithm::ChaCha);
    let mut below = |limit: usize| rng.next_u32() as usize % limit.max(1);
    let mut judged = 0;
    let variant = crate::Variant::bundled("punto-banco").unwrap();
    let words = Vocabulary::default();
    for _ in 0..1000 {
        let (head, text) = cases[below(cases.len())];
        let mut text: Vec<char> = text.chars().collect();
        for _ in 0..=below(3) {
            let other: Vec<char> = cases[below(cases.len())].1.chars().collect();
            let (at, from) = (below(text.len()), below(other.len()));
            let piece = other.into_iter().skip(from).take(below(12));
            text.splice(at..text.len().min(at + below(12)), piece);
        }
        let (name, text) = (head.split(' ').next().unwrap(), String::from_iter(text));
        if let Ok(card) = RuleCard::read(name, text.as_bytes(), &words) {
            let request =
                Request { bets: &[], bet_names: &[], words: &words, effort: Effort::UNWATCHED };
            judged +=
                usize::from(judged < 100 && Comparison::of_card(&card, &variant, request).is_ok());
            assert!(card.to_bac(name, &words).0.contains("drawing {"));
        }
    }
    assert_eq!(judged, 100);
}
