//! A card's prizes as `bet` blocks. Every prize is written, wherever the card gives it.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{UNSTATED, indented, string, todo};
use crate::exact::{Exact, show};
use crate::rule_card::names::{essence, splits};
use crate::rule_card::{Pays, PrintedBet, RuleCard, Vocabulary};
use crate::source::words::{capitalised, listed, split_name};

const MAIN_BETS: [&str; 3] = ["banker", "player", "tie"];

/// One bet, from all its listings.
pub(super) struct Draft<'a> {
    id: String,
    name: String,
    /// Each listing, with the result that its name stands for.
    listings: Vec<(&'a PrintedBet, Option<&'a str>)>,
}

/// A prize, a push or a loss, with any commission that is printed apart.
struct Line<'a> {
    pays: Pays,
    label: Option<&'a str>,
    case: Case,
}

/// The rounds that a line is for.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Case {
    Win,
    /// Of any bet but the Tie.
    Tie,
    /// The words of its label.
    Other(Vec<String>),
}

pub(super) fn drafts<'a>(card: &'a RuleCard, words: &Vocabulary) -> Vec<Draft<'a>> {
    let main = |name: &str| MAIN_BETS.into_iter().find(|id| essence(name, words) == [*id]);
    let mut drafts: Vec<Draft<'_>> = Vec::new();
    let mut places = FxHashMap::default();
    let main_bets = card.bets.iter().filter(|bet| main(&bet.name.value).is_some());
    let with_main: FxHashSet<Option<usize>> = main_bets.map(|bet| bet.table).collect();
    for listing in &card.bets {
        let printed = listing.name.value.as_str();
        let title = listing
            .titles
            .first()
            .filter(|_| !listing.is_named_as_bet && !with_main.contains(&listing.table));
        let headed =
            splits(printed).find(|(head, _)| main(head).is_some() && main(printed).is_none());
        let (name, result) = match (title, headed) {
            (Some(title), _) => (title.as_str(), Some(printed)),
            (None, Some((head, _))) => (head, Some(printed)),
            (None, None) => (printed, None),
        };
        let id = main(name).map_or_else(|| identifier(name), String::from);
        let at = *places.entry(id.clone()).or_insert(drafts.len());
        if at == drafts.len() {
            let name = capitalised(&name.replace('_', " "));
            drafts.push(Draft { id, name, listings: Vec::new() });
        }
        drafts[at].listings.push((listing, result));
    }
    drafts
}

fn identifier(name: &str) -> String {
    let id = split_name(name).join("_");
    if id.starts_with(char::is_alphabetic) { id } else { format!("bet_{id}") }
}

