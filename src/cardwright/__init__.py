"""Schema-checked YAML cards in, a checked, translated, print-ready game out.

The names exported here and by `cardwright.rules` are stable, as far as the manual describes them.
Every other module is internal.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from cardwright.jobs.build import build
    from cardwright.jobs.check import check
    from cardwright.jobs.export import export
    from cardwright.jobs.list import list_cards
    from cardwright.jobs.replay import replay
    from cardwright.jobs.simulate import simulate
    from cardwright.jobs.stats import stats
    from cardwright.jobs.translate import update_translations
    from cardwright.model.diagnostics import ContentError, Diagnostic, Severity, UsageError
    from cardwright.project.loading import load
    from cardwright.project.sources import card_file

__all__ = [
    "ContentError",
    "Diagnostic",
    "Severity",
    "UsageError",
    "build",
    "card_file",
    "check",
    "export",
    "list_cards",
    "load",
    "replay",
    "simulate",
    "stats",
    "update_translations",
]

# Imported on first use, so that `cardwright --help` does not wait for fonts and schemas.
_HOMES = {
    "ContentError": "model.diagnostics",
    "Diagnostic": "model.diagnostics",
    "Severity": "model.diagnostics",
    "UsageError": "model.diagnostics",
    "build": "jobs.build",
    "card_file": "project.sources",
    "check": "jobs.check",
    "export": "jobs.export",
    "list_cards": "jobs.list",
    "load": "project.loading",
    "replay": "jobs.replay",
    "simulate": "jobs.simulate",
    "stats": "jobs.stats",
    "update_translations": "jobs.translate",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        if name not in _HOMES:
            raise AttributeError(f"module 'cardwright' has no attribute '{name}'")
        return getattr(import_module(f"cardwright.{_HOMES[name]}"), name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
