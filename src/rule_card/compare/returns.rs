//! Edges and RTPs in sentences. Such a figure may be meant for another game, so one that is not the
//! variant's is unread, and no difference.

use num_traits::CheckedDiv;
use rustc_hash::FxHashSet;

use super::Comparison;
use crate::exact::{Exact, whole};
use crate::odds::Price;
use crate::rule_card::card::{Account, Outcome, Quotation};
use crate::rule_card::statement::money::QuotedReturn;
use crate::rule_card::statement::{Topic, Why};
use crate::variant::Bet;

/// Every figure that a writer may fairly quote for a bet.
pub(super) struct Returns<'a> {
    id: &'a str,
    edges: [Exact; 2],
    /// RTPs and chances.
    others: Vec<Exact>,
}

impl<'a> Returns<'a> {
    pub(super) fn of(bet: &'a Bet, price: &Price) -> Self {
        let own = &price.figures;
        let edges = [own.edge(), own.edge_without_pushes()];
        let settled = whole(1) - own.push();
        let mut others: Vec<Exact> = edges.iter().map(|edge| whole(1) - edge).collect();
        others.extend([own.win(), own.push()]);
        others.extend(own.win().checked_div(&settled));
        Self { id: &bet.id, edges, others }
    }

    fn bear_out(&self, quoted: &QuotedReturn) -> bool {
        let edges = self.edges.iter().filter(|_| quoted.may_be_edge);
        quoted.bet.is_none_or(|bet| bet.id() == self.id)
            && edges.chain(&self.others).any(|exact| quoted.figure.is_rounding_of(exact))
    }
}

impl Comparison<'_> {
    /// It renumbers the passages, and so comes last.
    pub(super) fn doubt_other_returns(&mut self, quotations: &[Quotation], all: &[Returns<'_>]) {
        let is_borne_out = |quoted| all.iter().any(|returns| returns.bear_out(quoted));
        let others = quotations.iter().filter(|it| !it.returns.iter().all(is_borne_out));
        let reading = &mut self.reading;
        let mut added: Vec<(usize, Account)> = Vec::new();
        for Quotation { passage, set_aside, .. } in others {
            let Some(sentence) = set_aside else {
                reading.withdraw(*passage, Why::OtherReturn);
                continue;
            };
            let account = Account {
                place: sentence.place.clone(),
                text: sentence.value.clone(),
                outcome: Outcome::Unread(Topic::Money, Why::OtherReturn),
                is_reviewed: false,
            };
            added.push((*passage, account));
        }
        let texts: FxHashSet<&str> = added.iter().map(|(_, it)| it.text.as_str()).collect();
        reading.not_compared.retain(|passage| !texts.contains(passage.value.as_str()));
        reading.set_aside -= added.len();
        added.extend(reading.passages.drain(..).enumerate());
        added.sort_by_key(|(index, _)| *index);
        reading.passages = added.into_iter().map(|(_, account)| account).collect();
    }
}
