"""Piles, counters, cards and moves in words, for any rules file."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, zip_longest
from pathlib import Path
from typing import Any, ClassVar

from cardwright.model.game import Card, Game
from cardwright.model.lines import Line
from cardwright.model.phrases import Phrase
from cardwright.rule_files.values import Player
from cardwright.rule_files.view import PileView, View
from cardwright.rules.moves import Event, Move, Seat
from cardwright.rules.narrator import Narrator
from cardwright.text.lines import LineSet

_CARDS_IN_FULL = 8
_NOT_SHOWN = frozenset({"id", "copies", "effect", "deck", "allow", "image", "icon", "back"})
# A line comes up only if the rules file has this word.
_NEEDS = {"event-refill": "refill", "event-roll": "roll"} | dict.fromkeys(
    ("event-score", "event-win", "event-tie"), "winner"
)
_QUOTED = re.compile(r"""(?<!\()['"](\w[\w -]*)['"]""")  # but not the field in `map('suit')`
_WORD = re.compile(r"[^\W\d][\w -]*")
_NEVER_SAID = ("play-continue", "play-timer", "play-time-up")
_NAME_NOTES = {
    "move": "The name of a move.",
    "pile": "The name of a pile of cards.",
    "counter": "The name of a counter.",
    "field": "The name of a card's field.",
    "icon": "The word for an icon.",
    "word": "A word that is picked or held, or a kind of square.",
}


class RulesNarrator(Narrator[View]):
    """Names are worded by the labels `move-…`, `pile-…`, `counter-…`, `field-…`, `word-…` and `icon-…`.

    A name without a label is a line like any other.
    """

    locales = Path(__file__).with_name("locales")
    wordings: ClassVar = {
        "hidden-card": Line("a card", "It stands for the title of a card that you may not see."),
        "hidden-cards": Line("face down", "It stands for the titles of cards that move unseen."),
        "event-turn": "Turn: {player}",
        "event-refill": "{source} is shuffled into {pile}.",
        "event-roll": "{player} rolls {number}.",
        "event-score": "{player} scores {number}.",
        "event-win": "{player} wins.",
        "event-tie": "{player} shares the win.",
    }
    blank_notes: ClassVar = {"source": "a pile's name", "pile": "the name of the pile that was empty"}

    @classmethod
    def can_say(cls, game: Game, label: str) -> bool:
        assert game.rules_file
        return label not in _NEVER_SAID and (label not in _NEEDS or _NEEDS[label] in game.rules_file.words)

    @classmethod
    def line_set(cls, game: Game) -> LineSet:
        usual = super().line_set(game)
        names = {
            f"{kind}-{name}": Line(_as_words(kind, name), _NAME_NOTES[kind])
            for kind, name in _names(game)
            if _label_of(game, kind, name) is None
        }
        return usual._replace(lines={**usual.lines, **names}, names=names.keys())

    def describe_view(self, view: View) -> str:
        lines: list[str] = []
        seats = sorted({owner for _, owner, *_ in (*view.piles, *view.counters) if isinstance(owner, Seat)})
        for owner in (None, *sorted(seats, key=lambda seat: seat == view.seat)):
            counters = [self._counter(name, value) for name, of, value in view.counters if of == owner]
            heading = [] if owner is None else [f"**{self.player(owner)}**"]
            lines += filter(None, [" · ".join(heading + counters)])
            piles = [pile for pile in view.piles if pile.owner == owner]
            if only_counted := [self._pile_heading(pile) for pile in piles if not pile.cards]:
                lines.append(f"  {' · '.join(only_counted)}")
            for pile in piles:
                lines += self._pile_lines(pile, in_full=owner in (None, view.seat))
        return "\n".join(lines)

    def describe_move(self, move: Move) -> str:
        picked = (
            self._card(self.cards[word]) if word in self.cards else self._word(word) for word in move.args
        )
        return " ".join((self._label("move", move.verb), *picked))

    def describe_events(self, events: Sequence[Event]) -> list[tuple[Event, str]]:
        """Cards that go the same way share a line, and one that is laid down to be played needs none."""
        told = [
            event
            for event, after in zip_longest(events, events[1:])
            if not (
                event.kind in ("draw", "move")
                and after
                and after.card == event.card
                and self._is_read_out(after)
            )
        ]
        lines: list[tuple[Event, str]] = []
        for way, same in groupby(told, lambda event: event.kind in ("draw", "move") and event.words):
            some = list(same)
            lines += [(some[0], self._moved(some))] if way else super().describe_events(some)
        return lines

    def describe_event(self, event: Event) -> str:
        player, words = self.player(event.seat), event.words
        card = self.title(event.card) if event.card else self.say("hidden-card")
        match event.kind:
            case "turn":
                return f"**{self.say('event-turn', player=player)}**"
            case "draw" | "move":
                return self._moved([event])
            case "refill":
                source, pile = (self._place("pile", word) for word in words)
                return "  " + self.say("event-refill", source=source, pile=pile)
            case "choose":
                picked = (
                    [self._word(word) for word in words[1:]]
                    if event.target is None
                    else [self.player(event.target)]
                )
                picked += [card] if event.card or event.witnesses is not None else []
                return f"{player}: {' '.join((self._label('move', words[0]), *picked))}"
            case "play" if event.card and self._is_read_out(event):
                return f"  **{card}**: {self._text(self.cards[event.card])}"
            case "roll":
                face = " ".join(map(self._word, words[1:]))
                return self.say("event-roll", player=player, number=face)
            case "count":
                value = self._word(words[1]) if event.target is None else self.player(event.target)
                return f"  {self._place('counter', words[0])} = {value}{self._square(*words)}"
            case "score":
                return self.say("event-score", player=player, number=words[0])
            case "win":
                return f"**{self.say('event-win', player=player)}**"
            case "tie":
                return f"**{self.say('event-tie', player=player)}**"
        return ""

    def title(self, word: str) -> str:
        card = self.cards.get(word)
        return self._spoken(card.texts["title"]) if card and card.title else word

    def _text(self, card: Card) -> str:
        return self._spoken(card.texts["text"])

    def _spoken(self, phrase: Phrase) -> str:
        """A terminal has no icons: each reads as its label `icon-NAME`, or else as its name."""
        if phrase.runs is None:
            return phrase.plain
        said = ""
        for before, run in zip((None, *phrase.runs), phrase.runs, strict=False):
            words = self._icon(run.text) if run.icon else run.text
            touches = before and (before.icon or run.icon) and said[-1:].isalnum() and words[:1].isalnum()
            said += f" {words}" if touches else words
        return said

    def _is_read_out(self, event: Event) -> bool:
        return event.kind == "play" and bool(event.card and self.cards[event.card].text)

    def _moved(self, events: Sequence[Event]) -> str:
        source, target = events[0].words
        if source.partition(":")[2] == target.partition(":")[2]:
            source = source.partition(":")[0]
        hidden = self.say("hidden-cards")
        counts = Counter(self.title(event.card) if event.card else hidden for event in events)
        cards = ", ".join(_times(count) + title for title, count in counts.items())
        return f"  {self._place('pile', source)} → {self._place('pile', target)}: {cards}"

    def _icon(self, name: str) -> str:
        return self.say(f"icon-{name}", _as_words("icon", name))

    def _label(self, kind: str, name: str) -> str:
        label = _label_of(self.game, kind, name)
        return self._spoken(label) if label else self.say(f"{kind}-{name}", _as_words(kind, name))

    def _word(self, value: Any) -> str:
        if type(value) is Player:
            return self.player(value.seat)
        if isinstance(value, list):
            return ", ".join(map(self._word, value))
        return "–" if value in (None, "None") else self._label("word", str(value))

    def _place(self, kind: str, word: str) -> str:
        name, _, seat = word.partition(":")
        return self._label(kind, name) + (f" ({self.player(Seat(seat) - 1)})" if seat else "")

    def _counter(self, name: str, value: Any) -> str:
        return f"{self._label('counter', name)} {self._word(value)}{self._square(name, str(value))}"

    def _square(self, place: str, value: str) -> str:
        """The kind of square that a pawn stands on."""
        rules, board = self.game.rules_file, self.game.board
        if not (rules and board and rules.section("counters")[place.partition(":")[0]].get("pawn")):
            return ""
        kinds = ["start", *(kind for zone in board.zones for kind in zone.squares), "finish"]
        return f" ({self._word(kinds[int(value)])})" if value.isdecimal() and int(value) < len(kinds) else ""

    def _pile_heading(self, pile: PileView) -> str:
        return f"{self._label('pile', pile.name)} ({pile.size})"

    def _pile_lines(self, pile: PileView, *, in_full: bool) -> Iterator[str]:
        if not pile.cards:
            return
        heading = f"  {self._pile_heading(pile)}"
        if in_full and len(set(pile.cards)) <= _CARDS_IN_FULL:
            yield heading
            yield from (
                f"    {_times(n)}{self._card(self.cards[id])}" for id, n in Counter(pile.cards).items()
            )
        else:
            titles = (f"{_times(len(list(same)))}{self.title(id)}" for id, same in groupby(pile.cards))
            yield f"{heading}: {', '.join(titles)}"

    def _card(self, card: Card) -> str:
        """Its title, the fields that the rules read and its words do not give, and its text."""
        fields = [
            self._label("field", name)
            + (
                ""
                if value is True
                else f" {self._spoken(card.texts[name]) if name in card.texts else self._word(value)}"
            )
            for name, value in _shown_fields(card, self.game).items()
        ]
        title = self.title(card.id) + (f" ({', '.join(fields)})" if fields else "")
        return f"{title}: {' '.join(self._text(card).splitlines())}" if card.text else title


def _shown_fields(card: Card, game: Game) -> dict[str, Any]:
    assert game.rules_file
    wordings = " ".join(text.wording for text in card.texts.values() if "{{" in text.wording)
    return {
        name: value
        for name, value in card.fields.items()
        if name in game.rules_file.words
        and name not in (*_NOT_SHOWN, "title", "text")
        and name not in wordings
        and value is not False
    }


def _label_of(game: Game, kind: str, name: str) -> Phrase | None:
    return game.labels.get(f"{kind}-{name}") or (None if kind == "icon" else game.labels.get(name))


def _as_words(kind: str, name: str) -> str:
    return name.replace("-" if kind == "icon" else "_", " ")


def _names(game: Game) -> Iterator[tuple[str, str]]:
    """The kind and the name of all that a game's narration may name."""
    rules = game.rules_file
    assert rules
    counters = rules.section("counters")
    yield from (("pile", name) for name in rules.section("piles"))
    yield from (("counter", name) for name in counters)
    yield from (("move", verb) for verbs in _under("choose", rules.data) for verb in verbs or ())
    words = [each.get("start") for each in counters.values()]
    # An expression holds a word between quotes, and a list holds it bare.
    for value in (value for key in ("pick", "roll", "set") for value in _under(key, rules.data)):
        words += value if isinstance(value, list) else []
        texts = value.values() if isinstance(value, dict) else [value]
        words += (word for text in texts if isinstance(text, str) for word in _QUOTED.findall(text))
    if game.board and any(each.get("pawn") for each in counters.values()):
        words += ("start", *(kind for zone in game.board.zones for kind in zone.squares), "finish")
    for card in game.cards:
        for name, value in _shown_fields(card, game).items():
            yield "field", name
            words += [] if name in card.texts else value if isinstance(value, list) else [value]
        runs = (run for text in card.texts.values() for run in text.runs or ())
        yield from (("icon", run.text) for run in runs if run.icon)
    yield from (("word", word) for word in words if isinstance(word, str) and _WORD.fullmatch(word))


def _under(key: str, data: Any) -> Iterator[Any]:
    """Each value of this key, at any depth."""
    if isinstance(data, dict) and key in data:
        yield data[key]
    for part in data.values() if isinstance(data, dict) else data if isinstance(data, list) else ():
        yield from _under(key, part)


def _times(count: int) -> str:
    return f"{count} × " if count > 1 else ""
