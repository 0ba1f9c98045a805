"""No file makes a reader end in a traceback, and no table is misread."""

import csv
import io
import json
import re
import zipfile

import pytest
import xlsxwriter
from hypothesis import strategies as st
from support import small_game

import cardwright

pytestmark = pytest.mark.soak


def is_read(source):
    """Whether it gives cards. If it is refused, that is with a place, a cause and a hint."""
    try:
        cards = cardwright.list_cards(source)
    except cardwright.ContentError as error:
        faults = error.diagnostics
    else:
        json.dumps(cards, ensure_ascii=False).encode()
        return bool(cards)
    assert faults
    assert all(d.message and d.hint and d.span.line > 0 and d.span.column > 0 for d in faults)
    return False


def pieced(*pieces):
    return st.lists(st.sampled_from(pieces), max_size=25).map("".join)


TABLES = pieced(
    *(
        "title", "Qty", "text", "id", "tags", "each.a", "each", "allow", "Durée (min)", "Nombre", "Total",
        "color",
    ),
    *(
        ",", ",", ";", "\t", "\n", "\n", "\r", '"', "\\", "sep=", " ", "1", "0", "²", "1.000", "é", "{{",
        "}}", ".",
    ),
)  # fmt: skip
YAMLS = pieced(
    *(
        "- ", "cards", "title", "text", "each", "copies", "id", "tags", ": ", "  ", ", ", "&a ", "*a", "<<",
        "? ",
    ),
    *("{{", "}}", "---", *":\n[]{}!#\"'|1é\t\\\u2028"),
)  # fmt: skip
JSONS = pieced(
    *'[]{}:,"\\\n', '"title"', '"cards"', '"qty"', '"each"', "1", "1e999", "null", "true", "\\ud800"
)
KEYWORDS = [
    *({"type": kind} for kind in ("integer", "array", "object", "null", ["string", "boolean"], "int", [])),
    *({"$ref": target} for target in ("#", "#/properties/a", "#/$defs/a", "", "%")),
    *({"pattern": pattern} for pattern in ("^A", "(", 3)),
    *(
        {"enum": [1, [], {}]},
        {"const": {}},
        {"required": ["b"]},
        {"format": "time-span"},
        {"uniqueItems": True},
    ),
    *({"multipleOf": 0.3}, {"minItems": 2}, {"dependentRequired": {"a": ["b"]}}, {}, True, False, [], "a"),
]
SCHEMAS = st.recursive(
    st.sampled_from(KEYWORDS),
    lambda inner: (
        st.dictionaries(
            st.sampled_from(
                ["items", "not", "if", "then", "contains", "propertyNames", "additionalProperties"]
            ),
            inner,
            max_size=2,
        )
        | st.dictionaries(
            st.sampled_from(["allOf", "anyOf", "oneOf"]), st.lists(inner, max_size=2), max_size=1
        )
    ),
    max_leaves=4,
)


@pytest.mark.parametrize("name", ["a.csv", "a.json", "a.yaml", "a.xlsx"])
def test_any_bytes(for_many, tmp_path, name):
    sound = {"a.csv": b"title\nA", "a.json": b'[{"title": "A"}]', "a.yaml": b"- title: A"}
    (tmp_path / name).write_bytes(sound.get(name, b"PK\x03\x04"))
    assert is_read(tmp_path / name) == (name in sound)

    @for_many(st.sampled_from([b"", b"\xff\xfe", b"\xef\xbb\xbf", b"PK\x03\x04", b"title\n"]), st.binary())
    def _(start, rest):
        (tmp_path / name).write_bytes(start + rest)
        is_read(tmp_path / name)


def test_anything_like_a_table(for_many, tmp_path):
    read = set()

    @for_many(
        TABLES, st.sampled_from([{}, {"title": 1}, {"text": "B", "id": ""}]), st.sampled_from([None, 0, 2])
    )
    def _(text, columns, header):
        (tmp_path / "a.csv").write_bytes(text.encode())
        read.add(is_read(cardwright.card_file(tmp_path / "a.csv", map=columns, header=header)))

    assert read == {True, False}


