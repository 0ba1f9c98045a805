"""Loads a game together with its engine, ready to be played."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from cardwright.model.diagnostics import (
    ContentError,
    Diagnostic,
    InputError,
    Playthrough,
    Report,
    Severity,
    UsageError,
    suggest,
)
from cardwright.model.game import Game
from cardwright.model.places import Origin, Span
from cardwright.project.languages import in_language
from cardwright.project.loading import chosen_languages, read_without_layouts, rule_set_of
from cardwright.project.sources import Source, find_source, is_game_folder
from cardwright.read.document import Document, Unquoted
from cardwright.read.schema import linked
from cardwright.read.schema.validation import Validator
from cardwright.rules.engine import Engine, State
from cardwright.rules.moves import Move
from cardwright.rules.playout import Bot
from cardwright.rules.rule_set import RuleSet, bots_of, start_engine
from cardwright.text.filling import filled

HOW_TO_SAVE = "`cardwright simulate --save-scenarios DIR` saves such a game for `replay`"


@dataclass(frozen=True, slots=True)
class PlayableGame:
    """`game` is in the language asked for, and the engine's in the source language.

    `text_errors` spoil some of the words, but do not keep the game from being played.
    """

    game: Game
    rule_set: RuleSet
    engine: Engine
    text_errors: Sequence[Diagnostic] = ()

    def bot(self, name: str) -> Bot[Any]:
        bots = bots_of(self.rule_set)
        if name not in bots:
            raise UsageError(f"{self.game.name} has no bot named `{name}`: {suggest(name, bots)}")
        return bots[name]

    def bot_names(self, asked: Sequence[str], seats: int) -> list[str]:
        """A bot for each of so many seats: those asked for, over and over, or else the default one."""
        if len(asked) > seats:
            raise UsageError(f"there are more bots ({len(asked)}) than seats for them ({seats}).")
        default = next(iter(bots_of(self.rule_set)))
        names = [name or default for name in asked] or [default]
        for name in names:
            self.bot(name)
        return [names[seat % len(names)] for seat in range(seats)]


def load_playable(
    source: Source, language: str | None = None, options: Mapping[str, Any] | None = None
) -> PlayableGame:
    """`options` go over the game's own; a value may be text, as typed on a command line."""
    text_report = Report()
    game = read_playable(find_source(source), text_report)
    rule_set = rule_set_of(game)
    try:
        engine = engine_with(rule_set, game, _typed_options(rule_set, options or {}))
    except InputError as error:
        raise UsageError(f"these options will not do: {error.message}; {error.hint}") from error
    game = engine.game
    chosen = chosen_languages(game, [language])[0] if language else game.source_language
    game = in_language(game, chosen, text_report) or game
    return PlayableGame(game, rule_set, engine, list(text_report) if text_report.has_errors else ())


def engine_with(rule_set: RuleSet, game: Game, options: Mapping[str, Any]) -> Engine:
    """Raises `InputError` if only these options keep the engine from starting, else `ContentError`."""
    try:
        return start_engine(rule_set, game, options)
    except ContentError as unmet:
        start_engine(rule_set, game)
        raise InputError(unmet.diagnostics[0].message, unmet.diagnostics[0].hint) from unmet


def step_diagnostic(state: State[Any], moves: Sequence[Move], which: str) -> Diagnostic:
    """For a game that a step of its rules file has stopped. `which` tells that game from others."""
    fault, game = state.step_fault, state.engine.game
    assert fault
    assert fault.span
    return Diagnostic(
        "endless-game" if fault.endless else "failed-step",
        Severity.ERROR,
        fault.span,
        f"{fault.message} {which}",
        f"{fault.hint}. {HOW_TO_SAVE}",
        playthrough=Playthrough(game.folder, game.options, tuple(map(str, moves))),
    )


def read_playable(path: Path, text_report: Report) -> Game:
    """The game in its source language. Raises `ContentError` unless its cards, board and options read."""
    if not is_game_folder(path):
        raise UsageError(f"`{path.name}` is a card file, which has no rules. Name a game's folder.")
    report = Report()
    game = read_without_layouts(path, report)
    if game is None or report.has_errors:
        raise ContentError(report)
    return filled(game, text_report)


def _typed_options(rule_set: RuleSet, options: Mapping[str, Any]) -> dict[str, Any]:
    validator = Validator(
        linked({"type": "object", "additionalProperties": False, **rule_set.options_schema})
    )
    typed: dict[str, Any] = {}
    for name, value in options.items():
        report = Report()
        written = Document({name: Unquoted(value)}, Origin(Span(Path())))
        typed |= validator.read(written, report) or {}
        for fault in report:
            raise UsageError(f"the option `{name}={value}` will not do: {fault.message}; {fault.hint}")
    return typed
