import pytest
from support import only_problem, write

import cardwright


@pytest.fixture
def deck(tmp_path):
    return lambda text: write(tmp_path / "deck.yaml", text)


@pytest.mark.parametrize(
    "typed", ["No", "Off", "010", "1.10", "2:1", "2024-13-01", "null", "~", "1e3", "true", "0x1F"]
)
def test_text_that_looks_like_a_value_prints_as_typed(deck, typed):
    (card,) = cardwright.list_cards(deck(f"- title: {typed}\n  text: {typed}"))
    assert (card["title"], card["text"]) == (typed, typed)


def test_a_games_own_field_is_a_number_only_when_nothing_is_lost(deck):
    (card,) = cardwright.list_cards(deck("- {a: 3, b: 2.5, c: 007, d: 1.10, e: true, f: No, g: '3'}"))
    assert [card[name] for name in "abcdefg"] == [3, 2.5, "007", "1.10", True, "No", "3"]


@pytest.mark.parametrize(
    "typed",
    [
        "Bonus : rejouez",
        "{{ cost }} coins",
        "{{ cost }}",
        "**Draw** two",
        "*Sigh*",
        '"Run" he said',
        "[Fire] burns",
        "!Stop now",
        "@home",
        "Choose:",
    ],
)
def test_text_that_needs_quotes_is_shown_with_them(deck, typed):
    problem = only_problem(deck(f"- cost: 2\n  text: {typed}\n  title: A\n"))
    quoted = '"' + typed.replace('"', '\\"') + '"'
    assert (problem.id, problem.span.line) == ("yaml-syntax", 2)
    assert f"text: {quoted}" in problem.hint


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("- title: A\n  text: One\n  text: Two", 3, "on line 2 and on line 3"),
        ("- title: Card #3", 1, 'title: "Card #3"'),
        ("- title: A\n  color: #aa3355", 2, 'color: "#aa3355"'),
        ("- title: A\n\ttext: B", 2, "a tab"),
        ("- title: A\n\u00a0\u00a0text: B", 2, "no-break space"),
        ("- title: A\n  text:B\n  cost: 1", 2, "a space must follow"),
        ("// my deck\ncards:\n  - title: A", 1, "comments begin with `#`"),
        ('- title: A\n  text: "Never closed\n- title: B', 2, "never closed"),
        ("- {title: A, text: Roll, then draw}", 1, "a comma ended the value"),
        ("- title: A\n  text: Bell\x07", 2, "U+0007"),
        ("- title: A\n---\n- title: B", 3, "a second document"),
        ("- title: A\n  copies: 1001", 2, "at most 1,000"),
        ("- title: A\n  copies: two", 2, "a whole number"),
        ("- title: A\n  each: {hue: red}", 2, "write `[red]`"),
        ("- title: A\n  duration: 5", 2, "a number and a unit"),
        ("- titel: A", 1, "did you mean `title`?"),
        ("card:\n  - title: A", 1, "did you mean `cards`?"),
        ("- {id: a}\n- {id: a}", 2, "already taken"),
        ("- {id: a, each: {n: [1, 2]}, text: '{{ n }}'}\n- {id: a-2}", 2, "already taken"),
        ("", 1, "no card to print"),
        ("- title: " + "a" * 10_001, 1, "the limit is 10,000"),
        ("- " + "[" * 40 + "]" * 40, 1, "more than 32 deep"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_slip_gets_its_line_its_cause_and_a_fix(deck, text, line, words):
    problem = only_problem(deck(text))
    assert (problem.severity, problem.span.line) == ("error", line)
    assert words in f"{problem.message} {problem.hint}"


def test_one_run_tells_every_fault(deck):
    found = cardwright.check(deck("- text: A : b\n- copies: -1\n- text: C : d\n- icon: haert\n"))
    assert [problem.span.line for problem in found] == [1, 2, 3, 4]


def test_an_ordinary_comment_is_no_fault(deck):
    assert cardwright.check(deck("# Lamps\n- title: Lamp  # for now\n  copies: 2 #two\n")) == []


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_from_windows_read_the_same(tmp_path, encoding):
    (tmp_path / "deck.yaml").write_bytes("- title: Été\r\n  text: |\r\n    a\r\n    b\r\n".encode(encoding))
    (card,) = cardwright.list_cards(tmp_path / "deck.yaml")
    assert (card["title"], card["text"]) == ("Été", "a\nb")


def test_each_makes_a_card_for_every_combination(deck):
    cards = cardwright.list_cards(
        deck("- {id: pip, each: {suit: [Cœur, Pique], n: [1, 2]}, text: '{{ n }} {{ suit }}'}")
    )
    assert {card["id"]: card["text"] for card in cards} == {
        "pip-coeur-1": "1 Cœur",
        "pip-coeur-2": "2 Cœur",
        "pip-pique-1": "1 Pique",
        "pip-pique-2": "2 Pique",
    }


def test_anchors_share_fields(deck):
    cards = cardwright.list_cards(deck("- &lamp {title: Lamp, cost: 2}\n- {<<: *lamp, title: Torch}"))
    assert [(card["title"], card["cost"]) for card in cards] == [("Lamp", 2), ("Torch", 2)]


def test_aliases_cannot_multiply_without_end(deck):
    levels = "".join(f"  l{n + 1}: &l{n + 1} [{', '.join([f'*l{n}'] * 10)}]\n" for n in range(12))
    assert only_problem(deck(f"- l0: &l0 [x]\n{levels}")).id == "too-large"
