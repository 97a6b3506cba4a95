//! A cell of a drawing table, or a value in a YAML card: what it says with no help from a header.

use super::grammar::{Rule, children, parse};
use super::{Act, Cards, Condition, Deed, Holder, Link, Part, Who, Why, Wording, dates};
use crate::game::Action;
use crate::rule_card::words::Words;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::rule_card) enum Cell {
    List {
        cards: Cards,
        was_date: bool,
    },
    /// It answers its header, and may go on to say the same in words: `Never (stands)`.
    Answer(Answer, Vec<Part>),
    Parts(Vec<Part>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::rule_card) enum Answer {
    Yes,
    No,
    /// `none`: an empty list, or no third card.
    Nothing,
    /// A dash, or `n/a`.
    Blank,
}

impl Cell {
    pub(in crate::rule_card) fn read(words: &Words) -> Result<Self, Why> {
        if let Some(range) = dates::range(words.text()) {
            return range.map(|digits| Self::List { cards: Cards::of(digits), was_date: true });
        }
        if let Some(answer) = Self::answer(words)? {
            return Ok(answer);
        }
        let parts = Part::of_sentence(words)?;
        let is_link = |part: &&Part| {
            matches!(part, Part::Link(Link::If | Link::Only | Link::Open | Link::Close))
        };
        let telling: Vec<Part> = parts.iter().filter(|part| !is_link(part)).copied().collect();
        let list = |cards| Self::List { cards, was_date: false };
        let bare = |part: Part| match part {
            Part::Condition(Condition::Holds {
                holder: Holder::Unnamed,
                cards,
                wording: Wording::Bare,
            }) => Some(cards),
            _ => None,
        };
        let cards = match telling[..] {
            [Part::Condition(Condition::Third { cards, or_stood: false })]
                if words.all()[0].is(&["any"]) =>
            {
                Some(cards)
            }
            [only] => bare(only),
            [Part::Link(Link::Unless), only] => bare(only).map(Cards::negated),
            [first, second] => {
                bare(first).filter(|it| bare(second).is_some_and(|echo| echo.digits == it.digits))
            }
            _ => None,
        };
        Ok(cards.map_or(Self::Parts(parts), list))
    }

    fn answer(words: &Words) -> Result<Option<Self>, Why> {
        let Ok(node) = parse(Rule::answer, words) else { return Ok(None) };
        let length = node.as_str().split_whitespace().count();
        let rest = Part::of_sentence(&words.with(|at| at >= length))?;
        let does = |action| {
            let deed = Part::Deed(Deed::new(Who::Unnamed, Act::Does(action)));
            Self::Parts([deed].into_iter().chain(rest.clone()).collect())
        };
        Ok(match node.into_inner().next().map(|answer| answer.as_rule()) {
            Some(Rule::mark_draw) => Some(does(Action::Draw)),
            Some(Rule::mark_stand) => Some(does(Action::Stand)),
            Some(Rule::yes) => Some(Self::Answer(Answer::Yes, rest)),
            Some(Rule::no) => Some(Self::Answer(Answer::No, rest)),
            Some(Rule::nothing) => Some(Self::Answer(Answer::Nothing, rest)),
            // `- (always draws)` says what its words say.
            _ if rest.iter().any(Part::is_action) => Some(Self::Parts(rest)),
            _ => Some(Self::Answer(Answer::Blank, rest)),
        })
    }

    pub(in crate::rule_card) fn parts(&self) -> &[Part] {
        match self {
            Self::List { .. } => &[],
            Self::Answer(_, parts) | Self::Parts(parts) => parts,
        }
    }

    /// Its first deed that is more than talk.
    pub(in crate::rule_card) fn deed(&self) -> Option<Deed> {
        self.parts().iter().find_map(|part| match part {
            Part::Deed(deed) if deed.act != Act::Talks => Some(*deed),
            _ => None,
        })
    }
}

/// Whether the words say what the marks of a grid mean, as everyone means them, or name the third card.
pub(in crate::rule_card) fn is_legend(words: &Words) -> bool {
    if parse(Rule::definition, words).is_ok() {
        return true;
    }
    let Ok(node) = parse(Rule::legend, words) else { return false };
    let mut meant = None;
    let has_deeds = children(&node, Rule::deed).next().is_some();
    has_deeds
        && node.into_inner().all(|part| {
            match part.as_rule() {
                Rule::mark_draw | Rule::tick => meant = Some(Action::Draw),
                Rule::mark_stand | Rule::cross => meant = Some(Action::Stand),
                Rule::deed => {
                    return matches!(Part::read(&part), Ok(Part::Deed(it)) if it.action() == meant);
                }
                _ => {}
            }
            true
        })
}
