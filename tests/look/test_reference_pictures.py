"""The bundled games and starting layouts look as they did. This guards against change, and proves no more.

After a change that is meant, run `pytest tests/look --update-pictures`, and look at the new pictures.
"""

from pathlib import Path

import pytest
from pdfs import blurred_difference, picture
from PIL import Image
from support import small_game

import cardwright

PICTURES = Path(__file__).with_name("pictures")
# Of 255, after a blur. Another smoothing of edges stays below it, and a changed letter does not.
TOLERANCE = 40

# For each picture: the file, its page, and the dots to a millimetre.
PAGES = {
    "fronts": ("cards.pdf", 0, 4),
    "backs": ("cards.pdf", 1, 2),
    "rules": ("rules.pdf", 0, 3),
    "box": ("box.pdf", 0, 2),
}
CARDS = """
- {title: Lantern, cost: 2, type: Item, icon: lamp, text: Look at the **top card**., back: Deck}
- {title: Heron, cost: 3, type: Ally, image: art.png, attack: 2, health: 4, text: Fly., flavor: Hush.}
- {title: Ebb, rank: 7, suit: ♦, color: teal, text: "Lose 1 :heart:, then draw two cards.", back: Deck}
"""


@pytest.fixture
def compare(request):
    def with_reference(name, drawn):
        reference = PICTURES / f"{name}.png"
        if request.config.getoption("--update-pictures"):
            drawn.save(reference, optimize=True)
        assert difference(drawn, reference) <= TOLERANCE, f"{name} looks different"

    return with_reference


def difference(drawn, reference):
    with Image.open(reference) as expected:
        assert drawn.size == expected.size
        return max(most for _, most in blurred_difference(drawn, expected.convert("RGB"), 1).getextrema())


def row_of_cards(folder, layout, cards=CARDS):
    """The first row of fronts, above that of their backs."""
    Image.linear_gradient("L").resize((900, 900)).save(folder / "art.png")
    pdf = cardwright.build(small_game(folder, cards, f"extends: {layout}"), out=folder / "out").files[0].path
    both = Image.new("RGB", (840, 840))
    for page in (0, 1):
        both.paste(picture(pdf, page).crop((0, 0, 840, 420)), (0, 420 * page))
    return both


@pytest.mark.parametrize(
    ("game", "more"), [("complices", {"board": ("board-poster.pdf", 0, 2)}), ("complot", {})]
)
def test_a_bundled_game_looks_as_it_did(tmp_path, compare, game, more):
    cardwright.build(game, out=tmp_path, languages="en")
    for part, (file, page, dots) in (PAGES | more).items():
        compare(f"{game}-{part}", picture(tmp_path / game / "en" / file, page, dots))


@pytest.mark.parametrize("layout", ["basic", "illustrated", "full-art", "playing-card"])
def test_a_starting_layout_looks_as_it_did(tmp_path, compare, layout):
    compare(layout, row_of_cards(tmp_path, layout))


def test_one_changed_letter_is_beyond_the_tolerance(tmp_path):
    drawn = row_of_cards(tmp_path, "basic", CARDS.replace("Fly.", "Fry."))
    assert difference(drawn, PICTURES / "basic.png") > TOLERANCE
