import pytest
from support import write

GOOD = "Gewinne {{ duration }} lang :heart: und **gehe** 3 Felder zurück."


def test_a_sound_translation_has_no_problem(german):
    assert german.problems() == []
    assert german.printed()["canon"]["text"] == "Der Herzog zahlt 2\u00a0Münzen."


@pytest.mark.parametrize(
    ("old", "new", "id", "severity", "named"),
    [
        ("{{ duration }}", "kurz", "lost-placeholder", "error", "{{ duration }}"),
        ("{{ duration }}", "5 Minuten", "lost-placeholder", "error", "{{ duration }}"),
        ("duration", "Dauer", "unknown-placeholder", "error", "did you mean `{{ duration }}`"),
        ("lang", "{{ title }}", "unknown-placeholder", "error", "{{ title }}"),
        ("lang", "{{ range(9) | length }}", "unknown-placeholder", "error", "range(9)"),
        (":heart:", "", "changed-icon", "error", ":heart:"),
        (":heart:", ":star:", "changed-icon", "error", "`:star:` in place of `:heart:`"),
        (":heart:", ":heart: :heart:", "changed-icon", "error", "more often"),
        ("**gehe**", "**gehe", "broken-markup", "error", "`**`"),
        ("**gehe**", "** gehe **", "broken-markup", "error", "`**`"),
        ("**gehe**", "<b>gehe<b>", "broken-markup", "error", "`<b>`"),
        ("lang", "{% if x %}", "broken-markup", "error", "`{%`"),
        ("**gehe**", "gehe", "lost-emphasis", "warning", "bold"),
        ("3", "4", "changed-number", "error", "says `4` where its source says `3`"),
        ("3", "vier", "changed-number", "error", "`vier`"),
        ("3", "1", "changed-number", "error", "`1`"),
        ("3", "viele", "doubtful-number", "warning", "`3`"),
        ("lang", "lang (10 Mal)", "doubtful-number", "warning", "`10`"),
    ],
)
def test_each_slip_is_one_problem_on_the_po_files_own_line(german, old, new, id, severity, named):
    german.fill({"spa.text": GOOD.replace(old, new)})
    (found,) = german.problems()
    assert (found["id"], found["severity"], found["language"]) == (id, severity, "de")
    assert (found["file"], found["line"]) == ("game/locales/de.po", german.line("spa.text"))
    assert named in found["message"] + found["hint"]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("3", "drei"),
        ("{{ duration }}", "{{duration}}"),
        ("**gehe**", "<b>gehe</b>"),
        ("lang", r"lang \* (5)"),
    ],
)
def test_a_translators_freedoms_are_no_problem(german, old, new):
    german.fill({"spa.text": GOOD.replace(old, new)})
    assert german.problems() == []


def test_thousands_may_be_grouped_in_the_languages_own_way(german):
    german.replace("cards.yaml", "title: Feu", "title: 12 500 feux")
    german.translate()
    german.fill({"spa.title": "12.500 Feuer"}, flags=[])
    assert german.problems() == []


def test_a_comment_waives_a_check_but_never_the_refusal_of_an_expression(german):
    german.fill({"spa.text": GOOD.replace("3", "viele")}, tcomment="allow: doubtful-number")
    german.fill({"spa.title": "{{ 6 * 7 }}"}, tcomment="allow: unknown-placeholder")
    assert [found["id"] for found in german.problems()] == ["unknown-placeholder"]
    assert german.run("list", german.folder, "--lang", "de").exit_code == 1


@pytest.mark.parametrize(
    ("term", "word", "passes"),
    [
        ("Herzog", "Fürst", False),
        ("Herzog", "Herzöge", True),
        ("Herzog", "Großherzog", True),
        ("Herzog | Fürst", "Fürsten", True),
    ],
)
def test_a_term_keeps_to_the_glossary_whatever_its_ending(german, term, word, passes):
    german.fill({"glossary": term, "canon.text": word + " zahlt {{ coins(cost) }}."})
    expected = [] if passes else [("glossary-term", german.line("canon.text"))]
    assert [(found["id"], found["line"]) for found in german.problems()] == expected


