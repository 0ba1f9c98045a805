"""A game's own symbols and keywords: finds them in a wording, and gives the card text for each."""

import json
import re
from collections.abc import Iterator, Mapping
from functools import cached_property, lru_cache
from itertools import accumulate, pairwise
from typing import NamedTuple

from cardwright.model import limits
from cardwright.model.diagnostics import InputError
from cardwright.model.game import Game
from cardwright.model.patterns import lazy_pattern
from cardwright.text import markup

KEYWORD_FUNCTION = "keyword"

# In `{{{ cost }}}` the outer braces are a symbol's.
_PLACEHOLDER = lazy_pattern(r"\{\{(?!\{)((?:(?!\{\{).)*?)\}\}", re.DOTALL)
# While symbols are looked for, a placeholder is hidden behind as many of these two characters.
_HIDDEN, _HIDDEN_REST = "\ufdd0", "\ufdd1"
_NUMBER = f"((?<![0-9])[0-9]{{1,9}}(?![0-9])|{_HIDDEN}{_HIDDEN_REST}*+)"
_WHOLE_NUMBER = lazy_pattern(r"[0-9]{1,9}")
_LETTER = r"(?=[\0-\u0dff])[^\W\d_]"  # of a script that puts spaces between words
_WORD = lazy_pattern(rf"(?:{_LETTER}|[\d# ])+")
_NAME = lazy_pattern(r""""(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|(?<![\w.])([^\W\d]\w*)""")
_EMOJI_STYLE = "\ufe0f"  # keyboards differ on whether they add it to an emoji
_AFTER_KEYWORD = r"(?:\s++((?:[^\[\]?]|\[[^\[\]]{1,40}\]){1,200}+))?+\s*+(\?)?\]"
_NOTHING = "<b></b>"  # parts an icon from a letter before it
_LONGEST = 5 * limits.FIELD_CHARACTERS  # with markup that does not print
_ONE_SIGN = "\ufffc"


class Use(NamedTuple):
    """One symbol or keyword in a wording, with the card `text` that it stands for.

    `symbol` is as the game declares it. A keyword has its name there.
    """

    start: int
    end: int
    symbol: str
    text: str
    parameter: str = ""
    is_keyword: bool = False

    @property
    def is_punctuation(self) -> bool:
        """Whether it only gives words, a new line or a style, which each language places in its own way."""
        return not (self.parameter or "{{" in self.text or "<badge" in self.text or markup.icons(self.text))


class Symbols:
    """`texts` gives the card text of each symbol. `keywords` and `counted` are the game's names for those."""

    def __init__(self, texts: Mapping[str, str], keywords: tuple[str, ...], counted: tuple[str, ...]) -> None:
        self.texts, self.keywords, self._counted = texts, keywords, counted
        self._keywords = {name.casefold(): name for name in keywords}
        self._by_first_sign: dict[str, list[tuple[re.Pattern[str], str]]] = {}
        for symbol, text in texts.items():
            has_number = takes_number(symbol, text)
            pattern = _pattern(symbol, has_number)
            for sign in f"0123456789{_HIDDEN}" if has_number and symbol[0] == "#" else symbol[0]:
                self._by_first_sign.setdefault(sign, []).append((pattern, symbol))
        signs = "".join(self._by_first_sign) + ("[" if keywords else "")
        self._first_sign = re.compile(f"[{re.escape(signs)}]") if signs else None
        names = "|".join(map(re.escape, sorted(keywords, key=len, reverse=True))) or "(?!)"
        self._keyword = re.compile(rf"\[({names}){_AFTER_KEYWORD}", re.IGNORECASE)

    def __bool__(self) -> bool:
        return self._first_sign is not None

    @cached_property
    def same_on_every_card(self) -> "Symbols":
        """Without those that name a card's field, as `"~": "{{ title }}"` does."""
        shared = {"n", "labels", KEYWORD_FUNCTION, *self._counted}
        texts = {symbol: text for symbol, text in self.texts.items() if names_in_placeholders(text) <= shared}
        return Symbols(texts, self.keywords, self._counted)

    def expanded(self, wording: str) -> str:
        """The wording as plain card text."""
        if not (uses := self.uses(wording)):
            return wording
        result, done = "", 0
        for use in uses:
            result += wording[done : use.start]
            result += _NOTHING + use.text if use.text[:1] == ":" and result[-1:].isalpha() else use.text
            done = use.end
            if len(result) > _LONGEST:
                raise InputError(f"with its symbols, this text is over {_LONGEST:,} characters", "shorten it")
        return result + wording[done:]

    def uses(self, wording: str) -> list[Use]:
        """From left to right. Of those that start at one place, the longest is taken."""
        if self._first_sign is None or not self._first_sign.search(hidden := _without_placeholders(wording)):
            return []
        edges = list(accumulate(map(len, markup.split(hidden))))
        in_markup = {at for start, end in list(pairwise(edges))[::2] for at in range(start + 1, end)}
        uses: list[Use] = []
        at = 0
        while sign := self._first_sign.search(hidden, at):
            # A symbol such as `-` or `/` is no part of `:arrow-up:` or of `</b>`.
            found = () if sign.start() in in_markup else self._uses_at(sign.start(), hidden, wording)
            use = max((each for each in found if each.end not in in_markup), key=_rank, default=None)
            uses += [use] if use else []
            at = use.end if use else sign.end()
        return uses

    def split(self, wording: str) -> list[str]:
        """Words and the rest by turns, as `markup.split` gives them, with symbols among the rest."""
        parts: list[str] = []
        done = 0
        for use in self.uses(wording):
            parts += *markup.split(wording[done : use.start]), wording[use.start : use.end]
            done = use.end
        return parts + markup.split(wording[done:])

    def placeholders(self, wording: str) -> list[str]:
        """As `markup.placeholders`, with those that give a symbol its number."""
        typed, done = "", 0
        for use in self.uses(wording):
            typed, done = f"{typed}{wording[done : use.start]} {use.parameter} ", use.end
        return markup.placeholders(typed + wording[done:])

    def to_keep(self, wording: str) -> Iterator[tuple[str, Use]]:
        """What a translation must have too, each spelt in one way. Words after a keyword may differ."""
        for use in self.uses(wording):
            parameter = _PLACEHOLDER.sub(lambda each: f"{{{{ {markup.essence(each[1])} }}}}", use.parameter)
            if use.is_keyword:
                if self.has_words(parameter):
                    parameter = " ".join(("…", *(typed for typed, _ in self.to_keep(parameter))))
                reminder = "?" if wording[use.end - 2] == "?" else ""
                yield f"[{f'{use.symbol} {parameter}'.strip()}{reminder}]", use
            elif not use.is_punctuation:
                yield use.symbol.replace("#", parameter, 1) if parameter else use.symbol, use

    def has_words(self, parameter: str) -> bool:
        """Whether a keyword's parameter is more than a number, a symbol or a letter such as `X`."""
        words = "".join(self.split(parameter)[::2]).strip()
        return any(map(str.isalpha, words)) and not (len(words) == 1 and words.isascii())

    def without_kept(self, wording: str) -> str:
        """As `expanded`, but with one meaningless sign for each use that is `to_keep`."""
        result, done = "", 0
        for use in self.uses(wording):
            result += wording[done : use.start] + (use.text if use.is_punctuation else _ONE_SIGN)
            result += f" {self.without_kept(use.parameter)}" if self.has_words(use.parameter) else ""
            done = use.end
        return result + wording[done:]

    def _uses_at(self, at: int, hidden: str, wording: str) -> Iterator[Use]:
        for pattern, symbol in self._by_first_sign.get(hidden[at], ()):
            if found := pattern.match(hidden, at):
                number = wording[found.start(1) : found.end(1)] if pattern.groups else ""
                text = _with_number(self.texts[symbol], number) if number else self.texts[symbol]
                yield Use(at, found.end(), symbol, text, number)
        if (found := self._keyword.match(hidden, at)) and (name := self._keywords.get(found[1].casefold())):
            parameter = wording[found.start(2) : found.end(2)].strip()
            value = _as_expression(parameter) or _quoted(self.expanded(parameter))
            call = f"{KEYWORD_FUNCTION}({_quoted(name)}, {value}, {'true' if found[3] else 'false'})"
            yield Use(at, found.end(), name, f"{{{{ {call} }}}}", parameter, is_keyword=True)


