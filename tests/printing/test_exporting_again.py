"""An export draws only the pictures that have changed, and ends as a fresh one would."""

import json
import os
import shutil
import subprocess
import sys

import fontpkg
import pytest
from PIL import Image
from support import GameCopy, small_game

import cardwright

CARDS = """
    - {id: ant, title: Ant, image: ant.png}
    - {id: bee, title: Bee}
    - {id: cat, title: Cat}
"""
LAYOUT = """
    size: [20, 30]
    front:
      - {image: "{{ image }}", if: image, box: [4, 14, 12, 12]}
      - {text: "{{ title }}", box: [4, 4, 12, 8], font: Own}
    back: [{shape: rect, fill: "#0000f0"}, {shape: circle, box: [5, 5, 10, 10], fill: white}]
"""
BACK = "backs/main-back.png"
FRONTS = {"ant.png", "bee.png", "cat.png"}


def font(game, family):
    (game.folder / "fonts").mkdir(exist_ok=True)
    shutil.copy(fontpkg.path(family), game.folder / "fonts/Own.ttf")


def picture(game, color):
    """The file keeps its size and its date."""
    Image.new("RGB", (160, 160), color).save(path := game.folder / "ant.png", compress_level=0)
    os.utime(path, (10**9, 10**9))


@pytest.fixture
def game(tmp_path):
    game = GameCopy(small_game(tmp_path / "toy", CARDS, LAYOUT))
    font(game, "Vollkorn")
    picture(game, "red")
    return game


def files_in(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def exported(game, to="png", out="build", **options):
    """The folder, and the pictures that were written. Those of earlier exports are dated 1970."""
    for path in (game.folder.parent / out).rglob("*.*"):
        os.utime(path, (0, 0))
    (folder,) = cardwright.export(game.folder, to, out=game.folder.parent / out, **options).folders
    written = (path for path in folder.files if path.suffix in (".png", ".webp") and path.stat().st_mtime)
    return folder, {path.relative_to(folder.path).as_posix() for path in written}


def assert_as_fresh(game, folder, to="png", but=(), **options):
    fresh, _ = exported(game, to, "fresh", **options)
    assert {name: data for name, data in files_in(folder.path).items() if name not in but} == files_in(
        fresh.path
    )


@pytest.mark.parametrize(
    ("change", "options", "drawn"),
    [
        (lambda game: game.replace("cards.yaml", "Bee", "Wasp"), {}, {"bee.png"}),
        (lambda game: picture(game, "green"), {}, {"ant.png"}),
        (lambda game: font(game, "Fraunces"), {}, FRONTS),
        # Too little for `--changed-since` to reprint it.
        (lambda game: game.replace("layout.yaml", "[5, 5,", "[5.00005, 5,"), {}, {BACK}),
        (lambda game: None, {"dpi": 299.9}, {*FRONTS, BACK}),
        (lambda game: None, {"bleed": 1}, {*FRONTS, BACK}),
    ],
    ids=["card", "picture", "font", "layout", "dpi", "bleed"],
)
def test_only_what_changed_is_drawn(game, change, options, drawn):
    exported(game)
    change(game)
    folder, written = exported(game, **options)
    assert written == drawn
    assert_as_fresh(game, folder, **options)


def test_cards_that_swap_or_change_names_are_not_drawn(game, run):
    exported(game)
    for old, new in (
        ("id: ant", "id: x"),
        ("id: bee", "id: ant"),
        ("id: x", "id: bee"),
        ("id: cat", "id: cow"),
    ):
        game.replace("cards.yaml", old, new)
    assert "Drew 0 pictures, and kept 4 from" in run("export", game.folder, "--to", "png").output
    assert_as_fresh(game, exported(game)[0])


def test_a_picture_that_was_edited_or_deleted_is_drawn_again(game):
    folder, _ = exported(game)
    (folder.path / "ant.png").unlink()
    (folder.path / "bee.png").write_bytes(b"retouched")
    folder, written = exported(game)
    assert written == {"ant.png", "bee.png"}
    assert "Drew 2 pictures, and kept 2 from the last export." in folder.notes
    assert (folder.path / "bee.kept.png").read_bytes() == b"retouched"
    assert_as_fresh(game, folder, but=["bee.kept.png"])


def test_a_card_that_changed_while_others_were_exported_is_drawn_later(game):
    exported(game)
    game.replace("cards.yaml", "Bee", "Wasp")
    assert exported(game, only="ant")[1] == set()
    folder, written = exported(game)
    assert written == {"bee.png"}
    assert_as_fresh(game, folder)


def test_an_export_of_the_first_release_is_replaced(game):
    folder, _ = exported(game)
    index = json.loads((folder.path / "index.json").read_bytes())
    del index["picture_keys"], index["checksum"]
    (folder.path / "index.json").write_text(json.dumps(index))
    folder, written = exported(game)
    assert written == {*FRONTS, BACK}
    assert_as_fresh(game, folder)


def test_another_version_of_a_library_draws_everything(game, tmp_path):
    exported(game)
    (newer := tmp_path / "newer/pypdfium2-99.dist-info").mkdir(parents=True)
    (newer / "METADATA").write_text("Name: pypdfium2\nVersion: 99\n")
    command = [sys.executable, "-m", "cardwright", "export", game.folder, "--to", "png"]
    os.utime(bee := tmp_path / "build/toy/en/png/bee.png", (0, 0))
    subprocess.run(command, cwd=tmp_path, env=os.environ | {"PYTHONPATH": str(newer.parent)}, check=True)
    assert bee.stat().st_mtime


@pytest.mark.parametrize(("to", "options"), [("tts", {"url": "https://example.org"}), ("web", {})])
def test_other_targets_keep_their_pictures_too(game, to, options):
    exported(game, to, **options)
    game.replace("cards.yaml", "Cat", "Cow")
    folder, written = exported(game, to, **options)
    assert len(written) == 1
    assert_as_fresh(game, folder, to, **options)
