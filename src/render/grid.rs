//! Drawing rules as the familiar grids.

use serde::Serialize;

use super::{Block, Cell, Document, Table, Tone};
use crate::game::{Action, DecisionTable, Grid, GridColumn, Section, Side, Situation, Stance};
use crate::source::words::listed;
use crate::variant::Variant;

/// A grid whose cells are drawn by `cell` from the situations that each stands for.
pub(crate) fn table(grid: &Grid, cell: &dyn Fn(&[Situation]) -> Cell) -> Table {
    let headings = grid.columns.iter().map(|column| match column {
        GridColumn::Always => "Action".into(),
        GridColumn::Banker(total) => total.to_string(),
        GridColumn::Third(Some(value)) => value.to_string(),
        GridColumn::Third(None) => "None".into(),
    });
    let caption = match (grid.side, grid.players) {
        (Side::Player, _) if grid.columns.len() == 1 => "Player, by its two-card total:".into(),
        (Side::Player, _) => "Player, by its two-card total and (across) Banker's:".into(),
        (Side::Banker, None) => {
            "Banker, by its two-card total and (across) the Player's third card:".into()
        }
        (Side::Banker, Some(on)) => {
            format!("Banker, when the Player's first two cards total {on}:")
        }
    };
    let corner = format!("{} total", grid.side);
    let mut table = Table { is_grid: true, ..Table::new(&[], &[&corner]) }
        .with_figures(headings)
        .captioned(caption);
    for (own, cells) in &grid.rows {
        let cells = cells.iter().map(|situations| {
            if situations.is_empty() { Cell::toned("·", Tone::Muted) } else { cell(situations) }
        });
        table.row(std::iter::once(own.to_string().into()).chain(cells));
    }
    table
}

/// `D`, `S`, `?` or `!`, with a `*` if it is marked as wrong.
pub(crate) fn stance_cell(stance: Stance, is_marked: bool) -> Cell {
    let tone = match stance {
        _ if is_marked => return Cell::toned(format!("*{}", stance.letter()), Tone::Bad),
        Stance::Only(Action::Draw) => Tone::Draw,
        Stance::Only(Action::Stand) => Tone::Stand,
        Stance::Unstated => Tone::Warning,
        Stance::Both => Tone::Bad,
    };
    Cell::toned(stance.letter(), tone)
}

fn grids(rules: &DecisionTable) -> Vec<Grid> {
    let grids = Grid::truthful(&|situation| rules.arises(situation), &|situation| {
        Stance::Only(rules.action(situation))
    });
    grids.into_iter().filter(|grid| !grid.rows.is_empty()).collect()
}

/// A decision table in as many grids as it takes to show it truthfully.
pub(crate) fn decision_table(
    document: &mut Document,
    rules: &DecisionTable,
    is_marked: &dyn Fn(Situation) -> bool,
) {
    document.text(match rules.naturals().is_empty() {
        true => "No two-card total ends the round.".into(),
        false => format!(
            "A two-card total of {} in either hand is a natural, and ends the round.",
            listed(rules.naturals().iter(), "or")
        ),
    });
    let cell = |cell: &[Situation]| {
        stance_cell(
            Stance::Only(rules.action(cell[0])),
            cell.iter().any(|&situation| is_marked(situation)),
        )
    };
    let tables: Vec<Table> = grids(rules).iter().map(|grid| table(grid, &cell)).collect();
    let has = |mark: char| {
        tables
            .iter()
            .flat_map(|table| table.rows.iter().flatten())
            .any(|cell| cell.text.starts_with(mark))
    };
    let extras =
        [('·', " A dot cannot arise."), ('*', " A star marks a difference from the reference.")];
    let extras: String =
        extras.into_iter().filter(|&(mark, _)| has(mark)).map(|(_, meaning)| meaning).collect();
    document.blocks.extend(tables.into_iter().map(Block::Table));
    document.note(format!("D draws and S stands. \"None\" is a Player who stood.{extras}"));
}

pub(crate) fn document(variant: &Variant) -> Document {
    let mut document = Document::new(variant.title(), "");
    decision_table(&mut document, &variant.drawing.table, &|_| false);
    variant.fixed.describe().for_each(|sentence| document.note(sentence));
    document
}

/// The grids one below another, each under its caption.
pub(crate) fn csv(variant: &Variant) -> String {
    let tables = document(variant).blocks.into_iter().filter_map(|block| match block {
        Block::Table(table) => {
            Some(super::csv::line([&table.caption]) + &super::csv::render(&table))
        }
        _ => None,
    });
    let naturals = super::csv::line([
        "Naturals".into(),
        listed(variant.drawing.table.naturals().iter(), "or"),
    ]);
    std::iter::once(naturals).chain(tables).collect::<Vec<_>>().join("\n")
}

#[derive(Serialize)]
pub(crate) struct TableJson {
    variant: String,
    naturals: Vec<u8>,
    /// Every situation that can arise.
    situations: Vec<SituationJson>,
}

#[derive(Serialize)]
struct SituationJson {
    hand: &'static str,
    player: u8,
    banker: u8,
    third: Option<u8>,
    action: &'static str,
    file: String,
    line: usize,
}

impl From<&Variant> for TableJson {
    fn from(variant: &Variant) -> Self {
        let rules = &variant.drawing.table;
        let one = |situation: Situation| {
            let source = variant.drawing.source(situation);
            let file = variant.sources.file(source.file);
            SituationJson {
                hand: Section::side(situation.section).id(),
                player: situation.player.get(),
                banker: situation.banker.get(),
                third: situation.third.map(|value| value.get()),
                action: rules.action(situation).word(),
                file: file.name.clone(),
                line: file.line_of(source.start) + 1,
            }
        };
        Self {
            variant: variant.name.clone(),
            naturals: rules.naturals().iter().collect(),
            situations: rules.situations().map(one).collect(),
        }
    }
}
