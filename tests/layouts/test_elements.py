import io

import pytest
from pdfs import LEFT, TOP, colour_at, filled_patches, page_texts, picture
from PIL import Image
from support import only_problem, small_game, write

import cardwright


def built(folder, layout, cards="- title: One"):
    cardwright.build(small_game(folder / "game", cards, layout), out=folder)
    return folder / "game/en/cards.pdf"


def on_card(left, top, width, height):
    return pytest.approx((LEFT + left, TOP + top, LEFT + left + width, TOP + top + height), abs=0.01)


def test_boxes_are_in_real_units_and_relative_to_their_group(tmp_path):
    layout = """
        front:
          - {shape: rect, box: [1cm, 0.5in, 72pt, 10], fill: red}
          - box: [10, 20, 40, 50%]
            group: [{shape: rect, box: [25%, 100% - 4mm, 50% + 1, 4], fill: blue}]
    """
    patches = filled_patches(built(tmp_path, layout))
    assert patches["#ff0000"] == [on_card(10, 12.7, 25.4, 10)]
    assert patches["#0000ff"] == [on_card(20, 20 + 44.45 - 4, 21, 4)]


def test_conditions_repeats_and_values_follow_each_card(tmp_path):
    layout = """
        values: {twice: "{{ hearts * 2 }}"}
        front:
          - {shape: rect, repeat: twice, box: ["{{ item * 5 }}", 0, 4, 4], fill: red}
          - {text: "rare {{ title }}", if: rare}
    """
    pdf = built(tmp_path, layout, "- {title: A, hearts: 2}\n- {title: B, hearts: 1, rare: true}")
    assert filled_patches(pdf)["#ff0000"] == [on_card(x, 0, 4, 4) for x in (0, 5, 10, 15, 63.5, 68.5)]
    assert "rare B" in page_texts(pdf)[0]
    assert "rare A" not in page_texts(pdf)[0]


def test_a_layout_overrides_the_values_styles_and_parts_that_it_extends(tmp_path):
    write(
        tmp_path / "game/base.yaml",
        """
        values: {side: 5}
        styles: {mark: {fill: red, box: [1, 2, "{{ side }}", 3]}}
        parts: {extra: []}
        front: [{shape: rect, style: mark}, {use: extra}]
        """,
    )
    layout = """
        extends: base.yaml
        values: {side: 20}
        styles: {mark: {fill: blue}}
        parts: {extra: [{shape: rect, box: [0, 50, 5, 5], fill: lime}]}
    """
    patches = filled_patches(built(tmp_path, layout))
    assert patches == {"#0000ff": [on_card(1, 2, 20, 3)], "#00ff00": [on_card(0, 50, 5, 5)]}


def test_rotation_opacity_and_gradients(tmp_path):
    layout = """
        front:
          - {shape: rect, box: [10, 10, 20, 4], rotate: 90, fill: red}
          - {shape: rect, box: [0, 40, 10, 10], fill: black, opacity: 0.4}
          - {shape: rect, box: [0, 60, 60, 10], fill: {colors: [black, white], angle: 0}}
    """
    pdf = built(tmp_path, layout)
    assert filled_patches(pdf)["#ff0000"] == [on_card(18, 2, 4, 20)]
    page = picture(pdf)
    assert colour_at(page, LEFT + 5, TOP + 45) == "#999999"
    greys = [int(colour_at(page, LEFT + x, TOP + 65)[1:3], 16) for x in (15, 30, 45)]
    assert greys == pytest.approx([64, 128, 191], abs=3)


def test_a_transparent_png_stays_transparent(tmp_path):
    art = Image.new("RGBA", (20, 10), (0, 0, 0, 0))
    art.paste((255, 0, 0, 255), (0, 0, 10, 10))
    (tmp_path / "game").mkdir()
    art.save(tmp_path / "game/art.png")
    page = picture(
        built(tmp_path, "front: [{shape: rect, fill: blue}, {image: art.png, box: [0, 0, 40, 20]}]")
    )
    assert [colour_at(page, LEFT + x, TOP + 10) for x in (10, 30)] == ["#ff0000", "#0000ff"]


