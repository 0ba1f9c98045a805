"""`cardwright play`, through a pipe and through a terminal."""

import re
from contextlib import contextmanager

import pytest
import yaml
from programs import CARDWRIGHT
from support import write
from terminals import Terminal

ALWAYS_THE_FIRST = "1\n" * 2000


@pytest.fixture
def spa(complices):
    """Every square draws the same timed challenge, so the first turn is known whatever the dice."""
    complices.lay_board(["chance"] * 30)
    card = "{id: spa, title: Sauna, text: 'Pendant {{ duration }}.', level: 1, duration: 2 s, copies: 20}"
    write(complices.folder / "chance-1.yaml", f"- {card}")
    write(complices.folder / "chance-actions.yaml", "[]")
    return complices.folder


def saved(tmp_path, name="game.yaml"):
    return yaml.safe_load((tmp_path / name).read_text(encoding="utf-8"))


@pytest.mark.parametrize(
    ("arguments", "ending"),
    [
        (["complices"], "La partie est terminée."),
        (["complices", "--lang", "en", "--bot"], "The game is over."),
        (["complot", "--lang", "en", "--option", "players=3"], "The game is over."),
    ],
)
def test_a_whole_game_is_played_saved_and_replayed(run, tmp_path, arguments, ending):
    result = run("play", *arguments, "--seed", 5, "--save", "game.yaml", input=ALWAYS_THE_FIRST)
    assert (result.exit_code, ending in result.stdout, "{" in result.stdout) == (0, True, False)
    assert saved(tmp_path)["expect"]["winner"] is not None
    assert run("replay", "game.yaml").exit_code == 0


def test_the_same_seed_and_answers_give_the_same_game(run, spa):
    first, again, other = (run("play", spa, "--seed", seed, input="1\n" * 9).stdout for seed in (1, 1, 2))
    assert first == again
    assert re.findall(r"fait \d", first) != re.findall(r"fait \d", other)


def test_a_bots_draws_stay_hidden(run):
    told = run("play", "complices", "--lang", "en", "--bot", "--seed", 5, input=ALWAYS_THE_FIRST).stdout
    draws = re.findall(r"(\w+ \d) lands on square \d+, a Chance square.\n(?:The .*\n)*\1 draws (.*)", told)
    assert {card for player, card in draws if player == "Bot 2"} == {"a card."}
    assert "a card." not in {card for player, card in draws if player == "Player 1"} != set()


@pytest.mark.parametrize(
    ("typed", "words", "verbs", "dares"),
    [
        ("1\n1\n", "Minuteur 0:02", ["play"], 1),
        ("1\n1\nAnanas !\n", "le défi cesse", ["play", "accept", "stop"], 1),
        ("1\n2\n", "refuse Sauna", ["play", "refuse"], 0),
        ("play spa\nrefuse gentler\n", "Vous convenez d’une version plus douce", ["play", "refuse"], 0),
        ("+\n3\n", "Vous convenez de ne pas dépasser le palier 1", ["ceiling"], 0),
        ("9\n\nbof\nananas\nq\n1\n", "Rien n’est en cours", [], 0),
    ],
)
def test_the_timer_refusal_the_stop_word_and_the_ceiling(run, spa, tmp_path, typed, words, verbs, dares):
    result = run("play", spa, "--stop-word", "ananas", "--save", "game.yaml", input=typed)
    scenario = saved(tmp_path)
    assert words in result.stdout
    made = [move.split()[1] for move in scenario["moves"]]
    assert [verb for verb in made if verb not in ("open", "roll", "draw")] == verbs
    assert len(scenario["expect"]["dares"]) == dares


def test_the_stop_word_does_not_wait_for_an_answer_to_the_card(run, spa):
    told = run("play", spa, "--lang", "fr", input="2\n1\nstop\n").stdout
    assert re.search(r"ripostez-vous[^>]*> stop\nMot d’arrêt", told)


def test_saving_on_request_overwrites_no_other_file(run, spa, tmp_path):
    write(tmp_path / "complices-7.yaml", "mine")
    assert "complices-7-2.yaml" in run("play", spa, "--seed", 7, input="s\nq\n").stdout
    assert run("play", spa, "--save", "complices-7.yaml").exit_code == 2
    assert saved(tmp_path, "complices-7.yaml") == "mine"
    assert run("replay", "complices-7-2.yaml").exit_code == 0


@pytest.mark.parametrize(
    "arguments", [["--people", 3], ["--people", 2, "--bot"], ["--stop-word", "1"], ["--bot", "nobody"]]
)
def test_bad_usage_is_refused(run, arguments):
    assert run("play", "complices", *arguments).exit_code == 2


def test_a_games_label_goes_over_the_narration(run, spa, complices):
    complices.replace("game.yaml", "labels:", 'labels:\n  event-turn: "En piste, {player}"')
    assert re.search(
        "En piste, (Alex|Sam)", run("play", spa, "--name", "Alex", "--name", "Sam", input="").stdout
    )


@contextmanager
def in_a_terminal(game, typed_ahead=b""):
    """Gives a function that types, and returns what is told up to some words. The game is then left."""
    with Terminal([*CARDWRIGHT, "play", game], typed_ahead) as terminal:
        yield terminal.told_until
        assert terminal.status_after(b"q\n") == 0


def test_in_a_terminal_a_hand_shows_only_on_the_private_screen_and_the_timer_rings(spa):
    with in_a_terminal(spa) as told_until:
        assert "Sauna" not in told_until("> ")
        before, _, private = told_until("Passer", b"\n").partition("\x1b[?1049h")
        assert ("Sauna" in before, "Sauna" in private) == (False, True)
        assert "\x1b[?1049l" in told_until("Accepter", b"1\n")
        assert "Le temps est écoulé" in told_until("\a", b"1\n")


def test_keys_typed_before_a_question_do_not_answer_it(spa):
    with in_a_terminal(spa, typed_ahead=b"\n1\n1") as told_until:
        told = told_until("> ") + told_until("Tapez", b"no\n")
        assert "Sauna" not in told


def test_a_stop_word_typed_before_a_question_is_not_lost(spa):
    with in_a_terminal(spa, typed_ahead=b"1\nStop!\n1\n") as told_until:
        assert "Sauna" not in told_until("> Stop!")
