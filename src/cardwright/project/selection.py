"""The cards that `--only`, `--without` and `--reprint` name."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace

from cardwright.model.diagnostics import Report, UsageError, nearest
from cardwright.model.folding import unaccented
from cardwright.model.game import Card, Game
from cardwright.model.phrase_walk import PhraseId, reworded
from cardwright.model.phrases import Phrase
from cardwright.project.sources import Names, as_names
from cardwright.text.filling import filled

_KINDS = ("id", "deck", "tag", "level")
_QUALIFIED = re.compile(rf"({'|'.join(_KINDS)})s?\s*[:=]\s*(.*)")
_JOINERS = re.compile(r"[\s:_'-]")
_MOST_LISTED = 40


class Selection:
    """Words that each name cards: an id, a deck, a tag or a level, bare or as in `tag:kiss`.

    A word that is none of those to the letter may be a title, or differ in accents, spaces and hyphens.
    """

    def __init__(self, written: Names = ()) -> None:
        self._readings = [readings for argument in as_names(written) for readings in _readings(argument)]
        self._unmet = dict.fromkeys(self._readings)
        self._known: set[str] = set()

    def __bool__(self) -> bool:
        return bool(self._readings)

    @property
    def terms(self) -> list[str]:
        return [readings[-1] for readings in self._readings]

    def ids(self, game: Game) -> set[str]:
        exact: dict[str, set[str]] = {}
        loose: dict[str, set[str]] = {}
        for card in game.cards if self else ():
            names = _names(card)
            for name in names:
                exact.setdefault(name, set()).add(card.id)
            for name in filter(None, map(_loose, (*names, card.title))):
                loose.setdefault(name, set()).add(card.id)
        self._known.update(exact)
        chosen: set[str] = set()
        for readings in self._readings:
            matches = (*map(exact.get, readings), *(loose.get(_loose(each)) for each in readings))
            if found := next(filter(None, matches), None):
                chosen |= found
                self._unmet.pop(readings, None)
        return chosen

    def require_met(self) -> None:
        """A misspelt word must not leave in what someone meant to leave out."""
        for *_, term in self._unmet:
            close = nearest(term, sorted(self._known))
            advice = f"Did you mean `{close}`?" if close else _on_offer(self._known)
            raise UsageError(f"no card has the id, deck, tag or level `{term}`. {advice}")


def kept_ids(game: Game, only: Selection, without: Selection) -> set[str]:
    return (only.ids(game) if only else {card.id for card in game.cards}) - without.ids(game)


def narrowed(game: Game, kept: Collection[str]) -> Game:
    """Cards left out stay in the game with no copies, as texts and the rulebook may still name them."""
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


def _readings(argument: str) -> Iterator[tuple[str, ...]]:
    """What each word may mean, likeliest first: `level:1,2` is two levels, and `level:3,kiss` is not."""
    if not argument.strip(", "):
        raise UsageError("a choice of cards cannot be empty. Name an id, a deck, a tag or a level.")
    kind = None
    for word in filter(None, map(str.strip, _caseless(argument).split(","))):
        if qualified := _QUALIFIED.fullmatch(word):
            kind = qualified[1]
            yield (f"{kind}:{qualified[2]}",)
        else:
            yield (f"{kind}:{word}", word) if kind else (word,)


def _names(card: Card) -> set[str]:
    values = [
        ("id", card.id),
        ("id", card.base_id),
        ("deck", card.deck),
        *(("tag", tag) for tag in card.tags),
    ]
    if card.fields.get("level") is not None:
        values.append(("level", str(card.fields["level"])))
    return {_caseless(name) for kind, value in values for name in (value, f"{kind}:{value}")}


def _caseless(text: str) -> str:
    return unicodedata.normalize("NFC", text.casefold())


def _loose(text: str) -> str:
    return _JOINERS.sub("", unaccented(text))


def _on_offer(known: Iterable[str]) -> str:
    listed = []
    for kind in _KINDS[1:]:
        if values := sorted(name.partition(":")[2] for name in known if name.startswith(f"{kind}:")):
            more = ", …" if len(values) > _MOST_LISTED else ""
            listed.append(f"{kind.title()}s: {', '.join(values[:_MOST_LISTED])}{more}.")
    return " ".join([*listed, "`cardwright list` shows the ids."])
