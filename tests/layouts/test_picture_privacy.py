"""Only a picture's pixels reach an output: no camera notes, thumbnails, further frames or appended files."""

import re
import zlib
from base64 import b64decode, b64encode
from contextlib import suppress
from io import BytesIO

import pytest
from faces import Face
from PIL import Image, PngImagePlugin
from support import small_game, write

import cardwright

SECRET = b"48.8584 N, at my home"
RED = Image.new("RGB", (64, 64), (200, 30, 30))


def saved(kind, **options):
    file = BytesIO()
    RED.save(file, kind, **options)
    return file.getvalue()


def segment(marker, body):
    return bytes([0xFF, marker]) + (len(body) + 2).to_bytes(2) + body


def before_last(marker, extra, **options):
    head, found, tail = saved("JPEG", **options).rpartition(bytes([0xFF, marker]))
    return head + extra + found + tail


def files():
    exif, words = Image.Exif(), PngImagePlugin.PngInfo()
    exif[0x010E] = SECRET.decode()
    words.add_text("Comment", SECRET.decode())
    comment = segment(0xFE, SECRET)
    return {
        "frames.jpg": saved("MPO", save_all=True, append_images=[RED], exif=exif),
        "appended.jpg": saved("JPEG") + SECRET,
        "unended.jpg": saved("JPEG")[:-2] + SECRET,
        "between-scans.jpg": before_last(0xDA, comment, progressive=True),
        "after-scan.jpg": before_last(0xD9, comment, restart_marker_blocks=2),
        "after-padding.jpg": before_last(0xDA, b"\xff\xff" + comment),
        "between-segments.jpg": before_last(0xDA, SECRET),
        "thumbnail.jpg": before_last(0xDA, segment(0xE0, b"JFXX\0\x10" + saved("JPEG", comment=SECRET))),
        "jfif.jpg": before_last(0xDA, segment(0xE0, b"JFIF\0\1\1\0\0\1\0\1\7\1" + SECRET)),
        "adobe.jpg": before_last(0xDA, segment(0xEE, b"Adobe\0\x64\0\0\0\0\1" + SECRET)),
        "rgb.jpg": saved("JPEG", keep_rgb=True) + SECRET,
        "notes.png": saved("PNG", exif=exif, pnginfo=words) + SECRET,
        "notes.webp": saved("WEBP", exif=exif, xmp=SECRET),
    }


FILES = files()


def holds_secret(data):
    """Also inside deflated streams and `data:` addresses."""
    parts = [data, *map(b64decode, re.findall(rb"base64,([\w+/=]+)", data))]
    for stream in re.finditer(rb"stream\r?\n", data):
        with suppress(zlib.error):
            parts.append(zlib.decompressobj().decompress(data[stream.end() :]))
    return any(SECRET in part for part in parts)


@pytest.mark.parametrize("name", FILES)
def test_a_photo_prints_and_nothing_else_of_its_file_does(tmp_path, name):
    assert SECRET in FILES[name]
    (tmp_path / name).write_bytes(FILES[name])
    face = Face(tmp_path, f"front: [{{image: {name}, box: [10, 10, 4, 4]}}]")
    assert face.rgb(12, 12) == pytest.approx((200, 30, 30), abs=4)
    assert not holds_secret(face.pdf.read_bytes())


def test_nor_from_inside_an_svg_nor_in_an_export(tmp_path):
    (tmp_path / "a.jpg").write_bytes(FILES["frames.jpg"])
    embedded = f"data:image/jpeg;base64,{b64encode(FILES['appended.jpg']).decode()}"
    body = f'<desc>{SECRET.decode()}</desc><image href="a.jpg"/><image href="{embedded}"/>'
    for name, more in (("vectors", ""), ("pixels", 'filter="blur(1px)"')):
        write(tmp_path / f"{name}.svg", f'<svg viewBox="0 0 64 64"><g {more}>{body}</g></svg>')
    cards = "- {id: a, image: a.jpg}\n- {id: b, image: vectors.svg}\n- {id: c, image: pixels.svg}"
    game = small_game(tmp_path, cards, "front: [{image: '{{ image }}', box: [10, 10, 4, 4]}]")
    cardwright.build(game, out=tmp_path / "out/usual")
    cardwright.build(game, out=tmp_path / "out/grey", ink="low")
    cardwright.export(game, to="png", out=tmp_path / "out/png")
    written = [file for file in (tmp_path / "out").rglob("*") if file.is_file()]
    assert {".pdf", ".png"} <= {file.suffix for file in written}
    assert [file.name for file in written if holds_secret(file.read_bytes())] == []
