"""XLSX and ODS files, from XlsxWriter and as LibreOffice saves them."""

import datetime
import json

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
    found = [(c["title"], c["text"], c["copies"], c["type"]) for c in cardwright.list_cards(path)]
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


@pytest.mark.parametrize(("result", "words"), [("#REF!", "`#REF!`"), ("", "without its result")])
def test_a_formula_without_a_value_is_an_error_where_it_would_print(tmp_path, result, words):
    with xlsxwriter.Workbook(tmp_path / "deck.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, ["title", "cost", "scratch"])
        sheet.write(1, 0, "A")
        for column in (1, 2):
            sheet.write_formula(1, column, "=Z9", None, result)
    problem = only_problem(tmp_path / "deck.xlsx")
    assert (words in problem.message, problem.span.column) == (True, 2)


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
