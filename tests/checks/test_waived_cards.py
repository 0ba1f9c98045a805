"""A card whose error is waived or lowered does not keep the bots from playing."""

import json

import pytest
from support import REPOSITORY, GameCopy, write

import cardwright


@pytest.fixture
def complot(tmp_path):
    return GameCopy.of(REPOSITORY / "cards/complot", tmp_path)


def add_card(complices, file, card):
    write(complices.folder / "more.yaml", json.dumps([{"id": "odd", "title": "T", "text": "Rien.", **card}]))
    complices.replace("game.yaml", file, f"{file}, more.yaml" if "chance" in file else f"[{file}, more.yaml]")


def ids_found(game):
    found = cardwright.check(game.folder, languages=["fr"])
    return {each.id for each in found} - {"stale-template", "unmentioned-effect"}


@pytest.mark.parametrize(
    ("id", "file", "card"),
    [
        ("missing-effect", "obstacles.yaml", {}),
        ("unknown-effect", "chance-1.yaml", {"level": 1, "effect": {"do": "teleport"}}),
        ("wrong-deck", "chance-1.yaml", {"level": 1, "effect": {"do": "forfeit"}}),
        ("missing-parameter", "obstacles.yaml", {"effect": {"do": "move"}}),
        ("missing-lasts", "obstacles.yaml", {"effect": {"do": "no-play"}}),
        ("card-level", "chance-1.yaml", {}),
    ],
)
def test_complices_is_play_tested_with_a_waived_card(complices, id, file, card):
    add_card(complices, file, {**card, "allow": [id]})
    assert ids_found(complices) == set()


def test_the_card_does_nothing_once_the_error_is_lowered_and_not_before(complices, run):
    add_card(complices, "obstacles.yaml", {})
    complices.lay_board(["obstacle", "chance"], ["chance"] * 9, ["chance"] * 9)
    scenario = write(
        complices.folder / "odd.yaml",
        "game: .\nsetup: {turn: 1, draws: [odd]}\nmoves: [1 roll 1]\n"
        "expect: {pawns: [1, 0], discard: [odd], dares: [], running: [[], []]}",
    )
    assert "missing-effect" in run("replay", scenario).output
    complices.replace("game.yaml", "decks:", "checks: {missing-effect: warning}\ndecks:")
    result = run("replay", scenario)
    assert result.exit_code == 0, result.output


def test_a_waiver_covers_only_its_own_card(complices, run):
    add_card(complices, "obstacles.yaml", {"allow": ["missing-effect"]})
    complices.replace("obstacles.yaml", "do: swap", "do: swop")
    assert run("simulate", complices.folder, "--games", 1).exit_code == 1


@pytest.mark.parametrize(
    ("id", "file", "old", "new"),
    [
        ("action-parameter", "characters.yaml", "{do: assassinate, cost: 3}", "{do: assassinate}"),
        ("action-parameter", "actions.yaml", "{do: income, gain: 1}", "{do: income, gain: 1, take: 1}"),
        ("duplicate-action", "characters.yaml", "replaces: ambassador", "tags: [guest]"),
        ("needs-factions", "actions.yaml", "variant: factions", "tags: [guest]"),
    ],
)
def test_complot_is_play_tested_with_a_waived_card(complot, id, file, old, new):
    complot.replace(file, old, f"{new}\n    allow: [{id}]")
    for _ in range(2 * ("assassinate" in old)):
        complot.replace(file, "action.cost", "3")
    found = ids_found(complot)
    assert not found & {id, "not-play-tested", "engine-crash", "broken-invariant", "never-playable"}
    assert cardwright.simulate(complot.folder, games=5).unfinished == 0
