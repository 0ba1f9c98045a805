"""Whole games of several kinds: their figures, their ties and scores, and what each seat can know."""

import json
from collections import Counter
from fractions import Fraction
from math import sqrt
from random import Random

import pytest
from rule_files.rule_games import GAMES, endings, engine_of, game_with

import cardwright

ALL = sorted(path.name for path in GAMES.iterdir())


def played(state, rng, moves):
    """Each state of a random game, up to so many moves."""
    for _ in range(moves):
        if choices := state.choices():
            yield (state := state.apply(rng.choice(choices)))


def hands(state):
    return [
        pile.cards
        for seat in range(state.engine.seats)
        for pile in state.view(seat).piles
        if pile[:2] == ("hand", seat)
    ]


def test_kuhn_poker_has_its_exact_figures():
    tree = list(endings(engine_of(GAMES / "kuhn").start({})))
    mean = sum(chance * end.final_scores()[0] for end, chance in tree)
    variance = sum(chance * (end.final_scores()[0] - mean) ** 2 for end, chance in tree)
    wins = sum(chance for end, chance in tree if end.winner == 0)
    assert (len(tree), mean, wins) == (30, Fraction(1, 8), Fraction(9, 16))
    assert sqrt(variance) == pytest.approx(1.452, abs=0.0005)


@pytest.mark.soak
@pytest.mark.parametrize(
    ("name", "turns", "sd", "figure", "share"),
    [
        ("marmite", 15.05, 4.75, "wins", 0.5437),
        ("eights", 32.0, 19.8, "wins", 0.35),
        ("guild", 35.2, 4.7, "ties", 0.017),
    ],
)
def test_figures_agree_with_an_independent_interpreter(name, turns, sd, figure, share, soak):
    """It played 10,000 games of each; marmite's share is worked out exactly.

    The margins are four standard errors of the difference.
    """
    games = 10_000 if soak else 120
    found = cardwright.simulate(GAMES / name, games=games).as_data()
    margin = 4 * sqrt(1 / games + 1 / 10_000)
    count = found["ties"] if figure == "ties" else found["wins_by_seat"][0]
    assert found["turns"]["mean"] == pytest.approx(turns, abs=margin * sd)
    assert count / games == pytest.approx(share, abs=margin * sqrt(share * (1 - share)))


@pytest.mark.parametrize("name", ALL)
def test_a_sound_game_has_no_problem(name):
    assert cardwright.check(GAMES / name) == []


def test_ties_and_scores_are_in_the_text_the_json_and_the_report(tmp_path, run):
    rules = "steps: [{roll: 2, as: die}, set: {score: die - 1.5, me.next.score: 0.5}]\nwinner: {most: score}"
    folder = game_with(tmp_path / "game", rules)
    found = json.loads(run("simulate", folder, "--games", 400, "--format", "json").stdout)
    assert found["ties"] == pytest.approx(200, abs=40)
    assert found["wins_by_seat"] == [0, 400 - found["ties"], 0]
    assert [(seat["min"], seat["max"]) for seat in found["scores"]] == [(-0.5, 0.5), (0.5, 0.5), (0, 0)]
    assert found["scores"][0].keys() == found["turns"].keys()
    text = run("simulate", folder, "--games", 400, "--report", "report.html").stdout
    for shown in (text, (tmp_path / "report.html").read_text("utf-8")):
        assert f"{found['ties'] / 400:.1%}" in shown.partition("Ties")[2]
        assert "-0.5 to 0.5" in shown.partition("Scores")[2]


def test_options_are_typed_and_bounded(run):
    found = json.loads(
        run("simulate", GAMES / "marmite", "--games", 20, "--option", "goal=1", "--format", "json").stdout
    )
    assert found["scores"][0]["min"] == 0
    assert "at most 5" in run("simulate", GAMES / "marmite", "--option", "players=6").stderr


def test_swapping_hidden_cards_changes_no_view_and_no_event():
    engine = engine_of(GAMES / "kuhn")

    def after(*moves):
        state = engine.start({})
        for move in moves:
            state = state.apply(engine.read_move(move))
        return [(state.view(seat), [event.seen_by(seat) for event in state.events]) for seat in (0, 1)]

    one, other = after("1 draw queen", "2 draw king", "1 bet"), after("1 draw queen", "2 draw jack", "1 bet")
    assert one[0] == other[0]
    assert one[1][0] != other[1][0]
    assert one[1][1] != other[1][1]


def test_a_card_picked_in_secret_is_told_to_nobody_else():
    *_, dealt = played(engine_of(GAMES / "draft").start({}), Random(1), 12)
    states = [dealt.apply(move) for move in dealt.choices()]
    told = [{tuple(event.seen_by(seat) for event in state.events) for state in states} for seat in (0, None)]
    assert len(told[0]) == len(states) > 1
    assert len(told[1]) == 1
    assert [id for id, _ in dealt.picks()] == [move.args[0] for move in dealt.choices()]


@pytest.mark.parametrize("name", ALL)
def test_a_sample_looks_the_same_to_its_seat_and_plays_on(name):
    rng = Random(name)
    for at, state in enumerate(played(engine_of(GAMES / name).start({}), rng, 80)):
        seat = state.choices()[0].seat if state.choices() else 0
        sample = state.view(seat).sample(rng)
        assert sample.view(seat) == state.view(seat)
        assert state.by_chance or sample.choices() == state.choices()
        assert at % 20 or not any(each.faults() for each in played(sample, rng, 100))


def test_samples_do_not_depend_on_the_hidden_cards():
    start = engine_of(GAMES / "kuhn").start({})
    read = start.engine.read_move
    views = [
        start.apply(read("1 draw queen")).apply(read(f"2 draw {card}")).view(0) for card in ("jack", "king")
    ]
    one, other = ([hands(view.sample(Random(seed)))[1] for seed in range(100)] for view in views)
    assert one == other
    assert Counter(one)["jack",] == pytest.approx(50, abs=20)
    assert set(one) == {("jack",), ("king",)}


def test_a_sample_keeps_what_the_seat_saw_go_into_a_hidden_pile():
    def owned(state):
        return [sorted(state.facts()["stock"][seat] + state.facts()["hand"][seat]) for seat in (0, 1)]

    rng = Random(2)
    *_, state = played(engine_of(GAMES / "guild").start({}), rng, 90)
    assert all(owned(state.view(0).sample(rng)) == owned(state) for _ in range(10))
    assert len({card for cards in owned(state) for card in cards}) > 2
