//! Settles the parts that can play two roles. `Player stands` is a deed in one sentence and a
//! condition in the next, and only the words around it tell which.

use super::joining::{is_players_range, join_alternatives, push_condition};
use super::{Act, Condition, Deed, Holder, Link, Part, Scope, Who, Why, Wording};
use crate::game::{Action, Digits, Side};

const PLAYER: Who = Who::Side(Side::Player);

/// `subject` is the hand that a heading or the sentence before is about.
pub(super) fn with_roles(parts: &[Part], subject: Option<Side>) -> Result<Vec<Part>, Why> {
    let is_about_banker = subject == Some(Side::Banker) || parts.iter().any(is_of_banker);
    let mut settled: Vec<Part> = Vec::new();
    for (at, part) in parts.iter().enumerate() {
        let after = &parts[at + 1..];
        let is_condition = is_after_if(&settled, part, after) || is_before_if(after);
        match *part {
            Part::Condition(Condition::Holds { holder: Holder::Unnamed, cards, wording })
                if at == 0 && wording == Wording::Bare && shares_out_bankers_totals(after) =>
            {
                settled.push(Part::Condition(Condition::third(cards)));
            }
            Part::Condition(Condition::PlayerGets(cards))
                if (is_about_banker || is_in_row(&settled, after))
                    && !is_own_rule(cards.digits, after) =>
            {
                settled.push(Part::Condition(Condition::third(cards)));
            }
            Part::Condition(Condition::PlayerGets(cards)) => {
                let holder = Holder::Side(Side::Player);
                let is_low = is_players_range(cards.digits) && cards.digits.contains(1);
                if !is_low && cards.digits != Digits::EIGHT_AND_NINE {
                    return Err(Why::WhichCard);
                }
                if !is_condition {
                    settled.push(Part::Deed(Deed::new(PLAYER, Act::Does(Action::Draw))));
                }
                let wording = Wording::Bare;
                settled.push(Part::Condition(Condition::Holds { holder, cards, wording }));
            }
            Part::Deed(deed) if is_echo(deed, &settled) => {
                settled.pop_if(|last| *last == Part::Link(Link::Or));
            }
            Part::Condition(condition)
                if after.is_empty() && rules_out_natural(condition, &settled) =>
            {
                settled.push(Part::Condition(Condition::NoNatural));
            }
            Part::Deed(deed)
                if subject == Some(Side::Banker) && is_players_case(deed, &settled, after) =>
            {
                let did = deed.action().ok_or(Why::Wording)?;
                settled.insert(settled.len() - 1, Part::Condition(Condition::PlayerDid(did)));
            }
            Part::Link(Link::Unless) if is_other_side(&settled, after) => {
                let other = last_action(&settled).ok_or(Why::Wording)?.opposite();
                settled.extend([
                    Part::Link(Link::And),
                    Part::Deed(Deed::new(Who::It, Act::Does(other))),
                ]);
            }
            Part::Link(Link::Or) if parts_two_rules(&settled, after) => {
                settled.push(Part::Link(Link::And));
            }
            Part::Deed(deed) if is_heading(deed, &settled, after, is_about_banker) => {
                settled.push(Part::Deed(Deed::new(deed.who, Act::Talks)));
            }
            Part::Deed(deed) if deed.act == Act::Natural && is_condition => {
                settled.push(Part::Condition(Condition::HasNatural));
            }
            Part::Deed(deed) if is_condition || is_label(deed, &settled, after) => {
                match deed.action().filter(|_| is_players(deed, &settled, subject)) {
                    Some(action) => settled.push(Part::Condition(Condition::PlayerDid(action))),
                    None => settled.push(as_title(deed, &settled, after)?),
                }
            }
            Part::Condition(condition) => push_condition(&mut settled, condition)?,
            part => settled.push(part),
        }
        join_alternatives(&mut settled);
    }
    Ok(settled)
}

