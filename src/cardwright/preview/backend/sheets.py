"""The Board and Print views. The sheets are laid out by the same functions as the PDFs of `build`."""

import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path

from cardwright.compose.faces import compose_board
from cardwright.compose.print_guide import step_drawing
from cardwright.jobs.build.reprints import last_manifest
from cardwright.jobs.build.steps import PrintSteps
from cardwright.jobs.calibrate import calibrate
from cardwright.model import limits
from cardwright.model.boards import MAIN_BOARD
from cardwright.model.diagnostics import InputError, Report, UsageError, is_failure
from cardwright.model.export_targets import TARGETS
from cardwright.model.game import Game
from cardwright.model.print_choices import INKS, MARK_STYLES, SHEET_KINDS
from cardwright.model.units import NAMED_PAPERS, PAPERS
from cardwright.preview.backend import Json, RefusalError
from cardwright.preview.backend.kept_print import home_of, kept_manifest
from cardwright.preview.backend.print_choices import PrintChoices
from cardwright.preview.backend.problems import shown_name
from cardwright.preview.backend.state import PreviewState
from cardwright.project.print_options import back_offset_for
from cardwright.project.selection import sets_of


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


def sheets(
    state: PreviewState,
    language: str,
    paper: str,
    sheet: str,
    ink: str,
    bleed: str = "0",
    marks: str = "ticks",
    blanks: int = 0,
    cards: Mapping[str, Sequence[str]] = {},
    changed: bool = False,
    speaking: str = "en",
    dpi: int = limits.DPI,
) -> Json:
    """The pages of each PDF, the steps of printing them, and the choices on offer.

    The pages are `whole` unless the game has an error. `speaking` is the language of the steps.
    """
    choices = PrintChoices(language, paper, sheet, ink, bleed, marks, blanks, cards, changed, dpi)
    answer: Json = {
        "paper": list(NAMED_PAPERS),
        "sheet": SHEET_KINDS,
        "ink": INKS,
        "marks": MARK_STYLES,
        "dpi": [limits.DPI, 300, 150],
        "targets": {
            name: {"help": target.help, "options": target.options, "needsProfile": target.needs_profile}
            for name, target in TARGETS.items()
        },
        "files": [],
        "steps": [],
        "whole": False,
    }
    game = state.snapshot.game(language)
    if game is None:
        return answer
    try:
        answer |= {"sets": list(sets_of(game)), "offset": back_offset_for(sheet).mm}
        kept = kept_manifest(state, language)
        answer["kept"] = _about_kept(state, kept) if kept else None
        return answer | _laid_out(state, game, choices, kept, speaking)
    except InputError as error:
        return answer | {"refusal": {"code": "refused", "message": error.message, "hint": error.hint}}
    except (UsageError, RefusalError) as error:
        return answer | {"refusal": {"code": "refused", "message": getattr(error, "message", str(error))}}


def _about_kept(state: PreviewState, kept: Path) -> Json:
    """With the ink and the choice of cards that it was printed with, unless it cannot be read."""
    manifest = last_manifest(kept.parent)
    options = {name: manifest.options.get(name) for name in ("ink", "only", "without")} if manifest else {}
    return {"file": shown_name(kept, home_of(state)), "time": kept.stat().st_mtime, **options}


def _laid_out(
    state: PreviewState, game: Game, choices: PrintChoices, kept: Path | None, speaking: str
) -> Json:
    run, is_read = choices.print_run(kept), not is_failure(state.snapshot.faults)
    sheet_options, request = run.sheet_options, run.request
    chosen = request.pick(game)
    if is_read:
        request.require_met([game])
    # The cards are laid out again only for another game or page, and only the rulebook needs its page.
    page = sheet_options.rulebook_page if game.rulebook else PAPERS["a4"]
    edition, report = state.renderer.edition(
        chosen if request.only or request.without else game, request.variant, page
    )
    edition, earlier = request.printed_part(edition, page), None
    if baseline := choices.baseline(kept):
        (earlier,) = baseline.before(state.path, [game], sheet_options, request, run.options)
    built, pdfs, _, _ = run.lay_out(edition, Path(), earlier, last_manifest(kept.parent) if kept else None)
    whole = is_read and not report.has_errors
    pages = state.renderer.pages(pdfs, whole)
    files = [
        {
            "name": file.path.name,
            "sheets": file.sheets,
            "twoSided": file.two_sided,
            "unchanged": file.unchanged,
            "pages": pages[file.path.name],
        }
        for file in built.files
    ]
    steps = [
        step._asdict() | {"drawing": step.drawing and state.renderer.picture(step_drawing(step.drawing))}
        for step in PrintSteps(speaking, sheet_options, back_offset_for(choices.sheet)).in_order(built)
    ]
    return {"files": files, "steps": steps if whole else [], "whole": whole}


def calibration_file(state: PreviewState, language: str, paper: str, sheet: str) -> dict[str, bytes]:
    """A printer can be calibrated even while the game has errors."""
    with tempfile.TemporaryDirectory() as out:
        game = state.snapshot.game(language)
        file, _ = calibrate(out, game=game, language=language, paper=paper, sheet=sheet)
        return {file.name: file.read_bytes()}
