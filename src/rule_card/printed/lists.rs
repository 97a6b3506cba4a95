//! Drawing rules as a column of totals beside phrases, lists of third cards, or both.

use super::columns::{Role, role};
use super::section::WHICH;
use super::spot::Spot;
use super::table::{Line, Table};
use crate::game::{Action, Digits, Section};
use crate::rule_card::drawing::{Drawing, Reach};
use crate::rule_card::fault::Misread;
use crate::rule_card::grammar::Rule;
use crate::rule_card::label::Label;
use crate::rule_card::phrase::{BOTH_HANDS, List, Phrase, UNREAD};
use crate::rule_card::{Fault, RuleCard};
use crate::source::words::listed;

const NO_THIRD: Misread = Misread::new(
    "names cards, in a rule that is taken before or without the Player's third card",
    "check the table's header and title",
);
const NO_ACTION: Misread = Misread::new(
    "does not say whether to draw or to stand",
    "head its column `Draws against` or `Stands against`",
);
const OPEN_THIRD: Misread = Misread::new(
    "could hold against any third card, or when there is none",
    "write `any` or `none` in the column of third cards",
);
pub(super) struct Reader<'t, 'a> {
    pub(super) table: &'t Table<'a>,
    pub(super) roles: Vec<Role>,
    /// Some cell or header speaks of the Player's third card.
    pub(super) names_thirds: bool,
    /// The third cards named so far for each total, which `any other` leaves out.
    named: [Digits; 10],
    sections: Vec<Section>,
}

/// Returns what the table was read as.
pub(super) fn read(table: &Table<'_>, card: &mut RuleCard, faults: &mut Vec<Fault>) -> String {
    let roles = match (0..table.columns.len()).map(|column| role(table, column)).collect() {
        Ok(roles) => roles,
        Err(fault) => {
            faults.push(fault);
            return String::new();
        }
    };
    let mut reader = Reader {
        table,
        roles,
        names_thirds: false,
        named: [Digits::NONE; 10],
        sections: Vec::new(),
    };
    if reader.columns(Role::Rules).next().is_none() {
        reader
            .roles
            .iter_mut()
            .filter(|role| **role == Role::Thirds)
            .for_each(|role| *role = Role::Rules);
    }
    let is_of_thirds =
        |spot: &Spot| spot.names_cards() || matches!(spot.phrase, Ok(Phrase::Always(_)));
    reader.names_thirds = reader.column(Role::Thirds).is_some()
        || (reader.column(Role::Totals).is_some()
            && reader.columns(Role::Rules).any(|column| table.cells(column).any(is_of_thirds)));
    for column in reader.columns(Role::Unread) {
        super::note_unread(table, column, card);
    }
    // A merged or empty cell carries on from the row above.
    let (mut key, mut hand) = (None, None);
    for line in &table.lines {
        key = line.cells[table.key].or(key);
        hand = reader.column(Role::Hand).and_then(|column| line.cells[column]).or(hand);
        for column in
            reader.columns(Role::Rules).chain(reader.columns(Role::Naturals)).collect::<Vec<_>>()
        {
            if let Some(cell) = line.cells[column] {
                let entry = Entry { line, key, hand, cell, label: &table.columns[column].label };
                faults.extend(reader.state(&entry, reader.roles[column], &mut card.drawing).err());
            }
        }
    }
    reader.sections.sort();
    reader.sections.dedup();
    let names = [
        "the Player's rule",
        "Banker's rule after the Player stands",
        "Banker's rule after the Player draws",
    ];
    match &reader.sections[..] {
        [] => "the naturals".into(),
        sections => listed(sections.iter().map(|&section| names[section as usize]), "and"),
    }
}

/// One cell of rules, with all that bears on it.
pub(super) struct Entry<'e> {
    pub(super) line: &'e Line<'e>,
    pub(super) key: Option<&'e Spot>,
    pub(super) hand: Option<&'e Spot>,
    pub(super) cell: &'e Spot,
    pub(super) label: &'e Label,
}

impl Reader<'_, '_> {
    pub(super) fn columns(&self, role: Role) -> impl Iterator<Item = usize> {
        (0..self.roles.len()).filter(move |&column| self.roles[column] == role)
    }

    pub(super) fn column(&self, role: Role) -> Option<usize> {
        self.columns(role).next()
    }

