"""Named cards, twins, levels, zones and chains, by breaking a copy of the real game."""

import re

import pytest
import yaml
from complices.tiny import SQUARES
from rules.findings import findings, places

ACTIONS, OBSTACLES, BOARD = "chance-actions.yaml", "obstacles.yaml", "board.yaml"
DECLIC = "Il y a eu un instant précis où votre complice a su que c’était {}. Faites-vous raconter la scène."


def edit_cards(game, file, edit):
    path = game.folder / file
    cards = yaml.safe_load(path.read_text(encoding="utf-8"))["cards"]
    path.write_text(yaml.safe_dump(edit(cards), allow_unicode=True), encoding="utf-8")


def ids_in(game):
    return [found.id for found in findings(game.folder)]


def lay_board(game, *zones):
    """Each is its level, then its squares as `tiny` writes them."""
    squares = ([SQUARES[sign] for sign in zone[1:]] for zone in zones)
    game.lay_board(*squares, levels=[int(zone[0]) for zone in zones])


def move(id, squares, **more):
    text = f"{'Avancez' if squares > 0 else 'Reculez'} de {abs(squares)} cases."
    return {"id": id, "title": id, "text": text, "effect": {"do": "move", "squares": squares}, **more}


@pytest.mark.parametrize(
    ("check_id", "file", "old", "new"),
    [
        ("named-card-effect", ACTIONS, "do: reflect", "do: cancel"),
        ("named-card-effect", ACTIONS, "whose: self", "whose: partner"),
        ("named-card-effect", OBSTACLES, "do: no-play", "do: skip-turn"),
        ("named-card-figure", "chance-2.yaml", "duration: 5 min", "duration: 6 min"),
        ("missing-named-card", OBSTACLES, "copies: 2", "copies: 0"),
        ("level-1-tag", "chance-1.yaml", "tags: [gaze]", "tags: [gaze, kiss]"),
        ("level-1-tag", "chance-1.yaml", "tags: [gaze]", "tags: [caress]"),
        ("level-1-tag", OBSTACLES, "tags: [forfeit, dance]", "tags: [undress]"),
        ("intimate-tag", "chance-2.yaml", "tags: [massage]", "tags: [intimate]"),
        ("few-timed-challenges", "chance-1.yaml", "icon: sparkle", "copies: 90"),
        ("missing-zone", BOARD, "level: 3", "level: 2"),
    ],
)
def test_a_harmful_edit_is_reported_alone_on_its_line(complices, check_id, file, old, new):
    line = complices.replace(file, old, new)
    assert places(findings(complices.folder)) == [(check_id, file, line)]


def test_a_named_card_is_missed_unless_its_id_or_its_title_remains(complices):
    complices.replace(ACTIONS, "id: miroir", "id: reflet")
    assert ids_in(complices) == []
    complices.replace(ACTIONS, "title: Miroir", "title: Reflet")
    (found,) = findings(complices.folder)
    assert found.id == "missing-named-card"
    assert "`miroir`" in found.message
    assert "do: mirror" in found.hint


@pytest.mark.parametrize(
    ("second", "alike"),
    [
        (DECLIC.format("sérieux"), True),
        (DECLIC.format("pour de bon").upper(), True),
        ("Il y a eu un instant précis où vous avez failli tout avouer. Mimez la scène.", False),
    ],
)
def test_a_pasted_text_is_found_in_any_level(complices, second, alike):
    for level, text in ((1, DECLIC.format("sérieux")), (3, second)):
        card = {"id": f"new-{level}", "title": "Nouveau", "level": level, "text": text}
        edit_cards(complices, f"chance-{level}.yaml", lambda cards, card=card: [*cards[:-2], card])
    found = findings(complices.folder)
    assert [(each.id, each.card) for each in found] == [("near-duplicate", "new-3")] * alike


