"""A label that several cards have on their backs is translated once."""

import pypdfium2
import pytest
from click.testing import CliRunner
from support import small_game

import cardwright
from cardwright.cli import main

CARDS = "".join(f"- {{id: {id}, title: '{at}', back: Night}}\n" for at, id in enumerate(("a", "b", "c")))


def game_with(tmp_path, **translations):
    game = small_game(tmp_path, CARDS)
    entries = [
        f'msgctxt "{context.replace("_", ".")}"\nmsgid "Night"\nmsgstr "{words}"\n'
        for context, words in translations.items()
    ]
    (game / "locales").mkdir()
    (game / "locales/fr.po").write_text("\n".join(['msgid ""\nmsgstr "Language: fr\\n"\n', *entries]))
    return game


def backs(game, tmp_path):
    """The words on the French backs, and the warnings about unused entries."""
    built = cardwright.build(game, out=tmp_path / "out", languages=["fr"])
    page = pypdfium2.PdfDocument(next((tmp_path / "out").rglob("cards.pdf")))[1]
    words = page.get_textpage().get_text_range()
    return words, [found.message for found in built.diagnostics if found.id == "stale-translation"]


@pytest.mark.parametrize("entries", [{"back": "Nuit"}, {"a_back": "Nuit", "b_back": "", "c_back": "Nuit"}])
def test_one_entry_or_one_for_each_card_translates_every_back(tmp_path, entries):
    words, stale = backs(game_with(tmp_path, **entries), tmp_path)
    assert (words.count("Nuit"), stale) == (3, [])


def test_a_slip_on_one_card_does_not_print_and_is_not_lost(tmp_path):
    game = game_with(tmp_path, a_back="Soir", b_back="Nuit", c_back="Nuit")
    words, [stale] = backs(game, tmp_path)
    assert words.count("Nuit") == 3
    assert "translate the back `Night` otherwise" in stale
    CliRunner().invoke(main, ["translate", str(game)])
    po = (game / "locales/fr.po").read_text()
    assert 'msgctxt "back"\nmsgid "Night"\nmsgstr "Nuit"' in po
    assert '#~ msgstr "Soir"' in po
    assert (po.count("Nuit"), po.count("fuzzy")) == (1, 0)


def test_a_label_that_is_no_longer_shared_keeps_its_translation(tmp_path):
    game = game_with(tmp_path, back="Nuit")
    (game / "cards.yaml").write_text(CARDS.splitlines()[0])
    assert "Nuit" in backs(game, tmp_path)[0]


def test_a_back_that_names_a_card_is_not_a_text_to_translate(tmp_path):
    game = small_game(tmp_path, "- {title: Man, back: Wolf}\n- {title: Wolf, copies: 0}")
    CliRunner().invoke(main, ["translate", str(game), "--lang", "fr"])
    assert (game / "locales/fr.po").read_text().count('msgid "Wolf"') == 1
