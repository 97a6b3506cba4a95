//! Tables of bets: their odds, commissions and returns, with a row for each prize.

use num_traits::Signed;

use super::payout_columns::{Column, Role, is_figures, role, unit};
use super::row::{Row, TableCell};
use crate::rule_card::printed::examples::without_examples;
use crate::rule_card::printed::flow::Flow;
use crate::rule_card::printed::{Origin, State};
use crate::rule_card::statement::figures::{self, Unit};
use crate::rule_card::statement::money::MainBet;
use crate::rule_card::statement::{Answer, Cell, Claim, Scope, Topic, Why, may_state, money};
use crate::rule_card::words::Words;
use crate::rule_card::{PrintedBet, PrintedLine, Stated};
use crate::source::words::quoted;
use crate::variant::Measure;

pub(super) struct Payouts {
    columns: Vec<Column>,
    /// The header of the first column, where it may be the name of a bet with several results.
    title: Option<String>,
    /// The bet of the row above, which a row may leave out.
    above: Option<TableCell>,
    /// A header that is not understood speaks of the stake or of a charge.
    asks_of_stake: bool,
    /// Its rows are named for games, and not for bets.
    lists_games: bool,
}

/// Whether the rows are a table of bets that run along the top.
pub(super) fn is_turned(rows: &[Row]) -> bool {
    let [bets, body @ ..] = rows else { return false };
    let role_of = |row: &Row| row.get(0).map_or(Role::Unknown, |cell| role(&cell.words));
    bets.distinct().skip(1).all(|cell| !cell.is_odds() && !is_figures(role(&cell.words)))
        && bets.distinct().any(|cell| cell.words.has(&["player", "banker"]))
        && body
            .iter()
            .any(|row| role_of(row) == Role::Pays && row.distinct().any(|it| it.is_odds()))
        && body.iter().all(|row| role_of(row) != Role::Unknown)
}

impl Payouts {
    /// The table that this row is the header of, if it is one. It is noted in the findings.
    pub(super) fn at(row: &Row, flow: &mut Flow<'_>) -> Option<Self> {
        let (key, first) = row.filled().next()?;
        let is_figure = |cell: &TableCell| {
            cell.is_odds()
                || cell.is_list()
                || (cell.has_digit()
                    && role(&cell.words) == Role::Unknown
                    && cell.words.has(&["%"]))
        };
        let mut roles: Vec<Role> = (0..row.width())
            .map(|at| row.get(at).map_or(Role::Unknown, |it| role(&it.words)))
            .collect();
        let bets = row.filled().find(|(_, it)| it.words.meanings() == "bet ").map(|(at, _)| at);
        let key = match bets {
            None if is_figures(roles[key]) => return None,
            None => key,
            Some(bets) => {
                // What stands before the bet, such as its type, is part of its label.
                roles[key] = if roles[key] == Role::Unknown { Role::Result } else { roles[key] };
                bets
            }
        };
        let is_doubtful = |role: &Role| matches!(role, Role::Doubtful { .. }) && bets.is_some();
        let has_figures = roles.iter().any(|role| is_figures(*role) || is_doubtful(role));
        if row.distinct().any(is_figure) || !has_figures {
            return None;
        }
        let has = |meaning: &str| row.distinct().any(|cell| cell.words.has(&[meaning]));
        let is_paytable = has("pays") && (has("aside") || has("odds"));
        for (column, cell) in row.filled() {
            // Beside a prize and its chance, `Return` is that prize's part of the whole.
            if is_paytable && cell.words.has(&["return", "odds"]) && !cell.words.has(&["pays"]) {
                roles[column] = Role::Aside;
            }
        }
        let names_bets =
            row.get(key).is_some_and(|it| it.words.has(&["bet"]) && it.words.unknown().is_none());
        roles[key] = Role::Bet;
        let columns = roles.iter().enumerate().map(|(at, &role)| Column {
            role,
            unit: row.get(at).map(|it| unit(&it.words)).unwrap_or_default(),
        });
        let columns: Vec<Column> = columns.collect();
        let is_hedged = |words: &Words| {
            words.has(&["not", "never", "except", "unless", "half", "stand", "choice"])
                || (words.has(&["bet"]) && words.has(&["if"]))
                || (words.unknown().is_some() && words.all()[0].is(&["bet"]))
        };
        let state = match row.get(key).filter(|it| is_hedged(&it.words)) {
            Some(_) => State::Unread(Topic::Money, Why::Wording),
            None => State::Read(Vec::new()),
        };
        flow.findings.start_group();
        flow.findings.add(&first.passage.place, &row.text(), Origin::Table, state);
        let title = row.get(key).filter(|_| !names_bets).map(|cell| cell.passage.text.to_string());
        let asks_of_stake = row.filled().any(|(at, cell)| {
            roles[at] == Role::Unknown
                && cell.words.has(&["stake", "push", "return", "commission", "charged"])
        });
        let lists_games = row.get(key).is_some_and(|it| it.words.meanings() == "round ");
        Some(Self { columns, title, above: None, asks_of_stake, lists_games })
    }

