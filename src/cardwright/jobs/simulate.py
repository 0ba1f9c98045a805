"""`simulate`: has bots play many games, on as many cores as it may use."""

import os
import time
from collections.abc import Callable, Generator, Mapping, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from cardwright.checks.playing import raised_at
from cardwright.files.writing import write_output
from cardwright.model.diagnostics import ContentError, Diagnostic, Severity, UsageError
from cardwright.model.simulation import Simulation
from cardwright.project.playable import PlayableGame, load_playable, step_diagnostic
from cardwright.project.sources import Names, Source, as_names
from cardwright.rules.playout import play_out
from cardwright.rules.summary import Tally, summary

_FIRST_GAMES = 20
_SECONDS_A_BATCH = 0.25
_SECONDS_WORTH_SHARING = 2


class _Batch(NamedTuple):
    bots: Sequence[str]
    seed: int
    numbers: range


class _CrashError(Exception):
    """Holds a diagnostic, since a rule set's own exception may not pass between processes."""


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
    whole = _Batch(table.bot_names(as_names(bots), table.engine.seats), seed, range(games))
    total = Tally()
    try:
        with closing(_tallies(table, options or {}, whole, jobs)) as tallies:
            for tally in tallies:
                total += tally
                progress(total.games)
    except _CrashError as crash:
        raise ContentError(crash.args) from crash
    return summary(total, table.game, table.rule_set, table.engine, whole.bots, seed)


def simulation_page(simulation: Simulation) -> str:
    """One HTML page that loads nothing, and has no script and no `style` attribute."""
    from cardwright.write.report import page

    return page(simulation)


def save_report(simulation: Simulation, path: Path) -> list[str]:
    """Returns what to tell the user."""
    return write_output(path, simulation_page(simulation).encode(errors="replace"))


def _tallies(
    table: PlayableGame, options: Mapping[str, Any], whole: _Batch, jobs: int | None
) -> Generator[Tally, None, None]:
    """Time decides only how the games are shared out, never how they go."""
    began = time.perf_counter()
    yield _play(table, whole._replace(numbers=whole.numbers[:_FIRST_GAMES]))
    seconds_a_game = max((time.perf_counter() - began) / _FIRST_GAMES, 1e-5)
    rest, size = whole.numbers[_FIRST_GAMES:], max(int(_SECONDS_A_BATCH / seconds_a_game), 1)
    batches = [whole._replace(numbers=rest[at : at + size]) for at in range(0, len(rest), size)]
    if jobs is None:
        jobs = _cores() if len(rest) * seconds_a_game > _SECONDS_WORTH_SHARING else 1
    if jobs == 1 or not batches:
        yield from (_play(table, batch) for batch in batches)
        return
    from cardwright.project.workers import worker_pool

    pool = worker_pool(
        min(jobs, len(batches)), partial(_load_in_worker, table.game.folder.resolve(), dict(options))
    )
    try:
        yield from pool.map(_play_in_worker, batches)
    finally:
        pool.shutdown(cancel_futures=True)


def _play(table: PlayableGame, batch: _Batch) -> Tally:
    tally, bots = Tally(), [table.bot(name) for name in batch.bots]
    for number in batch.numbers:
        which = f"(seed {batch.seed}, game {number + 1})"
        try:
            playout = play_out(table.engine, bots, batch.seed, number)
            tally.record(playout, table.rule_set.statistics)
        except Exception as error:
            message = f"the rules fail with {type(error).__name__}: {error} {which}"
            hint, span = (
                f"report it to the rule set's author ({raised_at(error)})",
                table.game.origin.at("rules"),
            )
            raise _CrashError(Diagnostic("engine-crash", Severity.ERROR, span, message, hint)) from error
        # A game that reaches the turn limit only counts as unfinished.
        if playout.state.step_fault and playout.state.turns <= table.engine.turn_limit:
            raise _CrashError(step_diagnostic(playout.state, playout.moves, which))
    return tally


def _cores() -> int:
    # Windows cannot wait for more than 61 processes.
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else min(os.cpu_count() or 1, 61)


_worker_table: PlayableGame


def _load_in_worker(folder: Path, options: Mapping[str, Any]) -> None:
    global _worker_table
    _worker_table = load_playable(folder, options=options)


def _play_in_worker(batch: _Batch) -> Tally:
    return _play(_worker_table, batch)
