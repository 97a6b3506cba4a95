//! `audit`

use std::io::Read;
use std::path::{Path, PathBuf};

use super::options::{self, Game};
use super::output::{Output, Replace};
use super::progress::Progress;
use super::{Console, Failure, Outcome, Status, input, output};
use crate::audit::{
    AuditError, Auditor, CardFormat, Conventions, Findings, Instance, LogError, Mark, Meaning,
    Options,
};
use crate::exact::{Exact, show::counted};
use crate::game::Numbering;
use crate::odds::{Effort, Watch};
use crate::render::audit::{AuditJson, DisputeJson, FAULTS_HEADER, dispute, document, fault_line};
use crate::render::{Block, Document, html, markdown};
use crate::source::{Code, Problem};
use crate::tabular::Delimiter;
use crate::variant::Variant;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  baccarat-spec audit punto-banco rounds.csv.gz --faults faults.csv
  baccarat-spec audit ez feed.jsonl --column player=game.p.cards --round g17
  baccarat-spec audit ez bets.xlsx --bet-name D7=dragon_7 -o audit.html")]
pub(super) struct Arguments {
    /// A path, `-`, or a bundled name
    variant: PathBuf,
    /// Delimited text, JSON, JSON Lines or xlsx, gzipped or not; `-` is standard input
    #[arg(required = true, value_name = "LOG")]
    logs: Vec<PathBuf>,
    /// Reconstruct the round with this id
    #[arg(long, value_name = "ID")]
    round: Option<String>,
    /// Write every fault and unreadable row to this CSV file
    #[arg(long, value_name = "FILE")]
    faults: Option<PathBuf>,
    /// Write the result as a page too (.html or .md)
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Say which column holds something, as in player=game.player.cards (repeats)
    #[arg(long, value_name = "ROLE=NAME", value_parser = pair, help_heading = "The log")]
    column: Vec<(String, String)>,
    /// Say which bet a vendor's name means; with no ID, leave it out (repeats)
    #[arg(long, value_name = "NAME=ID", value_parser = pair, help_heading = "The log")]
    bet_name: Vec<(String, String)>,
    /// What separates cells: a punctuation mark, `tab` or `space`
    #[arg(long, value_name = "MARK", help_heading = "The log")]
    delimiter: Option<Delimiter>,
    /// What a card's number stands for
    #[arg(long, value_name = "FORMAT", ignore_case = true, help_heading = "The log")]
    card_format: Option<Numbers>,
    /// What a column with a name such as `payout` or `win` holds
    #[arg(long, value_name = "MEANING", ignore_case = true, help_heading = "The log")]
    money: Option<Money>,
    /// What stands before the decimals of an amount
    #[arg(long, value_name = "MARK", ignore_case = true, help_heading = "The log")]
    decimal: Option<Decimal>,
    /// A random's value, in rounds where the log has none (repeats)
    #[arg(long, value_name = "NAME=VALUE", value_parser = options::setting, help_heading = "The log")]
    given: Vec<(String, Exact)>,
    #[command(flatten)]
    game: Game,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Numbers {
    /// 0 to 9
    Value,
    /// 1 (ace) to 13 (king)
    Rank,
    /// 0 (ace) to 12 (king)
    Index,
    /// 0 to 51: spades, hearts, diamonds, clubs
    Id,
    /// As printed, with 1 for an ace and 0 for a ten
    Face,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Money {
    /// All that came back, stake included
    Returned,
    /// The gain, negative for a loss
    Net,
    /// The gain, and 0 for a loss
    Winnings,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Decimal {
    #[value(alias = ".")]
    Point,
    #[value(alias = ",")]
    Comma,
}

fn pair(text: &str) -> Result<(String, String), String> {
    let (left, right) = text.split_once('=').ok_or("write two names with `=` between them")?;
    Ok((left.trim().into(), right.trim().into()))
}

impl Arguments {
    fn options(&self, variant: &Variant) -> Result<Options, Failure> {
        let bet = |(name, id): &(String, String)| match variant.bet_index(id) {
            None if !id.is_empty() => {
                Err(Failure::unknown("bet", id, variant.bets.iter().map(|bet| bet.id.as_str())))
            }
            index => Ok((name.clone(), index)),
        };
        let cards = self.card_format.map(|numbers| match numbers {
            Numbers::Value => CardFormat::Numbered(Numbering::Value),
            Numbers::Rank => CardFormat::Numbered(Numbering::Rank),
            Numbers::Index => CardFormat::Numbered(Numbering::Index),
            Numbers::Id => CardFormat::Numbered(Numbering::Id),
            Numbers::Face => CardFormat::Face,
        });
        let money = self.money.map(|money| match money {
            Money::Returned => Meaning::Returned,
            Money::Net => Meaning::Net,
            Money::Winnings => Meaning::Winnings,
        });
        let decimal = self.decimal.map(|decimal| match decimal {
            Decimal::Point => Mark::Point,
            Decimal::Comma => Mark::Comma,
        });
        Ok(Options {
            columns: self.column.clone(),
            bet_names: self.bet_name.iter().map(bet).collect::<Result<_, _>>()?,
            bets: self.game.bets.clone(),
            delimiter: self.delimiter,
            conventions: Conventions { cards, money, decimal, is_vectors: None },
            given: options::given(variant, &self.given)?,
            round: self.round.clone(),
        })
    }

    /// Refuses, before a long log is read, what would fail after it.
    fn check(&self) -> Result<(), Failure> {
        let inputs = self.logs.iter().chain([&self.variant]);
        if inputs.filter(|path| input::is_stdin(path)).count() > 1 {
            return Err(Failure::usage("standard input is named twice", "give a file for one"));
        }
        if self.faults.is_some() && self.faults == self.output {
            return Err(Failure::usage("`--faults` and `-o` name one file", "choose another name"));
        }
        match self.output.as_deref().map(output::extension).as_deref() {
            None | Some("html" | "htm" | "md") => Ok(()),
            Some(_) => Err(Failure::usage(
                "`-o` writes a page, and its name must end in `.html` or `.md`",
                "`--faults FILE` writes the faults as CSV, and `--json` prints JSON",
            )),
        }
    }
}

/// One run over all the logs.
struct Run<'a> {
    variant: &'a Variant,
    auditor: Auditor<'a>,
    console: &'a Console,
    warnings: Vec<Problem>,
    faults: Option<Output<'a>>,
    /// A file of faults that lacks some must not be kept.
    unwritten: Option<Failure>,
    pages: Vec<Document>,
}

pub(super) fn run(arguments: &Arguments, console: &Console) -> Outcome {
    arguments.check()?;
    let variant = arguments.game.load(&arguments.variant, console)?;
    let options = arguments.options(&variant)?;
    arguments.logs.iter().for_each(|log| console.note_input(log));
    let create = |path: &PathBuf| Output::create(path, Replace::Result, console);
    let mut faults = arguments.faults.as_ref().map(create).transpose()?;
    faults.iter_mut().try_for_each(|file| file.write(FAULTS_HEADER))?;
    let page = arguments.output.as_ref().map(create).transpose()?;
    let effort = Effort { is_limited: !arguments.game.no_limit, ..Effort::UNWATCHED };
    let auditor =
        Auditor::new(&variant, &options, effort).map_err(|it| Failure::stopped(&variant, &it))?;
    let warnings = console.diagnose(&variant.warnings, &variant.sources);
    let pages = Vec::new();
    let mut run =
        Run { variant: &variant, auditor, console, warnings, faults, unwritten: None, pages };
    let mut is_any_judged = false;
    let status = console.each(&arguments.logs, |path| {
        let outcome = run.one(path);
        is_any_judged |= outcome.is_ok();
        if let Err(Failure::Plain(problem)) = &outcome {
            let mut page = Document::new(format!("Audit of {}", input::name_of(path)), "");
            page.verdict(
                crate::render::Tone::Bad,
                "The log could not be judged.",
                &problem.message,
            );
            run.pages.push(page);
        }
        outcome
    });
    run.unwritten.map_or(Ok(()), Err)?;
    if is_any_judged {
        run.faults.map_or(Ok(()), Output::finish)?;
        if let Some((mut file, path)) = page.zip(arguments.output.as_deref()) {
            let render =
                if output::extension(path) == "md" { markdown::render } else { html::render };
            file.write(render(&together(run.pages)))?;
            file.finish()?;
        }
    }
    Ok(status)
}

fn together(mut pages: Vec<Document>) -> Document {
    if pages.len() == 1 {
        return pages.remove(0);
    }
    let mut all = Document::new(format!("Audit of {}", counted(pages.len(), "log")), "");
    for page in pages {
        all.heading(page.title);
        all.blocks.extend((!page.subtitle.is_empty()).then_some(Block::Note(page.subtitle)));
        all.blocks.extend(page.blocks.into_iter().map(|block| match block {
            Block::Heading(text) => Block::Subheading(text),
            block => block,
        }));
    }
    all
}

impl<'a> Run<'a> {
    fn one(&mut self, path: &Path) -> Outcome {
        let (log, console) = (input::name_of(path), self.console);
        let findings = self.read(path, &log).map_err(|failure| failure.at(&log, 0))?;
        let mut problems = self.warnings.clone();
        for failure in unreadable(&findings, &log) {
            if let Failure::Plain(problem) = failure {
                console.complain(&problem);
                problems.push(*problem);
            }
        }
        let is_dispute = findings.options.round.is_some();
        let page = if is_dispute { dispute(&findings, &log) } else { document(&findings, &log) };
        let is_faulty = if is_dispute {
            console.result(&problems, || DisputeJson::of(&findings, &log), || page.clone())?;
            findings.disputed.iter().any(|round| round.is_faulty())
        } else {
            console.result(&problems, || AuditJson::of(&findings, &log), || page.clone())?;
            findings.counts.faulty > 0
        };
        self.pages.push(page);
        Ok(if findings.unreadable_rows() > 0 { Status::Unjudged } else { Status::of(!is_faulty) })
    }

    fn read(&mut self, path: &Path, log: &str) -> Result<Findings<'a>, Failure> {
        let progress = Progress::new("Auditing");
        progress.expect(path.metadata().map_or(0, |file| file.len()));
        let bytes = Watched(input::open(path, self.console)?, &progress);
        let (variant, unwritten) = (self.variant, &mut self.unwritten);
        let mut write = self.faults.as_mut().map(|file| {
            |fault: &Instance| {
                if unwritten.is_none() {
                    *unwritten = file.write(fault_line(variant, log, fault)).err();
                }
            }
        });
        let listener = write.as_mut().map(|write| write as &mut dyn FnMut(&Instance));
        self.auditor.audit(bytes, listener).map_err(|error| match error {
            AuditError::Log(error) => failure(&error),
            AuditError::Stopped(stop) => Failure::stopped(variant, &stop),
        })
    }
}

fn failure(error: &LogError) -> Failure {
    let code = if let LogError::UnknownRole(_) = error { Code::Usage } else { Code::BadLog };
    Failure::new(code, error, error.help())
}

/// The first row that could not be read, and whatever stopped the reading.
fn unreadable(findings: &Findings<'_>, log: &str) -> Vec<Failure> {
    let rows = &findings.unreadable;
    let first = rows.first.first().map(|row| {
        let help = format!("{} in all could not be read", counted(rows.count, "row"));
        Failure::new(Code::BadLog, &row.detail, help).at(log, row.at.line as usize)
    });
    let broken = findings.reading.broken.iter().map(|error| failure(error).at(log, 0));
    first.into_iter().chain(broken).collect()
}

/// A stream that tells a progress bar of each byte read.
struct Watched<'a>(Box<dyn Read>, &'a Progress);

impl Read for Watched<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        self.0.read(buffer).inspect(|&count| self.1.advance(count as u64))
    }
}
