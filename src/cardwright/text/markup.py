"""Card markup: emphasis, tags, entities, line breaks, icons and placeholders. Other signs print as typed."""

import html
import re
from functools import lru_cache
from html.entities import html5
from itertools import pairwise
from typing import NamedTuple

from cardwright.model.caching import MOST_CACHED
from cardwright.model.folding import unaccented
from cardwright.model.phrases import BLOCK_TAGS, Run, Tag
from cardwright.model.wording import worded
from cardwright.text import links
from cardwright.text.expressions import PLACEHOLDER


class Placeholder(NamedTuple):
    """One `{{ expression }}` in a text, with the style around it."""

    source: str
    bold: bool
    italic: bool


# What each tag means. One with no meaning only holds others.
_TAGS = {
    **{name: name for name in sorted(BLOCK_TAGS)},
    **{name: name for name in ("u", "s", "sup", "sub", "small", "style", "span", "badge")},
    "b": "bold", "strong": "bold", "i": "italic", "em": "italic", "cite": "italic",
    "ins": "u", "del": "s", "strike": "s", "thead": "", "tbody": "", "tfoot": "",
    "trace": "bold", "errata": "italic", "champion": "italic",  # NetrunnerDB's own
}  # fmt: skip
_EMPHASIS = ("bold", "italic")
# As in HTML, these work without a partner.
_UNPAIRED = ("hr", "p", "li", "tr", "td", "th")
# Those that are surely a mistake without their partner. The others may stand for a plural or a key.
_STYLE_TAGS = "|".join(name for name in _TAGS if name not in ("s", "left", "right", "del", "ins"))
_VALUE = r"""\s*=\s*(?:"[^"<>]*"|'[^'<>]*'|[^\s"'<>=]+)"""
_NAMED = re.compile(
    r"""(?:^<(?:style|badge)|\sclass)\s*=\s*["']?\s*([^"'<>]*?)\s*(?:["'>]|\s[\w-]+=)""", re.IGNORECASE
)
_DESCRIPTIONS = {
    "u": worded("the underline"), "s": worded("the strikethrough"), "sup": worded("the superscript"),
    "sub": worded("the subscript"), **dict.fromkeys(("ul", "ol", "li"), worded("the list")),
    "table": worded("the table"), "hr": worded("the rule"), "badge": worded("the badge"),
}  # fmt: skip
_SPACED_LETTER = r"(?=[\0-\u0dff])[^\W\d_]"  # of a script that puts spaces between words
_ICON_NAME = r"[A-Za-z][A-Za-z0-9]*(?:-[A-Za-z0-9]+)*"
_NAME_INSIDE_WORD = re.compile(rf"(?<={_SPACED_LETTER}):({_ICON_NAME})(?=:{_SPACED_LETTER})")
# Looking for the first sign of a token is many times faster than trying each kind at every letter.
_SIGN = re.compile(r"[{\\*<:&]")
_TOKEN = re.compile(
    rf"(?P<placeholder>{PLACEHOLDER.pattern})"
    r"|(?P<escaped>\\\*|\\\\n)"
    r"|(?P<stars>\*+)"
    rf"|(?P<tag>(?i:</(?:{'|'.join(_TAGS)})>|<(?:style|badge){_VALUE}\s*>|<hr\s*/?>"
    rf"|<(?!style)(?:{'|'.join(_TAGS)})(?:\s+[\w-]+{_VALUE})*>))"
    r"|(?P<entity>&(?:[A-Za-z][A-Za-z0-9]{1,31}|#[0-9]{1,7}|#[xX][0-9A-Fa-f]{1,6});)"
    # In `C:\new`, `\neq` and `"Hi\n"`, a `\n` is probably no new line. After a sentence it is one.
    r"""|(?P<line_break>(?:(?i:</?br\s*/?>)|(?:(?<=[.!?])|(?<=\\n))\\n|\\r\\n|\\n(?![a-z"']))\n?)"""
    # An icon may touch a letter on one side. With letters on both, as in `a:b:c`, it is text.
    rf"|(?!{_NAME_INSIDE_WORD.pattern}):(?P<icon>{_ICON_NAME}):",
    re.DOTALL,
)
_EXPRESSION_PART = re.compile(r""""(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|\w+|\S""")
_STRAY = re.compile(
    r"\*+|＊+|<\s*/?\s*[A-Za-z]+\s*/?\s*>|</?(?i:b|i|br|em|strong|style|badge)\b|[{｛][{%#｛]|[}%｝][}｝]|\\n"
)
_BROKEN = re.compile(
    rf"(?i:<\s*+[/\\]?\s*+(?:{_STYLE_TAGS}|br)\s*+/?\s*+>|</(?:{_STYLE_TAGS})\b|<(?:style|badge)\s*=)"
    r"|\{\{|\}\}|\\n"
    # Stars at one end of a word, or two spaced pairs. `f**k`, `2**3` and a rating of `***` are text.
    r"|(?<![\w*])\*{2,3}(?=[^\s*.,;!?)])|(?<=[^\s*(])\*\*(?![\w*])|(?<!\*)\*\*(?=\s[^*\n]*\s\*\*(?!\*))"
)
_FIRST_UNSPACED = "\u0e00"  # Thai: the scripts before it put spaces between words


