"""`cardwright new`."""

import json
import shlex
import shutil
from contextlib import closing
from io import BytesIO

import fontpkg
import openpyxl
import pypdfium2
import pytest
import yaml
from openpyxl.drawing.image import Image as SheetImage
from PIL import Image
from programs import CARDWRIGHT, need, posix_only, run_process
from reading.editors import validate_as_an_editor
from support import small_game, write

import cardwright


def assert_an_editor_finds_and_accepts_each_schema(folder):
    for path in folder.glob("*.yaml"):
        validate_as_an_editor(path)


@posix_only
def test_a_new_game_passes_its_own_workflow(run, tmp_path, monkeypatch):
    assert run("new", "night-watch").exit_code == 0
    folder = tmp_path / "night-watch"
    assert_an_editor_finds_and_accepts_each_schema(folder)
    assert cardwright.check(folder) == []
    job, publishing = yaml.safe_load((folder / ".github/workflows/cards.yaml").read_text())["jobs"].values()
    steps = [step for step in job["steps"] if "if" not in step]
    commands = [shlex.split(step["run"]) for step in steps if step.get("run", "").startswith("cardw")]
    monkeypatch.chdir(folder)
    assert [run(*command[1:]).exit_code for command in commands] == [0, 0]
    assert (folder / "build/night-watch/en/cards.pdf").is_file()

    assert "permissions" not in job
    assert "pages" not in str(steps)
    exporting, uploading = (step for step in job["steps"] if "if" in step)
    assert all(
        each["if"].startswith("vars.PUBLISH_SITE == 'true'") for each in (exporting, uploading, publishing)
    )
    script = f'cardwright() {{ {shlex.join(map(str, CARDWRIGHT))} "$@"; }}\n{exporting["run"]}'
    assert run_process(need("sh"), "-ec", script).returncode == 0
    assert (folder / "_site/index.html").is_file()  # where the action looks by default


@pytest.mark.parametrize(
    ("origin", "installed"),
    [
        ("https://example.org/ann/cardwright", "git+https://example.org/ann/cardwright@abc123"),
        ("https://ann:secret@example.org/cardwright", None),
        ("ssh://git@example.org/cardwright", None),
        ("file:///home/ann/cardwright", None),
    ],
)
@posix_only
def test_the_workflow_installs_from_a_public_origin_or_says_what_to_set(
    run, tmp_path, monkeypatch, origin, installed
):
    record = tmp_path / "site/cardwright-1.dist-info"
    write(record / "METADATA", "Name: cardwright\nVersion: 1\n")
    vcs = {"vcs": "git", "commit_id": "abc123"}
    write(record / "direct_url.json", json.dumps({"url": origin, "vcs_info": vcs}))
    monkeypatch.syspath_prepend(record.parent)
    run("new", "game")
    workflow = yaml.safe_load((tmp_path / "game/.github/workflows/cards.yaml").read_text())
    job = workflow["jobs"]["check-and-print"]
    (step,) = (step["run"] for step in job["steps"] if "pip" in step.get("run", ""))
    script = f'pip() {{ echo "pip $*"; }}\n{step}'
    done = run_process(need("sh"), "-c", script, variables=workflow["env"])
    if installed:
        assert (done.returncode, done.stdout) == (0, f"pip install cardwright[fonts] @ {installed}\n")
    else:
        assert (done.returncode, done.stdout[:27]) == (1, "::error::Set CARDWRIGHT_URL")
        assert workflow["env"] == {"CARDWRIGHT_URL": ""}


def test_what_a_new_game_suggests_in_comments_works(run, tmp_path):
    run("new", "game")
    for name in ("game.yaml", "layout.yaml"):
        lines = (tmp_path / "game" / name).read_text().splitlines()
        shown = (
            line.replace("# ", "", 1) if ": " in line or "styles" in line else line for line in lines[2:]
        )
        write(tmp_path / "game" / name, "\n".join([lines[1], *shown]))
    assert {found.id for found in cardwright.check(tmp_path / "game")} == {"deck-total", "repeated-value"}


