"""No layout, SVG or picture ends in a traceback, or takes more than the machine has."""

import io
import json
from statistics import mean

import pytest
from hypothesis import strategies as st
from PIL import Image
from pypdf import PdfReader
from support import REPOSITORY, small_game, write

import cardwright

KINDS = json.loads((REPOSITORY / "schemas/layout.schema.json").read_text(encoding="utf-8"))["$defs"]
CARD = "- {title: One, text: 'Two :heart:', n: 3, zero: 0, tags: [a, b], duration: 5 min, map: {colors: 1}}"

names = st.sampled_from(
    [
        "title", "text", "n", "zero", "tags", "duration", "map", "cost", "cards", "decks", "decks.main",
        "game", "range", "none", "true", "0", "2", "-1", "1e308", "0.0001", "'red'", "''", "'5mm'",
        "'circle'", "'fill'", "[]", "[[1]]", "['red','blue']", "[1,2,3,4]",
    ]
)  # fmt: skip
formulas = st.recursive(
    names,
    lambda inner: st.builds(
        str.format,
        st.sampled_from(
            [
                *(f"({{}} {sign} {{}})" for sign in ["+", "-", "*", "/", "%", "~", "==", "<", "in", "or"]),
                *(
                    f"({{}} | {name})"
                    for name in [
                        "int", "length", "max", "join", "short", "lower", "split", "sum", "round",
                    ]
                ),
                *(f"({{}} | {name}({{}}))" for name in ["where", "join", "default", "split", "sum", "int"]),
                *(f"{name}({{}}, {{}})" for name in ["range", "mix", "fade", "color_for"]),
                "{}[{}]",
            ]
        ),
        inner,
        inner,
    ),
    max_leaves=3,
).map("{{{{ {} }}}}".format)  # fmt: skip
lengths = st.sampled_from([0, 1, 20, -5, 9000, 0.0001, "50%", "100%", "100% - 70", "{{ n }}"])
colours = st.sampled_from(["red", "none", "#ffffff80"]) | formulas
USUAL = {
    "box": st.lists(lengths, min_size=4, max_size=4),
    "fill": colours
    | st.fixed_dictionaries(
        {"colors": st.lists(colours, min_size=2, max_size=2)},
        optional={"stops": st.lists(lengths | formulas, max_size=2), "radial": st.booleans()},
    ),
    "stroke": colours,
    "dash": st.lists(lengths, min_size=1, max_size=2),
    "clip": st.sampled_from([True, "star", "hexagon", "M0 0", "M0 0Z L5 5"]),
    "repeat": st.integers(0, 3),
    "rotate": st.sampled_from([0, 45, 90]),
    "wrap": formulas,
    "shape": st.sampled_from(["rect", "line", "circle", "star", "hexagon"]),
    "path": st.sampled_from(["", "M0 0", "M0 0Z", "M0 0H63.5V9", "M0 0H9Z V9", "M0 0A0 0 0 1 1 9 9Q1 1 0 0"]),
    "icon": st.just("heart"),
    "image": st.just("a.png"),
    "text": st.just("{{ text }}"),
    **dict.fromkeys(["width", "height", "gap", "radius", "stroke-width", "padding", "size"], lengths),
}
FIXED = {"style", "as", "axes", "features", "view"}


@st.composite
def elements(draw, depth=0, flows=False):
    kind = draw(
        st.sampled_from(["text", "shape", "path", "icon", "image", "group", "row", "stack"][: 8 - depth * 2])
    )
    keys = sorted(KINDS[kind]["properties"].keys() - FIXED - ({"box"} if flows else {"width", "height"}))
    element = {}
    for key in (kind, *draw(st.lists(st.sampled_from(keys), max_size=4))):
        if key in ("group", "row", "stack"):
            element[key] = draw(st.lists(elements(depth + 1, key != "group"), max_size=3))
        else:
            is_usual = key in ("box", "dash") or (key in USUAL and draw(st.integers(0, 4)) < 4)
            element[key] = draw(USUAL[key] if is_usual else formulas)
    return element


@pytest.fixture
def ends_well():
    """Builds a game, to a PDF or to diagnostics that say what to do. `printed` lists which it was."""

    def build(game, **options):
        try:
            built = cardwright.build(game, out=game / "out", **options)
        except cardwright.ContentError as error:
            assert any(found.severity == "error" for found in error.diagnostics)  # noqa: PT017
            assert all(found.message and found.hint for found in error.diagnostics)  # noqa: PT017
            build.printed.append(False)
        else:
            assert len(PdfReader(built.files[0].path).pages) >= 1
            build.printed.append(True)

    build.printed = []
    return build


@pytest.mark.soak
def test_any_layout(tmp_path, for_many, ends_well):
    Image.new("RGB", (2, 3)).save(tmp_path / "a.png")
    fronts = st.lists(elements(), min_size=1, max_size=2)
    outlines = st.sampled_from([{}, {"shape": "hexagon", "size": 40}, {"radius": 3}])

    @for_many(fronts, outlines, st.sampled_from(["full", "low"]), sample=60, whole=1200)
    def check(front, outline, ink):
        ends_well(small_game(tmp_path, CARD, json.dumps({**outline, "front": front})), bleed=3, ink=ink)

    assert 0.1 < mean(ends_well.printed) < 1


