"""`stats`, against counts made by hand and against every possible hand."""

import json
from itertools import combinations
from math import comb

import pytest
from hypothesis import strategies as st
from manual.pages import blocks
from manual.test_examples import follow
from support import small_game, write

import cardwright

GROVE = """title,type,cost,copies,tags
Forest,Land,,8,
Sprite,Creature,1,4,"small, wild"
Fox,Creature,2,4,wild
Bear,Creature,4,3,wild
Storm,Spell,X,1,
Draft,Relic,0,0,small
"""


@pytest.fixture
def grove(tmp_path):
    return write(tmp_path / "grove.csv", GROVE)


def test_the_manual_shows_what_is_printed(run):
    follow(blocks("stats.md"), run)


def test_counts_and_curves_include_copies(run, grove):
    found = json.loads(run("stats", grove, "--format", "json").stdout)
    assert (found["cards"], found["copies"], found["odds"]) == (5, 20, None)
    assert found["counts"] == {
        "type": {"Creature": 11, "Land": 8, "Spell": 1},
        "tags": {"wild": 11, "small": 4},
    }
    assert found["curves"]["cost"] == {
        "min": 1, "max": 4, "mean": 24 / 11, "median": 2,
        "values": {"1": 4, "2": 4, "4": 3}, "others": {"X": 1}, "missing": 8,
    }  # fmt: skip
    assert found == cardwright.stats(grove).as_data()


@pytest.mark.parametrize(
    ("condition", "matching"),
    [
        ("cost <= 2", 8),
        ("{{ cost <= 2 }}", 8),
        ("cost <= 2 or type == 'Land'", 16),
        ("(cost + 1) is even or type == 'Spell'", 5),
        ("cost | default(0) <= 2", 16),
        ("'small' in tags", 4),
        ("title == 'Fox'", 4),
        ("type == 'Relic'", 0),
        ("copies > 0", 20),
    ],
)
def test_the_odds_are_hypergeometric(run, grove, condition, matching):
    found = json.loads(run("stats", grove, "--hand", 5, "--having", condition, "--format", "json").stdout)
    assert found["odds"] == pytest.approx(1 - comb(20 - matching, 5) / comb(20, 5))
    assert sum(found["having"][0]["distribution"]) == pytest.approx(1)
    assert found["having"][0]["mean"] == pytest.approx(5 * matching / 20)


def test_several_conditions_agree_with_counting_every_hand(tmp_path, for_many):
    card = st.tuples(st.integers(0, 3), st.integers(0, 1), st.integers(1, 2))

    @for_many(st.lists(card, min_size=4, max_size=6), st.integers(1, 4), st.tuples(*[st.integers(0, 2)] * 3))
    def agree(cards, hand, wanted):
        rows = "".join(f"C{at},{cost},{red},{copies}\n" for at, (cost, red, copies) in enumerate(cards))
        file = write(tmp_path / "cards.csv", f"title,cost,red,copies\n{rows}")
        deck = [(cost <= 1, red == 1, cost >= 1) for cost, red, copies in cards for _ in range(copies)]
        good = [
            all(sum(card[at] for card in held) >= least for at, least in enumerate(wanted))
            for held in combinations(deck, hand)
        ]
        found = cardwright.stats(
            file, hand=hand, having=["cost <= 1", "red == 1", "cost >= 1"], at_least=wanted
        )
        assert found.odds == pytest.approx(sum(good) / len(good))


def test_it_says_which_decks_it_draws_from(run, tmp_path):
    write(tmp_path / "game.yaml", "format: 1\ntitle: Two\ndecks: {a: {cards: a.yaml}, b: {cards: b.yaml}}")
    write(tmp_path / "a.yaml", "- {title: Ant, gain: {gold: 1}}\n- {title: Asp, copies: 3}")
    write(tmp_path / "b.yaml", "- {title: Bee, copies: 6}")
    asked = ("stats", ".", "--hand", 1, "--having", "gain.gold > 0")
    both, one = run(*asked).stdout, run(*asked, "--only", "deck:a").stdout
    assert both.startswith("10.0%")
    assert "10 cards (decks: a, b, shuffled together)" in both
    assert one.startswith("25.0%")
    assert "4 cards (deck: a)" in one
    assert cardwright.stats(tmp_path).as_data()["decks"]["a"]["curves"]["gain.gold"]["values"] == {"1": 1}


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        (["--having", "cots <= 2"], 2, "did you mean `cost`?"),
        (["--having", "type == Land"], 2, "put it in quotes"),
        (["--having", "cost = 2"], 2, "compare with `==`"),
        (["--having", "type <= 2"], 2, "no card can be tested"),
        (["--having", ""], 2, "is not an expression"),
        (["--having", "type == 'land'"], 0, "Did you mean `Land`?"),
        (["--having", "cost", "--at-least", 6], 0, "0% of hands"),
        (["--having", "cost", "--at-least", 1, "--at-least", 2], 2, "once for each --having"),
        (["--at-least", 2], 2, "goes with --having"),
        (["--hand", 21], 2, "cannot be drawn from 20 cards"),
        (["--hand", 0], 2, "from 1 to 500"),
        (["--report", "grove.csv"], 2, ".html"),
    ],
)
def test_a_doubtful_question_is_explained(run, grove, arguments, status, words):
    result = run("stats", grove, *arguments)
    assert (result.exit_code, words in result.output) == (status, True), result.output


def test_many_values_are_drawn_in_ranges(run, tmp_path):
    rows = "".join(f"C{at},{at},{at / 100}\n" for at in range(100))
    shown = run("stats", write(tmp_path / "many.csv", f"title,power,weight\n{rows}")).stdout
    for label in ("95 to 99", "0.15 to under 0.2"):
        assert next(line for line in shown.splitlines() if label in line).split()[-2] == "5"


def test_the_page_keeps_text_as_text(run, tmp_path):
    game = small_game(tmp_path / "game", "- {title: A, tags: ['<script>'], cost: 1, copies: 9}")
    assert run("stats", game, "--having", "'<script>' in tags", "--report", "page.html").exit_code == 0
    page = (tmp_path / "page.html").read_text(encoding="utf-8")
    assert "&lt;script&gt;" in page
    assert "<script" not in page
    assert "<b>100%</b>" in page


def test_the_simulation_report_has_the_counts(run, tmp_path):
    assert run("simulate", "complot", "--games", 1, "--report", "page.html").exit_code == 0
    # The coins: 32 worth one and 16 worth five.
    assert "value: 32 at 1, 0 at 2, 0 at 3, 0 at 4, 16 at 5" in (tmp_path / "page.html").read_text("utf-8")
