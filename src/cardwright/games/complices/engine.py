"""The Complices engine: it starts a game, from the beginning or from a scenario's `setup`."""

from collections.abc import Mapping, Sequence
from typing import Any

from cardwright.games.complices.components import Components, Piece, Running
from cardwright.games.complices.effects import Lasting
from cardwright.games.complices.state import Race
from cardwright.games.complices.terms import HAND_LIMIT, LEVELS, OBSTACLE_PILE, SEATS
from cardwright.games.complices.turns import TURN, Opening
from cardwright.rules import Card, Engine, Game, SetupError, suggest

# A sound game takes about one turn a square.
_TURNS_A_SQUARE = 10


class Complices(Engine):
    seats = len(SEATS)

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.components = Components(game)
        self.turn_limit = max(self.turn_limit, _TURNS_A_SQUARE * self.components.track.finish)

    def start(self, setup: Mapping[str, Any]) -> Race:
        race = Race(self, self.components)
        _arrange(race, setup)
        race.agenda.append(TURN[int(setup["turn"]) - 1] if "turn" in setup else Opening())
        race.go_on()
        return race

    def cards_to_draw(self) -> list[Card]:
        ids = {id for id, card in self.components.cards.items() if card.pile <= self.components.ceiling}
        return [card for card in self.game.cards if card.id in ids]


def playtest_options(game: Game) -> list[dict[str, Any]]:
    """The pair may lift their ceiling, or take up the variant, whatever the box proposes."""
    return [{"ceiling": LEVELS[-1], "answer-specials": True}]


def _arrange(race: Race, setup: Mapping[str, Any]) -> None:
    """Every card that the set-up names comes out of its pile. Raises `SetupError`."""
    race.reach(int(setup.get("level", race.level)))
    for seat, square in enumerate(setup.get("pawns", ())):
        _place_pawn(race, seat, int(square))
    for seat, ids in enumerate(setup.get("hands", ())):
        if len(ids) > HAND_LIMIT:
            raise SetupError("hands", seat, message="too many cards", hint=f"a hand holds {HAND_LIMIT}")
        race.hands[seat] = tuple(_held(race, id, "hands", seat, index) for index, id in enumerate(ids))
    for seat, ids in enumerate(setup.get("face-up", ())):
        race.face_up[seat] = tuple(_laid(race, id, "face-up", seat, index) for index, id in enumerate(ids))
    for seat, obstacles in enumerate(setup.get("running", ())):
        race.running[seat] = _running(race, obstacles, "running", seat)
    race.discard += [_take(race, id, "discard", index) for index, id in enumerate(setup.get("discard", ()))]


def _place_pawn(race: Race, seat: int, square: int) -> None:
    track = race.track
    if square >= track.finish:
        hint = f"use a square from 0 (Départ) to {track.finish - 1}"
        raise SetupError("pawns", seat, message=f"square {square} is not before Arrivée", hint=hint)
    race.pawns[seat] = square
    race.reach(track.levels[square])


def _held(race: Race, id: str, *path: str | int) -> Piece:
    card = _take(race, id, *path)
    if card.pile == OBSTACLE_PILE:
        raise SetupError(*path, message=f"`{id}` is an obstacle", hint="a hand holds CHANCE cards only")
    return card


def _laid(race: Race, id: str, *path: str | int) -> Piece:
    card = _take(race, id, *path)
    if card.effect is not None:
        raise SetupError(*path, message=f"`{id}` is not a challenge", hint="only challenges stay face up")
    return card


def _running(race: Race, obstacles: Sequence[Mapping[str, int]], *path: str | int) -> tuple[Running, ...]:
    running = []
    for index, entry in enumerate(obstacles):
        ((id, turns),) = entry.items()
        card = _take(race, id, *path, index)
        if not isinstance(card.effect, Lasting):
            raise SetupError(*path, index, message=f"`{id}` does not last", hint="name a card with `lasts`")
        running.append(Running(card, card.effect, int(turns)))
    return tuple(running)


def _take(race: Race, id: str, *path: str | int) -> Piece:
    pieces = race.components.cards
    if id not in pieces:
        raise SetupError(*path, message=f"the game has no card `{id}`", hint=suggest(id, pieces))
    card = pieces[id]
    if card not in race.piles[card.pile]:
        raise SetupError(*path, message=f"no copy of `{id}` is left", hint=f"the game has {card.copies}")
    race.piles[card.pile].remove(card)
    return card
