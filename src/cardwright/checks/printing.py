"""Checks on what is about to print."""

import unicodedata
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from math import ceil

from cardwright.model.diagnostics import Problem, Severity
from cardwright.model.font_packages import EMOJI, command_for, lacking_script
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
    """Every character must be in the text's font, or in one that stands in for it.

    For a script that has no font, the hint gives the command that installs one.
    """
    for fit in _fits(frames):
        by_script: dict[str, list[str]] = {}
        for character in fit.missing:
            by_script.setdefault(lacking_script(character), []).append(character)
        for script, characters in by_script.items():
            if script:
                message = worded(
                    "no font is installed for {script}, such as {character}",
                    script=_script_name(script),
                    character=_named(characters[0]),
                )
                yield Problem(fit.span, message, _how_to_install(script), fit.card)
            else:
                named = first_few(list(map(_named, characters)), _MOST_NAMED)
                message = worded("no font has {characters}", characters=named)
                yield Problem(fit.span, message, _how_to_print(characters[0]), fit.card)


def _script_name(script: str) -> str:
    from fontTools.unicodedata import script_name

    if script == EMOJI:
        return worded("emoji")
    if script == "Hani":
        return worded("Chinese, Japanese and Korean")
    return worded("{name} letters", name=script_name(script))


def _how_to_install(script: str) -> str:
    name, command = _script_name(script), command_for(script)
    if command is None:
        own = worded("put a font for {script} in a `fonts` folder beside the game's files", script=name)
        either = worded(
            "put a font for {script} in a `fonts` folder beside the game's files, "
            "or set `system-fonts: true` in game.yaml",
            script=name,
        )
        return by_reader(author=either, translator=own)
    return worded(
        "to add {script}, run `{command}` in a terminal, then start cardwright again; "
        "or put such a font in a `fonts` folder beside the game's files",
        script=name,
        command=command,
    )


def _how_to_print(character: str) -> str:
    own = "put a font that has it in a `fonts` folder beside the game's files"
    kind = unicodedata.category(character)
    if kind in ("Cc", "Cs", "Cn") or character == "\ufffd":
        return worded("delete it: it is not a character that prints, and may come from a wrong encoding")
    if kind == "Co":
        hint = f"it belongs to an icon font; {own}, or use an icon such as `:heart:`"
    elif kind[0] == "S":
        hint = f"use an icon such as `:heart:`, or {own}"
    else:
        hint = f"{own}, or set `system-fonts: true` in game.yaml"
    plainly = worded("use another character, or put a font that has it in the game's `fonts` folder")
    return by_reader(author=hint, translator=plainly)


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
