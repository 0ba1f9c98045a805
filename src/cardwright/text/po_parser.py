"""The parser of PO files: from lines of text to entries, with the place of each entry and each fault."""

import re
import unicodedata
import zlib
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from cardwright.model.diagnostics import InputError
from cardwright.model.places import Span
from cardwright.model.translations import Key

_STRING = re.compile(r'"([^"\\]*(?:\\.[^"\\]*)*)"')
_LINE = re.compile(
    r"(?P<keyword>msgctxt|msgid_plural|msgid|msgstr(?:\[\d{1,2}\])?|)\s*"
    rf"(?P<strings>(?:{_STRING.pattern}\s*)+)(?:#.*)?"
)
_ESCAPE = re.compile(r"((?:\\[0-7]{1,3}|\\x[0-9a-fA-F]{1,2})+)|\\(.)")
_ESCAPED = dict(zip('ntrabfv\\"', '\n\t\r\a\b\f\v\\"', strict=True))
_CONFLICT_MARKS = ("<<<<<<<", "=======", ">>>>>>>", "|||||||")
_ORDER_HINT = "an entry is `msgctxt`, `msgid` and `msgstr`, in that order"
WAIVER = re.compile(r"\s*allow\s*:(?P<checks>.*?)(?:\(for wording (?P<wording>\w+)\).*)?$", re.IGNORECASE)


class Previous(NamedTuple):
    """The source that a fuzzy translation was made from."""

    context: str | None
    source: str
    plural: str | None = None


@dataclass(frozen=True, slots=True)
class Entry:
    """One text of a PO file, with its translation.

    `forms` holds the translation, or one for each plural form, and `spans` places each.
    `comments` are the translator's, `notes` are cardwright's.
    """

    context: str | None
    source: str
    plural: str | None = None
    forms: tuple[str, ...] = ("",)
    comments: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    references: tuple[str, ...] = ()
    flags: tuple[str, ...] = ()
    previous: Previous | None = None
    obsolete: bool = False
    spans: tuple[Span, ...] = field(default=(), compare=False)

    @property
    def key(self) -> Key:
        return self.context or "", self.source

    @property
    def fuzzy(self) -> bool:
        return "fuzzy" in self.flags

    @property
    def has_words(self) -> bool:
        return any(form.strip() for form in self.forms)

    @property
    def allowed(self) -> frozenset[str]:
        """The checks that a comment such as `allow: doubtful-number` waives.

        One that ends in `(for wording CHECKSUM)` holds until the source or the translation changes.
        """
        waivers = filter(None, map(WAIVER.match, self.comments))
        holding = (each["checks"] for each in waivers if each["wording"] in (None, self.checksum))
        return frozenset(id for checks in holding for id in re.findall(r"[\w-]+", checks))

    @property
    def checksum(self) -> str:
        """Of the source and the translation, however an editor has spaced them."""
        texts = (" ".join(text.split()) for text in (self.source, self.plural or "", *self.forms))
        wording = unicodedata.normalize("NFC", "\n".join(texts))
        return f"{zlib.crc32(wording.encode()):08x}"

    def flags_with(self, *, fuzzy: bool) -> tuple[str, ...]:
        if fuzzy == self.fuzzy:
            return self.flags
        return ("fuzzy", *self.flags) if fuzzy else tuple(flag for flag in self.flags if flag != "fuzzy")


class ParsedFile(NamedTuple):
    """All that a PO file says. `as_read` has each entry's own lines. An entry with a fault is left out."""

    entries: list[Entry]
    as_read: dict[Entry, str]
    last_comments: str
    faults: list[tuple[Span, InputError]]


def parse_po(lines: list[str], path: Path, encoding: str = "utf-8") -> ParsedFile:
    """`path` only names places, and `encoding` is that of escaped bytes."""
    return _Parser(path, encoding).parse(lines)


@dataclass
class _Draft:
    """An entry while its lines are read."""

    lines: list[str] = field(default_factory=list)
    remarks: dict[str, list[str]] = field(default_factory=dict)
    strings: dict[str, list[str]] = field(default_factory=dict)
    previous: dict[str, list[str]] = field(default_factory=dict)
    spans: list[Span] = field(default_factory=list)
    keyword: str = ""
    obsolete: bool = False

    def expected(self) -> tuple[str, ...]:
        match self.keyword:
            case "":
                return "msgid", "msgctxt"
            case "msgctxt":
                return ("msgid",)
            case "msgid":
                return "msgstr", "msgid_plural"
        return (f"msgstr[{len(self.spans)}]",) if "msgid_plural" in self.strings else ("msgctxt",)

    def entry(self) -> Entry:
        strings = {keyword: "".join(parts) for keyword, parts in self.strings.items()}
        before = {keyword: "".join(parts) for keyword, parts in self.previous.items()}
        flags = (flag.strip() for line in self.remarks.get(",", ()) for flag in line.split(","))
        return Entry(
            strings.get("msgctxt"),
            strings["msgid"],
            strings.get("msgid_plural"),
            forms=tuple(text for keyword, text in strings.items() if keyword.startswith("msgstr")),
            comments=tuple(self.remarks.get("", ())),
            notes=tuple(self.remarks.get(".", ())),
            references=tuple(self.remarks.get(":", ())),
            flags=tuple(dict.fromkeys(filter(None, flags))),
            previous=Previous(before.get("msgctxt"), before["msgid"], before.get("msgid_plural"))
            if "msgid" in before
            else None,
            obsolete=self.obsolete,
            spans=tuple(self.spans),
        )


