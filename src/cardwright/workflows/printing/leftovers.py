"""What an earlier run left in a folder, and this one did not replace."""

import os
from collections.abc import Collection, Mapping
from contextlib import suppress
from hashlib import file_digest
from pathlib import Path
from typing import NamedTuple

from cardwright.model.wording import first_few

_MOST_NAMED = 6


class Leftovers(NamedTuple):
    """`ours` are as cardwright wrote them, to the byte. `altered` ones have since become someone's work."""

    folder: Path
    ours: list[str]
    altered: list[str]

    def clear(self) -> list[str]:
        """Deletes those that are ours, and says what became of them all."""
        removed, stuck = [], []
        for name in self.ours:
            try:
                (self.folder / name).unlink(missing_ok=True)
                removed.append(name)
            except OSError:
                stuck.append(name)
            with suppress(OSError):
                for emptied in Path(name).parents[:-1]:
                    (self.folder / emptied).rmdir()
        outcomes = (
            ("Removed, as left by an earlier run", removed),
            ("Out of date, but kept as you have changed it", self.altered),
            ("Out of date, and could not be removed", stuck),
        )
        return [f"{outcome}: {first_few(names, _MOST_NAMED)}." for outcome, names in outcomes if names]


def leftovers(folder: Path, recorded: Mapping[str, str], replaced: Collection[str]) -> Leftovers:
    """`recorded` has the SHA-256 of each file that the earlier run wrote, by its name within the folder."""
    found = Leftovers(folder, [], [])
    stale = recorded.keys() - replaced
    # Names come from the folder, never from the record, which could point anywhere.
    for parent, _, files in os.walk(folder) if stale else ():
        for path in (Path(parent, file) for file in sorted(files)):
            if (name := path.relative_to(folder).as_posix()) in stale:
                (found.ours if _digest(path) == recorded[name] else found.altered).append(name)
    return found


def _digest(path: Path) -> str | None:
    try:
        if path.is_symlink() or not path.is_file():
            return None
        with path.open("rb") as file:
            return file_digest(file, "sha256").hexdigest()
    except OSError:
        return None
