"""A game reads no file outside its own folder."""

import os
from pathlib import PureWindowsPath

import pytest
from support import only_problem, small_game, write

import cardwright
from cardwright.files import reading


@pytest.mark.parametrize(
    "way_out", ["../out/secret", "{outside}/secret", "link", "linked/secret", "..\\out\\secret"]
)
@pytest.mark.parametrize(
    ("ending", "more", "cards"),
    [
        (".csv", "  other: {{cards: '{}'}}", "- title: A"),
        (".yaml", "  other: {{cards: '{}'}}", "- title: A"),
        (".json", "schema: '{}'", "- title: A"),
        (".yaml", "layout: '{}'", "- title: A"),
        (".yaml", "board: {{file: '{}'}}", "- title: A"),
        (".md", "rulebook: {{file: '{}'}}", "- title: A"),
        (".png", "", "- {{title: A, image: '{}'}}"),
    ],
)
def test_nothing_outside_the_folder_is_read(tmp_path, way_out, ending, more, cards):
    secret = write(tmp_path / f"out/secret{ending}", "SECRET")
    name = way_out.format(outside=secret.parent) + ending
    folder = small_game(tmp_path / "game", cards.format(name))
    with (folder / "game.yaml").open("a") as game:
        game.write(more.format(name))
    (folder / f"link{ending}").symlink_to(secret)
    (folder / "linked").symlink_to(secret.parent)
    assert "outside the game's folder" in only_problem(folder).message


@pytest.mark.parametrize("name", ["game.yaml", "locales/fr.po"])
def test_a_file_that_is_found_by_its_name_is_no_way_out(run, tmp_path, name):
    folder = small_game(tmp_path / "game", "- title: A")
    (folder / "locales").mkdir()
    (folder / name).unlink(missing_ok=True)
    (folder / name).symlink_to(write(tmp_path / "secret", "SECRET"))
    result = run("check", folder)
    assert (result.exit_code, "outside" in result.output, "SECRET" in result.output) == (1, True, False)


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_or_a_loop_of_links_is_no_file(tmp_path):
    folder = small_game(tmp_path, "- title: A", more="board: {file: pipe.yaml}\nschema: loop.json")
    os.mkfifo(folder / "pipe.yaml")
    (folder / "loop.json").symlink_to("loop.json")
    assert [found.id for found in cardwright.check(folder)] == ["missing-file"] * 2


@pytest.mark.parametrize("name", ["//other/games/a.png", r"\\own\more\a.png", r"\\?\UNC\other\games\a.png"])
@pytest.mark.parametrize("folder", ["C:/game", "//own/games/game"])
def test_a_windows_share_is_refused_without_a_look_at_it(monkeypatch, folder, name):
    """The disk is a stand-in, so this runs on any system."""
    looked_at, folder = [], PureWindowsPath(folder)
    with monkeypatch.context() as patch:
        patch.setattr(reading, "Path", PureWindowsPath)
        patch.setattr(os.path, "realpath", lambda path: looked_at.append(path) or path)
        inside = [reading.is_inside(folder / each, folder) for each in (name, "a.png")]
    assert inside == [False, True]
    assert set(looked_at) == {folder, folder / "a.png"}
