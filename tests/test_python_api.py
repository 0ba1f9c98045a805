"""What holds for all the public functions."""

import pydoc
import re

from support import small_game

import cardwright

CARDS = "- {id: duke, title: Duke}\n- {id: spy, title: Spy, copies: 2}\n- {id: ace, title: Ace, copies: 4}"


def test_help_lists_the_public_names():
    page = pydoc.render_doc(cardwright, renderer=pydoc.plaintext)
    assert all(re.search(rf"^    (class )?{name}\(", page, re.MULTILINE) for name in cardwright.__all__)


def test_a_lone_string_is_a_list_of_one(tmp_path):
    game, out = small_game(tmp_path / "game", CARDS), tmp_path / "out"
    written = cardwright.update_translations(game, languages="fr")
    assert {path.name for path in written} == {"fr.po", "messages.pot"}
    assert {found.language for found in cardwright.check(game, languages="fr")} == {"fr"}
    for choice, cards in (({"only": "duke"}, 1), ({"without": "duke"}, 6), ({"reprint": "duke"}, 1)):
        (file,) = cardwright.build(game, out=out, languages="en", **choice).files
        assert (file.language, file.cards) == ("en", cards)
    (folder,) = cardwright.export(game, "png", out=out, languages="en", only="spy", dpi=10).folders
    assert (folder.language, folder.cards) == ("en", 1)


def test_a_lone_bot_is_a_list_of_one():
    assert set(cardwright.simulate("complot", games=1, bots="honest").bots) == {"honest"}
