"""Printing only what has changed, and the manifest that makes it possible."""

import json
import re
import shutil

import pytest
from pdfs import page_texts
from PIL import Image
from printing.zoo import BEFORE, commit
from support import small_game, write

import cardwright

ANIMALS = ("Ant", "Bee", "Cat", "Dog", "Eel", "Fox")


def printed(folder):
    text = " ".join(page_texts(folder / "cards.pdf"))
    return {name: text.count(name) for name in ANIMALS if name in text}


def hashes(source, out, **options):
    folder = cardwright.build(source, out=out, **options).folders[0].path
    return {card["id"]: card["hash"] for card in json.loads((folder / "manifest.json").read_text())["cards"]}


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
        "earlier",
        "how_to_print.pdf",
        "manifest.json",
        "notes.pdf",
    }
    assert outside.exists()
    assert "kept as you have changed it: cards-backs.pdf" in done.stdout


def test_a_reprint_records_only_the_cards_that_it_printed(run, tmp_path, zoo):
    done = run("build", "zoo", "--out", "old", "--reprint", "fox,cat")
    assert printed(tmp_path / "old/zoo/en") == {"Fox": 1, "Cat": 5}
    assert "replaces the full cards.pdf" in done.stdout
    done = run("build", "zoo", "--out", "old", "--changed-since", "old")
    assert printed(tmp_path / "old/zoo/en") == {"Bee": 2}
    assert "Take out of the box: 5 cards" in done.stdout
    assert "replaces the full" not in done.stdout


def test_a_reprinted_card_takes_the_place_of_its_old_version(run, tmp_path, zoo):
    run("build", "zoo", "--out", "old", "--reprint", "bee")
    done = run("build", "zoo", "--changed-since", "old")
    assert (printed(tmp_path / "build/zoo/en"), "Bee" in done.stdout) == ({"Fox": 1, "Cat": 3}, False)


def test_a_reprint_into_an_empty_folder_records_no_other_card(run, tmp_path, zoo):
    assert "records only these cards" in run("build", "zoo", "--reprint", "bee,fox").stdout
    run("build", "zoo", "--changed-since", "build")
    assert printed(tmp_path / "build/zoo/en") == {"Dog": 1, "Cat": 5, "Ant": 1}


def test_a_reprint_of_cards_does_not_record_new_rules_as_printed(run, tmp_path):
    game = small_game(tmp_path / "zoo", BEFORE, more="rulebook: {file: rules.md}")
    write(game / "rules.md", "Draw one.")
    run("build", "zoo")
    write(game / "rules.md", "Draw two.")
    run("build", "zoo", "--reprint", "ant")
    assert "unchanged" not in run("build", "zoo", "--changed-since", "build").stdout
    assert "unchanged" in run("build", "zoo", "--changed-since", "build").stdout


def test_no_run_loses_the_record_of_a_box(run, tmp_path):
    folder, records = tmp_path / "build/deck/en", []
    since = "--changed-since build"
    for at, options in enumerate(["", since, since, "", "--reprint ant", since, "--without bee"]):
        write(tmp_path / "deck.yaml", f"- {{title: Ant, text: Version {at}}}\n- {{title: Bee}}")
        assert run("build", "deck.yaml", *options.split()).exit_code == 0
        records.append((folder / "manifest.json").read_bytes())
        assert sorted(path.read_bytes() for path in folder.rglob("*.json")) == sorted(records)


def test_a_manifest_without_a_checksum_still_serves(run, tmp_path, zoo):
    path = tmp_path / "old/zoo/en/manifest.json"
    manifest = json.loads(path.read_text())
    manifest.pop("checksum", None)
    write(path, json.dumps(manifest))
    done = run("build", "zoo", "--out", "old", "--changed-since", "old")
    assert printed(path.parent) == {"Fox": 1, "Cat": 3, "Bee": 2}
    assert ".kept" not in done.stdout


def test_a_game_outside_any_repository_has_no_commit(run, tmp_path):
    small_game(tmp_path / "zoo", BEFORE)
    assert "`zoo` is in no git repository" in run("build", "zoo", "--changed-since", "main").stderr
