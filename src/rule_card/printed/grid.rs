//! Banker's rule as a grid, either way round.

use rustc_hash::FxHashSet;

use super::spot::Spot;
use super::table::Table;
use crate::game::{Action, Digits, Section};
use crate::rule_card::drawing::Reach;
use crate::rule_card::fault::Misread;
use crate::rule_card::grammar::Rule;
use crate::rule_card::label::Label;
use crate::rule_card::phrase::{List, Phrase, UNREAD, spells_cards};
use crate::rule_card::{Fault, RuleCard};

const NOT_ACTION: Misread = Misread::new(
    "is neither draw nor stand",
    "write `D` or `S`, or teach the card's words with --draw-word and --stand-word",
);
const SUBTITLE: Misread =
    Misread::new("starts another rule inside a grid", "give that rule a table of its own");

/// Returns what the table was read as.
pub(super) fn read(table: &Table<'_>, card: &mut RuleCard, faults: &mut Vec<Fault>) -> String {
    let turned = table.turned();
    let (grid, what) = match rows_are_totals(table, &turned) {
        Ok(true) => (table, "rows"),
        Ok(false) => (&turned, "columns"),
        Err(fault) => {
            faults.push(fault);
            return String::new();
        }
    };
    let subtitles = table.lines.iter().filter_map(|line| line.subtitle);
    let stood = subtitles.clone().find(|title| title.label.has(Rule::says_stood));
    faults.extend(stood.map(|title| title.fault(SUBTITLE)));
    // An unknown mark fills much of a grid, and is reported once.
    let mut unknown = FxHashSet::default();
    for line in &grid.lines {
        for (column, cell) in grid.columns.iter().zip(&line.cells).skip(1) {
            if let Some(cell) = cell
                && let Err(fault) = state(card, line.cells[0], column.head, cell)
                && (fault != cell.fault(NOT_ACTION) || unknown.insert(&cell.text))
            {
                faults.push(fault);
            }
        }
    }
    format!("a grid of Banker's rule, with its totals as {what}")
}

fn state(
    card: &mut RuleCard,
    totals: Option<&Spot>,
    third: Option<&Spot>,
    cell: &Spot,
) -> Result<(), Fault> {
    let (Some(totals), Some(third)) = (totals, third) else {
        return Err(Fault::at(
            &cell.place,
            "this cell's row has no label",
            "give the row its total",
        ));
    };
    let own = totals.totals.map_err(|misread| totals.fault(misread))?;
    let thirds = third.scale().ok_or_else(|| third.fault(third.phrase.err().unwrap_or(UNREAD)))?;
    if own.are_naturals {
        card.drawing.state_naturals(own.digits, &totals.place);
    }
    let action = match cell.phrase.map(|phrase| phrase.in_row(own.digits)) {
        Ok(Phrase::Bare(action) | Phrase::Always(action)) => action,
        Ok(Phrase::BothStand) if thirds == List::STOOD => Action::Stand,
        Ok(Phrase::Natural) => {
            card.drawing.state_naturals(own.digits, &cell.place);
            return Ok(());
        }
        _ if cell.english == "?" => return Ok(()),
        _ => return Err(cell.fault(NOT_ACTION)),
    };
    let after_draw = Reach::new(Section::BankerAfterDraw, own.digits).against(thirds.digits);
    card.drawing.state(after_draw, action, &cell.place);
    if thirds.stood {
        card.drawing.state(Reach::new(Section::BankerAfterStand, own.digits), action, &cell.place);
    }
    Ok(())
}

/// What the labels of a grid's rows give away.
struct Edge {
    /// A label that no total has: `None`, `A` or `10`.
    is_of_cards: bool,
    has_all_ten: bool,
    /// A whole row says `Natural`.
    has_natural: bool,
    draws_on_8_or_9: bool,
}

impl Edge {
    fn of(grid: &Table<'_>) -> Self {
        let labels = || grid.cells(0).filter_map(|spot| Some((spot, spot.scale()?)));
        let all = labels().fold(List::default(), |all, (_, list)| all.and(list));
        let rows_that = |test: &dyn Fn(&[Option<&Spot>]) -> bool| {
            grid.lines.iter().any(|line| test(&line.cells))
        };
        let is = |cell: &Option<&Spot>, phrase| cell.is_some_and(|spot| spot.phrase == Ok(phrase));
        let is_high = |label: Option<&Spot>| {
            label
                .and_then(Spot::scale)
                .is_some_and(|list| list.digits.iter().any(|digit| digit >= 8))
        };
        Self {
            is_of_cards: all.stood || labels().any(|(spot, _)| spells_cards(&spot.english)),
            has_all_ten: all.digits == Digits::ALL,
            has_natural: rows_that(&|cells| {
                cells[1..].iter().all(|cell| is(cell, Phrase::Natural))
            }),
            draws_on_8_or_9: rows_that(&|cells| {
                is_high(cells[0]) && cells.iter().any(|cell| is(cell, Phrase::Bare(Action::Draw)))
            }),
        }
    }
}

/// Decides by the labels alone, and never by which way round would match.
fn rows_are_totals(table: &Table<'_>, turned: &Table<'_>) -> Result<bool, Fault> {
    let corner = &table.columns[0].label;
    if table.columns.iter().any(|column| column.label.has_players_total()) {
        let help = "a grid is Banker's total against the Player's third card; write any other rule as YAML";
        return Err(Fault::at(table.place, "this grid is by the Player's total", help));
    }
    let names_totals = |label: &Label| match (
        label.has(Rule::of_banker),
        label.has_any(&[Rule::says_third, Rule::of_player]),
    ) {
        (true, false) => Some(true),
        (false, true) => Some(false),
        _ => None,
    };
    let above = table.columns.iter().skip(1).find_map(|column| {
        let added = column.head.is_some_and(|head| head.label.is_unknown());
        names_totals(&column.label).filter(|_| added)
    });
    // A corner such as `Banker \ third card` names the rows first.
    let both = corner
        .has(Rule::of_banker)
        .then(|| corner.comes_before(Rule::of_banker, &[Rule::says_third, Rule::of_player]));
    let said = above.map(|columns| !columns).or(names_totals(corner)).or(both);
    let (rows, columns) = (Edge::of(table), Edge::of(turned));
    let one = |of_rows: bool, of_columns: bool| (of_rows != of_columns).then_some(of_rows);
    let by_size = one(columns.has_all_ten, rows.has_all_ten).filter(|&by_size| {
        // Totals may run to 9 too, where no hand draws.
        said != Some(!by_size)
            || if by_size { columns.draws_on_8_or_9 } else { rows.draws_on_8_or_9 }
    });
    let decided = one(columns.is_of_cards, rows.is_of_cards)
        .or(one(rows.has_natural, columns.has_natural))
        .or(above.map(|columns| !columns))
        .or(by_size)
        .or(said);
    decided.ok_or_else(|| {
        let message = "this grid does not say whether Banker's totals are its rows or its columns";
        Fault::at(
            table.place,
            message,
            "put `Banker` or `Player's third card` in the corner, to name the rows",
        )
    })
}
