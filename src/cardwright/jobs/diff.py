"""`diff`: compares two versions of a game, card by card."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import zip_longest
from pathlib import Path
from typing import Any

from cardwright.files.git import find_commit
from cardwright.files.writing import write_output
from cardwright.jobs.build.reprints import manifests_in
from cardwright.model.contents import (
    BoxedCard,
    CardChange,
    CardDifference,
    Contents,
    Differences,
    FieldChange,
    PartDifference,
    PicturePair,
    changes,
)
from cardwright.model.diagnostics import UsageError
from cardwright.model.frame import Faces, Frame
from cardwright.model.frame_hash import FrameHasher
from cardwright.model.phrases import language_key
from cardwright.model.units import PAPERS
from cardwright.model.wording import as_written
from cardwright.project.checking import Edition
from cardwright.project.editions import contents_of, parts_of, without_version
from cardwright.project.sources import Source, as_chosen, choices_of, find_source, find_sources
from cardwright.project.versions import drawn, drawn_as_of
from cardwright.write.manifest import MANIFEST, Manifest, read_manifest

_PAGE = PAPERS["a4"]


@dataclass
class _Version:
    """A game in one language. From a manifest it has no `edition`, so no pictures and no texts."""

    contents: Contents
    edition: Edition | None = None

    @cached_property
    def faces(self) -> dict[str, Faces]:
        return {faces.card.id: faces for faces in self.edition.artwork.cards} if self.edition else {}

    @cached_property
    def parts(self) -> dict[str, tuple[Frame, ...]]:
        return parts_of(self.edition.artwork) if self.edition else {}

    @cached_property
    def unstamped(self) -> "_Version":
        """The same, drawn with a fixed version number: for comparing, not for showing."""
        edition = self.edition and self.edition._replace(artwork=without_version(self.edition.artwork))
        return _Version(self.contents, edition)


_Versions = dict[tuple[str, str], _Version]  # by game and language


def diff(
    old: Source,
    new: Source,
    *,
    games: Sequence[Source] = (),
    languages: Sequence[str] = (),
) -> list[Differences]:
    """What changed, for each game and language.

    A version is a source, a manifest, an output folder, a git commit, or `COMMIT:SOURCE`. A bare commit
    stands for `games` as they were then: by default the other version's source, or else those found here.
    """
    manifests = [manifest for side in (old, new) for manifest in _manifests(side)]
    languages = languages or list(dict.fromkeys(manifest.language for manifest in manifests))
    games = games or [path for side in (old, new) if (path := _source_path(side))]
    before, after = (_versions(side, games, languages) for side in (old, new))
    if len({game for game, _ in before}) == len({game for game, _ in after}) == 1:
        name = next(iter(after))[0]  # two folders or files need not have the same name
        before = {(name, language): version for (_, language), version in before.items()}
    elif manifests:
        built = {manifest.game for manifest in manifests}
        before, after = ({key: side[key] for key in side if key[0] in built} for side in (before, after))
    keys = list(after | before)
    for language in {*map(language_key, languages)} - {language_key(language) for _, language in keys}:
        raise UsageError(f"neither version has `{language}` text.")
    if not keys:
        raise UsageError("neither commit holds the game.")
    nothing = _Version(Contents())
    return [_compared(*key, before.get(key, nothing), after.get(key, nothing)) for key in keys]


def save_page(found: Sequence[Differences], old: str, new: str, path: Path) -> list[str]:
    """Writes the differences as a web page, and returns what to tell the user."""
    from cardwright.write.diff_page import diff_page

    return write_output(path, diff_page(found, _label(old, new), _label(new, old)))


def _label(side: str, other: str) -> str:
    """The page is for sharing: a path that leaves this folder is cut to the end that tells the two apart."""
    ref, colon, named = ("", "", side) if Path(side).is_absolute() else side.rpartition(":")
    if not Path(named).anchor and ".." not in Path(named).parts:
        return side
    own, others = (Path(path).resolve().parts[:0:-1] for path in (named, other))
    shared = next((at for at, (a, b) in enumerate(zip(own, others, strict=False)) if a != b), 0)
    return ref + colon + "/".join(own[shared::-1])


def _manifests(side: Source) -> list[Manifest]:
    """The manifest that this version names, or those in its output folder."""
    if _source_path(side):
        return []
    if os.path.isdir(side):  # noqa: PTH112 (never raises)
        return list(map(read_manifest, manifests_in(Path(side))))
    return [read_manifest(Path(side))] if Path(side).suffix.lower() == ".json" else []


def _source_path(side: Source) -> Path | None:
    try:
        return None if Path(side).name == MANIFEST else find_source(side)
    except UsageError:
        return None


def _versions(side: Source, games: Sequence[Source], languages: Sequence[str]) -> _Versions:
    if manifests := _manifests(side):
        wanted = [each for each in manifests if language_key(each.language) in map(language_key, languages)]
        if not wanted:
            own = ", ".join(sorted({f"`{each.language}`" for each in manifests}))
            raise UsageError(f"`{side}` tells only of {own}.")
        return {(each.game, each.language): _Version(each.contents) for each in wanted}
    if path := _source_path(side):
        editions = list(drawn(path, languages, _PAGE).values())
    else:
        editions = list(_committed(side, games, languages))
    return {
        (edition.game.name, edition.game.language): _Version(contents_of(edition.artwork), edition)
        for edition in editions
    }


def _committed(side: Source, games: Sequence[Source], languages: Sequence[str]) -> Iterator[Edition]:
    ref, _, named = os.fspath(side).partition(":")
    try:
        find_commit(ref, find_source(games[0]) if games and not named else Path(named))
    except UsageError as error:
        try:
            find_source(side)
        except UsageError as as_source:
            raise UsageError(f"{as_source} Nor is it a commit: {error}.") from error
    for path in [as_chosen(Path(named), choices_of(side))] if named else _games_of(games):
        commit = find_commit(ref, path)
        editions = drawn_as_of(commit, ref, path, languages, _PAGE)
        if named and editions is None:
            raise UsageError(f"`{ref}` has no game or card file at `{named}`.")
        yield from (editions or {}).values()


def _games_of(named: Sequence[Source]) -> list[Path]:
    try:
        return find_sources(named)
    except UsageError as error:
        if named:
            raise
        raise UsageError(
            "no game is here or under ./cards. Name the one to compare with `--game`."
        ) from error


def _compared(game: str, language: str, old: _Version, new: _Version) -> Differences:
    found = changes(old.contents.cards, new.contents.cards)
    seen, earlier = {change.card.id for change in found}, {card.id: card for card in old.contents.cards}
    unseen = (
        CardChange(earlier[card.id], card, 0, 0)
        for card in new.contents.cards
        if card.id not in seen and card.id in earlier and earlier[card.id].hash == card.hash
    )
    hasher = FrameHasher()
    cards = [
        CardDifference(change, _fields(change, old, new), _views(change, old, new, hasher))
        for change in found
    ]
    cards += (
        CardDifference(change, fields, ()) for change in unseen if (fields := _fields(change, old, new))
    )
    return Differences(game, language, tuple(cards), tuple(_parts(old, new, hasher)))


def _fields(change: CardChange, old: _Version, new: _Version) -> tuple[FieldChange, ...]:
    sides = ((change.before, old), (change.after, new))
    whole = all(version.edition for card, version in sides if card)
    before, after = (
        _values(card, version.faces[card.id] if whole else None) if card else {} for card, version in sides
    )
    names = [name for name in after | before if before.get(name) != after.get(name)]
    return tuple(FieldChange(name, before.get(name), after.get(name)) for name in names)


def _values(boxed: BoxedCard, faces: Faces | None) -> dict[str, str]:
    values = {"title": boxed.title} if boxed.title else {}
    if faces:
        fields = {name: value for name, value in faces.card.fields.items() if name not in ("id", "each")}
        values |= {name: text.plain for name, text in faces.card.texts.items()}
        values |= {name: _written(value) for name, value in fields.items() if name not in values}
    return values | {"deck": boxed.deck, "copies": str(boxed.copies)}


def _written(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {_written(part)}" for key, part in sorted(value.items())) + "}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_written, value))}]"
    return as_written(value)


def _views(change: CardChange, old: _Version, new: _Version, hasher: FrameHasher) -> tuple[PicturePair, ...]:
    return _differing(_sides(change, old, new), _sides(change, old.unstamped, new.unstamped), hasher)


def _differing(
    shown: Sequence[PicturePair], compared: Sequence[PicturePair], hasher: FrameHasher
) -> tuple[PicturePair, ...]:
    """The pairs whose counterparts in `compared` differ."""
    same = {pair.name for pair in compared if hasher.of(pair.before) == hasher.of(pair.after)}
    return tuple(pair for pair in shown if pair.name not in same)


def _pages(name: str, old: _Version, new: _Version) -> list[PicturePair]:
    pages = zip_longest(old.parts.get(name, ()), new.parts.get(name, ()))
    return [PicturePair(f"page {at}", *pair) for at, pair in enumerate(pages, start=1)]


def _sides(change: CardChange, old: _Version, new: _Version) -> tuple[PicturePair, ...]:
    before = old.faces.get(change.before.id) if change.before and change.kind != "copies" else None
    after = new.faces.get(change.after.id) if change.after else None
    return (
        PicturePair("front", before.front if before else None, after.front if after else None),
        PicturePair("back", before.back if before else None, after.back if after else None),
    )


def _parts(old: _Version, new: _Version, hasher: FrameHasher) -> Iterator[PartDifference]:
    for name in {**new.contents.parts, **old.contents.parts}:
        before, after = old.contents.parts.get(name), new.contents.parts.get(name)
        if before != after:
            views = _differing(_pages(name, old, new), _pages(name, old.unstamped, new.unstamped), hasher)
            yield PartDifference(
                name, "changed" if before and after else "new" if after else "removed", views
            )
