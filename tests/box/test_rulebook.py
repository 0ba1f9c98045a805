"""Rulebooks: Markdown with real cards and figures from the data."""

import re

import pytest
from pdfs import bounds_of, page_texts, place_of
from support import only_problem, small_game, write

import cardwright

CARDS = """
    - {id: lantern, title: Lantern, cost: 2, copies: 3, back: Item}
    - {id: rope, title: Rope, cost: 7, copies: 4}
"""
RED_AND_BLUE = """
    front: [{shape: rect, fill: red}, {text: "{{ title }} {{ cost }}", box: [5, 5, 50, 10]}]
    back: [{shape: rect, if: back, fill: blue}]
"""


@pytest.fixture
def game(tmp_path):
    def with_rules(markdown, more=""):
        folder = small_game(tmp_path / "trial", CARDS, RED_AND_BLUE, f"rulebook: {{file: rules.md{more}}}")
        write(folder / "rules.md", markdown)
        return folder

    return with_rules


def rules_of(folder):
    cardwright.build(folder, out=folder.parent / "out")
    return folder.parent / "out/trial/en/rules.pdf"


def test_a_card_shows_in_its_own_proportions_at_the_styles_height(game):
    rules = rules_of(game("![](card:lantern) ![](back:lantern)"))
    front, back = bounds_of(rules, (255, 0, 0)), bounds_of(rules, (0, 0, 255))
    for left, top, right, bottom in (front, back):
        assert (right - left, bottom - top) == pytest.approx((40 * 63.5 / 88.9, 40), abs=0.8)
    assert back[0] - front[2] == pytest.approx(3, abs=0.8)


def test_a_picture_at_the_start_of_a_paragraph_stands_beside_it(game):
    rules = rules_of(game("![](back:lantern) Beside"))
    _, top, right, bottom = bounds_of(rules, (0, 0, 255))
    x, y, _, _ = place_of(rules, "Beside", loose=True)
    assert x > right
    assert top < y < bottom


def test_a_tables_cells_line_up(game):
    rules = rules_of(game("| Name | Price |\n|---|---|\n| A rather long name | Seven |\n| Short | Two |"))
    price, seven, two, short = (
        place_of(rules, word, loose=True) for word in ("Price", "Seven", "Two", "Short")
    )
    assert price[0] == pytest.approx(seven[0], abs=0.2) == pytest.approx(two[0], abs=0.4)
    assert price[1] < seven[1] < two[1] == pytest.approx(short[1], abs=0.1)


def test_a_rule_starts_a_new_column(game):
    first, second = page_texts(rules_of(game("One\n\n---\n\nTwo\n\n---\n\nThree")))
    assert first.endswith("One Two")
    assert second.endswith("2 Three")  # after the page's number


def test_a_table_longer_than_a_column_goes_on_in_the_next(game):
    rows = "".join(f"| row{number}x |\n" for number in range(120))
    text = " ".join(page_texts(rules_of(game(f"# Table\n\n| Head |\n|---|\n{rows}"))))
    assert re.findall(r"row(\d+)x", text) == [str(number) for number in range(120)]


@pytest.mark.parametrize(
    ("markdown", "id", "says"),
    [
        ("![](card:lanturn)", "bad-picture", "did you mean `lantern`?"),
        ("![](back:rope)", "bad-picture", "`card:rope`"),
        ("![](../secret.png)", "bad-picture", "copy the file into the folder"),
        ("Look at ![](card:rope) now", "bad-rulebook", "start of a paragraph"),
        ("    code", "bad-rulebook", "remove the indent"),
        ("word " * 1500, "text-overflow", "split it"),
    ],
)
def test_what_cannot_print_is_an_error_on_its_line(game, markdown, id, says):
    found = {(d.id, d.span.line, says in d.hint) for d in cardwright.check(game(f"Fine.\n\n{markdown}"))}
    assert found == {(id, 3, True)}


def test_a_cell_beyond_the_header_is_not_dropped_unseen(game):
    problem = only_problem(game("| A |\n|---|\n| one | two |"))
    assert (problem.id, problem.span.line) == ("bad-rulebook", 3)


def test_rules_flow_on_to_more_pages_unless_the_layout_counts_them(tmp_path):
    game = small_game(tmp_path / "game", "- title: A", more="rulebook: {file: rules.md}")
    write(
        game / "rules.md",
        "".join(f"## Rule {n}\n\n1. Roll the die.\n2. Draw card {n}.\n\n" for n in range(40)),
    )
    cardwright.build(game, out=tmp_path)
    pages = page_texts(game / "en/rules.pdf")
    assert len(pages) > 1
    assert all(f"Rule {n} 1. Roll the die. 2. Draw card {n}." in " ".join(pages) for n in range(3))
    assert sum(page.count("Draw card") for page in pages) == 40

    small_game(game, "- title: A", more="rulebook: {file: rules.md, layout: short.yaml}")
    write(game / "short.yaml", "extends: basic-rules\nflow: {pages: 1}")
    assert {(problem.id, problem.span.file.name) for problem in cardwright.check(game)} == {
        ("text-overflow", "rules.md")
    }
