"""`replay`: reads and runs scenario files, and writes a played game as one."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from cardwright.files.bundled import bundled_games
from cardwright.files.reading import is_on_another_share
from cardwright.model.diagnostics import (
    ContentError,
    Diagnostic,
    InputError,
    Report,
    Severity,
    Topic,
    UsageError,
    documented,
    suggest,
)
from cardwright.model.game import Game
from cardwright.model.paths import GAME_FILE, is_yaml, relative_name
from cardwright.model.places import Origin
from cardwright.project.loading import rule_set_of
from cardwright.project.playable import engine_with, read_playable
from cardwright.project.sources import Source
from cardwright.read.document import Document
from cardwright.read.schema import linked
from cardwright.read.schema.validation import Validator
from cardwright.read.yaml import read_yaml
from cardwright.rules.engine import Engine
from cardwright.rules.moves import Move
from cardwright.rules.scenario import as_scenario, scenario_schema
from cardwright.rules.scenario import replay as run_scenario

UNKNOWN_GAME = documented(
    "unknown-game",
    Severity.ERROR,
    Topic.SCENARIOS,
    "A scenario's `game` must be a bundled game or a folder, with rules to play by.",
)
BAD_SETUP = documented(
    "bad-setup",
    Severity.ERROR,
    Topic.SCENARIOS,
    "A scenario's `setup` must be possible with the game's cards and board.",
)
ILLEGAL_MOVE = documented(
    "illegal-move",
    Severity.ERROR,
    Topic.SCENARIOS,
    "Each move of a scenario must be legal, and lead to no broken invariant.",
)
UNMET_EXPECTATION = documented(
    "unmet-expectation",
    Severity.ERROR,
    Topic.SCENARIOS,
    "What a scenario says under `expect` must hold after its last move.",
)

_NAMES_ITS_GAME = {"type": "object", "required": ["game"], "properties": {"game": {"type": "string"}}}
_FAILURE_IDS = {"setup": BAD_SETUP, "moves": ILLEGAL_MOVE, "expect": UNMET_EXPECTATION}


@dataclass(frozen=True, slots=True)
class Scenario:
    """A valid scenario, the places of its values, and the engine of its game and options."""

    data: Mapping[str, Any]
    origin: Origin
    engine: Engine


class ScenarioReader:
    """Reads scenario files, and the game that they name only once."""

    def __init__(self) -> None:
        self._games: dict[Path, Game] = {}

    def read(self, path: Path) -> Scenario:
        """Raises `ContentError` if the file, or its game, has errors."""
        report = Report()
        document = read_yaml(path, report)
        if document is None or Validator(_NAMES_ITS_GAME).read(document, report) is None:
            raise ContentError(report)
        game = self._game(path, document, report)
        if game is None:
            raise ContentError(report)
        data = Validator(linked(scenario_schema(rule_set_of(game)))).read(document, report)
        if data is None or report.has_errors:
            raise ContentError(report)
        try:
            engine = engine_with(rule_set_of(game), game, data.get("options", {}))
        except InputError as error:
            report.error(BAD_SETUP, document.origin.at("options"), error.message, error.hint)
            raise ContentError(report) from error
        return Scenario(data, document.origin, engine)

    def _game(self, path: Path, document: Document, report: Report) -> Game | None:
        name, span, bundled = str(document.data["game"]), document.origin.at("game"), bundled_games()
        file = path.parent / name / GAME_FILE
        is_folder = not is_on_another_share(file, path) and os.path.isfile(file)  # noqa: PTH113 (Path raises on a long name)
        folder = path.parent / name if is_folder else bundled.get(name)
        if folder is None:
            hint = f"{suggest(name, bundled)} (a game's folder is named relative to this file)"
            report.error(UNKNOWN_GAME, span, f"there is no game `{name}`", hint)
            return None
        if folder not in self._games:
            self._games[folder] = read_playable(folder, Report())
        if rule_set_of(self._games[folder]).engine is None:
            hint = f"name a rule set with an engine under `rules` in its {GAME_FILE}"
            report.error(UNKNOWN_GAME, span, f"`{name}` has no rules to play by", hint)
            return None
        return self._games[folder]


def replay(*files: Source) -> dict[Path, list[Diagnostic]]:
    """Runs scenario files, and folders of them. Gives what is wrong with each file: nothing if it passes."""
    reader = ScenarioReader()
    return {path: _failures(reader, path) for file in files for path in _scenario_files(Path(file))}


def scenario_text(engine: Engine, moves: Sequence[Move], folder: Path | None = None) -> str:
    """The YAML of a scenario that makes these moves from an ordinary start, and expects their outcome.

    `folder` is where the file will be, by default the current one.
    """
    scenario = as_scenario(engine, moves)
    scenario["game"] = _game_name(engine.game, folder or Path())
    if not scenario["setup"]["draws"]:
        del scenario["setup"]
    # One move a line, so that a failure points at one; short lists elsewhere stay on theirs.
    return "".join(
        yaml.safe_dump(
            {key: value},
            allow_unicode=True,
            sort_keys=False,
            default_flow_style=None if key in ("setup", "expect") else False,
            width=100,
        )
        for key, value in scenario.items()
        if value
    )


def _game_name(game: Game, folder: Path) -> str:
    bundled = bundled_games().get(game.name)
    if bundled and bundled.resolve() == game.folder.resolve() and not (folder / game.name).exists():
        return game.name
    return relative_name(game.folder.resolve(), folder.resolve())


def _scenario_files(path: Path) -> list[Path]:
    if not os.path.exists(path):  # noqa: PTH110
        raise UsageError(f"there is no file `{path}`.")
    found = sorted(filter(is_yaml, path.glob("*"))) if path.is_dir() else [path]
    if not found:
        raise UsageError(f"the folder `{path}` has no scenario file: those end in .yaml or .yml.")
    return found


def _failures(reader: ScenarioReader, path: Path) -> list[Diagnostic]:
    try:
        scenario = reader.read(path)
    except ContentError as error:
        return list(error.diagnostics)
    report = Report()
    for failure in run_scenario(scenario.engine, scenario.data).failures:
        span = scenario.origin.at(*failure.path)
        report.error(_FAILURE_IDS[str(failure.path[0])], span, failure.message, failure.hint)
    return list(report)
