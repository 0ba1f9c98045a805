"""Undo and redo. Each takes back one change, and keeps whatever was done to the file since."""

import re
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from cardwright.model.diagnostics import InputError
from cardwright.model.merging import Merged, differences, merge
from cardwright.preview.backend import Json, RefusalError
from cardwright.preview.backend.card_entries import conflicts_in, key_at, listed
from cardwright.preview.backend.card_files import Cards
from cardwright.preview.backend.problems import shown_name
from cardwright.preview.backend.saving import EntryChange, FileChange, current_bytes, version_of
from cardwright.preview.backend.state import PreviewState

# A line, with those that continue it in a PO file.
_LINE = re.compile(rb'[^\n]*\n(?:"[^\n]*\n)*|[^\n]+')


class _Reversal(NamedTuple):
    """The change that takes back another, and where it conflicts with later edits."""

    change: FileChange
    conflicts: list[Json]


def undo(state: PreviewState, keep: str = "", seen: str = "") -> Json:
    """Where the same value was changed since, it returns both versions, until told which to `keep`.

    `seen` is the version of the file that they came with.
    """
    return _step(state, state.done, state.undone, keep, seen)


def redo(state: PreviewState, keep: str = "", seen: str = "") -> Json:
    return _step(state, state.undone, state.done, keep, seen)


def _step(
    state: PreviewState, steps: list[FileChange], opposite: list[FileChange], keep: str, seen: str
) -> Json:
    if not steps:
        raise RefusalError("no-history")
    state.reload_if_changed()
    last, tracker = steps[-1], state.tracker()
    pick = Merged._fields.index("theirs" if keep == "theirs" else "mine")
    home = _home(state, last)
    if not home.is_file() or (last.entry and home not in tracker):
        # It goes to the bottom, so that it stands in the way of no other.
        steps.insert(0, steps.pop())
        raise RefusalError("missing", home.name)
    change, conflicts = (
        _of_entry(state, last, last.entry, home, pick) if last.entry else _of_lines(last, pick)
    )
    if conflicts and seen != (version := version_of(change.before)):
        return {"file": shown_name(change.file, state.folder), "seen": version, "conflicts": conflicts}
    answer = state.write(change)
    steps.pop()
    if change.after != change.before:
        opposite.append(change)
    # A step of the table view is about no one card, so none is opened.
    if change.entry and (change.key or change.entry.before != change.entry.after):
        place = tracker.place(change.entry.handle)
        answer["key"] = place and key_at(
            state, place[0], state.cards_in(change.file, change.after), place[1], 0, change.key
        )
    return answer


def _home(state: PreviewState, last: FileChange) -> Path:
    """The file that the change is now in. That of a renamed file is found by the cards that it had."""
    tracker, entry = state.tracker(), last.entry
    handles = [entry.handle, *(() if last.file.is_file() else entry.after)] if entry else []
    return next((place[0] for place in map(tracker.place, handles) if place), last.file)


def _merged_lines(last: FileChange, now: bytes) -> Merged:
    return merge(*(_LINE.findall(data) for data in (last.after, last.before, now)))


def _as_it_was_typed(state: PreviewState, last: FileChange, cards: Cards, edited: Cards) -> bytes:
    """The earlier lines, with their quotes and comments, where putting them back gives the same cards."""
    merged = _merged_lines(last, bytes(cards))
    with suppress(InputError):
        if bytes(edited) != bytes(cards) and not merged.has_conflict:
            by_lines = state.cards_in(last.file, b"".join(merged.mine))
            if [entry.data() for entry in by_lines.entries] == [entry.data() for entry in edited.entries]:
                return bytes(by_lines)
    return bytes(edited)


