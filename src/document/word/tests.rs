use std::io::{Cursor, Write};

use super::read;
use crate::document::{Block, Document, Passage};

/// A Word file with this body, and other parts given by their kind and their content.
fn docx(body: &str, parts: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let mut add = |path: &str, content: &str| {
        archive.start_file(path, zip::write::SimpleFileOptions::default()).unwrap();
        write!(archive, "<w:root xmlns:w='w'>{content}</w:root>").unwrap();
    };
    add("word/document.xml", &format!("<w:body>{body}</w:body>"));
    let mut relationships = String::new();
    for (index, (kind, content)) in parts.iter().enumerate() {
        add(&format!("word/{index}.xml"), content);
        relationships += &format!("<Relationship Type='a/{kind}' Target='{index}.xml'/>");
    }
    add("word/_rels/document.xml.rels", &relationships);
    archive.finish().unwrap().into_inner()
}

fn open(body: &str, parts: &[(&str, &str)]) -> Document {
    read(&docx(body, parts)).unwrap()
}

/// One line for each block, and for each row of a table.
pub(in crate::document) fn sketch(document: &Document) -> Vec<String> {
    let row = |cells: &Vec<Option<Passage>>| {
        let texts: Vec<&str> =
            cells.iter().map(|it| it.as_ref().map_or("", |it| &it.text)).collect();
        format!("[{}]", texts.join("|"))
    };
    let lines = document.blocks.iter().flat_map(|block| match block {
        Block::Heading { level, passage } => vec![format!("h{level} {}", passage.text)],
        Block::Paragraph(passage) => vec![passage.text.to_string()],
        Block::Item { depth, passage, .. } => vec![format!("i{depth} {}", passage.text)],
        Block::Footnote(passage) => vec![format!("note {}", passage.text)],
        Block::Table(table) => table.rows.iter().map(row).collect(),
        Block::Picture(picture) => vec![format!("{:?} picture", picture.size)],
        Block::Break => vec!["break".into()],
    });
    lines.collect()
}

fn run(properties: &str, text: &str) -> String {
    format!("<w:r><w:rPr>{properties}</w:rPr><w:t>{text}</w:t></w:r>")
}

fn styled(properties: &str, text: &str) -> String {
    format!("<w:p><w:pPr>{properties}</w:pPr>{}</w:p>", run("", text))
}

fn plain(text: &str) -> String {
    styled("", text)
}

fn paragraph(runs: &[&str]) -> String {
    format!("<w:p>{}</w:p>", runs.concat())
}

fn item(list: u8, level: u8, text: &str) -> String {
    styled(&format!("<w:numPr><w:ilvl w:val='{level}'/><w:numId w:val='{list}'/></w:numPr>"), text)
}

fn list(id: u8, start: u8, label: &str) -> String {
    format!(
        "<w:abstractNum w:abstractNumId='{id}'><w:lvl w:ilvl='0'><w:start w:val='{start}'/>\
         <w:numFmt w:val='decimal'/><w:lvlText w:val='{label}'/></w:lvl></w:abstractNum>\
         <w:num w:numId='{id}'><w:abstractNumId w:val='{id}'/></w:num>"
    )
}

fn cell(properties: &str, content: &str) -> String {
    format!("<w:tc><w:tcPr>{properties}</w:tcPr>{content}</w:tc>")
}

fn cells(texts: &[&str]) -> String {
    texts.iter().map(|text| cell("", &plain(text))).collect()
}

fn table(rows: &[String]) -> String {
    format!("<w:tbl><w:tr>{}</w:tr></w:tbl>", rows.join("</w:tr><w:tr>"))
}

#[test]
fn headings_come_from_styles_and_outline_levels() {
    let styles = "<w:style w:styleId='a'><w:name w:val='heading 2'/></w:style>\
                  <w:style w:styleId='b'><w:basedOn w:val='a'/></w:style>\
                  <w:style w:styleId='ring'><w:basedOn w:val='ring'/></w:style>";
    let body = styled("<w:outlineLvl w:val='0'/>", "Rules")
        + &styled("<w:pStyle w:val='b'/>", "Banker")
        + &styled("<w:pStyle w:val='ring'/>", "Wins &amp; ties.");
    let document = open(&body, &[("styles", styles)]);
    assert_eq!(sketch(&document), ["h1 Rules", "h2 Banker", "Wins & ties."]);
    let Block::Paragraph(last) = &document.blocks[2] else { panic!() };
    assert_eq!(last.place.to_string(), "paragraph 3");
}

