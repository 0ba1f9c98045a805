"""Checks: small functions with an id, whose docstring is their manual entry."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from inspect import getdoc
from typing import Generic, TypeVar

from cardwright.model.diagnostics import Diagnostic, Problem, Severity

Subject = TypeVar("Subject")


@dataclass(frozen=True)
class Check(Generic[Subject]):
    id: str
    severity: Severity
    find: Callable[[Subject], Iterable[Problem]]
    each_language: bool = False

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
    id: str, severity: Severity, *, each_language: bool = False
) -> Callable[[Callable[[Subject], Iterable[Problem]]], Check[Subject]]:
    """Makes a check of a function that yields problems.

    It sees the game in its source language, or with `each_language` once in every language checked.
    """
    return lambda find: Check(id, severity, find, each_language)
