from hypothesis import given, settings
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

from cardwright.read.schema.quick_validation import quick_test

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
        "enum": st.lists(DATA, max_size=3),
        "required": st.lists(KEYS, max_size=2, unique=True),
        "minimum": st.integers(0, 2),
        "maximum": st.integers(0, 2),
        "pattern": st.just("^a"),
        "uniqueItems": st.just(True),
        "properties": st.dictionaries(KEYS, inner, max_size=2),
        "if": st.just({"required": ["a"]}) | inner,
        **dict.fromkeys(("additionalProperties", "items", "propertyNames", "then", "else", "not"), inner),
        **dict.fromkeys(("allOf", "anyOf", "oneOf"), st.lists(inner, min_size=1, max_size=2)),
    }
    chosen = st.lists(st.sampled_from(sorted(keywords)), min_size=1, max_size=3, unique=True)
    return chosen.flatmap(lambda names: st.fixed_dictionaries({name: keywords[name] for name in names}))


@settings(max_examples=250)
@given(st.recursive(st.booleans(), schemas_around, max_leaves=4), st.lists(DATA, min_size=6, max_size=6))
def test_the_shortcut_never_passes_what_jsonschema_refuses(schema, samples):
    passes, reference = quick_test(schema), Draft202012Validator(schema)
    assert [data for data in samples if passes(data) and not reference.is_valid(data)] == []
