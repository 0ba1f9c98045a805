"""Gives each entry of the YAML and CSV card files a handle, which stays with it when it is moved or renamed.

A card's key cannot serve: without an id, it comes from the title and from the cards before it.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Container, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from secrets import token_hex
from typing import Any, NamedTuple

from cardwright.model.diagnostics import InputError
from cardwright.model.merging import differences
from cardwright.preview.backend.card_files import Cards
from cardwright.preview.backend.saving import current_bytes

_MOST_REMOVED = 10_000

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


class _Listing(NamedTuple):
    """A card file's bytes, and its entries by handle."""

    data: bytes
    entries: dict[str, Written]


def new_handle() -> str:
    return token_hex(8)


class EntryTracker:
    """Follows the entries of the card files from one version of each file to the next."""

    def __init__(self, cards_in: Callable[[Path, bytes], Cards]) -> None:
        self._cards_in = cards_in
        self._files: dict[Path, _Listing] = {}
        # A card that was cut may yet be pasted.
        self._removed: dict[str, Written] = {}
        self.is_started = False

    def follow(self, files: Sequence[Path]) -> None:
        """Takes in the files as they are now. One that cannot be read keeps the entries that it had."""
        self.is_started = True
        changed: dict[Path, tuple[bytes, list[Written]]] = {}
        for file in files:
            with suppress(InputError):
                data = current_bytes(file)
                if file not in self._files or self._files[file].data != data:
                    changed[file] = data, _entries(self._cards_in(file, data))
        outdated = [
            file for file in dict.fromkeys([*files, *self._files]) if file in changed or file not in files
        ]
        listings = [self._files.pop(file) for file in outdated if file in self._files]
        old = {handle: entry for listing in listings for handle, entry in listing.entries.items()}
        new = [entry for _, entries in changed.values() for entry in entries]
        if not (old or changed):
            return
        partners = _matched(list(old.values()), new)
        old |= self._removed
        _match_same(list(old.values()), new, partners)
        known = {partners[at]: handle for at, handle in enumerate(old) if at in partners}
        handles = (known.get(at) or new_handle() for at in range(len(new)))
        for file, (data, entries) in changed.items():
            self._files[file] = _Listing(data, {next(handles): entry for entry in entries})
        self._remember(old, set(known.values()))

    def record(self, file: Path, data: bytes, handles: Sequence[str]) -> None:
        """For the preview's own writes, in which there is nothing to guess."""
        old = self._files[file].entries | self._removed
        self._files[file] = _Listing(
            data, dict(zip(handles, _entries(self._cards_in(file, data)), strict=True))
        )
        self._remember(old, self._files[file].entries.keys())

    def __contains__(self, file: Path) -> bool:
        return file in self._files

    def handles(self, file: Path, data: bytes) -> tuple[str, ...] | None:
        """None unless `data` is the file as it was last taken in."""
        listing = self._files.get(file)
        return tuple(listing.entries) if listing and listing.data == data else None

    def place(self, handle: str) -> tuple[Path, int] | None:
        """The entry's file, and its position there."""
        for file, listing in self._files.items():
            if handle in listing.entries:
                return file, list(listing.entries).index(handle)
        return None

    def same_as(self, values: Any) -> list[str]:
        """The handles of the entries that have these values, or else their id."""
        entries = [pair for listing in self._files.values() for pair in listing.entries.items()]
        id = Written(values).id
        return [handle for handle, entry in entries if entry.values == values] or [
            handle for handle, entry in entries if id and entry.id == id
        ]

    def _remember(self, old: dict[str, Written], kept: Container[str]) -> None:
        self._removed = dict([pair for pair in old.items() if pair[0] not in kept][:_MOST_REMOVED])


def _entries(cards: Cards) -> list[Written]:
    return [Written(entry.data(), cards.text_of(at)) for at, entry in enumerate(cards.entries)]


def _matched(old: Sequence[Written], new: Sequence[Written]) -> dict[int, int]:
    """The position in `new` of each entry of `old` that is still there, changed or not."""
    changed = list(differences([entry.text for entry in old], [entry.text for entry in new]))
    partners: dict[int, int] = {}
    start = shift = 0
    for change in changed:
        partners |= {at: at + shift for at in range(start, change.start)}
        start, shift = change.end, shift + len(change.items) - (change.end - change.start)
    partners |= {at: at + shift for at in range(start, len(old))}
    _match_same(old, new, partners)
    if len(partners) < min(len(old), len(new)):
        _match_alike(old, new, partners)
    return partners


def _match_same(old: Sequence[Written], new: Sequence[Written], partners: dict[int, int]) -> None:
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
