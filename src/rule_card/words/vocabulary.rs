//! The words that are known, and what each means: the built-in languages, and what a user adds.

use std::cmp::Reverse;
use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::Word;
use super::spelling::{Spelling, is_unspaced, spellings, tidy};
use crate::rule_card::Fault;
use crate::rule_card::yaml_tree::{self, Node, Value};

const BUILT_IN: [&str; 2] = [
    include_str!("../../../vocabulary/english.yaml"),
    include_str!("../../../vocabulary/chinese.yaml"),
];

const BOUNDS: [&str; 4] = ["under", "over", "at_most", "at_least"];
/// The meaning of words that change nothing.
pub(super) const IGNORE: &str = "ignore";

static KNOWN: LazyLock<Dictionary> = LazyLock::new(Dictionary::built_in);

#[derive(Clone, Debug)]
struct Entry {
    phrase: Vec<String>,
    /// The grammar's words, parted by spaces.
    meaning: String,
}

#[derive(Clone, Debug, Default)]
struct Dictionary {
    /// By first word, the longest phrase first: `zieht nicht` is met before `zieht`.
    entries: FxHashMap<String, Vec<Entry>>,
    /// Each traditional Chinese character, and its simplified form.
    same_as: FxHashMap<String, String>,
}

/// The built-in words, and those that a user has taught for documents in other languages.
#[derive(Clone, Debug, Default)]
pub(crate) struct Vocabulary {
    taught: Dictionary,
    /// A mark such as `-` is taught only as a whole cell.
    marks: FxHashMap<String, String>,
}

#[derive(Debug)]
pub(crate) enum VocabularyError {
    TwoMeanings(String),
    /// A key that is not English which the reader knows.
    UnknownMeaning(String),
    File(Fault),
}

/// A phrase that was found, and how many spellings it takes up.
pub(super) struct Found<'a> {
    pub(super) meaning: &'a str,
    pub(super) length: usize,
}

impl Dictionary {
    fn built_in() -> Self {
        let mut dictionary = Self::default();
        for file in BUILT_IN {
            let entries: serde_yaml::Mapping = serde_yaml::from_str(file).unwrap_or_default();
            for (meaning, phrases) in &entries {
                let meaning = meaning.as_str().unwrap_or_default();
                dictionary.add_all(meaning, phrases.as_str().unwrap_or_default());
            }
        }
        dictionary
    }

    fn add_all(&mut self, meaning: &str, phrases: &str) {
        if meaning == "same_as" {
            for pair in phrases.split_whitespace() {
                let mut characters = pair.chars().map(String::from);
                self.same_as.extend(characters.next().zip(characters.next()));
            }
            return;
        }
        for phrase in phrases.split(',') {
            self.add(spelt(phrase), meaning);
        }
    }

    /// Gives the meaning that the phrase had before, if it had one.
    fn add(&mut self, phrase: Vec<String>, meaning: &str) -> Option<String> {
        let entries = self.entries.entry(phrase.first()?.clone()).or_default();
        if let Some(entry) = entries.iter().find(|entry| entry.phrase == phrase) {
            return Some(entry.meaning.clone());
        }
        entries.push(Entry { phrase, meaning: meaning.into() });
        entries.sort_by_key(|entry| Reverse(entry.phrase.len()));
        None
    }

    fn find(&self, words: &[Spelling]) -> Option<Found<'_>> {
        self.entries.get(&words.first()?.text)?.iter().find_map(|entry| {
            let length = length_of(&entry.phrase, words)?;
            Some(Found { meaning: &entry.meaning, length })
        })
    }
}

fn without_senses(keys: &str) -> impl Iterator<Item = &str> {
    keys.split(' ').filter_map(|key| key.split('@').next())
}

fn spelt(phrase: &str) -> Vec<String> {
    simplified(spellings(&tidy(phrase)), None).into_iter().map(|word| word.text).collect()
}

fn simplified(mut words: Vec<Spelling>, dictionary: Option<&Dictionary>) -> Vec<Spelling> {
    for word in &mut words {
        if let Some(simple) = dictionary.and_then(|known| known.same_as.get(&word.text)) {
            word.text.clone_from(simple);
        }
    }
    words
}

/// How many of `words` spell the phrase. A hyphen may join its words, as in `two-card`.
fn length_of(phrase: &[String], words: &[Spelling]) -> Option<usize> {
    let mut at = 0;
    for wanted in phrase {
        let word = words.get(at)?;
        let is_hyphen = at > 0
            && word.text == "-"
            && words.get(at + 1).is_some_and(|next| next.start == word.end);
        if is_hyphen && wanted != "-" {
            at += 1;
        }
        if words.get(at)?.text != *wanted {
            return None;
        }
        at += 1;
    }
    Some(at)
}

