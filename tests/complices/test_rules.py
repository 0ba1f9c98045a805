"""The published rules (C) and our rulings (R), as docs/complices.md numbers them."""

import pytest
from complices.tiny import after, does, engine, refused, run, state_after

ANSWER_SPECIALS = {"answer-specials": True}
THREE_LEVELS = "cc|cc|cc...."
ONE_AWAY = {"pawns": [29, 0]}


def timers(state):
    return [(event.seat + 1, event.number) for event in state.events if event.kind == "timer"]


class TestSetUp:
    def test_c1_two_pawns_start_on_depart_with_empty_hands_and_a_die(self):
        facts = after("")
        assert (facts["pawns"], facts["hands"]) == ([0, 0], [[], []])
        assert [str(move) for move in state_after("").choices()] == [f"1 roll {face}" for face in range(1, 7)]

    def test_c2_each_level_and_the_obstacles_have_a_pile(self):
        chance = {
            "a": {"level": 1, "copies": 2},
            "b": {"level": 2},
            "c": {"level": 3},
            "d": {"level": 3, "copies": 0},
        }
        race = engine(chance=chance, obstacles={"o": does("swap")}).start({})
        assert [[card.id for card in pile] for pile in race.piles] == [["o"], ["a", "a"], ["b"], ["c"]]

    @pytest.mark.parametrize("seat", [1, 2])
    def test_c3_either_player_can_end_a_challenge_with_the_stop_word(self, seat):
        assert after(f"1 roll 1, 1 play spa, {seat} stop", hands=[["spa"], []])["dares"] == []
        assert after(f"1 roll 1, 1 play spa, 2 accept, {seat} stop", hands=[["spa"], []])["turn"] == 2

    def test_c3_the_stop_word_ends_both_rounds_of_a_mirrored_challenge(self):
        facts = after("1 roll 1, 1 play spa, 2 play mirror, 2 accept, 1 stop", hands=[["spa"], ["mirror"]])
        assert facts["dares"] == ["2 spa"]

    @pytest.mark.parametrize(
        ("rolls", "starter"),
        [("1 open 4, 2 open 3", 1), ("1 open 3, 2 open 4", 2), ("1 open 6, 2 open 6, 1 open 1, 2 open 2", 2)],
    )
    def test_c4_the_higher_roll_starts_and_ties_roll_again(self, rolls, starter):
        race = state_after(rolls)
        assert (race.turn + 1, race.first + 1, race.turns, race.pawns) == (starter, starter, 1, [0, 0])


