"""What holds over whole games, chosen by seed."""

from random import Random

import pytest
from complices import tiny
from jsonschema import Draft202012Validator

from cardwright.games.complices import RULES
from cardwright.games.complices.components import Pile
from cardwright.rules import Event, Move
from cardwright.rules.playout import play_out, random_bot
from cardwright.rules.scenario import as_plain_data, as_scenario, replay, scenario_schema

TRACK = "cocc.occoc.c|coc.o|cco."
ENGINES = [tiny.engine(TRACK), tiny.engine(TRACK, options={"answer-specials": True, "ceiling": 1})]
SENSIBLE = RULES.bots["sensible"]


def wander(seed, steps=150):
    """Each state of a game with the move made in it, interjections included."""
    rng, state = Random(seed), ENGINES[seed % 2].start({})
    for _ in range(steps):
        if not state.choices():
            return
        move = rng.choice(state.legal_moves() if rng.random() < 0.15 else state.choices())
        yield state, move
        state = state.apply(move)


def snapshot(state):
    piles = [list(pile) for pile in state.piles]
    return (
        as_plain_data(state.facts()),
        piles,
        list(state.events),
        [state.waiting, *state.agenda],
        state.legal_moves(),
    )


@pytest.mark.parametrize("engine", ENGINES)
@pytest.mark.parametrize("bot", [random_bot, SENSIBLE])
def test_games_end_without_a_fault(engine, bot):
    for number in range(25):
        playout = play_out(engine, [bot, bot], 0, number, checked=True)
        assert (playout.faults, playout.finished) == ((), True)
        assert playout.state.pawns[playout.state.winner] == engine.components.track.finish


def deal_eight(state):
    state.hands[0] = tuple(state.piles[1])[:8]
    for card in state.hands[0]:
        state.piles[1].remove(card)


@pytest.mark.parametrize(
    ("tamper", "message"),
    [
        (
            lambda state: state.piles[3].remove(state.components.cards["night"]),
            "0 copies of `night` are in play, not 1",
        ),
        (deal_eight, "seat 1 holds 8 cards"),
        (lambda state: state.pawns.__setitem__(1, -1), "a pawn is off the track"),
        (lambda state: state.events.append(Event("level", 0, number=2)), "the level dropped to 1"),
    ],
)
def test_a_broken_invariant_is_noticed(tamper, message):
    state = ENGINES[0].start({})
    tamper(state)
    assert [fault.message for fault in state.faults()] == [message]


@pytest.mark.parametrize("seed", range(6))
def test_apply_leaves_the_old_state_alone_and_breaks_no_invariant(seed):
    for state, move in wander(seed):
        before, view = snapshot(state), state.view(0)
        following = state.apply(move)
        assert (snapshot(state), state.view(0)) == (before, view)
        assert list(following.faults()) == []
        assert following.reached >= state.reached


@pytest.mark.parametrize("seed", range(6))
def test_neither_the_view_nor_who_is_asked_depends_on_the_partners_cards(seed):
    for state, move in wander(seed):
        twin = state.copy()
        twin.hands[1] = (state.components.cards["talk"],) * len(state.hands[1])
        twin.piles[1] = Pile(list(twin.piles[1])[::-1])
        assert twin.view(0) == state.view(0)
        if move.seat == 0 and move.verb != "ceiling":
            asked = [{choice.seat for choice in each.apply(move).choices()} for each in (state, twin)]
            assert asked[0] == asked[1]


@pytest.mark.parametrize("seed", range(20))
def test_any_game_or_part_of_one_replays_exactly_from_its_scenario(seed):
    engine, moves = ENGINES[seed % 2], [move for _, move in wander(seed, steps=10 + 10 * seed)]
    scenario = as_scenario(engine, moves)
    Draft202012Validator(scenario_schema(RULES)).validate(scenario)
    result = replay(engine, scenario)
    assert (result.moves[: len(moves)], result.failures) == (moves, [])


def test_the_sensible_bot_plays_a_winning_card():
    state = ENGINES[0].start({"turn": 1, "pawns": [20, 0], "hands": [["talk", "dash"], []]})
    state = state.apply(Move.parse("1 roll 1"))
    assert {str(SENSIBLE(state.view(0), state.choices(), Random(seed))) for seed in range(20)} == {
        "1 play dash"
    }


def test_every_move_view_question_and_event_is_told_with_its_blanks_filled():
    narrator = RULES.narrator(ENGINES[0].game)
    for seed in range(6):
        for state, _ in wander(seed):
            told = [*map(narrator.describe_move, state.legal_moves())]
            told += [narrator.describe_event(event) for event in state.events[-4:] if event.kind != "timer"]
            if not state.by_chance:
                view = state.view(state.choices()[0].seat)
                told += [narrator.describe_view(view), narrator.describe_choice(view, state.choices())]
            assert all(words and "{" not in words for words in told)
