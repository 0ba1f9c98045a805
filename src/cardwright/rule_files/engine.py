"""The engine of a rules file: it compiles the file, lays out the piles and starts games."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from cardwright.model import limits
from cardwright.model.diagnostics import InputError, Problem, suggest
from cardwright.model.game import Card, Game
from cardwright.rule_files.compiler import Program, RulePart, Value, names_given
from cardwright.rule_files.formulas import KnownNames
from cardwright.rule_files.setup import Setup
from cardwright.rule_files.state import RulesState, Step, StepError
from cardwright.rule_files.steps import KINDS
from cardwright.rule_files.values import Copy, as_cards, as_counted, as_number
from cardwright.rules.engine import Engine
from cardwright.rules.moves import Event
from cardwright.text.values import Allowance, BudgetExceededError

_RESERVED = ("me", "players")


class RulesEngine(Engine):
    """It must start no game if it has `problems`: the checks of a rules file report those first."""

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        assert game.rules_file
        self.rules = rules = game.rules_file
        self.table = Setup(game, rules)
        self.seats = len(self.table.players)
        self.turn_limit = rules.data.get("turn-limit", self.turn_limit)
        callers = frozenset(("card", *names_given(rules.data)))
        self.program = Program(KnownNames(game, rules), KINDS, callers)
        self.problems = self.program.problems
        self._opening = RulesState(self, self.table, self.program.places)
        whole = RulePart(self.program, rules.data, rules.origin, "steps")
        self._check_declarations(whole)
        for name, effect in rules.section("effects").items():
            source = replace(whole.part("effects").part(name), data=effect, effect=name)
            self.program.effects[name] = source.naming("amount", None).steps("do")
        self._opening.defer(self._scoring(replace(whole, key="winner")))
        self._opening.defer(whole.steps("steps"))
        contents = self._starting_values(whole, "piles", "cards", as_cards)
        starts = self._starting_values(whole, "counters", "start", as_counted)
        if not self.problems:
            self._lay_out(contents, starts)

    def start(self, setup: Mapping[str, Any]) -> RulesState:
        return self.start_watched(None)

    def start_watched(self, gaps: dict[str, float] | None) -> RulesState:
        state = self._opening.copy()
        state.gaps = gaps
        state.run()
        return state

    def cards_in_piles(self) -> set[str]:
        return {card.id for pile in self._opening.piles for card in pile[:]}

    def cards_to_draw(self) -> Iterable[Card]:
        """A card is in play from the start in a player's pile, in full view, or in one that is only read."""
        named, drawn_from = self.program.vocabulary.named, self.program.sources
        in_play = {
            card.id
            for pile in self._opening.piles
            if pile.place.owner or pile.place.witnesses is None or pile.place.name in named - drawn_from
            for card in pile[:]
        }
        return [card for card in self._cards_meant() if card.id not in in_play]

    def cards_to_play(self) -> Iterable[Card]:
        """Those with an effect that has steps."""
        steps, cards = self.program.effects, self.table.cards
        return [
            card for card in self._cards_meant() if any(steps[name] for name, _ in cards[card.id].effects)
        ]

    def _cards_meant(self) -> list[Card]:
        """A deck of which no card is in a pile or has an effect is left in the box, as player aids are."""
        in_piles, cards = self.cards_in_piles(), self.table.cards
        decks = {card.deck for card in self.game.cards if card.id in in_piles or cards[card.id].effects}
        return [card for card in self.game.cards if card.copies and card.deck in decks]

    def _check_declarations(self, whole: RulePart) -> None:
        piles, counters, origin = self.rules.section("piles"), self.rules.section("counters"), whole.origin
        for section, declared in (("piles", piles), ("counters", counters)):
            for name in declared:
                if name in _RESERVED or (section == "counters" and name in piles):
                    whole.complain(
                        origin.key_at(section, name), f"the name `{name}` is taken", "choose another"
                    )
        for name, pile in piles.items():
            others = [other for other in piles if other != name]
            if "refill" in pile and pile["refill"] not in others:
                message = f"there is no other pile named `{pile['refill']}`"
                whole.complain(origin.at("piles", name, "refill"), message, suggest(pile["refill"], others))
            if pile.get("visible") == "owner" and not pile.get("per-player"):
                hint = "add `per-player: true`, or write `all` or `none`"
                whole.complain(origin.at("piles", name, "visible"), "a shared pile has no owner", hint)
        for name, counter in counters.items():
            if counter.get("pawn") and not (self.game.board and self.game.board.zones):
                hint = "give the game a `board` in game.yaml: a track, loop or spiral"
                whole.complain(origin.at("counters", name, "pawn"), "a pawn needs a track", hint)

    def _scoring(self, whole: RulePart) -> Step:
        """The last step of every game."""
        if "winner" not in whole.data:
            return whole.placed(lambda state: None)
        (key,) = whole.data["winner"]
        score, best_of = whole.part("winner").value(key, as_number), max if key == "most" else min

        def finish(state: RulesState) -> None:
            scores = []
            for state.me in self.table.players:
                scores.append(score(state) + 0)
            state.scores, best = tuple(scores), best_of(scores)
            state.best = tuple(seat for seat, value in enumerate(scores) if value == best)
            state.winner, kind = (state.best[0], "win") if len(state.best) == 1 else (None, "tie")
            state.events += [Event("score", seat, words=(str(value),)) for seat, value in enumerate(scores)]
            state.events += [Event(kind, seat) for seat in state.best]

        return whole.placed(finish)

    def _starting_values(self, whole: RulePart, section: str, key: str, convert: Any) -> dict[str, Value]:
        found, program = {}, self.program
        if section == "piles":
            program = replace(program, vocabulary=program.vocabulary.before_the_deal())
        for name, settings in self.rules.section(section).items():
            if key in settings:
                source = replace(whole.part(section).part(name), key=key, program=program)
                is_word = section == "counters" and source.is_word(settings[key])
                written = repr(settings[key]) if is_word else settings[key]
                found[name] = source.formula(written, source.origin.at(key), convert)[0]
        return found

    def _lay_out(self, contents: Mapping[str, Value], starts: Mapping[str, Value]) -> None:
        state, players = self._opening, self.table.players
        try:
            with Allowance(limits.EXPRESSION_STEPS):
                self._fill_piles(contents)
                for place in self.table.counters:
                    state.me = place.owner or players[0]
                    state.counters[place.index] = starts[place.name](state) if place.name in starts else 0
        except StepError as error:
            self.problems.append(Problem(error.span, error.message, error.hint))
        except InputError as error:
            self.problems.append(Problem(self.rules.origin.at("piles"), error.message, error.hint))
        except BudgetExceededError:
            message = f"the set-up goes through more than {limits.EXPRESSION_STEPS:,} items of lists"
            self.problems.append(Problem(self.rules.origin.at("piles"), message, "use shorter lists"))
        for pile in state.piles:
            if self.rules.section("piles")[pile.place.name].get("shuffled"):
                state.shuffle(pile)

    def _fill_piles(self, contents: Mapping[str, Value]) -> None:
        state, wanted = self._opening, []
        for pile in state.piles:
            state.me = pile.place.owner or self.table.players[0]
            cards = contents[pile.place.name](state) if pile.place.name in contents else []
            wanted += [(card, pile) for card in cards]
        if sum(card.fields["copies"] for card, _ in wanted) > limits.CARDS_IN_PLAY:
            raise InputError(f"the piles hold more than {limits.CARDS_IN_PLAY:,} cards", "use fewer copies")
        wanted = [(card, pile) for card, pile in wanted for _ in range(card.fields["copies"])]
        in_order = sorted(range(len(wanted)), key=lambda at: wanted[at][0].rank)
        numbers = {at: number for number, at in enumerate(in_order)}
        state.lies_in = [wanted[at][1].place for at in in_order]
        for at, (card, pile) in enumerate(wanted):
            pile.append(Copy(card.id, card.rank, numbers[at], card.fields, card.effects, card.draws))
