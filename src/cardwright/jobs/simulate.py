"""`simulate`: has bots play many games, and reports on them."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, nullcontext
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from cardwright.checks.balance import BALANCE_CHECKS, Simulated
from cardwright.files.reading import is_inside
from cardwright.files.writing import write_output
from cardwright.jobs.stats import stats_of
from cardwright.model.diagnostics import ContentError, Severity, UsageError
from cardwright.model.paths import GAME_FILE
from cardwright.model.simulation import Simulation
from cardwright.project.playable import PlayableGame, load_playable
from cardwright.project.simulating import Simulator
from cardwright.project.sources import Names, Source, as_names, find_source


def simulate(
    source: Source,
    *,
    games: int = 1000,
    seed: int = 1,
    options: Mapping[str, Any] | None = None,
    bots: Names = (),
    language: str | None = None,
    against: Source | None = None,
    skill_games: int = 0,
    jobs: int | None = 1,
    progress: Callable[[int], object] = lambda played: None,
) -> Simulation:
    """What so many games between bots show. The same arguments give the same result, whatever `jobs` is.

    `options` go over the game's own. `bots` are dealt round the seats. `language` is that of the cards'
    titles. `jobs` is the number of processes; None takes every core if the run is long. With more than
    one, a script needs `if __name__ == "__main__":`. `progress` is told how many games have been played.

    `against` is a commit or a game's folder, which is played in the same way and compared. `skill_games`
    is how many more games measure the edge of the searching bot over `random`.
    """
    if games < 1 or skill_games < 0 or (jobs is not None and jobs < 1):
        raise UsageError("a simulation takes at least one game and one job.")
    path, options = find_source(source), options or {}

    def played(folder: Path, language: str | None, before: int) -> tuple[PlayableGame, Simulation]:
        table = load_playable(folder, language, options)
        names = table.bot_names(as_names(bots), table.engine.seats)
        simulator = Simulator(table, options, seed, jobs, lambda count: progress(before + count))
        return table, simulator.simulation(names, games, skill_games)

    with nullcontext() if against is None else _other_version(against, path) as other:
        table, found = played(path, language, 0)
        if other:
            # A report is for sharing, so a path that leaves this folder is cut to its last name.
            leaves = other == Path(str(against)) and (other.anchor or ".." in other.parts)
            name = other.resolve().name if leaves else str(against)
            try:
                found = replace(found, comparison=found.compared_with(played(other, None, games)[1], name))
            except ContentError as error:
                first = next(each for each in error.diagnostics if each.severity is Severity.ERROR)
                cause = f"{first.span.file.name}:{first.span.line}: {first.message}"
                raise UsageError(f"the game cannot be played as it is in `{against}`: {cause}.") from error
            except UsageError as error:
                raise UsageError(f"the game cannot be played as it is in `{against}`: {error}") from error
    unmet = [each.message for check in BALANCE_CHECKS for each in check.run(Simulated(table.game, found))]
    return replace(found, unmet=unmet, stats=stats_of(table.game))


@contextmanager
def _other_version(against: Source, path: Path) -> Iterator[Path]:
    """The folder of the version to compare with. A game's folder wins over a commit of the same name."""
    if (Path(against) / GAME_FILE).is_file():
        yield Path(against)
        return
    from cardwright.files.git import find_commit

    try:
        commit = find_commit(str(against), path)
    except UsageError as error:
        raise UsageError(f"`{against}` is not a game's folder. Nor is it a commit: {error}.") from error
    with TemporaryDirectory(prefix="cardwright-") as scratch:
        copy = Path(scratch).resolve() / commit.root.name
        commit.extract(path, copy)
        old = commit.counterpart(path, copy)
        if not (is_inside(old, copy) and (old / GAME_FILE).is_file()):
            raise UsageError(f"the commit `{against}` does not hold this game.")
        yield old


def simulation_page(simulation: Simulation) -> str:
    """One HTML page that loads nothing, and has no script and no `style` attribute."""
    from cardwright.write.report import page

    return page(simulation)


def save_report(simulation: Simulation, path: Path) -> list[str]:
    """Returns what to tell the user."""
    return write_output(path, simulation_page(simulation).encode(errors="replace"))
