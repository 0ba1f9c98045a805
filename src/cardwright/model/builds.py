"""What a build wrote."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from cardwright.model.contents import CardChange
from cardwright.model.diagnostics import Diagnostic


@dataclass(frozen=True)
class BuiltFile:
    """One PDF. A two-sided one is to be flipped on the long edge, unless on the `short_edge`.

    A `tiled` one is a single drawing over several sheets. An `unchanged` one need not be printed again.
    `labelled` and `marks_at_edge` are as in a `Printout`. `box` names the kind of box that it folds into.
    """

    game: str
    language: str
    path: Path
    pages: int
    sheets: int
    two_sided: bool
    page_mm: tuple[float, float]
    cards: int = 0
    short_edge: bool = False
    folded: bool = False
    tiled: bool = False
    unchanged: bool = False
    labelled: bool = True
    marks_at_edge: bool = False
    box: str = ""


@dataclass(frozen=True)
class BuiltFolder:
    """The files built for one game in one language.

    `changes` is None unless the build was compared with an earlier one.

    `left_out` counts the copies that the edition leaves out. `notes` are for whoever prints.
    `guide` is the page that says how to print the files, unless none needs printing.

    An expansion that is printed alone names its `base`, of whose cards some may be `replaced`.
    """

    game: str
    language: str
    path: Path
    files: tuple[BuiltFile, ...]
    changes: tuple[CardChange, ...] | None = None
    left_out: int = 0
    untranslated: int = 0
    notes: tuple[str, ...] = ()
    guide: Path | None = None
    base: str = ""
    replaced: tuple[CardChange, ...] = ()


@dataclass(frozen=True)
class Build:
    """The result of a build: what was written, and the warnings and notes that did not stop it."""

    folders: tuple[BuiltFolder, ...]
    diagnostics: tuple[Diagnostic, ...]

    @property
    def files(self) -> tuple[BuiltFile, ...]:
        return tuple(file for folder in self.folders for file in folder.files)


class Step(NamedTuple):
    """One thing to do or to know when printing, in words, with the name of its drawing if it has one.

    It may be about one `file`, and may head a list of `cards`.
    """

    text: str
    drawing: str = ""
    file: str = ""
    cards: tuple[str, ...] = ()
