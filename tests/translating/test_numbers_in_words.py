"""Numerals in any gender and case, and in scripts without spaces, against their source's number."""

from collections import defaultdict
from pathlib import Path

import polib
import pytest
from support import small_game

import cardwright

SENTENCES = defaultdict(list)
for line in Path(__file__).with_name("numbers_in_words.txt").read_text("utf-8").splitlines():
    if not line.startswith("#"):
        language, number, sentence = line.split(" ", 2)
        SENTENCES[language].append((number, sentence))


def verdicts(tmp_path, language, pairs, source_language="en"):
    """What is said of each pair of a source text and its translation. Labels are checked, but not drawn."""
    labels = "".join(f'\n  l{at}: "{source}"' for at, (source, _) in enumerate(pairs))
    more = f"language: {source_language}\nchecks: {{missing-translation: off}}\nlabels:{labels}"
    game = small_game(tmp_path / language, "- {title: A}", more=more)
    catalog = polib.POFile()
    for at, (source, translation) in enumerate(pairs):
        catalog.append(polib.POEntry(msgctxt=f"label:l{at}", msgid=source, msgstr=translation))
    (game / "locales").mkdir()
    catalog.save(str(game / f"locales/{language}.po"))
    found = [each for each in cardwright.check(game, languages=[language]) if each.id.endswith("-number")]
    return [[each for each in found if f"`label:l{at}`" in each.message] for at in range(len(pairs))]


@pytest.mark.soak
def test_the_right_number_passes_and_another_is_named(tmp_path, soak):
    for language in SENTENCES if soak else ("pl", "cs", "ar", "he", "ja", "ko", "th"):
        compare_sentences(tmp_path, language)


def compare_sentences(tmp_path, language):
    marked = [(number.strip("?"), "?" in number, sentence) for number, sentence in SENTENCES[language]]
    right = [("Relax, you two." if n == "-" else f"Take {n}.", sentence) for n, _, sentence in marked]
    wrong = [("Take eleven.", sentence) for n, is_vague, sentence in marked if n != "-" and not is_vague]
    found = verdicts(tmp_path, language, right + wrong)
    assert [pair for pair, said in zip(right + wrong, found, strict=True) if said] == wrong
    assert all("where its source says `eleven`" in said.message for (said,) in found[len(right) :])


@pytest.mark.parametrize(
    ("language", "sentence", "id", "named"),
    [
        ("pl", "Policz do dziesięciu.", "changed-number", "`dziesięciu`"),
        ("ja", "一緒に九枚引く。", "doubtful-number", "`九`"),
        ("eu", "Hartu ten karta.", "doubtful-number", "lacks the `7`"),  # CLDR cannot spell Basque
    ],
)
def test_only_a_word_that_is_surely_a_number_stops_the_build(tmp_path, language, sentence, id, named):
    [[found]] = verdicts(tmp_path, language, [("Take 7.", sentence)])
    assert found.id == id
    assert named in found.message


def test_a_source_without_spaces_is_read_too(tmp_path):
    pairs = [("三枚引く。", "Draw 3 cards."), ("五枚引く。", "Draw three cards.")]
    assert [len(said) for said in verdicts(tmp_path, "en", pairs, "ja")] == [0, 1]


@pytest.mark.parametrize(("language", "right"), [("uk@latin", "Vizmy 2."), ("ar", "خذ ﷺ ٵ ͺ بطاقتين اثنتين")])
def test_a_script_without_numerals_and_letters_that_unfold_are_read(tmp_path, language, right):
    assert verdicts(tmp_path, language, [("Take 2.", right)]) == [[]]
