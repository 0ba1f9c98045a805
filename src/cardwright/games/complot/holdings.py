"""Who holds which cards and coins, and the ways in which they change hands."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain
from typing import TypeVar

from cardwright.games.complot.lineup import Court
from cardwright.games.complot.terms import HAND
from cardwright.games.complot.view import Cards, Record
from cardwright.rules import Seat

Item = TypeVar("Item")


@dataclass(slots=True)
class Table:
    """Every field is immutable, so views and copies can share them. Hands and the deck are sorted.

    `glimpses[a][b]` is a card that seat `a` knows `b` to hold. `issued` is all that the treasury is owed.
    """

    court: Court
    deck: Cards
    hands: tuple[Cards, ...]
    lost: tuple[Cards, ...]
    coins: tuple[int, ...]
    factions: tuple[str, ...]
    reserve: int
    issued: int
    living: tuple[Seat, ...]
    records: tuple[Record, ...]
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
        """From the treasury, or to it when negative."""
        self.coins = with_item(self.coins, seat, self.coins[seat] + coins)
        self.issued += coins

    def pay_reserve(self, seat: Seat, coins: int) -> None:
        """To the reserve, or from it when negative."""
        self.coins = with_item(self.coins, seat, self.coins[seat] - coins)
        self.reserve += coins

    def transfer(self, payer: Seat, payee: Seat, coins: int) -> None:
        paid = with_item(self.coins, payer, self.coins[payer] - coins)
        self.coins = with_item(paid, payee, paid[payee] + coins)

    def deal(self, seat: Seat, card: str) -> None:
        self.deck = without(self.deck, card)
        self.hands = with_item(self.hands, seat, tuple(sorted((*self.hands[seat], card))))

    def lend(self, card: str) -> None:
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
        claimed = self.records[seat].claimed
        # What stays on record must not depend on a card that only the examiner saw.
        self._forget(seat, card if openly else None)
        if openly and self.hands[seat]:
            self.note(seat, Record(claimed - {card}))

    def turn_up(self, seat: Seat, card: str) -> None:
        self.hands = with_item(self.hands, seat, without(self.hands[seat], card))
        self.lost = with_item(self.lost, seat, (*self.lost[seat], card))
        record = self.records[seat]
        self._forget(seat, card)
        self.note(seat, record._replace(claimed=record.claimed - {card}))
        if not self.hands[seat]:
            self.living = tuple(other for other in self.living if other != seat)

    def note(self, seat: Seat, record: Record) -> None:
        self.records = with_item(self.records, seat, record)

    def show(self, seat: Seat, card: str, examiner: Seat) -> None:
        self.glimpses = with_item(self.glimpses, examiner, with_item(self.glimpses[examiner], seat, card))

    def broken_invariants(self, *, between_turns: bool) -> Iterator[str]:
        court = self.court
        cards = sorted(chain(self.deck, self.drawn, *self.hands, *self.lost))
        if cards != sorted(court.characters * court.copies):
            yield f"the game no longer holds {court.copies} cards of each character"
        if sum(self.coins) + self.reserve != self.issued:
            yield "the players and the reserve do not hold the coins that the treasury gave out"
        if min(self.coins) < 0 or self.reserve < 0:
            yield "a player or the reserve is in debt"
        for seat, hand in enumerate(self.hands) if between_turns else ():
            if len(hand) + len(self.lost[seat]) > HAND or bool(hand) != (seat in self.living):
                yield f"seat {seat + 1} has the wrong number of cards"

    def _forget(self, seat: Seat, card: str | None = None) -> None:
        """Wipes the seat's record, and the glimpses of this card of its hand, or of any."""
        self.note(seat, Record())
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
