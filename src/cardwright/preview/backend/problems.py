"""What the page shows about a text: its diagnostics, and how full its box is."""

import os
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path

from cardwright.model.diagnostics import Diagnostic, Severity
from cardwright.model.frame import Faces, TextFit
from cardwright.model.wording import value_in
from cardwright.preview.backend import Json
from cardwright.preview.backend.problem_words import problem_words
from cardwright.preview.backend.tiles import Tile
from cardwright.project.excerpts import Excerpts
from cardwright.project.languages import STALE_TEMPLATE
from cardwright.project.missing_scripts import lacks_a_script, once_for_a_script
from cardwright.project.translation_problems import is_waivable
from cardwright.translate.applying import PLURAL_FORMS

_WIDEST_EXCERPT = 100


def described(found: Diagnostic, folder: Path, source_line: str = "") -> Json:
    span = found.span
    skipped = max(0, span.column - _WIDEST_EXCERPT // 2) if len(source_line) > _WIDEST_EXCERPT else 0
    return {
        "id": found.id,
        "severity": found.severity.value,
        "message": found.message,
        "hint": found.hint,
        "words": problem_words(found),
        "waivable": is_waivable(found),
        "updatable": found.id in (PLURAL_FORMS, STALE_TEMPLATE) or bool(value_in(found.hint, "effect")),
        "ofScript": lacks_a_script(found),
        "language": found.language,
        "file": shown_name(span.file, folder),
        "line": span.line,
        "excerpt": source_line[skipped : skipped + _WIDEST_EXCERPT],
        "mark": [span.column - 1 - skipped, span.length],
    }


def shown_name(file: Path, folder: Path) -> str:
    inside = Path(os.path.abspath(file))  # noqa: PTH100 (links are not to be followed)
    top = Path(os.path.abspath(folder))  # noqa: PTH100
    return inside.relative_to(top).as_posix() if inside.is_relative_to(top) else file.name


def problems_of(diagnostics: Iterable[Diagnostic], tiles: Iterable[Tile], folder: Path) -> list[Json]:
    """Errors first. One that names no card is about the card on whose lines it stands."""
    keys: dict[str, list[str]] = defaultdict(list)
    starts: dict[Path, list[tuple[int, str]]] = defaultdict(list)
    for tile in tiles:
        keys[tile.base_id].append(tile.key)
        starts[tile.span.file].append((tile.span.line, tile.base_id))
    for lines in starts.values():
        lines.sort()

    def cards(found: Diagnostic) -> list[str]:
        above = bisect_right(starts[found.span.file], found.span.line, key=lambda start: start[0])
        owner = starts[found.span.file][above - 1][1] if above and found.span.length else ""
        return keys.get(found.card or owner, [])

    excerpts = Excerpts()

    def with_excerpt(found: Diagnostic) -> Json:
        line = excerpts.line(found.span)
        if found.span.is_in_translation and line.endswith(' ""'):  # a long text starts on the next line
            following = excerpts.line(found.span._replace(line=found.span.line + 1))
            if following.startswith('"'):
                return described(found, folder) | {"excerpt": following, "mark": [0, 0]}
        return described(found, folder, line)

    ranked = sorted(diagnostics, key=lambda found: list(Severity).index(found.severity))
    return [
        with_excerpt(found) | {"cards": list(dict.fromkeys(key for each in alike for key in cards(each)))}
        for found, alike in once_for_a_script(ranked).items()
    ]


def gauges(faces: Faces) -> Json:
    """How full the box of each of the card's texts is, by field."""
    fits = [fit for frame in (faces.front, faces.back) if frame for fit in frame.fits]
    by_field = {
        name: [fit for fit in fits if fit.span == text.span] for name, text in faces.card.texts.items()
    }
    return {name: gauge(own) for name, own in by_field.items() if own}


def gauge(fits: Sequence[TextFit]) -> Json:
    """For the fullest of the boxes that one text goes into."""
    fit = max(fits, key=_fullness)
    return {"full": round(_fullness(fit), 2), "over": fit.overflows, "size": round(fit.size, 1)}


def _fullness(fit: TextFit) -> float:
    if fit.overflows:
        return max(
            1.01, fit.needed.width / max(fit.room.width, 1), fit.needed.height / max(fit.room.height, 1)
        )
    if fit.capacity:
        return min(1, fit.characters / fit.capacity)
    return fit.needed.width * fit.needed.height / max(fit.room.width * fit.room.height, 1)
