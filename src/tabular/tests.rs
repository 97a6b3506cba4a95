use std::io::Write;
use std::ops::ControlFlow;

use flate2::{Compression, write::GzEncoder};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

/// Each row as `line: cell/cell`, and then the error, if there was one.
fn read(bytes: &[u8]) -> Vec<String> {
    let mut rows = Vec::new();
    let outcome = Input::open(bytes, WorkbookLimits::SMALL).and_then(|input| {
        input.rows(None, |row| {
            rows.push(match row {
                Ok(row) => format!("{}: {}", row.line, row.cells().collect::<Vec<_>>().join("/")),
                Err(fault) => format!("{}: {fault}", fault.line),
            });
            ControlFlow::Continue(())
        })
    });
    rows.extend(outcome.err().map(|error| error.to_string()));
    rows
}

fn gzipped(text: &str) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(text.as_bytes()).unwrap();
    encoder.finish().unwrap()
}

#[test]
fn titles_and_commas_in_cells_do_not_hide_the_delimiter() {
    let text = "Table 4, night\nSent on Dec 5, 2026\n\nid;paid\r\n1; 1,95 \r2;0,95\n;\n";
    assert_eq!(read(text.as_bytes())[2..], ["4: id/paid", "5: 1/1,95", "6: 2/0,95"]);
    assert_eq!(read(b"```csv\nsep=|\na,b|c\n```\n"), ["3: a,b/c"]);
    assert_eq!(read(b"| a | b |\n|---|:-:|\n| | 2 |\n| - | - |"), ["1: a/b", "3: /2", "4: -/-"]);
}

#[test]
fn a_stray_quote_costs_one_row() {
    let rows =
        read(b"a,b\n1,\"x\n2, \"y,\"\"z\"\"\"\n3,\"two\r\nlines\"\n4,\"Lucky\" 6\n5,\"w\n6,v");
    let unclosed = |line| format!("{line}: a quote is opened and never closed");
    let kept = ["3: 2/y,\"z\"", "4: 3/two\r\nlines", "6: 4/\"Lucky\" 6"];
    assert_eq!((&rows[1], &rows[5]), (&unclosed(2), &unclosed(7)));
    assert_eq!(rows[2..5], kept);
    assert_eq!(rows[6], "8: 6/v");
}

#[test]
fn an_endless_line_is_refused() {
    let stream = std::io::Read::chain(&b"a,b\n"[..], std::io::repeat(b'x'));
    let input = Input::open(stream, WorkbookLimits::SMALL).unwrap();
    let outcome = input.rows(None, |_| ControlFlow::Continue(()));
    assert!(matches!(outcome, Err(TableError::LongLine(2))));
}

#[test]
fn gzip_members_join_and_a_cut_one_is_reported() {
    assert_eq!(read(&[gzipped("a,b\n"), gzipped("1,2\n")].concat()), ["1: a/b", "2: 1/2"]);
    let whole = gzipped(&(0..50_000).map(|n| format!("{n},x\n")).collect::<String>());
    let rows = read(&whole[..whole.len() / 2]);
    assert!(rows.len() > 10_000 && rows[rows.len() - 1].contains("cannot be read from line"));
}

#[test]
fn json_and_html_are_told_from_titles() {
    let kind = |text: &str| match Input::open(text.as_bytes(), WorkbookLimits::SMALL).unwrap() {
        Input::Text(text) => text.kind(),
        Input::Workbook(_) => panic!("not text"),
    };
    assert_eq!(kind("\u{FEFF} [\n {\"a\": 1}]"), TextKind::Json);
    assert_eq!(kind("<!doctype html>"), TextKind::Html);
    assert_eq!(kind("[Export]\na,b"), TextKind::Other);
}

#[test]
fn a_workbook_gives_its_cells_as_typed() {
    let format = |code| rust_xlsxwriter::Format::new().set_num_format(code);
    let mut book = rust_xlsxwriter::Workbook::new();
    let sheet = book.add_worksheet();
    sheet.write(2, 1, " a ").unwrap().write(2, 2, 0.1 + 0.2).unwrap();
    sheet.write_with_format(3, 0, 0.989, &format("0.00%")).unwrap();
    sheet.write_with_format(3, 1, 46_060, &format("d-mmm")).unwrap();
    sheet.write_with_format(3, 2, 2401.0 / 1440.0, &format("[h]:mm:ss")).unwrap();
    let built_in = rust_xlsxwriter::Format::new().set_num_format_index(9);
    book.add_worksheet().write_with_format(0, 0, 0.05, &built_in).unwrap();
    let rows = read(&book.save_to_buffer().unwrap());
    assert_eq!(rows, ["3: /a/0.3", "4: 98.90%/2026-02-07/40:01:00", "1: 5%"]);
}

#[test]
fn a_zip_bomb_is_refused() {
    let mut archive = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    let options = zip::write::SimpleFileOptions::default();
    archive.start_file("[Content_Types].xml", options).unwrap();
    archive.start_file("xl/worksheets/sheet1.xml", options).unwrap();
    archive.write_all(&vec![b' '; 17 << 20]).unwrap();
    let rows = read(&archive.finish().unwrap().into_inner());
    assert!(rows[0].starts_with("the unpacked workbook is past the limit of 16 MiB"), "{rows:?}");
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 24, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default()
    })]

    /// The rows are repeated so that the buffer ends in every part of one.
    #[test]
    fn quoted_rows_survive_any_buffer_boundary(
        cells in prop::collection::vec("[a♥][a♥,;\"\n ]{0,6}z", 3),
        end in "\n|\r\n|\r",
    ) {
        let quoted: Vec<_> = cells.iter().map(|c| format!("\"{}\"", c.replace('"', "\"\""))).collect();
        let text = format!("a,b,c{end}{}", (quoted.join(",") + &end).repeat(8000));
        let height = 1 + cells.concat().matches('\n').count();
        let rows = (0..8000).map(|n| format!("{}: {}", 2 + n * height, cells.join("/")));
        prop_assert!(read(text.as_bytes()).into_iter().skip(1).eq(rows));
    }
}
