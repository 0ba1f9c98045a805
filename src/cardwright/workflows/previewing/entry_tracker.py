"""Gives each entry of the YAML card files a handle, which stays with it when it is moved or renamed.

A card's key cannot serve: without an id, it comes from the title and from the cards before it.
"""

from collections.abc import Container, Sequence
from contextlib import suppress
from pathlib import Path
from secrets import token_hex
from typing import Any, NamedTuple

from cardwright.model.diagnostics import InputError
from cardwright.read.editing.card_list import CardList
from cardwright.workflows.previewing.entry_matching import Written, match_same, matched
from cardwright.workflows.previewing.saving import current_bytes

_MOST_REMOVED = 10_000


class _Listing(NamedTuple):
    data: bytes
    entries: dict[str, Written]


def new_handle() -> str:
    return token_hex(8)


class EntryTracker:
    def __init__(self) -> None:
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
                    changed[file] = data, _entries(data)
        outdated = [
            file for file in dict.fromkeys([*files, *self._files]) if file in changed or file not in files
        ]
        listings = [self._files.pop(file) for file in outdated if file in self._files]
        old = {handle: entry for listing in listings for handle, entry in listing.entries.items()}
        new = [entry for _, entries in changed.values() for entry in entries]
        if not (old or changed):
            return
        partners = matched(list(old.values()), new)
        old |= self._removed
        match_same(list(old.values()), new, partners)
        known = {partners[at]: handle for at, handle in enumerate(old) if at in partners}
        handles = (known.get(at) or new_handle() for at in range(len(new)))
        for file, (data, entries) in changed.items():
            self._files[file] = _Listing(data, {next(handles): entry for entry in entries})
        self._remember(old, set(known.values()))

    def record(self, file: Path, data: bytes, handles: Sequence[str]) -> None:
        """For the preview's own writes, in which there is nothing to guess."""
        old = self._files[file].entries | self._removed
        self._files[file] = _Listing(data, dict(zip(handles, _entries(data), strict=True)))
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


def _entries(data: bytes) -> list[Written]:
    cards = CardList.of(data)
    return [Written(entry.data(), cards.text_of(at)) for at, entry in enumerate(cards.entries)]
