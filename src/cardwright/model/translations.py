"""Source texts beside their translations, as the checks compare them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from cardwright.model.game import Card
from cardwright.model.phrases import Phrase
from cardwright.model.places import Span
from cardwright.model.records import record
from cardwright.model.wording import shortened, worded

GLOSSARY = "glossary"
REMINDER_CONTEXT = "reminder:"
RULEBOOK = "rulebook"
SHARED_BACK = "back"  # a label that several cards have on their backs

Key = tuple[str, str]
"""A text's context and its source wording: its `msgctxt` and `msgid`."""


class TranslationState(StrEnum):
    """Whether a text is translated, needs review (fuzzy) or has no translation."""

    TRANSLATED = "translated"
    FUZZY = "fuzzy"
    MISSING = "missing"


@record
class Message:
    """One text to translate. A counted word has a `plural`. `cards` are those that share the text.

    A translation is complete without its `optional` texts. Each of those has a context of its own.
    `notes` are those of a line, which the game cannot tell.
    """

    context: str
    source: Phrase
    plural: Phrase | None = None
    cards: tuple[Card, ...] = ()
    optional: bool = False
    notes: tuple[str, ...] = ()

    @property
    def key(self) -> Key:
        return self.context, self.source.wording

    @property
    def name(self) -> str:
        """For a diagnostic. The rulebook's texts share a context, so they go by their first words."""
        if self.context == GLOSSARY:
            return worded("the term `{words}`", words=self.source.wording)
        if self.context == RULEBOOK:
            return worded("the rule `{words}`", words=shortened(self.source.plain, 40))
        if self.context == SHARED_BACK:
            return worded("the back `{words}`", words=shortened(self.source.wording, 40))
        return f"`{self.context}`"

    @property
    def card(self) -> str | None:
        return self.cards[0].base_id if self.cards else None


@dataclass(frozen=True, slots=True)
class Pair:
    """A source text and its translation. For a plural form, `counts` are the first numbers that take it.

    In a Comparison, the game's symbols and keywords are taken out of both wordings, and listed beside them.
    """

    message: Message
    source: Phrase
    translation: Phrase
    counts: tuple[int, ...] = ()
    source_symbols: tuple[str, ...] = ()
    own_symbols: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Term:
    """A word of the game's glossary, and the ways in which one language may write it."""

    source: str
    translations: tuple[str, ...]


@record
class Comparison:
    """A language's translations beside their sources, for the checks.

    `printed` is what each translation prints, with its placeholders filled in.
    """

    pairs: tuple[Pair, ...]
    terms: tuple[Term, ...]
    printed: Mapping[Span, str]


class TextCapacity(NamedTuple):
    """About how many characters a box holds: in its smallest type, and before the type shrinks at all."""

    most: int
    at_full_size: int


@record
class TextPlacement:
    """Where a game's texts print and how much room they have, found by drawing the game."""

    rooms: Mapping[Key, TextCapacity] = field(default_factory=dict)
    label_places: Mapping[str, Sequence[str]] = field(default_factory=dict)
