"""Tells people what happens in a match, and asks for their moves."""

import time
from collections.abc import Iterable, Sequence
from contextlib import nullcontext, suppress
from itertools import count
from pathlib import Path

from cardwright.cli.terminal import Terminal
from cardwright.jobs.play import Match
from cardwright.model.diagnostics import InputError, UsageError
from cardwright.rules.moves import Event, Move, Seat

_Menu = list[tuple[str, list[Move]]]
"""Entries in words, each with the moves that it makes."""

_ENTER_ONLY: _Menu = [("", [])]
_RECALLED_EVENTS = 6


class Dialogue:
    """A match as played at the terminal.

    With one person, the whole screen is theirs. With more, secrets go on a screen of their own.
    """

    def __init__(self, match: Match, stop_word: str, file: Path | None) -> None:
        self._match, self._stop_word, self._file = match, stop_word, file
        self._narrator, self._say = match.narrator, match.narrator.say
        self._terminal = Terminal()
        self._alone = len(match.people) == 1
        self._told = 0
        self._recalled = dict.fromkeys(match.people, 0)
        self._deadline: float | None = None

    def run(self) -> None:
        """Plays until the game ends or somebody leaves. A game that has a file is saved either way."""
        match, terminal = self._match, self._terminal
        if self._file:
            # A file that cannot be written is better found now than after the game.
            for note in match.save(self._file):
                terminal.say(note)
        terminal.say(f"**{self._narrator.game.title.plain}**")
        terminal.say(self._say("play-seed", number=match.seed), dim=True)
        if introduction := self._narrator.introduce(self._stop_word):
            terminal.say(f"\n{introduction}\n")
        try:
            self._tell()
            while match.state.choices() and match.state.turns <= match.state.engine.turn_limit:
                for move in self._next_moves():
                    if move in match.state.choices() or move.verb == "stop":
                        self._deadline = None
                    match.make(move)
                self._tell()
            if not match.state.step_fault:
                terminal.say("\n" + self._say("play-over"))
        except (EOFError, KeyboardInterrupt):
            terminal.say("\n" + self._say("play-left"))
        if self._file:
            self._save()
        match.require_no_fault()

    def _tell(self) -> None:
        state = self._match.state
        events, new = state.events, state.events[self._told :]
        if state.by_chance and new and new[-1].kind == "draw":
            return  # the rest of the deal is told with it
        for event in (event for event in new if event.kind == "timer"):
            self._deadline = time.monotonic() + event.number
        seen = [event.seen_by(0 if self._alone else None) for event in new]
        for event, words in self._narrator.describe_events(seen):
            self._terminal.beat()
            self._terminal.say(f"\n{words}" if event.kind == "turn" else words)
        self._told = len(events)
        self._terminal.forget_typing(but=self._is_stop)

    def _is_stop(self, typed: str) -> bool:
        return typed.casefold().strip(" !.") in (self._stop_word.casefold().strip(" !."), "stop")

    def _next_moves(self) -> list[Move]:
        match, state = self._match, self._match.state
        choices = list(dict.fromkeys(state.choices()))
        if move := match.unaided_move():
            # What a bot is in the middle of, a person may want to stop.
            if len(choices) == 1 and Move(0, "stop") in state.legal_moves():
                return self._ask(0, "", [(self._say("play-continue"), [move])])
            return [move]
        seat = choices[0].seat
        view = state.view(seat)
        secret = self._narrator.is_secret(view, choices)
        if choices == [Move(seat, "pass")] and (self._alone or not secret):
            return choices
        question = self._narrator.describe_choice(view, choices)
        menu = self._menu(sorted(choices, key=lambda move: move.verb == "pass"))
        if not secret:
            return self._ask(seat, question, menu)
        question = f"{self._narrator.describe_view(view)}\n\n{question}"
        return self._ask(seat, question, menu) if self._alone else self._ask_apart(seat, question, menu)

    def _ask_apart(self, seat: Seat, question: str, menu: _Menu) -> list[Move]:
        terminal, events = self._terminal, self._match.state.events
        if terminal.live:
            terminal.say("\n" + self._say("play-curtain", player=self._narrator.player(seat)), dim=True)
            while (moves := self._obey(seat, terminal.read(), _ENTER_ONLY)) is None:
                pass
            if moves:
                return moves
        with terminal.private_screen():
            self._recall(seat, events[self._recalled[seat] :] if terminal.live else ())
            # The turn so far is recalled again, for the seat's next question is about it too.
            turns = (at for at in reversed(range(len(events))) if events[at].kind == "turn")
            self._recalled[seat] = next(turns, len(events))
            return self._ask(seat, question, menu)

    def _recall(self, seat: Seat, events: Iterable[Event]) -> None:
        lines = self._narrator.describe_events([event.seen_by(seat) for event in events])
        for _, words in lines[-_RECALLED_EVENTS:]:
            self._terminal.say(words)

    def _ask(self, seat: Seat, question: str, menu: _Menu) -> list[Move]:
        """What people may do unasked stays behind `+`, but for the stop word."""
        terminal, match = self._terminal, self._match
        unasked = [move for move in match.state.interjections() if move.seat in match.people]
        unasked.sort(key=lambda move: move.seat != seat)
        shown = menu + self._menu(move for move in unasked if move.verb == "stop")
        terminal.say(f"\n{question}" if question else "")
        self._list(shown)
        while True:
            running, over = self._say("play-timer"), self._say("play-time-up")
            with terminal.countdown(self._deadline, running, over) if self._deadline else nullcontext():
                typed = terminal.read()
            if typed in ("+", "?"):
                rest = self._menu(move for move in unasked if move.verb != "stop")
                shown += [entry for entry in rest if entry[0] not in dict(shown)]
                self._list(shown)
            elif (moves := self._obey(seat, typed or ("1" if len(menu) == 1 else ""), shown)) is not None:
                return moves

    def _obey(self, seat: Seat, typed: str, menu: _Menu) -> list[Move] | None:
        """The moves that `typed` asks for, if it asks for any. Raises `EOFError` to leave."""
        word = typed.casefold()
        numbered = {str(number): moves for number, (_, moves) in enumerate(menu, 1)}
        if self._is_stop(typed):
            if moves := self._match.stopping(seat):
                return moves
            self._terminal.say(self._say("play-paused"))
        elif word in numbered:
            return numbered[word]
        elif not word and menu is _ENTER_ONLY:
            return []
        elif word in ("q", "quit"):
            raise EOFError
        elif word in ("s", "save"):
            self._save_on_request()
        elif move := self._written_move(seat, typed):
            return [move]
        else:
            self._terminal.say(self._say("play-unknown", number=len(menu)))
        return None

    def _written_move(self, seat: Seat, typed: str) -> Move | None:
        with suppress(InputError):
            move = self._match.state.engine.read_move(f"{seat + 1} {typed}")
            if move in self._match.state.legal_moves():
                return move
        return None

    def _menu(self, moves: Iterable[Move]) -> _Menu:
        """Moves of several seats that read the same are one entry."""
        entries: dict[tuple[str, tuple[str, ...]], Move] = {}
        for move in moves:
            entries.setdefault((move.verb, move.args), move)
        return [(self._narrator.describe_move(move), [move]) for move in entries.values()]

    def _list(self, menu: Sequence[tuple[str, object]]) -> None:
        self._terminal.list([words for words, _ in menu])
        self._terminal.say("  " + self._say("play-keys"), dim=True)

    def _save_on_request(self) -> None:
        """A file that cannot be written must not end the game."""
        stem = f"{self._narrator.game.name}-{self._match.seed}"
        names = (Path(f"{stem}-{copy}.yaml" if copy > 1 else f"{stem}.yaml") for copy in count(1))
        self._file = self._file or next(name for name in names if not name.exists())
        try:
            self._save()
        except UsageError as error:
            self._terminal.say(str(error))

    def _save(self) -> None:
        assert self._file
        for note in self._match.save(self._file):
            self._terminal.say(note)
        self._terminal.say(self._say("play-saved", file=self._file))
