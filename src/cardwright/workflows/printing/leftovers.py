"""What an earlier run left in a folder, and this one did not replace."""

import os
from collections.abc import Collection, Mapping
from contextlib import suppress
from pathlib import Path

from cardwright.files.writing import digest_of
from cardwright.model.wording import first_few

_MOST_NAMED = 6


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
