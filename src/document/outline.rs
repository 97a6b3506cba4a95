//! The lists that are open: whether a line's first mark belongs to one, and how deep it is.

use super::marker::{self, Fence, Marker, Numerals, Style};

const MAX_DEPTH: usize = 32;

/// How the line above ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Before {
    Closed,
    /// With a colon.
    LeadIn,
    /// At the right margin, with no stop.
    Full,
    /// In the middle of a sentence.
    Dangling,
}

pub(super) struct Item<'a> {
    pub(super) depth: usize,
    pub(super) label: &'a str,
    pub(super) text: &'a str,
}

#[derive(Debug, Default)]
pub(super) struct Outline {
    levels: Vec<Level>,
    /// Whether a paragraph or a heading has come since the last item.
    is_interrupted: bool,
    /// The style of a run that started from 0, whose numbers are therefore totals.
    totals: Option<Style>,
    last_indent: usize,
    follows_lead_in: bool,
}

#[derive(Debug)]
struct Level {
    style: Style,
    indent: usize,
    number: u32,
}

impl Outline {
    /// The item that the line starts, if it starts with a marker.
    pub(super) fn marked<'a>(
        &mut self,
        line: &'a str,
        indent: usize,
        before: Before,
    ) -> Option<Item<'a>> {
        let readings = marker::readings(line);
        let continuing = readings.iter().find_map(|marker| Some((*marker, self.level_of(marker)?)));
        let (marker, depth) = match continuing {
            // In `totals 4 or` and then `5. The Banker`, the 5 ends a sentence.
            Some((marker, _)) if before == Before::Dangling && is_bare_number(&marker) => {
                return None;
            }
            Some(found) => found,
            None => {
                let marker = readings.into_iter().find(|marker| self.may_start(marker, before))?;
                (marker, self.depth_for(marker.style, indent, before))
            }
        };
        self.enter(depth, Level { style: marker.style, indent, number: marker.number });
        let label = line.strip_suffix(marker.rest).unwrap_or_default().trim_end();
        Some(Item { depth, label, text: marker.rest })
    }

    /// The depth of a line with no marker, if it is set in under a lead-in.
    pub(super) fn unmarked(&mut self, indent: usize) -> Option<usize> {
        let is_set_in = self.follows_lead_in && indent > self.last_indent + 1;
        let is_sibling = |level: &Level| level.style == Style::Indented && level.is_at(indent);
        if is_set_in || (!self.is_interrupted && self.levels.iter().any(is_sibling)) {
            let depth = self.depth_for(Style::Indented, indent, Before::Closed);
            self.enter(depth, Level { style: Style::Indented, indent, number: 0 });
            return Some(depth);
        }
        self.last_indent = indent;
        if self.levels.first().is_none_or(|outermost| indent <= outermost.indent + 1) {
            self.is_interrupted = true;
        }
        None
    }

    pub(super) fn open_depth(&self) -> usize {
        if self.is_interrupted { 0 } else { self.levels.len() }
    }

    pub(super) fn passage_ended(&mut self, text: &str) {
        self.follows_lead_in = text.ends_with([':', '：']);
    }

    /// After this, only a number that goes on counting returns to an open list.
    pub(super) fn interrupt(&mut self) {
        self.is_interrupted = true;
        self.follows_lead_in = false;
        self.totals = None;
    }

    fn enter(&mut self, depth: usize, level: Level) {
        self.last_indent = level.indent;
        self.is_interrupted = false;
        self.levels.truncate(depth);
        self.levels.push(level);
    }

    /// The open list in which this marker comes next.
    fn level_of(&self, marker: &Marker<'_>) -> Option<usize> {
        let is_next =
            |level: &Level| level.style == marker.style && level.number + 1 == marker.number;
        self.levels.iter().rposition(is_next).filter(|_| self.totals != Some(marker.style))
    }

    fn may_start(&mut self, marker: &Marker<'_>, before: Before) -> bool {
        let is_wrapped = matches!(before, Before::Full | Before::Dangling);
        let is_first = marker.number == 1;
        let is_sentence = marker::is_sentence(marker.rest);
        match marker.style {
            // A wrapped `0 - 5` may put its dash first.
            Style::Bullet('-' | '–' | '—') if is_wrapped => {
                let is_open = self.levels.iter().any(|level| level.style == marker.style);
                is_open && !self.is_interrupted || !marker.rest.starts_with(char::is_numeric)
            }
            Style::Bullet(_) | Style::Indented => true,
            Style::Dotted { .. } => {
                let starts_words = !marker.rest.starts_with(char::is_lowercase);
                before != Before::Dangling && (is_sentence || is_first && starts_words)
            }
            Style::Counted { numerals: Numerals::Arabic, fence } => {
                if marker.number == 0 && !is_wrapped {
                    self.totals = Some(marker.style);
                } else if is_first && is_sentence {
                    self.totals = None;
                }
                let may_end_sentence = is_wrapped && !(is_first && fence == Fence::Brackets);
                !may_end_sentence && self.totals != Some(marker.style) && (is_first || is_sentence)
            }
            Style::Counted { numerals: Numerals::Chinese, .. } => true,
            // `(c)` cannot be a total, but `K.` may be a card and `S)` a key.
            Style::Counted { numerals, fence } => {
                let is_small = matches!(
                    numerals,
                    Numerals::Letters { capital: false } | Numerals::Roman { capital: false }
                );
                let is_plain = is_small && fence != Fence::Stop;
                if is_wrapped { is_first && is_plain } else { is_first || is_plain }
            }
        }
    }

    /// Indentation decides. Among markers that stand in line, a new style nests.
    fn depth_for(&self, style: Style, indent: usize, before: Before) -> usize {
        if self.is_interrupted {
            return 0;
        }
        let reachable = self.levels.iter().take_while(|level| level.indent <= indent + 1).count();
        let levels = &self.levels[..reachable];
        let sibling = levels.iter().rposition(|level| level.style == style && level.is_at(indent));
        if let Some(depth) = sibling {
            return depth;
        }
        let is_led_in = before == Before::LeadIn || self.follows_lead_in;
        let outranks = |level: &Level| match (style, level.style) {
            (Style::Dotted { parts }, Style::Dotted { parts: open }) => parts < open,
            (Style::Dotted { .. }, Style::Counted { fence, .. }) => fence != Fence::Stop,
            (Style::Dotted { .. } | Style::Counted { .. }, Style::Bullet(_)) => !is_led_in,
            (_, open) => open == Style::Indented && !is_led_in,
        };
        let closed = levels.iter().position(|level| level.is_at(indent) && outranks(level));
        closed.unwrap_or(reachable).min(MAX_DEPTH)
    }
}

impl Level {
    fn is_at(&self, indent: usize) -> bool {
        self.indent.abs_diff(indent) <= 1
    }
}

fn is_bare_number(marker: &Marker<'_>) -> bool {
    match marker.style {
        Style::Counted { numerals: Numerals::Arabic, fence } => fence != Fence::Brackets,
        _ => false,
    }
}
