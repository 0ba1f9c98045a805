"""XLSX and ODS files, from XlsxWriter and as LibreOffice saves them."""

import datetime
import json
import zipfile

import pytest
import xlsxwriter
from programs import save_with_libreoffice
from support import only_problem, write

import cardwright

# A value, its number format, and what a spreadsheet shows.
SHOWN = [
    (8.0, "General", "8"),
    (0.1 + 0.2, "General", "0.3"),
    (0.5, "0%", "50%"),
    (7, "000", "007"),
    (1.1, "0.00", "1.10"),
    (2.5, "0", "3"),
    (1234567, "#,##0", "1,234,567"),
    (2, "+0;-0", "+2"),
    (-2, "+0;-0", "-2"),
    (5, '0" min"', "5 min"),
    (3.5, "0.00 [$€-40C]", "3.50 €"),
    (1.5, "# ?/?", "1 1/2"),
    (2000, '0,"k"', "2k"),
    (1_500_000, '0.0,,"M"', "1.5M"),
    (1, '[=1]0" coin";0" coins"', "1 coin"),
    (3, '[=1]0" coin";0" coins"', "3 coins"),
    (3, "[>0]+0;0", "+3"),
    (-3, "[>0]+0;-0", "-3"),
    (3, "[Red][<0]-0;+0", "+3"),
    (0.3, "# ?/4", "1/4"),
    (0.5, "?/8", "4/8"),
    (12005, "00-000", "12-005"),
    (-0.2, "0", "0"),
    (1, '"Yes";;"No"', "Yes"),
    (12345, "0.00E+00", "1.23E+04"),
    (5, '_("$"* #,##0.00_);_("$"* \\(#,##0.00\\)', "$5.00"),
    ("Elf", '"Race: "@', "Race: Elf"),
    (3, ";;;", None),
    ("secret", ";;;", None),
    (datetime.date(2023, 3, 15), "[$-40C]d mmmm yyyy", "15 mars 2023"),
    (90.5 / 86_400, "mm:ss.0", "01:30.5"),
    (datetime.time(1, 30), "h:mm", "1:30"),
    (datetime.time(0, 1, 30), "mm:ss", "01:30"),
    (datetime.date(2024, 3, 9), "d mmm yyyy", "9 Mar 2024"),
    ("two  spaces\n\nand _x000D_ lines", "@", "two  spaces\n\nand _x000D_ lines"),
]


def workbook(path, **sheets):
    with xlsxwriter.Workbook(path) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for at, row in enumerate(rows):
                sheet.write_row(at, 0, row)
    return path


@pytest.fixture(scope="module")
def awkward(tmp_path_factory):
    path = tmp_path_factory.mktemp("books") / "deck.xlsx"
    with xlsxwriter.Workbook(path) as book:
        book.add_worksheet("Read me").write(0, 0, "Hello")
        sheet, old = book.add_worksheet("Deck"), book.add_worksheet("Old")
        old.write_column(0, 0, ["Name", "Gone"])
        old.hide()
        sheet.merge_range("B1:E1", "My game")
        sheet.write_row(2, 1, ["Name", "Description", "Qty", "Type"])
        for at, (value, code, _) in enumerate(SHOWN, 3):
            sheet.write_rich_string(at, 1, "Card ", book.add_format({"bold": True}), str(at))
            sheet.write(at, 2, value, book.add_format({"num_format": code}))
            sheet.write_formula(at, 3, "=1+1", book.add_format({"num_format": "0.000"}), 2)
        sheet.merge_range(3, 4, len(SHOWN) + 2, 4, "Tool")
        sheet.write_comment("B4", "Not to print")
        sheet.write_blank(100_000, 900, None, book.add_format({"bold": True}))
    return path


@pytest.fixture(scope="module")
def saved_by_libreoffice(awkward):
    folder = awkward.parent / "saved"
    for kind in ("ods", "xlsx"):
        save_with_libreoffice(awkward, kind, folder)
    return folder


def assert_read_as_shown(path):
    found = [(c["title"], c.get("text"), c["copies"], c["type"]) for c in cardwright.list_cards(path)]
    assert found == [(f"Card {at}", shown, 2, "Tool") for at, (_, _, shown) in enumerate(SHOWN, 3)]


def test_each_cell_is_read_as_it_shows(awkward):
    assert_read_as_shown(awkward)


@pytest.mark.parametrize("name", ["deck.ods", "deck.xlsx"])
def test_each_cell_is_read_as_libreoffice_saves_it(saved_by_libreoffice, name):
    assert_read_as_shown(saved_by_libreoffice / name)
    (card,) = cardwright.list_cards(cardwright.card_file(saved_by_libreoffice / name, worksheets=["old"]))
    assert card["title"] == "Gone"


