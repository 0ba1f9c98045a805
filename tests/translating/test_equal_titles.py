"""Cards with one title and no ids keep their own translations when they are removed or reordered."""

import csv
from itertools import permutations
from pathlib import Path

import polib
import pytest
from support import write

TITLES = ["Feuer", "Schuss", "Ampel"]
KINDS = {
    "own texts": [f"title: Feu, text: {text}" for text in ("Ça brûle fort.", "Tirez au canon.", "Stop ici.")],
    "only data differs": ["title: Feu, text: Jouez."] * 3,
}
ORDERS = [order for count in (1, 2, 3) for order in permutations(range(3), count)]
IDS = ["feu", "feu--2", "feu--3"]
GERMAN = {f"{id}.title": title for id, title in zip(IDS, TITLES, strict=True)}
GERMAN |= {f"{id}.text": f"Text zu {title}." for id, title in zip(IDS, TITLES, strict=True)}


def deal(job, cards, order=(0, 1, 2)):
    write(job.folder / "cards.yaml", "".join(f"- {{{cards[at]}, cost: {at}}}\n" for at in order))


def printed(job):
    return [(card["title"], card["text"]) for card in job.printed().values()]


def expected(order):
    return [(TITLES[at], f"Text zu {TITLES[at]}.") for at in order]


@pytest.mark.parametrize("kind", KINDS)
def test_each_card_keeps_its_translation_in_any_order(job, kind):
    deal(job, KINDS[kind])
    job.translate("--lang", "de")
    job.fill(GERMAN)
    before = job.path().read_bytes()
    for order in ORDERS:
        job.path().write_bytes(before)
        deal(job, KINDS[kind], order)
        assert printed(job) == expected(order)
        job.translate()
        assert printed(job) == expected(order)
        assert all(words in job.path().read_text("utf-8") for words in GERMAN.values())


def test_a_card_that_is_reworded_as_another_goes_does_not_take_its_title(job):
    cards = KINDS["own texts"]
    deal(job, cards)
    job.translate("--lang", "de")
    job.fill(GERMAN)
    deal(job, [None, cards[1].replace("canon", "gros canon"), cards[2]], (1, 2))
    job.translate()
    entries = job.entries()
    assert (entries["feu.title"].msgstr, entries["feu--2.title"].msgstr) == ("Schuss", "Ampel")
    text = next(entry for entry in polib.pofile(job.path()) if "gros" in entry.msgid)
    assert (text.msgstr, text.fuzzy) == ("Text zu Schuss.", True)


def test_cards_that_nothing_tells_apart_need_review_when_one_goes(job):
    write(job.folder / "cards.yaml", "- title: Feu\n" * 2)
    job.translate("--lang", "de")
    job.fill(GERMAN)
    write(job.folder / "cards.yaml", "- title: Feu\n")
    job.translate()
    assert job.entries()["feu.title"].fuzzy


@pytest.mark.parametrize("order", [(1, 2), (2, 0, 1)])
@pytest.mark.parametrize("kind", KINDS)
def test_a_spreadsheet_from_before_the_change_fills_the_right_cards(job, kind, order):
    deal(job, KINDS[kind])
    job.translate("--lang", "de", "--export", "de.csv")
    with Path("de.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = [[*row[:2], GERMAN.get(row[0], row[2]), *row[3:]] for row in csv.reader(file)]
    with Path("de.csv").open("w", encoding="utf-8-sig", newline="") as file:
        csv.writer(file).writerows(rows)
    deal(job, KINDS[kind], order)
    assert ("unknown-row" in job.translate("--import", "de.csv")) == (len(order) < 3)
    assert printed(job) == expected(order)
