"""Lists every text of a game that there is to translate."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from cardwright.model.game import Game
from cardwright.model.phrase_walk import phrases
from cardwright.model.phrases import UNIT_CONTEXT, Phrase
from cardwright.model.places import Span
from cardwright.model.translations import GLOSSARY, Key, Message
from cardwright.model.units import Duration
from cardwright.text.symbols import Symbols, symbols_of

# Punctuation and decimal marks differ between languages too.
_TRANSLATABLE = re.compile(r'[^\W\d_]|[:;?!«»"“”]|\d[.,]\d')


def messages(game: Game) -> list[Message]:
    """In the order in which to translate them: the terms and counted words that the rest will use first.

    An expansion has only those that its base lacks.
    """
    found: dict[Key, Message] = {}
    symbols = symbols_of(game)
    for term in (*game.glossary, *(keyword.name for keyword in game.keywords.values())):
        found[GLOSSARY, term.wording] = Message(GLOSSARY, term)
    for name, word in game.counted.items():
        if word.plural_rule:  # a base's word, translated into its expansion's language
            continue
        counted = Message(f"counted:{name}", word.forms.get("one", word.forms["other"]), word.forms["other"])
        found[counted.key] = counted
    found |= {unit.key: unit for unit in _time_units(game)}
    for place, phrase in phrases(game):
        if (place.name == GLOSSARY and not place.card) or is_wordless(phrase.wording, symbols):
            continue
        message = Message(place.context, phrase, cards=(place.card,) if place.card else ())
        if (first := found.setdefault(message.key, message)) is not message:
            found[message.key] = replace(first, cards=first.cards + message.cards)
    inherited = {message.key for message in messages(game.base)} if game.base else set()
    own = (message for message in found.values() if not game.is_inherited(message.source.span.file))
    return [message for message in own if message.optional or message.key not in inherited]


def _time_units(game: Game) -> Iterator[Message]:
    """Unicode has their plain words, so only forms need translating.

    A game with any duration has them all, so that a translation can be ready for `2 min` to become `90 s`.
    """
    own = (card.fields for card in game.cards if not game.is_inherited(card.origin.span.file))
    has_durations = next(_durations([game.options, *own]), None) is not None
    span = Span(game.origin.span.file)
    for unit in ("hour", "minute", "second") if has_durations else ():
        one, other = (Phrase(f"{{{{ n }}}} {unit}{ending}", span, "en") for ending in ("", "s"))
        yield Message(UNIT_CONTEXT + unit, one, other, optional=True)


def _durations(values: Iterable[object]) -> Iterator[Duration]:
    for value in values:
        if type(value) is Duration:
            yield value
        elif isinstance(value, dict | list):
            yield from _durations(value.values() if isinstance(value, dict) else value)


def is_wordless(wording: str, symbols: Symbols) -> bool:
    """Whether it is only placeholders, icons, symbols, figures and signs: the same in every language."""
    if wording[:1].isalpha() and not symbols:
        return False
    if any(symbols.has_words(use.parameter) for use in symbols.uses(wording)):
        return False
    return not any(map(_TRANSLATABLE.search, symbols.split(wording)[::2]))
