"""The calibration sheet that the Print view offers."""

import tempfile

from cardwright.jobs.calibrate import calibrate
from cardwright.preview.backend.state import PreviewState


def calibration_file(state: PreviewState, language: str, paper: str, sheet: str) -> dict[str, bytes]:
    """A printer can be calibrated even while the game has errors."""
    with tempfile.TemporaryDirectory() as out:
        game = state.snapshot.game(language)
        file, _ = calibrate(out, game=game, language=language, paper=paper, sheet=sheet)
        return {file.name: file.read_bytes()}