    fn state(&mut self, entry: &Entry<'_>, role: Role, drawing: &mut Drawing) -> Result<(), Fault> {
        let (cell, phrase) = (entry.cell, entry.cell.read_phrase()?);
        if self.column(Role::Totals).is_none() {
            return self.state_totals(entry, role, drawing);
        }
        let missing =
            || Fault::at(&cell.place, "this row has no two-card total", "give the row its total");
        let key = entry.key.ok_or_else(missing)?;
        let totals = key.totals.map_err(|misread| key.fault(misread))?;
        let phrase = phrase.in_row(totals.digits);
        let is_marked = role == Role::Naturals && phrase == Phrase::Answer(true);
        if totals.are_naturals || phrase == Phrase::Natural || is_marked {
            drawing.state_naturals(totals.digits, &cell.place);
        }
        if phrase == Phrase::Natural || role == Role::Naturals {
            return Ok(());
        }
        let section = self.section(entry)?;
        let lists = match self.column(Role::Thirds).filter(|_| section == Section::BankerAfterDraw)
        {
            Some(column) => self.against(entry, entry.line.cells[column], totals.digits)?,
            None => self.lists(entry, section, totals.digits)?,
        };
        for (action, list) in Action::BOTH.into_iter().zip(lists) {
            if !list.digits.is_empty() {
                self.sections.push(section);
                drawing.state(
                    Reach::new(section, totals.digits).against(list.digits),
                    action,
                    &cell.place,
                );
            }
            if list.stood {
                self.sections.push(Section::BankerAfterStand);
                drawing.state(
                    Reach::new(Section::BankerAfterStand, totals.digits),
                    action,
                    &cell.place,
                );
            }
        }
        for total in totals.digits.iter().filter(|_| section == Section::BankerAfterDraw) {
            let named = &mut self.named[usize::from(total)];
            *named = named.union(lists[0].and(lists[1]).digits);
        }
        Ok(())
    }

    /// The third cards to draw and to stand against, by a cell and its header alone.
    fn lists(
        &self,
        entry: &Entry<'_>,
        section: Section,
        totals: Digits,
    ) -> Result<[List; 2], Fault> {
        let (cell, phrase) = (entry.cell, entry.cell.read_phrase()?);
        if section != Section::BankerAfterDraw && phrase.names_cards() {
            return Err(cell.fault(NO_THIRD));
        }
        if let Some(action) = plain_action(phrase, entry.label, section) {
            return Ok(only(action, List::ALL));
        }
        let is_alone = self.is_only_list(entry.label);
        let list = match phrase {
            Phrase::Only(action, list) => return Ok(only(action, list)),
            Phrase::Lists(lists) => return Ok(lists),
            Phrase::List(list) => list,
            Phrase::Rest => self.rest(totals),
            Phrase::Dash | Phrase::Nothing if is_alone && section == Section::BankerAfterDraw => {
                List::default()
            }
            Phrase::Dash | Phrase::Nothing => return Ok([List::default(); 2]),
            Phrase::BothStand => return Err(cell.fault(BOTH_HANDS)),
            _ => return Err(cell.fault(NO_ACTION)),
        };
        let action = entry.label.action().ok_or_else(|| cell.fault(NO_ACTION))?;
        Ok(match entry.label.has(Rule::says_except) {
            true => only(action.opposite(), list),
            false if is_alone => only(action, list),
            false => just(action, list),
        })
    }

    /// Whether a column of lists has no partner for the other action.
    fn is_only_list(&self, label: &Label) -> bool {
        let other = label.action().map(Action::opposite);
        other.is_some()
            && self
                .columns(Role::Rules)
                .all(|column| self.table.columns[column].label.action() != other)
    }

    fn rest(&self, totals: Digits) -> List {
        let named = totals
            .iter()
            .fold(Digits::NONE, |all, total| all.union(self.named[usize::from(total)]));
        List::of(named).others()
    }

