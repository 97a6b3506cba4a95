//! Amounts as exports write them: `39.00`, `1.234,50 €`, `(20)`, `2E+1`.

use crate::audit::Mark;
use crate::audit::amount::{Amount, PLACES};
use crate::exact::{Exact, Figure, power_of_ten, show, whole};
use crate::source::words::plain;

const SIGNS: &str = "$€£¥₱₩₹₽₺₫฿₿元円";
const CURRENCIES: [&str; 12] =
    ["USDT", "USDC", "kr", "kr.", "zł", "Kč", "Ft", "RM", "Rs", "Rs.", "Fr.", "R"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Written {
    amount: Amount,
    /// The mark of an amount such as `1,250`, which was read as decimal but may mark thousands.
    pub(crate) doubt: Option<Mark>,
    /// The decimal mark that this amount shows the file to use.
    pub(crate) shows: Option<Mark>,
}

impl Written {
    pub(super) fn of(amount: Amount) -> Self {
        Self { amount, doubt: None, shows: None }
    }

    /// The amount in a file with this decimal mark.
    pub(crate) fn under(&self, decimal: Option<Mark>) -> Amount {
        if self.doubt.is_none() || self.doubt == decimal {
            return self.amount.clone();
        }
        let thousand = whole(1000);
        let small = self.amount.small_times(&thousand);
        small.unwrap_or_else(|| Amount::of(self.amount.exact() * thousand))
    }

    pub(super) fn read(text: &str) -> Option<Self> {
        Self::bare(text.as_bytes()).or_else(|| Self::dressed(text))
    }

    /// Digits with one mark at most, few enough for a machine word. Nearly every amount is.
    fn bare(text: &[u8]) -> Option<Self> {
        let (sign, text) = text.strip_prefix(b"-").map_or((1, text), |rest| (-1, rest));
        let (mut units, mut mark) = (0_i64, None);
        for (at, &byte) in text.iter().enumerate() {
            match byte {
                b'0'..=b'9' => units = units.checked_mul(10)?.checked_add((byte - b'0').into())?,
                b'.' if mark.is_none() => mark = Some((at, Mark::Point)),
                b',' if mark.is_none() => mark = Some((at, Mark::Comma)),
                _ => return None,
            }
        }
        text.last().filter(|last| last.is_ascii_digit())?;
        let places = mark.map_or(0, |(at, _)| text.len() - at - 1);
        let scale = 10_i64.pow(PLACES.checked_sub(u32::try_from(places).ok()?)?);
        let is_doubtful = places == 3 && (5..=7).contains(&text.len()) && text[0] != b'0';
        let mark = mark.map(|(_, mark)| mark);
        Some(Self {
            amount: Amount::Small(sign * units.checked_mul(scale)?),
            doubt: mark.filter(|_| is_doubtful),
            shows: mark.filter(|_| !is_doubtful),
        })
    }

    #[cold]
    fn dressed(text: &str) -> Option<Self> {
        let text = plain(Some(text).filter(|text| text.len() <= 80)?);
        let (start, end) = (text.find(is_digit)?, text.rfind(is_digit)? + 1);
        let start = start
            - usize::from(matches!(&text.as_bytes()[..start], b"." | [.., b'-' | b'$', b'.']));
        let around = format!("{} {}", &text[..start], &text[end..]);
        let minuses = around.matches('-').count() + usize::from(around.contains('('));
        let mut words = around.split([' ', '-', '+', '(', ')']).filter(|word| !word.is_empty());
        let is_balanced = around.matches('(').count() == around.matches(')').count();
        if minuses > 1 || !is_balanced || !words.all(is_currency) {
            return None;
        }
        let figure = &text[start..end];
        let (figure, exponent) = match figure.split_once(['e', 'E']) {
            Some((figure, exponent)) => (figure, Some(exponent.parse::<i8>().ok()?)),
            None => (figure, None),
        };
        let sign = if minuses == 1 { "-" } else { "" };
        let (figure, shows) = ungrouped(figure)?;
        let figure = format!("{sign}{figure}");
        if let Some(bare) = Self::bare(figure.as_bytes()).filter(|_| exponent.is_none()) {
            return Some(if shows.is_some() { Self { doubt: None, shows, ..bare } } else { bare });
        }
        let mut value = Figure::read(&figure.replace(',', ".")).ok()?.value;
        if let Some(exponent) = exponent {
            let power =
                whole(power_of_ten(Some(exponent.unsigned_abs()).filter(|&e| e <= 40)?.into()));
            value = if exponent < 0 { value / power } else { value * power };
        }
        Some(Self { amount: Amount::of(without_noise(value, &figure)), doubt: None, shows })
    }
}

fn is_digit(c: char) -> bool {
    c.is_ascii_digit()
}

fn is_currency(word: &str) -> bool {
    let code = word.trim_matches(|c| SIGNS.contains(c));
    let is_capitals = code.bytes().all(|byte| byte.is_ascii_uppercase());
    let is_signed = code.len() < word.len();
    CURRENCIES.contains(&word)
        || (is_capitals && (code.len() == 3 || (is_signed && code.len() < 3)))
}

/// The figure without the marks between its thousands, and the decimal mark that those imply.
fn ungrouped(figure: &str) -> Option<(String, Option<Mark>)> {
    let marks: Vec<char> = figure.chars().filter(|&c| !is_digit(c)).collect();
    let (between, decimal) = match marks[..] {
        [] | ['.' | ','] => return Some((figure.into(), None)),
        [first, .., last @ ('.' | ',')] if first != last => (first, Some(last)),
        [first, ..] => (first, None),
    };
    let whole =
        decimal.and_then(|mark| figure.rsplit_once(mark)).map_or(figure, |(whole, _)| whole);
    let groups: Vec<&str> = whole.split(between).collect();
    // Lakhs and crores are grouped in twos.
    let is_grouped = match &groups[..] {
        [first, middle @ .., last] => {
            (1..=3).contains(&first.len())
                && middle.iter().all(|group| (2..=3).contains(&group.len()))
                && last.len() == 3
        }
        _ => false,
    };
    let shows = match (decimal, between) {
        (Some('.'), _) | (None, ',') => Some(Mark::Point),
        (Some(_), _) | (None, '.') => Some(Mark::Comma),
        _ => None,
    };
    let is_sound = is_grouped && ".,' _".contains(between) && groups.concat().chars().all(is_digit);
    is_sound.then(|| (figure.replace(between, ""), shows))
}

/// A program that keeps money in binary prints 19.5 as `19.499999999999996`. A figure of 16 or
/// 17 digits whose first 15 make a short decimal is that decimal.
fn without_noise(value: Exact, figure: &str) -> Exact {
    let digits = figure.trim_start_matches(['-', '0', '.', ',']).chars().filter(|&c| is_digit(c));
    let places = figure.rsplit_once(['.', ',']).map_or(0, |(_, decimals)| decimals.len());
    let noise = digits.count().saturating_sub(15);
    if !(1..=2).contains(&noise) || places <= PLACES as usize + noise {
        return value;
    }
    let to = |places: usize| Exact::new(show::rounded(&value, places), power_of_ten(places));
    let short = to(PLACES as usize);
    if short == to(places - noise) { short } else { value }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str, decimal: Mark) -> Option<String> {
        Written::read(text).map(|written| show::plain(&written.under(Some(decimal)).exact()))
    }

    #[test]
    fn an_amount_is_read_however_it_is_dressed() {
        let ways = "1234.5|1234,50|$1,234.50|1.234,50 €|1 234,5|1'234.50|HK$ 1234.5|EUR 1234.50|\
            1.2345E3|12345e-1|+1234.5|1234.4999999999998|1\u{A0}234,50 kr";
        for text in ways.split('|') {
            for mark in [Mark::Point, Mark::Comma] {
                assert_eq!(read(text, mark).as_deref(), Some("1234.5"), "{text}");
            }
        }
        for text in ["-0.5", "(0.50)", "−$0.50", "$-.5", "0,50-"] {
            assert_eq!(read(text, Mark::Point).as_deref(), Some("-0.5"), "{text}");
        }
    }

    #[test]
    fn three_digits_after_one_mark_follow_the_file() {
        assert_eq!(read("$1,250", Mark::Point).as_deref(), Some("1250"));
        assert_eq!(read("1,250", Mark::Comma).as_deref(), Some("1.25"));
        assert_eq!(read("0,250", Mark::Point).as_deref(), Some("0.25"));
        assert_eq!(read("1.250.000", Mark::Point).as_deref(), Some("1250000"));
    }

    #[test]
    fn what_is_not_an_amount_is_refused() {
        for text in ["", "-", "5k", "5%", "1.2.3", "1,23,4", "--5", "(5", "1e99", "8:1", "2 3"] {
            assert_eq!(read(text, Mark::Point), None, "{text}");
        }
    }
}
