//! The phrases of a drawing table: `2-7`, `Natural`, `Draws unless the third card is an 8`.

use super::fault::Misread;
use super::grammar::{Node, Rule, find, parse};
use super::label::Label;
use crate::game::{Action, Digits, Side};

const TEACH: &str = "write it like `draws`, `stands unless 6 or 7` or `0-7, 9`, or teach its \
                     words with --draw-word and --stand-word";
pub(super) const UNREAD: Misread = Misread::new("cannot be read as a rule or a list", TEACH);
const NOT_TOTALS: Misread =
    Misread::new("cannot be read as two-card totals", "write them like `3`, `0-2` or `8, 9`");
const BACKWARDS: Misread = Misread::new(
    "could be a list or a range that runs downwards",
    "write a list with commas (`7, 2`) and a range upwards (`2-7`)",
);
pub(super) const BOTH_HANDS: Misread = Misread::new(
    "speaks for both hands, on a total that is not 8 or 9",
    "write `stands` if it means one hand, or `natural` if the round ends",
);
const AS_TEXT: &str = "format the cell as text and type it again";
pub(super) const DATE: Misread =
    Misread::new("is a date, which a spreadsheet made of what was typed", AS_TEXT);
const SERIAL: Misread = Misread::new("looks like the number of a date in a spreadsheet", AS_TEXT);

/// Card values or totals, perhaps with the case of a Player who stood.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct List {
    pub(super) digits: Digits,
    pub(super) stood: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Phrase {
    /// A dash, or `n/a`.
    Dash,
    /// `none`: an empty list, or no third card.
    Nothing,
    Natural,
    /// `neither hand draws`. See [`Phrase::in_row`].
    BothStand,
    PlayerDraws,
    /// `yes` or `no`, `always` or `never`: whether the column's action is taken.
    Answer(bool),
    List(List),
    /// `any other`: what the neighbouring cells leave out.
    Rest,
    /// An action and no more.
    Bare(Action),
    /// `always draws`, `never draws`.
    Always(Action),
    /// `draws if …`: the other action is taken against the other cards.
    Only(Action, List),
    /// The lists for drawing and for standing.
    Lists([List; 2]),
}

impl List {
    pub(super) const ALL: Self = Self::of(Digits::ALL);
    pub(super) const STOOD: Self = Self { digits: Digits::NONE, stood: true };

    pub(super) const fn of(digits: Digits) -> Self {
        Self { digits, stood: false }
    }

    pub(super) fn others(self) -> Self {
        Self::of(Digits::ALL.without(self.digits))
    }

    pub(super) fn and(self, other: Self) -> Self {
        Self { digits: self.digits.union(other.digits), stood: self.stood || other.stood }
    }
}

impl Phrase {
    pub(super) fn read(english: &str) -> Result<Self, Misread> {
        if let Some(range) = date_range(english) {
            return range.map(|digits| Self::List(List::of(digits)));
        }
        let node = parse(Rule::phrase, english).and_then(|all| all.into_inner().next());
        let node = node.ok_or(if is_serial(english) { SERIAL } else { UNREAD })?;
        Ok(match node.as_rule() {
            Rule::blank => Self::Dash,
            Rule::none => Self::Nothing,
            Rule::natural => Self::Natural,
            Rule::both_stand => Self::BothStand,
            Rule::player_draws => Self::PlayerDraws,
            Rule::draw_mark => Self::Bare(Action::Draw),
            Rule::stand_mark => Self::Bare(Action::Stand),
            Rule::yes | Rule::always => Self::Answer(true),
            Rule::no | Rule::never => Self::Answer(false),
            _ => match node.into_inner().next().ok_or(UNREAD)? {
                clauses if clauses.as_rule() == Rule::clauses => Self::of_clauses(clauses)?,
                cards => list(cards)?.map_or(Self::Rest, Self::List),
            },
        })
    }

