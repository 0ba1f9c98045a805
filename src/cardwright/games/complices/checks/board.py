"""Checks on the board: its zones and squares, and the chains of obstacles that they allow."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from cardwright.games.complices.components import Track
from cardwright.games.complices.effects import EFFECTS, WrittenEffect, written_effects
from cardwright.games.complices.terms import CHANCE, LEVELS, LONGEST_CHAIN, OBSTACLE, SQUARES
from cardwright.rules import Card, Game, Problem, Severity, check, suggest

# The search gives up here, and leaves the rest to the checks by playing.
_MOST_STEPS = 50_000


@check("complices-board", Severity.ERROR)
def known_board(game: Game) -> Iterator[Problem]:
    """Complices needs a board, with zones of level 1 to 3 and squares that the rules know.

    Fails: `squares: [chance, bonus]`. Passes: `squares: [chance, neutral, obstacle]`.
    """
    if game.board is None:
        yield Problem(game.origin.at("rules"), "Complices needs a board", "add `board` to game.yaml")
        return
    if game.board.kind not in ("track", "spiral"):
        message = f"Complices is a race to a finish, and this board is a {game.board.kind}"
        yield Problem(game.board.origin.at("kind"), message, "use `kind: track` or `kind: spiral`")
    if game.board.shortcuts:
        span = game.board.origin.key_at("shortcuts")
        yield Problem(span, "the rules of Complices have no shortcuts", "remove them")
    for zone in game.board.zones:
        if zone.level is None:
            yield Problem(zone.origin.at(), "this zone has no `level`", "add `level: 1`, 2 or 3")
        elif zone.level not in LEVELS:
            yield Problem(zone.origin.at("level"), f"there is no level {zone.level}", "use 1, 2 or 3")
        for index, square in enumerate(zone.squares):
            if square not in SQUARES:
                cause = f"the rules have no `{square}` square"
                yield Problem(zone.origin.at("squares", index), cause, suggest(square, SQUARES))


@check("zone-order", Severity.ERROR)
def zone_order(game: Game) -> Iterator[Problem]:
    """The zones' levels must never go down (C24), as the game's level never does.

    Fails: levels 1, 3, 2. Passes: 1, 2, 2, 3.
    """
    for before, zone in pairwise(game.board.zones if game.board else ()):
        if zone.level and before.level and zone.level < before.level <= LEVELS[-1]:
            message = f"a zone of level {zone.level} comes after one of level {before.level}"
            yield Problem(zone.origin.at("level"), message, "list the zones from level 1 to level 3")


@check("missing-zone", Severity.ERROR)
def missing_zone(game: Game) -> Iterator[Problem]:
    """The board needs a zone for each of the three levels (C24), or that level's cards are never drawn."""
    if not (game.board and game.board.zones) or any(zone.level not in LEVELS for zone in game.board.zones):
        return
    zones = game.board.zones
    repeated = [zone for before, zone in pairwise(zones) if zone.level == before.level]
    for level in LEVELS:
        if all(zone.level != level for zone in zones):
            span = repeated[0].origin.at("level") if repeated else game.board.origin.at("zones")
            yield Problem(
                span, f"the board has no zone of level {level}", f"add a zone with `level: {level}`"
            )


@check("no-chance-square", Severity.ERROR)
def no_chance_square(game: Game) -> Iterator[Problem]:
    """Each level's stretch of the track needs a CHANCE square, where its cards are drawn."""
    for level in LEVELS:
        zones = [zone for zone in (game.board.zones if game.board else ()) if zone.level == level]
        if zones and not any(CHANCE in zone.squares for zone in zones):
            message = f"level {level} has no CHANCE square"
            yield Problem(zones[0].origin.at("squares"), message, f"make some of its squares `{CHANCE}`")


class _Push(NamedTuple):
    """The move that an obstacle makes: how far, and whether it is the partner's pawn."""

    squares: int
    partner: bool


class _Link(NamedTuple):
    """One move of a chain, and the OBSTACLE square on which it ends."""

    push: _Push
    lands_on: int


def _first_move(card: Card) -> WrittenEffect:
    """Where a card's later moves start depends on the first, so they are left to the checks by playing."""
    return next((each for each in written_effects(card) if each.name == "move"), WrittenEffect((), {}))


