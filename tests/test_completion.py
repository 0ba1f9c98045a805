"""Tab, in real shells that are set up as the manual says."""

import re
import sys

import pytest
from click.shell_completion import ShellComplete
from manual.pages import page
from programs import PATH_WITH_CARDWRIGHT, need
from support import small_game, write
from terminals import Terminal

from cardwright.cli import main

SHELLS = {"bash": ["--norc"], "zsh": ["--no-rcs"], "fish": ["--no-config"]}
# What is typed before Tab, and the last word of the line after it.
COMPLETED = {
    "bu": "build",
    "build --pap": "--paper",
    "build --ink l": "low",
    "build complo": "complot",
    "build ": "compl",
    "build ../my": "../my game",
    r"translate ../my\ game --import ../my\ game/ca": "../my game/cards.yaml",
    r"build ../my\ game --lang p": "pl",
}
CARDS = "- {id: ant, title: Ant, tags: [angry]}"


@pytest.fixture
def game(tmp_path):
    write(tmp_path / "my game/locales/pl.po", "")
    return small_game(tmp_path / "my game", CARDS)


def set_up_line(shell):
    line = re.search(rf"`([^`]*={shell}_source[^`]*)`", page("commands.md"))[1].replace(r"\|", "|")
    return f"autoload -U compinit && compinit -u; {line}" if shell == "zsh" else line


@pytest.mark.parametrize("shell", SHELLS)
def test_tab_completes(shell, game, tmp_path):
    if (sys.platform, shell) == ("darwin", "bash"):
        pytest.skip("the bash of macOS is too old for completion")
    (empty := tmp_path / "empty").mkdir()
    places = dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"), str(tmp_path))
    command = [need(shell), *SHELLS[shell], "-i"]
    with Terminal(command, folder=empty, PATH=PATH_WITH_CARDWRIGHT, TERM="vt100", **places) as terminal:

        def last_word(typed):
            """Ctrl+A goes back to the start of the line, which is then printed instead of run."""
            keys = f'cardwright {typed}\t\x01sh -c \'printf "[%s]" "$@"; echo $((6 * 7))\' \r'
            return re.search(r"\[([^[]*?)/?\]42", terminal.told_until("]42", keys.encode()))[1]

        terminal.told_until("ready", f"{set_up_line(shell)}; echo rea''dy\r".encode())
        assert {typed: last_word(typed) for typed in COMPLETED} == COMPLETED


@pytest.mark.parametrize(
    ("typed", "start", "offered"),
    [
        ("build", "c", ["cards.yaml", "complices", "complot"]),
        ("build", "ca", ["any file"]),
        ("diff", "complo", ["complot"]),
        ("diff a b --game", "complo", ["complot"]),
        ("build --changed-since", "", ["any file"]),
        ("build --layout", "f", ["full-art"]),
        ("new game --layout", "pl", ["playing-card"]),
        ("new game --from", "compli", ["complices"]),
        ("build --lang", "", ["en", "pl"]),
        ("list complot --lang", "e", ["en", "es"]),
        ("check complot . --strict --lang", "", ["de", "en", "es", "fr", "pl"]),
        ("build --without", "", ["angry", "ant", "main"]),
        ("build complices --reprint", "tour-", ["tour-au-spa"]),
        ("simulate complot --bot", "", ["bluffer", "counter", "honest", "random"]),
        ("play complot --bot", "h", ["honest"]),
        ("play complot --bot honest --lang", "f", ["fr"]),
        ("play . --bot", "", []),
        ("build nowhere --lang", "", []),
        ("build ../broken.yaml --only", "", []),
    ],
)
def test_what_bash_is_offered(game, monkeypatch, typed, start, offered):
    write(game.parent / "broken.yaml", "- copies: many")
    monkeypatch.chdir(game)
    monkeypatch.setenv("_CARDWRIGHT_COMPLETE", "bash_complete")
    items = ShellComplete(main, {}, "cardwright", "_").get_completions(typed.split(), start)
    assert [item.value if item.type == "plain" else f"any {item.type}" for item in items] == offered
