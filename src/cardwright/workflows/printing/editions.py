"""The checked editions that a build or an export prints: its choice of cards, in its finish."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from cardwright.checks.entries.reading import READING
from cardwright.checks.entries.tables import TABLES
from cardwright.model.diagnostics import ContentError, Report, UsageError, is_failure
from cardwright.model.game import Game, PrintVariant
from cardwright.model.sheets import SheetOptions
from cardwright.model.units import Size
from cardwright.workflows.checking.examination import Edition, EditionCheck, check_game
from cardwright.workflows.printing.selecting import Selection, kept_ids, narrowed
from cardwright.workflows.printing.unprinted import lenient_on_unprinted


@dataclass(frozen=True)
class PickedCards:
    """Of one game: the ids that the edition keeps, those to print again, and the copies left out."""

    kept: set[str]
    again: set[str]
    left_out: int


@dataclass
class EditionRequest:
    """Unless `as_a_game`, the cards chosen need not make one: the whole game is checked in their place."""

    variant: PrintVariant
    only: Selection
    without: Selection
    reprint: Selection = field(default_factory=Selection)
    as_a_game: bool = True
    compared: bool = False  # with an earlier build, so that any card may turn out to need printing
    picked: dict[str, PickedCards] = field(default_factory=dict, init=False)  # by game, once checked

    @property
    def choices(self) -> dict[str, Any]:
        """As a manifest or an index holds them."""
        ink = "low" if self.variant.low_ink else "full"
        return {"ink": ink, "only": self.only.terms, "without": self.without.terms}

    def checked(
        self,
        paths: Sequence[Path],
        languages: Sequence[str],
        page: Size,
        fit: SheetOptions,
        report: Report,
        also: EditionCheck = lambda edition: (),
    ) -> list[tuple[Path, list[Edition]]]:
        """Each source's editions, with rules set on `page`. Raises `ContentError` on any error."""
        told = Report()
        checked = [
            (
                path,
                check_game(
                    path, languages, [page], told, prepare=self._picking, sheet_options=fit, also=also
                ),
            )
            for path in paths
        ]
        # A card that could not be read may be the very one that was asked for.
        reading = {entry.id for entry in (*READING, *TABLES)}
        misread = is_failure(found for found in told if found.id in reading)
        if all(editions for _, editions in checked) and not misread:
            self._require_met([editions[0].game for _, editions in checked])
        printing = [(each, self._printed_ids(each.game)) for _, editions in checked for each in editions]
        report.extend(lenient_on_unprinted(told, printing, fit) if told.has_errors else told)
        if report.has_errors:
            raise ContentError(report)
        return checked

    def applied(self, game: Game) -> Game:
        """Any version of a game, as this request would have printed it."""
        if self.as_a_game:
            game = narrowed(game, kept_ids(game, self.only, self.without))
        return replace(game, variant=self.variant)

    def kept(self, edition: Edition) -> Edition:
        """With the artwork of only those cards that it keeps and that have copies."""
        ids = self.picked[edition.game.name].kept
        cards = tuple(faces for faces in edition.artwork.cards if faces.card.copies and faces.card.id in ids)
        return edition._replace(artwork=replace(edition.artwork, cards=cards))

    def _printed_ids(self, game: Game) -> set[str]:
        picked = self.picked[game.name]
        ids = {card.id for card in game.cards if card.copies} & picked.kept
        return ids & picked.again if self.reprint and not self.compared else ids

    def _picking(self, game: Game) -> Game:
        kept = kept_ids(game, self.only, self.without)
        left_out = sum(card.copies for card in game.cards if card.id not in kept)
        self.picked[game.name] = PickedCards(kept, self.reprint.ids(game), left_out)
        return self.applied(game)

    def _require_met(self, games: Sequence[Game]) -> None:
        for selection in (self.only, self.without, self.reprint):
            selection.require_met()
        for game in games:
            picked = self.picked[game.name]
            if picked.left_out and not any(card.copies for card in game.cards if card.id in picked.kept):
                raise UsageError(f"that choice leaves no card of {game.name}.")
