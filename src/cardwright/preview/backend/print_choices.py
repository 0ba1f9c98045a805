"""What the Print view has chosen, and the name that its downloads get."""

import re
from collections.abc import Mapping, Sequence
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from cardwright.jobs.build import PrintRun
from cardwright.jobs.build.reprints import Baseline, last_manifest
from cardwright.model import limits
from cardwright.model.game import Game
from cardwright.model.sheets import SheetOptions
from cardwright.project.editions import EditionRequest
from cardwright.project.print_options import (
    back_offset_for,
    recorded,
    resolution,
    sheet_options_of,
    variant_of,
)
from cardwright.project.selection import Selection

_LONGEST_PART = 32


class PrintChoices(NamedTuple):
    """The options of `build`. `cards` has the words of `only`, `without` and `reprint`.

    With `changed`, the build is compared with the print that was kept.
    """

    language: str
    paper: str
    sheet: str
    ink: str
    bleed: str
    marks: str
    blanks: int
    cards: Mapping[str, Sequence[str]]
    changed: bool
    dpi: int = limits.DPI

    @property
    def sheet_options(self) -> SheetOptions:
        offset = back_offset_for(self.sheet).mm
        return sheet_options_of(self.paper, self.sheet, self.bleed, marks=self.marks, back_offset=offset)

    def words(self, option: str) -> Sequence[str]:
        return self.cards.get(option, ())

    def print_run(self, kept: Path | None) -> PrintRun:
        """A reprint has only the blanks that the `kept` manifest lacks."""
        only, without, reprint = (Selection(self.words(name)) for name in ("only", "without", "reprint"))
        request = EditionRequest(variant_of(self.ink, self.blanks), only, without, reprint)
        last = last_manifest(kept.parent) if kept and (self.changed or reprint) else None
        held = last.options.get("blanks") if last else 0
        held = max(0, held) if isinstance(held, int) else 0
        return PrintRun(self.sheet_options, request, held, resolution(self.dpi))

    def baseline(self, kept: Path | None) -> Baseline | None:
        return Baseline(kept) if self.changed and kept else None

    def file_stem(self, game: Game) -> str:
        """Such as `zoo-en-a4-manual-without-level-3`: it has each choice that is not the usual one."""
        options = recorded(self.sheet_options)
        return "-".join(
            [
                edition_stem(game, self.language, self.ink, self.cards),
                options["paper"],
                *[self.sheet] * (self.sheet != "duplex"),
                *[f"bleed-{options['bleed_mm']:g}mm"] * bool(options["bleed_mm"]),
                *[f"marks-{self.marks}"] * (self.marks != "ticks"),
                *[f"{self.blanks}-blanks"] * bool(self.blanks),
                *[f"{self.dpi}dpi"] * (self.dpi != limits.DPI),
                *["changes"] * self.changed,
            ]
        )


def edition_stem(game: Game, language: str, ink: str, cards: Mapping[str, Sequence[str]]) -> str:
    parts = [game.name, game.version or "", language, *["low-ink"] * (ink == "low")]
    for option in ("only", "without", "reprint"):
        if words := sorted(cards.get(option, ())):
            parts += (option, " ".join(re.sub("^(id|deck|tag):", "", word) for word in words))
    return "-".join(map(_in_a_name, filter(None, parts)))


def _in_a_name(text: str) -> str:
    """A long text is cut short, and ends in a hash of the whole."""
    name = re.sub(r"[^\w.-]+", "-", text).strip("-.")
    if len(name) <= _LONGEST_PART:
        return name
    return f"{name[:_LONGEST_PART].rstrip('-')}-{sha256(text.encode(errors='replace')).hexdigest()[:4]}"
