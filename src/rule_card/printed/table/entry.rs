//! One cell of a drawing table, with what its header adds to it.

use super::column::Column;
use super::grid::is_stood;
use super::header::{Header, Yes};
use super::row::{Row, TableCell};
use crate::game::{Action, Digits, Side};
use crate::rule_card::statement::{
    Act, Answer, Cards, Cell, Condition, Deed, Holder, Hole, Link, Part, Who, Why,
};

/// A cell, with what its header adds to it.
pub(super) struct Entry<'a> {
    pub(super) cell: &'a TableCell,
    /// `Err` if it cannot be read.
    pub(super) parts: Result<Vec<Part>, Why>,
    pub(super) kind: Kind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// The totals that the row is about.
    Totals,
    /// Any other condition.
    Condition,
    Deed,
    /// A list under a header that gives its deed.
    List,
}

impl Entry<'_> {
    pub(super) fn is_deed(&self) -> bool {
        matches!(self.kind, Kind::Deed | Kind::List)
    }
}

/// `None` for a cell that says nothing, such as a dash in one of two lists.
pub(super) fn entry<'a>(
    header: &Header,
    head: &[Part],
    cell: &'a TableCell,
    row: &Row,
    column: usize,
) -> Option<Entry<'a>> {
    let is_list_column =
        |it: &&Column| matches!(it, Column::Known(parts) if deed_of(parts).is_some());
    let is_one_list = header.labels().filter(is_list_column).count() == 1;
    let is_followed = row.filled().any(|(at, other)| {
        let is_result =
            other.has_deed() || header.columns.get(at).as_ref().is_some_and(is_list_column);
        at > column && other.passage != cell.passage && is_result
    });
    let entry = |parts, kind| Some(Entry { cell, parts, kind });
    let is_third = matches!(hole_of(head), Some(Hole::Third { .. })) || is_after_draw(head);
    let did =
        |action| Ok(vec![Part::Link(Link::If), Part::Condition(Condition::PlayerDid(action))]);
    let is_key = deed_of(head).is_none() && is_followed && !shares_totals(header, column);
    // Under one wide label, a bare deed does not say which cards it is for.
    let is_wide = header.goes_on_at(column) || header.goes_on_at(column + 1);
    if is_wide && is_third && cell.has_deed() && !cell.has_digit() && row.distinct().count() > 2 {
        return entry(Err(Why::Header), Kind::Deed);
    }
    if is_key && is_third && is_stood(cell) && !has_column_for_stand(header) {
        return entry(did(Action::Stand), Kind::Condition);
    }
    if let Some(action) = players_case(header, head, cell).filter(|_| is_key && column == 0) {
        return entry(did(action), Kind::Condition);
    }
    if let Some(parts) =
        cell.header.as_ref().ok().filter(|_| is_key && !cell.has_digit() && !cell.is_list())
        && (hole_of(head).is_none() || is_third)
        && let Some(parts) = as_label(parts)
    {
        return entry(Ok(parts), Kind::Condition);
    }
    let content = match &cell.content {
        Ok(cell) => cell,
        Err(why) => {
            let is_totals = matches!(hole_of(head), Some(Hole::Holds { .. })) && is_key;
            let kind = if is_key && !is_cased(head) { Kind::Condition } else { Kind::Deed };
            return entry(Err(why.clone()), if is_totals { Kind::Totals } else { kind });
        }
    };
    // A header's denial is meant for a list, and cannot be carried over to a deed.
    let is_denial = |part: &Part| {
        matches!(
            part,
            Part::Link(Link::Unless)
                | Part::Hole(
                    Hole::Holds { is_negated: true, .. } | Hole::Third { is_negated: true }
                )
        )
    };
    if content.deed().is_some() && deed_of(head).is_none() && head.iter().any(is_denial) {
        return entry(Err(Why::Header), Kind::Deed);
    }
    match (content, deed_of(head)) {
        (Cell::Answer(Answer::Blank, _), None) => None,
        (Cell::Answer(Answer::Blank, _), Some(_)) if !is_one_list => None,
        (Cell::List { cards, .. }, Some(_)) => {
            entry(Ok(listed(head, *cards, is_one_list)), Kind::List)
        }
        (Cell::List { cards, .. }, None) => {
            let kind = if is_third { Kind::Condition } else { Kind::Totals };
            entry(Ok(filled(head, *cards)), kind)
        }
        (Cell::Answer(answer, rest), Some(deed)) => {
            entry(answered(head, deed, *answer, rest), Kind::Deed)
        }
        (Cell::Answer(..), None) if header.yes == Yes::Players => {
            entry(Err(Why::Header), Kind::Deed)
        }
        (Cell::Answer(answer, rest), None) => {
            let is_asked = header.yes == Yes::Draws
                && (*answer != Answer::Nothing || cell.words.text() == "N");
            let asks = is_asked
                || (is_third && !is_cased(head) && !is_followed && *answer != Answer::Nothing);
            let draws = Deed::new(Who::Unnamed, Act::Does(Action::Draw));
            let parts = if asks {
                answered(
                    &[head, &[Part::Deed(draws)]]
                        .concat()
                        .into_iter()
                        .filter(|it| !matches!(it, Part::Hole(_)))
                        .collect::<Vec<_>>(),
                    draws,
                    *answer,
                    rest,
                )
            } else {
                Err(Why::Header)
            };
            entry(parts, Kind::Deed)
        }
        (Cell::Parts(parts), deed)
            if content.deed().is_some() && !(deed.is_some() && starts_with_list(parts)) =>
        {
            entry(Ok(under(head, parts)), Kind::Deed)
        }
        (Cell::Parts(parts), Some(_)) => {
            let mut all: Vec<Part> = head
                .iter()
                .copied()
                .filter(|part| !matches!(part, Part::Hole(_) | Part::Link(Link::IfBefore)))
                .collect();
            all.retain(|part| !matches!(part, Part::Link(Link::If)));
            all.extend(parts);
            entry(Ok(all), if is_one_list { Kind::Deed } else { Kind::List })
        }
        (Cell::Parts(parts), None) => {
            let fill = |part: &Part| match (*part, hole_of(head)) {
                (
                    Part::Condition(Condition::Holds { holder: Holder::Unnamed, cards, wording }),
                    Some(Hole::Holds { holder, .. }),
                ) => Part::Condition(Condition::Holds { holder, cards, wording }),
                (
                    Part::Condition(Condition::Holds { holder: Holder::Unnamed, cards, .. }),
                    Some(hole),
                ) => Part::Condition(hole.filled(cards)),
                (part, _) => part,
            };
            let context = head.iter().copied().filter(|part| matches!(part, Part::Condition(_)));
            let is_totals =
                parts.iter().any(|it| matches!(it, Part::Condition(Condition::Holds { .. })))
                    && !is_third;
            let is_rest = parts.contains(&Part::Condition(Condition::OtherCards));
            let parts = if is_rest && !is_third {
                Err(Why::Wording)
            } else {
                Ok(parts.iter().map(fill).chain(context).collect())
            };
            entry(
                parts,
                if is_totals || is_rest && !is_third { Kind::Totals } else { Kind::Condition },
            )
        }
    }
}

