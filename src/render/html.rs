//! A document as one self-contained page: no scripts, no network, and fit to print.

use super::{Block, Cell, Chart, Document, Table, Tone};
use crate::exact::approximate;
use crate::game::{Colour, Round, Seen, Side};
use crate::source::words::{capitalised, joined, printable};

pub(crate) fn render(document: &Document) -> String {
    let (title, subtitle) = (escaped(&document.title), prose(&document.subtitle));
    let (style, body) = (include_str!("page.css"), blocks(&document.blocks));
    format!(
        "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src 'unsafe-inline'\">\n\
         <title>{title}</title>\n<style>\n{style}</style>\n</head>\n<body>\n\
         <header><h1>{title}</h1><p>{subtitle}</p></header>\n<main>\n{body}\n</main>\n</body>\n</html>\n"
    )
}

fn escaped(text: &str) -> String {
    printable(text)
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
}

/// Running text, with what is between backticks set as code.
fn prose(text: &str) -> String {
    let text = escaped(text);
    if text.matches('`').count() % 2 == 1 {
        return text;
    }
    let piece = |(index, piece): (usize, &str)| {
        if index % 2 == 1 { format!("<code>{piece}</code>") } else { piece.into() }
    };
    text.split('`').enumerate().map(piece).collect()
}

fn class(tone: Tone) -> &'static str {
    ["", "good", "bad", "warning", "muted", "draw", "stand"][tone as usize]
}

fn blocks(blocks: &[Block]) -> String {
    joined(blocks.iter().map(block), "\n")
}

fn block(block: &Block) -> String {
    match block {
        Block::Heading(text) => format!("<h2>{}</h2>", escaped(text)),
        Block::Subheading(text) => format!("<h3>{}</h3>", escaped(text)),
        Block::Verdict(tone, headline, detail) => {
            format!(
                "<p class=\"verdict {}\"><strong>{}</strong> {}</p>",
                class(*tone),
                prose(headline),
                prose(detail)
            )
        }
        Block::Text(text) => format!("<p>{}</p>", prose(text)),
        Block::Note(text) => format!("<p class=\"note\">{}</p>", prose(text)),
        Block::List(items) => format!(
            "<ul>{}</ul>",
            joined(items.iter().map(|item| format!("<li>{}</li>", prose(item))), "")
        ),
        Block::Facts(facts) => {
            let fact = |(name, value): &(String, String)| {
                format!("<dt>{}</dt><dd>{}</dd>", escaped(name), prose(value))
            };
            format!("<dl>{}</dl>", joined(facts.iter().map(fact), "\n"))
        }
        Block::Table(rows) => table(rows),
        Block::Rounds(rounds) => {
            format!("<div class=\"rounds\">{}</div>", joined(rounds.iter().map(round), "\n"))
        }
        Block::Chart(bars) => chart(bars),
        Block::Code(code) => format!("<pre>{}</pre>", joined(code.lines().map(escaped), "\n")),
        Block::Together(inner) => format!("<section>\n{}\n</section>", blocks(inner)),
    }
}

fn table(table: &Table) -> String {
    let row = |tag: &str, cells: &[Cell]| {
        let cell = |(cell, &(_, is_figure)): (&Cell, &(String, bool))| {
            let classes = format!("{} {}", if is_figure { "figure" } else { "" }, class(cell.tone));
            let classes = if classes == " " {
                String::new()
            } else {
                format!(" class=\"{}\"", classes.trim())
            };
            format!("<{tag}{classes}>{}</{tag}>", escaped(&cell.text))
        };
        format!("<tr>{}</tr>", joined(cells.iter().zip(&table.columns).map(cell), ""))
    };
    let headings: Vec<Cell> = table.columns.iter().map(|(heading, _)| heading.into()).collect();
    let caption = if table.caption.is_empty() {
        String::new()
    } else {
        format!("<caption>{}</caption>", prose(&table.caption))
    };
    format!(
        "<div class=\"{}\"><table>{caption}\n<thead>{}</thead>\n<tbody>\n{}\n</tbody></table></div>",
        match (table.is_grid, table.columns.iter().any(|&(_, is_figure)| is_figure)) {
            (true, _) => "table grid",
            (_, true) => "table figures",
            _ => "table",
        },
        row("th", &headings),
        joined(table.rows.iter().map(|cells| row("td", cells)), "\n"),
    )
}