def test_movement_cards_may_be_worded_alike_but_not_be_the_same(complices):
    edit_cards(complices, OBSTACLES, lambda cards: [*cards, move("a", -2), move("b", -3), move("c", -3)])
    assert [(found.id, found.card) for found in findings(complices.folder)] == [("near-duplicate", "c")]


@pytest.mark.parametrize(
    ("kept", "copies", "expected"),
    [(6, 1, []), (5, 1, ["small-level"]), (3, 2, []), (2, 3, ["small-prize"])],
)
def test_a_level_needs_15_cards_and_3_different_challenges(complices, kept, copies, expected):
    """Each level also has nine cards with an effect."""
    edit_cards(
        complices, "chance-1.yaml", lambda cards: [{**card, "copies": copies} for card in cards[:kept]]
    )
    assert ids_in(complices) == expected


@pytest.mark.parametrize(("untimed", "expected"), [(11, []), (12, ["few-timed-challenges"])])
def test_exactly_one_timed_challenge_in_three_is_too_few(complices, untimed, expected):
    def six_timed(cards):
        timed, plain = ([card for card in cards if ("duration" in card) is has] for has in (True, False))
        return [{**timed[0], "copies": 6}, plain[0], {**plain[1], "copies": untimed - 1}]

    for level in (1, 2, 3):
        edit_cards(complices, f"chance-{level}.yaml", six_timed)
    assert ids_in(complices) == expected


@pytest.mark.parametrize(
    ("zones", "expected"),
    [
        (["1c.", "3c.", "2c."], ["zone-order"]),
        (["1c.", "3c."], ["missing-zone"]),
        (["1c.", "2.o", "3c."], ["no-chance-square"]),
        (["1c.", "2.o", "2c", "3c."], []),
        ([f"{level}{'co.ocoo.' * 6}" for level in (1, 2, 3)], []),
    ],
)
def test_a_board_leads_through_each_level_in_order_whatever_its_length(complices, zones, expected):
    lay_board(complices, *zones)
    assert ids_in(complices) == expected


@pytest.mark.parametrize(
    ("zone", "forward", "expected"),
    [
        ("1co.o", move("on", 2), ["endless-chain"]),
        ("1co..o", move("on", 2), []),
        ("1co.o", {**move("on", 2), "effect": {"do": "move", "squares": 2, "trigger": False}}, []),
    ],
)
def test_a_pile_of_moves_alone_can_chain_for_ever(complices, zone, forward, expected):
    lay_board(complices, zone, "2c", "3c")
    edit_cards(complices, OBSTACLES, lambda cards: [move("back", -2), forward])
    found = [each for each in findings(complices.folder) if each.id in ("endless-chain", "obstacle-loop")]
    assert [(each.id, each.card) for each in found] == [(id, "on") for id in expected]


def test_two_pawns_can_keep_a_chain_going_between_them(complices):
    lay_board(complices, "1co.o", "2c", "3c")
    edit_cards(
        complices, OBSTACLES, lambda cards: [c for c in cards if c["id"] in ("apres-vous", "et-les-cles")]
    )
    assert "endless-chain" in ids_in(complices)


@pytest.mark.parametrize(("copies", "expected"), [(1, "obstacle-loop"), (8, "endless-chain")])
def test_in_a_mixed_pile_the_copies_decide_how_long_a_circle_can_last(complices, copies, expected):
    """The real board has OBSTACLE squares at 43 and 46."""
    added = [move("on", 3, copies=copies), move("back", -3, copies=copies)]
    edit_cards(complices, OBSTACLES, lambda cards: [*cards, *added])
    assert [(found.id, found.card) for found in findings(complices.folder)] == [(expected, "on")]


@pytest.mark.parametrize(
    ("without", "expected"),
    [("massage,bouclier", []), ("intimate", ["level-left-out"]), ("level:2", ["small-level", "small-prize"])],
)
def test_a_personal_edition_must_only_stay_playable(run, without, expected):
    told = run("build", "complices", "--lang", "fr", "--without", without).stderr
    assert sorted(re.findall(r"(?:error|warning)\[([\w-]+)\]", told)) == expected