def test_from_a_spreadsheet_with_its_pictures(run, tmp_path):
    table = write(tmp_path / "in/mes cartes.csv", "Nom;Qté;Or;Image\nÉté;2;5;art/sun.png\n")
    (tmp_path / "in/art").mkdir()
    Image.new("RGB", (900, 900), "gold").save(tmp_path / "in/art/sun.png")
    assert run("new", "jeu", "--from", table, "--map", "cost=Or", "--lang", "fr").exit_code == 0
    assert (tmp_path / "jeu" / table.name).read_bytes() == table.read_bytes()
    assert cardwright.check(tmp_path / "jeu") == []
    (card,) = cardwright.list_cards(tmp_path / "jeu")
    assert (card["title"], card["copies"], card["cost"]) == ("Été", 2, 5)
    assert cardwright.load(tmp_path / "jeu").language == "fr"
    assert_an_editor_finds_and_accepts_each_schema(tmp_path / "jeu")


def test_a_spreadsheet_s_own_folder_can_become_the_game(run, tmp_path):
    write(tmp_path / "cards.csv", "title\nA\n")
    write(tmp_path / "README.md", "Mine")
    assert run("new", ".", "--from", "cards.csv").exit_code == 0
    assert (tmp_path / "README.md").read_text() == "Mine"
    assert run("check").exit_code == 0


@pytest.mark.parametrize("name", ["complices", "complot"])
def test_from_a_bundled_game(run, tmp_path, name):
    assert run("new", "mine", "--from", name).exit_code == 0
    assert cardwright.list_cards(tmp_path / "mine", "en") == cardwright.list_cards(name, "en")
    assert_an_editor_finds_and_accepts_each_schema(tmp_path / "mine")


@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        (["taken"], 2),
        (["taken/notes.txt/x"], 2),
        (["game", "--from", "complice"], 2),
        (["game", "--from", "complices", "--lang", "de"], 2),
        (["game", "--map", "title=1"], 2),
        (["game", "--lang", "french"], 2),
        (["game", "--from", "taken/notes.txt"], 1),
    ],
)
def test_a_refusal_writes_nothing(run, tmp_path, arguments, status):
    write(tmp_path / "taken/notes.txt", "1,2\n3,4\n")
    assert run("new", *arguments).exit_code == status
    assert sorted(path.name for path in tmp_path.rglob("*")) == ["notes.txt", "taken"]


def picture(path):
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.new("RGB", (900, 1200), "gold").save(path)


