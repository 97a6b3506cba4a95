//! A rule card as a `.bac` file. What the card leaves out is left out, so `check` reports it.

use std::collections::BTreeSet;

use super::names::{essence, splits};
use super::statement::Why;
use super::{Account, Decks, PrintedBet, PrintedLine, RuleCard, Vocabulary};
use crate::exact::show;
use crate::game::{Action, Region, Section, Situation, Stance, Total};
use crate::source::words::{capitalised, joined, printable, split_name};

/// A name that no file defines, so that each use of it is an error.
const UNSTATED: &str = "not_on_the_card";

const MAIN_BETS: [&str; 3] = ["banker", "player", "tie"];

/// One bet, from all its listings.
struct Draft<'a> {
    id: String,
    name: String,
    /// Each listing, with the result that its name stands for.
    listings: Vec<(&'a PrintedBet, Option<&'a str>)>,
}

impl RuleCard {
    /// `file` is what the card is called. Also gives the number of things left to settle.
    pub(crate) fn to_bac(&self, file: &str, words: &Vocabulary) -> (String, usize) {
        let from =
            self.vendor.as_ref().map_or_else(String::new, |vendor| format!(", from {vendor}"));
        let stem = file.rsplit_once('.').map_or(file, |(stem, _)| stem);
        let version = self
            .version
            .as_ref()
            .map_or_else(String::new, |version| format!(" version {}", string(version)));
        let mut head = vec![
            format!("# {}", printable(&format!("The rule card {file}{from}."))),
            format!("variant {}{version}", string(self.name.as_deref().unwrap_or(stem))),
        ];
        let sections = self.reading.quoted_sections();
        if !sections.is_empty() {
            head.insert(1, printable(&format!("# Only its sections on {sections}.")).into());
        }
        let mut decks: Vec<Decks> = self.decks.iter().map(|decks| decks.value).collect();
        decks.dedup();
        head.extend(
            (decks.len() != 1)
                .then(|| todo("the card gives no one deck count, such as `shoe 8 decks`")),
        );
        head.extend(decks.iter().map(|decks| match decks {
            Decks::Infinite => "shoe infinite".into(),
            Decks::Count(count) => {
                format!("shoe {count} deck{}", if *count == 1 { "" } else { "s" })
            }
        }));
        let drafts = self.drafts(words);
        let claims = drafts.iter().flat_map(|draft| {
            let figures = draft.listings.iter().flat_map(|(listing, _)| &listing.figures);
            let mut claims: Vec<_> = figures
                .map(|it| format!("claim {} {} {}", draft.id, it.value.0.word(), it.value.1))
                .collect();
            claims.dedup();
            claims
        });
        let parts = [head, self.unread(), drawing(self)]
            .into_iter()
            .chain(drafts.iter().map(Draft::lines))
            .chain([claims.collect()]);
        let text =
            joined(parts.filter(|part| !part.is_empty()).map(|part| part.join("\n")), "\n\n")
                + "\n";
        let open = text.lines().filter(|line| line.trim_start().starts_with("# TODO: ")).count();
        (crate::syntax::format(&text, &|_| false).unwrap_or(text), open)
    }

    /// Leaves unread the sentences whose bets only a variant could confirm.
    pub(crate) fn without_unsure_bets(mut self) -> Self {
        let is_unsure = |it: &PrintedBet| {
            (!it.is_name_sure || it.may_be_turned) && !self.reading.is_reviewed(it.passage)
        };
        let (unsure, sure): (Vec<_>, Vec<_>) =
            std::mem::take(&mut self.bets).into_iter().partition(is_unsure);
        for listing in unsure {
            let why = if listing.may_be_turned { Why::Turned } else { Why::NoBet };
            if let Some(passage) = listing.passage {
                self.reading.withdraw(passage, why);
            }
        }
        Self { bets: sure, ..self }
    }

    /// For each unread passage, a line that is an error until someone deals with it.
    fn unread(&self) -> Vec<String> {
        let mut lines = Vec::new();
        for ((passage, why), number) in self.reading.unread().zip(1..) {
            lines.push(todo(&printable(&format!("the passage at {} {why}", passage.place))));
            lines.extend(
                (!passage.text.is_empty()).then(|| format!("# \"{}\"", printable(&passage.text))),
            );
            lines.push(format!("let unread_{number} = {UNSTATED}"));
        }
        lines
    }

