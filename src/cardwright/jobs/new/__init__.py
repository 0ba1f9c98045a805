"""`new`: starts a game folder from nothing, from a card file, or from another game."""

import json
import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from fnmatch import fnmatchcase
from importlib.metadata import distribution
from pathlib import Path
from string import Template
from typing import Any, NamedTuple

import yaml

from cardwright.compose.art.pictures import Pictures
from cardwright.files.bundled import SCHEMAS, bundled_layouts
from cardwright.files.reading import is_inside, locate, read_bytes
from cardwright.files.writing import write_files
from cardwright.model import limits
from cardwright.model.diagnostics import Diagnostic, InputError, Report, UsageError, is_failure
from cardwright.model.file_source import FileSource
from cardwright.model.frame import BLACK
from cardwright.model.game import Game
from cardwright.model.paths import GAME_FILE, is_picture, is_yaml, relative_name
from cardwright.model.places import Span
from cardwright.model.units import PAPERS
from cardwright.project.checking import Edition, check_game
from cardwright.project.loading import known_language, load_with_remarks, read_source
from cardwright.project.sources import (
    Source,
    choices_of,
    find_layout,
    find_source,
    is_game_folder,
    with_choices,
)
from cardwright.project.templates import templates
from cardwright.read.source_options import SourceOptions
from cardwright.read.tables.columns import COLUMNS_USED
from cardwright.read.tables.headings import AMOUNTS, folded
from cardwright.rules.playtest import PlaytestOptions
from cardwright.text.expressions import PLACEHOLDER
from cardwright.text.layout_names import settings_of
from cardwright.typeset.font_files import SUFFIXES as FONT_ENDINGS

_STARTER = Path(__file__).with_name("starter")
_HINT = re.compile(rb"^(# yaml-language-server: \$schema=)(?:\S*/)?([\w-]+\.schema\.json)", re.MULTILINE)
_GENERAL_SCHEMAS = ("game", "cards", "layout", "fields", "rules")
_MORE_RULES = """\
    # require:  # rules that `cardwright check` holds the deck to
    #   total: 54
    #   unique: [title]
"""

_Files = dict[str, bytes]


class NewGame(NamedTuple):
    """`diagnostics` are those that a build of it gives."""

    files: list[Path]
    diagnostics: list[Diagnostic]


def new_game(
    folder: Source, source: Source | None = None, *, language: str | None = None, layout: str | None = None
) -> NewGame:
    """Writes a game into `folder`, and checks it. It replaces no file.

    `source` is a card file to start from, or a game to copy. `language` is the one that the cards are
    written in, and `layout` the one that the game's own extends.
    """
    target = Path(folder)
    title = " ".join(re.split(r"[-_\s]+", target.resolve().name)).strip()
    title = title[:1].upper() + title[1:] or "Game"
    if source is not None and (name := os.fspath(source)) in templates() and not Path(name).exists():
        raise UsageError(f"`{name}` is a template. Start from it with `--template {name}`.")
    path = find_source(source) if source is not None else None
    _require_room(target, path)
    pinned: dict[str, str] = {}
    if path and is_game_folder(path):
        if language or layout or choices_of(path) != SourceOptions():
            raise UsageError("a game is copied as it is. Change its game.yaml afterwards.")
        files = _copy_of(path)
    else:
        language = known_language(language or "en")
        layout = find_layout(layout or "basic", path.parent if path else Path())
        files, pinned = _from_cards(path, title, language, layout)
    # In its own folder, a card file keeps the schema that it names.
    files = _with_schemas({name: data for name, data in files.items() if not _is_there(target / name, data)})
    extras = {
        "README.md": _filled("README.md", title=title),
        ".gitignore": b"build/\n",
        ".github/workflows/cards.yaml": _filled("workflow.yaml", url=_public_origin()),
    }
    files = {name: data for name, data in extras.items() if not os.path.lexists(target / name)} | files
    contents = {target / name: data for name, data in files.items() if not _is_there(target / name, data)}
    write_files(contents)
    report = Report()
    check_game(target, [], [PAPERS["a4"]], report)
    if pinned:
        listed = ", ".join(f"{name} from `{heading}`" for name, heading in pinned.items())
        hint = "to choose another column, change `map` in this file"
        report.note(COLUMNS_USED, Span(target / GAME_FILE), f"the cards take {listed}", hint)
    return NewGame(sorted(contents), list(report))


def _require_room(target: Path, source: Path | None) -> None:
    """A card file's own folder may become its game's."""
    try:
        is_home = source and not is_game_folder(source) and source.resolve().parent == target.resolve()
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


def _copy_of(folder: Path) -> _Files:
    """All but its output and its hidden files, and of those any that it uses."""
    located: set[tuple[Path, Path]] = set()
    _examined(folder, [], FileSource(located=located))
    return _files_under(folder, folder) | _contents(located)


