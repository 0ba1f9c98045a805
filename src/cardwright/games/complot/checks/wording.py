"""Checks that the figures which a card prints are those that the engine plays by."""

import re
from collections.abc import Iterator, Sequence

from cardwright.games.complot.lineup import action_cards_of, options_of, verb_of
from cardwright.model.wording import by_reader, worded
from cardwright.rules import (
    Amount,
    Card,
    Figure,
    Game,
    Phrase,
    Problem,
    QuantityReader,
    Severity,
    amounts,
    check,
    figures,
    words_for,
)

_UNITS = {"coins": ("gain", "take", "cost", "other", "value"), "n_cards": ("draw",)}
_RULES_TEXTS = ("title", "text", "summary")
_OTHER_CARD = re.compile(r"""\bcards(?:\.(\w+)|\[['"]([\w-]+)['"]\])""")
_OPTION = re.compile(r"""\boptions(?:\.(\w+)|\[['"]([\w-]+)['"]\])""")


@check("figure-mismatch", Severity.ERROR, each_language=True, compares=("action", "value"))
def figure_mismatch(game: Game) -> Iterator[Problem]:
    """A figure in a card's text is one of its data, in every language.

    It covers digits, and numbers spelt out before the game's words for coins and cards.
    Fails: `Take 4 coins` with `gain: 3`. Passes: `Take {{ coins(action.gain) }}`.
    """
    for card in game.cards:
        for text in (card.texts[name] for name in _RULES_TEXTS if name in card.texts):
            if data := _data_for(game, card, text):
                units = {unit: words_for(game, unit, text.language) for unit in _UNITS}
                yield from _mismatches(QuantityReader(card, text, units), data)
    if label := game.labels.get("forced-coup"):
        forced = options_of(game)["forced-coup"]
        typed = [each.value for each in figures(label.plain, label.language) if not each.spelt]
        # "More than 10" says the same as "11 or more".
        if typed and not {forced, forced - 1}.intersection(typed):
            message = by_reader(
                author=f"the text says {typed[0]}, but the option `forced-coup` is {forced}",
                translator=worded(
                    "the translation says {typed}, but a coup is forced from {forced} coins",
                    typed=typed[0],
                    forced=forced,
                ),
            )
            hint = by_reader(
                author="write `{{ coins(options['forced-coup']) }}`",
                translator=worded("give the same number as the source text"),
            )
            yield Problem(label.span, message, hint)


def _mismatches(reading: QuantityReader, data: Sequence[Amount]) -> Iterator[Problem]:
    counted = {each.start: each for each in reading.quantities if each.kind in _UNITS}
    for figure in reading.figures:
        said = counted.get(figure.start)
        unit = said.kind if said else None
        meant = [each for each in data if _measures(each.name, unit)]
        if not _agrees(figure, unit, meant):
            write = f"{unit}({meant[0].name})" if unit and meant else ""
            yield reading.mismatch(said or figure, *meant, write=write)


def _data_for(game: Game, card: Card, text: Phrase) -> list[Amount]:
    """The figures that the text may quote.

    A character with no figure of its own may quote those of the actions that it blocks.
    """
    data = _figures_of(card, "")
    quoted = {"".join(parts) for parts in _OTHER_CARD.findall(text.wording)}
    for other in game.cards:
        if other.id in quoted or other.fields.get("character") == card.id:
            data += _figures_of(other, f"cards['{other.id}']")
    for other in action_cards_of(game) if not data else ():
        if verb_of(other) in card.fields.get("blocks", ()):
            data += _figures_of(other, f"cards['{other.id}']")
    names = map("".join, _OPTION.findall(text.wording))
    return [*data, *amounts({name: game.options.get(name) for name in names}, "options")]


def _figures_of(card: Card, prefix: str) -> list[Amount]:
    return list(amounts({name: card.fields.get(name) for name in ("action", "value")}, prefix))


def _measures(expression: str, unit: str | None) -> bool:
    return unit is None or expression.startswith("options") or expression.endswith(_UNITS[unit])


def _agrees(figure: Figure, unit: str | None, meant: Sequence[Amount]) -> bool:
    if any(figure.value == each.value for each in meant) or (figure.spelt and unit is None):
        return True
    # Losing or examining takes one card whatever the data, and "une carte" may be a mere article.
    return unit == "n_cards" and figure.value == 1 and (figure.spelt or not meant)
