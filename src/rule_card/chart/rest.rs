//! Rules for whatever their neighbours leave out: `otherwise`, `against any other card`.

use super::{Chart, DREW, Placed, one};
use crate::game::Digits;
use crate::rule_card::statement::{Extent, Rule};

/// More of them than this in one group only repeat each other.
const MAX_RESTS: usize = 100;

impl Chart {
    pub(super) fn state_group(&mut self, group: &[Placed]) {
        let (rests, named): (Vec<&Placed>, Vec<&Placed>) =
            group.iter().partition(|it| it.rule.extent == Extent::Rest);
        named.iter().for_each(|placed| self.state((*placed).clone()));
        let mut said: Vec<Rule> = named.iter().map(|it| it.rule).collect();
        let by_card = said.iter().filter(|rule| is_by_card(rule)).filter_map(|rule| rule.thirds);
        let other_cards = by_card.fold(Digits::ALL, Digits::without);
        for rest in rests.into_iter().take(MAX_RESTS) {
            let is_by_card = is_by_card(&rest.rule);
            let free = if is_by_card { other_cards } else { Digits::ALL };
            for total in rest.rule.own.iter() {
                let is_alike =
                    |it: &&Rule| it.placing == rest.rule.placing && it.own.contains(total);
                let taken = said.iter().filter(is_alike).map(|it| it.thirds.unwrap_or(Digits::ALL));
                let left = taken.fold(free, Digits::without);
                let thirds = (rest.rule.placing == DREW).then_some(left);
                if !left.is_empty() {
                    self.state(rest.with(Rule { own: one(total), thirds, ..rest.rule }));
                }
            }
            if is_by_card {
                said.push(Rule { thirds: Some(other_cards), ..rest.rule });
            }
        }
    }
}

/// Whether it is worded as `against 2 or 3, Banker draws on 0-4` is.
pub(super) fn is_by_card(rule: &Rule) -> bool {
    let is_low = rule.own.contains(0) && rule.own.contains(2) && !rule.own.contains(7);
    let reads_card = rule.extent == Extent::Rest || rule.thirds != Some(Digits::ALL);
    rule.placing == DREW && is_low && reads_card
}
