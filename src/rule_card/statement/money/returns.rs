//! Edges and RTPs that a sentence quotes: `Banker has an edge of 1.06%, and Player of 1.24%.`

use super::MainBet;
use crate::exact::Figure;
use crate::rule_card::words::{Word, Words};

/// A percentage in a sentence about returns. It may be an edge, an RTP or a chance.
#[derive(Clone, Debug)]
pub(in crate::rule_card) struct QuotedReturn {
    /// `None` if the sentence does not name one bet for each figure.
    pub(in crate::rule_card) bet: Option<MainBet>,
    pub(in crate::rule_card) figure: Figure,
    /// It is not so where the sentence names an RTP, and no edge.
    pub(in crate::rule_card) may_be_edge: bool,
}

pub(in crate::rule_card) fn names_return(words: &Words) -> bool {
    let is_return = |three: &[Word]| three[0].is(&["return"]) && three[2].is(&["%"]);
    words.has(&["edge", "rtp"]) || words.all().windows(3).any(is_return)
}

/// `titled` is the bet that the words stand under.
pub(in crate::rule_card) fn quoted_returns(
    words: &Words,
    titled: Option<MainBet>,
) -> Vec<QuotedReturn> {
    if words.has(&["other_game"]) {
        return Vec::new();
    }
    let mut bets: Vec<MainBet> = words.all().iter().filter_map(MainBet::of).collect();
    bets.dedup();
    if bets.is_empty() {
        bets.extend(titled);
    }
    let mut figures: Vec<Figure> = words.all().windows(2).filter_map(percentage).collect();
    // A whole percentage may be a commission, a bound or a figure for some other bet.
    let others = ["commission", "charged", "less", "pays", "pair", "under", "over", "-", "+"];
    if bets.is_empty() || words.has(&others) || figures.iter().any(|it| it.places > 0) {
        figures.retain(|figure| figure.places > 0);
    }
    let is_paired = bets.len() == figures.len() && !words.has(&["pair"]);
    let may_be_edge = words.has(&["edge"]) || !words.has(&["rtp"]);
    let quoted = |(at, figure)| {
        let bet = bets.get(at).copied().filter(|_| is_paired);
        QuotedReturn { bet, figure, may_be_edge }
    };
    figures.into_iter().enumerate().map(quoted).collect()
}

fn percentage(two: &[Word]) -> Option<Figure> {
    let [number, sign] = two else { return None };
    let digits = number.meaning.strip_prefix('#').filter(|_| sign.is(&["%"]))?;
    Figure::read(&format!("{digits}%")).ok()
}
