import base64
import io

import pytest
import resvg_py
from faces import Face
from pdfs import blurred_difference, image_sizes
from PIL import Image
from support import only_problem, small_game, write

import cardwright

LAYOUT = "size: [50, 50]\nfront: [{image: art/a.svg}]"


def svg(body, head=""):
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f'{head}<svg {spaces} xmlns:inkscape="urn:i" viewBox="0 0 100 100">{body}</svg>'


def png(colour):
    file = io.BytesIO()
    Image.new("RGB", (4, 4), colour).save(file, "PNG")
    return file.getvalue()


def drawn(folder, source):
    write(folder / "art/a.svg", source)
    return Face(folder, LAYOUT, size=(50, 50))


def problem_with(folder, source):
    write(folder / "art/a.svg", source)
    return only_problem(small_game(folder, "- title: A", LAYOUT))


STOPS = '<stop offset=".2" stop-color="red"/><stop offset="80%" style="stop-color:blue;stop-opacity:.3"/>'
VECTORS = {
    "illustrator": svg(
        """<style>/* a */ .st0{fill:#E33;} .st1,.st2{clip-path:url(#c);}
        #one{fill:teal} rect{fill:gold}</style>
        <switch><foreignObject requiredExtensions="&ns_ai;"/><g>
        <defs><circle id="d" cx="50" cy="50" r="35"/></defs><clipPath id="c"><use xlink:href="#d"/></clipPath>
        <rect class="st0 st1" width="60" height="60"/>
        <rect id="one" class="st0" y="70" width="30" height="20"/>
        <rect x="70" width="20" height="20" style="&st9;"/></g></switch>""",
        '<!DOCTYPE svg [<!ENTITY ns_ai "urn:a"><!ENTITY st9 "fill:navy;">]>',
    ),
    "inkscape": svg(
        f"""<inkscape:grid/><linearGradient id="s">{STOPS}</linearGradient>
        <radialGradient id="r" xlink:href="#s" cx="0" cy="0" r="1" gradientUnits="userSpaceOnUse"
          gradientTransform="matrix(40,10,-5,20,50,30)"/>
        <g inkscape:label="Layer" transform="skewX(8) scale(1,1.4)"><path d="m5,5 h80 v40 a20,10 0 01-40,0z"
          style="fill:url(#r);stroke:#000;stroke-width:2mm;stroke-opacity:.5;paint-order:stroke fill"/></g>"""
    ),
    "figma": svg(
        f"""<g clip-path="url(#c)" opacity=".7"><path fill-rule="evenodd" clip-rule="evenodd"
        d="M0 0H90V90H0ZM20 20H50V50H20Z" fill="url(#g)"/>
        <circle cx="70" cy="70" r="25" fill="rgba(0,99,0,0.5)"/></g>
        <defs><linearGradient id="g" y2="1">{STOPS}</linearGradient>
        <clipPath id="c"><rect width="70" height="70" rx="9" transform="translate(9 9)"/></clipPath></defs>"""
    ),
    "symbols": svg(
        f"""<symbol id="s" viewBox="0 0 2 1"><ellipse cx="1" cy=".5" rx="1" ry=".5"/></symbol>
        <use href="#s" x="10" width="40" height="60" fill="purple"/>
        <image x="55" y="50" width="40" height="20" preserveAspectRatio="xMaxYMid slice"
          href="data:image/png;base64,{base64.b64encode(png("lime")).decode()}"/>"""
    ),
}
PIXELS = {
    "mask": svg('<mask id="m"><circle r="70" fill="#888"/></mask><path d="M0 0H99V99z" mask="url(#m)"/>'),
    "shadow": svg(
        '<filter id="f"><feOffset dx="9"/></filter><circle cx="40" cy="50" r="30" filter="url(#f)"/>'
    ),
    "selector": svg('<style>g > path{fill:red}</style><g><path d="M0 0H99V99z"/></g>'),
}


@pytest.mark.parametrize("name", [*VECTORS, *PIXELS])
def test_a_file_looks_as_another_renderer_draws_it(tmp_path, name):
    source = (VECTORS | PIXELS)[name]
    face = drawn(tmp_path, source)
    ours = face.inside(0)
    reference = resvg_py.svg_to_bytes(source, width=ours.width, background="white", dpi=96)
    difference = blurred_difference(ours, Image.open(io.BytesIO(reference)).convert("RGB"), radius=6)
    assert difference.crop((8, 8, 392, 392)).convert("L").getextrema()[1] < 40
    assert face.diagnostics == ()
    widths = [width for width, _ in image_sizes(face.pdf)]
    assert (max(widths, default=0) >= 50 / 25.4 * 600) == (name in PIXELS)


