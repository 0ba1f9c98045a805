"""`cardwright diff`, as text and as a page."""

import base64
import io
import re
import shutil

import fontpkg
import pytest
from PIL import Image
from printing.zoo import BEFORE, commit
from support import small_game, write


@pytest.mark.parametrize("old", ["HEAD", "HEAD:zoo", "copy"])
def test_diff_shows_each_change_as_text(run, tmp_path, zoo, old):
    small_game(tmp_path / "copy", BEFORE)
    done = run("diff", old, "zoo", "--no-html")
    kinds = {id: kind for kind, id in re.findall(r"(?m)^  (\w+) .*\((\w+)\)$", done.stdout)}
    assert kinds == {
        "fox": "new",
        "dog": "copies",
        "cat": "copies",
        "bee": "changed",
        "eel": "removed",
        "ant": "data",
    }
    assert "- text: Visit two flowers.\n      + text: Visit three flowers." in done.stdout
    assert "6 to print, 5 to take out" in done.stdout
    assert not (tmp_path / "build").exists()


def test_diff_takes_two_commits_or_a_manifest(run, tmp_path, zoo):
    commit(tmp_path)
    assert "6 to print, 5 to take out" in run("diff", "HEAD~1", "HEAD", "--game", "zoo").stdout
    assert "6 to print, 5 to take out" in run("diff", "old/zoo/en/manifest.json", "zoo").stdout
    run("build", "zoo")
    assert "6 to print, 5 to take out" in run("diff", "old", "build").stdout
    assert "No changes." in run("diff", "HEAD", "zoo").stdout
    assert run("diff", "nowhere", "zoo").exit_code == 2
    assert "with `--game`" in run("diff", "HEAD~1", "HEAD").stderr


@pytest.mark.parametrize("old", ["HEAD", "HEAD:deck/cards.yaml"])
def test_diff_finds_a_layout_beside_the_cards_of_a_commit(run, tmp_path, old):
    write(tmp_path / "deck/cards.yaml", BEFORE)
    write(tmp_path / "deck/own.yaml", "extends: basic")
    commit(tmp_path)
    assert "No changes." in run("diff", old, "deck/cards.yaml", "--layout", "own.yaml", "--no-html").stdout


def test_the_diff_page_holds_its_pictures_and_shows_card_text_as_text(run, tmp_path):
    write(tmp_path / "old.yaml", "- {title: Same}\n- {id: a, title: Ant, text: Take two., color: '#aa0000'}")
    write(
        tmp_path / "new.yaml",
        "- {title: Same}\n- {id: a, title: <script>, text: Take six., color: '#0000aa'}",
    )
    assert run("diff", "old.yaml", "new.yaml", "--html", "page.html").exit_code == 0
    page = (tmp_path / "page.html").read_text(encoding="utf-8")
    assert "<del>two</del>" in page
    assert "<ins>six</ins>" in page
    assert not re.search("<script|<link|http[s:]|Same", page)
    sources = re.findall(r'src="([^"]*)"', page)
    pictures = [
        Image.open(io.BytesIO(base64.b64decode(each.removeprefix("data:image/png;base64,"))))
        for each in sources
    ]
    headers = [picture.convert("RGB").getpixel((40, 30)) for picture in pictures]
    assert headers == [pytest.approx((170, 0, 0), abs=12), pytest.approx((0, 0, 170), abs=12)]


def test_the_diff_page_outlines_each_changed_place_apart(run, tmp_path):
    write(tmp_path / "old.yaml", "- {id: a, title: Ant, text: Take two.}")
    write(tmp_path / "new.yaml", "- {id: a, title: Bee, text: Take six.}")
    run("diff", "old.yaml", "new.yaml")
    assert (tmp_path / "build/diff.html").read_text(encoding="utf-8").count('style="inset') == 2


def test_a_commit_is_drawn_with_the_games_own_font_as_it_was(run, tmp_path):
    def font_file(family):
        return fontpkg.select_file(fontpkg.family(family), 400, "normal", True).path

    game = small_game(tmp_path / "zoo", "- title: Ant", 'front: [{text: "{{ title }}", font: fonts/own.ttf}]')
    (game / "fonts").mkdir()
    shutil.copy(font_file("Vollkorn"), game / "fonts/own.ttf")
    commit(tmp_path)
    assert "No changes." in run("diff", "HEAD", "zoo").stdout
    shutil.copy(font_file("Source Sans 3"), game / "fonts/own.ttf")
    assert "another look on the front" in run("diff", "HEAD", "zoo").stdout