class TestTurns:
    def test_c5_a_neutral_square_does_nothing(self):
        facts = after("1 roll 4, 2 roll 2")
        assert (facts["pawns"], facts["hands"], facts["turn"]) == ([4, 2], [[], []], 1)

    def test_c5_a_chance_square_draws_a_card_that_the_partner_does_not_see(self):
        race = state_after("1 roll 1", "c..", draws=["spa"])
        (draw,) = (event for event in race.events if event.kind == "draw")
        assert (draw.seen_by(0).card, draw.seen_by(1).card) == ("spa", None)
        assert (race.view(0).hand[0].id, race.view(1).hand, race.view(1).partner_holds) == ("spa", (), 1)

    def test_c6_the_card_just_drawn_can_be_played(self):
        assert after("1 roll 1, 1 play spa", "c..", draws=["spa"])["dares"] == ["2 spa"]

    @pytest.mark.parametrize(
        "moves", ["1 play spa", "1 roll 1, 1 play spa, 1 play gaze", "1 roll 1, 2 play talk"]
    )
    def test_c6_one_card_is_played_after_ones_own_move(self, moves):
        assert refused(moves, hands=[["spa", "gaze"], ["talk"]])

    def test_c7_an_eighth_card_forces_a_discard_of_ones_choice(self):
        setup = {"hands": [["talk"] * 6 + ["gaze"], []], "draws": ["spa"]}
        facts = after("1 roll 1, 1 discard gaze", "c..", **setup)
        assert (facts["hands"][0], facts["discard"]) == (["spa", *["talk"] * 6], ["gaze"])
        assert refused("1 roll 1, 1 play spa", "c..", **setup)

    @pytest.mark.parametrize(("card", "hand"), [("dash", ["spa"]), ("leap", [])])
    def test_c8_the_square_reached_by_a_card_acts_unless_it_says_otherwise(self, card, hand):
        facts = after(f"1 roll 1, 1 play {card}", "...c..", hands=[[card], []], draws=["spa"])
        assert (facts["pawns"], facts["hands"][0]) == ([4, 0], hand)

    def test_c8_the_square_acts_on_the_owner_of_the_pawn(self):
        facts = after("1 roll 2, 1 play lasso", "c....", pawns=[0, 3], hands=[["lasso"], []], draws=["spa"])
        assert facts["hands"] == [[], ["spa"]]

    @pytest.mark.parametrize("start", [26, 28])
    def test_c9_a_card_wins_by_reaching_or_passing_arrivee(self, start):
        facts = after("1 roll 1, 1 play dash", pawns=[start, 0], hands=[["dash"], []])
        assert (facts["winner"], facts["pawns"]) == (1, [30, 0])

    def test_c9_no_pawn_goes_behind_depart(self):
        assert after("1 roll 1", "o..", draws=["back"])["pawns"] == [0, 0]
        assert after("1 roll 6", pawns=[2, 0], running=[[{"reverse": 1}], []])["pawns"] == [0, 0]
        assert after("1 roll 6", ".")["pawns"] == [0, 0]

    @pytest.mark.parametrize(("roll", "square", "winner"), [(2, 29, None), (3, 30, 1), (5, 28, None)])
    def test_c10_the_die_must_be_exact_and_the_excess_is_walked_back(self, roll, square, winner):
        facts = after(f"1 roll {roll}", pawns=[27, 0])
        assert (facts["pawns"][0], facts["winner"]) == (square, winner)

    def test_r1_arrivee_comes_after_the_last_listed_square_and_has_no_effect(self):
        facts = after("1 roll 4", "ccc")
        assert (facts["winner"], facts["hands"]) == (1, [[], []])

    def test_r3_the_square_reached_by_walking_back_acts(self):
        assert after("1 roll 6", ".c.", draws=["spa"])["hands"] == [["spa"], []]


class TestChallenges:
    def test_c13_c14_the_partner_takes_it_up_and_it_stays_before_its_player(self):
        facts = after("1 roll 1, 1 play spa", hands=[["spa"], []])
        assert (facts["dares"], facts["face-up"], facts["discard"]) == (["2 spa"], [["spa"], []], [])

    def test_c16_a_timed_challenge_runs_the_timer_for_its_duration(self):
        race = state_after("1 roll 1, 1 play spa, 2 roll 1, 2 play talk", hands=[["spa"], ["talk"]])
        assert timers(race) == [(2, 300)]

    @pytest.mark.parametrize("refusal", ["2 refuse", "2 refuse gentler", "2 refuse another", "1 refuse"])
    def test_c29_r10_a_refusal_costs_nothing(self, refusal):
        race = state_after(f"1 roll 1, 1 play spa, {refusal}", hands=[["spa"], ["talk"]], pawns=[0, 5])
        facts = race.facts()
        assert (facts["pawns"], facts["hands"][1], facts["turn"]) == ([1, 5], {"talk": 1}, 2)
        assert (facts["dares"], facts["discard"], timers(race)) == ([], {"spa": 1}, [])

    def test_c29_only_settling_on_another_card_allows_a_second_one(self):
        hands = [["spa", "gaze"], []]
        assert after("1 roll 1, 1 play spa, 2 refuse another, 1 play gaze", hands=hands)["dares"] == [
            "2 gaze"
        ]
        assert refused("1 roll 1, 1 play spa, 2 refuse, 1 play gaze", hands=hands)

    def test_c29_a_gentler_challenge_is_carried_out_and_can_be_stopped(self):
        assert not refused("1 roll 1, 1 play spa, 2 refuse gentler, 2 stop", hands=[["spa"], []])
        assert refused("1 roll 1, 1 play spa, 2 refuse, 2 stop", hands=[["spa"], []])

    @pytest.mark.parametrize(
        ("card", "allowed", "barred"), [("revenge", "gaze", "spa"), ("encore", "spa", "gaze")]
    )
    def test_r6_revanche_replays_the_partners_challenge_and_rebelote_ones_own(self, card, allowed, barred):
        setup = {"hands": [[card, "talk"], []], "face_up": [["spa"], ["gaze"]]}
        facts = after(f"1 roll 1, 1 play {card} {allowed}", **setup)
        assert facts["dares"] == [f"2 {allowed}"]
        assert facts["face-up"] == setup["face_up"]
        assert facts["discard"] == [card]
        assert refused(f"1 roll 1, 1 play {card} {barred}", **setup)
        assert refused(f"1 roll 1, 1 play {card}", **setup)
        assert refused(f"1 roll 1, 1 play {card} {allowed}, 1 play talk", **setup)

    def test_r6_a_replay_can_be_answered(self):
        setup = {"hands": [["encore"], ["shield"]], "face_up": [["spa"], []]}
        assert after("1 roll 1, 1 play encore spa, 2 play shield", **setup)["dares"] == ["1 spa"]


