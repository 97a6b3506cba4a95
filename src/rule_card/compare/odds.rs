//! A bet's printed prizes and commission, against its lines.

use num_traits::{One, Zero};

use super::listings::Printed;
use super::prizes::{agree, paired, paying, pays, restates_commission};
use super::{Comparison, Mismatch, causes};
use crate::exact::{Exact, show};
use crate::odds::Price;
use crate::rule_card::{Fault, Pays, PrintedLine, Stated};
use crate::source::words::{joined, name_key, quoted};
use crate::tabular::Place;
use crate::variant::Bet;

/// A bet's prizes as the card has them: for each line, a net result in place of the variant's.
pub(super) type Nets = Vec<Option<Exact>>;

impl Comparison<'_> {
    /// Gives the card's prizes, or `None` if they cannot be laid on the variant's lines.
    pub(super) fn hold_odds(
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
            let Some(first) = odds.first() else { continue };
            let Some(paired) = paired(bet, &odds)? else {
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
        let is_ours = if taken.is_empty() {
            share.is_zero() || is_in_odds
        } else {
            taken.iter().all(|ours| *ours == share)
        };
        if is_ours {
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

pub(super) fn mismatch(kind: &'static str, bet: &Bet, what: &str, place: &Place) -> Mismatch {
    let (what, place) = (format!("`{}`: {what}", bet.id), Some(place.clone()));
    Mismatch { kind, bet: Some(bet.id.clone()), what, place, ..Mismatch::default() }
}