def test_svg_art_takes_the_layouts_colour(tmp_path):
    svg = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="10 0 20 10">
        <g transform="translate(10)"><rect width="10" height="10" fill="currentColor"/></g>
        <circle cx="25" cy="5" r="4" style="fill:#00f"/></svg>"""
    write(tmp_path / "game/art.svg", svg)
    page = picture(built(tmp_path, "front: [{image: art.svg, box: [0, 0, 40, 20], color: red}]"))
    assert [colour_at(page, LEFT + x, TOP + 10) for x in (10, 30, 39.5)] == ["#ff0000", "#0000ff", "#ffffff"]


@pytest.mark.parametrize(
    ("element", "id", "words"),
    [
        ("{shape: rect, fil: red}", "unknown-key", "did you mean `fill`?"),
        ("{shape: rect, font: Vollkorn}", "unknown-key", "unknown key `font`"),
        ("{shape: elipse}", "bad-value", "did you mean `ellipse`?"),
        ("{box: [0, 0, 1, 1]}", "bad-value", "an element needs one of"),
        ("{shape: rect, fill: reed}", "bad-value", "did you mean `red`?"),
        ("{shape: rect, box: [0, 0, 5 yards, 1]}", "bad-value", "is not a length"),
        ("{text: '{{ titel }}'}", "bad-expression", "did you mean `title`?"),
        ("{text: '{{ 1 + }}'}", "bad-expression", "is not an expression"),
        ("{text: Hi, style: body}", "bad-layout", "no style named `body`"),
        ("{text: Hi, font: Volkorn}", "missing-font", "did you mean `Vollkorn`?"),
        ("{text: Hi, box: [75, 75, 675, 100]}", "off-card", "in millimetres"),
        ("{box: [50, 5, 40, 9], align: right, row: [{text: Hi}]}", "off-card", "runs off the edge"),
        ("{text: A long ribbon, box: [0, 0, 60, 6], rotate: 90}", "off-card", "runs off the edge"),
        ("{text: Hi, font-size: 9}", "unknown-key", "write `size`"),
        ("{text: Hi, icon: heart}", "unknown-key", "an element draws one thing"),
        ("{text: Hi, weight: bold}", "bad-value", "700 bold"),
        ("{text: Hi, box: [1, 2, 3]}", "bad-value", "[x, y, width, height]"),
        ("{text: Hi, size: 40px}", "bad-value", "at 300 dpi"),
        ("{text: Hi, if: cost = 2}", "bad-expression", "compare with `==`"),
        ("{text: '{{ title }'}", "bad-expression", "never closed"),
        ("{text: '{% if cost %}Hi{% endif %}'}", "bad-expression", "give the element an `if`"),
        ("{use: frame}", "bad-layout", "no part named `frame`"),
        ("{icon: haert}", "unknown-icon", "did you mean `heart`?"),
        ("{image: art.png}", "bad-picture", "there is no file `art.png`"),
        ("{image: ../art.png}", "bad-picture", "outside the game's folder"),
        ("{path: 'M0 0 L nowhere'}", "bad-value", "is not SVG path data"),
        ("{shape: rect, repeat: 10000000}", "too-large", "more than 50,000 elements"),
    ],
)
def test_a_fault_in_a_layout_is_told_once_on_its_line(tmp_path, element, id, words):
    problem = only_problem(
        small_game(tmp_path, "- title: A\n- title: B", f"size: poker\nfront:\n  - {element}")
    )
    assert (problem.id, problem.span.file.name, problem.span.line) == (id, "layout.yaml", 3)
    assert words in f"{problem.message} {problem.hint}"


@pytest.mark.parametrize(
    ("field", "id"),
    [("color: reed", "bad-value"), ("icon: haert", "unknown-icon"), ("image: no.png", "bad-picture")],
)
def test_a_bad_value_from_a_card_is_told_on_each_cards_line(tmp_path, field, id):
    found = cardwright.check(write(tmp_path / "deck.yaml", f"- title: A\n  {field}\n" * 2))
    assert {(problem.id, problem.span.file.name, problem.span.line) for problem in found} == {
        (id, "deck.yaml", 2),
        (id, "deck.yaml", 4),
    }


def test_a_cut_off_picture_is_an_error(tmp_path):
    whole = io.BytesIO()
    Image.effect_noise((64, 64), 50).save(whole, "PNG")
    (tmp_path / "art.png").write_bytes(whole.getvalue()[:900])
    assert only_problem(write(tmp_path / "deck.yaml", "- image: art.png")).id == "bad-picture"


@pytest.mark.parametrize(
    "layout", ["extends: layout.yaml", "parts: {loop: [{use: loop}]}\nfront: [{use: loop}]"]
)
def test_a_layout_that_goes_round_in_circles_is_refused(tmp_path, layout):
    assert "itself" in only_problem(small_game(tmp_path, "- title: A", layout)).message
