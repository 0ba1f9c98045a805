"""One moment of a game that follows a rules file, and the loop that runs its steps."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from operator import attrgetter
from random import Random
from typing import Any, Self

from cardwright.model import limits
from cardwright.model.diagnostics import InputError
from cardwright.model.places import Span
from cardwright.model.records import record
from cardwright.rule_files import unseen
from cardwright.rule_files.setup import Setup
from cardwright.rule_files.values import Copy, PileValue, Place, Player, UnsettledError
from cardwright.rule_files.view import CounterView, PileView, View
from cardwright.rules.engine import CardsUsed, Engine, State
from cardwright.rules.moves import Event, Fault, Move, Seat
from cardwright.text.values import Allowance, BudgetExceededError

Step = Callable[["RulesState"], "Step | None"]
"""Does its work and gives the step to run next, or None to go on with the state's `agenda`.

It works out all its values before it changes anything, since `UnsettledError` has it run again.
"""

event = lru_cache(maxsize=4096)(Event)
"""Finds an event again in a fraction of the time that it takes to make one."""

# A state's attributes, by what a copy does with them.
_COPIED = ("counters", "lies_in", "agenda", "events", "history", "laps")
_SHARED = (
    *("engine", "table", "places", "turns", "first", "winner", "scores", "best", "step_fault", "steps_run"),
    *("me", "names", "next_player", "drawing", "to_draw", "turn_began", "by_chance"),
    *("_choices", "_offers", "_settling", "_luck", "_shuffles"),
)
_ITEMS_TO_A_STEP = 4
_number = attrgetter("number")


class StepError(Exception):
    """A step cannot be carried out. With `endless`, the game would never end."""

    def __init__(self, span: Span, message: str, hint: str, *, endless: bool = False) -> None:
        self.span, self.message, self.hint, self.endless = span, message, hint, endless


Offer = tuple["Step | None", "Step | None", str | None, Any]
"""What a move does: the steps that it runs, those that follow, and the name and the value of its pick."""


class RulesState(State[View]):
    """`agenda` holds the steps still to run, last first, each with its `names` and its current player.

    No `names` mapping is ever changed, so copies of a state share them.
    """

    __slots__ = ("piles", *_COPIED, *_SHARED)
    passes_to_the_end = False

    def __init__(self, engine: Engine, table: Setup, places: Mapping[Step, tuple[str, Span]]) -> None:
        """`places` gives the key and the place of each step."""
        super().__init__(engine)
        self.table, self.places = table, places
        self.first, self.winner, self.step_fault, self.steps_run, self.by_chance = 0, None, None, 0, False
        self.piles = [PileValue(place, []) for place in table.piles]
        self.counters: list[Any] = [0] * len(table.counters)
        self.lies_in: list[Place] = []  # by a copy's number
        self.me = table.players[0]
        self.names: dict[str, Any] = {}
        self.agenda: list[tuple[Step, dict[str, Any], Player]] = []
        self.next_player: Player | None = None
        self.to_draw = 0
        self.drawing: tuple[Any, ...] = ()  # of a `draw`: from which pile, to which, and the last card
        self.scores: tuple[float, ...] = ()
        self.best: tuple[Seat, ...] = ()
        self.history: list[unseen.Entry] = []
        self.gaps: dict[str, float] | None = None  # see `refusals`; a copy notes none
        self.laps: dict[Step, int] = {}  # of each `while` under way, to blame the one that never ends
        self.turn_began = 0  # in `steps_run`
        self._choices: list[Move] = []
        self._offers: Sequence[Offer] = ()
        self._settling: int | None = None
        self._luck: float | None = None
        self._shuffles = 0

    def choices(self) -> Sequence[Move]:
        return self._choices

    def picks(self) -> Sequence[tuple[str, int | None] | None]:
        return [(offer[3].id, offer[3].number) if type(offer[3]) is Copy else None for offer in self._offers]

    def perform(self, move: Move) -> None:
        choices = self._choices
        at = choices.index(move)
        if self._settling is None:
            _, names, me = self.agenda.pop()
            body, rest, name, item = self._offers[at]
            self._tell_move(move, item)
            if rest:
                self.agenda.append((rest, names, me))
            if body:
                self.agenda.append((body, {**names, name: item} if name else names, me))
        else:
            pile = self.piles[self._settling]
            top = len(pile) - pile.unsettled
            pile.insert(top, pile.pop(top + at))
            pile.unsettled -= 1
            if self.to_draw > 1 and pile.unsettled:
                # The `draw` would take this card and ask for the next. This is the same, and faster.
                self.draw(pile, self.drawing[1])
                self.to_draw -= 1
                self._choices = choices[:at] + choices[at + 1 :]
                return
        self.run()

    def run(self) -> None:
        """Runs steps until one waits for a move, one fails, or none is left."""
        self._choices, self._settling, self.by_chance = [], None, False
        agenda, began = self.agenda, self.steps_run
        step: Step | None = None
        with Allowance(limits.RULE_STEPS_A_TURN * _ITEMS_TO_A_STEP) as allowance:
            try:
                while agenda and not self._choices:
                    step, self.names, self.me = agenda.pop()
                    if self.steps_run - self.turn_began > limits.RULE_STEPS_A_TURN:
                        raise self._endless(step, self.steps_run - began)
                    count = 0
                    while step is not None:
                        step = step(self)
                        count += 1
                    if allowance.spent:
                        count, allowance.spent = count + allowance.spent // _ITEMS_TO_A_STEP, 0
                    self.steps_run += count
            except UnsettledError as needed:
                self.settle(step, needed.pile, self.me.seat)
                self.steps_run += allowance.spent // _ITEMS_TO_A_STEP
            except (StepError, InputError, BudgetExceededError, RecursionError) as error:
                self._fail(error, step)

    # What steps do.

    def defer(self, step: Step | None) -> None:
        """Has the step run later, with the names and the current player of now."""
        if step:
            self.agenda.append((step, self.names, self.me))

    def ask(self, step: Step, moves: list[Move], offers: Sequence[Offer], *, chance: bool) -> None:
        self.agenda.append((step, self.names, self.me))
        self._choices, self._offers, self.by_chance = moves, offers, chance

    def settle(self, step: Step | None, pile: PileValue, seat: Seat) -> None:
        """Has chance pick the next card of a shuffled pile, and then runs the step again."""
        assert step
        self.agenda.append((step, self.names, self.me))
        self._choices = [card.draws[seat] for card in pile[-pile.unsettled :]]
        self._settling, self.by_chance = pile.place.index, True
        self.steps_run += pile.unsettled // 256

    def move(self, cards: Iterable[Copy], to: Place) -> None:
        """Puts the cards on top of a pile, one by one."""
        seat, target, previous = (to.owner or self.me).seat, self.piles[to.index], None
        for card in cards:
            source = self.lies_in[card.number]
            pile = self.piles[source.index]
            if source.witnesses is not None:
                if source is not previous:
                    self.history.append((unseen.CHOSEN, pile[:], source, to))
                    self.steps_run, previous = self.steps_run + (len(pile) // 16), source
                self.history.append((unseen.MOVED, card, source, to))
            if pile.unsettled and pile.index(card) >= len(pile) - pile.unsettled:
                pile.unsettled -= 1
            pile.remove(card)
            target.insert(0, card)
            self.lies_in[card.number] = to
            self.events.append(_moved("move", seat, card.id, source, to))

    def draw(self, pile: PileValue, to: Place) -> Copy:
        """Moves the top card, which must be settled."""
        card, source = pile.pop(0), pile.place
        self.piles[to.index].insert(0, card)
        self.lies_in[card.number] = to
        if source.witnesses is not None:
            self.history.append((unseen.MOVED, card, source, to))
        self.events.append(_moved("draw", (to.owner or self.me).seat, card.id, source, to))
        return card

    def shuffle(self, pile: PileValue) -> None:
        self.steps_run += len(pile) // 16
        if self._luck is not None:
            pile[:], pile.unsettled = self._in_lucky_order(pile[:]), 0
            return
        pile.sort(key=_number)
        pile.unsettled = len(pile)
        self.history.append((unseen.SHUFFLED, pile[:], pile.place, pile.place))

    def refill(self, pile: PileValue) -> bool:
        """Says whether the pile now has cards."""
        place = pile.place
        spare = self.piles[(place.owner or self.me).piles[place.refill]] if place.refill else None
        if spare:
            for card in spare[:]:
                self.lies_in[card.number] = place
            pile[:], spare[:], spare.unsettled = spare[:], [], 0
            self.shuffle(pile)
            self.events.append(Event("refill", self.me.seat, words=(spare.place.word, place.word)))
        return bool(pile)

    def witnesses(self, card: Copy) -> tuple[Seat, ...] | None:
        return self.lies_in[card.number].witnesses if card.number >= 0 else None

    def _tell_move(self, move: Move, item: Any) -> None:
        if not isinstance(item, Copy):
            kind, target = "roll" if self.by_chance else "choose", item.seat if type(item) is Player else None
            self.events.append(event(kind, move.seat, None, 0, target, None, (move.verb, *move.args)))
            return
        others = self.witnesses(item)
        witnesses = None if others is None else (*others, move.seat)
        self.history.append((unseen.PICKED, item, move.seat, None))
        self.events.append(Event("choose", move.seat, item.id, 0, None, witnesses, (move.verb,)))

    def _endless(self, step: Step, since_a_move: int) -> StepError:
        key, span = self.places[max(self.laps, key=self.laps.__getitem__, default=step)]
        what = "the turn is not over" if since_a_move < limits.RULE_STEPS_A_TURN / 2 else "no move is made"
        message = f"`{key}` goes on and on: {what} in {limits.RULE_STEPS_A_TURN:,} steps"
        return StepError(span, message, "see that its steps change what it tests", endless=True)

    def _fail(self, error: Exception, step: Step | None) -> None:
        assert step
        key, span = self.places[step]
        if isinstance(error, InputError):
            error = StepError(span, f"`{key}` fails: {error.message}", error.hint)
        elif not isinstance(error, StepError):
            error = StepError(span, f"`{key}` goes through too many items of lists", "use shorter ones")
        named = (self.names.get("card"), *reversed(list(self.names.values())))
        card = next((value.id for value in named if isinstance(value, Copy)), None)
        message = error.message + (f", with the card `{card}`" if card else "")
        self.step_fault = Fault(message, card, error.span, error.hint, error.endless)
        self.agenda.clear()
        self._choices, self.by_chance = [], False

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
        choosing = self._choices and not self.by_chance and self._choices[0].seat == seat
        offered = [item for *_, item in self._offers if isinstance(item, Copy)] if choosing else []
        return View(seat, tuple(piles), tuple(counters), _Sampler(self.copy(), seat, offered))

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
        counters = [_fact(value) for value in self.counters]
        for place, value in zip((*self.table.piles, *self.table.counters), (*piles, *counters), strict=True):
            own[place.name] = [*own.get(place.name, ()), value] if place.owner else value
        return found | own

    def cards_used(self) -> CardsUsed:
        played = {event.card for event in self.events if event.kind == "play" and event.card}
        moves = [
            (event.card or "", event.words[0]) for event in self.events if event.kind in ("draw", "move")
        ]
        owned = {place.word for place in self.table.piles if place.owner}
        refused = {id for id, gap in (self.gaps or {}).items() if gap}
        taken = played | self._scored() | {id for id, source in moves if source in owned}
        taken |= (self.gaps or {}).keys() - refused
        return CardsUsed(taken | refused | {id for id, _ in moves}, played, refused, taken)

    def _scored(self) -> set[str]:
        """The cards that a player holds for a field that counts toward winning."""
        words = self.table.scoring_words
        piles = (pile[:] for pile in self.piles if pile.place.owner and pile.place.name in words)
        return {card.id for pile in piles for card in pile if any(map(card.fields.get, words))}

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        for name in _SHARED:
            setattr(twin, name, getattr(self, name))
        for name in _COPIED:
            setattr(twin, name, getattr(self, name).copy())
        twin.gaps = None
        twin.piles = [PileValue(pile.place, pile[:], pile.unsettled) for pile in self.piles]
        return twin

    # What a bot that searches asks.

    def redealt(self, swaps: Mapping[Copy, Copy], known: dict["Derived", Any]) -> Self:
        """A copy in which each card is swapped. `known` keeps the derived values worked out so far."""
        twin = self.copy()
        for pile in twin.piles:
            cards, top = [swaps.get(card, card) for card in pile[:]], len(pile) - pile.unsettled
            pile[:] = cards[:top] + sorted(cards[top:], key=_number)
            for card in cards:
                twin.lies_in[card.number] = pile.place
        twin.agenda = [(step, _renamed(names, swaps, known), me) for step, names, me in self.agenda]
        twin.names, twin.drawing = _renamed(self.names, swaps, known), unseen.swapped(self.drawing, swaps)
        return twin

    def snapshot(self, names: Iterable[str]) -> Self:
        """A copy with only what an expression of these names can read."""
        twin = self.copy()
        twin.events, twin.history, twin.agenda = [], [], []
        twin.names = {
            key: self.names[key] for name in names for key in (name, f"#={name}") if key in self.names
        }
        self.steps_run += len(self.lies_in) // 16 + len(self.events) // 256
        return twin

    def shuffle_at_once(self, luck: float) -> None:
        """From now on `luck` orders a shuffled pile, which is faster than a move of chance for each card."""
        self._luck = luck
        for pile in self.piles:
            if count := pile.unsettled:
                pile[-count:], pile.unsettled = self._in_lucky_order(pile[-count:]), 0

    def _in_lucky_order(self, cards: list[Copy]) -> list[Copy]:
        """Two games with the same luck give the cards that they have in common the same order."""
        self._shuffles += 1
        lots = _lots(self._luck, self._shuffles, len(self.lies_in))
        return sorted(cards, key=lambda card: lots[card.number])

    def ended(self) -> Self:
        """A copy in which the game ends now, and is scored."""
        twin = self.copy()
        del twin.agenda[1:]
        twin.run()
        return twin


@record
class Derived:
    """How `let` got a value that may tell of hidden cards. It is kept among the names, as `#=NAME`."""

    name: str
    value: Any
    work_out: Callable[[RulesState], Any]
    state: RulesState


def _renamed(names: Mapping[str, Any], swaps: Mapping[Copy, Copy], known: dict[Derived, Any]) -> Any:
    """The names as they would be had the cards been swapped all along."""
    found = unseen.swapped(names, swaps)
    for each in names.values():
        if type(each) is Derived and names.get(each.name) is each.value:
            if each not in known:
                known[each] = None
                with suppress(StepError, UnsettledError, RecursionError):
                    known[each] = each.work_out(each.state.redealt(swaps, known))
            found[each.name] = known[each]
    return found


class _Sampler:
    """Deals the cards that a seat cannot see again. A sample has no events and no history."""

    def __init__(self, state: RulesState, seat: Seat, offered: list[Copy]) -> None:
        self._state, self._seat, self._offered = state, seat, offered
        self._groups: list[list[Copy]] | None = None

    def __call__(self, rng: Random) -> RulesState:
        state = self._state
        if self._groups is None:
            self._groups = unseen.groups(state.history, state.piles, self._seat, self._offered)
            state.events, state.history = [], []
            state.steps_run = state.turn_began = 0  # as the work done so far may depend on hidden cards
        sample = state.redealt(unseen.swaps(self._groups, rng), {})
        sample.run()  # the step that waits asks again, of the new cards
        return sample


@lru_cache(maxsize=4096)
def _moved(kind: str, seat: Seat, card: str, source: Place, to: Place) -> Event:
    """A card that a player takes from their own hand does not count as drawn again."""
    kind = "move" if source.owner and source.shows(seat) else kind
    one, other = source.witnesses, to.witnesses
    witnesses = None if one is None or other is None else one + other
    return Event(kind, seat, card, witnesses=witnesses, words=(source.word, to.word))


@lru_cache(maxsize=64)
def _lots(luck: float, shuffles: int, count: int) -> list[float]:
    draw = Random(luck + shuffles).random
    return [draw() for _ in range(count)]


def _seat(place: Place) -> Seat | None:
    return place.owner.seat if place.owner else None


def _fact(value: Any) -> Any:
    """A counter's value as a scenario writes it."""
    return value.seat + 1 if type(value) is Player else "none" if value is None else value


def _ids(pile: PileValue) -> tuple[str, ...]:
    return tuple([card.id for card in pile[:]])
