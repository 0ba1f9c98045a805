"""A game's own settings for its diagnostics: severities in `game.yaml`, and waivers on cards."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from cardwright.model.diagnostics import (
    CheckInfo,
    Diagnostic,
    Report,
    Severity,
    Topic,
    documented,
    nearest,
    suggest,
)
from cardwright.model.game import Card, Game
from cardwright.model.places import Origin, Span
from cardwright.rules.check import ANY_LANGUAGE, by_language, severity_in

UNKNOWN_CHECK = documented(
    "unknown-check",
    Severity.ERROR,
    Topic.SETTINGS,
    "`checks` in `game.yaml` and `allow` on a card must name checks that exist.",
)
NEEDLESS_SEVERITY = documented(
    "needless-severity",
    Severity.WARNING,
    Topic.SETTINGS,
    """A severity in `checks` must be able to take effect.

    It cannot for a language that the game lacks, nor lower an error that leaves nothing sound to print.
    """,
)
UNUSED_WAIVER = documented(
    "unused-waiver",
    Severity.WARNING,
    Topic.SETTINGS,
    """A card's `allow` must waive something.

    It is not reported when the check may have been needed in a language or a game that was left out,
    or by `export`.
    """,
)


class _Waiver(NamedTuple):
    """One check that one card's `allow` turns off."""

    card: str
    check: str


class Policy:
    """Applies a game's severities and waivers to diagnostics, and notes which waivers were used."""

    def __init__(self, game: Game, catalog: Mapping[str, CheckInfo]) -> None:
        self._game, self._catalog = game, catalog
        waiving = [card for card in game.cards if card.fields.get("allow")]
        self._waivers = {_Waiver(card.base_id, id): span for card in waiving for id, span in _allowed(card)}
        self._owners = {line: card.base_id for card in waiving for line in _lines(card.origin)}
        self._used: set[_Waiver] = set()

    def applied(self, diagnostics: Iterable[Diagnostic]) -> list[Diagnostic]:
        """Those that are neither waived nor off, each with the severity that the game gives it.

        A text that is not translated prints in several languages, and its fault is reported once.
        """
        kept = []
        for found in diagnostics:
            waiver = _Waiver(found.card or self._owners.get(found.span[:2], ""), found.id)
            if self.is_firm(found):
                kept.append(found)
            elif waiver in self._waivers:
                self._used.add(waiver)
            elif (severity := self._severity(found)) != "off":
                kept.append(replace(found, severity=Severity(severity)))
        firsts: dict[object, Diagnostic] = {}
        for found in kept:
            firsts.setdefault((found.id, found.severity, found.span, found.message, found.card), found)
        return list(map(self._game.in_own_file, firsts.values()))

    def is_firm(self, found: Diagnostic) -> bool:
        return found.severity is Severity.ERROR and (not (entry := self._catalog.get(found.id)) or entry.firm)

    def own_problems(self, fully_checked: Callable[[str], bool]) -> Report:
        """What is wrong with the severities and waivers, once every other diagnostic has been `applied`."""
        report = Report()
        for id, setting in self._game.severities.items():
            if self._is_known(id, self._game.origin.key_at("checks", id), report):
                self._review_severity(id, setting, report)
        for waiver, span in self._waivers.items():
            if not self._is_known(waiver.check, span, report) or waiver in self._used:
                continue
            if self._is_always_error(waiver.check):
                message = f"`{waiver.check}` cannot be waived, as it leaves nothing sound to print"
                report.warning(UNUSED_WAIVER, span, message, "remove it from `allow`")
            elif fully_checked(waiver.check):
                message = f"`{waiver.check}` finds nothing to waive on `{waiver.card}`"
                report.warning(UNUSED_WAIVER, span, message, "remove it from `allow`")
        return report

    def _severity(self, found: Diagnostic) -> str:
        return (
            severity_in(self._game, found.id, found.language or self._game.source_language) or found.severity
        )

    def _is_known(self, id: str, span: Span, report: Report) -> bool:
        if id not in self._catalog:
            close = nearest(id, self._catalog)
            hint = f"did you mean `{close}`?" if close else "use the id that a diagnostic shows in brackets"
            report.error(UNKNOWN_CHECK, span, f"there is no check named `{id}`", hint)
        return id in self._catalog

    def _is_always_error(self, id: str) -> bool:
        return self._catalog[id].firm and self._catalog[id].severity is Severity.ERROR

    def _review_severity(self, id: str, setting: str | Mapping[str, str], report: Report) -> None:
        origin, languages = self._game.origin.part("checks", id), (ANY_LANGUAGE, *self._game.languages)
        for language, severity in by_language(setting).items():
            if language not in languages:
                message = f"the game has no language `{language}`"
                report.warning(
                    NEEDLESS_SEVERITY, origin.key_at(language), message, suggest(language, languages)
                )
            elif severity != Severity.ERROR and self._is_always_error(id):
                message = f"`{id}` stays an error, as it leaves nothing sound to print"
                report.warning(NEEDLESS_SEVERITY, origin.at(language), message, "remove it from `checks`")


def _allowed(card: Card) -> Iterator[tuple[str, Span]]:
    allow = card.fields["allow"]
    for at, id in enumerate(allow):
        yield id, card.origin.key_at("allow", at if isinstance(allow, list) else id)


def _lines(origin: Origin) -> Iterator[tuple[object, int]]:
    """The file and line of each value, by which a diagnostic that names no card is known to be on one."""
    yield origin.span[:2]
    for part in origin.parts.values():
        yield from _lines(part)
