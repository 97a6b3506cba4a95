//! All that a card prints of each bet, gathered from wherever it is listed.

use super::prizes::agree;
use super::{Comparison, Contradiction, Mismatch, Request};
use crate::exact::{Exact, Figure, show};
use crate::rule_card::names::Names;
use crate::rule_card::{Fault, PrintedBet, PrintedLine, RuleCard, Stated};
use crate::source::words::{joined, name_key, nearest, quoted};
use crate::tabular::Within;
use crate::variant::{Bet, Measure};

/// All that the card prints of one bet.
#[derive(Clone, Default)]
pub(super) struct Printed {
    /// The lines of each table that lists it.
    pub(super) tables: Vec<(usize, Vec<PrintedLine>)>,
    pub(super) commissions: Vec<Stated<Exact>>,
    pub(super) figures: Vec<Stated<(Measure, Figure)>>,
}

impl Printed {
    fn add(&mut self, listing: &PrintedBet, result: Option<&String>) {
        if !listing.lines.is_empty()
            && self.tables.last().is_none_or(|(table, _)| *table != listing.table)
        {
            self.tables.push((listing.table, Vec::new()));
        }
        let labelled = |line: &PrintedLine| PrintedLine {
            label: line.label.clone().or(result.cloned()),
            ..line.clone()
        };
        self.tables
            .last_mut()
            .into_iter()
            .for_each(|(_, lines)| lines.extend(listing.lines.iter().map(labelled)));
        self.commissions.extend(listing.commission.clone());
        for figure in &listing.figures {
            let is_new = self.figures.iter().all(|seen| seen.value != figure.value);
            self.figures.extend(is_new.then(|| figure.clone()));
        }
    }

    /// Puts a commission that is printed apart on the odds that name none.
    pub(super) fn charge(&mut self) {
        let Some(share) = self.commissions.first() else { return };
        for line in self.tables.iter_mut().flat_map(|(_, lines)| lines) {
            if let Some(charged) = line.payout.value.less(&share.value) {
                line.payout.value = charged;
            }
        }
    }

    pub(super) fn describe(&self) -> String {
        let lines = self.tables.first().into_iter().flat_map(|(_, lines)| lines);
        let commission = self.commissions.first().filter(|_| self.tables.is_empty());
        let parts = [joined(lines.map(|line| &line.payout.value), ", ")]
            .into_iter()
            .chain(
                commission.map(|share| format!("commission {}", show::plain_percent(&share.value))),
            )
            .chain(self.figures.iter().map(|Stated { value: (measure, figure), .. }| {
                format!("{} {figure}", measure.name())
            }));
        joined(parts.filter(|part| !part.is_empty()), "; ")
    }
}

impl Comparison<'_> {
    /// Sorts the card's listings by the variant's bets.
    pub(super) fn gather(
        &mut self,
        card: &RuleCard,
        request: Request<'_>,
    ) -> Result<Vec<Printed>, Fault> {
        let bets = &self.variant.bets;
        let names = Names::new(bets, request.words, request.bet_names);
        let mut all = vec![Printed::default(); bets.len()];
        let mut strangers = rustc_hash::FxHashSet::default();
        for listing in &card.bets {
            let Stated { value: name, place } = &listing.name;
            if let Some((found, result)) = names.of(listing) {
                found.into_iter().for_each(|bet| all[bet].add(listing, result.as_ref()));
            } else if request.bets.is_empty() && strangers.insert(name_key(name)) {
                let near = nearest(&name_key(name), bets.iter().map(|bet| bet.id.as_str()));
                let help = format!(
                    "{}if it is one of the variant's under another name, say so with `--bet-name NAME=ID`; \
                     to leave it out, choose the others with `--bet`",
                    near.map_or_else(String::new, |near| format!("did you mean `{near}`? ")),
                );
                if matches!(place.within, Within::Key(_)) {
                    let message =
                        format!("{} has no bet called {}", self.variant.name, quoted(name));
                    return Err(Fault::at(place, message, help));
                }
                self.mismatches.push(Mismatch {
                    kind: "bet",
                    what: format!(
                        "The card offers {}, and the variant has no bet of that name",
                        quoted(name)
                    ),
                    place: Some(place.clone()),
                    cause: Some(
                        "another game, or another name for a bet, which `--bet-name` can give"
                            .into(),
                    ),
                    ..Mismatch::default()
                });
            }
        }
        Ok(all)
    }

    /// Finds what the card prints twice, and differently.
    pub(super) fn find_restatements(&mut self, bet: &Bet, printed: &Printed) {
        let mut clash = |what: &str, ways| {
            self.contradictions
                .push(Contradiction { what: format!("The {what} of `{}`", bet.id), ways })
        };
        let odds = |lines: &[PrintedLine]| {
            let mut odds: Vec<_> = lines
                .iter()
                .map(|line| line.payout.clone())
                .filter(|pays| pays.value.is_odds())
                .collect();
            odds.sort_by(|a, b| a.value.net().cmp(&b.value.net()));
            odds
        };
        for pair in printed.tables.windows(2) {
            let [first, second] = [0, 1].map(|at| odds(&pair[at].1));
            let differing = first
                .iter()
                .zip(&second)
                .find(|(a, b)| !agree(&a.value, &b.value) && !agree(&b.value, &a.value));
            if let Some((a, b)) = differing.filter(|_| first.len() == second.len()) {
                clash("prize", [a, b].map(|pays| Stated::at(&pays.place, pays.value.to_string())));
            }
        }
        let inline = printed.tables.iter().flat_map(|(_, lines)| lines).filter_map(|line| {
            Some(Stated::at(&line.payout.place, line.payout.value.commission()?.clone()))
        });
        if let Some(first) = printed.commissions.first()
            && let Some(other) = printed
                .commissions
                .iter()
                .cloned()
                .chain(inline)
                .find(|other| other.value != first.value)
        {
            clash(
                "commission",
                [first, &other]
                    .map(|share| Stated::at(&share.place, show::plain_percent(&share.value))),
            );
        }
        for measure in [Measure::Rtp, Measure::Edge] {
            let mut figures = printed.figures.iter().filter(|figure| figure.value.0 == measure);
            let Some(first) = figures.next() else { continue };
            let rounds =
                |a: &Figure, b: &Figure| a.is_rounding_of(&b.value) || b.is_rounding_of(&a.value);
            if let Some(other) = figures.find(|other| !rounds(&first.value.1, &other.value.1)) {
                clash(
                    measure.name(),
                    [first, other]
                        .map(|figure| Stated::at(&figure.place, figure.value.1.to_string())),
                );
            }
        }
    }
}
