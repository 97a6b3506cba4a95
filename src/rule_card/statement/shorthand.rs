//! Banker's chart in one sentence: `0-2 always, 3 unless 8, 4 on 2-7, 5 on 4-7, 6 on 6-7, 7 never`.

use super::grammar::{Node, Rule, children, find, has, parse, says};
use super::{
    Act, Cards, Condition, Deed, Fact, Holder, Last, Link, Meaning, Part, Scope, Who, Wording,
    lists, meaning,
};
use crate::game::{Action, Digits, Side};
use crate::rule_card::words::Words;

const BANKER: Who = Who::Side(Side::Banker);

/// `None` unless the words are such a line, and it is Banker's.
pub(in crate::rule_card) fn read(words: &Words, scope: &Scope, last: &Last) -> Option<Meaning> {
    let node = parse(Rule::shorthand, words).ok()?;
    let mut scope = match find(&node, Rule::row_lead) {
        Some(lead) => {
            let length = lead.as_str().split_terminator(' ').count();
            scope_of_lead(&words.with(|at| at < length), scope, last)?
        }
        None => scope.clone(),
    };
    if has(&node, Rule::row_case) {
        scope.facts = vec![Fact::PlayerDid(Action::Draw)];
    }
    let rows: Vec<Node<'_>> = children(&node, Rule::short_row).collect();
    let is_bankers = scope.subject == Some(Side::Banker)
        || last.nearby_subject() == Some(Side::Banker)
        || scope.facts.contains(&Fact::PlayerDid(Action::Draw))
        || says(rows.first()?, "banker");
    let is_after_stand = scope.facts.contains(&Fact::PlayerDid(Action::Stand));
    let is_turned = scope.pending == Some(Action::Stand) || rows.windows(2).any(goes_on_standing);
    // `Banker 3 draws on 0-7 and stands on 8` is one row.
    let is_chart = rows.iter().filter(|row| cards_of(row).is_some()).count() > 1;
    if !is_bankers || is_after_stand || is_turned || scope.has_numbers() || !is_chart {
        return None;
    }
    (scope.subject, scope.pending) = (Some(Side::Banker), None);
    let mut whole = Meaning { scope: scope.clone(), ..Meaning::default() };
    let mut named = Digits::NONE;
    for row in &rows {
        let totals = lists::items(&find(row, Rule::row_totals)?).ok()?;
        // A natural, or a total that comes twice, shows that a list was cut in the wrong place.
        named.union(Digits::EIGHT_AND_NINE).both(totals).is_empty().then_some(())?;
        named = named.union(totals);
        let read = meaning(&sentence(row, totals)?, &scope, &Last::default()).ok()?;
        whole.claims.extend(read.claims);
        whole.last = read.last;
    }
    // `and otherwise stands` may speak of totals that are given somewhere else.
    let left_out = Digits::BELOW_EIGHT.without(named);
    if has(&node, Rule::row_rest) && !left_out.is_empty() {
        left_out.iter().eq([7]).then_some(())?;
        let stands = with_deed(left_out, Deed::new(BANKER, Act::Does(Action::Stand)));
        whole.claims.extend(meaning(&stands, &scope, &Last::default()).ok()?.claims);
    }
    Some(whole)
}

/// In `stands on 7, and on 6 against an 8`, the second row has the verb of the first.
fn goes_on_standing(rows: &[Node<'_>]) -> bool {
    let [first, second] = rows else { return false };
    (says(first, "stand") || first.as_str().contains("not draw "))
        && !has(second, Rule::row_draws)
        && !has(second, Rule::row_stands)
}

/// The scope that words before a colon give, if that is all they do.
fn scope_of_lead(lead: &Words, scope: &Scope, last: &Last) -> Option<Scope> {
    let read = meaning(&Part::of_sentence(lead).ok()?, scope, last).ok()?;
    read.claims.is_empty().then_some(read.scope)
}

/// A row, written out in full.
fn sentence(row: &Node<'_>, totals: Digits) -> Option<Vec<Part>> {
    let action = action_of(row);
    if find(row, Rule::row_else).is_some_and(|rest| action_of(&rest) == action) {
        return None;
    }
    let mut deed = Deed::new(BANKER, Act::Does(action));
    deed.is_always = says(row, "always") || says(row, "never");
    let mut parts = with_deed(totals, deed);
    if let Some(list) = cards_of(row) {
        let is_turned = has(row, Rule::row_unless) || has(row, Rule::late_not);
        let third = Condition::third(Cards::of(lists::items(&list).ok()?));
        parts.push(Part::Link(if is_turned { Link::Unless } else { Link::If }));
        parts.push(Part::Condition(third));
    }
    Some(parts)
}

fn cards_of<'a>(row: &Node<'a>) -> Option<Node<'a>> {
    find(row, Rule::row_cards).or(find(row, Rule::items))
}

fn action_of(row: &Node<'_>) -> Action {
    Action::draw_if(children(row, Rule::row_stands).next().is_none())
}

fn with_deed(totals: Digits, deed: Deed) -> Vec<Part> {
    let holder = Holder::Side(Side::Banker);
    let holds = Condition::Holds { holder, cards: Cards::of(totals), wording: Wording::Total };
    vec![Part::Condition(holds), Part::Link(Link::Colon), Part::Deed(deed)]
}
