"""`calibrate`: writes the sheet from which a printer's back offset is read."""

import os
from pathlib import Path

from cardwright.compose.calibration import SMALLEST_PAPER, calibration_sheet
from cardwright.files.writing import write_output
from cardwright.model.diagnostics import UsageError
from cardwright.model.game import Game
from cardwright.model.print_choices import TWO_SIDED_KINDS
from cardwright.project.languages import has_shipped_lines
from cardwright.project.loading import known_language
from cardwright.project.print_options import Offset, choice, paper_name, sheet_options_of
from cardwright.text.lines import Lines
from cardwright.text.lines.calibration import CALIBRATION
from cardwright.write.pdf import pdf_bytes


def calibrate(
    out: str | os.PathLike[str] = "build",
    *,
    game: Game | None = None,
    language: str | None = None,
    paper: str = "a4",
    sheet: str = "duplex",
    back_offset: Offset = (0, 0),
) -> tuple[Path, list[str]]:
    """Writes `out/calibration.pdf`, or `out` itself if it ends in `.pdf`. Returns its path, and notes.

    The sheet is in the language of `game`, whose lines and fonts it uses, or else in `language`.
    """
    sheet_options = sheet_options_of(
        paper, choice(sheet, "two-sided sheet", TWO_SIDED_KINDS), back_offset=back_offset
    )
    width, height = sheet_options.paper
    if width < SMALLEST_PAPER.width or height < max(width, SMALLEST_PAPER.height):
        least = paper_name(SMALLEST_PAPER)
        raise UsageError(f"the calibration sheet needs upright paper of at least {least}.")
    language = game.language if game else known_language(language or "en")
    lines = Lines(CALIBRATION, language, game.lines if game else None)
    printout = calibration_sheet(sheet_options, language, game)._replace(two_sided=not sheet_options.by_hand)
    path = Path(out) if Path(out).suffix.lower() == ".pdf" else Path(out) / "calibration.pdf"
    notes = write_output(path, pdf_bytes(printout, "Printer calibration", lines.language))
    if not has_shipped_lines(language) and any(
        lines.language_of(label) == "en" for label in CALIBRATION.lines
    ):
        if game:
            notes.append(f"Untranslated lines are in English: see `calibration:` in locales/{language}.po.")
        else:
            notes.append("The sheet is in English. Name a game that translates it.")
    return path, notes