def test_text_is_drawn_and_a_font_that_is_lacking_is_named(tmp_path):
    text = '<text x="5" y="70" font-size="60" font-weight="900" fill="red" font-family="{}">H</text>'
    known, unknown = (drawn(tmp_path, svg(text.format(font))) for font in ("Vollkorn", "Papyrus"))
    assert [len(face.stretches("#ff0000", y=30)) for face in (known, unknown)] == [4, 4]
    assert known.diagnostics == ()
    assert [(found.severity, "`Papyrus`" in found.message) for found in unknown.diagnostics] == [
        ("warning", True)
    ]


def test_a_link_is_followed_inside_the_game(tmp_path):
    (tmp_path / "my photo.png").write_bytes(png("red"))
    assert (
        drawn(tmp_path, svg('<image href="../my%20photo.png" width="99" height="99"/>')).colour(25, 25)
        == "#ff0000"
    )


@pytest.mark.parametrize("tag", ["image", "feImage"])
@pytest.mark.parametrize("link", ["../../secret.png", "{}/secret.png", "file://{}/secret.png", "link.png"])
def test_no_link_leads_out_of_the_game(tmp_path, tag, link):
    (tmp_path / "secret.png").write_bytes(png("red"))
    (tmp_path / "game/art").mkdir(parents=True)
    (tmp_path / "game/art/link.png").symlink_to(tmp_path / "secret.png")
    problem = problem_with(tmp_path / "game", svg(f'<{tag} xlink:href="{link.format(tmp_path)}"/>'))
    assert "outside the game's folder" in problem.message


def test_no_link_of_an_embedded_svg_leads_out_of_the_game(tmp_path):
    inner = base64.b64encode(svg(f'<image href="{tmp_path}/secret.png"/>').encode()).decode()
    problem = problem_with(tmp_path / "game", svg(f'<image href="data:image/svg+xml;base64,{inner}"/>'))
    assert "outside the game's folder" in problem.message


DOUBLING = "".join(f'<g id="g{n + 1}"><use href="#g{n}"/><use href="#g{n}"/></g>' for n in range(30))


def filtered(effects):
    return svg(f'<filter id="f">{effects}</filter><rect width="100" height="100" filter="url(#f)"/>')


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("hello", "not valid SVG"),
        ("<html/>", "not an SVG picture"),
        (svg("&b;", '<!DOCTYPE svg [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;">]>'), "entity"),
        (svg("&a;", '<!DOCTYPE svg [<!ENTITY a SYSTEM "a.txt">]>'), "entity"),
        (svg("<g>" * 99 + "</g>" * 99), "deep"),
        (svg('<g id="a"><use href="#a"/></g>'), "showing itself"),
        (svg('<use href="other.svg#a"/>'), "another file"),
        (svg("<flowRoot><flowPara>Hi</flowPara></flowRoot>"), "flowRoot"),
        (svg('<path d="M0 0H9V9z" fill="url(#gone)"/>'), "`#gone`, which it lacks"),
        (svg(f'<g id="g0"/>{DOUBLING}'), "too complex"),
        (filtered('<feTurbulence baseFrequency=".1" numOctaves="9"/>' * 400), "too complex"),
        (filtered('<feMorphology radius="40"/>' * 50), "too complex"),
    ],
    ids=lambda value: value[:24] if len(value) < 30 else "",
)
def test_what_cannot_be_drawn_is_told(tmp_path, source, words):
    problem = problem_with(tmp_path, source)
    assert (problem.id, words in problem.message) == ("bad-picture", True)


@pytest.mark.parametrize(
    ("body", "middle"),
    [
        ('<circle cx="50" cy="50" r="40"/>', "#0000ff"),
        (
            '<clipPath id="c"><circle cx="50" cy="50" r="40"/></clipPath>'
            '<path clip-path="url(#c)" d="M0 0h100v100H0z"/>',
            "#0000ff",
        ),
        ('<path d="M0 0h100v100H0z"/><circle cx="50" cy="50" r="40" fill="#fff"/>', "#0000ff"),
        ('<circle cx="50" cy="50" r="40" fill="red"/>', "#ff0000"),
    ],
)
def test_a_games_own_icon_comes_before_lucides_and_takes_the_colour_if_it_has_none(tmp_path, body, middle):
    write(tmp_path / "icons/Heart.svg", svg(body))
    layout = """
        front:
          - {icon: heart, box: [10, 10, 20, 20], color: blue}
          - {text: ":heart:", box: [10, 50, 40, 20], size: 40, align: center, valign: middle, color: blue}
    """
    assert Face(tmp_path, layout).colours((20, 20), (11, 11), (30, 60)) == [middle, "#ffffff", middle]


def test_an_icon_that_cannot_be_read_is_told_on_each_card(tmp_path):
    write(tmp_path / "icons/paw.svg", "<svg")
    found = cardwright.check(write(tmp_path / "deck.yaml", "- text: 'A :paw:'\n" * 2))
    assert [(each.span.line, "not valid SVG" in each.message) for each in found] == [(1, True), (2, True)]
