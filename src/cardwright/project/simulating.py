"""Plays many games between bots, on as many cores as it may use."""

import time
from collections.abc import Callable, Generator, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, field, replace
from functools import partial
from math import ceil
from pathlib import Path
from typing import Any, NamedTuple

from cardwright.checks.playing import raised_at
from cardwright.model.diagnostics import ContentError, Diagnostic, Playthrough, Severity
from cardwright.model.estimates import Estimate
from cardwright.model.simulation import Simulation, Skill
from cardwright.project.playable import HOW_TO_SAVE, PlayableGame, load_playable, step_diagnostic
from cardwright.project.tasks import TaskRunner
from cardwright.rules.moves import Move
from cardwright.rules.playout import play_out
from cardwright.rules.rule_set import bots_of
from cardwright.rules.strength import CardWatch
from cardwright.rules.summary import Tally, summary

_FIRST_GAMES = 20
_FEW_DRAWS = 8
_SECONDS_A_BATCH = 0.25


class _Batch(NamedTuple):
    bots: Sequence[str]
    seed: int
    numbers: range
    draws_every: int = 1  # so many games, one has its draws watched


@dataclass(frozen=True)
class Simulator:
    """`options` are those that `table` was loaded with. `jobs` and `progress` are as for `simulate`."""

    table: PlayableGame
    options: Mapping[str, Any] = field(default_factory=dict)
    seed: int = 1
    jobs: int | None = 1
    progress: Callable[[int], object] = lambda played: None

    def simulation(self, bots: Sequence[str], games: int, skill_games: int = 0) -> Simulation:
        """`bots` names one for each seat. Raises `ContentError` if the rules fail in a game."""
        table, total = self.table, self.tally(bots, range(games))
        quiet = replace(self, progress=lambda played: None)
        if total.strength.taking_verbs and set(bots) != {"random"}:
            # What a bot chooses to take says as much about its position as about the card.
            at_random = ["random"] * len(bots)
            trial = quiet.tally(at_random, range(_FIRST_GAMES // 2))
            if 2 * trial.unfinished < trial.games:
                total.strength = quiet.tally(at_random, range(games)).strength
        found = summary(total, table.game, table.rule_set, table.engine, bots, self.seed)
        return replace(found, skill=quiet.skill(skill_games)) if 2 * total.unfinished < games else found

    def skill(self, games: int) -> Skill | None:
        """The searching bot, or else the rule set's first, plays each seat equally often against `random`."""
        bots, seats = bots_of(self.table.rule_set), self.table.engine.seats
        name = "search" if "search" in bots else next(iter(bots))
        if name == "random" or seats == 1 or not games:
            return None
        own = won = 0
        each = ceil(games / seats)
        for seat in range(seats):
            players = [name if at == seat else "random" for at in range(seats)]
            wins = self.tally(players, range(seat * each, (seat + 1) * each)).seat_wins
            own, won = own + wins[seat], won + wins.total()
        return Skill(name, Estimate.of_share(own, won)) if won else None

    def tally(self, bots: Sequence[str], numbers: range) -> Tally:
        total = Tally()
        with closing(self._tallies(_Batch(bots, self.seed, numbers))) as tallies:
            for tally in tallies:
                total += tally
                self.progress(total.games)
        return total

    def _tallies(self, whole: _Batch) -> Generator[Tally, None, None]:
        """Time decides only how the games are shared out, never how they go."""
        table, began = self.table, time.perf_counter()
        first = _play(table, whole._replace(numbers=whole.numbers[:_FIRST_GAMES]))
        yield first
        if first.strength.needs_few_draws:
            whole = whole._replace(draws_every=_FEW_DRAWS)
        seconds_a_game = max((time.perf_counter() - began) / _FIRST_GAMES, 1e-5)
        rest, size = whole.numbers[_FIRST_GAMES:], max(int(_SECONDS_A_BATCH / seconds_a_game), 1)
        batches = [whole._replace(numbers=rest[at : at + size]) for at in range(0, len(rest), size)]
        work = partial(_play_at, _Table(table, self.options))
        yield from TaskRunner(self.jobs).map(work, batches, len(rest) * seconds_a_game)


class _Table(NamedTuple):
    """A game to play. An engine need not pickle, so another process loads it again."""

    playable: PlayableGame
    options: Mapping[str, Any]

    def __reduce__(self) -> tuple[Any, ...]:
        return _loaded, (self.playable.game.folder.resolve(), dict(self.options))


def _loaded(folder: Path, options: Mapping[str, Any]) -> _Table:
    return _Table(load_playable(folder, options=options), options)


def _play_at(table: _Table, batch: _Batch) -> Tally:
    return _play(table.playable, batch)


def _play(table: PlayableGame, batch: _Batch) -> Tally:
    tally, bots, engine = Tally(), [table.bot(name) for name in batch.bots], table.engine
    at_random = set(batch.bots) == {"random"}
    for number in batch.numbers:
        which = f"(seed {batch.seed}, game {number + 1})"
        moves: list[Move] = []
        watch = CardWatch(engine.card_ids, at_random=at_random, draws=number % batch.draws_every == 0)
        try:
            playout = play_out(engine, bots, batch.seed, number, watch=watch.see, moves=moves)
            tally.record(playout, table.rule_set.statistics)
            if playout.finished:
                watch.add_to(tally.strength, playout.state)
        except Exception as error:
            message = f"the rules fail with {type(error).__name__}: {error} {which}"
            hint = f"report it to the rule set's author ({raised_at(error)}). {HOW_TO_SAVE}"
            game = engine.game
            crash = Diagnostic(
                "engine-crash",
                Severity.ERROR,
                game.origin.at("rules"),
                message,
                hint,
                playthrough=Playthrough(game.folder, game.options, tuple(map(str, moves))),
            )
            raise ContentError([crash]) from error
        # A game that reaches the turn limit only counts as unfinished.
        if playout.state.step_fault and playout.state.turns <= engine.turn_limit:
            raise ContentError([step_diagnostic(playout.state, moves, which)])
    return tally
