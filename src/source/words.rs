//! Small jobs on words that every part shares.

use std::borrow::Cow;
use std::fmt::Display;

use unicode_normalization::UnicodeNormalization;

/// The candidate that `word` is most likely a misspelling of.
pub(crate) fn nearest<'a>(
    word: &str,
    candidates: impl IntoIterator<Item = &'a str>,
) -> Option<&'a str> {
    let lower = word.to_lowercase();
    let allowed = (word.chars().count().div_ceil(3)).min(3);
    let close = |other: &&str| word.len() <= 64 && other.len().abs_diff(word.len()) <= 3;
    let scored = candidates.into_iter().filter(close).filter(|other| *other != word);
    scored
        .map(|other| (strsim::osa_distance(&lower, &other.to_lowercase()), other))
        .filter(|&(distance, other)| distance <= allowed && distance < word.len().min(other.len()))
        .min()
        .map(|(_, other)| other)
}

/// `a, b and c`, with `joint` as the last separator.
pub(crate) fn listed(items: impl IntoIterator<Item = impl Display>, joint: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, [])) => last.clone(),
        Some((last, rest)) => format!("{} {joint} {last}", rest.join(", ")),
        None => String::new(),
    }
}

/// The first few items, and a count of the rest.
pub(crate) fn first_few(items: impl IntoIterator<Item = impl Display>, few: usize) -> String {
    let mut items = items.into_iter();
    let mut shown: Vec<String> = items.by_ref().take(few).map(|item| item.to_string()).collect();
    match items.count() {
        0 => {}
        rest => shown.push(format!("{rest} more")),
    }
    listed(shown, "and")
}

pub(crate) fn joined(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

/// A user's text in backticks, cut short if it is long.
pub(crate) fn quoted(text: &str) -> String {
    match text.char_indices().nth(60) {
        Some((end, _)) => format!("`{}…`", &text[..end]),
        None => format!("`{text}`"),
    }
}

pub(crate) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().map_or_else(String::new, |first| first.to_uppercase().chain(letters).collect())
}

/// Text that cannot steer a terminal: control and direction characters become visible marks.
pub(crate) fn printable(text: &str) -> Cow<'_, str> {
    let shown = |c: char| match c {
        '\t' | '\n' | '\r' => ' ',
        '\0'..' ' => char::from_u32(0x2400 + c as u32).unwrap_or('\u{FFFD}'),
        _ if steers_terminal(c) => '\u{FFFD}',
        _ => c,
    };
    if text.contains(steers_terminal) { text.chars().map(shown).collect() } else { text.into() }
}

pub(crate) fn steers_terminal(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// Undoes what keyboards and word processors do: wide letters, odd spaces, curly quotes, dashes.
pub(crate) fn plain(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return text.into();
    }
    let plain = |c: char| match c {
        '‘' | '’' => Some('\''),
        '“' | '”' | '„' => Some('"'),
        '‐'..='―' | '−' => Some('-'),
        '\u{200B}'..='\u{200F}' | '\u{FEFF}' | '\u{FE0E}' | '\u{FE0F}' | '\u{AD}' => None,
        _ => Some(c),
    };
    text.nfkc().filter_map(plain).collect()
}

/// The lower-case words and numbers of a name: `playerCard1` gives `player`, `card`, `1`.
pub(crate) fn split_name(name: &str) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    let mut before = ' ';
    for c in plain(name).chars() {
        if c.is_alphanumeric() {
            let continues = before.is_alphanumeric()
                && before.is_numeric() == c.is_numeric()
                && !(before.is_lowercase() && c.is_uppercase());
            match words.last_mut() {
                Some(word) if continues => word.extend(c.to_lowercase()),
                _ => words.push(c.to_lowercase().collect()),
            }
        }
        before = c;
    }
    words
}

/// A name with case, spaces and punctuation set aside: `Dragon 7` and `dragon_7` agree.
pub(crate) fn name_key(name: &str) -> String {
    split_name(name).concat()
}
