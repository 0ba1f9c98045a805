import json
import os
import sys
import tomllib
from pathlib import Path

import pytest
from pdfs import page_texts
from programs import CARDWRIGHT, run_process
from support import REPOSITORY, small_game, write


def test_version(run):
    version = tomllib.loads((REPOSITORY / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    assert run("--version").stdout.split()[-1] == version


def test_build_says_how_to_print(run):
    write(Path("deck.yaml"), "- {title: Lamp, back: Night, copies: 10}")
    result = run("build", "deck.yaml", "--paper", "letter")
    assert result.exit_code == 0
    assert all(words in result.stdout for words in ("10 cards on 2 sheets", "long edge", "Letter at 100%"))
    assert json.loads(Path("build/deck/en/manifest.json").read_text("utf-8"))["cards"][0]["copies"] == 10


def test_an_error_in_any_game_writes_nothing_and_keeps_earlier_output(run):
    write(Path("good.yaml"), "- title: Lamp")
    run("build", "good.yaml")
    before = {path: path.read_bytes() for path in Path("build").rglob("*.*")}
    write(Path("good.yaml"), "- title: Torch")
    write(Path("bad.yaml"), "- copies: many")
    result = run("build", "good.yaml", "bad.yaml")
    assert (result.exit_code, result.stdout) == (1, "")
    assert {path: path.read_bytes() for path in Path("build").rglob("*.*")} == before


def test_a_diagnostic_shows_place_cause_line_and_fix(run):
    write(Path("decks/deck.yaml"), "- title: Lamp\n  color: reed")
    result = run("check", Path("decks/deck.yaml").resolve())
    assert result.exit_code == 1
    assert result.stdout.splitlines()[:4] == [
        "decks/deck.yaml:2:10: error[bad-value]: `reed` is not a colour",
        " 2 |   color: reed",
        "   |          ^^^^",
        " hint: did you mean `red`?",
    ]


def test_warnings_fail_only_when_strict(run):
    write(Path("deck.yaml"), "- text: 'Gain a :haert:'")
    result = run("check", "deck.yaml", "--format", "json")
    (found,) = json.loads(result.stdout)
    assert found.keys() >= {"id", "severity", "message", "hint", "file", "line", "column"}
    assert (result.exit_code, found["severity"], found["file"]) == (0, "warning", "deck.yaml")
    assert run("check", "deck.yaml", "--strict").exit_code == 1


def test_list_shows_the_cards_as_they_print(run):
    cards = json.loads(run("list", "complices", "--lang", "en", "--format", "json").stdout)
    spa = next(card for card in cards if card["id"] == "tour-au-spa")
    assert (spa["deck"], spa["copies"], spa["level"]) == ("chance", 1, 2)
    assert "5 minutes" in spa["text"].replace("\u00a0", " ")
    assert "Tour au spa  [tour-au-spa]" in run("list", "complices").stdout


def test_list_keeps_a_files_control_characters_from_the_terminal(run):
    write(Path("cards.csv"), "title,text,note\nDing\a,One\btwo,Three\x1b]0;four\n")
    listed = run("list", "cards.csv").stdout
    assert ("One two" in listed, set(listed) & set("\a\b\x1b")) == (True, set())


def test_accents_in_names_work_in_the_c_locale(tmp_path):
    write(tmp_path / "été.csv", "title,image\nFée,fée.svg\nOgre,\n")
    write(
        tmp_path / "fée.svg",
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="4"/></svg>',
    )
    plain = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    command = *CARDWRIGHT, "build", "été.csv", "--only", "fée"
    done = run_process(*command, cwd=tmp_path, variables=plain, errors="replace")  # Windows answers in cp1252
    assert (done.returncode, done.stderr) == (0, "")
    [text] = page_texts(tmp_path / "build/été/en/cards.pdf")
    assert ("Fée" in text, "été" in text) == (True, True)


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere a name is always Unicode")
def test_a_file_name_in_another_encoding_builds(run):
    assert run("build", write(Path(os.fsdecode(b"\xe9t\xe9.csv")), "title\nOgre\n")).exit_code == 0


def test_without_a_source_it_takes_this_folder_or_every_game_under_cards(run, monkeypatch):
    for name in ("one", "two"):
        small_game(Path("cards", name), "- title: Lamp")
    run("build")
    assert sorted(path.name for path in Path("build").iterdir()) == ["one", "two"]
    monkeypatch.chdir("cards/one")
    run("build")
    assert Path("build/one/en/cards.pdf").is_file()


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["build"], "no game.yaml here"),
        (["build", "complice"], "Did you mean `complices`?"),
        (["build", "complices", "--lang", "tlh"], "has no `tlh` text"),
        (["build", "deck.yaml", "--lang", "nonsense"], "not a language code"),
        (["build", "deck.yaml", "--out", "deck.yaml/out"], "cannot write"),
        (["list", "."], "has no game.yaml"),
    ],
)
def test_bad_usage_is_status_2(run, arguments, words):
    write(Path("deck.yaml"), "- title: Lamp")
    result = run(*arguments)
    assert result.exit_code == 2
    assert words in result.stderr
