"""Explains the mistakes that people make in YAML, in their own terms."""

import json
from collections import deque
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

import yaml

from cardwright.model import limits
from cardwright.model.diagnostics import Diagnostic, Severity, Topic, documented
from cardwright.model.patterns import lazy_pattern
from cardwright.model.places import Span

CUT_BY_COMMENT = documented(
    "cut-by-comment",
    Severity.WARNING,
    Topic.FILES,
    """A `#` that belongs to a value must be in quotes, or YAML takes it for a comment.

    It is an error when the value is certainly cut short.
    Fails: `color: #aa3355`. Passes: `color: "#aa3355"`.
    """,
    firm=True,
)

_KEY_AND_VALUE = lazy_pattern(r"(?P<lead>\s*(?:- +)*)(?P<key>[\w-]+):[ \t]+(?P<value>\S(?:.*\S)?)\s*")
_SYMBOL_AND_VALUE = lazy_pattern(r"""\s*(?P<key>[\[{%@*!"'][^\s:]{0,60}): +(?P<value>\S(?:.*\S)?)\s*""")
_SYMBOLS_IN_A_ROW = lazy_pattern(r"(?:\{[^\s{}:,]+\}){2,}|(?:\[[^\s\[\]:,]+\]){2,}")
_UNSPACED_KEY = lazy_pattern(r"(\s*(?:- +)*[\w-]+:)(?=[^ \t/])")
_KEY_OR_ITEM = lazy_pattern(r"\s*(?:- |[\w-]+:(?: |$))")
_INDENT = lazy_pattern(r"[\s-]*")
_TIGHT_COMMENT = lazy_pattern(r"\s+#[^\s#]")
_NOT_TEXT = lazy_pattern(r"-?[\d.]+|true|false")
_UNPRINTABLE = lazy_pattern("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffe\uffff]")
_NEVER_CLOSED = "this quote is never closed", "close it at the end of the text"


class Mistake(NamedTuple):
    """A YAML mistake, explained. `repaired` is the line as it was meant, where that is clear."""

    span: Span
    message: str
    hint: str
    repaired: str | None = None


def quoting_hint(line: str) -> str:
    parts = _KEY_AND_VALUE.fullmatch(line)
    return (
        f"put the text in quotes: `{parts['key']}: {_quoted(parts['value'])}`"
        if parts
        else "put it in quotes"
    )


def cut_by_comment(value: str, line: str, end: Span) -> Iterator[Diagnostic]:
    """Reports `title: Card #3` and `color: #aa3355`. A comment with a space after its `#` is meant."""
    comment = _TIGHT_COMMENT.match(line, end.column - 1)
    if not comment:
        return
    certain = not value or comment[0][-1].isdigit()
    if certain or not _NOT_TEXT.fullmatch(value):
        span = end._replace(column=comment.end() - 1, length=len(line.rstrip()) - comment.end() + 2)
        left = f"only `{value}` is read" if value else "the value is empty"
        hint = f"{quoting_hint(line)}; for a comment, put a space after the `#`"
        severity = Severity.ERROR if certain else Severity.WARNING
        yield Diagnostic(CUT_BY_COMMENT, severity, span, f"`#` begins a comment here, so {left}", hint)


def explain(error: yaml.YAMLError, path: Path, lines: list[str]) -> Mistake:
    if not isinstance(error, yaml.MarkedYAMLError) or error.problem_mark is None:
        return _unprintable(path, lines)
    at = min(error.problem_mark.line, len(lines) - 1)
    begun_at = min(error.context_mark.line, at) if error.context_mark else at
    if opening := _runaway_quote(path, lines, (begun_at, at, max(at - 1, 0))):
        return Mistake(opening, *_NEVER_CLOSED)
    for index in range(at + 1):
        if lines[index].lstrip().startswith("//"):
            repaired = lines[index].replace("//", "#", 1)
            span = Span(path, index + 1, lines[index].index("//") + 1, 2)
            return Mistake(
                span, "YAML comments begin with `#`, not `//`", f"write `{repaired.strip()}`", repaired
            )
    # The parser often stumbles only on the line after the mistake.
    for index in dict.fromkeys((at, begun_at, max(at - 1, 0))):
        line, span = lines[index], Span(path, index + 1)
        if (
            mistake := _odd_indent(line, span)
            or _fence(line, span)
            or _missing_space(line, span)
            or _missing_quotes(line, span)
            or _unquoted_symbol(line, span)
        ):
            return mistake
    problem = error.problem or "this cannot be read"
    if "quoted scalar" in (error.context or "") and "escape" not in problem and error.context_mark:
        span = Span(path, begun_at + 1, error.context_mark.column + 1, 1)
        return Mistake(span, *_NEVER_CLOSED)
    hint = (
        "line up the keys of one item, begin each item with `- `, and put quotes round text that holds `: `"
    )
    return Mistake(
        Span(path, at + 1, error.problem_mark.column + 1, 1), f"this is not valid YAML: {problem}", hint
    )


