"""Views, moves and events in words, for people who play in a terminal."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, ClassVar, Generic

from cardwright.model.game import Game
from cardwright.model.lines import Line
from cardwright.rules.engine import View
from cardwright.rules.moves import Event, Move, Seat
from cardwright.text.lines import Lines, LineSet, lines_in, with_blanks

_KINDS = {
    "ask": "A question above a menu.",
    "event": "It tells what has happened.",
    "move": "An entry of a menu.",
    "view": "Part of the summary of the table.",
}
_KEYS = "Leave the keys as they are."


class Narrator(Generic[View]):
    """Puts a game into words, in the language of `game`. A rule set subclasses it for better wording.

    What it says may hold line breaks, and `**bold**` for what matters most.
    """

    locales: ClassVar[Path] = Path(__file__).with_name("locales")
    """A folder of `<language>.po` files, whose `msgctxt` and `msgid` are the label and English of `say`.

    A subclass names its own, and keeps its parents' for whatever that lacks.
    """

    wordings: ClassVar[Mapping[str, str | Line]] = {
        "player": "Player {number}",
        "bot": Line("Bot {number}", "A player that the computer plays."),
        "play-choose": "{player}, what do you do?",
        "play-seed": Line("Seed {number}", "The number that gives the same deal again."),
        "play-over": "The game is over.",
        "play-left": "The game stops here.",
        "play-continue": Line("Continue", _KINDS["move"]),
        "play-curtain": "For {player}’s eyes only: press Enter.",
        "play-timer": "Timer",
        "play-time-up": "Time is up!",
        "play-paused": Line("Nothing is under way. Take your time, or leave with q.", _KEYS),
        "play-unknown": "Type a number from 1 to {number}, then Enter.",
        "play-keys": Line("+ more · s save · q quit", _KEYS),
        "play-saved": "Saved in {file}",
    }
    """The English of each line, by label, for a game's translators. A subclass adds its own."""

    blank_notes: ClassVar[Mapping[str, str]] = {
        "card": "a card's title",
        "cards": "one or more cards",
        "file": "a file's name",
        "player": "a player's name",
        "target": "another player's name",
    }
    """What each blank stands for. A subclass adds its own."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.cards = {card.id: card for card in game.cards}
        self.names: Mapping[Seat, str] = {}
        self._translations = Lines(self._as_line_set(self._declared_lines()), game.language, game.lines)

    @classmethod
    def can_say(cls, game: Game, label: str) -> bool:
        """Whether this line may come up in this game. Its translators are spared the others."""
        if label in ("play-timer", "play-time-up"):
            return any("duration" in card.fields for card in game.cards)
        return True

    @classmethod
    def line_set(cls, game: Game) -> LineSet:
        """The lines to translate for this game: its `wordings`, and any others in its `locales`."""
        shipped = (lines_in(folder) for folder in cls._of_each_class("locales"))
        lines = {label: line for some in shipped for label, line in some.items()} | cls._declared_lines()
        return cls._as_line_set(
            {
                label: line._replace(note=line.note or _KINDS.get(label.partition("-")[0], ""))
                for label, line in lines.items()
                if line.english and label not in game.labels and cls.can_say(game, label)
            }
        )

    @classmethod
    def _as_line_set(cls, lines: Mapping[str, Line]) -> LineSet:
        blanks = {name: note for some in cls._of_each_class("blank_notes") for name, note in some.items()}
        return LineSet("play", "Said by `cardwright play`.", lines, blanks, cls._of_each_class("locales"))

    @classmethod
    def _declared_lines(cls) -> dict[str, Line]:
        every = (each for some in cls._of_each_class("wordings") for each in some.items())
        return {label: Line(line) if isinstance(line, str) else line for label, line in every}

    @classmethod
    def _of_each_class(cls, attribute: str) -> list[Any]:
        """From this class's furthest parent down."""
        return [vars(kind)[attribute] for kind in reversed(cls.__mro__) if attribute in vars(kind)]

    def say(self, label: str, english: str | None = None, **blanks: object) -> str:
        """The game's own `label`, else the line in the game's language, with each `{blank}` filled in.

        Without `english`, the line is that of `wordings`.
        """
        if label in self.game.labels:
            return with_blanks(self.game.labels[label].plain, blanks)
        line = None if english is None else Line(english)
        return with_blanks(self._translations.wording(label, blanks.get("number"), line), blanks)

    def player(self, seat: Seat) -> str:
        return self.names.get(seat) or self.say("player", number=seat + 1)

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
        return self.say("play-choose", player=self.player(choices[0].seat))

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