def test_a_term_that_a_placeholder_prints_need_not_be_said_again(german):
    german.replace("game.yaml", "[Duc]", "[pièce]")
    german.replace("cards.yaml", "Le Duc paie", "Sortez vos pièces et payez")
    german.translate()
    german.fill({"glossary": "Münze", "canon.text": "Zahle {{ coins(cost) }}."}, flags=[])
    assert german.problems() == []
    german.fill({"counted:coins": ["{{ n }} Taler"] * 2}, tcomment="allow: glossary-term")
    (found,) = german.problems()
    assert (found["id"], found["line"]) == ("glossary-term", german.line("canon.text"))
    assert "`allow: glossary-term`" in found["hint"]


def test_a_language_just_begun_does_not_bury_its_one_error(job):
    write(job.folder / "cards.yaml", "".join(f"- {{id: c{n}, title: Feu}}\n" for n in range(30)))
    job.translate("--lang", "de")
    job.fill({"c29.title": "**Feuer"})
    output = job.run("check", job.folder).output
    assert (output.count("[missing-translation]"), output.count("[broken-markup]")) == (20, 1)
    assert "de.po lacks 12 more translations" in output
    assert len(job.problems()) == 33


def test_missing_fuzzy_and_stale_texts_warn_and_print_wholly_in_the_source_language(german):
    german.fill({"spa.title": ""})
    german.fill({"canon.title": "Schuss"}, flags=["fuzzy"])
    german.replace("cards.yaml", "paie", "verse")
    (german.folder / "locales/messages.pot").unlink()
    assert [(found["id"], found["severity"], found["line"]) for found in german.problems()] == [
        ("missing-translation", "warning", german.line("spa.title")),
        ("fuzzy-translation", "warning", german.line("canon.title")),
        ("stale-translation", "warning", german.line("canon.text")),
    ]
    canon = german.printed()["canon"]
    assert (canon["title"], canon["text"]) == ("Feu", "Le Duc verse 2\u00a0pièces.")


def test_a_text_without_words_needs_no_entry_and_still_follows_the_language(german):
    german.replace("cards.yaml", "Le Duc paie {{ coins(cost) }}.", '"+{{ coins(cost) }}"')
    german.translate()
    assert german.problems() == []
    assert german.printed()["canon"]["text"] == "+2\u00a0Münzen"


def test_every_plural_form_is_checked_and_one_for_a_single_number_may_spell_it(german):
    german.fill({"counted:coins": ["eine Münze", "Münzen"]})
    (found,) = german.problems()
    assert (found["id"], found["line"]) == ("lost-placeholder", german.line("counted:coins") + 1)


def test_too_few_plural_forms_for_the_language_is_a_warning(german):
    write(german.path("pl"), german.path().read_text("utf-8"))
    assert [found["id"] for found in german.problems("--lang", "pl")] == ["plural-forms"]


def test_a_missing_glyph_is_on_the_po_files_own_line(german):
    german.fill({"spa.title": "Feuer \U00013000"})
    (found,) = german.problems()
    assert (found["severity"], found["line"]) == ("error", german.line("spa.title"))
    assert "U+13000" in found["message"]


def test_the_summary_counts_what_prints_in_the_source_language_even_without_warnings(german):
    german.replace("game.yaml", "language:", "checks: {missing-translation: off}\nlanguage:")
    german.fill({"spa.title": "", "canon.title": "", "glossary": ""})
    assert "2 entries are untranslated" in german.run("build", german.folder, "--lang", "de").stdout


def test_the_summary_counts_the_entries_that_a_file_lacks_too(job):
    write(job.path(), 'msgctxt "spa.title"\nmsgid "Feu"\nmsgstr "Feuer"\n')
    # The game's title, its counted word, and three of the cards' four texts.
    assert "5 entries are untranslated" in job.run("build", job.folder, "--lang", "de").stdout