    fn cells<'a>(&self, row: &'a Row, role: Role) -> Vec<(&'a TableCell, Unit)> {
        let is_blank =
            |cell: &TableCell| matches!(cell.content, Ok(Cell::Answer(Answer::Blank, _)));
        let mut cells: Vec<(&TableCell, Unit)> = Vec::new();
        for (at, cell) in row.filled().filter(|(_, cell)| !is_blank(cell)) {
            let column = self
                .columns
                .get(at)
                .copied()
                .unwrap_or(Column { role: Role::Unknown, unit: Unit::default() });
            // `Return` over odds is the prize.
            let is_prize = column.role == Role::Figure(Measure::Rtp) && cell.is_odds();
            let is_new = cells.last().is_none_or(|(last, _)| last.passage != cell.passage);
            if role == if is_prize { Role::Pays } else { column.role } && is_new {
                cells.push((cell, column.unit));
            }
        }
        cells
    }

    pub(super) fn fits(&self, row: &Row) -> bool {
        let is_percent = |(cell, _): &(&TableCell, Unit)| cell.words.has(&["%"]);
        self.cells(row, Role::Pays)
            .iter()
            .any(|(cell, unit)| figures::payout(&cell.words, *unit).is_ok())
            || [Measure::Rtp, Measure::Edge]
                .iter()
                .any(|it| self.cells(row, Role::Figure(*it)).iter().any(is_percent))
    }

    pub(super) fn read(&mut self, row: &Row, flow: &mut Flow<'_>) {
        let Some(first) = row.distinct().next() else { return };
        let own = self.cells(row, Role::Bet).first().map(|(cell, _)| (*cell).clone());
        self.above = own.or(self.above.take());
        let state = match self.above.as_ref() {
            Some(name) if name.words.meanings() == "total " => State::SetAside,
            Some(name) => match self.claims(row, name, flow) {
                Ok(claims) => State::Read(claims),
                Err(why) => State::Unread(Topic::Money, why),
            },
            None => State::Unread(Topic::Money, Why::NoBet),
        };
        flow.findings.add(&first.passage.place, &row.text(), Origin::Table, state);
        let bet = self.above.as_ref().map(|name| name.passage.text.to_string());
        for (cell, _) in self.cells(row, Role::Unknown) {
            // `No`, under a header such as `Stake returned`
            let is_answer = self.asks_of_stake && matches!(cell.content, Ok(Cell::Answer(..)));
            let is_figure =
                is_answer || cell.is_odds() || may_state(&cell.words, &Scope::default()).is_some();
            let state =
                if is_figure { State::Unread(Topic::Money, Why::Header) } else { State::SetAside };
            flow.findings.add(&cell.passage.place, &cell.passage.text, Origin::Table, state);
        }
        for (cell, _) in self.cells(row, Role::Doubtful { is_charge: false }) {
            let state = State::Unread(Topic::Money, Why::Header);
            flow.findings.add(&cell.passage.place, &cell.passage.text, Origin::Table, state);
        }
        for (cell, _) in self.cells(row, Role::Aside) {
            if cell
                .words
                .all()
                .iter()
                .any(|word| !word.is_number() && !word.is(&["%", ":", "to", ",", "-"]))
            {
                flow.aside(&cell.passage, Origin::Table, bet.as_deref());
            }
        }
    }

    fn only<'a>(&self, row: &'a Row, role: Role) -> Result<Option<(&'a TableCell, Unit)>, Why> {
        match self.cells(row, role)[..] {
            [] => Ok(None),
            [only] => Ok(Some(only)),
            _ => Err(Why::SecondColumn),
        }
    }

    fn claims(
        &self,
        row: &Row,
        name: &TableCell,
        flow: &mut Flow<'_>,
    ) -> Result<Vec<Stated<Claim>>, Why> {
        let place = &name.passage.place;
        let mut bet = PrintedBet::named(
            Stated::at(place, name.passage.text.to_string()),
            flow.findings.group,
        );
        if !self.cells(row, Role::Doubtful { is_charge: true }).is_empty() {
            return Err(Why::Header);
        }
        let has_prize = !self.cells(row, Role::Pays).is_empty();
        bet.is_own_bet = has_prize && is_one_name(&name.words);
        // `Draw` may be the Tie bet, and `Main bets` is several.
        let is_vague = name.words.all().iter().all(|it| it.is(&["draw", "push", "main", "bet"]));
        bet.is_name_sure = !is_vague && !self.lists_games;
        bet.is_named_as_bet = self.title.is_none();
        bet.titles = self.title.iter().cloned().chain(flow.frames.titles()).collect();
        let mut claims = Vec::new();
        if let Some((cell, unit)) = self.only(row, Role::Commission)? {
            bet.commission =
                Some(Stated::at(&cell.passage.place, figures::commission(&cell.words, unit)?));
        }
        if let Some((cell, unit)) = self.only(row, Role::Pays)? {
            let results =
                self.cells(row, Role::Result).into_iter().map(|(cell, _)| &*cell.passage.text);
            let results = results.filter(|text| !["main", "side"].contains(&&*text.to_lowercase()));
            let label =
                Some(results.collect::<Vec<_>>().join(", ")).filter(|label| !label.is_empty());
            add_prizes(&mut bet, cell, unit, label, flow)?;
            // `Any other result | Lose` offers no bet.
            let may_win =
                |line: &PrintedLine| line.payout.value.net().is_none_or(Signed::is_positive);
            bet.is_own_bet &= bet.lines.iter().any(may_win);
            // `Tie | Push` tells what a tie does to some other bet.
            let is_unpaid =
                |line: &PrintedLine| !line.payout.value.is_odds() && line.label.is_none();
            if name.words.meanings() == "tie " && bet.lines.iter().all(is_unpaid) {
                return Err(Why::NoBet);
            }
        }
        if let Some((cell, unit)) = self.only(row, Role::OnTie)? {
            bet.lines.extend(on_tie(name, cell, unit)?);
        }
        for measure in [Measure::Rtp, Measure::Edge] {
            if let Some((cell, unit)) = self.only(row, Role::Figure(measure))? {
                let figure = figures::measure(measure, &cell.words, unit)?;
                bet.figures.push(Stated::at(&cell.passage.place, (measure, figure)));
            }
        }
        if let Some((cell, _)) = self.only(row, Role::Decks)? {
            claims
                .push(Stated::at(&cell.passage.place, Claim::Decks(figures::decks(&cell.words)?)));
        }
        claims.push(Stated::at(place, Claim::Bet(bet.into())));
        Ok(claims)
    }
}

