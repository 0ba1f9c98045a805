"""Who holds which cards and coins, and the ways in which they change hands."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain
from typing import TypeVar

from cardwright.games.complot.lineup import Lineup
from cardwright.games.complot.terms import HAND
from cardwright.games.complot.view import Cards, ClaimHistory
from cardwright.rules import Seat

Item = TypeVar("Item")


@dataclass(slots=True)
class Holdings:
    """Where all the cards and coins are.

    Every field is immutable, so views and copies can share them. Hands and the deck are sorted.

    `glimpses[a][b]` is a card that seat `a` knows `b` to hold. `issued` is all that the treasury is owed.
    """

    lineup: Lineup
    deck: Cards
    hands: tuple[Cards, ...]
    lost: tuple[Cards, ...]
    coins: tuple[int, ...]
    factions: tuple[str, ...]
    reserve: int
    issued: int
    living: tuple[Seat, ...]
    histories: tuple[ClaimHistory, ...]
    glimpses: tuple[tuple[str | None, ...], ...]
    drawn: Cards = ()

    def others(self, seat: Seat) -> tuple[Seat, ...]:
        """The other seats still in the game, clockwise from this one."""
        living = self.living
        if seat not in living:
            return tuple(sorted(living, key=lambda other: other < seat))
        place = living.index(seat)
        return living[place + 1 :] + living[:place]

    def rivals(self, seat: Seat) -> tuple[Seat, ...]:
        """Those whom the seat may attack or block: the other faction while it has anyone, else everyone."""
        others, factions = self.others(seat), self.factions
        if not factions:
            return others
        return tuple(other for other in others if factions[other] != factions[seat]) or others

    def earn(self, seat: Seat, coins: int) -> None:
        """Gives the seat coins from the treasury, or takes them when negative."""
        self.coins = with_item(self.coins, seat, self.coins[seat] + coins)
        self.issued += coins

    def pay_reserve(self, seat: Seat, coins: int) -> None:
        """Moves the seat's coins to the reserve, or back when negative."""
        self.coins = with_item(self.coins, seat, self.coins[seat] - coins)
        self.reserve += coins

    def transfer(self, payer: Seat, payee: Seat, coins: int) -> None:
        paid = with_item(self.coins, payer, self.coins[payer] - coins)
        self.coins = with_item(paid, payee, paid[payee] + coins)

    def deal(self, seat: Seat, card: str) -> None:
        self.deck = without(self.deck, card)
        self.hands = with_item(self.hands, seat, tuple(sorted((*self.hands[seat], card))))

    def draw_for_exchange(self, card: str) -> None:
        """Takes a card off the deck for an exchange."""
        self.deck = without(self.deck, card)
        self.drawn += (card,)

    def keep(self, seat: Seat, kept: Cards) -> None:
        self.deck = tuple(sorted(self.deck + without(self.hands[seat] + self.drawn, *kept)))
        self.hands, self.drawn = with_item(self.hands, seat, kept), ()
        self._forget(seat)

    def shuffle_in(self, seat: Seat, card: str, *, openly: bool) -> None:
        self.hands = with_item(self.hands, seat, without(self.hands[seat], card))
        self.deck = tuple(sorted((*self.deck, card)))
        claimed = self.histories[seat].claimed
        # What stays on record must not depend on a card that only the examiner saw.
        self._forget(seat, card if openly else None)
        if openly and self.hands[seat]:
            self.set_history(seat, ClaimHistory(claimed - {card}))

    def turn_up(self, seat: Seat, card: str) -> None:
        self.hands = with_item(self.hands, seat, without(self.hands[seat], card))
        self.lost = with_item(self.lost, seat, (*self.lost[seat], card))
        history = self.histories[seat]
        self._forget(seat, card)
        self.set_history(seat, history._replace(claimed=history.claimed - {card}))
        if not self.hands[seat]:
            self.living = tuple(other for other in self.living if other != seat)

    def set_history(self, seat: Seat, history: ClaimHistory) -> None:
        self.histories = with_item(self.histories, seat, history)

    def show(self, seat: Seat, card: str, examiner: Seat) -> None:
        self.glimpses = with_item(self.glimpses, examiner, with_item(self.glimpses[examiner], seat, card))

    def broken_invariants(self, *, between_turns: bool) -> Iterator[str]:
        lineup = self.lineup
        cards = sorted(chain(self.deck, self.drawn, *self.hands, *self.lost))
        if cards != sorted(lineup.characters * lineup.copies):
            yield f"the game no longer holds {lineup.copies} cards of each character"
        if sum(self.coins) + self.reserve != self.issued:
            yield "the players and the reserve do not hold the coins that the treasury gave out"
        if min(self.coins) < 0 or self.reserve < 0:
            yield "a player or the reserve is in debt"
        for seat, hand in enumerate(self.hands) if between_turns else ():
            if len(hand) + len(self.lost[seat]) > HAND or bool(hand) != (seat in self.living):
                yield f"seat {seat + 1} has the wrong number of cards"

    def _forget(self, seat: Seat, card: str | None = None) -> None:
        """Clears the seat's claim history, and what others saw of this card in its hand, or of any."""
        self.set_history(seat, ClaimHistory())
        for examiner, known in enumerate(self.glimpses):
            if known[seat] and card in (None, known[seat]):
                self.glimpses = with_item(self.glimpses, examiner, with_item(known, seat, None))


def with_item(items: tuple[Item, ...], place: int, item: Item) -> tuple[Item, ...]:
    return (*items[:place], item, *items[place + 1 :])


def without(cards: Cards, *removed: str) -> Cards:
    left = list(cards)
    for card in removed:
        left.remove(card)
    return tuple(left)