    fn of_clauses(clauses: Node<'_>) -> Result<Self, Misread> {
        let count = clauses.clone().into_inner().count();
        let (mut lists, mut rest) = ([List::default(); 2], None);
        for clause in clauses.into_inner() {
            let has = |rule| find(&clause, rule).is_some();
            let action = Action::draw_if(has(Rule::draw) != has(Rule::never));
            let kinds = [Rule::but, Rule::rest, Rule::any, Rule::items];
            let cards = clause.clone().into_inner().find(|part| kinds.contains(&part.as_rule()));
            match (cards.map(list).transpose()?, count) {
                (None, 1) if has(Rule::always) || has(Rule::never) => {
                    return Ok(Self::Always(action));
                }
                (None, 1) => return Ok(Self::Bare(action)),
                // `draws if the Player stands` says nothing of any third card.
                (Some(Some(list)), 1) if !list.digits.is_empty() => {
                    return Ok(Self::Only(action, list));
                }
                (Some(Some(list)), _) => lists[action as usize] = lists[action as usize].and(list),
                (Some(None), 2..) if rest.is_none() => rest = Some(action as usize),
                _ => return Err(UNREAD),
            }
        }
        if let Some(action) = rest {
            lists[action] = lists[action].and(lists[0].and(lists[1]).others());
        }
        Ok(Self::Lists(lists))
    }

    /// That both hands stand on 8 or 9 is the rule for naturals. On other totals it says less.
    pub(super) fn in_row(self, totals: Digits) -> Self {
        let is_natural = self == Self::BothStand && totals.iter().all(|total| total >= 8);
        if is_natural { Self::Natural } else { self }
    }

    /// Whether it names an action by itself, with no help from a header.
    pub(super) fn is_rule(self) -> bool {
        matches!(
            self,
            Self::Natural
                | Self::BothStand
                | Self::Bare(_)
                | Self::Always(_)
                | Self::Only(..)
                | Self::Lists(_)
        )
    }

    pub(super) fn names_cards(self) -> bool {
        match self {
            Self::List(list) => !list.digits.is_empty(),
            _ => matches!(self, Self::Only(..) | Self::Lists(_)),
        }
    }

    /// What it means as the head of a grid's column, or in a column of third cards.
    pub(super) fn as_third(self) -> Option<List> {
        match self {
            Self::List(list) => Some(list),
            Self::Nothing | Self::Bare(Action::Stand) => Some(List::STOOD),
            _ => None,
        }
    }
}

/// The head of a row: two-card totals, perhaps with the name of their hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Totals {
    pub(super) side: Option<Side>,
    pub(super) digits: Digits,
    pub(super) are_naturals: bool,
}

impl Totals {
    pub(super) fn read(english: &str) -> Result<Self, Misread> {
        if let Some(range) = date_range(english) {
            return range.map(|digits| Self { side: None, digits, are_naturals: false });
        }
        // The grammar skips these words, but here they would mean that the numbers are cards.
        let is_of_cards = Label::read(english).has_any(&[Rule::says_drew, Rule::says_third]);
        let node = parse(Rule::totals, english).filter(|_| !is_of_cards);
        let node = node.ok_or(if is_serial(english) { SERIAL } else { NOT_TOTALS })?;
        let named = |rule, side| find(&node, rule).map(|_| side);
        let side = named(Rule::of_player, Side::Player).or(named(Rule::of_banker, Side::Banker));
        let list = list(find(&node, Rule::items).ok_or(NOT_TOTALS)?)?;
        let digits = list.filter(|list| !list.stood).ok_or(NOT_TOTALS)?.digits;
        Ok(Self { side, digits, are_naturals: english.contains("natural") })
    }
}

/// `None` is "the rest".
fn list(node: Node<'_>) -> Result<Option<List>, Misread> {
    match node.as_rule() {
        Rule::rest => Ok(None),
        Rule::any => Ok(Some(List::ALL)),
        Rule::but => {
            let left_out = list(node.into_inner().next_back().ok_or(UNREAD)?)?;
            Ok(Some(left_out.filter(|list| !list.stood).ok_or(UNREAD)?.others()))
        }
        _ => node
            .into_inner()
            .try_fold(List::default(), |all, next| Ok(all.and(item(next)?)))
            .map(Some),
    }
}

