"""Draws a large game's cards in batches, which may go to different processes.

Each batch has a new painter, so that its drawings do not depend on what its process drew before.
"""

from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from functools import partial
from itertools import groupby
from typing import Any, NamedTuple, Protocol

from cardwright.compose.art.pictures import Pictures
from cardwright.compose.faces import compose_deck
from cardwright.compose.layouts.color_functions import Palette
from cardwright.compose.layouts.painter import Painter
from cardwright.model.diagnostics import TOO_LARGE, Report
from cardwright.model.frame import Faces, Frame
from cardwright.model.game import Game

SECONDS_A_CARD = 0.0006
_FEWEST_CARDS = 1500
_SMALLEST_BATCH, _LARGEST_BATCH = 150, 1000


class Runner(Protocol):
    """What is needed here of a job's `TaskRunner`."""

    def tell(self, share: float) -> None: ...

    def map(
        self, work: Callable[[Any], Any], tasks: Sequence[Any], seconds: float
    ) -> Generator[Any, None, None]: ...


class _Batch(NamedTuple):
    """A drawn batch. Its `faces` go by each card's place in the game, and its `palettes` by deck."""

    faces: list[tuple[int, Frame, Frame | None]]
    palettes: dict[str, Palette]
    report: Report


def compose_cards(game: Game, painter: Painter, runner: Runner | None) -> tuple[Faces, ...]:
    """The faces of every card that can be drawn. Without a `runner`, they are one batch."""
    count = len(game.cards)
    if runner and count >= _FEWEST_CARDS:
        work = partial(_drawn, game, painter.pictures)
        with closing(runner.map(work, list(_places(count)), count * SECONDS_A_CARD)) as batches:
            if (cards := _joined(game, batches, painter.report)) is not None:
                return cards
    drawn: list[Faces] = []
    for faces in (faces for deck in game.decks for faces in compose_deck(deck, game, painter)):
        drawn.append(faces)
        if runner:
            runner.tell(len(drawn) / count)
    return tuple(drawn)


def _places(count: int) -> Iterator[range]:
    """Large batches waste least work. The last ones are small, so that the processes end together."""
    first = 0
    while first < count:
        size = min(max((count - first) // 5, _SMALLEST_BATCH), _LARGEST_BATCH)
        yield range(first, min(first + size, count))
        first += size


def _drawn(game: Game, pictures: Pictures, places: range) -> _Batch:
    batch = _Batch([], {}, Report())
    painter = Painter(game.folder, batch.report, pictures.anew())
    decks, place_of = {deck.id: deck for deck in game.decks}, {game.cards[at]: at for at in places}
    for id, cards in groupby(place_of, lambda card: card.deck):
        palette = batch.palettes[id] = Palette()
        drawn = compose_deck(replace(decks[id], cards=tuple(cards)), game, painter, palette)
        batch.faces.extend((place_of[card], front, back) for card, front, back in drawn)
    return batch


def _joined(game: Game, batches: Generator[_Batch, None, None], report: Report) -> tuple[Faces, ...] | None:
    """None if a layout asks for too much work. One painter gives up on it sooner than many would."""
    cards: list[Faces] = []
    found, palettes = Report(), {deck.id: Palette() for deck in game.decks}
    for batch in batches:
        if any(each.id == TOO_LARGE for each in batch.report):
            return None
        cards += (Faces(game.cards[at], front, back) for at, front, back in batch.faces)
        found.extend(batch.report)
        for id, palette in batch.palettes.items():
            palettes[id].add(palette)
    report.extend(found)
    for deck in () if game.variant.low_ink else game.decks:
        report.extend(palettes[deck.id].clashes(deck))
    return tuple(cards)