    fn drafts(&self, words: &Vocabulary) -> Vec<Draft<'_>> {
        let main = |name: &str| MAIN_BETS.into_iter().find(|id| essence(name, words) == [*id]);
        let mut drafts: Vec<Draft<'_>> = Vec::new();
        let mut places = rustc_hash::FxHashMap::default();
        let with_main: rustc_hash::FxHashSet<Option<usize>> = self
            .bets
            .iter()
            .filter(|bet| main(&bet.name.value).is_some())
            .map(|bet| bet.table)
            .collect();
        for listing in &self.bets {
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
                drafts.push(Draft {
                    id,
                    name: capitalised(&name.replace('_', " ")),
                    listings: Vec::new(),
                });
            }
            drafts[at].listings.push((listing, result));
        }
        drafts
    }
}

fn todo(what: &str) -> String {
    format!("# TODO: {what}.")
}

/// The language's strings hold no quote and no line break.
fn string(text: &str) -> String {
    format!("\"{}\"", printable(text).replace(['"', '“', '”', '„'], "'").trim())
}

fn identifier(name: &str) -> String {
    let id = split_name(name).join("_");
    if id.starts_with(char::is_alphabetic) { id } else { format!("bet_{id}") }
}

fn indented(heading: &str, lines: Vec<String>) -> Vec<String> {
    let body =
        lines.into_iter().map(|line| if line.is_empty() { line } else { format!("  {line}") });
    [format!("{heading} {{")].into_iter().chain(body).chain(["}".into()]).collect()
}

/// A comment with the words that a rule came from.
fn quote(passage: &Account) -> String {
    let source = if passage.is_reviewed { "as reviewed, " } else { "" };
    printable(&format!("# {source}{}: \"{}\"", passage.place, passage.text)).into()
}

fn drawing(whole: &RuleCard) -> Vec<String> {
    let card = &whole.drawing;
    let naturals = card.naturals();
    let is_stated = !naturals.is_empty() || Total::all().any(|total| card.is_left_off_list(total));
    let is_unsure =
        |total: &Total| card.natural(*total).is_some() && card.not_natural(*total).is_some();
    let mut lines = vec![match Total::all().find(is_unsure) {
        Some(total) => {
            todo(&format!("the card says both that {total} is a natural and that it is not"))
        }
        None if is_stated => format!(
            "naturals {}",
            if naturals.is_empty() { "none".into() } else { joined(naturals.iter(), ", ") }
        ),
        None => todo("the card does not give the naturals, such as `naturals 8, 9`"),
    }];
    if let Some(passage) = whole.naturals_quote {
        lines.insert(0, quote(&whole.reading.passages[passage]));
    }
    let arises = |situation: Situation| {
        let is_led_to = |(before, action): (Situation, Action)| {
            card.rows.stance(before) != Stance::Only(action.opposite())
        };
        ![situation.player, situation.banker].iter().any(|total| naturals.contains(total.get()))
            && situation.after().is_none_or(is_led_to)
    };
    for section in Section::ALL {
        let possible = |situation: Situation| situation.section == section && arises(situation);
        // With no word on naturals, silence on 8 and 9 is part of that one gap.
        let is_gap = |s: Situation| {
            card.rows.stance(s) == Stance::Unstated && (is_stated || s.own().get() < 8)
        };
        let mut rows: Vec<String> = Vec::new();
        let mut quoted: Vec<(Option<usize>, String)> = Vec::new();
        for action in Action::BOTH {
            let source = |situation| {
                let is_stated = card.rows.support(situation, action).is_some();
                is_stated.then(|| *whole.quotes.support(situation, action))
            };
            for (passage, region) in Region::merge(possible, source) {
                quoted.push((passage, format!("{:5} {}", action.word(), region.clauses())));
            }
        }
        quoted.sort_by_key(|(passage, _)| *passage);
        for from_one in quoted.chunk_by(|a, b| a.0 == b.0) {
            rows.extend(from_one[0].0.map(|passage| quote(&whole.reading.passages[passage])));
            rows.extend(from_one.iter().map(|(_, row)| row.clone()));
        }
        let conflicts =
            Region::of(possible, |situation| card.rows.stance(situation) == Stance::Both);
        let gaps = Region::of(possible, is_gap)
            .into_iter()
            .map(|gap| todo(&format!("the card is silent on {gap}")));
        let conflicts =
            conflicts.iter().map(|both| todo(&format!("the card states {both} both ways")));
        let rows: Vec<String> = gaps.chain(conflicts).chain(rows).collect();
        if !rows.is_empty() {
            lines.push(String::new());
            lines.extend(indented(section.heading(), rows));
        }
    }
    indented("drawing", lines)
}

