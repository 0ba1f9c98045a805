"""`manifest.json`: what one build holds, for the next build to compare itself with."""

import json
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from cardwright.files.writing import with_checksum
from cardwright.model.contents import BoxedCard, Contents
from cardwright.model.diagnostics import UsageError
from cardwright.model.frame import FontFile, Frame, GlyphRun, Group

MANIFEST = "manifest.json"
_FORMAT = 1
_NOT_OPTIONS = ("checksum", "format", "game", "language", "fonts", "files", "parts", "printed", "cards")
_LARGEST = 200_000_000


class FileRecord(NamedTuple):
    """What a manifest records of one PDF."""

    pages: int
    sheets: int
    sha256: str


class Manifest(NamedTuple):
    """The record of one build of one language.

    `options` are those of the build. `contents` is the box, once this build is printed.
    If it printed only some cards, `printed` has their copies by id.
    """

    game: str
    language: str
    options: Mapping[str, Any]
    files: Mapping[str, FileRecord]
    contents: Contents
    fonts: Sequence[Mapping[str, str]] = ()
    printed: Mapping[str, int] | None = None


def manifest_bytes(manifest: Manifest) -> bytes:
    head = {
        "format": _FORMAT,
        "game": manifest.game,
        "language": manifest.language,
        **manifest.options,
        "fonts": manifest.fonts,
        "files": {name: record._asdict() for name, record in manifest.files.items()},
        "parts": manifest.contents.parts,
    }
    if manifest.printed is not None:
        head["printed"] = manifest.printed
    # One card a line: a diff of two manifests is then a list of the cards that changed.
    encode = json.JSONEncoder(ensure_ascii=False).encode
    cards = ",\n".join(f"    {encode(card._asdict())}" for card in manifest.contents.cards)
    opening = json.dumps(head, ensure_ascii=False, indent=2).removesuffix("\n}")
    text = f'{opening},\n  "cards": [\n{cards}\n  ]\n}}\n'
    return with_checksum(Path(MANIFEST), text.encode(errors="backslashreplace"))


def read_manifest(path: Path) -> Manifest:
    """Raises `UsageError` for anything but a manifest that this version can use."""
    advice = f"Name the {MANIFEST} of the build that you printed."
    try:
        with path.open("rb") as file:
            data = json.loads(file.read(_LARGEST))
    except OSError as error:
        raise UsageError(f"`{path}` cannot be read: {error.strerror}. {advice}") from error
    except json.JSONDecodeError as error:
        raise UsageError(f"`{path}` is not JSON: {error.msg} on line {error.lineno}. {advice}") from error
    except (ValueError, RecursionError) as error:
        raise UsageError(f"`{path}` is not JSON. {advice}") from error
    try:
        if _field(data, "format", int) > _FORMAT:
            raise UsageError(f"`{path}` was written by a newer cardwright. Upgrade this one.")
        return _manifest(data)
    except KeyError as error:
        raise UsageError(
            f"`{path}` is not a manifest: `{error.args[0]}` is missing or wrong. {advice}"
        ) from error


def _manifest(data: dict[str, Any]) -> Manifest:
    cards = tuple(BoxedCard(*_fields(card, BoxedCard)) for card in _field(data, "cards", list))
    files = {
        name: FileRecord(*_fields(file, FileRecord)) for name, file in _field(data, "files", dict).items()
    }
    contents = Contents(cards, _field(data, "parts", dict))
    game, language = _field(data, "game", str), _field(data, "language", str)
    options = {name: value for name, value in data.items() if name not in _NOT_OPTIONS}
    return Manifest(game, language, options, files, contents, data.get("fonts", ()), data.get("printed"))


def _fields(record: Any, kind: type) -> list[Any]:
    return [_field(record, name, of_field) for name, of_field in kind.__annotations__.items()]


def _field(record: Any, name: str, kind: type) -> Any:
    value = record.get(name) if isinstance(record, dict) else None
    if type(value) is not kind or (isinstance(value, int) and value < 0):
        raise KeyError(name)
    return value


class FontUse(NamedTuple):
    """A font that the build embedded. Its `origin` is `package`, `game` or `system`."""

    family: str
    file: str
    origin: str


def fonts_used(frames: Iterable[Frame]) -> list[FontUse]:
    files: set[FontFile] = set()
    seen: set[Frame | Group] = set(frames)
    waiting = list(seen)
    while waiting:
        for item in waiting.pop().items:
            if type(item) is GlyphRun:
                files.add(item.words[0].font.file)
            elif type(item) is Group and item not in seen:
                seen.add(item)
                waiting.append(item)
    return sorted({FontUse(file.family, file.path.name, file.origin) for file in files})
