//! Which lines of a bet a prize's label stands for.

use std::collections::BTreeSet;

use super::prizes::pays;
use crate::game::{DecisionTable, Round, Seen, Side, Total, Value, Winner};
use crate::rule_card::Vocabulary;
use crate::rule_card::statement::Outcome as Label;
use crate::rule_card::words::Words;
use crate::source::words::split_name;
use crate::variant::{Bet, PayLine};

/// Meanings too broad to tell two labels apart, so that their words count as they are spelt.
const SPELT_OUT: [&str; 19] = [
    "usually",
    "?",
    "continues",
    "talk",
    "part",
    "rank",
    "scene",
    "charged",
    "main",
    "than",
    "remain",
    "cut",
    "seat",
    "burn",
    "digit",
    "instead",
    "higher",
    "money",
    "face",
];

/// What a label was tied to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Tie {
    /// It says only that the bet wins.
    General,
    Lines(BTreeSet<PayLine>),
    None,
}

/// The tie of each label, and the lines that the labels together account for in full.
pub(super) struct Ties {
    pub(super) each: Vec<Tie>,
    pub(super) covered: BTreeSet<PayLine>,
}

type Terms = BTreeSet<String>;

/// A round, and the lines that may settle it.
struct Settled {
    round: Round,
    lines: BTreeSet<PayLine>,
}

/// A label is tied by being a line's own words; or else by the rounds that it describes; or else,
/// if it only adds a detail, by being part of just one line's words.
pub(super) fn tie(
    bet: &Bet,
    labels: &[Option<&str>],
    table: &DecisionTable,
    words: &Vocabulary,
) -> Ties {
    let own = bet.by_line(|line| terms(bet.label(line), words));
    let name = terms(&bet.name, words);
    let mut ties = Ties { each: Vec::new(), covered: BTreeSet::new() };
    let mut described: Vec<(usize, Label)> = Vec::new();
    for (at, label) in labels.iter().enumerate() {
        let Some(text) = label else {
            ties.each.push(Tie::General);
            continue;
        };
        let label = terms(text, words);
        let meant = Label::read(&words.read(text));
        let is_same = |&line: &PayLine| own[line] == label || bet.words(line) == *text;
        let same: Vec<PayLine> = bet.written_lines().filter(is_same).collect();
        let is_exact = |line: &&PayLine| bet.label(**line) == *text || bet.words(**line) == *text;
        let unused = || same.iter().filter(|line| !ties.covered.contains(line));
        let within: Vec<PayLine> =
            bet.written_lines().filter(|&line| is_detail(&label, &own[line])).collect();
        let tie = if let Some(&line) = unused().find(is_exact).or(unused().next()).or(same.first())
        {
            Tie::Lines([line].into())
        } else if is_general(bet, &label, &name, meant) || says_what_wins(bet, &words.read(text)) {
            Tie::General
        } else if let Some(meant) =
            meant.filter(|meant| meant.names_result() || backed(bet).is_some())
        {
            described.push((at, meant));
            Tie::None
        } else if let [line] = within[..] {
            Tie::Lines([line].into())
        } else {
            Tie::None
        };
        if let Tie::Lines(lines) = &tie {
            ties.covered.extend(lines);
        }
        ties.each.push(tie);
    }
    if !described.is_empty() && bet.reads_only_totals() {
        tie_by_rounds(bet, &described, table, &mut ties);
    }
    ties
}

fn is_general(bet: &Bet, label: &Terms, name: &Terms, meant: Option<Label>) -> bool {
    let is_tie = bet.id == "tie"
        && label.iter().all(|term| ["tie", "win", "round", "end"].contains(&&**term));
    let is_named = label.iter().all(|term| name.contains(term) || term == "win");
    is_tie || is_named || meant.is_some_and(|meant| meant.is_plain(backed(bet)))
}

/// `Player's total is higher than Banker's`, `both hands have the same total`.
fn says_what_wins(bet: &Bet, label: &Words) -> bool {
    let plain = [
        "player", "banker", "total", "points", "final", "if", "win", "bet", "on", "it", "(", ")",
        ":", ",",
    ];
    let only = |others: &[&str]| label.all().iter().all(|word| word.is(&plain) || word.is(others));
    let first = label.position(&["player", "banker"]).map(|at| label.all()[at].meaning.as_str());
    match bet.id.as_str() {
        "tie" => {
            only(&["both", "and", "same", "=", "tie", "end", "round"])
                && label.has(&["same", "=", "both"])
        }
        id => first == Some(id) && only(&["higher", "over"]) && label.has(&["higher", "over"]),
    }
}

/// The hand that a bet is on, if its id says.
pub(super) fn backed(bet: &Bet) -> Option<Side> {
    let words = split_name(&bet.id);
    Side::BOTH.into_iter().find(|side| words.iter().any(|word| word == side.id()))
}

