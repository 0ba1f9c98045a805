"""`--sort` orders the print, an export and the list."""

import json
import re
from contextlib import closing

import pypdfium2
import pytest

import cardwright

CARDS = "title,type,cost\nYak,Ally,10\nAnt,Spell,9\nOwl,Ally,\nElk,Ally,-1\nBee,Spell,X\nCat,Ally,9\n"


@pytest.fixture
def cards(tmp_path):
    (tmp_path / "cards.csv").write_text(CARDS)
    return tmp_path / "cards.csv"


def printed(path):
    with closing(pypdfium2.PdfDocument(path)) as pdf:
        text = " ".join(page.get_textpage().get_text_range() for page in pdf)
    return " ".join(re.findall("Yak|Ant|Owl|Elk|Bee|Cat", text))


@pytest.mark.parametrize(
    ("sort", "expected"),
    [
        ("cost", "Elk Ant Cat Yak Bee Owl"),
        ("-cost", "Bee Yak Ant Cat Elk Owl"),
        ("Type, -cost", "Yak Cat Elk Owl Bee Ant"),
        (["-type", "title"], "Ant Bee Cat Elk Owl Yak"),
    ],
)
def test_numbers_come_before_words_and_gaps_come_last(cards, sort, expected):
    assert " ".join(card["title"] for card in cardwright.list_cards(cards, sort=sort)) == expected


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("de", ["apfel", "Öl", "Ost", "Wolf 9", "Wolf 10", "Zoo"]),
        ("sv", ["apa", "Ost", "Zoo", "Åsna", "Älg", "Öl"]),
        ("es", ["nube", "ñandú", "oso"]),
        ("cs", ["cibule", "čaj", "hrad", "chata", "ibis"]),
    ],
)
def test_words_follow_the_alphabet_of_the_language(tmp_path, language, expected):
    (tmp_path / "cards.csv").write_text("\n".join(["title", *reversed(expected)]), encoding="utf-8")
    listed = cardwright.list_cards(tmp_path / "cards.csv", language, sort="title")
    assert [card["title"] for card in listed] == expected


def test_the_print_is_sorted_and_nothing_needs_reprinting(run, cards, tmp_path):
    assert run("build", "cards.csv", "--out", "first").exit_code == 0
    assert run("build", "cards.csv", "--sort", "-cost,title").exit_code == 0
    assert printed(tmp_path / "build/cards/en/cards.pdf") == "Bee Yak Ant Cat Elk Owl"
    before, after = (
        json.loads((tmp_path / out / "cards/en/manifest.json").read_text()) for out in ("first", "build")
    )
    assert before["cards"] == after["cards"]
    again = cardwright.build(cards, out="again", sort="title", changed_since="first")
    assert not (tmp_path / "again/cards/en/cards.pdf").exists(), again


def test_an_export_is_sorted(run, cards, tmp_path):
    assert run("export", "cards.csv", "--to", "print-shop", "--sort", "title").exit_code == 0
    assert printed(tmp_path / "build/cards/en/print-shop/cards.pdf") == "Ant Bee Cat Elk Owl Yak"


@pytest.mark.parametrize(
    ("command", "said"),
    [
        ("build cards.csv --sort cots", "Did you mean `cost`?"),
        ("list cards.csv --sort rarity", "no card has a field `rarity` to sort by"),
        ("list cards.csv --sort cost,", "a field to sort by is missing"),
        ("export cards.csv --to png --sort cost", "`--sort` is not for png"),
    ],
)
def test_a_wrong_order_is_refused(run, cards, tmp_path, command, said):
    result = run(*command.split())
    assert (result.exit_code, said in result.output) == (2, True), result.output
    assert not (tmp_path / "build").exists()
