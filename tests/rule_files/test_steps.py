"""Each step and expression of a rules file means what the manual says."""

import re

import pytest
from rule_files.rule_games import GAMES, engine_of, failures, game_with
from support import REPOSITORY, write

import cardwright

NOTE_SEAT = "set: {log: log ~ me.seat}"

STEPS = {
    "a draw takes as many as there are": (
        "[{draw: 9, from: stock, to: hand, as: last}, set: {log: last.id}]",
        {"hand": [["a", "b", "c", "c"], [], []], "log": "c"},
    ),
    "a draw of nothing names nothing": (
        "[{draw: 1, from: hand, to: stock, as: c}, {if: not c and not c.rank, then: [set: {n: 1}]}]",
        {"n": 1},
    ),
    "an empty pile is refilled": (
        "[{draw: 3, from: stock, to: discard}, {draw: 2, from: stock, to: hand}]",
        {"hand": [["a", "c"], [], []], "stock": ["b", "c"], "discard": []},
    ),
    "cards are moved one by one": (
        "[{move: stock, to: discard}, set: {log: \"discard | join('', 'id')\"}]",
        {"log": "ccba"},
    ),
    "values are worked out before any is stored": (
        "[set: {score: 5}, set: {score: me.next.score, me.next.score: score}, add: {n: 1, score: n}]",
        {"score": [0, 5, 0], "n": 1},
    ),
    "a name holds for the rest of its list": (
        "[let: {x: 1}, {if: true, then: [let: {x: x + 1}, add: {n: x}]}, add: {n: 10 * x}]",
        {"n": 12},
    ),
    "a named pile keeps its cards": (
        "[{draw: 1, from: stock, to: hand}, {draw: 1, from: stock, to: me.next.hand}, let: {old: hand},"
        " {move: me.next.hand, to: old}, {move: old, to: me.next.hand}]",
        {"hand": [["b"], ["a"], []]},
    ),
    "loops": (
        "[{repeat: 2, do: [{for: k, in: [1, 2], do: [set: {log: log ~ k}]}]},"
        " {while: n < 3, do: [add: {n: 2}]}]",
        {"log": "1212", "n": 4},
    ),
    "with is no turn": (
        f"[{{with: [me.previous, me.next], do: [{NOTE_SEAT}]}}, {NOTE_SEAT}]",
        {"log": "321", "turns": 0},
    ),
    "until is tested as the next player": (
        f"[{{first: me.next, until: me.seat == 1, turns: [{NOTE_SEAT}]}}, {NOTE_SEAT}]",
        {"log": "231", "turns": 2},
    ),
    "next holds for one turn": (
        f"[{{until: n == 4, turns: [{NOTE_SEAT}, add: {{n: 1}},"
        " {if: n == 1, then: [next: me.previous]}]}]",
        {"log": "1312"},
    ),
    "a turn ends from inside other steps": (
        f"[{{until: score, turns: [add: {{score: 1}}, {{with: me.next, do: [end: turn]}}, {NOTE_SEAT}]}}]",
        {"log": "", "score": [1, 1, 1]},
    ),
    "turns inside a turn leave its next player alone": (
        f"[{{until: n == 2, turns: [{NOTE_SEAT}, next: me.previous, add: {{n: 1}},"
        " {until: score, turns: [add: {score: 1}, end: turn]}]}]",
        {"log": "13", "turns": 5},
    ),
    "the game ends at once": ("[{turns: [add: {score: 2}, end: game]}, add: {n: 1}]", {"n": 0, "winner": 1}),
    "the best players tie": (
        "[set: {score: 1, me.previous.score: 1}]",
        {"winner": None, "winners": [1, 3], "scores": [1, 0, 1]},
    ),
    "else runs when no move is legal": (
        "[{choose: {go: {if: false}, take: {pick: hand}}, else: [add: {n: 1}]}, add: {n: 1}]",
        {"n": 2},
    ),
    "a card knows its owner": (
        "[{with: players, do: [{draw: 1, from: stock, to: hand}]},"
        " set: {n: \"(players | map('hand') | sort('rank') | last).owner\"}, add: {n.score: 7}]",
        {"score": [0, 7, 0], "n": 2},
    ),
    "filters": (
        "[set: {log: \"stock | map('rank') | unique | sort | reverse | join\", n: \"stock | sum('rank')\"}]",
        {"log": "321", "n": 8},
    ),
    "any copy equals the card": (
        "[{for: c, in: stock, do: [{if: c == cards.c, then: [add: {n: 1}]}]}]",
        {"n": 2},
    ),
}


