"""The page's own icons and typeface, from the packages that the cards use."""

import fontpkg

from cardwright.compose.art.icons import icon_names, icon_source
from cardwright.preview.backend import Json


def icon_svg(name: str) -> bytes | None:
    if name not in icon_names():
        return None
    svg = icon_source(name)
    return svg if b"xmlns" in svg else svg.replace(b"<svg", b'<svg xmlns="http://www.w3.org/2000/svg"', 1)


def icons() -> Json:
    return {"names": sorted(icon_names())}


def typeface() -> bytes:
    return bytes(fontpkg.select_file(fontpkg.family("Source Sans 3"), 400, "normal", True).path.read_bytes())
