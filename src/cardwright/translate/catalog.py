"""What a PO file holds."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from cardwright.model.translations import Key
from cardwright.text.po_parser import Entry, Previous

__all__ = ["Catalog", "Entry", "Previous"]


@dataclass(frozen=True)
class Catalog:
    """One PO file: its header and entries.

    `as_read` keeps each entry's own lines, so that saving rewraps nothing that did not change.
    """

    path: Path
    header: Entry = field(default_factory=lambda: Entry(None, ""))
    entries: tuple[Entry, ...] = ()
    as_read: Mapping[Entry, str] = field(default_factory=dict)
    last_comments: str = ""
    line_end: str = "\n"

    @cached_property
    def fields(self) -> dict[str, str]:
        """The header's fields, such as `Language`."""
        pairs = (line.partition(":") for line in self.header.forms[0].split("\n") if line.strip())
        return {name.strip(): value.strip() for name, _, value in pairs}

    @cached_property
    def live(self) -> dict[Key, Entry]:
        return {entry.key: entry for entry in self.entries if not entry.obsolete}