@pytest.mark.parametrize(("steps", "expect"), STEPS.values(), ids=STEPS)
def test_step(tmp_path, steps, expect):
    game_with(tmp_path, f"steps: {steps}\nwinner: {{most: score}}\n")
    assert failures(tmp_path, **expect) == []


def test_a_wrong_expectation_fails(tmp_path):
    game_with(tmp_path, "steps: [add: {n: 1}]")
    assert failures(tmp_path, n=2) == ["`n` is 1, not 2"]


def test_a_shuffled_pile_gives_the_card_that_was_seen_on_top(tmp_path):
    steps = "[shuffle: stock, set: {log: (stock | first).id}, {draw: 2, from: stock, to: hand}]"
    game_with(tmp_path, f"steps: {steps}")
    assert failures(tmp_path, draws=["c", "b"], log="c", hand=[["b", "c"], [], []]) == []


def test_effects_run_in_the_cards_order_and_see_their_card(tmp_path):
    rules = """
        effects:
          double: {do: [set: {n: n * amount}]}
          plus: {do: [add: {n: amount}, run: sign]}
          sign: {do: [set: {log: log ~ card.id}]}
        steps: [{for: c, in: stock, do: [play: c]}]
    """
    cards = "- {title: A, effect: {plus: 1, double: 3}}\n- {title: B, effect: {double: 2, plus: 1}}\n"
    game_with(tmp_path, rules, cards + "- {title: C, effect: {plus: false}}")
    assert failures(tmp_path, n=(1 * 3) * 2 + 1, log="ab") == []


def test_moves_name_what_they_pick_and_copies_are_one_move(tmp_path):
    rules = """
        steps:
          - choose:
              take: {pick: stock, where: card.rank > 1}
              rob: {pick: players, as: p, where: p != me}
              bid: {pick: range(2)}
              name: {pick: [suns, moons]}
              pass:
    """
    moves = [str(move) for move in engine_of(game_with(tmp_path, rules)).start({}).choices()]
    picks = ["take b", "take c", "rob 2", "rob 3", "bid 0", "bid 1", "name suns", "name moons", "pass"]
    assert moves == [f"1 {pick}" for pick in picks]


def test_each_player_gets_a_set_of_a_pile_of_their_own(tmp_path):
    table = "players: 2\npiles: {own: {per-player: true, cards: \"decks.main | where('rank', 2)\"}}\n"
    assert failures(game_with(tmp_path, "steps: []", table=table), own=[["c", "c"], ["c", "c"]]) == []


def test_a_pawn_reads_its_square_and_stops_at_the_finish(tmp_path):
    rolls = ["1 roll 4", "2 roll 2", "1 roll 3", "2 roll 4", "1 roll 2", "2 roll 4", "1 roll 4"]
    scenario = f"game: {GAMES / 'race'}\nmoves: {rolls}\nexpect: {{pawn: [13, 12], winner: 1}}\n"
    # Seat 1: 4 is an obstacle of level 1, so 3; 6; 8; 12 and a tailwind.
    # Seat 2: 2 and a tailwind; 8; 12 and a swap.
    scenario += "setup: {draws: [tailwind, short-cut, tailwind]}"
    path = write(tmp_path / "race.yaml", scenario)
    assert cardwright.replay(path) == {path: []}


def test_the_manuals_game_is_sound_and_its_scenario_passes(tmp_path):
    blocks = re.findall(
        r"```yaml\n(.*?)```", (REPOSITORY / "docs/rule-files.md").read_text("utf-8"), re.DOTALL
    )
    for block in blocks[:3]:
        write(tmp_path / block.split()[1], block)
    path = write(tmp_path / "scenarios/one.yaml", blocks[-1])
    assert (cardwright.check(tmp_path), cardwright.replay(path)) == ([], {path: []})


def test_a_list_of_piles_stands_for_their_cards_and_null_for_nothing(tmp_path):
    rules = """
        steps:
          - {draw: 1, from: stock, to: hand}
          - set: {n: "[hand, stock] | map('rank') | sum", score: "players | map('hand.rank') | sum"}
          - set: {log: null}
          - {move: [hand, stock], to: discard}
    """
    expected = {"n": 8, "score": [1, 0, 0], "log": "none", "discard": ["a", "b", "c", "c"]}
    assert failures(game_with(tmp_path, rules), **expected) == []
