//! Cuts a passage into the pieces that are read, or left unread, one at a time.

use super::flow::Flow;
use super::numbering;
use super::trimming::is_reference;
use crate::rule_card::statement::{Part, Scope, figures, is_of_procedure, naturals};
use crate::rule_card::words::{Word, Words, sentences};

const MAX_ROWS: usize = 12;
/// A longer sentence gives more than a hand and its totals.
const MAX_CASE_BYTES: usize = 60;

const OF_TOTALS: [&str; 7] = ["total", "points", "initial", ",", "-", "or", "to"];
const PLAYERS_CASES: [&str; 6] = [
    "player stand ",
    "player draw ",
    "player draw third card ",
    "not player third card ",
    "not third card on player ",
    "not third card for player ",
];

/// One rule may end and another start at the end of each first text, if the second follows.
const SEAMS: [[&str; 2]; 10] = [
    [" ", "and if "],
    [" ", "and when "],
    [" ", "but if "],
    [" ", "If "],
    [" ", "When "],
    [" ", "while "],
    [" ", "whereas "],
    [", ", "however "],
    ["，", "若"],
    ["，", "如果"],
];

impl Flow<'_> {
    /// A passage's sentences, without the number of its clause.
    pub(super) fn sentences(&self, text: &str) -> Vec<String> {
        let mut all: Vec<String> = sentences(text).into_iter().map(String::from).collect();
        let is_number = |text: &str| text.chars().all(|c| c.is_ascii_digit() || c == '.');
        if let [number, next, ..] = &all[..]
            && is_number(number)
        {
            if numbering::goes_on_from_total(next, self.vocabulary) {
                all[1] = format!("{}: {next}", number.trim_end_matches('.'));
            }
            all.remove(0);
        }
        let is_label = |text: &str| {
            numbering::is_caption_label(text)
                || numbering::is_letter_label(text.trim_end_matches('.'))
        };
        if matches!(&all[..], [label, _, ..] if is_label(label)) {
            all.remove(0);
        }
        let mut whole: Vec<String> = Vec::new();
        for sentence in all {
            let is_first = whole.len() == 1;
            match whole.last_mut() {
                Some(case)
                    if self.is_answered(case, &sentence, is_first)
                        || self.is_asked_case(case, &sentence) =>
                {
                    case.extend([" ", &sentence])
                }
                _ => whole.push(sentence),
            }
        }
        whole
    }

    /// `Banker has 7?` and then `Stand.` make one rule.
    fn is_answered(&self, case: &str, answer: &str, is_first: bool) -> bool {
        if case.len() > MAX_CASE_BYTES || !(is_first || case.ends_with('?')) {
            return false;
        }
        let words = self.vocabulary.read(case);
        let [hand, totals @ ..] = words.all() else { return false };
        let is_of_totals = |word: &Word| word.is_digit() || word.is(&OF_TOTALS);
        let is_case = hand.is(&["player", "banker"]) && totals.iter().all(is_of_totals);
        if !is_case || !totals.last().is_some_and(Word::is_digit) {
            return false;
        }
        let answer = self.vocabulary.read(answer);
        answer.starts_with(&["draw", "stand", "always"]) && !answer.has(&["rule"])
    }

    /// Whether a question is part of the rule after it: `Player stood? Banker draws on 0-5`,
    /// `When does the Player draw? On 0-5`, `Has either hand 8 or 9? If so, both stand`.
    fn is_asked_case(&self, question: &str, answer: &str) -> bool {
        if question.len() > MAX_CASE_BYTES || !question.ends_with('?') {
            return false;
        }
        let question = self.vocabulary.read(question);
        let answer = self.vocabulary.read(answer);
        let is_so = ["if then , ", "if yes , "].iter().any(|so| answer.meanings().starts_with(so));
        let is_of_drawing = !question.has(&["pays", "bet", "commission", "deck"]);
        (PLAYERS_CASES.contains(&question.meanings()) && answer.starts_with(&["banker"]))
            || (question.meanings().ends_with(" draw if ") && answer.starts_with(&["on", "if"]))
            || (question.meanings() == "natural " && naturals::gives_totals(&answer))
            || (is_so && is_of_drawing && has_deed(&answer))
    }

    /// The clauses of a sentence that could each be a sentence.
    pub(super) fn clauses(&self, text: &str) -> Vec<String> {
        let mut clauses: Vec<String> = Vec::new();
        let first_label = [": (1) ", ": (a) ", ": (i) "].iter().find_map(|label| text.find(label));
        let is_whole =
            |clause: &str| has_deed(&self.vocabulary.read(clause)) && clause.contains(',');
        let first_label = first_label.filter(|_| text.split(';').all(is_whole));
        let (lead, text) = text.split_at(first_label.map_or(0, |colon| colon + 1));
        clauses.extend(Some(lead.to_string()).filter(|lead| !lead.is_empty()));
        let mut follows_decks = self.vocabulary.read(lead).has(&["deck"]);
        for clause in text.split_inclusive([';', '；']) {
            let words = self.vocabulary.read(clause);
            let is_labelled = first_label.is_some() && numbering::without_label(clause).is_some();
            let stands_alone = is_labelled
                || follows_decks
                || words.starts_with(&["if", "player", "banker", "tie"]);
            match clauses.last_mut() {
                Some(last) if !stands_alone || is_in_brackets(last) => last.push_str(clause),
                _ => clauses.push(clause.trim_start().into()),
            }
            follows_decks = clauses.len() == 1 && (follows_decks || words.has(&["deck"]));
        }
        clauses
    }

    /// A sentence in two, at the first seam that has a whole rule before it and another after it.
    pub(super) fn halves<'a>(&self, text: &'a str) -> Option<[&'a str; 2]> {
        let is_whole = |half: &str| {
            let words = self.vocabulary.read(half);
            let has_total = words.all().iter().any(Word::is_digit);
            has_total && has_deed(&words) && !is_in_brackets(half)
        };
        let is_seam = |at: &usize| {
            let (before, after) = text.split_at(*at);
            SEAMS.iter().any(|[end, start]| before.ends_with(end) && after.starts_with(start))
        };
        let seams = text.char_indices().map(|(at, _)| at).filter(is_seam);
        let mut halves = seams.take(8).map(|at| [text[..at].trim_end(), &text[at..]]);
        halves.find(|both| both.iter().all(|half| is_whole(half)))
    }

    /// `Eight decks are used, with aces counting as one`, in its two halves.
    pub(super) fn shoe_and_values<'a>(&self, text: &'a str) -> Option<[&'a str; 2]> {
        let (comma, mark) = text.match_indices([',', '，']).next()?;
        let rest = text[comma + mark.len()..].trim_start();
        let values = rest.strip_prefix("with ").or(rest.strip_prefix("in which ")).unwrap_or(rest);
        let shoe = text.strip_suffix(values)?;
        figures::shoe(&self.vocabulary.read(shoe)).ok()?;
        let words = self.vocabulary.read(values);
        let is_of_values =
            words.starts_with(&["ace"]) && is_of_procedure(&words, &Scope::default());
        is_of_values.then_some([shoe, values])
    }

    /// The rows of a table that has lost its line breaks: `0-5 Draws a card 6-7 Stands`.
    pub(super) fn rows<'a>(&self, text: &'a str) -> Option<Vec<&'a str>> {
        let starts_row = |at: &usize| self.ends_row(&text[..*at]);
        let digits = text.match_indices(|c: char| c.is_ascii_digit()).map(|(at, _)| at);
        let mut starts: Vec<usize> =
            [0].into_iter().chain(digits.filter(starts_row)).take(MAX_ROWS).collect();
        starts.push(text.len());
        let rows: Vec<&str> = starts
            .windows(2)
            .map(|two| text[two[0]..two[1]].trim_end_matches([' ', ',']))
            .collect();
        let has_title = !text.starts_with(|c: char| c.is_ascii_digit());
        let (title, body) = rows.split_at(usize::from(has_title));
        let is_row = |row: &&str| {
            let words = self.vocabulary.read(row);
            has_deed(&words) && !words.has(&["if", "unless", "against", "on", "except"])
        };
        let is_title = |title: &&str| !has_deed(&self.vocabulary.read(title));
        (body.len() > 1 && body.iter().all(is_row) && title.iter().all(is_title)).then_some(rows)
    }

    /// Whether a number that follows this text would start a row.
    fn ends_row(&self, text: &str) -> bool {
        let before = text.trim_end_matches([' ', ',', ':']);
        let ends_on_word = before.ends_with(|c: char| c.is_alphabetic() || c == '"');
        if before.len() == text.len() || !ends_on_word {
            return false;
        }
        let words = self.vocabulary.read(before);
        let last_is = |meanings| words.all().last().is_some_and(|word| word.is(meanings));
        let has_colon = text[before.len()..].starts_with(':');
        !last_is(&["or", "and", "to"]) && (has_colon || !last_is(&["total"]))
    }

    /// `Subject to rule 2, Banker shall:` still says whose rules stand under it.
    pub(super) fn reference_and_lead_in<'a>(&self, text: &'a str) -> Option<[&'a str; 2]> {
        let (reference, lead_in) = text.split_once(", ").filter(|_| text.ends_with(':'))?;
        let is_followed = self.references.without(text, self.vocabulary) != text;
        let is_apart = !is_followed
            && is_reference(&self.vocabulary.read(reference))
            && !self.vocabulary.read(lead_in).has(&["elsewhere"]);
        is_apart.then_some([reference, lead_in])
    }

    /// A label that is not understood is a lead-in of its own, if all that follows it is a rule.
    pub(super) fn label_and_rule(&self, text: &str) -> Option<[String; 2]> {
        let marks = [":", "：", " — ", " – ", " - "];
        let cuts = marks.iter().filter_map(|mark| text.find(mark).map(|at| at + mark.len()));
        let (label, rest) = text.split_at_checked(cuts.min()?)?;
        let label_words = self.vocabulary.read(label);
        let words = self.vocabulary.read(rest);
        let is_apart =
            words.starts_with(&["if", "should"]) || !label_words.all().iter().any(Word::is_digit);
        let is_rule =
            words.unknown().is_none() && has_deed(&words) && words.all().iter().any(Word::is_digit);
        let is_label = Part::of_sentence(&label_words).is_err()
            && !label_words.has(&["pays", "bet", "example"]);
        let label = label.trim_end_matches([':', '：', ' ', '—', '–', '-']);
        (is_label && is_apart && is_rule).then(|| [format!("{label}:"), rest.trim().into()])
    }
}

fn has_deed(words: &Words) -> bool {
    words.has(&["draw", "stand", "take", "natural", "dealt", "end"])
}

fn is_in_brackets(text: &str) -> bool {
    text.matches('(').count() > text.matches(')').count()
}
