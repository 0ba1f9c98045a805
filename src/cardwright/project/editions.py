"""The checked editions that a build or an export prints: the chosen cards, in the chosen ink."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, NamedTuple

from cardwright.model.contents import BoxedCard, CardChange, Contents, changes
from cardwright.model.diagnostics import (
    DOCUMENTED,
    ContentError,
    Diagnostic,
    Report,
    Severity,
    Topic,
    UsageError,
    is_failure,
)
from cardwright.model.frame import Artwork, Frame, Group, Item
from cardwright.model.frame_hash import FrameHasher
from cardwright.model.game import Game, PrintVariant
from cardwright.model.places import Span
from cardwright.model.sheets import SheetOptions
from cardwright.model.units import Size
from cardwright.project.additions import base_artwork, is_playable, trimmed
from cardwright.project.checking import Edition, EditionCheck, check_game, drawing_faults
from cardwright.project.selection import Selection, kept_ids, narrowed, sets_of
from cardwright.project.sorting import CardOrder
from cardwright.project.tasks import ALONE, TaskRunner


@dataclass(frozen=True)
class PickedCards:
    """The cards chosen in one game, by id."""

    kept: set[str]
    again: set[str]  # named by `--reprint`
    unwanted: set[str]  # named by `--without`
    left_out: int  # how many copies are not kept


class CheckedGames(NamedTuple):
    """The editions of each source, and all that the checks found in them."""

    sources: list[tuple[Path, list[Edition]]]
    report: Report

    @property
    def editions(self) -> list[Edition]:
        return [edition for _, editions in self.sources for edition in editions]


@dataclass
class EditionRequest:
    """Which cards to print, and in which ink.

    With `as_a_game`, the chosen cards are checked as a game of their own. Otherwise the whole game is.
    So it is for a set or an expansion, which prints alone unless `with_base`.
    A `stamp` takes the place of the game's version.
    """

    variant: PrintVariant
    only: Selection
    without: Selection
    reprint: Selection = field(default_factory=Selection)
    order: CardOrder = field(default_factory=CardOrder)
    as_a_game: bool = True
    stamp: str | None = None
    with_base: bool = False
    picked: dict[str, PickedCards] = field(default_factory=dict, init=False)  # by game, once checked
    # By an expansion's name and language.
    replaced: dict[tuple[str, str], list[CardChange]] = field(default_factory=dict, init=False)

    @property
    def choices(self) -> dict[str, Any]:
        """The ink and the choice of cards, as a manifest or an index holds them."""
        ink = "low" if self.variant.low_ink else "full"
        return {"ink": ink, "only": self.only.terms, "without": self.without.terms}

    def check(
        self,
        paths: Sequence[Path],
        languages: Sequence[str],
        page: Size,
        sheet_options: SheetOptions,
        also: EditionCheck = lambda edition: (),
        runner: TaskRunner = ALONE,
    ) -> CheckedGames:
        """Reads, lays out and checks each source, with its rulebook set on `page`."""
        report, sources = Report(), []
        for path, stage in runner.stages(paths):
            editions = check_game(
                path, languages, [page], report,
                prepare=self.pick, sheet_options=sheet_options, also=also, runner=stage,
            )  # fmt: skip
            sources.append((path, [self.printed_part(each, page) for each in editions]))
        # A card that could not be read may be the very one that was asked for.
        about_files = {id for id, entry in DOCUMENTED.items() if entry.topic is Topic.FILES}
        misread = is_failure(found for found in report if found.id in about_files)
        if all(editions for _, editions in sources) and not misread:
            self.require_met([editions[0].game for _, editions in sources])
        drawn = [edition.artwork for _, editions in sources for edition in editions]
        if self.stamp and not report.has_errors and not any(artwork.unstamped for artwork in drawn):
            raise UsageError("no layout prints the stamp. Give one a text with `{{ game.version }}`.")
        return CheckedGames(sources, report)

    def require_printable(
        self,
        checked: CheckedGames,
        sheet_options: SheetOptions,
        earlier: Mapping[Game, Contents] | None = None,
    ) -> tuple[Diagnostic, ...]:
        """Raises `ContentError` on any error, but for one in the look of a card that is not printed.

        It returns the warnings and notes. `earlier` has the box that each game is compared with, if any.
        """
        if not checked.report.has_errors:
            return tuple(checked.report)
        boxes, report = earlier or {}, Report()
        printing = [(each, self._printed_ids(each, boxes.get(each.game))) for each in checked.editions]
        report.extend(_lenient_on_unprinted(checked.report, printing, sheet_options))
        if report.has_errors:
            raise ContentError(report)
        return tuple(report)

    def applied(self, game: Game) -> Game:
        """Any version of a game, as this request would have printed it."""
        if self.as_a_game:
            only = Selection() if self._is_a_part(game) else self.only
            game = narrowed(game, kept_ids(game, only, self.without))
        return replace(game, variant=self.variant, version=game.version if self.stamp is None else self.stamp)

    def printed_part(self, edition: Edition, page: Size) -> Edition:
        """The edition with only the cards of a chosen set, or only what an expansion's base lacks."""
        game, artwork = edition
        if self._is_a_part(game):
            ids = self.only.ids(game)
            if not self.as_a_game or all(card.id in ids for card in game.cards):
                return edition
            return Edition(
                game, trimmed(artwork, {card.id: card.copies for card in game.cards if card.id in ids})
            )
        if game.base is None or self.with_base or self.reprint or not (base := base_artwork(game, page)):
            return edition
        old, new = contents_of(base), contents_of(artwork)
        changed = changes(old.cards, new.cards)
        self.replaced[game.name, game.language] = [change for change in changed if change.to_take_out]
        copies = {change.card.id: change.to_print for change in changed if change.after}
        parts = frozenset(name for name, hash in new.parts.items() if old.parts.get(name) != hash)
        return Edition(game, trimmed(artwork, copies, parts))

    def _is_a_part(self, game: Game) -> bool:
        """Whether `only` chooses cards to add to a game: an expansion's, sets, or tags that make no game."""
        if not self.only or game.base:
            return bool(self.only)
        ids = self.only.ids(game)
        in_sets = set[str]().union(*(cards for cards in sets_of(game).values() if cards <= ids))
        if ids and ids == in_sets:
            return True
        tags = {
            f"{prefix}{tag.casefold()}" for card in game.cards for tag in card.tags for prefix in ("", "tag:")
        }
        return tags >= {*self.only.terms} and not is_playable(narrowed(game, ids))

    def kept(self, edition: Edition) -> Edition:
        """The edition with the artwork of only the chosen cards that have copies."""
        ids = self.picked[edition.game.name].kept
        cards = tuple(faces for faces in edition.artwork.cards if faces.card.copies and faces.card.id in ids)
        return edition._replace(artwork=replace(edition.artwork, cards=cards))

    def _printed_ids(self, edition: Edition, earlier: Contents | None) -> set[str]:
        picked = self.picked[edition.game.name]
        ids = {card.id for card in edition.game.cards if card.copies} & picked.kept
        if earlier is None:
            return ids & picked.again if self.reprint else ids
        # A card that could not be drawn at all is not known to be unchanged.
        drawn = contents_of(edition.artwork).cards
        changed = {change.card.id for change in changes(earlier.cards, drawn) if change.to_print}
        return ids - ({card.id for card in drawn} - changed - picked.again)

    def pick(self, game: Game) -> Game:
        kept = kept_ids(game, self.only, self.without)
        left_out = sum(card.copies for card in game.cards if card.id not in kept)
        self.picked[game.name] = PickedCards(kept, self.reprint.ids(game), self.without.ids(game), left_out)
        return self.applied(game)

    def require_met(self, games: Sequence[Game]) -> None:
        for selection in (self.only, self.without, self.reprint):
            selection.require_met()
        self.order.require_known(games)
        for game in games:
            picked = self.picked[game.name]
            if picked.left_out and not any(card.copies for card in game.cards if card.id in picked.kept):
                raise UsageError(f"that choice leaves no card of {game.name}.")


