"""The fonts, pictures, forms, gradients and opacities of one PDF, each stored once."""

from collections.abc import Callable, Hashable
from functools import cached_property, partial
from hashlib import sha256
from itertools import pairwise
from math import dist
from typing import Any

from cardwright.model.frame import Color, Crop, Font, Gradient, Group, Samples
from cardwright.write.crops import Crops
from cardwright.write.pdf.colors import GREY, RGB, Colors
from cardwright.write.pdf.fonts import EmbeddedFont
from cardwright.write.pdf.objects import PdfFile

# Art is clipped where it is placed, so a form's own box only has to be out of the way.
_EVERYWHERE = [-30000, -30000, 30000, 30000]
_MOST_REMEMBERED = 2048

Used = dict[str, dict[str, Any]]


class Resources:
    """The shared resources of one PDF.

    Each method returns a resource's name, and notes it in `used`: what the current page or form needs.
    `find_crops` is called only if there is a picture.
    """

    def __init__(self, file: PdfFile, colors: Colors, find_crops: Callable[[], Crops]) -> None:
        self._file, self.colors, self._find_crops = file, colors, find_crops
        self._pictures: dict[Crop, Any] = {}
        self.has_transparency = False  # in anything stored so far
        self._stored: dict[Hashable, tuple[str, Any]] = {}
        self._fonts: dict[Font, EmbeddedFont] = {}
        self._drawn: dict[int, tuple[str, Used, object]] = {}
        self._lists: dict[frozenset[str], Any] = {}
        self._forms: dict[Group, bytes] = {}
        self._font_table = file.reserve()

    @cached_property
    def crops(self) -> Crops:
        return self._find_crops()

    @property
    def has_pictures(self) -> bool:
        return bool(self._pictures)

    def remembered(self, item: Any, draw: Callable[[Any, "Resources", Used], str], used: Used) -> str:
        """The operators that `draw` gives. Cards share most of their items, so the latest are kept."""
        known = self._drawn.get(id(item))
        if known is None:
            if len(self._drawn) > _MOST_REMEMBERED:
                self._drawn.clear()
            fresh: Used = {}
            known = self._drawn[id(item)] = draw(item, self, fresh), fresh, item
        drawing, needs, _ = known
        for kind, names in needs.items():
            if kind == "Font":
                used[kind] = names
            else:
                used.setdefault(kind, {}).update(names)
        return drawing

    def listed(self, used: Used) -> Any:
        """A reference to the list of a page's needs. Most pages have the same."""
        key = frozenset(
            name for kind, names in used.items() for name in ([kind] if kind == "Font" else names)
        )
        if key not in self._lists:
            self._lists[key] = self._file.add(used)
        return self._lists[key]

    def font(self, font: Font, used: Used) -> EmbeddedFont:
        used["Font"] = self._font_table
        if font not in self._fonts:
            self._fonts[font] = EmbeddedFont(font, f"F{len(self._fonts) + 1}")
        return self._fonts[font]

    def embed_fonts(self) -> None:
        """Comes last, when every glyph is known."""
        self._file.fill(
            self._font_table, {font.resource_name: font.embed(self._file) for font in self._fonts.values()}
        )

    def opacity(self, fill: float, stroke: float, used: Used) -> str:
        self.has_transparency = True
        entries = {"Type": "/ExtGState", "ca": round(fill, 3), "CA": round(stroke, 3)}
        return self._name("ExtGState", (fill, stroke), used, lambda: self._file.add(entries))

    def gradient(self, gradient: Gradient, used: Used, colors: Colors) -> str:
        key = gradient, colors
        return self._name("Shading", key, used, lambda: self._file.add(_shading(gradient, colors)))

    def fade(self, gradient: Gradient, place: str, area: tuple[float, ...], used: Used) -> str:
        """A soft mask over `area` with the gradient's opacities. `place` is its transform, as operators."""
        self.has_transparency = True
        grey = GREY if self.colors.output_intent else RGB

        def store() -> Any:
            needs: Used = {}
            greys = gradient._replace(colors=tuple(Color(*[color.alpha] * 3) for color in gradient.colors))
            content = f"{place}{self.gradient(greys, needs, grey)} sh".encode()
            group = {"S": "/Transparency", "CS": grey.space}
            form = {"Type": "/XObject", "Subtype": "/Form", "BBox": area, "Resources": needs, "Group": group}
            mask = {"Type": "/Mask", "S": "/Luminosity", "G": self._file.add_stream(form, content)}
            return self._file.add({"Type": "/ExtGState", "SMask": mask})

        return self._name("ExtGState", (gradient, area), used, store)

    def picture(self, crop: Crop, used: Used) -> str:
        self.has_transparency |= crop.bitmap.translucent
        return self._name(
            "XObject", crop, used, lambda: self._pictures.setdefault(crop, self._file.reserve())
        )

    def embed_pictures(self, for_keeping: bool, progress: Callable[[float], object]) -> None:
        """Makes their pixels and writes them out, a few at a time."""
        if self._pictures:
            from cardwright.files.pixels import in_parallel

            made = in_parallel(partial(self.colors.samples, for_keeping=for_keeping), self._pictures)
            for done, (reference, each) in enumerate(zip(self._pictures.values(), made, strict=True), 1):
                self._store_samples(*each, reference)
                progress(done / len(self._pictures))

    def form(self, group: Group, draw: Callable[[Used], str], as_one_layer: bool, used: Used) -> str:
        """Groups that draw the same are one form, whichever process made them."""
        if group not in self._forms:
            needs: Used = {}
            content = draw(needs).encode("latin-1")
            self._forms[group] = sha256(content).digest()

        def store() -> Any:
            entries: dict[str, Any] = {
                "Type": "/XObject",
                "Subtype": "/Form",
                "BBox": _EVERYWHERE,
                "Resources": needs,
            }
            return self._file.add_stream(
                entries | ({"Group": {"S": "/Transparency"}} if as_one_layer else {}), content
            )

        return self._name("XObject", (self._forms[group], as_one_layer), used, store)

    def _name(self, kind: str, key: Hashable, used: Used, store: Callable[[], Any]) -> str:
        if key not in self._stored:
            reference = store()
            self._stored[key] = f"{kind[0]}{len(self._stored) + 1}", reference
        name, reference = self._stored[key]
        used.setdefault(kind, {})[name] = reference
        return f"/{name}"

    def _store_samples(self, samples: Samples, space: str, reference: Any) -> None:
        grey = {
            "Type": "/XObject",
            "Subtype": "/Image",
            "Width": samples.width,
            "Height": samples.height,
            "BitsPerComponent": 8,
            "ColorSpace": "/DeviceGray",
            "Filter": "/FlateDecode",
        }
        entries = grey | {"ColorSpace": space}
        if samples.jpeg:
            entries["Filter"] = "/DCTDecode"
        if samples.alpha:
            entries["SMask"] = self._file.add_stream(grey, samples.alpha)
        self._file.add_stream(entries, samples.data, reference)


def _shading(gradient: Gradient, colors: Colors) -> dict[str, Any]:
    ramp, bounds = colors.ramp(gradient)
    blends = [
        {"FunctionType": 2, "Domain": [0, 1], "N": 1, "C0": first, "C1": second}
        for first, second in pairwise(ramp)
    ]
    start, end = gradient.start, gradient.end
    return {
        "ShadingType": 3 if gradient.radial else 2,
        "ColorSpace": colors.space,
        "Coords": [*start, 0, *start, dist(start, end)] if gradient.radial else [*start, *end],
        "Extend": ["true", "true"],
        "Function": {
            "FunctionType": 3,
            "Domain": [0, 1],
            "Functions": blends,
            "Bounds": bounds,
            "Encode": [0, 1] * len(blends),
        },
    }
