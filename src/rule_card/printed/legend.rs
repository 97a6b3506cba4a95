//! What a document explains for itself: the marks in its grid, `T = draw, R = stand`, and a letter
//! for the third card.

use crate::document::Block;
use crate::game::{Action, Side};
use crate::rule_card::Vocabulary;
use crate::rule_card::statement::{Cell, Hole, Part, Who};
use crate::rule_card::words::sentences;

/// No key is longer than this.
const MAX_BYTES: usize = 200;

/// The vocabulary, with each mark that the document explains. `D`, `H` and `S` keep their meanings,
/// and a key that gives them others is left unread.
pub(super) fn with_marks(blocks: &[Block], vocabulary: &Vocabulary) -> Vocabulary {
    let mut marks: Vec<(&str, Action)> = Vec::new();
    let mut letter = None;
    for block in blocks {
        let (Block::Paragraph(passage) | Block::Footnote(passage) | Block::Item { passage, .. }) =
            block
        else {
            continue;
        };
        let mut short = sentences(&passage.text).into_iter().filter(|it| it.len() <= MAX_BYTES);
        letter = letter.or_else(|| {
            short.find_map(|sentence| {
                let defined = sentence.split(',').find_map(|it| defined_letter(it, vocabulary));
                defined.or_else(|| third_cards_letter(sentence, vocabulary))
            })
        });
        if passage.text.len() <= MAX_BYTES && marks.len() < 20 {
            marks.extend(
                passage
                    .text
                    .split([',', ';', '，', '；', '|'])
                    .flat_map(|it| it.split(" and "))
                    .filter_map(|it| entry(it, vocabulary)),
            );
        }
    }
    let mut taught = vocabulary.clone();
    for &(mark, action) in &marks {
        let is_sure =
            !marks.contains(&(mark, action.opposite())) && marks.iter().any(|it| it.1 != action);
        if is_sure && !["D", "H", "S"].contains(&mark) {
            taught.teach_mark(mark, action.word());
        }
    }
    if let Some(letter) = letter {
        let namings = [
            format!("of value {letter}"),
            format!("with value {letter}"),
            format!("(value {letter})"),
        ];
        // A word that the user has taught keeps its meaning.
        let _ = taught.teach("ignore", &namings);
        let _ = taught.teach("Player's third card", &[letter.to_string()]);
    }
    taught
}

/// The `v` of `If Player drew a third card of value v:`.
fn third_cards_letter(text: &str, vocabulary: &Vocabulary) -> Option<char> {
    let (before, after) = text.rsplit_once("value ")?;
    let mut name = after.split(',').next()?.trim_matches(|c: char| !c.is_alphanumeric()).chars();
    let letter = name.next().filter(|it| it.is_ascii_alphabetic() && name.next().is_none())?;
    let words = vocabulary.read(before.trim_end_matches('('));
    let said = words.meanings().trim_end_matches("on ").replace("third ", "");
    let ends_on_card = ["draw card ", "take card "].iter().any(|ending| said.ends_with(ending));
    let is_free = !"abdhjkqst".contains(letter.to_ascii_lowercase());
    (ends_on_card && is_free && words.has(&["player"])).then_some(letter)
}

/// The `t` of `t = the value of Player's third card`, or of `Let t be Player's third card`.
fn defined_letter(text: &str, vocabulary: &Vocabulary) -> Option<char> {
    let text = text.rsplit("let ").next()?.trim_start_matches("Let ");
    let (name, meaning) =
        ["=", " be ", " denote "].iter().find_map(|verb| text.split_once(verb))?;
    let mut name = name.trim_matches(|c: char| !c.is_alphanumeric()).chars();
    let letter = name.next().filter(|it| it.is_ascii_alphabetic() && name.next().is_none())?;
    let words = vocabulary.read(meaning);
    let is_third =
        Part::of_header(&words) == Ok(vec![Part::Hole(Hole::Third { is_negated: false })]);
    let is_free = !"abdhps".contains(letter.to_ascii_lowercase());
    (is_third && is_free && words.has(&["player"])).then_some(letter)
}

fn entry<'a>(text: &'a str, vocabulary: &Vocabulary) -> Option<(&'a str, Action)> {
    let (mark, meaning) = ["=", ":", " means ", " denotes ", " indicates "]
        .iter()
        .find_map(|verb| text.split_once(verb))?;
    let mark = mark
        .split_whitespace()
        .next_back()
        .map(|mark| mark.trim_matches(['"', '“', '”', '(']))
        .filter(|mark| mark.chars().count() == 1)?;
    let cell = Cell::read(&vocabulary.read(meaning.trim_end_matches([')', ':', '.'])))
        .ok()
        .filter(|cell| cell.parts().len() == 1)?;
    // A mark for what the Player does cannot stand for Banker's deed in a grid.
    let deed = cell.deed().filter(|deed| deed.who != Who::Side(Side::Player))?;
    Some((mark, deed.action()?)).filter(|_| !mark.contains(char::is_numeric))
}
