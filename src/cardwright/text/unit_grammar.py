"""The grammatical cases of units of time, and the words between two units, from ICU.

Babel leaves the cases out, and its lists of units are broken in Arabic and German.
"""

import ctypes
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from typing import Any

from cardwright.text import icu
from cardwright.text.language import has_conventions, locale

_UNITS, _WIDE = 2, 0  # ICU's type and width of a list


def joined_units(parts: Sequence[str], language: str) -> str:
    """As in `1 minutę i 30 sekund`."""
    if len(parts) == 1 or not has_conventions(language):
        return " ".join(parts)
    texts, lengths = zip(*map(icu.units, parts), strict=True)
    given = (ctypes.c_char_p * len(parts))(*texts), (ctypes.c_int * len(parts))(*lengths), len(parts)
    room = sum(lengths) + 100
    result = ctypes.create_string_buffer(2 * room)
    opened = icu.function("ulistfmt_openForType", ctypes.c_void_p)
    formatter = ctypes.c_void_p(opened(str(locale(language)).encode(), _UNITS, _WIDE, icu.status()))
    length = icu.function("ulistfmt_format")(formatter, *given, result, room, icu.status())
    icu.function("ulistfmt_close", None)(formatter)
    return result.raw[: 2 * length].decode("utf-16")


@cache
def unit_cases(unit: str, language: str) -> dict[str, dict[str, str]]:
    """By case, then by plural category, such a pattern as `{0} minutę`. A case may lack some categories."""
    if not has_conventions(language):
        return {}
    with (
        _resource("ures_open", b"ICUDATA-unit", str(locale(language)).encode()) as units,
        _resource("ures_getByKeyWithFallback", units, f"units/duration/{unit}/case".encode(), None) as cases,
    ):
        return {name: {key: _text(each) for key, each in _members(case)} for name, case in _members(cases)}


@contextmanager
def _resource(opener: str, *arguments: Any) -> Iterator[ctypes.c_void_p]:
    """A null pointer if there is none, which ICU takes for an empty table."""
    found = ctypes.c_void_p(icu.function(opener, ctypes.c_void_p)(*arguments, icu.status()))
    try:
        yield found
    finally:
        icu.function("ures_close", None)(found)


def _members(table: ctypes.c_void_p) -> Iterator[tuple[str, ctypes.c_void_p]]:
    for at in range(icu.function("ures_getSize")(table)):
        with _resource("ures_getByIndex", table, at, None) as member:
            yield icu.function("ures_getKey", ctypes.c_char_p)(member).decode(), member


def _text(resource: ctypes.c_void_p) -> str:
    length = ctypes.c_int()
    start = icu.function("ures_getString", ctypes.c_void_p)(resource, ctypes.byref(length), icu.status())
    return ctypes.string_at(start, 2 * length.value).decode("utf-16")
