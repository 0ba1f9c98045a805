"""cardwright's own lines, translated in a game's PO file: `play`, printing, calibration and the web site."""

import json
import re

import polib
import pytest
from pdfs import letters, page_texts
from pypdf import PdfReader, PdfWriter
from support import write

import cardwright
from cardwright.games.complices.narrator import ComplicesNarrator
from cardwright.games.complot.narrator import ComplotNarrator
from cardwright.rule_files.narrator import RulesNarrator
from cardwright.rules import Line, Narrator
from cardwright.text.lines.calibration import CALIBRATION
from cardwright.text.lines.printing import PRINTING
from cardwright.text.lines.site import SITE

RULES = """
    format: 1
    players: 2
    piles:
      stock: {cards: decks.main, shuffled: true}
      hand: {per-player: true, visible: owner}
    steps:
      - turns:
          - choose:
              take: {do: [{draw: 1, from: stock, to: hand}, end: game]}
"""
POLISH = {
    "print:guide": "Jak drukować",
    "print:cards": ["{{ number }} karta", "{{number}} karty", "{{ number }} kart"],
    "calibration:back": "Gdzie trafiają rewersy?",
    "site:undo": "Cofnij & wróć",
    "site:sheets": ["jeden arkusz", "{{ number }} arkusze", "{{ number }} arkuszy"],
}


def lines(job, language):
    return [
        context for context in job.entries(language) if re.match("play:|print:|calibration:|site:", context)
    ]


def status(job, language):
    return json.loads(job.translate("--status", "--lang", language, "--format", "json"))[0]


def errors(job, language):
    return [
        (each["id"], each["line"]) for each in job.problems("--lang", language) if each["severity"] == "error"
    ]


def test_lines_come_last_and_are_used_in_print_and_on_the_site(job, tmp_path):
    job.translate("--lang", "pl")
    listed = lines(job, "pl")
    assert list(job.entries("pl"))[-len(listed) :] == listed
    assert not {"play:player", "print:poster", "print:tuck-box", "print:expansion", "site:rules"} & {*listed}
    assert "{{ paper }} is a paper size" in job.entries("pl")["print:actual-size"].comment
    job.fill(POLISH, "pl")
    assert (status(job, "pl")["lines_ready"], status(job, "pl")["translated"]) == (5, 0)

    job.run("build", job.folder, "--lang", "pl")
    (guide,) = page_texts(tmp_path / "build/game/pl/how_to_print.pdf")
    assert "Jak drukować" in guide
    assert "2 karty on 1 sheet" in guide
    assert "Untranslated lines are in English" in job.run("calibrate", job.folder, "--lang", "pl").output
    assert "Gdzie trafiają rewersy?" in page_texts(tmp_path / "build/calibration.pdf")[1]
    job.run("export", job.folder, "--to", "web", "--lang", "pl")
    page = next((tmp_path / "build").rglob("index.html")).read_text("utf-8")
    assert all(words in page for words in ("Cofnij &amp; wróć", "jeden arkusz", '<bdi lang="en">New game'))


def test_placeholders_and_printed_letters_are_checked(job):
    job.translate("--lang", "pl")
    job.fill({"print:actual-size": "Drukuj w 100%.", "site:paper": "{{ paper.__class__ }}"}, "pl")
    job.fill({"print:guide": "Jak \ue000", "site:undo": "Cofnij \ue000"}, "pl")
    assert errors(job, "pl") == [
        ("missing-glyph", job.line("print:guide", "pl")),
        ("lost-placeholder", job.line("print:actual-size", "pl")),
        ("unknown-placeholder", job.line("site:paper", "pl")),
    ]


def test_a_translation_from_before_lines_existed_stays_complete(german):
    template = polib.pofile(str(german.folder / "locales/messages.pot"))
    template[:] = [entry for entry in template if entry.occurrences != [("cardwright", "")]]
    template.save()
    german.path("pl").write_bytes(german.path().read_bytes().replace(b"Language: de", b"Language: nl"))
    german.path("pl").rename(german.path("nl"))
    assert german.problems() == []
    assert (status(german, "nl")["percent"], status(german, "nl")["lines_ready"]) == (100, 0)


