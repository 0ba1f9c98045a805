"""Checks on what is about to print."""

import unicodedata
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from math import ceil

from cardwright.model.diagnostics import Problem, Severity
from cardwright.model.frame import Frame, TextFit
from cardwright.model.game import Card
from cardwright.model.units import MM
from cardwright.model.wording import by_reader, first_few, worded
from cardwright.rules.check import check

_MOST_NAMED = 5


@check("text-overflow", Severity.ERROR, each_language=True)
def text_overflow(frames: Sequence[Frame]) -> Iterator[Problem]:
    """Text must fit its box, in the real font, at no less than the layout's `min-size`."""
    for fit in _fits(frames):
        if not fit.overflows or fit.missing:
            continue
        too_wide, too_tall = fit.needed.width - fit.room.width, fit.needed.height - fit.room.height
        if too_tall > 0.01:
            excess = ceil(fit.characters * too_tall / fit.needed.height)
            cause = worded("is {mm:.1f} mm too tall", mm=too_tall / MM)
            cut = worded("cut about {excess} of its {all} characters", excess=excess, all=fit.characters)
        else:
            cause = worded("has a word or a line {mm:.1f} mm too wide", mm=too_wide / MM)
            share = ceil(100 * too_wide / fit.needed.width)
            cut = worded("shorten its longest word or line by about {share}%", share=share)
        message = worded(
            "this text {cause} for its box, even at the smallest size, {size:g} pt",
            cause=cause,
            size=fit.size,
        )
        own = cut if too_tall > 0.01 else "shorten it, or let it break"
        hint = by_reader(author=f"{own}, or give it more room in the layout", translator=cut)
        yield Problem(fit.span, message, hint, fit.card)


@check("missing-glyph", Severity.ERROR, each_language=True)
def missing_glyph(frames: Sequence[Frame]) -> Iterator[Problem]:
    """Every character must be in the text's font, or in one that stands in for it."""
    for fit in _fits(frames):
        if fit.missing:
            named = first_few(list(map(_named, fit.missing)), _MOST_NAMED)
            yield Problem(fit.span, f"no font has {named}", _how_to_print(fit.missing[0]), fit.card)


def _how_to_print(character: str) -> str:
    own = "put a font that has it in a `fonts` folder beside the game's files"
    install = 'install cardwright[fonts] (in its clone, `pip install ".[fonts]"`)'
    kind = unicodedata.category(character)
    if kind in ("Cc", "Cs", "Cn") or character == "\ufffd":
        return "delete it: it is not a character that prints, and may come from a wrong encoding"
    if kind == "Co":
        return f"it belongs to an icon font; {own}, or use an icon such as `:heart:`"
    if kind[0] == "S":
        return f"use an icon such as `:heart:`; or, for emoji in one colour, {install}; or {own}"
    return (
        f"{install} for Arabic, Hebrew, Chinese, Japanese, Korean, Thai, Hindi and more; or {own};"
        " or set `system-fonts: true` in game.yaml"
    )


def _fits(frames: Sequence[Frame]) -> Iterator[TextFit]:
    return (fit for frame in frames for fit in frame.fits)


def _named(character: str) -> str:
    code = f"U+{ord(character):04X} {unicodedata.name(character, '')}".strip()
    return f"`{character}` ({code})" if character.isprintable() else code


@check("telltale-back", Severity.ERROR)
def telltale_back(looks: Mapping[Card, str]) -> Iterator[Problem]:
    """In a deck whose cards the rules keep secret, all backs are the same.

    They are compared as they print, in each language. No card may ask for a `back` of its own either.
    Fails: a layout whose `back` shows `{{ title }}`, or takes its colour from the card.
    """
    backs = {card: (look, card.fields.get("back")) for card, look in looks.items()}
    [(usual, _)] = Counter(backs.values()).most_common(1)
    model = next(card for card in backs if backs[card] == usual)
    for card, (look, label) in backs.items():
        if (look, label) != usual:
            message = f"the back of `{card.id}` differs from that of `{model.id}`, and gives the card away"
            if label != usual[1]:
                yield card.problem("back", message=message, hint="give all the same `back`, or none")
            else:
                hint = "in the deck's layout, let `back` use nothing that varies from card to card"
                yield card.problem("id", message=message, hint=hint)
