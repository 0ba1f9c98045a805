"""Turns the bytes of a user's file into text. Tables, YAML, JSON, Markdown and PO files all come here."""

import codecs
import re
from pathlib import Path

from cardwright.model.diagnostics import Report, Severity, Topic, documented
from cardwright.model.places import Span

BAD_ENCODING = documented(
    "bad-encoding",
    Severity.ERROR,
    Topic.FILES,
    """A text file must be all in one encoding.

    That is UTF-8, UTF-16, Windows-1250, 1252, 1254 or 1257, Latin-1 or 2, Mac Roman or DOS 850.
    """,
)
GUESSED_ENCODING = documented(
    "guessed-encoding",
    Severity.WARNING,
    Topic.FILES,
    """A file that is not Unicode is read in the old encoding that fits best.

    It is a note when the guess is likely. Saving as UTF-8 settles it.
    """,
)

SAVE_AS_UTF8 = "save it as UTF-8 (in a spreadsheet program, as “CSV UTF-8” or .xlsx)"

_UNICODE = (
    "ascii",
    "utf-8",
    "utf-8-sig",
    "utf-16",
    "utf-16-le",
    "utf-16-be",
    "utf-32",
    "utf-32-le",
    "utf-32-be",
)
_LEGACY = {
    "cp1252": "Windows-1252",
    "iso8859-1": "Latin-1",  # without it, chardet takes English with a few accents for DOS 850
    "mac-roman": "Mac Roman",
    "cp850": "the DOS code page 850",
    "cp1250": "Windows-1250",
    "iso8859-2": "Latin-2",
    "cp1254": "Windows-1254",
    "cp1257": "Windows-1257",
}
_BYTE_ORDER_MARKS = (codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE)
# chardet's confidence is about 0.03 or more for these alphabets, and 0.003 or less for other scripts.
_LIKELY, _POSSIBLE = 0.02, 0.004
_UTF8_LETTER = re.compile(rb"[\xc3\xc5][\x80-\x9f\xa1-\xbf]|\xe2\x80[\x80-\xbf]")
_NOT_ASCII = re.compile(r"[^\x00-\x7f]")
_WORD_BREAK = re.compile(r'[\s,;"]')


def decode(path: Path, data: bytes, report: Report, declared: str | None = None) -> str | None:
    """The text, with `\\n` line ends, or None after an error.

    `declared` is the encoding that the file names for itself. A byte-order mark overrules it.
    """
    if declared and not data.startswith(_BYTE_ORDER_MARKS):
        encoding, confidence = declared, None
    else:
        import chardet

        guess = chardet.detect(
            data, include_encodings=(*_UNICODE, *_LEGACY), max_bytes=len(data) or 1, compat_names=False
        )
        encoding, confidence = guess["encoding"] or "utf-8", guess["confidence"]
        # Unicode with a stray byte: any old encoding would garble the rest.
        if encoding in _LEGACY and (data.startswith(_BYTE_ORDER_MARKS) or _UTF8_LETTER.search(data)):
            is_wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
            encoding = "utf-16" if is_wide else "utf-8-sig"
    try:
        text = with_plain_line_ends(data.decode(encoding)).lstrip("\ufeff")
    except UnicodeDecodeError as error:
        before = with_plain_line_ends(error.object[: error.start].decode(encoding, "replace"))
        message = f"this is not {encoding.removesuffix('-sig').upper()} text"
        hint = f"type the character again, and {SAVE_AS_UTF8}"
        report.error(BAD_ENCODING, span_at(path, before, len(before)), message, hint)
        return None
    if confidence is None or encoding not in _LEGACY:
        return text
    found = _NOT_ASCII.search(text)
    at = found.start() if found else 0
    span = span_at(path, text, at)
    if confidence < _POSSIBLE:
        report.error(
            BAD_ENCODING, span, "this file is not UTF-8, and its encoding cannot be told", SAVE_AS_UTF8
        )
        return None
    word = _WORD_BREAK.split(text[max(at - 20, 0) : at])[-1] + _WORD_BREAK.split(text[at : at + 20])[0]
    message = f"this file is not UTF-8, and is read as {_LEGACY[encoding]}, which gives `{word}`"
    add = report.note if confidence >= _LIKELY else report.warning
    add(GUESSED_ENCODING, span._replace(length=0), message, f"if letters come out wrong, {SAVE_AS_UTF8}")
    return text


def span_at(path: Path, text: str, at: int) -> Span:
    """The place of one character of the file's text."""
    return Span(path, text.count("\n", 0, at) + 1, at - text.rfind("\n", 0, at), 1)


def with_plain_line_ends(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")
