//! Cells with their words read once, and rows of them.

use std::ops::{Deref, Range};
use std::rc::Rc;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::document::Passage;
use crate::rule_card::Vocabulary;
use crate::rule_card::statement::figures::{self, Unit};
use crate::rule_card::statement::{Cell, Part, Why};
use crate::rule_card::words::Words;

/// What some text could be, wherever it stands.
#[derive(Debug)]
pub(in crate::rule_card) struct Readings {
    pub(in crate::rule_card) words: Words,
    pub(in crate::rule_card) content: Result<Cell, Why>,
    pub(in crate::rule_card) header: Result<Vec<Part>, Why>,
    is_odds: bool,
}

#[derive(Clone, Debug)]
pub(in crate::rule_card) struct TableCell {
    pub(in crate::rule_card) passage: Passage,
    readings: Rc<Readings>,
}

#[derive(Clone, Debug, Default)]
pub(in crate::rule_card) struct Row(Vec<Option<TableCell>>);

/// Makes cells, and reads each different text only once.
pub(in crate::rule_card) struct CellReader<'a> {
    vocabulary: &'a Vocabulary,
    seen: FxHashMap<Arc<str>, Rc<Readings>>,
}

impl<'a> CellReader<'a> {
    pub(in crate::rule_card) fn new(vocabulary: &'a Vocabulary) -> Self {
        Self { vocabulary, seen: FxHashMap::default() }
    }

    pub(in crate::rule_card) fn row(&mut self, cells: &[Option<Passage>]) -> Row {
        Row(cells.iter().map(|cell| cell.as_ref().map(|passage| self.read(passage))).collect())
    }

    pub(in crate::rule_card) fn read(&mut self, passage: &Passage) -> TableCell {
        TableCell { passage: passage.clone(), readings: self.readings(passage.text.clone()) }
    }

    /// A cell that is quoted as `passage`, and means what `text` does.
    pub(super) fn read_as(&mut self, passage: &Passage, text: &str) -> TableCell {
        TableCell { passage: passage.clone(), readings: self.readings(text.into()) }
    }

    fn readings(&mut self, text: Arc<str>) -> Rc<Readings> {
        let readings = self.seen.entry(text).or_insert_with_key(|text| {
            let words = self.vocabulary.read(text);
            let content = Cell::read(&words);
            let is_payout = figures::payout(&words, Unit::default()).is_ok();
            let is_odds = is_payout && !matches!(content, Ok(Cell::List { .. }));
            Rc::new(Readings { header: Part::of_header(&words), words, content, is_odds })
        });
        readings.clone()
    }
}

impl Deref for TableCell {
    type Target = Readings;

    fn deref(&self) -> &Readings {
        &self.readings
    }
}

impl Readings {
    pub(in crate::rule_card) fn is_list(&self) -> bool {
        matches!(self.content, Ok(Cell::List { .. }))
    }

    /// Whether it is a prize, and could be nothing else.
    pub(in crate::rule_card) fn is_odds(&self) -> bool {
        self.is_odds
    }

    pub(in crate::rule_card) fn has_deed(&self) -> bool {
        self.content.as_ref().is_ok_and(|cell| cell.deed().is_some())
    }

    /// `D` or `S`
    pub(in crate::rule_card) fn is_mark(&self) -> bool {
        matches!(self.words.meanings(), "mark_draw " | "mark_stand ")
    }

    pub(in crate::rule_card) fn has_digit(&self) -> bool {
        self.words.all().iter().any(|word| word.is_number() && !word.is(&["one"]))
    }
}

impl Row {
    pub(in crate::rule_card) fn of(cells: &[TableCell]) -> Self {
        Self(cells.iter().cloned().map(Some).collect())
    }

    pub(in crate::rule_card) fn passages(&self) -> Vec<Option<Passage>> {
        self.0.iter().map(|cell| Some(cell.as_ref()?.passage.clone())).collect()
    }

    pub(in crate::rule_card) fn width(&self) -> usize {
        self.0.iter().rposition(Option::is_some).map_or(0, |last| last + 1)
    }

    pub(in crate::rule_card) fn is_empty(&self) -> bool {
        self.width() == 0
    }

    pub(in crate::rule_card) fn get(&self, column: usize) -> Option<&TableCell> {
        self.0.get(column)?.as_ref()
    }

    /// Each cell that is not empty, with its column.
    pub(in crate::rule_card) fn filled(&self) -> impl Iterator<Item = (usize, &TableCell)> + Clone {
        self.0.iter().enumerate().filter_map(|(column, cell)| Some((column, cell.as_ref()?)))
    }

    /// Its cells, with a merged one only once.
    pub(in crate::rule_card) fn distinct(&self) -> impl Iterator<Item = &TableCell> + Clone {
        let is_new = |(column, cell): &(usize, &TableCell)| {
            let before = column.checked_sub(1).and_then(|column| self.get(column));
            before.is_none_or(|before| before.passage.place != cell.passage.place)
        };
        self.filled().filter(is_new).map(|(_, cell)| cell)
    }

    pub(in crate::rule_card) fn only_cell(&self) -> Option<&TableCell> {
        let mut cells = self.distinct();
        cells.next().filter(|_| cells.next().is_none())
    }

    /// The sentence of a row such as `Note | When Player stands, Banker draws on 0-5`.
    pub(in crate::rule_card) fn note(&self) -> Option<&TableCell> {
        let cells: Vec<&TableCell> = self.distinct().take(3).collect();
        let [name, sentence] = cells[..] else { return None };
        let name = name.words.text().trim_end_matches(':').to_lowercase();
        let is_note = ["note", "notes", "rule", "备注", "備註"].contains(&name.as_str());
        let has_hand = sentence.words.has(&["player", "banker", "either", "both", "neither"]);
        (is_note && has_hand && sentence.has_digit()).then_some(sentence)
    }

    /// The row as it is quoted.
    pub(in crate::rule_card) fn text(&self) -> String {
        self.distinct().map(|cell| &*cell.passage.text).collect::<Vec<_>>().join(" | ")
    }

    pub(in crate::rule_card) fn cut(&self, columns: Range<usize>) -> Self {
        Self(columns.map(|column| self.get(column).cloned()).collect())
    }

    /// The row moved one column to the right.
    pub(in crate::rule_card) fn shifted(&self) -> Self {
        Self([None].into_iter().chain(self.0.iter().cloned()).collect())
    }

    pub(in crate::rule_card) fn set(&mut self, column: usize, cell: TableCell) {
        self.0.resize(self.0.len().max(column + 1), None);
        self.0[column] = Some(cell);
    }

    /// The rows as columns.
    pub(in crate::rule_card) fn turned(rows: &[Self]) -> Vec<Self> {
        let width = rows.iter().map(Self::width).max().unwrap_or(0);
        let column = |at| Self(rows.iter().map(|row| row.get(at).cloned()).collect());
        (0..width).map(column).collect()
    }
}
