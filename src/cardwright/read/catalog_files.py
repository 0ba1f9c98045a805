"""Finds a game's PO files, and names those that look like one but are not used."""

from collections.abc import Iterator
from pathlib import Path

from cardwright.model.diagnostics import InputError, Report, Severity, Topic, documented
from cardwright.model.phrases import PSEUDO, language_key, parsed_code
from cardwright.model.places import Span
from cardwright.text.language import has_conventions

UNKNOWN_LANGUAGE = documented(
    "unknown-language",
    Severity.ERROR,
    Topic.FILES,
    "A language must have a known code, such as `fr` or `pt_BR`.",
)
NEUTRAL_CONVENTIONS = documented(
    "neutral-conventions",
    Severity.WARNING,
    Topic.TRANSLATIONS,
    """A language should be one whose conventions Unicode describes, in the script that its code names.

    Any other, such as `sco` or `be@latin`, still prints, with durations as symbols: “2 min”.
    """,
)
UNUSED_PO_FILE = documented(
    "unused-po-file",
    Severity.WARNING,
    Topic.TRANSLATIONS,
    """A translation must be at `locales/LANGUAGE.po`, once for each language.

    A file in the game's own language translates only cardwright's lines, and needs `language` in `game.yaml`.
    Fails: `locales/de.po.txt`, `locale/de.po`, or `pt-BR.po` beside `pt_BR.po`. Passes: `locales/de.PO`.
    """,
)

LOCALES = "locales"
_MISTAKEN_FOLDERS = (LOCALES, "locale", "po", "translations")
_GETTEXT_ENDINGS = {".po", ".pot", ".mo"}


def find_catalogs(
    folder: Path, source_language: str, report: Report, *, is_stated: bool
) -> tuple[dict[str, Path], Path | None]:
    """Each translation's file by its language, and the file in the game's own language if that `is_stated`.

    A file that looks like one, but is not used, is reported.
    """
    found: dict[str, Path] = {}
    # Of two files for one language, the plainer name wins.
    for path in sorted(
        folder.glob(f"{LOCALES}/[!.]*.[pP][oO]"), key=lambda each: (_name_complexity(each), each)
    ):
        key = language_key(path.stem)
        if key == language_key(source_language) and not is_stated:
            hint = "if the cards are in another language, set `language` in game.yaml; else remove this file"
            _report_unused(path, f"the game is written in `{source_language}`", hint, report)
        elif key in found:
            hint = "merge it with `cardwright translate --import`, then remove it"
            _report_unused(path, f"`{found[key].name}` is for the same language", hint, report)
        elif key == language_key(source_language) or (
            key != PSEUDO and is_language(path.stem, Span(path), report)
        ):
            found[key] = path
    for path, language in _misplaced(folder):
        if language_key(language) not in (*found, language_key(source_language)):
            hint = f"save it as `{LOCALES}/{language}.po`"
            _report_unused(path, f"a translation is a `.po` file right in `{LOCALES}`", hint, report)
    own = found.pop(language_key(source_language), None)
    return {path.stem: path for path in sorted(found.values())}, own


def is_language(code: str, span: Span, report: Report) -> bool:
    try:
        if not has_conventions(code):
            message = f"the conventions of `{code}` are not known, so it prints neutral ones, as in “2 min”"
            hint = "check the code. If it is right, put `neutral-conventions: off` in the game's `checks`"
            report.warning(NEUTRAL_CONVENTIONS, span, message, hint)
    except InputError as error:
        report.error(UNKNOWN_LANGUAGE, span, error.message, error.hint)
        return False
    return True


def _name_complexity(path: Path) -> tuple[int, bool]:
    return path.name.count(".") + path.name.count("-"), not path.name.endswith(".po")


def _misplaced(folder: Path) -> Iterator[tuple[Path, str]]:
    """Files such as `locales/de.po.txt`, `locale/de.po` and `locales/de/LC_MESSAGES/game.po`."""
    for top in sorted(folder.glob("*")):
        if top.name.lower() not in _MISTAKEN_FOLDERS or top.is_symlink():
            continue
        for path in sorted(top.rglob("[!.]*")):
            language = path.relative_to(top).parts[0].partition(".")[0]
            is_read = path.parent == folder / LOCALES and path.suffix.lower() == ".po"
            if not is_read and parsed_code(language) and _GETTEXT_ENDINGS & {*map(str.lower, path.suffixes)}:
                yield path, language


def _report_unused(path: Path, cause: str, hint: str, report: Report) -> None:
    report.warning(UNUSED_PO_FILE, Span(path), f"this file is not used: {cause}", hint)
