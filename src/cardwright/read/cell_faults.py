"""Reports faulty cells in a designer's own columns: an error if something uses the column, else a note."""

import re
from collections.abc import Iterator
from dataclasses import replace

from cardwright.model.diagnostics import Report, Severity
from cardwright.model.game import Deck, Game
from cardwright.model.layout import Layout
from cardwright.model.phrase_walk import phrases
from cardwright.read.tables.columns import COLUMNS_USED
from cardwright.text.expressions import PLACEHOLDER
from cardwright.text.layout_names import settings_of
from cardwright.text.rulebook_filling import list_expressions


def without_faulty_cards(game: Game, report: Report) -> Game:
    """A formula's error in a column that nothing reads is only a note, and its card has no value there."""
    if not any(deck.cell_faults for deck in game.decks):
        return game
    named = {word for source in _sources(game) for word in re.findall(r"\w+", source)}
    return replace(game, decks=tuple(_checked(deck, game, named, report) for deck in game.decks))


def _checked(deck: Deck, game: Game, named: set[str], report: Report) -> Deck:
    faulty_rows, noted = set(), set()
    for name, fault in deck.cell_faults:
        # A rule set is a program, which may read any field.
        if name in named or game.rules:
            report.extend([fault])
            if fault.severity is Severity.ERROR:
                faulty_rows.add((fault.span.file, fault.span.cell.sheet, fault.span.cell.row))
        elif fault.severity is Severity.ERROR and name not in noted:
            noted.add(name)
            hint = "nothing uses this column, so its errors are left out"
            report.extend([replace(fault, id=COLUMNS_USED, severity=Severity.NOTE, hint=hint)])
    valid = (
        card
        for card in deck.cards
        if ((at := card.origin.span).file, at.cell.sheet, at.cell.row) not in faulty_rows
    )
    return replace(deck, cards=tuple(valid))


def _sources(game: Game) -> Iterator[str]:
    """Every expression and deck rule. Any of them can reach any deck, as in `decks.units | sum("power")`."""
    wordings = [phrase.wording for _, phrase in phrases(game)]
    wordings += (form.wording for word in game.counted.values() for form in word.forms.values())
    for owner in filter(None, (*game.decks, *game.pieces, *game.boards, game.rulebook)):
        wordings += _settings(owner.layout)
    for wording in wordings:
        yield from PLACEHOLDER.findall(wording)
    yield from list_expressions(game)
    yield from (_all_text(deck.required) for deck in game.decks)


def _settings(layout: Layout) -> Iterator[str]:
    groups = (layout.outline, layout.values, layout.track, layout.flow, *layout.styles.values())
    settings = [setting for group in groups for setting in group.values()]
    return (_all_text(setting.value) for setting in settings + settings_of(layout.front + layout.back))


def _all_text(value: object) -> str:
    """Every key and text in a setting or a rule."""
    if isinstance(value, dict):
        return _all_text([*value, *value.values()])
    return " ".join(map(_all_text, value)) if isinstance(value, list) else str(value)
