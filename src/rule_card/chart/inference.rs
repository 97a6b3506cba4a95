//! The rules that a document leaves to be understood.

use rustc_hash::FxHashMap;

use super::neighbours::Neighbours;
use super::rest::is_by_card;
use super::{Chart, DREW, Placed, STOOD, is_usual, one, situations};
use crate::game::{Action, Digits, Situation, Stance, Total, reference};
use crate::rule_card::printed::{Finding, Origin};
use crate::rule_card::statement::{Extent, Placing, Rule};

/// So many totals with a row for each side show that it is the chart's way.
const MIN_PARTED: usize = 3;

fn is_low_run(totals: Digits) -> bool {
    totals.contains(0) && totals.contains(6)
}

impl Chart {
    /// A condition on the third card that gives one side states all ten cards for its total.
    pub(super) fn other_sides(
        &mut self,
        rules: &[Placed],
        groups: &FxHashMap<usize, Neighbours>,
        findings: &[Finding],
    ) {
        let has_both_sides =
            |it: &Placed| groups.get(&it.group).is_none_or(|group| group.has_both_sides);
        let is_one_sided = |it: &&Placed| {
            it.rule.extent == Extent::OneSided
                || (it.rule.extent == Extent::LongForm && !has_both_sides(it))
        };
        let mut stated = Vec::new();
        let mut inferred = Vec::new();
        for placed in rules.iter().filter(is_one_sided) {
            let rule = placed.rule;
            let (Some(thirds), Some(group)) = (rule.thirds, groups.get(&placed.group)) else {
                continue;
            };
            let is_one_total = rule.own.iter().count() == 1;
            let is_row = is_one_total || (!rule.own.contains(0) && !rule.own.contains(7));
            // `Against 6 or 7: on 0-6 it draws, and on 7 it stands` is silent on other cards.
            let is_other_side = |(other, _): &(Rule, usize)| {
                other.action != rule.action && other.thirds == rule.thirds && is_low_run(other.own)
            };
            if rule.own.contains(7) && group.rules.iter().any(is_other_side) {
                continue;
            }
            for total in rule
                .own
                .both(Digits::BELOW_EIGHT)
                .iter()
                .filter(|_| is_row || group.thirds == Digits::ALL)
            {
                let Some(left) = group.left_by(placed, total).filter(|left| !left.is_empty())
                else {
                    continue;
                };
                let action = rule.action.opposite();
                let other = placed.with(Rule {
                    own: one(total),
                    thirds: Some(left),
                    action,
                    extent: Extent::Named,
                    ..rule
                });
                // Where each side has a row of its own, a missing row says nothing new.
                if group.parted.iter().count() >= MIN_PARTED && !is_usual(&other.rule) {
                    continue;
                }
                // One card, or several totals, may be no more than a remark on a rule given in full.
                let is_usual_prose =
                    findings[placed.finding].origin == Origin::Prose && is_usual(&rule);
                // A stand may have more cards in a sentence that is unread.
                let may_lack_cards = is_usual_prose && self.is_doubtful && action == Action::Draw;
                if is_row && thirds.iter().count() > 1 && !may_lack_cards {
                    stated.extend(is_usual_prose.then(|| other.clone()));
                    self.state(other)
                } else {
                    inferred.push(other)
                }
            }
        }
        self.withdraw_remarks(&stated);
        inferred.iter().for_each(|placed| self.infer(placed));
    }

    /// Rules that go card by card, `against 2 or 3, Banker draws on 0-4`, leave it to stand on 7.
    pub(super) fn imply_high_stands(&mut self, rules: &[Placed]) {
        for group in rules.chunk_by(|a, b| a.group == b.group) {
            let is_draw = |it: &&Placed| is_by_card(&it.rule) && it.rule.action == Action::Draw;
            let draws = || group.iter().filter(is_draw);
            let cards = draws().filter_map(|it| it.rule.thirds).fold(Digits::NONE, Digits::union);
            let gives_stands =
                group.iter().any(|it| it.rule.action == Action::Stand && it.rule.placing == DREW);
            if cards != Digits::ALL || gives_stands {
                continue;
            }
            for placed in draws() {
                let stands = Rule::new(DREW, one(7), Action::Stand);
                let rule = Rule { thirds: placed.rule.thirds, extent: Extent::Implied, ..stands };
                self.infer(&placed.with(rule));
            }
        }
    }

