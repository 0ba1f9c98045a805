"""The tables of the manual list what the product has."""

import dataclasses
import json
import re

from manual.pages import page
from support import REPOSITORY, write

import cardwright
from cardwright import rules
from cardwright.games.complices.effects import EFFECTS


def test_the_table_of_effects_is_the_engines():
    section = page("complices.md").partition("## Options")[0]
    rows = re.findall(r"^\| `([\w-]+)` \| (chance|obstacle|both) \|([^|]*)\|", section, re.MULTILINE)
    documented = {name: (decks, set(re.findall(r"\w+", parameters))) for name, decks, parameters in rows}
    assert documented == {
        name: ("both" if len(entry.decks) == 2 else entry.decks[0], set(entry.parameters))
        for name, entry in EFFECTS.items()
    }


def test_each_listed_column_name_gives_its_field(tmp_path):
    values = {"copies": 2, "image": "a.png", "icon": "lamp", "color": "teal", "duration": "5\xa0minutes"}
    rows = re.findall(r"^\| `(\w+)` \| ([A-Z].*) \|$", page("spreadsheets.md"), re.MULTILINE)
    assert len(rows) > 10
    for field, names in rows:
        value, other = values.get(field, "x"), "text" if field == "title" else "title"
        for name in names.split(", "):
            (card,) = cardwright.list_cards(write(tmp_path / "a.csv", f"{name},{other}\n{value},y\n"))
            assert card[field] == ([value] if field == "tags" else value), name


def test_every_public_name_is_described():
    assert [name for name in cardwright.__all__ if f"| `{name}" not in page("python.md")] == []
    assert all(getattr(cardwright, name).__name__ == name for name in cardwright.__all__)


def test_the_manual_gives_each_size_in_the_schema():
    schema = json.loads((REPOSITORY / "schemas/layout.schema.json").read_text(encoding="utf-8"))
    sizes = schema["properties"]["size"]["anyOf"][0]["enum"]
    assert [name for name in sizes if f"| `{name}` |" not in page("layouts.md")] == []


def test_the_page_names_everything_that_the_kit_exports():
    quoted = set(re.findall(r"\w+", " ".join(re.findall(r"`([^`\n]+)`", page("rule-sets.md")))))
    classes = (rules.Engine, rules.State, rules.Narrator, rules.Move, rules.Event, rules.Fault, rules.Figure)
    members = {name for each in classes for name in vars(each) if not name.startswith("_")}
    fields = {field.name for field in dataclasses.fields(rules.RuleSet)}
    assert {*rules.__all__, *members, *fields} - quoted == set()
