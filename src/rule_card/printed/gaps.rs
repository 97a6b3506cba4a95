//! A document is not told that it lacks a rule while any words of it may be what gives that rule.
//! Each function here gives whether some passage became unread.

use super::{Findings, Origin, State};
use crate::game::{Action, Section, Situation, Stance, reference};
use crate::rule_card::chart::Chart;
use crate::rule_card::statement::{
    Claim, Topic, Why, may_give_rule_after_stand, may_name_naturals,
};
use crate::rule_card::words::Words;
use crate::rule_card::{Stated, Vocabulary};

pub(super) fn doubt_what_may_fill(
    chart: &Chart,
    findings: &mut Findings,
    words: &Vocabulary,
) -> bool {
    let is_missed = |it: Situation| {
        chart.drawing.stance(it) == Stance::Unstated && reference::action(it) == Action::Draw
    };
    let lacks = |section: Section| {
        reference::table().situations().filter(|it| it.section == section).any(is_missed)
    };
    let lacks_stood = lacks(Section::BankerAfterStand);
    let mut has_doubt = false;
    if chart.drawing.naturals().is_empty() {
        has_doubt |= doubt_set_aside(findings, words, may_name_naturals);
    }
    if lacks_stood {
        has_doubt |= doubt_set_aside(findings, words, may_give_rule_after_stand);
    }
    if lacks_stood || lacks(Section::BankerAfterDraw) {
        has_doubt |= doubt_closing_draw(findings, words);
    }
    has_doubt
}

fn doubt_set_aside(
    findings: &mut Findings,
    words: &Vocabulary,
    may_fill: fn(&Words) -> bool,
) -> bool {
    let mut has_doubt = false;
    let set_aside = findings.all.iter_mut().filter(|it| matches!(it.state, State::SetAside));
    for finding in set_aside {
        let words = words.read(&finding.text);
        if may_fill(&words) {
            let why = words.unknown().map_or(Why::Wording, |word| Why::Unknown(word.into()));
            finding.state = State::Unread(Topic::Drawing, why);
            has_doubt = true;
        }
    }
    has_doubt
}

/// `In all other cases, Banker draws` is read as closing one rule, and may be meant to close all.
fn doubt_closing_draw(findings: &mut Findings, words: &Vocabulary) -> bool {
    let is_rule = |claim: &Stated<Claim>| matches!(claim.value, Claim::Rule(_));
    let last = findings.all.iter_mut().rfind(|it| it.state.claims().iter().any(is_rule));
    let Some(last) = last.filter(|it| it.origin == Origin::Prose) else { return false };
    let said = words.read(&last.text);
    let is_closing = said.has_sense("all_cases") && said.meanings().ends_with("banker draw ");
    if is_closing {
        last.doubt(Topic::Drawing, Why::Sweeping);
    }
    is_closing
}
