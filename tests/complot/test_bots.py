"""The bots' temperaments, and what `simulate` and `play` make of them."""

import json
from random import Random

import pytest
from complot.real_game import after, engine

from cardwright.games.complot import RULES


@pytest.fixture
def simulate(run):
    def results(*more, games=100):
        options = ["--games", games, "--seed", 3, "--jobs", 1, "--format", "json"]
        return json.loads(run("simulate", "complot", *options, *more).stdout)

    return results


def answers(bot, state):
    seat = state.choices()[0].seat
    return [RULES.bots[bot](state.view(seat), state.choices(), Random(seed)).verb for seed in range(40)]


def test_five_players_give_wins_by_seat_and_by_each_of_the_fifteen_hands(simulate):
    results = simulate("--option", "players=5")
    assert (len(results["wins"]), sum(results["wins"])) == (5, 100)
    assert len(results["statistics"]["wins-by-hand"]) == 15
    assert simulate("--option", "players=5", games=10) == simulate("--option", "players=5", games=10)


def test_the_honest_bot_never_lies_and_the_bluffer_lies_most(simulate):
    def per_game(bot):
        results = simulate("--bot", bot, "--option", "factions=true", "--option", "inquisitor=true", games=50)
        return {name: each["mean"] for name, each in results["statistics"]["claims-per-game"].items()}

    honest, counter, bluffer = map(per_game, ("honest", "counter", "bluffer"))
    assert honest["bluffs"] == honest["bluffs exposed"] == 0 < honest["challenges"]
    assert 0 < counter["bluffs"] / counter["claims"] < bluffer["bluffs"] / bluffer["claims"]


@pytest.mark.parametrize("bot", RULES.bots)
def test_each_bot_beats_random_players(simulate, bot):
    wins = simulate("--option", "players=3", "--bot", bot, "--bot", "random", "--bot", "random")["wins"]
    assert wins[0] > 50  # a fair share is 33, give or take 5


def test_the_counter_challenges_when_it_can_see_every_copy_and_not_otherwise():
    def facing_a_tax(hand, lost):
        setup = {"hands": [["captain", "captain"], hand, ["contessa"]], "lost": [[], [], [lost]]}
        return after(engine().start(setup), "1 tax")

    assert set(answers("counter", facing_a_tax(["duke", "duke"], "duke"))) == {"challenge"}
    assert set(answers("counter", facing_a_tax(["assassin", "assassin"], "contessa"))) == {"pass"}
    assert "pass" in answers("honest", facing_a_tax(["duke", "duke"], "duke"))


def test_the_counter_remembers_a_card_that_it_has_examined():
    start = engine(3, "inquisitor").start({"hands": [["inquisitor", "assassin"], ["contessa"], ["captain"]]})
    state = after(start, "1 examine 2", "2 pass", "3 pass", "2 show contessa", "1 leave", "2 tax", "3 pass")
    assert set(answers("counter", state)) == {"challenge"}


@pytest.mark.parametrize(("language", "ending"), [("en", " wins!"), ("fr", " l’emporte")])
def test_a_person_plays_a_whole_game_against_bots(run, language, ending):
    variants = ["--option", "factions=true", "--option", "inquisitor=true"]
    done = run("play", "complot", "--lang", language, "--seed", 5, *variants, input="1\n" * 400)
    assert done.exit_code == 0
    assert ending in done.output
