"""Shell completion for the values that click cannot list by itself."""

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from click.shell_completion import CompletionItem

    from cardwright.model.game import Game


def paths(_: click.Context, __: click.Parameter, start: str) -> list["CompletionItem"]:
    return _names_or_paths((), start)


def games(_: click.Context, __: click.Parameter, start: str) -> list["CompletionItem"]:
    from cardwright.project.sources import game_names

    return _names_or_paths(game_names(), start)


def layouts(_: click.Context, __: click.Parameter, start: str) -> list["CompletionItem"]:
    from cardwright.project.sources import STARTING_LAYOUTS

    return _names_or_paths(STARTING_LAYOUTS, start)


def languages(context: click.Context, _: click.Parameter, start: str) -> list[str]:
    return _matching((language for game in _games_meant(context) for language in game.languages), start)


def cards(context: click.Context, _: click.Parameter, start: str) -> list[str]:
    from cardwright.project.selection import suggested_words

    return _matching((word for game in _games_meant(context) for word in suggested_words(game)), start)


def bots(context: click.Context, _: click.Parameter, start: str) -> list[str]:
    from cardwright.project.loading import rule_set_of
    from cardwright.rules.rule_set import bots_of

    rule_sets = (rule_set_of(game) for game in _games_meant(context) if game.rules)
    return _matching((name for rule_set in rule_sets for name in bots_of(rule_set)), start)


def _games_meant(context: click.Context) -> Iterator["Game"]:
    """Those on the line so far, or else those that `build` would take, as far as they can be read."""
    from cardwright.model.diagnostics import ContentError, UsageError
    from cardwright.project.loading import load
    from cardwright.project.sources import find_sources

    # While the last option lacks its value, click leaves the arguments unparsed.
    typed = context.args or context.params.get("sources") or [context.params.get("source")]
    with suppress(UsageError):
        for source in find_sources([word for word in typed if isinstance(word, str)]):
            with suppress(ContentError):
                yield load(source)


def _matching(names: Iterable[str], start: str) -> list[str]:
    return sorted({name for name in names if name.startswith(start)})


def _names_or_paths(names: Iterable[str], start: str) -> list["CompletionItem"]:
    from click.shell_completion import CompletionItem

    matching = _matching(names, start)
    # Bash offers no files of its own once it is given a name.
    if matching and os.environ.get("_CARDWRIGHT_COMPLETE") == "bash_complete":
        matching = _matching([*matching, *(path.name for path in Path().glob("[!.]*"))], start)
        return list(map(CompletionItem, matching))
    # Zsh misreads whatever follows an empty value.
    return [*map(CompletionItem, matching), CompletionItem(start, type="file")]
