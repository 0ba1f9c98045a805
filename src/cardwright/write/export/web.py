"""The export of a static site: a page for each language, its pictures, and the PDFs."""

from collections.abc import Sequence

from cardwright.model.frame import Frame, Group
from cardwright.model.frame_hash import FrameHasher
from cardwright.model.geometry import scaling, transformed
from cardwright.model.site import SiteEdition
from cardwright.model.units import Size
from cardwright.write.export.files import ExportFiles, FileNames
from cardwright.write.site import Image, language_chooser, page

_HOME = "index.html"
_CARD_PIXELS = 900


def export_files(editions: Sequence[SiteEdition]) -> ExportFiles:
    files, hasher, names = ExportFiles(dpi=72), FrameHasher(), FileNames()

    def image(frame: Frame, longest_side: int = _CARD_PIXELS) -> Image:
        """Named by its look, so that languages share it, and no browser shows an old one."""
        scale = longest_side / max(frame.size)
        size, matrix = Size(frame.size.width * scale, frame.size.height * scale), scaling(scale, scale)
        name = f"pictures/{hasher.of(frame)[:16]}-{longest_side}.webp"
        if name not in files.pictures:
            cut = transformed(frame.cut, matrix) if frame.cut else None
            files.pictures[name] = Frame(size, (Group(frame.items, matrix),), cut=cut)
        return Image(name, max(1, round(size.width)), max(1, round(size.height)))

    stems = [names.of(edition.game.language) for edition in editions]
    pages = dict(zip([f"{stem}.html" for stem in stems] if stems[1:] else [_HOME], editions, strict=True))
    for stem, (name, edition) in zip(stems, pages.items(), strict=True):
        pdfs = {f"print/{stem}/{pdf.paper}/{pdf.name}": pdf for pdf in edition.pdfs}
        files.documents |= {path: pdf.file for path, pdf in pdfs.items()}
        files.documents[name] = page(edition, pages, pdfs, image)
    if _HOME not in pages:
        files.documents[_HOME] = language_chooser(pages)
    for card, front, back in (each.faces for each in editions[0].cards):
        files.locate(card, front=image(front).path, back=back and image(back).path)
    files.notes.append(f"Open {_HOME} in a browser, or put the whole folder on a web server.")
    return files
