import base64
import io
import json
import re
import shutil

import fontpkg
import pytest
from pdfs import page_texts
from PIL import Image
from programs import run_program
from support import small_game, write

import cardwright

BEFORE = """
    - {id: ant, title: Ant, text: Carry a crumb., back: Bug}
    - {id: bee, title: Bee, text: Visit two flowers., copies: 2}
    - {id: cat, title: Cat, copies: 2}
    - {id: dog, title: Dog, copies: 3}
    - {id: eel, title: Eel}
"""
AFTER = """
    - {id: fox, title: Fox}
    - {id: dog, title: Dog}
    - {id: cat, title: Cat, copies: 5}
    - {id: bee, title: Bee, text: Visit three flowers., copies: 2}
    - {id: ant, title: Ant, text: Carry a crumb., back: Bug, tags: [small]}
"""
ANIMALS = ("Ant", "Bee", "Cat", "Dog", "Eel", "Fox")


def printed(folder):
    text = " ".join(page_texts(folder / "cards.pdf"))
    return {name: text.count(name) for name in ANIMALS if name in text}


def hashes(source, out, **options):
    folder = cardwright.build(source, out=out, **options).folders[0].path
    return {card["id"]: card["hash"] for card in json.loads((folder / "manifest.json").read_text())["cards"]}


def commit(folder):
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false"]
    for arguments in (["init"], ["add", "."], ["commit", "--no-verify", "-m", "Cards"]):
        run_program("git", *identity, *arguments, cwd=folder)


@pytest.fixture
def zoo(run, tmp_path):
    """Printed to `old` and committed, then edited."""
    game = small_game(tmp_path / "zoo", BEFORE)
    commit(tmp_path)
    assert run("build", "zoo", "--out", "old").exit_code == 0
    write(game / "cards.yaml", AFTER)
    return game


@pytest.mark.parametrize("since", ["old/zoo/en/manifest.json", "old", "HEAD"])
def test_only_new_and_changed_cards_and_added_copies_print(run, tmp_path, zoo, since):
    done = run("build", "zoo", "--changed-since", since)
    assert printed(tmp_path / "build/zoo/en") == {"Fox": 1, "Cat": 3, "Bee": 2}
    taken_out = done.stdout.partition("Take out of the box: 5 cards")[2]
    assert sorted(re.findall(r"(\d) × (\w+)", taken_out)) == [("1", "Eel"), ("2", "Bee"), ("2", "Dog")]
    manifest = json.loads((tmp_path / "build/zoo/en/manifest.json").read_text())
    copies = {card["id"]: card["copies"] for card in manifest["cards"]}
    assert copies == {"fox": 1, "dog": 1, "cat": 5, "bee": 2, "ant": 1}


def test_with_no_change_it_says_so_and_leaves_no_cards(run, tmp_path, zoo):
    run("build", "zoo")
    done = run("build", "zoo", "--changed-since", "build/zoo/en/manifest.json", "--paper", "letter")
    assert (done.exit_code, "No changes" in done.stdout) == (0, True)
    assert [path.name for path in (tmp_path / "build/zoo/en").iterdir()] == ["manifest.json"]


def test_the_manifest_compared_with_is_not_lost_by_being_replaced(run, tmp_path, zoo):
    record = (tmp_path / "old/zoo/en/manifest.json").read_bytes()
    run("build", "zoo", "--out", "old", "--changed-since", "old")
    assert (tmp_path / "old/zoo/en/manifest-before.json").read_bytes() == record
    advice = run("build", "zoo", "--out", "old", "--changed-since", "old").stdout
    run("build", "zoo", "--out", "old", *re.search("again, use (.*)", advice)[1].split())
    assert printed(tmp_path / "old/zoo/en") == {"Fox": 1, "Cat": 3, "Bee": 2}


def test_a_rebuild_points_out_an_old_proof(run, zoo):
    assert "earlier build" not in run("build", "zoo", "--proof").stdout
    assert "proof.pdf is from an earlier build" in run("build", "zoo").stdout


def test_a_hash_ignores_place_paper_bleed_and_folder(tmp_path):
    first = hashes(small_game(tmp_path / "one", BEFORE), tmp_path / "out")
    moved = "\n".join(["- {title: First}", *reversed([line.strip() for line in BEFORE.splitlines()])])
    options = {"paper": "letter", "sheet": "fold", "bleed": 3, "marks": "outline"}
    assert (
        first.items() < hashes(small_game(tmp_path / "far/two", moved), tmp_path / "out", **options).items()
    )


