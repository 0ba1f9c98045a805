"""What a run does not print: it is named, and cannot stop the run with how it looks."""

import json
import re
from pathlib import Path

import pytest
from support import small_game, write

TOO_LONG = "Far too many words. " * 120
FAULTS = {"text-overflow": f"text: {TOO_LONG}", "missing-glyph": 'text: "\\ue123"'}


@pytest.mark.parametrize("id", FAULTS)
@pytest.mark.parametrize(
    ("command", "severity"),
    [
        ("build --reprint fox", "warning"),
        ("build --without draft", "warning"),
        ("export --to png --dpi 30 --only fox", "warning"),
        ("build --reprint draft", "error"),
        ("build --reprint fox --changed-since old", "error"),
        ("build", "error"),
    ],
)
def test_only_a_card_that_prints_can_block(run, command, severity, id):
    run("build", write(Path("c.yaml"), "- {title: Fox}"), "--out", "old")
    done = run(*command.split(), write(Path("c.yaml"), f"- {{title: Fox}}\n- {{title: Draft, {FAULTS[id]}}}"))
    assert (done.exit_code, f"{severity}[{id}]" in done.stderr) == (severity == "error", True)


@pytest.mark.parametrize(
    ("draft", "more", "severity"),
    [
        ("", "", "warning"),
        ("", "--reprint draft", "error"),
        (", copies: 2", "", "error"),
        (", cost: 1", "", "error"),
    ],
)
def test_an_unchanged_card_cannot_block_a_reprint_of_the_changes(run, draft, more, severity):
    def zoo(fox, draft, more=""):
        cards = f"- {{id: fox, title: {fox}}}\n- {{title: Draft, text: {TOO_LONG}{draft}}}"
        small_game(Path("zoo"), cards, more=more)

    zoo("Fox", "", "checks: {text-overflow: warning}")
    assert run("build", "zoo", "--out", "old").exit_code == 0
    zoo("Vixen", draft)
    done = run("build", "zoo", "--changed-since", "old", *more.split())
    assert (done.exit_code, f"{severity}[text-overflow]" in done.stderr) == (severity == "error", True)
    if severity == "warning":
        assert json.loads(Path("build/zoo/en/manifest.json").read_text())["printed"] == {"fox": 1}


def test_pictures_of_a_few_cards_leave_the_others_in_place(run):
    layout = "front: [{text: '{{ title }}'}]\nback: [{shape: rect, fill: '{{ color }}'}]"
    cards = "- {title: Ant, color: red}\n- {title: Bee, color: blue}\n- {title: Cat, color: red}"
    game, folder = small_game(Path("zoo"), cards, layout), Path("build/zoo/en/png")

    def export(*options):
        assert run("export", "zoo", "--to", "png", "--dpi", "30", *options).exit_code == 0
        return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*.png")}

    before = export()
    for old, new in (
        ("title: Bee", "id: bee, title: Wasp"),
        ("title: Ant", "id: ant, title: Emmet"),
        ("Cat", "Dog"),
    ):
        cards = cards.replace(old, new)
    write(game / "cards.yaml", cards)
    after = export("--only", "bee")
    assert {name for name in before if after.get(name) != before[name]} == {"bee.png", "cat.png"}
    assert [card["id"] for card in json.loads((folder / "index.json").read_text())["cards"]] == ["ant", "bee"]
    assert "png/ is out of date" in run("build", "zoo").stdout
    assert export().keys() == before.keys() - {"cat.png"} | {"dog.png"}


@pytest.mark.parametrize(("card", "status"), [("ant-1", 0), ("ant-2", 1)])
def test_a_missing_picture_blocks_only_the_variant_that_needs_it(run, card, status):
    game = small_game(Path("zoo"), "- {id: ant, each: {n: [1, 2]}}", "front: [{image: '{{ n }}.svg'}]")
    write(game / "1.svg", '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="4"/></svg>')
    done = run("build", "zoo", "--reprint", card)
    assert (done.exit_code, "[bad-picture]" in done.stderr) == (status, True)


@pytest.mark.parametrize(("shown", "status"), [("fox", 0), ("draft", 1)])
def test_a_card_that_the_rules_show_is_printed(run, shown, status):
    cards = f"- {{title: Fox}}\n- {{title: Draft, text: {TOO_LONG}}}"
    game = small_game(Path("zoo"), cards, more="rulebook: {file: rules.md}")
    write(game / "rules.md", f"![A card](card:{shown})")
    done = run("build", "zoo", "--reprint", "fox")
    assert (done.exit_code, "[text-overflow]" in done.stderr) == (status, True)


def test_an_error_in_the_data_of_any_card_still_blocks(run):
    write(Path("c.yaml"), "- {title: Fox}\n- {title: Draft, copies: many}")
    assert run("build", "c.yaml", "--reprint", "fox").exit_code == 1


def test_an_export_names_each_thing_that_it_leaves_out(run):
    more = "board: {file: board.yaml}\nrulebook: {file: rules.md}\npieces: {box: {layout: tuck-box}}"
    game = small_game(Path("zoo"), "- title: Ant", more=more)
    write(game / "board.yaml", "zones: [{level: 1, squares: [plain]}]")
    write(game / "rules.md", "Draw one.")
    done = run("export", "zoo", "--to", "mpc")
    named = re.findall(r"warning\[not-exported\]: the (.*) is left out", done.stderr)
    assert (done.exit_code, named) == (0, ["board", "rulebook", "piece `box`"])
