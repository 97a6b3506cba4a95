//! `table`

use std::path::PathBuf;

use super::options::Game;
use super::{Console, Outcome, Status, output};
use crate::render::grid::{self, TableJson};
use crate::render::{json, markdown};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  baccarat-spec table punto-banco
  baccarat-spec table my.bac --format yaml -o card.yaml")]
pub(super) struct Arguments {
    /// A path, `-`, or a bundled name
    variant: PathBuf,
    /// How to write the table [default: by the file's extension, or text]
    #[arg(long, ignore_case = true)]
    format: Option<Format>,
    /// Write to this file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    game: Game,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    #[value(alias = "md")]
    Markdown,
    Csv,
    Json,
    #[value(alias = "yml")]
    Yaml,
}

pub(super) fn run(arguments: &Arguments, console: &Console) -> Outcome {
    let variant = arguments.game.load(&arguments.variant, console)?;
    let problems = console.diagnose(&variant.warnings, &variant.sources);
    let path = arguments.output.as_deref();
    let format = output::format(arguments.format, path, console.json).unwrap_or(Format::Text);
    let written = match format {
        Format::Text => {
            return output::deliver_text(path, &grid::document(&variant), console)
                .map(|()| Status::Holds);
        }
        Format::Markdown => markdown::render(&grid::document(&variant)),
        Format::Csv => grid::csv(&variant),
        Format::Json => json::line(&TableJson::from(&variant), &problems),
        Format::Yaml => super::import::yaml_card(&variant, &arguments.game)?,
    };
    output::deliver(path, written, console).map(|()| Status::Holds)
}
