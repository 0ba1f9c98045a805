"""Folders that extend a bundled game, and named sets of cards."""

import json
from pathlib import Path

import pytest
from manual.pages import blocks
from manual.test_examples import follow
from pdfs import page_texts, picture
from support import REPOSITORY, small_game, write

import cardwright

HEAD = "format: 1\nextends: complices\n"
ADDING = "decks:\n  chance: {cards: chance-1.yaml}\n"  # the base has a file of this name too
CARD = "- {id: postale, title: Carte postale, level: 1, tags: [voyage], text: Racontez un voyage.}\n"


@pytest.fixture
def expansion(tmp_path):
    def made(more, cards=CARD):
        write(tmp_path / "voyage/chance-1.yaml", cards)
        return write(tmp_path / "voyage/game.yaml", HEAD + more).parent

    return made


def printed(folder):
    manifest = json.loads((folder / "manifest.json").read_text())
    return {card["id"]: card["copies"] for card in manifest["cards"]}


def test_the_manual_s_expansion_prints_alone_with_the_backs_of_its_base(run):
    follow(blocks("expansions.md"), run)
    assert printed(Path("build/voyage/fr")) == {"carte-postale": 1, "limite-de-vitesse": 2}
    assert not Path("build/voyage/fr/board.pdf").exists()
    rules = " ".join(" ".join(page_texts(Path("build/short-hands/en/rules.pdf"))).split())
    assert "holds 5 cards" in rules
    assert "8 sides" in rules
    run("build", "voyage", "--only", "carte-postale", "--out", "new")
    run("build", "complices", "--lang", "fr", "--reprint", "miroir-1", "--out", "old")
    new, old = (
        picture(Path(name), page=1) for name in ("new/voyage/fr/cards.pdf", "old/complices/fr/cards.pdf")
    )
    middle = (new.width // 8, new.height // 8, new.width * 7 // 8, new.height * 7 // 8)
    assert len(new.crop(middle).getcolors(10**6)) > 100
    assert new.crop(middle).tobytes() == old.crop(middle).tobytes()


def test_cards_are_added_changed_and_removed(expansion):
    changes = "change:\n  miroir: {copies: 2}\n  paresse: {icon: ~, title: Sieste}\nremove: [miroir-3]\n"
    game, base = cardwright.load(expansion(ADDING + changes)), cardwright.load("complices")
    cards = {card.id: card for card in game.cards}
    assert cards.keys() - {card.id for card in base.cards} == {"postale"}
    assert len(game.cards) == len(base.cards) + 1
    assert [cards[f"miroir-{level}"].copies for level in (1, 2, 3)] == [2, 2, 0]
    assert (cards["paresse"].title, cards["paresse"].fields["lasts"]) == ("Sieste", 1)
    assert "icon" not in cards["paresse"].fields


def test_its_po_file_holds_only_its_own_texts(expansion):
    folder = expansion("language: fr\n" + ADDING + "change:\n  limite-de-vitesse: {lasts: 3}\n")
    assert cardwright.load(folder).languages == ("fr",)
    cardwright.update_translations(folder, languages=["en"])
    po = folder / "locales/en.po"
    text = po.read_text(encoding="utf-8")
    assert text.count("msgctxt") == 2
    write(po, text.replace('postale"\nmsgstr ""', 'postale"\nmsgstr "Postcard"'))
    cards = {card.id: card for card in cardwright.load(folder, "en").cards}
    assert cards["postale"].title == "Postcard"
    assert "3 turns" in " ".join(cards["limite-de-vitesse"].text.split())


@pytest.mark.parametrize(
    ("more", "id", "line"),
    [
        ("remove: [parese]\n", "bad-expansion", 3),
        ("rules: complot\n", "bad-expansion", 3),
        ("change:\n  paresse: {lasts: 99}\n", "bad-value", 4),
        ("change:\n  tour-au-spa: {duration: ~}\n", "bad-expression", 4),
        ("options: {die: 2}\n", "bad-value", 3),
        ("sets:\n  trip: tag:nowhere\n", "empty-set", 4),
        ("decks:\n  chance: {cards: chance-2.yaml}\n", "missing-file", 4),
    ],
)
def test_an_error_stands_in_the_expansion_s_file(expansion, more, id, line):
    folder = expansion(more)
    with pytest.raises(cardwright.ContentError) as refusal:
        cardwright.load(folder)
    assert [(found.id, *found.span[:2]) for found in refusal.value.diagnostics] == [
        (id, folder / "game.yaml", line)
    ]


def test_only_a_bundled_game_can_be_extended(complices, tmp_path):
    folder = write(tmp_path / "mine/game.yaml", "format: 1\nextends: ../complices\n").parent
    assert [found.id for found in cardwright.check(folder)] == ["bad-expansion"]


def test_it_is_checked_with_its_base(expansion):
    folder = expansion(ADDING + "options: {hand-size: 20}\n", CARD.replace("postale,", "paresse,", 1))
    found = cardwright.check(folder, games=0)
    assert {"small-level", "duplicate-id"} <= {each.id for each in found}
    assert not any(each.span.file.is_relative_to(REPOSITORY) for each in found)


def test_a_set_prints_alone_and_the_whole_game_is_checked(tmp_path):
    cards = "- {id: fox, title: Fox}\n- {id: owl, title: Owl, tags: [night]}\n- {id: bat, title: Bat}\n"
    game = small_game(tmp_path / "woods", cards, more="sets: {dark: [tag:night, bat]}\n")
    write(game / "game.yaml", (game / "game.yaml").read_text().replace("yaml}", "yaml, require: {total: 3}}"))
    for only, ids in (("dark", {"owl", "bat"}), ("set:dark", {"owl", "bat"}), ("tag:night", {"owl"})):
        [folder] = cardwright.build(game, out=tmp_path / "out", only=[only]).folders
        assert printed(folder.path).keys() == ids
    with pytest.raises(cardwright.ContentError):
        cardwright.build(game, out=tmp_path / "out", without=["dark"])
