//! `vectors`

use std::path::PathBuf;

use serde_json::{Value, json};

use super::options::Game;
use super::progress::Progress;
use super::{Console, Failure, Outcome, Status, output};
use crate::check::select;
use crate::exact::show::counted;
use crate::render::json;
use crate::vectors::{self, Vectors};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  baccarat-spec vectors ez -o deals.csv
  baccarat-spec vectors my.bac --format jsonl")]
pub(super) struct Arguments {
    /// A path, `-`, or a bundled name
    variant: PathBuf,
    /// How to write the deals [default: by the file's extension, or csv]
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
    Csv,
    #[value(aliases = ["json", "ndjson", "json-lines"])]
    Jsonl,
}

pub(super) fn run(arguments: &Arguments, console: &Console) -> Outcome {
    let variant = arguments.game.load(&arguments.variant, console)?;
    let problems = console.diagnose(&variant.warnings, &variant.sources);
    let bets = select(&variant, &arguments.game.bets);
    let vectors =
        Vectors::of(&variant, &bets, Progress::new("Dealing").effort(arguments.game.no_limit))
            .map_err(|stop| Failure::stopped(&variant, &stop))?;
    let path = arguments.output.as_deref().filter(|path| !super::input::is_stdin(path));
    if console.json && path.is_none() {
        let lines = vectors.write(vectors::Format::JsonLines);
        let deals: Vec<Value> =
            lines.lines().filter_map(|it| serde_json::from_str(it).ok()).collect();
        let body = json!({ "variant": variant.name, "rounds": vectors.count(), "vectors": deals });
        return console.print(json::line(&body, &problems)).map(|()| Status::Holds);
    }
    let format = match output::format(arguments.format, path, false) {
        Some(Format::Jsonl) => vectors::Format::JsonLines,
        Some(Format::Csv) | None => vectors::Format::Csv,
    };
    output::deliver(path, vectors.write(format), console)?;
    if console.json {
        let body = json!({ "variant": variant.name, "rounds": vectors.count() });
        console.print(json::line(&body, &problems))?;
    } else if let Some(path) = path {
        console.remark(&format!(
            "Wrote {} to {}.",
            counted(vectors.count(), "deal"),
            path.display()
        ));
    }
    Ok(Status::Holds)
}
