"""Calls the parts of ICU that icu4py carries in its wheel but does not wrap."""

import ctypes
import re
from collections.abc import Callable
from functools import cache
from importlib.metadata import files
from typing import Any

import icu4py.locale

_LIBRARY = re.compile(r"libicui18n|icuin")  # the second is its name on Windows


def function(name: str, result: type[Any] | None = ctypes.c_int) -> Callable[..., Any]:
    """One of the C functions for collation and formatting, such as `ucol_open`."""
    found = _library()[f"{name}_{icu4py.icu_version_info[0]}"]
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
def _library() -> ctypes.CDLL:
    carried = (file.locate() for file in files("icu4py") or () if _LIBRARY.match(file.name))
    return ctypes.CDLL(str(next(carried, icu4py.locale.__file__)))
