//! Every diagnostic as a designer sees it.
//!
//! `diagnostics.cases` holds sources under `== code` headings, divided by `--`. Each code has a
//! snapshot of its sources, with what `check` prints below each.
#![allow(clippy::disallowed_methods, clippy::unwrap_used)]

mod common;

use common::{Desk, STANDARD, repository_text};

/// Codes about a command's arguments and files, not about the text of a variant.
const OF_COMMANDS: [&str; 3] = ["unreadable", "unwritable", "usage"];

fn cases() -> Vec<(String, Vec<String>)> {
    let text = format!("\n{}", repository_text("tests/diagnostics.cases"));
    let group = |group: &str| {
        let (code, sources) = group.trim_end().split_once('\n').unwrap();
        (code.into(), sources.split("\n--\n").map(String::from).collect())
    };
    text.split("\n== ").skip(1).map(group).collect()
}

fn codes() -> Vec<String> {
    let source = repository_text("src/source/code.rs");
    let list = source.rsplit_once("codes! {").unwrap().1;
    list.split('"').skip(1).step_by(2).map(String::from).collect()
}

/// Checks `source`, with any of the three required declarations that it leaves out.
fn shown(desk: &Desk, code: &str, source: &str) -> String {
    let is_wanted = |line: &&str| {
        code != "missing-declaration" && !source.lines().any(|own| own.starts_with(&line[..4]))
    };
    let rest: Vec<_> = STANDARD.lines().filter(is_wanted).collect();
    let run =
        desk.write("game.bac", format!("{source}\n{}", rest.join("\n"))).run("check game.bac");
    assert!(run.stderr.contains(&format!("[{code}]")), "no {code} in:\n{source}\n{}", run.stderr);
    let is_verdict = code.ends_with("-fails") || !run.stderr.contains("error[");
    assert_eq!(run.status < 2, is_verdict, "{source}");
    format!("{source}\n\n{}\n", run.stderr.trim_end())
}

#[test]
fn each_diagnostic_reads_as_its_snapshot() {
    let desk = Desk::new();
    desk.write("variant.bac", "variant \"Another\"").write("private.bac", "let secret = tie");
    for (code, sources) in cases() {
        let shown: Vec<_> = sources.iter().map(|source| shown(&desk, &code, source)).collect();
        insta::assert_snapshot!(code, shown.join(&format!("\n{}\n", "=".repeat(80))), "check");
    }
}

#[test]
fn every_code_of_the_language_has_a_case() {
    let mut covered: Vec<String> = OF_COMMANDS.map(String::from).to_vec();
    covered.extend(cases().into_iter().map(|(code, _)| code));
    let manual = repository_text("docs/diagnostics.md");
    let language = manual.split("\n## Other inputs").next().unwrap();
    for code in codes().iter().filter(|code| language.contains(&format!("| `{code}` |"))) {
        assert!(covered.contains(code), "{code}");
    }
}

#[test]
fn the_manual_lists_exactly_the_codes_that_there_are() {
    let manual = repository_text("docs/diagnostics.md");
    let rows = manual.lines().filter_map(|line| line.strip_prefix("| `")?.split('`').next());
    let (mut listed, mut codes) = (rows.collect::<Vec<_>>(), codes());
    listed.sort_unstable();
    codes.sort();
    assert_eq!(listed, codes);
}
