"""`play`: one game between people and bots, a move at a time."""

import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import Any

from cardwright.files.writing import write_output
from cardwright.jobs.replay import scenario_text
from cardwright.model.diagnostics import ContentError, UsageError
from cardwright.project.playable import PlayableGame, step_diagnostic
from cardwright.rules.engine import State
from cardwright.rules.moves import Move, Seat
from cardwright.rules.playout import random_bot

_NAMES_A_GAME = re.compile(rb"^game:|\A\s*\Z", re.MULTILINE)


class Match:
    """One game being played. People have the first seats, and bots the rest.

    The same seed and decisions give the same game.
    """

    def __init__(
        self, table: PlayableGame, *, people: int | None, bots: Sequence[str], names: Sequence[str], seed: int
    ) -> None:
        if table.text_errors:
            raise ContentError(table.text_errors)
        seats = table.engine.seats
        if people is None:
            people = 2 if seats == 2 and not bots else max(min(len(names), seats - bool(bots)), 1)
        if people > seats:
            raise UsageError(f"this game has {seats} seats, not {people}.")
        if len(names) > seats:
            raise UsageError(f"there are more names ({len(names)}) than seats ({seats}).")
        self.seed = seed
        self.people = range(people)
        self.state: State[Any] = table.engine.start({})
        self.moves: list[Move] = []
        self.narrator = table.rule_set.narrator(table.game)
        opponent = next(iter(table.rule_set.opponents), "")
        asked = [name or opponent for name in bots] or [opponent] * (seats - people)
        self._bots = dict(enumerate(map(table.bot, table.bot_names(asked, seats - people)), people))
        self._rng = Random(f"{seed}/play")
        self.narrator.names = {
            **{seat: self.narrator.say("bot", number=seat + 1) for seat in self._bots},
            **dict(enumerate(names)),
        }

    def unaided_move(self) -> Move | None:
        """The move of chance or of a bot, if it is up to them."""
        choices = self.state.choices()
        seat = choices[0].seat
        if self.state.by_chance:
            return random_bot(None, choices, self._rng)
        if seat in self.people:
            return None
        return (
            choices[0] if len(choices) == 1 else self._bots[seat](self.state.view(seat), choices, self._rng)
        )

    def make(self, move: Move) -> None:
        self.state = self.state.apply(move)
        self.moves.append(move)

    def require_no_fault(self) -> None:
        """Raises `ContentError` if a step of the rules has stopped the game."""
        if self.state.step_fault:
            raise ContentError([step_diagnostic(self.state, self.moves, f"(seed {self.seed})")])

    def stopping(self, seat: Seat) -> list[Move]:
        """The moves that the stop word makes now, if any. It does not wait for an answer to the card."""
        stop, legal = Move(seat, "stop"), self.state.legal_moves()
        if stop in legal:
            return [stop]
        passes = (move for move in legal if move.verb == "pass")
        return next(([move, stop] for move in passes if stop in self.state.apply(move).legal_moves()), [])

    def save(self, path: Path) -> list[str]:
        """Writes the game so far as a scenario, in place of no other kind of file. Returns what to tell."""
        with suppress(OSError):
            if path.is_file() and not _NAMES_A_GAME.search(path.read_bytes()):
                raise UsageError(f"`{path}` is not a scenario, and would be lost. Save under another name.")
        return write_output(path, scenario_text(self.state.engine, self.moves, path.parent).encode())