class TestSpecialCards:
    def test_c18_an_answer_is_played_out_of_turn_and_is_not_the_turns_card(self):
        moves = "1 roll 1, 1 play spa, 2 play cancel, 2 roll 1, 2 play talk"
        assert after(moves, hands=[["spa"], ["cancel", "talk"]])["dares"] == ["1 talk"]

    def test_c18_a_special_card_needs_a_card_to_answer(self):
        assert refused("1 roll 1, 1 play shield", hands=[["shield"], []])
        assert refused("1 roll 1, 1 play shield", "o..", hands=[["shield"], []], draws=["sing"])

    @pytest.mark.parametrize(
        ("answer", "dares", "face_up"),
        [("cancel", [], []), ("shield", ["1 spa"], ["spa"]), ("mirror", ["2 spa", "1 spa"], ["spa"])],
    )
    def test_c19_answers_to_a_challenge(self, answer, dares, face_up):
        facts = after(f"1 roll 1, 1 play spa, 2 play {answer}", hands=[["spa"], [answer]])
        assert (facts["dares"], facts["face-up"]) == (dares, [face_up, []])

    @pytest.mark.parametrize(
        ("answer", "pawns"), [("cancel", [6, 9]), ("shield", [4, 9]), ("mirror", [4, 7])]
    )
    def test_c19_r7_answers_to_a_move_and_both_cards_are_discarded(self, answer, pawns):
        facts = after(f"1 roll 1, 1 play lasso, 2 play {answer}", pawns=[5, 9], hands=[["lasso"], [answer]])
        assert (facts["pawns"], set(facts["discard"])) == (pawns, {"lasso", answer})

    def test_c19_each_round_of_a_mirrored_challenge_is_refused_apart(self):
        facts = after("1 roll 1, 1 play spa, 2 play mirror, 2 refuse", hands=[["spa"], ["mirror"]])
        assert (facts["dares"], facts["face-up"]) == (["1 spa"], [["spa"], []])

    @pytest.mark.parametrize(("card", "barred"), [("dash", True), ("stock", True), ("trade", False)])
    def test_r7_only_a_card_that_touches_the_partner_can_be_answered(self, card, barred):
        assert refused(f"1 roll 1, 1 play {card}, 2 play cancel", hands=[[card], ["cancel"]]) is barred

    @pytest.mark.parametrize(
        ("answer", "counter", "dares"),
        [
            ("cancel", "cancel", ["2 spa"]),
            ("shield", "shield", ["2 spa"]),
            ("mirror", "cancel", ["2 spa"]),
            ("shield", "mirror", ["1 spa", "2 spa"]),
        ],
    )
    def test_r7_a_special_card_answers_another_only_by_option(self, answer, counter, dares):
        moves, hands = (
            f"1 roll 1, 1 play spa, 2 play {answer}, 1 play {counter}",
            [["spa", counter], [answer]],
        )
        assert refused(moves, hands=hands)
        assert after(moves, hands=hands, options=ANSWER_SPECIALS)["dares"] == dares

    def test_r7_a_cancelled_card_cannot_be_turned_round(self):
        moves = "1 roll 1, 1 play spa, 2 play cancel, 1 play shield"
        assert refused(moves, hands=[["spa", "shield"], ["cancel"]], options=ANSWER_SPECIALS)


