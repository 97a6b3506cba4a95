//! A rule card as a `.bac` file. What the card leaves out is left out, so `check` reports it.

mod bets;
mod drawing;

use bets::{Draft, drafts};
use drawing::drawing;

use super::statement::Why;
use super::{Decks, PrintedBet, RuleCard, Vocabulary};
use crate::source::words::{joined, printable};

/// A name that no file defines, so that each use of it is an error.
const UNSTATED: &str = "not_on_the_card";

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
        head.extend(self.shoe());
        let drafts = drafts(self, words);
        let claims = drafts.iter().flat_map(Draft::claims);
        let parts = [head, self.unread(), drawing(self)]
            .into_iter()
            .chain(drafts.iter().map(Draft::block))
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

    fn shoe(&self) -> Vec<String> {
        let mut counts: Vec<Decks> = self.decks.iter().map(|decks| decks.value).collect();
        counts.dedup();
        let line = |decks: &Decks| match decks {
            Decks::Infinite => "shoe infinite".into(),
            Decks::Count(_) => format!("shoe {decks}"),
        };
        let is_allowed = |decks: Decks| self.deck_choices.iter().all(|it| it.value.allows(decks));
        let gap = todo("the card gives no one deck count, such as `shoe 8 decks`");
        match counts[..] {
            [only] if is_allowed(only) => vec![line(&only)],
            [only] => vec![gap, format!("# It gives {only}, and a choice that leaves that out.")],
            _ => [gap].into_iter().chain(counts.iter().map(line)).collect(),
        }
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
}

fn todo(what: &str) -> String {
    format!("# TODO: {what}.")
}

/// The language's strings hold no quote and no line break.
fn string(text: &str) -> String {
    format!("\"{}\"", printable(text).replace(['"', '“', '”', '„'], "'").trim())
}

fn indented(heading: &str, lines: Vec<String>) -> Vec<String> {
    let body =
        lines.into_iter().map(|line| if line.is_empty() { line } else { format!("  {line}") });
    [format!("{heading} {{")].into_iter().chain(body).chain(["}".into()]).collect()
}
