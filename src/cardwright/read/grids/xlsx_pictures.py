"""The pictures of an Excel workbook: those that float over a sheet, and those placed in a cell."""

from collections.abc import Callable, Iterator, Mapping
from xml.etree.ElementTree import Element

from openpyxl.drawing.spreadsheet_drawing import AnchorMarker
from openpyxl.xml.constants import REL_NS

from cardwright.read.grids.archive import Archive
from cardwright.read.grids.grid import SheetPicture, row_under
from cardwright.read.grids.xlsx_parts import links_of, parsed

_ROWS_MEASURED = 3  # enough to tell which row a picture is on


def floating_pictures(
    archive: Archive, sheet: str, height_of: Callable[[int], float]
) -> Iterator[SheetPicture]:
    """`height_of` gives a row's height in points."""
    for drawing in links_of(archive, sheet).values():
        if drawing.kind != "drawing" or drawing.path not in archive:
            continue
        keys = _picture_keys(archive, drawing.path)
        for anchor in archive.tree(drawing.path):
            for picture in anchor.findall("{*}pic") + anchor.findall("{*}grpSp//{*}pic"):
                blips = picture.iterfind("{*}blipFill/{*}blip")
                key = next((keys.get(blip.get(f"{{{REL_NS}}}embed", ""), "") for blip in blips), "")
                yield SheetPicture(key, *_place(anchor, height_of), _is_edited(picture))


def _picture_keys(archive: Archive, part: str) -> dict[str, str]:
    return {id: archive.picture(link.path) for id, link in links_of(archive, part).items()}


def _place(anchor: Element, height_of: Callable[[int], float]) -> tuple[int, int]:
    corners = [parsed(AnchorMarker, corner) for corner in anchor.findall("{*}from") + anchor.findall("{*}to")]
    if not corners:
        return 0, 0
    start, end = corners[0], corners[-1]
    row, top = start.row + 1, _points(start.rowOff)
    if (size := anchor.find("{*}ext")) is not None:
        height = _points(int(size.attrib["cy"]))
    else:
        crossed = range(row, min(end.row + 1, row + _ROWS_MEASURED))
        height = sum(map(height_of, crossed)) - top + _points(end.rowOff)
    return row_under(row, height_of(row), top, height), max(start.col, 0)


def _points(emu: int) -> float:
    return emu / 12_700


def _is_edited(picture: Element) -> bool:
    changes = picture.findall("{*}blipFill/{*}srcRect") + picture.findall("{*}spPr/{*}xfrm")
    return any(value not in ("0", "false") for change in changes for value in change.attrib.values())


def pictures_in_cells(archive: Archive, parts: Mapping[str, str]) -> dict[str, str]:
    """The key of each, by the `vm` attribute of its cell. openpyxl reads such a cell as `#VALUE!`."""
    kinds = ("sheetMetadata", "rdRichValue", "rdRichValueStructure", "richValueRel")
    if not all(kind in parts for kind in kinds):
        return {}
    metadata, values, structures, relations = (archive.tree(parts[kind]) for kind in kinds)
    keys = _picture_keys(archive, parts["richValueRel"])
    types = [each.get("name") for each in metadata.iterfind("{*}metadataTypes/{*}metadataType")]
    blocks = metadata.findall("{*}futureMetadata[@name='XLRICHVALUE']/{*}bk//{*}rvb")
    slots = [
        next((at for at, key in enumerate(structure) if key.get("n") == "_rvRel:LocalImageIdentifier"), None)
        for structure in structures
    ]
    found = {}
    for number, record in enumerate(metadata.iterfind("{*}valueMetadata/{*}bk/{*}rc"), 1):
        if types[int(record.attrib["t"]) - 1] == "XLRICHVALUE":
            value = values[int(blocks[int(record.attrib["v"])].attrib["i"])]
            if (slot := slots[int(value.attrib["s"])]) is not None:
                found[str(number)] = keys[relations[int(value[slot].text or "")].attrib[f"{{{REL_NS}}}id"]]
    return found
