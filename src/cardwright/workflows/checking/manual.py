"""What the manual says of each check."""

from collections.abc import Iterable
from pathlib import Path

from cardwright.checks.catalog import catalog
from cardwright.checks.entries import CheckInfo
from cardwright.model.diagnostics import Report
from cardwright.rules.rule_set import RuleSet
from cardwright.workflows.loading import read_source, rule_set_of

__all__ = ["CheckInfo", "manual_for"]


def manual_for(paths: Iterable[Path]) -> dict[str, CheckInfo]:
    """The entry of every check that can run on these games, by its id."""
    manual = catalog(RuleSet())
    for path in paths:
        if path.is_dir() and (game := read_source(path, (), Report())):
            manual |= catalog(rule_set_of(game))
    return manual