    /// States a rule that no words give, wherever nothing else is stated. While some passage is
    /// unread, that passage may be the missing words, so only the usual rule is inferred.
    pub(super) fn infer(&mut self, placed: &Placed) {
        let rule = placed.rule;
        let is_free = |rule: &Rule| {
            situations(rule).all(|situation| {
                self.drawing.rows.stance(situation) == Stance::Unstated
                    && (!self.is_doubtful || reference::action(situation) == rule.action)
            })
        };
        let rule = match rule.thirds {
            Some(thirds) => {
                let free = thirds
                    .iter()
                    .filter(|&third| is_free(&Rule { thirds: Some(one(third)), ..rule }));
                Rule { thirds: Some(free.collect()), ..rule }
            }
            None => Rule {
                own: rule
                    .own
                    .iter()
                    .filter(|&own| is_free(&Rule { own: one(own), ..rule }))
                    .collect(),
                ..rule
            },
        };
        if rule.thirds != Some(Digits::NONE) {
            self.state(placed.with(rule));
        }
    }

    /// Where all that is said of a hand is when it draws, it stands on the rest.
    pub(super) fn imply_standing(&mut self, placing: Placing) {
        let is_open =
            |it: &&Placed| it.rule.placing == placing && situations(&it.rule).next().is_some();
        let said: Vec<&Placed> = self.placed.iter().filter(is_open).collect();
        // An unread row may be the one that says what happens on the rest.
        if said.iter().any(|it| self.doubtful_tables.contains(&it.group)) {
            return;
        }
        let drawn = said.iter().fold(Digits::NONE, |all, it| all.union(it.rule.own));
        let is_one_sided = said.iter().all(|it| {
            it.rule.action == Action::Draw
                || it.rule.others.iter().count() <= 2 && it.rule.own == it.rule.others
        });
        let drawn = said
            .iter()
            .filter(|it| it.rule.action == Action::Stand)
            .fold(drawn, |all, it| all.without(it.rule.own));
        let is_whole_rule = (drawn.contains(0) || drawn.contains(1))
            && said.iter().all(|it| it.rule.extent != Extent::OrStood);
        if let Some(first) = said.first().filter(|_| is_one_sided && is_whole_rule) {
            let own = Digits::ALL.without(drawn);
            let rule = Rule { extent: Extent::Implied, ..Rule::new(placing, own, Action::Stand) };
            self.infer(&first.with(rule));
        }
    }

    /// In a chart that lists a stand among the cases for drawing, a row that leaves it out stands.
    pub(super) fn imply_unlisted_stand(&mut self, row: &Placed) {
        let Rule { placing, action, own, thirds, .. } = row.rule;
        let reads_third = thirds.is_some_and(|thirds| thirds != Digits::ALL);
        if placing == DREW && action == Action::Draw && reads_third && own.iter().count() == 1 {
            let rule = Rule { extent: Extent::Implied, ..Rule::new(STOOD, own, Action::Stand) };
            // Any other row may have left the stand to be understood.
            if is_usual(&rule) {
                self.infer(&row.with(rule));
            }
        }
    }

    /// `On 0-2 it always draws` and `7 stands` hold after a stand too, even among rules for a third card.
    /// A row does so only where the rule for a stand is given for just the other totals.
    pub(super) fn carry_always(&mut self, rules: &[Placed], findings: &[Finding]) {
        let after_stand = self.placed.iter().filter(|it| it.rule.placing == STOOD);
        let totals = after_stand.fold(Digits::NONE, |all, it| all.union(it.rule.own));
        let has_stood = totals.both(Digits::BELOW_EIGHT).iter().eq(3..=6);
        for placed in rules.iter().filter(|it| it.rule.is_always) {
            let stood = placed.in_section(STOOD);
            let is_row = findings[placed.finding].origin == Origin::Table;
            if is_usual(&stood.rule) && (has_stood || !is_row) {
                self.infer(&stood);
            }
        }
    }

    pub(super) fn copy_player(&mut self, copy: &Placed) {
        for action in Action::BOTH {
            let does = |total: &Total| {
                let situation = Situation::of_player(*total, Total::of(0));
                self.drawing.rows.stance(situation) == Stance::Only(action)
            };
            let own = Total::all().filter(does).map(Total::get).collect();
            self.state(copy.with(Rule::new(STOOD, own, action)));
        }
    }
}
