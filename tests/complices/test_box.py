"""The real game, as a couple would print it."""

from collections import Counter

import pytest
from pdfs import LEFT, TOP, page_sizes, page_texts, picture
from pypdf import PdfReader

import cardwright


@pytest.fixture(scope="module")
def box(tmp_path_factory):
    out = tmp_path_factory.mktemp("box")
    assert cardwright.build("complices", out=out, languages=["fr", "en"]).diagnostics == ()
    return out / "complices"


def letters(text):
    return "".join(character for character in text if character.isalnum())


def card_picture(box, page, slot):
    left, top = LEFT + slot % 3 * 63.5, TOP + slot // 3 * 88.9
    return picture(box / "fr/cards.pdf", page).crop(
        [round(4 * edge) for edge in (left, top, left + 63.5, top + 88.9)]
    )


def place_of(card_id):
    printed = [card["id"] for card in cardwright.list_cards("complices") for _ in range(card["copies"])]
    sheet, slot = divmod(printed.index(card_id), 9)
    return 2 * sheet, slot


def test_the_deck_is_a_whole_game():
    cards = cardwright.list_cards("complices")
    challenges = [card for card in cards if card["deck"] == "chance" and "effect" not in card]
    assert min(Counter(card["level"] for card in challenges)[level] for level in (1, 2, 3)) >= 24
    assert 3 * sum("duration" in card for card in challenges) > len(challenges)
    assert sum(card["deck"] == "obstacle" for card in cards) >= 18
    assert all(card["tags"] and card["icon"] for card in cards)


def test_the_french_has_french_typography():
    text = " ".join(f"{card['title']} {card['text']}" for card in cardwright.list_cards("complices"))
    assert not [sign for sign in ("'", '"', " ?", " !", " :", " ;", "« ", " »", "...") if sign in text]


@pytest.mark.parametrize("language", ["fr", "en"])
def test_every_copy_prints_with_its_searchable_text(box, language):
    printed = letters(" ".join(page_texts(box / language / "cards.pdf")))
    for card in cardwright.list_cards("complices", language):
        assert printed.count(letters(card["title"] + card["text"])) >= card["copies"], card["id"]


@pytest.mark.parametrize("name", ["cards", "board", "board-poster", "rules"])
def test_every_font_is_an_embedded_subset(box, name):
    fonts = [
        font.get_object()
        for page in PdfReader(box / f"en/{name}.pdf").pages
        for font in page["/Resources"]["/Font"].values()
    ]
    assert fonts
    for font in fonts:
        assert font["/BaseFont"][7] == "+"
        assert len(font["/DescendantFonts"][0]["/FontDescriptor"]["/FontFile2"].get_data()) < 40_000


def test_the_board_and_the_rules_take_four_sheets_and_one(box):
    assert page_sizes(box / "fr/board.pdf") == [(297, 210)] * 4
    assert page_sizes(box / "fr/rules.pdf") == [(210, 297)] * 2
    (poster,) = page_texts(box / "fr/board-poster.pdf")
    assert all(label in poster for label in ("Départ", "Arrivée", "Cartes Chance", "Cartes Obstacles"))


def test_the_levels_lighten_in_greyscale(box):
    places = [place_of(f"bouclier-{level}") for level in (1, 2, 3)]
    greys = [
        card_picture(box, page + 1, slot + 2 - 2 * (slot % 3)).convert("L").resize((1, 1))
        for page, slot in places
    ]
    dark, middle, light = (grey.getpixel((0, 0)) for grey in greys)
    assert dark + 25 < middle < light - 25


def test_only_special_cards_carry_white_at_top_right(box):
    def white_dots(card_id):
        corner = card_picture(box, *place_of(card_id)).crop((4 * 48, 4 * 5, 4 * 59, 4 * 16))
        return corner.convert("L").histogram()[255]

    assert white_dots("bouclier-1") > 16 * 15  # 15 mm²
    assert white_dots("revanche-1") == 0


def test_the_same_game_gives_the_same_bytes_from_another_folder(box, complices, tmp_path):
    cardwright.build(complices.folder, out=tmp_path / "again", languages=["en"])
    again = tmp_path / "again/complices/en"
    assert {path.name: path.read_bytes() for path in again.iterdir()} == {
        path.name: path.read_bytes() for path in (box / "en").iterdir()
    }


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_complices_has_its_box_pawns_and_die_on_a_sheet_each(box, tmp_path, paper):
    if paper != "a4":
        cardwright.build("complices", out=tmp_path, languages=["en"], paper=paper)
        box = tmp_path / "complices"
    (net,), (pieces,) = (page_texts(box / f"en/{name}.pdf") for name in ("box", "pieces"))
    assert "The race that" in net
    assert "The pawns" in pieces
    assert "The die" in pieces
