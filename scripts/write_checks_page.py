"""Writes docs/checks.md from the checks' docstrings: `python scripts/write_checks_page.py`."""

import pkgutil
from collections.abc import Iterable, Iterator
from importlib.metadata import entry_points
from pathlib import Path

from cardwright import games
from cardwright.model.diagnostics import CheckInfo, Severity, Topic
from cardwright.project.known_checks import KnownChecks, entries_of
from cardwright.rule_files.checks import CHECKS as RULES_FILE_CHECKS
from cardwright.rules.rule_set import ENTRY_POINT, RuleSet, find_rule_set

PAGE = Path(__file__).resolve().parent.parent / "docs" / "checks.md"

_INTRODUCTION = """\
<!-- Written by scripts/write_checks_page.py from the source. Edit the entry there, then run it. -->
# Checks

Every diagnostic shows one of these ids in brackets. Each is listed with its usual severity, which a game
can [change or waive](ci.md#severities). An error marked *fixed* leaves nothing sound to print,
and always stays one."""


def page() -> str:
    core = KnownChecks(RuleSet()).values()
    topics = {topic.value: [entry for entry in core if entry.topic is topic] for topic in Topic}
    topics |= {"Rules files": entries_of(RULES_FILE_CHECKS), **dict(_bundled_rule_sets())}
    parts = [_INTRODUCTION, _contents(topics)]
    for title, entries in topics.items():
        parts += [f"## {title}", *map(_section, entries)]
    return "\n\n".join(parts) + "\n"


def _bundled_rule_sets() -> Iterator[tuple[str, list[CheckInfo]]]:
    """A check that takes the id of a core check is described there."""
    core = KnownChecks(RuleSet())
    installed = entry_points(group=ENTRY_POINT).names
    for module in pkgutil.iter_modules(games.__path__):
        if module.name in installed:
            own = (each for each in find_rule_set(module.name).checks if each.id not in core)
            yield f"Rules of {module.name.title()}", entries_of(own)


def _contents(topics: dict[str, list[CheckInfo]]) -> str:
    rows = (
        f"| [{title}](#{title.lower().replace(' ', '-')}) | {_ids(entries)} |"
        for title, entries in topics.items()
    )
    return "\n".join(("| Topic | Ids |", "|---|---|", *rows))


def _ids(entries: Iterable[CheckInfo]) -> str:
    return ", ".join(f"`{entry.id}`" for entry in entries)


def _section(entry: CheckInfo) -> str:
    severity = entry.severity.title()
    if entry.firm:
        severity += ", fixed" if entry.severity is Severity.ERROR else ", or fixed error"
    return f"### `{entry.id}`\n\n*{severity}.* {entry.manual}"


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8", newline="\n")
