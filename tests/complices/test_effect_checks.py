"""Each check of effects and structure, by breaking a copy of the real game."""

from itertools import product

import pytest
from complices import tiny
from rules import made_up
from rules.findings import findings

import cardwright
from cardwright.games.complices import RULES
from cardwright.games.complices.effects import EFFECTS
from cardwright.model.diagnostics import ContentError
from cardwright.rules.playout import play_out, random_bot
from cardwright.rules.rule_set import start_engine

ACTIONS, OBSTACLES = "chance-actions.yaml", "obstacles.yaml"


def found_by(check_id, folder):
    # Reading the challenges would take most of the time, and no edit touches them.
    for level in (1, 2, 3):
        (folder / f"chance-{level}.yaml").write_text("cards: []")
    return [found for found in findings(folder) if found.id == check_id]


@pytest.mark.parametrize(
    ("check_id", "file", "old", "new", "words"),
    [
        ("unknown-effect", ACTIONS, "do: mirror", "do: mirorr", "did you mean `mirror`?"),
        ("wrong-deck", OBSTACLES, "do: swap", "do: cancel", "move the card to the `chance` deck"),
        ("missing-parameter", ACTIONS, "do: replay, whose: self", "do: replay", "`replay` needs `whose`"),
        ("foreign-parameter", OBSTACLES, "do: swap", "do: swap, at: 2", "`swap` takes no `at`"),
        ("senseless-parameter", OBSTACLES, "do: swap", "do: move, squares: 0", "goes nowhere"),
        ("senseless-parameter", OBSTACLES, "at: 3", "at: 6", "changes no roll"),
        ("senseless-parameter", OBSTACLES, "at: 3", "at: 0", "stops the pawn"),
        ("crest", ACTIONS, "special: true\n    effect: {do: mirror}", "effect: {do: mirror}", "no crest"),
        ("crest", OBSTACLES, "effect: {do: swap}", "special: true\n    effect: {do: swap}", "cannot answer"),
        ("missing-lasts", OBSTACLES, "do: swap", "do: no-play", "add `lasts`"),
        (
            "needless-lasts",
            OBSTACLES,
            "effect: {do: swap}",
            "lasts: 2\n    effect: {do: swap}",
            "acts at once",
        ),
        ("card-level", OBSTACLES, "effect: {do: swap}", "level: 2\n    effect: {do: swap}", "remove `level`"),
        ("card-level", ACTIONS, "- id: miroir", "- {id: a, title: A, text: B}\n  - id: miroir", "in no pile"),
        (
            "missing-effect",
            OBSTACLES,
            "- id: ligote",
            "- {id: a, title: A, text: B}\n  - id: ligote",
            "forfeit",
        ),
        ("complices-decks", "game.yaml", "obstacle:\n    cards", "obstacles:\n    cards", "mean `obstacle`?"),
        ("complices-board", "board.yaml", "zones:", "kind: loop\nzones:", "race to a finish"),
        ("complices-board", "board.yaml", "zones:", "shortcuts: [{from: 1, to: 4}]\nzones:", "no shortcuts"),
        ("complices-board", "board.yaml", "level: 3", "level: 4", "no level 4"),
        ("complices-board", "board.yaml", "obstacle, neutral]", "obstacle, chanse]", "mean `chance`?"),
    ],
)
def test_a_harmful_edit_is_reported_once_on_its_line(complices, check_id, file, old, new, words):
    line = complices.replace(file, old, new)
    (found,) = found_by(check_id, complices.folder)
    assert (found.span.file.name, found.span.line) == (file, line)
    assert words in f"{found.message}: {found.hint}"


def ids_found_in(game):
    return [found.id for check in RULES.checks for found in check.run(game)]


def test_the_real_game_passes_and_plays():
    game = cardwright.load("complices")
    assert ids_found_in(game) == []
    engine = start_engine(RULES, game)
    playouts = [play_out(engine, [RULES.bots["sensible"]] * 2, 0, n, checked=True) for n in range(20)]
    assert {(playout.finished, playout.faults) for playout in playouts} == {(True, ())}


def test_a_missing_deck_and_a_missing_board_are_reported():
    game = made_up.game("complices", made_up.deck("chance", {}))
    assert {"complices-decks", "complices-board"} <= set(ids_found_in(game))


def test_a_misspelt_effect_is_not_blamed_for_its_crest_or_turns_too():
    game = tiny.game(obstacles={"typo": {"special": True, "lasts": 2, **tiny.does("no-paly")}})
    assert [found.id for check in RULES.checks for found in check.run(game) if found.card == "typo"] == [
        "unknown-effect"
    ]


@pytest.mark.parametrize("name", [*EFFECTS, "unheard-of"])
def test_the_engine_plays_whatever_card_the_prerequisites_let_through(name):
    parameters = [
        {},
        {"squares": 0, "at": -1.0, "whose": "self"},
        {"squares": -99.0, "at": 9, "who": "partner"},
    ]
    fields = [{}, {"level": 1.0}, {"lasts": 2.0, "special": True}, {"level": 1, "lasts": 2}]
    for given, others, deck in product(parameters, fields, ["chance", "obstacles"]):
        game = tiny.game("coc.oc", **{deck: {"odd": {**tiny.does(name, **given), **others, "copies": 2}}})
        if {check.id for check in RULES.prerequisites} & set(ids_found_in(game)):
            with pytest.raises(ContentError):
                start_engine(RULES, game)
        else:
            assert play_out(start_engine(RULES, game), [random_bot] * 2, 0, turn_limit=20).state.turns > 0
