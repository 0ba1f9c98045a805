"""Lays a game out, to tell its translators where each label prints and how much room each text has."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from cardwright.compose.artwork import compose_game
from cardwright.model.diagnostics import Report
from cardwright.model.frame import Artwork, Frame, GlyphRun, Group, Item
from cardwright.model.game import Game
from cardwright.model.phrases import Run
from cardwright.model.places import Span
from cardwright.model.translations import RULEBOOK, Key, Message, TextCapacity, TextPlacement
from cardwright.model.units import PAPERS

_MARKER = re.compile(r"§(\d+)§")


def text_placement(game: Game, messages: Sequence[Message]) -> TextPlacement:
    if game.rulebook:  # its texts flow, so only what its layout puts on a page has a box
        game = replace(game, rulebook=replace(game.rulebook, blocks=game.rulebook.blocks[:1]))
    return TextPlacement(_rooms(game, messages), _label_places(game) if game.labels else {})


def _rooms(game: Game, messages: Sequence[Message]) -> dict[Key, TextCapacity]:
    """The tightest box of each text that prints in one."""
    rooms: dict[Span, TextCapacity] = {}
    for frame in _artwork(game).frames:
        for fit in (fit for fit in frame.fits if fit.capacity):
            room = TextCapacity(fit.capacity, fit.full_size_capacity)
            rooms[fit.span] = TextCapacity(*map(min, room, rooms.get(fit.span, room)))
    boxed = (message for message in messages if message.context != RULEBOOK)
    return {message.key: rooms[message.source.span] for message in boxed if message.source.span in rooms}


def _label_places(game: Game) -> dict[str, list[str]]:
    """A layout may compute a label's name, or join it to other words, so each prints as a marker to find."""
    names = list(game.labels)
    marked = {name: replace(game.labels[name], runs=(Run(f"§{at}§"),)) for at, name in enumerate(names)}
    places = defaultdict(list)
    for place, frames in _parts(_artwork(replace(game, labels=marked))).items():
        printed = "".join(_words((item for frame in frames for item in frame.items), set()))
        found = set(_MARKER.findall(printed))
        for name in (name for at, name in enumerate(names) if str(at) in found):
            places[name].append(place)
    return dict(places)


def _artwork(game: Game) -> Artwork:
    return compose_game(game, PAPERS["a4"], Report())


def _parts(artwork: Artwork) -> dict[str, list[Frame]]:
    parts = defaultdict(list)
    for card, front, back in artwork.cards:
        parts[f"fronts of the {card.deck} deck"].append(front)
        parts[f"backs of the {card.deck} deck"] += [back] if back else []
    parts["the board"] += [artwork.board] if artwork.board else []
    parts["the rulebook"] += artwork.rulebook
    return {**parts, **{f"{name}.pdf": [piece] for name, piece in artwork.pieces.items()}}


def _words(items: Iterable[Item], seen: set[Group]) -> Iterator[str]:
    for item in items:
        if isinstance(item, GlyphRun):
            yield from (word.text for word in item.words)
        elif isinstance(item, Group) and item not in seen:
            seen.add(item)
            yield from _words(item.items, seen)
