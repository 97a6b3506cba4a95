//! The warnings that only counting can prove.

use std::collections::BTreeMap;

use num_traits::Zero;

use super::Priced;
use crate::exact::show;
use crate::game::Side;
use crate::odds::{Engine, Stop};
use crate::source::words::{first_few, quoted};
use crate::source::{Code, Diagnostic, Span};
use crate::variant::{Bet, Circuit, Conditions, Input, Node, Outcome};

pub(super) fn never_offered(priced: &Priced<'_>) -> Option<Diagnostic> {
    let help = "loosen `offered when`; no bet is offered when either hand has a natural";
    let error = || {
        Diagnostic::error(
            Code::NeverOffered,
            priced.bet.span,
            format!("`{}` is never offered", priced.bet.id),
            help,
        )
    };
    (!priced.price.is_ever_offered()).then(error)
}

pub(super) fn of(engine: &Engine<'_>, bets: &[Priced<'_>]) -> Result<Vec<Diagnostic>, Stop> {
    let mut warnings = unreachable_lines(engine, bets)?;
    for priced in bets {
        warnings.extend(favours_bettor(priced));
        warnings.extend(loses_ties(engine, priced.bet)?);
    }
    Ok(warnings)
}

/// Whether, in some case of a bet, some deal makes the last of the chosen conditions the first to hold.
fn can_happen(
    engine: &Engine<'_>,
    bet: &Bet,
    choose: impl Fn(&mut Circuit, Vec<Node>) -> Vec<Node>,
) -> Result<bool, Stop> {
    let probe = |case: &Conditions| {
        let mut circuit = Circuit::default();
        let copied = case.copy_into(&mut circuit);
        let roots = choose(&mut circuit, copied);
        (circuit, roots)
    };
    // The whole bet's symmetry was proved root by root, so it holds for any choice of them.
    let probes: Vec<_> = bet.cases.iter().map(|case| (probe(case), case.symmetric)).collect();
    let probes: Vec<_> = probes
        .iter()
        .map(|((circuit, roots), symmetric)| Conditions::extract(circuit, roots, *symmetric))
        .collect();
    let counts =
        engine.count(&probes.iter().map(|probe| (bet.id.as_str(), probe)).collect::<Vec<_>>())?;
    Ok(counts.iter().any(|ways| ways[ways.len() - 2] > 0))
}

fn unreachable_lines(engine: &Engine<'_>, bets: &[Priced<'_>]) -> Result<Vec<Diagnostic>, Stop> {
    let mut found: BTreeMap<(Span, bool), Vec<&Bet>> = BTreeMap::new();
    for &Priced { bet, ref price, .. } in bets {
        let lines = price
            .rows
            .chunk_by(|a, b| a.line == b.line)
            .filter(|rows| rows.iter().all(|row| row.ways.is_zero()));
        let first_reached = price.rows.iter().find(|row| !row.ways.is_zero()).map(|row| row.line);
        // Each may cost a walk, so only the first hundred of a bet are looked into.
        for line in lines.map(|rows| rows[0].line).take(100) {
            let alone = |_: &mut Circuit, roots: Vec<Node>| {
                vec![roots[Outcome::NOT_OFFERED.index()], roots[Outcome::of_line(line).index()]]
            };
            let is_shadowed =
                first_reached.is_some_and(|first| first < line) && can_happen(engine, bet, alone)?;
            found.entry((bet.lines[line].span, is_shadowed)).or_default().push(bet);
        }
    }
    let warning = |((span, is_shadowed), bets): ((Span, bool), Vec<&Bet>)| {
        let members =
            first_few(bets.iter().filter(|bet| bet.id != bet.family).map(|bet| quoted(&bet.id)), 3);
        let which = if members.is_empty() { members } else { format!(" in {members}") };
        let (why, help) = match is_shadowed {
            true => (
                "an earlier line always takes it",
                "the first line that holds settles the bet, so move this one up",
            ),
            false => (
                "its condition is impossible",
                "no deal from this shoe meets it: correct the condition, or delete the line",
            ),
        };
        Diagnostic::warning(
            Code::UnreachableLine,
            span,
            format!("this line is never reached{which}: {why}"),
            help,
        )
    };
    Ok(found.into_iter().map(warning).collect())
}

fn favours_bettor(Priced { bet, price, states, .. }: &Priced<'_>) -> Option<Diagnostic> {
    let favourable = states.iter().filter(|state| state.figures.favours_bettor());
    let described = favourable.map(|state| {
        format!(
            "Player {} against Banker {} ({})",
            state.player,
            state.banker,
            show::percent(&state.figures.edge())
        )
    });
    let message = match (price.figures.favours_bettor(), first_few(described, 3)) {
        (true, _) => format!(
            "`{}` favours the bettor: its edge is {}",
            bet.id,
            show::percent(&price.figures.edge())
        ),
        (false, states) if states.is_empty() => return None,
        (false, states) => format!("`{}` favours the bettor when offered on {states}", bet.id),
    };
    Some(Diagnostic::warning(
        Code::FavoursBettor,
        bet.span,
        message,
        "lower a prize; `baccarat-spec solve` finds the odds for a wanted edge",
    ))
}

fn loses_ties(engine: &Engine<'_>, bet: &Bet) -> Result<Option<Diagnostic>, Stop> {
    let then_tie = |circuit: &mut Circuit, mut roots: Vec<Node>| {
        let [player, banker] = Side::BOTH.map(|side| circuit.input(Input::Total(side)));
        let tie = circuit.equal(player, banker);
        // A line that is just `tie` leaves nothing to count.
        if roots.contains(&tie) {
            return vec![Node::FALSE];
        }
        roots.push(tie);
        roots
    };
    let is_main = Side::BOTH.iter().any(|side| bet.family.eq_ignore_ascii_case(side.id()));
    let message = format!("`{}` loses on a tie, and no line says so", bet.id);
    let warning = Diagnostic::warning(
        Code::LosesTies,
        bet.span,
        message,
        "add `push when tie`, or `lose when tie` if that is meant",
    );
    Ok((is_main && can_happen(engine, bet, then_tie)?).then_some(warning))
}
