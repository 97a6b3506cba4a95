//! The numbers of sections and pages, which are no totals.

use crate::document::is_price;
use crate::rule_card::Vocabulary;

const CHINESE_NUMBERS: &str = "一二三四五六七八九十";
/// What closes a section's number. The last two make a key of it: `1️⃣`.
const NUMBER_MARKS: [char; 5] = [')', '）', '、', '\u{FE0F}', '\u{20E3}'];
const CAPTION_NAMES: [&str; 7] = ["Table", "TABLE", "Figure", "Fig.", "表", "图", "圖"];

/// A sentence without the number of its section before it, or of its page after a row of dots.
pub(super) fn without<'a>(text: &'a str, is_title: bool, vocabulary: &Vocabulary) -> &'a str {
    let text = match text.split_once("....") {
        Some((entry, page)) if !page.contains(char::is_alphabetic) => entry,
        _ => text,
    };
    let text = without_id(text.trim_start_matches(|mark| ('①'..='⑳').contains(&mark)));
    let text = without_subsection(text).or(without_letter(text)).unwrap_or(text);
    let text = without_lettered_number(text, vocabulary).or(without_article(text)).unwrap_or(text);
    let is_clause = |rest: &&str| vocabulary.read(rest).starts_with(&["if"]);
    let text = without_label(text).filter(is_clause).unwrap_or(text);
    // The `Q` of a question is no queen.
    let is_asked = |rest: &&str| {
        rest.ends_with(['?', '？'])
            || rest.split_whitespace().count() > 2 && !rest.contains(char::is_numeric)
    };
    let text = text.strip_prefix("Q:").filter(is_asked).unwrap_or(text);
    let is_digit = |c: char| is_numeral(c) || c == '.';
    let text_start = text.trim_start_matches(['(', '（', '§', ' ']);
    let after = text_start.trim_start_matches(is_digit);
    let number = text_start.strip_suffix(after).unwrap_or("");
    // `5a)`
    let mut letters = after.chars();
    let is_lettered = !number.is_empty()
        && letters.next().is_some_and(|c| c.is_ascii_lowercase())
        && letters.as_str().starts_with([')', '.']);
    if is_lettered {
        return letters.as_str().trim_start_matches([')', '.', ' ']);
    }
    let rest = after.trim_start_matches(NUMBER_MARKS).trim_start_matches([' ', '“', '"']);
    let is_marked = number.contains('.') || after.starts_with(NUMBER_MARKS);
    // `2.4.1` is no figure, whatever follows it.
    if number.trim_end_matches('.').matches('.').count() > 1
        && after.starts_with(' ')
        && rest.is_ascii()
    {
        return rest;
    }
    if number.is_empty()
        || is_price(number)
        || !rest.starts_with(char::is_alphabetic)
        || !(is_marked || is_title && after.starts_with(' '))
    {
        return text;
    }
    if is_title && after.starts_with('、') && !rest.contains(is_numeral) {
        return rest;
    }
    // `3 draws unless`, `6 or 7` and `8 decks` start with a number that counts.
    let counted = [
        "draw",
        "stand",
        "always",
        "never",
        "not",
        "total",
        "points",
        "or",
        "and",
        "to",
        "or_less",
        "or_more",
        "natural",
        "deck",
        "card",
        "for",
        "against",
        "on",
        "take",
        "ace",
        "face",
        "mark_draw",
        "mark_stand",
        "stake_first",
        "times",
        "shoe",
    ];
    let words = vocabulary.read(rest);
    let is_counted = words.all().first().is_some_and(|word| word.is(&counted) || word.is_number());
    let is_plain = !words.has(&["rule", "depends"]) && !number.trim_end_matches('.').contains('.');
    let is_row = !is_marked && words.has(&["draw", "stand", "deck"]) && !words.has(&["rule"]);
    // `0.95 to 1` and `2.5 percent`
    let is_figure = match words.all() {
        [joint, stake, ..] if joint.is(&["to", "for"]) => stake.is_number(),
        _ => words.starts_with(&["%", "times"]),
    };
    if is_figure || (is_counted && is_plain && !(is_marked && words.has(&["natural"]))) || is_row {
        text
    } else {
        rest
    }
}

fn is_numeral(c: char) -> bool {
    c.is_ascii_digit() || CHINESE_NUMBERS.contains(c)
}

