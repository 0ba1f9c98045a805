"""Complices in Polish. What is expected comes from Polish grammar and typography."""

import re

import pytest
from pdfs import page_texts
from pypdf import PdfReader
from support import REPOSITORY, GameCopy

import cardwright


@pytest.fixture(scope="module")
def cards(tmp_path_factory):
    """The cards' PDF, after a designer who knows no Polish has changed two durations."""
    folder = tmp_path_factory.mktemp("polish")
    game = GameCopy.of(REPOSITORY / "cards/complices", folder, "pl")
    game.replace("chance-1.yaml", "duration: 2 min", "duration: 22 min")
    game.replace("chance-1.yaml", "duration: 3 min", "duration: 90 s")
    built = cardwright.build(game.folder, out=folder / "out", languages=["pl"], sheet="fronts")
    assert built.diagnostics == ()
    return folder / "out/complices/pl/cards.pdf"


def test_sentences_take_their_case_and_badges_do_not(cards):
    printed = " ".join(page_texts(cards)).lower()
    durations = ["przez 1 minutę", "przez 22 minuty", "przez 5 minut ", "w ciągu 1 minuty i 30 sekund "]
    counts = ["tracisz 1 turę", "1 tura", "o 1 pole", "o 2 pola", "o 5 pól"]
    assert [words for words in durations + counts if words not in printed] == []
    assert "minuta" not in printed


def test_no_line_ends_in_a_word_of_one_letter(cards):
    lines = PdfReader(cards).pages[0].extract_text().splitlines()
    assert len(lines) > 9 * 4
    assert [line for line in lines if re.search(r"\b[aiouwz]\s*$", line, re.IGNORECASE)] == []
