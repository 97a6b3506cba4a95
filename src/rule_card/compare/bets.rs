//! The odds, commissions and returns that a card prints, against a variant's bets.

use num_traits::{One, Zero};

use super::causes::{self, repriced};
use super::prizes::{agree, paired, paying, pays, restates_commission};
use super::{Comparison, Contradiction, Edges, Mismatch, Refusal, Request, shoe_of};
use crate::check::select;
use crate::exact::{Exact, Figure, show};
use crate::game::{Dealer, Shoe};
use crate::odds::{Engine, Figures, Price};
use crate::rule_card::names::Names;
use crate::rule_card::{Decks, Fault, Pays, PrintedBet, PrintedLine, RuleCard, Stated};
use crate::source::words::{first_few, joined, name_key, nearest, quoted};
use crate::tabular::{Place, Within};
use crate::variant::{Bet, Measure};

/// The shoes that a printed figure is tried against when it does not fit the card's own.
const USUAL_DECKS: [Decks; 6] = [
    Decks::Count(8),
    Decks::Count(6),
    Decks::Count(1),
    Decks::Count(4),
    Decks::Count(2),
    Decks::Infinite,
];

/// All that the card prints of one bet.
#[derive(Clone, Default)]
struct Printed {
    /// The lines of each table that lists it.
    tables: Vec<(usize, Vec<PrintedLine>)>,
    commissions: Vec<Stated<Exact>>,
    figures: Vec<Stated<(Measure, Figure)>>,
}

/// A bet's prizes as the card has them: for each line, a net result in place of the variant's.
type Nets = Vec<Option<Exact>>;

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
    fn charge(&mut self) {
        let lines = self.tables.iter_mut().flat_map(|(_, lines)| lines);
        for (line, share) in lines.zip(std::iter::repeat(self.commissions.first())) {
            let charged = share.and_then(|share| line.payout.value.less(&share.value));
            line.payout.value = charged.unwrap_or_else(|| line.payout.value.clone());
        }
    }

    fn describe(&self) -> String {
        let lines = self.tables.first().into_iter().flat_map(|(_, lines)| lines);
        let commission = self.commissions.first().filter(|_| self.tables.is_empty());
        let parts = [joined(lines.map(|line| &line.payout.value), ", ")]
            .into_iter()
            .chain(
                commission.map(|share| format!("commission {}", show::plain_percent(&share.value))),
            )
            .chain(self.figures.iter().map(|Stated { value: (measure, figure), .. }| {
                format!("{} {figure}", name(*measure))
            }));
        joined(parts.filter(|part| !part.is_empty()), "; ")
    }
}

fn name(measure: Measure) -> &'static str {
    if measure == Measure::Rtp { "RTP" } else { "edge" }
}

fn with_nets(price: &Price, nets: &Nets) -> Figures {
    repriced(price, |row| nets.get(row.line).cloned().flatten().unwrap_or_else(|| row.net.clone()))
}

