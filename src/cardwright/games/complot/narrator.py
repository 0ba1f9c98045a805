"""What `play` says in a game of Complot. Characters and actions take their names from the cards."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import ClassVar

from cardwright.games.complot.lineup import read_lineup
from cardwright.games.complot.terms import FACTIONS
from cardwright.games.complot.view import Question, View
from cardwright.rules import Event, Game, Line, Move, Narrator, Seat

WORDS: dict[str, str | Line] = {
    "play-introduction": (
        "Your cards are secret, and you may claim any character. Anyone may challenge a claim: "
        "whoever is wrong loses a card. The last player with a card wins."
    ),
    "event-act": "**{player}: {power}.**",
    "event-act-on": "**{player}: {power}, aimed at {target}.**",
    "event-claim": "{player} claims the {card}.",
    "event-deny": "{player} claims to hold no {card}.",
    "event-block": "{player} blocks, claiming the {card}.",
    "event-challenge": "{player} challenges {target}!",
    "event-proved": "{player} told the truth.",
    "event-reveal": "{player} shows the {card} and shuffles it into the deck.",
    "event-exposed": "{player} was bluffing!",
    "event-refund": "{player} takes back {coins}.",
    "event-blocked": "The block stands.",
    "event-gain": "{player} takes {coins}.",
    "event-steal": "{player} steals {coins} from {target}.",
    "event-embezzle": "{player} takes {coins} from the reserve.",
    "event-convert": "{player} changes faction: {faction}.",
    "event-draw": "{player} draws the {card}.",
    "event-return": "{player} puts back {cards}.",
    "event-show": "{player} shows the {card} to {target}.",
    "event-show-hidden": "{player} shows a card to {target}.",
    "event-swap": "{player} has {target} replace it.",
    "event-leave": "{player} lets {target} keep it.",
    "event-lose": "{player} loses the **{card}**.",
    "event-out": "{player} is out.",
    "event-win": "**{player} wins!**",
    "move-pass": "Let it go",
    "move-challenge": "Challenge",
    "move-block": "Block with the {cards}",
    "move-lose": "Lose the {cards}",
    "move-keep": "Keep {cards}",
    "move-show": "Show the {cards}",
    "move-draw": "Draw the {cards}",
    "move-swap": "Have it replaced",
    "move-leave": "Leave it",
    "ask-act": "{player}, which action do you take?",
    "ask-challenge": "{player}, do you challenge {claimant}’s {card}?",
    "ask-challenge-denial": "{player}, {claimant} denies holding the {card}: do you challenge?",
    "ask-block": "{player}, do you block?",
    "ask-lose": "{player}, which card do you lose?",
    "ask-keep": "{player}, what do you keep?",
    "ask-show": "{player}, which card do you show?",
    "ask-judge": "{player}, what becomes of the card that you saw?",
    "view-seat": "{player}: {facts}",
    "view-out": "out",
    "view-lost": "lost: {cards}",
    "view-claimed": "has claimed: {cards}",
    "view-glimpsed": "showed you: {cards}",
    "view-reserve": "Reserve: {coins}",
    "view-hand": "Your hand: **{cards}**",
    "view-drawn": "You drew: **{cards}**",
    "count-coins": Line("{number} coin", "It fills the placeholder `coins`.", plural="{number} coins"),
    "count-cards": Line("{number} card", "How many a player holds or puts back.", plural="{number} cards"),
    "faction-monarchist": "monarchist",
    "faction-populist": "populist",
}


class ComplotNarrator(Narrator[View]):
    """Puts the views, moves and events of Complot into words."""

    locales = Path(__file__).with_name("locales")
    wordings = WORDS
    blank_notes: ClassVar = {
        "claimant": "the name of the player who made the claim",
        "coins": "a count, such as “2 coins”",
        "faction": "your word for “monarchist” or “populist”",
        "facts": "that player's cards, coins and claims",
        "power": "the name of an action",
    }

    @classmethod
    def can_say(cls, game: Game, label: str) -> bool:
        return label != "play-continue" and super().can_say(game, label)

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._actions = read_lineup(game).actions

    def introduce(self, stop_word: str) -> str:
        return self.say("play-introduction")

    def describe_event(self, event: Event) -> str:
        label = f"event-{event.kind}"
        if event.kind == "act" and event.target is not None:
            label += "-on"
        elif event.kind in ("draw", "show") and event.card is None:
            label += "-hidden"
        if label not in WORDS:
            return ""
        return self.say(
            label,
            player=self.player(event.seat),
            target="" if event.target is None else self.player(event.target),
            card=self.title(event.card or ""),
            power=self._text(event.card, "power"),
            coins=self._count("coin", event.number),
            cards=self._count("card", event.number),
            faction=self.say(f"faction-{FACTIONS[event.number]}") if event.kind == "convert" else "",
        )

    def describe_move(self, move: Move) -> str:
        action = self._actions.get(move.verb)
        if action is None:
            return self.say(f"move-{move.verb}", cards=" + ".join(map(self.title, move.args)))
        words = [f"**{self._text(action.card, 'power')}**"]
        words += [f"({self.title(action.claims)})"] if action.claims else []
        words += [f"→ {self.player(int(seat) - 1)}" for seat in move.args]
        return f"{' '.join(words)} — {self._text(action.card, 'summary')}"

    def describe_choice(self, view: View, choices: Sequence[Move]) -> str:
        label, player = f"ask-{view.question}", self.player(view.seat)
        if view.question is Question.CHALLENGE and (claim := view.claim):
            label += "-denial" if claim.denial else ""
            return self.say(
                label, player=player, claimant=self.player(claim.seat), card=self.title(claim.card)
            )
        return self.say(label, player=player) if label in WORDS else super().describe_choice(view, choices)

    def describe_view(self, view: View) -> str:
        """The whole table before an action, and only the hand before an answer."""
        lines = [*self._table(view)] if view.question in (Question.ACT, None) else []
        lines += self._listing("hand", view.hand)
        lines += self._listing("drawn", view.drawn)
        return "\n".join(lines)

    def _table(self, view: View) -> Iterator[str]:
        for seat in range(view.lineup.players):
            yield self.say("view-seat", player=self.player(seat), facts=" · ".join(self._facts(view, seat)))
        if view.factions:
            yield self.say("view-reserve", coins=self._count("coin", view.reserve))

    def _facts(self, view: View, seat: Seat) -> Iterator[str]:
        if view.holding[seat]:
            yield self._count("card", view.holding[seat])
            yield self._count("coin", view.coins[seat])
            yield from (self.say(f"faction-{faction}") for faction in view.factions[seat : seat + 1])
            yield from self._listing("claimed", sorted(view.histories[seat].claimed))
            yield from self._listing("glimpsed", filter(None, [view.glimpsed[seat]]))
        else:
            yield self.say("view-out")
        yield from self._listing("lost", view.lost[seat])

    def _listing(self, name: str, cards: Iterable[str]) -> Iterator[str]:
        if listed := ", ".join(map(self.title, cards)):
            yield self.say(f"view-{name}", cards=listed)

    def _count(self, thing: str, number: int) -> str:
        """A label has no plural forms, so a game may give none and one a label each."""
        label = {0: f"count-no-{thing}s", 1: f"count-{thing}"}.get(number, "")
        return self.say(label if label in self.game.labels else f"count-{thing}s", number=number)

    def _text(self, card: str | None, field: str) -> str:
        texts = self.cards[card].texts if card else {}
        return texts[field].plain if field in texts else ""
