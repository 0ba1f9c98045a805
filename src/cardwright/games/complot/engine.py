"""The engine of Complot."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from cardwright.games.complot.court import options_of, read_court
from cardwright.games.complot.intrigue import Intrigue
from cardwright.games.complot.setup import first_seat, lay_table
from cardwright.games.complot.turns import open_game
from cardwright.rules import Card, Engine, Game, Move


class Complot(Engine):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.court = read_court(game)
        self.seats = self.court.players

    def start(self, setup: Mapping[str, Any]) -> Intrigue:
        table = lay_table(self.court, setup)
        intrigue = Intrigue(self, table, first_seat(table, setup))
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
