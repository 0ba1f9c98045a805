"""Runs a job's tasks, on several cores where that gains time, and tells how far the job has come."""

import os
import time
from collections.abc import Callable, Generator, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, pairwise
from typing import Any, TypeVar

from cardwright.model.caching import Once
from cardwright.model.diagnostics import UsageError

Task = TypeVar("Task")
Result = TypeVar("Result")

# A process takes about a second to start and to load its fonts, so each must have more work than that.
_SECONDS_A_PROCESS = 1.25
_MOST_PROCESSES = 61  # Windows cannot wait for more


@dataclass(frozen=True)
class TaskRunner:
    """`jobs` is the number of processes, this one included. None takes as many cores as the work is worth.

    `progress` is told the share of the job that is done, from 0 to 1. `chores` are called once workers
    have their first tasks, if they ever do.
    """

    jobs: int | None = 1
    progress: Callable[[float], object] | None = None
    chores: tuple[Once[Any], ...] = ()

    def __post_init__(self) -> None:
        if self.jobs is not None and self.jobs < 1:
            raise UsageError(f"the number of jobs must be 1 or more, not {self.jobs}.")

    def __reduce__(self) -> tuple[object, ...]:
        """Inside a worker, it starts no others and tells nobody."""
        return TaskRunner, ()

    def tell(self, share: float) -> None:
        if self.progress:
            self.progress(share)

    def stage(self, start: float, end: float) -> "TaskRunner":
        """For the part of the job that takes it from one share to another."""
        return replace(self, progress=lambda share: self.tell(start + share * (end - start)))

    def meanwhile(self, chore: Once[Any]) -> "TaskRunner":
        """With other work of this process, which is best done while the workers are busy."""
        return replace(self, chores=(*self.chores, chore))

    def stages(
        self, tasks: Sequence[Task], sizes: Sequence[float] = ()
    ) -> Iterator[tuple[Task, "TaskRunner"]]:
        """Tasks to do one after another, each as a stage of its own. Without `sizes`, they count the same."""
        ends = [0, *accumulate(sizes or [1] * len(tasks))]
        for task, (start, end) in zip(tasks, pairwise(ends), strict=True):
            yield task, self.stage(start / ends[-1], end / ends[-1])
            self.tell(end / ends[-1])

    def map(
        self,
        work: Callable[[Task], Result],
        tasks: Sequence[Task],
        seconds: float = 0,
        sizes: Sequence[float] = (),
    ) -> Generator[Result, None, None]:
        """The result of each task, in order. `seconds` is a first guess at how long they all take.

        The work, its tasks and its results must pickle. Time decides who does a task, never its result.
        """
        sizes, done = sizes or [1] * len(tasks), 0.0
        whole = sum(sizes)

        def count(at: int) -> None:
            nonlocal done
            done += sizes[at]
            self.tell(done / whole)

        for at, task in enumerate(tasks):
            processes = self.jobs or min(_cores(), int(seconds / _SECONDS_A_PROCESS))
            if (processes := min(processes, len(tasks) - at, _MOST_PROCESSES)) > 1:
                from cardwright.project.workers import Workers

                with Workers(work, processes - 1, tasks[at:]) as workers:
                    workers.start()
                    for chore in self.chores:
                        chore()
                    yield from workers.results(lambda number, first=at: count(first + number))
                return
            began = time.perf_counter()
            result = work(task)
            seconds = (time.perf_counter() - began) * (whole - done - sizes[at]) / sizes[at]
            count(at)
            yield result


ALONE = TaskRunner()


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