tags = st.sampled_from(
    [
        "g", "svg", "use", "symbol", "switch", "path", "rect", "circle", "ellipse", "line", "polygon",
        "clipPath", "linearGradient", "radialGradient", "stop", "image", "style",
    ]
)  # fmt: skip
figures = st.sampled_from(["0", "1", "50", "-1", "50%", "1e-30", "9e99", "1mm", ""])
attributes = st.fixed_dictionaries(
    {},
    optional={
        "id": st.sampled_from("ab"),
        "href": st.sampled_from(["#a", "#b", "a.png", "data:,", "data:;base64,A"]),
        "d": st.sampled_from(
            ["M0 0", "M0 0H9V9Z", "m0 0z z l1 1", "M0 0a1e-300 1 0 0 0 9 9", "M0 0T1 1S2 2 3 3"]
        ),
        "points": st.sampled_from(["", "1", "0 0", "0 0 9 9 0 9"]),
        "transform": st.sampled_from(["scale(0)", "scale(1e7)", "scale(1e-9 1)", "skewX(90)", "rotate(9)"]),
        "viewBox": st.sampled_from(["0 0 0 0", "0 0 1e-7 1", "0 0 9 9", "1"]),
        "style": st.sampled_from(["fill:url(#a)", "clip-path:url(#b)", "stroke:red", "opacity:.5", ":;"]),
        **dict.fromkeys(["x", "width", "height", "r", "rx", "x2", "offset", "stroke-dasharray"], figures),
    },
).map(lambda chosen: " ".join(f'{name}="{value}"' for name, value in chosen.items()))
nodes = st.recursive(
    st.just(""),
    lambda inner: st.builds(
        "<{0} {1}>{2}</{0}>".format, tags, attributes, st.lists(inner, max_size=3).map("".join)
    ),
    max_leaves=6,
)


@pytest.mark.soak
def test_any_svg(tmp_path, for_many, ends_well):
    Image.new("RGB", (2, 3)).save(tmp_path / "a.png")
    game = small_game(tmp_path, CARD, "size: 9\nfront: [{image: a.svg, fit: cover}, {icon: a.svg}]")

    @for_many(st.lists(nodes, min_size=1, max_size=3).map("".join), sample=25, whole=500)
    def check(body):
        write(tmp_path / "a.svg", f'<svg viewBox="0 0 9 9">{body}</svg>')
        ends_well(game, bleed=3)

    assert mean(ends_well.printed) > 0.3


@pytest.mark.soak
def test_any_damaged_picture(tmp_path, for_many, ends_well):
    files = []
    exif = Image.Exif()
    exif[0x0112] = 6
    for mode, kind in (("RGB", "JPEG"), ("CMYK", "JPEG"), ("P", "PNG"), ("I;16", "PNG"), ("RGBA", "WEBP")):
        file = io.BytesIO()
        Image.new(mode, (9, 7)).save(file, kind, exif=exif, icc_profile=b"no profile")
        files.append(file.getvalue())
    game = small_game(tmp_path, CARD, "front: [{image: a.png}]")

    @for_many(st.sampled_from(files), st.integers(0, 300), st.integers(0, 4), st.binary(max_size=4))
    def check(file, at, removed, added):
        (tmp_path / "a.png").write_bytes(file[:at] + added + file[at + removed :])
        ends_well(game)

    assert 0.1 < mean(ends_well.printed) < 1


def doubling(name):
    return f"  {name}0: [1]\n" + "".join(
        f"  {name}{n + 1}: '{{{{ [{name}{n}, {name}{n}] }}}}'\n" for n in range(60)
    )


@pytest.mark.parametrize(
    ("layout", "words"),
    [
        (
            f"values:\n{doubling('a')}{doubling('b')}front: [{{text: x, if: a60 == b60}}]",
            "too large to compare",
        ),
        (
            "front: [{repeat: 999, group: [{repeat: 999, group: [{repeat: 999, shape: rect}]}]}]",
            "50,000 elements",
        ),
        (
            "front: [{shape: rect, repeat: 40000, if: (range(1000) + range(item % 9)) | max < 0}]",
            "too much work",
        ),
        (
            "parts:\n  p0: []\n"
            + "".join(f"  p{n + 1}: [{{use: p{n}}}]\n" for n in range(40))
            + f"front: {json.dumps([{'use': f'p{n}'} for n in range(35)])}",
            "nested more than 32",
        ),
    ],
    ids=["lists", "repeats", "scans", "parts"],
)
def test_a_layout_cannot_exhaust_the_machine(tmp_path, layout, words):
    found = cardwright.check(small_game(tmp_path, "- title: A\n" * 200, layout))
    assert {words in each.message for each in found if each.severity == "error"} == {True}
