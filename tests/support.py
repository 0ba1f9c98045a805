"""Helpers that several test files share."""

import shutil
from dataclasses import dataclass
from pathlib import Path
from textwrap import dedent
from urllib.request import url2pathname

import yaml

import cardwright

REPOSITORY = Path(__file__).resolve().parent.parent
PATIENCE = 180
"""In seconds. Only a failing test waits this long."""


@dataclass
class GameCopy:
    folder: Path

    @classmethod
    def of(cls, original, tmp_path, translation="en"):
        """With one translation only, as every language is read and checked."""

        def others(_, names):
            return [name for name in names if name.endswith(".po") and name != f"{translation}.po"]

        return cls(shutil.copytree(original, tmp_path / original.name, ignore=others))

    def lay_board(self, *zones, levels=(1, 2, 3)):
        """Each zone is a list of squares."""
        listed = [{"level": levels[at], "squares": squares} for at, squares in enumerate(zones)]
        write(self.folder / "board.yaml", yaml.safe_dump({"zones": listed}))

    def replace(self, file, old, new):
        """Replaces the first `old` in the file, and returns the line on which it began."""
        path = self.folder / file
        text = path.read_text(encoding="utf-8")
        line = text.count("\n", 0, text.index(old)) + 1
        path.write_text(text.replace(old, new, 1), encoding="utf-8", newline="\n")
        return line


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(dedent(text).lstrip("\n"), encoding="utf-8", newline="\n")
    return path


def file_at(url):
    return Path(url2pathname(url.removeprefix("file://")))


def small_game(folder, cards, layout=None, more=""):
    """A game of one deck, without a rule set. `more` is added to its game.yaml."""
    own_layout = "layout: layout.yaml\n" if layout else ""
    write(
        folder / "game.yaml",
        f"format: 1\ntitle: Trial\n{own_layout}decks:\n  main: {{cards: cards.yaml}}\n{dedent(more)}",
    )
    write(folder / "cards.yaml", cards)
    if layout:
        write(folder / "layout.yaml", layout)
    return folder


def only_problem(source, **options):
    found = cardwright.check(source, **options)
    assert len(found) == 1, found
    return found[0]
