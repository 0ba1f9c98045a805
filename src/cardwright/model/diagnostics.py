"""Diagnostics: what is wrong, where, and how to fix it. Also the exceptions that report it."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from difflib import get_close_matches
from enum import StrEnum
from inspect import cleandoc
from pathlib import Path
from typing import Any, NamedTuple, NewType

from cardwright.model.places import Span
from cardwright.model.wording import Wording, by_reader


class Severity(StrEnum):
    """How serious a diagnostic is.

    An error stops a build. A warning fails only `check --strict`, and a note fails nothing.
    """

    ERROR = "error"
    WARNING = "warning"
    NOTE = "note"


class Topic(StrEnum):
    """The headings of the manual's page of checks, in order."""

    FILES = "Files"
    CARDS = "Cards"
    PRINTING = "Printing"
    TRANSLATIONS = "Translations"
    PLAYING = "Playing"
    SETTINGS = "Severities and waivers"
    SCENARIOS = "Scenarios"


class CheckInfo(NamedTuple):
    """What the manual says of one id. If it is `firm`, a game can neither lower nor waive its errors."""

    id: str
    severity: Severity
    topic: Topic
    manual: str
    firm: bool = False

    @property
    def summary(self) -> str:
        return " ".join(self.manual.partition("\n\n")[0].split())


CheckId = NewType("CheckId", str)
"""An id that has its entry in the manual. It comes from `documented`, or repeats that of a `@check`."""

DOCUMENTED: dict[str, CheckInfo] = {}
"""The ids that the modules imported so far have declared."""


def documented(id: str, severity: Severity, topic: Topic, manual: str, *, firm: bool = False) -> CheckId:
    """Declares an id beside the code that raises it, with its usual severity and its manual entry.

    An error declared here leaves nothing sound to print, so it is firm. `firm` says the same of the errors
    of an id that is usually a warning. A check that a game may lower is a `@check` function instead.
    """
    DOCUMENTED[id] = CheckInfo(id, severity, topic, cleandoc(manual), firm or severity is Severity.ERROR)
    return CheckId(id)


@dataclass(frozen=True, slots=True)
class Playthrough:
    """Every move of a game of the cards in `folder`, played with `options` over the game's own."""

    folder: Path
    options: Mapping[str, Any]
    moves: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Problem:
    """What a check finds. `card` is the base id of the card at fault, if there is one."""

    span: Span
    message: str
    hint: str
    card: str | None = None
    playthrough: Playthrough | None = field(default=None, compare=False, repr=False)


@dataclass(frozen=True, slots=True)
class Diagnostic:
    """A problem with its check's id and severity. `language` is set when only one language has it.

    `playthrough` is the game that shows it, when it was found by playing.
    """

    id: str
    severity: Severity
    span: Span
    message: str
    hint: str
    card: str | None = None
    language: str | None = None
    playthrough: Playthrough | None = field(default=None, compare=False, repr=False)

    def __post_init__(self) -> None:
        # In the message itself, so that every output format names the cell.
        if self.span.cell.row and (place := f" ({self.span.cell})") not in self.message:
            message = self.message + place
            if isinstance(self.message, Wording):  # a translation is in no cell
                message = by_reader(author=message, translator=self.message.for_translator or self.message)
            object.__setattr__(self, "message", message)


class Report:
    """A collection of diagnostics without duplicates, so that one run can report them all."""

    def __init__(self) -> None:
        self._found: dict[Diagnostic, None] = {}

    def extend(self, diagnostics: Iterable[Diagnostic]) -> None:
        self._found.update(dict.fromkeys(diagnostics))

    def error(self, id: CheckId, span: Span, message: str, hint: str) -> None:
        self._found[Diagnostic(id, Severity.ERROR, span, message, hint)] = None

    def warning(self, id: CheckId, span: Span, message: str, hint: str) -> None:
        self._found[Diagnostic(id, Severity.WARNING, span, message, hint)] = None

    def note(self, id: CheckId, span: Span, message: str, hint: str) -> None:
        self._found[Diagnostic(id, Severity.NOTE, span, message, hint)] = None

    @property
    def has_errors(self) -> bool:
        return any(found.severity is Severity.ERROR for found in self._found)

    def __iter__(self) -> Iterator[Diagnostic]:
        return iter(sorted(self._found, key=lambda found: found.span))


def is_failure(diagnostics: Iterable[Diagnostic], *, strict: bool = False) -> bool:
    """Whether there is an error or, with `strict`, a warning."""
    failing = (Severity.ERROR, Severity.WARNING) if strict else (Severity.ERROR,)
    return any(found.severity in failing for found in diagnostics)


class InputError(Exception):
    """A fault in a user's input, without a place. The caller that knows the place reports it."""

    def __init__(self, message: str, hint: str) -> None:
        super().__init__(message)
        self.message = message
        self.hint = hint


class UsageError(Exception):
    """Raised for a wrong request, whatever the files hold: no such game, language or paper."""


class ContentError(Exception):
    """Raised when the user's files have errors. `diagnostics` holds them all, with any warnings."""

    def __init__(self, diagnostics: Iterable[Diagnostic]) -> None:
        self.diagnostics = tuple(diagnostics)
        super().__init__(self.diagnostics)

    def __str__(self) -> str:
        return "\n".join(f"{d.span.file}:{d.span.line}: {d.message}" for d in self.diagnostics)


def nearest(word: str, known: Iterable[str]) -> str | None:
    """The known word that `word` most likely misspells."""
    by_folded = {name.casefold(): name for name in known}
    folded = word.casefold()
    # difflib rates two swapped letters too low in a short word, such as `form` for `from`.
    swapped = (
        folded[:at] + folded[at + 1] + folded[at] + folded[at + 2 :] for at in range(min(len(folded), 8) - 1)
    )
    matches = [each for each in (folded, *swapped) if each in by_folded]
    matches = matches or get_close_matches(folded, by_folded, n=1, cutoff=0.7)
    return by_folded[matches[0]] if matches else None


def suggest(word: str, known: Iterable[str]) -> str:
    """A hint for an unknown word: the nearest known one, or else the choices."""
    choices = list(dict.fromkeys(known))
    if match := nearest(word, choices):
        return f"did you mean `{match}`?"
    if not choices:
        return "remove it"
    listed = ", ".join(f"`{choice}`" for choice in choices[:20])
    return f"use one of {listed}" + (", …" if len(choices) > 20 else "")


# Nearly every stage raises these two.
BAD_VALUE = documented(
    "bad-value",
    Severity.ERROR,
    Topic.FILES,
    """A value must be of the kind, and within the range, that its key takes.

    Fails: `copies: many`. Passes: `copies: 4`.
    """,
)
TOO_LARGE = documented(
    "too-large",
    Severity.ERROR,
    Topic.FILES,
    "Files, fields, decks, boards and layouts must stay within cardwright's limits.",
)