impl Draft<'_> {
    fn lines(&self) -> Vec<String> {
        let table = self
            .listings
            .iter()
            .find(|(listing, _)| !listing.lines.is_empty())
            .map(|(listing, _)| listing.table);
        let listings = self.listings.iter().filter(|(listing, _)| Some(listing.table) == table);
        let printed: Vec<(&PrintedLine, Option<&str>)> = listings
            .flat_map(|(listing, result)| {
                listing.lines.iter().map(|line| (line, line.label.as_deref().or(*result)))
            })
            .collect();
        let commission = self.listings.iter().find_map(|(listing, _)| listing.commission.as_ref());
        let result = |line: &PrintedLine| {
            let pays = commission.and_then(|share| line.payout.value.less(&share.value));
            match pays.as_ref().unwrap_or(&line.payout.value) {
                pays if pays.prize().is_none() => format!("pays {UNSTATED} to 1"),
                pays if pays.is_odds() => format!("pays {pays}"),
                pays => pays.to_string(),
            }
        };
        let wins = if self.id == "tie" { "tie".into() } else { format!("{}.wins", self.id) };
        let is_tie = |(line, label): &&(&PrintedLine, Option<&str>)| {
            line.payout.value.to_string() == "push"
                && label.is_some_and(|label| split_name(label) == ["tie"])
        };
        let mut rest: Vec<_> = printed.iter().filter(|line| !is_tie(line)).collect();
        let has_tie = rest.len() < printed.len();
        // Sentences may give the same prize twice.
        rest.dedup_by_key(|(line, label)| (result(line), *label));
        // A label that says more than that the bet wins needs a condition of its own.
        let is_plain = |label: &Option<&str>| {
            let words = label.map(split_name).unwrap_or_default();
            words
                .iter()
                .all(|word| [&*self.id, "win", "wins", "bet", "hand"].contains(&word.as_str()))
        };
        let is_main = MAIN_BETS.contains(&self.id.as_str());
        let push = (self.id != "tie").then(|| "push when tie".to_string());
        let nets = |listings: &[(&PrintedBet, _)]| {
            let lines = listings
                .iter()
                .flat_map(|(listing, _)| &listing.lines)
                .map(|line| &line.payout.value);
            lines
                .filter(|pays| pays.is_odds())
                .map(|pays| pays.net().cloned())
                .collect::<BTreeSet<_>>()
        };
        let tables = self.listings.chunk_by(|a, b| a.0.table == b.0.table).map(nets);
        let is_restated = tables.filter(|nets| !nets.is_empty()).collect::<BTreeSet<_>>().len() > 1;
        let body = match if is_restated { &[][..] } else { &rest[..] } {
            [(line, label)]
                if is_main
                    && is_plain(label)
                    && line.payout.value.prize().is_some()
                    && line.payout.value.is_odds() =>
            {
                let assumed = push.as_ref().filter(|_| !has_tie);
                let assumed = assumed.map(|_| {
                    "# The card gives only the odds. That a tie pushes is assumed.".into()
                });
                assumed
                    .into_iter()
                    .chain(push)
                    .chain([format!("{} when {wins}", result(line))])
                    .collect()
            }
            [] => {
                let less = commission.map_or_else(String::new, |share| {
                    format!(" less {}", show::plain_percent(&share.value))
                });
                let pays = format!(
                    "pays {UNSTATED} to 1{less} when {}",
                    if is_main { &wins } else { UNSTATED }
                );
                [todo("the card gives this bet no odds, or gives them two ways")]
                    .into_iter()
                    .chain(push.filter(|_| is_main))
                    .chain([pays])
                    .collect()
            }
            _ => {
                let lines = printed.iter().map(|(line, label)| {
                    let label =
                        label.map_or_else(String::new, |label| format!(" as {}", string(label)));
                    format!("{} when {UNSTATED}{label}", result(line))
                });
                [todo("the card gives the prizes, but not a condition for each")]
                    .into_iter()
                    .chain(lines)
                    .collect()
            }
        };
        indented(&format!("bet {} {}", self.id, string(&self.name)), body)
    }
}
