//! Gaps, conflicts and useless rows, over the situations that can arise.

use crate::game::{Action, DecisionTable, Digits, Evidence, Region, Section, Situation, Stance};
use crate::source::words::first_few;
use crate::source::{Code, Diagnostic, Diagnostics, Span};
use crate::variant::Drawing;

pub(super) struct Row {
    pub(super) span: Span,
    pub(super) action: Action,
    /// `None` for `otherwise`.
    pub(super) covers: Option<Vec<Situation>>,
}

pub(super) struct Coverage {
    pub(super) keyword: Span,
    pub(super) naturals: Digits,
    pub(super) naturals_span: Span,
    /// By [`Section`]; `None` where the file has no such section.
    pub(super) headings: [Option<Span>; 3],
    /// By [`Section`]; `None` where a row has an error, and so the section cannot be judged.
    pub(super) rows: [Option<Vec<Row>>; 3],
}

/// How many rows call for an action, and the first of them.
#[derive(Clone, Default, PartialEq)]
struct Support {
    rows: usize,
    first: Span,
}

pub(super) fn check(coverage: Coverage, diagnostics: &mut Diagnostics) -> Option<Drawing> {
    let Coverage { keyword, naturals, naturals_span, headings, rows } = coverage;
    let mut evidence: Evidence<Support> = Evidence::default();
    let mut applied = Vec::new();
    let mut is_sound = true;
    for (section, rows) in Section::ALL.into_iter().zip(rows) {
        let mut arising = vec![false; Situation::COUNT];
        for situation in section.situations() {
            let is_natural = naturals.contains(situation.player.get())
                || naturals.contains(situation.banker.get());
            let follows = situation
                .after()
                .is_none_or(|(before, action)| evidence.stance(before) == Stance::Only(action));
            arising[situation.index()] = !is_natural && follows;
        }
        let arises = |situation: Situation| arising[situation.index()];
        let Some(mut rows) = rows else {
            is_sound = false;
            continue;
        };
        apply(&mut rows, section, &arises, &mut evidence);
        let is_certain = is_sound;
        let errors = faults(section, headings[section as usize], keyword, &arises, &evidence);
        is_sound &= errors.is_empty();
        diagnostics.extend(errors);
        if is_certain && is_sound {
            diagnostics.extend(useless(&rows, evidence.clone()));
        }
        applied.extend(rows.into_iter().map(|row| (row.span, row.covers.unwrap_or_default())));
    }
    let table = DecisionTable::new(naturals, |situation| {
        evidence.stance(situation).action().unwrap_or(Action::Stand)
    });
    is_sound.then_some(Drawing { table, naturals: naturals_span, rows: applied })
}

/// Records every row, and narrows each to the situations in which it really applies.
fn apply(
    rows: &mut [Row],
    section: Section,
    arises: &dyn Fn(Situation) -> bool,
    evidence: &mut Evidence<Support>,
) {
    let record = |row: &mut Row, covers: Vec<Situation>, evidence: &mut Evidence<Support>| {
        for &situation in &covers {
            let support = evidence.support_mut(situation, row.action);
            *support = Support {
                rows: support.rows + 1,
                first: if support.rows == 0 { row.span } else { support.first },
            };
        }
        row.covers = Some(covers);
    };
    for row in rows.iter_mut() {
        if let Some(mut covers) = row.covers.take() {
            covers.retain(|&situation| arises(situation));
            record(row, covers, evidence);
        }
    }
    let rest: Vec<Situation> = section
        .situations()
        .filter(|&s| arises(s) && evidence.stance(s) == Stance::Unstated)
        .collect();
    for row in rows.iter_mut().filter(|row| row.covers.is_none()) {
        record(row, rest.clone(), evidence);
    }
}

fn faults(
    section: Section,
    heading: Option<Span>,
    keyword: Span,
    arises: &dyn Fn(Situation) -> bool,
    evidence: &Evidence<Support>,
) -> Vec<Diagnostic> {
    let mut errors = Vec::new();
    if section.situations().all(|s| !arises(s) || evidence.stance(s).action().is_some()) {
        return errors;
    }
    let gaps = Region::of(arises, |situation| evidence.stance(situation) == Stance::Unstated);
    if let Some(first) = gaps.first() {
        errors.push(match heading {
            Some(heading) => {
                let clauses = first.clauses();
                let help = format!("add `draw {clauses}` or `stand {clauses}`, or end the section with `stand otherwise`");
                Diagnostic::error(Code::Gap, heading, format!("no row says what to do for {}", first_few(&gaps, 3)), help)
            }
            None => {
                let message = format!("there is no `{}` section, so nothing says what to do for {}", section.heading(), first_few(&gaps, 3));
                let help = format!("add `{} {{ ... }}`, with rows such as `draw on 0..5` and `stand otherwise`", section.heading());
                Diagnostic::error(Code::Gap, keyword, message, help)
            }
        });
    }
    let rivals = |s: Situation| {
        (evidence.stance(s) == Stance::Both)
            .then(|| Action::BOTH.map(|action| evidence.support(s, action).first))
    };
    let mut conflicts = Region::merge(arises, rivals);
    conflicts.sort_by_key(|&(rows, _)| rows);
    for conflict in conflicts.chunk_by(|a, b| a.0 == b.0) {
        let [draws, stands] = conflict[0].0;
        let message = format!(
            "two rows disagree about {}",
            first_few(conflict.iter().map(|(_, region)| region), 3)
        );
        let help =
            "narrow one of them: the order of rows means nothing, so neither overrides the other";
        let mut labels = [(draws, "this one draws"), (stands, "this one stands")];
        labels.sort();
        let [earlier, later] = labels;
        errors.push(
            Diagnostic::error(Code::Conflict, later.0, message, help)
                .labelled(later.1)
                .also(earlier.0, earlier.1),
        );
    }
    errors
}

/// Later rows are judged first and then struck out, so of two equal rows only one is named.
fn useless(rows: &[Row], mut evidence: Evidence<Support>) -> Vec<Diagnostic> {
    let mut warnings = Vec::new();
    for row in rows.iter().rev() {
        let covers = row.covers.as_deref().unwrap_or_default();
        if covers.is_empty() {
            let help = "delete it: a natural has ended the round by then, or nothing is left for it to cover";
            warnings.push(Diagnostic::warning(
                Code::UselessRow,
                row.span,
                "this row never applies",
                help,
            ));
        } else if covers.iter().all(|&situation| evidence.support(situation, row.action).rows > 1) {
            covers
                .iter()
                .for_each(|&situation| evidence.support_mut(situation, row.action).rows -= 1);
            let help = "delete it: other rows already say all that it says";
            warnings.push(Diagnostic::warning(
                Code::UselessRow,
                row.span,
                "this row adds nothing to the others",
                help,
            ));
        }
    }
    warnings
}
