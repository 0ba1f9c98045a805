"""Reads and writes PO files as gettext does. `text.po_parser` parses their syntax."""

import codecs
import re
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from cardwright.files.reading import UNREADABLE_FILE, read_bytes, read_text
from cardwright.model import limits
from cardwright.model.diagnostics import InputError, Report, Severity, Topic, documented
from cardwright.model.file_source import DISK, FileSource
from cardwright.model.places import Span
from cardwright.text.po_parser import ParsedFile, parse_po
from cardwright.translate.catalog import Catalog, Entry
from cardwright.translate.plurals import declared_plurals

PO_SYNTAX = documented(
    "po-syntax",
    Severity.ERROR,
    Topic.TRANSLATIONS,
    "A PO file must be well formed, with each entry once and a valid `Plural-Forms`.",
)

_CHARSET = re.compile(rb"Content-Type:[^\n]*?charset=([\w-]+)")
_MOST_FAULTS = 20

_WIDTH = 79
_ESCAPES = {ord(sign): f"\\{letter}" for sign, letter in zip('\n\t\r\a\b\f\v\\"', 'ntrabfv\\"', strict=True)}
_PARAGRAPH = re.compile(r"[^\n]*\n|[^\n]+")
# A placeholder stays on one line, where it can be searched for.
_WORD = re.compile(r"(?:\{\{[^{}]*\}\}|[^ ])+ *| +")


def read_catalog(path: Path, report: Report, files: FileSource = DISK) -> Catalog | None:
    """None if anything in the file is broken."""
    try:
        data = read_bytes(path, limits.TEXT_FILE_BYTES, files)
    except InputError as error:
        report.error(UNREADABLE_FILE, Span(path), error.message, error.hint)
        return None
    encoding = _declared_encoding(data)
    text = read_text(path, report, encoding, files)
    if text is None:
        return None
    entries, as_read, last_comments, faults = _parsed(text, path, encoding)
    headers = (entry for entry in entries if entry.key == ("", "") and not entry.obsolete)
    catalog = Catalog(
        path,
        next(headers, Entry(None, "")),
        tuple(entry for entry in entries if entry.key != ("", "")),
        as_read,
        last_comments,
        "\r\n" if b"\r\n" in data else "\n",
    )
    try:
        declared_plurals(catalog)
    except InputError as error:
        lines = text.split("\n")
        number = next((at for at, line in enumerate(lines, start=1) if "Plural-Forms" in line), 1)
        faults = [*faults, (Span(path, number, 1, len(lines[number - 1])), error)]
    for span, fault in faults[:_MOST_FAULTS]:
        report.error(PO_SYNTAX, span, fault.message, fault.hint)
    return None if faults else catalog


@lru_cache(maxsize=1)  # the preview translates the game again whenever a card is saved
def _parsed(text: str, path: Path, encoding: str) -> ParsedFile:
    return parse_po(text.split("\n"), path, encoding)


def _declared_encoding(data: bytes) -> str:
    try:
        declared = _CHARSET.search(data)
        name = codecs.lookup(declared[1].decode()).name if declared else "utf-8"
        return name if name != "ascii" and b"msgid".decode(name) == "msgid" else "utf-8"
    except (LookupError, ValueError):
        return "utf-8"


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
