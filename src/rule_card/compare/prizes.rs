//! Which line of a bet each printed prize is.

use std::collections::BTreeSet;

use crate::rule_card::{Fault, Pays, PrintedLine};
use crate::source::words::{listed, quoted, split_name};
use crate::tabular::Within;
use crate::variant::Bet;

/// What a line pays, in a card's terms.
pub(super) fn pays(bet: &Bet, line: usize) -> Pays {
    Pays::of(bet.steady_prize(line))
}

/// The lines that pay odds.
pub(super) fn paying(bet: &Bet) -> Vec<usize> {
    (0..bet.lines.len()).filter(|&line| pays(bet, line).is_odds()).collect()
}

/// Whether printed odds come to the same as the variant's.
pub(super) fn agree(printed: &Pays, ours: &Pays) -> bool {
    printed.net() == ours.net() || restates_commission(printed, ours)
}

/// `19 to 20` beside a commission of 5% gives the same prize twice over, and takes nothing more.
pub(super) fn restates_commission(printed: &Pays, ours: &Pays) -> bool {
    let (Some(prize), Some(share)) = (printed.prize(), printed.commission()) else { return false };
    Some(&prize.gross) == ours.net() && &prize.gross + share == crate::exact::whole(1)
}

/// For each of the bet's [`paying`] lines, the printed odds that stand for it.
/// `None` if the card lists another number of prizes.
pub(super) fn paired<'p>(
    bet: &Bet,
    printed: &[&'p PrintedLine],
) -> Result<Option<Vec<&'p PrintedLine>>, Fault> {
    let ours: Vec<Pays> = paying(bet).into_iter().map(|line| pays(bet, line)).collect();
    let agreeing = |lines: &[&PrintedLine]| {
        lines.iter().zip(&ours).filter(|(line, ours)| agree(&line.payout.value, ours)).count()
    };
    let Some(&first) = printed.first() else { return Ok(None) };
    if printed.len() != ours.len() {
        // A bet with a single prize may be worded in any number of lines.
        let is_single = ours.windows(2).all(|pair| pair[0].net() == pair[1].net())
            && printed.iter().all(|line| line.payout.value.net() == first.payout.value.net());
        return Ok((is_single && !ours.is_empty()).then(|| vec![first; ours.len()]));
    }
    if matches!(first.payout.place.within, Within::Key(_)) {
        return Ok(Some(printed.to_vec()));
    }
    if let Some(by_label) = by_label(bet, printed) {
        return Ok(Some(by_label));
    }
    let mut sorted = printed.to_vec();
    let mut nets: Vec<_> = ours.iter().map(Pays::net).collect();
    sorted.sort_by_key(|line| line.payout.value.net());
    nets.sort();
    if agreeing(printed) < ours.len() && sorted.iter().map(|line| line.payout.value.net()).eq(nets)
    {
        let labels = paying(bet).into_iter().map(|line| quoted(bet.label(line)));
        let message = format!(
            "the prizes of `{}` are the variant's in another order, and their words do not tell which is which",
            bet.id
        );
        let help =
            format!("check them by eye, and then order or word them as {}", listed(labels, "and"));
        return Err(Fault::at(&first.payout.place, message, help));
    }
    let reversed: Vec<_> = printed.iter().rev().copied().collect();
    Ok(Some(if agreeing(&reversed) > agreeing(printed) { reversed } else { printed.to_vec() }))
}

/// Pairs lines whose labels are each the other's one closest, and then does so again with the
/// rest, if that pairs them all.
fn by_label<'p>(bet: &Bet, printed: &[&'p PrintedLine]) -> Option<Vec<&'p PrintedLine>> {
    let mut ours: Vec<_> =
        paying(bet).into_iter().map(|line| terms(bet.label(line))).enumerate().collect();
    let theirs = printed.iter().map(|line| line.label.as_deref().map(terms));
    let mut theirs: Vec<_> = theirs.collect::<Option<Vec<_>>>()?.into_iter().enumerate().collect();
    let mut paired = printed.to_vec();
    while ours.len() > 1 {
        let pair = |(line, label): &(usize, Terms)| {
            let (at, other) = closest(label, &theirs)?;
            (closest(other, &ours)?.0 == *line).then_some((*line, *at))
        };
        let pairs = Some(ours.iter().filter_map(pair).collect::<Vec<_>>())
            .filter(|pairs| !pairs.is_empty())?;
        pairs.iter().for_each(|&(line, at)| paired[line] = printed[at]);
        ours.retain(|(line, _)| pairs.iter().all(|pair| pair.0 != *line));
        theirs.retain(|(at, _)| pairs.iter().all(|pair| pair.1 != *at));
    }
    ours.iter().zip(&theirs).for_each(|((line, _), (at, _))| paired[*line] = printed[*at]);
    Some(paired)
}

type Terms = BTreeSet<String>;

fn closest<'o>(label: &Terms, others: &'o [(usize, Terms)]) -> Option<&'o (usize, Terms)> {
    let likeness = |(_, other): &(usize, Terms)| {
        1000 * label.intersection(other).count() / label.union(other).count().max(1)
    };
    let best = others.iter().map(likeness).max().filter(|best| *best > 0)?;
    let mut found = others.iter().filter(|other| likeness(other) == best);
    found.next().filter(|_| found.next().is_none())
}

/// A label's words, with numbers as digits, no plurals, and `non-natural` as one word.
fn terms(label: &str) -> Terms {
    const NUMBERS: [&str; 10] =
        ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    let term = |word: String| {
        let stem =
            if word.starts_with("win") { "win" } else { word.strip_suffix('s').unwrap_or(&word) };
        NUMBERS
            .iter()
            .position(|number| *number == stem)
            .map_or_else(|| stem.into(), |n| n.to_string())
    };
    split_name(&label.to_lowercase().replace("non-", "non").replace("non ", "non"))
        .into_iter()
        .map(term)
        .collect()
}
