//! Conditions once their roles are known, and the rules that they make with an action.

use super::joining::is_players_range;
use super::{Extent, Placing, Rule, Why};
use crate::game::{Action, Digits, Section, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::rule_card) enum Fact {
    /// A two-card total. The hand may not be known yet.
    Total(Option<Side>, Digits),
    /// A number of the Player's, which the words do not tie to its first two cards.
    PlayerHas {
        digits: Digits,
        is_total: bool,
    },
    PlayersFinal(Digits),
    Third(Digits),
    ThirdOrStood(Digits),
    OtherThirds,
    PlayerDid(Action),
    ThirdFollows,
    WhateverPlayerDid,
    EitherHas(Digits),
    BothHave(Digits),
    HasNatural,
}

/// `If Banker has 0 to 7` says only that Banker has no natural.
pub(super) const BANKER_PLAYS_ON: Fact = Fact::Total(Some(Side::Banker), Digits::BELOW_EIGHT);

/// What a fact is about. A statement has at most one fact about each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Matter {
    Total(Option<Side>),
    Third,
    PlayerDid,
    Hands,
}

/// What headings, parent bullets, lead-ins or headers have already said.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(in crate::rule_card) struct Scope {
    pub(in crate::rule_card) subject: Option<Side>,
    pub(in crate::rule_card) facts: Vec<Fact>,
    /// The deed of a lead-in such as `Banker draws if:`.
    pub(in crate::rule_card) pending: Option<Action>,
}

impl Scope {
    /// Whether it gives totals or cards, so that anything under it is part of a rule.
    pub(in crate::rule_card) fn has_numbers(&self) -> bool {
        // In Banker's rule, the Player's total only says what the Player did.
        let is_players = |fact: &Fact| {
            self.subject == Some(Side::Banker) && fact.matter() == Matter::Total(Some(Side::Player))
        };
        let is_any_card = |fact: &Fact| self.subject.is_none() && *fact == Fact::Third(Digits::ALL);
        self.facts.iter().any(|fact| fact.is_numeric() && !is_players(fact) && !is_any_card(fact))
    }

    /// `Player draws` by itself may head the Player's rule, or Banker's after the Player draws.
    pub(super) fn is_players_lead(&self) -> bool {
        self.subject == Some(Side::Player) && self.facts.contains(&Fact::PlayerDid(Action::Draw))
    }

    pub(in crate::rule_card) fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

impl Fact {
    pub(super) fn matter(self) -> Matter {
        match self {
            Self::Total(side, _) => Matter::Total(side),
            Self::PlayerHas { .. } => Matter::Total(Some(Side::Player)),
            Self::PlayersFinal(_) | Self::Third(_) | Self::ThirdOrStood(_) | Self::OtherThirds => {
                Matter::Third
            }
            Self::PlayerDid(_) | Self::ThirdFollows | Self::WhateverPlayerDid => Matter::PlayerDid,
            Self::EitherHas(_) | Self::BothHave(_) | Self::HasNatural => Matter::Hands,
        }
    }

    pub(super) fn is_numeric(self) -> bool {
        matches!(self.matter(), Matter::Total(_) | Matter::Third)
    }

    /// Only Banker's rule can depend on it.
    pub(super) fn is_for_banker(self) -> bool {
        matches!(self.matter(), Matter::Third | Matter::PlayerDid)
    }

