"""Every kind of text file reads the same in each encoding that people save it in."""

import json

import pytest
from support import only_problem

import cardwright

TITLE, TEXT = "Épée brisée", "Défausse une carte à côté de la pioche."
FILES = {
    "deck.csv": f"title,text\n{TITLE},{TEXT}\n",
    "deck.yaml": f"- title: {TITLE}\n  text: {TEXT}\n",
    "deck.json": json.dumps([{"title": TITLE, "text": TEXT}], ensure_ascii=False),
}
NAMES = {"cp1252": "Windows-1252", "mac_roman": "Mac Roman", "cp850": "850"}


@pytest.mark.parametrize("name", FILES)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", *NAMES])
def test_cards_read_the_same_and_an_old_encoding_is_named(tmp_path, name, encoding):
    (tmp_path / name).write_bytes(FILES[name].encode(encoding))
    (card,) = cardwright.load(tmp_path / name).cards
    assert (card.fields["title"], card.fields["text"]) == (TITLE, TEXT)
    if encoding in NAMES:
        (note,) = [each for each in cardwright.check(tmp_path / name) if each.id == "guessed-encoding"]
        assert note.severity == "note"
        assert f"{NAMES[encoding]}, which gives `Épée`" in note.message


@pytest.mark.parametrize(
    ("encoding", "title", "text"),
    [
        ("cp1250", "Żołnierz", "Zadaj trzy obrażenia i dobierz kartę."),
        ("cp1250", "Rytíř", "Způsob tři zranění a lízni si kartu."),
        ("cp1254", "Kılıç", "Rakibine üç hasar ver ve bir kart çek."),
        ("cp1257", "Karžygys", "Ištrauk dvi kortas iš kaladės."),
    ],
)
def test_other_latin_alphabets_read_as_windows_saves_them(tmp_path, encoding, title, text):
    (tmp_path / "deck.csv").write_bytes(f"title,text\n{title},{text}\n".encode(encoding))
    (card,) = cardwright.load(tmp_path / "deck.csv").cards
    assert (card.fields["title"], card.fields["text"]) == (title, text)


@pytest.mark.parametrize("title", ["Épée", "El Niño", "Björn", "Æsir’s café"])
def test_an_english_table_with_one_accented_word_reads_as_excel_saves_it(tmp_path, title):
    texts = [
        "Draw two cards, then discard one.",
        "Each other player loses a coin.",
        "Look at the top three cards of your deck.",
    ]
    rows = "".join(f'Card,"{text}"\n' for text in texts)
    (tmp_path / "deck.csv").write_bytes(f"title,text\n{rows}{title},Draw a card.\n".encode("cp1252"))
    assert cardwright.load(tmp_path / "deck.csv").cards[-1].fields["title"] == title


def test_a_rulebook_may_be_in_an_old_encoding(tmp_path):
    (tmp_path / "game.yaml").write_text(
        "format: 1\ntitle: A\ndecks: {main: {cards: a.yaml}}\nrulebook: {file: rules.md}\n"
    )
    (tmp_path / "a.yaml").write_text("- title: A")
    (tmp_path / "rules.md").write_bytes(TEXT.encode("cp1252"))
    assert cardwright.load(tmp_path).rulebook.blocks[0].texts[0].plain == TEXT


@pytest.mark.parametrize("start", ["GIF89a", "%PDF-1.4", "# coding: cp850\n"])
def test_utf8_that_starts_like_something_else_is_still_utf8(tmp_path, start):
    (tmp_path / "deck.csv").write_bytes(f"{start.strip()},title\nx,{TITLE}\n".encode())
    source = cardwright.card_file(tmp_path / "deck.csv", header=1)
    assert cardwright.load(source).cards[0].title == TITLE


@pytest.mark.parametrize("title", ["Café", "Cafe"])
def test_a_stray_byte_after_a_byte_order_mark_is_refused_on_its_line(tmp_path, title):
    (tmp_path / "deck.csv").write_bytes(f"title,text\n{title},".encode("utf-8-sig") + b"caf\xe9 noir\n")
    problem = only_problem(tmp_path / "deck.csv")
    assert (problem.id, problem.span.line, problem.span.column) == ("bad-encoding", 2, 9)


def test_one_stray_byte_in_utf8_is_refused_on_its_line(tmp_path):
    (tmp_path / "deck.yaml").write_bytes(FILES["deck.yaml"].encode() + b"- title: Caf\xe9\n")
    problem = only_problem(tmp_path / "deck.yaml")
    assert (problem.id, problem.span.line, problem.span.column) == ("bad-encoding", 3, 13)