fn item(node: Node<'_>) -> Result<List, Misread> {
    let cards: Vec<Node<'_>> = node.clone().into_inner().collect();
    let ranks: Vec<u8> = cards.iter().map(|card| rank(card.as_str())).collect();
    let digits = match (node.as_rule(), &ranks[..]) {
        (Rule::stood, _) => return Ok(List::STOOD),
        (Rule::card, _) => [rank(node.as_str())].into_iter().collect(),
        (Rule::range, &[low, high]) => range(low, high)?,
        (Rule::at_most, &[most @ 0..10]) => (0..=most).collect(),
        (Rule::below, &[limit @ 1..10]) => (0..limit).collect(),
        (Rule::at_least, &[least @ 0..10]) => (least..10).collect(),
        (Rule::above, &[limit @ 0..9]) => (limit + 1..10).collect(),
        (Rule::chain, _) => ranks.into_iter().collect(),
        _ => return Err(UNREAD),
    };
    Ok(List::of(digits))
}

/// A ten may come first (`T-3`) or last (`8-10`, `8-0`).
fn range(low: u8, high: u8) -> Result<Digits, Misread> {
    match (low, high) {
        (1..10, 0) => Ok((low..=10).collect()),
        (10, 1..10) => Ok((0..=high).collect()),
        _ if low < high || low == 10 => Ok((low..=high.max(low)).collect()),
        _ => Err(BACKWARDS),
    }
}

/// 0 as written, 1 to 9, or 10 for any card that counts 0.
fn rank(card: &str) -> u8 {
    const NAMES: [&str; 10] =
        ["zero", "a", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    let number = card.split(|c: char| !c.is_ascii_digit()).next().and_then(|n| n.parse().ok());
    let named = (0..).zip(NAMES).find(|(_, name)| card.starts_with(name)).map(|(rank, _)| rank);
    number.or(named).unwrap_or(if card.starts_with("one") { 1 } else { 10 })
}

/// Whether a list is spelt with a card that no total is: an ace, a ten or a face card.
pub(super) fn spells_cards(english: &str) -> bool {
    let mut parts =
        parse(Rule::phrase, english).into_iter().flat_map(|all| all.into_inner().flatten());
    parts.any(|part| {
        let card = part.as_str();
        part.as_rule() == Rule::card && (rank(card) == 10 || card.starts_with('a'))
    })
}

pub(super) fn is_date(english: &str) -> bool {
    parse(Rule::date, english).is_some()
}

/// The range that a date was typed as. Day and month give it in either order; a year that could
/// have been a third card (`4-5-6`) does not.
fn date_range(english: &str) -> Option<Result<Digits, Misread>> {
    const MONTHS: [&str; 10] =
        ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct"];
    let mut numbers = Vec::new();
    for part in parse(Rule::date, english)?.into_inner() {
        let text = part.as_str();
        match part.as_rule() {
            Rule::year if text > "2010" => {}
            Rule::month => {
                numbers.push((1..).zip(MONTHS).find(|(_, m)| text.starts_with(m)).map(|(n, _)| n))
            }
            Rule::EOI => {}
            _ => numbers.push(text.parse::<u8>().ok()),
        }
    }
    Some(match numbers[..] {
        [Some(a @ 1..=10), Some(b @ 1..=10)] | [Some(a @ 1..=10), Some(b @ 1..=10), Some(11..)]
            if a != b =>
        {
            Ok((a.min(b)..=a.max(b)).collect())
        }
        _ => Err(DATE),
    })
}

fn is_serial(english: &str) -> bool {
    english.parse().is_ok_and(|days: u32| (36_000..60_000).contains(&days))
}