class TestObstacles:
    def test_c5_c20_an_obstacle_applies_at_once_and_is_discarded(self):
        facts = after("1 roll 3", "..o.", draws=["back"])
        assert (facts["pawns"], facts["discard"]) == ([1, 0], ["back"])

    def test_c21_a_lasting_obstacle_stays_until_it_is_served(self):
        track, draws = "o" + "." * 20, ["limit"]
        assert after("1 roll 1, 2 roll 2, 1 roll 1", track, draws=draws)["running"] == [[{"limit": 1}], []]
        facts = after("1 roll 1, 2 roll 2, 1 roll 1, 2 roll 1, 1 roll 1", track, draws=draws)
        assert (facts["running"], facts["discard"]) == ([[], []], ["limit"])

    def test_c22_paresse_loses_the_whole_next_turn(self):
        setup = {"hands": [["spa"], []], "draws": ["lazy"]}
        facts = after("1 roll 1, 2 roll 2, 2 roll 2", "o......", **setup)
        assert (facts["pawns"], facts["turn"], facts["turns"]) == ([1, 4], 1, 5)
        assert refused("1 roll 1, 2 roll 2, 1 play spa", "o......", **setup)

    def test_c23_lot_de_consolation_frees_its_player_of_every_obstacle_at_once(self):
        running = [[{"limit": 2}, {"tied": 2}], [{"reverse": 1}]]
        facts = after("1 roll 1, 1 play spa", "o..", running=running, hands=[["spa"], []], draws=["comfort"])
        assert (facts["running"], facts["discard"]) == ([[], running[1]], ["comfort", "limit", "tied"])

    def test_r4_a_reculons_turns_one_roll_backward(self):
        moves = "1 roll 4, 2 roll 1, 1 roll 1"
        assert after(moves, pawns=[10, 0], running=[[{"reverse": 1}], []])["pawns"][0] == 10 - 4 + 1

    def test_r4_limite_de_vitesse_caps_two_rolls(self):
        moves = "1 roll 6, 2 roll 1, 1 roll 2, 2 roll 1, 1 roll 6"
        assert after(moves, running=[[{"limit": 2}], []])["pawns"][0] == 3 + 2 + 6

    def test_r4_ligote_bars_ordinary_cards_for_two_turns_but_not_answers(self):
        setup = {"running": [[{"tied": 2}], []], "hands": [["spa", "cancel"], ["talk"]]}
        assert refused("1 roll 1, 2 roll 1, 1 roll 1, 1 play spa", **setup)
        moves = "1 roll 1, 2 roll 1, 2 play talk, 1 play cancel, 1 roll 1, 2 roll 1, 1 roll 1, 1 play spa"
        assert after(moves, **setup)["dares"] == ["2 spa"]

    def test_r4_the_figures_come_from_the_card(self):
        obstacles = {"crawl": {"lasts": 5, **does("cap-roll", at=1)}}
        facts = after("1 roll 1, 2 roll 2, 1 roll 6", "o......", obstacles=obstacles)
        assert (facts["pawns"][0], facts["running"][0]) == (2, [{"crawl": 4}])

    def test_r5_a_lasting_obstacle_spares_the_turn_in_which_it_is_drawn(self):
        facts = after("1 roll 1, 1 play spa", "o..", hands=[["spa"], []], draws=["tied"])
        assert (facts["dares"], facts["running"][0]) == (["2 spa"], [{"tied": 2}])

    def test_r5_paresse_is_served_first_while_the_others_wait(self):
        facts = after("", running=[[{"limit": 2}, {"lazy": 1}], []])
        assert (facts["turn"], facts["running"][0]) == (2, [{"limit": 2}])

    @pytest.mark.parametrize("order", [1, -1])
    def test_r5_different_obstacles_act_together(self, order):
        running = [[{"limit": 2}, {"reverse": 1}][::order], []]
        assert after("1 roll 6", pawns=[10, 0], running=running)["pawns"][0] == 7

    def test_r5_a_second_copy_adds_its_turns(self):
        moves = "1 roll 2, 2 roll 1, 1 roll 3, 2 roll 1, 1 roll 1"
        assert after(moves, pawns=[10, 0], running=[[{"reverse": 1}] * 2, []])["pawns"][0] == 10 - 2 - 3 + 1
        assert after("2 roll 1, 2 roll 1", running=[[{"lazy": 1}] * 2, []])["turn"] == 1

    def test_r8_release_works_from_the_chance_deck_too(self):
        facts = after("1 roll 1, 1 play relief", hands=[["relief"], []], running=[[{"limit": 2}], []])
        assert facts["running"] == [[], []]

    @pytest.mark.parametrize(("moves", "places"), [(20, []), (21, [("moves", 0)])])
    def test_r9_a_chain_of_more_than_20_moves_stops_and_is_a_fault(self, moves, places):
        result = run("1 roll 1", "o" * moves + "...", obstacles={"on": does("move", squares=1)})
        assert result.state.pawns == [21, 0]
        assert [failure.path for failure in result.failures] == places
        assert [fault.card for fault in result.state.faults()] == ["on"] * len(places)

    def test_swapped_pawns_trigger_neither_square(self):
        facts = after("1 roll 1", "o.c.", pawns=[0, 3], draws=["switch"])
        assert (facts["pawns"], facts["hands"], facts["discard"]) == ([3, 1], [[], []], ["switch"])

    def test_discard_takes_a_card_of_ones_choice_if_there_is_any(self):
        assert after("1 roll 1, 1 discard spa", "o.", hands=[["spa", "gaze"], []], draws=["lose"])["hands"][
            0
        ] == ["gaze"]
        assert after("1 roll 1", "o.", draws=["lose"])["turn"] == 2

    def test_give_hands_over_a_card_and_the_hand_limit_applies(self):
        setup = {"hands": [["spa", "gaze"], ["talk"] * 7], "draws": ["gift"]}
        hands = after("1 roll 1, 1 give spa, 2 discard talk", "o.", **setup)["hands"]
        assert hands == [["gaze"], ["spa", *["talk"] * 6]]

    def test_draw_can_serve_the_partner(self):
        assert after("1 roll 1", "o.", draws=["leak", "spa"])["hands"] == [[], ["spa"]]

    def test_a_forfeit_falls_on_whoever_drew_it_and_can_be_refused(self):
        race = state_after("1 roll 1", "o.", draws=["sing"])
        assert (timers(race), race.facts()["discard"]) == ([(1, 60)], {"sing": 1})
        assert after("1 roll 1, 1 refuse", "o.", draws=["sing"])["dares"] == []


