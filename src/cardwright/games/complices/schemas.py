"""JSON Schemas of the options, and of a scenario's `setup` and `expect`."""

from typing import Any

from cardwright.games.complices.terms import LEVELS, LONGEST_OBSTACLE, SEATS, USUAL_DIE, USUAL_HAND_SIZE

Schema = dict[str, Any]


def _mapping(properties: Schema) -> Schema:
    return {"type": "object", "properties": properties, "additionalProperties": False}


def _for_each_seat(description: str, item: Schema) -> Schema:
    count = len(SEATS)
    return {"description": description, "type": "array", "items": item, "minItems": count, "maxItems": count}


_LEVEL = {"type": "integer", "minimum": LEVELS[0], "maximum": LEVELS[-1]}
_STRINGS = {"type": "array", "items": {"type": "string"}}
_TURNS_LEFT = {
    "type": "object",
    "minProperties": 1,
    "maxProperties": 1,
    "additionalProperties": {"type": "integer", "minimum": 1, "maximum": LONGEST_OBSTACLE},
}
_POSITION = {
    "turn": {"description": "Whose turn it is.", "type": "integer", "minimum": 1, "maximum": len(SEATS)},
    "level": {"description": "The level of the game.", **_LEVEL},
    "pawns": _for_each_seat("Each pawn's square; Départ is 0.", {"type": "integer", "minimum": 0}),
    "hands": _for_each_seat("The ids of the cards in each hand.", _STRINGS),
    "face-up": _for_each_seat("The ids of the challenges before each player.", _STRINGS),
    "running": _for_each_seat(
        "The lasting obstacles before each player, oldest first, with their turns left: [{ligote: 2}].",
        {"type": "array", "items": _TURNS_LEFT},
    ),
    "discard": {"description": "The ids of the cards in the discard.", **_STRINGS},
}

OPTIONS = _mapping(
    {
        "answer-specials": {
            "description": "Whether a special card can answer a special card.",
            "type": "boolean",
            "default": False,
        },
        "ceiling": {
            "description": "The highest level of draws, plays and the prize, agreed from the start.",
            "default": LEVELS[-1],
            **_LEVEL,
        },
        "hand-size": {
            "description": "The most cards that a hand holds.",
            "type": "integer",
            "minimum": 2,
            "maximum": 20,
            "default": USUAL_HAND_SIZE,
        },
        "die": {
            "description": "The number of faces on the die.",
            "type": "integer",
            "minimum": 4,
            "maximum": 20,
            "default": USUAL_DIE,
        },
    }
)
SETUP = _mapping(_POSITION)
EXPECT = _mapping(
    {
        **_POSITION,
        "turns": {"description": "How many turns have begun.", "type": "integer", "minimum": 0},
        "ceiling": {"description": "The agreed ceiling.", **_LEVEL},
        "dares": {"description": "Who took up which card, in order: [2 tour-au-spa].", **_STRINGS},
    }
)
