//! Puts a cell into the plain, lower-case English that the phrase grammar reads.

use crate::exact::{Figure, show, whole};
use crate::source::words::plain;

/// Longer entries come before those that they contain.
const BUILT_IN: [(&str, &str); 18] = [
    (
        "不補牌 不补牌 不博牌 不用補牌 不用补牌 不須補牌 不须补牌 不需補牌 不需补牌 不得補牌 不得补牌 不補 不补 停牌",
        "stand",
    ),
    ("補一張牌 补一张牌 補牌 补牌 博牌 要牌", "draw"),
    ("天生贏家 天生赢家 天牌 例牌 天王", "natural"),
    ("補得第三張牌 补得第三张牌 第三張牌 第三张牌 第三張 第三张", "third card"),
    ("閒家 闲家 閑家 閒 闲 punto", "player"),
    ("莊家 庄家 莊 庄 banco bank", "banker"),
    ("兩張牌 两张牌 總點數 总点数 合計 合计 點數 点数", "total"),
    ("規則 规则 動作 动作", "rule"),
    ("賠率 赔率 派彩", "pays"),
    ("投注 下注", "bet"),
    ("和局 和", "tie"),
    ("對子 对子 對 对", "pair"),
    ("佣金 抽水", "commission"),
    ("返還率 返还率", "rtp"),
    ("任何 任意", "any"),
    ("至 到 〜", "to"),
    ("或 、 。 ・ ·", ","),
    ("必須 必须 如果 點 点 時 时 為 为 是 的 當 当 若 則 则", ""),
];

/// The words that a user has taught, for cards in other languages.
#[derive(Clone, Debug, Default)]
pub(crate) struct Vocabulary {
    /// Each word and its English, longest first: `zieht nicht` is met before `zieht`.
    taught: Vec<(String, &'static str)>,
}

impl Vocabulary {
    /// Teaches `words` as ways to say `english`: `draw`, `stand`, `natural`, `player` or `banker`.
    pub(crate) fn teach(mut self, english: &'static str, words: &[String]) -> Self {
        self.taught.extend(words.iter().map(|word| (tidy(word).to_lowercase(), english)));
        self.taught.retain(|(word, _)| !word.is_empty());
        self.taught.sort_by_key(|(word, _)| std::cmp::Reverse(word.len()));
        self
    }

    /// A word that was taught with two meanings.
    pub(crate) fn clash(&self) -> Option<&str> {
        let clashes = |(word, english): &&(String, &str)| {
            self.taught.iter().any(|(other, meaning)| other == word && meaning != english)
        };
        self.taught.iter().find(clashes).map(|(word, _)| word.as_str())
    }

    pub(super) fn english(&self, cell: &str) -> String {
        let tidied = tidy(cell);
        let lower = tidied.to_lowercase();
        if let Some((_, english)) = self.taught.iter().find(|(word, _)| *word == lower) {
            return (*english).into();
        }
        if let Some(number) = without_exponent(&lower) {
            return number;
        }
        let text = with_aces(&tidied).to_lowercase();
        // A mark such as `-` can be taught only as a whole cell.
        let taught = self.taught.iter().filter(|(word, _)| word.contains(char::is_alphabetic));
        let built_in = BUILT_IN
            .iter()
            .flat_map(|(all, english)| all.split(' ').map(move |word| (word, *english)));
        let known = taught.map(|(word, english)| (word.as_str(), *english)).chain(built_in);
        let known: Vec<_> = known.filter(|(word, _)| text.contains(word)).collect();
        let (mut english, mut rest, mut before) = (String::new(), text.as_str(), None);
        while let Some(next) = rest.chars().next() {
            let found = known.iter().find_map(|(word, meaning)| {
                let after = rest.strip_prefix(word)?;
                let is_inside =
                    joins(before, Some(next)) || joins(word.chars().last(), after.chars().next());
                (!is_inside).then_some((after, meaning))
            });
            match found {
                Some((after, meaning)) => {
                    english += &format!(" {meaning} ");
                    rest = after;
                }
                None => {
                    english.push(next);
                    rest = rest.strip_prefix(next).unwrap_or("");
                }
            }
            before = Some(next);
        }
        tidy(&english).replace(" 's", "'s")
    }
}

/// `8e+00`, as some exports write every number.
fn without_exponent(text: &str) -> Option<String> {
    let (digits, exponent) = text.split_once('e')?;
    let (number, exponent) = (Figure::read(digits).ok()?.value, exponent.parse::<i8>().ok()?);
    Some(show::plain(&(number * whole(10).pow(exponent.into()))))
}

/// Whether two characters are letters of one word, in a script that parts words with spaces.
fn joins(left: Option<char>, right: Option<char>) -> bool {
    let is_spaced =
        |c: char| c.is_alphabetic() && c < '\u{2E80}' && !('\u{E00}'..'\u{1100}').contains(&c);
    left.is_some_and(is_spaced) && right.is_some_and(is_spaced)
}

/// One space between words, and no footnote marks, enclosing quotes or closing full stop.
fn tidy(cell: &str) -> String {
    let marked: String = cell.chars().filter(|c| !"¹²³⁰⁴⁵⁶⁷⁸⁹†‡".contains(*c)).collect();
    let words = plain(&marked).replace('_', " ").split_whitespace().collect::<Vec<_>>().join(" ");
    // `="2-7"` and `'2-7` are the two ways to keep a spreadsheet from making a date.
    let bare = words.strip_prefix("=\"").unwrap_or(&words).trim_matches(['"', '\'', '*', ' ']);
    let bare = bare.trim_end_matches(['.', ':', '!']);
    if bare.is_empty() { words } else { bare.into() }
}

/// Spells out each capital `A` that cannot be an article, before its case is lost.
fn with_aces(text: &str) -> String {
    let has_lower = text.contains(|c: char| c.is_ascii_lowercase());
    let is_list =
        text.split(' ').all(|word| word.chars().filter(|c| c.is_alphabetic()).count() < 2);
    let spelt = text.split(' ').enumerate().map(|(index, word)| match word {
        "A" if is_list || (has_lower && index > 0 && !is_title_case(text)) => "ace",
        _ => word,
    });
    spelt.collect::<Vec<_>>().join(" ")
}

fn is_title_case(text: &str) -> bool {
    !text.split(' ').any(|word| word.starts_with(char::is_lowercase))
}
