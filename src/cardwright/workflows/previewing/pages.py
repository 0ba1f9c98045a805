"""The board and the print sheets, from the frames that the PDFs are made of."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from cardwright.compose.artwork import compose_game
from cardwright.compose.faces import compose_board
from cardwright.compose.pieces import compose_pieces
from cardwright.compose.rulebook.pages import compose_rulebook
from cardwright.model.diagnostics import InputError, Report, is_failure
from cardwright.model.frame import Artwork, Frame
from cardwright.model.game import Game
from cardwright.model.print_choices import INKS, SHEET_KINDS
from cardwright.model.units import NAMED_PAPERS, Size
from cardwright.workflows.checking.examination import Edition
from cardwright.workflows.previewing import Json
from cardwright.workflows.previewing.easel import Renderer
from cardwright.workflows.previewing.large_games import is_large
from cardwright.workflows.previewing.stand_ins import PlaceholderCards
from cardwright.workflows.previewing.workbench import PreviewState
from cardwright.workflows.printing.options import sheet_options_of, variant_of
from cardwright.workflows.printing.printouts import printouts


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
