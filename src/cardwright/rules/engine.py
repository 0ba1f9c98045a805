"""The game protocol: an engine starts games, and a state is one moment of one game."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence, Set
from copy import deepcopy
from functools import cached_property, lru_cache
from typing import Any, Generic, NamedTuple, Self, TypeVar, final

from cardwright.model.game import Card, Game
from cardwright.model.places import Step
from cardwright.rules.moves import Event, Fault, IllegalMove, Move, Seat

View = TypeVar("View")

Pick = tuple[str, int | None]
"""The id of the card that a move picks, and which copy it is, if the rules tell copies apart."""


class SetupError(Exception):
    """A scenario's `setup` is impossible. `path` leads to the value at fault, such as `"hands", 0`."""

    def __init__(self, *path: Step, message: str, hint: str) -> None:
        super().__init__(message)
        self.path = path
        self.message = message
        self.hint = hint


class CardsUsed(NamedTuple):
    """The ids of the cards that one game brought into play, for `check`.

    `refused` are those that a move could have picked but for a condition, and `taken` those that a player
    could pick or made use of.
    """

    drawn: Set[str] = frozenset()
    played: Set[str] = frozenset()
    refused: Set[str] = frozenset()
    taken: Set[str] = frozenset()


class Engine(ABC):
    """A rule set bound to one game's cards and options. It does not change once made."""

    seats: int
    """How many players there are."""

    turn_limit: int = 1000
    """`check` and `simulate` report a game that bots have not finished after this many turns."""

    def __init__(self, game: Game) -> None:
        self.game = game

    @cached_property
    def card_ids(self) -> Set[str]:
        return {card.id for card in self.game.cards}

    @abstractmethod
    def start(self, setup: Mapping[str, Any]) -> "State[Any]":
        """A new game: an ordinary one when `setup` is empty, else as a scenario arranges it.

        Nothing is shuffled or dealt here, since chance makes moves. Raises `SetupError`.
        """

    def read_move(self, written: str) -> Move:
        """The move that a person wrote. Override it to accept several spellings of one move."""
        return Move.parse(written)

    def cards_to_draw(self) -> Iterable[Card]:
        """The cards that some game should draw under these options: `check` reports any that none does.

        A `draw` event counts as drawing. Leave out what stays in the box or is never drawn by
        design, such as player aids, tokens and the cards of a variant that is off.
        """
        return ()

    def cards_to_play(self) -> Iterable[Card]:
        """Likewise, the cards that should have a `play` event in some game. By default, those to draw.

        Bots try first the moves that have the id of a card not yet played among their arguments.
        """
        return self.cards_to_draw()


class State(ABC, Generic[View]):
    """One moment of a game. A rule set writes `choices`, `perform` and `view`; callers use `apply`."""

    by_chance: bool = False
    """Whether chance, and not a player, picks among the choices."""

    first: Seat = 0
    """The seat that had the first turn."""

    winner: Seat | None = None
    """None until the game is over, and after a tie."""

    step_fault: Fault | None = None
    """Why the steps of a rules file cannot go on. There are then no choices."""

    steps_run: int = 0
    """The work that a rules file has done, by which `check` budgets its games."""

    passes_to_the_end: bool = True
    """Whether a scenario goes on passing after its last listed move, where it could do something else."""

    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.turns = 0
        self.events: list[Event] = []

    @abstractmethod
    def choices(self) -> Sequence[Move]:
        """The moves that the game waits for, all of one seat. There are none once it is over.

        Chance picks evenly, so a move's weight is the number of times that it is listed.
        The order must be the same in every process: do not take it from a set.
        """

    def interjections(self) -> Sequence[Move]:
        """The moves that a seat may make unasked. The game never waits for one, and bots make none."""
        return ()

    @abstractmethod
    def perform(self, move: Move) -> None:
        """Carries out a move in place, with no randomness. The move is known to be legal."""

    @abstractmethod
    def view(self, seat: Seat) -> View:
        """What the seat knows and no more, as a value that later moves leave alone."""

    def why_not(self, move: Move) -> str | None:
        """Why a move that is not legal is refused, in a few words of English, if the rules can tell."""
        return None

    def faults(self) -> Iterable[Fault]:
        """The game's invariants that do not hold now."""
        return ()

    def tied_winners(self) -> Sequence[Seat]:
        """The seats that share the win of a finished game, if there are several."""
        return ()

    def final_scores(self) -> Sequence[float]:
        """Each seat's score in a finished game, if the game has scores."""
        return ()

    def picks(self) -> Sequence[Pick | None]:
        """For each of a player's choices, the card that it picks: by default, the first that it names."""
        ids = self.engine.card_ids
        picks: list[Pick | None] = []
        for move in self.choices():
            for word in move.args:
                if word in ids:
                    picks.append((word, None))
                    break
            else:
                picks.append(None)
        return picks

    def cards_used(self) -> CardsUsed:
        drawn, played = (
            {each.card for each in self.events if each.kind == kind and each.card}
            for kind in ("draw", "play")
        )
        return CardsUsed(drawn, played)

    def facts(self) -> Mapping[str, Any]:
        """What a scenario can `expect` besides `winner`, as plain data with seats counted from 1.

        A `Counter` stands for a list in any order.
        """
        return {}

    def implied_move(self) -> Move | None:
        """The move that a scenario need not list here: a pass, or else the only choice."""
        choices = dict.fromkeys(self.choices())
        passes = [move for move in choices if move.verb == "pass"]
        implied = passes or list(choices)
        return implied[0] if len(implied) == 1 else None

    def copy(self) -> Self:
        """A state that shares nothing mutable with this one. Override it only for speed."""
        game = self.engine.game
        unchanging = (self.engine, game, *game.cards, *self.events)
        return deepcopy(self, {id(value): value for value in unchanging})

    @final
    def begin_turn(self, seat: Seat, stage: int = 0) -> None:
        """Counts a turn. A rule set calls it as each one begins."""
        if not self.turns:
            self.first = seat
        self.turns += 1
        self.events.append(_turn_event(seat, stage))

    @final
    def legal_moves(self) -> list[Move]:
        """Every move that `apply` accepts, each once."""
        return list(dict.fromkeys((*self.choices(), *self.interjections())))

    @final
    def apply(self, move: Move) -> Self:
        """The state after `move`; this one stays as it is. Raises `IllegalMove`."""
        if move not in self.legal_moves():
            raise IllegalMove(move)
        following = self.copy()
        following.perform(move)
        return following


@lru_cache(maxsize=256)
def _turn_event(seat: Seat, stage: int) -> Event:
    return Event("turn", seat, number=stage)