/// Under `Banker draws if:`, what the Player does in `it has 3 and Player stood` is a condition.
pub(super) fn as_case(parts: &[Part], scope: &Scope) -> Vec<Part> {
    let is_total = |part: &Part| matches!(part, Part::Condition(Condition::Holds { holder, .. }) if *holder != Holder::Side(Side::Player));
    let is_of_case = |part: &Part| match part {
        Part::Deed(deed) => deed.who == PLAYER && deed.action().is_some(),
        Part::Link(link) => [Link::And, Link::If, Link::Comma].contains(link),
        part => matches!(part, Part::Condition(_)),
    };
    let is_case = scope.pending.is_some()
        && scope.subject == Some(Side::Banker)
        && parts.contains(&Part::Link(Link::And))
        && parts.iter().any(is_total)
        && parts.iter().all(is_of_case);
    let as_condition = |part: &Part| match part {
        Part::Deed(deed) if is_case => {
            deed.action().map_or(*part, |did| Part::Condition(Condition::PlayerDid(did)))
        }
        _ => *part,
    };
    parts.iter().map(as_condition).collect()
}

fn is_of_banker(part: &Part) -> bool {
    matches!(
        part,
        Part::Condition(Condition::Third { .. })
            | Part::Deed(Deed { who: Who::Side(Side::Banker), .. })
            | Part::Condition(Condition::Holds { holder: Holder::Side(Side::Banker), .. })
    )
}

/// Whether the next part follows `if`, or `if … and`.
fn is_after_if(before: &[Part], part: &Part, after: &[Part]) -> bool {
    match before {
        [.., Part::Link(Link::If | Link::Unless)] => true,
        [earlier @ .., Part::Link(Link::And | Link::Or)] => {
            let is_within = |part: &&Part| {
                use Link::{And, Close, Open, Or};
                matches!(part, Part::Condition(_) | Part::Link(And | Or | Open | Close))
            };
            let mut earlier = earlier.iter().rev().skip_while(is_within);
            let is_open = matches!(earlier.next(), Some(Part::Link(Link::If | Link::Unless)));
            // In `draws if it has 0-5 and stands on 6-7`, the `if` has closed.
            let is_deed = |part: &Part| matches!(part, Part::Deed(_));
            let trails = earlier.next().is_some_and(is_deed) || !after.iter().any(is_deed);
            let is_named =
                matches!(part, Part::Deed(Deed { who: PLAYER, .. }) | Part::Condition(_));
            is_open && (!trails || (is_named && before.iter().any(is_of_banker)))
        }
        _ => false,
    }
}

/// `Player draws on 0-5 and Banker has 7 or less`
fn rules_out_natural(condition: Condition, before: &[Part]) -> bool {
    let Condition::Holds { holder: Holder::Side(Side::Banker), cards, .. } = condition else {
        return false;
    };
    cards.digits == Digits::BELOW_EIGHT
        && before.last() == Some(&Part::Link(Link::And))
        && !before.iter().any(is_of_banker)
        && before.iter().any(|part| matches!(part, Part::Deed(Deed { who: PLAYER, .. })))
}

/// `if Player stands (takes no card)`
fn is_echo(deed: Deed, before: &[Part]) -> bool {
    let mut earlier = before
        .iter()
        .rev()
        .skip_while(|it| matches!(it, Part::Link(Link::Comma | Link::Then | Link::Or)));
    let did = deed.action().map(|action| Part::Condition(Condition::PlayerDid(action)));
    deed.who != Who::Side(Side::Banker)
        && earlier.next() == Some(&Part::Link(Link::Open))
        && did.is_some_and(|did| earlier.next() == Some(&did))
}

/// `If Player with 6 or 7 stands, Banker draws on 0-5`
fn is_players_case(deed: Deed, before: &[Part], after: &[Part]) -> bool {
    let [Part::Link(Link::If), Part::Condition(Condition::Holds { holder, cards, .. })] = before
    else {
        return false;
    };
    *holder == Holder::Side(Side::Player)
        && is_players_range(cards.digits)
        && deed.who == Who::Unnamed
        && deed.action().is_some()
        && after.first() == Some(&Part::Link(Link::Comma))
        && after.iter().any(is_of_banker)
}

fn last_action(before: &[Part]) -> Option<Action> {
    before
        .iter()
        .rev()
        .find_map(|part| if let Part::Deed(deed) = part { Some(*deed) } else { None })?
        .action()
}

