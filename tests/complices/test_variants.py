"""Lists of effects, `steal`, and the options for the hand and the die."""

import pytest
from complices.test_text_checks import ids_for
from complices.tiny import CHANCE, OBSTACLES, after, does, game, refused

import cardwright
from cardwright.games.complices import RULES

ON, PUSH = {"do": "move", "squares": 2}, {"do": "move", "squares": -2, "who": "partner"}
STEAL, DRAW, SKIP = {"do": "steal"}, {"do": "draw"}, {"do": "skip-turn"}
MORE = CHANCE | {"pinch": {"level": 1, **does("steal")}, "raid": {"level": 1, "effect": [ON, PUSH, STEAL]}}


def test_effects_happen_in_order_each_with_its_square():
    moves = "1 roll 1, 1 play raid, 1 draw joke, 1 steal gaze"
    facts = after(moves, "..c" + "." * 9, chance=MORE, pawns=[0, 7], hands=[["raid"], ["gaze", "spa"]])
    assert facts["pawns"] == [3, 5]
    assert list(map(sorted, facts["hands"])) == [["gaze", "joke"], ["spa"]]


def test_an_answer_acts_on_the_whole_list():
    facts = after(
        "1 roll 1, 1 play raid, 2 play shield", chance=MORE, pawns=[4, 7], hands=[["raid", "spa"], ["shield"]]
    )
    assert (facts["pawns"], facts["hands"]) == ([3, 9], [[], ["spa"]])


def test_a_win_ends_the_list():
    facts = after("1 roll 1, 1 play raid", chance=MORE, pawns=[27, 7], hands=[["raid"], ["spa"]])
    assert (facts["winner"], facts["pawns"], facts["hands"]) == (1, [30, 7], [[], ["spa"]])


def test_an_obstacle_can_act_at_once_and_last():
    obstacles = OBSTACLES | {"mud": {"lasts": 2, "effect": [ON, SKIP]}}
    facts = after("1 roll 1, 1 draw mud", "o" + "." * 9, obstacles=obstacles)
    assert (facts["pawns"], facts["running"]) == ([3, 0], [[{"mud": 2}], []])


def test_stealing_from_an_empty_hand_does_nothing():
    assert after("1 roll 1, 1 play pinch", chance=MORE, hands=[["pinch"], []])["hands"] == [[], []]


def test_the_hand_and_the_die_follow_the_options():
    options = {"hand-size": 2, "die": 8}
    moves = "1 roll 8, 1 draw joke, 1 discard gaze"
    facts = after(moves, "." * 7 + "c..", options=options, hands=[["gaze", "spa"], []])
    assert (facts["pawns"], sorted(facts["hands"][0])) == ([8, 0], ["joke", "spa"])
    assert refused("1 roll 5", options={"die": 4})


@pytest.mark.parametrize(
    ("language", "effects", "text", "ids"),
    [
        ("fr", [ON, PUSH], "Avancez de 2 cases et votre complice recule de 2 cases.", []),
        ("en", [ON, PUSH], "Your partner moves back 2 squares, then you move forward 2 squares.", []),
        ("fr", [ON, DRAW], "Avancez de 2 cases et votre complice sourit, puis piochez une carte.", []),
        ("fr", [ON, DRAW], "Avancez de 3 cases, puis piochez une carte.", ["wrong-figure"]),
        ("fr", [ON, DRAW], "Reculez de 2 cases, puis piochez une carte.", ["contradicted-effect"]),
        ("fr", [ON, DRAW], "Avancez de 2 cases.", ["unmentioned-effect"]),
        (
            "fr",
            [ON, PUSH],
            "Avancez de 2 cases et votre complice avance de 2 cases.",
            ["contradicted-effect"],
        ),
        ("fr", [STEAL], "Piochez une carte dans la main de votre complice.", []),
        ("en", [STEAL], "Draw a card.", ["contradicted-effect"]),
        ("en", [DRAW], "Steal a card from your partner.", ["contradicted-effect"]),
    ],
)
def test_the_text_is_held_to_every_effect(language, effects, text, ids):
    assert ids_for(language, {"effect": effects}, text) == ids


@pytest.mark.parametrize(
    ("effects", "id"),
    [
        ([SKIP, {"do": "no-play"}], "effect-list"),
        ([SKIP, {"do": "release"}], "effect-list"),
        ([SKIP, {"do": "cancel"}], "effect-list"),
        ([SKIP, {"do": "stael"}], "unknown-effect"),
        ([SKIP, {"do": "move"}], "missing-parameter"),
    ],
)
def test_each_effect_of_a_list_is_checked(effects, id):
    [check] = (check for check in RULES.checks if check.id == id)
    assert len(list(check.run(game(obstacles={"odd": {"lasts": 1, "effect": effects}})))) == 1


def test_a_fourth_level_is_one_error_in_the_board_s_file(complices):
    line = complices.replace("board.yaml", "level: 3", "level: 4")
    found = cardwright.check(complices.folder, languages=["fr"])
    assert [(each.span.file.name, each.span.line) for each in found] == [("board.yaml", line)]
