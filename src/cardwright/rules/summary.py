"""Counts what happens in many games, and derives from that the figures that a designer reads."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from cardwright.model.estimates import Estimate, Spread
from cardwright.model.game import Game
from cardwright.model.simulation import CardUse, Chart, Simulation
from cardwright.rules.engine import Engine
from cardwright.rules.moves import Event, Seat
from cardwright.rules.playout import Playout
from cardwright.rules.rule_set import RuleSet
from cardwright.rules.statistic import Statistic
from cardwright.rules.strength import StrengthTally

_ENDINGS = {1: "st", 2: "nd", 3: "rd"}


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
    strength: StrengthTally = field(default_factory=StrengthTally)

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
            self.strength + other.strength,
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


def summary(
    tally: Tally, game: Game, rule_set: RuleSet, engine: Engine, bots: Sequence[str], seed: int
) -> Simulation:
    """`game` gives the titles, in its language."""
    seats = range(engine.seats)
    events: Counter[str] = Counter()
    for event, count in tally.events.items():
        events[event.kind] += count
    stages = tally.by_number("turn")
    return Simulation(
        game=game.name,
        title=game.title.plain,
        language=game.language,
        seed=seed,
        options=engine.game.options,
        bots=tuple(bots),
        games=tally.games,
        unfinished=tally.unfinished,
        turn_limit=engine.turn_limit,
        turns=Spread(tally.lengths) if tally.lengths else None,
        minutes=Spread(tally.timers, 60) if any(tally.timers) else None,
        wins=tuple(tally.wins[place] for place in seats),
        seat_wins=tuple(tally.seat_wins[seat] for seat in seats),
        ties=tally.ties,
        scores=tuple(_scores(tally, seat) for seat in seats),
        stages={f"{rule_set.stage} {stage}": stages[stage] for stage in sorted(stages) if any(stages)},
        cards=tuple(_card_uses(tally, game, engine)),
        events=dict(sorted(events.items())),
        win_charts=tuple(_win_charts(tally, bots)),
        statistics=tuple(_chart(tally, each) for each in rule_set.statistics),
    )


def _scores(tally: Tally, seat: int) -> Spread | None:
    counts = {score: count for (of, score), count in sorted(tally.scores.items()) if of == seat}
    return Spread(counts) if counts else None


def _card_uses(tally: Tally, game: Game, engine: Engine) -> Iterator[CardUse]:
    drawn, played = tally.by_card("draw"), tally.by_card("play")
    in_play = {card.id for card in (*engine.cards_to_draw(), *engine.cards_to_play())} | {*drawn, *played}
    in_play |= {*tally.by_card("choose")}
    strengths = tally.strength.strengths()
    for card in game.cards:
        if card.id in in_play or card.id in strengths:
            cost = card.fields.get("cost")
            yield CardUse(
                card.id,
                card.title or card.id,
                card.deck,
                card.copies,
                drawn[card.id],
                played[card.id],
                cost if isinstance(cost, int | float) and not isinstance(cost, bool) else None,
                strengths.get(card.id),
            )


def _win_charts(tally: Tally, bots: Sequence[str]) -> Iterator[Chart]:
    won, seats = tally.wins.total(), range(len(bots))
    if not won:
        return
    even = 1 / len(bots)
    by_order = {
        f"{_ordinal(place + 1)} to move": Estimate.of_share(tally.wins[place], won) for place in seats
    }
    yield Chart("order", "Wins by order of play", "", by_order, True, even)
    if len(set(bots)) > 1:
        by_seat = {
            f"seat {seat + 1}, {bots[seat]}": Estimate.of_share(tally.seat_wins[seat], won) for seat in seats
        }
        yield Chart("seat", "Wins by seat", "", by_seat, True, even)
    if 1 < len(set(bots)) < len(bots):
        by_bot = {}
        for bot in dict.fromkeys(bots):
            own = [seat for seat in seats if bots[seat] == bot]
            mean, low, high, _ = Estimate.of_share(sum(tally.seat_wins[seat] for seat in own), won)
            by_bot[bot] = Estimate(mean / len(own), low / len(own), high / len(own), won)
        yield Chart("bot", "Wins by bot", "For each seat that it plays.", by_bot, True, even)


def _chart(tally: Tally, statistic: Statistic) -> Chart:
    observed: defaultdict[str, Counter[int]] = defaultdict(Counter)
    for (id, label, value), count in sorted(tally.observations.items()):
        if id == statistic.id:
            observed[label][value] = count
    rows = {
        label: Estimate.of_share(counts.total() - counts[0], counts.total())
        if statistic.share
        else Spread(counts).estimate
        for label, counts in observed.items()
    }
    if statistic.ranked:
        rows = dict(sorted(rows.items(), key=lambda row: -row[1].mean))
    return Chart(statistic.id, statistic.title, statistic.note, rows, statistic.share)


def _ordinal(number: int) -> str:
    return f"{number}{'th' if number % 100 // 10 == 1 else _ENDINGS.get(number % 10, 'th')}"
