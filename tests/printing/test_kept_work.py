"""Output never replaces someone's work, and is replaced whole or not at all."""

import json
import os
from pathlib import Path

import pytest
from pdfs import page_texts
from programs import run_program
from support import small_game, write

import cardwright

PNG = "export a.yaml --to png --dpi 30"


@pytest.fixture(autouse=True)
def deck(run):
    write(Path("a.yaml"), "- {title: Ant}\n- {title: Bee}")
    write(Path("b.yaml"), "- {title: Ant}")


def edit():
    write(Path("a.yaml"), "- {title: Ant, text: Dig.}\n- {title: Bee, text: Fly.}\n- {title: Cat}")


def snapshot():
    return {path: path.is_file() and path.read_bytes() for path in Path("build").rglob("*")}


@pytest.mark.parametrize(
    ("command", "name"),
    [
        ("build a.yaml", "a/en/cards.pdf"),
        ("build a.yaml", "a/en/manifest.json"),
        ("build a.yaml --proof", "a/en/proof.pdf"),
        (PNG, "a/en/png/ant.png"),
        (PNG, "a/en/png/index.json"),
        ("diff b.yaml a.yaml", "diff.html"),
        ("calibrate", "calibration.pdf"),
        ("simulate complot --games 2 --report build/games.html", "games.html"),
    ],
)
def test_a_foreign_or_changed_file_is_kept_and_our_own_is_replaced_quietly(run, command, name):
    path = write(Path("build", name), "mine")
    first, second = (path.with_stem(f"{path.stem}.{kept}") for kept in ("kept", "kept-2"))
    assert f"kept as {first}" in run(*command.split()).output
    assert "kept as" not in run(*command.split()).output
    annotated = path.read_bytes() + b"my notes"
    path.write_bytes(annotated)
    assert f"kept as {second}" in run(*command.split()).output
    edit()
    assert ".kept" not in run(*command.split()).output
    assert (first.read_bytes(), second.read_bytes()) == (b"mine", annotated)
    assert len(list(Path("build").rglob("*.kept*"))) == 2


def test_a_note_added_to_a_manifest_is_kept(run):
    run("build", "a.yaml")
    path = Path("build/a/en/manifest.json")
    write(path, json.dumps(json.loads(path.read_text()) | {"note": "lent out"}))
    assert "earlier/manifest-1.json" in run("build", "a.yaml").stdout.replace(os.sep, "/")
    assert "lent out" in Path("build/a/en/earlier/manifest-1.json").read_text()


def test_a_pdf_with_a_checksum_is_sound_and_is_replaced_by_another(run):
    run("calibrate")
    assert "kept" not in run("calibrate", "--paper", "letter").output
    assert len(page_texts(Path("build/calibration.pdf"))) == 2
    run_program("qpdf", "--check", "build/calibration.pdf")


def test_an_export_that_is_interrupted_changes_nothing():
    def cards(word):
        return write(Path("a.yaml"), "".join(f"- {{id: c{n}, title: {word}}}\n" for n in range(210)))

    def interrupt(done, total):
        if done == total:
            raise KeyboardInterrupt

    cardwright.export(cards("Old"), "png", dpi=10)
    before = snapshot()
    with pytest.raises(KeyboardInterrupt):
        cardwright.export(cards("New"), "png", dpi=10, progress=interrupt)
    assert snapshot() == before


@pytest.mark.parametrize("locked", ["bee.png", "index.json"])
def test_a_file_that_another_program_holds_open_undoes_the_export(run, monkeypatch, locked):
    run(*PNG.split())
    write(Path("build/a/en/png/ant.png"), "mine")
    before, replace = snapshot(), Path.replace

    def as_on_windows(source, target):
        if target.name == locked:
            raise PermissionError(13, "Access is denied")
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", as_on_windows)
    edit()
    done = run(*PNG.split())
    assert (done.exit_code, f"{locked}: Access is denied" in done.stderr) == (2, True)
    assert snapshot() == before


def test_a_failure_in_one_language_leaves_the_others_as_they_were(run):
    game = small_game(Path("zoo"), "- {id: ant, title: Ant}")
    cardwright.update_translations(game, languages=["fr"])
    Path("build/zoo/fr/png/ant.png").mkdir(parents=True)
    before = snapshot()
    assert run("export", "zoo", "--to", "png", "--dpi", "30").exit_code == 2
    assert snapshot() == before


@pytest.mark.parametrize("choice", ["", " --only bee"])
def test_an_export_is_named_once_it_is_out_of_date(run, choice):
    run(*(PNG + choice).split())
    assert "out of date" not in run("build", "a.yaml", "--paper", "letter", "--bleed", "2").stdout
    edit()
    assert "png/ is out of date" in run("build", "a.yaml").stdout
    assert "png/ is out of date" in run("export", "a.yaml", "--to", "print-shop").stdout
    assert "out of date" not in run(*PNG.split()).stdout + run("build", "a.yaml").stdout


def test_no_output_holds_the_path_of_a_folder(run, tmp_path):
    old, new = (small_game(tmp_path / name / "zoo", f"- title: {name}") for name in ("one", "two"))
    run("diff", old, new)
    run("build", new, "--proof", "--out", tmp_path / "build")
    run("export", new, "--to", "mpc", "--out", tmp_path / "build")
    assert "<title>Changed cards: one/zoo → two/zoo</title>" in Path("build/diff.html").read_text("utf-8")
    assert [path for path, data in snapshot().items() if data and tmp_path.name.encode() in data] == []
