"""`simulate`: has bots play many games, and reports on them."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from cardwright.files.writing import write_output
from cardwright.model.diagnostics import UsageError
from cardwright.model.simulation import Simulation
from cardwright.project.playable import load_playable
from cardwright.project.simulating import Simulator
from cardwright.project.sources import Names, Source, as_names


def simulate(
    source: Source,
    *,
    games: int = 1000,
    seed: int = 1,
    options: Mapping[str, Any] | None = None,
    bots: Names = (),
    language: str | None = None,
    jobs: int | None = 1,
    progress: Callable[[int], object] = lambda played: None,
) -> Simulation:
    """What so many games between bots show. The same arguments give the same result, whatever `jobs` is.

    `options` go over the game's own. `bots` are dealt round the seats. `language` is that of the cards'
    titles. `jobs` is the number of processes; None takes every core if the run is long. With more than
    one, a script needs `if __name__ == "__main__":`. `progress` is told how many games have been played.
    """
    if games < 1 or (jobs is not None and jobs < 1):
        raise UsageError("a simulation takes at least one game and one job.")
    table = load_playable(source, language, options)
    names = table.bot_names(as_names(bots), table.engine.seats)
    return Simulator(table, options or {}, seed, jobs, progress).simulation(names, games)


def simulation_page(simulation: Simulation) -> str:
    """One HTML page that loads nothing, and has no script and no `style` attribute."""
    from cardwright.write.report import page

    return page(simulation)


def save_report(simulation: Simulation, path: Path) -> list[str]:
    """Returns what to tell the user."""
    return write_output(path, simulation_page(simulation).encode(errors="replace"))