def test_anything_like_yaml(for_many, tmp_path):
    faults = []

    @for_many(YAMLS | st.just("- title: A"))
    def _(text):
        (tmp_path / "a.yaml").write_bytes(text.encode())
        faults.append(cardwright.check(tmp_path / "a.yaml"))
        assert all(found.message and found.hint for found in faults[-1])

    assert set(map(bool, faults)) == {True, False}


def test_anything_like_json(for_many, tmp_path):
    read = set()

    @for_many(JSONS | SCHEMAS.map(json.dumps) | st.just('[{"title": "A"}]'))
    def _(text):
        (tmp_path / "a.json").write_bytes(text.encode())
        read.add(is_read(tmp_path / "a.json"))

    assert read == {True, False}


def test_anything_like_a_schema(for_many, tmp_path):
    read = set()

    @for_many(SCHEMAS, st.sampled_from([None, "a", "a", "title", "id", "copies", "cost"]))
    def _(schema, field):
        cards = "- {title: A, a: 1, id: 5min, copies: 2, cost: 1}\n- {a: [b]}\n- {a: {a: c}}"
        written = json.dumps({"properties": {"a": {}, field: schema}} if field else schema)
        read.add(is_read(small_game(tmp_path, cards, more=f"schema: {written}")))

    assert read == {True, False}


ODS = """<a><table:table table:name="S"><table:table-row table:number-rows-repeated="1">
<table:table-cell table:number-columns-repeated="1"><text:p>title</text:p></table:table-cell>
<table:table-cell><text:p>qty</text:p></table:table-cell></table:table-row><table:table-row>
<table:table-cell table:number-rows-spanned="2"><text:p>A<text:s text:c="2"/>b</text:p></table:table-cell>
<table:table-cell office:value-type="float" office:value="2"><text:p>2.0</text:p></table:table-cell>
</table:table-row></table:table></a>"""


def xlsx_parts():
    with xlsxwriter.Workbook(saved := io.BytesIO()) as book:
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, ["title", "qty", "text"])
        sheet.write_row(1, 1, [2, 0.5], book.add_format({"num_format": "0.0"}))
        sheet.merge_range("A2:A3", "A")
    with zipfile.ZipFile(saved) as archive:
        return {name: archive.read(name).decode() for name in archive.namelist() if "theme" not in name}


@pytest.mark.parametrize("parts", [xlsx_parts(), {"content.xml": ODS}], ids=["xlsx", "ods"])
def test_a_workbook_with_any_value_changed(for_many, tmp_path, parts):
    values = re.compile(r'(?<==")(?!http)[^"]*|(?<=>)[^<\n]+')
    places = [
        (name, found) for name in parts if "docProps" not in name for found in values.finditer(parts[name])
    ]
    odd = st.sampled_from(
        ["", "-1", "0", "nan", "1e999", "9" * 30, "é1", "A0", "A9:A1", "e", "s", "..", "&lt;"]
    )

    read = []

    @for_many(st.sampled_from(places), odd | st.text("0#?.,;%[]hmsdy/\\_*@E+ ", max_size=8))
    def _(place, value):
        changed, found = place
        with zipfile.ZipFile(tmp_path / "a.xlsx", "w") as archive:
            for name, text in parts.items():
                archive.writestr(
                    name, text[: found.start()] + value + text[found.end() :] if name == changed else text
                )
        read.append(is_read(tmp_path / "a.xlsx"))

    assert sum(read) > len(read) / 4


def test_what_the_csv_module_writes_is_read_back(for_many, tmp_path):
    cell = st.text("ab é,;|\t\"'\n\\=", min_size=1, max_size=8).map(lambda text: f"x{text}x") | st.text(
        'a",; \\', max_size=4
    ).map(lambda text: f'"{text}\\')

    @for_many(
        st.lists(st.tuples(cell, cell), min_size=1, max_size=5), st.sampled_from(",;\t|"), st.booleans()
    )
    def _(rows, separator, quote_all):
        with (tmp_path / "a.csv").open("w", newline="", encoding="utf-8") as file:
            csv.writer(file, delimiter=separator, quoting=int(quote_all)).writerows(
                [("title", "text"), *rows]
            )
        cards = cardwright.load(tmp_path / "a.csv").cards
        assert [(card.fields["title"], card.fields["text"]) for card in cards] == rows