class TestLevels:
    def test_c25_r2_entering_a_colour_raises_the_level_for_both_before_the_draw(self):
        facts = after("1 roll 3, 2 roll 1", THREE_LEVELS)
        assert (facts["level"], facts["hands"]) == (2, [["kiss"], ["kiss"]])

    def test_c25_a_card_raises_the_level_even_if_the_square_does_not_act(self):
        assert after("1 roll 1, 1 play leap", "..|..|..", hands=[["leap"], []])["level"] == 2

    def test_r2_passing_through_a_colour_enters_it(self):
        facts = after("1 roll 6", "..|.|.")
        assert (facts["pawns"][0], facts["level"]) == (4, 3)
        facts = after("1 roll 6", "..|.|.", pawns=[2, 0])
        assert (facts["pawns"][0], facts["level"]) == (2, 3)

    def test_c26_the_level_never_drops_and_older_cards_stay_valid(self):
        facts = after("1 roll 3, 1 play spa", "..|o.|..", hands=[["spa"], []], draws=["back"])
        assert (facts["pawns"][0], facts["level"], facts["dares"]) == (1, 2, ["2 spa"])

    def test_c27_the_pair_may_agree_on_a_ceiling_at_any_moment_and_lift_it(self):
        facts = after("1 roll 5, 2 ceiling 1", THREE_LEVELS)
        assert (facts["level"], facts["hands"][0]) == (1, ["talk"])
        assert after("1 ceiling 1, 1 roll 5, 1 pass, 1 ceiling 3", THREE_LEVELS)["level"] == 3

    def test_r10_a_ceiling_from_the_start_limits_draws_plays_and_the_prize(self):
        options = {"ceiling": 1}
        assert after("1 roll 5", THREE_LEVELS, options=options)["hands"][0] == ["talk"]
        assert refused("1 roll 1, 1 play kiss", hands=[["kiss"], []], options=options)
        assert refused(
            "1 roll 1, 1 play encore kiss", hands=[["encore"], []], face_up=[["kiss"], []], options=options
        )
        assert refused("1 roll 1, 1 prize kiss", options=options, **ONE_AWAY)


