"""A PO file that comes back from a translator is merged with what was translated meanwhile."""

import shutil

import polib
import pytest
from support import write


@pytest.fixture
def theirs(job, tmp_path):
    """Sends the German file away with one text done. Gives a function that edits the translator's copy."""
    job.translate("--lang", "de")
    job.fill({"game:title": "Versuch"})
    copy = shutil.copy(job.path(), tmp_path / "theirs.po")

    def edit(words, **more):
        catalog = polib.pofile(str(copy))
        for context, text in words.items():
            vars(catalog.find(context, by="msgctxt")).update(msgstr=text, **more)
        catalog.save()

    return edit


@pytest.mark.parametrize("options", [(), ("--overwrite",)])
def test_what_each_side_translated_is_kept(job, theirs, options):
    job.fill({"spa.title": "Feuer"}, tcomment="ours")
    theirs({"canon.title": "Schuss"}, tcomment="theirs", flags=["fuzzy"])
    assert "Changed 1 text" in job.translate("--import", "theirs.po", *options)
    found = {context: (each.msgstr, each.tcomment, each.fuzzy) for context, each in job.entries().items()}
    assert found["spa.title"] == ("Feuer", "ours", False)
    assert found["canon.title"] == ("Schuss", "theirs", True)
    assert found["game:title"] == ("Versuch", "", False)


def test_two_versions_are_both_kept_and_shown_until_one_is_chosen(job, theirs):
    job.fill({"spa.title": "Feuer"})
    theirs({"spa.title": "Flamme", "canon.title": "Schuss"})
    for _ in range(2):
        said = job.translate("--import", "theirs.po", status=1)
        assert all(words in said for words in ("theirs.po:", "import-conflict", "Feuer", "Flamme"))
        entries = job.entries()
        assert (entries["spa.title"].msgstr, entries["spa.title"].tcomment) == (
            "Feuer",
            "Other version: Flamme",
        )
        assert entries["canon.title"].msgstr == "Schuss"
    job.translate("--import", "theirs.po", "--overwrite")
    assert (job.entries()["spa.title"].msgstr, job.entries()["spa.title"].tcomment) == ("Flamme", "")


def test_a_finished_translation_goes_before_one_that_needs_work(job, theirs):
    job.fill({"spa.title": "Feuer?"}, flags=["fuzzy"])
    theirs({"spa.title": "Flamme"})
    assert "Feuer?" in job.translate("--import", "theirs.po")
    entry = job.entries()["spa.title"]
    assert (entry.msgstr, entry.fuzzy, entry.tcomment) == ("Flamme", False, "Other version: Feuer?")


def test_an_old_mark_does_not_undo_a_review(job, theirs):
    theirs({"game:title": "Versuch"}, flags=["fuzzy"])
    assert "needs work here" in job.translate("--import", "theirs.po")
    assert not job.entries()["game:title"].fuzzy


def test_a_review_of_a_reworded_text_is_taken(german, tmp_path):
    german.replace("cards.yaml", "Le Duc paie", "Le Duc verse")
    german.translate()
    assert german.entries()["canon.text"].fuzzy
    write(tmp_path / "theirs.po", german.path().read_text("utf-8").replace("#, fuzzy\n", ""))
    german.translate("--import", "theirs.po")
    assert not german.entries()["canon.text"].fuzzy


def test_a_text_that_changed_meanwhile_is_followed_and_marked(job, theirs):
    theirs({"canon.text": "Der Herzog zahlt {{ coins(cost) }}."})
    job.replace("cards.yaml", "id: canon", "id: tir")
    job.replace("cards.yaml", "Le Duc paie", "Le Duc verse")
    assert "stale-translation" in job.translate("--import", "theirs.po")
    entry = job.entries()["tir.text"]
    assert (entry.msgstr, entry.fuzzy) == ("Der Herzog zahlt {{ coins(cost) }}.", True)


COINS = """
    msgid ""
    msgstr "Language: %s\\nLast-Translator: Us\\nPlural-Forms: %s\\n"

    msgctxt "counted:coins"
    msgid "{{ n }} pièce"
    msgid_plural "{{ n }} pièces"
    msgstr[0] "A"
    msgstr[1] "B"
"""


def test_plural_forms_go_by_their_numbers_and_not_their_order(job, tmp_path):
    job.translate("--lang", "de")
    write(tmp_path / "de.PO", COINS % ("de_DE", "nplurals=2; plural=(n == 1);"))
    job.translate("--import", "de.PO")
    assert job.entries()["counted:coins"].msgstr_plural == {0: "B", 1: "A"}


def test_a_new_language_keeps_its_header(job, tmp_path):
    write(tmp_path / "theirs.po", COINS % ("ach", "nplurals=2; plural=(n > 1);"))
    job.translate("--import", "theirs.po")
    header = polib.pofile(str(job.path("ach"))).metadata
    assert (header["Last-Translator"], header["Plural-Forms"]) == ("Us", "nplurals=2; plural=(n > 1);")
    assert job.entries("ach")["counted:coins"].msgstr_plural == {0: "A", 1: "B"}


def test_a_broken_file_or_another_language_changes_nothing(german, tmp_path):
    before = german.path().read_bytes()
    write(tmp_path / "theirs.po", COINS % ("it", ""))
    assert "`Language: it`" in german.translate("--import", "theirs.po", "--lang", "de", status=2)
    write(tmp_path / "theirs.po", COINS % ("de_AT", ""))
    assert "--lang de," in german.translate("--import", "theirs.po", status=2)
    write(tmp_path / "theirs.po", 'msgid "a\n')
    assert "po-syntax" in german.translate("--import", "theirs.po", status=1)
    write(tmp_path / "theirs.po", "")
    assert "holds no texts" in german.translate("--import", "theirs.po", status=2)
    assert german.path().read_bytes() == before
