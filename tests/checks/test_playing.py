"""Checks by playing: on the real Complices from end to end, and on Nim for what Complices never does."""

import json
from dataclasses import replace

import pytest
from rules import made_up, nim
from support import write

import cardwright
from cardwright.checks.playing import PLAYING_CHECKS
from cardwright.games.complices import RULES
from cardwright.rules import Fault, Problem, Severity, check
from cardwright.rules.playtest import PlaytestOptions, playtest
from cardwright.rules.scenario import replay

IDS = {each.id for each in PLAYING_CHECKS} | {"not-play-tested"}
SQUARES = ["chance", "neutral", "obstacle", "chance"]
MOVE = "- {{id: {0}, title: {0}, text: Bougez., copies: {2}, effect: {{do: move, {1}}}}}\n"


def found_by_playing(rule_set, game, effort=None):
    test = playtest(rule_set, game, effort or PlaytestOptions())
    return test, [found for each in PLAYING_CHECKS for found in each.run(test)]


def lay_board(game, *zones):
    game.lay_board(*zones)
    write(game.folder / "rules.md", "Règles qui ne citent aucune carte.")


def leave_it_to_the_bots(game):
    """Turns off the checks that would find the fault without playing."""
    off = {each.id: "off" for each in RULES.checks}
    game.replace("game.yaml", "decks:", f"checks: {json.dumps(off)}\ndecks:")


def checked(run, game, *more):
    result = run("check", game.folder, "--lang", "fr", "--format", "json", *more)
    return [found for found in json.loads(result.stdout) if found["id"] in IDS]


def test_an_endless_chain_is_put_on_its_card_and_replays(run, complices, tmp_path):
    lay_board(complices, SQUARES, ["obstacle"] * 30, SQUARES)
    write(complices.folder / "obstacles.yaml", "# One card.\n" + MOVE.format("step", "squares: 1", 1))
    (found,) = checked(run, complices)
    assert (found["id"], found["file"], found["line"]) == ("broken-invariant", "complices/obstacles.yaml", 2)
    assert "(seed 1, game " in found["message"]
    assert [path.name for path in tmp_path.iterdir()] == ["complices"]

    assert checked(run, complices, "--save-scenarios", "deep/down") == [found]
    write(tmp_path / "from-json.yaml", json.dumps(found["scenario"], indent=1))
    for file in ("deep/down/complices-broken-invariant-step.yaml", "from-json.yaml"):
        replayed = run("replay", file)
        assert replayed.exit_code == 1
        assert "cards moved the pawns over 20 times in a row" in replayed.output

    log = json.loads(run("check", complices.folder, "--lang", "fr", "--format", "sarif").stdout)
    (result,) = (each for each in log["runs"][0]["results"] if each["ruleId"] == "broken-invariant")
    assert result["properties"]["scenario"] == found["scenario"]


def test_a_wall_that_no_die_can_pass_is_an_endless_game(run, complices):
    lay_board(complices, ["neutral"], ["obstacle"] * 6, ["neutral"])
    write(complices.folder / "obstacles.yaml", MOVE.format("wall", "squares: -9", 2))
    (found,) = checked(run, complices)
    assert (found["id"], found["severity"], found["card"]) == ("endless-game", "error", "wall")
    assert sum(" roll " in move for move in found["scenario"]["moves"]) == 1000


def test_a_pile_that_no_square_draws_from_is_never_drawn(run, complices):
    lay_board(complices, *[["chance", "neutral"] * 4] * 3)
    cards = [
        ("lost", "squares: -1", 1),
        ("boxed", "squares: -1", 0),
        ("known", "squares: -1", "1, allow: [never-drawn]"),
    ]
    write(complices.folder / "obstacles.yaml", "".join(MOVE.format(*card) for card in cards))
    leave_it_to_the_bots(complices)
    (found,) = checked(run, complices, "--save-scenarios", "found")
    assert (found["id"], found["card"], found["line"]) == ("never-drawn", "lost", 1)
    assert found["scenario"]["moves"]
    assert run("replay", "found").exit_code == 0
    assert IDS.isdisjoint(found.id for found in cardwright.check(complices.folder, languages=["fr"], games=0))


def test_an_engine_that_cannot_start_plays_nothing_and_says_so_if_nothing_else_does(run, complices):
    complices.replace("board.yaml", "level: 3", "level: 4")
    assert checked(run, complices) == []
    leave_it_to_the_bots(complices)
    assert [(found["id"], found["severity"]) for found in checked(run, complices)] == [
        ("not-play-tested", "note")
    ]


def more_challenges(game):
    cards = (f"- {{id: more-{n}, title: T, text: T, level: {n % 3 + 1}}}\n" for n in range(300))
    write(game.folder / "more.yaml", "".join(cards))
    game.replace("game.yaml", "chance-1.yaml,", "chance-1.yaml, more.yaml,")


