"""The slow jobs: check, build and simulate. They run in other processes, so typing never waits."""

import gc
import os
import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from cardwright.model.diagnostics import ContentError, Diagnostic, UsageError
from cardwright.preview.backend import RefusalError
from cardwright.project.workers import worker_pool


def worker() -> ProcessPoolExecutor:
    return worker_pool(1, _prepare_worker)


def check_game(path: Path, play: bool) -> list[Diagnostic]:
    from cardwright.jobs.check import check

    try:
        return check(path, games=None if play else 0, balance=False)
    except UsageError:
        return []  # the game is gone, which the preview has reported already


def build_pdfs(path: Path, language: str, paper: str, sheet: str, ink: str) -> dict[str, bytes]:
    """Each PDF by its name, as the command would write it."""
    from cardwright.jobs.build import build
    from cardwright.project.print_options import back_offset_for

    offset = back_offset_for(sheet).mm
    with tempfile.TemporaryDirectory() as out:
        try:
            files = build(
                path, out=out, languages=[language], paper=paper, sheet=sheet, ink=ink, back_offset=offset
            ).files
        except ContentError as error:
            raise RefusalError.of_errors(error.diagnostics) from None
        return {file.path.name: file.path.read_bytes() for file in files}


def balance_page(path: Path, language: str, games: int, seed: int) -> bytes:
    """The report's page."""
    from cardwright.jobs.simulate import simulate, simulation_page

    try:
        page = simulation_page(simulate(path, games=games, seed=seed, language=language, skill_games=24))
    except ContentError as error:
        raise RefusalError.of_errors(error.diagnostics) from None
    return page.encode(errors="replace")


def counts_page(path: Path, language: str) -> bytes:
    """The page of counts and odds, for a game that bots cannot play."""
    from cardwright.jobs.stats import stats, stats_page

    try:
        return stats_page(stats(path, language=language))
    except ContentError as error:
        raise RefusalError.of_errors(error.diagnostics) from None


def collect_garbage_seldom() -> None:
    """Reading a game makes many objects and little garbage, so the usual pace wastes half the time."""
    gc.set_threshold(200_000, 10, 10)


def _prepare_worker() -> None:
    collect_garbage_seldom()
    if hasattr(os, "nice"):
        os.nice(5)
