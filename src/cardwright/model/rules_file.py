"""A game's rules as data, and what a card does under them."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from cardwright.model.phrases import Phrase, Run
from cardwright.model.places import Origin

EFFECT_CONTEXT = "effect:"
"""How the `msgctxt` of an effect's text begins."""


@dataclass(frozen=True, slots=True, eq=False)
class RulesFile:
    """The contents of a rules file.

    `data` suits `rules.schema.json`. `texts` holds each effect's text, in the game's current language.

    `words` are all the names that its steps and expressions hold.
    """

    data: Mapping[str, Any]
    origin: Origin
    texts: Mapping[str, Phrase]
    words: frozenset[str]
    players: range

    @property
    def options_schema(self) -> dict[str, Any]:
        players = {"type": "integer", "minimum": self.players[0], "maximum": self.players[-1]}
        return {"properties": {"players": {"description": "How many play.", **players}}}

    def section(self, key: str) -> dict[str, Mapping[str, Any]]:
        """The `piles`, `counters` or `effects`, by name."""
        return {name: settings or {} for name, settings in (self.data.get(key) or {}).items()}


class PrintedEffects(dict[str, Any]):
    """A card's `effect` field, with the `runs` that `{{ effect }}` prints."""

    runs: tuple[Run, ...] = ()


def effects_of(fields: Mapping[str, Any]) -> dict[str, Any]:
    """A card's amounts by effect, in its order. An effect that is left empty or false is none."""
    written = fields.get("effect") or {}
    return {name: amount for name, amount in written.items() if str(amount).lower() not in ("", "false")}
