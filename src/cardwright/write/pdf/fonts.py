"""Embeds a font as a subset whose text can be searched and copied.

A character code stands for one cluster, its text and its width. So a letter with its marks, or a syllable
whose glyphs change places, copies as it was typed, and kerning and tracking never look like spaces.
"""

from hashlib import sha256
from operator import attrgetter
from typing import Any, NamedTuple

from cardwright.model.caching import CachingDict
from cardwright.model.frame import EM, Font, Glyph, Shaped
from cardwright.typeset.fonts import cap_height, open_font
from cardwright.typeset.subsetting import Cluster, subset
from cardwright.write.pdf.objects import PdfFile, PdfString

_SYMBOLIC = 4
_CMAP_BLOCK = 100
_CMAP = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <FFFF> endcodespacerange
{}
endcmap CMapName currentdict /CMap defineresource pop end end"""
_ESCAPES = str.maketrans({"(": r"\(", ")": r"\)", "\\": r"\\", "\r": r"\r", "\n": r"\n"})

_text = attrgetter("text")


class _Character(NamedTuple):
    """One character code of an embedded font: its glyphs, the text that they stand for, and its width."""

    cluster: Cluster
    text: str
    width: int


class EmbeddedFont(dict[Shaped, str]):
    """Maps each word to the codes that draw it, as part of a `TJ` string in Latin-1."""

    def __init__(self, font: Font, resource_name: str) -> None:
        self.font, self.resource_name = font, resource_name
        self._codes: dict[_Character, int] = {}
        self._of_lone_glyphs = CachingDict(lambda glyph: self._code((glyph,)))

    def __missing__(self, word: Shaped) -> str:
        glyphs = word.glyphs
        if not glyphs:
            shown = f"){-word.width}("
        elif not word.level and all(map(_text, glyphs)):
            shown = "".join(map(self._of_lone_glyphs.__getitem__, glyphs))
        else:
            starts = [at for at, glyph in enumerate(glyphs) if glyph.text]
            clusters = (glyphs[start:end] for start, end in zip(starts, [*starts[1:], None], strict=True))
            shown = "".join([self._code(cluster, word.level % 2 == 1) for cluster in clusters])
        self[word] = shown
        return shown

    def _code(self, glyphs: tuple[Glyph, ...], leftward: bool = False) -> str:
        cluster, x = [], 0
        for glyph in glyphs:
            cluster.append((glyph.id, x + glyph.x_offset, glyph.y_offset))
            x += glyph.advance
        # Readers turn a right-to-left line round letter by letter, inside a cluster too.
        character = _Character(tuple(cluster), glyphs[0].text[:: -1 if leftward else 1], x)
        code = self._codes.setdefault(character, len(self._codes) + 1)
        return code.to_bytes(2).decode("latin-1").translate(_ESCAPES)

    def embed(self, file: PdfFile) -> Any:
        cut = subset(self.font, [character.cluster for character in self._codes])
        tag = "".join(
            chr(ord("A") + byte % 26) for byte in sha256(cut.data + self.resource_name.encode()).digest()[:6]
        )
        name = f"/{tag}+{self.font.name}"
        glyph_map = bytes(2) + b"".join(cut.glyph_ids[each.cluster].to_bytes(2) for each in self._codes)
        descendant = {
            "Type": "/Font",
            "Subtype": "/CIDFontType2",
            "BaseFont": name,
            "CIDSystemInfo": {
                "Registry": PdfString("Adobe"),
                "Ordering": PdfString("Identity"),
                "Supplement": 0,
            },
            "CIDToGIDMap": file.add_stream({}, glyph_map),
            "FontDescriptor": file.add(
                self._descriptor(name, file.add_stream({"Length1": len(cut.data)}, cut.data))
            ),
            "W": f"[1[{' '.join(str(character.width) for character in self._codes)}]]",
        }
        return file.add({
            "Type": "/Font",
            "Subtype": "/Type0",
            "BaseFont": name,
            "Encoding": "/Identity-H",
            "DescendantFonts": [file.add(descendant)],
            "ToUnicode": file.add_stream({}, self._to_unicode().encode()),
        })  # fmt: skip

    def _descriptor(self, name: str, font_file: Any) -> dict[str, Any]:
        extents = open_font(self.font).get_font_extents("ltr")
        widest = max((character.width for character in self._codes), default=0)
        return {
            "Type": "/FontDescriptor",
            "FontName": name,
            "Flags": _SYMBOLIC,
            "FontBBox": [-EM // 2, extents.descender, widest + EM // 2, extents.ascender],
            "ItalicAngle": 0,
            "Ascent": extents.ascender,
            "Descent": extents.descender,
            "CapHeight": round(cap_height(self.font) * EM),
            "StemV": 80,
            "FontFile2": font_file,
        }

    def _to_unicode(self) -> str:
        pairs = [f"<{code:04X}> <{_utf16(each.text)}>" for each, code in self._codes.items()]
        blocks = [pairs[first : first + _CMAP_BLOCK] for first in range(0, len(pairs), _CMAP_BLOCK)]
        return _CMAP.format(
            "\n".join("\n".join([f"{len(block)} beginbfchar", *block, "endbfchar"]) for block in blocks)
        )


def _utf16(text: str) -> str:
    return text.encode("utf-16-be", "replace").hex().upper()
