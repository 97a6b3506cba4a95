//! Numbered clauses whose numbers have no stop or bracket, and so could be taken for totals.

use std::borrow::Cow;

use crate::document::{Block, Passage, Table, is_price};
use crate::rule_card::Vocabulary;

const MIN_CLAUSES: usize = 3;

struct Clause<'a> {
    number: &'a str,
    passage: Passage,
}

/// The blocks, with each table or run of paragraphs that only numbers its sentences made a list.
pub(super) fn with_lists<'a>(
    blocks: Vec<Cow<'a, Block>>,
    vocabulary: &Vocabulary,
) -> Vec<Cow<'a, Block>> {
    let mut all = Vec::new();
    let mut rest = &blocks[..];
    while let Some(first) = rest.first() {
        let paragraphs: Vec<Clause<'_>> = rest.iter().map_while(|it| of_paragraph(it)).collect();
        let taken = paragraphs.len().max(1);
        let clauses = match &**first {
            Block::Table(table) => of_table(table).unwrap_or_default(),
            _ => paragraphs,
        };
        if is_list(&clauses, vocabulary) {
            let items = clauses.into_iter().map(|it| Block::Item {
                depth: 0,
                label: None,
                passage: it.passage,
            });
            all.extend(items.map(Cow::Owned));
        } else {
            all.extend_from_slice(&rest[..taken]);
        }
        rest = &rest[taken..];
    }
    all
}

fn clause<'a>(number: &'a str, text: &str, whole: &Passage) -> Option<Clause<'a>> {
    let number = number.trim_end_matches('.');
    let is_number = number.split('.').all(|part| part.parse::<u8>().is_ok()) && !is_price(number);
    let text = text.trim_start();
    let is_sentence = text.starts_with(|c: char| c.is_alphabetic() && !c.is_lowercase());
    let passage = Passage::new(text, whole.place.clone()).filter(|_| is_number && is_sentence)?;
    Some(Clause { number, passage })
}

fn of_paragraph(block: &Block) -> Option<Clause<'_>> {
    let Block::Paragraph(passage) = block else { return None };
    let (number, text) = passage.text.split_once(char::is_whitespace)?;
    clause(number, text, passage)
}

fn of_table(table: &Table) -> Option<Vec<Clause<'_>>> {
    let is_header = |row: &&Vec<Option<Passage>>| {
        let is_name = |cell: &Passage, names: &[&str]| names.contains(&&*cell.text.to_lowercase());
        matches!(&row[..], [Some(number), Some(rule)]
            if is_name(number, &["no.", "no", "#", "clause"]) && is_name(rule, &["rule", "text"]))
    };
    let rows = table.rows.iter().skip_while(is_header).map(|row| match &row[..] {
        [Some(number), Some(sentence)] => clause(&number.text, &sentence.text, sentence),
        _ => None,
    });
    rows.collect()
}

/// No total has a point in it. Whole numbers must count from 1, and start with a sentence that
/// cannot be a row for the total 1.
fn is_list(clauses: &[Clause<'_>], vocabulary: &Vocabulary) -> bool {
    let Some(first) = clauses.first().filter(|_| clauses.len() >= MIN_CLAUSES) else {
        return false;
    };
    let counts = clauses.iter().zip(1..).all(|(it, count)| it.number.parse::<usize>() == Ok(count));
    let words = vocabulary.read(&first.passage.text);
    let has_own_total =
        words.all().iter().any(|word| word.is_digit()) && !words.has(&["third", "against"]);
    let has_deed =
        words.has(&["draw", "stand", "take", "card", "mark_draw", "mark_stand", "yes", "not"]);
    clauses.iter().all(|it| it.number.contains('.')) || (counts && (has_own_total || !has_deed))
}
