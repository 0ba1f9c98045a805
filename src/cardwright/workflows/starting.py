"""Starts a game folder: from nothing, from a card file, or from another game."""

import json
import os
import re
from collections.abc import Iterator
from contextlib import suppress
from importlib.metadata import distribution
from pathlib import Path
from string import Template
from typing import Any

import yaml

from cardwright.files.bundled import SCHEMAS, bundled_layouts
from cardwright.files.reading import locate, read_bytes
from cardwright.files.writing import write_files
from cardwright.model import limits
from cardwright.model.diagnostics import InputError, UsageError
from cardwright.model.game import Game
from cardwright.model.paths import GAME_FILE, is_picture, is_yaml, relative_name
from cardwright.read.choices import Choices
from cardwright.read.tables.headings import folded
from cardwright.workflows.loading import known_language, load
from cardwright.workflows.sources import Source, choices_of, find_layout, find_source

_STARTER = Path(__file__).with_name("starter")
_HINT = re.compile(rb"^(# yaml-language-server: \$schema=)(?:\S*/)?([\w-]+\.schema\.json)", re.MULTILINE)
_GENERAL_SCHEMAS = ("game", "cards", "layout", "fields")
_NOT_COPIED = ("build", "__pycache__")
_MORE_RULES = """\
    # require:  # rules that `cardwright check` holds the deck to
    #   total: 54
    #   unique: [title]
"""

_Files = dict[str, bytes]


def new_game(
    folder: Source, source: Source | None = None, *, language: str | None = None, layout: str | None = None
) -> list[Path]:
    """Writes a working game into `folder`, and returns its files. It replaces no file.

    `source` is a card file to start from, or a game to copy. `language` is the one that the cards are
    written in, and `layout` the one that the game's own extends.
    """
    target = Path(folder)
    title = " ".join(re.split(r"[-_\s]+", target.resolve().name)).strip()
    title = title[:1].upper() + title[1:] or "Game"
    path = find_source(source) if source is not None else None
    _require_room(target, path)
    if path and path.is_dir():
        if language or layout or choices_of(path) != Choices():
            raise UsageError("a game is copied as it is. Change its game.yaml afterwards.")
        files = dict(_files_under(path, path))
    else:
        language = known_language(language or "en")
        layout = find_layout(layout or "basic", path.parent if path else Path())
        deck, files = _from_file(path, language) if path else _from_nothing()
        files = _layout_files(layout) | files | {GAME_FILE: _game_file(title, language, deck, layout)}
    files = _with_schemas(files)
    extras = {
        "README.md": _filled("README.md", title=title),
        ".gitignore": b"build/\n",
        ".github/workflows/cards.yaml": _filled("workflow.yaml", url=_public_origin()),
    }
    files = {name: data for name, data in extras.items() if not os.path.lexists(target / name)} | files
    contents = {target / name: data for name, data in files.items() if not _is_there(target / name, data)}
    write_files(contents)
    return sorted(contents)


def _require_room(target: Path, source: Path | None) -> None:
    """A card file's own folder may become its game's."""
    try:
        is_home = source is not None and source.is_file() and source.resolve().parent == target.resolve()
        in_the_way = (
            [entry.name for entry in target.iterdir() if entry.name[0] != "."] if target.exists() else []
        )
    except OSError as error:
        raise UsageError(f"`{target}` cannot be a game's folder: {error.strerror}.") from error
    if GAME_FILE in in_the_way or (in_the_way and not is_home):
        raise UsageError(f"`{target}` is not empty. Name a new folder.")


def _is_there(path: Path, data: bytes) -> bool:
    if os.path.lexists(path) and not (path.is_file() and _bytes_of(path) == data):
        raise UsageError(f"`{path}` is in the way. Move it, or name a new folder.")
    return path.exists()


def _from_nothing() -> tuple[dict[str, Any], _Files]:
    return {"cards": "cards.yaml"}, {"cards.yaml": _bytes_of(_STARTER / "cards.yaml")}


