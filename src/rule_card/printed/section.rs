//! Whose rule a cell of a table of lists is, and which of Banker's two.

use super::columns::Role;
use super::lists::{Entry, Reader};
use super::spot::Spot;
use crate::game::{Section, Side};
use crate::rule_card::Fault;
use crate::rule_card::fault::Misread;
use crate::rule_card::grammar::Rule;
use crate::rule_card::label::Label;

const WHOSE: Misread = Misread::new(
    "is in a table that does not say whose rule it is",
    "name Player or Banker in its header or title, or teach the card's words with --player-word \
     and --banker-word",
);
pub(super) const WHICH: Misread = Misread::new(
    "could be Banker's rule after the Player stands, or after the Player draws",
    "put `when the Player stands` or `when the Player draws` in the table's header or title",
);

impl Reader<'_, '_> {
    /// The rule that a cell belongs to. The nearest word on it decides.
    pub(super) fn section(&self, entry: &Entry<'_>) -> Result<Section, Fault> {
        let key_label = &self.table.columns[self.table.key].label;
        let subtitle = entry.line.subtitle.map(|title| &title.label);
        let titles = || self.table.titles.iter().map(|title| &title.label);
        let hand = entry.hand.map(|hand| &hand.label);
        let near = || [hand, Some(entry.label), subtitle, Some(key_label)].into_iter().flatten();
        let side = (entry.key.and_then(|key| key.totals.ok()?.side).or(hand.and_then(Label::side)))
            .or(subtitle.filter(|_| key_label.side().is_none()).and_then(Label::titled_side))
            .or(key_label.side())
            .or(entry.label.side());
        // Under a Banker header, a subtitle that names the Player starts a table with no header.
        let renamed = subtitle.and_then(Label::titled_side).filter(|_| self.roles.len() == 2);
        let after = near().find_map(Label::banker_section);
        let side =
            renamed.or(side).or((self.names_thirds || after.is_some()).then_some(Side::Banker));
        let titled = titles().find_map(Label::banker_section);
        let side = side.or(titles().find_map(Label::titled_side)).or(titled.map(|_| Side::Banker));
        match side.ok_or_else(|| entry.cell.fault(WHOSE))? {
            Side::Player if entry.label.has(Rule::of_banker) => Err(entry.cell.fault(WHOSE)),
            Side::Player => Ok(Section::Player),
            Side::Banker if entry.label.side() == Some(Side::Player) && !self.names_thirds => {
                Err(entry.cell.fault(WHOSE))
            }
            Side::Banker => {
                let is_surely = self.column(Role::Thirds).is_some()
                    || self
                        .columns(Role::Rules)
                        .any(|column| self.table.cells(column).any(Spot::names_cards));
                let drew = |is: bool| (is && self.names_thirds).then_some(Section::BankerAfterDraw);
                after
                    .or(drew(is_surely))
                    .or(titled)
                    .or(drew(true))
                    .ok_or_else(|| entry.cell.fault(WHICH))
            }
        }
    }
}