#[test]
fn automatic_and_typed_items_nest() {
    let body = item(1, 0, "If Player draws:")
        + &item(1, 1, "Banker draws:")
        + &styled("<w:ind w:left='900'/>", "(a) on 2;")
        + &item(1, 0, "Ties push.");
    assert_eq!(
        sketch(&open(&body, &[("numbering", &list(1, 1, "%1."))])),
        ["i0 If Player draws:", "i1 Banker draws:", "i2 on 2;", "i0 Ties push."]
    );
}

#[test]
fn a_label_that_may_be_a_total_is_kept() {
    let numbering = list(1, 3, "Banker %1:") + &list(2, 6, "%1");
    let body = item(1, 0, "draws") + &item(1, 0, "draws") + &item(2, 0, "stands");
    assert_eq!(
        sketch(&open(&body, &[("numbering", &numbering)])),
        ["i0 Banker 3: draws", "i0 Banker 4: draws", "i0 6 stands"]
    );
}

#[test]
fn merged_cells_are_repeated() {
    let body = table(&[
        cell("<w:vMerge w:val='restart'/>", &plain("Total"))
            + &cell("<w:gridSpan w:val='2'/>", &plain("Card")),
        cell("<w:vMerge/>", "<w:p/>") + &cells(&["8", "9"]),
        "<w:trPr><w:gridBefore w:val='1'/></w:trPr>".to_string() + &cells(&["", "D"]),
    ]);
    let document = open(&body, &[]);
    assert_eq!(sketch(&document), ["[Total|Card|Card]", "[Total|8|9]", "[||D]"]);
    let Block::Table(table) = &document.blocks[0] else { panic!() };
    assert_eq!(table.rows[2][2].as_ref().unwrap().place.to_string(), "table 1, row 3, cell 3");
}

#[test]
fn what_is_beside_an_inner_table_leads_in_to_it() {
    let inner = table(&[cells(&["6", "Stands"])]);
    let body = table(&[cells(&["If Player stands:"]) + &cell("", &inner)]);
    assert_eq!(sketch(&open(&body, &[])), ["If Player stands:", "[6|Stands]"]);
}

#[test]
fn rows_typed_into_one_are_parted() {
    let body =
        table(
            &[cell("", &(plain("4") + &plain("5"))) + &cell("", &(plain("2-7") + &plain("4-7")))],
        );
    assert_eq!(sketch(&open(&body, &[])), ["[4|2-7]", "[5|4-7]"]);
}

#[test]
fn tracked_changes_are_accepted() {
    let body = paragraph(&[
        "<w:pPr><w:rPr><w:del/></w:rPr></w:pPr>",
        &run("", "Tie pays "),
        "<w:del><w:r><w:delText>8</w:delText></w:r></w:del>",
        &format!("<w:ins>{}</w:ins><w:moveFrom>{}</w:moveFrom>", run("", "9"), run("", " to")),
    ]) + &paragraph(&[&format!("<w:moveTo>{}</w:moveTo>", run("", " to 1."))])
        + &table(&[
            "<w:trPr><w:del/></w:trPr>".to_string() + &cells(&["a", "b"]),
            cells(&["c", "d"]),
        ]);
    let document = open(&body, &[("comments", "<w:comment/>")]);
    assert_eq!(sketch(&document), ["Tie pays 9 to 1.", "[c|d]"]);
    assert!(document.remarks[0].contains("taken as accepted"));
    assert!(document.remarks[1].contains("a comment"));
}

#[test]
fn hidden_and_struck_text_is_counted() {
    let body = paragraph(&[
        &run("<w:vanish/>", "Never "),
        &run("<w:vanish/>", "ever "),
        &run("<w:strike w:val='0'/>", "Banker draws"),
        &run("<w:strike/>", " twice"),
    ]);
    let document = open(&body, &[]);
    assert_eq!(sketch(&document), ["Banker draws"]);
    assert_eq!(document.hidden, 2);
}

