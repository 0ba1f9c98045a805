"""Checks that the numbers in a card's text are those of its data."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator
from functools import cache, partial
from typing import NamedTuple

from cardwright.model.diagnostics import Problem, Severity
from cardwright.model.folding import plain_words
from cardwright.model.game import Card, Deck, Game
from cardwright.model.patterns import lazy_pattern
from cardwright.model.units import Duration
from cardwright.rules.check import check
from cardwright.rules.rule_set import find_rule_set
from cardwright.text import markup, number_phrases
from cardwright.text.quantities import TIME, Amount, Quantity, QuantityReader, amounts, words_for

_NOT_RULES = ("title", "type", "flavor", "back")
_NOT_AMOUNTS = ("id", "copies", "each")
_PRICES = ("cost", "price")
_KEY = re.compile(r"[^\W\d][\w -]*")
_CLAUSE_END = re.compile(r"[.,;!?]")
_CONDITION = re.compile(rf"\b{number_phrases.CONDITION}")
_MORE = re.compile(r" (?:more|extra) ")
_TOO_MANY_TO_BE_SLIPS = 3
_ENOUGH_CARDS_TO_TELL = 8


@check("wrong-figure", Severity.ERROR, each_language=True)
def wrong_figure(game: Game) -> Iterator[Problem]:
    """A time in a card's text must be its `duration`, in figures or in words.

    Intervals and figures of speech are free: `every 10 seconds`, `wait a minute`. A rule set may hold
    more figures to this, as Complices does with squares, turns and caps.
    Fails: `duration: 3 min` with `Wait five minutes`. Passes: the same with `Wait {{ duration }}`.
    """
    return _mismatches(
        (reader, said, [duration])
        for reader, duration in _timed_texts(game)
        for said in reader.differing(TIME, duration)
        if not said.incidental
    )


@check("doubtful-figure", Severity.WARNING, each_language=True)
def doubtful_figure(game: Game) -> Iterator[Problem]:
    """A number beside a word or icon that names one of the card's numeric fields should be that field's.

    The field may be nested, as in `effect: {coins: 2}`. Its name, singular or plural, names it, and so do
    the icon, the label and the counted word of that name.
    Limits, conditions and other cards' figures are free: `power 2 or less`, `if you have 5 gold`.
    `+1 attack` and `gain 1 gold` count only if the field is nested, or the deck's texts usually give it so.
    So does any `2 wood` in a large deck where few texts repeat `wood`, which is then probably a price.
    A time in Chinese, Japanese or Thai words, such as `五分钟`, should be the card's `duration`.
    Fails: `damage: 3` with `Deal 4 damage`. Passes: the same with `Deal {{ damage }} damage`.
    """
    ignored = {*_NOT_AMOUNTS, *_left_to_rule_set(game)}
    for deck in game.decks:
        doubtful = _doubtful(list(_mentions_in(game, deck, ignored)), deck)
        yield from _mismatches((each.reader, each.said, each.meant) for each in doubtful)
    yield from _mismatches(
        (reader, said, [duration])
        for reader, duration in _timed_texts(game)
        for said in reader.likely_other_times(duration)
    )


def _timed_texts(game: Game) -> Iterator[tuple[QuantityReader, Amount]]:
    for card in game.cards if "duration" not in _left_to_rule_set(game) else ():
        if isinstance(card.fields.get("duration"), Duration) and card.text:
            yield QuantityReader(card, card.texts["text"], {}), Amount("duration", card.fields["duration"])


def _mismatches(differing: Iterable[tuple[QuantityReader, Quantity, list[Amount]]]) -> Iterator[Problem]:
    """One problem for each figure in a text. The cards of an `each` share it, with all of their values."""
    figures: dict[Hashable, tuple[QuantityReader, Quantity, dict[str, Amount]]] = {}
    for reader, said, meant in differing:
        figure = reader.card.base_id, reader.phrase.span, said.kind, reader.quoted(said)
        values = figures.setdefault(figure, (reader, said, {}))[2]
        values.update({f"{each.name}: {each.value}": each for each in meant})
    return (reader.mismatch(said, *meant.values()) for reader, said, meant in figures.values())


class _Mention(NamedTuple):
    """A number beside a field's name. `lead` is the word or sign before them.

    A `direct` one reads as giving the field's value. Any other does only if the deck's other texts show so.
    """

    reader: QuantityReader
    said: Quantity
    meant: list[Amount]
    lead: str
    direct: bool

    @property
    def is_name_first(self) -> bool:
        return all(figure.start != self.said.start for figure in self.reader.figures)

    @property
    def agrees(self) -> bool:
        return any(each.size == self.said.value for each in self.meant)


def _left_to_rule_set(game: Game) -> set[str]:
    checks = find_rule_set(game.rules).checks if game.rules and not game.rules_file else ()
    return {field for each in checks for field in each.compares}


def _doubtful(mentions: list[_Mention], deck: Deck) -> Iterator[_Mention]:
    """Those that differ from their field, in a deck where such words usually give it."""
    right = [each for each in mentions if each.agrees]
    given = {(each.reader.card, each.said.kind) for each in right}
    wrong = [each for each in mentions if (each.reader.card, each.said.kind) not in given]
    (right_by_name, right_by_lead), (wrong_by_name, wrong_by_lead) = _counts(right), _counts(wrong)
    holders = cache(lambda field: len({card.base_id for card in deck.cards if field in card.fields}))
    for each in wrong:
        name, reader = each.said.kind, each.reader
        if any(reader.fills_in(amount.name) for amount in each.meant):
            continue
        agreeing, differing = right_by_name[name], wrong_by_name[name]
        # A price or a strength is printed elsewhere on the card, and few texts repeat it.
        is_repeated = 2 * (agreeing + differing) > holders(name)
        if not is_repeated and differing >= max(_TOO_MANY_TO_BE_SLIPS, agreeing / 4):
            continue
        is_usual = right_by_lead[name, each.lead] >= wrong_by_lead[name, each.lead] and agreeing >= differing
        if is_repeated:
            is_meant = each.direct or is_usual or _is_a_reward(each)
        else:
            is_clear = holders(name) < _ENOUGH_CARDS_TO_TELL or each.meant[0].name != name
            is_meant = each.direct and (is_usual or is_clear or each.is_name_first)
        if is_meant:
            yield each


def _counts(mentions: list[_Mention]) -> tuple[Counter[str], Counter[tuple[str, str]]]:
    """How many cards have one, by the field's name, and by that and the lead. An `each` counts once."""
    cards = {(each.reader.card.base_id, each.said.kind, each.lead) for each in mentions}
    by_name = Counter(name for _, name in {card[:2] for card in cards})
    return by_name, Counter(card[1:] for card in cards)


