"""What a PO file tells the translator about each text."""

import re

import polib
import pytest
from pdfs import place_of
from support import small_game, write


def test_each_entry_tells_its_card_field_placeholders_and_room(job):
    job.translate("--lang", "de")
    note = job.entries()["spa.text"].comment.replace("\u00a0", " ")
    assert "Card “Feu” of the main deck: its text." in note
    assert "{{ duration }} prints “5 Minuten” (“5 minutes” in the source)" in note
    assert "prints your translation of “2 pièces”" in job.entries()["canon.text"].comment
    template = polib.pofile(str(job.folder / "locales/messages.pot"))
    assert [entry.msgctxt for entry in template][: len(job.entries())] == list(job.entries())
    assert "“5 minutes”, in your language" in template.find("spa.text", by="msgctxt").comment


def test_a_text_keeps_its_size_up_to_the_full_size_figure_and_shrinks_beyond(german, tmp_path):
    room = int(re.search(r"(\d+) at full size", german.entries()["canon.text"].comment)[1])
    sizes = []
    for share in (0.1, 0.8, 1.3):
        filler = ("Le Duc paie tant de fois sa part. " * 200)[: int(room * share)]
        german.fill({"canon.text": "Herzog {{ coins(cost) }} " + filler})
        assert german.run("build", german.folder, "--lang", "de").exit_code == 0
        letter = place_of(tmp_path / "build/game/de/cards.pdf", "Herzog")
        sizes.append(letter.right - letter.left)
    assert sizes[0] == pytest.approx(sizes[1], abs=0.003)
    assert sizes[2] < sizes[1] * 0.98


def test_a_label_tells_where_it_prints(tmp_path, run):
    layout = """
        size: poker
        front: [{text: "{{ labels.rank }} {{ labels['n' ~ 1] }}", box: [5, 5, 50, 10]}]
        back: [{text: "{{ labels.n1 }}", box: [5, 5, 50, 10], case: upper}]
    """
    more = """
        rulebook: {file: rules.md}
        labels: {rank: "Captain {{ labels.ship }}", n1: One, spare: Two, ship: Ark, motto: Go, tag-sea: Sea}
    """
    game = small_game(tmp_path / "game", "- {id: a, tags: [sea]}", layout, more)
    write(game / "rules.md", "# Rules\n\nShuffle.\n\nSay {{ labels.motto }}.\n")
    assert run("translate", game, "--lang", "de").exit_code == 0
    assert [entry.comment.split("\n")[0] for entry in polib.pofile(str(game / "locales/de.po"))][1:7] == [
        "The label “rank”, printed on fronts of the main deck.",
        "The label “n1”, printed on fronts of the main deck and backs of the main deck.",
        "The label “spare”.",
        "The label “ship”, printed on fronts of the main deck.",
        "The label “motto”, printed on the rulebook.",
        "The label “tag-sea”, shown on the web site.",
    ]


def test_the_room_that_an_entry_tells_is_about_what_fits(german):
    room = int(re.search(r"About (\d+) characters", german.entries()["canon.text"].comment)[1])
    for share, expected in ((0.8, []), (1.3, ["text-overflow"])):
        filler = ("Le Duc paie deux fois sa part. " * 200)[: int(room * share)].replace("deux", "tant")
        german.fill({"canon.text": "Herzog {{ coins(cost) }} " + filler})
        assert [found["id"] for found in german.problems()] == expected


def test_fewer_japanese_characters_are_said_to_fit_and_they_do(job):
    job.translate("--lang", "ja")
    room = int(re.search(r"About (\d+) characters", job.entries("ja")["canon.text"].comment)[1])
    job.fill({"canon.text": "{{ coins(cost) }}" + ("公爵がはらいます。" * 200)[: int(room * 0.8)]}, "ja")
    assert {found["id"] for found in job.problems()} == {"missing-translation"}
