"""The words of `play` are translated whole, with the same blanks."""

import re

import polib
import pytest
from support import REPOSITORY

from cardwright.games.complices.narrator import WORDING
from cardwright.games.complot.narrator import WORDS

SOURCE = REPOSITORY / "src/cardwright"
pytestmark = pytest.mark.parametrize("language", ["fr", "es", "de"])


def catalog(package, language):
    return polib.pofile(SOURCE / package / f"locales/{language}.po")


def english_in(package, language):
    return {entry.msgctxt: entry.msgid for entry in catalog(package, language)}


def test_what_any_game_says_has_its_entries(language):
    files = ("cli/dialogue.py", "rules/narrator.py", "jobs/play.py")
    code = "".join((SOURCE / file).read_text(encoding="utf-8") for file in files)
    current = {label for label, english in english_in("rules", language).items() if f'"{english}"' in code}
    assert current == set(re.findall(r'say\(\s*"([\w-]+)"', code))


def test_what_each_game_says_has_its_entries(language):
    assert english_in("games/complices", language).items() >= WORDING.items()
    assert english_in("games/complot", language) == WORDS


@pytest.mark.parametrize("package", ["rules", "games/complices", "games/complot"])
def test_each_entry_is_translated_and_keeps_its_blanks_and_its_bold(package, language):
    def signs(text):
        return sorted(re.findall(r"\{\w+\}|\*\*", text))

    for entry in catalog(package, language):
        assert (entry.translated(), signs(entry.msgstr)) == (True, signs(entry.msgid)), entry.msgctxt
