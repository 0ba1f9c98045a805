"""Views, moves and events in words, for people who play in a terminal."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import ClassVar, Generic

from cardwright.model.diagnostics import UsageError
from cardwright.model.game import Game
from cardwright.model.phrases import language_tag
from cardwright.rules.engine import View
from cardwright.rules.moves import Event, Move, Seat

_BLANK = re.compile(r"\{(\w+)\}")


class Narrator(Generic[View]):
    """Puts a game into words, in the language of `game`. A rule set subclasses it for better wording.

    What it says may hold line breaks, and `**bold**` for what matters most.
    """

    locales: ClassVar[Path] = Path(__file__).with_name("locales")
    """A folder of `<language>.po` files, whose `msgctxt` and `msgid` are the label and English of `say`.

    A subclass names its own, and keeps its parents' for whatever that lacks.
    """

    def __init__(self, game: Game) -> None:
        self.game = game
        self.cards = {card.id: card for card in game.cards}
        self.names: Mapping[Seat, str] = {}
        self._translations: dict[tuple[str, str], str] = {}
        for kind in reversed(type(self).__mro__):
            if "locales" in vars(kind):
                self._translations |= _catalog(vars(kind)["locales"], game.language)

    def say(self, label: str, english: str, **blanks: object) -> str:
        """The game's own `label`, else the translation of `english`, with each `{blank}` filled in."""
        if label in self.game.labels:
            wording = self.game.labels[label].plain
        else:
            wording = self._translations.get((label, english), english)
        # `str.format` would let a label from a stranger's game reach into Python objects.
        return _BLANK.sub(lambda blank: str(blanks.get(blank[1], blank[0])), wording)

    def player(self, seat: Seat) -> str:
        return self.names.get(seat) or self.say("player", "Player {number}", number=seat + 1)

    def title(self, word: str) -> str:
        """The title of the card with this id. Any other word stays as it is."""
        return (self.cards[word].title or word) if word in self.cards else word

    def introduce(self, stop_word: str) -> str:
        """What to read before the game. Typing `stop_word` makes the move `stop`, if the rules have one."""
        return ""

    def is_secret(self, view: View, choices: Sequence[Move]) -> bool:
        """Whether this decision needs the seat's view, which other people must then not see."""
        return True

    def describe_view(self, view: View) -> str:
        return str(view)

    def describe_choice(self, view: View, choices: Sequence[Move]) -> str:
        """The question that stands above a menu."""
        return self.say("play-choose", "{player}, what do you do?", player=self.player(choices[0].seat))

    def describe_move(self, move: Move) -> str:
        """The move as an entry of its seat's menu."""
        return " ".join((self.say(f"move-{move.verb}", move.verb), *map(self.title, move.args)))

    def describe_events(self, events: Sequence[Event]) -> list[tuple[Event, str]]:
        """Those worth telling, each with its words. Override it to tell several in one line."""
        return [(event, words) for event in events if (words := self.describe_event(event))]

    def describe_event(self, event: Event) -> str:
        """The event in words, or nothing when it is not worth telling. See `Event.seen_by`."""
        words = (
            f"{self.player(event.seat)}:",
            self.say(f"event-{event.kind}", event.kind),
            self.title(event.card or ""),
            str(event.number or ""),
            "" if event.target is None else f"→ {self.player(event.target)}",
        )
        return " ".join(filter(None, words))


@cache
def _catalog(folder: Path, language: str) -> dict[tuple[str, str], str]:
    """The finished translations in a folder. Those for `fr_CA` take priority over those for `fr`."""
    from cardwright.text.po_parser import parse_po

    translations: dict[tuple[str, str], str] = {}
    for name in dict.fromkeys((language_tag(language).partition("-")[0], language.replace("-", "_"))):
        if not (path := folder / f"{name}.po").is_file():
            continue
        entries, _, _, faults = parse_po(path.read_text(encoding="utf-8-sig").split("\n"), path)
        if faults:
            span, fault = faults[0]
            raise UsageError(f"{path}:{span.line}: {fault.message}; {fault.hint}.")
        finished = (entry for entry in entries if entry.forms[0] and not (entry.fuzzy or entry.obsolete))
        translations |= {entry.key: entry.forms[0] for entry in finished}
    return translations
