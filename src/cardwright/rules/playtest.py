"""Seeded games, steered toward the cards that no game has used yet, and what went wrong in them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from math import inf
from random import Random
from typing import Any, NamedTuple, Protocol, runtime_checkable

from cardwright.model.diagnostics import ContentError
from cardwright.model.game import Game
from cardwright.rules.engine import CardsUsed, Engine, State
from cardwright.rules.moves import Event, Fault, IllegalMove, Move
from cardwright.rules.playout import Bot, random_bot
from cardwright.rules.rule_set import RuleSet, bots_of, start_engine

# Budgets count games and moves, never time, so that every machine plays the same games.
_USUAL_MOVES = 2_000
_MOST_MOVES = 100_000
_FRUITLESS_GAMES = 300
# Looking for faults costs more than playing: in a very long game, only its start and its end are watched.
_WATCHED_MOVES = 500
_MOVES_IN_ONE_TURN = 5_000
_STEPS_TO_A_MOVE = 40
_MUCH_NEARER = 0.9
_FAITHFUL = 0.95


@runtime_checkable
class _Watchable(Protocol):
    def start_watched(self, gaps: dict[str, float]) -> State[Any]:
        """A new game that notes in `gaps` how near each card comes to being taken: 0 if it could be."""


class PlaytestOptions(NamedTuple):
    """`games` is the least to play: None leaves it to the budget, and 0 plays none."""

    games: int | None = None
    seed: int = 1


@dataclass
class Trial:
    """One game, as far as it went. After an `error`, the last of `moves` may be half made."""

    number: int
    options: Mapping[str, Any]
    moves: list[Move] = field(default_factory=list)
    events: Sequence[Event] = ()
    used: CardsUsed = field(default_factory=CardsUsed)
    gaps: dict[str, float] = field(default_factory=dict)
    steps: int = 0
    turns: int = 0
    faults: Sequence[Fault] = ()
    error: Exception | None = None
    endless: bool = False

    @property
    def stuck(self) -> bool:
        """Whether the game could not go on. One with a broken invariant can."""
        return bool(self.error or self.endless or any(fault.span for fault in self.faults))


@dataclass
class Playtest:
    """What the games showed.

    `undrawn` and `unplayed` give, for the id of each card still waited for, a game that shows the lack:
    one that drew it, if any did. `untaken` gives the one that came nearest to taking it. They mean
    "never" only once the search is `exhausted`.
    """

    game: Game
    seed: int
    games: int = 0
    troubled: list[Trial] = field(default_factory=list)
    undrawn: dict[str, Trial] = field(default_factory=dict)
    unplayed: dict[str, Trial] = field(default_factory=dict)
    untaken: dict[str, Trial] = field(default_factory=dict)
    exhausted: bool = False

    @property
    def waited_for(self) -> set[str]:
        return {*self.undrawn, *self.unplayed, *self.untaken}


class _Table(NamedTuple):
    options: Mapping[str, Any]
    engine: Engine
    cards: frozenset[str]


def playtest(rule_set: RuleSet, game: Game, effort: PlaytestOptions, *, search: bool = True) -> Playtest:
    """Plays the usual games and then, with `search`, more for as long as they bring new cards into play.

    Raises `ContentError` if the rule set's prerequisites are not met.
    """
    tester = _Tester(rule_set, Playtest(game, effort.seed))
    if tester.lay_tables():
        tester.play_usual_games(effort.games or 0)
        if search:
            tester.search()
    return tester.found


class _Tester:
    def __init__(self, rule_set: RuleSet, found: Playtest) -> None:
        self.found = found
        self._rule_set = rule_set
        self._bots = [bot for name, bot in bots_of(rule_set).items() if name not in rule_set.opponents]
        self._tables: list[_Table] = []
        self._moves = 0
        self._taken: set[str] = set()

    def lay_tables(self) -> bool:
        """Starts an engine for each set of options, and says whether all went well."""
        for options in self._option_sets():
            unbegun = Trial(1, options)
            try:
                engine = start_engine(self._rule_set, self.found.game, options)
                to_draw = {card.id: unbegun for card in engine.cards_to_draw()}
                to_play = {card.id: unbegun for card in engine.cards_to_play()}
            except ContentError:
                if not options:
                    raise
                continue
            except Exception as error:
                self.found.troubled.append(Trial(1, options, error=error))
                return False
            self.found.undrawn |= to_draw
            self.found.unplayed |= to_play
            self._tables.append(_Table(options, engine, frozenset(to_draw | to_play)))
        return True

    def play_usual_games(self, at_least: int) -> None:
        while self.found.games < max(at_least, len(self._tables)) or self._moves < _USUAL_MOVES:
            if self._play(self._tables, _WATCHED_MOVES).stuck:
                return

    def search(self) -> None:
        found, fruitless, limit = self.found, 0, self._moves + _MOST_MOVES
        stuck = any(trial.stuck for trial in found.troubled)
        while not stuck and self._moves < limit:
            waited_for = found.waited_for
            if not waited_for or fruitless == _FRUITLESS_GAMES:
                found.exhausted = True
                return
            before = len(found.undrawn) + len(found.unplayed) + len(found.untaken)
            gaps = {card: trial.gaps[card] for card, trial in found.untaken.items()}
            useful = [table for table in self._tables if not table.cards.isdisjoint(waited_for)]
            guide = self._guide()
            guided = [table for table in self._tables if guide and table.options == guide.options]
            trial = self._play(guided or useful or self._tables, 0, guide)
            stuck = trial.stuck
            after = len(found.undrawn) + len(found.unplayed) + len(found.untaken)
            nearer = any(trial.gaps.get(card, inf) < gap * _MUCH_NEARER for card, gap in gaps.items())
            fruitless = 0 if nearer or after != before else fruitless + 1

    def _guide(self) -> Trial | None:
        """Three games in four vary one that came near to taking a card, so as to come nearer still."""
        nearest, games = list(self.found.untaken.values()), self.found.games
        return nearest[games // 4 % len(nearest)] if nearest and games % 4 else None

    def _option_sets(self) -> Iterator[Mapping[str, Any]]:
        game, seen = self.found.game, []
        for options in ({}, *self._rule_set.playtest_options(game)):
            if (whole := {**game.options, **options}) not in seen:
                seen.append(whole)
                yield options

    def _play(self, tables: Sequence[_Table], watched: int, guide: Trial | None = None) -> Trial:
        found = self.found
        lap, place = divmod(found.games, len(tables))
        table, bot = tables[place], self._bots[(lap + place) % len(self._bots)]
        found.games += 1
        trial = Trial(found.games, table.options, gaps=dict.fromkeys(self._taken, 0))
        try:
            engine, rng = table.engine, Random(f"{found.seed}/{trial.number}")
            state = engine.start_watched(trial.gaps) if isinstance(engine, _Watchable) else engine.start({})
            _play_out(state, _Steering(found, bot, rng, guide.moves if guide else ()), trial, watched)
        except Exception as error:
            trial.error = error
        # Aimless play may well never win a game that the rule set's own bots finish.
        trial.endless &= bot is not random_bot or len(self._bots) == 1
        if trial.faults or trial.error or trial.endless:
            found.troubled.append(trial)
        self._moves += (trial.steps // _STEPS_TO_A_MOVE if trial.steps else len(trial.moves)) + 1
        self._note_cards(trial)
        return trial

    def _note_cards(self, trial: Trial) -> None:
        undrawn, unplayed = self.found.undrawn, self.found.unplayed
        if trial.number == 1:
            undrawn.update(dict.fromkeys(undrawn, trial))
            unplayed.update(dict.fromkeys(unplayed, trial))
        for card in trial.used.drawn:
            undrawn.pop(card, None)
            if card in unplayed:
                unplayed[card] = trial
        for card in trial.used.played:
            unplayed.pop(card, None)
        self._taken |= trial.used.taken
        refused = self.found.untaken
        for card in sorted(trial.used.refused):
            if trial.gaps.setdefault(card, inf) <= refused.get(card, trial).gaps[card]:
                refused[card] = trial
        self.found.untaken = {card: shown for card, shown in refused.items() if card not in self._taken}


class _Steering:
    """Prefers a move that names a card still waited for, but only once a game, so that no game is skewed.

    With the moves of a `guide`, it makes them up to a random one, and mostly follows them after that.
    """

    def __init__(self, found: Playtest, bot: Bot[Any], rng: Random, guide: Sequence[Move]) -> None:
        self._guide, self._kept = guide, int(rng.random() * len(guide)) if guide else 0
        self._found, self._bot, self._rng = found, bot, rng
        self._tried: set[Move] = set()

    def pick(self, state: State[Any], choices: Sequence[Move], made: int) -> Move:
        if len(choices) == 1:
            return choices[0]
        follows = made < len(self._guide) and self._guide[made] in choices
        if follows and (made < self._kept or (made > self._kept and self._rng.random() < _FAITHFUL)):
            return self._guide[made]
        if not state.by_chance:
            move = self._toward(self._found.unplayed, choices)
            view = None if move or self._bot is random_bot else state.view(choices[0].seat)
            move = move or self._bot(view, choices, self._rng)
            if move not in choices:
                raise IllegalMove(move)
            return move
        move = None
        if choices[0].verb == "draw":
            move = self._toward(self._found.undrawn, choices) or self._toward(self._found.unplayed, choices)
        return move or random_bot(None, choices, self._rng)

    def _toward(self, cards: Mapping[str, Trial], choices: Sequence[Move]) -> Move | None:
        ids = cards.keys()
        wanted = [move for move in choices if not ids.isdisjoint(move.args) and move not in self._tried]
        if not wanted:
            return None
        self._tried.add(move := random_bot(None, wanted, self._rng))
        return move


def _play_out(state: State[Any], steering: _Steering, trial: Trial, watched: int) -> None:
    """Unlike `play_out`, it writes in `trial` as it goes, so that an exception leaves the moves behind."""
    turn_began = 0
    while choices := state.choices():
        made = len(trial.moves)
        if state.turns != trial.turns:
            trial.turns, turn_began = state.turns, made
        if made < watched and (faults := tuple(state.faults())):
            trial.faults = faults
            break
        if state.turns > state.engine.turn_limit or made - turn_began > _MOVES_IN_ONE_TURN:
            trial.endless = True
            break
        trial.moves.append(steering.pick(state, choices, made))
        state.perform(trial.moves[-1])
    trial.events, trial.used, trial.steps = state.events, state.cards_used(), state.steps_run
    trial.faults = trial.faults or tuple(state.faults())
