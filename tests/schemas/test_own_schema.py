"""A game's own schema means what JSON Schema and RE2 say, whichever of the two validators judges it."""

import json
import re

import pytest
from hypothesis import strategies as st
from jsonschema import Draft202012Validator
from support import only_problem, small_game

import cardwright
from cardwright.read.schema.compiled import compiled

KEYS = st.sampled_from("abc")
SCALARS = st.sampled_from([None, True, False, 0, 1, 2, 1.0, 1.5, "", "a", "bc"])
DATA = st.recursive(
    SCALARS, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner), max_leaves=4
)
SIZES = {
    f"{bound}{what}": st.integers(0, 2)
    for bound in ("min", "max")
    for what in ("Items", "Length", "Properties")
}


def schemas_around(inner):
    keywords = {
        **SIZES,
        "type": st.sampled_from(
            ["array", "boolean", "integer", "number", "object", "string", ["null", "string"]]
        ),
        "enum": st.lists(DATA, min_size=1, max_size=3),
        "const": DATA,
        "multipleOf": st.sampled_from([0.5, 2]),
        "exclusiveMinimum": st.integers(0, 2),
        "dependentRequired": st.just({"a": ["b"]}),
        "required": st.lists(KEYS, max_size=2, unique=True),
        "minimum": st.integers(0, 2),
        "maximum": st.integers(0, 2),
        "pattern": st.just("^a"),
        "uniqueItems": st.just(True),
        "properties": st.dictionaries(KEYS, inner, max_size=2),
        "if": st.just({"required": ["a"]}) | inner,
        **dict.fromkeys(
            ("additionalProperties", "items", "propertyNames", "then", "else", "not", "contains"), inner
        ),
        **dict.fromkeys(("allOf", "anyOf", "oneOf"), st.lists(inner, min_size=1, max_size=2)),
    }
    chosen = st.lists(st.sampled_from(sorted(keywords)), min_size=1, max_size=3, unique=True)
    return chosen.flatmap(lambda names: st.fixed_dictionaries({name: keywords[name] for name in names}))


@pytest.mark.soak
def test_the_two_validators_agree(for_many):
    schemas = st.recursive(st.booleans(), schemas_around, max_leaves=4)

    @for_many(schemas, st.lists(DATA, min_size=6, max_size=6), sample=120, whole=3000)
    def _(schema, samples):
        quick, reference = compiled(schema), Draft202012Validator(schema)
        assert [*map(quick.is_valid, samples)] == [*map(reference.is_valid, samples)]


def game_with(folder, rule, *values):
    cards = json.dumps([{"title": "A", "a": value} for value in values], ensure_ascii=False)
    return small_game(folder, cards, more=f"schema: {json.dumps({'properties': {'a': rule}})}")


@pytest.mark.parametrize(
    ("pattern", "good", "bad"),
    [
        (r"^\w+$", "a_1", "é"),
        (r"^\d$", "3", "٣"),
        (r"a\b", "aé", "ab"),
        (r"^\pL+$", "été", "e1"),
        (r"^\p{^Greek}$", "a", "α"),
        (r"^[[:alpha:]]$", "b", ":"),
        (r"^\Qa.b\E$", "a.b", "axb"),
        (r"^a{,2}$", "a{,2}", "aa"),
        (r"^[\w-.[]+$", "a-.[", "a,"),
        (r"^[a&&b]$", "&", "c"),
        (r"^\<\101", "<A", "A"),
        (r"^.{2,1000}$", "éé", "é"),
    ],
)
def test_a_pattern_is_read_as_re2_reads_it(tmp_path, pattern, good, bad):
    rule = {"type": "string", "pattern": pattern}
    assert len(cardwright.load(game_with(tmp_path, rule, good)).cards) == 1
    assert only_problem(game_with(tmp_path, rule, bad)).hint == f"make it match `{pattern}`"


SLOW, LONG = {"pattern": "^(x+)+$"}, "x" * 60 + "!"


@pytest.mark.parametrize(
    ("rule", "value", "words"),
    [
        (SLOW, LONG, "cannot be `xxx"),
        ({"propertyNames": SLOW}, {LONG: 1}, "cannot be `xxx"),
        ({"additionalProperties": SLOW}, {"b": LONG}, "cannot be `xxx"),
        ({"patternProperties": {SLOW["pattern"]: {}}}, {LONG: 1}, "unknown key `patternProperties`"),
        ({"allOf": [{"pattern": f".{{{n}}}"} for n in range(100, 150)]}, "x", "large patterns"),
        ({"$ref": "other.json"}, 1, "not a definition in this schema"),
        ({"$dynamicRef": "other.json"}, 1, "unknown key `$dynamicRef`"),
        ({"required": ["b", "b"]}, {}, "`b` is missing"),
        ({"type": "number", "multipleOf": 0.1}, 0.35, "multiple of 0.1"),
    ],
)
def test_what_is_refused(tmp_path, rule, value, words):
    (tmp_path / "other.json").write_text("{}")
    with pytest.raises(cardwright.ContentError, match=re.escape(words)):
        cardwright.load(game_with(tmp_path, rule, value))


def test_a_multiple_is_judged_by_its_digits(tmp_path):
    assert len(cardwright.load(game_with(tmp_path, {"type": "number", "multipleOf": 0.1}, 0.3)).cards) == 1


def test_a_rule_set_s_key_patterns_are_left_to_one_validator():
    assert compiled({"items": {"patternProperties": {r"^\w$": {"type": "integer"}}}}) is None
