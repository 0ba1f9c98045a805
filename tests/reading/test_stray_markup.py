"""Markup that would print as typed, in every kind of text."""

import json

import pytest
from support import only_problem, small_game, write

import cardwright

PO = 'msgctxt "fox.text"\nmsgid {}\nmsgstr {}\n'


def fox(folder, text, **more):
    return small_game(folder, json.dumps([{"id": "fox", "text": text}]), **more)


@pytest.mark.parametrize(
    ("typed", "sign"),
    [
        ("Run. <i>(Once a turn.)<i>", "<i>"),
        ("<b>Run</i>", "<b>"),
        ("Run</EM>", "</EM>"),
        ("<i>Run</i", "<i>"),
        ("< b >Run", "< b >"),
        ("**Run", "**"),
        ("Run** fast", "**"),
        ("**Run* fast", "**"),
        ("**Run ** fast", "**"),
        ("** Run ** fast", "**"),
        ("**:heart: each", "**"),
        ("Pay {{ id }", "{{"),
        ("Pay { id }}", "}}"),
        (r"Run\nand rest", r"\n"),
    ],
)
def test_markup_that_does_not_work_is_a_warning(tmp_path, typed, sign):
    found = only_problem(fox(tmp_path, typed))
    assert (found.id, found.severity, found.card) == ("stray-markup", "warning", "fox")
    assert f"`{sign}`" in found.message
    assert ("<br>" in found.hint) == (sign[0] in "<\\")


@pytest.mark.parametrize(
    "typed",
    [
        "*At the end, score. Gain 2*",
        "2**3, f**k and sh***",
        "Rarity: ** (of ***)",
        r"\*\*Only with two players, and \\new",
        "<target> and {gold}, x^{y^{2}}",
        "**Run**<br>***far***, **{{ id }}** and **:heart:**",
    ],
)
def test_signs_that_are_text_are_no_problem(tmp_path, typed):
    assert cardwright.check(fox(tmp_path, typed)) == []


def test_labels_counted_words_rulebooks_and_layouts_are_checked(tmp_path):
    more = """\
        labels: {motto: "<b>Onward<b>"}
        counted: {turns: {other: "**{{ n }} turns"}}
        rulebook: {file: rules.md}
    """
    write(tmp_path / "rules.md", "# Rules\n\nDraw **two cards.\n")
    game = fox(tmp_path, "Run.", layout="front: [{text: '<i>{{ text }}<i>'}]", more=more)
    found = [(each.id, each.span.file.name, each.span.line) for each in cardwright.check(game)]
    places = [("game.yaml", 6), ("game.yaml", 7), ("layout.yaml", 1), ("rules.md", 3)]
    assert found == [("stray-markup", *place) for place in places]


@pytest.mark.parametrize(
    ("source", "translation", "expected"),
    [
        ("Run.", "<i>Lauf.<i>", [("broken-markup", "de.po")]),
        ("*Run.", "**Lauf.", [("stray-markup", "de.po")]),
        ("<i>Run.<i>", "<i>Lauf.<i>", [("stray-markup", "cards.yaml"), ("stray-markup", "de.po")]),
        (r"Pay X:zap:.\nRun.", r"Zahle X :zap:.\nLauf.", []),
    ],
)
def test_a_translation_is_told_of_once(tmp_path, source, translation, expected):
    write(tmp_path / "locales/de.po", PO.format(json.dumps(source), json.dumps(translation)))
    found = cardwright.check(fox(tmp_path, source, layout="front: [{text: '{{ text }}'}]"))
    assert [(each.id, each.span.file.name) for each in found if each.id != "missing-translation"] == expected


@pytest.mark.parametrize(
    ("translation", "expected"),
    [
        ("<ul><li><u>Lauf</u> <badge>2</badge></ul>", []),
        ("<ul><li>Lauf <badge>2</badge></ul>", ["lost-emphasis"]),
        ("<u>Lauf</u> 2", ["lost-emphasis", "lost-emphasis"]),
        ("<ul><li><u>Lauf <badge>2</badge></ul>", ["broken-markup"]),
        ("<ul><li><u>Lauf</u> <badge>3</badge></ul>", ["changed-number"]),
    ],
)
def test_a_translation_keeps_the_tags_of_its_source(tmp_path, translation, expected):
    source = "<ul><li><u>Run</u> <badge>2</badge></li></ul>"
    write(tmp_path / "locales/de.po", PO.format(json.dumps(source), json.dumps(translation)))
    found = cardwright.check(fox(tmp_path, source, layout="front: [{text: '{{ text }}'}]"))
    assert [each.id for each in found if each.id != "missing-translation"] == expected


def test_an_icon_between_letters_is_told_of_only_if_it_exists(tmp_path):
    assert cardwright.check(fox(tmp_path, "Wait hh:mm:ss.")) == []
    found = only_problem(fox(tmp_path, "Gain:heart:now"))
    assert (found.id, "`:heart:`" in found.message) == ("stray-markup", True)
