"""One moment of a game that follows a rules file, and the loop that runs its steps."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from operator import attrgetter
from random import Random
from typing import Any, NamedTuple, Self

from cardwright.model import limits
from cardwright.model.diagnostics import InputError
from cardwright.model.places import Span
from cardwright.rule_files import unseen
from cardwright.rule_files.table import Table
from cardwright.rule_files.values import Copy, Pile, Place, Player, UnsettledError
from cardwright.rules.engine import CardsUsed, Engine, State
from cardwright.rules.moves import Event, Fault, Move, Seat
from cardwright.text.values import Allowance, OverworkedError

Step = Callable[["RulesState"], "Step | None"]
"""Does its work and gives the step to run next, or None to go on with the state's `agenda`.

It works out all its values before it changes anything, since `UnsettledError` has it run again.
"""

_number = attrgetter("number")


class StepError(Exception):
    """A step cannot be carried out. With `endless`, the game would never end."""

    def __init__(self, span: Span, message: str, hint: str, *, endless: bool = False) -> None:
        self.span, self.message, self.hint, self.endless = span, message, hint, endless


class Offer(NamedTuple):
    """What a move does: it runs `body` with `item` under `name`, and then `rest`."""

    body: Step | None
    rest: Step | None
    name: str | None
    item: Any


class PileView(NamedTuple):
    """`cards` holds ids, top first, or is None if the seat cannot see them."""

    name: str
    owner: Seat | None
    size: int
    cards: tuple[str, ...] | None


class CounterView(NamedTuple):
    name: str
    owner: Seat | None
    value: Any


@dataclass(frozen=True, slots=True)
class View:
    """What a seat sees. `sample` gives a state that it cannot tell from the real one: see `redealt`."""

    seat: Seat
    piles: tuple[PileView, ...]
    counters: tuple[CounterView, ...]
    sample: Callable[[Random], "RulesState"] = field(compare=False, repr=False)


class RulesState(State[View]):
    """`agenda` holds the steps still to run, last first, each with its `names` and its current player.

    No `names` mapping is ever changed, so copies of a state share them.
    """

    passes_to_the_end = False

    def __init__(self, engine: Engine, table: Table, places: Mapping[Step, tuple[str, Span]]) -> None:
        """`places` gives the key and the place of each step."""
        super().__init__(engine)
        self.table, self.places = table, places
        self.piles = [Pile(place, []) for place in table.piles]
        self.counters: list[Any] = [0] * len(table.counters)
        self.lies_in: list[Place] = []  # by a copy's number
        self.me = table.players[0]
        self.names: Mapping[str, Any] = {}
        self.agenda: list[tuple[Step, Mapping[str, Any], Player]] = []
        self.next_player: Player | None = None
        self.drawing: tuple[int, int, int, Copy | None] = (0, 0, 0, None)
        self.scores: tuple[float, ...] = ()
        self.best: tuple[Seat, ...] = ()
        self.history: list[unseen.Entry] = []
        self.offered: set[str] = set()
        self.refused: set[str] = set()
        self.laps: dict[Step, int] = {}  # of each `while` under way, to blame the one that never ends
        self.turn_began = 0  # in `steps_run`
        self._choices: Sequence[Move] = ()
        self._offers: Sequence[Offer] = ()
        self._settling: int | None = None

    def choices(self) -> Sequence[Move]:
        return self._choices

    def picked(self, move: Move) -> str | None:
        """The id of the card that a player's move picks, if it picks one."""
        item = None if self.by_chance else self._offers[self._choices.index(move)].item
        return item.id if isinstance(item, Copy) else None

    def perform(self, move: Move) -> None:
        at = self._choices.index(move)
        if self._settling is not None:
            pile = self.piles[self._settling]
            top = len(pile) - pile.unsettled
            pile.insert(top, pile.pop(top + at))
            pile.unsettled -= 1
        else:
            _, names, me = self.agenda.pop()
            body, rest, name, item = self._offers[at]
            self._tell_move(move, item)
            if rest:
                self.agenda.append((rest, names, me))
            if body:
                self.agenda.append((body, {**names, name: item} if name else names, me))
        self.run()

    def run(self) -> None:
        """Runs steps until one waits for a move, one fails, or none is left."""
        self._choices, self._settling, self.by_chance = (), None, False
        agenda, step, began = self.agenda, None, self.steps_run
        with Allowance(limits.RULE_STEPS_A_GAME) as allowance:
            try:
                while agenda and not self._choices:
                    step, self.names, self.me = agenda.pop()
                    while step:
                        self.steps_run += 1
                        if self.steps_run - self.turn_began > limits.RULE_STEPS_A_TURN:
                            raise self._endless(step, moved=began > self.turn_began + 1000)
                        step = step(self)
            except UnsettledError as needed:
                self.settle(step, needed.pile, self.me.seat)
            except StepError as error:
                self._fail(error)
            except InputError as error:
                key, span = self.places[step or agenda[-1][0]]
                self._fail(StepError(span, f"`{key}` fails: {error.message}", error.hint))
            except (OverworkedError, RecursionError):
                key, span = self.places[step or agenda[-1][0]]
                self._fail(
                    StepError(span, f"`{key}` goes through too many items of lists", "use shorter ones")
                )
        self.steps_run += allowance.spent >> 2

    # What steps do.

    def defer(self, step: Step | None) -> None:
        """Has the step run later, with the names and the current player of now."""
        if step:
            self.agenda.append((step, self.names, self.me))

    def ask(self, step: Step, moves: Sequence[Move], offers: Sequence[Offer], *, chance: bool) -> None:
        self.agenda.append((step, self.names, self.me))
        self._choices, self._offers, self.by_chance = moves, offers, chance

    def settle(self, step: Step | None, pile: Pile, seat: Seat) -> None:
        """Has chance pick the next card of a shuffled pile, and then runs the step again."""
        self.defer(step)
        self._choices = [card.draws[seat] for card in pile[-pile.unsettled :]]
        self._settling, self.by_chance = pile.place.index, True
        self.steps_run += pile.unsettled >> 5

    def move(self, card: Copy, to: Place, kind: str) -> None:
        """Puts the card on top of a pile. `kind` is that of the event."""
        source = self.lies_in[card.number]
        pile = self.piles[source.index]
        at = pile.index(card)
        if at >= len(pile) - pile.unsettled:
            pile.unsettled -= 1
        if kind == "move" and source.witnesses is not None:
            self.history.append((unseen.CHOSEN, tuple(pile[:]), source, to))
        del pile[at]
        self.piles[to.index].insert(0, card)
        self.lies_in[card.number] = to
        self.history.append((unseen.MOVED, card, source, to))
        one, other = source.witnesses, to.witnesses
        witnesses = None if one is None or other is None else one + other
        seat = (to.owner or self.me).seat
        self.events.append(Event(kind, seat, card.id, 0, None, witnesses, (source.word, to.word)))

    def shuffle(self, pile: Pile) -> None:
        pile.sort(key=_number)
        pile.unsettled = len(pile)
        self.history.append((unseen.SHUFFLED, tuple(pile[:]), pile.place, pile.place))
        self.steps_run += len(pile) >> 3

    def refill(self, pile: Pile) -> None:
        place = pile.place
        spare = self.piles[(place.owner or self.me).piles[place.refill]] if place.refill else None
        if spare:
            for card in spare[:]:
                self.lies_in[card.number] = place
            pile[:], spare[:], spare.unsettled = spare[:], [], 0
            self.shuffle(pile)
            self.events.append(Event("refill", self.me.seat, words=(spare.place.word, place.word)))

    def witnesses(self, card: Copy) -> tuple[Seat, ...] | None:
        return self.lies_in[card.number].witnesses if card.number >= 0 else None

    def _tell_move(self, move: Move, item: Any) -> None:
        if not isinstance(item, Copy):
            kind, target = "roll" if self.by_chance else "choose", item.seat if type(item) is Player else None
            self.events.append(Event(kind, move.seat, None, 0, target, None, (move.verb, *move.args)))
            return
        others = self.witnesses(item)
        witnesses = None if others is None else (*others, move.seat)
        self.history.append((unseen.PICKED, item, move.seat, None))
        self.events.append(Event("choose", move.seat, item.id, 0, None, witnesses, (move.verb,)))

    def _endless(self, step: Step, *, moved: bool) -> StepError:
        key, span = self.places[max(self.laps, key=self.laps.__getitem__, default=step)]
        what = "the turn is not over" if moved else "no move is made"
        message = f"`{key}` goes on and on: {what} in {limits.RULE_STEPS_A_TURN:,} steps"
        return StepError(span, message, "see that its steps change what it tests", endless=True)

    def _fail(self, error: StepError) -> None:
        named = (self.names.get("card"), *reversed(list(self.names.values())))
        card = next((value.id for value in named if isinstance(value, Copy)), None)
        message = error.message + (f", with the card `{card}`" if card else "")
        self.step_fault = Fault(message, card, error.span, error.hint, error.endless)
        self.agenda.clear()
        self._choices, self.by_chance = (), False

    # What the kit asks.

    def view(self, seat: Seat) -> View:
        piles = (
            PileView(place.name, _seat(place), len(pile), _ids(pile) if place.shows(seat) else None)
            for place, pile in zip(self.table.piles, self.piles, strict=True)
        )
        counters = (
            CounterView(place.name, _seat(place), value)
            for place, value in zip(self.table.counters, self.counters, strict=True)
        )
        return View(seat, tuple(piles), tuple(counters), _Sampler(self.copy(), seat))

    def faults(self) -> Iterable[Fault]:
        return [self.step_fault] if self.step_fault else []

    def final_scores(self) -> Sequence[float]:
        return self.scores

    def tied_winners(self) -> Sequence[Seat]:
        return self.best if len(self.best) > 1 else ()

    def facts(self) -> Mapping[str, Any]:
        found: dict[str, Any] = {
            "scores": list(self.scores),
            "winners": [seat + 1 for seat in self.best],
            "turns": self.turns,
        }
        own: dict[str, Any] = {}
        piles = [Counter(_ids(pile)) for pile in self.piles]
        counters = [value.seat + 1 if type(value) is Player else value for value in self.counters]
        for place, value in zip((*self.table.piles, *self.table.counters), (*piles, *counters), strict=True):
            own[place.name] = [*own.get(place.name, ()), value] if place.owner else value
        return found | own

    def cards_used(self) -> CardsUsed:
        played = {event.card for event in self.events if event.kind == "play" and event.card}
        moves = [(card.id, source) for kind, card, source, _ in self.history if kind is unseen.MOVED]
        taken = played | self.offered | {id for id, source in moves if source.owner}
        return CardsUsed(taken | self.refused | {id for id, _ in moves}, played, self.refused, taken)

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        vars(twin).update(vars(self))
        twin.piles = [Pile(pile.place, pile[:], pile.unsettled) for pile in self.piles]
        for name in ("counters", "lies_in", "agenda", "events", "history", "offered", "refused", "laps"):
            setattr(twin, name, getattr(self, name).copy())
        return twin

    # What a bot that searches asks.

    def unseen_groups(self, seat: Seat) -> list[list[Copy]]:
        """The sets of cards whose places the seat cannot tell apart."""
        choosing = self._choices and not self.by_chance and self._choices[0].seat == seat
        offered = [offer.item for offer in self._offers if isinstance(offer.item, Copy)] if choosing else []
        return unseen.groups(self.history, self.piles, seat, offered)

    def redealt(self, groups: Iterable[list[Copy]], rng: Random) -> Self:
        """A copy with each of `unseen_groups` dealt again at random. It has no events and no history."""
        twin, swaps = self.copy(), unseen.swaps(groups, rng)
        twin.events, twin.history, twin.offered, twin.refused = [], [], set(), set()
        for pile in twin.piles:
            cards, top = [swaps.get(card, card) for card in pile[:]], len(pile) - pile.unsettled
            pile[:] = cards[:top] + sorted(cards[top:], key=_number)
            for card in cards:
                twin.lies_in[card.number] = pile.place
        twin.agenda = [(step, unseen.swapped(names, swaps), me) for step, names, me in self.agenda]
        twin.drawing = unseen.swapped(self.drawing, swaps)
        twin.run()  # the step that waits asks again, of the new cards
        return twin


class _Sampler:
    """Works out what the seat cannot see once, however many samples are taken."""

    def __init__(self, state: RulesState, seat: Seat) -> None:
        self._state, self._seat = state, seat
        self._groups: list[list[Copy]] | None = None

    def __call__(self, rng: Random) -> RulesState:
        if self._groups is None:
            self._groups = self._state.unseen_groups(self._seat)
            self._state.events, self._state.history = [], []
        return self._state.redealt(self._groups, rng)


def _seat(place: Place) -> Seat | None:
    return place.owner.seat if place.owner else None


def _ids(pile: Pile) -> tuple[str, ...]:
    return tuple([card.id for card in pile[:]])