def symbols_of(game: Game) -> Symbols:
    texts = tuple((symbol, text.wording) for symbol, text in game.symbols.items())
    return _compiled(texts, tuple(game.keywords), tuple(game.counted))


@lru_cache(maxsize=16)
def _compiled(
    texts: tuple[tuple[str, str], ...], keywords: tuple[str, ...], counted: tuple[str, ...]
) -> Symbols:
    return Symbols(dict(texts), keywords, counted)


def takes_number(symbol: str, text: str) -> bool:
    """A `#` stands for a number only if the symbol's text prints it, as `n`."""
    return "#" in symbol and "n" in names_in_placeholders(text)


def _pattern(symbol: str, has_number: bool) -> re.Pattern[str]:
    signs = [re.escape(sign) + ("" if sign.isascii() else f"{_EMOJI_STYLE}?") for sign in _bare(symbol)]
    if has_number:
        signs[_bare(symbol).index("#")] = _NUMBER
    pattern = "".join(signs)
    if _WORD.fullmatch(symbol) and any(map(str.isalpha, symbol)):  # `HP` is not in `CHiPS`, nor in `HPs`
        pattern = f"(?<!{_LETTER}){pattern}(?!{_LETTER})"
    return re.compile(pattern)


def _bare(symbol: str) -> str:
    return symbol.replace(_EMOJI_STYLE, "") or symbol


def _rank(use: Use) -> tuple[int, bool]:
    """`{0}` comes before `{#}`, and a symbol before a keyword."""
    return use.end, not (use.parameter or use.is_keyword)


def _without_placeholders(wording: str) -> str:
    if "{{" not in wording:
        return wording
    return _PLACEHOLDER.sub(lambda found: _HIDDEN.ljust(len(found[0]), _HIDDEN_REST), wording)


def names_in_placeholders(text: str) -> set[str]:
    return {name for source in _PLACEHOLDER.findall(text) for name in _NAME.findall(source)} - {""}


def _as_expression(typed: str) -> str | None:
    """None unless it is a number or one placeholder."""
    if _WHOLE_NUMBER.fullmatch(typed):
        return str(int(typed))
    found = _PLACEHOLDER.match(typed)
    return f"({found[1].strip()})" if found and found.end() == len(typed) else None


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False).replace("{", r"\x7b").replace("}", r"\x7d")


def _with_number(text: str, number: str) -> str:
    def in_placeholder(found: re.Match[str]) -> str:
        if found[1].strip() == "n":
            return number  # as typed, so that `:die-{{ n }}:` names an icon
        return _NAME.sub(lambda name: _as_expression(number) or "" if name[1] == "n" else name[0], found[0])

    return _PLACEHOLDER.sub(in_placeholder, text)
