"""The fixed words and figures of Complot. All the others come from its cards and options."""

from typing import NamedTuple

CHARACTERS = "characters"
ACTIONS = "actions"
FACTIONS = ("monarchist", "populist")
FACTION_ACTIONS = ("convert", "embezzle")
VARIANTS = ("inquisitor", "factions")

HAND = 2
MOST_PLAYERS = 8


def copies_for(players: int) -> int:
    """How many cards of each character go into the deck."""
    return 3 if players <= 6 else 4


class ActionKind(NamedTuple):
    """What an action's `do` settles. Any action may also have a `cost`, and say if it is `blockable`.

    A `hostile` one has a target, who cannot be an ally. A `claimed` one is some character's power.
    """

    needs: tuple[str, ...] = ()
    hostile: bool = False
    claimed: bool = False
    blockable: bool = False


KINDS = {
    "income": ActionKind(("gain",)),
    "foreign-aid": ActionKind(("gain",), blockable=True),
    "coup": ActionKind(("cost",), hostile=True),
    "tax": ActionKind(("gain",), claimed=True),
    "assassinate": ActionKind(("cost",), hostile=True, claimed=True, blockable=True),
    "steal": ActionKind(("take",), hostile=True, claimed=True, blockable=True),
    "exchange": ActionKind(("draw",), claimed=True),
    "examine": ActionKind(hostile=True, claimed=True),
    "convert": ActionKind(("cost", "other")),
    "embezzle": ActionKind(("denies",)),
}