class _Mark:
    """A sign such as `**` or `<u>`. Most turn a style on or off only if they have a matching sign."""

    __slots__ = ("end", "kind", "start", "step", "value")

    def __init__(self, start: int, end: int, kind: str, value: str = "") -> None:
        self.start, self.end, self.kind, self.value = start, end, kind, value
        self.step = 0  # 1 once it is known to open its style, -1 to close it


@lru_cache(maxsize=MOST_CACHED)
def parse(wording: str) -> tuple[Run | Placeholder, ...]:
    if not _SIGN.search(wording):
        return (Run(wording),) if wording else ()
    pieces: list[Run | Placeholder] = []
    done = bold = italic = 0
    for sign in _signs(wording):
        if isinstance(sign, _Mark):
            if not sign.step:
                continue
            if sign.start > done:
                pieces.append(Run(wording[done : sign.start], bold > 0, italic > 0))
            if sign.kind == "bold":
                bold += sign.step
            elif sign.kind == "italic":
                italic += sign.step
            elif sign.kind:
                tag = Tag(sign.kind, sign.step < 0, sign.value)
                pieces.append(Run("\n" if sign.kind in BLOCK_TAGS else "", tag=tag))
            done = sign.end
        else:
            if sign.start() > done:
                pieces.append(Run(wording[done : sign.start()], bold > 0, italic > 0))
            pieces.append(_piece(sign, bold > 0, italic > 0))
            done = sign.end()
    if done < len(wording):
        pieces.append(Run(wording[done:]))
    return tuple(pieces)


def placeholders(wording: str) -> list[str]:
    """The expression of each, once."""
    return list(dict.fromkeys(piece.source for piece in parse(wording) if isinstance(piece, Placeholder)))


def essence(expression: str) -> str:
    """The expression without the spaces that mean nothing."""
    return " ".join(_EXPRESSION_PART.findall(expression))


def icons(wording: str) -> list[str]:
    """Those under badges too."""
    runs = [piece for piece in parse(wording) if isinstance(piece, Run)]
    under = [run.tag.value for run in runs if run.tag and run.tag.name == "badge" and run.tag.value]
    return [run.text for run in runs if run.icon] + under


def tags(wording: str) -> dict[str, str]:
    """The tags that a translation should keep, in words, each with an example of how it is written."""
    found: dict[str, str] = {}
    if links.set_aside(wording)[1]:
        found[worded("the link")] = "[words](https://example.com)"
    for tag in (piece.tag for piece in parse(wording) if isinstance(piece, Run)):
        if tag and not tag.closes:
            if tag.name == "style":
                found[worded("the style `{name}`", name=tag.value)] = f"<style={tag.value}>…</style>"
            elif tag.name in _DESCRIPTIONS:
                example = "<hr>" if tag.name == "hr" else f"<{tag.name}>…</{tag.name}>"
                found.setdefault(_DESCRIPTIONS[tag.name], example)
    return found


def styles(wording: str) -> list[str]:
    """Which of `bold` and `italic` the wording uses."""
    return [style for style in _EMPHASIS if any(getattr(piece, style) for piece in parse(wording))]


def stray_signs(wording: str) -> list[str]:
    """What looks like markup, but prints as typed."""
    return _STRAY.findall(_as_typed(wording))


def broken_signs(wording: str) -> list[str]:
    """The stray signs that were surely meant as markup. A lone star and an unknown tag are not."""
    if not _SIGN.search(wording):
        return []
    outside_markup = "".join([piece[0] for piece in parse(wording)])
    if not any(map(outside_markup.__contains__, "<{}\\*")) or not _BROKEN.search(wording):
        return []
    typed = _as_typed(wording)
    is_balanced = typed.count("{") >= typed.count("}")
    return [sign for sign in _BROKEN.findall(typed) if sign != "}}" or not is_balanced]


