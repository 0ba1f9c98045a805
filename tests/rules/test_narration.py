"""What `play` says in the languages that are shipped, by cardwright or by a rule set."""

import re

import polib
import pytest
from support import REPOSITORY, write

import cardwright
from cardwright.rules import Narrator

SOURCE = REPOSITORY / "src/cardwright"
pytestmark = pytest.mark.parametrize("language", ["fr", "es", "de"])


def catalog(package, language):
    return polib.pofile(SOURCE / package / f"locales/{language}.po")


def test_the_dialogue_of_any_game_is_in_the_language_asked_for(run, language):
    def play(typed):
        return run("play", "complices", "--lang", language, "--bot", "--seed", 5, input=typed).stdout

    told = play("99\ns\nq\n") + play("1\n" * 2000)

    def is_told(wording):
        return bool(re.search(".+".join(map(re.escape, re.split(r"\{\w+\}", wording))), told))

    entries = [entry for entry in catalog("rules", language) if entry.msgid not in entry.msgstr]
    assert [entry.msgid for entry in entries if is_told(entry.msgid)] == []
    assert {entry.msgctxt for entry in entries if is_told(entry.msgstr)} >= {
        *("play-seed", "play-keys", "play-unknown", "play-saved", "play-left", "play-over")
    }


def test_a_rule_set_s_own_file_gives_only_finished_translations(tmp_path, language):
    class Own(Narrator):
        locales = tmp_path

    game = cardwright.load("complices", language=language)
    write(
        tmp_path / f"{language}.po",
        """
        msgctxt "a"
        msgid "Done"
        msgstr "Fi" "ni"

        #, fuzzy
        msgctxt "b"
        msgid "Unsure"
        msgstr "Douteux"
        """,
    )
    assert [Own(game).say(*each) for each in [("a", "Done"), ("b", "Unsure")]] == ["Fini", "Unsure"]


def test_a_missing_quote_in_a_rule_set_s_own_file_is_refused(tmp_path, language):
    class Own(Narrator):
        locales = tmp_path

    write(tmp_path / f"{language}.po", 'msgid "Done"\nmsgstr "Fini\n')
    with pytest.raises(cardwright.UsageError, match=r"\.po:2: this line is not"):
        Own(cardwright.load("complices", language=language))
