"""Translatable text, as written and as printed, and the codes that name its language."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from cardwright.model.places import Span

ALIGNING_TAGS = ("left", "center", "right", "justify")
BLOCK_TAGS = frozenset(
    {"p", "div", "blockquote", "hr", "ul", "ol", "li", "table", "tr", "td", "th", *ALIGNING_TAGS}
)
"""The tags that end a line."""

LINK_TAG = "link"
"""Stands round a printed address in a rulebook, with the whole address as its value."""

_NEW_ROW = "\0"  # stands for a table's row that has no cell yet


class Tag(NamedTuple):
    """Where a list, an underline or the like starts or ends. `value` names a style, or a badge's icon.

    `look` is what the layout makes of that style, once the text is being drawn.
    """

    name: str
    closes: bool = False
    value: str = ""
    look: object = None


class Run(NamedTuple):
    """A stretch of text in one style, an icon or a tag.

    With `icon`, `text` is the icon's name. With `tag`, it is a line end or nothing.
    """

    text: str
    bold: bool = False
    italic: bool = False
    icon: bool = False
    tag: Tag | None = None


def list_marker(list_tag: str, number: int) -> str:
    return f"{number}." if list_tag == "ol" else "•"


def plain_text(runs: Sequence[Run]) -> str:
    """The text without styles. An icon shows as `:name:`, a badge as `(3)`, and a table's row as `a | b`."""
    text = ""
    lists: list[tuple[str, int]] = []
    pending = ""  # what the tags since the last words put before the next ones
    for run in runs:
        if run.tag and run.tag.name in BLOCK_TAGS:
            pending = _after_tag(run.tag, pending, lists)
            continue
        words = f":{run.text}:" if run.icon else run.text
        if run.tag and run.tag.name == "badge":
            words = ")" if run.tag.closes else f":{run.tag.value}:(" if run.tag.value else "("
        if not pending:
            text += words
        elif words.strip():
            pending = pending.replace(_NEW_ROW, "")
            text = (text.rstrip() + pending if text.strip() else pending.lstrip()) + words.lstrip()
            pending = ""
    return text.rstrip() if pending else text


def _after_tag(tag: Tag, pending: str, lists: list[tuple[str, int]]) -> str:
    """`lists` holds the open ones, each with the number of its items so far."""
    if tag.name in ("td", "th"):
        if tag.closes:
            return pending
        return pending.removesuffix(_NEW_ROW) if pending.endswith(_NEW_ROW) else pending + " | "
    if tag.name == "tr" and not tag.closes:
        return "\n" + _NEW_ROW
    pending = pending if pending.startswith("\n") else "\n"
    if tag.name in ("ul", "ol"):
        lists[:] = lists[:-1] if tag.closes else [*lists, (tag.name, 0)]
    elif tag.name == "li" and not tag.closes:
        kind, count = lists[-1] if lists else ("ul", 0)
        if lists:
            lists[-1] = kind, count + 1
        return f"\n{'  ' * (len(lists) - 1)}{list_marker(kind, count + 1)} "
    return pending + "---\n" if tag.name == "hr" else pending


@dataclass(frozen=True, slots=True)
class Phrase:
    """One translatable text.

    `wording` holds markup and placeholders; `runs` is what they print, once filled in.
    `forms` are those that its translator named, such as its grammatical cases.
    """

    wording: str
    span: Span
    language: str
    runs: tuple[Run, ...] | None = None
    forms: tuple[tuple[str, "Phrase"], ...] = ()

    @property
    def plain(self) -> str:
        return self.wording if self.runs is None else plain_text(self.runs)

    def filled(self, runs_of: Callable[["Phrase"], tuple[Run, ...]]) -> "Phrase":
        """With its runs, and those of each of its forms."""
        forms = self.forms and tuple((name, form.filled(runs_of)) for name, form in self.forms)
        return Phrase(self.wording, self.span, self.language, runs_of(self), forms)

    def __reduce__(self) -> tuple[object, ...]:  # quicker than a frozen dataclass's own way
        return Phrase, (self.wording, self.span, self.language, self.runs, self.forms)


@dataclass(frozen=True, slots=True)
class CountedWord:
    """A word that agrees with its number, such as `{{ n }} turns`.

    A game's own forms are keyed by Unicode plural category. A translation's are keyed by
    the index that its gettext `plural_rule` gives.
    In an expansion, a unit of time keeps the base's translation of it as `inherited`.
    """

    forms: Mapping[str, Phrase]
    plural_rule: str | None = None
    inherited: "CountedWord | None" = None


UNIT_CONTEXT = "unit:"
"""A translated game's counted words include its units of time, under such names as `unit:minute`."""

PSEUDO = "pseudo"
"""The made-up language that every game has, to try its layouts with."""

_CODE = re.compile(
    r"(?P<base>[a-z]{2,3})(?:_(?P<script>[a-z]{4}))?(?:_(?P<region>[a-z]{2}|\d{3}))?"
    r"(?P<variants>(?:_(?:[a-z\d]{5,8}|\d{4}))*)(?:\.[\w.]+)?(?:@(?P<modifiers>\w{1,40}))?",
    re.ASCII,
)
# The gettext modifiers that name a script, as in `sr@latin`.
_SCRIPTS = {
    modifier: script
    for script, modifiers in {
        "Arab": "arab arabic",
        "Cyrl": "cyrl cyrillic",
        "Deva": "deva devanagari",
        "Latn": "latn latin hinglish ijekavianlatin iqtelif",
        "Shaw": "shaw",
    }.items()
    for modifier in modifiers.split()
}


class LanguageCode(NamedTuple):
    """The parts of a language code.

    `sr_RS@latin` and `sr-Latn-RS` have the same parts. `de@formal` has a variant.
    """

    base: str
    script: str = ""
    region: str = ""
    variants: tuple[str, ...] = ()


@cache
def parsed_code(language: str) -> LanguageCode | None:
    """None unless it is written as gettext, Weblate or a browser writes a language."""
    if not (parts := _CODE.fullmatch(language.lower().replace("-", "_"))):
        return None
    details = f"{parts['variants']}_{parts['modifiers'] or ''}".split("_")
    script = parts["script"] or next((_SCRIPTS[each] for each in details if each in _SCRIPTS), "")
    variants = (each for each in details if each not in ("", "latn", "latin", "cyrl", "cyrillic"))
    return LanguageCode(parts["base"], script.title(), (parts["region"] or "").upper(), tuple(variants))


def language_key(language: str) -> str:
    """What stays the same however a code is typed: `pt-BR` and `pt_br`, `sr@latin` and `sr_Latn`."""
    code = parsed_code(language)
    return ("_".join(filter(None, (*code[:3], *code.variants))) if code else language).lower()


@cache
def language_tag(language: str) -> str:
    """The language as PDF, HTML and other libraries name it (BCP 47), such as `sr-Latn`."""
    code = parsed_code(language)
    return "-".join(filter(None, code[:3])) if code else "en-XA" if language == PSEUDO else language
