"""Each limit, against the real command in a process with 1 GB of memory."""

import json
import zipfile

import pytest
import xlsxwriter
from PIL import Image
from programs import CARDWRIGHT, run_capped
from support import small_game, write

import cardwright

CARD = "- title: Card\n  text: Draw a card.\n  cost: 1\n"
LONG = "x" * 9_000
SHEET = "xl/worksheets/sheet1.xml"


def xlsx(folder, fill=lambda sheet: None, part=None):
    """`part` replaces the sheet's XML."""
    with xlsxwriter.Workbook(folder / "plain.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write_column(0, 0, ["title", "A"])
        fill(sheet)
    with zipfile.ZipFile(folder / "plain.xlsx") as plain:
        parts = {name: [plain.read(name)] for name in plain.namelist()}
    return zipped(folder / "deck.xlsx", parts | ({SHEET: part} if part else {}))


def zipped(path, parts):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, pieces in parts.items():
            with archive.open(name, "w") as part:
                part.writelines(pieces)
    return path


def ods(folder, rows=1, columns=1, text="A"):
    repeated = f'table:number-columns-repeated="{columns}"'
    cell = f"<table:table-cell {repeated}><text:p>{text}</text:p></table:table-cell>"
    row = f'<table:table-row table:number-rows-repeated="{rows}">{cell}</table:table-row>'
    return zipped(folder / "deck.ods", {"content.xml": [f"<table:table>{row}</table:table>".encode()]})


def file(name, make):
    return lambda folder: write(folder / name, make())


def with_schema(schema, cards="- {title: A}"):
    return lambda folder: small_game(folder, cards, more=f"schema: {json.dumps(schema)}")


def many_rows(sheet):
    for row in range(1, 50_002):
        sheet.write_row(row, 0, [f"Card {row}", "Draw a card.", 1])


def with_picture(folder):
    Image.new("1", (10_100, 10_000)).save(folder / "huge.png")
    return write(folder / "a.yaml", "- {title: A, image: huge.png}")


ALIASES = "- l0: &l0 [x]\n" + "".join(f"  l{n + 1}: &l{n + 1} [{f'*l{n}, ' * 10}]\n" for n in range(12))
DOUBLING = {f"d{n}": {"allOf": [{"$ref": f"#/$defs/d{n + 1}"}] * 9} for n in range(12)} | {"d12": {}}
ENTITIES = b'<!DOCTYPE a [<!ENTITY b "bbbb"><!ENTITY c "&b;&b;&b;">]><a>&c;</a>'
TEN = str(list(range(10)))
REFUSALS = {
    "a large YAML file": (file("a.yaml", lambda: "#" * 20_000_001), "20 MB"),
    "a large CSV file": (file("a.csv", lambda: "a" * 20_000_001), "20 MB"),
    "deep YAML": (file("a.yaml", lambda: "[" * 10**6), "32 deep"),
    "deep JSON": (file("a.json", lambda: '{"a":' * 10**5), "32 deep"),
    "many YAML cards": (file("a.yaml", lambda: CARD * 50_001), "50,000"),
    "many cards on a line": (file("a.yaml", lambda: "[" + "{title: A}," * 10**6 + "]"), "50,000"),
    "many JSON cards": (file("a.json", lambda: json.dumps([{"title": "A", "cost": 1}] * 50_001)), "50,000"),
    "many rows": (file("a.csv", lambda: "title,cost\n" + "A,1\n" * 50_001), "50,000"),
    "far too many rows": (file("a.csv", lambda: "title\n" + "A\n" * 9_000_000), "50,000"),
    "many rows in a workbook": (lambda folder: xlsx(folder, many_rows), "50,000"),
    "many columns": (file("a.csv", lambda: "a," * 9_000_000), "1,000 columns"),
    "many quoted columns": (file("a.csv", lambda: '"",' * 6_000_000), "1,000 columns"),
    "many copies": (file("a.csv", lambda: "title,copies\nA,40514051\n"), "1,000"),
    "many printed cards": (file("a.yaml", lambda: "- {title: A, copies: 1000}\n" * 101), "100,000"),
    "many printed rows": (file("a.csv", lambda: "title,copies\n" + "A,3\n" * 40_000), "100,000"),
    "each": (
        file("a.yaml", lambda: "- each:\n" + "".join(f"    {k}: {TEN}\n" for k in "abcdefghi")),
        "50,000",
    ),
    "a long YAML field": (file("a.yaml", lambda: f"- text: {'x' * 10_001}"), "10,000"),
    "a long JSON field": (file("a.json", lambda: f'["{"x" * 19_000_000}"]'), "10,000"),
    "a long cell": (file("a.csv", lambda: f'title\n"{"x" * 19_000_000}"'), "10,000"),
    "aliases": (file("a.yaml", lambda: ALIASES), "aliases"),
    "aliases of a long text": (
        file("a.yaml", lambda: f"- &a {{text: {LONG}}}\n" + "- *a\n" * 40_000),
        "aliases",
    ),
    "a zip bomb": (lambda folder: xlsx(folder, part=[b" " * 10**6] * 70), "unpacks to"),
    "a bomb of tags": (lambda folder: xlsx(folder, part=[b"<a>", *[b"<a/>" * 10**6] * 10]), "cells"),
    "XML entities": (lambda folder: xlsx(folder, part=[ENTITIES]), "damaged"),
    "a sparse sheet": (
        lambda folder: xlsx(folder, lambda sheet: sheet.write("XFD65536", "x")),
        "column XFD",
    ),
    "repeated rows": (lambda folder: ods(folder, rows=10**9), "50,000"),
    "repeated columns": (lambda folder: ods(folder, columns=10**9), "1,000 columns"),
    "repeated cells": (lambda folder: ods(folder, 10**6, 1000), "cells"),
    "repeated texts": (lambda folder: ods(folder, 40_000, 20, LONG), "characters"),
    "repeated spaces": (lambda folder: ods(folder, text='a<text:s text:c="999999999"/>b'), "10,000"),
    "references that multiply": (with_schema({"$ref": "#/$defs/d0", "$defs": DOUBLING}), "1,000 parts"),
    "a pattern that backtracks": (
        with_schema({"properties": {"text": {"pattern": "^(x+)+$"}}}, f"- text: {LONG}!"),
        "make it match",
    ),
    "a long line of spaces": (file("a.yaml", lambda: f"- a: b{' ' * 10**6}c: d"), "10,000"),
    "texts that search the deck": (
        file("a.yaml", lambda: "- text: '{{ decks.cards | where(\"text\") | length }}'\n" * 3000),
        "500,000",
    ),
    "a power": (file("a.yaml", lambda: "- text: '{{ 9 ** 9 ** 9 }}'"), "cannot use"),
    "a repeated text": (file("a.yaml", lambda: "- text: \"{{ 'x' * 9999999999 }}\""), "number"),
    "a huge picture": (with_picture, "100 megapixels"),
}
SAMPLE = ("many YAML cards", "aliases", "a sparse sheet", "repeated cells", "a pattern that backtracks")


@pytest.mark.soak
@pytest.mark.parametrize("case", REFUSALS)
def test_a_refusal(tmp_path, soak, case):
    if not soak and case not in SAMPLE:
        pytest.skip("runs with --soak")
    make, words = REFUSALS[case]
    result = run_capped(*CARDWRIGHT, "build", make(tmp_path), cwd=tmp_path)
    assert (result.returncode, words in result.stderr) == (1, True), result.stderr[-2000:]
    assert "Traceback" not in result.stderr
    assert not (tmp_path / "build").exists()


def test_what_is_just_within_the_limits_is_read(tmp_path):
    deck = write(tmp_path / "a.yaml", f"- {{text: {'x' * 10_000}, copies: 1000}}\n" + "- copies: 1000\n" * 99)
    assert sum(card["copies"] for card in cardwright.list_cards(deck)) == 100_000
    assert cardwright.list_cards(write(tmp_path / "a.yaml", f"- a: {'[' * 30}{']' * 30}"))
