"""Translatable text, as written and as printed, and the codes that name its language."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from cardwright.model.places import Span


class Run(NamedTuple):
    """A stretch of text in one style. With `icon`, `text` is the icon's name."""

    text: str
    bold: bool = False
    italic: bool = False
    icon: bool = False


@dataclass(frozen=True, slots=True)
class Phrase:
    """One translatable text.

    `wording` holds markup and placeholders; `runs` is what they print, once filled in.
    """

    wording: str
    span: Span
    language: str
    runs: tuple[Run, ...] | None = None

    @property
    def plain(self) -> str:
        """The printed text without styles. An icon shows as `:name:`."""
        if self.runs is None:
            return self.wording
        return "".join(f":{run.text}:" if run.icon else run.text for run in self.runs)


@dataclass(frozen=True, slots=True)
class CountedWord:
    """A word that agrees with its number, such as `{{ n }} turns`.

    A game's own forms are keyed by Unicode plural category. A translation's are keyed by
    the index that its gettext `plural_rule` gives.
    """

    forms: Mapping[str, Phrase]
    plural_rule: str | None = None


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
