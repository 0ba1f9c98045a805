"""The worked examples, what `replay` says of wrong ones, and rules that follow the cards' data."""

import re

import pytest
from complot.real_game import FOLDER
from support import GameCopy, write

import cardwright

HANDS = "hands: [[assassin, duke], [captain, contessa], [ambassador, duke]]"


def failures(tmp_path, moves="", expect="", setup=HANDS, options="players: 3", game="complot"):
    text = (
        f"game: {game}\noptions: {{{options}}}\nsetup: {{{setup}}}\nmoves: [{moves}]\nexpect: {{{expect}}}\n"
    )
    [found] = cardwright.replay(write(tmp_path / "scenario.yaml", text)).values()
    return [each.message for each in found]


def test_the_worked_examples_pass_and_cover_every_rule_and_ruling():
    results = cardwright.replay(FOLDER / "scenarios")
    assert {path.name: found for path, found in results.items() if found} == {}
    lines = {re.match(r"# (\w+)\.", path.read_text(encoding="utf-8"))[1] for path in results}
    assert lines == {f"C{n}" for n in range(1, 11)} | {f"R{n}" for n in range(1, 13)}


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        ("2 income", "seat 1 must take an action"),
        ("1 coup 2", "it costs 7, and seat 1 has 2"),
        ("1 steal 1", "nobody targets themselves"),
        ("1 steal 3", "seat 3 is an ally"),
        ("1 steal 7", "`steal` takes one seat, from 1 to 3"),
        ("1 income 2", "`income` has no target"),
        ("5 income", "there are only 3 seats"),
        ("1 examine 2", "no card in play gives `examine`"),
        ("1 taxx", "did you mean `tax`?"),
        ("1 tax, 1 challenge", "nobody challenges their own claim"),
        ("1 tax, 2 block duke", "`tax` cannot be blocked"),
        ("1 steal 2, 3 block captain", "only its target blocks `steal`"),
        ("1 steal 2, 2 block duke", "`steal` is blocked by `captain` or `ambassador`"),
        ("1 foreign-aid, 3 block duke", "allies do not block each other"),
        ("1 tax, 2 challenge, 2 lose duke", "seat 2 must lose 1 of captain, contessa"),
        ("1 tax, 2 challenge, 2 income", "seat 2 must lose a card"),
    ],
)
def test_replay_says_why_a_move_is_refused(tmp_path, moves, reason):
    [message] = failures(tmp_path, moves, options="players: 3, factions: true")
    assert message.startswith(f"`{moves.split(', ')[-1]}` is not legal here: ")
    assert reason in message


def test_replay_names_each_unmet_expectation(tmp_path):
    assert failures(tmp_path, "1 tax", "coins: [4, 2, 2], turn: 2, winner: 1") == [
        "`coins` is [5, 2, 2], not [4, 2, 2]",
        "`winner` is null, not 1",
    ]


@pytest.mark.parametrize(
    ("setup", "cause"),
    [
        ("hands: [[duke], [duke]]", "`hands` lists 2 seats, but the game has 3 players"),
        ("hands: [[duke, duke], [duke, duke], [captain]]", "3 players use only 3 copies of `duke`"),
        ("hands: [[inquisitor], [duke], [duke]]", "`inquisitor` is not a character in play"),
        ("hands: [[duke], [], []]", "the game is already over"),
        ("hands: [[duke], [duke], []], turn: 3", "seat 3 is not in the game"),
        (f"{HANDS}, lost: [[captain], [], []]", "seat 1 has more than 2 cards"),
        ("reserve: 3", "`reserve` belongs to the faction variant"),
    ],
)
def test_an_impossible_set_up_is_refused(tmp_path, setup, cause):
    [message] = failures(tmp_path, setup=setup)
    assert cause in message


def test_two_players_are_refused_without_the_option(tmp_path):
    [message] = failures(tmp_path, setup="", options="players: 2")
    assert "needs at least 3" in message


def test_a_forced_coup_with_one_target_is_not_played_unasked(tmp_path):
    setup = "hands: [[duke], [captain], []], coins: [11, 2, 2]"
    assert failures(tmp_path, "", "coins: [11, 2, 2], winner: null", setup) == []


def test_changing_the_tax_changes_the_game_and_the_printed_text(tmp_path):
    copy = GameCopy.of(FOLDER, tmp_path)
    copy.replace("characters.yaml", "gain: 3", "gain: 4")
    assert failures(tmp_path, "1 tax", "coins: [6, 2, 2]", game="./complot") == []
    for language, coins in (("fr", "4 pièces"), ("en", "4 coins")):
        duke = next(
            card for card in cardwright.load(copy.folder, language=language).cards if card.id == "duke"
        )
        assert coins in " ".join(duke.text.split())
        assert coins in " ".join(duke.texts["summary"].plain.split())


@pytest.mark.parametrize(
    ("edits", "moves", "expect"),
    [
        ([("cost: 3", "cost: 2")], "1 assassinate 2, 2 lose captain", "coins: [0, 2, 2]"),
        ([("take: 2", "take: 1")], "1 steal 2", "coins: [3, 1, 2]"),
        ([("gain: 3", "gain: 3, cost: 1")], "1 tax", "coins: [4, 2, 2]"),
        ([("draw: 2", "draw: 50")], "1 exchange, 1 keep contessa contessa", "deck: 9, turn: 2"),
        ([("[assassinate]", "[steal]")], "1 steal 2, 2 block contessa", "coins: [2, 2, 2]"),
        (
            [("[assassinate]", "[tax]"), ("gain: 3", "gain: 3, blockable: true")],
            "1 tax, 3 block contessa",
            "coins: [2, 2, 2], turn: 2",
        ),
    ],
)
def test_costs_gains_and_blocks_come_from_the_cards(tmp_path, edits, moves, expect):
    copy = GameCopy.of(FOLDER, tmp_path)
    for old, new in edits:
        copy.replace("characters.yaml", old, new)
    assert failures(tmp_path, moves, expect, game="./complot") == []


def test_the_engine_knows_no_character_by_name(tmp_path):
    copy = GameCopy.of(FOLDER, tmp_path)
    copy.replace("characters.yaml", "id: captain", "id: pirate")
    setup = "hands: [[pirate, duke], [contessa, contessa], [duke, duke]]"
    moves = "1 steal 2, 2 challenge"
    assert failures(tmp_path, moves, "coins: [4, 0, 2]", setup, game="./complot") == []
