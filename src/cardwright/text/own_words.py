"""Prints a game's own words: its keywords, their list, and the symbols in the values of its fields."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from cardwright.model import limits
from cardwright.model.diagnostics import InputError, suggest
from cardwright.model.game import Game, Keyword
from cardwright.model.phrases import Phrase, Run
from cardwright.model.wording import worded
from cardwright.text import values
from cardwright.text.expressions import Scope
from cardwright.text.language import NO_BREAK_SPACE
from cardwright.text.symbols import Symbols, names_in_placeholders

ANY_PARAMETER = "X"
_MARKS = {"bold": "<b>{}</b>", "italic": "<i>{}</i>", "plain": "{}"}

Fill = Callable[[str, Scope, str], tuple[Run, ...]]
"""From card text without symbols, a scope and a language to what prints."""


class ListedKeyword(dict[str, Phrase | None]):
    """An item of `keyword_list`: its `name`, and its `reminder` if any. Whole, it prints as its `line`."""


class OwnWords:
    """A game's symbols and keywords, in the game's present language. `scope` is the game's."""

    def __init__(self, game: Game, symbols: Symbols, scope: Scope, fill: Fill) -> None:
        self.symbols, self._keywords, self._scope, self._fill = symbols, game.keywords, scope, fill
        self._language = game.language
        self._printed: dict[tuple[str, str, bool], Phrase] = {}
        self._under_way: list[str] = []

    def runs_of(self, value: Any, language: str) -> tuple[Run, ...] | None:
        """None unless it is a field's value, or a text still to fill, with a symbol in it."""
        phrase = value.phrase if type(value) is values.Translated else value
        if type(phrase) is Phrase and phrase.runs is None and self.symbols.uses(phrase.wording):
            return self._quoted(self.symbols.expanded(phrase.wording), {}, phrase.language)
        if isinstance(value, list | tuple) and all(type(each) is str for each in value):
            value = values.joined(value, ", ")
        symbols = self.symbols.same_on_every_card
        if type(value) is str and "{{" not in value and symbols.uses(value):
            return self._quoted(symbols.expanded(value), {}, language)
        return None

    def keyword(self, name: Any, parameter: Any = None, with_reminder: Any = False) -> Phrase:
        """What `[Armor 2?]` prints. A `parameter` that is a string is card text."""
        name = values.as_string(name)
        if name not in self._keywords:
            raise InputError(f"there is no keyword named `{name}`", suggest(name, self._keywords))
        if not isinstance(parameter, str | int | None):
            return self._keyword(name, parameter, bool(with_reminder))
        key = name, repr(parameter), bool(with_reminder)
        if key not in self._printed:
            self._printed[key] = self._keyword(name, parameter, bool(with_reminder))
        return self._printed[key]

    def keyword_list(self) -> list[ListedKeyword]:
        """In alphabetical order. A reminder shows once it is filled in."""
        from cardwright.text.collation import alphabetical

        listed, order = [], alphabetical(self._language)
        for keyword in sorted(self._keywords.values(), key=lambda each: order(each.name.wording)):
            reminder = keyword.reminder if keyword.reminder and keyword.reminder.runs else None
            styled = _styled_name(keyword, _takes_parameter(keyword))
            name = self._around(keyword.name, styled, {"n": ANY_PARAMETER})
            wording = "{{ name }}: {{ reminder }}" if reminder else "{{ name }}"
            line = self._around(name, wording, {"reminder": reminder})
            listed.append(ListedKeyword(name=name, reminder=reminder, line=line))
        return listed

    def _keyword(self, name: str, parameter: Any, with_reminder: bool) -> Phrase:
        keyword, has_parameter = self._keywords[name], parameter not in ("", None)
        word, reminder = keyword.name, keyword.reminder
        if has_parameter and type(parameter) is str:
            parameter = Phrase(
                parameter, word.span, word.language, self._quoted(parameter, {}, word.language)
            )
        wording, names = _styled_name(keyword, has_parameter), {"n": parameter}
        if with_reminder and reminder:
            if not has_parameter and _takes_parameter(keyword):
                cause = worded("the reminder of `{name}` needs a number", name=name)
                raise InputError(cause, worded("write it as in `[{name} 2?]`", name=name))
            runs = self._quoted(self.symbols.expanded(reminder.wording), {"n": parameter}, reminder.language)
            wording, names["reminder"] = wording + " <i>({{ reminder }})</i>", replace(reminder, runs=runs)
        return self._around(word, wording, names)

    def _around(self, name: Phrase, card_text: str, others: Scope) -> Phrase:
        """A keyword's `name`, in each of its forms, as that text prints it."""
        return name.filled(lambda form: self._fill(card_text, {**others, "name": form}, form.language))

    def _quoted(self, card_text: str, names: Scope, language: str) -> tuple[Run, ...]:
        """A text that prints inside another."""
        if card_text in self._under_way or len(self._under_way) >= limits.NESTING:
            raise InputError("a reminder or a symbol here ends up quoting itself", "write its words out")
        values.spend(len(card_text) if self._under_way else 0)
        self._under_way.append(card_text)
        try:
            return self._fill(card_text, {**self._scope, **names}, language)
        finally:
            self._under_way.pop()


def _takes_parameter(keyword: Keyword) -> bool:
    return keyword.reminder is not None and "n" in names_in_placeholders(keyword.reminder.wording)


def _styled_name(keyword: Keyword, has_parameter: bool) -> str:
    """Card text that prints `name` and its parameter `n` in the keyword's style."""
    words = f"{{{{ name }}}}{NO_BREAK_SPACE}{{{{ n }}}}" if has_parameter else "{{ name }}"
    return _MARKS.get(keyword.style, f"<style={keyword.style}>{{}}</style>").format(words)