    /// The fact that holds wherever this one does not. `action` is what happens there.
    pub(super) fn opposite(self, action: Action) -> Result<Self, Why> {
        let others = |digits| Digits::ALL.without(digits);
        // Nobody who writes `otherwise it draws` means a natural too.
        let totals = |digits| match action {
            Action::Draw => Digits::BELOW_EIGHT.without(digits),
            Action::Stand => others(digits),
        };
        Ok(match self {
            Self::Total(side, digits) => Self::Total(side, totals(digits)),
            Self::PlayerHas { digits, is_total } => {
                Self::PlayerHas { digits: others(digits), is_total }
            }
            Self::PlayersFinal(digits) => Self::PlayersFinal(others(digits)),
            Self::Third(digits) | Self::ThirdOrStood(digits) => Self::Third(others(digits)),
            Self::PlayerDid(did) => Self::PlayerDid(did.opposite()),
            _ => return Err(Why::Wording),
        })
    }
}

/// The rules that say `subject` does `action` wherever all the facts hold.
pub(super) fn rules(
    subject: Option<Side>,
    action: Action,
    facts: &[Fact],
) -> Result<Vec<Rule>, Why> {
    let placing = match subject {
        Some(Side::Player) => Placing::In(Section::Player),
        Some(Side::Banker) => Placing::Banker,
        None => Placing::Unnamed,
    };
    let mut rule = Rule::new(placing, Digits::ALL, action);
    let mut has_own = false;
    let (mut did, mut is_for_both) = (None, false);
    for fact in facts {
        match *fact {
            Fact::Total(side, digits) if side.is_none() || side == subject => {
                if has_own {
                    return Err(Why::Wording);
                }
                rule.own = rule.own.both(digits);
                has_own = true;
            }
            Fact::Total(_, digits) => rule.others = rule.others.both(digits),
            Fact::BothHave(digits) => {
                rule.own = rule.own.both(digits);
                rule.others = rule.others.both(digits);
            }
            Fact::PlayersFinal(digits) => rule.finals = digits,
            Fact::Third(digits) => {
                rule.thirds = Some(digits);
                rule.extent = Extent::OneSided;
            }
            Fact::ThirdOrStood(digits) => {
                rule.thirds = Some(digits);
                rule.extent = Extent::OneSided;
                is_for_both = true;
            }
            Fact::OtherThirds => {
                rule.thirds = Some(Digits::ALL);
                rule.extent = Extent::Rest;
            }
            Fact::PlayerDid(action) => did = Some(action),
            Fact::ThirdFollows => did = Some(Action::Draw),
            Fact::WhateverPlayerDid => is_for_both = true,
            Fact::PlayerHas { .. } | Fact::HasNatural => {}
            Fact::EitherHas(_) => return Err(Why::Wording),
        }
    }
    for fact in facts {
        if let Fact::PlayerHas { digits, is_total } = *fact {
            place_players_number(&mut rule, did, digits, is_total)?;
        }
    }
    // A rule that holds nowhere has been given conditions that are not its own.
    if rule.own.is_empty() && facts.iter().any(|fact| matches!(fact, Fact::BothHave(_))) {
        return Err(Why::Leans);
    }
    let reads_third = rule.thirds.is_some_and(|thirds| thirds != Digits::ALL);
    if reads_third && subject == Some(Side::Player) {
        return Err(Why::WhichCard);
    }
    let has_stood = did == Some(Action::Stand) || rule.others.iter().eq(6..=7);
    if has_stood && reads_third && !is_for_both {
        return Err(Why::Wording);
    }
    let is_after_natural = rule.others.without(Digits::EIGHT_AND_NINE).is_empty();
    if is_after_natural && action == Action::Draw {
        return Err(Why::WhichCard);
    }
    if !has_own && !is_after_natural {
        if rule.thirds.is_some_and(|thirds| thirds != Digits::ALL) && rule.extent != Extent::Rest {
            return Err(Why::Wording);
        }
        rule.own = rule.own.both(Digits::BELOW_EIGHT);
        rule.extent = if rule.extent == Extent::Rest { Extent::Rest } else { Extent::Sweeping };
    }
    Ok(if subject == Some(Side::Banker) { placed(rule, did, is_for_both) } else { vec![rule] })
}

/// In Banker's rule, `the Player has 6 or 7` may be why the Player stood, the total after a third
/// card, or the third card itself, loosely put.
fn place_players_number(
    rule: &mut Rule,
    did: Option<Action>,
    digits: Digits,
    is_total: bool,
) -> Result<(), Why> {
    let is_one_row = rule.own.iter().count() == 1 && rule.thirds.is_none();
    let is_natural = digits == Digits::EIGHT_AND_NINE && !is_one_row;
    let has_drawn = did == Some(Action::Draw) && !digits.contains(1);
    if is_natural
        || (is_players_range(digits) && !is_one_row && !has_drawn)
        || did == Some(Action::Stand)
    {
        rule.others = rule.others.both(digits);
    } else if is_total && is_one_row {
        rule.finals = digits;
    } else {
        return Err(Why::WhichCard);
    }
    Ok(())
}

/// Banker's rule, in the sections that its facts put it in.
fn placed(rule: Rule, did: Option<Action>, is_for_both: bool) -> Vec<Rule> {
    let drew = Rule { placing: Placing::In(Section::BankerAfterDraw), ..rule };
    let stood = Rule { placing: Placing::In(Section::BankerAfterStand), thirds: None, ..rule };
    let reads_third = rule.thirds.is_some() || rule.finals != Digits::ALL;
    let is_narrowed = !Digits::BELOW_EIGHT.without(rule.others).is_empty();
    match did {
        None | Some(Action::Stand) if is_for_both && reads_third => {
            vec![drew, Rule { extent: Extent::OrStood, ..stood }]
        }
        Some(Action::Stand) if rule.thirds == Some(Digits::ALL) => vec![stood],
        _ if reads_third => vec![drew],
        Some(Action::Draw) => vec![drew],
        Some(Action::Stand) => vec![stood],
        None if is_for_both => vec![drew, Rule { extent: Extent::OrStood, ..stood }],
        None if is_narrowed && rule.others.contains(1) => vec![drew],
        None if is_narrowed => vec![stood],
        None => vec![rule],
    }
}
