"""Checks of each translation against its source text: placeholders, icons, styles, numbers and terms."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from cardwright.checks.cards import markup_problems, stray_markup
from cardwright.model.diagnostics import Problem, Severity, nearest
from cardwright.model.folding import unaccented
from cardwright.model.game import Card
from cardwright.model.patterns import lazy_pattern
from cardwright.model.translations import Comparison, Pair, Term
from cardwright.model.units import Duration
from cardwright.model.wording import all_of, worded
from cardwright.rules.check import Check, check
from cardwright.text import markup
from cardwright.text.figures import Figure
from cardwright.text.likely_figures import NumberReading
from cardwright.text.number_phrases import LIMIT, LIMIT_AFTER
from cardwright.text.quantities import amounts

_LIMIT = lazy_pattern(rf"(?<!\w)(?:{LIMIT}) ?$", re.IGNORECASE)
_LIMIT_AFTER = lazy_pattern(rf"(?: [\w’']+){{0,3}} ?(?:{LIMIT_AFTER})", re.IGNORECASE)


@check("lost-placeholder", Severity.ERROR, each_language=True)
def lost_placeholder(comparison: Comparison) -> Iterator[Problem]:
    """A translation must keep every placeholder of its source.

    Otherwise it would not follow the card's data. A plural form that serves one number may spell it out.
    Fails: `For five minutes` for `Pendant {{ duration }}`. Passes: `For {{ duration }}`.
    """
    for pair in comparison.pairs:
        if lost := _lost_placeholders(pair):
            named = _listed(f"{{{{ {source} }}}}" for source in lost)
            hint = worded("copy it from the source, with both pairs of braces, to where its value belongs")
            yield _problem(pair, worded("lacks {lost}", lost=named), hint)


@check("changed-icon", Severity.ERROR, each_language=True)
def changed_icon(comparison: Comparison) -> Iterator[Problem]:
    """A translation must have the icons of its source, as many times, and no others.

    Fails: `Gain :corazon:` for `Gagnez :heart:`. Passes: `Gain :heart:`.
    """
    for pair in comparison.pairs:
        source, own = (Counter(map(str.lower, markup.icons(text))) for text in _wordings(pair))
        lost, added = (_listed(f":{icon}:" for icon in some) for some in (source - own, own - source))
        if lost and added:
            yield _problem(pair, _difference(lost, added), worded("an icon's name is never translated"))
        elif lost:
            hint = worded("copy each icon from the source, with a space beside it")
            yield _problem(pair, _difference(lost, added), hint)
        elif added:
            yield _problem(pair, _difference(lost, added), worded("remove it"))


def _difference(lost: str, added: str) -> str:
    if not lost:
        return worded("has {added} more often than its source", added=added)
    if not added:
        return worded("lacks {lost}", lost=lost)
    return worded("has {added} in place of {lost}", added=added, lost=lost)


@check("changed-symbol", Severity.ERROR, each_language=True)
def changed_symbol(comparison: Comparison) -> Iterator[Problem]:
    """A translation must have the symbols and keywords of its source, as many times, and no others.

    A symbol that only stands for a new line, a style or punctuation is free.
    Fails: `Payez {2}` for `Pay {2}{R}`, or `[Armure 2]` for `[Armor 2]`. Passes: `Payez {2}{R}`.
    """
    for pair in comparison.pairs:
        source, own = Counter(pair.source_symbols), Counter(pair.own_symbols)
        lost, added = _listed(source - own), _listed(own - source)
        waiver = _waiver_hint("changed-symbol")
        if lost:
            hint = worded("copy each from the source, untranslated; or, {waiver}", waiver=waiver)
            yield _problem(pair, _difference(lost, added), hint)
        elif added:
            yield _problem(pair, _difference(lost, added), worded("remove it or, {waiver}", waiver=waiver))


@check("broken-markup", Severity.ERROR, each_language=True)
def broken_markup(comparison: Comparison) -> Iterator[Problem]:
    """Stars, tags and braces must come in pairs, or they would print as typed.

    Fails: `**Roll the die`, `** Roll **`, `<b>Roll<b>`. Passes: `**Roll** the die`.
    """
    for pair in comparison.pairs:
        if strays := _strays(pair):
            hint = {
                "*": worded(r"put stars on both sides of the words, touching them, or write \* for a star"),
                "<": worded(
                    "copy each tag from the source, with its partner, as in <b>…</b>; <br> needs none"
                ),
                "\\": worded("start a new line there, or write <br>"),
            }.get(
                strays[0][0],
                worded("a placeholder starts with {{{{ and ends with }}}}: copy it from the source"),
            )
            yield _problem(pair, worded("would print {signs} as typed", signs=_listed(strays)), hint)


def _copied_stray_markup(comparison: Comparison) -> Iterator[Problem]:
    """What `broken-markup` lets through, as the source has such signs too."""
    for pair in comparison.pairs:
        if markup.broken_signs(pair.translation.wording) and not _strays(pair):
            yield from markup_problems(pair.translation.wording, pair.translation.span, pair.message.card)


@check("lost-emphasis", Severity.WARNING, each_language=True)
def lost_emphasis(comparison: Comparison) -> Iterator[Problem]:
    """Where the source has words in bold or italic, its translation should too.

    The same goes for an underline, a named style, a badge, a list, a rule and a table.
    """
    for pair in comparison.pairs:
        source, own = map(markup.styles, _wordings(pair))
        if source and not own and not _strays(pair):
            stars = "**" if source[0] == "bold" else "*"
            hint = worded("mark the same words, as in {stars}these words{stars}", stars=stars)
            style = worded("bold") if source[0] == "bold" else worded("italic")
            yield _problem(pair, worded("has nothing in {style}, unlike its source", style=style), hint)
        wanted, kept = map(markup.tags, _wordings(pair))
        for name, example in wanted.items():
            if name not in kept and not _strays(pair):
                cause = worded("lacks {tag} that its source has", tag=name)
                yield _problem(pair, cause, worded("copy {example} from the source", example=example))


def _lost_placeholders(pair: Pair) -> list[str]:
    if "{{" not in pair.source.wording or len(pair.counts) == 1 or pair.counts == (0, 1):
        return []
    source, own = map(markup.placeholders, _wordings(pair))
    kept = set(map(markup.essence, own))
    return [each for each in source if markup.essence(each) not in kept]


def _strays(pair: Pair) -> list[str]:
    source, own = map(markup.stray_signs, _wordings(pair))
    # A source that prints `<target>` as typed may have it translated.
    kinds = Counter(sign[0] for sign in own) - Counter(sign[0] for sign in source)
    return [sign for sign in own if sign[0] in kinds]


@check("changed-number", Severity.ERROR, each_language=True)
def changed_number(comparison: Comparison) -> Iterator[Problem]:
    """A number in a translation must be that of its source, in figures or in words.

    Fails: `Go back 4 squares` for `Reculez de 3 cases`. Passes: `Go back three squares`.
    """
    for pair, (lost, added, certain) in _differing_numbers(comparison):
        if certain:
            cause = _other_number(lost, added)
            yield _problem(
                pair, cause, worded("correct it or, {waiver}", waiver=_waiver_hint("changed-number"))
            )


@check("doubtful-number", Severity.WARNING, each_language=True)
def doubtful_number(comparison: Comparison) -> Iterator[Problem]:
    """A translation should drop no number, and add none that is not in the card's data.

    Nor should one number in words stand for another, as `dziesięciu` or `九枚` for `sept`.
    Fails: `Draw cards` for `Piochez 2 cartes`. A right one that fails, such as `twice` for `2 fois`
    or `3 or fewer` for `moins de 4`, takes the comment `allow: doubtful-number`.
    """
    for pair, (lost, added, certain) in _differing_numbers(comparison):
        if certain:
            continue
        if lost and added:
            cause = _other_number(lost, added)
        elif lost:
            cause = worded("lacks the {lost} of its source", lost=_listed(lost))
        else:
            cause = worded(
                "says {added}, which neither its source nor the card's data does", added=_listed(added)
            )
        yield _problem(pair, cause, worded("correct it or, {waiver}", waiver=_waiver_hint("doubtful-number")))


def _other_number(lost: Iterable[str], added: Iterable[str]) -> str:
    return worded("says {added} where its source says {lost}", added=_listed(added), lost=_listed(lost))


class _Numbers(NamedTuple):
    """The numbers that differ between a text and its translation, as they are written.

    It is `certain` that one took the other's place when either is in figures, and neither is a guess.
    """

    lost: list[str]
    added: list[str]
    certain: bool


@lru_cache(maxsize=1)  # two checks ask in a row
def _differing_numbers(comparison: Comparison) -> list[tuple[Pair, _Numbers]]:
    compared = ((pair, _numbers(pair)) for pair in comparison.pairs)
    return [(pair, numbers) for pair, numbers in compared if numbers.lost or numbers.added]


def _numbers(pair: Pair) -> _Numbers:
    source, own = (_reading(each.wording, each.language) for each in (pair.source, pair.translation))
    lost, added = source.differences(own)
    if len(pair.counts) == 1:
        added = [each for each in added if each.value != pair.counts[0]]
    lost_in_figures = any(not each.spelt for each in lost)
    if not lost_in_figures:
        added = [each for each in added if each.value != 1]
    certain = lost_in_figures or any(not each.spelt for each in added)
    certain = certain and source.is_sure_of(lost) and own.is_sure_of(added)
    certain = certain and not _is_reworded_limit(lost, added, source.text, own.text)
    if bool(lost) != bool(added):  # alone, a word may be no number at all, and a repeat is harmless
        data = {number for card in pair.message.cards for number in _data_numbers(card)}
        lost = [each for each in lost if not (each.spelt or own.may_say(each.value))]
        added = [each for each in added if not (each.spelt or each.value in data)]
        added = [each for each in added if not source.may_say(each.value)]
    return _Numbers(source.quoted(lost), own.quoted(added), certain)


@lru_cache(maxsize=4096)  # a source is read for every language
def _reading(wording: str, language: str) -> NumberReading:
    return NumberReading(words(wording), language)


def _data_numbers(card: Card) -> Iterator[float]:
    for amount in amounts(card.fields):
        yield amount.size
        if isinstance(amount.value, Duration):
            yield from amount.value.parts.values()


def _is_reworded_limit(lost: Sequence[Figure], added: Sequence[Figure], *texts: str) -> bool:
    """Whether they differ as "fewer than 4" and "3 or less" do: by one, and as a limit in either text."""
    if len(lost) != len(added) or any(abs(a.value - b.value) != 1 for a, b in zip(lost, added, strict=True)):
        return False
    return all(any(map(_is_limit, pair, texts)) for pair in zip(lost, added, strict=True))


def _is_limit(figure: Figure, text: str) -> bool:
    before, after = text[: figure.start].replace("’", "'"), text[figure.end :]
    return bool(_LIMIT.search(before) or _LIMIT_AFTER.match(after))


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
        source, own = map(words, _wordings(pair))
        said = f"{own} {words(comparison.printed.get(pair.translation.span, ''))}"
        for term, pattern in patterns:
            source, uses = pattern.subn(" ", source)  # so that a term inside a longer one is not asked for
            if uses and not _has_term(unaccented(said), term):
                cause = worded(
                    "does not say `{word}`, the glossary's word for `{term}`",
                    word=term.translations[0],
                    term=term.source,
                )
                close = nearest(term.translations[0], re.findall(r"\w+", own))
                hint = worded(
                    "use it; if {it_is} another form of it, add that "
                    "to the term's translation after a |; or, {waiver}",
                    it_is=worded("`{word}` is", word=close) if close else worded("you wrote"),
                    waiver=_waiver_hint("glossary-term"),
                )
                yield _problem(pair, cause, hint)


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


def _problem(pair: Pair, cause: str, hint: str) -> Problem:
    message = worded("the translation of {name} {cause}", name=pair.message.name, cause=cause)
    return Problem(pair.translation.span, message, hint, pair.message.card)


def _listed(names: Iterable[str]) -> str:
    return all_of(f"`{name}`" for name in names)


def _wordings(pair: Pair) -> tuple[str, str]:
    return pair.source.wording, pair.translation.wording


def words(wording: str) -> str:
    return " ".join(" ".join(markup.split(wording)[::2]).replace("\u00ad", "").split())


def _waiver_hint(id: str) -> str:
    return worded("if the translation is right, add the comment `allow: {id}` to it", id=id)


TRANSLATION_CHECKS = (
    lost_placeholder,
    changed_icon,
    changed_symbol,
    broken_markup,
    Check(stray_markup.id, stray_markup.severity, _copied_stray_markup, each_language=True),
    lost_emphasis,
    changed_number,
    doubtful_number,
    glossary_term,
)
