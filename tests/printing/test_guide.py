"""The steps of printing, in the summary of `build` and in the guide that goes with the PDFs."""

import re

import pytest
from pdfs import page_sizes, page_texts, picture
from pypdf import PdfReader
from support import small_game, write

import cardwright

CARDS = "- {title: Ant, back: Zoo}\n- {title: Bee, back: Zoo, copies: 2}\n"


def letters_of(text):
    return re.sub(r"\W", "", text.lower())


def test_the_guide_has_the_summarys_steps_and_a_rulebook_is_turned_by_hand(run, tmp_path):
    more = "rulebook: {file: rules.md}\npieces: {box: {layout: tuck-box}, tray: {layout: lid-box}}"
    game = small_game(tmp_path / "zoo", CARDS, more=more)
    write(game / "rules.md", "Draw a card, and read it aloud.\n\n" * 150)
    said = run("build", game, "--sheet", "manual-short", "--paper", "letter", "--back-offset", "1,-2").stdout
    folder = tmp_path / "build/zoo/en"
    (guide,) = page_texts(folder / "how_to_print.pdf")
    assert page_sizes(folder / "how_to_print.pdf") == [(215.9, 279.4)]
    for step in (
        "Print on Letter at 100%",
        "3 cards on 1 sheet, one-sided: print these first",
        "those sheets, turned over on the short edge",
        "print only the odd pages first",
        "turned over on the long edge",
        "glue the seam",
        "glue the four tabs",
        "moved by 1,-2 mm",
    ):
        assert step in said
        assert letters_of(step) in letters_of(guide)
    assert "two-sided" not in said
    assert PdfReader(folder / "rules.pdf").trailer["/Root"]["/ViewerPreferences"].get("/Duplex") in (
        None,
        "/Simplex",
    )


@pytest.mark.parametrize(
    ("language", "words"), [("fr_CA", "3 cartes sur 1 feuille"), ("nl", "3 cards on 1 sheet")]
)
def test_the_guide_is_in_the_language_of_the_cards_or_else_in_english(tmp_path, language, words):
    write(tmp_path / "zoo.yaml", CARDS)
    (cards,) = cardwright.build(tmp_path / "zoo.yaml", out=tmp_path, languages=language, ink="low").files
    guide = cards.path.with_name("how_to_print.pdf")
    assert words in page_texts(guide)[0]
    red, green, _ = picture(guide).split()
    assert red == green


def test_a_long_reprint_is_listed_on_one_page(run, tmp_path):
    deck = write(
        tmp_path / "zoo.yaml", "- {title: Bee}\n" + "".join(f"- title: Old {n}\n" for n in range(70))
    )
    run("build", deck, "--out", "printed")
    write(deck, "- {title: Bee}\n- {title: Fox}")
    run("build", deck, "--changed-since", "printed", "--paper", "a5")
    (guide,) = page_texts(tmp_path / "build/zoo/en/how_to_print.pdf")
    for words in ("1 × Fox (fox): new", "Take out of the box: 70 cards", "Old 59", "+10"):
        assert letters_of(words) in letters_of(guide)