/// Whether a label is some of a line's words, and the rest do not turn their sense.
fn is_detail(label: &Terms, line: &Terms) -> bool {
    let turns = |term: &String| {
        ["not", "never", "except", "unless", "other", "or", "neither"].contains(&&**term)
    };
    !label.is_empty() && label.is_subset(line) && !line.difference(label).any(turns)
}

/// A label's meanings, in no order. Words that are not known stand for themselves.
fn terms(label: &str, words: &Vocabulary) -> Terms {
    let read = words.read(label);
    let mut terms = Terms::new();
    let mut is_denied = false;
    for word in read.all() {
        let term = match word.meaning.as_str() {
            "on" | "if" | "points" | "total" | "," | ":" | "(" | ")" | "-" | "bet" => continue,
            "one" => "#1".into(),
            _ if word.is(&SPELT_OUT) => {
                read.spelling(word).to_lowercase().trim_end_matches('s').into()
            }
            meaning => meaning.to_string(),
        };
        // What is denied is part of the term, so that word order cannot hide it.
        let term = if is_denied { format!("not {term}") } else { term };
        is_denied = word.is(&["not", "except", "unless"]);
        terms.insert(if is_denied { "not".into() } else { term });
    }
    terms
}

fn tie_by_rounds(bet: &Bet, described: &[(usize, Label)], table: &DecisionTable, ties: &mut Ties) {
    let rounds = settled_rounds(bet, table);
    let holds = |label: &Label| -> BTreeSet<usize> {
        let is_meant = |at: &usize| label.holds(&rounds[*at].round, backed(bet)) == Some(true);
        (0..rounds.len()).filter(is_meant).collect()
    };
    let mut labels: Vec<Label> = Vec::new();
    for (_, label) in described {
        labels.extend(
            Some(*label).filter(|label| !labels.contains(label) && labels.len() < MAX_LABELS),
        );
    }
    let sets: Vec<BTreeSet<usize>> = labels.iter().map(holds).collect();
    let named = ties.covered.clone();
    for (label, set) in labels.iter().zip(&sets) {
        // Where two labels meet, the narrower one holds, and a line's own words come before both.
        let rivals: Vec<_> = sets.iter().filter(|other| !set.is_subset(other)).collect();
        let is_own = |at: &&usize| {
            !rivals.iter().any(|it| it.contains(at)) && !rounds[**at].lines.is_subset(&named)
        };
        let own: Vec<&usize> = set.iter().filter(is_own).collect();
        let own = if own.is_empty() { set.iter().collect() } else { own };
        let lines: BTreeSet<PayLine> =
            own.into_iter().flat_map(|at| rounds[*at].lines.clone()).collect();
        for (at, _) in described.iter().filter(|(_, it)| it == label && !lines.is_empty()) {
            ties.each[*at] = Tie::Lines(lines.clone());
        }
    }
    let is_left = |at: &usize| sets.iter().all(|set| !set.contains(at));
    let left: BTreeSet<PayLine> =
        (0..rounds.len()).filter(is_left).flat_map(|at| rounds[at].lines.clone()).collect();
    ties.covered.extend(bet.written_lines().filter(|line| !left.contains(line)));
}

/// Whether a bet leaves some wins of its own hand unpaid, as EZ does Banker's three-card 7.
pub(super) fn has_unpaid_wins(bet: &Bet, table: &DecisionTable) -> bool {
    let winner = match bet.id.as_str() {
        _ if !bet.reads_only_totals() => return false,
        "player" => Winner::Player,
        "banker" => Winner::Banker,
        _ => return false,
    };
    let wins = settled_rounds(bet, table).into_iter().filter(|it| it.round.winner() == winner);
    wins.flat_map(|it| it.lines).any(|line| !pays(bet, line).is_odds())
}

/// No paytable has more different labels than this.
const MAX_LABELS: usize = 100;

/// One round for each way that totals can fall.
fn settled_rounds(bet: &Bet, table: &DecisionTable) -> Vec<Settled> {
    let card = |value: Value| Seen::of_value(value);
    let total = |total: Total| card(Value::of(total.get()));
    let thirds = || Value::all().map(card).map(Some).chain([None]);
    let mut rounds = Vec::new();
    for (player, banker) in
        Total::all().flat_map(|player| Total::all().map(move |banker| (player, banker)))
    {
        let opening = [card(Value::of(0)), card(Value::of(0)), total(player), total(banker)];
        for thirds in thirds().flat_map(|first| thirds().map(move |second| [first, second])) {
            let round = Round { opening, thirds };
            let is_dealt = Side::BOTH.into_iter().all(|side| {
                let draws = !table.ends(player, banker)
                    && table.action(round.situation(side)) == crate::game::Action::Draw;
                draws == round.card(side.third()).is_some()
            });
            if is_dealt {
                rounds.push(Settled { round, lines: bet.lines_on(&round, table).collect() });
            }
        }
    }
    rounds
}
