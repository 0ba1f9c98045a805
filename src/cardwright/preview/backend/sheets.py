"""The Board and Print views. The sheets are laid out by the same functions as the PDFs of `build`."""

from cardwright.compose.faces import compose_board
from cardwright.jobs.build.printouts import printouts
from cardwright.model.diagnostics import InputError, Report, is_failure
from cardwright.model.print_choices import INKS, SHEET_KINDS
from cardwright.model.units import NAMED_PAPERS, PAPERS
from cardwright.preview.backend import Json
from cardwright.preview.backend.state import PreviewState
from cardwright.project.print_options import back_offset_for, sheet_options_of, variant_of


def board(state: PreviewState, language: str) -> Json:
    """The board's picture. It is `stale` if it has an error, and the page then keeps the last good one."""
    game, renderer, report = state.snapshot.game(language), state.renderer, Report()
    frame = compose_board(game.board, game, renderer.painter(report, game)) if game and game.board else None
    return {"picture": frame and renderer.picture(frame), "stale": not frame or report.has_errors}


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