    /// A row of totals, third cards and action.
    fn against(
        &self,
        entry: &Entry<'_>,
        thirds: Option<&Spot>,
        totals: Digits,
    ) -> Result<[List; 2], Fault> {
        let phrase = entry.cell.read_phrase()?;
        let has_stood = thirds.and_then(Spot::scale) == Some(List::STOOD);
        let section = if has_stood { Section::BankerAfterStand } else { Section::BankerAfterDraw };
        let action = plain_action(phrase, entry.label, section);
        let shares_total =
            |key: &&Spot| key.totals.is_ok_and(|other| totals.without(other.digits) != totals);
        let is_only_row = || {
            let names_cards = |line: &&Line<'_>| {
                self.columns(Role::Thirds).any(|at| line.cells[at].is_some_and(Spot::names_cards))
            };
            let mut others = self
                .table
                .lines
                .iter()
                .filter(names_cards)
                .filter_map(|line| line.cells[self.table.key]);
            entry.line.cells[self.table.key].is_some() && !others.any(|key| shares_total(&key))
        };
        let list = match thirds.map(Spot::read_phrase).transpose()? {
            Some(Phrase::Rest) => self.rest(totals),
            Some(Phrase::PlayerDraws | Phrase::Bare(Action::Draw)) => List::ALL,
            None | Some(Phrase::Dash) if action.is_none() => {
                return self.lists(entry, Section::BankerAfterDraw, totals);
            }
            None | Some(Phrase::Dash) if is_only_row() => List::ALL,
            None | Some(Phrase::Dash) => return Err(entry.cell.fault(OPEN_THIRD)),
            // One cell may span the third cards and the action.
            Some(_) if thirds.is_some_and(|spot| spot.place == entry.cell.place) => List::ALL,
            Some(other) => {
                other.as_third().ok_or_else(|| thirds.unwrap_or(entry.cell).fault(UNREAD))?
            }
        };
        Ok(just(action.ok_or_else(|| entry.cell.fault(NO_ACTION))?, list))
    }

    /// A table whose rows are hands or third cards, so that its lists are of totals.
    fn state_totals(
        &mut self,
        entry: &Entry<'_>,
        role: Role,
        drawing: &mut Drawing,
    ) -> Result<(), Fault> {
        let cell = entry.cell;
        let lists = match (cell.read_phrase()?, entry.label.action()) {
            (Phrase::Dash | Phrase::Nothing, _) => return Ok(()),
            (Phrase::List(list), _) if role == Role::Naturals => {
                drawing.state_naturals(list.digits, &cell.place);
                return Ok(());
            }
            (Phrase::List(list), Some(action)) if !entry.label.has(Rule::says_except) => {
                just(action, list)
            }
            (Phrase::Only(action, list), _) => just(action, list),
            (Phrase::Lists(lists), _) => lists,
            _ => return Err(cell.fault(NO_ACTION)),
        };
        let reaches = match (self.column(Role::Thirds), entry.key) {
            (Some(_), Some(key)) => {
                let thirds = key.read_phrase()?.as_third().ok_or_else(|| key.fault(UNREAD))?;
                let stood = thirds.stood.then_some((Section::BankerAfterStand, Digits::ALL));
                [(Section::BankerAfterDraw, thirds.digits)].into_iter().chain(stood).collect()
            }
            _ => match self.section(entry)? {
                Section::BankerAfterDraw => return Err(cell.fault(WHICH)),
                section => vec![(section, Digits::ALL)],
            },
        };
        // `Banker draws on` gives one side of the row, and so the other, for the totals up to 7.
        let lists = match entry.label.action().filter(|_| self.is_only_list(entry.label)) {
            Some(action) => {
                let others = (0..8).collect::<Digits>().without(lists[action as usize].digits);
                Action::BOTH.map(|each| {
                    if each == action { lists[action as usize] } else { List::of(others) }
                })
            }
            None => lists,
        };
        for (section, thirds) in reaches {
            self.sections.extend((!thirds.is_empty()).then_some(section));
            for (action, list) in Action::BOTH.into_iter().zip(lists) {
                drawing.state(
                    Reach::new(section, list.digits).against(thirds),
                    action,
                    &cell.place,
                );
            }
        }
        Ok(())
    }
}

/// The action of a cell that names no cards.
fn plain_action(phrase: Phrase, label: &Label, section: Section) -> Option<Action> {
    let asked = label.action().or(label.has(Rule::says_third).then_some(Action::Draw));
    match phrase {
        Phrase::Bare(action) | Phrase::Always(action) => Some(action),
        Phrase::Answer(yes) if !label.has(Rule::says_except) => {
            asked.map(|a| if yes { a } else { a.opposite() })
        }
        Phrase::BothStand if section == Section::BankerAfterStand => Some(Action::Stand),
        Phrase::PlayerDraws if section == Section::Player => Some(Action::Draw),
        Phrase::List(List::STOOD) if section == Section::Player => Some(Action::Stand),
        _ => None,
    }
}

/// One action against the list, and nothing said of the rest.
fn just(action: Action, list: List) -> [List; 2] {
    Action::BOTH.map(|each| if each == action { list } else { List::default() })
}

/// One action against the list, and the other against the rest.
fn only(action: Action, list: List) -> [List; 2] {
    Action::BOTH.map(|each| if each == action { list } else { list.others() })
}
