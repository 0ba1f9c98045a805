"""The values that expressions compute with, and the limit on how much work they may do."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextvars import ContextVar
from dataclasses import dataclass, replace
from functools import reduce
from typing import Any, NamedTuple, NoReturn, Self

from cardwright.model import limits
from cardwright.model.diagnostics import InputError, suggest
from cardwright.model.phrases import Phrase, Run
from cardwright.model.records import record
from cardwright.model.units import Duration

NUMBERS = int, float
_LARGEST_NUMBER = 10**15
_MARKUP_SIGN = re.compile(r"\*|</?[A-Za-z]|:[A-Za-z][A-Za-z0-9-]*:|\\n")


class BudgetExceededError(Exception):
    """Raised when expressions do more work than their `Allowance`."""


class Allowance:
    """A limit on the work of expressions, used in a `with` statement.

    While it is entered, `spend` raises `BudgetExceededError` once more than `steps` are spent.
    """

    __slots__ = ("_token", "spent", "steps")

    def __init__(self, steps: int) -> None:
        self.steps, self.spent = steps, 0

    def __enter__(self) -> Self:
        self._token = _allowance.set(self)
        return self

    def __exit__(self, *_: object) -> None:
        _allowance.reset(self._token)


_allowance: ContextVar[Allowance | None] = ContextVar("allowance", default=None)


def spend(steps: int) -> None:
    if allowance := _allowance.get():
        allowance.spent += steps
        if allowance.spent > allowance.steps:
            raise BudgetExceededError


@record
class Function:
    """A function that expressions may call. No other value can be called."""

    call: Callable[..., Any]


class AbsentMemberError(InputError):
    """Raised when an expression asks for a member, such as a card or a label, that is not there."""


@record
class Absent:
    """The value of a missing key: false in a condition, an error anywhere else."""

    name: str
    known: Iterable[str]

    def __bool__(self) -> bool:
        return False

    def refuse(self) -> NoReturn:
        raise AbsentMemberError(f"there is no `{self.name}` here", suggest(self.name, self.known))


@dataclass(frozen=True, slots=True)
class Translated:
    """A text field: it prints in the current language, and compares as its source wording."""

    phrase: Phrase
    source: str

    def __bool__(self) -> bool:
        return bool(self.source)


@dataclass(frozen=True, slots=True)
class Abbreviated:
    """A duration that prints in its short form."""

    duration: Duration


class Markup(NamedTuple):
    """Words from the layout itself, whose markup takes effect."""

    text: str


class Marked(str):
    """A string that holds a layout's own markup. Its `parts` are `Markup`, and data that prints as it is."""

    parts: tuple[Any, ...]

    @classmethod
    def of(cls, source: str, pieces: Iterable[Any]) -> Self:
        whole, parts = cls(source), list[Any]()
        for piece in pieces:
            if type(piece) is Marked:
                parts += piece.parts
            elif part := piece if isinstance(piece, Markup | Translated | Phrase) else as_string(piece):
                parts.append(part)
        spend(len(parts))
        if len(parts) > limits.FIELD_CHARACTERS:
            raise InputError(f"this text has more than {limits.FIELD_CHARACTERS:,} parts", "shorten it")
        whole.parts = tuple(parts)
        return whole


def marked(written: Any) -> Any:
    """A value written in a layout. If it is a string with markup, that takes effect when it is printed."""
    if type(written) is str and _MARKUP_SIGN.search(written) and "{{" not in written:
        return Marked.of(written, [Markup(written)])
    return written


def present(value: Any) -> Any:
    return value.refuse() if type(value) is Absent else value


def comparable(value: Any) -> Any:
    kind = type(value)
    return value.source if kind is Translated else None if kind is Absent else value


def listed(value: Any) -> Any:
    """A list, about to be gone through."""
    items = comparable(present(value))
    spend(len(items or ()))
    return items or ()


def as_string(value: Any) -> str:
    """A value inside a setting, such as a file name: the same in every language."""
    if type(value) is str or type(value := comparable(present(value))) is str:
        return value
    if isinstance(value, Mapping | list | tuple | Function):
        raise InputError("a list or a mapping cannot be used as text", "name one of its values")
    if isinstance(value, Phrase):
        return value.plain
    if isinstance(value, float):
        return f"{value:.4f}".rstrip("0").rstrip(".")
    return "" if value is None else str(value)