impl Comparison<'_> {
    /// `dealer` and `shoe` are the card's.
    pub(super) fn hold_bets(
        &mut self,
        card: &RuleCard,
        dealer: Dealer<'_>,
        shoe: &Shoe,
        request: Request<'_>,
    ) -> Result<(), Refusal> {
        let variant = self.variant;
        let mut all = self.gather(card, request).map_err(Refusal::Card)?;
        let bets = select(variant, request.bets);
        let ours = Engine::of(variant, request.effort).price(&bets)?;
        let is_same_game = *dealer.table == variant.drawing.table && *shoe == variant.shoe;
        let theirs = if is_same_game {
            ours.clone()
        } else {
            Engine::new(dealer, shoe, request.effort).price(&bets)?
        };
        let (mut unlisted, mut unpriced) = (Vec::new(), Vec::new());
        for ((bet, ours), theirs) in bets.into_iter().zip(ours).zip(theirs) {
            let mut printed = variant
                .bet_index(&bet.id)
                .map(|at| std::mem::take(&mut all[at]))
                .unwrap_or_default();
            printed.charge();
            match printed.describe() {
                nothing if nothing.is_empty() => unlisted.push(quoted(&bet.id)),
                something => self.printed.push((bet.id.clone(), something)),
            }
            self.find_restatements(bet, &printed);
            let nets = self.hold_odds(bet, &printed, &theirs).map_err(Refusal::Card)?;
            unpriced.extend(printed.tables.is_empty().then(|| quoted(&bet.id)));
            let own = nets
                .as_ref()
                .filter(|_| theirs.is_ever_offered())
                .map(|nets| with_nets(&theirs, nets));
            // A card with many figures for one bet is contradictory already.
            for Stated { value: (measure, figure), place } in printed.figures.iter().take(8) {
                let (Some(own), Some(nets)) = (&own, &nets) else { continue };
                if figure.is_rounding_of(&own.measure(*measure)) {
                    continue;
                }
                let fits = |figures: &Figures| figure.is_rounding_of(&figures.measure(*measure));
                let on_decks = |decks: &Decks| {
                    let shoe = shoe_of(*decks, variant)?;
                    let price =
                        Engine::new(dealer, &shoe, request.effort).price(&[bet]).ok()?.pop()?;
                    fits(&with_nets(&price, nets)).then(|| format!("it is the figure for {decks}"))
                };
                let cause = fits(&ours.figures)
                    .then(|| {
                        "it is the variant's figure, so the card's rules or odds are misprinted"
                            .into()
                    })
                    .or_else(|| causes::of_figure(*measure, figure, own))
                    .or_else(|| {
                        fits(&repriced(&theirs, |row| row.prize.gross.clone()))
                            .then(|| "it leaves out the commission".into())
                    })
                    .or_else(|| USUAL_DECKS.iter().find_map(on_decks));
                let (word, exact) = (name(*measure), show::percent(&own.measure(*measure)));
                let what = format!(
                    "the card prints an {word} of {figure}, but its own rules give {exact}"
                );
                self.mismatches
                    .push(Mismatch { cause, ..mismatch(measure.word(), bet, &what, place) });
            }
            let variant = ours.is_ever_offered().then(|| ours.figures.edge());
            self.edges.push(Edges {
                bet: bet.id.clone(),
                card: own.map(|own| own.edge()),
                variant,
            });
        }
        if !unpriced.is_empty() {
            self.assumed.push(format!("the variant's odds for {}", first_few(unpriced, 6)));
        }
        if !unlisted.is_empty() {
            let note = format!(
                "the card prints nothing of {}, so that is not compared",
                first_few(unlisted, 6)
            );
            self.reading.notes.push(note);
        }
        Ok(())
    }

    /// Sorts the card's listings by the variant's bets.
    fn gather(&mut self, card: &RuleCard, request: Request<'_>) -> Result<Vec<Printed>, Fault> {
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
    fn find_restatements(&mut self, bet: &Bet, printed: &Printed) {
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
                    name(measure),
                    [first, other]
                        .map(|figure| Stated::at(&figure.place, figure.value.1.to_string())),
                );
            }
        }
    }

    /// Gives the card's prizes, or `None` if they cannot be laid on the variant's lines.
    fn hold_odds(
        &mut self,
        bet: &Bet,
        printed: &Printed,
        price: &Price,
    ) -> Result<Option<Nets>, Fault> {
        let mut all_nets = Vec::new();
        for (_, lines) in &printed.tables {
            let (odds, others): (Vec<_>, Vec<_>) =
                lines.iter().partition(|line| line.payout.value.is_odds());
            let mut nets = vec![None; bet.lines.len()];
            others.into_iter().for_each(|line| self.hold_outcome(bet, line, &mut nets));
            let (Some(first), Some(paired)) = (odds.first(), paired(bet, &odds)?) else {
                let Some(first) = odds.first() else { continue };
                let theirs = joined(odds.iter().map(|line| &line.payout.value), ", ");
                let ours = joined(paying(bet).into_iter().map(|line| pays(bet, line)), ", ");
                let count = |count: usize| show::counted(count, "prize");
                let what = format!(
                    "the card lists {} ({theirs}); the variant has {} ({ours})",
                    count(odds.len()),
                    count(paying(bet).len())
                );
                self.mismatches.push(mismatch("odds", bet, &what, &first.payout.place));
                // One prize can only be meant for every win.
                paying(bet)
                    .into_iter()
                    .for_each(|line| nets[line] = first.payout.value.net().cloned());
                all_nets.push((odds.len() == 1).then_some(nets));
                continue;
            };
            for (line, printed) in paying(bet).into_iter().zip(paired) {
                let (theirs, ours) = (&printed.payout.value, pays(bet, line));
                if restates_commission(theirs, &ours) {
                    let place = &first.payout.place;
                    self.reading.notes.push(format!(
                        "the odds at {place} are read as already net of the commission"
                    ));
                } else if !agree(theirs, &ours) {
                    nets[line] = theirs.net().cloned();
                    let on = if paying(bet).len() > 1 {
                        format!(" on {}", quoted(bet.label(line)))
                    } else {
                        String::new()
                    };
                    let what = format!("the card pays {theirs}{on}; the variant pays {ours}");
                    let (cause, chance) =
                        (causes::of_odds(theirs, &ours), Some(price.line_chance(line)));
                    self.mismatches.push(Mismatch {
                        cause,
                        chance,
                        ..mismatch("odds", bet, &what, &printed.payout.place)
                    });
                }
            }
            all_nets.push(Some(nets));
        }
        Ok(all_nets.into_iter().next().unwrap_or_else(|| Some(self.hold_commission(bet, printed))))
    }

    /// A printed push or loss must be one that the bet has.
    fn hold_outcome(&mut self, bet: &Bet, printed: &PrintedLine, nets: &mut Nets) {
        let theirs = &printed.payout.value;
        let is_named = |line: &usize| {
            printed
                .label
                .as_ref()
                .is_some_and(|label| name_key(label) == name_key(bet.label(*line)))
        };
        let named: Vec<usize> = (0..bet.lines.len()).filter(is_named).collect();
        let mut lines =
            (0..=bet.lines.len()).filter(|line| named.is_empty() || named.contains(line));
        if lines.any(|line| agree(theirs, &pays(bet, line))) {
            return;
        }
        let what = match named.first() {
            Some(&line) => {
                nets[line] = theirs.net().cloned();
                format!(
                    "the card has `{theirs}` on {}; the variant has `{}`",
                    quoted(bet.label(line)),
                    pays(bet, line)
                )
            }
            None => format!("the card has a result of `{theirs}`, which the variant never gives"),
        };
        self.mismatches.push(mismatch("odds", bet, &what, &printed.payout.place));
    }

    /// A commission with no odds beside it is taken off the variant's own.
    fn hold_commission(&mut self, bet: &Bet, printed: &Printed) -> Nets {
        let Some(Stated { value: share, place }) = printed.commissions.first() else {
            return Nets::new();
        };
        let lines: Vec<Pays> = (0..bet.lines.len()).map(|line| pays(bet, line)).collect();
        let kept = Exact::one() - share;
        let taken: Vec<&Exact> =
            lines.iter().filter_map(Pays::commission).filter(|share| !share.is_zero()).collect();
        let is_in_odds = lines.iter().any(|line| line.net() == Some(&kept));
        if if taken.is_empty() {
            share.is_zero() || is_in_odds
        } else {
            taken.iter().all(|ours| *ours == share)
        } {
            return Nets::new();
        }
        let ours = taken
            .iter()
            .find(|ours| **ours != share)
            .map_or_else(|| "none".into(), |ours| show::plain_percent(ours));
        let what = format!(
            "the card's commission is {}; the variant takes {ours}",
            show::plain_percent(share)
        );
        self.mismatches.push(mismatch("odds", bet, &what, place));
        let is_charged =
            |line: &&Pays| line.is_odds() && (taken.is_empty() || line.commission().is_some());
        lines
            .iter()
            .map(|line| Some(&Some(line).filter(is_charged)?.prize()?.gross * &kept))
            .collect()
    }
}

fn mismatch(kind: &'static str, bet: &Bet, what: &str, place: &Place) -> Mismatch {
    let (what, place) = (format!("`{}`: {what}", bet.id), Some(place.clone()));
    Mismatch { kind, bet: Some(bet.id.clone()), what, place, ..Mismatch::default() }
}
