"""JSON Schemas of the options, and of a scenario's `setup` and `expect`."""

from typing import Any

from cardwright.games.complot.terms import FACTIONS, HAND, MOST_PLAYERS

Schema = dict[str, Any]


def _mapping(properties: Schema) -> Schema:
    return {"type": "object", "properties": properties, "additionalProperties": False}


def _for_each_seat(description: str, item: Schema) -> Schema:
    return {"description": description, "type": "array", "items": item, "maxItems": MOST_PLAYERS}


def _number(description: str, least: int, most: int, default: int) -> Schema:
    return {
        "description": description,
        "type": "integer",
        "minimum": least,
        "maximum": most,
        "default": default,
    }


def _switch(description: str) -> Schema:
    return {"description": description, "type": "boolean", "default": False}


_COINS = {"type": "integer", "minimum": 0}
_CARDS = {"type": "array", "items": {"type": "string"}, "maxItems": HAND}
_POSITION = {
    "turn": {"description": "Whose turn it is.", "type": "integer", "minimum": 1, "maximum": MOST_PLAYERS},
    "hands": _for_each_seat("Each seat's hidden cards. A seat with none is out.", _CARDS),
    "lost": _for_each_seat("Each seat's face-up cards.", _CARDS),
    "coins": _for_each_seat("Each seat's coins.", _COINS),
    "factions": _for_each_seat("Each seat's faction.", {"type": "string", "enum": list(FACTIONS)}),
    "reserve": {"description": "The coins in the reserve.", **_COINS},
}

OPTIONS = _mapping(
    {
        "players": _number("How many play.", 2, MOST_PLAYERS, 4),
        "max-players": _number("The largest table that the box must serve.", 3, MOST_PLAYERS, MOST_PLAYERS),
        "inquisitor": _switch("Whether the inquisitor variant is played."),
        "factions": _switch("Whether the faction variant is played."),
        "starting-coins": _number("The coins that each player starts with.", 0, 99, 2),
        "forced-coup": _number("From this many coins, the action must be a coup.", 1, 99, 11),
        "two-players": _switch("Whether two may play. The starter then has one coin fewer."),
    }
)
SETUP = _mapping(_POSITION)
EXPECT = _mapping({**_POSITION, "deck": {"description": "How many cards the deck holds.", **_COINS}})
