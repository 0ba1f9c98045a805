"""`cardwright simulate`, held to exact figures and to arithmetic."""

import json
import re
from collections import Counter
from dataclasses import replace
from html.parser import HTMLParser
from itertools import product
from math import sqrt

import pytest
from support import write

import cardwright
from cardwright.model.estimates import Estimate, Spread


@pytest.fixture
def simulated(run):
    def simulate(source, *arguments):
        result = run("simulate", source, "--format", "json", *arguments)
        assert (result.exit_code, result.stderr) == (0, "")
        return json.loads(result.stdout)

    return simulate


def exact_race(steps):
    """The mean and deviation of the turns in a race of two dice, and how often the first mover wins."""
    chances, turns = {0: 1.0}, {}  # by square, for a pawn that has not arrived; by length of the game
    for roll in range(1, 300):
        running, moved = sum(chances.values()), Counter()
        for (square, chance), die in product(chances.items(), range(1, 7)):
            moved[steps - abs(steps - square - die)] += chance / 6
        arrives, chances = moved.pop(steps, 0), moved
        turns |= {2 * roll - 1: running * arrives, 2 * roll: (running - arrives) * arrives}
    mean = sum(length * chance for length, chance in turns.items())
    variance = sum((length - mean) ** 2 * chance for length, chance in turns.items())
    return mean, sqrt(variance), sum(chance for length, chance in turns.items() if length % 2)


@pytest.mark.soak
@pytest.mark.parametrize("steps", [30, 48])
def test_a_neutral_track_agrees_with_its_markov_chain(simulated, complices, soak, steps):
    """Within four standard errors; that of the deviation allows for a kurtosis of 10."""
    mean, deviation, first_wins = exact_race(steps)
    games = 200_000 if soak else 2000
    complices.lay_board(["neutral"] * (steps - 1))
    jobs = [] if soak else ["--jobs", 1]
    found, errors = simulated(complices.folder, "--games", games, *jobs), 4 / sqrt(games)
    assert found["games"] == sum(found["wins"]) == games
    assert found["turns"]["mean"] == pytest.approx(mean, abs=errors * deviation)
    assert found["turns"]["sd"] == pytest.approx(deviation, abs=errors * deviation * 1.5)
    assert found["wins"][0] / games == pytest.approx(first_wins, abs=errors / 2)
    assert sum(card["drawn"] for card in found["cards"]) == 0


def test_the_result_depends_on_the_seed_and_not_on_the_number_of_processes(simulated):
    alone = simulated("complices", "--games", 60, "--jobs", 1)
    assert simulated("complices", "--games", 60, "--jobs", 2) == alone
    assert simulated("complices", "--games", 60, "--seed", 2)["turns"] != alone["turns"]
    assert sum(alone["stages"].values()) == pytest.approx(60 * alone["turns"]["mean"])


def test_an_option_that_is_text_keeps_its_case():
    found = replace(cardwright.simulate("complot", games=1), options={"mode": "Hard", "factions": True})
    assert found.setting.endswith("mode=Hard · factions=true")


def test_a_ceiling_keeps_the_game_in_level_1(simulated):
    found = simulated("complices", "--games", 30, "--option", "ceiling=1", "--lang", "en")
    assert list(found["stages"]) == ["level 1"]
    assert found["statistics"]["dares"]["level 3"]["mean"] == 0
    assert {card["title"] for card in found["cards"]} & {"Not a Word", "Spa Day"} == {"Not a Word"}


def test_minutes_are_those_of_the_dares_taken_up(simulated, complices):
    complices.lay_board(["chance"] * 12)
    write(complices.folder / "chance-1.yaml", "- {id: a, title: A, text: A, level: 1, duration: 90 s}")
    for name in ("chance-2", "chance-3", "chance-actions"):
        write(complices.folder / f"{name}.yaml", "[]")
    found = simulated(complices.folder, "--games", 50)
    assert found["minutes"]["mean"] == pytest.approx(1.5 * found["events"]["accept"] / 50)


