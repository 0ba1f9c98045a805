"""Keeps one problem for a wrong number in a translation, which differs from both its source and its card."""

import re
from functools import cached_property

from cardwright.checks import GAME_CHECKS
from cardwright.checks.policy import Policy
from cardwright.model.diagnostics import Diagnostic, Report, Severity
from cardwright.model.game import Game
from cardwright.model.places import Span
from cardwright.model.wording import Wording, for_translator, value_in
from cardwright.project.known_checks import KnownChecks
from cardwright.project.languages import checked_translation
from cardwright.project.loading import rule_set_of

# Each check, with those that say more of the same number.
_GIVES_WAY_TO = {
    "changed-number": ("wrong-figure",),
    "doubtful-number": ("wrong-figure", "doubtful-figure"),
    "doubtful-figure": ("changed-number",),
}


class NumberProblems:
    """Those of `game`, the `source` in another language. It does no work until it is given one."""

    def __init__(self, source: Game, game: Game) -> None:
        self._source, self._game = source, game

    def is_repeat(self, found: Diagnostic, waived: frozenset[str]) -> bool:
        """Whether a problem that is no milder tells of the same number. Waiving that one settles both."""
        if found.id == "doubtful-figure":
            if "changed-number" in waived:
                return True
            others = self._against_source
        elif found.id in _GIVES_WAY_TO and found.card and value_in(found.message, "added"):
            others = self._against_cards
        else:
            return False
        return any(
            other.id in _GIVES_WAY_TO[found.id]
            and _is_same_number(found, other)
            and (other.severity is Severity.ERROR or not self._is_error(found))
            for other in others.get(found.span, ())
        )

    def _is_error(self, found: Diagnostic) -> bool:
        return any(each.severity is Severity.ERROR for each in self._policy.applied([found]))

    @cached_property
    def _policy(self) -> Policy:
        return Policy(self._source, KnownChecks(rule_set_of(self._source)))

    @cached_property
    def _against_cards(self) -> dict[Span, list[Diagnostic]]:
        report = Report()
        for each in (*GAME_CHECKS, *rule_set_of(self._source).checks):
            if each.id in _GIVES_WAY_TO["doubtful-number"]:
                report.extend(each.run(self._game, self._game.language))
        return self._by_span(report)

    @cached_property
    def _against_source(self) -> dict[Span, list[Diagnostic]]:
        checked_translation(self._source, self._game.language, report := Report(), whole=False)
        return self._by_span(report)

    def _by_span(self, report: Report) -> dict[Span, list[Diagnostic]]:
        """Without those that the game turns off, or a card waives."""
        found: dict[Span, list[Diagnostic]] = {}
        for each in self._policy.applied(report):
            found.setdefault(each.span, []).append(each)
        return found


def _is_same_number(*pair: Diagnostic) -> bool:
    """One has `typed` for a figure with its unit. The other has only that figure `added` to its source."""
    messages = [for_translator(each.message) for each in pair]
    typed, added, lost = (
        next(filter(None, (value_in(each, name) for each in messages)), "")
        for name in ("typed", "added", "lost")
    )
    is_one = bool(added) and not any(isinstance(each, Wording) for each in (added, lost))  # a list is worded
    return is_one and bool(re.search(rf"(?<!\d){re.escape(str(added).strip('`'))}(?!\d)", str(typed)))
