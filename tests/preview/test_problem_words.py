"""Every problem that a translation can cause shows at that translation, in words for its translator."""

import ast
import csv
import pickle
import re
from pathlib import Path
from string import Formatter

import polib
import pytest
from support import small_game, write

import cardwright

SOURCE = Path(cardwright.__file__).parent
CARDS = """
- {title: Fox, text: "Take {{ eggs(haul) }}, and run home.", haul: 3}
- {title: Hen, text: "Sit for 3 minutes.", duration: 3 min}
- {title: Owl, text: "Hoot. {{ labels.again }}"}
- {title: Bee, text: "**Sting** a :heart:. [Flying]"}
- {title: Ant, text: "{{ eggs(haul) }}", haul: 2}
- {title: Ram, text: "Deal 2 damage.", damage: 2}
"""
LAYOUT = """
format: 1
size: poker
front:
  - {text: "{{ title }}", box: [5, 5, 50, 8], size: 12}
  - {text: "{{ text }}", box: [5, 20, 50, 20], size: 10}
  - {text: "{{ duration }} {{ damage }}", box: [5, 60, 50, 20], size: 10}
"""
MORE = """
counted:
  eggs: {one: "{{ n }} egg", other: "{{ n }} eggs"}
labels: {again: Play again., damage: damage, lid: Open here}
keywords: {Flying: }
rulebook: {file: rules.md, layout: one-page.yaml}
pieces: {box: {layout: box.yaml}}
"""
GERMAN = {
    "fox.text": "Nimm {{ eggs(haul) }} und lauf heim.",
    "hen.text": "Sitze 3 Minuten.",
    "owl.text": "Rufe. {{ labels.again }}",
    "bee.text": "**Stich** ein :heart:. [Flying]",
    "ram.text": "Verursache 2 Schaden.",
    "counted:eggs": ["{{ n }} Ei", "{{ n }} Eier"],
    "label:again": "Spiele nochmal.",
    "label:damage": "Schaden",
}
LONG = " ".join(["sehr lang"] * 25)
# The text, a faulty translation, the check that finds it, and what the page then says in each language.
FAULTS = [
    ("hen.text", "Sitze 5 Minuten.", "wrong-figure", "“5 Minuten”, but the card “Hen” has 3 min", "3 min"),
    ("ram.text", "Verursache 4 Schaden.", "changed-number", "`4` where its source says `2`", "dit `4` là où"),
    ("ram.text", "Verursache 4 Schaden, 2 Mal.", "doubtful-figure", "“4 Schaden”", "la traduction dit"),
    ("ram.text", "Verursache Schaden.", "doubtful-number", "lacks the `2`", "a perdu le `2`"),
    ("fox.text", "Nimm Eier.", "lost-placeholder", "`{{ eggs(haul) }}`", "a perdu `{{ eggs(haul) }}`"),
    ("bee.text", "**Stich** ein :herz:. [Flying]", "changed-icon", "`:herz:` in place of", "à la place de"),
    ("bee.text", "**Stich** ein :herz:. [Flying]", "unknown-icon", "`herz`", "aucune icône"),
    ("bee.text", "**Stich** ein :heart:.", "changed-symbol", "lacks `[Flying]`", "a perdu `[Flying]`"),
    ("bee.text", "**Stich ein :heart:. [Flying]", "broken-markup", "print `**`", "imprimerait `**`"),
    ("bee.text", "Stich ein :heart:. [Flying]", "lost-emphasis", "nothing in bold", "rien en gras"),
    ("hen.title", "<style=rot>Huhn</style>", "unknown-style", "no style named `rot`", "aucun style"),
    (
        "rulebook",
        "Siehe [hier](seite.html).",
        "bad-link",
        "`seite.html` cannot be a link",
        "ne peut pas être un lien",
    ),
    ("hen.title", "W" * 30, "text-overflow", "mm too", "dépasse de son cadre"),
    ("label:lid", LONG, "text-overflow", "mm too tall", "mm en hauteur"),
    ("rulebook", LONG * 3, "text-overflow", "taller than a column", "la hauteur d’une colonne"),
    ("hen.title", "Huhn \ue000", "missing-glyph", "U+E000", "aucune police ne contient U+E000"),
    ("fox.text", "Nimm {{ Eier }}.", "unknown-placeholder", "`{{ Eier }}`", "n’a pas de variable"),
    ("fox.text", "Nimm {{ eggs(haul): dativ }}.", "unknown-form", "`dativ`", "n’a pas de forme `dativ`"),
    # These print inside the texts of cards, one of which has no words of its own.
    ("label:again", LONG, "text-overflow", "(on the card “Owl”)", "(sur la carte « Owl »)"),
    ("counted:eggs", ["{{ n }} Ei", "{{ n }} " + LONG], "text-overflow", "“Fox”", "« Fox »"),
    ("glossary", LONG, "text-overflow", "“Bee”", "« Bee »"),
]
AUTHORS_WORDS = re.compile(r"layout|\.yaml|`copies`")


