"""Has LibreOffice recalculate a PAR sheet, and compares its figures with the tool's JSON.

Usage: recalculate.py SHEET.xlsx FIGURES.json [CELL=NUMBER]

The stored values are struck out first, so every figure must come from its formula. CELL=NUMBER
changes a cell of the Paytables sheet.
"""

import json
import re
import subprocess
import sys
import tempfile
import zipfile
from fractions import Fraction
from pathlib import Path
from xml.etree import ElementTree

EDGES, PAYTABLES = "xl/worksheets/sheet2.xml", "xl/worksheets/sheet3.xml"


def without_values(source: str, copy: Path, changes: list[str]) -> None:
    with zipfile.ZipFile(source) as old, zipfile.ZipFile(copy, "w") as new:
        for name in old.namelist():
            text = re.sub(r"</f><v>[^<]*</v>", "</f>", old.read(name).decode())
            for cell, number in (change.split("=") for change in changes if name == PAYTABLES):
                text = re.sub(rf'(<c r="{cell}"[^>]*><v>)[^<]*', rf"\g<1>{number}", text)
            new.writestr(name, text)


def recalculated(source: str, changes: list[str]) -> dict[str, str]:
    with tempfile.TemporaryDirectory() as folder:
        copy, done = Path(folder, "sheet.xlsx"), Path(folder, "done")
        without_values(source, copy, changes)
        convert = ["soffice", "--headless", "--convert-to", "xlsx", "--outdir", done, copy]
        subprocess.run(convert, check=True, capture_output=True)
        sheet = ElementTree.fromstring(zipfile.ZipFile(done / copy.name).read(EDGES))
    return {cell.attrib["r"]: cell.findtext("{*}v", "") for cell in sheet.iterfind(".//{*}c")}


def main() -> None:
    source, figures, *changes = sys.argv[1:]
    cells, bets = recalculated(source, changes), json.loads(Path(figures).read_text())["bets"]
    for row, bet in enumerate(bets, start=2):
        wanted = [Fraction(bet[field]) for field in ("edge", "edge_without_pushes", "rtp", "win", "push")]
        for column, figure in zip("CDEFGH", [*wanted, Fraction(bet["variance"]) ** 0.5]):
            found = float(cells[f"{column}{row}"])
            if abs(found - figure) > 1e-11:
                sys.exit(f"{source}: {bet['id']} has {found} in {column}{row}, not {float(figure)}")
    print(f"{source}: {len(bets)} bets recalculate to the same figures", *changes)


main()
