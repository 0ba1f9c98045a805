import re

import pytest
from support import write

import cardwright


def printed(job, language, text, fields=""):
    """The texts of a game whose only card has `text` both as its source and as its translation."""
    write(job.folder / "cards.yaml", f"- {{id: a, text: '{text}', {fields}}}")
    job.translate("--lang", language)
    job.fill({"a.text": text}, language)
    return lambda: [card.text for card in cardwright.load(job.folder, language).cards]


def spaced(texts):
    return [text.replace("\u00a0", " ") for text in texts]


@pytest.mark.parametrize(
    ("language", "forms", "expected"),
    [
        ("pl", ["moneta", "monety", "monet"], {1: 0, 2: 1, 5: 2, 12: 2, 22: 1, 0: 2}),
        ("ar", list("abcdef"), {0: 0, 1: 1, 2: 2, 3: 3, 11: 4, 100: 5, 103: 3}),
        ("en", ["coin", "coins"], {0: 1, 1: 0, 2: 1, 1.5: 1}),
        ("ja", ["枚"], {1: 0, 2: 0}),
    ],
)
def test_counted_words_take_each_languages_plural_forms(job, language, forms, expected):
    texts = printed(job, language, "x " + " ".join(f"{{{{ coins({n}) }}}}" for n in expected))
    job.fill({"counted:coins": ["{{ n }} " + form for form in forms]}, language)
    assert spaced(texts()) == ["x " + " ".join(f"{n} {forms[form]}" for n, form in expected.items())]


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("pl", ["1 minuta", "2 minuty", "5 minut"]),
        ("ar", ["دقيقة", "دقيقتان", "5 دقائق"]),
        ("de", ["1 Minute", "2 Minuten", "5 Minuten"]),
    ],
)
def test_durations_are_in_each_languages_words(job, language, expected):
    texts = printed(job, language, "x {{ duration }}", "each: {duration: [1 min, 2 min, 5 min]}")
    assert spaced(texts()) == [f"x {each}" for each in expected]


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("de", "„Ja“ 1,5 25.000"),
        ("pl", "„Ja” 1,5 25\u00a0000"),
        ("en", "“Ja” 1.5 25,000"),
        ("ja", "「Ja」 1.5 25,000"),
        ("fr_CA", "«\u00a0Ja\u00a0» 1,5 25\u00a0000"),
    ],
)
def test_quotes_and_numbers_follow_the_language(job, language, expected):
    assert printed(job, language, '"**Ja**" {{ 3 / 2 }} {{ 25000 }}')() == [expected]


@pytest.mark.parametrize(
    ("language", "typed", "expected"),
    [
        ("fr", "Quoi ? Non! Note: oui ; « a » «b»", "Quoi^? Non^! Note~: oui^; «~a~» «~b~»"),
        ("fr", "**Note** : *ah*!", "Note~: ah^!"),
        ("fr", 'À 10:30, http://a.fr/?b=1;c :heart: 5" ou 7" (?)', None),
        ("fr_CA", "Quoi? Note: oui", "Quoi? Note~: oui"),
        ("en", 'Say "yes" ! Note : no', "Say “yes” ! Note : no"),
    ],
)
def test_french_punctuation_keeps_to_its_word_and_nothing_else_changes(tmp_path, language, typed, expected):
    (card,) = cardwright.load(write(tmp_path / "a.yaml", f"- text: '{typed}'"), language).cards
    assert card.text == (expected or typed).replace("^", "\u202f").replace("~", "\u00a0")


def test_pseudo_stretches_and_accents_every_text_and_keeps_its_markup(job):
    source, pseudo = (cardwright.load(job.folder, language) for language in ("fr", "pseudo"))
    for before, after in zip(source.cards, pseudo.cards, strict=True):
        assert re.fullmatch(r"\[[^aeiou]+\]", after.text.replace(":heart:", ""))
        assert 1.2 < len(after.text) / len(before.text) < 1.6
    runs = pseudo.cards[0].texts["text"].runs
    assert (sum(run.bold for run in runs), sum(run.icon for run in runs)) == (1, 1)
    assert "pseudo" not in source.languages


def test_pseudo_prints_a_tight_box_with_a_warning(job, tmp_path):
    job.replace("cards.yaml", "paie", "paie la note " * 300)
    assert job.run("build", job.folder).exit_code == 1
    result = job.run("build", job.folder, "--lang", "pseudo")
    assert (result.exit_code, "warning[text-overflow]" in result.output) == (0, True)
    assert (tmp_path / "build/game/pseudo/cards.pdf").exists()


def test_a_lone_file_has_pseudo_too(tmp_path):
    (card,) = cardwright.load(write(tmp_path / "a.yaml", "- title: Fire"), "pseudo").cards
    assert card.title == "[Fííréé]"
