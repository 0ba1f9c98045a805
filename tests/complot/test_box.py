"""The printed box of Complot, measured in its PDFs."""

from itertools import combinations

import pytest
from complot.real_game import FOLDER
from pdfs import (
    LEFT,
    TOP,
    page_texts,
    picture,
)
from PIL import ImageChops, ImageStat
from support import GameCopy

import cardwright

WIDE, TALL = 63.5, 88.9
DOTS = 4


@pytest.fixture(scope="module")
def box(tmp_path_factory):
    out = tmp_path_factory.mktemp("box")
    cardwright.build(FOLDER, out=out, languages=["fr", "en"])
    return out / "complot"


def cards_on(pdf, page):
    """Each slot of a sheet in grey, without the rim where crop marks end."""
    sheet = picture(pdf, page, DOTS).convert("L")
    corners = [(LEFT + WIDE * column, TOP + TALL * row) for row in range(3) for column in range(3)]
    return [
        sheet.resize((120, 170), box=[side * DOTS for side in (x + 1, y + 1, x + WIDE - 1, y + TALL - 1)])
        for x, y in corners
    ]


def difference(one, other):
    """In grey levels, over patches of 2.5 mm: cards do not all lie on whole pixels."""
    return ImageStat.Stat(ImageChops.difference(one.reduce(5), other.reduce(5))).mean[0]


def test_the_box_holds_the_cards_of_a_full_game():
    copies = {}
    for card in cardwright.list_cards(FOLDER):
        copies.setdefault(card["deck"], []).append(card["copies"])
    assert [copies[deck] for deck in ("characters", "factions", "aids", "reserve")] == [
        [4] * 6,
        [8],
        [8],
        [1],
    ]


@pytest.mark.parametrize(
    ("language", "names"),
    [
        ("fr", ["COMTESSE", "INQUISITEUR", "MONARCHISTE", "POPULISTE"]),
        ("en", ["CONTESSA", "INQUISITOR", "MONARCHIST", "POPULIST"]),
    ],
)
def test_factions_are_two_sided_and_the_edition_says_that_it_is_unofficial(box, language, names):
    pages = page_texts(box / language / "cards.pdf")
    fronts, backs = " ".join(pages[::2]), " ".join(pages[1::2])
    assert [fronts.count(name) for name in names] == [4, 4, 8, 0]
    assert [backs.count(name) for name in names] == [0, 0, 0, 8]
    for file in ("rules.pdf", "box.pdf"):
        assert "offici" in page_texts(box / language / file)[0]


def test_all_characters_share_one_back_that_is_the_same_upside_down(box):
    backs = [back for page in (1, 3, 5) for back in cards_on(box / "fr/cards.pdf", page)]
    assert max(difference(backs[0], back) for back in [*backs[:24], backs[0].rotate(180)]) < 4
    assert difference(backs[0], backs[24]) > 40


def test_greyscale_tells_the_characters_apart(box):
    fronts = [front for page in (0, 2, 4) for front in cards_on(box / "fr/cards.pdf", page)][:24:4]
    grounds = [ImageStat.Stat(front.crop((8, 45, 18, 100))).mean[0] for front in fronts]
    assert min(abs(one - other) for one, other in combinations(grounds, 2)) > 15


def test_the_english_edition_has_no_french(box):
    printed = " ".join(text for file in (box / "en").glob("*.pdf") for text in page_texts(file)).lower()
    assert [word for word in ("pièce", "carte", "capitaine", "échange", "duc ") if word in printed] == []


def test_the_card_the_aid_and_the_rules_follow_the_data(tmp_path):
    copy = GameCopy.of(FOLDER, tmp_path)
    copy.replace("characters.yaml", "gain: 3", "gain: 5")
    copy.replace("characters.yaml", "blocks: [assassinate]", "blocks: [assassinate, foreign-aid]")
    cardwright.build(copy.folder, out=tmp_path / "out", languages=["en"])
    cards, rules = (
        " ".join(page_texts(tmp_path / f"out/complot/en/{name}.pdf")) for name in ("cards", "rules")
    )
    assert (cards.count("Take 5 coins"), cards.count("Take 3 coins")) == (4 + 8, 0)
    # On each duke and contessa; then on each aid, as an action and as what those two block.
    assert cards.count("Foreign Aid") == 4 + 4 + 8 * 3
    assert "Take 5 coins" in rules
    assert "Duke, Contessa" in rules


def test_the_low_ink_edition_is_designed_and_pale(run, tmp_path):
    done = run("build", "complot", "--lang", "en", "--ink", "low")
    assert (done.exit_code, "no-low-ink" in done.output) == (0, False)
    for file in (tmp_path / "build/complot/en").glob("*.pdf"):
        for page in range(len(page_texts(file))):
            red, green, blue = ImageStat.Stat(picture(file, page, 3)).mean
            assert min(red, green, blue) > 0.85 * 255
            assert max(red, green, blue) - min(red, green, blue) < 0.5


def test_there_is_room_for_a_wordier_language(run):
    done = run("build", "complot", "--lang", "pseudo")
    assert (done.exit_code, "text-overflow" in done.output) == (0, False)
