"""Draws what the page asks for, and names each picture after its look, so that only changes are fetched."""

from collections import OrderedDict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import TypeVar

from cardwright.compose.art.drawing import Drawing
from cardwright.compose.art.pictures import Pictures, miniatures
from cardwright.compose.artwork import compose_game
from cardwright.compose.faces import compose_deck
from cardwright.compose.finishing import Finisher
from cardwright.compose.layouts.painter import Painter
from cardwright.model.diagnostics import Report, UsageError
from cardwright.model.frame import Color, Faces, Frame, Group, Shape, Stroke
from cardwright.model.frame_hash import FrameHasher
from cardwright.model.game import Card, Game, PrintVariant
from cardwright.model.geometry import Outline, rectangle, scaling, transformed, translation
from cardwright.model.sheets import Printout
from cardwright.model.units import MM, Box, Size
from cardwright.preview.backend import Json
from cardwright.preview.backend.large_games import with_only
from cardwright.preview.backend.tiles import Tile
from cardwright.project.checking import Edition
from cardwright.write.svg import svg_bytes

_Key = TypeVar("_Key")
_Value = TypeVar("_Value")

_MOST_KEPT = 4000

_BLEED = 3 * MM
_SAFE_MARGIN = 3 * MM

_VEIL = Color(1, 1, 1, 0.45)
_HALO = Color(1, 1, 1, 0.85)
_CUT = Color(0.9, 0.15, 0.2)
_SAFE = Color(0, 0.45, 0.95)


class Renderer:
    """The preview's pictures: it lays them out, and keeps the recent ones for the page to fetch."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._frames: OrderedDict[str, Frame] = OrderedDict()
        self._pages: dict[str, Frame] = {}
        self._whole_pages: dict[str, Frame] = {}
        self._last_good: OrderedDict[tuple[str, str, bool], Faces] = OrderedDict()
        self._pictures, self._hasher, self._hashed = Pictures(folder), FrameHasher(), 0
        self._miniatures = lru_cache(2)(self._miniatures_of)
        self.edition = lru_cache(1)(_edition)

    def forget_pictures(self) -> None:
        self._pictures = Pictures(self._folder)
        self.edition.cache_clear()

    def painter(self, report: Report, showing: Game | None = None) -> Painter:
        """With `showing`, a layout may show that game's cards, which are drawn as it asks for them."""
        pictures = self._pictures.anew()
        if showing:
            pictures.makers = self._miniatures(showing)
        return Painter(self._folder, report, pictures)

    def compose(self, game: Game, cards: Sequence[Card], guides: bool, report: Report) -> dict[Card, Faces]:
        painter, finisher = self.painter(report), Finisher(_BLEED if guides else 0, low_ink=False)
        decks = (deck for deck in with_only(game, cards).decks if deck.cards)
        return {
            faces.card: finisher.card(faces) for deck in decks for faces in compose_deck(deck, game, painter)
        }

    def tiles(self, tiles: Iterable[Tile], language: str, guides: bool) -> Json:
        """The faces of each tile by its key: the last good ones, marked `stale`, while it has an error."""
        tiles = list(tiles)
        drawn = self._faultless_faces(tiles, language, guides)
        shown = {}
        for tile in tiles:
            place = tile.key, language, guides
            if tile.key in drawn and not (tile.broken and place in self._last_good):
                _keep(self._last_good, place, drawn[tile.key])
            faces = self._last_good.get(place) or self._faces_despite_errors(tile, language, guides)
            shown[tile.key] = self.faces(faces, guides) | {"stale": tile.broken or tile.key not in drawn}
        return shown

    def faces(self, faces: Faces | None, guides: bool) -> Json:
        sides = {"front": faces and faces.front, "back": faces and faces.back}
        return {side: self.picture(frame, guides) if frame else None for side, frame in sides.items()}

    def picture(self, frame: Frame, guides: bool = False) -> Json:
        millimetres = [round(side / MM, 1) for side in frame.size]
        shown = _with_guides(frame) if guides else frame
        self._hashed += 1
        if self._hashed % _MOST_KEPT == 0:
            self._hasher = FrameHasher()
        look = self._hasher.of(shown)
        _keep(self._frames, look, shown)
        return {"look": look, "size": list(shown.size), "mm": millimetres, "shaped": bool(shown.cut)}

    def pages(self, pdfs: Mapping[str, Printout], whole: bool) -> dict[str, list[Json]]:
        """The pictures of each PDF's pages. All are kept, and so are the last that were `whole`."""
        hasher, self._pages = FrameHasher(), {}
        pictures: dict[str, list[Json]] = {name: [] for name in pdfs}
        for name, printout in pdfs.items():
            for page in printout.pages:
                self._pages[look := hasher.of(page)] = page
                pictures[name].append({"look": look, "size": list(page.size), "shaped": bool(page.cut)})
        if whole:
            self._whole_pages = self._pages
        return pictures

    def svg(self, look: str) -> bytes | None:
        frame = self._frames.get(look) or self._pages.get(look) or self._whole_pages.get(look)
        try:
            return svg_bytes(frame) if frame else None
        except UsageError:
            return None  # one of its pictures has just changed, and the page will be told

    def _miniatures_of(self, game: Game) -> dict[str, Callable[[str], Drawing]]:
        def miniature(side: str, id: str) -> Drawing:
            named = [card for card in game.cards if id in (card.id, card.base_id)]
            return miniatures(list(self.compose(game, named, False, Report()).values()))[side](id)

        return {side: cache(partial(miniature, side)) for side in miniatures(())}

    def _faultless_faces(self, tiles: Sequence[Tile], language: str, guides: bool) -> dict[str, Faces]:
        sound: dict[str, Faces] = {}
        for snapshot in {tile.snapshot for tile in tiles}:
            if snapshot and (game := snapshot.game(language)):
                cards = {
                    t.key: snapshot.card_in(game, t.card) for t in tiles if t.card and t.snapshot is snapshot
                }
                report = Report()
                drawn = self.compose(game, list(cards.values()), guides, report)
                if not report.has_errors:
                    sound |= {key: drawn[card] for key, card in cards.items() if card in drawn}
                elif len(tiles) > 1:
                    for tile in tiles:
                        sound |= self._faultless_faces([tile], language, guides) if tile.key in cards else {}
        return sound

    def _faces_despite_errors(self, tile: Tile, language: str, guides: bool) -> Faces | None:
        """For a card that has never been right: whatever can be drawn of it."""
        game = tile.snapshot and (tile.snapshot.game(language) or tile.snapshot.source)
        if not (game and tile.snapshot and tile.card):
            return None
        card = tile.snapshot.card_in(game, tile.card)
        return self.compose(game, [card], guides, Report()).get(card)


