"""The state of a game of Complot: the holdings, the open question, and the steps still to come."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from copy import copy
from dataclasses import replace
from typing import Any, Self

from cardwright.games.complot import menus
from cardwright.games.complot.holdings import Holdings
from cardwright.games.complot.view import Attempt, Claim, Question, View
from cardwright.rules import Engine, Fault, Move, Seat, State

Step = tuple[Callable[..., None], *tuple[Any, ...]]
"""A function of the state, and its other arguments: something to do once the open question is answered."""

MoveHandler = Callable[["ComplotState", Move], None]
"""Carries out the move that answers a question."""


class ComplotState(State[View]):
    """One moment of a game of Complot.

    `asked` holds the seats that have yet to answer `question`, the next to speak first.

    `starting_hands` and `claims_made`, with the truth of each, are for statistics: no event or view has them.
    """

    def __init__(self, engine: Engine, holdings: Holdings, first: Seat) -> None:
        super().__init__(engine)
        self.holdings = holdings
        self.turn = first
        self.question: Question | None = None
        self.asked: tuple[Seat, ...] = ()
        self.attempt: Attempt | None = None
        self.claim: Claim | None = None
        self.starting_hands = holdings.hands
        self.claims_made: tuple[tuple[Claim, bool], ...] = ()
        self.agenda: tuple[Step, ...] = ()
        self._answer: MoveHandler | None = None
        self._menu: menus.Menu = ()

    def choices(self) -> Sequence[Move]:
        return self._menu

    def interjections(self) -> Sequence[Move]:
        """The challenges and blocks of the seats that are asked later, who need not wait their turn."""
        return [move for seat in self.asked[1:] for move in self._menu_of(seat)]

    def implied_move(self) -> Move | None:
        """A turn's action is always listed, even a forced coup with one target."""
        return None if self.question is Question.ACT else super().implied_move()

    def picks(self) -> Sequence[None]:
        """A move that names a character claims it or gives it up. Only draws bring cards."""
        return [None] * len(self.choices())

    def perform(self, move: Move) -> None:
        if move.verb == "pass":
            self._pass(move.seat)
        elif self._answer:
            self.question = None
            self._answer(self, move)
        self.advance()

    def view(self, seat: Seat) -> View:
        holdings = self.holdings
        return View(
            holdings.lineup,
            seat,
            holdings.hands[seat],
            holdings.drawn if seat == self.turn else (),
            holdings.glimpses[seat],
            tuple(map(len, holdings.hands)),
            holdings.lost,
            holdings.coins,
            holdings.factions,
            holdings.reserve,
            holdings.histories,
            self.turn,
            self.question,
            self.attempt,
            self.claim,
        )

    def why_not(self, move: Move) -> str | None:
        implied = self.implied_move()
        if implied and implied.verb not in ("pass", move.verb):
            return None  # the move is meant for after this one
        return menus.why_refused(self.holdings, self.view((*self.asked, 0)[0]), self.asked, move)

    def faults(self) -> Iterator[Fault]:
        yield from map(Fault, self.holdings.broken_invariants(between_turns=self.question is Question.ACT))
        if self.winner is None and not self._menu:
            yield Fault(f"seat {self.asked[0] + 1} has no move that it can make")

    def facts(self) -> Mapping[str, Any]:
        holdings = self.holdings
        return {
            "turn": self.turn + 1,
            "hands": [Counter(hand) for hand in holdings.hands],
            "lost": [Counter(cards) for cards in holdings.lost],
            "coins": list(holdings.coins),
            "factions": list(holdings.factions),
            "reserve": holdings.reserve,
            "deck": len(holdings.deck),
        }

    def copy(self) -> Self:
        twin = copy(self)
        twin.holdings, twin.events = replace(self.holdings), list(self.events)
        return twin

    def advance(self) -> None:
        """Works through the agenda up to the next question."""
        while self.question is None and self.agenda:
            step, self.agenda = self.agenda[0], self.agenda[1:]
            step[0](self, *step[1:])
        if self.question is None:
            self.asked = ()
        self.by_chance = self.question is Question.DRAW
        self._menu = self._menu_of(self.asked[0]) if self.asked else ()

    def schedule(self, *steps: Step) -> None:
        self.agenda = steps + self.agenda

    def ask(self, question: Question, answer: MoveHandler, *seats: Seat) -> None:
        self.question, self._answer, self.asked = question if seats else None, answer, seats

    def _menu_of(self, seat: Seat) -> menus.Menu:
        holdings = self.holdings
        match self.question:
            case Question.CHALLENGE:
                return menus.plain(seat, "pass", "challenge")
            case Question.ACT:
                return menus.actions(holdings, seat)
            case Question.BLOCK:
                return menus.blocks(seat, self.current_attempt.action.blockers)
            case Question.DRAW:
                return menus.draws(seat, holdings.deck)
            case Question.KEEP:
                return menus.keeps(seat, holdings.hands[seat], holdings.drawn)
            case Question.JUDGE:
                return menus.plain(seat, "leave", "swap")
            case Question.LOSE:
                return menus.picks(seat, "lose", holdings.hands[seat])
            case _:
                return menus.picks(seat, "show", holdings.hands[seat])

    @property
    def current_attempt(self) -> Attempt:
        assert self.attempt
        return self.attempt

    def _pass(self, seat: Seat) -> None:
        action = self.current_attempt.action
        if self.question is Question.BLOCK and action.hostile:
            history = self.holdings.histories[seat]
            self.holdings.set_history(
                seat, history._replace(unused_blocks=history.unused_blocks.union(action.blockers))
            )
        place = self.asked.index(seat)
        self.asked = self.asked[:place] + self.asked[place + 1 :]
        if not self.asked:
            self.question = None