def test_a_shipped_line_is_in_the_spreadsheet_but_in_the_file_only_once_reworded(german, tmp_path):
    assert lines(german, "de") == []
    assert status(german, "de")["lines_ready"] == status(german, "de")["lines"] > 50
    said = german.translate("--export", "de.csv")
    sheet = tmp_path / "de.csv"
    text = sheet.read_text("utf-8")
    optional = text.count('"","optional"')
    assert f"leave out the {optional} rows" in said
    assert "Left empty, it says: So wird gedruckt" in text
    sheet.write_text(text.replace('"How to print",""', '"How to print","Druckanleitung"'), "utf-8")
    german.translate("--import", "de.csv")
    german.translate()
    assert lines(german, "de") == ["print:guide"]
    german.run("build", german.folder, "--lang", "de")
    (guide,) = page_texts(tmp_path / "build/game/de/how_to_print.pdf")
    assert "Druckanleitung" in guide
    assert "2 Karten auf 1 Blatt" in guide


def test_a_designer_translates_the_lines_into_the_games_own_language(job):
    write(job.folder / "rules.yaml", RULES)
    settings = job.folder / "game.yaml"
    settings.write_text(settings.read_text().replace("language: fr", "language: it\nrules: rules.yaml"))
    assert "--lang it" in job.translate("--status")
    job.translate("--lang", "it")
    assert list(job.entries("it")) == lines(job, "it")
    assert not {"play:event-roll", "play:play-timer"} & {*lines(job, "it")}
    job.fill(
        {"play:player": "Giocatore {{ number }}", "play:pile-hand": "mano", "play:move-take": "pesca"}, "it"
    )
    told = job.run("play", job.folder, "--seed", 1, input="1\n").stdout
    assert all(words in told for words in ("Giocatore 1", "mano", "pesca"))
    assert "unused-po-file" not in str(job.problems())
    with job.path("it").open("a") as file:
        file.write('\nmsgctxt "spa.title"\nmsgid "Feu"\nmsgstr "Fuoco"\n')
    assert "unused-po-file" in str(job.problems())


def test_long_calibration_lines_shrink_and_stay_clear_of_the_scales(job, tmp_path):
    job.translate("--lang", "it")
    job.fill({f"calibration:{label}": "qqq " * 75 for label in ("hold", "read", "save")}, "it")
    job.run("calibrate", job.folder, "--lang", "it", "--paper", "a5")
    writer = PdfWriter()
    writer.add_page(PdfReader("build/calibration.pdf").pages[1])
    writer.write(tmp_path / "back.pdf")
    long = [each for each in letters(tmp_path / "back.pdf") if each.text == "q"]
    assert len(long) == 3 * 3 * 75
    assert max(each.bottom for each in long) < 76
    assert max(each.right for each in long) < 148 - 14.9
    job.fill({"calibration:hold": "qqq " * 2000}, "it")
    assert "Shorten that translation" in job.run("calibrate", job.folder, "--lang", "it").output


def test_a_rule_set_offers_the_lines_of_its_own_files(tmp_path):
    class Own(Narrator):
        locales = tmp_path
        wordings = {"pot": Line("{number} point", plural="{number} points")}  # noqa: RUF012

    write(tmp_path / "fr.po", 'msgctxt "stir"\nmsgid "Stir"\nmsgstr "Touiller"\n')
    game = cardwright.load("complot")
    assert {"stir", "pot", "player"} <= Own.line_set(game).lines.keys()
    assert [Own(game).say("pot", number=n) for n in (1, 2)] == ["1 point", "2 points"]


@pytest.mark.parametrize("language", ["fr", "de", "es"])
def test_every_line_is_shipped_with_its_blanks_and_its_bold(language):
    def signs(text):
        return sorted(re.findall(r"\{\w+\}|\*\*", text))

    narrators = (Narrator, RulesNarrator, ComplicesNarrator, ComplotNarrator)
    tables = [(each.locales, each.wordings) for each in narrators]
    for folder, table in [
        *tables,
        *((each.locales[0], each.lines) for each in (PRINTING, CALIBRATION, SITE)),
    ]:
        shipped = {entry.msgctxt: entry for entry in polib.pofile(folder / f"{language}.po")}
        assert shipped.keys() - table.keys() <= Narrator.wordings.keys()
        for label, line in table.items():
            entry, english = shipped[label], getattr(line, "english", line)
            assert (entry.msgid, entry.translated()) == (english, True)
            assert all(
                signs(form) == signs(english) for form in entry.msgstr_plural.values() or [entry.msgstr]
            )