def translate(folder, translations):
    """With polib, as a PO editor would. It gives the lines of each text's entry."""
    catalog = polib.pofile(str(folder / "locales/de.po"))
    for entry in catalog:
        words = translations.get(entry.msgctxt, entry.msgstr or entry.msgid)
        if (
            entry.msgctxt.startswith(("counted:eggs", "label:", "glossary", "rulebook", "game:"))
            or "." in entry.msgctxt
        ):
            if entry.msgid_plural:
                entry.msgstr_plural = dict(enumerate(words))
            else:
                entry.msgstr = words
    write(folder / "locales/de.po", str(catalog))
    saved = polib.pofile(str(folder / "locales/de.po"))
    ends = [*(entry.linenum for entry in saved[1:]), 10**6]
    return {entry.msgctxt: range(entry.linenum, end) for entry, end in zip(saved, ends, strict=True)}


@pytest.fixture
def farm(tmp_path):
    folder = small_game(tmp_path / "farm", CARDS, LAYOUT, MORE)
    write(folder / "rules.md", "Read the cards.\n")
    write(
        folder / "one-page.yaml", "format: 1\nextends: basic-rules\nflow: {pages: 1, box: [20, 20, 90, 30]}"
    )
    write(
        folder / "box.yaml", 'format: 1\nsize: poker\nfront: [{text: "{{ labels.lid }}", box: [5, 5, 40, 8]}]'
    )
    cardwright.update_translations(folder, languages=["de"])
    translate(folder, GERMAN)
    return folder


def drafting(running):
    sources = {each["context"]: each["source"] for each in running.ask("entries", language="de")["entries"]}

    def problems(context, words):
        forms = words if isinstance(words, list) else [words]
        draft = running.ask(
            "draft-entry", language="de", context=context, source=sources[context], forms=forms
        )
        return draft["problems"]

    return problems


def test_each_fault_shows_while_it_is_typed_in_both_languages_of_the_page(preview, farm):
    running = preview(farm)
    problems = drafting(running)
    assert [problems(context, words) for context, words in GERMAN.items()] == [[]] * len(GERMAN)
    for context, words, id, english, french in FAULTS:
        found = [each for each in problems(context, words) if each["id"] == id]
        en, fr = ([" / ".join(each["words"][code].values()) for each in found] for code in ("en", "fr"))
        assert any(english in each for each in en), (context, id, en)
        assert any(french in " ".join(each.split()) for each in fr), (context, id, fr)
        assert not re.search(r"\b(the|it|its|anglais)\b|allow:", " ".join(fr)), fr
        assert not AUTHORS_WORDS.search(" ".join(en)), en
        is_a_doubt = id.startswith(("changed", "doubtful", "wrong", "lost-emphasis"))
        assert all(each["waivable"] == is_a_doubt for each in found), id
        assert all(("This is right" in each) == is_a_doubt for each in en), en

    # Once the label is saved, the text of its card says where to look.
    translate(farm, GERMAN | {"label:again": LONG})
    running.ask("entries", language="de")
    (found,) = problems("owl.text", GERMAN["owl.text"])
    assert (found["id"], found["hint"]) == ("text-overflow", "the cause is in “Play again.”: correct that")


def test_the_terminal_points_at_the_translation_that_causes_each(farm):
    faults = {
        "label:again": ("und noch einmal " * 15, "text-overflow"),
        "counted:eggs": (["{{ n }} Ei", "{{ n }} " + LONG], "text-overflow"),
        "glossary": ("Flieg\ue000end", "missing-glyph"),
        "ram.text": ("Verursache 4 Schaden, 2 Mal.", "doubtful-figure"),
        "rulebook": ("Lies die Karten. " * 50, "text-overflow"),
    }
    lines = translate(farm, GERMAN | {context: words for context, (words, _) in faults.items()})
    found = cardwright.check(farm)
    assert {each.span.file.name for each in found} == {"de.po"}
    placed = {(context, each.id) for each in found for context in lines if each.span.line in lines[context]}
    assert placed == {(context, id) for context, (_, id) in faults.items()}
    assert not any(AUTHORS_WORDS.search(each.hint) for each in found)
    assert pickle.loads(pickle.dumps(found)) == found