class _Parser:
    def __init__(self, path: Path, encoding: str) -> None:
        self._path, self._encoding = path, encoding
        self._draft = _Draft()
        self._entries: list[Entry] = []
        self._as_read: dict[Entry, str] = {}
        self._first_lines: dict[tuple[str, str], int] = {}
        self.faults: list[tuple[Span, InputError]] = []

    def parse(self, lines: list[str]) -> ParsedFile:
        skipping, last = False, 1
        for number, whole in enumerate(lines, start=1):
            if not (line := whole.strip()):
                skipping = False
            elif not skipping:  # the rest of a broken entry would only echo its fault
                try:
                    self._read(line, last := number, len(whole) - len(whole.lstrip()))
                except InputError as error:
                    self.faults.append((Span(self._path, number, 1, len(whole)), error))
                    self._draft, skipping = _Draft(), True
        self._finish()
        if self._draft.keyword:
            fault = InputError("this entry has no `msgstr`", 'add `msgstr ""` below it')
            self.faults.append((Span(self._path, last, 1, len(lines[last - 1])), fault))
        return ParsedFile(self._entries, self._as_read, "\n".join(self._draft.lines), self.faults)

    def _read(self, line: str, number: int, indent: int) -> None:
        if line.startswith(("#|", "#~|")):
            self._finish()
            self._read_previous(line.partition("|")[2].strip())
        elif not line.startswith("#"):
            self._read_strings(line, number, indent, obsolete=False)
        elif line.startswith("#~") and _LINE.fullmatch(rest := line[2:].lstrip()):
            self._read_strings(rest, number, indent + len(line) - len(rest), obsolete=True)
        else:
            self._finish()
            kind = line[1] if line[1:2] in (".", ":", ",") else ""
            self._draft.remarks.setdefault(kind, []).append(line[1 + len(kind) :].removeprefix(" "))
        self._draft.lines.append(line)

    def _read_previous(self, line: str) -> None:
        previous = self._draft.previous
        if (parts := _LINE.fullmatch(line)) and (keyword := parts["keyword"] or next(reversed(previous), "")):
            previous.setdefault(keyword, []).append(self._text(parts["strings"]))

    def _read_strings(self, line: str, number: int, indent: int, *, obsolete: bool) -> None:
        if line.startswith(_CONFLICT_MARKS):
            raise InputError("a merge left two versions of this entry", "keep one, and remove the marks")
        if not (parts := _LINE.fullmatch(line)):
            hint = r"put the text between two straight quotes, and write \" for a quote inside it"
            raise InputError("this line is not a keyword followed by a quoted text", hint)
        keyword = parts["keyword"]
        if keyword in ("msgctxt", "msgid"):
            self._finish()
        draft = self._draft
        if draft.keyword and draft.obsolete != obsolete:
            raise InputError("only a part of this entry starts with `#~`", "put it on all its lines, or none")
        if keyword:
            if keyword not in draft.expected():
                raise InputError(f"`{keyword}` stands where `{draft.expected()[0]}` is due", _ORDER_HINT)
            if keyword.startswith("msgstr"):
                column = indent + parts.start("strings") + 1
                draft.spans.append(Span(self._path, number, column, len(parts["strings"])))
            draft.keyword, draft.obsolete = keyword, obsolete
        elif not draft.keyword:
            raise InputError("this text belongs to no entry", _ORDER_HINT)
        draft.strings.setdefault(draft.keyword, []).append(self._text(parts["strings"]))

    def _text(self, strings: str) -> str:
        text = "".join(_STRING.findall(strings))
        return _ESCAPE.sub(self._unescaped, text) if "\\" in text else text

    def _unescaped(self, escape: re.Match[str]) -> str:
        try:
            if not escape[1]:
                return _ESCAPED[escape[2]]
            codes = escape[1].split("\\")[1:]
            data = bytes(int(code[1:], 16) if code[0] == "x" else int(code, 8) for code in codes)
            return data.decode(self._encoding)
        except (KeyError, ValueError) as error:
            message = f"`{escape[0]}` means nothing in a PO file"
            raise InputError(message, r"remove the backslash, or write \\ to keep one") from error

    def _finish(self) -> None:
        """Closes the entry being read, if it is whole."""
        if not self._draft.spans:
            return
        entry = self._draft.entry()
        self._entries.append(entry)
        self._as_read[entry] = "\n".join(self._draft.lines)
        self._draft = _Draft()
        span = entry.spans[0]
        if not entry.obsolete and (first := self._first_lines.setdefault(entry.key, span.line)) != span.line:
            message = f"`{entry.context or entry.source or 'the header'}` is already on line {first}"
            self.faults.append((span, InputError(message, "keep one of the two entries")))
