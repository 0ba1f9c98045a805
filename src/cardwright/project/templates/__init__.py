"""The small, complete games that `new --template` copies. Each is a folder beside this file."""

from pathlib import Path

_DESCRIPTIONS = {
    "deck-builder": "Saltwick: buy cards that improve your own deck.",
    "trick-taking": "Weathervane: the lowest card sets the next trump.",
    "shedding": "Going Up: ride a hotel lift to empty your hand.",
    "draft": "Window Box: keep one card and pass the rest.",
    "race": "Switchback: cycle up a mountain road, on a board.",
}


def templates() -> dict[str, str]:
    """Each template's name, with a line that describes it."""
    return dict(_DESCRIPTIONS)


def find_template(name: str) -> Path:
    from cardwright.model.diagnostics import UsageError, suggest  # not for `--help`, which lists templates

    if name not in _DESCRIPTIONS:
        raise UsageError(f"there is no template `{name}`: {suggest(name, _DESCRIPTIONS)}")
    return Path(__file__).with_name(name)
