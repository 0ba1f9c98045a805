import csv
import io
import zipfile
from pathlib import Path

import pytest
from programs import save_with_libreoffice
from python_calamine import CalamineWorkbook

AWKWARD = [
    "=1+1",
    "+2",
    "- ja",
    "@x",
    "010",
    "1/2",
    "'tis",
    "'=x",
    'a;b,"c"\nd',
    "TRUE",
    "Łódź\u202f!",
    "_x000A_",
]


def read_rows(path="de.csv"):
    return list(csv.DictReader(io.StringIO(Path(path).read_bytes().decode("utf-8-sig"), newline="")))


def save_as_french_excel(rows, path="de.csv"):
    text = io.StringIO()
    writer = csv.DictWriter(text, list(rows[0]), delimiter=";")
    writer.writeheader()
    writer.writerows(sorted(rows, key=lambda row: row["source"], reverse=True))
    Path(path).write_bytes(text.getvalue().encode("cp1252", "replace"))


def edited(changes, column="translation", path="de.csv"):
    return [row | {column: changes.get(row["context"], row[column])} for row in read_rows(path)]


@pytest.fixture
def exported(german):
    german.translate()
    german.translate("--export", "de.csv")
    return german


@pytest.fixture
def awkward(german):
    with (german.folder / "cards.yaml").open("a", encoding="utf-8") as cards:
        cards.writelines(f"- {{id: c{at}, title: '=Mot {at}'}}\n" for at in range(len(AWKWARD)))
    german.translate()
    german.fill({f"c{at}.title": words for at, words in enumerate(AWKWARD)}, tcomment="one\ntwo")
    german.fill({"spa.title": "Feuer"}, flags=["fuzzy"])
    german.translate()
    return german


def state(job):
    return {name: (e.msgstr, e.msgstr_plural, e.fuzzy, e.tcomment) for name, e in job.entries().items()}


def test_every_cell_of_a_workbook_is_text(awkward):
    awkward.translate("--export", "de.xlsx")
    rows = CalamineWorkbook.from_path("de.xlsx").get_sheet_by_index(0).to_python()
    rows = [row for row in rows if row[3] != "optional"]
    assert [row[2] for row in rows[-len(AWKWARD) : -1]] == AWKWARD[:-1]
    with zipfile.ZipFile("de.xlsx") as book:
        assert b"<f>" not in book.read("xl/worksheets/sheet1.xml")


def test_no_cell_of_a_csv_file_starts_a_formula(awkward):
    awkward.translate("--export", "de.csv")
    assert not any(cell.startswith(tuple("=+-@")) for row in read_rows() for cell in row.values())


@pytest.mark.parametrize("file", ["de.csv", "de.xlsx"])
def test_a_round_trip_changes_no_byte_and_can_restore_a_lost_file(awkward, file):
    before, words = awkward.path().read_bytes(), state(awkward)
    awkward.translate("--export", file)
    awkward.translate("--import", file)
    assert awkward.path().read_bytes() == before
    awkward.path().unlink()
    awkward.translate("--import", file)
    assert state(awkward) == words


@pytest.mark.soak
def test_a_round_trip_through_libreoffice_loses_nothing(awkward, tmp_path, soak):
    words = state(awkward)
    kinds = ["ods", "xlsx", "csv:Text - txt - csv (StarCalc):59,34,76"]
    awkward.translate("--export", "de.xlsx")
    for kind in kinds if soak else kinds[:1]:
        save_with_libreoffice("de.xlsx", kind, tmp_path / "back")
        assert "Nothing changed" in awkward.translate("--import", f"back/de.{kind.partition(':')[0]}")
        assert state(awkward) == words


def test_a_sorted_file_from_a_french_excel_changes_only_what_was_edited(awkward):
    words = state(awkward)
    awkward.translate("--export", "de.csv")
    save_as_french_excel(edited({"canon.title": "Schüsse €", "counted:coins[1]": "{{ n }} Taler"}))
    awkward.translate("--import", "de.csv")
    words["canon.title"] = ("Schüsse €", {}, False, "")
    words["counted:coins"][1][1] = "{{ n }} Taler"
    assert state(awkward) == words


def test_a_new_language_starts_from_a_spreadsheet_and_one_word_has_two_translations(job):
    job.translate("--lang", "de", "--export", "de.csv")
    assert not job.path().exists()
    save_as_french_excel(edited({"spa.title": "Feuer", "canon.title": "Schuss"}))
    job.translate("--import", "de.csv")
    assert [card["title"] for card in job.printed().values()] == ["Feuer", "Schuss"]


