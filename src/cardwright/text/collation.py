"""The alphabetical order of each language.

ICU knows it, but icu4py does not wrap that part, so this calls the library that its wheel carries.
"""

import ctypes
import re
from collections.abc import Callable
from functools import cache
from importlib.metadata import files

import icu4py.locale

from cardwright.text.language import locale

_LIBRARY = re.compile(r"libicui18n|icuin")  # the second is its name on Windows


@cache
def alphabetical(language: str) -> Callable[[str], bytes]:
    """A key for sorting texts. Digits count by their value, so `Wolf 9` comes before `Wolf 10`."""
    carried = (file.locate() for file in files("icu4py") or () if _LIBRARY.match(file.name))
    library = ctypes.CDLL(str(next(carried, icu4py.locale.__file__)))
    open_collator, sort_key = (
        library[f"ucol_{name}_{icu4py.icu_version_info[0]}"] for name in ("open", "getSortKey")
    )
    open_collator.restype = ctypes.c_void_p
    name = f"{locale(language)}@colNumeric=yes".encode()
    collator = ctypes.c_void_p(open_collator(name, ctypes.byref(ctypes.c_int())))

    def key(text: str) -> bytes:
        units = text.encode("utf-16", "replace")[2:]  # in this computer's byte order, without the mark
        result = ctypes.create_string_buffer(sort_key(collator, units, len(units) // 2, None, 0))
        sort_key(collator, units, len(units) // 2, result, len(result))
        return result.value

    return key