def _from_cards(path: Path | None, title: str, language: str, layout: str) -> tuple[_Files, dict[str, str]]:
    """With the columns that it pins. A card file stays as it is, for its author to go on editing."""
    is_bundled = layout in bundled_layouts()
    if path:
        choices = choices_of(path)._replace(layout=layout)
        source = with_choices(Path(path), choices)
        game, remarks = load_with_remarks(source, language)
        pinned = {} if is_failure(remarks, strict=True) else _sure_columns(source, game)
        name = f"cards-{path.name}" if is_bundled and path.name == "layout.yaml" else path.name
        deck_id, used = "cards", _files_used(source, language, {})
        cards = {} if path.is_dir() else {name: _bytes_of(path)}  # a folder's pictures are among those used
    else:
        choices, pinned = SourceOptions(layout=layout), {}
        deck_id, name, used = "main", "cards.yaml", {}
        cards = {name: _bytes_of(_STARTER / name)}
        if not is_bundled:
            source = with_choices(Path(layout).with_name(".starter.yaml"), choices)
            used = _files_used(source, language, {source: cards[name]})
    deck = {
        "cards": name,
        "worksheet": choices.worksheets[0] if len(choices.worksheets) == 1 else [*choices.worksheets] or None,
        "header": choices.header,
        "map": pinned | {key: int(at) if at.isdecimal() else at for key, at in choices.map.items()} or None,
    }
    own_layout = "layout.yaml" if is_bundled else Path(layout).name
    look = _filled("layout.yaml", layout=layout) if is_bundled else _bytes_of(Path(layout))
    if path and is_bundled:  # the game lists the figures that its file did
        look += (
            b"\nvalues:\n  listed_fields: auto # or the fields to list on each card, as in [wood, stone]\n"
        )
    about = {"format": 1, "title": title, "language": language, "layout": own_layout}
    decks = {deck_id: {key: value for key, value in deck.items() if value is not None}}
    for each, data in (*cards.items(), (own_layout, look), (GAME_FILE, _game_file(about, decks))):
        if used.setdefault(each, data) != data:
            raise UsageError(f"the game would have two files named `{each}`. Rename one.")
    return used, pinned


def _sure_columns(source: Path, game: Game) -> dict[str, str]:
    """The guessed columns to write down: none if that would change a card, or hide a doubt."""
    known, choices = game.decks[0].schema["properties"], choices_of(source)
    headings = {
        name: card.origin.at(name).cell.heading
        for card in game.cards
        for name in card.fields
        if name in known and name not in choices.map
    }
    guessed = {
        name: heading
        for name, heading in headings.items()
        if heading and folded(heading) not in (folded(name), *AMOUNTS)
    }
    if not guessed:
        return {}
    chosen = with_choices(Path(source), choices._replace(map=guessed | dict(choices.map)))
    again = read_source(chosen, [game.language], Report())
    is_same = again and [card.fields for card in again.cards] == [card.fields for card in game.cards]
    return guessed if is_same else {}


def _files_used(source: Path, language: str, unsaved: dict[Path, bytes]) -> _Files:
    """What printing a card file reads beside it, and what its cards and layout name for later."""
    located: set[tuple[Path, Path]] = set()
    for game, _ in _examined(source, [language], FileSource(unsaved, located=located)):
        pictures, drawn = Pictures(game.folder, game.files), {path for _, path in located}
        for name in _files_named(game):
            with suppress(InputError):  # a missing one is reported once a card shows it
                if locate(game.folder, name, game.files) not in drawn and name.lower().endswith(".svg"):
                    pictures.drawing(name, BLACK)  # to find the files that it links to
    shared = (_files_under(source.parent / name, source.parent) for name in ("icons", "fonts"))
    return {name: data for files in (*shared, _contents(located)) for name, data in files.items()}


def _files_named(game: Game) -> set[str]:
    """Pictures and fonts, whether or not they print today. `frames/{{ type }}.png` names every frame."""
    layout = game.decks[0].layout
    settings = (*settings_of(layout.front + layout.back), *layout.values.values())
    names = set(_strings([card.fields for card in game.cards]))
    for text in _strings([setting.value for setting in settings]):
        names.update((text, *re.findall(r"""['"]([^'"]+)['"]""", text)))
        folder, _, name = PLACEHOLDER.sub("*", text).rpartition("/")
        with suppress(OSError, ValueError):
            if folder and "*" in name and is_inside(game.folder / folder, game.folder):
                found = (game.folder / folder).iterdir()
                names.update(f"{folder}/{path.name}" for path in found if fnmatchcase(path.name, name))
    return {name for name in names if is_picture(name) or name.lower().endswith(FONT_ENDINGS)}


def _strings(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list | tuple):
        for part in value.values() if isinstance(value, dict) else value:
            yield from _strings(part)


def _examined(source: Path, languages: list[str], files: FileSource) -> list[Edition]:
    return check_game(source, languages, [PAPERS["a4"]], Report(), PlaytestOptions(games=0), files=files)


def _contents(located: Iterable[tuple[Path, Path]]) -> _Files:
    """Each file under its name from the folder that it was found in."""
    files = {}
    for folder, path in sorted(located):
        name = relative_name(path, folder)
        if name.startswith("../"):  # it leads back inside, through a link
            name = relative_name(path.resolve(), folder.resolve())
        files[name] = _bytes_of(path)
    return files


def _files_under(folder: Path, game_folder: Path) -> _Files:
    files = {}
    for parent, folders, names in os.walk(folder) if is_inside(folder, game_folder) else ():
        left_out = ("__pycache__", "build") if Path(parent) == game_folder else ("__pycache__",)
        folders[:] = [name for name in folders if name[0] != "." and name not in left_out]
        for name in names:
            relative = Path(parent, name).relative_to(game_folder).as_posix()
            with suppress(InputError):  # a link that leads outside is no part of the game
                if name[0] != ".":
                    files[relative] = _bytes_of(locate(game_folder, relative))
    return files


def _game_file(about: dict[str, Any], decks: dict[str, Any]) -> bytes:
    def lines(data: dict[str, Any]) -> str:
        return yaml.safe_dump(data, allow_unicode=True, sort_keys=False, width=1000)

    hint = "# yaml-language-server: $schema=schemas/game.schema.json\n"
    return f"{hint}{lines(about)}\n{lines({'decks': decks})}{_MORE_RULES}".encode(errors="replace")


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
