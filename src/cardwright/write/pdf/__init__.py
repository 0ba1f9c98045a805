"""Writes pages as a PDF file. The same pages always give the same bytes."""

from collections.abc import Callable
from io import BytesIO
from typing import Any, BinaryIO

from cardwright.model import limits
from cardwright.model.frame import Frame, Link
from cardwright.model.geometry import Matrix
from cardwright.model.sheets import Printout
from cardwright.write.crops import Cropper, Crops
from cardwright.write.pdf.colors import RGB, Colors
from cardwright.write.pdf.objects import PdfFile, PdfString
from cardwright.write.pdf.operators import concatenation, operators
from cardwright.write.pdf.resources import Resources, Used


def pdf_bytes(printout: Printout, title: str, language: str, colors: Colors = RGB) -> bytes:
    write_pdf(out := BytesIO(), printout, title, language, colors)
    return out.getvalue()


def write_pdf(
    out: BinaryIO,
    printout: Printout,
    title: str,
    language: str,
    colors: Colors = RGB,
    dpi: float = limits.DPI,
    to_render: Crops | None = None,
    progress: Callable[[float], object] = lambda share: None,
) -> None:
    """Pictures are cropped to what shows of them, and reduced to `dpi`.

    A PDF that is only made `to_render` has those crops instead, packed quickly and without loss.
    `progress` is told the share that is done.
    """
    flip = "/DuplexFlipShortEdge" if printout.short_edge else "/DuplexFlipLongEdge"
    sides = flip if printout.two_sided else "/Simplex"
    preferences = {"PrintScaling": "/None", "Duplex": sides, "DisplayDocTitle": "true"}
    file = PdfFile(out, title, language, preferences)
    resources = Resources(file, colors, lambda: to_render or Cropper(dpi).crops(printout.pages))
    if colors.output_intent:
        file.set_output_intent(*colors.output_intent)
    for done, page in enumerate(printout.pages, 1):
        _add_page(page, file, resources)
        if not resources.has_pictures:  # which take far longer than pages
            progress(done / len(printout.pages))
    resources.embed_fonts()
    resources.embed_pictures(for_keeping=to_render is None, progress=progress)
    file.finish()


def _add_page(page: Frame, file: PdfFile, resources: Resources) -> None:
    used: Used = {}
    y_down = concatenation(Matrix(1, 0, 0, -1, 0, page.size.height))
    content = f"{y_down}\n{operators(page.items, resources, used)}\n".encode("latin-1")
    entries: dict[str, Any] = {**_boxes(page), "Resources": resources.listed(used)}
    if page.links and not resources.colors.output_intent:  # a press takes no links
        entries["Annots"] = [file.add(_annotation(link, page.size.height)) for link in page.links]
    if resources.colors.output_intent and resources.has_transparency:
        entries["Group"] = {"S": "/Transparency", "CS": resources.colors.space}  # blend in inks, not in RGB
    file.add_page(entries | {"Contents": file.add_stream({}, content)})


def _annotation(link: Link, page_height: float) -> dict[str, Any]:
    (x, y, width, height), action = link.box, {"S": "/URI", "URI": PdfString(link.address)}
    corners = [x, page_height - y - height, x + width, page_height - y]
    return {"Type": "/Annot", "Subtype": "/Link", "Rect": corners, "Border": [0, 0, 0], "A": action}


def _boxes(page: Frame) -> dict[str, list[float]]:
    boxes = {"MediaBox": [0, 0, *page.size]}
    for name, box in ("BleedBox", page.bleed), ("TrimBox", page.trim):
        if box:
            top = page.size.height - box.y
            boxes[name] = [box.x, top - box.height, box.x + box.width, top]
    return boxes