def _edition(game: Game, variant: PrintVariant, page: Size) -> tuple[Edition, Report]:
    """All that the game prints, with its rulebook on `page`, and what went wrong in laying it out."""
    game, report = replace(game, variant=variant), Report()
    return Edition(game, compose_game(game, page, report)), report


def _keep(recent: OrderedDict[_Key, _Value], key: _Key, value: _Value) -> None:
    recent[key] = value
    recent.move_to_end(key)
    if len(recent) > _MOST_KEPT:
        recent.popitem(last=False)


def _with_guides(frame: Frame) -> Frame:
    width, height = frame.size
    whole = Size(width + 2 * _BLEED, height + 2 * _BLEED)
    cut = frame.cut or rectangle(Box(0, 0, width, height))
    inward = scaling(*(max(0, 1 - 2 * _SAFE_MARGIN / side) for side in frame.size)).about(
        width / 2, height / 2
    )
    veil = Shape((*rectangle(Box(-_BLEED, -_BLEED, *whole)), *cut), _VEIL, even_odd=True)
    items = (*frame.items, veil, *_line(cut, _CUT, ()), *_line(transformed(cut, inward), _SAFE, (3, 2)))
    return Frame(whole, (Group(items, translation(_BLEED, _BLEED)),))


def _line(outline: Outline, color: Color, dash: tuple[float, ...]) -> tuple[Shape, Shape]:
    return Shape(outline, stroke=Stroke(_HALO, 1.4)), Shape(outline, stroke=Stroke(color, 0.7, dash=dash))
