//! What each column of a table of lists holds, by its header and its cells.

use super::spot::Spot;
use super::table::Table;
use crate::rule_card::Fault;
use crate::rule_card::fault::Misread;
use crate::rule_card::grammar::Rule;
use crate::rule_card::phrase::Phrase;

pub(super) const UNKNOWN_COLUMN: Misread = Misread::new(
    "heads a column of rules, but does not say which",
    "reword it, or teach its words with --draw-word and --stand-word",
);
const TWO_TOTALS: Misread = Misread::new(
    "heads a second column of totals",
    "write a rule that reads both hands' totals as YAML or as a .bac file",
);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Totals,
    Hand,
    Thirds,
    /// Actions, phrases, or lists for the action that the header names.
    Rules,
    Naturals,
    Unread,
}

pub(super) fn role(table: &Table<'_>, column: usize) -> Result<Role, Fault> {
    let (label, cells) = (&table.columns[column].label, table.cells(column));
    let all =
        |test: &dyn Fn(&Spot) -> bool| cells.clone().next().is_some() && cells.clone().all(test);
    let fault = |misread| match table.columns[column].head.or(cells.clone().next()) {
        Some(spot) => Err(spot.fault(misread)),
        None => Ok(Role::Unread),
    };

    let is_third = label.has_any(&[Rule::says_third, Rule::says_drew]) && !label.is_of_totals();
    let has_lists =
        cells.clone().any(|spot| matches!(spot.phrase, Ok(Phrase::List(_))) && spot.names_cards());
    let others_have_rules = (0..table.columns.len()).any(|other| {
        other != column && other != table.key && table.columns[other].label.is_about_action()
    });
    Ok(match () {
        () if !label.is_about_drawing() && all(&Spot::is_hand) => Role::Hand,
        () if is_third && !label.is_about_action() && has_lists => Role::Thirds,
        () if column == table.key => Role::Totals,
        () if label.has(Rule::says_aside) => Role::Unread,
        () if label.is_of_totals() && !label.is_about_action() && all(&Spot::is_numeric) => {
            return fault(TWO_TOTALS);
        }
        () if label.is_about_drawing() || label.side().is_some() => Role::Rules,
        () if label.has(Rule::says_naturals) => Role::Naturals,
        () if !others_have_rules && cells.clone().any(Spot::is_rule) => Role::Rules,
        () if cells
            .clone()
            .any(|spot| spot.is_rule() || (spot.names_cards() && spot.text.len() > 2)) =>
        {
            return fault(UNKNOWN_COLUMN);
        }
        () => Role::Unread,
    })
}
