//! Drawing rules.

use super::cards::{Card, Round};
use super::expression::members;
use super::{Choices, Phrase, Scene};

const SECTIONS: [&str; 3] = ["player", "banker when player stands", "banker when player draws"];

/// Whether standard Punto Banco gives `hand` a third card. A natural stops both hands.
pub fn standard_draws(round: &Round, hand: usize) -> bool {
    let total = round.initial(hand);
    match round.0[0].get(2).map(|card| card.value()) {
        _ if round.has_natural() => false,
        Some(third) if hand == 1 && total == 3 => third != 8,
        Some(third) if hand == 1 && total > 3 => total < 7 && (2 * total - 6..=7).contains(&third),
        _ => total <= 5,
    }
}

struct Section {
    /// Whether each row draws, and where it applies.
    rows: Vec<(bool, Phrase<bool>)>,
    otherwise: Option<bool>,
}

pub struct Drawing {
    pub naturals: Vec<i64>,
    sections: [Section; 3],
}

impl Drawing {
    /// With `is_sound`, it has no gap and no conflict.
    pub fn random(choices: &mut Choices, is_sound: bool) -> Self {
        let naturals =
            choices.pick(&[&[8, 9][..], &[8, 9], &[8, 9], &[9], &[], &[0, 7, 8]]).to_vec();
        let sections = [0, 1, 2].map(|section| {
            let (draws, is_sound) = (!choices.one_in(3), is_sound || !choices.one_in(3));
            let rows = (0..=choices.below(3))
                .map(|_| (draws ^ (!is_sound && choices.one_in(2)), row(choices, section)));
            let rows = rows.collect();
            Section { rows, otherwise: (is_sound || choices.one_in(2)).then_some(!draws) }
        });
        Self { naturals, sections }
    }

    pub fn ends_early(&self, round: &Round) -> bool {
        [0, 1].iter().any(|&hand| self.naturals.contains(&round.initial(hand)))
    }

    /// What each row that applies says: true to draw.
    fn orders(&self, round: &Round, hand: usize) -> Vec<bool> {
        let section = &self.sections[if hand == 0 { 0 } else { round.0[0].len() - 1 }];
        let rows = section.rows.iter().filter(|(_, applies)| applies.at(&Scene::of(round)));
        let orders: Vec<bool> = rows.map(|(draws, _)| *draws).collect();
        if orders.is_empty() { section.otherwise.into_iter().collect() } else { orders }
    }

    pub fn draws(&self, round: &Round, hand: usize) -> bool {
        !self.ends_early(round) && self.orders(round, hand)[0]
    }

    /// What the rows say in each situation that arises. The Banker's follow from sound decisions.
    pub fn situations(&self) -> Vec<(Round, usize, Vec<bool>)> {
        let card = |value| Card { rank: if value == 0 { 10 } else { value }, suit: Some(0) };
        let mut found = Vec::new();
        for both in 0..100 {
            let round = Round([both / 10, both % 10].map(|total| vec![card(0), card(total)]));
            if self.ends_early(&round) {
                continue;
            }
            let orders = self.orders(&round, 0);
            if orders.contains(&false) {
                found.push((round.clone(), 1, self.orders(&round, 1)));
            }
            for third in (0..10).filter(|_| orders.contains(&true)) {
                let mut round = round.clone();
                round.0[0].push(card(third));
                found.push((round.clone(), 1, self.orders(&round, 1)));
            }
            found.push((round, 0, orders));
        }
        found
    }
}

fn row(choices: &mut Choices, section: usize) -> Phrase<bool> {
    let mut clauses: Vec<Phrase<bool>> = Vec::new();
    let wanted = choices.between(1, if section == 2 { 7 } else { 3 });
    if wanted & 1 != 0 {
        let (text, totals) = members(choices, 0, 9, |total| total.to_string());
        clauses.push(Phrase::new(format!("on {text}"), move |scene| {
            totals.contains(&scene.round.initial(section.min(1)))
        }));
    }
    if wanted & 4 != 0 {
        let (text, values) = members(choices, 0, 9, |value| value.to_string());
        clauses.push(Phrase::new(format!("against {}", text.replace("..", "-")), move |scene| {
            values.contains(&scene.round.0[0][2].value())
        }));
    }
    if wanted & 2 != 0 {
        let [left, right] = [(); 2].map(|()| fact(choices, section));
        let more = choices.between(0, 4);
        clauses.push(Phrase::new(format!("when {left} < {right} + {more}"), move |scene| {
            left.at(scene).zip(right.at(scene)).is_some_and(|(left, right)| left < right + more)
        }));
    }
    let texts: Vec<_> = clauses.iter().map(Phrase::to_string).collect();
    Phrase::new(texts.join(" "), move |scene| clauses.iter().all(|clause| clause.at(scene)))
}

fn fact(choices: &mut Choices, section: usize) -> Phrase<Option<i64>> {
    match choices.below(if section == 0 { 2 } else { 5 }) {
        0 => Phrase::new("player.initial", |scene| Some(scene.round.initial(0))),
        1 => Phrase::new("banker.initial", |scene| Some(scene.round.initial(1))),
        2 => Phrase::new("player.total", |scene| Some(scene.round.total(0))),
        3 => Phrase::new("player.count", |scene| Some(scene.round.0[0].len() as i64)),
        _ => Phrase::new("player.third.value", |scene| Some(scene.round.0[0].get(2)?.value())),
    }
}

impl std::fmt::Display for Drawing {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let word = |draws| if draws { "draw" } else { "stand" };
        let naturals: Vec<_> = self.naturals.iter().map(i64::to_string).collect();
        let naturals = if naturals.is_empty() { "none".into() } else { naturals.join(", ") };
        writeln!(formatter, "drawing {{\n  naturals {naturals}")?;
        for (name, section) in SECTIONS.iter().zip(&self.sections) {
            writeln!(formatter, "  {name} {{")?;
            if let Some(draws) = section.otherwise {
                writeln!(formatter, "    {} otherwise", word(draws))?;
            }
            for (draws, applies) in &section.rows {
                writeln!(formatter, "    {} {applies}", word(*draws))?;
            }
            writeln!(formatter, "  }}")?;
        }
        writeln!(formatter, "}}")
    }
}
