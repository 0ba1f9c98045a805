"""The effects that a card can have, and the table of them that the engine and the checks both read."""

from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import MISSING, dataclass, fields
from functools import cache
from typing import Any, ClassVar, NamedTuple

from cardwright.games.complices.terms import CHANCE, OBSTACLE, partner_of
from cardwright.rules import Card, Seat

Rounds = tuple[Seat, ...]
"""Who stands as a card's player, each time that it happens: nobody once cancelled, both once mirrored."""


@cache
def swapped(rounds: Rounds) -> Rounds:
    return tuple(map(partner_of, rounds))


@dataclass(frozen=True)
class Effect:
    """A card's `effect`. The fields of a subclass are its parameters."""

    answers: ClassVar[bool] = False
    lasts: ClassVar[bool] = False


@dataclass(frozen=True)
class ActiveEffect(Effect):
    """An effect that happens when its card is played or, for an obstacle, drawn."""

    @property
    def touches_partner(self) -> bool:
        return False


@dataclass(frozen=True)
class LastingEffect(ActiveEffect):
    """An effect that stays in front of a player and hinders their next turns."""

    lasts = True
    skips_turn: ClassVar[bool] = False
    bars_play: ClassVar[bool] = False

    def alter_roll(self, squares: int) -> int:
        return squares


@dataclass(frozen=True)
class Reaction(Effect):
    """An effect that answers the card just played."""

    answers = True

    @abstractmethod
    def alter_rounds(self, rounds: Rounds, without: Rounds) -> Rounds:
        """What becomes of `rounds`. `without` is what would happen but for the card answered."""


@dataclass(frozen=True)
class Replay(Effect):
    """Plays again a challenge that lies face up."""

    whose: str


class Cancel(Reaction):
    """Cancels the card that it answers."""

    def alter_rounds(self, rounds: Rounds, without: Rounds) -> Rounds:
        return without


class Reflect(Reaction):
    """Swaps the two players' roles in the card that it answers."""

    def alter_rounds(self, rounds: Rounds, without: Rounds) -> Rounds:
        return swapped(rounds)


class Mirror(Reaction):
    """Makes the card that it answers happen for both players."""

    def alter_rounds(self, rounds: Rounds, without: Rounds) -> Rounds:
        return rounds + swapped(rounds)


@dataclass(frozen=True, kw_only=True)
class TargetedEffect(ActiveEffect):
    """An effect on whoever played or drew the card, or on their partner."""

    who: str = "self"

    @property
    def touches_partner(self) -> bool:
        return self.who == "partner"

    def target(self, seat: Seat) -> Seat:
        return partner_of(seat) if self.touches_partner else seat


@dataclass(frozen=True)
class MovePawn(TargetedEffect):
    """Moves a pawn. With `trigger`, the square that it reaches takes effect."""

    squares: int
    trigger: bool = True


class Draw(TargetedEffect):
    """Draws a CHANCE card."""


class Swap(ActiveEffect):
    """The pawns change places."""

    touches_partner = True


class Release(ActiveEffect):
    """Discards the lasting obstacles in front of the player."""


class Discard(ActiveEffect):
    """Discards a card from the hand."""


class Give(ActiveEffect):
    """Gives the partner a card from the hand."""


class Steal(ActiveEffect):
    """Takes a card at random from the partner's hand."""

    touches_partner = True


@dataclass(frozen=True)
class EffectList(ActiveEffect):
    """Several effects of one card. Each is over, with all that it sets off, before the next begins."""

    effects: tuple[ActiveEffect, ...]

    @property
    def touches_partner(self) -> bool:
        return any(effect.touches_partner for effect in self.effects)


class Forfeit(ActiveEffect):
    """A small dare for whoever drew the obstacle."""


class Nothing(ActiveEffect):
    """Stands for an effect that is missing or cannot be played, on a card that waives the error."""


class ReverseRoll(LastingEffect):
    """Makes rolls move the pawn backward."""

    def alter_roll(self, squares: int) -> int:
        return -squares


@dataclass(frozen=True)
class CapRoll(LastingEffect):
    """Makes a roll count for `at` at most."""

    at: int

    def alter_roll(self, squares: int) -> int:
        return int(max(-self.at, min(squares, self.at)))


class SkipTurn(LastingEffect):
    """Makes the player miss their turn."""

    skips_turn = True


class NoPlay(LastingEffect):
    """Keeps the player from playing a card on their turn."""

    bars_play = True


class EffectRule(NamedTuple):
    """A row of `EFFECTS`: an effect's class, and the decks in which it works."""

    kind: type[Effect]
    decks: tuple[str, ...]

    @property
    def parameters(self) -> list[str]:
        return [field.name for field in fields(self.kind)]

    @property
    def required(self) -> list[str]:
        return [field.name for field in fields(self.kind) if field.default is MISSING]


EFFECTS = {
    "cancel": EffectRule(Cancel, (CHANCE,)),
    "reflect": EffectRule(Reflect, (CHANCE,)),
    "mirror": EffectRule(Mirror, (CHANCE,)),
    "replay": EffectRule(Replay, (CHANCE,)),
    "release": EffectRule(Release, (CHANCE, OBSTACLE)),
    "move": EffectRule(MovePawn, (CHANCE, OBSTACLE)),
    "swap": EffectRule(Swap, (CHANCE, OBSTACLE)),
    "draw": EffectRule(Draw, (CHANCE, OBSTACLE)),
    "steal": EffectRule(Steal, (CHANCE, OBSTACLE)),
    "discard": EffectRule(Discard, (OBSTACLE,)),
    "give": EffectRule(Give, (OBSTACLE,)),
    "forfeit": EffectRule(Forfeit, (OBSTACLE,)),
    "reverse-roll": EffectRule(ReverseRoll, (OBSTACLE,)),
    "skip-turn": EffectRule(SkipTurn, (OBSTACLE,)),
    "cap-roll": EffectRule(CapRoll, (OBSTACLE,)),
    "no-play": EffectRule(NoPlay, (OBSTACLE,)),
}


class WrittenEffect(NamedTuple):
    """One effect as a card's file gives it. `path` leads to it from the card: `effect`, then any index."""

    path: tuple[str | int, ...]
    fields: Mapping[str, Any]

    @property
    def name(self) -> str:
        return str(self.fields.get("do", ""))


def written_effects(card: Card) -> list[WrittenEffect]:
    """The card's one effect, or each in its list. A challenge has none."""
    written = card.fields.get("effect")
    if isinstance(written, list):
        return [WrittenEffect(("effect", index), each) for index, each in enumerate(written)]
    return [WrittenEffect(("effect",), written)] if written else []


def effect_of(card: Card) -> Effect | None:
    """What the engine does with the card. None is for a challenge."""
    effects = [_effect(card, each.fields) for each in written_effects(card)]
    if not effects:
        return None if card.deck == CHANCE else Nothing()
    if len(effects) == 1:
        return effects[0]
    active = [each for each in effects if isinstance(each, ActiveEffect)]
    lasting = [each for each in active if each.lasts]
    # The card is laid before its victim first: a later draw might shuffle it back into its pile.
    return EffectList((*lasting[:1], *(each for each in active if not each.lasts)))


def _effect(card: Card, written: Mapping[str, Any]) -> Effect:
    entry = EFFECTS.get(written["do"])
    if entry is None or card.deck not in entry.decks or (entry.kind.lasts and "lasts" not in card.fields):
        return Nothing()
    if not all(name in written for name in entry.required):
        return Nothing()
    return entry.kind(**{name: written[name] for name in entry.parameters if name in written})