#[test]
fn fields_symbols_and_superscripts_read_as_they_show() {
    let raised = |text| run("<w:vertAlign w:val='superscript'/>", text);
    let body = paragraph(&[
        "<w:r><w:sym w:font='Symbol' w:char='F0A3'/><w:fldChar w:fldCharType='begin'/>\
         <w:instrText>REF x</w:instrText><w:t>9</w:t><w:fldChar w:fldCharType='separate'/>\
         <w:t>2</w:t><w:fldChar w:fldCharType='end'/><w:noBreakHyphen/><w:t>7</w:t></w:r>",
        &raised("2"),
        &run("", " 3"),
        &raised("rd"),
        &run("", " 1"),
        &raised("1"),
        &raised("/2"),
        "<w:r><w:sym w:font='Webdings' w:char='F021'/></w:r>",
    ]);
    assert_eq!(sketch(&open(&body, &[])), ["≤2-7² 3rd 1^1/2\u{FFFD}"]);
}

#[test]
fn an_underlined_sign_takes_in_its_bound() {
    let sign = |underline| run(&format!("<w:u w:val='{underline}'/>"), "&lt;");
    let body = paragraph(&[&sign("single"), &run("", "5, "), &sign("none"), &run("", "6")]);
    assert_eq!(sketch(&open(&body, &[])), ["≤ 5, <6"]);
}

#[test]
fn notes_headers_and_text_boxes_are_given_once() {
    let text_box = format!("<w:txbxContent>{}</w:txbxContent>", plain("Boxed"));
    let body = paragraph(&[
        &run("", "8 to 1"),
        "<w:r><w:footnoteReference w:id='7'/></w:r>",
        &format!(
            "<w:r><mc:AlternateContent><mc:Choice><w:drawing>{text_box}</w:drawing></mc:Choice>\
             <mc:Fallback><w:pict>{text_box}</w:pict></mc:Fallback></mc:AlternateContent></w:r>"
        ),
    ]);
    let note = |id, text| format!("<w:footnote w:id='{id}'>{}</w:footnote>", plain(text));
    let notes = note(6, "Unused") + &note(7, "Or 9 to 1");
    let header = plain("Version 3");
    let document = open(&body, &[("footnotes", &notes), ("header", &header), ("footer", &header)]);
    assert_eq!(sketch(&document), ["8 to 1¹", "note Boxed", "note Or 9 to 1", "note Version 3"]);
    let Block::Footnote(note) = &document.blocks[2] else { panic!() };
    assert_eq!(note.place.to_string(), "note 1");
}

#[test]
fn pictures_have_a_size_and_leave_a_mark_in_a_sentence() {
    let picture = |side: u32| {
        format!("<w:r><w:drawing><wp:extent cx='{side}' cy='{side}'/><a:blip/></w:drawing></w:r>")
    };
    let body =
        paragraph(&[&run("", "Draws on "), &picture(200_000)]) + &paragraph(&[&picture(3_000_000)]);
    assert_eq!(sketch(&open(&body, &[])), ["Draws on \u{FFFD}", "Small picture", "Large picture"]);
}

#[test]
fn bad_files_are_refused() {
    let refusal = |bytes: &[u8]| read(bytes).unwrap_err().to_string();
    let whole = docx(&plain("Rules"), &[]);
    assert!(refusal(&whole[..whole.len() / 2]).contains("damaged"));
    assert!(refusal(&docx("<w:p>", &[])).contains("damaged"));
    assert!(refusal(b"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1").contains("encrypted"));
    assert!(refusal(&docx(&"<w:sdt>".repeat(200), &[])).contains("128 levels"));
    assert!(refusal(&docx(&" ".repeat(33 << 20), &[])).contains("32 MiB"));
    let wide = cell("<w:gridSpan w:val='99999999'/>", "").repeat(4_000);
    assert!(refusal(&docx(&table(&[wide]), &[])).contains("200,000 cells"));
}