class _Chains:
    """A search for chains of obstacles that move a pawn from one OBSTACLE square to another."""

    def __init__(self, game: Game) -> None:
        self.squares = dict.fromkeys(at for at, kind in enumerate(Track(game).squares) if kind == OBSTACLE)
        self.cards: dict[_Push, Card] = {}
        self._copies: Counter[_Push] = Counter()
        self._can_end = False
        self._steps = 0
        for card in (card for card in game.cards if card.deck == OBSTACLE and card.copies):
            effect = _first_move(card).fields
            if effect.get("do") == "move" and effect.get("squares") and effect.get("trigger", True):
                push = _Push(int(effect["squares"]), effect.get("who") == "partner")
                self.cards.setdefault(push, card)
                self._copies[push] += card.copies
            # A lasting obstacle may be out of the pile, before its victim.
            elif not any(
                EFFECTS[each.name].kind.lasts for each in written_effects(card) if each.name in EFFECTS
            ):
                self._can_end = True

    def too_long(self) -> list[_Link]:
        """A chain of more moves than the rules allow, if the pile can deal one.

        With a card that ends chains in the pile, a chain has at most the end of one shuffle and the
        start of the next: each copy twice.
        """
        left = Counter(
            {push: 2 * n if self._can_end else LONGEST_CHAIN + 1 for push, n in self._copies.items()}
        )
        if left.total() > LONGEST_CHAIN:
            dead_ends: set[object] = set()
            for square in self.squares:
                if chain := self._extended([], square, None, left, dead_ends):
                    return chain
        return []

    def circle(self) -> list[_Link]:
        """The shortest way by which one pawn's own obstacles bring it back to a square."""
        own = [push for push in self.cards if not push.partner]
        if not (any(push.squares > 0 for push in own) and any(push.squares < 0 for push in own)):
            return []
        return min(
            filter(None, (self._way_back(square, own) for square in self.squares)), key=len, default=[]
        )

    def _way_back(self, start: int, pushes: list[_Push]) -> list[_Link]:
        ways: dict[int, list[_Link]] = {start: []}
        queue = [start]
        for square in queue:
            for push in pushes if len(ways[square]) < LONGEST_CHAIN else ():
                landing = square + push.squares
                if landing == start:
                    return [*ways[square], _Link(push, landing)]
                if landing in self.squares and landing not in ways:
                    ways[landing] = [*ways[square], _Link(push, landing)]
                    queue.append(landing)
        return []

    def _extended(
        self, chain: list[_Link], drawer: int, other: int | None, left: Counter[_Push], dead_ends: set[object]
    ) -> list[_Link]:
        """A chain that starts with `chain` and is too long, or an empty list.

        Until it is first moved, the `other` pawn may be anywhere.
        """
        state = (drawer, other, *left.values())
        if len(chain) > LONGEST_CHAIN or state in dead_ends or self._steps > _MOST_STEPS:
            return chain if len(chain) > LONGEST_CHAIN else []
        self._steps += 1
        for push in [push for push, count in left.items() if count]:
            mover, stayer = (other, drawer) if push.partner else (drawer, other)
            left[push] -= 1
            for landing in self.squares if mover is None else (mover + push.squares,):
                link = _Link(push, landing)
                if landing in self.squares and (
                    found := self._extended([*chain, link], landing, stayer, left, dead_ends)
                ):
                    return found
            left[push] += 1
        dead_ends.add(state)
        return []

    def described(self, chain: list[_Link]) -> str:
        return ", ".join(f"`{self.cards[link.push].base_id}` to square {link.lands_on}" for link in chain[:4])

    def blame(self, chain: list[_Link], message: str) -> Problem:
        """The problem, placed on the chain's forward move: every loop has one, and few obstacles do."""
        push = max((link.push for link in chain), key=lambda push: (push.squares > 0, not push.partner))
        hint = "add `trigger: false` to one of these cards, change its distance, or move an OBSTACLE square"
        card = self.cards[push]
        return card.problem(*_first_move(card).path, "squares", message=message, hint=hint)


@check("endless-chain", Severity.ERROR)
def endless_chain(game: Game) -> Iterator[Problem]:
    """Obstacles and OBSTACLE squares must not be able to move the pawns more than 20 times in a row (R9).

    Fails: a pile of `squares: 2` and `squares: -2` alone, with OBSTACLE squares two apart.
    Passes: the same with `trigger: false` on either.
    """
    chains = _Chains(game)
    if chain := chains.too_long():
        yield chains.blame(
            chain, f"obstacles can chain over {LONGEST_CHAIN} moves: {chains.described(chain)}, …"
        )


@check("obstacle-loop", Severity.WARNING)
def obstacle_loop(game: Game) -> Iterator[Problem]:
    """Obstacles should not be able to send a pawn round in a circle of OBSTACLE squares.

    Only the luck of the pile ends such a chain.
    """
    chains = _Chains(game)
    if (circle := chains.circle()) and not chains.too_long():
        message = f"obstacles can send a pawn in a circle from square {circle[-1].lands_on}"
        yield chains.blame(circle, f"{message}: {chains.described(circle)}")
