//! The headings, lead-ins and parent bullets that are open at some point of a document.

use super::sideline::Sideline;
use crate::rule_card::statement::Scope;

/// What one of them gives to the passages under it.
#[derive(Clone, Debug, Default)]
pub(super) struct Frame {
    pub(super) scope: Scope,
    pub(super) title: String,
    pub(super) bet: Option<String>,
    /// It is the title of a list of prizes, or the row that a note stands in.
    pub(super) is_of_prizes: bool,
    /// It is a bullet that states a rule itself.
    pub(super) is_rule: bool,
    pub(super) is_example: bool,
    pub(super) is_other_game: bool,
    /// It speaks of the drawing or of prizes, so a picture under it may show them.
    pub(super) is_of_rules: bool,
    /// It names the Player's total and no third card, which a grid under it must not ignore.
    pub(super) names_players_total: bool,
    /// It names Banker's total and then the third card, as the two sides of a grid.
    pub(super) names_axes: bool,
    /// It is the header of a table, and was not understood.
    pub(super) is_header: bool,
    /// It was not understood, and may say whose the rules under it are.
    pub(super) is_doubtful: bool,
    pub(super) sideline: Sideline,
    /// The index of the finding that gave its scope.
    pub(super) start: usize,
    pub(super) role: Role,
}

/// What becomes of a frame's own finding once a rule is read under it.
#[derive(Clone, Debug, Default)]
pub(super) enum Role {
    #[default]
    None,
    /// It was understood, and is now part of a rule.
    Scopes(usize),
    /// It was not understood, and may change that rule.
    Doubtful(usize, crate::rule_card::statement::Why),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Level {
    Heading(u8),
    /// A paragraph that leads in to what follows it.
    Lead,
    /// A lead-in that gives totals. It stands under any other.
    Numbers,
    Item(usize),
    /// An item that leads in to the items after it, which were not indented.
    Sibling(usize),
}

#[derive(Clone, Debug)]
struct Open {
    level: Level,
    frame: Frame,
    /// Something has been read under it.
    is_used: bool,
    /// A list or a table has stood under it, and that is all that it leads in to.
    is_spent: bool,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Frames(Vec<Open>);

impl Frames {
    pub(super) fn top(&self) -> Frame {
        self.0.last().map(|open| open.frame.clone()).unwrap_or_default()
    }

    pub(super) fn level(&self) -> Option<Level> {
        self.0.last().map(|open| open.level)
    }

    pub(super) fn push(&mut self, level: Level, frame: Frame) {
        self.0.push(Open { level, frame, is_used: false, is_spent: false });
    }

    fn close_while(&mut self, closes: impl Fn(&Open) -> bool) {
        while self.0.last().is_some_and(&closes) {
            self.0.pop();
        }
    }

    pub(super) fn before_heading(&mut self, level: u8) {
        self.close_while(|open| !matches!(open.level, Level::Heading(above) if above < level));
    }

    pub(super) fn before_paragraph(&mut self) {
        // A clause such as `Player acts by Table A` leads in to the title of that table.
        let leads_on = |open: &mut Open| {
            matches!(open.level, Level::Sibling(_))
                && !open.is_used
                && !open.frame.scope.has_numbers()
        };
        let clause = self.0.pop_if(leads_on).filter(|open| open.frame.scope.subject.is_some());
        self.close_while(|open| match open.level {
            Level::Heading(_) => false,
            Level::Lead | Level::Numbers => open.is_spent,
            Level::Item(_) | Level::Sibling(_) => true,
        });
        if let Some(clause) = clause {
            self.push(Level::Lead, clause.frame);
        }
    }

    pub(super) fn before_item(&mut self, depth: usize) {
        if let Some(open) = self.0.last_mut()
            && let Level::Sibling(own) = open.level
            && own < depth
            && !open.is_used
        {
            open.level = Level::Item(own);
        }
        self.close_while(|open| match open.level {
            Level::Item(own) => own >= depth,
            Level::Sibling(own) => own > depth,
            _ => false,
        });
        self.spend();
    }

    /// A table may belong to the list item just above it, if that leads in to something.
    pub(super) fn before_table(&mut self) {
        self.close_while(|open| match open.level {
            Level::Item(_) => true,
            Level::Lead | Level::Numbers => open.is_spent && open.frame.scope.is_empty(),
            _ => false,
        });
    }

    pub(super) fn spend(&mut self) {
        self.0.iter_mut().for_each(|open| open.is_spent = true);
    }

    /// Closes the lead-ins that a new one at this level takes the place of.
    pub(super) fn before_lead(&mut self, level: Level) {
        self.close_while(|open| open.level == level || open.level == Level::Numbers);
    }

    /// Closes a lead-in that gives totals.
    pub(super) fn close_numbers(&mut self) {
        self.close_while(|open| {
            matches!(open.level, Level::Numbers | Level::Sibling(_))
                && open.frame.scope.has_numbers()
        });
    }

    /// Whether the nearest lead-in is a line with no colon, which may lead in to nothing.
    pub(super) fn is_loose(&self) -> bool {
        self.0.last().is_some_and(|open| {
            matches!(open.level, Level::Lead | Level::Numbers | Level::Sibling(_))
                && !open.frame.scope.is_empty()
                && !open.frame.title.ends_with([':', '：'])
        })
    }

    /// Whether the items of a list stand under the nearest lead-in.
    pub(super) fn is_listing(&self) -> bool {
        self.0.last().is_some_and(|open| open.is_spent && !matches!(open.level, Level::Heading(_)))
    }

    /// Whether a rule has been read under the nearest lead-in.
    pub(super) fn is_lead_used(&self) -> bool {
        self.0.iter().any(|open| open.level == Level::Lead && open.is_used)
    }

    /// The titles above, nearest first.
    pub(super) fn titles(&self) -> Vec<String> {
        self.0.iter().rev().take(4).map(|open| open.frame.title.clone()).collect()
    }

    /// The roles of the frames up to the nearest heading, now that a rule rests on them.
    pub(super) fn used(&mut self) -> Vec<Role> {
        let heading = self.0.iter().rposition(|open| matches!(open.level, Level::Heading(_)));
        let mut roles = Vec::new();
        for (at, open) in self.0.iter_mut().enumerate() {
            open.is_used = true;
            if Some(at) >= heading || matches!(open.frame.role, Role::Scopes(_)) {
                roles.push(std::mem::take(&mut open.frame.role));
            }
        }
        roles
    }
}
