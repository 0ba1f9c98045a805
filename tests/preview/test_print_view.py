"""The Print view: editions, reprints, calibration and exports, as the command line makes them."""

import io
import json
import zipfile

from pdfs import page_texts
from playwright.sync_api import expect
from support import small_game, write

ZOO = """\
- {title: Ant, text: Dig., level: 1, back: Zoo}
- {title: Bee, text: Buzz., level: 1, back: Zoo, copies: 2}
- {title: Cat, text: Purr., level: 2, back: Zoo}
- {title: Eel, text: Slip., level: 2, back: Zoo, tags: [wet]}
"""
USUAL = {"language": "en", "paper": "a4", "sheet": "duplex", "ink": "full"}


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def downloaded(page, control, folder):
    """The name of what a double click downloads, and the folder that it unpacks to."""
    with page.expect_download() as started:
        control.dblclick()
    name = started.value.suggested_filename
    with zipfile.ZipFile(started.value.path()) as archive:
        archive.extractall(folder)
    return name, folder / name.removesuffix(".zip")


def animals(pdf):
    return [name for name in ("Ant", "Bee", "Cat", "Eel") for _ in range(page_texts(pdf)[0].count(name))]


def test_an_edition_is_printed_and_then_only_what_changed(preview, visit, run, tmp_path):
    game = small_game(tmp_path / "zoo", ZOO)
    page = visit(preview(game), "#print")
    steps = page.get_by_role("complementary", name="How to print")
    page.get_by_label("Leave out of the game").select_option("tag:wet")
    page.get_by_label("Kind of sheet").select_option("manual")
    page.get_by_label("Picture quality").select_option("150")
    expect(steps).to_contain_text("4 cards on 1 sheet, one-sided: print these first")
    button(page, "Calibrate…").click()
    page.get_by_label("X (mm)").fill("25")
    button(page, "Save the offset").click()
    expect(page.get_by_role("dialog")).to_contain_text("at most 20 mm")
    page.get_by_label("X (mm)").fill("0,5")
    page.get_by_label("X (mm)").press("Enter")
    expect(steps).to_contain_text("moved by 0.5,0 mm, as you saved")

    page.reload()
    name, box = downloaded(page, button(page, "Download the game"), tmp_path)
    assert name == "zoo-en-without-wet-a4-manual-150dpi.zip"
    assert animals(box / "cards-fronts.pdf") == ["Ant", "Bee", "Bee", "Cat"]
    run("build", game, "--without", "tag:wet", "--sheet", "manual", "--dpi", "150")
    built = tmp_path / "build/zoo/en"
    assert {f.name: f.read_bytes() for f in box.iterdir()} == {
        f.name: f.read_bytes() for f in built.iterdir()
    }

    # An edit between the download and “I printed this” is not on the paper.
    write(game / "cards.yaml", ZOO.replace("Buzz", "Sting"))
    button(page, "I printed this").dblclick()
    expect(steps).to_contain_text("printed/en/manifest.json")
    page.get_by_label("Only what changed").check()
    expect(steps).to_contain_text("2 × Bee (bee): the old version")
    name, reprint = downloaded(page, button(page, "Download these"), tmp_path)
    assert name == "zoo-en-without-wet-a4-manual-150dpi-changes.zip"
    assert animals(reprint / "cards-fronts.pdf") == ["Bee", "Bee"]
    said = run("build", game, "--without", "wet", "--changed-since", game / "printed").stdout
    assert "2 × Bee (bee): the old version" in said

    button(page, "Remove Tag: wet").click()
    expect(steps).to_contain_text("1 × Eel (eel): new")
    button(page, "Use the same").click()
    expect(steps).not_to_contain_text("Eel")
    button(page, "I printed this").click()
    expect(steps).to_contain_text("No changes to the cards")
    assert (game / "printed/en/earlier/manifest-1.json").read_bytes() == (box / "manifest.json").read_bytes()

    button(page, "Export…").click()
    page.get_by_label("Resolution (dpi)").fill("20")
    name, pictures = downloaded(page, button(page, "Export"), tmp_path)
    assert name == "zoo-en-without-wet-png.zip"
    assert {"ant", "bee", "cat", "eel"} & {f.stem for f in pictures.rglob("*.png")} == {"ant", "bee", "cat"}

    button(page, "Close").last.click()
    page.get_by_role("link", name="Cards").click()
    page.get_by_label("Level", exact=True).first.select_option("1")
    button(page, "Download the game").click()
    _, some = downloaded(page, button(page, "Only these 2 cards"), tmp_path)
    assert animals(some / "cards-fronts.pdf") == ["Ant", "Bee", "Bee"]


def test_the_kept_print_holds_blanks_and_partial_reprints(preview, tmp_path):
    game = small_game(tmp_path / "zoo", ZOO, more="pieces: {box: {layout: tuck-box}}")
    running = preview(game)
    # Only the files that were printed are recorded, and each adds to the last.
    whole = running.ask("build", **USUAL, blanks=30)["id"]
    running.ask("printed", files={"cards.pdf": whole})
    files = running.ask("sheets", **USUAL, blanks=30, changed=True)["files"]
    assert [(file["name"], file["unchanged"]) for file in files] == [("box.pdf", False)]
    running.ask("printed", files={"box.pdf": whole})
    files = running.ask("sheets", **USUAL, blanks=30, changed=True)["files"]
    assert [(file["name"], file["unchanged"]) for file in files] == [("box.pdf", True)]
    assert running.ask("build", **USUAL, blanks=32, changed=True)["cards"] == 2

    write(game / "cards.yaml", ZOO.replace("Dig", "March").replace("Purr", "Hiss"))
    some = running.ask("build", **USUAL, cards={"reprint": ["level:1"]})
    with zipfile.ZipFile(io.BytesIO(running.request(some["files"]["all.zip"]).data)) as archive:
        manifest = json.loads(archive.read("zoo-en-reprint-level-1-a4/manifest.json"))
    assert manifest["printed"] == {"ant": 1, "bee": 2}
    running.ask("printed", files={"all.zip": some["id"]})
    steps = running.ask("sheets", **USUAL, changed=True, speaking="fr")["steps"]
    listed = [card.replace("\xa0", " ") for step in steps for card in step["cards"]]
    assert listed == ["1 × Cat (cat) : modifiée", "1 × Cat (cat) : l’ancienne version"]

    assert "`dry`" in running.ask("sheets", **USUAL, cards={"without": ["dry"]})["refusal"]["message"]
    assert running.ask("printed", 422, files={"all.zip": "none"})["code"] == "forgotten-download"
    write(game / "printed/en/manifest.json", "notes")
    assert "not JSON" in running.ask("sheets", **USUAL, changed=True)["refusal"]["message"]
    running.ask("printed", files={"all.zip": some["id"]})
    assert (game / "printed/en/manifest.kept.json").read_text() == "notes"

    (game / "printed").rename(tmp_path / "elsewhere")
    (game / "printed").symlink_to(tmp_path / "elsewhere")
    assert "leads out" in running.ask("printed", 422, files={"all.zip": some["id"]})["message"]
    assert running.ask("sheets", **USUAL)["whole"]
