"""An expansion that is written in another language than its base."""

import pytest
from pdfs import page_texts
from support import write

import cardwright

GAME = "format: 1\nextends: complices\ndecks:\n  chance: {cards: more.yaml}\n"
CARD = """
- id: shortcut
  title: Shortcut
  level: 1
  effect: {do: move, squares: 2}
  text: "Lucky you: move forward {{ squares(effect.squares) }}!"
"""


def expansion(folder, more="", cards=CARD):
    write(folder / "trip/more.yaml", cards)
    return write(folder / "trip/game.yaml", GAME + more).parent


def texts(game):
    cards = {card.id: " ".join(card.text.split()) for card in game.cards}
    return cards | {"rules": [text.plain for block in game.rulebook.blocks for text in block.texts][:3]}


@pytest.mark.parametrize("more", ["", "language: en\n"])
def test_english_cards_come_with_the_base_s_english_texts(tmp_path, more):
    game = cardwright.load(expansion(tmp_path, more))
    own = {"shortcut": "Lucky you: move forward 2 squares!"}
    assert game.languages == ("en",)
    assert texts(game) == texts(cardwright.load("complices", "en")) | own


def test_it_is_checked_as_english_and_prints_alone(tmp_path, run):
    folder = expansion(tmp_path, cards=CARD.replace("forward", "back"))
    assert "contradicted-effect" in [found.id for found in cardwright.check(folder, games=0)]
    run("build", str(expansion(tmp_path)), "--out", str(tmp_path / "out"))
    pages = page_texts(tmp_path / "out/trip/en/cards.pdf")
    assert len(pages) == 2
    assert "Lucky you: move" in pages[0]


@pytest.mark.parametrize(("language", "squares"), [("fr", "2 cases"), ("de", "2 Felder")])
def test_it_is_translated_from_english(tmp_path, language, squares):
    folder = expansion(tmp_path)
    cardwright.update_translations(folder, languages=[language])
    po = folder / f"locales/{language}.po"
    entries = po.read_text(encoding="utf-8")
    assert entries.count("msgctxt") == 2
    write(po, entries.replace('!"\nmsgstr ""', '!"\nmsgstr "+ {{ squares(effect.squares) }}"'))
    base = texts(cardwright.load("complices", language))
    assert texts(cardwright.load(folder, language)) == base | {"shortcut": f"+ {squares}"}


def test_french_cards_with_no_language_get_a_warning(tmp_path):
    folder = expansion(tmp_path, cards="- {id: recit, title: Récit, level: 1, text: Racontez un voyage.}")
    assert "unstated-language" in [found.id for found in cardwright.check(folder, games=0)]


def test_it_has_the_made_up_language_too(tmp_path):
    assert "2" in texts(cardwright.load(expansion(tmp_path), "pseudo"))["shortcut"]
