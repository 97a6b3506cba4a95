//! All that a card prints of each bet, gathered from wherever it is listed.

use rustc_hash::FxHashSet;

use super::{Comparison, Contradiction, Mismatch, Request};
use crate::exact::{Exact, Figure, show, whole};
use crate::rule_card::names::Names;
use crate::rule_card::statement::Why;
use crate::rule_card::statement::money::is_side_bet_name;
use crate::rule_card::{Fault, Outcome, Pays, PrintedBet, PrintedLine, Reading, RuleCard, Stated};
use crate::rule_card::{Remedy, Vocabulary};
use crate::source::words::{joined, name_key, nearest, quoted};
use crate::tabular::{Place, Within};
use crate::variant::{Bet, Measure};

/// A printed prize, and where it is listed.
#[derive(Clone)]
pub(super) struct Listed {
    pub(super) line: PrintedLine,
    /// `None` in a sentence.
    pub(super) table: Option<usize>,
    pub(super) passage: Option<usize>,
    pub(super) may_be_turned: bool,
}

/// All that the card prints of one bet.
#[derive(Clone, Default)]
pub(super) struct Printed {
    pub(super) prizes: Vec<Listed>,
    pub(super) commissions: Vec<Stated<Exact>>,
    pub(super) figures: Vec<Stated<(Measure, Figure)>>,
}

impl Listed {
    pub(super) fn pays(&self) -> &Pays {
        &self.line.payout.value
    }

    pub(super) fn place(&self) -> &Place {
        &self.line.payout.place
    }

    fn is_unread(&self, reading: &Reading) -> bool {
        let passage = self.passage.and_then(|at| reading.passages.get(at));
        passage.is_some_and(|passage| matches!(passage.outcome, Outcome::Unread(..)))
    }
}

impl Printed {
    fn add(&mut self, listing: &PrintedBet, result: Option<&String>) {
        for line in &listing.lines {
            let label = match (result, &line.label) {
                (Some(result), Some(label)) => Some(format!("{result}, {label}")),
                (result, label) => label.clone().or(result.cloned()),
            };
            let line = PrintedLine { label, ..line.clone() };
            self.prizes.push(Listed {
                line,
                table: listing.table,
                passage: listing.passage,
                may_be_turned: listing.may_be_turned,
            });
        }
        self.commissions.extend(listing.commission.clone());
        for figure in &listing.figures {
            let is_new = self.figures.iter().all(|seen| seen.value != figure.value);
            self.figures.extend(is_new.then(|| figure.clone()));
        }
    }

    /// Puts a commission that is printed apart on the odds that name none.
    pub(super) fn charge(&mut self) {
        let Some(share) = self.commissions.first() else { return };
        for listed in &mut self.prizes {
            if let Some(charged) = listed.pays().with_commission(&share.value) {
                listed.line.payout.value = charged;
            }
        }
    }

    /// A row whose prize fits no pay line may give the return of some other bet.
    pub(super) fn forget_figures_of_unread_rows(&mut self, reading: &Reading) {
        let unread = self.prizes.iter().filter(|listed| listed.is_unread(reading));
        let rows: FxHashSet<_> = unread.map(|it| it.place().line).collect();
        self.figures.retain(|figure| !rows.contains(&figure.place.line));
    }

    pub(super) fn describe(&self, reading: &Reading) -> String {
        let (unread, read): (Vec<_>, Vec<_>) =
            self.prizes.iter().partition(|listed| listed.is_unread(reading));
        let table = read.first().and_then(|first| first.table);
        let mut prizes: Vec<String> = Vec::new();
        let mut seen = FxHashSet::default();
        for listed in read.iter().filter(|listed| listed.table == table) {
            let prize = listed.pays().to_string();
            let is_new = table.is_some() || seen.insert(prize.clone());
            prizes.extend(is_new.then_some(prize));
        }
        let commission = self.commissions.first().filter(|_| self.prizes.is_empty());
        let parts = [joined(prizes, ", ")]
            .into_iter()
            .chain(
                (!unread.is_empty())
                    .then(|| format!("{} not read", show::counted(unread.len(), "prize"))),
            )
            .chain(
                commission.map(|share| format!("commission {}", show::plain_percent(&share.value))),
            )
            .chain(self.figures.iter().map(|Stated { value: (measure, figure), .. }| {
                format!("{} {figure}", measure.name())
            }));
        joined(parts.filter(|part| !part.is_empty()), "; ")
    }
}

/// Whether a sentence gives a side bet by name, with odds that no main bet but the Tie could have.
fn prices_side_bet(listing: &PrintedBet, words: &Vocabulary) -> bool {
    let is_long = |line: &PrintedLine| line.payout.value.net().is_some_and(|net| *net > whole(1));
    listing.table.is_none()
        && listing.lines.iter().any(is_long)
        && is_side_bet_name(&words.read(&listing.name.value))
}

fn is_unknown_chinese(name: &str, words: &Vocabulary) -> bool {
    let name = words.read(name);
    name.is_chinese() && name.unknown().is_some()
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
        let mut strangers = FxHashSet::default();
        // Where the variant has side bets, a sentence may only be naming one of them loosely.
        let has_side_bets = bets.iter().any(|bet| !["player", "banker", "tie"].contains(&&*bet.id));
        let of_other_games = self.withdraw_tentative(card);
        let is_sure = |listing: &PrintedBet| {
            // The variant's side bets have English names, which a Chinese one may translate.
            let may_translate =
                has_side_bets && is_unknown_chinese(&listing.name.value, request.words);
            (listing.is_name_sure && !may_translate)
                || (!has_side_bets && prices_side_bet(listing, request.words))
        };
        for listing in &card.bets {
            let Stated { value: name, place } = &listing.name;
            if listing.passage.is_some_and(|passage| of_other_games.contains(&passage)) {
                continue;
            }
            if let Some((found, result)) = names.of(listing) {
                found.into_iter().for_each(|bet| all[bet].add(listing, result.as_ref()));
            } else if let Some(passage) =
                listing.passage.filter(|_| !is_sure(listing) || !listing.is_own_bet)
            {
                self.reading.withdraw(passage, Why::UnknownBet);
            } else if let Some(passage) = listing.passage.filter(|_| listing.may_be_turned) {
                self.reading.withdraw(passage, Why::Turned);
            } else if request.bets.is_empty() && strangers.insert(name_key(name)) {
                let near = nearest(&name_key(name), bets.iter().map(|bet| bet.id.as_str()));
                let help = format!(
                    "{}if it is one of the variant's under another name, give that bet's id for it; \
                     to leave it out, choose the others",
                    near.map_or_else(String::new, |near| format!("did you mean `{near}`? ")),
                );
                if matches!(place.within, Within::Key(_)) {
                    let message =
                        format!("{} has no bet called {}", self.variant.name, quoted(name));
                    return Err(Fault::at(place, message, help).mended_by(Remedy::BetName));
                }
                self.mismatches.push(Mismatch {
                    kind: "bet",
                    what: format!(
                        "The card offers {}, and the variant has no bet of that name",
                        quoted(name)
                    ),
                    place: Some(place.clone()),
                    cause: Some("another game, or another name for one of its bets".into()),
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
                .push(Contradiction::of_money(format!("The {what} of `{}`", bet.id), ways))
        };
        let inline = printed.prizes.iter().filter_map(|listed| {
            Some(Stated::at(listed.place(), listed.pays().commission()?.clone()))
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
