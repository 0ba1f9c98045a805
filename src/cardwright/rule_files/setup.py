"""What stays the same in every game of an engine: the players, the places and the cards."""

import re
from collections import defaultdict
from collections.abc import Mapping
from typing import Any

from cardwright.model.game import Card, Game
from cardwright.model.rules_file import RulesFile, effects_of
from cardwright.rule_files.values import AnyCopy, Place, Player
from cardwright.rules.moves import Move

_TRUTHS = {"true": True, "yes": True, "false": False, "no": False}


class Setup:
    """`constants` holds the values of `players`, `options`, `cards`, `decks` and `track`."""

    def __init__(self, game: Game, rules: RulesFile) -> None:
        seats = game.options.get("players", rules.players[0])
        self.players = tuple(map(Player, range(seats)))
        for player in self.players:
            player.next = self.players[(player.seat + 1) % seats]
            player.previous = self.players[player.seat - 1]
        self.piles: list[Place] = []
        self.counters: list[Place] = []
        for name, settings in rules.section("piles").items():
            self._add(self.piles, name, settings, settings.get("visible", "none"))
        for name, settings in rules.section("counters").items():
            self._add(self.counters, name, settings, "all")
        for player in self.players:
            player.piles, player.counters = _indexes(self.piles, player), _indexes(self.counters, player)
        flags = _flags(game)
        self.cards = {card.id: _any_copy(card, rank, flags, seats) for rank, card in enumerate(game.cards)}
        self.scoring_words = frozenset(re.findall(r"\w+", str(rules.data.get("winner", {}).get("most", ""))))
        self.track = _track(game)
        self.is_loop = game.board is not None and game.board.kind == "loop"
        self.constants: dict[str, Any] = {
            "players": self.players,
            "options": {**game.options, "players": seats},
            "cards": self.cards,
            "decks": {deck.id: [self.cards[card.id] for card in deck.cards] for deck in game.decks},
            "track": self.track,
        }

    def _add(self, places: list[Place], name: str, settings: Mapping[str, Any], visible: str) -> None:
        for owner in self.players if settings.get("per-player") else [None]:
            witnesses = None if visible == "all" else (owner.seat,) if owner and visible == "owner" else ()
            word = f"{name}:{owner}" if owner else name
            places.append(Place(len(places), name, word, owner, witnesses, settings.get("refill")))


def _indexes(places: list[Place], player: Player) -> dict[str, int]:
    return {place.name: place.index for place in places if place.owner in (None, player)}


def _flags(game: Game) -> set[str]:
    """The fields that only say yes or no. As text, a spreadsheet's `FALSE` would count as true."""
    found: defaultdict[str, set[str]] = defaultdict(set)
    for card in game.cards:
        for name in card.fields.keys() - card.texts.keys():
            found[name].add(str(card.fields[name]).lower())
    return {name for name, written in found.items() if written <= _TRUTHS.keys()}


def _any_copy(card: Card, rank: int, flags: set[str], seats: int) -> AnyCopy:
    effects = effects_of(card.fields)
    fields = {
        **card.fields,
        **{
            name: _TRUTHS[str(card.fields[name]).lower()]
            for name in flags & card.fields.keys() - card.texts.keys()
        },
        **{name: text.plain for name, text in card.texts.items() if "{{" in text.wording},
        "id": card.id,
        "deck": card.deck,
        "copies": card.copies,
        "effect": effects,
    }
    draws = tuple(Move(seat, "draw", (card.id,)) for seat in range(seats))
    return AnyCopy(card.id, rank, -1, fields, tuple(effects.items()), draws)


def _track(game: Game) -> list[dict[str, Any]]:
    board = game.board
    if board is None or not board.zones:
        return []
    squares = [(kind, zone.level) for zone in board.zones for kind in zone.squares]
    squares = [("start", squares[0][1]), *squares]
    squares += [] if board.kind == "loop" else [("finish", squares[-1][1])]
    return [
        {"number": at, "kind": kind, "level": level, "to": board.shortcuts.get(at, at)}
        for at, (kind, level) in enumerate(squares)
    ]
