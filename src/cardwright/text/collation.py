"""The alphabetical order of each language, from ICU."""

import ctypes
from collections.abc import Callable
from functools import cache

from cardwright.text import icu
from cardwright.text.language import locale


@cache
def alphabetical(language: str) -> Callable[[str], bytes]:
    """A key for sorting texts. Digits count by their value, so `Wolf 9` comes before `Wolf 10`."""
    name = f"{locale(language)}@colNumeric=yes".encode()
    collator = ctypes.c_void_p(icu.function("ucol_open", ctypes.c_void_p)(name, icu.status()))
    sort_key = icu.function("ucol_getSortKey")

    def key(text: str) -> bytes:
        units = icu.units(text)
        result = ctypes.create_string_buffer(sort_key(collator, *units, None, 0))
        sort_key(collator, *units, result, len(result))
        return result.value

    return key