impl Draft<'_> {
    pub(super) fn claims(&self) -> Vec<String> {
        let figures = self.listings.iter().flat_map(|(listing, _)| &listing.figures);
        let mut claims: Vec<String> = figures
            .map(|it| format!("claim {} {} {}", self.id, it.value.0.word(), it.value.1))
            .collect();
        claims.dedup();
        claims
    }

    pub(super) fn block(&self) -> Vec<String> {
        let lines = self.lines();
        let (ties, rest): (Vec<&Line<'_>>, Vec<&Line<'_>>) =
            lines.iter().partition(|line| line.case == Case::Tie);
        let has_one_tie = ties.len() <= 1 && ties.iter().all(|line| !line.pays.is_odds());
        let body = match (self.doubt(&lines), &rest[..]) {
            (Some(doubt), _) => unsettled(&doubt, &lines),
            (None, []) if has_one_tie => self.without_odds(ties.first().copied()),
            (None, [win]) if has_one_tie && self.is_main() && win.is_plain_prize() => {
                let mut body = self.on_tie(ties.first().copied());
                body.push(format!("{} when {}", win.result(), self.wins()));
                body
            }
            _ => unsettled("the card gives the prizes, but not a condition for each", &lines),
        };
        indented(&format!("bet {} {}", self.id, string(&self.name)), body)
    }

    fn is_main(&self) -> bool {
        MAIN_BETS.contains(&self.id.as_str())
    }

    fn wins(&self) -> String {
        match self.id.as_str() {
            "tie" => "tie".into(),
            side if self.is_main() => format!("{side}.wins"),
            _ => UNSTATED.into(),
        }
    }

    /// Those that are printed apart from the odds.
    fn commissions(&self) -> impl Iterator<Item = &Exact> {
        self.listings.iter().filter_map(|(listing, _)| Some(&listing.commission.as_ref()?.value))
    }

    /// Each line once. Two of one table are two results, even where they read alike.
    fn lines(&self) -> Vec<Line<'_>> {
        let commission = self.commissions().next();
        let mut first_tables = FxHashMap::default();
        let mut lines = Vec::new();
        for (listing, result) in &self.listings {
            for printed in &listing.lines {
                let label = printed.label.as_deref().or(*result);
                let charged = commission.and_then(|it| printed.payout.value.with_commission(it));
                let pays = charged.unwrap_or_else(|| printed.payout.value.clone());
                let line = Line { pays, label, case: self.case(label) };
                let key = (line.case.clone(), line.pays.net().cloned());
                let is_new = match first_tables.get(&key) {
                    Some(first) => {
                        !self.is_main() && listing.table.is_some_and(|it| Some(it) == *first)
                    }
                    None => true,
                };
                if is_new {
                    first_tables.insert(key, listing.table);
                    lines.push(line);
                }
            }
        }
        lines
    }

    fn case(&self, label: Option<&str>) -> Case {
        let words = label.map(split_name).unwrap_or_default();
        let is_of_win =
            |word: &String| [&*self.id, "win", "wins", "bet", "hand"].contains(&word.as_str());
        if words.iter().all(is_of_win) {
            Case::Win
        } else if words == ["tie"] {
            Case::Tie
        } else {
            Case::Other(words)
        }
    }

    /// What is unsure about the commission.
    fn doubt(&self, lines: &[Line<'_>]) -> Option<String> {
        let first = self.commissions().next();
        let in_odds = lines.iter().filter_map(|line| line.pays.commission());
        let other = self.commissions().chain(in_odds).find(|share| Some(*share) != first);
        if let Some(shares) = first.zip(other) {
            let shares = listed(<[&Exact; 2]>::from(shares).map(show::plain_percent), "and");
            return Some(format!("the card gives this bet's commission two ways: {shares}"));
        }
        // The keys of a YAML card have one meaning, unless they give the same prize twice over.
        let is_published = self.listings.iter().any(|(listing, _)| listing.passage.is_some());
        let is_twice = |pays: &Pays| {
            pays.restates_commission() || (is_published && pays.may_be_charged_twice())
        };
        let twice = lines.iter().find(|line| is_twice(&line.pays))?;
        Some(format!("`{}` may take the commission twice", twice.pays))
    }

    fn on_tie(&self, stated: Option<&Line<'_>>) -> Vec<String> {
        match stated {
            Some(line) => vec![format!("{} when tie", line.result())],
            None if self.is_main() && self.id != "tie" => vec![
                "# The card gives only the odds. That a tie pushes is assumed.".into(),
                "push when tie".into(),
            ],
            None => Vec::new(),
        }
    }

    fn without_odds(&self, on_tie: Option<&Line<'_>>) -> Vec<String> {
        let share = self.commissions().next();
        let less =
            share.map_or_else(String::new, |it| format!(" less {}", show::plain_percent(it)));
        let mut body = vec![todo("the card gives this bet no odds")];
        body.extend(self.on_tie(on_tie));
        body.push(format!("pays {UNSTATED} to 1{less} when {}", self.wins()));
        body
    }
}

impl Line<'_> {
    fn is_plain_prize(&self) -> bool {
        self.case == Case::Win && self.pays.prize().is_some() && self.pays.is_odds()
    }

    fn result(&self) -> String {
        match &self.pays {
            Pays::Varies => format!("pays {UNSTATED} to 1"),
            pays if pays.is_odds() => format!("pays {pays}"),
            pays => pays.to_string(),
        }
    }
}

/// Each line, with a condition that is an error until someone writes one.
fn unsettled(why: &str, lines: &[Line<'_>]) -> Vec<String> {
    let mut body = vec![todo(why)];
    for line in lines {
        let label = line.label.map_or_else(String::new, |label| format!(" as {}", string(label)));
        body.push(format!("{} when {UNSTATED}{label}", line.result()));
    }
    if lines.is_empty() {
        body.push(format!("pays {UNSTATED} to 1 when {UNSTATED}"));
    }
    body
}
