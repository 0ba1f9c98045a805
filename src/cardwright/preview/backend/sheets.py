"""The Board and Print views. The sheets are laid out by the same functions as the PDFs of `build`."""

from cardwright.compose.faces import compose_board
from cardwright.jobs.build.printouts import printouts
from cardwright.model.boards import MAIN_BOARD
from cardwright.model.diagnostics import InputError, Report, is_failure
from cardwright.model.print_choices import INKS, SHEET_KINDS
from cardwright.model.units import NAMED_PAPERS, PAPERS
from cardwright.preview.backend import Json
from cardwright.preview.backend.state import PreviewState
from cardwright.project.print_options import back_offset_for, sheet_options_of, variant_of


def board(state: PreviewState, language: str, id: str = "") -> Json:
    """The picture of the board `id`, or else of the first, and the ids of all.

    It is `stale` if it has an error, and the page then keeps the last good one.
    """
    game, renderer, report = state.snapshot.game(language), state.renderer, Report()
    if game is None:
        return {"picture": None, "stale": True, "id": id, "ids": None}
    # A board whose file has an error is not in the game, but `game.yaml` still names it.
    ids = [MAIN_BOARD] * ("board" in game.origin.parts)
    ids += (
        f"{MAIN_BOARD}-{name}" for name in game.origin.part("boards").parts if "boards" in game.origin.parts
    )
    id = id if id in ids or not ids else ids[0]
    chosen = next((board for board in game.boards if board.id == id), None)
    frame = compose_board(chosen, game, renderer.painter(report, game)) if chosen else None
    stale = not frame or report.has_errors
    return {"picture": frame and renderer.picture(frame), "stale": stale, "id": id, "ids": ids}


def sheets(state: PreviewState, language: str, paper: str, sheet: str, ink: str) -> Json:
    """The pages of each PDF, and the choices on offer. They are `whole` unless the game has an error."""
    answer: Json = {
        "paper": list(NAMED_PAPERS),
        "sheet": SHEET_KINDS,
        "ink": INKS,
        "files": [],
        "whole": False,
    }
    sheet_options = sheet_options_of(paper, sheet, back_offset=back_offset_for(sheet).mm)
    game = state.snapshot.game(language)
    if game is None:
        return answer
    # Only the rulebook depends on the paper, so without one the cards need not be laid out again.
    page = sheet_options.rulebook_page if game.rulebook else PAPERS["a4"]
    edition, report = state.renderer.edition(game, variant_of(ink), page)
    try:
        pdfs = printouts(edition, sheet_options)
    except InputError as error:
        return answer | {"refusal": {"code": "refused", "message": error.message, "hint": error.hint}}
    whole = not (report.has_errors or is_failure(state.snapshot.faults))
    pages = state.renderer.pages(pdfs, whole)
    files = [
        {
            "name": name,
            "sheets": printout.sheets,
            "twoSided": printout.two_sided,
            "shortEdge": printout.short_edge,
            "pages": pages[name],
        }
        for name, printout in pdfs.items()
    ]
    return answer | {"files": files, "whole": whole}
