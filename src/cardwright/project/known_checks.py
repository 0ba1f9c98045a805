"""Every id that a diagnostic can have, with its manual entry."""

import pkgutil
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, cached_property
from importlib import import_module
from types import ModuleType
from typing import Any

from cardwright.model.diagnostics import DOCUMENTED, CheckInfo, Topic
from cardwright.rules.check import Check
from cardwright.rules.rule_set import RuleSet

_FIRM_CHECKS = frozenset({"duplicate-id", "empty-deck", "no-such-product"})
# By the module of `checks` that holds the check. Any other is about cards.
_TOPICS = {
    "printing": Topic.PRINTING,
    "shops": Topic.PRINTING,
    "balance": Topic.PLAYING,
    "playing": Topic.PLAYING,
    "translations": Topic.TRANSLATIONS,
}
# The packages that declare ids, those that games name most often first.
_PACKAGES = ("translate", "compose", "read", "project", "jobs", "preview.backend")


class KnownChecks(Mapping[str, CheckInfo]):
    """The entries for a game with these rules, by id.

    An id is declared beside the code that raises it. To look up one whose module is not loaded yet, this
    imports modules until it is found.
    """

    def __init__(self, rule_set: RuleSet) -> None:
        self._rule_set = rule_set

    @cached_property
    def _functions(self) -> dict[str, CheckInfo]:
        return {each.id: each for each in (*entries_of(self._rule_set.checks), *_core_functions())}

    def __getitem__(self, id: str) -> CheckInfo:
        if id not in DOCUMENTED and id in self._functions:
            return self._functions[id]
        modules = _modules(*_PACKAGES)
        while id not in DOCUMENTED and next(modules, None):
            pass
        return DOCUMENTED[id]

    def __iter__(self) -> Iterator[str]:
        list(_modules(*_PACKAGES))
        return iter(sorted({*self._functions, *DOCUMENTED}))

    def __len__(self) -> int:
        return len(list(iter(self)))


def entries_of(checks: Iterable[Check[Any]], topic: Topic = Topic.CARDS) -> list[CheckInfo]:
    return [CheckInfo(each.id, each.severity, topic, each.manual, each.id in _FIRM_CHECKS) for each in checks]


@cache
def _core_functions() -> list[CheckInfo]:
    """A check for any game is found by being in a module of `checks`."""
    entries = []
    for module in _modules("checks"):
        name, values = module.__name__, vars(module).values()
        own = (each for each in values if isinstance(each, Check) and each.find.__module__ == name)
        entries += entries_of(own, _TOPICS.get(name.split(".")[2], Topic.CARDS))
    return entries


def _modules(*packages: str) -> Iterator[ModuleType]:
    for name in packages:
        package = import_module(f"cardwright.{name}")
        for found in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            yield import_module(found.name)
