//! A cell, with each way that its text can be read.

use std::cell::Cell as Flag;
use std::rc::Rc;
use std::sync::Arc;

use num_traits::One;
use rustc_hash::FxHashMap;

use crate::rule_card::fault::Misread;
use crate::rule_card::grammar::MAX_PHRASE_BYTES;
use crate::rule_card::label::Label;
use crate::rule_card::phrase::{List, Phrase, Totals};
use crate::rule_card::{Fault, Vocabulary, figures};
use crate::tabular::{Cell, Place};
use crate::variant::Payout;

#[derive(Debug)]
pub(super) struct Meaning {
    pub(super) english: String,
    pub(super) label: Label,
    pub(super) phrase: Result<Phrase, Misread>,
    pub(super) totals: Result<Totals, Misread>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Use {
    Free,
    /// Above a table. It may still state a fact of its own, such as the deck count.
    Title,
    Table,
}

#[derive(Debug)]
pub(super) struct Spot {
    pub(super) text: Arc<str>,
    pub(super) place: Place,
    pub(super) used: Flag<Use>,
    meaning: Rc<Meaning>,
}

/// Reads each distinct text once, however many cells and readings of the file hold it.
pub(super) struct Glossary<'a> {
    words: &'a Vocabulary,
    known: FxHashMap<Arc<str>, Rc<Meaning>>,
}

impl<'a> Glossary<'a> {
    pub(super) fn new(words: &'a Vocabulary) -> Self {
        Self { words, known: FxHashMap::default() }
    }

    pub(super) fn spot(&mut self, Cell { text, place }: Cell) -> Spot {
        let short = if text.len() > MAX_PHRASE_BYTES { "…".into() } else { text.clone() };
        let meaning = self.known.entry(short).or_insert_with_key(|text| {
            let english = self.words.english(text);
            let (phrase, totals) = (Phrase::read(&english), Totals::read(&english));
            Rc::new(Meaning { label: Label::read(&english), phrase, totals, english })
        });
        Spot { text, place, used: Flag::new(Use::Free), meaning: meaning.clone() }
    }
}

impl std::ops::Deref for Spot {
    type Target = Meaning;

    fn deref(&self) -> &Meaning {
        &self.meaning
    }
}

impl Spot {
    pub(super) fn fault(&self, misread: Misread) -> Fault {
        misread.of(&self.text, &self.place)
    }

    pub(super) fn read_phrase(&self) -> Result<Phrase, Fault> {
        self.phrase.map_err(|misread| self.fault(misread))
    }

    pub(super) fn is_rule(&self) -> bool {
        self.phrase.is_ok_and(Phrase::is_rule)
    }

    /// A rule, or one of the two phrases that are rules in the Player's own table.
    pub(super) fn is_action(&self) -> bool {
        self.is_rule() || matches!(self.phrase, Ok(Phrase::PlayerDraws | Phrase::List(List::STOOD)))
    }

    pub(super) fn names_cards(&self) -> bool {
        self.phrase.is_ok_and(Phrase::names_cards)
    }

    /// What it stands for along the edge of a grid.
    pub(super) fn scale(&self) -> Option<List> {
        let totals = self.totals.ok().map(|totals| List::of(totals.digits));
        let is_worded = self.english.len() > 1 || self.phrase == Ok(Phrase::Nothing);
        totals.or(self.phrase.ok().filter(|_| is_worded).and_then(Phrase::as_third))
    }

    /// Totals, or a try at them that should be reported if it fails.
    pub(super) fn is_numeric(&self) -> bool {
        let starts_so = self.english.starts_with(|c: char| c.is_ascii_digit());
        let is_wordless = !self.english.contains(char::is_alphabetic);
        self.totals.is_ok()
            || (starts_so && is_wordless)
            || crate::rule_card::phrase::is_date(&self.english)
    }

    /// Odds, an outcome or a percentage.
    pub(super) fn is_figure(&self) -> bool {
        let is_percentage =
            self.english.ends_with('%') && !self.english.contains(char::is_alphabetic);
        (is_percentage && self.english.len() > 1)
            || figures::payout(&self.english, &Label::default()).is_ok()
    }

    /// Odds that can be nothing else: `8 to 1` and `8:1`, but not `2-7` or `12:30`.
    pub(super) fn is_plainly_odds(&self) -> bool {
        let payout = figures::payout(&self.english, &Label::default());
        let is_to_one = payout.is_ok_and(|pays| {
            pays.prize().is_some_and(
                |prize| matches!(&prize.payout, Payout::Pays { per, .. } if per.is_one()),
            )
        });
        is_to_one && self.phrase.is_err() && !self.english.contains(":0")
    }

    /// The name of a hand, perhaps with its case: `Banker (Player stood)`.
    pub(super) fn is_hand(&self) -> bool {
        self.label.side().is_some()
            && self.label.action().is_none()
            && self.totals.is_err()
            && self.is_short()
    }

    pub(super) fn is_short(&self) -> bool {
        self.english.split(' ').count() <= 16
    }
}