class TestTheEnd:
    def test_c28_the_winner_has_three_challenges_carried_out_wherever_they_lie(self):
        moves = "1 roll 1, 1 prize spa, 1 prize gaze, 1 prize talk"
        race = state_after(moves, hands=[[], ["spa"]], **ONE_AWAY)
        assert (race.facts()["dares"], race.legal_moves()) == (["2 spa", "2 gaze", "2 talk"], [])

    def test_c28_the_prize_is_of_any_level(self):
        assert after("1 roll 1, 1 prize night", **ONE_AWAY)["dares"] == ["2 night"]

    @pytest.mark.parametrize("second", ["kiss", "spa", "dash"])
    def test_c28_the_prize_is_different_challenges_of_one_level(self, second):
        assert refused(f"1 roll 1, 1 prize spa, 1 prize {second}", **ONE_AWAY)

    def test_c28_the_prize_can_be_waived(self):
        race = state_after("1 roll 1, 1 pass", **ONE_AWAY)
        assert (race.winner, race.facts()["dares"], race.legal_moves()) == (0, [], [])

    def test_c29_a_prize_refused_for_another_card_does_not_count(self):
        moves = "1 roll 1, 1 prize spa, 2 {}, 1 prize gaze, 1 prize talk, 1 prize joke"
        assert len(after(moves.format("refuse another"), **ONE_AWAY)["dares"]) == 3
        assert refused(moves.format("refuse"), **ONE_AWAY)


class TestEmptyPiles:
    def test_c30_a_pile_is_rebuilt_from_its_own_discarded_and_face_up_cards(self):
        chance = {"a": {"level": 1}, "b": {"level": 1}, "c": {"level": 2}, "d": {"level": 2}}
        setup = {"discard": ["a", "c"], "face_up": [["d"], ["b"]], "draws": ["b", "a"]}
        facts = after("1 roll 1, 2 roll 1", "c..", chance=chance, **setup)
        assert (facts["hands"], facts["discard"], facts["face-up"]) == ([["b"], ["a"]], ["c"], [["d"], []])

    def test_c30_r11_running_obstacles_stay_out_and_the_draw_is_then_skipped(self):
        obstacles = {"tied": {"lasts": 2, **does("no-play")}}
        facts = after("1 roll 1, 2 roll 1", "o..", obstacles=obstacles)
        assert (facts["running"], facts["turn"]) == ([[{"tied": 2}], []], 1)


@pytest.mark.parametrize(
    ("setup", "path", "message"),
    [
        ({"pawns": [0, 30]}, ("pawns", 1), "square 30 is not before Arrivée"),
        ({"hands": [[], ["talk", "spaa"]]}, ("hands", 1, 1), "the game has no card `spaa`"),
        ({"hands": [["talk"] * 8, []]}, ("hands", 0), "too many cards"),
        ({"hands": [["back"], []]}, ("hands", 0, 0), "`back` is an obstacle"),
        ({"face_up": [["dash"], []]}, ("face-up", 0, 0), "`dash` is not a challenge"),
        ({"running": [[{"back": 1}], []]}, ("running", 0, 0), "`back` does not last"),
        ({"discard": ["spa", "spa"]}, ("discard", 1), "no copy of `spa` is left"),
    ],
)
def test_an_impossible_setup_is_refused_at_its_place(setup, path, message):
    (failure,) = run("", **setup).failures
    assert (failure.path, failure.message) == (("setup", *path), message)
