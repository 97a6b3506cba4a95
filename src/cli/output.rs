//! Writing a file whole or not at all.

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, Once};

use clap::ValueEnum;
use tempfile::TempPath;

use super::input::is_stdin;
use super::{Console, Failure};
use crate::render::{Document, text};
use crate::source::words::quoted;

/// Drafts that an interrupt must clear away.
static DRAFTS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// What may be lost to a write.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Replace {
    /// An older result, but never one of this run's inputs.
    Result,
    /// The input itself, as `fmt` does.
    Input,
    Nothing,
}

/// A file being written. Until [`Output::finish`], whatever was at its path is untouched.
pub(super) struct Output<'a> {
    path: PathBuf,
    replace: Replace,
    console: &'a Console,
    /// `None` for standard output.
    file: Option<BufWriter<File>>,
    draft: Option<TempPath>,
}

impl<'a> Output<'a> {
    /// `-` is standard output. Create it after the inputs are noted, so that they are known.
    pub(super) fn create(
        path: &Path,
        replace: Replace,
        console: &'a Console,
    ) -> Result<Self, Failure> {
        let name = quoted(&path.display().to_string());
        let mut output = Self {
            path: path.canonicalize().unwrap_or_else(|_| path.into()),
            replace,
            console,
            file: None,
            draft: None,
        };
        if is_stdin(path) {
            return Ok(output);
        }
        if replace == Replace::Nothing && path.symlink_metadata().is_ok() {
            return Err(Failure::usage(format!("{name} is already there"), "choose another name"));
        }
        if replace == Replace::Result && console.is_input(path) {
            return Err(Failure::usage(
                format!("{name} is an input, and is never overwritten"),
                "choose another name",
            ));
        }
        let (file, draft) =
            start(&output.path).map_err(|error| Failure::unwritable(&name, &error))?;
        (output.file, output.draft) = (Some(BufWriter::with_capacity(1 << 16, file)), draft);
        Ok(output)
    }

    fn failure(&self, error: &std::io::Error) -> Failure {
        Failure::unwritable(
            &quoted(&self.path.file_name().unwrap_or_default().to_string_lossy()),
            error,
        )
    }

    pub(super) fn write(&mut self, bytes: impl AsRef<[u8]>) -> Result<(), Failure> {
        match &mut self.file {
            Some(file) => file.write_all(bytes.as_ref()).map_err(|error| self.failure(&error)),
            None => self.console.print(bytes),
        }
    }

    pub(super) fn finish(mut self) -> Result<(), Failure> {
        let Some(mut file) = self.file.take() else { return Ok(()) };
        file.flush().map_err(|error| self.failure(&error))?;
        let Some(draft) = self.draft.take() else { return Ok(()) };
        file.get_ref().sync_all().map_err(|error| self.failure(&error))?;
        drop(file);
        let moved = if self.replace == Replace::Nothing {
            draft.persist_noclobber(&self.path)
        } else {
            draft.persist(&self.path)
        };
        moved.map_err(|failed| self.failure(&failed.error))
    }
}

/// Opens a draft beside `path`; or `path` itself if it is a device or a pipe, which has no old contents.
fn start(path: &Path) -> std::io::Result<(File, Option<TempPath>)> {
    let existing = fs::metadata(path).ok();
    if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
        return Ok((File::options().write(true).open(path)?, None));
    }
    clear_drafts_on_interrupt();
    let folder =
        path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    // The lock is held so that an interrupt cannot come between making the draft and noting it.
    let drafts = DRAFTS.lock();
    let create = |draft: &Path| File::options().write(true).create_new(true).open(draft);
    let (file, draft) =
        tempfile::Builder::new().prefix(".baccarat-spec-").make_in(folder, create)?.into_parts();
    drafts.into_iter().for_each(|mut drafts| drafts.push(draft.to_path_buf()));
    if let Some(existing) = existing {
        file.set_permissions(existing.permissions())?;
    }
    Ok((file, Some(draft)))
}

fn clear_drafts_on_interrupt() {
    static INSTALLED: Once = Once::new();
    INSTALLED.call_once(|| {
        // Without the handler a draft may be left behind, and nothing worse.
        let _ = ctrlc::set_handler(|| {
            let drafts = DRAFTS.lock();
            drafts
                .iter()
                .flat_map(|drafts| drafts.iter())
                .for_each(|draft| drop(fs::remove_file(draft)));
            std::process::exit(130);
        });
    });
}

/// Writes a result to `path`, or to standard output if there is none.
pub(super) fn deliver(
    path: Option<&Path>,
    bytes: impl AsRef<[u8]>,
    console: &Console,
) -> Result<(), Failure> {
    let mut output = Output::create(path.unwrap_or(Path::new("-")), Replace::Result, console)?;
    output.write(bytes)?;
    output.finish()
}

pub(super) fn plain_text(document: &Document) -> String {
    anstream::adapter::strip_str(&text::render(document, 80)).to_string()
}

/// Shows a document, or writes it to `path` as plain text.
pub(super) fn deliver_text(
    path: Option<&Path>,
    document: &Document,
    console: &Console,
) -> Result<(), Failure> {
    match path {
        None => console.show(document),
        _ => deliver(path, plain_text(document), console),
    }
}

/// The format that `--json`, `--format` or else the output's extension names, if any does.
pub(super) fn format<F: ValueEnum>(
    flag: Option<F>,
    path: Option<&Path>,
    is_json: bool,
) -> Option<F> {
    let named = |name: &str| F::from_str(name, true).ok();
    if is_json { named("json") } else { flag.or_else(|| named(&extension(path?))) }
}

/// A path's extension, in lower case.
pub(super) fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}
