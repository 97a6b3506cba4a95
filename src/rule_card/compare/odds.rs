//! A bet's printed prizes and commission, against its lines.

use num_traits::{One, Zero};
use rustc_hash::{FxHashMap, FxHashSet};

use super::listings::{Listed, Printed};
use super::prizes::{Pairing, agree, paying, pays, restates_commission};
use super::{Comparison, Contradiction, Mismatch, causes, labels};
use crate::exact::{Exact, show};
use crate::odds::Price;
use crate::rule_card::{Pays, Stated, Vocabulary};
use crate::source::words::{joined, name_key, quoted};
use crate::tabular::Place;
use crate::variant::{Bet, ByLine, PayLine};

/// A bet's prizes as the card has them: for each line, a net result in place of the variant's.
pub(super) type Nets = ByLine<Option<Exact>>;

impl Comparison<'_> {
    /// Gives the card's prizes, or `None` if they cannot be laid on the variant's lines.
    pub(super) fn hold_odds(
        &mut self,
        bet: &Bet,
        printed: &Printed,
        price: &Price,
        words: &Vocabulary,
    ) -> Option<Nets> {
        let labels: Vec<_> = printed.prizes.iter().map(|it| it.line.label.as_deref()).collect();
        let ties = labels::tie(bet, &labels, &self.variant.drawing.table, words);
        let mut pairing = Pairing::of(bet, &printed.prizes, &ties);
        self.withhold_doubtful(bet, &mut pairing, words);
        for (listed, why) in &pairing.unread {
            listed
                .passage
                .into_iter()
                .for_each(|passage| self.reading.withdraw(passage, why.clone()));
        }
        // No difference rests on one half of a sentence that is unread, or on a count that has it.
        let withdrawn: FxHashSet<usize> =
            pairing.unread.iter().filter_map(|(listed, _)| listed.passage).collect();
        let is_read = |listed: &Listed| listed.passage.is_none_or(|it| !withdrawn.contains(&it));
        pairing.pairs.retain(|(listed, _)| is_read(listed));
        pairing.miscounted.retain(|table| table.iter().all(|listed| is_read(listed)));
        let mut nets = match printed.prizes.iter().any(|listed| listed.pays().is_odds()) {
            true => bet.by_line(|_| None),
            false => self.hold_commission(bet, printed),
        };
        pairing.unlabelled.iter().for_each(|listed| self.hold_outcome(bet, listed, words));
        self.find_two_prizes(bet, &pairing);
        for &(listed, line) in &pairing.pairs {
            self.hold_prize(bet, listed, line, price, &mut nets);
        }
        let mut is_laid = pairing.unread.is_empty();
        for odds in &pairing.miscounted {
            is_laid &= self.hold_count(bet, odds, &mut nets);
        }
        is_laid.then_some(nets)
    }

    /// Finds a prize that the card gives twice, and differently.
    fn find_two_prizes(&mut self, bet: &Bet, pairing: &Pairing<'_>) {
        let mut firsts = FxHashMap::default();
        for &(listed, line) in &pairing.pairs {
            let label = listed.line.label.as_deref().map(name_key);
            let first: &Listed = firsts.entry((line, label)).or_insert(listed);
            if !agree(first.pays(), listed.pays()) && !agree(listed.pays(), first.pays()) {
                let ways = [first, listed].map(|it| Stated::at(it.place(), it.pays().to_string()));
                let what = format!("The prize of `{}`", bet.id);
                return self.contradictions.push(Contradiction::of_money(what, ways));
            }
        }
    }

    fn hold_prize(
        &mut self,
        bet: &Bet,
        listed: &Listed,
        line: PayLine,
        price: &Price,
        nets: &mut Nets,
    ) {
        let (theirs, ours) = (listed.pays(), pays(bet, line));
        if restates_commission(theirs, &ours) {
            let note =
                format!("the odds at {} are read as already net of the commission", listed.place());
            return self.reading.notes.push(note);
        }
        if agree(theirs, &ours) {
            return;
        }
        nets[line] = nets[line].take().or(theirs.net().cloned());
        let label = match &listed.line.label {
            Some(label) if !line.is_written() || paying(bet) == [line] => label,
            _ => bet.label(line),
        };
        let is_plain = paying(bet) == [line] && listed.line.label.is_none();
        let on = if is_plain { String::new() } else { format!(" on {}", quoted(label)) };
        let what = match theirs.is_odds() && ours.is_odds() {
            true => format!("the card pays {theirs}{on}; the variant pays {ours}"),
            false => format!("the card has `{theirs}`{on}; the variant has `{ours}`"),
        };
        let cause = causes::of_odds(theirs, &ours).filter(|_| theirs.is_odds() && ours.is_odds());
        // A label may speak of only some of a line's rounds.
        let is_whole = listed.line.label.is_none() || paying(bet).len() > 1 || !ours.is_odds();
        let chance = (is_whole && line.is_written()).then(|| price.line_chance(line));
        self.mismatches.push(Mismatch {
            cause,
            chance,
            ..mismatch("odds", bet, &what, listed.place())
        });
    }

    /// Odds that are too few or too many. Gives whether they can still be priced.
    fn hold_count(&mut self, bet: &Bet, odds: &[&Listed], nets: &mut Nets) -> bool {
        let [first, ..] = odds else { return true };
        let is_theirs = |listed: &&Listed| {
            paying(bet).into_iter().any(|line| agree(listed.pays(), &pays(bet, line)))
        };
        // The missing prizes may be among the unread passages.
        if self.reading.unread().next().is_some()
            && odds.len() < paying(bet).len()
            && odds.iter().all(is_theirs)
        {
            return false;
        }
        let theirs = joined(odds.iter().map(|listed| listed.pays()), ", ");
        let ours = joined(paying(bet).into_iter().map(|line| pays(bet, line)), ", ");
        let what = format!(
            "the card lists {} ({theirs}); the variant has {} ({ours})",
            show::counted(odds.len(), "prize"),
            show::counted(paying(bet).len(), "prize"),
        );
        self.mismatches.push(mismatch("odds", bet, &what, first.place()));
        // One prize can only be meant for every win.
        paying(bet).into_iter().for_each(|line| nets[line] = first.pays().net().cloned());
        odds.len() == 1
    }

    /// A printed push or loss must be one that the bet has.
    fn hold_outcome(&mut self, bet: &Bet, listed: &Listed, words: &Vocabulary) {
        let theirs = listed.pays();
        let label = listed.line.label.as_deref().map(|label| words.read(label));
        let is_of_win =
            label.is_some_and(|it| it.has(&["win"]) || !it.has(&["other", "otherwise"]));
        if is_of_win || !bet.pay_lines().any(|line| agree(theirs, &pays(bet, line))) {
            let when = if is_of_win { " on a win" } else { "" };
            let what =
                format!("the card has a result of `{theirs}`{when}, which the variant never gives");
            self.mismatches.push(mismatch("odds", bet, &what, listed.place()));
        }
    }

    /// A commission with no odds beside it is taken off the variant's own.
    fn hold_commission(&mut self, bet: &Bet, printed: &Printed) -> Nets {
        let Some(Stated { value: share, place }) = printed.commissions.first() else {
            return bet.by_line(|_| None);
        };
        let lines: Vec<Pays> = bet.written_lines().map(|line| pays(bet, line)).collect();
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
            return bet.by_line(|_| None);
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
        bet.by_line(|line| {
            let ours = pays(bet, line);
            let is_charged = ours.is_odds() && (taken.is_empty() || ours.commission().is_some());
            let prize = ours.prize().filter(|_| is_charged)?;
            Some(&prize.gross * &kept)
        })
    }
}

pub(super) fn mismatch(kind: &'static str, bet: &Bet, what: &str, place: &Place) -> Mismatch {
    let (what, place) = (format!("`{}`: {what}", bet.id), Some(place.clone()));
    Mismatch { kind, bet: Some(bet.id.clone()), what, place, ..Mismatch::default() }
}
