//! A card's drawing as a `drawing` block, with each row under the words that it came from.

use super::{indented, todo};
use crate::game::{Action, Region, Section, Situation, Stance, Total};
use crate::rule_card::{Account, RuleCard};
use crate::source::words::{joined, printable};

/// A comment with the words that a rule came from.
fn quote(passage: &Account) -> String {
    let source = if passage.is_reviewed { "as reviewed, " } else { "" };
    printable(&format!("# {source}{}: \"{}\"", passage.place, passage.text)).into()
}

pub(super) fn drawing(whole: &RuleCard) -> Vec<String> {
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
