"""Reads in a card's text how many squares and turns it speaks of."""

import re
from collections.abc import Iterator
from functools import cached_property, lru_cache

from cardwright.games.complices.checks.lexicon import LEXICONS, Lexicon
from cardwright.rules import TIME, Card, Figure, Game, Quantity, Reading, words_for

SQUARES, TURNS, _ROLLS = "squares", "turns", "rolls"

_CLAUSE = re.compile(r"[^.,;:!?…]+")
# A shorter time can be counted aloud, and whole hours are no length of a dare.
_TIMER_SECONDS = (30, 3599)


class CardText(Reading):
    """A card's `text`, read with the words that Complices has for its language."""

    def __init__(self, game: Game, card: Card) -> None:
        phrase = card.texts["text"]
        self.lexicon = lexicon = LEXICONS.get(re.split("[-_@]", phrase.language)[0], Lexicon())
        listed = {SQUARES: lexicon.squares, TURNS: lexicon.turns}
        units = {kind: f"{words}|{words_for(game, kind, phrase.language)}" for kind, words in listed.items()}
        super().__init__(card, phrase, units | ({_ROLLS: lexicon.rolls} if "lasts" in card.fields else {}))

    def has(self, words: str, text: str | None = None) -> bool:
        """Whether a word starts with one of these."""
        return bool(re.search(rf"(?<![^\W\d_])(?:{words})", self.text if text is None else text))

    def clauses(self) -> Iterator[re.Match[str]]:
        return _CLAUSE.finditer(self.text)

    @cached_property
    def quantities(self) -> list[Quantity]:
        return [
            each._replace(kind=TURNS if each.kind == _ROLLS else each.kind, firm=self._is_firm(each))
            for each in super().quantities
        ]

    @property
    def bare_figures(self) -> list[Figure]:
        """The numbers that count no time, squares or turns."""
        counting = {each.start for each in self.quantities}
        return [each for each in self.figures if each.start not in counting]

    def _is_firm(self, said: Quantity) -> bool:
        """Tells the squares and turns of the race from those of a comic strip or a dance."""
        lexicon, start, end = self.lexicon, said.start, said.end
        if said.kind == TIME:
            needs_timer = _TIMER_SECONDS[0] <= said.value <= _TIMER_SECONDS[1] and not said.incidental
            return said.firm or (needs_timer and "duration" not in self.card.fields)
        is_article = said.spelt and said.value == 1 and not self.follows(lexicon.counting, start)
        if said.kind == _ROLLS or is_article or not said.firm:
            return False
        if said.kind == SQUARES and (
            self.follows(lexicon.moving, start) or self.precedes(f"{lexicon.forward}|{lexicon.backward}", end)
        ):
            return True
        return not (self.follows(lexicon.other_sense, start) or self.precedes(lexicon.other_sense_after, end))


def readings(game: Game) -> Iterator[CardText]:
    """The text of each card. One that failed to fill in is reported where it stands, and left out here."""
    return (_reading(game, card) for card in game.cards if card.text)


# Several checks read each text.
_reading = lru_cache(maxsize=512)(CardText)