/// `draws if it has 0-5, but not if it has 6 or 7` makes no exception, and gives the other side.
fn is_other_side(before: &[Part], after: &[Part]) -> bool {
    let is_pause = |part: &&Part| matches!(part, Part::Link(Link::Comma | Link::And | Link::But));
    let after = after.strip_prefix(&[Part::Link(Link::If)]).unwrap_or(after);
    let (
        Some(Part::Condition(Condition::Holds { cards: first, wording: called, .. })),
        [Part::Condition(Condition::Holds { holder: Holder::Unnamed, cards: second, wording })],
    ) = (before.iter().rev().find(|part| !is_pause(part)), after)
    else {
        return false;
    };
    let are_totals = *called == Wording::Total && *wording == Wording::Total;
    // In `on 3, but not if it is an 8`, the second number is a card.
    let is_the_rest =
        first.digits.contains(0) && second.digits == Digits::BELOW_EIGHT.without(first.digits);
    is_the_rest || (are_totals && first.digits.both(second.digits).is_empty())
}

/// `stands on 6 or 7, or draws on 0-5` leaves no choice, since each deed has totals of its own.
fn parts_two_rules(before: &[Part], after: &[Part]) -> bool {
    let before = before.strip_suffix(&[Part::Link(Link::Comma)]).unwrap_or(before);
    let [.., Part::Condition(Condition::Holds { cards: first, .. })] = before else { return false };
    let ([Part::Deed(deed), Part::Condition(Condition::Holds { cards: second, .. })]
    | [
        Part::Deed(deed),
        Part::Link(Link::If),
        Part::Condition(Condition::Holds { cards: second, .. }),
    ]) = after
    else {
        return false;
    };
    let is_turned =
        last_action(before).is_some_and(|first| deed.action() == Some(first.opposite()));
    is_turned && first.digits.both(second.digits).is_empty()
}

/// `Player draws 0-5 and stands 6-7`, whatever the rest of the sentence says of Banker.
fn is_own_rule(drawn: Digits, after: &[Part]) -> bool {
    let [Part::Link(Link::And | Link::Comma), Part::Deed(deed), Part::Condition(_), ..] = after
    else {
        return false;
    };
    let is_same_hand = [Who::Unnamed, Who::It].contains(&deed.who);
    is_same_hand
        && deed.action() == Some(Action::Stand)
        && drawn.contains(0)
        && is_players_range(drawn)
}

/// Whether `Player draws 8` has a total before it and a deed after it, as in a row of Banker's.
fn is_in_row(before: &[Part], after: &[Part]) -> bool {
    let is_bare = |part: &Part| {
        matches!(part, Part::Condition(Condition::Holds { holder: Holder::Unnamed, .. }))
    };
    let is_deed = |part: &Part| matches!(part, Part::Deed(deed) if deed.action().is_some());
    let goes_on = matches!(after, [Part::Link(Link::Then | Link::IfBefore | Link::Colon), ..]);
    before.iter().any(is_bare)
        || goes_on
        || (before.iter().any(is_deed) && before.last() == Some(&Part::Link(Link::If)))
}

/// In `2 or 3: Banker draws on 0-4 and stands on 5-7`, two lists of cards would have had 8 and 9.
fn shares_out_bankers_totals(after: &[Part]) -> bool {
    let [
        Part::Link(Link::Colon),
        Part::Deed(draws),
        Part::Condition(Condition::Holds { cards: low, .. }),
        Part::Link(Link::And | Link::Comma),
        Part::Deed(stands),
        Part::Condition(Condition::Holds { cards: high, .. }),
    ] = after
    else {
        return false;
    };
    draws.who == Who::Side(Side::Banker)
        && draws.action() == Some(Action::Draw)
        && stands.action() == Some(Action::Stand)
        && (2..=6).any(|highest| low.digits.iter().eq(0..=highest))
        && high.digits == Digits::BELOW_EIGHT.without(low.digits)
}

