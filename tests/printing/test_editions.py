"""Personal editions: the cards that are kept, left out or added blank."""

import json

import pytest
from pdfs import filled_patches, page_texts
from support import small_game, write

import cardwright

LAYOUT = """
    fields: [level]
    front: [{text: "{{ title }}"}]
    back: [{shape: rect, fill: "#0000f{{ level or 0 }}"}]
"""


@pytest.fixture
def game(tmp_path):
    cards = """
        - {id: ant, title: Ant, level: 1, tags: [small]}
        - {id: bee, title: Bee, each: {level: [1, 2]}, tags: [small, Stings]}
        - {id: cat, title: Cat, level: 2}
    """
    folder = small_game(tmp_path / "zoo", cards, LAYOUT)
    write(folder / "game.yaml", (folder / "game.yaml").read_text() + "  extra: {cards: extra.yaml}\n")
    write(folder / "extra.yaml", "- {id: dog, title: Dog}")
    return folder


@pytest.mark.parametrize(
    ("options", "kept"),
    [
        ("--only ant", "ant"),
        ("--only bee", "bee-1 bee-2"),
        ("--only extra --only id:bee-2", "bee-2 dog"),
        ("--only level:1,2 --without stings", "ant cat"),
        ("--without level=2", "ant bee-1 dog"),
        ("--without tag:small,deck:extra", "cat"),
        ("--without level:2,extra", "ant bee-1"),
        ("--only level-2 --without BEE_2", "cat"),
        ("--only level1,Cât", "ant bee-1 cat"),
    ],
)
def test_cards_are_chosen_by_id_deck_tag_or_level(run, game, tmp_path, options, kept):
    done = run("build", game, *options.split())
    manifest = json.loads((tmp_path / "build/zoo/en/manifest.json").read_text())
    assert [card["id"] for card in manifest["cards"]] == kept.split()
    fronts = page_texts(tmp_path / "build/zoo/en/cards.pdf")[0].lower()
    assert all(fronts.count(name) == kept.count(name) for name in ("ant", "bee", "cat", "dog"))
    assert f"leaves out {5 - len(kept.split())} card" in done.stdout


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ("--without sting", "Did you mean `stings`?"),
        ("--only level:7", "level:7"),
        ("--reprint zebra", "Decks: extra, main. Tags: small, stings. Fields, for FIELD:VALUE: "),
        ("--only ant --without small", "leaves no card"),
        ("--only ,", "cannot be empty"),
    ],
)
def test_a_choice_that_misses_is_refused(run, game, tmp_path, options, said):
    done = run("build", game, *options.split())
    assert (done.exit_code, said in done.stderr) == (2, True)
    assert not (tmp_path / "build").exists()


@pytest.mark.parametrize(
    ("word", "kept"), [("Crème brûlée", ["1"]), ("côte", ["côte"]), ("level:2,2", ["cote"])]
)
def test_a_title_names_a_card_but_the_closest_reading_wins(tmp_path, word, kept):
    cards = "[{id: '1', title: Crème brûlée}, {id: '2', title: Côte}, {id: cote, level: 2}, {id: côte}]"
    deck = write(tmp_path / "deck.yaml", cards)
    [folder] = cardwright.build(deck, out=tmp_path, only=[word]).folders
    assert [card["id"] for card in json.loads((folder.path / "manifest.json").read_text())["cards"]] == kept


def test_the_deck_that_remains_is_checked(run, tmp_path):
    done = run("build", "complices", "--lang", "fr", "--only", "tour-au-spa,obstacle")
    assert (done.exit_code, "error[small-level]" in done.stderr) == (1, True)
    assert done.stderr.endswith("use --reprint.\n")
    assert not (tmp_path / "build").exists()


def test_blanks_take_each_shared_back_in_turn(game, tmp_path):
    [cards] = cardwright.build(game, out=tmp_path, blanks=3).files
    backs = {colour: len(patches) for colour, patches in filled_patches(cards.path, 1).items()}
    assert (cards.cards, backs) == (8, {"#0000f1": 4, "#0000f2": 3, "#0000f0": 1})
    assert len(filled_patches(cards.path)["#0000f1"]) == 2  # the frame of two blank fronts