def _is_a_reward(mention: _Mention) -> bool:
    """Whether it is "gain 1 gold" on a card whose price is in another field than `gold`."""
    has_price = any(field in mention.reader.card.fields for field in _PRICES)
    return (
        has_price
        and mention.said.kind not in _PRICES
        and bool(re.fullmatch(number_phrases.CHANGE, mention.lead))
    )


def _mentions_in(game: Game, deck: Deck, ignored: set[str]) -> Iterator[_Mention]:
    naming = cache(partial(_words_naming, game))
    for card in deck.cards:
        named = _amounts_by_name(card, ignored)
        for field, phrase in card.texts.items() if named else ():
            if field in _NOT_RULES:
                continue
            # Most texts name no field, and looking for numbers is slower than looking for the names.
            text = " ".join(phrase.plain.lower().split())
            namings = ((name, naming(name, phrase.language)) for name in named)
            found = {name: words.whole for name, words in namings if words.stems.search(text)}
            if found:
                reader = QuantityReader(card, phrase, {name: words.pattern for name, words in found.items()})
                # A limit cannot be told from an amount in this language, but its source text was read.
                is_read = phrase.language == game.source_language or (
                    number_phrases.idioms_of(phrase.language) is not number_phrases.NO_IDIOMS
                )
                for name, words in found.items():
                    for each in _mentions(reader, name, words, named[name]):
                        yield each if is_read else each._replace(direct=False)


def _amounts_by_name(card: Card, ignored: set[str]) -> dict[str, list[Amount]]:
    """The card's numbers, by the last key that leads to each: `coins` for `effect.coins`."""
    named = defaultdict(list)
    for amount in amounts({key: value for key, value in card.fields.items() if key not in ignored}):
        if not isinstance(amount.value, Duration) and (keys := _KEY.findall(amount.name)):
            named[keys[-1]].append(amount)
    named.pop(TIME, None)
    return named


class _Naming(NamedTuple):
    """The words for a field. A text has one if it has one of the `stems`, which are quicker to look for."""

    whole: re.Pattern[str]
    stems: re.Pattern[str]