fn round((caption, round): &(String, Round)) -> String {
    let card = |card: Seen| {
        let colour =
            if card.suit().is_some_and(|suit| suit.colour() == Colour::Red) { " red" } else { "" };
        let rank = card.rank().map_or_else(|| card.to_string(), |rank| rank.to_string());
        let suit = card.suit().map_or_else(String::new, |suit| format!("<br>{}", suit.symbol()));
        format!("<span class=\"card{colour}\">{rank}{suit}</span>")
    };
    let hand = |side: Side| {
        format!(
            "<div><small>{side} {}</small>{}</div>",
            round.total(side),
            joined(round.hand(side).map(card), "")
        )
    };
    let (caption, result) = (escaped(caption), capitalised(&round.result()));
    format!(
        "<figure class=\"round\"><figcaption><b>{caption}</b> {result}</figcaption>{}</figure>",
        Side::BOTH.map(hand).concat()
    )
}

/// Lengths are percentages of the page's width, so the text keeps its size on a phone.
fn chart(chart: &Chart) -> String {
    let lengths: Vec<f64> =
        chart.bars.iter().map(|(_, length, _)| approximate(length).clamp(-1e9, 1e9)).collect();
    let (low, high) = lengths
        .iter()
        .fold((0_f64, 0_f64), |(low, high), &length| (low.min(length), high.max(length)));
    let along = |length: f64| if high > low { (length - low) / (high - low) } else { 0.0 };
    let bar = |(index, ((name, _, figure), &length)): (usize, (&(String, _, String), &f64))| {
        let (from, to) = (along(length.min(0.0)), along(length.max(0.0)));
        let (name, figure) = (escaped(name), escaped(figure));
        let kind = if length < 0.0 { "below" } else { "above" };
        if !chart.is_upright {
            // A picture for each bar, so that a long chart can run over a page break.
            let (left, width) = (100.0 * from, 100.0 * (to - from));
            return format!(
                "<div class=\"bar\"><span>{name}</span><svg aria-hidden=\"true\" width=\"100%\" height=\"10\">\
                 <rect class=\"{kind}\" x=\"{left:.2}%\" width=\"{width:.2}%\" height=\"10\"/></svg><b>{figure}</b></div>"
            );
        }
        let (step, top, height) =
            (100.0 / lengths.len() as f64, 2.0 + 48.0 * (1.0 - to), 48.0 * (to - from));
        let (left, middle, width) =
            (step * (index as f64 + 0.2), step * (index as f64 + 0.5), step * 0.6);
        format!(
            "<rect class=\"{kind}\" x=\"{left:.2}%\" y=\"{top:.2}\" width=\"{width:.2}%\" height=\"{height:.2}\">\
             <title>{figure}</title></rect><text x=\"{middle:.2}%\" y=\"63\" text-anchor=\"middle\">{name}</text>"
        )
    };
    let (caption, zero) = (escaped(&chart.caption), 2.0 + 48.0 * (1.0 - along(0.0)));
    let mut bars = joined(chart.bars.iter().zip(&lengths).enumerate().map(bar), "\n");
    if chart.is_upright {
        bars = format!(
            "<svg role=\"img\" aria-label=\"{caption}\" width=\"100%\" height=\"66\">{bars}\
             <line x1=\"0\" x2=\"100%\" y1=\"{zero:.2}\" y2=\"{zero:.2}\"/></svg>"
        );
    }
    format!("<figure class=\"chart\"><figcaption>{caption}</figcaption>{bars}</figure>")
}
