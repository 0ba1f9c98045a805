"""`cardwright translate` keeps PO files current, and loses no word."""

import codecs
import json
import os
import re

import polib
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from programs import run_program
from support import REPOSITORY, write


def test_a_file_filled_in_and_saved_by_polib_is_up_to_date(german):
    assert "Already up to date" in german.translate()


@pytest.mark.parametrize(("language", "forms"), [("de", 2), ("es", 2), ("pl", 3), ("ar", 6), ("ja", 1)])
def test_gettext_accepts_a_new_file_without_a_word(job, language, forms):
    job.translate("--lang", language)
    assert len(job.entries(language)["counted:coins"].msgstr_plural) == forms
    job.fill({"counted:coins": ["{{ n }} x"] * forms}, language)
    done = run_program("msgfmt", "--check", "-o", os.devnull, job.path(language))
    assert not done.stdout + done.stderr


def test_a_second_run_changes_no_byte_and_neither_does_an_editors_own_wrapping(german):
    german.translate()
    run_program("msgcat", "--width=40", "-o", german.path(), german.path())
    german.path().write_bytes(german.path().read_bytes().replace(b"\n", b"\r\n"))
    before = german.path().read_bytes()
    assert "Already up to date" in german.translate()
    assert german.path().read_bytes() == before


def test_a_file_started_from_the_template_by_msginit_is_taken_up(job):
    job.translate()
    run_program(
        "msginit",
        "--no-translator",
        "-l",
        "pl",
        "-i",
        job.folder / "locales/messages.pot",
        "-o",
        job.path("pl"),
    )
    job.fill({"spa.title": "Ogien"}, "pl")
    job.translate()
    assert job.printed("pl")["spa"]["title"] == "Ogien"
    run_program("msgfmt", "--check", "-o", os.devnull, job.path("pl"))


def test_a_reworded_text_keeps_its_translation_comments_flags_and_first_source(german):
    german.fill({"canon.text": "Alt"}, tcomment="ask Jo", flags=["max-length:40"])
    for old, new in (("paie", "verse"), ("verse", "donne")):
        german.replace("cards.yaml", old, new)
        german.translate()
    entry = german.entries()["canon.text"]
    assert (entry.msgstr, entry.tcomment, entry.flags) == ("Alt", "ask Jo", ["fuzzy", "max-length:40"])
    assert entry.previous_msgid == "Le Duc paie {{ coins(cost) }}."
    assert german.printed()["canon"]["text"] == "Le Duc donne 2\u00a0pièces."


def test_renamed_cards_that_share_a_word_each_keep_their_own_translation(german):
    german.replace("cards.yaml", "id: spa", "id: zz")
    german.replace("cards.yaml", "id: canon", "id: aa")
    assert [card["title"] for card in german.printed().values()] == ["Feuer", "Schuss"]
    german.translate()
    entries = german.entries()
    assert (entries["zz.title"].msgstr, entries["aa.title"].msgstr) == ("Feuer", "Schuss")
    assert not any(entry.fuzzy or entry.obsolete for entry in entries.values())


@pytest.mark.parametrize(("first", "second"), [("canon", "spa"), ("canon", "zz"), ("aa", "spa")])
def test_cards_that_take_one_anothers_ids_keep_their_own_translations(german, first, second):
    before = [(card["title"], card["text"]) for card in german.printed().values()]
    german.replace("cards.yaml", "id: canon", f"id:  {second}")
    german.replace("cards.yaml", "id: spa", f"id: {first}")
    german.translate()
    assert [(card["title"], card["text"]) for card in german.printed().values()] == before
    assert not any(entry.fuzzy or entry.obsolete for entry in german.entries().values())


def test_a_card_renamed_with_its_title_keeps_its_text_and_has_its_title_reviewed(german):
    german.replace("cards.yaml", "id: spa\n  title: Feu", "id: bain\n  title: Bain")
    german.translate()
    title, text = german.entries()["bain.title"], german.entries()["bain.text"]
    assert (title.msgstr, title.fuzzy, title.previous_msgid) == ("Feuer", True, "Feu")
    assert text.translated()


