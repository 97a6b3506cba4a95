//! A random table, written in each layout and format with random spellings, is read back exactly.

use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestRng};
use unicode_width::UnicodeWidthStr;

use crate::game::{Action, Section, Situation, Stance};
use crate::rule_card::{RuleCard, Vocabulary};

type Rows = Vec<Vec<String>>;

/// For each total up to 7: the Player, Banker after a stand, and Banker against 0 to 9.
type Rules = [(bool, bool, [bool; 10]); 8];

struct Writer {
    rng: TestRng,
    rules: Rules,
}

impl Writer {
    fn pick<'a>(&mut self, choices: &[&'a str]) -> &'a str {
        choices[self.rng.next_u32() as usize % choices.len()]
    }

    fn toss(&mut self) -> bool {
        self.rng.next_u32().is_multiple_of(2)
    }

    fn actions(&mut self) -> [&'static str; 2] {
        let stand =
            self.pick(&["S", "Stand", "stays", "does not draw", "不補牌", "不补牌", "停牌"]);
        [stand, self.pick(&["D", "H", "hit", "DRAWS", "補牌", "补牌"])]
    }

    /// The values in the order of this card, each with its spelling.
    fn values(&mut self) -> Vec<(usize, String)> {
        let (zero, one) = (self.pick(&["0", "10", "T", "K"]), self.pick(&["1", "A"]));
        let spelt = [zero, one].map(String::from).into_iter().chain((2..10).map(|n| n.to_string()));
        let mut values: Vec<_> = spelt.enumerate().collect();
        values.rotate_left(self.toss().into());
        values
    }

    fn list(&mut self, has: impl Fn(usize) -> bool) -> String {
        let values = self.values();
        let runs = values.chunk_by(|a, b| has(a.0) == has(b.0)).filter(|run| has(run[0].0));
        let runs: Vec<Vec<&str>> =
            runs.map(|run| run.iter().map(|value| &*value.1).collect()).collect();
        let to = self.pick(&["-", "–", "~", " to ", ""]);
        let item = |run: &Vec<&str>| match run[..] {
            [first, .., last] if !to.is_empty() && run.len() < 10 => {
                vec![format!("{first}{to}{last}")]
            }
            _ => run.iter().map(|card| card.to_string()).collect(),
        };
        let items: Vec<String> = runs.iter().flat_map(item).collect();
        let dash = if to.is_empty() && items.len() > 2 { "-" } else { "," };
        items.join(self.pick(&[", ", "/", " or ", " and ", "、", dash]))
    }

    /// Totals in rows that run up or down, with equal neighbours sometimes grouped.
    fn totals<T: PartialEq>(&mut self, rule: impl Fn(usize) -> T) -> Vec<(usize, String)> {
        let (groups, all) = (self.toss(), Vec::from_iter(0..8));
        let joint = self.pick(&["-", "/", ", "]);
        let runs = all.chunk_by(|&a, &b| groups && rule(a) == rule(b));
        let spelt =
            |run: &[usize]| run.iter().map(usize::to_string).collect::<Vec<_>>().join(joint);
        let mut rows: Vec<_> = runs.map(|run| (run[0], spelt(run))).collect();
        if self.toss() {
            rows.reverse();
        }
        rows
    }

    fn two_columns(&mut self, header: &str, draws: impl Fn(usize) -> bool) -> Rows {
        let actions = self.actions();
        let rows = self.totals(&draws).into_iter();
        let rows =
            rows.map(|(total, spelt)| vec![spelt, actions[usize::from(draws(total))].into()]);
        std::iter::once(vec![header.into(), "Action".into()]).chain(rows).collect()
    }

    fn grid(&mut self, turned: bool) -> Rows {
        let (rules, actions, values) = (self.rules, self.actions(), self.values());
        let mut header = vec![self.pick(&["Banker", "Banker total", "莊家點數"]).to_string()];
        header.extend(values.iter().map(|(_, spelt)| spelt.clone()));
        header.push(self.pick(&["N", "None", "Player stands"]).into());
        let mut rows = vec![header];
        for (total, spelt) in self.totals(|total| total) {
            let draws =
                values.iter().map(|&(value, _)| rules[total].2[value]).chain([rules[total].1]);
            let cells = draws.map(|draws| actions[usize::from(draws)].to_string());
            rows.push(std::iter::once(spelt).chain(cells).collect());
        }
        if turned {
            (0..12).map(|at| rows.iter().map(|row| row[at].clone()).collect()).collect()
        } else {
            rows
        }
    }

    fn after_draw(&mut self, layout: usize) -> Rows {
        let header: &[&str] = match layout {
            0 => &["Banker has", "Draws when Player's third card is", "Stands against"],
            1 => &["Banker's two cards", "Player's third card", "What Banker does"],
            _ => &["Banker total", "Rule"],
        };
        let (rules, actions) = (self.rules, self.actions());
        let mut rows: Rows = vec![header.iter().map(|head| head.to_string()).collect()];
        for (total, spelt) in self.totals(|total| rules[total].2) {
            let [stands, draws] =
                [false, true].map(|draws| self.list(|value| rules[total].2[value] == draws));
            match layout {
                0 => rows.push(vec![spelt, draws, stands]),
                1 => {
                    let sides = [stands, draws]
                        .into_iter()
                        .zip(actions)
                        .filter(|(list, _)| !list.is_empty());
                    rows.extend(
                        sides.map(|(list, action)| vec![spelt.clone(), list, action.into()]),
                    );
                }
                _ => {
                    let phrase = match (self.toss(), self.toss()) {
                        _ if stands.is_empty() => "Always draws".into(),
                        _ if draws.is_empty() => "Never draws".into(),
                        (true, true) => format!("Draws if Player's third card is {draws}"),
                        (true, false) => format!("Stands unless the third card is {draws}"),
                        (false, true) => format!("Does not draw against {stands}"),
                        (false, false) => format!("Draws on {draws}; stands on {stands}"),
                    };
                    rows.push(vec![spelt, phrase]);
                }
            }
        }
        rows
    }

    fn tables(&mut self, layout: usize) -> Vec<Rows> {
        let rules = self.rules;
        let mut tables = vec![self.two_columns("Player's two cards", |total| rules[total].0)];
        if layout < 3 {
            tables.push(self.after_draw(layout));
            tables.push(self.two_columns("Banker, when the Player stands", |total| rules[total].1));
        } else {
            tables.push(self.grid(layout == 4));
        }
        let turn = self.rng.next_u32() as usize % tables.len();
        tables.rotate_left(turn);
        tables
    }
}

