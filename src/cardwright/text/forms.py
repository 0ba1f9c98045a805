"""The syntax of named forms, such as a grammatical case. Only a translation has them.

A title, a term or a counted word defines one after its plain words: `Książę {{ biernik: }} Księcia`.
A sentence chooses one: `{{ duration: biernik }}`, `[Armor 2: biernik]`.
"""

import json
import re
import unicodedata
from collections.abc import Callable, Container, Iterable
from functools import lru_cache
from typing import NamedTuple

from cardwright.model.folding import unaccented
from cardwright.model.patterns import lazy_pattern
from cardwright.text import markup
from cardwright.text.expressions import PLACEHOLDER
from cardwright.text.symbols import Symbols

FORM_FUNCTION = "_form"

_COLONS = ":：﹕︓꞉։"
_UNSEEN = "\u061c\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff"  # editors add these to mixed directions
_NAME = rf"[^\\{_COLONS}{{}}｛｝\[\]?？؟]{{1,60}}"
_BRACES = lazy_pattern(
    rf"[{{｛][{_UNSEEN}]*[{{｛](?![{{｛])((?:(?![{{｛]{{2}}).){{1,600}}?)[}}｝][{_UNSEEN}]*[}}｝]", re.DOTALL
)
_WITH_NAME = lazy_pattern(rf"(.*)[{_COLONS}]({_NAME})?", re.DOTALL)
_KEYWORD_END = lazy_pattern(rf"([?？؟]?)[\s{_UNSEEN}]*[{_COLONS}]({_NAME})([?？؟]?)[\s{_UNSEEN}]*\]")
_COLON_THEN_BRACKET = lazy_pattern(rf"[{_COLONS}][^{_COLONS}{{｛\[]{{0,100}}[}}｝\]]")
_EDGES = lazy_pattern(rf"^[\s{_UNSEEN}]+|(?<![\s{_UNSEEN}])[\s{_UNSEEN}]+$")
_LONGEST_KEYWORD = 300  # with the words after it
_QUOTES = "\"'“”„‘’«»「」 "


class WithForms(NamedTuple):
    """One translation, or one plural of it: its `plain` words, then each form's name and words."""

    plain: str
    named: tuple[tuple[str, str], ...] = ()


class Sentence(NamedTuple):
    """A wording that may choose forms: as if it chose none, and as the card text that prints them."""

    plain: str
    card_text: str


@lru_cache(maxsize=1024)
def form_key(name: str) -> str:
    """What stays the same however a form's name is typed."""
    seen = (sign for sign in unicodedata.normalize("NFKC", name) if unicodedata.category(sign) != "Cf")
    return "".join(unaccented("".join(seen)).split())


def may_have_forms(text: str) -> bool:
    """A quick test: it is false of most texts, and never of one that defines or chooses a form."""
    return _COLON_THEN_BRACKET.search(text) is not None


def split_forms(text: str, placeholders: Container[str] = ()) -> WithForms:
    """`placeholders` holds the essence of each that the source has, as `{{ n: }}` starts no form."""
    parts: list[str] = []
    done = 0
    for found in _BRACES.finditer(text):
        before, name = _apart(found[1])
        # Among right-to-left words, it is hard to see on which side of a name the colon is.
        is_name = bool(before) != bool(name) and re.fullmatch(_NAME, before or name)
        if is_name and not any(markup.essence(each) in placeholders for each in (before, found[1])):
            parts += text[done : found.start()], _tidy_name(before or name)
            done = found.end()
    if not parts:
        return WithForms(text.strip())
    plain, *rest = (_EDGES.sub("", part) for part in (*parts, text[done:]))
    return WithForms(plain, tuple(zip(rest[::2], rest[1::2], strict=True)))


def joined_forms(plain: str, named: Iterable[tuple[str, str]]) -> str:
    return "\n".join([plain, *(f"{definition(name)} {words}" for name, words in named)]).strip()


def definition(name: str) -> str:
    return f"{{{{ {name}: }}}}"


def choosing(typed: str, name: str) -> str:
    """A placeholder, a keyword or a symbol, as it is typed to print that form."""
    if placeholder := PLACEHOLDER.fullmatch(typed):
        return f"{{{{ {placeholder[1].strip()}: {name} }}}}"
    return f"{{{{ {typed}: {name} }}}}"


def keyword_choosing(typed: str, name: str) -> str:
    return re.sub(r"(\??\])$", lambda end: f": {name}{end[1]}", typed)


def read_sentence(
    wording: str,
    language: str,
    placeholders: Container[str],
    symbols: Symbols,
    is_keyword_form: Callable[[str, str], bool],
) -> Sentence:
    """A form of a placeholder that the source lacks is left as it is, to be reported.

    `is_keyword_form` tells, for a keyword and what follows a colon, a form's name from words to print.
    """

    def call(source: str, name: str) -> str:
        quoted = json.dumps(name, ensure_ascii=False)
        return f'{{{{ {FORM_FUNCTION}(({source.strip()}), {quoted}, "{language}") }}}}'

    def in_braces(found: re.Match[str], prints: bool) -> str:
        before, name = _apart(found[1])
        if not (before and name):
            return found[0]
        if markup.essence(before) in placeholders:
            return call(before, name) if prints else f"{{{{ {before} }}}}"
        for use in symbols.uses(before):
            if (use.start, use.end) == (0, len(before)) and not symbols.placeholders(before):
                return PLACEHOLDER.sub(lambda each: call(each[1], name), use.text) if prints else before
        return found[0]

    def rewritten(prints: bool) -> str:
        text = _BRACES.sub(lambda found: in_braces(found, prints), wording)
        for end in reversed(list(_KEYWORD_END.finditer(text))) if symbols.keywords else ():
            start, name = max(0, end.start() - _LONGEST_KEYWORD), _tidy_name(end[2])
            head = text[start : end.start()].rstrip() + ("?]" if end[1] or end[3] else "]")
            for use in symbols.uses(head)[-1:]:
                if use.is_keyword and use.end == len(head) and name and is_keyword_form(use.symbol, name):
                    head = head[: use.start] + call(use.text[2:-2], name) if prints else head
                    text = text[:start] + head + text[end.end() :]
        return text

    return Sentence(rewritten(False), rewritten(True))


def _apart(inside: str) -> tuple[str, str]:
    """What stands before the last colon between braces, and the name after it. Both are empty without one."""
    found = _WITH_NAME.fullmatch(inside)
    return (_EDGES.sub("", found[1]), _tidy_name(found[2] or "")) if found else ("", "")


def _tidy_name(name: str) -> str:
    return " ".join(re.sub(f'[{_UNSEEN}"]', "", name).split()).strip(_QUOTES)
