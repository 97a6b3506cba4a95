//! Situations laid out as the familiar grids.

use super::{Digits, Section, Side, Situation, Stance, Total, Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GridColumn {
    /// The Player's decision, whatever Banker holds.
    Always,
    /// The Player's decision on one Banker total.
    Banker(Total),
    /// Banker's decision after a Player third card, or after none.
    Third(Option<Value>),
}

/// One hand's decisions: a row for each of its two-card totals.
#[derive(Clone, Debug)]
pub(crate) struct Grid {
    pub(crate) side: Side,
    /// The Player's two-card totals, where Banker's rule needs a grid for each group of them.
    pub(crate) players: Option<Digits>,
    pub(crate) columns: Vec<GridColumn>,
    /// Each cell holds the situations that it stands for: none if it cannot arise.
    pub(crate) rows: Vec<(Total, Vec<Vec<Situation>>)>,
}

impl Grid {
    /// The usual two grids. A cell may stand for situations that are decided differently.
    pub(crate) fn usual(possible: &dyn Fn(Situation) -> bool) -> Vec<Self> {
        vec![Self::player(possible, false), Self::banker(possible, None)]
    }

    /// As many grids as it takes for each cell to have a single `stance`.
    pub(crate) fn truthful(
        possible: &dyn Fn(Situation) -> bool,
        stance: &dyn Fn(Situation) -> Stance,
    ) -> Vec<Self> {
        let is_plain = |grid: &Self| {
            let mut cells = grid.rows.iter().flat_map(|(_, cells)| cells);
            cells.all(|cell| cell.windows(2).all(|pair| stance(pair[0]) == stance(pair[1])))
        };
        let player = Self::player(possible, !is_plain(&Self::player(possible, false)));
        let banker = Self::banker(possible, None);
        if is_plain(&banker) {
            return vec![player, banker];
        }
        let mut groups: Vec<Digits> = Vec::new();
        for total in Total::all() {
            let alone: Digits = [total.get()].into_iter().collect();
            if Self::banker(possible, Some(alone)).rows.is_empty() {
                continue;
            }
            let fits =
                |group: &&mut Digits| is_plain(&Self::banker(possible, Some(group.union(alone))));
            match groups.iter_mut().find(fits) {
                Some(group) => group.insert(total.get()),
                None => groups.push(alone),
            }
        }
        let bankers = groups.into_iter().map(|group| Self::banker(possible, Some(group)));
        std::iter::once(player).chain(bankers).collect()
    }

    fn player(possible: &dyn Fn(Situation) -> bool, by_banker: bool) -> Self {
        let columns = if by_banker {
            Total::all().map(GridColumn::Banker).collect()
        } else {
            vec![GridColumn::Always]
        };
        let situations = Section::Player.situations().filter(|&s| possible(s));
        Self::fill(Side::Player, None, columns, situations, |s| {
            if by_banker { s.banker.index() } else { 0 }
        })
    }

    fn banker(possible: &dyn Fn(Situation) -> bool, players: Option<Digits>) -> Self {
        let columns = Value::all().map(Some).chain([None]).map(GridColumn::Third).collect();
        let belongs = |s: &Situation| {
            s.section != Section::Player && players.is_none_or(|on| on.contains(s.player.get()))
        };
        let situations = Situation::all().filter(belongs).filter(|&s| possible(s));
        Self::fill(Side::Banker, players, columns, situations, |s| s.third.map_or(10, Value::index))
    }

    fn fill(
        side: Side,
        players: Option<Digits>,
        columns: Vec<GridColumn>,
        situations: impl Iterator<Item = Situation>,
        column_of: impl Fn(Situation) -> usize,
    ) -> Self {
        let mut rows: Vec<_> =
            Total::all().map(|own| (own, vec![Vec::new(); columns.len()])).collect();
        for situation in situations {
            rows[situation.own().index()].1[column_of(situation)].push(situation);
        }
        rows.retain(|(_, cells)| cells.iter().any(|cell| !cell.is_empty()));
        Self { side, players, columns, rows }
    }
}
