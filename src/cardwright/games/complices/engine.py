"""The Complices engine: it starts a game, from the beginning or from a scenario's `setup`."""

from collections.abc import Mapping, Sequence
from typing import Any

from cardwright.games.complices.components import Components, GameCard, RunningObstacle
from cardwright.games.complices.effects import LastingEffect
from cardwright.games.complices.state import ComplicesState
from cardwright.games.complices.terms import LEVELS, OBSTACLE_PILE, SEATS
from cardwright.games.complices.turns import TURN, Opening
from cardwright.rules import Card, Engine, Game, SetupError, suggest

# A sound game takes about one turn a square.
_TURNS_A_SQUARE = 10


class ComplicesEngine(Engine):
    """Starts games of Complices with one set of cards, board and options."""

    seats = len(SEATS)

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.components = Components(game)
        self.turn_limit = max(self.turn_limit, _TURNS_A_SQUARE * self.components.track.finish)

    def start(self, setup: Mapping[str, Any]) -> ComplicesState:
        state = ComplicesState(self, self.components)
        _arrange(state, setup)
        state.agenda.append(TURN[int(setup["turn"]) - 1] if "turn" in setup else Opening())
        state.advance()
        return state

    def cards_to_draw(self) -> list[Card]:
        ids = {id for id, card in self.components.cards.items() if card.pile <= self.components.ceiling}
        return [card for card in self.game.cards if card.id in ids]


def playtest_options(game: Game) -> list[dict[str, Any]]:
    """More options to play-test: no ceiling, and the variant. Any pair may choose them."""
    return [{"ceiling": LEVELS[-1], "answer-specials": True}]


def _arrange(state: ComplicesState, setup: Mapping[str, Any]) -> None:
    """Lays out a scenario's `setup`.

    Every card that the set-up names comes out of its pile. Raises `SetupError`.
    """
    state.reach(int(setup.get("level", state.level)))
    for seat, square in enumerate(setup.get("pawns", ())):
        _place_pawn(state, seat, int(square))
    for seat, ids in enumerate(setup.get("hands", ())):
        if len(ids) > (most := state.components.hand_size):
            raise SetupError("hands", seat, message="too many cards", hint=f"a hand holds {most}")
        state.hands[seat] = tuple(_held(state, id, "hands", seat, index) for index, id in enumerate(ids))
    for seat, ids in enumerate(setup.get("face-up", ())):
        state.face_up[seat] = tuple(_laid(state, id, "face-up", seat, index) for index, id in enumerate(ids))
    for seat, obstacles in enumerate(setup.get("running", ())):
        state.running[seat] = _running(state, obstacles, "running", seat)
    state.discard += [_take(state, id, "discard", index) for index, id in enumerate(setup.get("discard", ()))]


def _place_pawn(state: ComplicesState, seat: int, square: int) -> None:
    track = state.track
    if square >= track.finish:
        hint = f"use a square from 0 (Départ) to {track.finish - 1}"
        raise SetupError("pawns", seat, message=f"square {square} is not before Arrivée", hint=hint)
    state.pawns[seat] = square
    state.reach(track.levels[square])


def _held(state: ComplicesState, id: str, *path: str | int) -> GameCard:
    card = _take(state, id, *path)
    if card.pile == OBSTACLE_PILE:
        raise SetupError(*path, message=f"`{id}` is an obstacle", hint="a hand holds CHANCE cards only")
    return card


def _laid(state: ComplicesState, id: str, *path: str | int) -> GameCard:
    card = _take(state, id, *path)
    if card.effect is not None:
        raise SetupError(*path, message=f"`{id}` is not a challenge", hint="only challenges stay face up")
    return card


def _running(
    state: ComplicesState, obstacles: Sequence[Mapping[str, int]], *path: str | int
) -> tuple[RunningObstacle, ...]:
    running = []
    for index, entry in enumerate(obstacles):
        ((id, turns),) = entry.items()
        card = _take(state, id, *path, index)
        effect = next((each for each in card.effects if isinstance(each, LastingEffect)), None)
        if effect is None:
            raise SetupError(*path, index, message=f"`{id}` does not last", hint="name a card with `lasts`")
        running.append(RunningObstacle(card, effect, int(turns)))
    return tuple(running)


def _take(state: ComplicesState, id: str, *path: str | int) -> GameCard:
    cards = state.components.cards
    if id not in cards:
        raise SetupError(*path, message=f"the game has no card `{id}`", hint=suggest(id, cards))
    card = cards[id]
    if card not in state.piles[card.pile]:
        raise SetupError(*path, message=f"no copy of `{id}` is left", hint=f"the game has {card.copies}")
    state.piles[card.pile].remove(card)
    return card
