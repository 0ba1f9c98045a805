"""The board and the print sheets, from the frames that the PDFs are made of."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from cardwright.compose.artwork import compose_game, compose_pieces
from cardwright.compose.faces import compose_board, compose_deck
from cardwright.compose.rulebook import compose_rulebook
from cardwright.jobs.build.printouts import printouts
from cardwright.model.diagnostics import InputError, Report, is_failure
from cardwright.model.frame import Artwork, Faces, Frame, Group, Item
from cardwright.model.game import Card, Game
from cardwright.model.print_choices import INKS, SHEET_KINDS
from cardwright.model.units import NAMED_PAPERS, Size
from cardwright.preview.backend import Json
from cardwright.preview.backend.large_games import is_large
from cardwright.preview.backend.renderer import Renderer
from cardwright.preview.backend.state import PreviewState
from cardwright.project.checking import Edition
from cardwright.project.print_options import sheet_options_of, variant_of
from cardwright.text.layout_names import names_behind


def board(state: PreviewState, language: str) -> Json:
    """What is `stale` has an error, so the page keeps its last good picture if it has one."""
    game, renderer, report = state.reading.game(language), state.renderer, Report()
    frame = compose_board(game.board, game, renderer.painter(report, game)) if game and game.board else None
    return {"picture": frame and renderer.picture(frame), "stale": not frame or report.has_errors}


def sheets(state: PreviewState, language: str, paper: str, sheet: str, ink: str) -> Json:
    answer: Json = {
        "paper": list(NAMED_PAPERS),
        "sheet": SHEET_KINDS,
        "ink": INKS,
        "files": [],
        "whole": False,
        "keepLast": True,
    }
    game, report, sheet_options = state.reading.game(language), Report(), sheet_options_of(paper, sheet)
    if game is None:
        return answer
    game = replace(game, variant=variant_of(ink))
    artwork, picture = _laid_out(state.renderer, game, sheet_options.rulebook_page, report)
    try:
        made = printouts(Edition(game, artwork), sheet_options)
    except InputError as error:
        return answer | {"refusal": {"code": "refused", "message": error.message, "hint": error.hint}}
    files = [
        {
            "name": name,
            "sheets": printout.sheets,
            "twoSided": printout.two_sided,
            "shortEdge": printout.short_edge,
            "pages": list(map(picture, printout.pages)),
        }
        for name, printout in made.items()
    ]
    whole = not (report.has_errors or is_failure(state.reading.faults))
    # A large game's earlier sheets were never all drawn, so there are no last good ones to keep.
    return answer | {"files": files, "whole": whole, "keepLast": not is_large(game)}


def _laid_out(
    renderer: Renderer, game: Game, paper: Size, report: Report
) -> tuple[Artwork, Callable[[Frame], Json]]:
    """The artwork, and what makes a picture of a page of it."""
    if not is_large(game):
        return compose_game(game, paper, report), renderer.picture
    stand_ins, painter = PlaceholderCards(renderer, game, report), renderer.painter(report, game)
    artwork = Artwork(
        stand_ins.cards,
        compose_board(game.board, game, painter) if game.board else None,
        compose_rulebook(game.rulebook, game, paper, painter) if game.rulebook else (),
        compose_pieces(game, stand_ins.cards, painter),
    )
    renderer.forget_promises()
    return artwork, lambda page: renderer.promise(page.size, partial(stand_ins.filled, page))


class PlaceholderCards:
    def __init__(self, renderer: Renderer, game: Game, report: Report) -> None:
        self._renderer, self._game = renderer, game
        self._fronts: dict[Item, Card] = {}
        self.cards = tuple(self._stand_ins(report))

    def filled(self, page: Frame) -> Frame:
        """The page with each stand-in's real front."""
        cards = dict.fromkeys(self._cards_in(page.items))
        drawn = self._renderer.compose(self._game, list(cards), False, Report())

        def real(item: Item) -> Item:
            if not isinstance(item, Group) or item.shared:
                return item
            if card := self._fronts.get(item):
                return Group(drawn[card].front.items if card in drawn else ())
            return replace(item, items=tuple(map(real, item.items)))

        return replace(page, items=tuple(map(real, page.items)))

    def _stand_ins(self, report: Report) -> Iterator[Faces]:
        """Backs are drawn, as a card may have none, and cards mostly share them."""
        game, painter = self._game, self._renderer.painter(report)
        for deck in game.decks:
            layout = deck.layout
            # Whether the front sees to low ink decides how the back is drawn too.
            inked = (
                e for e in layout.front if game.variant.low_ink and "low_ink" in names_behind(layout, [e])
            )
            bare = replace(deck, layout=replace(layout, front=tuple(inked)[:1]))
            for card, front, back in compose_deck(bare, game, painter):
                mark = Group(())
                self._fronts[mark] = card
                yield Faces(card, Frame(front.size, (mark,), cut=front.cut), back)

    def _cards_in(self, items: Sequence[Item]) -> Iterator[Card]:
        for group in items:
            if isinstance(group, Group):
                yield from [self._fronts[group]] if group in self._fronts else self._cards_in(group.items)
