"""Calls the parts of ICU that icu4py carries in its wheel but does not wrap."""

import ctypes
import re
from collections.abc import Callable
from functools import cache
from importlib.metadata import files
from typing import Any

import icu4py.locale

_LIBRARY = re.compile(r"(lib)?icu(i18n|in|uc)")  # Windows has `icuin` for `libicui18n`


def function(name: str, result: type[Any] | None = ctypes.c_int) -> Callable[..., Any]:
    """One of its C functions, such as `ucol_open`."""
    symbol = f"{name}_{icu4py.icu_version_info[0]}"
    # On Windows a library does not give the functions of those that it uses.
    found = next(each[symbol] for each in _libraries() if hasattr(each, symbol))
    found.restype = result
    return found


def status() -> Any:
    """A place for the error code that most of the functions take."""
    return ctypes.byref(ctypes.c_int())


def units(text: str) -> tuple[bytes, int]:
    """A text as ICU takes it, and its length."""
    data = text.encode("utf-16", "replace")[2:]  # in this computer's byte order, without the mark
    return data, len(data) // 2


@cache
def _libraries() -> list[ctypes.CDLL]:
    carried = [str(file.locate()) for file in files("icu4py") or () if _LIBRARY.match(file.name)]
    return list(map(ctypes.CDLL, carried or [icu4py.locale.__file__]))
