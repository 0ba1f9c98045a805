"""A card that a run does not print cannot stop it with how it looks."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace

from cardwright.model.diagnostics import Diagnostic, Severity
from cardwright.model.frame import Artwork, Group, Item
from cardwright.model.places import Span
from cardwright.model.sheets import SheetOptions
from cardwright.workflows.checking.examination import Edition, drawing_faults


def lenient_on_unprinted(
    diagnostics: Iterable[Diagnostic],
    editions: Sequence[tuple[Edition, set[str]]],
    sheet_options: SheetOptions,
) -> Iterator[Diagnostic]:
    """Each edition comes with the ids that it prints. An error of the other cards alone becomes a warning.

    A fault may lie in the layout and name no card, so each group of cards is drawn again by itself.
    """
    of_printed: set[tuple[str, Span]] = set()
    of_others: set[tuple[str, Span]] = set()

    def faults(edition: Edition, ids: Collection[str]) -> Iterator[tuple[str, Span]]:
        return ((found.id, found.span) for found in drawing_faults(edition.game, ids, sheet_options))

    printing = [(edition, ids | _pictured(edition.artwork)) for edition, ids in editions]
    for edition, ids in printing:
        of_others.update(faults(edition, {card.id for card in edition.game.cards} - ids))
    for edition, ids in printing if of_others else ():
        of_printed.update(faults(edition, ids))
    harmless = of_others - of_printed
    for found in diagnostics:
        if found.severity is Severity.ERROR and (found.id, found.span) in harmless:
            message = f"{found.message}; the card is not printed this time"
            yield replace(found, severity=Severity.WARNING, message=message)
        else:
            yield found


def _pictured(artwork: Artwork) -> set[str]:
    """The cards that the board, the rules or a piece shows."""
    frames = filter(None, (artwork.board, *artwork.rulebook, *artwork.pieces.values()))
    shown = {id(group.items) for frame in frames for group in _groups(frame.items)}
    return {
        card.id
        for card, *faces in artwork.cards
        if any(face and face.items and id(face.items) in shown for face in faces)
    }


def _groups(items: Iterable[Item]) -> Iterator[Group]:
    for item in items:
        if isinstance(item, Group):
            yield item
            yield from _groups(item.items)
