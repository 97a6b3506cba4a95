//! Which line of a bet each printed prize is.

use super::labels::{Tie, Ties, backed};
use super::listings::Listed;
use crate::rule_card::Pays;
use crate::rule_card::statement::Why;
use crate::tabular::Within;
use crate::variant::{Bet, PayLine};

/// What a line pays, in a card's terms.
pub(super) fn pays(bet: &Bet, line: PayLine) -> Pays {
    Pays::of(bet.steady_prize(line))
}

/// The lines that pay odds.
pub(super) fn paying(bet: &Bet) -> Vec<PayLine> {
    bet.written_lines().filter(|&line| pays(bet, line).is_odds()).collect()
}

/// Whether printed odds come to the same as the variant's.
pub(super) fn agree(printed: &Pays, ours: &Pays) -> bool {
    printed.net() == ours.net() || restates_commission(printed, ours)
}

/// `19 to 20` beside a commission of 5% gives the same prize twice over, and takes nothing more.
pub(super) fn restates_commission(printed: &Pays, ours: &Pays) -> bool {
    printed.restates_commission() && printed.prize().map(|prize| &prize.gross) == ours.net()
}

/// A card's prizes for one bet, laid on its lines.
#[derive(Default)]
pub(super) struct Pairing<'p> {
    /// A printed prize, and a line that it stands for.
    pub(super) pairs: Vec<(&'p Listed, PayLine)>,
    /// Pushes and losses that do not say when they happen.
    pub(super) unlabelled: Vec<&'p Listed>,
    /// The odds of each table that lists another number of prizes than the bet has.
    pub(super) miscounted: Vec<Vec<&'p Listed>>,
    pub(super) unread: Vec<(&'p Listed, Why)>,
}

impl<'p> Pairing<'p> {
    pub(super) fn of(bet: &Bet, printed: &'p [Listed], ties: &Ties) -> Self {
        let mut pairing = Self::default();
        let mut general: Vec<&Listed> = Vec::new();
        let is_main = bet.id == "tie" || backed(bet).is_some_and(|side| side.id() == bet.id);
        for (listed, tie) in printed.iter().zip(&ties.each) {
            let is_odds = listed.pays().is_odds();
            match tie {
                Tie::General if is_odds => general.push(listed),
                Tie::General => pairing.unlabelled.push(listed),
                // A side bet's label may leave out what its title has said.
                Tie::Lines(lines)
                    if is_main || !is_odds || !lines.contains(&PayLine::Otherwise) =>
                {
                    pairing.pairs.extend(lines.iter().map(|&line| (listed, line)));
                }
                Tie::Lines(_) | Tie::None => {
                    pairing.unread.push((listed, Why::Label(bet.id.clone())))
                }
            }
        }
        let mut left = paying(bet);
        left.retain(|line| !ties.covered.contains(line));
        let in_table = |listed: &&Listed| listed.table.is_some() && listed.pays().is_odds();
        if general.is_empty()
            && pairing.unread.is_empty()
            && !left.is_empty()
            && printed.iter().any(|it| in_table(&it))
        {
            pairing.miscounted.push(printed.iter().filter(in_table).collect());
        }
        let left = if left.is_empty() { paying(bet) } else { left };
        for table in general.chunk_by(|a, b| a.table.is_some() && a.table == b.table) {
            pairing.in_order(bet, table, &left);
        }
        pairing
    }

    /// Odds with no labels stand for the lines that are left, from the top or from the bottom.
    fn in_order(&mut self, bet: &Bet, printed: &[&'p Listed], lines: &[PayLine]) {
        let ours: Vec<Pays> = lines.iter().map(|&line| pays(bet, line)).collect();
        let first = printed[0];
        if printed.len() != ours.len() {
            // A bet with a single prize may be worded in any number of lines.
            let is_single = ours.windows(2).all(|pair| pair[0].net() == pair[1].net())
                && printed.iter().all(|listed| listed.pays().net() == first.pays().net());
            if is_single && !ours.is_empty() {
                self.pairs.extend(lines.iter().map(|&line| (first, line)));
            } else {
                self.miscounted.push(printed.to_vec());
            }
            return;
        }
        let agreeing = |printed: &[&Listed]| {
            printed.iter().zip(&ours).filter(|(listed, ours)| agree(listed.pays(), ours)).count()
        };
        let mut theirs: Vec<_> = printed.iter().map(|listed| listed.pays().net()).collect();
        let mut nets: Vec<_> = ours.iter().map(Pays::net).collect();
        theirs.sort();
        nets.sort();
        let is_yaml = matches!(first.line.payout.place.within, Within::Key(_));
        if !is_yaml && agreeing(printed) < ours.len() && theirs == nets {
            self.unread.extend(printed.iter().map(|listed| (*listed, Why::Order(bet.id.clone()))));
            return;
        }
        let reversed: Vec<_> = printed.iter().rev().copied().collect();
        let is_reversed = !is_yaml && agreeing(&reversed) > agreeing(printed);
        let printed = if is_reversed { &reversed } else { printed };
        self.pairs.extend(printed.iter().copied().zip(lines.iter().copied()));
    }
}
