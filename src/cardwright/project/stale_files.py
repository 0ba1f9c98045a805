"""Files that an earlier run left in an output folder: those to remove, and exports that are out of date."""

import json
import os
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any

from cardwright.files.writing import digest_of
from cardwright.model.contents import Contents
from cardwright.model.export_targets import TARGETS
from cardwright.model.game import Game, Rulebook
from cardwright.model.wording import first_few
from cardwright.write.export.index import INDEX, read_index

_MOST_NAMED = 6
PART_KEYS = {"board": "boards", "boards": "boards", "pieces": "pieces", "rulebook": "rulebook"}
"""The keys of an export's record that are not about cards, and the kind of part that each is for."""


def clear_stale_files(folder: Path, recorded: Mapping[str, str], replaced: Collection[str]) -> list[str]:
    """Deletes those that are as cardwright wrote them, and says what became of them all.

    `recorded` has the SHA-256 of each file that the earlier run wrote, by its name within the folder.
    """
    removed, altered, stuck = [], [], []
    for name in _present(folder, recorded.keys() - replaced):
        if digest_of(folder / name) != recorded[name]:
            altered.append(name)
            continue
        try:
            (folder / name).unlink(missing_ok=True)
            removed.append(name)
        except OSError:
            stuck.append(name)
        with suppress(OSError):
            for emptied in Path(name).parents[:-1]:
                (folder / emptied).rmdir()
    outcomes = (
        ("Removed, as left by an earlier run", removed),
        ("Out of date, but kept as you have changed it", altered),
        ("Out of date, and could not be removed", stuck),
    )
    return [f"{outcome}: {first_few(names, _MOST_NAMED)}." for outcome, names in outcomes if names]


def _present(folder: Path, names: Collection[str]) -> list[str]:
    """Names come from the folder, never from the record, which could point anywhere."""
    walk = os.walk(folder) if names else ()
    paths = (Path(parent, file) for parent, _, files in walk for file in sorted(files))
    return [name for path in paths if (name := path.relative_to(folder).as_posix()) in names]


def export_record(game: Game, contents: Contents, choices: Mapping[str, Any]) -> dict[str, Any]:
    """What an index holds for `outdated_exports`. `choices` are the ink and the choice of cards."""
    cards = {card.id: f"{card.copies} {card.hash}" for card in contents.cards}
    others = {name: hash for name, hash in contents.parts.items() if name.startswith("board-")}
    return {
        **choices,
        "hashes": cards,
        "board": contents.parts.get("board.pdf"),
        "boards": others,
        "pieces": {
            each.id: contents.parts[name]
            for each in game.pieces
            if (name := f"{each.id}.pdf") in contents.parts
        },
        "rulebook": _rulebook_hash(game.rulebook)
        if game.rulebook and "rules.pdf" in contents.parts
        else None,
    }


def _rulebook_hash(rulebook: Rulebook) -> str:
    """Of its words and its pictures' names. Its pages cannot be compared, as they depend on the paper."""
    blocks = [
        (block.kind, block.marker, block.depth, block.pictures, [text.plain for text in block.texts])
        for block in rulebook.printed
    ]
    return sha256(json.dumps(blocks).encode()).hexdigest()[:16]


def outdated_exports(
    folder: Path, game: Game, contents: Contents, choices: Mapping[str, Any], but: str = ""
) -> Iterator[str]:
    """A note for each export in the `folder` of one language, but for the target that is being written."""
    indexes = {path.parent.name: read_index(path.parent) for path in sorted(folder.glob(f"*/{INDEX}"))}
    # A site is beside the languages' folders, and its index has a record for each of them.
    of_site = read_index(folder.parent / "web").get("languages")
    if isinstance(of_site, dict) and isinstance(record := of_site.get(game.language), dict):
        indexes["web"] = record | {"to": "web"}
    for to, then in indexes.items():
        if to == but or then.get("to") != to:
            continue
        now = export_record(game, contents, choices)
        if not isinstance(then.get("hashes"), dict) or then.get("ink") != now["ink"]:
            yield f"{to}/ is from an earlier export, and may be out of date."
        elif _differs(then, now, game, game.base is None or _with_base(to) == _with_base(but)):
            yield f"{to}/ is out of date: export again with --to {to}."


def recorded_hashes(index: Mapping[str, Any]) -> dict[str, Any]:
    """By id, the hash of each card in an export's folder, with those that stayed from an earlier export."""
    parts = (index.get("earlier_hashes"), index.get("hashes"))
    return {id: hash for part in parts if isinstance(part, dict) for id, hash in part.items()}


def _with_base(to: str) -> bool:
    return to in TARGETS and TARGETS[to].with_base


def _differs(then: Mapping[str, Any], now: Mapping[str, Any], game: Game, same_share: bool) -> bool:
    """`same_share` is false when only one of the two holds the base of an expansion."""
    if same_share and all(then.get(name) == now[name] for name in ("only", "without")):
        return any(then.get(key, now[key]) != now[key] for key in ("hashes", *PART_KEYS))
    # With another choice, what only one side holds proves nothing, unless it is a card that is gone.
    ids, cards = {card.id for card in game.cards}, recorded_hashes(then)
    pairs = [(then.get(key), now[key]) for key in ("board", "rulebook") if same_share or key == "board"]
    for key in ("boards", "pieces") if same_share else ("boards",):
        if isinstance(then.get(key), dict):
            pairs += [(old, now[key].get(id)) for id, old in then[key].items()]
    for id, old in cards.items():
        new = now["hashes"].get(id, old)
        # An expansion alone has only the copies that it adds.
        pairs.append((old, new) if same_share else (str(old).split(" ")[-1], str(new).split(" ")[-1]))
    return not ids.issuperset(cards) or any(old and new and old != new for old, new in pairs)