def test_a_removed_card_is_obsolete_until_it_returns(german):
    german.fill({"canon.title": "Schuss"}, tcomment="not Feuer")
    cards = (german.folder / "cards.yaml").read_text("utf-8")
    write(german.folder / "cards.yaml", cards[: cards.index("- id: canon")])
    assert [found["id"] for found in german.problems()] == ["stale-translation", "stale-template"]
    german.translate()
    assert german.entries()["canon.title"].obsolete
    assert german.problems() == []
    run_program("msgfmt", "--check", "-o", os.devnull, german.path())
    write(german.folder / "cards.yaml", cards)
    german.translate()
    entry = german.entries()["canon.title"]
    assert (entry.msgstr, entry.tcomment, entry.translated()) == ("Schuss", "not Feuer", True)


def test_reworded_paragraphs_of_a_rulebook_find_their_own_translations(job):
    job.replace("game.yaml", "language:", "rulebook: {file: rules.md}\nlanguage:")
    write(job.folder / "rules.md", "Mélangez bien les cartes.\n\nLe plus jeune commence.\n")
    job.translate("--lang", "de")
    job.replace("locales/de.po", 'cartes."\nmsgstr ""', 'cartes."\nmsgstr "Mischen."')
    job.replace("locales/de.po", 'commence."\nmsgstr ""', 'commence."\nmsgstr "Anfangen."')
    write(job.folder / "rules.md", "Bonsoir !\n\nLe plus âgé commence.\n\nMélangez les cartes.\n")
    job.translate()
    rules = [(e.msgstr, e.fuzzy) for e in polib.pofile(str(job.path())) if e.msgctxt == "rulebook"]
    assert rules == [("", False), ("Anfangen.", True), ("Mischen.", True)]


@pytest.mark.parametrize(
    "broken",
    [
        'msgstr "Feuer',
        'msgstr "ein "Feuer""x"y',
        "msgstr “Feuer”",
        r'msgstr "Feu\er"',
        'msgstr[0] "Feuer"',
        'msgid "Feuer"',
        "<<<<<<< HEAD",
    ],
)
def test_a_broken_file_is_an_error_on_its_line_and_is_never_overwritten(german, broken):
    line = german.replace("locales/de.po", 'msgstr "Feuer"', broken)
    before = german.path().read_bytes()
    assert f"de.po:{line}:1: error[po-syntax]" in german.translate(status=1)
    assert [(found["id"], found["line"]) for found in german.problems()] == [("po-syntax", line)]
    assert german.path().read_bytes() == before


@pytest.mark.parametrize(
    ("old", "new"), [("nplurals=2", "nplurals=1"), ("(n != 1)", "exit()"), ("canon.title", "spa.title")]
)
def test_a_bad_plural_rule_or_a_second_entry_is_an_error(german, old, new):
    german.replace("locales/de.po", old, new)
    assert "po-syntax" in german.translate(status=1)


def test_a_game_with_an_unreadable_card_changes_no_file(german):
    before = german.path().read_bytes()
    german.replace("cards.yaml", "cost: 2", "copies: many")
    german.translate(status=1)
    assert german.path().read_bytes() == before
    assert [found["id"] for found in german.problems()] == ["bad-value"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "iso-8859-1"])
def test_a_byte_order_mark_or_a_declared_encoding_reads_normally(german, encoding):
    text = re.sub(r"(?m)^#\..*\n", "", german.path().read_text("utf-8"))
    german.path().write_bytes(
        text.replace("UTF-8", encoding if "iso" in encoding else "UTF-8").encode(encoding)
    )
    assert german.problems() == []
    german.translate()
    assert not german.path().read_bytes().startswith(codecs.BOM_UTF8)
    assert german.entries()["counted:coins"].msgstr_plural[0] == "{{ n }} Münze"


@settings(max_examples=8)
@given(words=st.text('ab "\\\t\n#é\u2028\u00a0', min_size=1, max_size=200))
def test_gettext_reads_back_any_translation_that_an_update_rewrote(german, words):
    words = f"a{words}a"
    escaped = words.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n")
    german.path().write_text(f'msgctxt "spa.title"\nmsgid "Feu"\nmsgstr "{escaped}"\n', "utf-8")
    german.translate()
    run_program("msgfmt", "--check", "-o", german.folder / "de.mo", german.path())
    assert [entry.msgstr for entry in polib.mofile(str(german.folder / "de.mo"))] == [words]


