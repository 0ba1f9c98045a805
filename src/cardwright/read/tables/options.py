"""The options for reading one deck's tables."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import cached_property
from pathlib import Path

from cardwright.model.file_source import DISK, FileSource
from cardwright.model.places import Span
from cardwright.read.schema import Expectation
from cardwright.read.tables.headings import USUAL_NAMES, folded, without_remark

ValueTests = Mapping[str, Callable[[str], bool]]

WORDS = frozenset({"title", "text"})
POSITION = re.compile(r"[0-9]{1,4}|[A-Z]{1,2}")
# A field of such a name would mean something else to cardwright.
RESERVED = frozenset({"deck", "decks", "cards", "options", "game", "labels"})


@dataclass(frozen=True)
class TableOptions:
    """The settings and schema that one deck's files are read with.

    `used` are the names that its layout uses. `closed` means that its schema refuses other fields.
    `tests` tell whether a value suits a field. `place_of` finds a choice in `game.yaml`.
    `folder` is the game's, from which pictures are named.
    """

    expects: Expectation
    used: frozenset[str] = frozenset()
    closed: bool = False
    tests: ValueTests = field(default_factory=dict)
    map: Mapping[str, str] = field(default_factory=dict)
    worksheets: Sequence[str] = ()
    header: int | None = None
    place_of: Callable[..., Span] | None = None
    folder: Path = Path()
    files: FileSource = DISK

    @cached_property
    def known(self) -> dict[str, str]:
        """Each field that means something here, by its folded name."""
        return {folded(name): name for name in (*sorted(self.used), *self.expects.keys)}

    @cached_property
    def _fields_by_heading(self) -> dict[str, str]:
        usual = {name: field for field, names in USUAL_NAMES.items() for name in names}
        mapped = {folded(name): field for field, name in self.map.items() if not POSITION.fullmatch(name)}
        return {name: field for name, field in (self.known | usual | mapped).items() if name}

    def field_for(self, heading: str) -> str | None:
        """The field that such a heading probably stands for."""
        if len(heading) > 100:
            return None
        fields = self._fields_by_heading
        return fields.get(folded(heading)) or fields.get(folded(without_remark(heading)[0]))

    def misspelt(self, name: str) -> str | None:
        """The field that `name` is probably a misspelling of."""
        spellings = {**self.known, **dict.fromkeys(USUAL_NAMES["copies"][:10], "copies")}
        close = get_close_matches(folded(name), spellings, n=1, cutoff=0.72 if len(name) > 4 else 0.8)
        is_variation = close and len(close[0]) + 1 < len(folded(name))  # such as `type_desc`
        return spellings[close[0]] if close and not is_variation else None

    def option_syntax(self, key: str, value: object) -> str:
        """A choice as this user would write it, for a hint."""
        if self.place_of is None:
            return f'`--{key} "{value}"`' if " " in str(value) else f"`--{key} {value}`"
        name, equals, column = str(value).partition("=")
        written = f"{{{name}: {column or chr(34) * 2}}}" if key == "map" and equals else value
        return f"`{key}: {written}` on the deck in game.yaml"
