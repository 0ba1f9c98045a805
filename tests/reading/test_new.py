"""`cardwright new`."""

import json
import shlex

import pytest
import yaml
from PIL import Image
from programs import need, run_process
from reading.editors import validate_as_an_editor
from support import write

import cardwright


def assert_an_editor_finds_and_accepts_each_schema(folder):
    for path in folder.glob("*.yaml"):
        validate_as_an_editor(path)


def test_a_new_game_passes_its_own_workflow(run, tmp_path, monkeypatch):
    assert run("new", "night-watch").exit_code == 0
    folder = tmp_path / "night-watch"
    assert_an_editor_finds_and_accepts_each_schema(folder)
    assert cardwright.check(folder) == []
    (job,) = yaml.safe_load((folder / ".github/workflows/cards.yaml").read_text())["jobs"].values()
    commands = [shlex.split(step["run"]) for step in job["steps"] if step.get("run", "").startswith("cardw")]
    monkeypatch.chdir(folder)
    assert [run(*command[1:]).exit_code for command in commands] == [0, 0]
    assert (folder / "build/night-watch/en/cards.pdf").is_file()


@pytest.mark.parametrize(
    ("origin", "installed"),
    [
        ("https://example.org/ann/cardwright", "git+https://example.org/ann/cardwright@abc123"),
        ("https://ann:secret@example.org/cardwright", None),
        ("ssh://git@example.org/cardwright", None),
        ("file:///home/ann/cardwright", None),
    ],
)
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
    (job,) = workflow["jobs"].values()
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
