"""The games that checks by playing carry, as scenarios.

Every move is listed and no engine is run, so that even a game that makes its engine fail can be written.
"""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from cardwright.files.writing import write_output
from cardwright.model.diagnostics import Diagnostic, Playthrough
from cardwright.model.paths import relative_name
from cardwright.model.wording import printable


def scenario_of(playthrough: Playthrough, folder: Path) -> dict[str, Any]:
    """The scenario, for a file in `folder`."""
    game = relative_name(playthrough.folder.resolve(), folder.resolve())
    return {"game": game, "options": dict(playthrough.options), "moves": list(playthrough.moves)}


def save_scenarios(diagnostics: Iterable[Diagnostic], folder: Path) -> list[str]:
    """Writes a file for each diagnostic that was found by playing, named after its game, check and card.

    Returns what to tell the user.
    """
    import yaml

    notes: list[str] = []
    taken: Counter[str] = Counter()
    for found in diagnostics:
        if found.playthrough:
            name = "-".join(filter(None, (found.playthrough.folder.resolve().name, found.id, found.card)))
            taken[name] += 1
            path = folder / (f"{name}.yaml" if taken[name] == 1 else f"{name}.{taken[name]}.yaml")
            title = printable(found.message)
            scenario = yaml.safe_dump(
                scenario_of(found.playthrough, folder), allow_unicode=True, sort_keys=False
            )
            notes += [*write_output(path, f"# {found.id}: {title}\n{scenario}".encode()), f"Saved {path}"]
    return notes
