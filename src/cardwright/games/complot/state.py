"""The state of a game of Complot: the holdings, the open question, and the steps still to come."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from copy import copy
from dataclasses import replace
from typing import Any, Self

from cardwright.games.complot import menus
from cardwright.games.complot.holdings import Table
from cardwright.games.complot.view import Attempt, Claim, Question, View
from cardwright.rules import Engine, Fault, Move, Seat, State

Step = tuple[Callable[..., None], *tuple[Any, ...]]
"""A function of the intrigue, and its other arguments: something to do once the open question is answered."""

Answer = Callable[["Intrigue", Move], None]
"""Carries out the move that answers a question."""


class Intrigue(State[View]):
    """`asked` holds the seats that have yet to answer `question`, the next to speak first.

    `starting_hands` and `claims_made`, with the truth of each, are for statistics: no event or view has them.
    """

    def __init__(self, engine: Engine, table: Table, first: Seat) -> None:
        super().__init__(engine)
        self.table = table
        self.turn = first
        self.question: Question | None = None
        self.asked: tuple[Seat, ...] = ()
        self.attempt: Attempt | None = None
        self.claim: Claim | None = None
        self.starting_hands = table.hands
        self.claims_made: tuple[tuple[Claim, bool], ...] = ()
        self.agenda: tuple[Step, ...] = ()
        self._answer: Answer | None = None
        self._menu: menus.Menu = ()

    def choices(self) -> Sequence[Move]:
        return self._menu

    def interjections(self) -> Sequence[Move]:
        """At a real table nobody waits their turn to challenge or block."""
        return [move for seat in self.asked[1:] for move in self._menu_of(seat)]

    def implied_move(self) -> Move | None:
        """A turn's action is always listed, even a forced coup with one target."""
        return None if self.question is Question.ACT else super().implied_move()

    def perform(self, move: Move) -> None:
        if move.verb == "pass":
            self._pass(move.seat)
        elif self._answer:
            self.question = None
            self._answer(self, move)
        self.go_on()

    def view(self, seat: Seat) -> View:
        table = self.table
        return View(
            table.court,
            seat,
            table.hands[seat],
            table.drawn if seat == self.turn else (),
            table.glimpses[seat],
            tuple(map(len, table.hands)),
            table.lost,
            table.coins,
            table.factions,
            table.reserve,
            table.records,
            self.turn,
            self.question,
            self.attempt,
            self.claim,
        )

    def why_not(self, move: Move) -> str | None:
        implied = self.implied_move()
        if implied and implied.verb not in ("pass", move.verb):
            return None  # the move is meant for after this one
        return menus.why_refused(self.table, self.view((*self.asked, 0)[0]), self.asked, move)

    def faults(self) -> Iterator[Fault]:
        yield from map(Fault, self.table.broken_invariants(between_turns=self.question is Question.ACT))
        if self.winner is None and not self._menu:
            yield Fault(f"seat {self.asked[0] + 1} has no move that it can make")

    def facts(self) -> Mapping[str, Any]:
        table = self.table
        return {
            "turn": self.turn + 1,
            "hands": [Counter(hand) for hand in table.hands],
            "lost": [Counter(cards) for cards in table.lost],
            "coins": list(table.coins),
            "factions": list(table.factions),
            "reserve": table.reserve,
            "deck": len(table.deck),
        }

    def copy(self) -> Self:
        twin = copy(self)
        twin.table, twin.events = replace(self.table), list(self.events)
        return twin

    def go_on(self) -> None:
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

    def ask(self, question: Question, answer: Answer, *seats: Seat) -> None:
        self.question, self._answer, self.asked = question if seats else None, answer, seats

    def _menu_of(self, seat: Seat) -> menus.Menu:
        table = self.table
        match self.question:
            case Question.CHALLENGE:
                return menus.plain(seat, "pass", "challenge")
            case Question.ACT:
                return menus.actions(table, seat)
            case Question.BLOCK:
                return menus.blocks(seat, self.under_way.action.blockers)
            case Question.DRAW:
                return menus.draws(seat, table.deck)
            case Question.KEEP:
                return menus.keeps(seat, table.hands[seat], table.drawn)
            case Question.JUDGE:
                return menus.plain(seat, "leave", "swap")
            case Question.LOSE:
                return menus.picks(seat, "lose", table.hands[seat])
            case _:
                return menus.picks(seat, "show", table.hands[seat])

    @property
    def under_way(self) -> Attempt:
        assert self.attempt
        return self.attempt

    def _pass(self, seat: Seat) -> None:
        action = self.under_way.action
        if self.question is Question.BLOCK and action.hostile:
            record = self.table.records[seat]
            self.table.note(seat, record._replace(waived=record.waived.union(action.blockers)))
        place = self.asked.index(seat)
        self.asked = self.asked[:place] + self.asked[place + 1 :]
        if not self.asked:
            self.question = None
