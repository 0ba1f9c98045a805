"""A translation's words against the game's glossary."""

import re
from collections.abc import Iterator

from cardwright.checks.translations.pairs import problem, waiver_hint, wordings, words
from cardwright.model.diagnostics import Problem, Severity, nearest
from cardwright.model.folding import unaccented
from cardwright.model.translations import Comparison, Term
from cardwright.rules.check import check


@check("glossary-term", Severity.WARNING, each_language=True)
def glossary_term(comparison: Comparison) -> Iterator[Problem]:
    """Where a text uses a term of the game's `glossary`, its translation must use that term's translation.

    Endings may vary, and a placeholder that prints the term counts. Other forms go in the term's own
    translation, as in `Książę | Księcia`.
    """
    terms = sorted(comparison.terms, key=lambda term: -len(term.source))
    patterns = [(term, _term_pattern(term.source)) for term in terms]
    for pair in comparison.pairs if terms else ():
        if pair.message.context == "game:title":  # a name, which may well stay as it is
            continue
        source, own = map(words, wordings(pair))
        said = f"{own} {words(comparison.printed.get(pair.translation.span, ''))}"
        for term, pattern in patterns:
            source, uses = pattern.subn(" ", source)  # so that a term inside a longer one is not asked for
            if uses and not _has_term(unaccented(said), term):
                cause = f"does not say `{term.translations[0]}`, the glossary's word for `{term.source}`"
                close = nearest(term.translations[0], re.findall(r"\w+", own))
                hint = (
                    f"use it; if {f'`{close}` is' if close else 'you wrote'} another form of it, add that "
                    f"to the term's translation after a |; or, {waiver_hint('glossary-term')}"
                )
                yield problem(pair, cause, hint)


def _term_pattern(term: str) -> re.Pattern[str]:
    """A term with a capital is a name: `Chance` is the deck, and `chance` is luck."""
    if term[0] >= "\u0e00":
        return re.compile(re.escape(term))
    words = " ".join(f"{re.escape(word)}(?i:e?s|x)?" for word in term.split())
    return re.compile(rf"(?<!\w){words}(?!\w)", re.IGNORECASE if term.islower() else 0)


def _has_term(text: str, term: Term) -> bool:
    def stem(word: str) -> str:
        return word if word[0] >= "\u0e00" else word[: max(3, len(word) - (1 if len(word) < 7 else 2))]

    return any(all(stem(word) in text for word in unaccented(form).split()) for form in term.translations)
