"""What many games between bots showed."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import linear_regression
from typing import Any, NamedTuple

from cardwright.model.estimates import Estimate, Spread
from cardwright.model.stats import Stats
from cardwright.model.wording import as_points, as_written


class Chart(NamedTuple):
    """Means by label: shares of 1 if `share`. `even` is where they would all be in a fair game."""

    id: str
    title: str
    note: str
    rows: Mapping[str, Estimate]
    share: bool = False
    even: float | None = None

    def written(self, value: float) -> str:
        return f"{value:.1%}" if self.share else f"{value:,.2f}"


class Strength(NamedTuple):
    """What getting a card adds to a player's chance of winning. `verb` says how it was got."""

    estimate: Estimate
    verb: str


class CardUse(NamedTuple):
    """`drawn` and `played` are totals over every game."""

    id: str
    title: str
    deck: str
    copies: int
    drawn: int
    played: int
    cost: float | None = None
    strength: Strength | None = None


class RankedCard(NamedTuple):
    """A card that has a strength. `title` tells it from the others.

    `standing` is `strong` or `weak` if that is beyond doubt, and otherwise empty.
    """

    id: str
    title: str
    cost: float | None
    strength: Estimate
    verb: str
    standing: str


class Change(NamedTuple):
    """One figure in both versions: a share of 1 if `share`. It is compared `among` so many of its kind."""

    id: str
    title: str
    before: Estimate
    after: Estimate
    share: bool = True
    among: int = 1

    @property
    def difference(self) -> Estimate:
        return self.after.less(self.before)

    @property
    def is_clear(self) -> bool:
        return self.difference.excludes_zero(self.among)

    @property
    def verdict(self) -> str:
        return "cannot tell" if not self.is_clear else "up" if self.difference.mean > 0 else "down"

    @property
    def cells(self) -> tuple[str, ...]:
        """Before, after, the change and its interval, as they print."""
        signed = as_points if self.share else "{:+z.1f}".format
        plain = "{:z.1%}" if self.share else "{:.1f}"
        mean, low, high = map(signed, self.difference[:3])
        return plain.format(self.before.mean), plain.format(self.after.mean), mean, f"{low} to {high}"

    def as_data(self) -> dict[str, Any]:
        return {
            "before": self.before.as_data(),
            "after": self.after.as_data(),
            "change": self.difference.as_data(),
            "clear": self.is_clear,
        }


class Comparison(NamedTuple):
    """`against` names the other version. `cards` are changes in strength, the largest first.

    `added` and `removed` are the ids of the cards that are in play in only one version.
    """

    against: str
    figures: Sequence[Change]
    cards: Sequence[Change]
    added: Sequence[str]
    removed: Sequence[str]

    @property
    def cards_to_show(self) -> list[Change]:
        """Those that clearly changed, and the few that moved most."""
        return [card for at, card in enumerate(self.cards) if card.is_clear or at < 5]

    def as_data(self) -> dict[str, Any]:
        return {
            "version": self.against,
            **{figure.id: figure.as_data() for figure in self.figures},
            "cards": {card.id: card.as_data() for card in self.cards},
            "added": list(self.added),
            "removed": list(self.removed),
        }


class Skill(NamedTuple):
    """The share of the wins that one `bot` takes against random players."""

    bot: str
    wins: Estimate


