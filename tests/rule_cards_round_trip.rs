//! From a variant to a card with `table`, and back with `import`.
#![allow(clippy::disallowed_methods, clippy::unwrap_used)]

mod common;

use common::{Desk, feed, repository_files, repository_text, run};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn codes(source: &str) -> Vec<String> {
    let result = feed("check - --json", source).json();
    let diagnostics = result["diagnostics"].as_array().unwrap();
    diagnostics.iter().map(|found| found["code"].as_str().unwrap().into()).collect()
}

fn imported(card: &str) -> String {
    feed("import -", card).exits(0).stdout
}

#[test]
fn every_bundled_variant_matches_its_own_card() {
    for path in repository_files("variants") {
        let name = path.file_stem().unwrap().to_str().unwrap();
        let card = run(&format!("table {name} --format yaml")).exits(0).stdout;
        feed(&format!("compare - {name}"), card).exits(0);
        let grids = run(&format!("table {name} --format csv")).exits(0).stdout;
        feed(&format!("compare - {name}"), grids).exits(0);
    }
}

#[test]
fn a_whole_card_imports_as_a_file_that_holds() {
    let source = imported(&repository_text("tests/rule-cards/full.yaml"));
    feed("check - --deny-warnings", &source).exits(0).on_stdout("3 claims hold");
    feed("compare -", &source).exits(0);
    feed("fmt --check -", &source).exits(0);
}

#[test]
fn check_reports_whatever_the_card_leaves_open() {
    let sample = |name: &str| repository_text(&format!("tests/rule-cards/{name}"));
    assert_eq!(codes(&imported(&sample("no-player-stands-rule.yaml"))), ["gap"]);
    assert_eq!(codes(&imported(&sample("three-tables.md"))), ["missing-declaration"]);
    let overlap = sample("full.yaml").replace("0-7, 9", "0-9");
    assert_eq!(codes(&imported(&overlap)), ["conflict"]);
    let no_naturals = sample("full.yaml").replace("naturals: [8, 9]", "");
    assert_eq!(codes(&imported(&no_naturals)), ["missing-declaration"]);
    assert_eq!(codes(&imported(&sample("tie-for-one.yaml"))), ["claim-fails"]);
    let twice =
        sample("three-tables.md") + "\n|Decks|8|\n\n|Bet|Pays|\n|Tie|8:1|\n\n|Bet|Pays|\n|Tie|9:1|";
    let twice = imported(&twice);
    assert_eq!(codes(&twice), ["unknown-name", "unknown-name"]);
    assert!(twice.contains("pays 8 to 1 when") && twice.contains("pays 9 to 1 when"), "{twice}");
    let side_bet = imported(&(sample("full.yaml") + "  3 Giving \"8\": { pays: 200 to 1 }\n"));
    assert!(side_bet.contains("bet bet_3_giving_8 \"3 Giving '8'\""), "{side_bet}");
    assert_eq!(codes(&side_bet), ["unknown-name"]);
}

fn list(bits: u16) -> String {
    let digits: Vec<String> =
        (0..10).filter(|n| bits >> n & 1 == 1).map(|n| n.to_string()).collect();
    digits.join(", ")
}

/// A section that draws on random totals, perhaps only for some totals of the other hand.
fn section(heading: &str, other: &str, rows: &[(u16, u16, Option<u16>)]) -> String {
    let row = |&(on, against, others): &(u16, u16, Option<u16>)| {
        let against = if heading.ends_with("draws") {
            format!(" against {}", list(against))
        } else {
            String::new()
        };
        let when = others
            .map_or_else(String::new, |bits| format!(" when {other}.initial in [{}]", list(bits)));
        format!("draw on {}{against}{when}\n", list(on))
    };
    format!("{heading} {{\n{}stand otherwise\n}}\n", rows.iter().map(row).collect::<String>())
}

fn rows() -> impl Strategy<Value = Vec<(u16, u16, Option<u16>)>> {
    let digits = || 1..1024_u16;
    prop::collection::vec((digits(), digits(), prop::option::weighted(0.2, digits())), 0..4)
}

fn odds() -> impl Strategy<Value = String> {
    "([1-9]|1[0-9]|[1-9]\\.[0-9]5|\\(7 / 3\\)) (to [1-9]|for 1)( less [1-9](\\.5)?%)?"
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 40, rng_seed: RngSeed::Fixed(1), failure_persistence: None, max_shrink_iters: 50,
        ..Default::default()
    })]

    #[test]
    fn a_variant_survives_being_a_card(
        shoe in "[2-9] decks|infinite",
        naturals in "none|9|8, 9|7, 8, 9|0, 8",
        rows in [rows(), rows(), rows()],
        odds in [odds(), odds(), odds()],
    ) {
        let source = format!(
            "variant \"Round trip: #1\" version \"2.10\"\nshoe {shoe}\ndrawing {{\nnaturals {naturals}\n{}{}{}}}
             bet banker {{ push when tie pays {} when banker.wins }}
             bet player {{ push when tie pays {} when player.wins }}
             bet tie {{ pays {} when tie }}",
            section("player", "banker", &rows[0]),
            section("banker when player stands", "player", &rows[1]),
            section("banker when player draws", "player", &rows[2]),
            odds[0], odds[1], odds[2],
        );
        let desk = Desk::new();
        desk.write("game.bac", &source);
        desk.run("table game.bac -o card.yaml").exits(0);
        desk.run("compare card.yaml game.bac").exits(0);
        desk.run("import card.yaml -o back.bac").exits(0);
        prop_assert!(!desk.text("back.bac").contains("TODO"), "{}", desk.text("back.bac"));
        let [before, after] = ["game", "back"].map(|name| desk.run(&format!("check {name}.bac --json")).json());
        for key in ["variant", "version", "shoe", "bets"] {
            prop_assert_eq!(&before[key], &after[key]);
        }
        prop_assert!(after["claims"].as_array().unwrap().iter().all(|claim| claim["holds"] == true));
        desk.run("compare back.bac game.bac").exits(0);
    }
}

#[test]
fn a_yaml_cards_commission_comes_off_its_odds_unless_they_restate_it() {
    let card = |pays: &str| format!("bets: {{ banker: {{ pays: {pays}, commission: 5% }} }}");
    let charged = imported(&card("0.92 to 1"));
    assert!(charged.contains("pays 0.92 to 1 less 5% when banker.wins"), "{charged}");
    let restated = imported(&card("19 to 20"));
    assert!(restated.contains("may take the commission twice"), "{restated}");
}
