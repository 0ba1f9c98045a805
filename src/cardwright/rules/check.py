"""Checks: small functions with an id, whose docstring is their manual entry."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from inspect import getdoc
from typing import Generic, TypeVar

from cardwright.model.diagnostics import Diagnostic, Problem, Severity
from cardwright.model.game import Game

Subject = TypeVar("Subject")
ANY_LANGUAGE = "default"


@dataclass(frozen=True)
class Check(Generic[Subject]):
    """A check: its id, its default severity, and the function that finds its problems."""

    id: str
    severity: Severity
    find: Callable[[Subject], Iterable[Problem]]
    each_language: bool = False
    compares: tuple[str, ...] = ()

    @property
    def manual(self) -> str:
        return getdoc(self.find) or ""

    def run(self, subject: Subject, language: str | None = None) -> Iterator[Diagnostic]:
        """`language` is the subject's. Only a check of `each_language` puts it on what it finds."""
        for found in self.find(subject):
            yield Diagnostic(
                self.id,
                self.severity,
                found.span,
                found.message,
                found.hint,
                found.card,
                language if self.each_language else None,
                found.playthrough,
            )


def check(
    id: str, severity: Severity, *, each_language: bool = False, compares: Iterable[str] = ()
) -> Callable[[Callable[[Subject], Iterable[Problem]]], Check[Subject]]:
    """Makes a check of a function that yields problems.

    It sees the game in its source language, or with `each_language` once in every language checked.
    `compares` names the fields that it compares with the cards' texts, which the core then leaves to it.
    """
    return lambda find: Check(id, severity, find, each_language, tuple(compares))


def unless_waived(prerequisite: Check[Game]) -> Check[Game]:
    """The same check, without what it finds on a card that waives it, or on any card once the game lowers it.

    It is for `RuleSet.prerequisites`, where the engine can play such a card all the same.
    """

    def find(game: Game) -> Iterator[Problem]:
        is_lowered = severity_in(game, prerequisite.id, game.source_language) not in (None, Severity.ERROR)
        for found in prerequisite.find(game):
            cards = [card for card in game.cards if card.base_id == found.card]
            if not any(is_lowered or prerequisite.id in card.fields.get("allow", ()) for card in cards):
                yield found

    return replace(prerequisite, find=find)


def severity_in(game: Game, id: str, language: str) -> str | None:
    """The severity, or `off`, that `game.yaml` gives a check in this language."""
    settings = by_language(game.severities.get(id, {}))
    return settings.get(language, settings.get(ANY_LANGUAGE))


def by_language(setting: str | Mapping[str, str]) -> Mapping[str, str]:
    return {ANY_LANGUAGE: setting} if isinstance(setting, str) else setting
