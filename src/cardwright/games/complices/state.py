"""The state of a game of Complices: what lies on the table, and the steps still to come."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from copy import copy
from dataclasses import dataclass
from itertools import chain
from typing import Any, ClassVar, Self

from cardwright.games.complices.components import Components, GameCard, RunningObstacle
from cardwright.games.complices.terms import LEVELS, LONGEST_CHAIN, SEATS, partner_of
from cardwright.rules import Engine, Event, Fault, Move, Seat, State


class Step(ABC):
    """One thing that the game has to do. Copies of a state share their steps, so a step must never change.

    Steps are not frozen only because a simulation makes millions, and freezing slows that.
    """

    __slots__ = ()
    by_chance: ClassVar[bool] = False

    @abstractmethod
    def begin(self, state: "ComplicesState") -> Sequence[Move]:
        """Does what needs no decision, and gives the moves to wait for: none if the step is done.

        A step that waits begins again when the pair changes the ceiling.
        """

    def perform(self, state: "ComplicesState", move: Move) -> None:
        """Carries out one of the step's moves, which ends the step."""
        raise AssertionError(f"{self} waits for no move")

    def interjections(self) -> Sequence[Move]:
        return ()

    def implied_move(self, state: "ComplicesState") -> Move | None:
        """The move that a scenario need not list, where the usual one is not it."""
        return None


class _Over(Step):
    """The step at which a finished game waits."""

    def begin(self, state: "ComplicesState") -> Sequence[Move]:
        return ()


_OVER = _Over()


@dataclass(slots=True)
class View:
    """What one seat knows. Pairs are in the order of the seats. `at_stake` is being answered or dared."""

    seat: Seat
    hand: tuple[GameCard, ...]
    partner_holds: int
    pawns: tuple[int, ...]
    finish: int
    level: int
    ceiling: int
    face_up: tuple[tuple[GameCard, ...], ...]
    running: tuple[tuple[RunningObstacle, ...], ...]
    at_stake: GameCard | None


class ComplicesState(State[View]):
    """One moment of a game of Complices.

    `waiting` is the step that waits for a move, and `agenda` a stack of those that come after it.

    `level` is the one in force: the highest that a pawn has `reached`, unless the `ceiling` is lower. A card
    goes to the discard as soon as it is played; a challenge taken up, or a lasting obstacle, comes back out
    of it.
    """

    def __init__(self, engine: Engine, components: Components) -> None:
        super().__init__(engine)
        self.components = components
        self.track = components.track
        self.turn: Seat = SEATS[0]
        self.pawns = [0 for _ in SEATS]
        self.hands: list[tuple[GameCard, ...]] = [() for _ in SEATS]
        self.face_up: list[tuple[GameCard, ...]] = [() for _ in SEATS]
        self.running: list[tuple[RunningObstacle, ...]] = [() for _ in SEATS]
        self.piles = [pile.copy() for pile in components.piles]
        self.discard: list[GameCard] = []
        self.level = self.reached = LEVELS[0]
        self.ceiling = components.ceiling
        self.chain = 0
        self.chain_cut_at: GameCard | None = None
        self.agenda: list[Step] = []
        self.waiting: Step = _OVER
        self._choices: Sequence[Move] = ()

    def reach(self, level: int) -> None:
        self.reached = max(self.reached, level)
        self.level = min(self.ceiling, self.reached)

    def choices(self) -> Sequence[Move]:
        return self._choices

    def interjections(self) -> Sequence[Move]:
        if self.waiting is _OVER:
            return ()
        ceilings = [level for level in LEVELS if level != self.ceiling]
        agreements = [Move(seat, "ceiling", (str(level),)) for seat in SEATS for level in ceilings]
        return [*self.waiting.interjections(), *agreements]

    def picks(self) -> Sequence[None]:
        """Until the game is won, players name only cards that they hold. Only draws bring cards."""
        return [None] * len(self.choices())

    def implied_move(self) -> Move | None:
        return self.waiting.implied_move(self) or super().implied_move()

    def perform(self, move: Move) -> None:
        if move.verb == "ceiling":
            self._agree_on_ceiling(move.seat, int(move.args[0]))
        else:
            self.waiting.perform(self, move)
        self.advance()

    def _agree_on_ceiling(self, seat: Seat, ceiling: int) -> None:
        self.ceiling, self.level = ceiling, min(ceiling, self.reached)
        self.events.append(Event("ceiling", seat, number=ceiling))
        self.agenda.append(self.waiting)

    def advance(self) -> None:
        """Works through the agenda up to the next step that waits for a move."""
        while self.agenda:
            step = self.agenda.pop()
            if choices := step.begin(self):
                self.waiting, self._choices, self.by_chance = step, choices, step.by_chance
                return
        self.waiting, self._choices, self.by_chance = _OVER, (), False

    def take_from_hand(self, seat: Seat, id: str) -> GameCard:
        card, hand = self.components.cards[id], self.hands[seat]
        place = hand.index(card)
        self.hands[seat] = hand[:place] + hand[place + 1 :]
        return card

    def view(self, seat: Seat) -> View:
        return View(
            seat,
            self.hands[seat],
            len(self.hands[partner_of(seat)]),
            tuple(self.pawns),
            self.track.finish,
            self.level,
            self.ceiling,
            tuple(self.face_up),
            tuple(self.running),
            getattr(self.waiting, "card", None),
        )

    def facts(self) -> Mapping[str, Any]:
        return {
            "turn": self.turn + 1,
            "turns": self.turns,
            "pawns": self.pawns,
            "level": self.level,
            "ceiling": self.ceiling,
            "hands": [Counter(card.id for card in hand) for hand in self.hands],
            "face-up": [Counter(card.id for card in cards) for cards in self.face_up],
            "running": [[{each.card.id: each.turns} for each in obstacles] for obstacles in self.running],
            "discard": Counter(card.id for card in self.discard),
            "dares": [f"{event.seat + 1} {event.card}" for event in self.events if event.kind == "accept"],
        }

    def faults(self) -> Iterator[Fault]:
        if self.chain_cut_at:
            yield Fault(f"cards moved the pawns over {LONGEST_CHAIN} times in a row", self.chain_cut_at.id)
        running = (each.card for obstacles in self.running for each in obstacles)
        found = Counter(chain(*self.piles, *self.hands, *self.face_up, running, self.discard))
        if dict(found) != self.components.copies:  # much quicker than the search that follows
            for card, copies in self.components.copies.items():
                if found[card] != copies:
                    yield Fault(f"{found[card]} copies of `{card.id}` are in play, not {copies}", card.id)
        for seat, hand in enumerate(self.hands):
            shedding = bool(self._choices) and self._choices[0][:2] == (seat, "discard")
            if len(hand) - shedding > self.components.hand_size:
                yield Fault(f"seat {seat + 1} holds {len(hand)} cards")
        if not all(0 <= pawn <= self.track.finish for pawn in self.pawns):
            yield Fault("a pawn is off the track")
        if any(event.number > self.reached for event in self.events if event.kind in {"turn", "level"}):
            yield Fault(f"the level dropped to {self.reached}")

    def copy(self) -> Self:
        twin = copy(self)
        vars(twin).update({name: list(value) for name, value in vars(self).items() if type(value) is list})
        twin.piles = [pile.copy() for pile in self.piles]
        return twin