def test_a_diagnostic_gives_sheet_row_and_column(run, tmp_path):
    workbook(tmp_path / "deck.xlsx", Deck=[[], ["title", "copies"], ["A", 1], ["B", "many"]])
    (found,) = json.loads(run("check", "deck.xlsx", "--format", "json").stdout)
    assert (found["sheet"], found["line"], found["column"], found["cell"]) == ("Deck", 4, 2, "B4")
    for output in ("text", "github", "sarif"):
        assert "row 4" in run("check", "deck.xlsx", "--format", output).stdout


def test_a_second_sheet_of_cards_is_not_left_out_in_silence(tmp_path):
    path = workbook(tmp_path / "deck.xlsx", Items=[["title"], ["A"]], Events=[["title"], ["B"]])
    problem = only_problem(path)
    assert (problem.severity, "--worksheet Events" in problem.hint) == ("warning", True)
    both = cardwright.card_file(path, worksheets=["Events", "Items"])
    assert [card["title"] for card in cardwright.list_cards(both)] == ["B", "A"]
    assert only_problem(cardwright.card_file(path, worksheets=["Event"])).hint == "did you mean `Events`?"


def test_a_format_that_is_not_understood_warns_and_a_hidden_count_counts(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "deck.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, ["title", "cost", "copies"])
        sheet.write_column(1, 0, ["A", "B"])
        sheet.write(1, 1, 3, book.add_format({"num_format": "[DBNum1]0"}))
        sheet.write(2, 2, 0, book.add_format({"num_format": "0;-0;;@"}))
    problem = only_problem(tmp_path / "deck.xlsx")
    assert (problem.severity, problem.span.line, "`[DBNum1]0`" in problem.message) == ("warning", 2, True)
    assert [card["copies"] for card in cardwright.list_cards(tmp_path / "deck.xlsx")] == [1, 0]


AS_OTHER_PROGRAMS_SAVE = {
    "strict namespaces": {
        "schemas.openxmlformats.org/spreadsheetml/2006/main": "purl.oclc.org/ooxml/spreadsheetml/main",
        "schemas.openxmlformats.org/officeDocument/2006/rel": "purl.oclc.org/ooxml/officeDocument/rel",
    },
    "odd fonts": {'<family val="2"/>': '<family val="34"/>', '<color theme="1"/>': '<color rgb="red"/>'},
    "an odd filter": {"</sheetData>": '</sheetData><autoFilter ref="A1:B2"><unheard/></autoFilter>'},
    "a vast merge": {"</sheetData>": '</sheetData><mergeCells><mergeCell ref="A9:XFD1048576"/></mergeCells>'},
    "an inline text": {'<c r="A2" t="s"><v>2</v>': '<c t="inlineStr"><is><r><t>A</t></r></is>'},
}


@pytest.mark.parametrize("way", AS_OTHER_PROGRAMS_SAVE)
def test_what_means_nothing_to_a_card_does_not_stop_the_reading(tmp_path, way):
    with zipfile.ZipFile(workbook(tmp_path / "a.xlsx", Deck=[["title", "copies"], ["A", 2]])) as plain:
        parts = {name: plain.read(name).decode() for name in plain.namelist()}
    for old, new in AS_OTHER_PROGRAMS_SAVE[way].items():
        assert any(old in text for text in parts.values())
        parts = {name: text.replace(old, new) for name, text in parts.items()}
    with zipfile.ZipFile(tmp_path / "b.xlsx", "w") as changed:
        for name, text in parts.items():
            changed.writestr(name, text)
    assert [(card["title"], card["copies"]) for card in cardwright.list_cards(tmp_path / "b.xlsx")] == [
        ("A", 2)
    ]


def test_a_file_that_is_no_sound_workbook(tmp_path, awkward):
    (tmp_path / "cut.xlsx").write_bytes(awkward.read_bytes()[:2000])
    (tmp_path / "locked.xlsx").write_bytes(b"\xd0\xcf\x11\xe0" + bytes(600))
    assert "damaged" in only_problem(tmp_path / "cut.xlsx").message
    assert "password" in only_problem(tmp_path / "locked.xlsx").message
    assert ".csv" in only_problem(write(tmp_path / "text.ods", "title\nA\n")).hint


def test_a_zero_that_a_script_saved_for_every_formula_is_no_count(tmp_path):
    problems = cardwright.check(
        workbook(tmp_path / "a.xlsx", Deck=[["title", "copies"], ["A", 1], ["B", "=1+1"]])
    )
    assert [(found.span.line, "without its result" in found.message) for found in problems] == [(3, True)]
