//! `new`

use std::path::{Path, PathBuf};

use serde_json::json;

use super::input::is_stdin;
use super::output::{Output, Replace};
use super::{Console, Failure, Outcome, Status};
use crate::render::json;
use crate::source::words::{listed, nearest, printable, quoted};
use crate::source::{Bundled, VARIANTS};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  baccarat-spec new my.bac
  baccarat-spec new my.bac --from ez")]
pub(super) struct Arguments {
    /// The file to make, or `-` for standard output; `.bac` is added to a bare name
    #[arg(value_name = "FILE")]
    path: PathBuf,
    /// The bundled variant or side bet to start from; `list` shows them
    #[arg(long, value_name = "NAME", default_value = "punto-banco")]
    from: String,
}

pub(super) fn run(arguments: &Arguments, console: &Console) -> Outcome {
    let model = model(&arguments.from)?;
    let mut path = arguments.path.clone();
    if is_stdin(&path) {
        let result = json!({ "from": model.name, "text": model.text });
        console.print(if console.json { json::line(&result, &[]) } else { model.text.into() })?;
        return Ok(Status::Holds);
    }
    if path.extension().is_none() && !path.exists() {
        path.set_extension("bac");
    }
    let mut output = Output::create(&path, Replace::Nothing, console)?;
    output.write(model.text)?;
    output.finish()?;
    let name = path.display().to_string();
    console.print(if console.json {
        json::line(&json!({ "file": name, "from": model.name }), &[])
    } else {
        let (name, from) = (printable(&name), model.name);
        let argument = if name.contains(' ') { format!("\"{name}\"") } else { name.to_string() };
        format!("Made {name} from `{from}`. Edit it, then run:\n  baccarat-spec check {argument}\n")
    })?;
    Ok(Status::Holds)
}

fn model(name: &str) -> Result<Bundled, Failure> {
    Bundled::named(name).ok_or_else(|| {
        let names = VARIANTS.iter().map(|file| file.name);
        let stem = Path::new(name).file_stem().unwrap_or_default().to_string_lossy();
        let near = Bundled::named(&stem).map(|file| file.name);
        let help = match near.or_else(|| nearest(name, names.clone())) {
            Some(near) => format!("did you mean `{near}`?"),
            None => format!("choose {}", listed(names.map(quoted), "or")),
        };
        Failure::usage(format!("no variant called {} is bundled", quoted(name)), help)
    })
}
