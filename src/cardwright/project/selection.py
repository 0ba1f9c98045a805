"""The cards that `--only`, `--without` and `--reprint` name."""

import re
import unicodedata
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache
from itertools import chain
from typing import NamedTuple

from cardwright.model.diagnostics import Report, Severity, Topic, UsageError, documented, nearest
from cardwright.model.folding import unaccented
from cardwright.model.game import Card, Game
from cardwright.model.phrase_walk import PhraseId, reworded
from cardwright.model.phrases import Phrase
from cardwright.model.wording import as_written, shortened
from cardwright.project.sources import Names, as_names
from cardwright.text.filling import filled

EMPTY_SET = documented(
    "empty-set",
    Severity.ERROR,
    Topic.SETTINGS,
    "Each word of a set in `game.yaml` must name at least one card.",
)

# A bare word, such as `kiss` or `3`, is looked for in these. Any other field must be named, as in `cost:3`.
_BARE = ("id", "deck", "tag", "level")
_QUALIFIED = re.compile(r"([^:=]+?)\s*[:=]\s*(.*)")
_JOINERS = re.compile(r"[\s:_']|(?<!:)-|-(?!\d)")  # but not the minus of `cost:-1`
_MOST_LISTED = 40

_IdsByName = dict[str, set[str]]


class _Term(NamedTuple):
    """One word of a selection: as a manifest records it, and what it may mean, likeliest first."""

    written: str
    meanings: tuple[str, ...]


class Selection:
    """A choice of cards, as words: an id, a deck or a tag, or any field's value, as in `type:Ally`.

    A word that is none of those to the letter may be a title, or differ in accents, spaces and hyphens.
    """

    def __init__(self, written: Names = ()) -> None:
        self._terms = [term for argument in as_names(written) for term in _terms(argument)]
        self._unmet = dict.fromkeys(self._terms)
        self._known: set[str] = set()

    def __bool__(self) -> bool:
        return bool(self._terms)

    @property
    def terms(self) -> list[str]:
        return [term.written for term in self._terms]

    def ids(self, game: Game) -> set[str]:
        by_name: _IdsByName = {}
        by_field: _IdsByName = {}
        by_title: _IdsByName = {}
        for card in game.cards if self else ():
            by_title.setdefault(card.title, set()).add(card.id)
            for field, value in _values(card):
                index = by_name if field in _BARE else by_field
                for name in (f"{field}:{value}", value) if field in _BARE else (f"{field}:{value}",):
                    index.setdefault(_caseless(name), set()).add(card.id)
        for name, ids in sets_of(game).items() if self else ():
            by_name.setdefault(_caseless(f"set:{name}"), set()).update(ids)
            by_name.setdefault(_caseless(name), ids)
        exact = by_field | by_name
        self._known.update(exact)
        loose = cache(lambda: _loosely(by_field) | _loosely(by_name, by_title))
        chosen: set[str] = set()
        for term in self._terms:
            matches = chain(map(exact.get, term.meanings), (loose().get(_loose(m)) for m in term.meanings))
            if found := next(filter(None, matches), None):
                chosen |= found
                self._unmet.pop(term, None)
        return chosen

    def require_met(self) -> None:
        """A misspelt word must not leave in what someone meant to leave out."""
        for term in self._unmet:
            advice = _advice(term.written, self._known)
            raise UsageError(f"no card has the id, deck, tag or field `{term.written}`. {advice}")


def sets_of(game: Game) -> _IdsByName:
    """The ids of the cards in each set. An expansion also has the sets `base` and `all`."""
    plain = replace(game, sets={}, base=None)
    sets = {name: Selection(words).ids(plain) for name, words in game.sets.items()}
    if game.base:
        sets |= {"base": {card.id for card in game.base.cards}, "all": {card.id for card in game.cards}}
    return sets


def check_sets(game: Game, report: Report) -> None:
    plain = replace(game, sets={}, base=None)
    for name, words in game.sets.items():
        for at, word in enumerate(words):
            selection = Selection(word)
            selection.ids(plain)
            for term in selection._unmet:
                message = f"no card has the id, deck, tag or field `{term.written}`"
                hint = _advice(term.written, selection._known)
                report.error(EMPTY_SET, game.origin.at("sets", name, at), message, hint)


