//! The sections that a user has chosen from a document of several games.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::Findings;
use super::headings::{Heading, section};
use super::other_games::speaks_of_baccarat;
use super::sideline::Sideline;
use crate::document::Block;
use crate::rule_card::words::is_note_mark;
use crate::rule_card::{Fault, Vocabulary};
use crate::source::words::{first_few, quoted, split_name};
use crate::tabular::Place;

/// A message names no more headings than this.
const MAX_NAMED: usize = 5;

/// The blocks of some sections, and what to say of the choice.
pub(in crate::rule_card) struct Chosen {
    pub(in crate::rule_card) blocks: Vec<Block>,
    pub(in crate::rule_card) remarks: Vec<String>,
    /// Of the footnotes that are printed outside those sections.
    note_places: FxHashSet<Place>,
}

impl Chosen {
    /// Keeps the sections whose headings hold one of `titles`. The headings above them stay, since
    /// they give scope, and so does every footnote, since it may be printed far from its mark.
    pub(in crate::rule_card) fn of(
        blocks: &[Block],
        titles: &[String],
        vocabulary: &Vocabulary,
    ) -> Result<Self, Fault> {
        let headings = headings(blocks);
        let is_titled =
            |heading: &Heading, title: &String| holds(title_of(&blocks[heading.start]), title);
        let is_found = |title: &&String| headings.iter().any(|it| is_titled(it, title));
        if let Some(title) = titles.iter().find(|title| !is_found(title)) {
            return Err(no_such_heading(title, blocks, &headings, vocabulary));
        }
        let mut is_kept: Vec<bool> = blocks.iter().map(|block| *block == Block::Break).collect();
        let mut remarks = Vec::new();
        let mut above: Vec<Heading> = Vec::new();
        for (at, heading) in headings.iter().enumerate() {
            above.retain(|outer| outer.level < heading.level);
            if !is_kept[heading.start] && titles.iter().any(|title| is_titled(heading, title)) {
                let section = section(&headings[at..], blocks.len());
                remarks.push(extent(blocks, &section));
                is_kept[section].fill(true);
                above.iter().for_each(|outer| is_kept[outer.start] = true);
            }
            above.push(*heading);
        }
        remarks.extend(left_out(blocks, &is_kept, vocabulary));
        let mut chosen = Self { blocks: Vec::new(), remarks, note_places: FxHashSet::default() };
        for (block, is_kept) in blocks.iter().zip(is_kept) {
            match is_kept {
                true => chosen.blocks.push(block.clone()),
                false => chosen.keep_if_note(block),
            }
        }
        Ok(chosen)
    }

    fn keep_if_note(&mut self, block: &Block) {
        let note = match block {
            Block::Footnote(passage) => passage,
            Block::Paragraph(passage) | Block::Item { passage, .. }
                if passage.text.starts_with(is_note_mark) =>
            {
                passage
            }
            _ => return,
        };
        self.note_places.insert(note.place.clone());
        self.blocks.push(Block::Footnote(note.clone()));
    }

    /// A footnote from outside the chosen sections may be another game's.
    pub(in crate::rule_card) fn doubt_notes(&self, findings: &mut Findings) {
        let notes = findings.all.iter_mut().filter(|it| self.note_places.contains(&it.place));
        notes.for_each(|note| note.sideline = Sideline::Disowned);
    }
}

fn headings(blocks: &[Block]) -> Vec<Heading> {
    let heading = |(start, block): (usize, &Block)| match block {
        Block::Heading { level, .. } => Some(Heading { level: *level, start }),
        _ => None,
    };
    blocks.iter().enumerate().filter_map(heading).collect()
}

fn title_of(block: &Block) -> &str {
    if let Block::Heading { passage, .. } = block { &passage.text } else { "" }
}

/// Letter case and punctuation do not count, and `Game 1` is no part of `Game 10`.
fn holds(heading: &str, title: &str) -> bool {
    let [heading, title] = [heading, title].map(|text| split_name(&text.to_lowercase()).join(" "));
    let is_of_word = |letter: char| letter.is_ascii_alphanumeric();
    let is_whole = |(at, _): (usize, &str)| {
        !heading[..at].ends_with(is_of_word) && !heading[at + title.len()..].starts_with(is_of_word)
    };
    !title.is_empty() && heading.match_indices(&title).any(is_whole)
}

fn named(block: &Block) -> Option<String> {
    let Block::Heading { passage, .. } = block else { return None };
    Some(format!("{} at {}", quoted(&passage.text), passage.place))
}

fn extent(blocks: &[Block], section: &Range<usize>) -> String {
    let name = |at: usize| blocks.get(at).and_then(named);
    let start = name(section.start).unwrap_or_default();
    let end = name(section.end).unwrap_or_else(|| "the end".into());
    format!("the section {start} is read, as far as {end}")
}

/// Names the headings of what was left out and yet speaks of baccarat.
fn left_out(blocks: &[Block], is_kept: &[bool], vocabulary: &Vocabulary) -> Option<String> {
    let speaks = |text: &str| {
        let words = vocabulary.read(text);
        speaks_of_baccarat(&words)
            || words.has_pair(&["player"], &["draw", "stand"])
            || (words.has(&["tie"]) && (words.has(&["pays"]) || words.has_odds_to_one()))
    };
    let mut heading = "the opening".to_string();
    let mut names: Vec<String> = Vec::new();
    for (block, is_kept) in blocks.iter().zip(is_kept) {
        heading = named(block).unwrap_or(heading);
        if *is_kept || names.last() == Some(&heading) {
            continue;
        }
        let is_of_baccarat = match block {
            Block::Heading { passage, .. }
            | Block::Paragraph(passage)
            | Block::Item { passage, .. } => speaks(&passage.text),
            Block::Table(table) => table.rows.iter().flatten().flatten().any(|it| speaks(&it.text)),
            Block::Picture(picture) => speaks(&picture.description),
            Block::Footnote(_) | Block::Break => false,
        };
        names.extend(is_of_baccarat.then(|| heading.clone()));
    }
    let few = first_few(&names, MAX_NAMED);
    (!names.is_empty()).then(|| format!("not read, though it may speak of baccarat: {few}"))
}

fn no_such_heading(
    title: &str,
    blocks: &[Block],
    headings: &[Heading],
    vocabulary: &Vocabulary,
) -> Fault {
    let titles = headings.iter().map(|heading| title_of(&blocks[heading.start]));
    let (own, others): (Vec<&str>, Vec<&str>) =
        titles.partition(|title| vocabulary.read(title).has_sense("baccarat"));
    let help = match first_few(own.into_iter().chain(others).map(quoted), MAX_NAMED) {
        names if names.is_empty() => "no headings were found in it, so give all of it".to_string(),
        names => format!("its headings are {names}"),
    };
    Fault::of_file(format!("no heading holds {}", quoted(title)), help)
}
