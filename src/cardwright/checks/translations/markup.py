"""A translation's placeholders, icons and styles against its source's."""

from collections import Counter
from collections.abc import Iterator

from cardwright.checks.cards import markup_problems
from cardwright.checks.translations.pairs import listed, problem, wordings
from cardwright.model.diagnostics import Problem, Severity
from cardwright.model.translations import Comparison, Pair
from cardwright.rules.check import check
from cardwright.text import markup


@check("lost-placeholder", Severity.ERROR, each_language=True)
def lost_placeholder(comparison: Comparison) -> Iterator[Problem]:
    """A translation must keep every placeholder of its source.

    Otherwise it would not follow the card's data. A plural form that serves one number may spell it out.
    Fails: `For five minutes` for `Pendant {{ duration }}`. Passes: `For {{ duration }}`.
    """
    for pair in comparison.pairs:
        if lost := _lost_placeholders(pair):
            named = listed(f"{{{{ {source} }}}}" for source in lost)
            hint = "copy it from the source, with both pairs of braces, to where its value belongs"
            yield problem(pair, f"lacks {named}", hint)


@check("changed-icon", Severity.ERROR, each_language=True)
def changed_icon(comparison: Comparison) -> Iterator[Problem]:
    """A translation must have the icons of its source, as many times, and no others.

    Fails: `Gain :corazon:` for `Gagnez :heart:`. Passes: `Gain :heart:`.
    """
    for pair in comparison.pairs:
        source, own = (Counter(map(str.lower, markup.icons(text))) for text in wordings(pair))
        lost, added = (listed(f":{icon}:" for icon in some) for some in (source - own, own - source))
        if lost and added:
            yield problem(pair, f"has {added} in place of {lost}", "an icon's name is never translated")
        elif lost:
            yield problem(pair, f"lacks {lost}", "copy each icon from the source, with a space beside it")
        elif added:
            yield problem(pair, f"has {added} more often than its source", "remove it")


@check("broken-markup", Severity.ERROR, each_language=True)
def broken_markup(comparison: Comparison) -> Iterator[Problem]:
    """Stars, tags and braces must come in pairs, or they would print as typed.

    Fails: `**Roll the die`, `** Roll **`, `<b>Roll<b>`. Passes: `**Roll** the die`.
    """
    for pair in comparison.pairs:
        if strays := _strays(pair):
            hint = {
                "*": r"put stars on both sides of the words, touching them, or write \* for a star",
                "<": "a tag is one of <b>…</b>, <i>…</i> and <br>",
                "\\": "start a new line there, or write <br>",
            }.get(strays[0][0], "a placeholder starts with {{ and ends with }}: copy it from the source")
            yield problem(pair, f"would print {listed(strays)} as typed", hint)


def copied_stray_markup(comparison: Comparison) -> Iterator[Problem]:
    """What `broken-markup` lets through, as the source has such signs too."""
    for pair in comparison.pairs:
        if markup.broken_signs(pair.translation.wording) and not _strays(pair):
            yield from markup_problems(pair.translation.wording, pair.translation.span, pair.message.card)


@check("lost-emphasis", Severity.WARNING, each_language=True)
def lost_emphasis(comparison: Comparison) -> Iterator[Problem]:
    """Where the source has words in bold or italic, its translation should too."""
    for pair in comparison.pairs:
        source, own = map(markup.styles, wordings(pair))
        if source and not own and not _strays(pair):
            stars = "**" if source[0] == "bold" else "*"
            hint = f"mark the same words, as in {stars}these words{stars}"
            yield problem(pair, f"has nothing in {source[0]}, unlike its source", hint)


def _lost_placeholders(pair: Pair) -> list[str]:
    if "{{" not in pair.source.wording or len(pair.counts) == 1 or pair.counts == (0, 1):
        return []
    source, own = map(markup.placeholders, wordings(pair))
    kept = set(map(markup.essence, own))
    return [each for each in source if markup.essence(each) not in kept]


def _strays(pair: Pair) -> list[str]:
    source, own = map(markup.stray_signs, wordings(pair))
    # A source that prints `<target>` as typed may have it translated.
    kinds = Counter(sign[0] for sign in own) - Counter(sign[0] for sign in source)
    return [sign for sign in own if sign[0] in kinds]
