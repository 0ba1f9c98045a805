"""Marmite: add ingredients to the pot for as long as you dare, and serve before it boils over."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import Any, NamedTuple

from cardwright.rules import (
    Amount,
    Card,
    Engine,
    Event,
    Fault,
    Game,
    Move,
    Narrator,
    Problem,
    QuantityReader,
    RuleSet,
    Seat,
    Severity,
    State,
    check,
    statistic,
    words_for,
)


class View(NamedTuple):
    pot: int
    score: int
    goal: int


class Marmite(Engine):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.seats = game.options.get("players", 2)
        self.goal = game.options.get("goal", 20)
        self.cards = {card.id: card for card in game.cards if card.copies}
        self.deck = [card.id for card in game.cards for _ in range(card.copies)]

    def start(self, setup: Mapping[str, Any]) -> "Kitchen":
        return Kitchen(self)

    def cards_to_draw(self) -> list[Card]:
        return list(self.cards.values())


class Kitchen(State[View]):
    engine: Marmite

    def __init__(self, engine: Marmite) -> None:
        super().__init__(engine)
        self.scores = [0] * engine.seats
        self.hand_over(0)

    def hand_over(self, seat: Seat) -> None:
        self.cook = seat
        self.deck = list(self.engine.deck)
        self.pot: list[str] = []
        self.by_chance = True
        self.begin_turn(seat)

    def choices(self) -> Sequence[Move]:
        if self.winner is not None:
            return []
        if self.by_chance:
            return [Move(self.cook, "draw", (card,)) for card in self.deck]
        return [Move(self.cook, "stir"), Move(self.cook, "serve")]

    def perform(self, move: Move) -> None:
        if move.verb == "draw":
            self.add(move.args[0])
        elif move.verb == "stir":
            self.by_chance = True
        else:
            self.serve()

    def add(self, card: str) -> None:
        self.deck.remove(card)
        self.pot.append(card)
        self.by_chance = False
        self.events += [Event("draw", self.cook, card), Event("play", self.cook, card)]
        if self.engine.cards[card].fields.get("boils"):
            self.events.append(Event("boil", self.cook))
            self.hand_over((self.cook + 1) % self.engine.seats)

    def serve(self) -> None:
        self.events.append(Event("serve", self.cook, number=self.worth()))
        self.scores[self.cook] += self.worth()
        if self.scores[self.cook] >= self.engine.goal:
            self.winner = self.cook
            self.events.append(Event("win", self.cook, number=self.scores[self.cook]))
        else:
            self.hand_over((self.cook + 1) % self.engine.seats)

    def worth(self) -> int:
        return sum(self.engine.cards[card].fields.get("worth", 0) for card in self.pot)

    def view(self, seat: Seat) -> View:
        return View(self.worth(), self.scores[seat], self.engine.goal)

    def facts(self) -> Mapping[str, Any]:
        return {"scores": list(self.scores), "turn": self.cook + 1}

    def faults(self) -> Iterator[Fault]:
        if sorted(self.deck + self.pot) != sorted(self.engine.deck):
            yield Fault("a card has left the kitchen")


def careful(view: View, moves: Sequence[Move], rng: Random) -> Move:
    stir, serve = moves
    return serve if view.pot >= min(6, view.goal - view.score) else stir


@check("never-boils", Severity.ERROR)
def never_boils(game: Game) -> Iterator[Problem]:
    """Some card makes the pot boil over. Otherwise a cook could stir until the deck ran out."""
    if not any(card.copies and card.fields.get("boils") for card in game.cards):
        yield Problem(game.origin.at("decks"), "nothing makes the pot boil over", "give a card `boils: true`")


@check("wrong-worth", Severity.ERROR, each_language=True, compares=["worth"])
def wrong_worth(game: Game) -> Iterator[Problem]:
    """The points in a text are the card's `worth`."""
    for card in game.cards:
        if card.text and "worth" in card.fields:
            text, worth = card.texts["text"], Amount("worth", card.fields["worth"])
            reading = QuantityReader(card, text, {"points": words_for(game, "points", text.language)})
            for said in reading.differing("points", worth):
                yield reading.mismatch(said, worth)


@statistic("servings", "Servings")
def servings(state: Kitchen) -> Iterator[tuple[str, int]]:
    """The points in a pot that is served."""
    for event in state.events:
        if event.kind == "serve":
            yield "worth", event.number


WORDINGS = {
    "introduction": "Stir for as long as you dare, and serve before the pot boils over.",
    "choice": "The pot is worth **{pot}**. {player}, you have {score} of {goal}.",
    "event-turn": "**{player}** takes the pot.",
    "event-draw": "{player} draws: **{card}**",
    "event-boil": "{player} scores nothing.",
    "event-serve": "{player} serves a pot worth **{number}**.",
    "event-win": "**{player} wins**, with a score of {number}!",
    "move-stir": "Stir: draw another card",
    "move-serve": "Serve: score the pot",
}


class Waiter(Narrator[View]):
    wordings = WORDINGS

    def introduce(self, stop_word: str) -> str:
        return self.say("introduction")

    def is_secret(self, view: View, choices: Sequence[Move]) -> bool:
        return False

    def describe_choice(self, view: View, choices: Sequence[Move]) -> str:
        return self.say("choice", player=self.player(choices[0].seat), **view._asdict())

    def describe_move(self, move: Move) -> str:
        return self.say(f"move-{move.verb}")

    def describe_event(self, event: Event) -> str:
        blanks = {"player": self.player(event.seat), "card": self.title(event.card or "")}
        label = f"event-{event.kind}"
        return self.say(label, number=event.number, **blanks) if label in WORDINGS else ""


RULES = RuleSet(
    card_schema={
        "properties": {
            "worth": {"description": "The points that it adds.", "type": "integer", "minimum": 1},
            "boils": {"description": "Whether it ends the turn, with no points.", "type": "boolean"},
            "icon": {"description": "A Lucide icon.", "type": "string"},
            "color": {"description": "The card's colour.", "type": "string"},
        }
    },
    options_schema={
        "properties": {
            "players": {"type": "integer", "minimum": 2, "maximum": 6},
            "goal": {"type": "integer", "minimum": 1},
        },
        "additionalProperties": False,
    },
    checks=[never_boils, wrong_worth],
    prerequisites=[never_boils],
    engine=Marmite,
    bots={"careful": careful},
    statistics=[servings],
    narrator=Waiter,
)
