"""Has resvg draw an SVG, in a process of its own whose time and memory are capped."""

import base64
import json
import re
import subprocess
import sys
from collections.abc import Iterator
from copy import deepcopy
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from xml.etree.ElementTree import Element, tostring

from cardwright.compose.art.bitmaps import check_size, is_bitmap
from cardwright.compose.art.svg.document import Document, no_links
from cardwright.compose.art.svg.styles import sheet_text
from cardwright.model.diagnostics import InputError
from cardwright.model.frame import Color, FontFile
from cardwright.typeset.library import USUAL_FAMILIES, Family, Library

_LONGEST_WAIT = 120  # in seconds
_SANS, _SERIF = USUAL_FAMILIES
_MOST_FONTS = 20
_MOST_DOUBTS = 3
_WORKER = Path(__file__).with_name("worker.py")
_BEYOND_RESVG = re.compile(
    r"@media|@import|@supports|:not\(|:nth-|:last-|:is\(|:root|var\(|calc\(|non-scaling-stroke"
)


def draw_pixels(
    document: Document, color: Color, longer_side: int, library: Library
) -> tuple[bytes, list[InputError]]:
    """A PNG file, and how it may differ from what the author saw."""
    root = _self_contained(document)
    root.attrib.setdefault("color", color.hex)
    root.attrib.setdefault("viewBox", "0 0 {} {}".format(*document.natural))
    size = [max(round(side * longer_side / max(document.size)), 1) for side in document.size]
    root.attrib.update(width=str(size[0]), height=str(size[1]))
    styles = _all_styles(document.root)
    words = "".join(part for node in root.iter("text") for part in node.itertext()).strip()
    fonts, doubts = _fonts_for(words, styles, library) if words else ([], [])
    with TemporaryDirectory() as scratch:
        settings = {
            "svg_string": tostring(root, encoding="unicode"),
            "dpi": 96,
            "languages": ["en"],
            "skip_system_fonts": True,
            "log_information": True,
            "font_files": [_on_disk(font, Path(scratch, f"{at}.ttf")) for at, font in enumerate(fonts)],
            # resvg takes the serif family for any font that it lacks.
            "serif_family": _SERIF if re.search(r"(?<!sans-)serif|Times|Georgia", styles) else _SANS,
            **{f"{kind}_family": _SANS for kind in ("font", "sans_serif", "monospace", "cursive", "fantasy")},
        }
        png, remarks = _run(json.dumps({"settings": settings, "size": size}).encode())
    return png, [*doubts, *_doubts(document, styles, remarks)][:_MOST_DOUBTS]


def _all_styles(root: Element) -> str:
    attributes = (f"{name}:{value};" for node in root.iter() for name, value in node.items() if name != "d")
    return "\n".join([sheet_text(root), *attributes])


def _fonts_for(words: str, styles: str, library: Library) -> tuple[list[FontFile], list[InputError]]:
    fonts, doubts = [*library.family(_SANS), *library.family(_SERIF), *library.own], []
    lists = list(dict.fromkeys(re.findall(r"font-family\s*:([^;}]{1,200})", styles)))
    for written in lists[:_MOST_FONTS]:
        wanted = [name.strip(" '\"\n\t") for name in written.split(",")]
        named = [name for name in wanted if name not in ("serif", "sans-serif", "inherit", "")]
        found = [font for name in named for font in _family(name, library)]
        fonts += found
        if named and not found:
            hint = "turn the text into paths, or put the font's file in the game's `fonts` folder"
            doubts.append(InputError(f"its font `{named[0]}` is not installed, so another stands in", hint))
    if max(words) > "\u052f":
        fonts += (font for shelf in library.stand_ins() for family in shelf for font in family)
    return list(dict.fromkeys(fonts)), doubts


def _family(name: str, library: Library) -> Family:
    try:
        return library.family(name)
    except InputError:
        return ()


def _on_disk(font: FontFile, spare: Path) -> str:
    """resvg cannot unpack a web font."""
    if font.data and font.path.suffix.lower().startswith(".woff"):
        spare.write_bytes(font.data)
        return str(spare)
    return str(font.path)


def _self_contained(document: Document, is_nested: bool = False) -> Element:
    root = deepcopy(document.root)
    root.set("xmlns", "http://www.w3.org/2000/svg")
    for original, node in zip(document.root.iter(), root.iter(), strict=True):
        if (data := document.pictures.get(original)) is None:
            continue
        if is_nested:
            raise InputError("an SVG inside it holds pictures of its own", "export it as PNG")
        if is_bitmap(data):
            kind = check_size(data)
        else:
            kind, data = "svg+xml", tostring(_self_contained(Document(data, no_links), is_nested=True))
        node.set("href", f"data:image/{kind};base64,{base64.b64encode(data).decode()}")
    return root


def _run(request: bytes) -> tuple[bytes, str]:
    found = find_spec("resvg_py")
    if found is None or found.origin is None:
        raise InputError("drawing it needs resvg, which is not installed", "run `pip install resvg-py`")
    too_much = InputError("it is too complex to draw, or damaged", "simplify it, or export it as PNG")
    command = [sys.executable, "-I", "-S", str(_WORKER), str(Path(found.origin).parent.parent)]
    try:
        done = subprocess.run(command, input=request, capture_output=True, timeout=_LONGEST_WAIT, check=False)
    except (subprocess.TimeoutExpired, OSError) as error:
        raise too_much from error
    if done.returncode:
        raise too_much
    return done.stdout, done.stderr[:100_000].decode(errors="replace")


def _doubts(document: Document, styles: str, remarks: str) -> Iterator[InputError]:
    if unknown := _BEYOND_RESVG.search(styles):
        yield InputError(
            f"its styles use `{unknown[0]}`, which is ignored", "export it as plain SVG, or as PNG"
        )
    for id in dict.fromkeys(re.findall(r"""url\(\s*['"]?([^'")\s]{1,80})""", styles)):
        if id[1:] not in document.by_id and not id.startswith("data:"):
            yield InputError(f"it refers to `{id}`, which it lacks", "export it again, or as PNG")
    for line in dict.fromkeys(remarks.splitlines()):
        if line.strip() and "Fallback from" not in line:
            remark = line.partition("): ")[2] or line
            yield InputError(f"part of it may be missing ({remark[:160].rstrip('.')})", "export it as PNG")