fn saved(tables: &[Rows], format: &str) -> Vec<u8> {
    let table = |rows: &Rows| {
        let width = |at: usize| rows.iter().map(|row| row[at].width()).max().unwrap();
        let line = |(index, row): (usize, &Vec<String>)| match format {
            "csv" => format!("\"{}\"\n", row.join("\",\"")),
            "tsv" => format!("{}\n", row.join("\t")),
            "md" if index == 0 => {
                format!("| {} |\n{}|\n", row.join(" | "), "|---".repeat(row.len()))
            }
            "md" => format!("| {} |\n", row.join(" | ")),
            "html" => format!("<tr><td>{}</td></tr>", row.join("</td><td>")),
            _ => {
                let padded = row
                    .iter()
                    .enumerate()
                    .map(|(at, cell)| cell.clone() + &" ".repeat(width(at) + 2 - cell.width()));
                padded.collect::<String>() + "\n"
            }
        };
        let lines: String = rows.iter().enumerate().map(line).collect();
        if format == "html" { format!("<table>{lines}</table>") } else { lines + "\n" }
    };
    if format != "xlsx" {
        return tables.iter().map(table).collect::<String>().into();
    }
    let mut book = rust_xlsxwriter::Workbook::new();
    let (sheet, mut left) = (book.add_worksheet(), 0);
    for (top, rows) in tables.iter().enumerate() {
        sheet.write_row_matrix(top as u32 % 2 * 2, left, rows.clone()).unwrap();
        left += rows[0].len() as u16 + 1;
    }
    book.save_to_buffer().unwrap()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 24, rng_seed: RngSeed::Fixed(1), failure_persistence: None, max_shrink_iters: 0,
        ..Default::default()
    })]

    #[test]
    fn any_table_in_any_layout_is_read_back(
        (rules, rng) in any::<Rules>().prop_perturb(|mut rules, mut rng| {
            // Real cards have rows that are all one action, and rows that repeat.
            rules[0].2 = [true; 10];
            rules[7].2 = [rng.next_u32() % 4 == 0; 10];
            rules[2].2 = rules[1 + rng.next_u32() as usize % 2].2;
            (rules, rng)
        })
    ) {
        let mut writer = Writer { rng, rules };
        for (layout, format) in (0..5).flat_map(|n| ["csv", "tsv", "md", "html", "txt", "xlsx"].map(|f| (n, f))) {
            let tables = writer.tables(layout);
            let shown = String::from_utf8(saved(&tables, "txt")).unwrap();
            let card = RuleCard::read(&format!("card.{format}"), &saved(&tables, format), &Vocabulary::default());
            prop_assert!(card.is_ok(), "{format}\n{shown}{:?}", card.err());
            let drawing = card.unwrap().drawing;
            for situation in Situation::all().filter(|situation| situation.own().get() < 8) {
                let (player, stood, drew) = rules[situation.own().index()];
                let draws = situation.third.map_or(
                    if situation.section == Section::Player { player } else { stood },
                    |third| drew[third.index()],
                );
                let stance = Stance::Only(Action::draw_if(draws));
                prop_assert_eq!(drawing.stance(situation), stance, "{} in {}\n{}", situation, format, shown);
            }
        }
    }
}
