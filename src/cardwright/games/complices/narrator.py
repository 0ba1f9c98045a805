"""What `play` says in a game of Complices. The translations are in `locales/`."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import ClassVar

from cardwright.games.complices.components import Track
from cardwright.games.complices.state import View
from cardwright.games.complices.terms import CHANCE, LEVELS, OBSTACLE, SEATS, partner_of
from cardwright.rules import Event, Game, Line, Move, Narrator

WORDING: dict[str, str | Line] = {
    "introduction": "A game for two consenting adults. Any dare can be declined, at no cost. "
    "Your stop word is **{word}**: type it, and a dare ends at once.",
    "hidden-card": Line("a card", "It stands for the title of a card that you may not see."),
    "event-open": "{player} rolls a {number} to see who starts.",
    "event-turn": "**{player}’s turn**",
    "event-skip": "{player} misses this turn: {card}.",
    "event-roll": "{player} rolls a {number}.",
    "event-move": "{player} lands on square {number}.",
    "event-move-chance": "{player} lands on square {number}, a Chance square.",
    "event-move-obstacle": "{player} lands on square {number}, an Obstacle square.",
    "event-move-start": "{player} is on Start.",
    "event-move-finish": "{player} reaches the Finish.",
    "event-level": "**The game moves up to level {number}.**",
    "event-ceiling": "You agree to go no higher than level {number}.",
    "event-shuffle": "The pile is empty, so its cards are shuffled back in.",
    "event-empty-pile": "There is no card left to draw.",
    "event-draw": "{player} draws {card}.",
    "event-discard": "{player} discards {card}.",
    "event-give": "{player} gives away {card}.",
    "event-steal": "{player} steals {card}.",
    "event-play": "{player} plays {card}.",
    "event-replay": "{player} brings back {card}.",
    "event-accept": "{player} takes up {card}.",
    "event-refuse": "{player} declines {card}.",
    "event-gentler": "You settle on something gentler.",
    "event-stop": "**Stop word: the dare ends here.**",
    "event-chain-cut": "{card} would move the pawn yet again: the chain stops here.",
    "event-win": "**{player} wins!**",
    "event-prize": "{player} claims {card}.",
    "ask-play": "{player}, do you play a card?",
    "ask-answer": "{player}, do you answer {card}?",
    "ask-discard": "{player}, which card do you discard?",
    "ask-give": "{player}, which card do you give away?",
    "ask-dare": "{player}, do you take up this dare? On the card, “you” is {other}.",
    "ask-forfeit": "{player}, do you take up this forfeit?",
    "ask-done": "Over to you, {player}.",
    "ask-prize": "{player}, your prize is three dares of one level (in brackets). Pick one.",
    "move-open": "Roll a {number}",
    "move-roll": "Roll a {number}",
    "move-draw": "Draw {card}",
    "move-pass": "Pass",
    "move-play": "Play {card}",
    "move-discard": "Discard {card}",
    "move-give": "Give {card}",
    "move-steal": "Steal {card}",
    "move-accept": "Take it up",
    "move-refuse": "Decline",
    "move-refuse-gentler": "Decline, and agree on something gentler",
    "move-refuse-another": "Decline, and agree on another card",
    "move-done": "Done",
    "move-stop": "Say the stop word",
    "move-ceiling": "Agree to go no higher than level {number}",
    "move-prize": "{card} ({number})",
    "view-level": "Level {number}",
    "view-ceiling": "agreed ceiling: level {number}",
    "view-partner": "cards in your partner’s hand: {number}",
    "view-face-up": "Face up: {cards}",
    "view-running": "Obstacles, with their turns left: {cards}",
    "view-hand": "Your hand:",
}
_READ_OUT = ("play", "replay", "prize")
_TRACK_WIDTH = 24


class ComplicesNarrator(Narrator[View]):
    """Puts the views, moves and events of Complices into words."""

    locales = Path(__file__).with_name("locales")
    wordings = WORDING
    blank_notes: ClassVar = {"other": "the partner's name", "word": "the stop word"}

    @classmethod
    def can_say(cls, game: Game, label: str) -> bool:
        return label != "play-choose" and super().can_say(game, label)

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._track = Track(game)

    def introduce(self, stop_word: str) -> str:
        return self.say("introduction", word=stop_word)

    def is_secret(self, view: View, choices: Sequence[Move]) -> bool:
        """Whether the question shows a hand. An empty hand is no secret."""
        return bool(view.hand) and self._question(view, choices) in ("play", "answer", "discard", "give")

    def describe_event(self, event: Event) -> str:
        card = self.cards[event.card] if event.card else None
        text = (
            "".join(f"\n    {line}" for line in card.text.splitlines())
            if card and event.kind in _READ_OUT
            else ""
        )
        if card and card.deck == OBSTACLE and event.kind == "play":
            return text.removeprefix("\n")
        label = f"event-{event.kind}{self._square(event.number) if event.kind == 'move' else ''}"
        if label not in WORDING:
            return ""
        title = f"**{card.title}**" if card else self.say("hidden-card")
        described = self.say(label, player=self.player(event.seat), number=event.number, card=title)
        return _one_stop(described) + text

    def describe_choice(self, view: View, choices: Sequence[Move]) -> str:
        return self.say(
            f"ask-{self._question(view, choices)}",
            player=self.player(view.seat),
            other=self.player(partner_of(view.seat)),
            card=f"**{self.title(view.at_stake.id)}**" if view.at_stake else "",
        )

    def describe_move(self, move: Move) -> str:
        name = "-".join((move.verb, *move.args)) if move.verb == "refuse" else move.verb
        number = self.cards[move.args[0]].fields["level"] if move.verb == "prize" else " ".join(move.args)
        return self.say(f"move-{name}", card=" → ".join(map(self.title, move.args)), number=number)

    def describe_view(self, view: View) -> str:
        return "\n".join(self._lines(view))

    def _question(self, view: View, choices: Sequence[Move]) -> str:
        match choices[-1].verb:
            case "pass" | "play":
                return "answer" if view.at_stake else "play"
            case "refuse":
                return "forfeit" if view.at_stake and view.at_stake.effect else "dare"
            case verb:
                return verb

    def _square(self, number: int) -> str:
        if number in (0, self._track.finish):
            return "-finish" if number else "-start"
        return f"-{kind}" if (kind := self._track.squares[number]) in (CHANCE, OBSTACLE) else ""

    def _lines(self, view: View) -> Iterator[str]:
        ceiling = [self.say("view-ceiling", number=view.ceiling)] if view.ceiling < LEVELS[-1] else []
        partner = self.say("view-partner", number=view.partner_holds)
        yield " · ".join((self.say("view-level", number=view.level), *ceiling, partner))
        for seat, square in zip(SEATS, view.pawns, strict=True):
            done = square * _TRACK_WIDTH // view.finish
            track = f"{'━' * done}●{'┈' * (_TRACK_WIDTH - done)}"
            yield f"  {track} {square:>2}/{view.finish}  {self.player(seat)}"
            yield from self._listing("view-face-up", (self.title(card.id) for card in view.face_up[seat]))
            running = (f"{self.title(each.card.id)} ({each.turns})" for each in view.running[seat])
            yield from self._listing("view-running", running)
        if view.hand:
            yield self.say("view-hand")
        for card in (self.cards[held.id] for held in view.hand):
            level = self.say("view-level", number=card.fields["level"])
            yield f"    **{card.title}** ({level}) {' '.join(card.text.splitlines())}"

    def _listing(self, label: str, cards: Iterable[str]) -> Iterator[str]:
        if listed := " · ".join(cards):
            yield "    " + self.say(label, cards=listed)


def _one_stop(sentence: str) -> str:
    """The sentence without its full stop, if it ends in a title such as « Et les clés ? »."""
    return sentence[:-1] if sentence.endswith(("?**.", "!**.", "…**.", ".**.")) else sentence
