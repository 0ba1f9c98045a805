import sys
from collections import Counter
from dataclasses import replace

import pytest
from jsonschema import Draft202012Validator
from programs import run_process
from rules import made_up, nim
from support import REPOSITORY

from cardwright.model.diagnostics import ContentError, InputError, UsageError
from cardwright.rules import Event, IllegalMove, Move, Narrator, Problem, RuleSet, Severity, check
from cardwright.rules.playout import play_out, random_bot
from cardwright.rules.rule_set import bots_of, start_engine
from cardwright.rules.scenario import as_scenario, replay, scenario_schema
from cardwright.rules.summary import Tally

CARDS = {"one": {"stones": 1, "copies": 3}, "two": {"stones": 2}}
GAME = made_up.game("nim", made_up.deck("main", CARDS))
ENGINE = start_engine(nim.RULES, GAME)
BOTS = [random_bot] * 2


def engine_with(**cards):
    return start_engine(nim.RULES, made_up.game("nim", made_up.deck("main", cards)))


def failures(engine=ENGINE, **scenario):
    return [(failure.path, failure.message) for failure in replay(engine, scenario).failures]


def tally_of(numbers):
    tally = Tally()
    for number in numbers:
        tally.record(play_out(ENGINE, BOTS, 7, number))
    return tally


class TestMoves:
    def test_the_text_form_counts_seats_from_one_and_round_trips(self):
        move = Move(0, "keep", ("duke", "captain"))
        assert str(move) == "1 keep duke captain"
        assert Move.parse(" 1  keep duke   captain ") == move

    @pytest.mark.parametrize("written", ["", "pass", "0 pass", "-1 pass", "1", "1pass"])
    def test_other_text_is_not_a_move(self, written):
        with pytest.raises(InputError, match="is not a move"):
            Move.parse(written)

    def test_only_witnesses_learn_the_card_of_an_event(self):
        event = Event("draw", 0, "two", witnesses=(0,))
        assert [event.seen_by(seat).card for seat in (0, 1, None)] == ["two", None, None]
        assert Event("play", 0, "two").seen_by(1).card == "two"


class TestStates:
    def test_apply_leaves_the_old_state_alone(self):
        before = ENGINE.start({})
        after = before.apply(Move.parse("1 draw two"))
        assert (before.hands, len(before.events)) == ([[], []], 1)
        assert (after.hands, len(after.events)) == ([["two"], []], 2)
        assert after.engine is ENGINE

    def test_apply_refuses_an_illegal_move(self):
        with pytest.raises(IllegalMove, match="`2 draw two` is not legal"):
            ENGINE.start({}).apply(Move.parse("2 draw two"))

    def test_legal_moves_lists_a_weighted_move_once(self):
        assert [str(move) for move in ENGINE.start({}).legal_moves()] == ["1 draw one", "1 draw two"]


class TestRuleSets:
    def test_options_given_at_the_start_override_the_games_own(self):
        game = replace(GAME, options={"heap": 5})
        assert start_engine(nim.RULES, game).start({}).heap == 5
        assert start_engine(nim.RULES, game, {"heap": 3}).start({}).heap == 3

    def test_only_prerequisites_keep_the_engine_from_starting(self):
        @check("never-content", Severity.ERROR)
        def never_content(game):
            yield Problem(made_up.SPAN, "not good enough", "try harder")

        strict = replace(nim.RULES, checks=[never_content])
        assert start_engine(strict, GAME).seats == 2
        with pytest.raises(ContentError, match="not good enough"):
            start_engine(replace(strict, prerequisites=[never_content]), GAME)

    def test_a_rule_set_without_an_engine_cannot_be_played(self):
        with pytest.raises(UsageError, match="no engine"):
            start_engine(RuleSet(), GAME)

    def test_every_rule_set_has_a_random_bot_after_its_own(self):
        assert list(bots_of(RuleSet(bots={"keen": random_bot}))) == ["keen", "random"]


class TestPlayouts:
    def test_a_game_is_the_same_in_another_process(self):
        script = "from rules.test_kit import *; print(*play_out(ENGINE, BOTS, 7, 3).moves)"
        options = {"packages": REPOSITORY / "tests", "variables": {"PYTHONHASHSEED": "1"}}
        printed = run_process(sys.executable, "-c", script, **options).stdout
        assert printed.strip() == " ".join(map(str, play_out(ENGINE, BOTS, 7, 3).moves))

    def test_seeds_and_numbers_give_different_games(self):
        games = {tuple(play_out(ENGINE, BOTS, *which).moves) for which in [(1, 11), (11, 1), (1, 1)]}
        assert len(games) == 3

    def test_chance_weighs_a_move_by_how_often_it_is_listed(self):
        first_draws = Counter(play_out(ENGINE, BOTS, 0, number).moves[0].args for number in range(1000))
        assert first_draws["one",] == pytest.approx(750, abs=55)  # four standard deviations

    def test_a_bot_gets_its_own_seats_view(self):
        seen = []

        def spy(view, moves, rng):
            seen.append((view, moves[0].seat))
            return moves[0]

        play_out(engine_with(one={"stones": 1, "copies": 2}), [random_bot, spy], 0)
        assert {(hand, seat) for (_, hand), seat in seen} == {(("one",), 1)}

    def test_a_bot_cannot_cheat(self):
        with pytest.raises(IllegalMove):
            play_out(ENGINE, [lambda *_: Move(0, "play", ("ten",))] * 2, 0)

    def test_an_endless_game_stops_at_the_turn_limit(self):
        playout = play_out(engine_with(none={"stones": 0}), BOTS, 0, turn_limit=5)
        tally = Tally()
        tally.record(playout)
        assert not playout.finished
        assert sum(move.verb != "draw" for move in playout.moves) == 5
        assert (tally.unfinished, tally.wins) == (1, {})

    def test_a_checked_game_stops_at_a_fault_that_its_scenario_reproduces(self):
        engine = engine_with(refill={"stones": -20})
        playout = play_out(engine, BOTS, 0, checked=True)
        assert [fault.message for fault in playout.faults] == ["the heap has grown"]
        scenario = as_scenario(engine, playout.moves)
        assert failures(engine, **scenario) == [(("moves", len(scenario["moves"]) - 1), "the heap has grown")]

    def test_tallies_add_up_however_the_games_are_shared_out(self):
        assert tally_of(range(7)) + tally_of(range(7, 20)) == tally_of(range(20))

    def test_a_tally_counts_turns_wins_and_cards(self):
        tally = Tally()
        tally.record(play_out(engine_with(five={"stones": 5}), [lambda _, moves, rng: moves[0]] * 2, 0))
        assert (tally.lengths, tally.wins) == ({2: 1}, {1: 1})
        assert (tally.by_card("play"), tally.by_number("turn")) == ({"five": 2}, {0: 2})


