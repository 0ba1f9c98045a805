"""The Complot engine: it starts a game, from the deal or from a scenario's `setup`."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from cardwright.games.complot.holdings import Table
from cardwright.games.complot.lineup import Court, options_of, read_court
from cardwright.games.complot.state import Intrigue
from cardwright.games.complot.terms import FACTIONS, HAND
from cardwright.games.complot.turns import open_game
from cardwright.games.complot.view import Cards, Record
from cardwright.rules import Card, Engine, Game, Move, Seat, SetupError, suggest


class Complot(Engine):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.court = read_court(game)
        self.seats = self.court.players

    def start(self, setup: Mapping[str, Any]) -> Intrigue:
        table = _lay_table(self.court, setup)
        intrigue = Intrigue(self, table, _first_seat(table, setup))
        open_game(intrigue, deal="hands" not in setup)
        return intrigue

    def read_move(self, written: str) -> Move:
        move = Move.parse(written)
        if move.verb == "keep":
            return move._replace(args=tuple(sorted(move.args)))
        if move.verb == "convert" and move.args == (str(move.seat + 1),):
            return move._replace(args=())
        return move

    def cards_to_draw(self) -> Iterable[Card]:
        return (card for card in self.game.cards if card.id in self.court.characters)

    def cards_to_play(self) -> Iterable[Card]:
        """A character whose only power is in the deck `actions` is played through that card.

        One that waives an error in its action may have nothing left to play.
        """
        actions = self.court.actions.values()
        through_another = {action.claims for action in actions if action.claims != action.card}
        without_action = {card.id for card in self.game.cards if "action" not in card.fields}
        blockers = without_action.intersection(self.court.characters) - through_another
        ids = {action.card for action in actions} | blockers
        return (card for card in self.game.cards if card.id in ids)


def playtest_options(game: Game) -> Iterator[Mapping[str, Any]]:
    """Each mix of the variants, and both the smallest table and the largest."""
    most = options_of(game)["max-players"]
    for players, inquisitor, factions in (
        (3, False, False),
        (most, True, False),
        (3, False, True),
        (most, True, True),
    ):
        yield {"players": players, "inquisitor": inquisitor, "factions": factions}


def _lay_table(court: Court, setup: Mapping[str, Any]) -> Table:
    """Without `hands`, the cards are still to deal."""
    _check_shape(court, setup)
    seats = range(court.players)
    deck = sorted(court.characters * court.copies)
    hands, lost = (_taken(deck, court, setup, key) for key in ("hands", "lost"))
    living = tuple(seat for seat in seats if (hands[seat] if "hands" in setup else len(lost[seat]) < HAND))
    if len(living) < 2:
        message = "fewer than two seats hold a card, so the game is already over"
        raise SetupError("hands" if "hands" in setup else "lost", message=message, hint="give two a card")
    for seat in seats:
        if len(hands[seat]) + len(lost[seat]) > HAND:
            message = f"seat {seat + 1} has more than {HAND} cards, hidden and lost"
            raise SetupError("lost", seat, message=message, hint="remove one")
    coins = tuple(setup.get("coins", (_starting_coins(court, seat) for seat in seats)))
    factions = setup.get("factions", [FACTIONS[seat % len(FACTIONS)] for seat in seats])
    reserve = setup.get("reserve", 0)
    return Table(
        court=court,
        deck=tuple(deck),
        hands=hands,
        lost=lost,
        coins=coins,
        factions=tuple(factions) if court.factions else (),
        reserve=reserve,
        issued=sum(coins) + reserve,
        living=living,
        records=(Record(),) * court.players,
        glimpses=((None,) * court.players,) * court.players,
    )


def _first_seat(table: Table, setup: Mapping[str, Any]) -> Seat:
    seat: Seat = setup.get("turn", table.living[0] + 1) - 1
    if seat not in table.living:
        hint = f"use one of {', '.join(str(each + 1) for each in table.living)}"
        raise SetupError("turn", message=f"seat {seat + 1} is not in the game", hint=hint)
    return seat


def _starting_coins(court: Court, seat: Seat) -> int:
    handicap = court.players == 2 and seat == 0
    return max(court.starting_coins - handicap, 0)


def _check_shape(court: Court, setup: Mapping[str, Any]) -> None:
    for key in ("hands", "lost", "coins", "factions"):
        if key in setup and (given := len(setup[key])) != court.players:
            message = f"`{key}` lists {given} seats, but the game has {court.players} players"
            raise SetupError(key, message=message, hint="list every seat, or set `players` under `options`")
    for key in ("factions", "reserve"):
        if setup.get(key) and not court.factions:
            message = f"`{key}` belongs to the faction variant, which is off"
            raise SetupError(key, message=message, hint="add `factions: true` under `options`")


def _taken(deck: list[str], court: Court, setup: Mapping[str, Any], key: str) -> tuple[Cards, ...]:
    """Each seat's cards under `key`, which leave the deck."""
    listed = setup.get(key, [()] * court.players)
    for seat, cards in enumerate(listed):
        for place, card in enumerate(cards):
            if card not in court.characters:
                message = f"`{card}` is not a character in play with these options"
                raise SetupError(key, seat, place, message=message, hint=suggest(card, court.characters))
            if card not in deck:
                message = f"{court.players} players use only {court.copies} copies of `{card}`"
                raise SetupError(key, seat, place, message=message, hint="use another character")
            deck.remove(card)
    return tuple(tuple(sorted(cards)) for cards in listed)
