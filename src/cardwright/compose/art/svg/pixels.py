"""The pixel renderer for SVG. It runs resvg in a separate process, with capped time and memory."""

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

from cardwright.compose.art.svg.document import SvgDocument, no_links
from cardwright.compose.art.svg.tree import cannot_draw
from cardwright.compose.art.svg.visible import GEOMETRY, REFERENCE
from cardwright.files.bitmaps import is_bitmap, plain_file
from cardwright.model.diagnostics import InputError
from cardwright.model.frame import Color, FontFile
from cardwright.typeset.library import USUAL_FAMILIES, Family, Library

_LONGEST_WAIT = 120  # in seconds
_SANS, _SERIF = USUAL_FAMILIES
_MOST_FONTS = 20
_MOST_DOUBTS = 3
_WORKER = Path(__file__).with_name("worker.py")
# resvg's remarks that a browser agrees with, or that are told otherwise; then those that mean a loss.
_HARMLESS = re.compile(r"Fallback from|has an invalid '\w+' value|value: '(none|normal|url\(#[^)]*\))'")
_LOSS = re.compile(r"[Ff]ailed|supported|No fonts|is not a")


def draw_pixels(
    document: SvgDocument, color: Color, longer_side: int, library: Library
) -> tuple[bytes, list[InputError]]:
    """A PNG file, and how it may differ from what the author saw."""
    root = _self_contained(document)
    root.attrib.setdefault("color", color.hex)
    root.attrib.setdefault("viewBox", "0 0 {} {}".format(*document.natural))
    size = [max(round(side * longer_side / max(document.size)), 1) for side in document.size]
    root.attrib.update(width=str(size[0]), height=str(size[1]))
    styles, words = _all_styles(document), _words(document)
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


def _all_styles(document: SvgDocument) -> str:
    sheet = document.sheet
    blocks = [
        *sheet.complex_rules,
        *(sheet.properties(n) for n in document.root.iter() if n in document.visible),
    ]
    return "\n".join(
        f"{name}:{value};" for own in blocks for name, value in own.items() if name not in ("d", "style")
    )


def _words(document: SvgDocument) -> str:
    texts = filter(document.visible.__contains__, document.root.iter("text"))
    return "".join(part for node in texts for part in node.itertext()).strip()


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


def _self_contained(document: SvgDocument, is_nested: bool = False) -> Element:
    root = deepcopy(document.root)
    root.set("xmlns", "http://www.w3.org/2000/svg")
    if is_nested and _words(document):
        raise InputError("an SVG inside it holds text", "turn that text into paths, or export it as PNG")
    is_dashed = re.search("stroke-dasharray:(?!none)", _all_styles(document))
    for original, node in zip(document.root.iter(), root.iter(), strict=True):
        if is_dashed and "pathLength" in node.attrib and original in document.visible:
            raise cannot_draw("dashes with a `pathLength`")
        _restate(document, original, node)
        if (data := document.pictures.get(original)) is None:
            continue
        if is_nested:
            raise InputError("an SVG inside it holds pictures of its own", "export it as PNG")
        if is_bitmap(data):
            kind, data = plain_file(data)
        else:
            kind, data = "svg+xml", tostring(_self_contained(SvgDocument(data, no_links), is_nested=True))
        node.set("href", f"data:image/{kind};base64,{base64.b64encode(data).decode()}")
    return root


def _restate(document: SvgDocument, original: Element, node: Element) -> None:
    """Writes on the copy what resvg would read otherwise than a browser."""
    styled = document.sheet.styled(original)
    if node.tag != "svg":
        node.attrib.update({name: styled[name] for name in sorted(GEOMETRY.intersection(styled))})
    effect = REFERENCE.fullmatch(styled.get("filter", node.get("filter", "")))
    if effect and effect[1] not in document.by_id:  # resvg would leave the whole element out
        node.set("style", f"filter:none!important;{node.get('style', '')}")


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


def _doubts(document: SvgDocument, styles: str, remarks: str) -> Iterator[InputError]:
    """Raises an error if resvg has left out something that a browser draws."""
    for id in dict.fromkeys(re.findall(r"""url\(\s*['"]?([^'")\s]{1,80})""", styles)):
        if id[1:] not in document.by_id and not id.startswith("data:"):
            yield InputError(f"it refers to `{id}`, which it lacks", "export it again, or as PNG")
    for line in dict.fromkeys(remarks.splitlines()):
        remark = (line.partition("): ")[2] or line)[:160].strip(". ")
        if not remark or _HARMLESS.search(line):
            continue
        if _LOSS.search(remark):
            cause = remark.partition(". Fallback")[0]
            raise InputError(f"part of it cannot be drawn ({cause})", "export it as plain SVG, or as PNG")
        yield InputError(f"part of it may be missing ({remark})", "export it as PNG")
