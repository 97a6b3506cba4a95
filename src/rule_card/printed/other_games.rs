//! Sections that are, or may be, about another game than baccarat.

use super::headings::{Heading, section};
use super::sideline::Sideline;
use super::{Finding, Findings, State};
use crate::rule_card::statement::{Claim, Rule};
use crate::rule_card::words::{Word, Words};
use crate::rule_card::{Stated, Vocabulary};
use crate::source::words::quoted;

/// All that a heading such as `Part 2: Blackjack rules` may hold beside numbers.
const IN_A_NAME: [&str; 9] = ["other_game", "rule", "round", "part", "scene", ":", ";", "-", ")"];

/// Sets aside each section whose heading names a game that is no kind of baccarat, unless some of
/// it may be about baccarat after all.
pub(super) fn set_aside_unrelated(findings: &mut Findings, words: &Vocabulary) {
    let Findings { all, headings, notes, .. } = findings;
    let mut judged_until = 0;
    for at in 0..headings.len() {
        let extent = section(&headings[at..], all.len());
        let section = &mut all[extent.clone()];
        let [heading, ..] = &*section else { continue };
        if extent.start < judged_until || !is_unrelated_name(&words.read(&heading.text)) {
            continue;
        }
        judged_until = extent.end;
        if section.iter().any(|finding| may_be_baccarat(&words.read(&finding.text))) {
            continue;
        }
        let title = quoted(&heading.text);
        let place = &heading.place;
        notes.push(format!("the section {title} at {place} is set aside as another game's"));
        section.iter_mut().for_each(|finding| finding.state = State::SetAside);
    }
}

fn is_unrelated_name(title: &Words) -> bool {
    let is_of_name = |word: &Word| word.is_number() || word.is(&IN_A_NAME);
    title.has_sense("unrelated") && title.all().iter().all(is_of_name)
}

fn may_be_baccarat(words: &Words) -> bool {
    let is_of_all_games = words.has_pair(&["any", "both"], &["round", "rule"]);
    speaks_of_baccarat(words) || is_of_all_games || words.is_foreign()
}

/// Where baccarat's drawing is in a section with its name, a section beside it that shows no sign
/// of baccarat may be another game's.
pub(in crate::rule_card) fn doubt_others(findings: &mut Findings, words: &Vocabulary) {
    let Findings { all, headings, .. } = findings;
    let names_baccarat = |heading: &Heading| {
        all.get(heading.start).is_some_and(|it| words.read(&it.text).has_sense("baccarat"))
    };
    let Some(own) = headings.iter().position(names_baccarat) else { return };
    if !all[section(&headings[own..], all.len())].iter().any(reads_third_card) {
        return;
    }
    let level = headings[own].level;
    for (at, _) in headings.iter().enumerate().filter(|(_, heading)| heading.level == level) {
        let section = section(&headings[at..], all.len());
        let section = &mut all[section];
        if !section.iter().any(|finding| is_surely_baccarat(finding, words)) {
            section.iter_mut().for_each(|finding| finding.sideline = Sideline::Disowned);
        }
    }
}

fn reads_third_card(finding: &Finding) -> bool {
    let has_third =
        |claim: &Stated<Claim>| matches!(claim.value, Claim::Rule(Rule { thirds: Some(_), .. }));
    finding.state.claims().iter().any(has_third)
}

/// Other games have a banker too, so this takes the game's name, or a rule or a prize of Banker's.
fn is_surely_baccarat(finding: &Finding, vocabulary: &Vocabulary) -> bool {
    let words = vocabulary.read(&finding.text);
    let is_of_hands =
        |claim: &Stated<Claim>| !matches!(claim.value, Claim::Decks(_) | Claim::DeckChoice(_));
    words.has_sense("baccarat")
        || reads_third_card(finding)
        || (words.has(&["banker"]) && finding.state.claims().iter().any(is_of_hands))
}

/// Whether it has a word that few other games have.
pub(super) fn speaks_of_baccarat(words: &Words) -> bool {
    words.has(&["banker"]) || words.has_sense("baccarat") || words.has_pair(&["third"], &["card"])
}