def _lenient_on_unprinted(
    diagnostics: Iterable[Diagnostic],
    editions: Sequence[tuple[Edition, set[str]]],
    sheet_options: SheetOptions,
) -> Iterator[Diagnostic]:
    """Each edition comes with the ids that it prints. An error of the other cards alone becomes a warning.

    A fault may lie in the layout and name no card, so each group of cards is drawn again by itself.
    """
    of_printed: set[tuple[str, Span]] = set()
    of_others: set[tuple[str, Span]] = set()

    def faults(edition: Edition, ids: Collection[str]) -> Iterator[tuple[str, Span]]:
        return ((found.id, found.span) for found in drawing_faults(edition.game, ids, sheet_options))

    printing = [(edition, ids | _pictured(edition.artwork)) for edition, ids in editions]
    for edition, ids in printing:
        of_others.update(faults(edition, {card.id for card in edition.game.cards} - ids))
    for edition, ids in printing if of_others else ():
        of_printed.update(faults(edition, ids))
    harmless = of_others - of_printed
    for found in diagnostics:
        if found.severity is Severity.ERROR and (found.id, found.span) in harmless:
            message = f"{found.message}; the card is not printed this time"
            yield replace(found, severity=Severity.WARNING, message=message)
        else:
            yield found


def _pictured(artwork: Artwork) -> set[str]:
    """The cards that the board, the rules or a piece shows."""
    frames = (*artwork.boards.values(), *artwork.rulebook, *artwork.pieces.values())
    shown = {id(group.items) for frame in frames for group in _groups(frame.items)}
    return {
        card.id
        for card, *faces in artwork.cards
        if any(face and face.items and id(face.items) in shown for face in faces)
    }


def _groups(items: Iterable[Item]) -> Iterator[Group]:
    for item in items:
        if isinstance(item, Group):
            yield item
            yield from _groups(item.items)


def contents_of(artwork: Artwork) -> Contents:
    """The hash of each card and part. The game's version makes no difference to them."""
    hasher, artwork = FrameHasher(), without_version(artwork)
    known = artwork.hashes
    cards = tuple(
        BoxedCard(
            card.deck, card.id, card.title, card.copies, known.get((front, back)) or hasher.of(front, back)
        )
        for card, front, back in artwork.cards
        if card.copies
    )
    return Contents(cards, {name: hasher.of(*frames) for name, frames in parts_of(artwork).items()})


def without_version(artwork: Artwork) -> Artwork:
    """The same cards and parts, drawn with a version that is the same in every build."""
    if artwork.unstamped is None:
        return artwork
    fixed = artwork.unstamped()
    by_id = {faces.card.id: faces for faces in fixed.cards}
    return replace(fixed, cards=tuple(by_id.get(faces.card.id, faces) for faces in artwork.cards))


def parts_of(artwork: Artwork) -> dict[str, tuple[Frame, ...]]:
    """The frames of the board, the rulebook and the pieces, by file name."""
    parts = {**{f"{id}.pdf": (board,) for id, board in artwork.boards.items()}, "rules.pdf": artwork.rulebook}
    parts |= {f"{id}.pdf": (piece,) for id, piece in artwork.pieces.items()}
    return {name: frames for name, frames in parts.items() if frames}
