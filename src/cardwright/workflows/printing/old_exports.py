"""Tells which exports in an output folder no longer match the game."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from cardwright.model.contents import Contents
from cardwright.model.game import Game
from cardwright.write.export.index import INDEX, read_index


def export_record(contents: Contents, choices: Mapping[str, Any]) -> dict[str, Any]:
    """What an index holds for `outdated_exports`. `choices` are the ink and the choice of cards."""
    cards = {card.id: f"{card.copies} {card.hash}" for card in contents.cards}
    return {**choices, "hashes": cards, "board": contents.parts.get("board.pdf")}


def outdated_exports(
    folder: Path, game: Game, contents: Contents, choices: Mapping[str, Any], but: str = ""
) -> Iterator[str]:
    """A note for each export in the `folder` of one language, but for the target that is being written."""
    for path in sorted(folder.glob(f"*/{INDEX}")):
        to, then = path.parent.name, read_index(path.parent)
        if to == but or then.get("to") != to:
            continue
        now = export_record(contents, choices)
        if not isinstance(then.get("hashes"), dict) or then.get("ink") != now["ink"]:
            yield f"{to}/ is from an earlier export, and may be out of date."
        elif _differs(then, now, game):
            yield f"{to}/ is out of date: export again with --to {to}."


def _differs(then: Mapping[str, Any], now: Mapping[str, Any], game: Game) -> bool:
    if then.get("board", now["board"]) != now["board"]:
        return True
    if all(then.get(name) == now[name] for name in ("only", "without")):
        return bool(then["hashes"] != now["hashes"])
    # With another choice of cards, a card that only one side holds proves nothing, unless it is gone.
    ids = {card.id for card in game.cards}
    return any(id not in ids or now["hashes"].get(id, look) != look for id, look in then["hashes"].items())
