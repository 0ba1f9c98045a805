"""The Complot engine: it starts a game, from the deal or from a scenario's `setup`."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from cardwright.games.complot.holdings import Holdings
from cardwright.games.complot.lineup import Lineup, options_of, read_lineup
from cardwright.games.complot.state import ComplotState
from cardwright.games.complot.terms import FACTIONS, HAND
from cardwright.games.complot.turns import open_game
from cardwright.games.complot.view import Cards, ClaimHistory
from cardwright.rules import Card, Engine, Game, Move, Seat, SetupError, suggest


class ComplotEngine(Engine):
    """Starts games of Complot with one set of cards and options."""

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.lineup = read_lineup(game)
        self.seats = self.lineup.players

    def start(self, setup: Mapping[str, Any]) -> ComplotState:
        holdings = _starting_holdings(self.lineup, setup)
        state = ComplotState(self, holdings, _first_seat(holdings, setup))
        open_game(state, deal="hands" not in setup)
        return state

    def read_move(self, written: str) -> Move:
        move = Move.parse(written)
        if move.verb == "keep":
            return move._replace(args=tuple(sorted(move.args)))
        if move.verb == "convert" and move.args == (str(move.seat + 1),):
            return move._replace(args=())
        return move

    def cards_to_draw(self) -> Iterable[Card]:
        return (card for card in self.game.cards if card.id in self.lineup.characters)

    def cards_to_play(self) -> Iterable[Card]:
        """The cards that some game should see take effect.

        A character whose only power is in the deck `actions` is played through that card.

        One that waives an error in its action may have nothing left to play.
        """
        actions = self.lineup.actions.values()
        through_another = {action.claims for action in actions if action.claims != action.card}
        without_action = {card.id for card in self.game.cards if "action" not in card.fields}
        blockers = without_action.intersection(self.lineup.characters) - through_another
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


def _starting_holdings(lineup: Lineup, setup: Mapping[str, Any]) -> Holdings:
    """The cards and coins at the start. If `setup` has no `hands`, the cards are still to deal."""
    _check_shape(lineup, setup)
    seats = range(lineup.players)
    deck = sorted(lineup.characters * lineup.copies)
    hands, lost = (_taken(deck, lineup, setup, key) for key in ("hands", "lost"))
    living = tuple(seat for seat in seats if (hands[seat] if "hands" in setup else len(lost[seat]) < HAND))
    if len(living) < 2:
        message = "fewer than two seats hold a card, so the game is already over"
        raise SetupError("hands" if "hands" in setup else "lost", message=message, hint="give two a card")
    for seat in seats:
        if len(hands[seat]) + len(lost[seat]) > HAND:
            message = f"seat {seat + 1} has more than {HAND} cards, hidden and lost"
            raise SetupError("lost", seat, message=message, hint="remove one")
    coins = tuple(setup.get("coins", (_starting_coins(lineup, seat) for seat in seats)))
    factions = setup.get("factions", [FACTIONS[seat % len(FACTIONS)] for seat in seats])
    reserve = setup.get("reserve", 0)
    return Holdings(
        lineup=lineup,
        deck=tuple(deck),
        hands=hands,
        lost=lost,
        coins=coins,
        factions=tuple(factions) if lineup.factions else (),
        reserve=reserve,
        issued=sum(coins) + reserve,
        living=living,
        histories=(ClaimHistory(),) * lineup.players,
        glimpses=((None,) * lineup.players,) * lineup.players,
    )


def _first_seat(holdings: Holdings, setup: Mapping[str, Any]) -> Seat:
    seat: Seat = setup.get("turn", holdings.living[0] + 1) - 1
    if seat not in holdings.living:
        hint = f"use one of {', '.join(str(each + 1) for each in holdings.living)}"
        raise SetupError("turn", message=f"seat {seat + 1} is not in the game", hint=hint)
    return seat


def _starting_coins(lineup: Lineup, seat: Seat) -> int:
    handicap = lineup.players == 2 and seat == 0
    return max(lineup.starting_coins - handicap, 0)


def _check_shape(lineup: Lineup, setup: Mapping[str, Any]) -> None:
    for key in ("hands", "lost", "coins", "factions"):
        if key in setup and (given := len(setup[key])) != lineup.players:
            message = f"`{key}` lists {given} seats, but the game has {lineup.players} players"
            raise SetupError(key, message=message, hint="list every seat, or set `players` under `options`")
    for key in ("factions", "reserve"):
        if setup.get(key) and not lineup.factions:
            message = f"`{key}` belongs to the faction variant, which is off"
            raise SetupError(key, message=message, hint="add `factions: true` under `options`")


def _taken(deck: list[str], lineup: Lineup, setup: Mapping[str, Any], key: str) -> tuple[Cards, ...]:
    """Each seat's cards under `key`, which leave the deck."""
    listed = setup.get(key, [()] * lineup.players)
    for seat, cards in enumerate(listed):
        for place, card in enumerate(cards):
            if card not in lineup.characters:
                message = f"`{card}` is not a character in play with these options"
                raise SetupError(key, seat, place, message=message, hint=suggest(card, lineup.characters))
            if card not in deck:
                message = f"{lineup.players} players use only {lineup.copies} copies of `{card}`"
                raise SetupError(key, seat, place, message=message, hint="use another character")
            deck.remove(card)
    return tuple(tuple(sorted(cards)) for cards in listed)