def test_letters_that_the_encoding_lost_are_refused(job):
    job.translate("--lang", "pl", "--export", "de.csv")
    save_as_french_excel(edited({"spa.title": "Ogień", "canon.title": "Pal"}))
    assert "CSV UTF-8" in job.translate("--import", "de.csv", status=1)
    assert [job.entries("pl")[name].msgstr for name in ("spa.title", "canon.title")] == ["", "Pal"]


def test_a_newer_translation_is_replaced_only_on_request(exported):
    exported.fill({"spa.title": "Neuer", "game:title": "Probe"})
    save_as_french_excel(edited({"spa.title": "Brand", "canon.title": "Salve"}))
    output = exported.translate("--import", "de.csv", status=1)
    assert output.count("import-conflict") == 1
    assert "Neuer" in output

    def titles():
        return [exported.entries()[name].msgstr for name in ("spa.title", "canon.title", "game:title")]

    assert titles() == ["Neuer", "Salve", "Probe"]
    exported.translate("--import", "de.csv", "--overwrite")
    assert titles() == ["Brand", "Salve", "Probe"]


def test_without_its_stamps_a_file_only_fills_gaps(exported):
    exported.fill({"canon.title": ""})
    rows = edited({"spa.title": "Brand", "canon.title": "Salve"})
    save_as_french_excel([{name: row[name] for name in ("translation", "source", "context")} for row in rows])
    exported.translate("--import", "de.csv", status=1)
    assert [card["title"] for card in exported.printed().values()] == ["Feuer", "Salve"]


def test_an_emptied_cell_erases_nothing(exported):
    save_as_french_excel(edited({"spa.title": ""}))
    assert "warning[import-conflict]" in exported.translate("--import", "de.csv")
    assert exported.entries()["spa.title"].msgstr == "Feuer"


def test_rows_follow_a_game_that_changed_since_the_export(exported):
    save_as_french_excel(edited({"spa.title": "Brand", "canon.text": "Neu", "glossary": "Fürst"}))
    exported.replace("cards.yaml", "id: spa", "id: bain")
    exported.replace("cards.yaml", "paie", "verse")
    exported.replace("game.yaml", "glossary: [Duc]", "")
    assert "unknown-row" in exported.translate("--import", "de.csv")
    renamed, reworded = exported.entries()["bain.title"], exported.entries()["canon.text"]
    assert (renamed.msgstr, renamed.fuzzy) == ("Brand", False)
    assert (reworded.msgstr, reworded.fuzzy) == ("Neu", True)
    assert "paie" in reworded.previous_msgid


def test_status_and_comments_come_back(german):
    german.fill({"spa.title": "Feuer"}, flags=["fuzzy"])
    german.translate("--export", "de.csv")
    rows = edited({"spa.title": "translated", "canon.title": "needs work"}, "status")
    save_as_french_excel([row | {"comment": "why?" * (row["context"] == "spa.title")} for row in rows])
    german.translate("--import", "de.csv")
    entries = german.entries()
    assert (entries["spa.title"].fuzzy, entries["canon.title"].fuzzy) == (False, True)
    assert entries["spa.title"].tcomment == "why?"


def test_an_old_sheet_cannot_approve_a_translation_whose_source_changed(exported):
    exported.replace("cards.yaml", "paie", "verse")
    exported.translate()
    exported.translate("--import", "de.csv")
    assert exported.entries()["canon.text"].fuzzy


def test_an_export_does_not_replace_work_that_was_never_imported(exported):
    save_as_french_excel(edited({"spa.title": "Brand"}))
    exported.translate("--export", "de.csv", status=2)
    exported.translate("--import", "de.csv")
    exported.translate("--export", "de.csv")


def test_an_export_does_not_replace_a_file_of_another_kind(german):
    Path("cards.csv").write_text("title,text\na,b\n")
    assert "not an earlier export" in german.translate("--export", "cards.csv", status=2)
    assert Path("cards.csv").read_text() == "title,text\na,b\n"
    german.translate("--export", "cards.csv", "--overwrite")


def test_the_wrong_file_or_language_is_refused(exported):
    assert "exported for `de`" in exported.translate("--import", "de.csv", "--lang", "pl", status=2)
    exported.translate("--export", "de.pdf", status=2)
    exported.translate("--import", "nothing.csv", status=2)
    Path("other.csv").write_text("title,text\na,b\n")
    assert "`translation`" in exported.translate("--import", "other.csv", status=1)


def test_the_command_offered_after_an_import_bears_a_space_in_the_folders_name(exported, run):
    save_as_french_excel(edited({"spa.title": "Glut"}))
    exported.folder.rename("my game")
    assert "cardwright build 'my game' --lang de" in run("translate", "my game", "--import", "de.csv").stdout
