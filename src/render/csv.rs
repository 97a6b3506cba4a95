//! Rows as CSV that a spreadsheet can open safely.

use std::borrow::Cow;

use super::Table;
use crate::exact::read_number;
use crate::source::words::printable;

/// A cell that a spreadsheet would run as a formula is marked as text with an apostrophe.
pub(crate) fn inert(text: &str) -> Cow<'_, str> {
    let text = printable(text);
    let is_formula =
        text.trim_start().starts_with(['=', '+', '-', '@']) && read_number(&text).is_err();
    if is_formula { format!("'{text}").into() } else { text }
}

/// One line, with its line end.
pub(crate) fn line<T: AsRef<str>>(cells: impl IntoIterator<Item = T>) -> String {
    let field = |cell: T| {
        let text = inert(cell.as_ref());
        if text.contains([',', '"', ';']) {
            format!("\"{}\"", text.replace('"', "\"\""))
        } else {
            text.into()
        }
    };
    cells.into_iter().map(field).collect::<Vec<String>>().join(",") + "\n"
}

pub(crate) fn render(table: &Table) -> String {
    let rows = table.rows.iter().map(|row| line(row.iter().map(|cell| &cell.text)));
    std::iter::once(line(table.columns.iter().map(|(heading, _)| heading))).chain(rows).collect()
}
