"""What each effect does, and the table of them that the engine and the checks both read."""

from dataclasses import MISSING, dataclass, fields
from typing import NamedTuple

from cardwright.games.complices.dares import Dare
from cardwright.games.complices.hands import DiscardOne, DrawChance, GiveOne
from cardwright.games.complices.pawns import move_by_card
from cardwright.games.complices.pieces import Action, Effect, Lasting, Piece, Replay, Riposte, Rounds, swapped
from cardwright.games.complices.race import Race
from cardwright.games.complices.terms import CHANCE, OBSTACLE, partner_of
from cardwright.rules import Card, Seat


class Cancel(Riposte):
    def alter_rounds(self, rounds: Rounds, without: Rounds) -> Rounds:
        return without


class Reflect(Riposte):
    def alter_rounds(self, rounds: Rounds, without: Rounds) -> Rounds:
        return swapped(rounds)


class Mirror(Riposte):
    def alter_rounds(self, rounds: Rounds, without: Rounds) -> Rounds:
        return rounds + swapped(rounds)


@dataclass(frozen=True, kw_only=True)
class Aimed(Action):
    """Acts on whoever played or drew the card, or on their partner."""

    who: str = "self"

    @property
    def touches_partner(self) -> bool:
        return self.who == "partner"

    def target(self, seat: Seat) -> Seat:
        return partner_of(seat) if self.touches_partner else seat


@dataclass(frozen=True)
class MovePawn(Aimed):
    squares: int
    trigger: bool = True

    def happen(self, race: Race, seat: Seat, card: Piece) -> None:
        move_by_card(race, self.target(seat), int(self.squares), card, trigger=self.trigger)


class Draw(Aimed):
    def happen(self, race: Race, seat: Seat, card: Piece) -> None:
        race.agenda.append(DrawChance(self.target(seat)))


class Swap(Action):
    touches_partner = True

    def happen(self, race: Race, seat: Seat, card: Piece) -> None:
        race.pawns.reverse()
        race.events += [race.track.arrivals[square][owner] for owner, square in enumerate(race.pawns)]


class Release(Action):
    def happen(self, race: Race, seat: Seat, card: Piece) -> None:
        race.discard += [obstacle.card for obstacle in race.running[seat]]
        race.running[seat] = ()


class Discard(Action):
    def happen(self, race: Race, seat: Seat, card: Piece) -> None:
        race.agenda.append(DiscardOne(seat))


class Give(Action):
    def happen(self, race: Race, seat: Seat, card: Piece) -> None:
        race.agenda.append(GiveOne(seat))


class Forfeit(Action):
    def happen(self, race: Race, seat: Seat, card: Piece) -> None:
        race.agenda.append(Dare(card, (seat,)))


class Nothing(Action):
    """Stands for an effect that is missing or cannot be played, on a card that waives the error."""

    def happen(self, race: Race, seat: Seat, card: Piece) -> None:
        pass


class ReverseRoll(Lasting):
    def alter_roll(self, squares: int) -> int:
        return -squares


@dataclass(frozen=True)
class CapRoll(Lasting):
    at: int

    def alter_roll(self, squares: int) -> int:
        return int(max(-self.at, min(squares, self.at)))


class SkipTurn(Lasting):
    skips_turn = True


class NoPlay(Lasting):
    bars_play = True


class Entry(NamedTuple):
    """A line of the table. `kind` also says whether the effect `answers` and whether it `lasts`."""

    kind: type[Effect]
    decks: tuple[str, ...]

    @property
    def parameters(self) -> list[str]:
        return [field.name for field in fields(self.kind)]

    @property
    def required(self) -> list[str]:
        return [field.name for field in fields(self.kind) if field.default is MISSING]


EFFECTS = {
    "cancel": Entry(Cancel, (CHANCE,)),
    "reflect": Entry(Reflect, (CHANCE,)),
    "mirror": Entry(Mirror, (CHANCE,)),
    "replay": Entry(Replay, (CHANCE,)),
    "release": Entry(Release, (CHANCE, OBSTACLE)),
    "move": Entry(MovePawn, (CHANCE, OBSTACLE)),
    "swap": Entry(Swap, (CHANCE, OBSTACLE)),
    "draw": Entry(Draw, (CHANCE, OBSTACLE)),
    "discard": Entry(Discard, (OBSTACLE,)),
    "give": Entry(Give, (OBSTACLE,)),
    "forfeit": Entry(Forfeit, (OBSTACLE,)),
    "reverse-roll": Entry(ReverseRoll, (OBSTACLE,)),
    "skip-turn": Entry(SkipTurn, (OBSTACLE,)),
    "cap-roll": Entry(CapRoll, (OBSTACLE,)),
    "no-play": Entry(NoPlay, (OBSTACLE,)),
}


def effect_of(card: Card) -> Effect | None:
    """What the engine does with the card. None is for a challenge."""
    written = card.fields.get("effect", {})
    if not written and card.deck == CHANCE:
        return None
    entry = EFFECTS.get(written.get("do"))
    if entry is None or card.deck not in entry.decks or (entry.kind.lasts and "lasts" not in card.fields):
        return Nothing()
    if not all(name in written for name in entry.required):
        return Nothing()
    return entry.kind(**{name: written[name] for name in entry.parameters if name in written})
