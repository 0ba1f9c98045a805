"""Reads a source into a Game, in any of its languages."""

import gc
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from cardwright.model.diagnostics import ContentError, Diagnostic, InputError, Report, UsageError
from cardwright.model.file_source import DISK, FileSource
from cardwright.model.game import Game
from cardwright.model.phrases import PSEUDO, language_key
from cardwright.project.languages import in_language
from cardwright.project.selection import check_sets
from cardwright.project.sources import Source, choices_of, find_source, folder_of, is_game_folder
from cardwright.read.cell_faults import without_faulty_cards
from cardwright.read.game_folder import OwnSchemas, ReadOptions, read_game, read_lone_file
from cardwright.rules.rule_set import RuleSet, find_rule_set
from cardwright.text.filling import filled
from cardwright.text.language import locale


def load(source: Source, language: str | None = None) -> Game:
    """The game as it will print in `language`, by default its own.

    `source` is a game's folder, a lone card file or a bundled game's name. This reads and validates
    the files, and raises `ContentError` if they have errors; it runs no other check.
    """
    return load_with_remarks(source, language)[0]


def load_with_remarks(
    source: Source, language: str | None, files: FileSource = DISK
) -> tuple[Game, list[Diagnostic]]:
    """As `load`, with the notes and warnings of reading."""
    report = Report()
    asked = [language] if language else []
    game = read_source(find_source(source), asked, report, files)
    if game:
        game = in_language(game, chosen_languages(game, asked)[0], report)
    if game is None or report.has_errors:
        raise ContentError(report)
    return game, list(report)


@contextmanager
def _without_garbage_collection() -> Iterator[None]:
    """Reading makes a great many objects and no garbage: looking for some is a waste of time."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


@_without_garbage_collection()
def read_source(
    path: Path, languages: Sequence[str], report: Report, files: FileSource = DISK
) -> Game | None:
    """As much of the game as can be read, in its source language: for a lone file, the one asked for."""
    path, read_options = Path(path), _read_options(path, files)
    languages = [language for language in languages if language_key(language) != PSEUDO]
    if is_game_folder(path):
        game = read_game(path, read_options, report)
    elif len(set(languages)) > 1:
        raise UsageError(
            f"`{path.name}` has no translations, so it takes one language: the one it is written in."
        )
    else:
        game = read_lone_file(path, known_language(languages[0]) if languages else "en", read_options, report)
    if game is None or _is_refused(report):
        return None
    game = without_faulty_cards(game, report)
    if game.base:
        from cardwright.project.base_texts import in_own_language

        game = in_own_language(game, report)
    filling = Report()
    game = filled(game, filling, whole=not report.has_errors)
    if game.sets and not report.has_errors:
        check_sets(game, report)
    report.extend(map(game.in_own_file, filling))
    return None if _is_refused(report) else game


def _is_refused(report: Report) -> bool:
    """A game over a limit is taken no further, so that the refusal comes at once."""
    return any(found.id == "too-large" for found in report)


def read_without_layouts(folder: Path, report: Report) -> Game | None:
    """What an engine needs: the cards, board and options, with their texts still to fill."""
    return read_game(Path(folder), _read_options(folder, DISK)._replace(layouts=False), report)


def rule_set_of(game: Game) -> RuleSet:
    if game.rules_file:
        from cardwright.rule_files import rule_set_for

        return rule_set_for(game)
    return find_rule_set(game.rules) if game.rules else RuleSet()


def chosen_languages(game: Game, asked: Sequence[str]) -> list[str]:
    """The game's own spelling of each language asked for; all of its languages when none is."""
    known = {language_key(language): language for language in (*game.languages, PSEUDO)}
    for language in asked:
        if language_key(language) not in known:
            raise UsageError(
                f"{game.name} has no `{language}` text. It has: {', '.join(game.languages)}."
                f" To start one, use `cardwright translate` with `--lang {language}`."
            )
    return list(dict.fromkeys(known[language_key(language)] for language in asked or game.languages))


def _read_options(source: Path, files: FileSource) -> ReadOptions:
    @cache
    def icon_test() -> Callable[[str], bool]:
        from cardwright.compose.art.icons import Icons

        return Icons(folder_of(source), files).__contains__

    tests = {"color": _is_color, "icon": lambda name: icon_test()(name)}
    return ReadOptions(_own_schemas, tests, choices_of(source), files)


def _is_color(value: str) -> bool:
    from cardwright.compose.colors import parse_color

    try:
        parse_color(value)
    except InputError:
        return False
    return True


def _own_schemas(rules: str) -> OwnSchemas:
    rule_set = find_rule_set(rules)
    return OwnSchemas(rule_set.card_schema, rule_set.options_schema)


def known_language(language: str) -> str:
    try:
        locale(language)
    except InputError as error:
        raise UsageError(f"{error.message}: {error.hint}.") from error
    return language
