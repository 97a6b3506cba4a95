//! Tables of bets: their odds, commissions and returns, with a row for each prize.

use super::spot::Spot;
use super::table::{Line, Table};
use crate::rule_card::fault::Misread;
use crate::rule_card::grammar::Rule;
use crate::rule_card::phrase::Phrase;
use crate::rule_card::{Fault, PrintedBet, PrintedLine, RuleCard, Stated, figures};
use crate::source::words::quoted;
use crate::variant::Measure;

const SECOND: Misread = Misread::new(
    "heads a second column of the same figures",
    "keep the column that applies to this game, or give each a table of its own",
);
const TWO_COMMISSIONS: Misread =
    Misread::new("is not the commission that the odds beside it name", "keep one of them");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Role {
    Bet,
    Result,
    Pays,
    Commission,
    Figure(Measure),
    Decks,
    Unread,
}

/// Returns what the table was read as.
pub(super) fn read(table: &Table<'_>, card: &mut RuleCard, faults: &mut Vec<Fault>) -> String {
    let roles: Vec<Role> = (0..table.columns.len()).map(|column| role(table, column)).collect();
    for (column, role) in roles.iter().enumerate() {
        let first = roles.iter().position(|other| other == role).unwrap_or(column);
        let [head, first_head] = [column, first].map(|at| table.columns[at].head);
        let is_merged = head.map(|head| &head.place) == first_head.map(|head| &head.place);
        match role {
            Role::Unread => super::note_unread(table, column, card),
            Role::Result => {}
            _ => faults.extend(head.filter(|_| !is_merged).map(|head| head.fault(SECOND))),
        }
    }
    let (number, mut name) = (card.reading.tables.len(), None);
    for line in &table.lines {
        name = line.cells[table.key].or(name);
        let Some(name) = name else {
            let place = line.cells.iter().flatten().next().map_or(table.place, |spot| &spot.place);
            faults.push(Fault::at(place, "this row names no bet", "give the row its bet"));
            continue;
        };
        if ["total", "totals", "sum"].contains(&name.english.as_str()) {
            card.reading.notes.push(format!(
                "the row {} at {} is not read",
                quoted(&name.text),
                name.place
            ));
            continue;
        }
        let mut bet = PrintedBet::named(Stated::at(&name.place, name.text.to_string()), number);
        bet.is_named_as_bet = table.columns[table.key].label.has(Rule::says_bet);
        // Some tables put the bet's name at the head of its column of results.
        let above = table.titles.iter().copied().chain(table.columns[table.key].head);
        let titles = line.subtitle.into_iter().chain(above.filter(|_| !bet.is_named_as_bet));
        bet.titles = titles.map(|title| title.text.to_string()).collect();
        faults.extend(row(table, &roles, line, &mut bet, card).err());
        card.bets.push(bet);
    }
    "a table of bets".into()
}

fn role(table: &Table<'_>, column: usize) -> Role {
    let label = &table.columns[column].label;
    let table_has = |word| table.columns.iter().any(|other| other.label.has(word));
    // Beside a prize and its chance, `Return` is that prize's part of the whole.
    let is_paytable = table_has(Rule::says_pays) && table_has(Rule::says_aside);
    let has_odds = table.cells(column).any(Spot::is_plainly_odds);
    match () {
        () if column == table.key => Role::Bet,
        () if label.has(Rule::says_aside) => Role::Unread,
        () if label.has(Rule::says_rtp) => Role::Figure(Measure::Rtp),
        () if label.has(Rule::says_edge) => Role::Figure(Measure::Edge),
        () if label.has(Rule::says_pays) => Role::Pays,
        () if label.has(Rule::says_odds) && !table_has(Rule::says_pays) => Role::Pays,
        () if label.has(Rule::says_return) && has_odds => Role::Pays,
        () if label.has(Rule::says_return) && !is_paytable => Role::Figure(Measure::Rtp),
        () if label.has(Rule::says_commission) => Role::Commission,
        () if label.has(Rule::says_decks) => Role::Decks,
        () if has_odds && !label.has(Rule::says_odds) => Role::Pays,
        () if label.has(Rule::says_result) => Role::Result,
        () => Role::Unread,
    }
}

fn row(
    table: &Table<'_>,
    roles: &[Role],
    line: &Line<'_>,
    bet: &mut PrintedBet,
    card: &mut RuleCard,
) -> Result<(), Fault> {
    let cell = |role| {
        let column = roles.iter().position(|other| *other == role)?;
        let spot = line.cells[column].filter(|spot| spot.phrase != Ok(Phrase::Dash))?;
        Some((spot, &table.columns[column].label))
    };
    if let Some((spot, header)) = cell(Role::Commission) {
        let share =
            figures::commission(&spot.english, header).map_err(|misread| spot.fault(misread))?;
        bet.commission = Some(Stated::at(&spot.place, share));
    }
    if let Some((spot, header)) = cell(Role::Pays) {
        let mut payout =
            figures::payout(&spot.english, header).map_err(|misread| spot.fault(misread))?;
        if figures::is_clock(&spot.english) {
            let (text, place) = (quoted(&spot.text), &spot.place);
            card.reading
                .notes
                .push(format!("the time {text} at {place} is read as the odds {payout}"));
        }
        if let (Some((spot, _)), Some(share)) = (cell(Role::Commission), bet.commission.take()) {
            payout = payout.less(&share.value).ok_or_else(|| spot.fault(TWO_COMMISSIONS))?;
        }
        let label = cell(Role::Result).map(|(spot, _)| spot.text.to_string());
        bet.lines.push(PrintedLine { label, payout: Stated::at(&spot.place, payout) });
    }
    for measure in [Measure::Rtp, Measure::Edge] {
        if let Some((spot, header)) = cell(Role::Figure(measure)) {
            let figure = figures::measure(measure, &spot.english, header)
                .map_err(|misread| spot.fault(misread))?;
            bet.figures.push(Stated::at(&spot.place, (measure, figure)));
        }
    }
    if let Some((spot, _)) = cell(Role::Decks) {
        let decks = figures::decks(&spot.english).map_err(|misread| spot.fault(misread))?;
        card.decks.push(Stated::at(&spot.place, decks));
    }
    Ok(())
}