/// The line of a cell under `On a tie`. That the Tie bet wins is no news.
fn on_tie(name: &TableCell, cell: &TableCell, unit: Unit) -> Result<Option<PrintedLine>, Why> {
    if MainBet::named(&name.words) == Some(MainBet::Tie) && cell.words.meanings() == "win " {
        return Ok(None);
    }
    let payout = Stated::at(&cell.passage.place, figures::payout(&cell.words, unit)?);
    Ok(Some(PrintedLine { label: Some("tie".into()), payout }))
}

/// `Player/Banker` is two bets, and `Banker on 6` is one of a bet's lines.
fn is_one_name(name: &Words) -> bool {
    const OF_MAIN_BETS: [&str; 15] = [
        "player", "banker", "tie", "both", "draw", "push", "main", "bet", "win", "on", "points",
        "initial", "final", "(", ")",
    ];
    let is_several = name.has(&["/", "or", "and"]) && name.has(&["player", "banker"]);
    let is_line = name.all().iter().all(|word| word.is(&OF_MAIN_BETS) || word.is_digit());
    MainBet::named(name).is_some() || !(is_several || is_line)
}

/// A cell of odds may go on in words: `1:1 less 5% (that is, 19 to 20)`, `1:1; a tie pushes`.
fn add_prizes(
    bet: &mut PrintedBet,
    cell: &TableCell,
    unit: Unit,
    label: Option<String>,
    flow: &mut Flow<'_>,
) -> Result<(), Why> {
    let place = &cell.passage.place;
    match figures::payout(&cell.words, unit) {
        Ok(payout) => {
            if figures::is_clock(&cell.words) {
                let text = quoted(&cell.passage.text);
                flow.findings
                    .notes
                    .push(format!("the time {text} at {place} is read as the odds {payout}"));
            }
            bet.lines.push(PrintedLine { label: None, payout: Stated::at(place, payout) });
        }
        Err(why) => {
            let said = money::read_known(
                &without_examples(&cell.words),
                Some(&bet.name.value),
                unit,
                place,
            );
            for listing in said.ok().filter(|_| why != Why::Date).ok_or(why)? {
                if listing.name.value != bet.name.value || listing.commission.is_some() {
                    return Err(Why::NotOdds);
                }
                bet.lines.extend(listing.lines);
            }
        }
    }
    let share = bet.commission.take();
    for line in &mut bet.lines {
        line.label = line.label.take().or(label.clone());
        if let Some(share) = &share {
            line.payout.value =
                line.payout.value.with_commission(&share.value).ok_or(Why::TwoCommissions)?;
        }
    }
    Ok(())
}
