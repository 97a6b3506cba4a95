//! Tables with a row for each result of a round, and a column for each main bet.

use super::row::{Row, TableCell};
use crate::rule_card::printed::flow::Flow;
use crate::rule_card::printed::{Origin, State};
use crate::rule_card::statement::figures::{self, Unit};
use crate::rule_card::statement::money::MainBet;
use crate::rule_card::statement::{Claim, Outcome, Topic, Why};
use crate::rule_card::{PrintedBet, PrintedLine, Stated};

pub(super) struct Results {
    header: Row,
}

impl Results {
    /// The table that the first row is the header of, if it is one. It is noted in the findings.
    pub(super) fn at(rows: &[Row], flow: &mut Flow<'_>) -> Option<Self> {
        let [header, first, ..] = rows else { return None };
        let corner = header.get(0).filter(|it| ["talk ", "win "].contains(&it.words.meanings()))?;
        let is_bet =
            |column| header.get(column).is_some_and(|it| MainBet::named(&it.words).is_some());
        // A side bet's table may have a column for each hand too, and names no winner in its rows.
        let names_winner = first.get(0).is_some_and(|it| it.words.has(&["player", "banker"]));
        let is_result = names_winner && first.distinct().any(|cell| cell.is_odds());
        if header.width() < 3 || !(1..header.width()).all(is_bet) || !is_result {
            return None;
        }
        flow.findings.start_group();
        let state = State::Read(Vec::new());
        flow.findings.add(&corner.passage.place, &header.text(), Origin::Table, state);
        Some(Self { header: header.clone() })
    }

    pub(super) fn read(&self, row: &Row, flow: &mut Flow<'_>) {
        let Some(cell) = row.distinct().take(2).last() else { return };
        let state = match self.claims(row, flow.findings.group) {
            Ok(claims) => State::Read(claims),
            Err(why) => State::Unread(Topic::Money, why),
        };
        flow.findings.add(&cell.passage.place, &row.text(), Origin::Table, state);
    }

    fn claims(&self, row: &Row, table: usize) -> Result<Vec<Stated<Claim>>, Why> {
        let is_result =
            |cell: &&TableCell| Outcome::read(&cell.words).is_some_and(|it| it.names_result());
        let result = row.get(0).filter(is_result).ok_or(Why::Header)?;
        let mut claims = Vec::new();
        for (column, cell) in row.filled().skip(1) {
            let name = self.header.get(column).ok_or(Why::Header)?;
            let unit = Unit { is_stake_first: name.words.is_chinese(), ..Unit::default() };
            let place = &cell.passage.place;
            let payout = Stated::at(place, figures::payout(&cell.words, unit)?);
            let mut bet =
                PrintedBet::named(Stated::at(place, name.passage.text.to_string()), table);
            bet.lines.push(PrintedLine { label: Some(result.passage.text.to_string()), payout });
            claims.push(Stated::at(place, Claim::Bet(bet.into())));
        }
        Ok(claims)
    }
}