def _from_file(path: Path, language: str) -> tuple[dict[str, Any], _Files]:
    """The file stays as it is, for its author to go on editing; what was guessed is written down."""
    game, choices = load(path, language), choices_of(path)
    name = f"cards-{path.name}" if path.name == "layout.yaml" else path.name
    sheets = list(
        dict.fromkeys(card.origin.span.cell.sheet for card in game.cards if card.origin.span.cell.sheet)
    )
    guessed = _guessed_columns(game) if len(sheets) < 2 else {}
    deck = {
        "cards": name,
        "worksheet": sheets[0] if len(sheets) == 1 else sheets or None,
        "header": choices.header,
        "map": guessed | {key: int(at) if at.isdecimal() else at for key, at in choices.map.items()} or None,
    }
    files = {name: _bytes_of(path), **dict(_pictures(game))}
    for shared in ("icons", "fonts"):
        files |= _files_under(game.folder / shared, game.folder)
    return {key: value for key, value in deck.items() if value is not None}, files


def _guessed_columns(game: Game) -> dict[str, str]:
    known = game.decks[0].schema["properties"]
    headings = {
        name: card.origin.at(name).cell.heading
        for card in game.cards
        for name in card.fields
        if name in known
    }
    return {
        name: heading for name, heading in headings.items() if heading and folded(heading) != folded(name)
    }


def _pictures(game: Game) -> Iterator[tuple[str, bytes]]:
    values = (value for card in game.cards for value in card.fields.values() if isinstance(value, str))
    for name in set(filter(is_picture, values)):
        with suppress(InputError):  # `check` tells of a missing one
            path = locate(game.folder, name)
            yield relative_name(path, game.folder), _bytes_of(path)


def _files_under(folder: Path, game_folder: Path) -> Iterator[tuple[str, bytes]]:
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if name[0] != "." and name not in _NOT_COPIED]
        for name in names:
            relative = Path(parent, name).relative_to(game_folder).as_posix()
            with suppress(InputError):  # a link that leads outside is no part of the game
                if name[0] != ".":
                    yield relative, _bytes_of(locate(game_folder, relative))


def _layout_files(layout: str) -> _Files:
    if layout in bundled_layouts():
        return {"layout.yaml": _filled("layout.yaml", layout=layout)}
    return {Path(layout).name: _bytes_of(Path(layout))}


def _game_file(title: str, language: str, deck: dict[str, Any], layout: str) -> bytes:
    def lines(data: dict[str, Any]) -> str:
        return yaml.safe_dump(data, allow_unicode=True, sort_keys=False, width=1000)

    own_layout = "layout.yaml" if layout in bundled_layouts() else Path(layout).name
    about = lines({"format": 1, "title": title, "language": language, "layout": own_layout})
    hint = "# yaml-language-server: $schema=schemas/game.schema.json\n"
    return f"{hint}{about}\n{lines({'decks': {'main': deck}})}{_MORE_RULES}".encode(errors="replace")


def _with_schemas(files: _Files) -> _Files:
    """Each hint points at a copy of its schema, which an editor finds with no checkout and no network."""
    needed, result = {f"{name}.schema.json" for name in _GENERAL_SCHEMAS}, dict(files)
    for name, data in files.items():
        hint = _HINT.search(data[:500]) if is_yaml(name) else None
        if hint and (SCHEMAS / hint[2].decode()).is_file():
            needed.add(hint[2].decode())
            way = b"../" * name.count("/") + b"schemas/"
            result[name] = data[: hint.end(1)] + way + data[hint.start(2) :]
    return {f"schemas/{name}": _bytes_of(SCHEMAS / name) for name in sorted(needed)} | result


def _public_origin() -> str:
    """The commit that this cardwright was installed from, if its address is a web one without a password."""
    origin = json.loads(distribution("cardwright").read_text("direct_url.json") or "{}")
    if "vcs_info" in origin and re.fullmatch(r"https://[\w./~-]+", origin["url"]):
        return f"{origin['vcs_info']['vcs']}+{origin['url']}@{origin['vcs_info']['commit_id']}"
    return ""


def _filled(name: str, **values: str) -> bytes:
    return Template((_STARTER / name).read_text(encoding="utf-8")).substitute(values).encode(errors="replace")


def _bytes_of(path: Path) -> bytes:
    try:
        return read_bytes(path, limits.PICTURE_FILE_BYTES)
    except InputError as error:
        raise UsageError(f"{error.message}: {error.hint}.") from error
