//! `list`

use serde_json::{Value, json};

use super::{Console, Outcome, Status};
use crate::render::{Document, Table};
use crate::source::{Bundled, SIDE_BETS, VARIANTS};
use crate::variant::Variant;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  baccarat-spec list")]
pub(super) struct Arguments {}

pub(super) fn run(_: &Arguments, console: &Console) -> Outcome {
    let entries = |shelf: &[Bundled]| shelf.iter().map(entry).collect::<Vec<_>>();
    console.result(
        &[],
        || json!({ "variants": entries(VARIANTS), "side_bets": entries(SIDE_BETS) }),
        document,
    )?;
    Ok(Status::Holds)
}

fn entry(file: &Bundled) -> Value {
    let bets = Variant::bundled(file.name)
        .map(|variant| variant.bet_ids().map(String::from).collect::<Vec<_>>());
    json!({ "name": file.name, "description": file.description(), "bets": bets.unwrap_or_default() })
}

fn document() -> Document {
    let mut document = Document::default();
    for (heading, shelf) in [("Variant", VARIANTS), ("Side bet", SIDE_BETS)] {
        let mut table = Table::new(&[heading, "Rules"], &[]);
        shelf.iter().for_each(|file| table.row([file.name, file.description()]));
        document.table(table);
    }
    document.note("Any of these can be checked by name. `use NAME` adds a side bet to a variant.");
    document
}
