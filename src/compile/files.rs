//! Follows `use` from file to file.

use rustc_hash::FxHashMap;

use crate::source::words::{nearest, quoted};
use crate::source::{
    Bundled, Code, Diagnostic, Diagnostics, FileId, Loaded, Loader, MAX_FILE_BYTES, Origin,
    SIDE_BETS, STANDARD_DRAWING, Source, Sources, Span, decode,
};
use crate::syntax::parse;
use crate::syntax::tree::{Declaration, Declared, Word};

const MAX_FILES: usize = 64;

#[derive(Default)]
pub(super) struct Files {
    pub(super) sources: Sources,
    /// Each file's declarations, by [`FileId`].
    pub(super) declarations: Vec<Vec<Declaration>>,
    /// The file that each `use` brings in, by the span of its target.
    pub(super) used: FxHashMap<Span, FileId>,
    /// The rows of `drawing standard`, if the variant has no drawing of its own.
    pub(super) standard: Option<Declaration>,
    /// Some text could not be read, so a name or a declaration may only seem to be missing.
    pub(super) has_holes: bool,
}

struct Gatherer<'a> {
    files: Files,
    loader: &'a dyn Loader,
    diagnostics: &'a mut Diagnostics,
    identities: FxHashMap<String, FileId>,
    /// What each spelling of a `use` in each file led to, so that no file is read twice.
    followed: FxHashMap<(FileId, bool, String), Option<FileId>>,
    open: Vec<FileId>,
}

impl Files {
    pub(super) fn gather(
        root: Loaded,
        origin: Origin,
        loader: &dyn Loader,
        diagnostics: &mut Diagnostics,
    ) -> Self {
        let (files, identities, followed) = Default::default();
        let mut gatherer =
            Gatherer { files, loader, diagnostics, identities, followed, open: Vec::new() };
        gatherer.read(root, origin);
        if !gatherer.files.all().any(|declared| matches!(declared.kind, Declared::Drawing(Some(_))))
        {
            gatherer.read(STANDARD_DRAWING.loaded(), Origin::Bundled);
            gatherer.files.standard =
                gatherer.files.declarations.pop().and_then(|mut all| all.pop());
        }
        gatherer.files
    }

    pub(super) fn all(&self) -> impl Iterator<Item = &Declaration> {
        self.declarations.iter().flatten()
    }

    pub(super) fn root(&self) -> &[Declaration] {
        &self.declarations[FileId::ROOT.0]
    }
}

impl Gatherer<'_> {
    fn read(&mut self, file: Loaded, origin: Origin) -> FileId {
        let text = if file.bytes.len() > MAX_FILE_BYTES {
            let help = "split it into several files, and bring them in with `use`";
            Err((Code::Limit, "this file is larger than the limit of 1 MiB".into(), help))
        } else {
            let help = "a variant is plain text; `baccarat-spec new my.bac` starts one";
            decode(&file.bytes).map_err(|error| (Code::Unreadable, error.to_string(), help))
        };
        let source = Source::new(file.name, origin, file.bytes, text.clone().unwrap_or_default());
        let id = self.files.sources.add(source);
        self.identities.insert(file.identity, id);
        self.files.declarations.push(Vec::new());
        let declarations = match text {
            Ok(text) => parse(&text, id, self.diagnostics),
            Err((code, message, help)) => {
                self.files.has_holes = true;
                self.diagnostics.push(Diagnostic::error(
                    code,
                    Span { file: id, start: 0, end: 0 },
                    message,
                    help,
                ));
                Vec::new()
            }
        };
        self.files.has_holes |= self.diagnostics.is_full();
        self.open.push(id);
        for declaration in &declarations {
            match &declaration.kind {
                Declared::Use { target, is_path, .. } => self.follow(target, *is_path),
                Declared::Broken { keyword, .. } => {
                    // One with no text stands for a whole file that could not be parsed.
                    let is_whole_file = declaration.span.range().is_empty();
                    self.files.has_holes |= is_whole_file || keyword.is_empty() || keyword == "use";
                }
                _ => {}
            }
        }
        self.open.pop();
        self.files.declarations[id.0] = declarations;
        id
    }

    fn follow(&mut self, target: &Word, is_path: bool) {
        let key = (target.span.file, is_path, target.text.clone());
        let found = match self.followed.get(&key) {
            Some(&found) => found,
            None if self.diagnostics.is_full() => None,
            None => {
                self.find(target, is_path).map_err(|problem| self.diagnostics.push(*problem)).ok()
            }
        };
        self.followed.insert(key, found);
        self.files.has_holes |= found.is_none();
        self.files.used.extend(found.map(|id| (target.span, id)));
    }

    fn find(&mut self, target: &Word, is_path: bool) -> Result<FileId, Box<Diagnostic>> {
        let name = quoted(&target.text);
        let error = |code: Code, message: String, help: &str| {
            Diagnostic::error(code, target.span, message, help)
        };
        let (file, origin) = if !is_path {
            let bundled =
                Bundled::find(SIDE_BETS, &target.text).ok_or_else(|| no_side_bet(target))?;
            (bundled.loaded(), Origin::Bundled)
        } else if !target.text.to_ascii_lowercase().ends_with(".bac") {
            let help =
                "give a path that ends in `.bac`; a bundled side bet takes no quotes: `use pairs`";
            return Err(error(Code::BadUse, format!("{name} is not a `.bac` file"), help).into());
        } else {
            let from = &self.files.sources.file(target.span.file).name;
            let help = "the path is relative to the file that holds this `use`";
            let loaded = self.loader.load(from, &target.text);
            (
                loaded.map_err(|why| {
                    error(Code::BadUse, format!("cannot read {name}: {why}"), help)
                })?,
                Origin::User,
            )
        };
        match self.identities.get(&file.identity) {
            Some(id) if self.open.contains(id) => {
                let help = "remove this `use`, or move what both files need into a third";
                Err(error(Code::Cycle, format!("{name} leads back to this file"), help).into())
            }
            Some(&id) => Ok(id),
            None if self.identities.len() >= MAX_FILES => {
                let message = format!("this passes the limit of {MAX_FILES} files");
                Err(error(Code::Limit, message, "put more bets in each file").into())
            }
            None => Ok(self.read(file, origin)),
        }
    }
}

fn no_side_bet(target: &Word) -> Diagnostic {
    let name = quoted(&target.text);
    let error = |message: String, help| Diagnostic::error(Code::BadUse, target.span, message, help);
    if Bundled::named(&target.text).is_some() {
        let help = "`baccarat-spec new` copies a variant to start from; `use` brings in side bets";
        return error(format!("{name} is a whole variant, not a side bet"), help);
    }
    let help = "`baccarat-spec list` shows them; a file of your own goes in quotes: \
                `use \"my-bets.bac\"`";
    error(format!("there is no bundled side bet called {name}"), help)
        .suggesting(nearest(&target.text, SIDE_BETS.iter().map(|file| file.name)))
}
