//! The library's public face: from source text to a verdict and edges.

use crate::check::{self, Difference, Findings, Request};
use crate::compile::compile;
use crate::exact::Exact;
use crate::game::{Shoe, ShoeError};
use crate::odds::{Effort, Figures, Prepared, ShoeOdds, Stop};
use crate::source::words::quoted;
use crate::source::{Bundled, Diagnostics, Loaded, Loader, NoFiles, Origin, Problem};
use crate::variant::Variant;

/// Why a variant could not be compiled or judged.
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The source has errors, or passes a limit. Any warnings are listed too.
    #[error("{}", crate::source::words::joined(.0, "\n"))]
    Invalid(Vec<Problem>),
    /// Nothing is bundled under this name.
    #[error("no variant or side bet called {} is bundled", quoted(.0))]
    NotBundled(String),
    /// The shoe cannot deal this game.
    #[error(transparent)]
    Shoe(#[from] ShoeError),
}

impl Variant {
    /// Compiles source text that stands alone, or uses only bundled side bets.
    ///
    /// # Errors
    /// With every problem in the text.
    pub fn compile(source: &str) -> Result<Self, Error> {
        Self::compile_with(Loaded::new("<source>", source), &NoFiles)
    }

    /// Compiles a file, asking `loader` for those that it uses by path.
    ///
    /// # Errors
    /// With every problem in the files.
    pub fn compile_with(file: Loaded, loader: &dyn Loader) -> Result<Self, Error> {
        let compiled = compile(file, Origin::User, loader, &[]);
        compiled
            .variant
            .ok_or_else(|| Error::Invalid(compiled.diagnostics.problems(&compiled.sources)))
    }

    /// A bundled variant such as `ez`, or a bundled side bet such as `pairs`.
    ///
    /// # Errors
    /// If there is none of that name.
    pub fn bundled(name: &str) -> Result<Self, Error> {
        Self::compile_with(
            Bundled::named(name).ok_or_else(|| Error::NotBundled(name.into()))?.loaded(),
            &NoFiles,
        )
    }

    /// The name that the file gives the game.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The id of each bet, in the order declared.
    pub fn bet_ids(&self) -> impl Iterator<Item = &str> {
        self.bets.iter().map(|bet| bet.id.as_str())
    }

    /// The same game dealt from another shoe. Its claims and examples are then skipped.
    ///
    /// # Errors
    /// If the shoe is too small to finish a round.
    pub fn with_shoe(self, shoe: Shoe) -> Result<Self, ShoeError> {
        shoe.check_size(&self.fixed)?;
        Ok(Self { shoe, is_overridden: true, ..self })
    }

    /// Proves the drawing against standard Punto Banco, prices every bet, and runs the claims
    /// and examples.
    ///
    /// # Errors
    /// If the variant cannot be judged: a bet is never offered, or the work passes the budget.
    pub fn check(&self) -> Result<Verdict<'_>, Error> {
        let findings = check::check(self, Request::PLAIN);
        findings
            .map(Verdict)
            .map_err(|diagnostics| Error::Invalid(diagnostics.problems(&self.sources)))
    }

    /// Makes every bet ready to be priced for many shoes.
    ///
    /// # Errors
    /// If the work passes the budget.
    pub fn prepare(&self) -> Result<Prepared<'_>, Error> {
        Prepared::new(self, self.bets.iter().collect(), Effort::UNWATCHED)
            .map_err(|stop| self.refusal(&stop))
    }

    fn refusal(&self, stop: &Stop) -> Error {
        Error::Invalid(Diagnostics::of(check::refusal(self, stop)).problems(&self.sources))
    }
}

impl Prepared<'_> {
    /// Counts every bet for each shoe. Batches of 16 or more are quickest.
    ///
    /// # Errors
    /// If a shoe is too small to finish a round, or a bet that reads suits passes the budget.
    pub fn price(&self, shoes: &[Shoe]) -> Result<Vec<ShoeOdds<'_>>, Error> {
        shoes.iter().try_for_each(|shoe| shoe.check_size(&self.variant().fixed))?;
        self.count(shoes).map_err(|stop| self.variant().refusal(&stop))
    }
}

/// What [`Variant::check`] found.
#[derive(Clone, Debug)]
pub struct Verdict<'a>(Findings<'a>);

impl Verdict<'_> {
    /// Whether the drawing conforms and every claim and example holds.
    pub fn holds(&self) -> bool {
        self.0.holds()
    }

    /// Whether every decision is that of standard Punto Banco, on every sequence of card values.
    pub fn conforms(&self) -> bool {
        self.differences().is_empty()
    }

    /// Where the drawing parts from the standard.
    pub fn differences(&self) -> &[Difference] {
        &self.0.drawing.differences
    }

    /// The probability that a round meets one of the differences.
    pub fn divergence(&self) -> &Exact {
        &self.0.drawing.divergence
    }

    /// The figures of the bet with this id.
    pub fn figures(&self, id: &str) -> Option<&Figures> {
        self.0.bets.iter().find(|priced| priced.bet.id == id).map(|priced| &priced.price.figures)
    }

    /// The warnings, and an error for each claim or example that fails.
    pub fn problems(&self) -> Vec<Problem> {
        self.0.diagnostics.problems(&self.0.variant.sources)
    }
}
