"""Finds where each label, and the game's title, prints.

A layout may compute a label's name, join it to other words or print a text that quotes it. So the game is
drawn with a marker in place of each, and the markers are looked for.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from cardwright.compose.artwork import compose_game
from cardwright.jobs.site_cards import headings_and_facts
from cardwright.model.boards import MAIN_BOARD
from cardwright.model.diagnostics import Report
from cardwright.model.frame import Artwork, Frame, GlyphRun, Group, Item
from cardwright.model.game import Game
from cardwright.model.phrase_walk import PhraseId, reworded
from cardwright.model.phrases import Phrase
from cardwright.model.units import PAPERS
from cardwright.text.filling import filled
from cardwright.text.layout_names import names_behind
from cardwright.text.markup import placeholders

_MARKER = re.compile(r"§(\d+)§")
_NAMES = {
    "fronts": "fronts of the {} deck",
    "backs": "backs of the {} deck",
    "board": "the board",
    "other-board": "the board “{}”",
    "rulebook": "the rulebook",
    "box": "the box ({}.pdf)",
    "piece": "{}.pdf",
    "site": "the web site",
}


class Place(NamedTuple):
    """A part of a game. `name` is that of its deck, board or piece."""

    kind: str
    name: str = ""

    def __str__(self) -> str:
        return _NAMES[self.kind].format(self.name)


def label_places(game: Game) -> dict[str, list[Place]]:
    """By context, such as `label:start`. The web site is named only for a label that prints nowhere."""
    contexts: list[str] = []

    def mark(id: PhraseId, text: Phrase) -> Phrase:
        if not id.card and id.name.startswith(("label:", "game:title")):
            quoted = "".join(f"{{{{ {each} }}}}" for each in placeholders(text.wording))
            contexts.append(id.name)
            return replace(text, wording=f"§{len(contexts) - 1}§{quoted}", runs=None)
        return replace(text, runs=None) if "{{" in text.wording or game.symbols else text

    def found(words: Iterable[str]) -> list[str]:
        numbers = set(_MARKER.findall("".join(words)))
        return [context for at, context in enumerate(contexts) if str(at) in numbers]

    marked = filled(reworded(game, mark), Report())
    rules = []
    if book := marked.rulebook:  # its texts need no laying out
        rules = [text.plain for block in book.printed for text in block.texts]
        marked = replace(marked, rulebook=replace(book, blocks=book.blocks[:1]))
    artwork = compose_game(marked, PAPERS["a4"], Report())
    places = defaultdict(list)
    for place, frames in _parts(marked, artwork).items():
        words = _words((item for frame in frames for item in frame.items), set())
        for context in found([*words, *(rules if place.kind == "rulebook" else ())]):
            places[context].append(place)
    if any(f"label:{name}" not in places for name in game.labels):
        for context in found(headings_and_facts(marked, artwork.cards)):
            places.setdefault(context, [Place("site")])
    return dict(places)


def _parts(game: Game, artwork: Artwork) -> dict[Place, list[Frame]]:
    parts = defaultdict(list)
    for card, front, back in artwork.cards:
        parts[Place("fronts", card.deck)].append(front)
        parts[Place("backs", card.deck)] += [back] if back else []
    for id, board in artwork.boards.items():
        parts[Place("board") if id == MAIN_BOARD else Place("other-board", id.partition("-")[2])] = [board]
    parts[Place("rulebook")] += artwork.rulebook
    for piece in (piece for piece in game.pieces if piece.id in artwork.pieces):
        holds_cards = names_behind(piece.layout, piece.layout.front) & {"stack", "main_stack"}
        parts[Place("box" if holds_cards else "piece", piece.id)] = [artwork.pieces[piece.id]]
    return parts


def _words(items: Iterable[Item], seen: set[Group]) -> Iterator[str]:
    for item in items:
        if isinstance(item, GlyphRun):
            yield from (word.text for word in item.words)
        elif isinstance(item, Group) and item not in seen:
            seen.add(item)
            yield from _words(item.items, seen)
