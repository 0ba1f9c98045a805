"""How much of a picture a PDF holds, and in what form."""

import json
import pickle
import zlib
from contextlib import closing
from random import Random

import pypdfium2
import pytest
from pdfs import picture
from PIL import Image, ImageChops, ImageDraw, ImageStat
from support import small_game

import cardwright
from cardwright.compose.art.pictures import Pictures
from cardwright.model.frame import BLACK

# An inch square, which 600 pixels fill at 600 dpi.
LAYOUT = "front: [{image: '{{ image }}', box: [0, 0, 1in, 1in], fit: cover}]"


def photo(width, height):
    small = width // 8, height // 8
    noise = Image.frombytes("RGB", small, Random(0).randbytes(3 * small[0] * small[1]))
    return noise.resize((width, height), Image.Resampling.BILINEAR)


def line_art(width, height):
    art = Image.new("RGB", (width, height), "white")
    for x in range(0, width, 40):
        ImageDraw.Draw(art).rectangle((x, 0, x + 9, height), "navy")
    return art


def built(game, **options):
    return cardwright.build(game, out=game.parent / "out", sheet="fronts", **options).files[0].path


def embedded(pdf):
    """The size, the filter and the bytes of each distinct picture on the first page."""
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        found = document[0].get_objects(filter=[pypdfium2.raw.FPDF_PAGEOBJ_IMAGE], max_depth=9)
        return {(each.get_px_size(), *each.get_filters(), bytes(each.get_data())) for each in found}


@pytest.mark.parametrize(
    ("make", "size", "name", "dpi", "expected", "filter"),
    [
        (photo, (1600, 900), "a.jpg", 600, (600, 600), "DCTDecode"),
        (photo, (1600, 900), "a.jpg", 100, (100, 100), "DCTDecode"),
        (photo, (1600, 900), "a.png", 600, (600, 600), "DCTDecode"),
        (photo, (400, 400), "a.png", 600, (400, 400), "FlateDecode"),
        (line_art, (1600, 900), "a.png", 600, (600, 600), "FlateDecode"),
        (line_art, (2000, 200), "a.png", 600, (200, 200), "FlateDecode"),
    ],
)
def test_a_pdf_holds_only_the_pixels_that_print(tmp_path, make, size, name, dpi, expected, filter):
    game, art = small_game(tmp_path / "game", f"- image: {name}", LAYOUT), make(*size)
    art.save(game / name, quality=95, subsampling=0, compress_level=1)
    pdf = built(game, dpi=dpi, marks="none")
    ((pixels, packing, _),) = embedded(pdf)
    assert (pixels, packing) == (pytest.approx(expected, abs=6), filter)
    # Its middle square is in the card's top left corner, which is 9.75 and 15.15 mm from the sheet's.
    left, top, side = 9.75 * 4, 15.15 * 4, 25.4 * 4
    printed = picture(pdf).resize(
        (10, 10), Image.Resampling.BOX, (left + 5, top + 5, left + side - 5, top + side - 5)
    )
    inset, spare = size[1] * 5 / side, (size[0] - size[1]) / 2
    middle = spare + inset, inset, size[0] - spare - inset, size[1] - inset
    difference = ImageChops.difference(printed, art.resize((10, 10), Image.Resampling.BOX, middle))
    assert max(ImageStat.Stat(difference).mean) < 12


def test_a_jpeg_that_needs_no_reducing_keeps_its_bytes(tmp_path):
    game = small_game(tmp_path / "game", "- image: a.jpg", LAYOUT)
    photo(900, 560).save(game / "a.jpg")
    assert embedded(built(game)) == {((900, 560), "DCTDecode", (game / "a.jpg").read_bytes())}


def test_a_picture_at_several_sizes_is_stored_once_for_the_largest(tmp_path):
    cards = "[{image: a.jpg, side: 1in}, {image: a.jpg, side: 1.5in}, {image: b.jpg, side: 1in}]"
    game = small_game(tmp_path / "game", cards, LAYOUT.replace("1in", "'{{ side }}'"))
    for name in "a.jpg", "b.jpg":
        photo(1200, 1200).save(game / name, quality=95)
    pdf = built(game)
    assert [size for size, *_ in embedded(pdf)] == [(900, 900)]
    assert pdf.read_bytes().count(b"/DCTDecode") == 1


def test_neither_an_earlier_release_nor_another_resolution_changes_a_card(tmp_path, run):
    game = small_game(tmp_path / "game", "- image: a.png", LAYOUT)
    art = line_art(1600, 1600)
    art.putalpha(200)
    art.save(game / "a.png", compress_level=1)
    manifest = built(game, dpi=100).with_name("manifest.json")
    # As the last release hashed it.
    assert json.loads(manifest.read_bytes())["cards"][0]["hash"] == "8c01189f05f0144b03e44da0d3e3a427"
    assert "No changes to the cards" in run("build", game, "--dpi", "300", "--changed-since", manifest).stdout
    assert "from 36 to 2400 dpi" in run("build", game, "--dpi", "nan").output


def test_a_drawn_picture_holds_none_of_its_pixels(tmp_path):
    photo(400, 400).save(tmp_path / "a.png")
    assert len(pickle.dumps(Pictures(tmp_path).drawing("a.png", BLACK))) < 2000


@pytest.mark.parametrize("side", [130, 1000])
def test_white_lines_on_a_clear_ground_get_no_dark_fringe(tmp_path, side):
    game = small_game(tmp_path / "game", "- {id: a, image: a.png}", LAYOUT)
    art = Image.new("RGBA", (side, side))
    for x in range(0, side, 13):
        ImageDraw.Draw(art).line((x, 0, side - x, side), "white", 3)
    art.save(game / "a.png")
    (folder,) = cardwright.export(game, "png", out=tmp_path, dpi=100).folders
    with Image.open(folder.path / "a.png") as card:
        assert card.convert("L").getextrema()[0] > 250


def test_a_stretched_strip_keeps_the_side_that_needs_no_reducing(tmp_path):
    game = small_game(tmp_path / "game", "- image: a.png", LAYOUT.replace("cover", "stretch"))
    Image.frombytes("L", (2400, 2), bytes(2400) + b"\xff" * 2400).save(game / "a.png")
    ((size, _, data),) = embedded(built(game))
    assert zlib.decompress(data) == bytes(size[0]) + b"\xff" * size[0]
