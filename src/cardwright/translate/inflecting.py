"""Finds the parts of a source text that can print in a form, and the entries that define those forms."""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain
from typing import Any, NamedTuple

from cardwright.model.diagnostics import InputError, Report
from cardwright.model.game import Game
from cardwright.model.phrases import UNIT_CONTEXT, Phrase
from cardwright.model.translations import GLOSSARY, Key, Message
from cardwright.model.units import Duration
from cardwright.text import values
from cardwright.text.expressions import expression
from cardwright.text.filling import game_scope
from cardwright.text.forms import choosing, keyword_choosing
from cardwright.text.rulebook_filling import filled_block
from cardwright.text.scopes import card_scope
from cardwright.text.symbols import symbols_of
from cardwright.translate.forms import takes_forms

_Scope = dict[str, Any]


class Part(NamedTuple):
    """A placeholder, keyword or symbol, with the expression that it prints.

    `defined_in` is empty if its words are a base game's, which an expansion has no entries for.
    """

    typed: str
    formula: str
    choosing: Callable[[str, str], str]
    defined_in: tuple[Key, ...] = ()

    def in_form(self, name: str) -> str:
        return self.choosing(self.typed, name)


class PartFinder:
    """`game` is in its source language, and `messages` are its texts."""

    def __init__(self, game: Game, messages: Sequence[Message]) -> None:
        self._game, self._scope, self._symbols = game, game_scope(game), symbols_of(game)
        entries = [message for message in messages if takes_forms(message)]
        self._units = {each.context: each.key for each in entries if each.context.startswith(UNIT_CONTEXT)}
        self._terms = {each.source.wording: each.key for each in entries if each.context == GLOSSARY}
        texts = ((text, each.key) for each in entries for text in (each.source, each.plural) if text)
        self._entries = {(text.wording, text.span): key for text, key in texts}

    def parts(self, message: Message) -> Iterator[Part]:
        typed = [] if message.plural else list(self._typed(message.source.wording))
        scopes = self.scopes(message, self._game, self._scope) if typed else []
        for part in typed:
            found = [keys for scope in scopes if (keys := self._entries_behind(part, scope)) is not None]
            if found:
                yield part._replace(defined_in=tuple(dict.fromkeys(filter(None, chain(*found)))))

    def scopes(self, message: Message, game: Game, shared: _Scope) -> list[_Scope]:
        """What the message can name in each place where it prints. `game` and its scope may be translated."""
        if message.cards:
            ids = {(card.deck, card.id) for card in message.cards}
            cards = (card for card in game.cards if (card.deck, card.id) in ids)
            return [shared | card_scope(card) for card in (message.cards if game is self._game else cards)]
        entries: list[_Scope] = []  # those of the rulebook's list that has this text

        def note(own: _Scope, text: Phrase) -> Phrase:
            entries.append(own)
            return text

        for block in self._game.rulebook.blocks if self._game.rulebook else ():
            if block.repeat and any(text.span == message.source.span for text in block.texts):
                filled_block(block, shared, note, Report(), whole=False)
        return entries or [shared | {"n": 1, "amount": 1}]  # as in a reminder or an effect

    def _entries_behind(self, part: Part, scope: _Scope) -> list[Key | None] | None:
        """None if it prints something that has no forms."""
        try:
            value = expression(part.formula).value(scope)
        except InputError:
            return None
        if type(value) is Duration:
            return [self._units.get(UNIT_CONTEXT + unit) for unit in value.parts]
        phrase = value.phrase if type(value) is values.Translated else value
        if type(phrase) is not Phrase:
            return None
        if part.choosing is keyword_choosing:
            return [self._terms.get(phrase.wording)]
        return [self._entries.get((phrase.wording, phrase.span))]

    def _typed(self, wording: str) -> Iterator[Part]:
        for source in self._symbols.placeholders(wording) if "{{" in wording else ():
            yield Part(f"{{{{ {source} }}}}", source, choosing)
        for typed, use in {wording[use.start : use.end]: use for use in self._symbols.uses(wording)}.items():
            printed = self._symbols.placeholders(use.text)
            if use.is_keyword or (len(printed) == 1 and "{{" not in typed):
                yield Part(typed, printed[0], keyword_choosing if use.is_keyword else choosing)