def test_games_that_never_end_are_counted_apart(run, simulated, complices, tmp_path):
    complices.lay_board(["obstacle"] * 7)
    write(
        complices.folder / "obstacles.yaml", "- {id: a, title: A, text: A, effect: {do: move, squares: -9}}"
    )
    found = simulated(complices.folder, "--games", 2)
    assert (found["unfinished"], found["wins"], found["turns"]["mean"]) == (2, [0, 0], None)
    assert (
        "Unfinished  2 games" in run("simulate", complices.folder, "--games", 2, "--report", "r.html").stdout
    )
    assert "Unfinished" in (tmp_path / "r.html").read_text(encoding="utf-8")


def test_a_rule_sets_statistic_is_averaged_and_its_crash_is_a_diagnostic(
    run, simulated, complices, install_rules
):
    module = """
        from dataclasses import replace
        from cardwright.games import complices
        from cardwright.rules import statistic

        @statistic("seats", "Seats", share=True, ranked=True)
        def seats(race):
            yield from (("a", False), ("a", True), ("b", True))

        RULES = replace(complices.RULES, {})
    """
    counting = install_rules(module.format("statistics=[seats]"))
    complices.replace("game.yaml", "rules: complices", f"rules: {counting}")
    found = simulated(complices.folder, "--games", 5)["statistics"]["seats"]
    assert [(label, row["mean"], row["observations"]) for label, row in found.items()] == [
        ("b", 1, 5),
        ("a", 0.5, 10),
    ]

    complices.replace("game.yaml", counting, install_rules(module.format("bots={'bad': lambda *_: 1 / 0}")))
    result = run("simulate", complices.folder)
    assert result.exit_code == 1, result.stderr
    assert "error[engine-crash]" in result.stderr
    assert "game 1" in result.stderr


def test_the_report_is_one_page_that_runs_and_loads_nothing(run, simulated, complices, tmp_path):
    complices.replace("chance-1.yaml", "title: Sans un mot", "title: <script>alert(1)</script>")
    assert run("simulate", complices.folder, "--games", 40, "--report", "out/r.html").exit_code == 0
    page, tags = (tmp_path / "out/r.html").read_text(encoding="utf-8"), []
    parser = HTMLParser()
    parser.handle_starttag = lambda tag, attributes: tags.append((tag, dict(attributes)))
    parser.feed(page)
    assert {tag for tag, _ in tags}.isdisjoint({"script", "link", "img", "iframe"})
    assert {name for _, attributes in tags for name in attributes}.isdisjoint({"style", "src", "href"})
    assert "url(" not in page
    assert "&lt;script&gt;" in page
    assert f"<b>{simulated(complices.folder, '--games', 40)['turns']['mean']:.1f}</b> turns" in page
    assert sum(map(float, re.findall(r"turns: ([\d.]+)% of games", page))) == pytest.approx(100)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["--option", "ceilling=1"], "did you mean `ceiling`?"),
        (["--option", "ceiling=4"], "ceiling=4"),
        (["--option", "ceiling"], "--option players=5"),
        (["--bot", "sensibel"], "did you mean `sensible`?"),
        (["--bot", "random"] * 3, "more bots (3) than seats"),
        (["--games", "0"], "--games"),
        (["--report", "game.yaml"], ".html"),
    ],
)
def test_bad_usage_is_explained(run, arguments, words):
    result = run("simulate", "complices", *arguments)
    assert (result.exit_code, words in result.stderr) == (2, True)


def test_intervals_and_percentiles_are_those_of_the_textbook():
    assert Estimate.of_share(50, 100)[1:3] == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert Estimate.of_share(0, 10)[1:3] == pytest.approx((0, 0.2775), abs=1e-4)
    spread = Spread({2: 1, 4: 3, 5: 2, 7: 1, 9: 1})
    assert (spread.mean, spread.sd) == pytest.approx((5, sqrt(32 / 7)))
    assert [spread.percentile(percent) for percent in (0, 50, 51, 100)] == [2, 4, 5, 9]
