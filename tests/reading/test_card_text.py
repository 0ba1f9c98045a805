import json

import polib
import pytest
from support import only_problem, small_game, write

import cardwright

COUNTED = "counted: {turns: {one: '{{ n }} turn', other: '{{ n }} turns'}}"


@pytest.fixture
def game(tmp_path):
    def with_text(text, more=COUNTED):
        card = {"id": "lamp", "title": "Lamp", "cost": 6, "duration": "1:30", "text": text}
        return small_game(tmp_path, json.dumps([card], ensure_ascii=False), more=more)

    return with_text


def styled(game):
    runs = cardwright.load(game).cards[0].texts["text"].runs
    return [(run.text, "b" * run.bold + "i" * run.italic + "@" * run.icon) for run in runs]


@pytest.mark.parametrize(
    ("typed", "runs"),
    [
        ("a **b** *c*", [("a ", ""), ("b", "b"), (" ", ""), ("c", "i")]),
        ("***a***", [("a", "bi")]),
        ("**a *b* c**", [("a ", "b"), ("b", "bi"), (" c", "b")]),
        ("<strong>a</strong><I>b</I><br/>c", [("a", "b"), ("b", "i"), ("\nc", "")]),
        ("**{{ cost }}**", [("6", "b")]),
        ("2:heart: each", [("2", ""), ("heart", "@"), (" each", "")]),
        (r"\*a\*", [("*a*", "")]),
        ("X:zap: or Y:zap::heart:", [("X", ""), ("zap", "@"), (" or Y", ""), ("zap", "@"), ("heart", "@")]),
        ("Cost:gold:zap:.", [("Cost:gold", ""), ("zap", "@"), (".", "")]),
        (r"Run.\nthen\nRest\n\nand\r\nsleep</br>x", [("Run.\nthen\nRest\n\nand\nsleep\nx", "")]),
        (r"C:\\nEW", [(r"C:\nEW", "")]),
    ],
)
def test_markup(game, typed, runs):
    assert styled(game(typed)) == runs


@pytest.mark.parametrize(
    "typed",
    [
        "R&D; &amp <target> <X",
        "2*3*4 and 2 * 3 * 4",
        "*At the end, score.",
        "**Unclosed",
        "<b>Unclosed",
        "10:30:45 a:b:c",
        r"C:\new",
        "{gold} {# x #} {% y %} #1",
    ],
)
def test_other_signs_print_as_typed(game, typed):
    assert styled(game(typed)) == [(typed, "")]


@pytest.mark.parametrize(
    ("expression", "printed"),
    [
        ("cost / 2", "3"),
        ("cost / 4", "1.5"),
        ("(1 - cost) | abs", "5"),
        ("'dear' if cost > 5 else 'cheap'", "dear"),
        ("title", "Lamp"),
        ("cards.lamp.cost", "6"),
        ("duration", "1 minute 30 seconds"),
        ("turns(1) ~ '' if false else turns(cost)", "6 turns"),
        ("turns(1)", "1 turn"),
    ],
)
def test_expressions(game, expression, printed):
    (card,) = cardwright.list_cards(game(f"{{{{ {expression} }}}}"))
    assert card["text"].replace("\u00a0", " ") == printed


@pytest.mark.parametrize(
    "expression",
    [
        "cots",
        "cost +",
        "cost / 0",
        "9 ** 9 ** 9",
        "'a' * 99999999",
        "title.__class__",
        "cost.real",
        "title()",
        "cost | attr('real')",
        "range(99999999)",
        "text",
        "turns(title)",
        "(" * 200 + "1" + ")" * 200,
    ],
    ids=lambda expression: expression[:20],
)
def test_a_bad_expression_is_an_error_on_its_line(game, expression):
    problem = only_problem(game(f"{{{{ {expression} }}}}"))
    assert (problem.id, problem.span.file.name) == ("bad-expression", "cards.yaml")


def test_a_counted_word_that_hides_the_cards_is_blamed(game):
    problem = only_problem(game("{{ cards.lamp.cost }}", COUNTED.replace("{turns:", "{cards:")))
    assert "counted word named `cards`" in problem.hint


