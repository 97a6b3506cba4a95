//! Turns of phrase that come to plainer ones. They are listed in `vocabulary/paraphrases.txt`.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::Word;

const BUILT_IN: &str = include_str!("../../../vocabulary/paraphrases.txt");
const START: &str = "^";
const END: &str = "$";
const ANY_CARD: &str = "#";
/// The marks that a passage may end on.
const CLOSING: [&str; 4] = [";", ":", ",", "-"];

/// By the meaning of their first word, in the order of the file.
static KNOWN: LazyLock<FxHashMap<&str, Vec<Paraphrase>>> = LazyLock::new(|| {
    let mut known: FxHashMap<&str, Vec<Paraphrase>> = FxHashMap::default();
    for paraphrase in entries().filter_map(Paraphrase::parse) {
        for first in paraphrase.phrase.iter().take(1).flat_map(|slot| &slot.meanings) {
            let first = first.split('@').next().unwrap_or(first);
            known.entry(first).or_default().push(paraphrase.clone());
        }
    }
    known
});

#[derive(Clone, Debug)]
struct Paraphrase {
    before: Vec<Slot>,
    phrase: Vec<Slot>,
    after: Vec<Slot>,
    plainer: Vec<&'static str>,
}

/// A place for one word.
#[derive(Clone, Debug)]
struct Slot {
    meanings: Vec<&'static str>,
    is_optional: bool,
}

pub(super) fn in_plain_words(words: &[Word]) -> Vec<Word> {
    let mut plain: Vec<Word> = Vec::new();
    let mut rest = words;
    while let [first, after @ ..] = rest {
        let key = if first.is_card() { ANY_CARD } else { "" };
        let known = [first.meaning.as_str(), key].map(|key| KNOWN.get(key));
        let mut candidates = known.into_iter().flatten().flatten();
        match candidates.find_map(|it| Some((it, it.found(&plain, rest)?))) {
            Some((paraphrase, found)) => {
                plain.extend(paraphrase.plainer(&found, first));
                rest = &rest[found.iter().flatten().count()..];
            }
            None => {
                plain.push(first.clone());
                rest = after;
            }
        }
    }
    plain
}

fn entries() -> impl Iterator<Item = &'static str> {
    BUILT_IN.lines().filter(|line| !line.is_empty() && !line.starts_with("//"))
}

impl Paraphrase {
    fn parse(entry: &'static str) -> Option<Self> {
        let (before, rest) = entry.split_once("[ ")?;
        let (phrase, rest) = rest.split_once(" ]")?;
        let (after, plainer) = rest.split_once(" =>")?;
        let slots = |text: &'static str| text.split_whitespace().map(Slot::parse).collect();
        let plainer = plainer.split_whitespace().collect();
        Some(Self { before: slots(before), phrase: slots(phrase), after: slots(after), plainer })
    }

    /// The word in each slot of the phrase, if `words` start with it.
    fn found<'a>(&self, before: &[Word], words: &'a [Word]) -> Option<Vec<Option<&'a Word>>> {
        let found = fill(self.phrase.iter(), words.iter())?;
        let after = &words[found.iter().flatten().count()..];
        fill(self.before.iter().rev(), before.iter().rev())?;
        fill(self.after.iter(), after.iter())?;
        Some(found)
    }

    /// A word that was there already keeps its sense and its place in the text.
    fn plainer(&self, found: &[Option<&Word>], first: &Word) -> Vec<Word> {
        let word = |meaning: &&str| match meaning.strip_prefix('$').map(str::parse::<usize>) {
            Some(number) => found.get(number.ok()?.checked_sub(1)?)?.cloned(),
            None => {
                let same = found.iter().flatten().find(|word| word.is(&[meaning]));
                let new = Word { meaning: (*meaning).into(), sense: None, ..first.clone() };
                Some(same.map_or(new, |word| (*word).clone()))
            }
        };
        self.plainer.iter().filter_map(word).collect()
    }
}

/// Gives the words to the slots in turn. An optional slot takes a word whenever it can.
fn fill<'a, 's>(
    slots: impl Iterator<Item = &'s Slot>,
    mut words: impl Iterator<Item = &'a Word> + Clone,
) -> Option<Vec<Option<&'a Word>>> {
    let mut found = Vec::new();
    for slot in slots {
        let mut ahead = words.clone();
        let is_edge = (slot.meanings.contains(&START) && words.clone().next().is_none())
            || (slot.meanings.contains(&END) && words.clone().all(|word| word.is(&CLOSING)));
        match ahead.next().filter(|word| slot.takes(word)) {
            Some(word) => {
                found.push(Some(word));
                words = ahead;
            }
            None if slot.is_optional || is_edge => found.push(None),
            None => return None,
        }
    }
    Some(found)
}

impl Slot {
    fn parse(text: &'static str) -> Self {
        let meanings = text.strip_suffix('?').unwrap_or(text);
        Self { meanings: meanings.split('|').collect(), is_optional: text.ends_with('?') }
    }

    fn takes(&self, word: &Word) -> bool {
        self.meanings.iter().any(|meaning| match meaning.split_once('@') {
            Some((meaning, sense)) => word.meaning == meaning && word.has_sense(sense),
            None => word.meaning == *meaning || (*meaning == ANY_CARD && word.is_card()),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_entry_is_well_formed() {
        for entry in entries() {
            let Paraphrase { phrase, plainer, .. } = Paraphrase::parse(entry).expect(entry);
            // It must take up a word, or the reader would never get past it.
            let first = &phrase[0];
            let is_edge = first.meanings.iter().any(|it| [START, END].contains(it));
            assert!(!first.is_optional && !is_edge, "{entry}");
            for number in plainer.iter().filter_map(|word| word.strip_prefix('$')) {
                assert!((1..=phrase.len()).contains(&number.parse().expect(entry)), "{entry}");
            }
        }
    }
}
