"""Every id that a diagnostic can have, with its manual entry."""

import pkgutil
from collections.abc import Iterable
from functools import cache
from importlib import import_module
from typing import Any

from cardwright import checks
from cardwright.checks.entries import (
    CheckInfo,
    drawing,
    playing,
    printing,
    reading,
    settings,
    tables,
    translating,
)
from cardwright.rules.check import Check
from cardwright.rules.rule_set import RuleSet

_FIRM_CHECKS = frozenset({"duplicate-id", "empty-deck", "no-such-product"})
_TOPICS = {"printing": "Printing", "playing": "Playing", "translation": "Translations"}


@cache
def core_topics() -> dict[str, list[CheckInfo]]:
    """The entries for any game, by topic. A check is found by being in a module of this package."""
    topics = {
        "Files": [*reading.READING, *tables.TABLES],
        "Cards": [],
        "Printing": [*drawing.DRAWING, *printing.PRINTING],
        "Translations": [*translating.TRANSLATING],
        "Playing": [*playing.PLAYING],
        "Severities and waivers": [*settings.SETTINGS],
        "Scenarios": [*playing.REPLAYING],
    }
    for found in pkgutil.walk_packages(checks.__path__, f"{checks.__name__}."):
        own = [
            value
            for value in vars(import_module(found.name)).values()
            if isinstance(value, Check) and value.find.__module__ == found.name
        ]
        name = found.name.split(".")[2]
        topic = next((title for start, title in _TOPICS.items() if name.startswith(start)), "Cards")
        topics[topic] += entries_of(own)
    return topics


def entries_of(some: Iterable[Check[Any]]) -> list[CheckInfo]:
    return [CheckInfo(each.id, each.severity, each.manual, each.id in _FIRM_CHECKS) for each in some]


def catalog(rule_set: RuleSet) -> dict[str, CheckInfo]:
    """The entries for a game with these rules, by id."""
    core = (entry for topic in core_topics().values() for entry in topic)
    return {entry.id: entry for entry in (*entries_of(rule_set.checks), *core)}