SOUND_EDITS = {
    "none": lambda game: None,
    "more challenges": more_challenges,
    "longest board": lambda game: lay_board(game, *[SQUARES * 83] * 3),
    "short board": lambda game: lay_board(game, ["chance"], ["obstacle", "chance"], ["neutral", "chance"]),
    "ceiling": lambda game: game.replace("game.yaml", "decks:", "options: {ceiling: 1}\ndecks:"),
    "no copies": lambda game: game.replace("obstacles.yaml", "id: serenade", "id: serenade\n    copies: 0"),
}


@pytest.mark.soak
@pytest.mark.parametrize("edit", SOUND_EDITS)
def test_a_sound_edit_raises_no_alarm(complices, edit, soak):
    SOUND_EDITS[edit](complices)
    game = cardwright.load(complices.folder)
    for seed in range(1, 31 if soak else 2):
        test, found = found_by_playing(RULES, game, PlaytestOptions(seed=seed))
        assert (found, test.exhausted) == ([], True)


def nim_game(**cards):
    return made_up.game("nim", made_up.deck("main", cards or {"one": {"stones": 1}, "two": {"stones": 2}}))


def nim_with(table, **more):
    """Nim, played on another table, with every card meant to come into play."""

    class Engine(nim.Nim):
        def start(self, setup):
            return table(self, self.game.options.get("heap", 10))

        def cards_to_draw(self):
            return [card for card in self.game.cards if card.id != "aid"]

    return replace(nim.RULES, engine=Engine, **more)


def test_a_card_that_is_drawn_but_never_playable():
    class Table(nim.Table):
        def choices(self):
            return [move for move in super().choices() if move[1:] != ("play", ("two",))]

    _, (found,) = found_by_playing(nim_with(Table), nim_game())
    assert (found.id, found.card) == ("never-playable", "two")
    assert any(move.endswith("draw two") for move in found.playthrough.moves)


def test_a_card_that_the_rule_set_keeps_out_of_play_is_not_missed():
    game = nim_game(one={"stones": 1}, aid={"stones": 1, "copies": 0}, lost={"stones": 1, "copies": 0})
    _, (found,) = found_by_playing(nim_with(nim.Table), game)
    assert (found.id, found.card) == ("never-drawn", "lost")


def test_an_exception_is_put_on_the_card_played_and_its_moves_raise_it_again():
    rules, game = nim_with(nim.Table), nim_game(one={"stones": 1}, odd={"stones": "few"})
    _, (found,) = found_by_playing(rules, game)
    assert (found.id, found.card) == ("engine-crash", "odd")
    assert "TypeError" in found.message
    assert "nim.py, line" in found.hint
    with pytest.raises(TypeError):
        replay(rules.engine(game), {"moves": found.playthrough.moves})


def test_an_engine_that_fails_as_it_is_made():
    _, (found,) = found_by_playing(replace(nim.RULES, engine=lambda game: 1 / 0), nim_game())
    assert "before the first move with ZeroDivisionError" in found.message


def test_a_turn_that_never_ends():
    class Table(nim.Table):
        def perform(self, move):
            pass

    _, (found,) = found_by_playing(nim_with(Table), nim_game())
    assert found.id == "endless-game"
    assert "in turn 1," in found.message


def test_a_fault_that_heals_before_the_end_is_seen():
    class Table(nim.Table):
        def faults(self):
            return [Fault("the second turn is cursed")] if self.turns == 2 else []

    _, found = found_by_playing(nim_with(Table), nim_game())
    assert {each.message.partition(" (")[0] for each in found} == {"the second turn is cursed"}


def test_the_search_for_unused_cards_goes_on_after_a_broken_invariant():
    """The invariant may be waived, and must not hide what the search would find."""

    class Table(nim.Table):
        def faults(self):
            return [Fault("the second turn is cursed")] if self.turns == 2 else []

    test, _ = found_by_playing(nim_with(Table), nim_game())
    assert test.troubled
    assert test.exhausted


def test_each_set_of_options_is_played_unless_the_prerequisites_refuse_it():
    @check("huge-heap", Severity.ERROR)
    def huge_heap(game):
        if game.options.get("heap", 0) > 50:
            yield Problem(made_up.SPAN, "the heap is huge", "shrink it")

    heaps = [{"heap": 99}, {"heap": 21}]
    rules = replace(nim.RULES, prerequisites=[huge_heap], playtest_options=lambda game: heaps)
    _, (found,) = found_by_playing(rules, nim_game())
    assert found.message == "the heap has grown (seed 1, game 2, heap: 21)"
    assert found.playthrough.options == {"heap": 21}


def test_more_games_can_be_asked_for():
    assert found_by_playing(nim.RULES, nim_game())[0].games < 300
    assert found_by_playing(nim.RULES, nim_game(), PlaytestOptions(games=300))[0].games == 300
