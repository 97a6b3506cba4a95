//! Rules that do not say which part of the drawing they belong to, or that name no totals.

use super::{Chart, DREW, PLAYER, Placed, STOOD, is_usual, one, situations};
use crate::game::{Action, Digits, Situation, Stance, reference};
use crate::rule_card::printed::{Finding, Origin};
use crate::rule_card::statement::{Placing, Rule, Why};

impl Chart {
    /// Rules that name no hand are the Player's if they come before all of Banker's, and
    /// nothing else says when the Player draws. Gives the rules that are left.
    pub(super) fn place_by_elimination(
        &mut self,
        loose: Vec<Placed>,
        findings: &[Finding],
    ) -> Vec<Placed> {
        let draws_in = |placing| {
            self.placed
                .iter()
                .any(|it| it.rule.placing == placing && it.rule.action == Action::Draw)
        };
        let is_bankers = |it: &&Placed| [DREW, STOOD, Placing::Banker].contains(&it.rule.placing);
        let bankers = self.placed.iter().chain(&loose).filter(is_bankers);
        let first_of_banker = bankers.map(|it| it.finding).min().unwrap_or(usize::MAX);
        let is_left_over =
            |it: &Placed| it.rule.placing == Placing::Unnamed && it.finding < first_of_banker;
        let mut left_over = loose.iter().filter(|it| is_left_over(it));
        let is_players = (draws_in(STOOD) || draws_in(DREW))
            && !draws_in(PLAYER)
            && left_over.clone().any(|it| it.rule.action == Action::Draw)
            && left_over.all(|it| {
                let finding = &findings[it.finding];
                is_usual(&it.in_section(PLAYER).rule) && !finding.is_disowned() && !finding.leans
            });
        let (players, rest): (Vec<_>, Vec<_>) =
            loose.into_iter().partition(|it| is_players && is_left_over(it));
        players.iter().for_each(|placed| self.state(placed.in_section(PLAYER)));
        rest
    }

    /// Banker's rules that do not say what the Player did, and that no chart has claimed.
    pub(super) fn place_loose(&mut self, loose: &[Placed], findings: &[Finding]) {
        let has = |placing| {
            self.placed
                .iter()
                .any(|it| it.rule.placing == placing && situations(&it.rule).next().is_some())
        };
        let (has_drew, has_stood) = (has(DREW), has(STOOD));
        let mut stated = Vec::new();
        for placed in loose {
            let [drew, stood] = [DREW, STOOD].map(|placing| placed.in_section(placing));
            let is_prose = findings[placed.finding].origin != Origin::Table;
            // The rule for a Player who stood leaves these totals to this one.
            let is_beside_stood = has_stood
                && situations(&stood.rule)
                    .all(|it| self.drawing.rows.stance(it) == Stance::Unstated);
            // What is unread may have said that it is for a Player who stood.
            let may_have_lost_case = self.is_doubtful && !has_stood && is_usual(&stood.rule);
            if findings[placed.finding].is_disowned() {
                self.withdrawn.push((placed.finding, Why::Leans));
            } else if placed.rule.placing == Placing::Unnamed {
                self.withdrawn.push((placed.finding, Why::WhoseRule));
            } else if placed.rule.own.both(Digits::BELOW_EIGHT).is_empty() {
                stated.extend([drew, stood]);
            } else if self.clashes(&drew.rule) || self.clashes(&stood.rule) {
                self.withdrawn.push((placed.finding, Why::WhichRule));
            } else if is_prose && is_usual(&drew.rule) && is_usual(&stood.rule) {
                // It holds whichever part is meant.
                stated.push(drew);
                stated.extend((!has_stood || is_beside_stood).then_some(stood));
            } else if (findings[placed.finding].leans || may_have_lost_case)
                && !is_usual(&drew.rule)
            {
                self.withdrawn.push((placed.finding, Why::WhichRule));
            } else if has_drew && !(is_beside_stood && is_prose) {
                stated.push(drew);
            } else if (!has_stood || is_beside_stood)
                && is_prose
                && !self.is_doubtful
                && !findings[placed.finding].leans
            {
                stated.extend([drew, stood]);
            } else {
                self.withdrawn.push((placed.finding, Why::WhichRule));
            }
        }
        stated.into_iter().for_each(|placed| self.state(placed));
    }

    /// A closing stand must come after some of Banker's rules for the third card.
    pub(super) fn close_all(&mut self, closing: &[Placed], findings: &[Finding]) {
        let drew = self.placed.iter().filter(|it| it.rule.placing == DREW);
        let first = drew.map(|it| it.finding).min().unwrap_or(usize::MAX);
        for placed in closing {
            if first < placed.finding && !findings[placed.finding].is_disowned() {
                self.close(placed);
            } else {
                self.withdrawn.push((placed.finding, Why::Leans));
            }
        }
    }

    /// It takes in whatever the rules leave out, if Punto Banco stands there too.
    fn close(&mut self, placed: &Placed) {
        let both = [DREW, STOOD].map(|placing| placed.in_section(placing));
        let is_news = |it: Situation| {
            self.drawing.rows.stance(it) == Stance::Unstated
                && reference::action(it) == Action::Draw
        };
        if both.iter().any(|it| situations(&it.rule).any(is_news)) {
            return self.withdrawn.push((placed.finding, Why::Sweeping));
        }
        for total in Digits::BELOW_EIGHT.iter() {
            let own = one(total);
            let [drew, stood] = &both;
            self.infer(&drew.with(Rule { own, thirds: Some(Digits::ALL), ..drew.rule }));
            self.infer(&stood.with(Rule { own, ..stood.rule }));
        }
    }

    /// A remark with no totals holds only where no rule says otherwise, and none may be missing.
    pub(super) fn sweep(&mut self, placed: &Placed) {
        let all = match placed.rule.placing {
            Placing::In(_) => vec![placed.clone()],
            Placing::Banker => vec![placed.in_section(DREW), placed.in_section(STOOD)],
            Placing::Unnamed | Placing::PlayerOrChart => {
                return self.withdrawn.push((placed.finding, Why::WhoseRule));
            }
        };
        if self.is_doubtful || all.iter().any(|it| self.clashes(&it.rule)) {
            self.withdrawn.push((placed.finding, Why::Sweeping));
        } else {
            all.into_iter().for_each(|placed| self.state(placed));
        }
    }
}
