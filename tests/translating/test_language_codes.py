"""Languages as gettext and Weblate name them, and PO files as people save them."""

import json

import pypdfium2
import pytest
from support import small_game, write

STORM = '- {id: a, title: Storm, duration: 2 min, text: "For {{ duration }}, nobody speaks."}'
TRANSLATED = """
msgctxt "game:title"
msgid "Trial"
msgstr "Proba"

msgctxt "a.title"
msgid "Storm"
msgstr "Oluja"

msgctxt "a.text"
msgid "For {{ duration }}, nobody speaks."
msgstr "\\"Mir\\" {{ duration }}."
"""


@pytest.fixture
def storm(tmp_path):
    return small_game(tmp_path / "storm", STORM)


def printed(run, game, language):
    result = run("list", game, "--lang", language, "--format", "json")
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)[0]["text"].replace("\u00a0", " ")


def problems(run, game):
    found = json.loads(run("check", game, "--format", "json").stdout)
    return [(each["id"], each["severity"]) for each in found]


@pytest.mark.parametrize(
    ("code", "text", "neutral"),
    [
        ("sr@latin", "„Mir“ 2 minuta.", False),
        ("sr_RS@latin", "„Mir“ 2 minuta.", False),
        ("sr@ijekavian_Latn", "„Mir“ 2 minuta.", False),
        ("sr@ijekavian", "„Mir“ 2 минута.", False),
        ("bs@cyrillic", "“Mir” 2 минута.", False),
        ("de@formal", "„Mir“ 2 Minuten.", False),
        ("de_CH.UTF-8@euro", "«Mir» 2 Minuten.", False),
        ("ca@valencia", "«Mir» 2 minuts.", False),
        ("es_150", "«Mir» 2 minutos.", False),
        ("en_devel", "“Mir” 2 minutes.", False),
        ("sco", "“Mir” 2 min.", True),
        ("sco-ulster", "“Mir” 2 min.", True),
        ("nan_Latn_tailo", "“Mir” 2 min.", True),
        ("be_Latn", "«Mir» 2 min.", True),
        ("tt@iqtelif", "“Mir” 2 min.", True),
    ],
)
def test_a_code_prints_in_its_own_script_or_else_neutrally(storm, run, code, text, neutral):
    write(storm / f"locales/{code}.po", TRANSLATED)
    assert printed(run, storm, code) == text
    assert problems(run, storm) == [("neutral-conventions", "warning")] * neutral


def test_a_language_without_conventions_is_built_beside_the_others(storm, run, tmp_path):
    for code in ("sco", "sr@latin"):
        write(storm / f"locales/{code}.po", TRANSLATED)
    assert run("build", storm).exit_code == 0
    for code, words in (("en", "2 minutes"), ("sco", "2 min."), ("sr@latin", "2 minuta")):
        page = pypdfium2.PdfDocument(tmp_path / f"build/storm/{code}/cards.pdf")[0]
        assert words in " ".join(page.get_textpage().get_text_range().split())
    assert printed(run, storm, "sr-Latn") == printed(run, storm, "sr@latin")


def test_a_game_may_be_written_in_such_a_language(tmp_path, run):
    more = 'language: sco\ncounted:\n  bairns: {one: "{{ n }} bairn", other: "{{ n }} bairns"}'
    game = small_game(tmp_path / "sco", '- {title: A, text: "{{ bairns(1) }}, {{ bairns(2) }}"}', more=more)
    assert printed(run, game, "sco") == "1 bairn, 2 bairns"


@pytest.mark.parametrize(("typed", "code", "forms"), [("be@latin", "be@latin", 3), ("SCO", "sco", 2)])
def test_such_a_language_is_started_and_goes_through_a_spreadsheet(job, tmp_path, typed, code, forms):
    job.translate("--lang", typed)
    assert len(job.entries(code)["counted:coins"].msgstr_plural) == forms
    job.fill({"spa.title": "Ahon"}, code)
    job.translate("--export", "out.csv")
    sheet = tmp_path / "out.csv"
    sheet.write_bytes(sheet.read_bytes().replace(b"Ahon", b"Polymia"))
    job.translate("--import", sheet)
    assert job.entries(code)["spa.title"].msgstr == "Polymia"


@pytest.mark.parametrize("code", ["jp", "scotz", "de_old", "de@../x", "de.x/y"])
def test_what_is_no_code_is_still_refused(job, code):
    assert "not a language code" in job.translate("--lang", code, status=2)


@pytest.mark.parametrize("name", ["de.PO", "DE.Po"])
def test_the_case_of_a_file_name_does_not_matter(storm, run, name):
    write(storm / "locales" / name, TRANSLATED)
    assert printed(run, storm, "de") == "„Mir“ 2 Minuten."
    run("translate", storm, "--lang", "de")
    assert {path.name for path in (storm / "locales").iterdir()} == {name, "messages.pot"}


@pytest.mark.parametrize(
    "name",
    [
        "locales/de.po.txt",
        "locales/de.pot",
        "locales/de.mo",
        "locale/de.po",
        "locales/de/LC_MESSAGES/game.po",
        "locales/en.po",
        "locales/pt-br.po",
        "locales/pt_BR.old.po",
    ],
)
def test_a_translation_that_is_not_used_is_named(storm, run, name):
    for each in ("locales/pt_BR.po", "locales/pt_BR.mo", "locales/pt_BR.po.bak", name):
        write(storm / each, TRANSLATED)
    assert problems(run, storm) == [("unused-po-file", "warning")]
    assert name in run("check", storm).output
