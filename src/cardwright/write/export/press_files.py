"""What the exports for a press share: pages with trim and bleed, and PDFs in RGB or in the shop's CMYK."""

from collections.abc import Sequence

from cardwright.model.frame import Frame, Group
from cardwright.model.geometry import translation
from cardwright.model.sheets import Printout
from cardwright.model.units import MM, Box, Size
from cardwright.write.export.files import ExportFiles, ExportInput
from cardwright.write.pdf.cmyk import Cmyk


class PressFiles:
    """The PDFs of one export, with notes on their colours. `press` is None for RGB."""

    def __init__(self, given: ExportInput) -> None:
        self._game, self._pdfs, self.files = given.game, given.pdfs, ExportFiles()
        self.press = Cmyk(given.profile, given.max_ink) if given.profile else None

    def add(self, name: str, pages: Sequence[Frame], about: str, two_sided: bool = False) -> None:
        title, printout = f"{self._game.title.plain} · {name}", Printout(tuple(pages), two_sided)
        self.files.documents[f"{name}.pdf"] = self._pdfs.add(printout, title, self._game.language, self.press)
        self.files.notes.append(f"{name}.pdf: {about}.")

    def finished(self) -> ExportFiles:
        notes, press = self.files.notes, self.press
        if press is None:
            notes.append("Colours are RGB, and the files are not PDF/X. For CMYK, add --profile FILE.icc.")
            return self.files
        notes.append(f"Colours are CMYK, for {press.profile.name}. The files are not PDF/X.")
        if press.most_asked > press.limit:
            notes.append(
                f"Total ink is at most {press.limit:g}%. The darkest colours would have taken"
                f" {press.most_asked:.0f}%, so black replaces some of their other inks."
            )
        else:
            notes.append(
                f"Total ink is at most {press.most_asked:.0f}%, within the limit of {press.limit:g}%."
            )
        return self.files


def page_of(face: Frame, bleed: float, shared: bool = False) -> Frame:
    page = Size(face.size.width + 2 * bleed, face.size.height + 2 * bleed)
    art = Group(face.items, translation(bleed, bleed), shared=shared)
    return Frame(page, (art,), trim=Box(bleed, bleed, *face.size), bleed=Box(0, 0, *page))


def measures(size: Size, bleed: float) -> str:
    return f"{size.in_mm} with {bleed / MM:.4g} mm of bleed"
