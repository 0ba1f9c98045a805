"""Tells which entry of a card file became which, after an edit made in another program."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from cardwright.model.merging import differences

_ALIKE = 0.5
# In the same place less will do, though not so little once the id has changed too.
_ALIKE_UNDER_ANOTHER_ID = 0.25
# A word that more cards have does not point to any of them.
_MOST_SHARING_A_WORD = 20


class Written(NamedTuple):
    """An entry's values, and its text with its comments."""

    values: Any
    text: str = ""

    @property
    def id(self) -> str:
        return str(self.values.get("id", "")) if isinstance(self.values, dict) else ""


def matched(old: Sequence[Written], new: Sequence[Written]) -> dict[int, int]:
    """The position in `new` of each entry of `old` that is still there, changed or not."""
    changed = list(differences([entry.text for entry in old], [entry.text for entry in new]))
    partners: dict[int, int] = {}
    start = shift = 0
    for change in changed:
        partners |= {at: at + shift for at in range(start, change.start)}
        start, shift = change.end, shift + len(change.items) - (change.end - change.start)
    partners |= {at: at + shift for at in range(start, len(old))}
    match_same(old, new, partners)
    if len(partners) < min(len(old), len(new)):
        _match_alike(old, new, partners)
    return partners


def match_same(old: Sequence[Written], new: Sequence[Written], partners: dict[int, int]) -> None:
    """Adds to `partners` the entries that have the same text, the same values or the same id."""
    marks: tuple[Callable[[Written], str], ...] = (
        lambda entry: entry.text,
        lambda entry: repr(entry.values),
        lambda entry: entry.id,
    )
    for mark in marks:
        free = defaultdict(list)
        for at in reversed(_free(new, partners)):
            free[mark(new[at])].append(at)
        free.pop("", None)
        for at, entry in enumerate(old):
            if at not in partners and (same := free.get(mark(entry))):
                partners[at] = same.pop()


def _free(new: Sequence[Written], partners: dict[int, int]) -> list[int]:
    return sorted(set(range(len(new))) - set(partners.values()))


def _match_alike(old: Sequence[Written], new: Sequence[Written], partners: dict[int, int]) -> None:
    old_words = [set(_words(entry.values)) for entry in old]
    free = {at: set(_words(new[at].values)) for at in _free(new, partners)}
    uses = Counter(word for words in old_words for word in words)
    having = defaultdict(list)
    for at, words in free.items():
        for word in words:
            having[word].append(at)

    def likeness(at: int, to: int) -> float:
        """From 0 to 1. A word counts for less the more cards had it."""
        groups = (old_words[at] & free[to], old_words[at], free[to])
        shared, before, after = (sum(1 / (uses[word] or 1) for word in sorted(group)) for group in groups)
        return 2 * shared / (before + after or 1)

    candidates = {
        (at, to)
        for at, words in enumerate(old_words)
        if at not in partners
        for word in words
        if len(having[word]) <= _MOST_SHARING_A_WORD
        for to in having[word]
    }
    for score, _, at, to in sorted((-likeness(at, to), abs(at - to), at, to) for at, to in candidates):
        if -score >= _ALIKE and at not in partners and to in free:
            partners[at] = to
            del free[to]

    # What is left may still stand where it stood: after the same card, or before it.
    for order, step, beyond in ((range(len(old)), 1, -1), (range(len(old))[::-1], -1, len(new))):
        for at in order:
            if at not in partners and (to := beyond + step) in free:
                least = _ALIKE_UNDER_ANOTHER_ID if old[at].id and new[to].id else 0
                if likeness(at, to) > least or len(old[at].values) == len(new[to].values) == 1:
                    partners[at] = to
                    del free[to]
            beyond = partners.get(at, beyond)


def _words(value: Any, path: str = "") -> Iterator[str]:
    """Each with the field that it is in."""
    if isinstance(value, dict):
        for key, part in value.items():
            yield from _words(part, f"{path}{key}.")
    elif isinstance(value, list):
        for part in value:
            yield from _words(part, path)
    else:
        yield from (f"{path} {word}" for word in value.split())
