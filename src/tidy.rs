//! Formats a file, and makes sure that it is still the same game.

use crate::compile::vocabulary::{CARD_FIELDS, FUNCTIONS, NAMES, find};
use crate::compile::{Compiled, compile};
use crate::source::{
    Code, Diagnostic, Diagnostics, FileId, Loaded, Loader, MAX_FILE_BYTES, Origin, Severity, Span,
};
use crate::syntax::tree::Declared;
use crate::syntax::{format, parse};
use crate::variant::Variant;

/// The canonical text of the file that was compiled, or the errors that forbid touching it.
pub(crate) fn tidy(compiled: &Compiled, loader: &dyn Loader) -> Result<String, Diagnostics> {
    let errors = errors(compiled);
    if errors.has_errors() {
        return Err(errors);
    }
    let source = compiled.sources.file(FileId::ROOT);
    let refusal = |code: Code, message: &str, help: &str| {
        Diagnostics::of(Diagnostic::error(code, Span::default(), message, help))
    };
    let changed = || {
        let help = "a name that is also a keyword may be the cause; rename it";
        refusal(Code::Syntax, "this file would read differently once laid out", help)
    };
    let shared = compiled.variant.iter().flat_map(|variant| {
        let params = variant.params.iter().map(|param| &param.name);
        params.chain(variant.randoms.iter().map(|random| &random.name))
    });
    let shared: rustc_hash::FxHashSet<String> = shared.map(|name| name.to_lowercase()).collect();
    let is_built_in = |name: &str| {
        let is_listed =
            [NAMES, CARD_FIELDS, FUNCTIONS].iter().any(|list| find(list, name).is_some());
        (is_listed || ["push", "none"].contains(&name)) && !shared.contains(name)
    };
    let text = format(&source.text, &is_built_in).ok_or_else(changed)?;
    if text.len() > MAX_FILE_BYTES {
        let help = "split it into several files, and bring them in with `use`";
        return Err(refusal(
            Code::Limit,
            "laid out, this file would pass the limit of 1 MiB",
            help,
        ));
    }
    let game = |compiled: &Compiled| compiled.variant.as_ref().map(Variant::fingerprint);
    let again = || compile(Loaded::new(&source.name, text.as_str()), Origin::User, loader, &[]);
    if text == source.text || game(compiled) == game(&again()) { Ok(text) } else { Err(changed()) }
}

/// A file with no `variant` is there to be used by another, so it need not be a whole game.
fn errors(compiled: &Compiled) -> Diagnostics {
    let text = &compiled.sources.file(FileId::ROOT).text;
    let declarations = parse(text, FileId::ROOT, &mut Diagnostics::default());
    let is_part = !declarations.is_empty()
        && !declarations.iter().any(|it| matches!(it.kind, Declared::Variant { .. }));
    let counts =
        |it: &&Diagnostic| it.severity == Severity::Error && !(is_part && it.code == Code::Missing);
    let mut errors = Diagnostics::default();
    errors.extend(compiled.diagnostics.iter().filter(counts).cloned());
    errors
}
