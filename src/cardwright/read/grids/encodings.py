"""The text of a table, which a spreadsheet program may have saved in its system's old encoding."""

import re
from pathlib import Path

from cardwright.files.reading import marked_encoding, span_at, with_plain_line_ends
from cardwright.model.diagnostics import Report
from cardwright.read.grids.grid import GridError

_SAVE_AS_UTF8 = "save it as “CSV UTF-8”, or as .xlsx"
_WESTERN = {"cp1252": "Windows-1252", "mac_roman": "Mac Roman", "cp850": "the DOS code page 850"}
_ALPHABETS = ("àâæçéèêëîïôœùûüÿ", "äöüßé", "áéíñóúü", "áàâãçéêíóôõú", "àèéìòù", "åäæéöø")
_LETTERS = "".join(_ALPHABETS)
_CAPITALS = _LETTERS.replace("ß", "").upper()
_ACCENTED = re.compile(r"[^\x00-\x7f]")
# What Western text does not hold: a rare sign, a capital or a sign inside a word, a word of accents alone.
_UNLIKELY = re.compile(
    rf"[^\x00-\x7f{_LETTERS}{_CAPITALS}\xa0‘’‚“”„«»–—…•·€£¥°×÷±©®™§¿¡ªº²³¼½¾]"
    rf"|(?<=[a-z])[{_CAPITALS}]|(?<=[A-Z])[{_CAPITALS}](?=[a-z])"
    rf"|(?<=[A-Za-z])[‘‚“”„•£¥°×÷±©®™§¿¡ªº²³¼½¾](?=[A-Za-z])|(?<=[a-z])[‚„]"
    rf"|(?<=[{_LETTERS}{_CAPITALS}]{{2}})[{_LETTERS}{_CAPITALS}]"
)
_UTF8_SEQUENCE = re.compile(rb"[\xc3\xc5][\x80-\x9f\xa1-\xbf]|\xe2\x80[\x80-\xbf]")
# Kana in Shift JIS, or a whole word outside ASCII.
_ANOTHER_SCRIPT = re.compile(rb"[\xa1-\xfe]{6}|(?:\x82[\x9f-\xf1]|\x83[\x40-\x96]|\x81\x5b){3}")
_DECODED_TWICE = re.compile("Ã[\xa1-\xbf‰]|â€[™œ“”¦]")
_SAMPLE_BYTES = 200_000


def decoded(path: Path, data: bytes, report: Report) -> str:
    """With `\\n` line ends. A guess is reported, and a poor one refused."""
    encoding = marked_encoding(data) or _unmarked_utf16(data) or "utf-8"
    try:
        text = with_plain_line_ends(data.decode(encoding)).lstrip("\ufeff")
    except UnicodeDecodeError as error:
        if encoding != "utf-8" or _UTF8_SEQUENCE.search(data):
            before = with_plain_line_ends(error.object[: error.start].decode(encoding, "replace"))
            message = f"this is not {encoding.removesuffix('-sig').upper()} text, unlike the rest of the file"
            span, hint = span_at(path, before, len(before)), f"type the character again, and {_SAVE_AS_UTF8}"
            raise GridError(span, message, hint, id="bad-encoding") from error
        text = _western(path, data, report)
    if "\0" in text:
        message = "this is not plain text: it holds the control character U+0000"
        raise GridError(span_at(path, text, text.index("\0")), message, _SAVE_AS_UTF8, id="bad-encoding")
    if garbled := _DECODED_TWICE.search(text):
        message = f"`{garbled[0]}` looks like UTF-8 that was once opened in another encoding"
        hint = "import the original file as UTF-8, or type the character again"
        report.warning("guessed-encoding", span_at(path, text, garbled.start()), message, hint)
    return text


def _unmarked_utf16(data: bytes) -> str | None:
    start = data[:400]
    even, odd = start[::2].count(0), start[1::2].count(0)
    if max(even, odd) <= len(start) // 8:
        return None
    return "utf-16-be" if even > odd else "utf-16-le"


def _western(path: Path, data: bytes, report: Report) -> str:
    sample = b"\n".join(line for line in data.splitlines() if not line.isascii())[:_SAMPLE_BYTES]
    readings = {encoding: sample.decode(encoding, "replace") for encoding in _WESTERN}
    oddities = {encoding: len(_UNLIKELY.findall(reading)) for encoding, reading in readings.items()}
    encoding = min(oddities, key=oddities.__getitem__)
    if oddities[encoding] * 3 > oddities["cp1252"]:  # by far the most common, so the others must win clearly
        encoding = "cp1252"
    text = with_plain_line_ends(data.decode(encoding, "replace"))
    accented = _ACCENTED.findall(readings[encoding])
    shown = (_UNLIKELY.search(text) if oddities[encoding] else None) or _ACCENTED.search(text)
    at = shown.start() if shown else 0
    span = span_at(path, text, at)
    if oddities[encoding] * 4 > len(accented) or "\ufffd" in text or _ANOTHER_SCRIPT.search(sample):
        message = "this file is not UTF-8, and its encoding cannot be told"
        raise GridError(span, message, _SAVE_AS_UTF8, id="bad-encoding")
    letters = set("".join(accented).lower()) & set(_LETTERS)
    is_sure = not oddities[encoding] and any(letters <= set(alphabet) for alphabet in _ALPHABETS)
    word = (
        re.split(r"[\s,;\"]", text[max(at - 20, 0) : at])[-1] + re.split(r"[\s,;\"]", text[at : at + 20])[0]
    )
    message = f"this file is not UTF-8, and is read as {_WESTERN[encoding]}, which gives `{word}`"
    hint = f"if letters come out wrong, {_SAVE_AS_UTF8}"
    (report.note if is_sure else report.warning)("guessed-encoding", span._replace(length=0), message, hint)
    return text