def names_inside_words(text: str) -> list[str]:
    """Those that would be icons but for the letters on both sides, as `b` in `a:b:c`."""
    return _NAME_INSIDE_WORD.findall(text)


def _as_typed(wording: str) -> str:
    """The wording with a blank in place of each new line, and a figure in place of other working markup."""
    parts: list[str] = []
    done = 0
    for sign in _signs(wording):
        if not isinstance(sign, _Mark):
            parts += wording[done : sign.start()], " " if sign["line_break"] else "0"
            done = sign.end()
        elif sign.step:
            parts += wording[done : sign.start], "0"
            done = sign.end
    return "".join(parts) + wording[done:]


def split(wording: str) -> list[str]:
    """Words and markup by turns, words first and last."""
    addresses = links.spans(wording)
    tokens = (token.span() for token in _tokens(wording))
    apart = (
        span for span in tokens if not any(span[0] < end and start < span[1] for start, end in addresses)
    )
    edges = [0, *(edge for span in sorted([*addresses, *apart]) for edge in span), len(wording)]
    return [wording[start:end] for start, end in pairwise(edges)]


def prints_in(wording: str, printed: str) -> bool:
    """Whether a printed text has all the words of `wording`, whatever its placeholders became."""
    pieces = [piece for piece in map(squeezed, split(wording)[::2]) if piece]
    return bool(pieces) and all(piece in squeezed(printed) for piece in pieces)


@lru_cache(maxsize=4096)
def squeezed(text: str) -> str:
    """Without what a layout or a language's conventions may change: case, accents and spaces."""
    return "".join(unaccented(text).replace("\u00ad", "").split())


def _tokens(wording: str) -> list[re.Match[str]]:
    tokens = []
    at = 0
    while sign := _SIGN.search(wording, at):
        token = _TOKEN.match(wording, sign.start())
        if token and (not token["entity"] or token[0][1] == "#" or token[0][1:] in html5):
            tokens.append(token)
        at = (token or sign).end()
    return tokens


def _piece(token: re.Match[str], bold: bool, italic: bool) -> Run | Placeholder:
    if token["placeholder"]:
        return Placeholder(token[0][2:-2].strip(), bold, italic)
    if token["icon"]:
        return Run(token["icon"], bold, italic, icon=True)
    if token["entity"]:
        return Run(html.unescape(token[0]), bold, italic)
    return Run(token[0][1:] if token["escaped"] else "\n", bold, italic)


def _signs(wording: str) -> list[_Mark | re.Match[str]]:
    """The marks, each paired with the nearest that suits it, among the other tokens."""
    signs: list[_Mark | re.Match[str]] = []
    open_marks: dict[str, list[_Mark]] = {}
    for token in _tokens(wording):
        if token.lastgroup not in ("stars", "tag"):
            signs.append(token)
            continue
        marks, opens, closes = _marks(token)
        for mark in marks:
            waiting = open_marks.setdefault(mark.kind, [])
            if mark.kind in _UNPAIRED:
                mark.step = 1 if opens else -1
            elif closes and waiting:
                waiting.pop().step, mark.step = 1, -1
            elif opens:
                waiting.append(mark)
            signs.append(mark)
    return signs


def _marks(token: re.Match[str]) -> tuple[list[_Mark], bool, bool]:
    """With whether they may open a style, and whether they may close one."""
    start, end = token.span()
    if token.lastgroup == "tag":
        closes = token[0][1] == "/"
        name, named = re.split(r"\W", token[0].lstrip("</"))[0].lower(), _NAMED.search(token[0])
        value = named[1] if named and name in ("style", "span", "badge") else ""
        return [_Mark(start, end, _TAGS[name], value)], not closes, closes
    stars, before, after = end - start, token.string[start - 1 : start], token.string[end : end + 1]
    # Between figures or spaced words, as in `2*3*4` or `a*b`, a lone star is a sign.
    is_between = before.isalnum() and after.isalnum() and max(before, after) < _FIRST_UNSPACED
    if stars > 3 or (is_between and (stars == 1 or (before + after).isdigit())):
        return [], False, False
    opens, closes = bool(after.strip()), bool(before.strip())
    if stars == 3:
        return [_Mark(start, start + 2, "bold"), _Mark(start + 2, end, "italic")], opens, closes
    return [_Mark(start, end, "bold" if stars == 2 else "italic")], opens, closes