/// Beside such a column, `Stand` under `Player draws` is what Banker does.
fn has_column_for_stand(header: &Header) -> bool {
    let stood = Part::Condition(Condition::PlayerDid(Action::Stand));
    header.columns.iter().any(|it| matches!(it, Column::Known(parts) if parts.contains(&stood)))
}

/// Whether a column is the first of `Player's rule | Total | Banker's rule`.
fn shares_totals(header: &Header, column: usize) -> bool {
    let [Column::Known(first), Column::Known(totals), Column::Known(last)] = &header.columns[..]
    else {
        return false;
    };
    let is_rule = |parts: &[Part], side| matches!(parts, [Part::Deed(Deed { who, act: Act::Talks, .. })] if *who == Who::Side(side));
    column == 0
        && is_rule(first, Side::Player)
        && matches!(hole_of(totals), Some(Hole::Holds { holder: Holder::Unnamed, .. }))
        && is_rule(last, Side::Banker)
}

/// `Stood` under `Player's action`, in a table that has Banker's totals and not the Player's.
fn players_case(header: &Header, head: &[Part], cell: &TableCell) -> Option<Action> {
    let holder = |parts: &[Part]| match parts {
        [Part::Deed(Deed { who: Who::Side(side), act: Act::Talks, .. })] => Some(*side),
        _ => match hole_of(parts)? {
            Hole::Holds { holder: Holder::Side(side), .. } => Some(side),
            _ => None,
        },
    };
    let count = |side| {
        let is_of_side =
            |it: &&Column| matches!(it, Column::Known(parts) if holder(parts) == Some(side));
        header.columns.iter().filter(is_of_side).count()
    };
    let is_case =
        holder(head) == Some(Side::Player) && count(Side::Player) == 1 && count(Side::Banker) > 0;
    match cell.content.as_ref().ok()?.parts() {
        [Part::Deed(deed)] if is_case && deed.who == Who::Unnamed && !deed.is_always => {
            deed.action()
        }
        _ => None,
    }
}

pub(super) fn deed_of(parts: &[Part]) -> Option<Deed> {
    parts.iter().find_map(|part| match part {
        Part::Deed(deed) if deed.action().is_some() || deed.act == Act::Natural => Some(*deed),
        _ => None,
    })
}

pub(super) fn hole_of(parts: &[Part]) -> Option<Hole> {
    parts.iter().find_map(|part| if let Part::Hole(hole) = part { Some(*hole) } else { None })
}

/// `0-7, 9 (stands on 8)`, whose first list takes its deed from the header.
pub(super) fn starts_with_list(parts: &[Part]) -> bool {
    matches!(
        parts,
        [Part::Condition(Condition::Holds { .. }), Part::Link(Link::Open | Link::Semicolon), ..]
    )
}