def test_an_icon_that_does_not_exist_is_a_warning(game):
    problem = only_problem(game("Gain a :haert:."))
    assert (problem.severity, problem.hint) == (
        "warning",
        "did you mean `heart`? Or add your own as `icons/haert.svg`",
    )


@pytest.mark.parametrize(
    ("written", "printed"),
    [("5 min", "5 minutes"), ("1 minute", "1 minute"), ("90s", "1 minute 30 secondes")],
)
def test_durations_print_in_the_cards_language(tmp_path, written, printed):
    deck = write(tmp_path / "deck.yaml", f"- duration: {written}\n  text: '{{{{ duration }}}}'")
    assert cardwright.list_cards(deck, "fr")[0]["text"].replace("\u00a0", " ") == printed


def test_text_beyond_the_smallest_size_says_by_how_much(tmp_path):
    layout = "front: [{text: '{{ text }}', box: [0, 0, 50, 24pt], size: 12, min-size: 8, leading: 1}]"
    assert cardwright.check(small_game(tmp_path, '- text: "a<br>b<br>c"', layout)) == []
    problem = only_problem(small_game(tmp_path, '- text: "a<br>b<br>c<br>d"', layout))
    # Four lines of 8 pt in a box of 24 pt: 8 pt, or 2.8 mm, too many.
    assert (problem.id, problem.span.file.name) == ("text-overflow", "cards.yaml")
    assert "2.8 mm" in problem.message


def test_a_character_that_no_font_has_is_an_error(game):
    problem = only_problem(game("A \ue123 sign"))
    assert problem.id == "missing-glyph"
    assert "U+E123" in problem.message


def test_cards_labels_and_the_rulebook_quote_labels_in_each_language(run, tmp_path):
    more = """\
        labels: {armor: "**Armor**", gain: "Gain {{ cards.wall.cost }} {{ labels.armor }}"}
        rulebook: {file: rules.md}
    """
    small_game(tmp_path, "- {id: wall, cost: 2, text: '{{ labels.gain }}.'}", more=more)
    write(tmp_path / "rules.md", "Never lose {{ labels.armor }}.")
    assert cardwright.check(tmp_path) == []
    assert styled(tmp_path) == [("Gain 2 ", ""), ("Armor", "b"), (".", "")]
    assert run("translate", ".", "--lang", "de").exit_code == 0
    catalog = polib.pofile(tmp_path / "locales/de.po")
    for entry in catalog:
        entry.msgstr = entry.msgid.replace("Armor", "Panzer").replace("Gain", "Nimm")
    catalog.save()
    german = cardwright.load(tmp_path, "de")
    assert german.cards[0].text == "Nimm 2 Panzer."
    assert german.rulebook.blocks[0].texts[0].plain == "Never lose Panzer."


@pytest.mark.parametrize(
    ("labels", "words"),
    [
        ("{a: '{{ labels.b }}', b: '{{ labels.a }}'}", "ends up quoting itself"),
        ("{a: '{{ cots }}'}", "in the label `a`"),
        ("{b: B}", "there is no `a`"),
        (json.dumps({"a" * n: "{{ labels.%s }}" % ("a" * (n + 1)) for n in range(1, 200)}), "deep"),
    ],
    ids=["circle", "fault", "missing", "chain"],
)
def test_a_label_that_cannot_be_quoted_is_an_error_on_the_card(game, labels, words):
    found = cardwright.check(game("{{ labels.a }}", f"labels: {labels}"))
    (problem,) = (each for each in found if each.span.file.name == "cards.yaml" and each.severity == "error")
    assert (problem.id, words in problem.message) == ("bad-expression", True)


def test_a_field_that_another_text_quotes_is_not_called_unprinted(tmp_path):
    cards = "- {id: axe, title: Axe, damage: 3}\n- {title: Smith, text: 'Axes deal {{ cards.axe.damage }}.'}"
    assert cardwright.check(small_game(tmp_path, cards)) == []