def test_a_spreadsheet_has_each_problem_in_its_row(farm, tmp_path, run):
    lines = translate(farm, GERMAN | {"label:again": LONG})
    assert run("translate", farm, "--export", tmp_path / "de.csv").exit_code == 0
    with (tmp_path / "de.csv").open(encoding="utf-8-sig", newline="") as file:
        notes = {row["context"]: row["notes"] for row in csv.DictReader(file) if "ERROR" in row["notes"]}
    assert list(notes) == ["label:again"]
    line = re.search(r"ERROR \(de.po:(\d+)\): .* mm too tall .*“Owl”", notes["label:again"])[1]
    assert int(line) in lines["label:again"]


def test_a_comment_waives_a_doubt_about_a_figure_but_not_a_text_that_is_too_long(farm):
    translate(farm, GERMAN | {"hen.text": f"Sitze 5 Minuten, {LONG}."})
    catalog = polib.pofile(str(farm / "locales/de.po"))
    catalog.find("hen.text", by="msgctxt").tcomment = "allow: wrong-figure, text-overflow"
    write(farm / "locales/de.po", str(catalog))
    assert [each.id for each in cardwright.check(farm)] == ["text-overflow"]


def test_the_page_updates_a_file_that_is_out_of_date_and_names_its_language(preview, farm):
    path, template = farm / "locales/de.po", farm / "locales/messages.pot"
    translate(farm, GERMAN | {"counted:eggs": ["{{ n }} Eier"], "owl.text": ""})
    left_over = '\nmsgctxt "cow.text"\nmsgid "Moo loudly"\nmsgstr "Muh"\n'
    write(path, re.sub(r"nplurals=2.*;", "nplurals=1; plural=0;", path.read_text("utf-8")) + left_over)
    write(template, template.read_text("utf-8").replace("Hoot.", "Hiss."))
    running = preview(farm)
    listed = running.ask_until(lambda answer: not answer["checking"], "problems")["problems"]
    found = {each["id"]: each for each in listed}
    assert "cardwright" not in str([each["words"] for each in listed])
    assert "has no German translation" in found["missing-translation"]["words"]["en"]["message"]
    assert "en allemand" in found["missing-translation"]["words"]["fr"]["message"]
    for id in ("stale-translation", "stale-template", "plural-forms"):
        assert found[id]["updatable"]
        running.ask("update-file", language=found[id]["language"], plurals=id == "plural-forms")
    assert {each.id for each in cardwright.check(farm)} == {"missing-translation", "fuzzy-translation"}
    catalog = polib.pofile(str(path))
    assert [each.msgstr for each in catalog.obsolete_entries()] == ["Muh"]
    assert catalog.find("counted:eggs", by="msgctxt").msgstr_plural == {0: "{{ n }} Eier", 1: ""}

    entries = running.ask("entries", language="de")["entries"]
    notes = [note for each in entries if not each["group"] for note in each["notes"]]
    assert all(note["fr"] != note["en"] for note in notes)
    assert {"en": "{{ n }} prints the number.", "fr": "{{ n }} imprime le nombre."} in notes


def blanks(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name}


def test_every_template_has_its_french_with_the_same_blanks():
    texts = (path.read_text(encoding="utf-8") for path in SOURCE.rglob("*.py"))
    nodes = (node for text in texts if "worded(" in text for node in ast.walk(ast.parse(text)))
    calls = (
        node for node in nodes if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "worded"
    )
    templates = {call.args[0].value for call in calls if isinstance(call.args[0], ast.Constant)}
    english, french = (
        polib.pofile(str(SOURCE / f"preview/backend/locales/{code}.po")) for code in ("en", "fr")
    )
    assert {entry.msgid for entry in french.translated_entries()} == templates
    assert {entry.msgid for entry in english} <= templates
    assert [each.msgid for each in (*english, *french) if not blanks(each.msgstr) <= blanks(each.msgid)] == []
