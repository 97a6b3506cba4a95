//! `report`

use std::path::PathBuf;

use serde_json::json;

use super::check::Standards;
use super::options::{self, Game};
use super::{Console, Failure, Outcome, Status, input, odds, output};
use crate::exact::{Exact, whole};
use crate::render::odds::Odds;
use crate::render::report::{Report, players, workbook};
use crate::render::{self, html, markdown};
use crate::source::Code;
use crate::source::words::quoted;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  baccarat-spec report ez -o sheet.html
  baccarat-spec report my.bac -o sheet.xlsx --min-rtp 75% --confidence 99%
  baccarat-spec report my.bac --players -o rules.html")]
pub(super) struct Arguments {
    /// A path, `-`, or a bundled name
    variant: PathBuf,
    /// The file to write: .html, .xlsx or .md [default: Markdown on standard output]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Write the rules for a player, not the PAR sheet
    #[arg(long)]
    players: bool,
    /// The confidence of the RTP tolerance bands
    #[arg(long, default_value = "95%", value_parser = confidence)]
    confidence: Exact,
    #[command(flatten)]
    standards: Standards,
    #[command(flatten)]
    game: Game,
}

fn confidence(text: &str) -> Result<Exact, String> {
    // No confidence is as high as 1, so a bare 99 can only be a percentage.
    let number = options::number(text)?;
    let share = if number > whole(1) && !text.contains('%') { number / whole(100) } else { number };
    if share > whole(0) && share < whole(1) {
        Ok(share)
    } else {
        Err("a confidence is above 0% and below 100%".into())
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Format {
    Html,
    Workbook,
    Markdown,
}

pub(super) fn run(arguments: &Arguments, console: &Console) -> Outcome {
    let path = arguments.output.as_deref().filter(|path| !input::is_stdin(path));
    let format = match path.map(output::extension).as_deref() {
        Some("html" | "htm") => Format::Html,
        Some("xlsx") => Format::Workbook,
        Some("md" | "markdown") | None => Format::Markdown,
        Some(_) => {
            return Err(Failure::usage(
                "this file name does not say what to write",
                "end it in `.html`, `.xlsx` or `.md`",
            ));
        }
    };
    let (reference, variant) = (
        arguments.standards.reference(console)?,
        arguments.game.load(&arguments.variant, console)?,
    );
    let findings = arguments.standards.judge(&variant, reference.as_ref(), &arguments.game)?;
    let removals =
        if arguments.players { None } else { odds::removals(&findings, &arguments.game)? };
    let problems = console.diagnose(&findings.diagnostics, &variant.sources);
    let report = Report {
        odds: Odds { findings, removals: removals.unwrap_or_default() },
        command: command(),
        confidence: arguments.confidence.clone(),
    };
    let document = || {
        if arguments.players { players::document(&report.odds.findings) } else { report.document() }
    };
    let bytes = match format {
        Format::Html => Ok(html::render(&document()).into_bytes()),
        Format::Markdown => Ok(markdown::render(&document()).into_bytes()),
        Format::Workbook if arguments.players => workbook::plain(&document()),
        Format::Workbook => workbook::render(&report),
    };
    let bytes = bytes.map_err(|error| {
        Failure::new(
            Code::Unwritable,
            format!("cannot make the workbook: {error}"),
            "write `.html` or `.md`",
        )
    })?;
    if path.is_some() || !console.json {
        output::deliver(path, bytes, console)?;
    }
    if console.json {
        let mut result = json!(render::odds::json(&report.odds));
        result["output"] = json!(path.map(|path| path.display().to_string()));
        console.print(render::json::line(&result, &problems))?;
    } else if let Some(path) = path {
        console.remark(&format!("Wrote {}.", quoted(&path.display().to_string())));
    }
    Ok(Status::Holds)
}

/// The command as typed, less what does not bear on the report's contents, so that a copy
/// written elsewhere has the same bytes.
fn command() -> String {
    let mut words = vec!["baccarat-spec".to_owned()];
    let mut typed = std::env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned());
    while let Some(word) = typed.next() {
        if ["-o", "--output", "--color", "--colour"].contains(&word.as_str()) {
            typed.next();
        } else if !["-o", "--output=", "--color=", "--colour=", "--json"]
            .iter()
            .any(|flag| word.starts_with(flag))
        {
            let is_plain = word.chars().all(|c| c.is_alphanumeric() || "-_./=%,:+".contains(c));
            words.push(if is_plain { word } else { format!("'{}'", word.replace('\'', "'\\''")) });
        }
    }
    words.join(" ")
}
