//! What a header or a title says about the cells under it.

use super::grammar::{Rule, parse};
use crate::game::{Action, Section, Side};

/// The telling words that were found, in order.
#[derive(Clone, Debug, Default)]
pub(super) struct Label(Vec<Rule>);

impl Label {
    pub(super) fn read(english: &str) -> Self {
        let words =
            parse(Rule::label, english).into_iter().flat_map(|all| all.into_inner().flatten());
        let words = words.map(|word| word.as_rule());
        Self(words.filter(|word| ![Rule::other_word, Rule::EOI].contains(word)).collect())
    }

    pub(super) fn of(words: &[Rule]) -> Self {
        Self(words.to_vec())
    }

    pub(super) fn has(&self, word: Rule) -> bool {
        self.0.contains(&word)
    }

    pub(super) fn has_any(&self, words: &[Rule]) -> bool {
        words.iter().any(|&word| self.has(word))
    }

    pub(super) fn comes_before(&self, word: Rule, others: &[Rule]) -> bool {
        self.0.iter().take_while(|found| !others.contains(found)).any(|found| *found == word)
    }

    /// Whether it speaks of the Player's total, rather than of its third card.
    pub(super) fn has_players_total(&self) -> bool {
        !self.has(Rule::says_third)
            && self.0.windows(2).any(|pair| pair == [Rule::of_player, Rule::says_total])
    }

    pub(super) fn is_unknown(&self) -> bool {
        self.0.is_empty()
    }

    /// This label with what the header above it adds.
    pub(super) fn under(&self, group: &Self) -> Self {
        let is_added = |word: &&Rule| match word {
            Rule::of_player | Rule::of_banker => self.side().is_none(),
            Rule::says_pays => !self.is_about_money() && !self.has(Rule::says_aside),
            Rule::says_total => self.is_unknown() && group.has_players_total(),
            Rule::says_third | Rule::says_stood | Rule::says_drew => true,
            _ => false,
        };
        Self(self.0.iter().chain(group.0.iter().filter(is_added)).copied().collect())
    }

    /// The hand that is named first, other than in "Player stands" or "Player's third card".
    pub(super) fn side(&self) -> Option<Side> {
        self.0.iter().find_map(|word| match word {
            Rule::of_player => Some(Side::Player),
            Rule::of_banker => Some(Side::Banker),
            _ => None,
        })
    }

    /// The hand whose rule stands under this title, if it names just one.
    pub(super) fn titled_side(&self) -> Option<Side> {
        let is_players = self.has(Rule::whose_third) && self.has(Rule::says_action);
        match (self.has(Rule::of_player), self.has(Rule::of_banker)) {
            (true, true) => None,
            (false, false) => is_players.then_some(Side::Player),
            _ => self.side(),
        }
    }

    /// Which of Banker's two rules is meant, if just one is.
    pub(super) fn banker_section(&self) -> Option<Section> {
        let stands_too = self.has(Rule::stand) && !self.has(Rule::of_banker);
        match (self.has(Rule::says_stood), self.has(Rule::says_drew)) {
            (true, false) => Some(Section::BankerAfterStand),
            (false, true) if !stands_too => Some(Section::BankerAfterDraw),
            _ => None,
        }
    }

    /// The action of a column of lists: `Draws when the third card is`.
    pub(super) fn action(&self) -> Option<Action> {
        match (self.has(Rule::draw), self.has(Rule::stand)) {
            (true, false) => Some(Action::Draw),
            (false, true) => Some(Action::Stand),
            _ => None,
        }
    }

    pub(super) fn is_about_action(&self) -> bool {
        self.has_any(&[Rule::draw, Rule::stand, Rule::says_action])
    }

    pub(super) fn is_about_drawing(&self) -> bool {
        self.is_about_action()
            || self.has_any(&[Rule::says_third, Rule::says_stood, Rule::says_drew])
    }

    pub(super) fn is_about_money(&self) -> bool {
        use Rule::{says_commission, says_edge, says_odds, says_pays, says_return, says_rtp};
        self.has_any(&[says_pays, says_odds, says_rtp, says_return, says_edge, says_commission])
    }

    /// Whether it could head the two-card totals of a hand.
    pub(super) fn is_of_totals(&self) -> bool {
        let is_third = self.has(Rule::says_third) && !self.has(Rule::of_banker);
        let is_named = self.side().is_some() || self.has(Rule::says_total);
        is_named && !is_third && !self.has_any(&[Rule::draw, Rule::stand, Rule::says_aside])
    }
}
