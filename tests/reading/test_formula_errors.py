"""A formula's error never reaches a card, whatever reads its column."""

import pytest
import xlsxwriter
from support import write

import cardwright

DECK = "format: 1\ntitle: T\ndecks:\n  main:\n    cards: a.csv\n"
READERS = {
    "another card": {
        "game.yaml": DECK + "  more: {cards: b.yaml}",
        "b.yaml": "- text: '{{ cards.axe.power }}'",
    },
    "a label": {"game.yaml": DECK + "labels: {all: '{{ decks.main | where(\"power\") | length }}'}"},
    "a condition": {"game.yaml": DECK + "    require: {each-card: [power != 9]}"},
    "a unique value": {"game.yaml": DECK + "    require: {unique: [power]}"},
    "a count": {"game.yaml": DECK + "    require: {counts: {power: 1}}"},
    "its layout": {
        "game.yaml": DECK + "    layout: l.yaml",
        "l.yaml": "format: 1\nfront: [{text: '{{ power }}'}]",
    },
    "another deck's layout": {
        "game.yaml": DECK + "  more: {cards: b.yaml, layout: l.yaml}",
        "b.yaml": "- title: Help",
        "l.yaml": "format: 1\nfront: [{text: '{{ title }} {{ cards.axe.power }}'}]",
    },
    "the rulebook": {
        "game.yaml": DECK + "rulebook: {file: r.md}",
        "r.md": "An axe deals {{ cards.axe.power }}.",
    },
}


def errors(source):
    found = cardwright.check(source)
    return [(d.id, d.span.cell.row, d.span.cell.column) for d in found if d.severity == "error"]


@pytest.mark.parametrize("reader", READERS)
def test_whatever_reads_the_column_meets_the_error(tmp_path, reader):
    write(tmp_path / "a.csv", "Title,Power\nAxe,#N/A\nBow,2\n")
    for name, text in READERS[reader].items():
        write(tmp_path / name, text)
    assert errors(tmp_path)[0] == ("bad-table", 2, 2)


def test_a_rule_set_may_read_any_field(complices):
    write(complices.folder / "more.csv", "id,title,text,power\nlent,Lent,Attendez.,#REF!\n")
    complices.replace("game.yaml", "cards: obstacles.yaml", "cards: [obstacles.yaml, more.csv]")
    complices.replace("game.yaml", "decks:", "schema: {additionalProperties: true}\ndecks:")
    assert ("bad-table", 2, 4) in errors(complices.folder)


@pytest.mark.parametrize(
    ("result", "words"), [("#REF!", "`#REF!`"), ("", "without its result"), (0, "its result")]
)
def test_a_placeholder_reads_a_workbook_s_formula(tmp_path, result, words):
    with xlsxwriter.Workbook(tmp_path / "a.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, ["Title", "Text", "Power"])
        sheet.write_row(1, 0, ["Axe", "Deal {{ power }} damage."])
        sheet.write_formula(1, 2, "=Z9", None, result)
    (problem,) = cardwright.check(tmp_path / "a.xlsx")
    assert (problem.severity, problem.span.column, words in problem.message) == ("error", 3, True)


def test_a_column_that_nothing_reads_loses_only_its_errors(tmp_path):
    table = write(tmp_path / "a.csv", "Title,Text,Ratio\nAxe,A fine ratio.,#DIV/0!\nBow,Shoot.,2\n")
    assert [card.get("ratio") for card in cardwright.list_cards(table)] == [None, 2]
    assert [d.severity for d in cardwright.check(table) if "#DIV/0!" in d.message] == ["note"]


@pytest.mark.parametrize(
    "cell", ["Err:522", "Fehler:502", "#ERROR!", "#SPILL!", "#NV", "#¡REF!", "#¡DIV/0!", "#ЗНАЧ!", " #N/A "]
)
def test_errors_as_other_programs_and_languages_write_them(tmp_path, cell):
    assert errors(write(tmp_path / "a.csv", f"Title,Text\nAxe,{cell}\nBow,b\n")) == [("bad-table", 2, 2)]


@pytest.mark.parametrize("heading", ["Art", "Colour", "Time", "Icon"])
def test_errors_do_not_make_a_column_pass_for_something_else(tmp_path, heading):
    table = write(tmp_path / "a.csv", f"Title,{heading}\nA,#REF!\nB,#REF!\nC,#REF!\n")
    assert errors(table) == [("bad-table", row, 2) for row in (2, 3, 4)]


@pytest.mark.parametrize(
    ("cell", "warns"),
    [
        ("###", True),
        ("Loading...", True),
        ("#OOPS!", True),
        ("#1", False),
        ("#win!", False),
        ("#YOLO", False),
    ],
)
def test_what_only_looks_like_an_error_prints(tmp_path, cell, warns):
    table = write(tmp_path / "a.csv", f"Title,Text\nAxe,{cell}\nBow,b\n")
    assert cardwright.list_cards(table)[0]["text"] == cell
    assert [d.severity for d in cardwright.check(table)] == ["warning"] * warns