def linking_svg(path, link):
    image = f'<image href="{link}" width="9" height="12"/>'
    write(path, f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 12">{image}</svg>')


def test_a_sheet_that_was_left_out_is_told_now_and_at_every_check(run, tmp_path):
    book = openpyxl.Workbook()
    for sheet, title in ((book.active, "Lamp"), (book.create_sheet("Spells"), "Bolt")):
        sheet.append(["Name", "Text"])
        sheet.append([title, "Use it."])
    book.save(tmp_path / "cards.xlsx")
    assert "`Spells`, which may hold cards too" in run("new", "guessed", "--from", "cards.xlsx").stderr
    assert run("check", "guessed", "--strict").exit_code == 1
    run("new", "chosen", "--from", "cards.xlsx", "--worksheet", "Spells")
    assert cardwright.check(tmp_path / "chosen") == []
    assert [card["title"] for card in cardwright.list_cards(tmp_path / "chosen")] == ["Bolt"]


def test_only_sure_guesses_are_pinned_and_they_are_told(run, tmp_path):
    write(tmp_path / "c.csv", "Name,Amount\nTax,3\nBonus,2\n")
    told = run("new", "game", "--from", "c.csv").stderr
    assert "title from `Name`" in told
    assert "copies from `Amount`" in told
    (deck,) = yaml.safe_load((tmp_path / "game/game.yaml").read_text())["decks"].values()
    assert deck["map"] == {"title": "Name"}


def test_pinning_changes_no_card(run, tmp_path):
    table = write(tmp_path / "c.csv", "Name,Text\nFox,{{ name }} is 1 of {{ decks.cards | length }}.\n")
    run("new", "game", "--from", table)
    assert cardwright.list_cards(tmp_path / "game") == cardwright.list_cards(table)


def test_what_would_stop_a_build_is_told(run, tmp_path):
    write(tmp_path / "c.csv", "title,image\nFox,fox.png\n")
    done = run("new", "game", "--from", "c.csv")
    assert done.exit_code == 0
    assert "there is no file `fox.png`" in done.stderr
    assert "once the errors above are fixed" in done.stdout


def test_a_card_file_brings_all_that_it_and_its_layout_use(run, tmp_path):
    home = tmp_path / "in"
    write(home / "c.csv", "title,type,rare\nFox,beast,\n")
    write(home / "looks/own.yaml", "extends: parts/base.yaml")
    layout = """
        front:
          - {image: "frames/{{ type }}.png"}
          - {image: "{{ title | lower }}.svg"}
          - {image: rare.svg, if: rare}
          - {text: "{{ title }} :paw:", font: type/Own.ttf}
    """
    write(home / "looks/parts/base.yaml", layout)
    (home / "type").mkdir()
    shutil.copy(fontpkg.family("Vollkorn").files[0].path, home / "type/Own.ttf")
    linking_svg(home / "fox.svg", "linked/fur.png")
    linking_svg(home / "rare.svg", "linked/foil.png")
    pictures = ["frames/beast.png", "frames/bird.png", "linked/fur.png", "linked/foil.png", "icons/paw.png"]
    for name in (*pictures, "holiday.png", "linked/private.png"):
        picture(home / name)
    before = cardwright.check(cardwright.card_file(home / "c.csv", layout=home / "looks/own.yaml"))
    run("new", "game", "--from", "in/c.csv", "--layout", "in/looks/own.yaml")
    shutil.rmtree(home)
    assert cardwright.check(tmp_path / "game") == before == []
    copied = {path.relative_to(tmp_path / "game").as_posix() for path in tmp_path.rglob("*.png")}
    assert copied == set(pictures)


def test_a_layout_alone_brings_its_pictures(run, tmp_path):
    write(tmp_path / "in/own.yaml", "front: [{image: frame.png}, {text: '{{ title }}'}]")
    picture(tmp_path / "in/frame.png")
    run("new", "game", "--layout", "in/own.yaml")
    assert run("check", "game", "--strict").exit_code == 0


def test_a_copied_game_keeps_what_it_uses_wherever_that_lies(run, tmp_path):
    cards = "[{image: art/build/a.png}, {image: build/b.png}, {image: link/c.png}]"
    old = small_game(tmp_path / "old", cards, more="schema: .meta/fields.yaml\nrulebook: {file: rules.md}")
    write(old / ".meta/fields.yaml", "properties: {image: {type: string}}")
    write(old / "rules.md", "![](.art/_d.png)")
    for name in ("art/build/a.png", "build/b.png", "art/c.png", ".art/_d.png", "build/old.png", ".git/x.png"):
        picture(old / name)
    (old / "link").symlink_to("art")
    run("new", "game", "--from", old)
    assert cardwright.check(tmp_path / "game") == cardwright.check(old) == []
    assert not (tmp_path / "game/build/old.png").exists()
    assert not (tmp_path / "game/.git").exists()


def test_two_files_of_one_name_are_refused(run, tmp_path):
    write(tmp_path / "a/deck.yaml", "- title: Fox")
    write(tmp_path / "b/deck.yaml", "extends: basic")
    done = run("new", "game", "--from", "a/deck.yaml", "--layout", "b/deck.yaml")
    assert (done.exit_code, "two files named `deck.yaml`" in done.stderr) == (2, True)
    assert not (tmp_path / "game").exists()


def test_pictures_inside_a_workbook_come_along(run, tmp_path):
    picture(tmp_path / "in/fox.png")
    book = openpyxl.Workbook()
    book.active.append(["Name", "Art"])
    book.active.append(["Fox"])
    book.active.add_image(SheetImage(BytesIO((tmp_path / "in/fox.png").read_bytes())), "B2")
    book.save(tmp_path / "in/cards.xlsx")
    run("new", "game", "--from", "in/cards.xlsx")
    shutil.rmtree(tmp_path / "in")
    assert run("check", "game", "--strict").exit_code == 0
    run("build", "game")
    with closing(pypdfium2.PdfDocument(tmp_path / "build/game/en/cards.pdf")) as pdf:
        colors = pdf[0].render(scale=0.5).to_pil().convert("RGB").getcolors(10**6)
    assert (255, 215, 0) in [color for count, color in colors if count > 100]