/// `Banker draws: 0-2 always, 7 never` starts with a label, which names the hand and no more.
fn is_heading(deed: Deed, before: &[Part], after: &[Part], is_about_banker: bool) -> bool {
    let own_clause = after.iter().take_while(|part| !matches!(part, Part::Deed(_)));
    let is_paused = own_clause
        .clone()
        .any(|it| matches!(it, Part::Link(Link::Comma | Link::Semicolon | Link::And)));
    let is_players_case = deed.who == PLAYER && is_about_banker;
    // `Player draws (0-5 draw, 6-7 stand)`
    let is_in_brackets = after.first() == Some(&Part::Link(Link::Open))
        && after.last() == Some(&Part::Link(Link::Close))
        && after.iter().filter(|part| part.is_action()).count() == 2;
    before.is_empty()
        && matches!(deed.who, Who::Side(_))
        && deed.action() == Some(Action::Draw)
        && (after.first() == Some(&Part::Link(Link::Colon)) || is_in_brackets)
        && own_clause.count() < after.len()
        && !is_paused
        && !is_players_case
}

fn is_before_if(after: &[Part]) -> bool {
    after.first() == Some(&Part::Link(Link::IfBefore))
}

/// `Player stands: draws on 0-5`, or `Banker (Player stands)`.
fn is_label(deed: Deed, before: &[Part], after: &[Part]) -> bool {
    let is_deed = |part: &Part| matches!(part, Part::Deed(deed) if deed.act != Act::Talks);
    let since_pause = before.iter().rev().take_while(|it| **it != Part::Link(Link::Semicolon));
    let has_totals = since_pause.clone().any(|part| {
        use Holder::{Side as Of, Unnamed};
        matches!(part, Part::Condition(Condition::Holds { holder: Unnamed | Of(Side::Player), .. }))
    });
    let mut rest = after;
    if let [Part::Link(Link::Open), Part::Condition(_), Part::Link(Link::Close), more @ ..] = rest {
        rest = more;
    }
    let opens = matches!(rest.first(), Some(Part::Link(Link::Colon))) && {
        let own_clause = rest.iter().take_while(|part| !is_deed(part));
        let is_tail = own_clause.clone().any(|it| *it == Part::Link(Link::Semicolon))
            || own_clause.last() == Some(&Part::Link(Link::Comma));
        rest.iter().any(is_deed) && !is_tail
    };
    let is_bracketed = before.last() == Some(&Part::Link(Link::Open))
        && after.first() == Some(&Part::Link(Link::Close));
    // `Player stood, Banker 0-5: draws`
    let is_case = before.is_empty()
        && matches!(
            after,
            [
                Part::Link(Link::Comma | Link::And),
                Part::Condition(Condition::Holds { holder: Holder::Side(Side::Banker), .. }),
                Part::Link(Link::Colon),
                ..
            ]
        );
    let is_of_banker = since_pause.clone().any(is_of_banker);
    deed.who == PLAYER
        && deed.action().is_some()
        && !has_totals
        && (opens || is_case || is_bracketed && is_of_banker)
}

fn is_players(deed: Deed, before: &[Part], subject: Option<Side>) -> bool {
    let last_holder = before.iter().rev().find_map(|part| match part {
        Part::Condition(Condition::Holds { holder: Holder::Side(side), .. }) => Some(*side),
        _ => None,
    });
    match deed.who {
        _ if (deed.is_always && deed.action() == Some(Action::Draw)) || deed.is_only => false,
        Who::Side(side) => side == Side::Player,
        Who::It | Who::Unnamed => last_holder.or(subject) == Some(Side::Player),
        Who::Both => false,
    }
}

/// `When Banker draws` is a title. No rule can have such a condition.
fn as_title(deed: Deed, before: &[Part], after: &[Part]) -> Result<Part, Why> {
    let states_nothing = before.iter().chain(after).all(|part| match part {
        Part::Deed(deed) => matches!(deed.act, Act::Talks | Act::PointsAway),
        Part::Link(_) => true,
        _ => false,
    });
    // `Banker (after Player acts)` is Banker's.
    let is_named =
        before.iter().any(|part| matches!(part, Part::Deed(Deed { who: Who::Side(_), .. })));
    let who = if deed.act == Act::Talks || is_named { Who::Unnamed } else { deed.who };
    (states_nothing && !deed.is_always)
        .then_some(Part::Deed(Deed::new(who, Act::Talks)))
        .ok_or(Why::Wording)
}