impl Vocabulary {
    /// Teaches `phrases` as ways to say `english`, which is any English that the reader knows.
    pub(crate) fn teach(
        &mut self,
        english: &str,
        phrases: &[String],
    ) -> Result<(), VocabularyError> {
        let words = Self::default().read(english);
        if english != IGNORE && (words.unknown().is_some() || words.is_empty()) {
            return Err(VocabularyError::UnknownMeaning(english.into()));
        }
        let keys = words.all().iter().map(Word::key).collect::<Vec<_>>().join(" ");
        let meaning = if english == IGNORE { IGNORE } else { &keys };
        for phrase in phrases {
            let before = if phrase.contains(char::is_alphabetic) {
                let words = self.spellings(&tidy(phrase));
                self.taught.add(words.into_iter().map(|word| word.text).collect(), meaning)
            } else {
                self.marks.insert(tidy(phrase), meaning.into())
            };
            if before.is_some_and(|before| without_senses(&before).ne(without_senses(meaning))) {
                return Err(VocabularyError::TwoMeanings(phrase.to_lowercase()));
            }
        }
        Ok(())
    }

    /// Teaches a mark that has this meaning as a whole cell, and nowhere else.
    pub(in crate::rule_card) fn teach_mark(&mut self, mark: &str, meaning: &str) {
        self.marks.entry(tidy(mark)).or_insert_with(|| meaning.into());
    }

    /// Teaches all of a vocabulary file: English keys, each with a phrase or a list of them.
    pub(crate) fn teach_file(&mut self, text: &str) -> Result<(), VocabularyError> {
        let misshapen = |node: &Node| {
            let help = "give each English word a line, like `draws: [zieht, kauft]`";
            let message = "this is not an English word with its translations";
            VocabularyError::File(Fault::at(&node.place, message, help))
        };
        let root = yaml_tree::parse(text).map_err(VocabularyError::File)?;
        let Value::Map(entries) = &root.value else { return Err(misshapen(&root)) };
        for (english, node) in entries {
            let nodes = match &node.value {
                Value::List(nodes) => nodes.as_slice(),
                _ => std::slice::from_ref(node),
            };
            let mut phrases = Vec::new();
            for node in nodes {
                let Value::Text(text) = &node.value else { return Err(misshapen(node)) };
                let listed = text.split(',').map(str::trim).filter(|phrase| !phrase.is_empty());
                phrases.extend(listed.map(String::from));
            }
            self.teach(english, &phrases)?;
        }
        Ok(())
    }

    pub(super) fn spellings(&self, tidied: &str) -> Vec<Spelling> {
        simplified(spellings(tidied), Some(&KNOWN))
    }

    pub(super) fn mark(&self, tidied: &str) -> Option<&str> {
        self.marks.get(tidied).map(String::as_str)
    }

    /// The longest known phrase that `words` start with. Chinese has no spaces, so there it gives up
    /// its end to a bound, or to a phrase whose other characters would be left unknown.
    pub(super) fn find_whole(&self, words: &[Spelling]) -> Option<Found<'_>> {
        let found = self.find(words)?;
        if !words[0].text.starts_with(is_unspaced) {
            return Some(found);
        }
        let leaves_unknown = self.find(&words[found.length..]).is_none();
        let starts_next = |at: &usize| {
            self.find(&words[*at..]).is_some_and(|next| {
                at + next.length > found.length
                    && (leaves_unknown || BOUNDS.contains(&next.meaning))
            })
        };
        match (1..found.length).find(starts_next) {
            Some(at) => self.find(&words[..at]),
            None => Some(found),
        }
    }

    /// The longest known phrase that `words` start with. A taught one wins a tie.
    fn find(&self, words: &[Spelling]) -> Option<Found<'_>> {
        let found = [KNOWN.find(words), self.taught.find(words)];
        found.into_iter().flatten().max_by_key(|found| found.length)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_built_in_phrase_has_two_meanings() {
        let mut dictionary = Dictionary::default();
        let mut twice = Vec::new();
        for file in BUILT_IN {
            let entries: serde_yaml::Mapping = serde_yaml::from_str(file).unwrap();
            for (meaning, phrases) in &entries {
                let meaning = meaning.as_str().unwrap();
                for phrase in phrases.as_str().unwrap().split(',') {
                    let before = dictionary.add(spelt(phrase), meaning);
                    twice.extend(before.filter(|it| it != meaning).map(|_| phrase.to_string()));
                }
            }
        }
        assert_eq!(twice, [""; 0]);
    }
}
