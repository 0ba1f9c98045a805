"""Reads and writes PO files as gettext does, with the line of everything in them."""

import codecs
import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from cardwright.files.reading import UNREADABLE_FILE, read_bytes, read_text
from cardwright.model import limits
from cardwright.model.diagnostics import InputError, Report, Severity, Topic, documented
from cardwright.model.places import Span
from cardwright.translate.catalog import Catalog, Entry, Previous
from cardwright.translate.plurals import declared_plurals

PO_SYNTAX = documented(
    "po-syntax",
    Severity.ERROR,
    Topic.TRANSLATIONS,
    "A PO file must be well formed, with each entry once and a valid `Plural-Forms`.",
)

_STRING = re.compile(r'"([^"\\]*(?:\\.[^"\\]*)*)"')
_LINE = re.compile(
    r"(?P<keyword>msgctxt|msgid_plural|msgid|msgstr(?:\[\d{1,2}\])?|)\s*"
    rf"(?P<strings>(?:{_STRING.pattern}\s*)+)(?:#.*)?"
)
_ESCAPE = re.compile(r"((?:\\[0-7]{1,3}|\\x[0-9a-fA-F]{1,2})+)|\\(.)")
_ESCAPED = dict(zip('ntrabfv\\"', '\n\t\r\a\b\f\v\\"', strict=True))
_CHARSET = re.compile(rb"Content-Type:[^\n]*?charset=([\w-]+)")
_CONFLICT_MARKS = ("<<<<<<<", "=======", ">>>>>>>", "|||||||")
_ORDER_HINT = "an entry is `msgctxt`, `msgid` and `msgstr`, in that order"
_MOST_FAULTS = 20

_WIDTH = 79
_ESCAPES = {ord(sign): f"\\{letter}" for sign, letter in zip('\n\t\r\a\b\f\v\\"', 'ntrabfv\\"', strict=True)}
_PARAGRAPH = re.compile(r"[^\n]*\n|[^\n]+")
# A placeholder stays on one line, where it can be searched for.
_WORD = re.compile(r"(?:\{\{[^{}]*\}\}|[^ ])+ *| +")


def read_catalog(path: Path, report: Report) -> Catalog | None:
    """None if anything in the file is broken."""
    try:
        data = read_bytes(path, limits.TEXT_FILE_BYTES)
    except InputError as error:
        report.error(UNREADABLE_FILE, Span(path), error.message, error.hint)
        return None
    encoding = _declared_encoding(data)
    text = read_text(path, report, encoding)
    if text is None:
        return None
    lines = text.split("\n")
    parser = _Parser(path, encoding)
    catalog = parser.catalog(lines, "\r\n" if b"\r\n" in data else "\n")
    try:
        declared_plurals(catalog)
    except InputError as error:
        number = next((at for at, line in enumerate(lines, start=1) if "Plural-Forms" in line), 1)
        parser.faults.append((Span(path, number, 1, len(lines[number - 1])), error))
    for span, fault in parser.faults[:_MOST_FAULTS]:
        report.error(PO_SYNTAX, span, fault.message, fault.hint)
    return None if parser.faults else catalog


def _declared_encoding(data: bytes) -> str:
    try:
        declared = _CHARSET.search(data)
        name = codecs.lookup(declared[1].decode()).name if declared else "utf-8"
        return name if name != "ascii" and b"msgid".decode(name) == "msgid" else "utf-8"
    except (LookupError, ValueError):
        return "utf-8"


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

    def catalog(self, lines: list[str], line_end: str) -> Catalog:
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
        headers = [entry for entry in self._entries if entry.key == ("", "") and not entry.obsolete]
        return Catalog(
            self._path,
            headers[0] if headers else Entry(None, ""),
            tuple(entry for entry in self._entries if entry.key != ("", "")),
            self._as_read,
            "\n".join(self._draft.lines),
            line_end,
        )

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


def catalog_bytes(catalog: Catalog) -> bytes:
    entries = (catalog.header, *catalog.entries)
    as_read = {_unwrapped(entry): lines for entry, lines in catalog.as_read.items()}
    blocks = [as_read.get(_unwrapped(entry)) or "\n".join(_lines(entry)) for entry in entries]
    text = "\n\n".join(filter(None, (*blocks, catalog.last_comments))) + "\n"
    return text.replace("\n", catalog.line_end).encode()


def _unwrapped(entry: Entry) -> Entry:
    """Some editors wrap long notes, which is no reason to write them again."""
    return replace(entry, notes=("".join(entry.notes).replace(" ", ""),))


def _lines(entry: Entry) -> Iterator[str]:
    for mark, remarks in (("#", entry.comments), ("#.", entry.notes), ("#:", entry.references)):
        yield from (f"{mark} {line}".rstrip() for remark in remarks for line in re.split("[\r\n]", remark))
    if entry.flags:
        yield f"#, {', '.join(entry.flags)}"
    if entry.previous:
        for keyword, text in zip(("msgctxt", "msgid", "msgid_plural"), entry.previous, strict=True):
            yield from _quoted("#~| " if entry.obsolete else "#| ", keyword, text)
    strings = {"msgctxt": entry.context, "msgid": entry.source, "msgid_plural": entry.plural}
    if entry.plural is None:
        strings["msgstr"] = entry.forms[0]
    else:
        strings |= {f"msgstr[{at}]": form for at, form in enumerate(entry.forms)}
    for keyword, text in strings.items():
        yield from _quoted("#~ " if entry.obsolete else "", keyword, text)


def _quoted(prefix: str, keyword: str, text: str | None) -> list[str]:
    if text is None:
        return []
    paragraphs = [paragraph.translate(_ESCAPES) for paragraph in _PARAGRAPH.findall(text)]
    whole = f'{prefix}{keyword} "{"".join(paragraphs)}"'
    if len(paragraphs) <= 1 and (len(whole) <= _WIDTH or keyword == "msgctxt"):
        return [whole]
    lines = [line for paragraph in paragraphs for line in _wrapped(paragraph, _WIDTH - len(prefix) - 2)]
    return [f'{prefix}{keyword} ""', *(f'{prefix}"{line}"' for line in lines)]


def _wrapped(paragraph: str, width: int) -> list[str]:
    if paragraph.startswith("Plural-Forms:"):  # some tools look for the rule on one line
        return [paragraph]
    lines = [""]
    for word in _WORD.findall(paragraph):
        if lines[-1] and len(lines[-1]) + len(word) > width:
            lines.append("")
        lines[-1] += word
    return lines
