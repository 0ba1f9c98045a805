"""From the tally of many games to the figures that a designer reads."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from cardwright.model.game import Game
from cardwright.model.simulation import CardUse, Chart, Estimate, Simulation, Spread
from cardwright.rules.engine import Engine
from cardwright.rules.rule_set import RuleSet
from cardwright.rules.statistic import Statistic
from cardwright.rules.tally import Tally

_ENDINGS = {1: "st", 2: "nd", 3: "rd"}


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
    for card in game.cards:
        if card.id in in_play:
            title = card.title or card.id
            yield CardUse(card.id, title, card.deck, card.copies, drawn[card.id], played[card.id])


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
