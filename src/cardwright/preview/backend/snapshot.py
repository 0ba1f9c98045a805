"""The game as its files stood at one moment."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from cardwright.checks.policy import Policy
from cardwright.model.diagnostics import Diagnostic, Report
from cardwright.model.file_source import FileSource
from cardwright.model.game import Card, Game
from cardwright.project.known_checks import KnownChecks
from cardwright.project.languages import in_language
from cardwright.project.loading import read_source, rule_set_of


class Snapshot:
    """`source` is as much as could be read, and `faults` says what could not."""

    def __init__(self, source: Game | None, faults: Sequence[Diagnostic] = ()) -> None:
        self.source, self.faults = source, list(faults)
        self._translated: dict[str, Game | None] = {}
        self._catalog_faults: list[Diagnostic] = []

    @classmethod
    def of(cls, path: Path, files: FileSource) -> "Snapshot":
        report = Report()
        source = read_source(path, (), report, files)
        return cls(source, list(report))

    def game(self, language: str) -> Game | None:
        """None when the game has no such language, or its PO file is broken."""
        if language not in self._translated:
            source = self.source if self.source and language in self.source.languages else None
            report = Report()
            self._translated[language] = source and in_language(source, language, report)
            if self._translated[language] is None:
                self._catalog_faults += report
        return self._translated[language]

    def all_faults(self) -> list[Diagnostic]:
        """With those of the PO files that have been asked for, and could not be read."""
        return [*self.faults, *self._catalog_faults]

    def card_in(self, game: Game, card: Card) -> Card:
        """The counterpart of a source card in one of this reading's games."""
        return game.cards[self._positions[card]]

    @cached_property
    def policy(self) -> Policy | None:
        return Policy(self.source, KnownChecks(rule_set_of(self.source))) if self.source else None

    @cached_property
    def _positions(self) -> dict[Card, int]:
        return {card: at for at, card in enumerate(self.source.cards if self.source else ())}
