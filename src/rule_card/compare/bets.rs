//! Prices each bet as the card has it, and holds the card's printed returns to that.

use super::causes::{self, repriced};
use super::decks::shoe_of;
use super::odds::{Nets, mismatch};
use super::returns::Returns;
use super::{Comparison, Edges, Mismatch, Refusal, Request, Verdict};
use crate::check::{particulars, select, shoe_sentence};
use crate::exact::show;
use crate::game::{Dealer, Shoe};
use crate::odds::{Engine, Figures, Price};
use crate::rule_card::words::sentences;
use crate::rule_card::{Decks, Outcome, RuleCard, Stated};
use crate::source::words::{first_few, quoted};
use crate::variant::Bet;

/// The shoes that a printed figure is tried against when it does not fit the card's own.
const USUAL_DECKS: [Decks; 6] = [
    Decks::Count(8),
    Decks::Count(6),
    Decks::Count(1),
    Decks::Count(4),
    Decks::Count(2),
    Decks::Infinite,
];

fn with_nets(price: &Price, nets: &Nets) -> Figures {
    repriced(price, |row| nets[row.line].clone().unwrap_or_else(|| row.prize.before_fee()))
}

impl Comparison<'_> {
    /// A sentence that the variant's own players' page has, word for word, is true of it.
    fn confirm_own_words<'b>(&mut self, bets: impl Iterator<Item = (&'b Bet, &'b Price)>) {
        if self.reading.unread().next().is_none() {
            return;
        }
        let mut own = particulars(self.variant, bets);
        own.extend([self.variant.title(), shoe_sentence(self.variant)]);
        own.extend(self.variant.fixed.describe());
        own.extend(self.variant.about.clone());
        let own: Vec<&str> = own.iter().flat_map(|text| sentences(text)).collect();
        for passage in &mut self.reading.passages {
            if matches!(passage.outcome, Outcome::Unread(..))
                && own.contains(&passage.text.as_str())
            {
                passage.outcome = Outcome::Read("the variant's own words".into());
            }
        }
    }

    /// `dealer` and `shoe` are the card's.
    pub(super) fn hold_bets(
        &mut self,
        card: &RuleCard,
        dealer: Dealer<'_>,
        shoe: &Shoe,
        request: Request<'_>,
    ) -> Result<(), Refusal> {
        let variant = self.variant;
        let mut all = self.gather(card, request).map_err(Refusal::Card)?;
        let bets = select(variant, request.bets);
        let ours = Engine::of(variant, request.effort).price(&bets)?;
        self.confirm_own_words(bets.iter().copied().zip(&ours));
        let is_same_game = *dealer.table == variant.drawing.table && *shoe == variant.shoe;
        let theirs = if is_same_game {
            ours.clone()
        } else {
            Engine::new(dealer, shoe, request.effort).price(&bets)?
        };
        let offered = bets.iter().zip(&ours).filter(|(_, price)| price.is_ever_offered());
        let returns: Vec<Returns> = offered.map(|(bet, price)| Returns::of(bet, price)).collect();
        let (mut unlisted, mut unpriced) = (Vec::new(), Vec::new());
        for ((bet, ours), theirs) in bets.into_iter().zip(ours).zip(theirs) {
            let mut printed = variant
                .bet_index(&bet.id)
                .map(|at| std::mem::take(&mut all[at]))
                .unwrap_or_default();
            printed.charge();
            let nets = self.hold_odds(bet, &printed, &theirs, request.words);
            printed.forget_figures_of_unread_rows(&self.reading);
            match printed.describe(&self.reading) {
                nothing if nothing.is_empty() => unlisted.push(quoted(&bet.id)),
                something => self.printed.push((bet.id.clone(), something)),
            }
            self.find_restatements(bet, &printed);
            unpriced.extend(printed.prizes.is_empty().then(|| quoted(&bet.id)));
            let own = nets
                .as_ref()
                .filter(|_| theirs.is_ever_offered())
                .map(|nets| with_nets(&theirs, nets));
            // A card with many figures for one bet is contradictory already.
            for Stated { value: (measure, figure), place } in printed.figures.iter().take(8) {
                let (Some(own), Some(nets)) = (&own, &nets) else { continue };
                if figure.is_rounding_of(&own.measure(*measure)) {
                    continue;
                }
                let fits = |figures: &Figures| figure.is_rounding_of(&figures.measure(*measure));
                let on_decks = |decks: &Decks| {
                    let shoe = shoe_of(*decks, variant)?;
                    let price =
                        Engine::new(dealer, &shoe, request.effort).price(&[bet]).ok()?.pop()?;
                    fits(&with_nets(&price, nets)).then(|| format!("it is the figure for {decks}"))
                };
                let cause = fits(&ours.figures)
                    .then(|| {
                        "it is the variant's figure, so the card's rules or odds are misprinted"
                            .into()
                    })
                    .or_else(|| causes::of_figure(*measure, figure, own))
                    .or_else(|| {
                        fits(&repriced(&theirs, |row| row.prize.gross.clone()))
                            .then(|| "it leaves out the commission".into())
                    })
                    .or_else(|| USUAL_DECKS.iter().find_map(on_decks));
                let (word, exact) = (measure.name(), show::percent(&own.measure(*measure)));
                let what = format!(
                    "the card prints an {word} of {figure}, but its own rules give {exact}"
                );
                self.mismatches
                    .push(Mismatch { cause, ..mismatch(measure.word(), bet, &what, place) });
            }
            let variant = ours.is_ever_offered().then(|| ours.figures.edge());
            self.edges.push(Edges {
                bet: bet.id.clone(),
                card: own.map(|own| own.edge()),
                variant,
            });
        }
        if !unpriced.is_empty() {
            self.assumed.push(format!("the variant's odds for {}", first_few(unpriced, 6)));
        }
        if !unlisted.is_empty() {
            let note = format!(
                "the card prints nothing of {}, so that is not compared",
                first_few(unlisted, 6)
            );
            self.reading.notes.push(note);
        }
        // Another game has other returns, and so may a bet that was left out.
        if self.verdict() < Verdict::Differs && request.bets.is_empty() {
            self.doubt_other_returns(&card.quotations, &returns);
        }
        Ok(())
    }
}
