import struct
import sys
import zlib
from base64 import b64decode
from io import BytesIO
from xml.etree import ElementTree

import pytest
from faces import Face
from pdfs import image_sizes
from PIL import Image, ImageOps
from programs import CARDWRIGHT, run_capped
from support import only_problem, write

from cardwright.files.bitmaps import read_bitmap
from cardwright.model.frame import Frame, Picture
from cardwright.model.units import Box, Size
from cardwright.write.svg import svg_bytes


def shown(folder, name, more=""):
    layout = f"front: [{{shape: rect, fill: blue}}, {{image: {name}, box: [10, 10, 40, 40]{more}}}]"
    return Face(folder, layout)


@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_photo_stands_as_its_camera_says_and_keeps_its_notes_to_itself(tmp_path, orientation):
    photo = Image.new("L", (64, 32))
    for at, grey in enumerate((0, 80, 160, 240)):
        photo.paste(grey, (at % 2 * 32, at // 2 * 16, at % 2 * 32 + 32, at // 2 * 16 + 16))
    exif = Image.Exif()
    exif[0x0112], exif[0x010E] = orientation, "at my home"
    photo.save(tmp_path / "a.jpg", exif=exif)
    with Image.open(tmp_path / "a.jpg") as saved:
        upright = ImageOps.exif_transpose(saved).resize((2, 2), Image.Resampling.NEAREST)
    face = shown(tmp_path, "a.jpg")
    assert [face.rgb(x, y)[0] for y in (25, 35) for x in (25, 35)] == pytest.approx(
        list(upright.tobytes()), abs=4
    )
    assert b"at my home" not in face.pdf.read_bytes()


@pytest.mark.parametrize(
    ("mode", "value", "name", "options", "rgb"),
    [
        ("CMYK", (0, 255, 255, 0), "a.jpg", {}, (255, 0, 0)),
        ("RGB", (255, 0, 0), "a.jpg", {"progressive": True}, (255, 0, 0)),
        ("I;16", 0x8080, "a.png", {}, (128, 128, 128)),
        ("I;16", 0x8080, "a.png", {"transparency": 0x8080}, (0, 0, 255)),
        ("P", 0, "a.png", {"transparency": 0}, (0, 0, 255)),
        ("RGB", (9, 9, 9), "a.png", {"transparency": (9, 9, 9)}, (0, 0, 255)),
        ("LA", (255, 128), "a.png", {}, (128, 128, 255)),
        ("1", 1, "a.png", {}, (255, 255, 255)),
        ("RGBA", (255, 0, 0, 128), "a.webp", {"lossless": True}, (128, 0, 127)),
    ],
)
def test_every_kind_of_sample_keeps_its_colour_and_transparency(tmp_path, mode, value, name, options, rgb):
    Image.new(mode, (16, 16), value).save(tmp_path / name, **options)
    assert shown(tmp_path, name).rgb(30, 30) == pytest.approx(rgb, abs=3)


@pytest.mark.parametrize(
    ("more", "edges"),
    [
        ("", [10, 20]),
        (", fit: cover, align: left", [10, 30]),
        (", fit: cover", []),
        (", fit: stretch", [10, 20]),
    ],
)
def test_contain_shows_all_and_cover_keeps_the_side_asked_for(tmp_path, more, edges):
    art = Image.new("RGB", (800, 400), "white")
    art.paste("red", (0, 0, 198, 400))
    art.save(tmp_path / "a.png")
    assert shown(tmp_path, "a.png", more).stretches("#ff0000", y=30) == pytest.approx(edges, abs=0.5)


@pytest.mark.parametrize("name", ["a.jpg", "a.png"])
def test_a_camera_s_photo_is_reduced_to_what_prints_and_keeps_its_place(tmp_path, name):
    photo = Image.new("RGB", (4001, 2001), "white")
    photo.paste("black", (0, 0, 1000, 2001))
    exif = Image.Exif()
    exif[0x0112] = 6  # its left side is the top
    photo.save(tmp_path / name, exif=exif, compress_level=1)
    face = shown(tmp_path, name)
    assert face.stretches("#000000", x=30) == pytest.approx([10, 20], abs=0.5)
    (size,) = image_sizes(face.pdf)
    assert max(size) / (40 / 25.4) == pytest.approx(600, abs=1)


def test_clear_pixels_do_not_darken_a_reduced_picture(tmp_path):
    art = Image.frombytes("LA", (2000, 20), b"\xff\xff\0\0" * 20_000)
    art.save(tmp_path / "a.png")
    assert shown(tmp_path, "a.png").rgb(30, 30) == pytest.approx((128, 128, 255), abs=4)


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"GIF89a", "a GIF file"),
        (b"version https://git-lfs.github.com/spec/v1", "Git LFS"),
        (b"", "not a whole"),
    ],
)
def test_another_kind_of_file_is_named(tmp_path, content, words):
    (tmp_path / "a.png").write_bytes(content)
    assert words in only_problem(write(tmp_path / "deck.yaml", "- image: a.png")).message


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux holds a process to a memory cap")
def test_a_vast_picture_is_refused_under_a_memory_cap(tmp_path):
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    header = chunk(b"IHDR", struct.pack(">IIBBBBB", 10_001, 10_000, 16, 6, 0, 0, 0))
    (tmp_path / "a.png").write_bytes(
        b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", zlib.compress(bytes(999)))
    )
    deck = write(tmp_path / "deck.yaml", "- image: a.png")
    done = run_capped(*CARDWRIGHT, "check", deck)
    assert (done.returncode, "more than 100 megapixels" in done.stdout) == (1, True), done.stderr


def test_the_preview_shows_a_photo_just_under_the_limit_on_pixels():
    side, file = 9_600, BytesIO()  # 92 million: over Pillow's own limit, and under ours
    Image.new("L", (side, side), 90).save(file, "JPEG")
    photo = Picture(read_bitmap(file.getvalue()).bitmap, Box(0, 0, 1400, 1400))
    (image,) = ElementTree.fromstring(svg_bytes(Frame(Size(1400, 1400), (photo,)))).iterfind(".//{*}image")
    with Image.open(BytesIO(b64decode(image.get("href").partition(",")[2]))) as scaled:
        assert scaled.width < side / 4
        assert scaled.getpixel((5, 5)) == pytest.approx(90, abs=2)