@dataclass(frozen=True, slots=True, kw_only=True)
class Simulation:
    """`turns` and `minutes` cover the games that finished; `minutes` is None if none used a timer.

    `wins` goes by order of play, first mover first; `seat_wins`, `scores` and `bots` go by seat. `ties`
    counts the games with several winners, which the wins leave out. `stages` and
    `events` are totals over every game. `win_charts` show the wins, and `statistics` are the rule set's own.
    `unmet` says what lies outside the game's `balance`. `stats` are the counts and odds of its decks.
    """

    game: str
    title: str
    language: str
    seed: int
    options: Mapping[str, Any]
    bots: Sequence[str]
    games: int
    unfinished: int
    turn_limit: int
    turns: Spread | None
    minutes: Spread | None
    wins: Sequence[int]
    seat_wins: Sequence[int]
    ties: int
    scores: Sequence[Spread | None]
    stages: Mapping[str, int]
    cards: Sequence[CardUse]
    events: Mapping[str, int]
    win_charts: Sequence[Chart]
    statistics: Sequence[Chart]
    skill: Skill | None = None
    comparison: Comparison | None = None
    unmet: Sequence[str] = ()
    stats: Stats | None = None

    @property
    def first_mover(self) -> Estimate | None:
        """The first mover's share of the games that somebody won."""
        return Estimate.of_share(self.wins[0], sum(self.wins)) if any(self.wins) else None

    @property
    def tie_share(self) -> Estimate | None:
        """Of the games that finished, if any was tied."""
        return Estimate.of_share(self.ties, self.games - self.unfinished) if self.ties else None

    @property
    def verdict(self) -> str:
        """What moving first is worth, in a few words."""
        share, even = self.first_mover, 1 / len(self.wins)
        if len(set(self.bots)) > 1:
            return "the bots differ, which may weigh on this"
        if share is None or share.low <= even <= share.high:
            return "no advantage that these games can show"
        kind = "an advantage" if share.mean > even else "a handicap"
        return f"{kind} of {abs(share.mean - even) * 100:.1f} points"

    @property
    def skill_verdict(self) -> str:
        """What `skill` says of the game, in a few words."""
        even = 1 / len(self.wins)
        if self.skill is None or self.skill.wins.low <= even <= self.skill.wins.high:
            return f"no edge over an even {even:.0%} that these games can show"
        edge = self.skill.wins.mean - even
        return f"{abs(edge) * 100:.0f} points {'above' if edge > 0 else 'below'} an even {even:.0%}"

    @property
    def _figures(self) -> dict[tuple[str, str], Estimate | None]:
        """Those that a comparison shows, by id and title."""
        return {
            ("turns", "Turns"): self.turns.estimate if self.turns else None,
            ("first_mover", "First mover wins"): self.first_mover,
            ("ties", "Ties"): Estimate.of_share(self.ties, max(self.games - self.unfinished, 1)),
            ("unfinished", "Unfinished"): Estimate.of_share(self.unfinished, self.games),
            ("skill", "Skill"): self.skill.wins if self.skill else None,
        }

    def compared_with(self, old: "Simulation", name: str) -> Comparison:
        figures = [
            Change(id, title, before, after, share=id != "turns")
            for (id, title), after in self._figures.items()
            if (before := old._figures[id, title]) and after and (before.mean or after.mean)
        ]
        strengths = {(card.id, card.verb): card.strength for card in old.ranking}
        shared = [card for card in self.ranking if (card.id, card.verb) in strengths]
        cards = [
            Change(card.id, card.title, strengths[card.id, card.verb], card.strength, among=len(shared))
            for card in shared
        ]
        cards.sort(key=lambda card: -abs(card.difference.mean))
        then, now = ({card.id for card in each.cards} for each in (old, self))
        return Comparison(name, figures, cards, sorted(now - then), sorted(then - now))

    @property
    def ranking(self) -> list[RankedCard]:
        """The cards that have a strength, strongest first."""
        measured = [(card, card.strength) for card in self.cards if card.strength]
        titles, ranked = Counter(card.title for card in self.cards), []
        for card, (estimate, verb) in measured:
            title = card.title if titles[card.title] == 1 else f"{card.title} ({card.id})"
            side = "strong" if estimate.mean > 0 else "weak"
            standing = side if estimate.excludes_zero(len(measured)) else ""
            ranked.append(RankedCard(card.id, title, card.cost, estimate, verb, standing))
        return sorted(ranked, key=lambda card: -card.strength.mean)

    @property
    def strength_verdict(self) -> str:
        """The strongest and the weakest of the cards that stand out, or why there are none."""
        ranking = self.ranking
        if not ranking:
            return "cannot tell: too few games, or no card is got at random, or the result never varies"
        ends = []
        for side, cards in (("strong", ranking), ("weak", ranking[::-1])):
            if card := next((card for card in cards if card.standing == side), None):
                rival = next((other for other in cards if other is not card), None)
                is_close = rival and not card.strength.less(rival.strength).excludes_zero()
                doubt = f", but too close to {rival.title} to be sure" if rival and is_close else ""
                ends.append(f"{side}est {card.title} ({as_points(card.strength.mean)} points{doubt})")
        return "; ".join(ends) or "cannot tell any card from the others in these games"

    @property
    def strength_by_cost(self) -> dict[float, float]:
        """The usual strength at each cost, on a straight line. It needs three cards and two costs."""
        points = [(card.cost, card.strength.mean) for card in self.ranking if card.cost is not None]
        costs = sorted({cost for cost, _ in points})
        if len(points) < 3 or len(costs) < 2:
            return {}
        slope, intercept = linear_regression(*zip(*points, strict=True))
        return {cost: intercept + slope * cost for cost in costs}

    @property
    def setting(self) -> str:
        """The seed, the bots and the options, in one line."""
        bots = f"bot {self.bots[0]}" if len(set(self.bots)) == 1 else f"bots {', '.join(self.bots)}"
        options = (f"{name}={as_written(value)}" for name, value in self.options.items())
        return " · ".join((f"seed {self.seed}", f"{len(self.bots)} players", bots, *options))

    def as_data(self) -> dict[str, Any]:
        """What `simulate --format json` prints."""
        return {
            "format": 1,
            "game": self.game,
            "seed": self.seed,
            "options": dict(self.options),
            "bots": list(self.bots),
            "games": self.games,
            "unfinished": self.unfinished,
            "turns": _spread_data(self.turns),
            "minutes": _spread_data(self.minutes),
            "wins": list(self.wins),
            "wins_by_seat": list(self.seat_wins),
            "ties": self.ties,
            "scores": [_spread_data(spread) for spread in self.scores],
            "first_mover": self.first_mover and self.first_mover.as_data(),
            "skill": self.skill and self.skill.wins.as_data() | {"bot": self.skill.bot},
            "against": self.comparison and self.comparison.as_data(),
            "stages": dict(self.stages),
            "cards": [card._asdict() | {"strength": _strength_data(card.strength)} for card in self.cards],
            "events": dict(self.events),
            "statistics": {
                chart.id: {label: row.as_data() for label, row in chart.rows.items()}
                for chart in self.statistics
            },
        }


def _strength_data(strength: Strength | None) -> dict[str, Any] | None:
    return strength and strength.estimate.as_data() | {"by": strength.verb}


def _spread_data(spread: Spread | None) -> dict[str, Any]:
    percents = {"min": 0, "p5": 5, "median": 50, "p95": 95, "max": 100}
    if spread is None:
        return dict.fromkeys(("mean", "sd", "interval", *percents))
    return {
        "mean": round(spread.mean, 6),
        "sd": round(spread.sd, 6),
        "interval": spread.estimate.as_data()["interval"],
        **{name: round(spread.percentile(percent), 6) for name, percent in percents.items()},
    }
