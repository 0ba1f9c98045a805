"""What holds at every moment of any game: secrets stay secret, and nothing is made or lost."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from complot.real_game import VARIANTS, after, engine, game
from hypothesis import given, settings
from hypothesis import strategies as st

from cardwright.games.complot import RULES
from cardwright.rules import IllegalMove, Move
from cardwright.rules.scenario import as_scenario, replay

games = given(st.sampled_from([3, 4, 6, 8]), st.sampled_from(list(VARIANTS)), st.integers(0, 10**6))


def wander(players, variant, seed):
    """Each state of a game, with the move that led to it. Rare challenges keep it going for long."""
    rng, state = Random(seed), engine(players, variant).start({})
    yield None, state
    while state.choices():
        moves = state.choices() if state.by_chance else state.legal_moves()
        move = rng.choices(moves, [0.1 if each.verb == "challenge" else 1 for each in moves])[0]
        state = state.apply(move)
        yield move, state


def told(state, seat, since=0):
    return [event.seen_by(seat) for event in state.events[since:]]


def with_another_secret(history, place, rng):
    """Pairs each state with that of the same game but for one secret move, while moves fit."""
    move, twin = history[place][0], history[place - 1][1]
    other = rng.choice(twin.choices())
    for real_move, real in history[place:]:
        wanted = other if real_move is move and twin is history[place - 1][1] else real_move
        if wanted not in twin.legal_moves():
            if wanted.verb not in ("keep", "show"):
                return
            wanted = rng.choice(twin.choices())
        twin = twin.apply(wanted)
        yield real, twin


@settings(max_examples=15)
@games
def test_games_that_a_seat_cannot_tell_apart_give_it_the_same_view_and_moves(players, variant, seed):
    rng, history = Random(seed), list(wander(players, variant, seed))
    verbs = {place: move.verb for place, (move, _) in enumerate(history) if move}
    draws = [place for place, verb in verbs.items() if verb == "draw"]
    choices = [place for place, verb in verbs.items() if verb in ("keep", "show")]
    compared = 0
    for place in rng.sample(draws, 5) + choices:
        # The seat that moved knows the secret. Others stay unaware for as long as they are told the same.
        unaware = set(range(players)) - {history[place][0].seat}
        since = len(history[place - 1][1].events)
        for real, twin in with_another_secret(history, place, rng):
            unaware = {seat for seat in unaware if told(real, seat, since) == told(twin, seat, since)}
            since = len(real.events)
            for seat in unaware:
                compared += 1
                assert real.view(seat) == twin.view(seat)
                if not real.by_chance:
                    own = [
                        [move for move in each.legal_moves() if move.seat == seat] for each in (real, twin)
                    ]
                    assert own[0] == own[1]
            if not unaware:
                break
    assert compared >= 5 * (players - 1)


@settings(max_examples=15)
@games
def test_events_name_a_hidden_card_only_to_those_who_may_see_it(players, variant, seed):
    *_, (_, state) = wander(players, variant, seed)
    announced = {"act", "claim", "deny", "block", "challenge", "proved", "exposed", "blocked", "play"}
    turned_up = {"reveal", "lose"}
    for event in state.events:
        knowing = {seat for seat in (*range(players), None) if event.seen_by(seat).card}
        if event.kind == "draw":
            assert knowing == {event.seat}
        elif event.kind == "show":
            assert knowing == {event.seat, event.target}
        else:
            assert event.card is None or event.kind in announced | turned_up


def test_a_bluff_and_the_truth_look_alike():
    def taxing(hand):
        start = engine().start({"hands": [hand, ["captain", "captain"], ["contessa", "contessa"]]})
        return after(start, "1 tax", "2 pass", "3 pass")

    true, false = taxing(["duke", "duke"]), taxing(["assassin", "ambassador"])
    assert (told(true, 1), true.view(1)) == (told(false, 1), false.view(1))
    assert true.view(0) != false.view(0)


@settings(max_examples=15)
@games
def test_cards_are_conserved(players, variant, seed):
    copies = 3 if players <= 6 else 4
    for _, state in wander(players, variant, seed):
        facts = state.facts()
        out_of_deck = sum((*facts["hands"], *facts["lost"]), Counter(state.view(facts["turn"] - 1).drawn))
        assert out_of_deck.total() + facts["deck"] == 5 * copies
        if state.by_chance:
            deck = Counter(move.args[0] for move in state.choices())
            assert list((out_of_deck + deck).values()) == [copies] * 5


@settings(max_examples=15)
@given(st.sampled_from([3, 6, 8]), st.integers(0, 10**6))
def test_the_reserve_holds_what_converting_paid_until_it_is_embezzled(players, seed):
    reserve, before = 0, None
    for move, state in wander(players, "both", seed):
        facts = state.facts()
        if move and move.verb == "convert":
            reserve += 2 if move.args else 1
        elif before and facts["reserve"] < reserve:
            embezzler = before["turn"] - 1
            assert [event for event in state.events if event.kind == "act"][-1].card == "embezzle"
            assert facts["coins"][embezzler] == before["coins"][embezzler] + reserve
            reserve = 0
        assert facts["reserve"] == reserve
        if before and facts["reserve"] != before["reserve"]:
            assert sum(facts["coins"]) + reserve == sum(before["coins"]) + before["reserve"]
        before = facts


@pytest.mark.parametrize(
    ("field", "value", "fault"),
    [
        ("deck", ("duke",), "no longer holds 3 cards of each character"),
        ("reserve", 1, "do not hold the coins that the treasury gave out"),
        ("coins", (-1, 5, 2), "in debt"),
        ("living", (0, 1), "seat 3 has the wrong number of cards"),
    ],
)
def test_a_tampered_table_is_a_fault(field, value, fault):
    state = engine().start({"hands": [["duke"], ["duke"], ["duke"]]})
    assert not list(state.faults())
    setattr(state.holdings, field, value)
    [found] = state.faults()
    assert fault in found.message


@settings(max_examples=10)
@games
def test_a_move_leaves_the_state_before_it_alone(players, variant, seed):
    seen = [
        (state, state.facts(), state.view(0), len(state.events))
        for _, state in wander(players, variant, seed)
    ]
    for state, *then in seen:
        assert [state.facts(), state.view(0), len(state.events)] == then


@settings(max_examples=10)
@games
def test_any_other_move_is_refused_and_a_refused_action_has_a_reason(players, variant, seed):
    rng = Random(seed)
    verbs = [
        "income", "coup", "steal", "convert", "examine", "block", "challenge", "lose", "keep", "swap",
        "dance",
    ]  # fmt: skip
    for _, state in wander(players, variant, seed):
        args = rng.choice([(), ("1",), ("3",), ("9",), ("duke",), ("duke", "duke")])
        move = Move(rng.randrange(players + 1), rng.choice(verbs), args)
        if move not in state.legal_moves():
            with pytest.raises(IllegalMove):
                state.apply(move)
            assert state.why_not(move) or state.view(0).question != "act"


@settings(max_examples=8)
@games
def test_any_game_can_be_saved_as_a_scenario_and_replayed(players, variant, seed):
    _, *history = wander(players, variant, seed)
    table = engine(players, variant)
    outcome = replay(table, as_scenario(table, [move for move, _ in history]))
    assert (outcome.failures, outcome.state.facts()) == ([], history[-1][1].facts())


@pytest.mark.parametrize("language", ["fr", "en"])
def test_the_narrator_has_words_for_everything_and_names_no_hidden_card(language):
    narrator = RULES.narrator(replace(game(language), options=VARIANTS["both"]))
    titles = {id: narrator.title(id) for id in engine(4, "both").lineup.characters}
    for seed in range(3):
        for _, state in wander(4, "both", seed):
            view = state.view(0)
            words = narrator.describe_view(view)
            known = {*view.hand, *view.drawn, *view.glimpsed}
            known |= {card for seat in range(4) for card in (*view.lost[seat], *view.histories[seat].claimed)}
            assert {id for id, title in titles.items() if title in words} <= known
            if state.choices() and not state.by_chance:
                menu = [narrator.describe_move(move) for move in state.choices()]
                assert len(set(menu)) == len(menu)
                words += narrator.describe_choice(state.view(state.choices()[0].seat), state.choices())
            assert "{" not in words
        story = " ".join(narrator.describe_event(event) for event in told(state, 0))
        assert "{" not in story
        assert (" wins!" in story) == (language == "en")