def _words_naming(game: Game, name: str, language: str) -> _Naming:
    names = [re.sub("[_-]", " ", name)]
    if (label := game.labels.get(name)) and label.language == language and label.plain.strip():
        names.append(label.plain.strip())
    names += _own_words_for(game, name, language)
    stems = (re.sub("(?<=..[^s])s$", "", each.lower()) for each in names)
    spellings = "|".join("".join(map(_any_accent, stem)) for stem in stems if len(stem) > 1 or stem > "z")
    # In a language whose idioms are not listed, any short ending may be a grammatical case.
    inflects = (
        number_phrases.idioms_of(language) is number_phrases.NO_IDIOMS
        and len(name) > 3
        and name[-1] < "\u0e00"
    )
    endings = r"[^\W\d_]{1,2}" if inflects else "e?s|x|e?n"
    counted = [words_for(game, each, language) for each in (name, f"{name}s") if each in game.counted]
    spellings = spellings or "(?!)"
    whole = "|".join((*counted, rf":(?:{spellings})s?:|(?:{spellings})(?:{endings})?"))
    return _Naming(lazy_pattern(whole), re.compile("|".join((*counted, spellings))))


def _own_words_for(game: Game, name: str, language: str) -> Iterator[str]:
    """The icon of a symbol such as `[credit]`, and the translation of a keyword, that has a field's name."""

    def names_it(typed: str) -> bool:
        return "_".join(plain_words(typed)).removesuffix("s") == name.lower().removesuffix("s")

    for symbol, text in game.symbols.items():
        yield from markup.icons(text.wording) if names_it(symbol) else ()
    for source, keyword in game.keywords.items():
        if keyword.name.language == language and names_it(source):
            yield keyword.name.wording


@cache
def _any_accent(letter: str) -> str:
    """A column headed `Dégâts` gives the field `degats`."""
    if letter == " ":
        return "[ -]"
    accented = (chr(code) for code in range(0xE0, 0x180))
    return (
        f"[{re.escape(letter)}{''.join(c for c in accented if unicodedata.normalize('NFD', c)[0] == letter)}]"
    )


def _mentions(
    reader: QuantityReader, name: str, words: re.Pattern[str], meant: list[Amount]
) -> Iterator[_Mention]:
    """Each "3 gold" and "gold: 3" that is no limit, condition or figure of another card."""
    is_nested = all(each.name != name for each in meant)
    counted = [each for each in reader.quantities if each.kind == name]
    for said, is_plain in (*((each, True) for each in counted), *_name_first(reader, name, words)):
        if said.incidental or (said.spelt and said.value == 1 and not is_nested) or _is_other(reader, said):
            continue
        before = reader.text[: said.start]
        lead = "".join(re.findall(r"([+-]|[^\W\d_]+) ?$", before[-40:]))
        is_change = lead in ("+", "-") or reader.follows(rf"(?:{number_phrases.CHANGE})( \w+)?", said.start)
        is_change |= bool(_MORE.search(reader.text, said.start, said.end))
        yield _Mention(reader, said, meant, lead, is_nested or (is_plain and not is_change))


def _name_first(reader: QuantityReader, name: str, words: re.Pattern[str]) -> Iterator[tuple[Quantity, bool]]:
    """Each "range 3", and whether it stands alone, unlike "attack 2 enemies" and "unit cost 2"."""
    taken = {at for each in reader.quantities for at in (each.start, each.end)}
    for word in re.finditer(rf"(?<![^\W\d_])(?:{words.pattern})(?P<gap> ?[:=：]? ?)", reader.text):
        for figure in reader.figures if word.start("gap") not in taken else ():
            if (
                figure.start == word.end()
                and figure.start not in taken
                and not (figure.spelt and figure.value == 1)
            ):
                said = Quantity(name, figure.value, word.start(), figure.end, figure.spelt, True, False)
                opens = ":" in word["gap"] or not reader.follows(r"(?!it |card )[^\W\d_]+ ", word.start())
                yield said, opens and not (figure.following or reader.precedes(r":\w", figure.end))


def _is_other(reader: QuantityReader, said: Quantity) -> bool:
    """Whether it is a limit, a condition, a figure of another card, or part of `2d6`, `1/2` or `2-4`."""
    start, end = said.start, said.end
    clause = _CLAUSE_END.split(reader.text[:start])[-1]
    return bool(
        reader.follows(f"{number_phrases.LIMIT}|{number_phrases.OTHER_THING}", start)
        or reader.precedes(
            rf"{number_phrases.LIMIT_AFTER}|{number_phrases.OTHER_THING_AFTER}|[%/×]|[-–d]\d", end
        )
        or _CONDITION.search(clause)
        or re.search(r"(?:[a-z/×#]|\d[-–]|\d (?:or|ou|o|oder) )$", clause)
    )
