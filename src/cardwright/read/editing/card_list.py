"""A YAML card file as a list of entries that can be changed, added, copied and removed."""

import codecs
import re
from bisect import bisect_right
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from cardwright.model.diagnostics import InputError
from cardwright.model.places import Span
from cardwright.read.editing import changes, splices
from cardwright.read.editing.nodes import LINE_END, Node, column, line_end, line_start, next_line, parse

# UTF-32 comes first, as one of its marks begins like one of UTF-16.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
    codecs.BOM_UTF8: "utf-8",
    b"": "utf-8",
}
_RULE = re.compile(r"[-=#*─━]{3}|##")


@dataclass(frozen=True)
class CardList:
    """The text of a YAML card file, and its byte-order `mark`. Each edit gives a new CardList.

    An entry is an item of the list, which `each` may make several cards. Faults raise `InputError`.
    """

    text: str
    mark: bytes = b""

    @classmethod
    def of(cls, data: bytes) -> "CardList":
        mark = next(filter(data.startswith, _MARKS))
        try:
            return cls(data[len(mark) :].decode(_MARKS[mark]), mark)
        except UnicodeDecodeError as error:
            # An old encoding is only a guess: writing in it, or converting from it, could garble the file.
            raise InputError(
                "this file is not UTF-8, so it cannot be edited here", "save it as UTF-8 in a text editor"
            ) from error

    def __bytes__(self) -> bytes:
        return self.mark + self.text.encode(_MARKS[self.mark])

    @cached_property
    def entries(self) -> list[Node]:
        return self._list.items

    def entry(self, at: int) -> Node:
        if not 0 <= at < len(self.entries):
            raise InputError("this card is no longer in the file", "choose it again")
        return self.entries[at]

    def entry_at(self, span: Span) -> int | None:
        """The entry on whose lines `span` begins."""
        offset = self._lines[min(span.line, len(self._lines)) - 1] + span.column - 1
        at = bisect_right(self.entries, offset, key=lambda entry: entry.start) - 1
        return at if at >= 0 and offset <= line_end(self.text, self.entries[at].end) else None

    def span_of(self, node: Node, file: Path) -> Span:
        return Span(file, bisect_right(self._lines, node.start), column(self.text, node.start) + 1)

    def text_of(self, at: int) -> str:
        """The entry as it is typed, with the comments on its lines. Line ends are `\\n`."""
        entry, start = self.entry(at), splices.head(self.text, self._list, at)
        if self._list.flow:
            return self.text[start : entry.end]
        typed = self.text[start : line_end(self.text, entry.end)]
        return " " * column(self.text, start) + LINE_END.sub("\n", typed)

    def field_at(self, at: int, span: Span) -> str | None:
        """The key of the entry's field in which `span` begins."""
        offset = self._lines[min(span.line, len(self._lines)) - 1] + span.column - 1
        pairs = zip(self.entry(at).keys, self.entry(at).items, strict=True)
        return next((key.value for key, item in pairs if key.start <= offset <= item.end), None)

    def with_fields(self, at: int, values: Mapping[str, Any]) -> "CardList":
        """A value of None removes its field."""
        if self.entry(at).kind != "mapping":
            raise InputError("this entry has no fields of its own", "change it in a text editor")
        text = self.text
        for name, value in sorted(values.items(), key=lambda pair: pair[1] is None):
            path: changes.Path = (*self._path, at, name)
            text = changes.without(text, path) if value is None else changes.with_value(text, path, value)
        return replace(self, text=text)

    def with_changes(self, edits: Mapping[int, Mapping[str, Any]]) -> "CardList":
        """`with_fields` for many entries. Where it can, it edits each apart, and reads the file only once."""
        if len(edits) > 1 and all(self._stands_alone(at) for at in edits):
            parts: list[str] = []
            done, wanted = 0, [entry.data() for entry in self.entries]
            with suppress(InputError):
                for at in sorted(edits):
                    start = line_start(self.text, splices.head(self.text, self._list, at))
                    end = next_line(self.text, self.entry(at).end)
                    piece = CardList(self.text[start:end]).with_fields(0, edits[at])
                    parts += self.text[done:start], piece.text
                    done, wanted[at] = end, piece.entry(0).data()
                edited = replace(self, text="".join([*parts, self.text[done:]]))
                if [entry.data() for entry in edited.entries] == wanted:
                    return edited
        edited = self
        for at, values in edits.items():
            edited = edited.with_fields(at, values)
        return edited

    def with_entry(self, at: int, values: Mapping[str, Any]) -> "CardList":
        return replace(self, text=changes.with_item(self.text, self._path, at, values))

    def with_entry_of(self, at: int, other: "CardList", position: int) -> "CardList":
        """Adds an entry of another list as it is typed there, or else with its values alone."""
        entry, typed = other.entry(position), other.text_of(position)
        try:
            return replace(self, text=changes.with_typed_item(self.text, self._path, at, typed, entry))
        except InputError:
            return self.with_entry(at, entry.data())

    def with_copy(self, at: int) -> "CardList":
        self.entry(at)
        return replace(self, text=changes.with_copy(self.text, self._path, at))

    def without(self, at: int) -> "CardList":
        """The comment just above the entry goes with it."""
        self.entry(at)
        start = line_start(self.text, splices.head(self.text, self._list, at))
        text = self.text[: self._comment_start(at)] + self.text[start:]
        return replace(self, text=changes.without(text, (*self._path, at)))

    def alone(self, at: int) -> "CardList | None":
        """A file of this entry only, on the same lines. None if it leans on an anchor or a flow list."""
        if not self._stands_alone(at):
            return None
        dash = splices.head(self.text, self._list, at)
        return CardList("\n" * (bisect_right(self._lines, dash) - 1) + self.text_of(at) + "\n")

    def _stands_alone(self, at: int) -> bool:
        return not (self._list.flow or any(node.target or node.aliased for node in self.entry(at).walk()))

    def _comment_start(self, at: int) -> int:
        """Where the comment lines just above an entry begin, if they are about it alone.

        One at the top of the file is the file's, and one with a rule, as in `# --- Spells ---`, is a heading.
        """
        start = first = line_start(self.text, splices.head(self.text, self._list, at))
        if self._list.flow:
            return start
        top = next_line(self.text, self.entries[at - 1].end) if at else 0
        indent = self.text[start : splices.head(self.text, self._list, at)]
        for line in reversed(self.text[top:start].splitlines(keepends=True)):
            if not line.startswith(f"{indent}#") or _RULE.search(line):
                break
            if line.lstrip(" #").startswith("- "):  # a card that was commented out
                return start
            first -= len(line)
        return first or start

    @cached_property
    def _path(self) -> tuple[str, ...]:
        return ("cards",) if parse(self.text).kind == "mapping" else ()

    @cached_property
    def _list(self) -> Node:
        root = parse(self.text)
        found = root.fields().get("cards") if self._path else root
        if found is None or (found.kind != "list" and found.data() != ""):
            raise InputError("this file is not a list of cards", "correct it in a text editor")
        return found

    @cached_property
    def _lines(self) -> list[int]:
        return [0, *(found.end() for found in LINE_END.finditer(self.text))]