pub(super) fn is_after_draw(head: &[Part]) -> bool {
    hole_of(head).is_none() && head.contains(&Part::Condition(Condition::PlayerDid(Action::Draw)))
}

/// Whether the header names a case, as a grid's does, so that its cells are deeds.
pub(super) fn is_cased(head: &[Part]) -> bool {
    head.iter().any(|part| matches!(part, Part::Condition(_)))
}

/// A cell that is worded as a header: `Banker (Player stood)`, `Player draws`.
pub(super) fn as_label(parts: &[Part]) -> Option<Vec<Part>> {
    let mut label = Vec::new();
    for part in parts {
        match *part {
            Part::Hole(Hole::Holds { holder: Holder::Side(side), is_negated: false, .. }) => {
                label.extend([
                    Part::Deed(Deed::new(Who::Side(side), Act::Talks)),
                    Part::Link(Link::Colon),
                ]);
            }
            Part::Deed(deed) if deed.who == Who::Side(Side::Player) && !deed.is_always => {
                label.push(Part::Condition(Condition::PlayerDid(deed.action()?)));
            }
            Part::Link(Link::If | Link::Open | Link::Close | Link::Comma | Link::Colon) => {}
            _ => return None,
        }
    }
    Some(label).filter(|label| !label.is_empty())
}

/// The header, with the cards in its hole or else at its end.
pub(super) fn filled(head: &[Part], cards: Cards) -> Vec<Part> {
    let mut parts = head.to_vec();
    parts.retain(|part| !matches!(part, Part::Deed(deed) if deed.action().is_none() && deed.act != Act::Natural && deed.who == Who::Unnamed));
    match (parts.iter().position(|part| matches!(part, Part::Hole(_))), hole_of(head)) {
        (Some(at), Some(hole)) => parts[at] = Part::Condition(hole.filled(cards)),
        _ if is_after_draw(head) => parts.push(Part::Condition(Condition::third(cards))),
        _ => parts.push(Part::Condition(Condition::bare(cards))),
    }
    parts
}

/// One list states the other side too. Two lists state only what they name.
pub(super) fn listed(head: &[Part], cards: Cards, is_one_list: bool) -> Vec<Part> {
    let mut parts = filled(head, cards);
    let is_action = deed_of(head).is_some_and(|deed| deed.action().is_some());
    if is_one_list && is_action && !parts.contains(&Part::Link(Link::Unless)) {
        parts.push(Part::Link(Link::Only));
    }
    parts
}

/// `Yes`, `never` or `none`, under a header that gives a deed.
pub(super) fn answered(
    head: &[Part],
    deed: Deed,
    answer: Answer,
    rest: &[Part],
) -> Result<Vec<Part>, Why> {
    let has_unless = head.contains(&Part::Link(Link::Unless));
    let action = deed.action().ok_or(Why::Wording)?;
    let action = match answer {
        Answer::Yes if !has_unless => action,
        Answer::Nothing | Answer::Blank if has_unless => action,
        _ if has_unless => return Err(Why::Wording),
        _ => action.opposite(),
    };
    let deed = Part::Deed(Deed::new(deed.who, Act::Does(action)));
    // `Yes, unless the third card is 8`
    if let [Part::Link(Link::Comma), proviso @ ..] = rest
        && let [Part::Link(Link::Unless | Link::If), Part::Condition(Condition::Third { .. })] =
            proviso
        && matches!(answer, Answer::Yes | Answer::No)
    {
        return Ok(under(head, &[&[deed], proviso].concat()));
    }
    let agrees = |part: &Part| match part {
        Part::Deed(deed) => deed.action() == Some(action),
        Part::Condition(condition) => *condition == Condition::third(Cards::of(Digits::ALL)),
        _ => true,
    };
    if !rest.iter().all(agrees) {
        return Err(Why::Wording);
    }
    Ok(under(head, &[deed]))
}

/// A cell with a deed of its own, after the conditions and the hand of its header.
pub(super) fn under(head: &[Part], cell: &[Part]) -> Vec<Part> {
    let mut parts = Vec::new();
    let has_deed = deed_of(head).is_some();
    for part in head {
        match *part {
            Part::Hole(Hole::Holds { holder: Holder::Side(side), .. }) if !has_deed => {
                parts.splice(
                    0..0,
                    [Part::Deed(Deed::new(Who::Side(side), Act::Talks)), Part::Link(Link::Colon)],
                );
            }
            Part::Deed(Deed { who: Who::Side(side), .. }) => {
                parts.splice(
                    0..0,
                    [Part::Deed(Deed::new(Who::Side(side), Act::Talks)), Part::Link(Link::Colon)],
                );
            }
            Part::Hole(Hole::Third { .. }) if has_deed => {
                parts.push(Part::Condition(Condition::PlayerDid(Action::Draw)));
            }
            Part::Condition(_) => parts.push(*part),
            Part::Link(Link::Otherwise) => parts.push(Part::Condition(Condition::OtherCards)),
            _ => {}
        }
    }
    parts.push(Part::Link(Link::Colon));
    parts.extend(cell);
    parts
}