/// The text after the `(b)` or `and (ii)` of a clause, if it has one.
pub(super) fn without_label(text: &str) -> Option<&str> {
    let text = text.trim_start();
    let text = text.strip_prefix("and ").unwrap_or(text);
    let (label, rest) = text.strip_prefix('(')?.split_once(") ")?;
    (is_letter_label(label) || label.parse::<u8>().is_ok()).then_some(rest)
}

/// The text after `(b)`, `b)` or `(ii)`, which can be no total.
fn without_letter(text: &str) -> Option<&str> {
    let (label, rest) = text.trim_start().trim_start_matches('(').split_once(") ")?;
    is_letter_label(label).then_some(rest)
}

pub(super) fn is_letter_label(label: &str) -> bool {
    let is_roman = (1..=4).contains(&label.len()) && label.bytes().all(|it| b"ivx".contains(&it));
    is_roman || matches!(label.as_bytes(), [b'a'..=b'z'])
}

/// The text after the `8.—(1)` of a statute.
fn without_subsection(text: &str) -> Option<&str> {
    let (section, rest) = text.split_once(".—")?;
    without_label(rest).filter(|_| section.parse::<u16>().is_ok())
}

/// The text after a requirement's number, such as `FR-012:`, or after `Tip #3:`.
fn without_id(text: &str) -> &str {
    let is_tip = |label: &str| {
        let (name, number) = label.split_once(" #").unwrap_or_default();
        ["Tip", "Step"].contains(&name) && number.parse::<u8>().is_ok()
    };
    let labelled = text.split_once(':').filter(|(label, _)| is_id(label) || is_tip(label));
    // With no colon, `BANKER-3 Draws` is a row.
    let is_clause = |(id, rest): &(&str, &str)| {
        is_id(id) && id.find('-') <= Some(3) && rest.starts_with(char::is_uppercase)
    };
    labelled.or(text.split_once(' ').filter(is_clause)).map_or(text, |(_, rest)| rest.trim_start())
}

fn is_id(label: &str) -> bool {
    let (letters, number) = label.split_once('-').unwrap_or_default();
    let has_letters = letters.len() > 1 && letters.bytes().all(|it| it.is_ascii_uppercase());
    has_letters && !number.is_empty() && number.bytes().all(|it| it.is_ascii_digit())
}

/// The text after a clause number such as `D.2` or `C3.`. A row such as `B.3 Draws` keeps its own.
fn without_lettered_number<'a>(text: &'a str, vocabulary: &Vocabulary) -> Option<&'a str> {
    let (label, rest) = text.split_once(' ')?;
    let number = label.strip_prefix(|letter: char| letter.is_ascii_uppercase())?;
    let is_number = number.contains('.')
        && number.contains(|c: char| c.is_ascii_digit())
        && number.chars().all(|c| c.is_ascii_digit() || c == '.');
    let is_clause = is_number && rest.starts_with(char::is_uppercase);
    (is_clause && !goes_on_from_total(rest, vocabulary)).then_some(rest)
}

/// Whether a number just before this text is a row's total, as in `3. Draws unless`.
pub(super) fn goes_on_from_total(text: &str, vocabulary: &Vocabulary) -> bool {
    vocabulary.read(text).starts_with(&["draw", "stand", "always", "never", "not"])
}

/// The text after the number of a Chinese article: `第五条`.
fn without_article(text: &str) -> Option<&str> {
    let after_number = text.strip_prefix('第')?.trim_start_matches(is_numeral);
    let rest = after_number.strip_prefix(['条', '條', '章', '节', '節'])?;
    rest.starts_with(|c: char| c.is_whitespace() || c == '（').then(|| rest.trim_start())
}

/// The `Table 1.` that a caption starts with.
pub(super) fn is_caption_label(sentence: &str) -> bool {
    let Some((name, number)) = sentence.trim_end_matches('.').split_once(' ') else { return false };
    CAPTION_NAMES.contains(&name) && number.parse::<u8>().is_ok()
}

/// Whether a paragraph starts as a caption does: `Table 2: …`, `Fig. 1. …`, `表2 …`.
pub(super) fn starts_caption(text: &str) -> bool {
    let Some(rest) = CAPTION_NAMES.iter().find_map(|name| text.strip_prefix(name)) else {
        return false;
    };
    let rest = rest.trim_start();
    let title = rest.trim_start_matches(is_numeral);
    // `Table 2 shows` starts a sentence.
    title.len() < rest.len() && !title.trim_start().starts_with(char::is_lowercase)
}
