//! Printed prizes that are not the variant's, and may have been misread.

use rustc_hash::FxHashSet;

use super::Comparison;
use super::labels::{backed, has_unpaid_wins};
use super::listings::Listed;
use super::prizes::{Pairing, agree, paying, pays, restates_commission};
use crate::exact::whole;
use crate::rule_card::statement::Why;
use crate::rule_card::{Pays, RuleCard, Vocabulary};
use crate::variant::{Bet, PayLine};

/// A bet on a hand is never paid this many to one.
const LONG_ODDS: u32 = 5;

impl Comparison<'_> {
    /// Leaves unread each passage whose word on commission may be another game's, and gives them.
    pub(super) fn withdraw_tentative(&mut self, card: &RuleCard) -> FxHashSet<usize> {
        let is_charged = |bet: &Bet| bet.written_lines().any(|line| pays(bet, line).is_charged());
        let has_commission = self.variant.bets.iter().any(is_charged);
        let others =
            card.bets.iter().filter(|it| it.is_tentative && it.is_charged() != has_commission);
        let passages: FxHashSet<usize> = others.filter_map(|listing| listing.passage).collect();
        passages.iter().for_each(|passage| self.reading.withdraw(*passage, Why::OtherGame));
        passages
    }

    /// Leaves such prizes unread, so that no difference rests on them.
    pub(super) fn withhold_doubtful(
        &self,
        bet: &Bet,
        pairing: &mut Pairing<'_>,
        words: &Vocabulary,
    ) {
        let all = std::mem::take(&mut pairing.pairs);
        let agreeing = all.iter().filter(|(listed, line)| agree(listed.pays(), &pays(bet, *line)));
        let given: FxHashSet<PayLine> = agreeing.map(|(_, line)| *line).collect();
        for &(listed, line) in &all {
            match self.doubt(bet, listed, &pays(bet, line), given.contains(&line)) {
                Some(why) => pairing.unread.push((listed, why)),
                None => pairing.pairs.push((listed, line)),
            }
        }
        self.withhold_miscounted(bet, pairing);
        self.withhold_unexcepted(bet, pairing, words);
    }

    /// `Banker pays 1 to 1` is not the whole of a game that pushes some of Banker's wins.
    fn withhold_unexcepted(&self, bet: &Bet, pairing: &mut Pairing<'_>, words: &Vocabulary) {
        let names_case = |listed: &Listed| {
            let label = words.read(listed.line.label.as_deref().unwrap_or_default());
            label.all().iter().any(|word| word.is_number() || word.has_sense("side_bet"))
        };
        let is_push =
            |(listed, _): &(&Listed, PayLine)| !listed.pays().is_odds() && names_case(listed);
        let is_for_every_win = |(listed, line): &&(&Listed, PayLine)| {
            let is_published =
                listed.passage.is_some() && !self.reading.is_reviewed(listed.passage);
            let is_ours = listed.pays().is_odds() && agree(listed.pays(), &pays(bet, *line));
            is_published && is_ours && !names_case(listed)
        };
        let may_be_told = pairing.pairs.iter().any(is_push) || !pairing.unread.is_empty();
        let Some(&(prize, _)) = pairing.pairs.iter().find(is_for_every_win) else { return };
        if !may_be_told && has_unpaid_wins(bet, &self.variant.drawing.table) {
            pairing.unread.push((prize, Why::EveryWin));
        }
    }

    /// Prizes that were laid on no line may be turned too.
    fn withhold_miscounted(&self, bet: &Bet, pairing: &mut Pairing<'_>) {
        let lines: Vec<Pays> = paying(bet).into_iter().map(|line| pays(bet, line)).collect();
        let turned = pairing.miscounted.iter().flatten().filter(|listed| {
            let is_ours = lines.iter().any(|ours| agree(listed.pays(), ours));
            listed.may_be_turned && !is_ours && !self.reading.is_reviewed(listed.passage)
        });
        pairing.unread.extend(turned.map(|listed| (*listed, Why::Turned)));
    }

    /// `is_given` tells whether the card has the variant's prize too, in another place.
    fn doubt(&self, bet: &Bet, listed: &Listed, ours: &Pays, is_given: bool) -> Option<Why> {
        let theirs = listed.pays();
        if self.reading.is_reviewed(listed.passage) {
            return None;
        }
        if agree(theirs, ours) {
            let is_twice = listed.passage.is_some() && restates_commission(theirs, ours);
            return is_twice.then_some(Why::ChargedTwice);
        }
        let gross = |pays: &Pays| pays.prize().map(|prize| prize.gross.clone());
        let lacks_commission = theirs.commission().is_none() && gross(theirs) == gross(ours);
        let may_be_charged =
            self.reading.has_unread_commission || (listed.table.is_none() && is_given);
        if lacks_commission && may_be_charged {
            Some(Why::Commission)
        } else if listed.may_be_turned {
            Some(Why::Turned)
        } else {
            may_be_side_bet(bet, listed, ours).then_some(Why::NoBet)
        }
    }
}

/// `Banker wins on 6: 20 to 1` is more likely a side bet whose name stands further up.
fn may_be_side_bet(bet: &Bet, listed: &Listed, ours: &Pays) -> bool {
    let is_on_hand = backed(bet).is_some_and(|side| side.id() == bet.id);
    let is_long = |pays: &Pays| pays.net().is_none_or(|net| *net >= whole(LONG_ODDS));
    let is_labelled = listed.line.label.is_some() && listed.passage.is_some();
    is_on_hand && is_labelled && is_long(listed.pays()) && !is_long(ours)
}
