"""Card strength, held to exact figures and to cards that were planted."""

import shutil
from pathlib import Path

import pytest
from support import write

import cardwright

GAMES = Path(__file__).parents[1] / "rule_files" / "games"
MARKET = """
format: 1
players: 2
piles:
  supply: {cards: decks.main, shuffled: true}
  row: {visible: all}
  army: {per-player: true, visible: all}
counters:
  luck: {per-player: true}
steps:
  - {draw: 3, from: supply, to: row}
  - until: army | length == 3
    turns:
      - choose:
          hire: {pick: row, do: [{move: card, to: army}, {draw: 1, from: supply, to: row}]}
      - {roll: 6, as: die}
      - add: {luck: die}
winner: {most: luck + (army | sum('power'))}
"""


def market(folder, more="", **powers):
    """Six creatures, each of which has a power of 3 unless it is given another."""
    rows = [f"{name},4,{at % 3 + 1},{powers.get(name, 3)}" for at, name in enumerate("abcdef")]
    write(folder / "cards.csv", "\n".join(["title,copies,cost,power", *rows]))
    write(folder / "rules.yaml", MARKET)
    game = "format: 1\ntitle: Market\nrules: rules.yaml\ndecks: {main: {cards: cards.csv}}\n"
    write(folder / "game.yaml", game + more)
    return folder


def strengths(source, **arguments):
    cards = cardwright.simulate(source, **arguments).as_data()["cards"]
    return {card["id"]: card["strength"] for card in cards}


def test_a_high_card_is_worth_what_arithmetic_says(tmp_path):
    """One card each out of three, and the higher wins.

    Seat 1 always wins with the king, and a quarter of the time without: 0.75, weighted 1/3 * 2/3. Two times
    in three, seat 2 may draw it: 1 against 0.5, weighted 2/3 * 1/2 * 1/2. The weighted mean is 9/14.
    """
    folder = shutil.copytree(GAMES / "kuhn", tmp_path / "high")
    rules = (folder / "rules.yaml").read_text(encoding="utf-8").partition("counters:")[0]
    deal = "steps: [{with: players, do: [{draw: 1, from: stock, to: hand}]}]"
    write(folder / "rules.yaml", f"{rules}{deal}\nwinner: {{most: hand | sum('rank')}}")
    found = strengths(folder, games=2000)
    assert [found[id]["mean"] for id in ("jack", "queen", "king")] == pytest.approx(
        [-9 / 14, 0, 9 / 14], abs=0.05
    )


def test_planted_cards_come_first_and_last_in_the_terminal_and_the_report(run, tmp_path):
    result = run(
        "simulate",
        market(tmp_path / "m", d=12, c=0),
        "--games",
        300,
        "--skill-games",
        0,
        "--report",
        "r.html",
    )
    table = result.stdout.partition("for its cost\n")[2].splitlines()
    assert (table[0].split()[:3], table[5].split()[:3]) == (["d", "hire", "strong"], ["c", "hire", "weak"])
    page = (tmp_path / "r.html").read_text(encoding="utf-8")
    assert "Strongest d" in page
    assert "Strength against cost" in page


def test_a_bot_that_always_takes_the_same_card_does_not_skew_it(tmp_path, install_rules):
    folder = market(tmp_path / "m", d=12)
    at_random = strengths(folder, games=150)
    original = shutil.copytree(folder, tmp_path / "original")
    name = install_rules(f"""
        from dataclasses import replace
        import cardwright
        from cardwright.rule_files import rule_set_for

        game = cardwright.load({str(original)!r})
        rules, bots = rule_set_for(game), dict(first=lambda view, moves, rng: moves[0])
        RULES = replace(
            rules, bots=bots, card_schema={{"additionalProperties": True}},
            checks=(), prerequisites=(), engine=lambda _: rules.engine(game)
        )
    """)
    write(folder / "game.yaml", (folder / "game.yaml").read_text("utf-8").replace("rules.yaml", name))
    assert strengths(folder, games=150) == at_random


def test_it_is_the_same_in_any_number_of_processes(tmp_path):
    folder = market(tmp_path / "m", d=12)
    found = strengths(folder, games=100, jobs=1)
    assert found["d"]["mean"] > 0
    assert strengths(folder, games=100, jobs=2) == found


def test_too_few_games_give_no_strength(run, tmp_path):
    folder = market(tmp_path / "m", d=12)
    assert set(strengths(folder, games=20).values()) == {None}
    assert "cannot tell: too few games" in run("simulate", folder, "--games", 20, "--skill-games", 0).stdout


@pytest.mark.soak
def test_the_intervals_of_identical_cards_hold_zero_19_times_in_20(tmp_path, soak):
    folder, runs = market(tmp_path / "m"), 300 if soak else 15
    found = [cardwright.simulate(folder, games=100, seed=seed) for seed in range(runs)]
    held = [card.strength.low <= 0 <= card.strength.high for each in found for card in each.ranking]
    assert len(held) == 6 * runs
    assert sum(held) / len(held) == pytest.approx(0.95, abs=0.02 if soak else 0.07)
    assert sum("cannot tell any" in each.strength_verdict for each in found) >= 0.8 * runs
