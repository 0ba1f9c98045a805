"""The edition that saves ink, for layouts that know of it and those that do not."""

import pytest
from faces import Face
from pdfs import colour_at, picture
from PIL import Image
from support import write


def test_a_layout_without_a_low_ink_edition_prints_as_line_art_and_says_so(tmp_path):
    layout = """
        front:
          - {shape: rect, fill: navy}
          - {text: HHH, box: [5, 5, 50, 30], size: 50, weight: 900, color: white}
    """
    face = Face(tmp_path, layout, ink="low")
    assert [(found.id, found.severity) for found in face.diagnostics] == [("no-low-ink", "note")]
    assert face.colour(30, 60) == "#ffffff"
    assert len(face.stretches("#000000", y=12)) == 12  # six stems


def test_a_layout_that_tests_low_ink_is_left_alone(tmp_path):
    layout = (
        "values: {c: \"{{ '#888888' if low_ink else 'blue' }}\"}\nfront: [{shape: rect, fill: '{{ c }}'}]"
    )
    face = Face(tmp_path, layout, ink="low")
    assert (face.colour(30, 40), face.diagnostics) == ("#888888", ())


@pytest.mark.parametrize("layout", ["basic", "own.yaml"])
def test_low_ink_leaves_no_colour_and_no_ink_in_the_bleed(run, tmp_path, layout):
    Image.new("RGB", (9, 9), "red").save(tmp_path / "a.jpg")
    Image.new("RGBA", (9, 9), (0, 90, 200, 200)).save(tmp_path / "b.png")
    write(
        tmp_path / "c.svg",
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0H9V9z" fill="lime"/></svg>',
    )
    write(
        tmp_path / "own.yaml",
        "front: [{shape: rect, box: [0, 0, 100%, 20], fill: red},"
        ' {image: "{{ image }}", box: [9, 30, 30, 30]}]',
    )
    deck = write(
        tmp_path / "deck.yaml", "[{id: a, image: a.jpg}, {id: b, image: b.png}, {id: c, image: c.svg}]"
    )
    run("build", deck, "--layout", layout, "--ink", "low")
    run("export", deck, "--layout", layout, "--ink", "low", "--to", "print-shop")
    sheet, card = (
        picture(tmp_path / "build/deck/en" / name) for name in ("cards.pdf", "print-shop/cards.pdf")
    )
    for page in (sheet, card):
        assert all(red == green == blue for _, (red, green, blue) in page.getcolors(2**24))
    assert colour_at(card, 30, 45) != "#ffffff"  # the picture is still there
    assert card.crop((0, 0, card.width, 8)).getextrema() == ((255, 255),) * 3
