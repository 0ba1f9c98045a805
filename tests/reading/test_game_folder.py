import pytest
from support import only_problem, small_game

import cardwright


@pytest.mark.parametrize(
    ("file", "old", "new", "words"),
    [
        ("game.yaml", "language: fr", "langauge: fr", "did you mean `language`?"),
        ("game.yaml", "language: fr", "language: french", "not a language code"),
        ("game.yaml", "format: 1", "format: 2", "upgrade cardwright"),
        ("game.yaml", "rules: complices", "rules: complice", "did you mean `complices`?"),
        ("game.yaml", "layout: complices\n", "layout: complice\n", "did you mean `complices`?"),
        ("game.yaml", "cards: obstacles.yaml", "cards: obstacle.yaml", "did you mean `obstacles.yaml`?"),
        ("board.yaml", "level: 2", "levle: 2", "did you mean `level`?"),
        ("chance-2.yaml", "duration: 5 min", "duraton: 5 min", "did you mean `duration`?"),
        ("chance-2.yaml", "duration: 5 min", "duration: soon", "is not a duration"),
        ("chance-2.yaml", "level: 2", "level: 4", "`level`"),
        ("chance-actions.yaml", "special: true", "special: perhaps", "true or false"),
        ("chance-actions.yaml", "[1, 2, 3]", "[1, 2, 7]", "`level`"),
        ("obstacles.yaml", "lasts: 2", "lasts: 0", "`lasts`"),
    ],
)
def test_a_broken_copy_of_the_real_game(complices, file, old, new, words):
    line = complices.replace(file, old, new)
    with pytest.raises(cardwright.ContentError) as raised:
        cardwright.load(complices.folder)
    (problem,) = raised.value.diagnostics
    assert (problem.span.file.name, problem.span.line) == (file, line)
    assert words in f"{problem.message} {problem.hint}"


def test_a_field_that_nothing_prints_is_named_once(tmp_path):
    problem = only_problem(small_game(tmp_path, "- {title: A, power: 1}\n- {title: B, power: 2}"))
    assert (problem.id, problem.severity, problem.span.line) == ("unused-field", "note", 1)


def test_text_that_fits_only_in_french_is_an_error_on_the_po_line(complices):
    entry = 'msgctxt "tour-au-spa.title"\nmsgid "Tour au spa"\nmsgstr "'
    line = complices.replace("locales/en.po", entry, entry + "A very long day at the spa, " * 4) + 2
    errors = [
        problem
        for problem in cardwright.check(complices.folder, languages=["fr", "en"])
        if problem.severity == "error"
    ]
    assert [(each.id, each.span.file.name, each.span.line) for each in errors] == [
        ("text-overflow", "en.po", line)
    ]
