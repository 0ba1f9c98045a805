"""Formats counts, lists, values and quotations for messages."""

from collections.abc import Iterable, Mapping, Sequence
from functools import reduce


class Wording(str):
    """An English message or hint that keeps its template and values, so that the preview can translate it.

    `for_translator` takes its place when the problem lies in a translation.
    """

    template: str
    values: Mapping[str, object]
    for_translator: "Wording | None" = None


def worded(template: str, /, **values: object) -> Wording:
    """`template`, a literal, with each `{name}` filled in. A value may be worded in turn.

    Its French goes in `preview/backend/locales/fr.po`.
    """
    text = Wording(template.format_map(values))
    text.template, text.values = template, values
    return text


def by_reader(*, author: str, translator: Wording) -> Wording:
    """A message or hint that differs for a translator, who can change nothing but the translation."""
    text = Wording(author)
    text.template, text.values = (
        (author.template, author.values) if isinstance(author, Wording) else ("{text}", {"text": author})
    )
    text.for_translator = translator
    return text


def for_translator(text: str) -> str:
    return (text.for_translator or text) if isinstance(text, Wording) else text


def value_in(text: object, name: str) -> object:
    """The value of that name in a worded text, at any depth, or None."""
    values = text.values if isinstance(text, Wording) else {}
    inside = (value_in(each, name) for each in values.values())
    return values.get(name, next((each for each in inside if each is not None), None))


def all_of(items: Iterable[str]) -> str:
    """As in `a and b and c`, without repeats. After six, it only counts the rest."""
    first, *others = dict.fromkeys(items) or [""]
    if len(others) > 6:
        others[5:] = [worded("{count} more", count=len(others) - 5)]
    return reduce(lambda some, last: worded("{some} and {last}", some=some, last=last), others, first)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def first_few(names: Sequence[str], most: int) -> str:
    """As in `a, b and 3 more`."""
    return ", ".join(names[:most]) + (f" and {len(names) - most:,} more" if len(names) > most else "")


def as_written(value: object) -> str:
    """As in a YAML file, where Python's `True` is `true`."""
    return str(value).lower() if isinstance(value, bool) else str(value)


def shortened(text: str, most: int) -> str:
    """To at most so many characters, the ellipsis included."""
    return text if len(text) <= most else text[: most - 1].rstrip() + "…"


def printable(text: str) -> str:
    return "".join(letter if letter.isprintable() else " " for letter in text)


def as_points(share: float) -> str:
    """A difference between shares, in signed percentage points."""
    return f"{100 * share:+z.1f}"
