"""Schema-checked YAML cards in, a checked, translated, print-ready game out.

The names exported here and by `cardwright.rules` are stable, as far as the manual describes them.
Every other module is internal.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from cardwright.model.diagnostics import ContentError, Diagnostic, Severity, UsageError
    from cardwright.workflows.checking.examination import check
    from cardwright.workflows.listing import list_cards
    from cardwright.workflows.loading import load
    from cardwright.workflows.playing.scenarios import replay
    from cardwright.workflows.playing.simulating import simulate
    from cardwright.workflows.printing.building import build
    from cardwright.workflows.printing.exporting import export
    from cardwright.workflows.sources import card_file
    from cardwright.workflows.translating.po_files import update_translations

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
    "update_translations",
]

# Imported on first use, so that `cardwright --help` does not wait for fonts and schemas.
_HOMES = {
    "ContentError": "model.diagnostics",
    "Diagnostic": "model.diagnostics",
    "Severity": "model.diagnostics",
    "UsageError": "model.diagnostics",
    "build": "workflows.printing.building",
    "card_file": "workflows.sources",
    "check": "workflows.checking.examination",
    "export": "workflows.printing.exporting",
    "list_cards": "workflows.listing",
    "load": "workflows.loading",
    "replay": "workflows.playing.scenarios",
    "simulate": "workflows.playing.simulating",
    "update_translations": "workflows.translating.po_files",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        if name not in _HOMES:
            raise AttributeError(f"module 'cardwright' has no attribute '{name}'")
        return getattr(import_module(f"cardwright.{_HOMES[name]}"), name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
