"""Draws a large game's cards in batches, which may go to different processes.

Each batch has a new painter, so that its drawings do not depend on what its process drew before.
"""

from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import field, replace
from itertools import groupby
from typing import Any, NamedTuple, NoReturn, Protocol

from cardwright.compose.art.pictures import Pictures
from cardwright.compose.faces import compose_deck
from cardwright.compose.layouts.color_functions import Palette
from cardwright.compose.layouts.painter import Painter
from cardwright.compose.survey import Survey, survey_of
from cardwright.model.diagnostics import TOO_LARGE, Report
from cardwright.model.frame import Artwork, Faces, Frame
from cardwright.model.frame_hash import FrameHasher
from cardwright.model.game import Card, Game
from cardwright.model.records import record
from cardwright.text.layout_names import names_behind

SECONDS_A_CARD = 0.0006
_FEWEST_CARDS = 1500
_SMALLEST_BATCH, _LARGEST_BATCH = 200, 1000


class Runner(Protocol):
    """What is needed here of a job's `TaskRunner`."""

    def tell(self, share: float) -> None: ...

    def map(
        self, work: Callable[[Any], Any], tasks: Sequence[Any], seconds: float, sizes: Sequence[float]
    ) -> Generator[Any, None, None]: ...


class _Batch(NamedTuple):
    """A drawn batch. Each of its `faces` is a card's place in it, its two frames and their hash."""

    faces: list[tuple[int, Frame, Frame | None, str]]
    palettes: dict[str, Palette]  # by deck
    report: Report


@record
class _BatchPainter:
    """Draws any of the game's cards."""

    game: Game
    survey: Survey
    pictures: Pictures
    hasher: FrameHasher = field(default_factory=FrameHasher)

    def __call__(self, cards: Sequence[Card]) -> _Batch:
        batch, hasher = _Batch([], {}, Report()), self.hasher
        painter = Painter(self.game.folder, batch.report, self.pictures.anew())
        decks = {deck.id: deck for deck in self.game.decks}
        place_of = {card: at for at, card in enumerate(cards)}
        for id, own in groupby(cards, lambda card: card.deck):
            palette = batch.palettes[id] = Palette()
            drawn = compose_deck(
                replace(decks[id], cards=tuple(own)), self.game, painter, palette, self.survey
            )
            batch.faces.extend(
                (place_of[card], front, back, hasher.of(front, back)) for card, front, back in drawn
            )
        hasher.forget_parts()
        return batch

    def __reduce__(self) -> tuple[object, ...]:
        """Another process gets only the cards that it draws, unless a layout looks at the others."""
        game = self.game
        layouts = (deck.layout for deck in game.decks)
        if not any(names_behind(each, each.front + each.back) & {"cards", "decks"} for each in layouts):
            game = replace(game, decks=tuple(replace(deck, cards=_NotSent()) for deck in game.decks))
        return _BatchPainter, (game, self.survey, self.pictures)


class _NotSent(tuple[Card, ...]):
    """Stands for a deck's cards in a worker. A batch that reads them fails, so its sender draws it."""

    def __iter__(self) -> NoReturn:
        raise RuntimeError("these cards were not sent")

    __len__ = __iter__

    def __reduce__(self) -> tuple[object, ...]:
        return _NotSent, ()


def compose_cards(game: Game, painter: Painter, runner: Runner | None) -> Artwork:
    """The faces of every card that can be drawn. Without a `runner`, they are one batch."""
    count = len(game.cards)
    if runner and count >= _FEWEST_CARDS:
        work, shares = _BatchPainter(game, survey_of(game), painter.pictures), list(_shares(game.cards))
        with closing(runner.map(work, shares, count * SECONDS_A_CARD, list(map(len, shares)))) as batches:
            if (cards := _joined(game, zip(shares, batches, strict=True), painter.report)) is not None:
                return cards
    drawn: list[Faces] = []
    for faces in (faces for deck in game.decks for faces in compose_deck(deck, game, painter)):
        drawn.append(faces)
        if runner:
            runner.tell(len(drawn) / count)
    return Artwork(tuple(drawn))


def _shares(cards: Sequence[Card]) -> Iterator[Sequence[Card]]:
    """Large batches waste least work. The last ones are small, so that the processes end together."""
    first = 0
    while first < len(cards):
        size = min(max((len(cards) - first) // 5, _SMALLEST_BATCH), _LARGEST_BATCH)
        yield cards[first : first + size]
        first += size


def _joined(game: Game, batches: Iterable[tuple[Sequence[Card], _Batch]], report: Report) -> Artwork | None:
    """None if a layout asks for too much work. One painter gives up on it sooner than many would."""
    cards, hashes = [], {}
    found, palettes = Report(), {deck.id: Palette() for deck in game.decks}
    for share, batch in batches:
        if any(each.id == TOO_LARGE for each in batch.report):
            return None
        for at, front, back, hash in batch.faces:
            cards.append(Faces(share[at], front, back))
            hashes[front, back] = hash
        found.extend(batch.report)
        for id, palette in batch.palettes.items():
            palettes[id].add(palette)
    report.extend(found)
    for deck in () if game.variant.low_ink else game.decks:
        report.extend(palettes[deck.id].clashes(deck))
    return Artwork(tuple(cards), hashes=hashes)
