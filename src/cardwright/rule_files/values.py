"""What the expressions of a rules file compute with: cards, players and piles."""

from collections.abc import Iterator, Mapping
from typing import Any

from cardwright.model.diagnostics import InputError
from cardwright.model.records import record
from cardwright.rules.moves import Move, Seat
from cardwright.text import values


@record
class Copy:
    """One copy of a card. All games of an engine share it: each state knows where it lies.

    `rank` is its card's place among the game's cards, and `number` counts all copies in that order.
    `draws` holds, for each seat, the move by which chance draws it.
    """

    id: str
    rank: int
    number: int
    fields: Mapping[str, Any]
    effects: tuple[tuple[str, Any], ...]
    draws: tuple[Move, ...]

    def __str__(self) -> str:
        return self.id


class AnyCopy(Copy):
    """A card as `cards` and `decks` give it. It lies in no pile, and equals each of its copies."""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Copy) and other.id == self.id

    def __hash__(self) -> int:
        return hash(self.id)


class Player:
    """`piles` and `counters` give, by name, the index in a state of their own or of the shared one."""

    __slots__ = ("counters", "next", "piles", "previous", "seat")
    next: "Player"
    previous: "Player"

    def __init__(self, seat: Seat) -> None:
        self.seat = seat
        self.piles: dict[str, int] = {}
        self.counters: dict[str, int] = {}

    def __str__(self) -> str:
        return str(self.seat + 1)


@record
class Place:
    """Where a pile or a counter is.

    `word` is how events write it, such as `stock` or `hand:2`. `witnesses` are the seats that see a
    pile's cards; None is all.
    """

    index: int
    name: str
    word: str
    owner: Player | None
    witnesses: tuple[Seat, ...] | None = None
    refill: str | None = None

    def shows(self, seat: Seat) -> bool:
        return self.witnesses is None or seat in self.witnesses


class UnsettledError(Exception):
    """A step needs the order of a shuffled pile. Chance settles one more card, and the step runs again."""

    def __init__(self, pile: "PileValue") -> None:
        self.pile = pile


class PileValue(list[Copy]):
    """Cards, top first.

    A shuffle decides nothing: it leaves the last `unsettled` cards in the order of their numbers, and
    chance picks among them when one is needed. A slice reads the cards without regard to their order.
    """

    __slots__ = ("place", "unsettled")

    def __init__(self, place: Place, cards: list[Copy], unsettled: int = 0) -> None:
        list.__init__(self, cards)
        self.place, self.unsettled = place, unsettled

    def __iter__(self) -> Iterator[Copy]:
        if self.unsettled:
            raise UnsettledError(self)
        return list.__iter__(self)


def plain(value: Any) -> Any:
    """The value as it is now, to be kept under a name: later moves leave a pile's cards in it alone."""
    if type(value) is PileValue:
        return PileValue(value.place, list(values.listed(value)))
    return tuple(map(plain, values.listed(value))) if isinstance(value, list | tuple) else value


def described(value: Any) -> str:
    """For a message."""
    match values.comparable(value):
        case None:
            return "nothing"
        case Copy():
            return f"the card `{value}`"
        case Player():
            return f"player {value}"
        case PileValue():
            return f"the pile `{value.place.name}`"
        case list() | tuple() | Mapping():
            return "a list"
    return f"`{value}`"


def _refusal(wanted: str, value: Any, hint: str) -> InputError:
    return InputError(f"{wanted} is needed here, not {described(value)}", hint)


def as_pile(value: Any) -> PileValue:
    if type(value) is not PileValue:
        raise _refusal("a pile", value, "name one, as in `hand` or `me.next.hand`")
    return value


def as_player(value: Any) -> Player:
    if type(value) is not Player:
        raise _refusal("a player", value, "write `me`, `me.next`, `players[0]` or a card's `owner`")
    return value


def as_list(value: Any) -> Any:
    """One value stands for a list of one, and nothing for an empty list."""
    if isinstance(value, (list, tuple)):
        return values.listed(value)
    return () if values.comparable(value) is None else (value,)


def flattened(value: Any) -> list[Any]:
    """The items of a list, and those of the lists in it: `[hand, table]` gives the cards of both."""
    return [
        item
        for part in as_list(value)
        for item in (as_list(part) if isinstance(part, list | tuple) else [part])
    ]


def as_players(value: Any) -> list[Player]:
    return [as_player(each) for each in (as_list(value) if isinstance(value, (list, tuple)) else [value])]


def as_cards(value: Any) -> list[Copy]:
    if type(value) is Copy:
        return [value]
    if type(value) is PileValue and not value.unsettled:
        return value[:]
    cards = flattened(value)
    for card in cards:
        if not isinstance(card, Copy):
            raise _refusal("a card", card, "name a card, a pile or a list of cards")
    return cards


def as_number(value: Any) -> Any:
    if type(value) is int and -1_000_000 < value < 1_000_000:
        return value
    if isinstance(value, (Copy, Player, list, tuple)):
        raise _refusal("a number", value, "name a field or a counter, or count a list with `| length`")
    return values.number(value)


def as_count(value: Any) -> int:
    return value if type(value) is int else int(as_number(value))


def as_counted(value: Any) -> Any:
    """What a counter can hold."""
    if isinstance(value, (Copy, list, tuple, dict)):
        raise _refusal("a number, a word or a player", value, "keep cards in a pile, or name them with `let`")
    return values.comparable(value)