class TestReplays:
    def test_draws_are_forced_in_order_and_lists_of_cards_match_in_any_order(self):
        setup = {"draws": ["two", "one", "one", "unused"]}
        expect = {"hands": [["two", "one"], []], "heap": 9, "winner": None}
        assert failures(setup=setup, moves=["1 wait", "2 play one"], expect=expect) == []

    def test_a_choice_with_one_outcome_need_not_be_listed(self):
        result = replay(engine_with(one={"stones": 1}), {"moves": ["1 wait", "1 play one"]})
        assert [str(move) for move in result.moves[:4]] == ["1 draw one", "1 wait", "2 wait", "1 play one"]

    def test_each_unmet_expectation_is_told(self):
        assert failures(
            setup={"heap": 1}, moves=["1 play one"], expect={"winner": 2, "hands": 3, "hep": 0}
        ) == [
            (("expect", "winner"), "`winner` is 1, not 2"),
            (("expect", "hands"), "`hands` is [[], []], not 3"),
            (("expect", "hep"), "the game has no `hep`"),
        ]

    def test_an_illegal_move_is_told_with_the_legal_ones(self):
        (failure,) = replay(ENGINE, {"moves": ["1 wait", "2 play two"]}).failures
        assert (failure.path, failure.message) == (("moves", 1), "`2 play two` is not legal here")
        assert failure.hint == "the moves possible here are `2 play one`"

    @pytest.mark.parametrize(
        ("moves", "places"),
        [
            (["1 wait", "1 wait"], []),
            (["2 wait", "1 wait"], [("moves", 0)]),
            (["1 wait", "2 wait"], [("expect", "illegal")]),
            (["1 wait", "wait"], [("moves", 1)]),
        ],
    )
    def test_illegal_means_the_last_move_and_no_other(self, moves, places):
        assert [path for path, _ in failures(moves=moves, expect={"illegal": True})] == places

    def test_an_impossible_draw_is_placed(self):
        found = failures(setup={"draws": ["two", "two"]}, moves=["1 wait"])
        assert found == [(("setup", "draws", 1), "`two` is not in the pile that is drawn from")]

    def test_an_impossible_setup_is_placed(self):
        assert failures(setup={"heap": 0}) == [(("setup", "heap"), "the heap is empty")]

    def test_a_game_that_never_offers_a_choice_does_not_hang(self):
        class Idle(nim.Table):
            def perform(self, move):
                pass

            def copy(self):
                return self

        engine = engine_with()
        engine.start = lambda setup: Idle(engine, 10)
        assert failures(engine) == [(("setup",), "the game goes on for ever without a choice")]

    @pytest.mark.parametrize("number", range(10))
    def test_a_recorded_game_replays_exactly(self, number):
        moves = play_out(ENGINE, BOTS, 0, number).moves
        scenario = as_scenario(ENGINE, moves)
        Draft202012Validator(scenario_schema(nim.RULES)).validate(scenario)
        result = replay(ENGINE, scenario)
        assert (result.moves, result.failures) == (moves, [])

    def test_the_schema_rejects_keys_that_a_scenario_cannot_have(self):
        validator = Draft202012Validator(scenario_schema(RuleSet()))
        assert validator.is_valid({"game": "nim", "setup": {"draws": []}, "expect": {"heap": 1}})
        assert not validator.is_valid({"game": "nim", "setup": {"heap": 1}})
        assert not validator.is_valid({"game": "nim", "move": []})


class TestNarrators:
    def test_plain_wording_serves_any_game(self):
        narrator = Narrator(GAME)
        assert narrator.describe_move(Move.parse("1 play two")) == "play Two"
        assert (
            narrator.describe_event(Event("steal", 0, "two", 3, target=1))
            == "Player 1: steal Two 3 → Player 2"
        )

    def test_labels_replace_the_english_and_only_fill_their_blanks(self):
        labels = {"player": "Joueuse {number} {number.real} {other}", "event-draw": "pioche"}
        narrator = Narrator(made_up.game("nim", labels=labels))
        assert narrator.describe_event(Event("draw", 1)) == "Joueuse 2 {number.real} {other}: pioche"
