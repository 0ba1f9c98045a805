"""A game without an engine, checked by its own schema and its decks' rules."""

import json

import pytest
from support import only_problem, write

import cardwright

CARDS = """\
- {id: ace, title: Ace, suit: red, rank: 1, copies: 2, beats: [two]}
- {id: two, title: Two, suit: red, rank: 2, tags: [low]}
- {id: three, title: Two, suit: blue, rank: 2}
"""
QUIET = "checks: {unused-field: off}\n"


@pytest.fixture
def game(tmp_path):
    def written(deck="", top="", cards=CARDS, file="cards.yaml"):
        write(tmp_path / file, cards)
        text = f"format: 1\ntitle: T\ndecks:\n  main:\n    cards: {file}\n    {deck}\n{QUIET}{top}\n"
        return write(tmp_path / "game.yaml", text).parent

    return written


@pytest.mark.parametrize(
    "rule",
    [
        "total: 4",
        "total: {min: 4, max: 4}",
        "counts: {suit: {red: 3, blue: {max: 1}, green: 0}, rank: 2, tags: {low: 1}}",
        "unique: [id, [suit, rank]]",
        "references: {beats: main.id}",
        "each-card: ['rank < 3', '{{ not beats or copies == 2 }}']",
    ],
)
def test_a_rule_that_holds(game, rule):
    assert cardwright.check(game(f"require: {{{rule}}}")) == []


@pytest.mark.parametrize(
    ("rule", "id", "place", "words"),
    [
        ("total: 5", "deck-total", "game.yaml:6", "has 4 cards, and must have 5 add 1 card"),
        ("total: {max: 3}", "deck-total", "game.yaml:6", "at most 3 remove 1 card"),
        ("counts: {suit: {min: 2}}", "deck-count", "game.yaml:6", "1 card whose suit is `blue`"),
        ("counts: {suit: {bleu: 1}}", "deck-count", "game.yaml:6", "did you mean `blue`?"),
        ("counts: {siut: 1}", "deck-count", "game.yaml:6", "did you mean `suit`?"),
        ("unique: [title]", "repeated-value", "cards.yaml:3", "on line 2, has the same title `Two`"),
        ("unique: [titel]", "repeated-value", "game.yaml:6", "did you mean `title`?"),
        ("references: {beats: title}", "broken-reference", "cards.yaml:1", "did you mean `Two`?"),
        ("references: {beats: mian.id}", "broken-reference", "game.yaml:6", "did you mean `main`?"),
        ("each-card: \"suit == 'red'\"", "unmet-condition", "cards.yaml:3", "suit is blue"),
        ("each-card: 'rnak > 0'", "unmet-condition", "game.yaml:6", "did you mean `rank`?"),
        ("each-card: 'rank >'", "unmet-condition", "game.yaml:6", "not an expression"),
        ("each-card: '1 / (rank - 1)'", "unmet-condition", "cards.yaml:1", "cannot be tested"),
        ("totl: 4", "unknown-key", "game.yaml:6", "did you mean `total`?"),
    ],
)
def test_a_rule_that_is_broken(game, rule, id, place, words):
    problem = only_problem(game(f"require: {{{rule}}}"))
    assert (problem.id, f"{problem.span.file.name}:{problem.span.line}") == (id, place)
    assert words in f"{problem.message} {problem.hint}"


SCHEMA = {
    "required": ["power"],
    "properties": {
        "power": {"$ref": "#/$defs/small"},
        "code": {"type": "string", "pattern": "^[0-9]{3}$"},
        "rare": {"type": "boolean"},
        "type": {"enum": ["Spell", "Ally"]},
        "title": {"maxLength": 8},
    },
    "if": {"properties": {"type": {"const": "Ally"}}, "required": ["type"]},
    "then": {"required": ["cost"]},
    "$defs": {"small": {"type": "integer", "maximum": 9}},
}


@pytest.mark.parametrize(
    ("card", "words"),
    [
        ("title: A", "`power` is missing"),
        ("title: A, power: 10", "at most 9"),
        ("title: A, pwoer: 1", "did you mean `power`?"),
        ("title: A, power: 1, code: 12", "make it match `^[0-9]{3}$`"),
        ("title: A, power: 1, type: Spel", "did you mean `Spell`?"),
        ("title: A, power: 1, type: Ally", "`cost` is missing"),
        ("title: Much too long, power: 1", "at most 8"),
        ("title: A, power: 1, copies: 5000", "at most 1,000"),
    ],
)
def test_a_card_that_breaks_the_schema(game, tmp_path, card, words):
    write(tmp_path / "fields.json", json.dumps(SCHEMA))
    problem = only_problem(game(top="schema: fields.json", cards=f"- {{power: 1}}\n- {{{card}}}"))
    assert problem.span.line == 2
    assert words in f"{problem.message} {problem.hint}"


def test_the_schema_gives_a_table_its_types(game):
    rows = "Name;Power;Code;Rare;Type;Notes\n12;2,0;123;VRAI;Spell;x\n"
    folder = game(f"schema: {json.dumps(SCHEMA)}", cards=rows, file="cards.csv")
    (card,) = cardwright.list_cards(folder)
    assert (card["title"], card["power"], card["code"], card["rare"]) == ("12", 2, "123", True)
    assert "type" in cardwright.load(folder).cards[0].texts
    assert any("`Notes` is no field" in found.message for found in cardwright.check(folder))


@pytest.mark.parametrize(
    ("schema", "words"),
    [
        ("{properties: {a: {minimun: 1}}}", "did you mean `minimum`?"),
        ("{properties: {a: {type: int}}}", "cannot be `int`"),
        ("{properties: {a: {pattern: '(?=a)'}}}", "look-ahead"),
        ("{properties: {a: {$ref: '#/$defs/b'}}}", "there is no `b`"),
        ("{properties: {a: {$ref: ../other.json}}}", "not a definition in this schema"),
        ("{properties: {id: {format: time-span}}}", "cannot be a duration"),
        ("{propertyNames: []}", "must be a mapping"),
        ("{allOf: [{$ref: '#'}]}", "refers to itself"),
        ("../fields.json", "outside the game's folder"),
    ],
)
def test_a_schema_that_will_not_do(game, schema, words):
    problem = only_problem(game(f"schema: {schema}"))
    assert (problem.span.file.name, problem.span.line) == ("game.yaml", 6)
    assert words in f"{problem.message} {problem.hint}"


def test_a_condition_cannot_search_a_large_deck_for_each_card(game):
    rule = "require: {each-card: \"decks.main | where('title')\"}"
    assert "500,000" in only_problem(game(rule, cards="- title: A\n" * 800)).message
