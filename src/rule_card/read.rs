//! From a file's bytes to a rule card.

use super::{Fault, RuleCard, Vocabulary, printed, yaml};
use crate::source::decode;
use crate::tabular::{Page, TableError};

impl RuleCard {
    /// The most that is read of any card.
    pub(crate) const MAX_BYTES: u64 = 16 << 20;

    /// Reads a card in any format. `name` is only a hint, for its extension.
    pub(crate) fn read(name: &str, bytes: &[u8], words: &Vocabulary) -> Result<Self, Vec<Fault>> {
        if bytes.len() as u64 > Self::MAX_BYTES {
            return Err(vec![
                TableError::TooLarge { what: "the file", limit: Self::MAX_BYTES }.into(),
            ]);
        }
        let extension = name.rsplit_once('.').map_or("", |(_, last)| last).to_ascii_lowercase();
        let says_yaml = ["yaml", "yml", "json"].contains(&extension.as_str());
        let says_table = ["csv", "tsv", "md", "html", "htm", "xlsx"].contains(&extension.as_str());
        let tables = || {
            let readings = Page::readings(bytes).map_err(|error| vec![error.into()])?;
            printed::read(readings, words)
        };
        match decode(bytes) {
            Ok(text) if says_yaml => yaml::read(&text, words),
            Ok(text) if !says_table && yaml::may_be(&text) => {
                yaml::read(&text, words).or_else(|faults| tables().map_err(|_| faults))
            }
            _ => tables(),
        }
    }
}
