"""The manual entries for playing, and for scenarios."""

from cardwright.checks.entries import CheckInfo, error
from cardwright.model.diagnostics import Severity

PLAYING = (
    CheckInfo(
        "not-play-tested",
        Severity.NOTE,
        "The checks by playing could not be completed.\n\n"
        "Either the engine cannot start with an error that was lowered or waived, such as a missing deck, "
        "or the game is too large for their budget.",
    ),
)

REPLAYING = (
    error("unknown-game", "A scenario's `game` must be a bundled game or a folder, with rules to play by."),
    error("bad-setup", "A scenario's `setup` must be possible with the game's cards and board."),
    error("illegal-move", "Each move of a scenario must be legal, and lead to no broken invariant."),
    error("unmet-expectation", "What a scenario says under `expect` must hold after its last move."),
)