def member(owner: Any, key: Any) -> Any:
    """`owner.key` and `owner[key]`. Only data is reachable, never an attribute of a Python object."""
    key = comparable(present(key))
    if owner is None or isinstance(owner, Absent):
        return owner
    if isinstance(owner, Duration):
        owner = {"seconds": owner.seconds, "minutes": owner.seconds / 60}
    if isinstance(owner, Mapping):
        name = as_string(key)
        return owner[name] if name in owner else Absent(name, owner)
    if isinstance(owner, list | tuple) and isinstance(key, int):
        return owner[key] if -len(owner) <= key < len(owner) else Absent(f"[{key}]", ())
    if isinstance(owner, Function):
        hint = "a counted word named `cards`, `decks` or `options` hides the usual value: rename it"
        raise InputError(f"this is a counted word or a function, and has no `{key}` inside it", hint)
    raise InputError(f"this value has no `{key}` inside it", "only mappings and lists have parts")


def number(value: Any) -> Any:
    if isinstance(value, NUMBERS) and abs(value) <= _LARGEST_NUMBER:
        return value
    if not isinstance(present(value), int | float):
        found = "nothing" if value is None else f"`{as_string(value)}`"
        raise InputError(
            f"a number is needed here, not {found}", "give the field a number, or test it with `if`"
        )
    raise InputError("this number is too large", f"stay below {_LARGEST_NUMBER:,}")


def joined(values: Any, separator: Any = "") -> str:
    strings = [
        as_string(value)
        for value in (listed(values) if isinstance(values, list | tuple) else present(values))
    ]
    glue = as_string(separator)
    if sum(map(len, strings)) + len(glue) * len(strings) > limits.FIELD_CHARACTERS:
        raise InputError(f"this text is longer than {limits.FIELD_CHARACTERS:,} characters", "shorten it")
    return glue.join(strings)


def joined_texts(values: Any, separator: Any = "", *path: Any) -> str | Translated:
    """As `joined`, but texts among the values still print in the current language."""
    parts = [reduce(member, path, value) for value in listed(values)] if path else values
    source = joined(parts, separator)
    if type(separator) is Marked or Marked in map(type, listed(parts)):
        return Marked.of(source, [piece for part in listed(parts) for piece in (separator, part)][1:])
    phrases = [part.phrase if isinstance(part, Translated) else part for part in listed(parts)]
    first = next((phrase for phrase in phrases if isinstance(phrase, Phrase)), None)
    if first is None:
        return source
    runs: list[Run] = []
    for phrase in phrases:
        printed = (
            (phrase.runs or [Run(phrase.plain)]) if isinstance(phrase, Phrase) else [Run(as_string(phrase))]
        )
        runs += (Run(as_string(separator)), *printed)
    return Translated(Phrase(source, first.span, first.language, tuple(runs[1:])), source)


def replaced(value: Any, old: Any, new: Any) -> str | Translated | None:
    """The text with `new` in place of each `old`. A translated text keeps its translation and its styles."""
    if present(value) is None:
        return None
    if not (sought := as_string(old)):
        raise InputError("`replace` has nothing to look for", "write it like `replace('@', ':gem:')`")
    source = joined(as_string(value).split(sought), new)
    if type(value) is Marked:
        return Marked.of(source, (_part_replaced(part, sought, new) for part in value.parts))
    phrase = value.phrase if type(value) is Translated else value
    if not isinstance(phrase, Phrase) or not phrase.runs:
        return joined_texts(as_string(value).split(sought), new)
    word = new.phrase if type(new) is Translated else new
    joined(phrase.plain.split(sought), word)  # refuses a translation that would grow too long
    if type(new) is Marked:
        stretches = [replace(phrase, runs=runs) for runs in _split_runs(phrase.runs, sought)]
        return Marked.of(source, [piece for each in stretches for piece in (new, each)][1:])
    runs = (
        run if run.icon else run._replace(text=run.text.replace(sought, as_string(word)))
        for run in phrase.runs
    )
    return Translated(replace(phrase, runs=tuple(runs)), source)


def _part_replaced(part: Any, sought: str, new: Any) -> Any:
    if type(part) is not Markup:
        return replaced(part, sought, new)
    return Marked.of("", [piece for text in part.text.split(sought) for piece in (new, Markup(text))][1:])


def _split_runs(runs: Sequence[Run], sought: str) -> list[tuple[Run, ...]]:
    stretches: list[list[Run]] = [[]]
    for run in runs:
        if run.icon or sought not in run.text:
            stretches[-1].append(run)
            continue
        first, *rest = ([run._replace(text=text)] if text else [] for text in run.text.split(sought))
        stretches[-1] += first
        stretches += rest
    return list(map(tuple, stretches))