def _of_lines(last: FileChange, pick: int) -> _Reversal:
    now = current_bytes(last.file)
    merged = _merged_lines(last, now)
    conflicts = [
        {"mine": _shown(merged.mine[start:end]), "theirs": _shown(lines)}
        for start, end, lines in differences(*merged)
    ]
    return _Reversal(FileChange(last.file, now, b"".join(merged[pick]), last.key), conflicts)


def _shown(lines: list[bytes]) -> str:
    return b"".join(lines).decode(errors="replace").strip()


def _of_entry(state: PreviewState, last: FileChange, entry: EntryChange, file: Path, pick: int) -> _Reversal:
    cards, handles = listed(state, file)
    handle, earlier = entry.handle, state.cards_in(file, last.before)

    def reversal(edited: Cards, after: tuple[str, ...], conflicts: list[Json]) -> _Reversal:
        data = _as_it_was_typed(state, last, cards, edited)
        change = FileChange(file, bytes(cards), data, last.key, EntryChange(handle, handles, after))
        return _Reversal(change, conflicts)

    if (bytes(cards), handles) == (last.after, entry.after):
        return reversal(earlier, entry.before, [])

    later = state.cards_in(file, last.after)
    if entry.before == entry.after and len(changed := _changed(entry.after, later, earlier)) > 1:
        edits, conflicts = _of_many(changed, cards, handles, pick)
        return reversal(cards.with_changes(edits), handles, conflicts)

    def values_in(listing: Cards, order: tuple[str, ...]) -> Any:
        return listing.entry(order.index(handle)).data() if handle in order else None

    saved, wanted = values_in(later, entry.after), values_in(earlier, entry.before)
    now = values_in(cards, handles)
    if not all(isinstance(side, dict) for side in (saved, wanted, now)):
        # A card is there or it is not: half of one is no use.
        merged = merge(*(None if side is None else (side,) for side in (saved, wanted, now)))
        conflicts = [{"mine": wanted, "theirs": now}] if merged.has_conflict else []
        values = merged[pick] and merged[pick][0]
    else:
        merged = merge(saved, wanted, now)
        conflicts, values = conflicts_in(merged), merged[pick]

    if values == now:
        return reversal(cards, handles, conflicts)
    if now is None:
        was = entry.before.index(handle)
        positions = {other: at for at, other in enumerate(handles)}
        at = next((positions[other] + 1 for other in entry.before[:was][::-1] if other in positions), 0)
        restored = cards.with_entry_of(at, earlier, was)  # type: ignore[arg-type]
        return reversal(restored, (*handles[:at], handle, *handles[at:]), conflicts)
    at = handles.index(handle)
    if values is None:
        return reversal(cards.without(at), handles[:at] + handles[at + 1 :], conflicts)
    if not (isinstance(now, dict) and isinstance(values, dict)):
        raise RefusalError("unreadable", file.name)
    return reversal(cards.with_fields(at, _differing(now, values)), handles, conflicts)


def _differing(now: Json, values: Json) -> Json:
    return {name: values.get(name) for name in now | values if values.get(name) != now.get(name)}


def _changed(handles: tuple[str, ...], later: Cards, earlier: Cards) -> dict[str, tuple[Any, Any]]:
    """The entries that a step changed, each with its values after and before."""
    pairs = ((new.data(), old.data()) for new, old in zip(later.entries, earlier.entries, strict=False))
    return {handle: pair for handle, pair in zip(handles, pairs, strict=False) if pair[0] != pair[1]}


def _of_many(
    changed: dict[str, tuple[Any, Any]], cards: Cards, handles: tuple[str, ...], pick: int
) -> tuple[dict[int, Json], list[Json]]:
    """The edits that take back a step of the table view, and their conflicts. A deleted card stays so."""
    edits, conflicts = {}, []
    for at, handle in enumerate(handles):
        if handle in changed and isinstance(now := cards.entry(at).data(), dict):
            merged = merge(*changed[handle], now)
            edits[at] = _differing(now, merged[pick])
            conflicts += conflicts_in(merged)
    return edits, conflicts
