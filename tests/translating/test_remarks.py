"""No word typed in a translator's spreadsheet is dropped in silence."""

from pathlib import Path

import openpyxl
import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont


@pytest.mark.parametrize("cell", ["E2", "F2", "H2"], ids=["notes", "comment", "a new column"])
def test_a_workbook_with_a_remark_is_kept(german, cell):
    german.translate("--export", "de.xlsx")
    book = openpyxl.load_workbook("de.xlsx")
    book.active[cell] = "Ask about this"
    book.save("de.xlsx")
    assert "de.kept.xlsx" in german.translate("--export", "de.xlsx")
    assert openpyxl.load_workbook("de.kept.xlsx").active[cell].value == "Ask about this"
    assert openpyxl.load_workbook("de.xlsx").active[cell].value != "Ask about this"


@pytest.mark.parametrize(
    ("old", "new"), [(b"A game term", b"Ask"), (b'"","v1', b'"Ask","v1'), (b'/0"', b'/0","Ask"')]
)
def test_a_csv_file_with_a_remark_is_kept(german, old, new):
    german.translate("--export", "de.csv")
    typed = Path("de.csv").read_bytes().replace(old, new, 1)
    Path("de.csv").write_bytes(typed)
    german.translate("--export", "de.csv")
    assert Path("de.kept.csv").read_bytes() == typed


@pytest.mark.parametrize("name", ["de.csv", "de.xlsx"])
def test_an_export_that_nobody_edited_is_replaced(german, name):
    german.translate("--export", name)
    before = Path(name).read_bytes()
    german.fill({"spa.title": "Brand"})
    german.translate("--export", name)
    assert Path(name).read_bytes() != before
    assert list(Path().glob("*.kept*")) == []


def test_struck_words_are_left_out_with_a_warning(german):
    german.translate("--export", "de.xlsx")
    book = openpyxl.load_workbook("de.xlsx")
    row = next(row for row in book.active.rows if row[0].value == "spa.title")
    row[2].value = CellRichText(TextBlock(InlineFont(strike=True), "Glut "), "Brand")
    book.save("de.xlsx")
    output = german.translate("--import", "de.xlsx")
    assert "struck through" in output
    assert "Glut Brand" in output
    assert german.entries()["spa.title"].msgstr == "Brand"