def field_values(card: Card) -> dict[str, list[str]]:
    """The values that a card can be chosen by. A list gives several, and a nested key is `effect.do`."""
    values: dict[str, list[str]] = {}

    def add(name: str, value: object) -> None:
        if isinstance(value, str | int | float):
            values.setdefault(name, []).append(as_written(value))
        elif isinstance(value, Mapping):
            for key, part in value.items():
                add(f"{name}.{key}", part)
        elif isinstance(value, list):
            for part in value:
                add(name, part)
        elif value is not None:
            add(name, str(value))

    for name, value in card.fields.items():
        if name not in ("id", "tags", "each"):
            add(name, card.texts[name].plain if name in card.texts else value)
    return values


def suggested_words(game: Game) -> set[str]:
    """The words that the shell offers for a choice of cards."""
    words = {name for card in game.cards for name in (card.deck, card.id, *card.tags)} | {*game.sets}
    unlisted = ("id", "deck", "tag", "title", "text")
    pairs = (pair for card in game.cards for pair in _values(card) if pair[0] not in unlisted)
    return words | {f"{field}:{value}" for field, value in pairs if value.split() == [value]}


def kept_ids(game: Game, only: Selection, without: Selection) -> set[str]:
    return (only.ids(game) if only else {card.id for card in game.cards}) - without.ids(game)


def narrowed(game: Game, kept: Collection[str]) -> Game:
    """The game with only those cards. The others stay with no copies, as a text may still name them."""
    if all(card.id in kept for card in game.cards):
        return game
    decks = (
        replace(
            deck, cards=tuple(card if card.id in kept else replace(card, copies=0) for card in deck.cards)
        )
        for deck in game.decks
    )
    # A text may count the cards, so it is filled in again. Its faults were reported the first time.
    return filled(reworded(replace(game, decks=tuple(decks)), _unfilled), Report())


def _unfilled(_: PhraseId, phrase: Phrase) -> Phrase:
    return replace(phrase, runs=None) if "{{" in phrase.wording else phrase


def _terms(argument: str) -> Iterator[_Term]:
    """A field's name carries over a comma: `cost:1,2` is two costs, but `cost:3,kiss` may end in a tag."""
    if not argument.strip(", "):
        raise UsageError(
            "a choice of cards cannot be empty. Name an id, a deck, a tag, or a field as in cost:2."
        )
    field = None
    for word in filter(None, map(str.strip, _caseless(argument).split(","))):
        if not (qualified := _QUALIFIED.fullmatch(word)):
            yield _Term(word, (f"{field}:{word}", word) if field else (word,))
        elif (field := qualified[1].removesuffix("s")) in _BARE:
            yield _Term(f"{field}:{qualified[2]}", (f"{field}:{qualified[2]}",))
        else:
            field = qualified[1]
            yield _Term(word, (word, f"{field}:{qualified[2]}"))  # an id or a title may have a colon too


def _values(card: Card) -> Iterator[tuple[str, str]]:
    yield from (("id", card.id), ("id", card.base_id), ("deck", card.deck))
    yield from (("tag", tag) for tag in card.tags)
    yield from ((field, value) for field, values in field_values(card).items() for value in values)


def _loosely(*indexes: _IdsByName) -> _IdsByName:
    loose: _IdsByName = {}
    for name, ids in chain.from_iterable(index.items() for index in indexes):
        if key := _loose(name):
            loose.setdefault(key, set()).update(ids)
    return loose


def _caseless(text: str) -> str:
    return unicodedata.normalize("NFC", text.casefold())


def _loose(text: str) -> str:
    return _JOINERS.sub("", unaccented(text))


def _advice(word: str, known: Collection[str]) -> str:
    values: dict[str, list[str]] = {}
    for field, colon, value in (name.partition(":") for name in sorted(known)):
        if colon:
            values.setdefault(field, []).append(value)
    qualified = _QUALIFIED.fullmatch(word)
    if qualified and (field := qualified[1]) in values:
        close = nearest(qualified[2], values[field])
        return f"Did you mean `{field}:{close}`?" if close else f"`{field}` can be: {_listed(values[field])}."
    if meant := [f"`{field}:{word}`" for field in values if word in values[field]]:
        return f"Did you mean {' or '.join(meant)}?"
    if close := nearest(word, sorted(known)):
        return f"Did you mean `{close}`?"
    fields = [field for field in values if field not in ("id", "deck", "tag")]
    lists = {"Decks": values.get("deck"), "Tags": values.get("tag"), "Fields, for FIELD:VALUE": fields}
    on_offer = [f"{heading}: {_listed(names)}." for heading, names in lists.items() if names]
    return " ".join([*on_offer, "`cardwright list` shows the ids."])


def _listed(names: Sequence[str]) -> str:
    shown = ", ".join(shortened(name, _MOST_LISTED) for name in names[:_MOST_LISTED])
    return f"{shown}, …" if len(names) > _MOST_LISTED else shown