@pytest.mark.parametrize("edit", ["back: Beetle", "back: Bug, color: '#aa3355'", "back: Bug, icon: bug"])
def test_a_hash_follows_all_that_shows(tmp_path, edit):
    first = hashes(small_game(tmp_path / "zoo", BEFORE), tmp_path / "out")
    second = hashes(small_game(tmp_path / "zoo", BEFORE.replace("back: Bug", edit)), tmp_path / "out")
    assert [id for id in first if first[id] != second[id]] == ["ant"]


def test_a_repainted_picture_changes_its_card(run, tmp_path):
    write(tmp_path / "deck.yaml", "- {title: Ant, image: ant.png}\n- {title: Bee}")
    Image.new("RGB", (8, 8), "red").save(tmp_path / "ant.png")
    commit(tmp_path)
    Image.new("RGB", (8, 8), "blue").save(tmp_path / "ant.png")
    run("build", "deck.yaml", "--changed-since", "HEAD")
    assert printed(tmp_path / "build/deck/en") == {"Ant": 1}


def test_a_namesake_inserted_among_cards_without_ids_changes_no_other(run, tmp_path):
    cards = "- {title: Cat, text: Ant}\n- {title: Cat, text: Bee}\n"
    run("build", write(tmp_path / "deck.yaml", cards), "--out", "old")
    done = run(
        "build",
        write(tmp_path / "deck.yaml", "- {title: Cat, text: Fox}\n" + cards),
        "--changed-since",
        "old",
    )
    assert printed(tmp_path / "build/deck/en") == {"Cat": 1, "Fox": 1}
    assert "Take out" not in done.stdout


def test_a_comparison_with_another_edition_is_pointed_out(run, zoo):
    run("build", "zoo", "--out", "old", "--without", "small")
    assert "That build had `--without small`" in run("build", "zoo", "--changed-since", "old").stdout


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (b"", "not JSON"),
        (b"\xff\xfe\xfd", "not JSON"),
        (b"[" * 100_000, "not JSON"),
        (b"[]", "`format` is missing"),
        (b'{"format": 2}', "newer cardwright"),
        (b'{"format": 1, "cards": [{"deck": "a", "id": "a", "title": "", "copies": "2"}]}', "`copies`"),
    ],
    ids=range(6),
)
def test_what_is_no_manifest_is_refused(run, tmp_path, content, said):
    (tmp_path / "old.json").write_bytes(content)
    done = run("build", write(tmp_path / "deck.yaml", "- title: Ant"), "--changed-since", "old.json")
    assert (done.exit_code, said in done.stderr) == (2, True)


@pytest.mark.parametrize("ref", ["nowhere", "--output=stolen", ""])
def test_what_is_no_commit_is_refused(run, tmp_path, zoo, ref):
    done = run("build", "zoo", f"--changed-since={ref}")
    assert (done.exit_code, "no such commit" in done.stderr) == (2, True)
    assert not (tmp_path / "build").exists()


def test_a_commit_that_cannot_be_drawn_is_named(run, tmp_path):
    write(tmp_path / "deck.yaml", "- {title: Ant, copies: many}")
    commit(tmp_path)
    done = run("build", write(tmp_path / "deck.yaml", "- title: Ant"), "--changed-since", "HEAD")
    assert (done.exit_code, "as it was in `HEAD`: deck.yaml:1" in done.stderr) == (2, True)


def test_a_rebuild_removes_its_own_stale_files_and_no_other(run, tmp_path, zoo):
    folder = tmp_path / "build/zoo/en"
    run("build", "zoo", "--sheet", "manual")
    write(folder / "notes.pdf", "mine")
    with (folder / "cards-backs.pdf").open("ab") as annotated:
        annotated.write(b"% mine too")
    manifest = json.loads((folder / "manifest.json").read_text())
    outside = shutil.copy(folder / "cards-fronts.pdf", folder.parent / "outside.pdf")
    manifest["files"]["../outside.pdf"] = manifest["files"]["cards-fronts.pdf"]
    write(folder / "manifest.json", json.dumps(manifest))
    done = run("build", "zoo")
    assert {path.name for path in folder.iterdir()} == {
        "cards.pdf",
        "cards-backs.pdf",
        "manifest.json",
        "notes.pdf",
    }
    assert outside.exists()
    assert "kept as you have changed it: cards-backs.pdf" in done.stdout


def test_reprint_prints_the_cards_named_and_still_records_the_box(run, tmp_path, zoo):
    run("build", "zoo", "--reprint", "bee,fox")
    assert printed(tmp_path / "build/zoo/en") == {"Bee": 2, "Fox": 1}
    assert "No changes" in run("build", "zoo", "--changed-since", "build").stdout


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


def test_a_game_outside_any_repository_has_no_commit(run, tmp_path):
    small_game(tmp_path / "zoo", BEFORE)
    assert "`zoo` is in no git repository" in run("build", "zoo", "--changed-since", "main").stderr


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
