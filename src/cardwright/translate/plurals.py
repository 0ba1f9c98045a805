"""How many plural forms a language has, and which numbers each serves."""

import re
from functools import cache
from gettext import c2py
from typing import NamedTuple

from cardwright.model.diagnostics import InputError
from cardwright.text.language import locale
from cardwright.translate.catalog import Catalog

_COUNTS = range(200)
_MOST_FORMS = 12
_DECLARATION = re.compile(r"nplurals\s*=\s*(\d{1,3})\s*;\s*plural\s*=\s*([^;]+);?")
# Romance languages have a form for whole millions, which would only puzzle a game's translator.
_MILLIONS = re.compile(r"n != 0 && n % 1000000 == 0 \? 1 : 2")


class Plurals(NamedTuple):
    """A language's plural rule.

    `counts` holds, for each form, the first whole numbers that take it.
    """

    rule: str
    counts: tuple[tuple[int, ...], ...]

    @property
    def declaration(self) -> str:
        return f"nplurals={len(self.counts)}; plural={self.rule};"

    def examples(self, form: int) -> str:
        counts = self.counts[form]
        return ", ".join(map(str, counts[:4])) + ("…" if len(counts) > 4 else "") or "larger numbers"


def plurals_of(catalog: Catalog, language: str) -> Plurals:
    return declared_plurals(catalog) or usual_plurals(language)


def declared_plurals(catalog: Catalog) -> Plurals | None:
    written = catalog.fields.get("Plural-Forms", "")
    if not written or "INTEGER" in written:
        return None
    try:
        if declared := _DECLARATION.fullmatch(written):
            return _plurals(int(declared[1]), declared[2].strip())
    except (ValueError, ArithmeticError, RecursionError):
        pass
    hint = "let your PO editor set it from the language, or remove the line"
    raise InputError("`Plural-Forms` is not a valid rule", hint)


@cache
def usual_plurals(language: str) -> Plurals:
    from babel.messages.plurals import get_plural

    usual = get_plural(locale(language))
    rule, shortened = _MILLIONS.subn("1", usual.plural_expr)
    return _plurals(usual.num_plurals - shortened, rule if rule[0] in "(0" else f"({rule})")


@cache
def _plurals(forms: int, rule: str) -> Plurals:
    chosen = list(map(c2py(rule), _COUNTS))
    if forms > _MOST_FORMS or not all(0 <= form < forms for form in chosen):
        raise ValueError(rule)
    return Plurals(rule, tuple(tuple(n for n in _COUNTS if chosen[n] == form) for form in range(forms)))