_DECKS = st.dictionaries(
    st.sampled_from("abcd"),
    st.tuples(*[st.sampled_from(["Feu", "Eau", "Le feu brûle", "Le feu dort"])] * 2),
    min_size=1,
)


@settings(max_examples=6)
@given(decks=st.lists(_DECKS, min_size=2, max_size=3))
@example(decks=[{"a": ("Feu", "Feu"), "b": ("Eau", "Feu")}, {"a": ("Eau", "Feu")}])
def test_no_run_of_edits_loses_a_word_or_passes_one_off_for_another_text(job, decks):
    job.path().unlink(missing_ok=True)
    written = {}
    for deck in decks:
        cards = [{"id": id, "title": title, "text": text} for id, (title, text) in deck.items()]
        write(job.folder / "cards.yaml", json.dumps(cards, ensure_ascii=False))
        job.translate("--lang", "de")
        assert "Already up to date" in job.translate()
        run_program("msgfmt", "--check", "-o", os.devnull, job.path())
        catalog = polib.pofile(str(job.path()))
        # gettext allows one entry for a text, so the translation that another replaces stays as a comment.
        replaced = {words for entry in catalog for words in re.findall(r"Was: (.*)", entry.tcomment)}
        assert {entry.msgstr for entry in catalog} | replaced >= written.keys()
        assert all(written[entry.msgstr] == entry.msgid for entry in catalog.translated_entries())
        for entry in catalog.untranslated_entries():
            if not entry.msgid_plural:
                entry.msgstr = f"Wort {len(written)}"
                written[entry.msgstr] = entry.msgid
        catalog.save()


def test_the_template_is_out_of_date_once_and_only_when_words_change(job):
    job.replace("cards.yaml", "paie", "verse")
    assert job.problems() == []
    job.translate()
    job.replace("cards.yaml", "5 min", "7 min")
    assert job.problems() == []
    job.replace("cards.yaml", "verse", "paie")
    job.replace("cards.yaml", "title: Feu", "title: Eau")
    (found,) = job.problems()
    assert (found["id"], found["severity"]) == ("stale-template", "warning")
    assert "`spa.title`, `canon.text`" in found["message"]


def test_status_counts_against_the_game_as_it_is_now_and_writes_nothing(german):
    german.fill({"spa.title": ""})
    german.replace("cards.yaml", "paie", "verse")
    before = german.path().read_bytes()
    assert "71%  5/7 translated, 1 fuzzy, 1 missing" in german.translate("--status")
    (status,) = json.loads(german.translate("--status", "--format", "json"))
    assert (status["language"], status["translated"], status["total"]) == ("de", 5, 7)
    assert german.path().read_bytes() == before


@pytest.mark.parametrize("language", ["pseudo", "klingonese", "../de", "de.x/../../y", ""])
def test_what_is_no_language_to_translate_into_is_refused(job, language):
    job.translate("--lang", language, status=2)
    assert not (job.folder / "locales").exists()


def test_a_language_has_one_file_however_its_code_is_spelt(job):
    for spelling in ("pt-br", "pt_BR", "PT-BR"):
        job.translate("--lang", spelling)
    assert [path.name for path in job.folder.glob("locales/*.po")] == ["pt_BR.po"]


def test_the_game_in_the_current_folder_needs_no_naming(german, monkeypatch):
    assert german.run("translate", "--status").exit_code == 2
    monkeypatch.chdir(german.folder)
    assert "7/7 translated" in german.run("translate", "--status").output


def test_an_installed_game_is_read_only(run):
    result = run("translate", "complot", "--lang", "eo")
    assert (result.exit_code, "--from complot" in result.output) == (2, True)
    assert not (REPOSITORY / "cards/complot/locales/eo.po").exists()


def test_nothing_is_written_through_a_link_out_of_the_game(job, tmp_path):
    (tmp_path / "elsewhere").mkdir()
    (job.folder / "locales").symlink_to(tmp_path / "elsewhere")
    job.translate("--lang", "de", status=2)
    assert list((tmp_path / "elsewhere").iterdir()) == []
