import pytest
from support import small_game, write


@pytest.fixture
def game(tmp_path):
    return small_game(tmp_path / "farm", "- {title: Cow}")


def catalogs(game):
    return {path.stem for path in game.glob("locales/*.po")}


def test_a_language_is_started_by_its_name_in_any_language(game, run):
    names = {
        "German": "de",
        "Brazilian Portuguese": "pt_BR",
        "polonais": "pl",
        "SUOMI": "fi",
        "espanol (Mexico)": "es_MX",
        "日本語": "ja",
        "Lao": "lo",
        "French Canadian": "fr_CA",
        "Portuguese - Portugal": "pt_PT",
    }
    result = run("translate", game, *(f"--lang={name}" for name in names))
    assert catalogs(game) == set(names.values())
    assert "exists already" not in result.output


@pytest.mark.parametrize(
    ("file", "name"),
    [("de", "Deutsch"), ("de", "allemand"), ("de_DE", "German"), ("zh_TW", "Traditional Chinese")],
)
def test_a_language_that_exists_is_not_started_twice(game, run, file, name):
    write(game / f"locales/{file}.po", 'msgctxt "cow.title"\nmsgid "Cow"\nmsgstr "Kuh"\n')
    assert f"{file}.po exists already" in run("translate", game, "--lang", name).output
    assert catalogs(game) == {file}
    assert 'msgstr "Kuh"' in (game / f"locales/{file}.po").read_text()


@pytest.mark.parametrize(
    ("name", "said"), [("Germn", "did you mean German?"), ("anglais", "written in `en`")]
)
def test_a_wrong_name_starts_nothing(game, run, name, said):
    result = run("translate", game, "--lang", name)
    assert (result.exit_code, catalogs(game)) == (2, set())
    assert said in result.output