def _runaway_quote(path: Path, lines: list[str], suspects: Iterable[int]) -> Span | None:
    """A quote that was left open, so that YAML read on over other keys, as far as the next quote.

    `suspects` are the lines that may hold that next quote.
    """
    for end in dict.fromkeys(suspects):
        opening = _open_quote(path, lines[:end])
        if opening and any(map(_KEY_OR_ITEM.match, lines[opening.line : end + 1])):
            return opening
    return None


def _open_quote(path: Path, lines: list[str]) -> Span | None:
    """The quote that is still open at the end of these lines."""
    try:
        deque(yaml.scan("\n".join(lines), getattr(yaml, "CBaseLoader", yaml.BaseLoader)), maxlen=0)
    except yaml.MarkedYAMLError as error:
        if "quoted scalar" in (error.context or "") and (mark := error.context_mark):
            return Span(path, mark.line + 1, mark.column + 1, 1) if "end of stream" in str(error) else None
    return None


def _unprintable(path: Path, lines: list[str]) -> Mistake:
    hint = "delete it, and save the file as UTF-8 text"
    for index, line in enumerate(lines):
        if found := _UNPRINTABLE.search(line):
            message = f"the control character U+{ord(found[0]):04X} is not allowed in YAML"
            return Mistake(Span(path, index + 1, found.start() + 1, 1), message, hint)
    return Mistake(Span(path), "this file holds a character that YAML does not allow", hint)


def _odd_indent(line: str, span: Span) -> Mistake | None:
    indent = line[: len(line) - len(_INDENT.sub("", line, count=1))]
    odd = indent.replace(" ", "").replace("-", "")
    if not odd:
        return None
    name = "a tab" if odd[0] == "\t" else "a no-break space"
    span = span._replace(column=line.index(odd[0]) + 1, length=1)
    return Mistake(span, f"this line is indented with {name}", "indent with ordinary spaces")


def _fence(line: str, span: Span) -> Mistake | None:
    if not line.startswith("```"):
        return None
    return Mistake(span._replace(length=3), "this line is Markdown, not YAML", "remove it", "")


def _missing_space(line: str, span: Span) -> Mistake | None:
    if not (key := _UNSPACED_KEY.match(line)):
        return None
    rest = line[key.end() :]
    repaired = f"{key[0]} {rest.lstrip()}"
    span = span._replace(column=key.end(), length=1)
    space = "an ordinary space, not a no-break one," if rest[0].isspace() else "a space"
    return Mistake(span, f"{space} must follow this colon", f"write `{repaired.strip()}`", repaired)


def _missing_quotes(line: str, span: Span) -> Mistake | None:
    parts = _KEY_AND_VALUE.fullmatch(line)
    if not parts or len(line) > 2 * limits.FIELD_CHARACTERS or _reads_alone(value := parts["value"]):
        return None
    if value[0] in "\"'" and value.count(value[0]) == 1:
        return None  # the quote may close on a later line
    is_symbols = _SYMBOLS_IN_A_ROW.fullmatch(value)  # as in `cost: {2}{R}`
    if value[0] in "[{" and not value.startswith("{{") and value[-1] in "]}," and not is_symbols:
        return None  # a list or a mapping is meant
    if value[0] in "[{" and not set("]}") & set(value):
        return None
    if value[0] in "*&!{[\"'@`%>|,?-":
        cause = f"YAML gives `{value[0]}` a meaning at the start of a value"
    else:
        cause = "YAML reads a colon inside unquoted text as a second key"
    span = span._replace(column=parts.start("value") + 1, length=len(value))
    return Mistake(span, cause, quoting_hint(line), f"{parts['lead']}{parts['key']}: {_quoted(value)}")


def _unquoted_symbol(line: str, span: Span) -> Mistake | None:
    """`{R}: :flame:` among a game's `symbols`."""
    if not (parts := _SYMBOL_AND_VALUE.fullmatch(line)):
        return None
    key, value = (part if part[0] in "\"'" else _quoted(part) for part in (parts["key"], parts["value"]))
    if (key, value) == (parts["key"], parts["value"]) or (
        key == parts["key"] and _reads_alone(parts["value"])
    ):
        return None
    span = span._replace(column=parts.start("key") + 1, length=len(line.strip()))
    hint = f"put both sides in quotes: `{key}: {value}`"
    return Mistake(span, "YAML gives these signs a meaning of its own", hint)


def _reads_alone(value: str) -> bool:
    if value.startswith(("{{", "!")):
        return False
    try:
        return bool(list(yaml.parse(f"key: {value}", yaml.BaseLoader))) and not value.startswith("*")
    except yaml.YAMLError:
        return False


def _quoted(value: str) -> str:
    return json.dumps(value, ensure_ascii=False)
