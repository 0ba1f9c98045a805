"""The regular expressions of a game's own schema, matched in linear time.

Python's `re` would take years over `(a+)+$`. Games write their patterns in RE2's syntax, and
jsonschema-rs runs them on Rust's `regex`, which spells a few things differently.
"""

import re
from collections.abc import Callable
from functools import lru_cache

from cardwright.model.patterns import lazy_pattern

# The most bytes that a compiled pattern may take.
SMALL_PATTERN, LARGE_PATTERN = 50_000, 2_000_000
_CACHE_BYTES = 200_000

_ESCAPE = r"\\(?:[pPx]\{[^}]*\}|[pP].|x..|[0-7]{1,3}|.)"
_NAMED_CLASS = r"\[:\^?[a-z]+:\]|\\[dswDSW]|\\[pP](?:\{[^}]*\}|.)"
_CLASS_ITEM = lazy_pattern(rf"({_NAMED_CLASS})|({_ESCAPE}|.)(?:-({_ESCAPE}|.))?", re.DOTALL)
_TOKEN = lazy_pattern(
    r"\\Q(?P<quoted>.*?)(?:\\E|\Z)"
    rf"|(?P<opening>\[\^?+)(?P<items>\]?+(?:{_NAMED_CLASS}|{_ESCAPE}|[^\]])*+)\]"
    rf"|(?P<count>\{{\d+(?:,\d*)?\}})|{_ESCAPE}|[{{}}]",
    re.DOTALL,
)
# In RE2 these know only ASCII.
_ASCII = {
    r"\d": "[0-9]",
    r"\D": "[^0-9]",
    r"\s": r"[\t\n\f\r ]",
    r"\S": r"[^\t\n\f\r ]",
    r"\w": "[0-9A-Za-z_]",
    r"\W": "[^0-9A-Za-z_]",
    r"\b": r"(?-u:\b)",
    r"\B": r"(?-u:\B)",
}


@lru_cache(maxsize=1024)
def matcher(pattern: str, size: int = LARGE_PATTERN) -> Callable[[str], bool] | None:
    """A test of whether the pattern matches anywhere in a text. None if it is malformed, or over `size`."""
    from jsonschema_rs import Draft202012Validator, RegexOptions

    options = RegexOptions(size_limit=size, dfa_size_limit=_CACHE_BYTES, syntax="engine")
    try:
        schema = {"pattern": _TOKEN.sub(_in_rust_syntax, pattern)}
        return Draft202012Validator(schema, pattern_options=options, offline=True).is_valid
    except ValueError:
        return None


def _in_rust_syntax(token: re.Match[str]) -> str:
    if token["quoted"] is not None:
        return "".join(map(_atom, token["quoted"]))
    if token["opening"]:
        items = ("-".join(map(_atom, filter(None, item))) for item in _CLASS_ITEM.findall(token["items"]))
        return f"{token['opening']}{''.join(items)}]"
    return token["count"] or _atom(token[0])


def _atom(written: str) -> str:
    """One character or escape. A character is given by its code, which has no other meaning."""
    if len(written) == 1 or written in (r"\<", r"\>"):
        return rf"\x{{{ord(written[-1]):x}}}"
    if re.fullmatch(r"\\(0|[0-7]{2,3})", written):
        return _atom(chr(int(written[1:], 8)))
    if written[1:4] in ("p{^", "P{^"):
        return written[:3].swapcase() + written[4:]
    return _ASCII.get(written, written)
