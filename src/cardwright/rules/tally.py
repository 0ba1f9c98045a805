"""Counts over many games, from which their statistics derive."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from cardwright.rules.moves import Event, Seat
from cardwright.rules.playout import Playout
from cardwright.rules.statistic import Statistic


@dataclass(slots=True)
class Tally:
    """Counts only, so that tallies add up to the same total however the games were shared out.

    `games` and `events` cover every game, and the rest those that finished: `lengths` by their turns,
    `timers` by their timed seconds, `wins` by the winner's place in the order of play, 0 being the
    first mover. `scores` is keyed by seat and score, and `observations` by statistic, label and value.
    """

    games: int = 0
    events: Counter[Event] = field(default_factory=Counter)
    lengths: Counter[int] = field(default_factory=Counter)
    timers: Counter[int] = field(default_factory=Counter)
    wins: Counter[int] = field(default_factory=Counter)
    seat_wins: Counter[Seat] = field(default_factory=Counter)
    observations: Counter[tuple[str, str, int]] = field(default_factory=Counter)
    ties: int = 0
    scores: Counter[tuple[Seat, float]] = field(default_factory=Counter)

    def record(self, playout: Playout, statistics: Iterable[Statistic] = ()) -> None:
        state = playout.state
        self.games += 1
        self.events.update(state.events)
        if not playout.finished:
            return
        self.lengths[state.turns] += 1
        self.timers[sum([event.number for event in state.events if event.kind == "timer"])] += 1
        if state.winner is not None:
            self.wins[(state.winner - state.first) % state.engine.seats] += 1
            self.seat_wins[state.winner] += 1
        self.ties += len(state.tied_winners()) > 1
        self.scores.update(enumerate(state.final_scores()))
        for each in statistics:
            for label, value in each.observe(state):
                self.observations[each.id, label, int(value)] += 1

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            self.games + other.games,
            self.events + other.events,
            self.lengths + other.lengths,
            self.timers + other.timers,
            self.wins + other.wins,
            self.seat_wins + other.seat_wins,
            self.observations + other.observations,
            self.ties + other.ties,
            self.scores + other.scores,
        )

    @property
    def unfinished(self) -> int:
        return self.games - self.lengths.total()

    def by_card(self, kind: str) -> Counter[str]:
        """How often each card had an event of this kind, such as `draw`."""
        counts: Counter[str] = Counter()
        for event, count in self.events.items():
            if event.kind == kind and event.card is not None:
                counts[event.card] += count
        return counts

    def by_number(self, kind: str) -> Counter[int]:
        """How often events of this kind had each number: turns by stage, or timers by seconds."""
        counts: Counter[int] = Counter()
        for event, count in self.events.items():
            if event.kind == kind:
                counts[event.number] += count
        return counts
