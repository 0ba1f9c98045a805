"""The page of checks is current, and covers every id that a diagnostic can have."""

import ast
import re
import runpy
from functools import cache

from manual.pages import page
from support import REPOSITORY

SOURCE = REPOSITORY / "src/cardwright"
PAGE = page("checks.md")
DOCUMENTED = set(re.findall(r"^### `(.+)`$", PAGE, re.MULTILINE))


def test_the_page_is_current():
    written = runpy.run_path(str(REPOSITORY / "scripts/write_checks_page.py"))["page"]()
    assert written == PAGE, "docs/checks.md is out of date: run `python scripts/write_checks_page.py`"


def test_every_id_in_the_source_has_an_entry():
    missing = ids_in_source() - DOCUMENTED
    assert not missing, "add these to checks/entries, then run `python scripts/write_checks_page.py`"


def test_every_entry_is_in_use():
    constants = {node.value for node in source_nodes() if isinstance(node, ast.Constant)}
    assert not DOCUMENTED - constants, "remove these from checks/entries"


def test_every_check_explains_itself():
    assert not re.findall(r"^### (.+)\n\n\*[^*]+\* *$", PAGE, re.MULTILINE)


@cache
def source_nodes():
    files = [path for path in SOURCE.rglob("*.py") if path.parent.name != "entries"]
    return [node for path in files for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))]


def ids_in_source():
    """The texts given as `id` to what makes a diagnostic, directly or through a helper or a table."""
    places = {"error": 0, "warning": 0, "note": 0, "Diagnostic": 0, "check": 0}
    places |= {"refuse": 3, "read": 3, "use": 3, "SettingError": 2}
    given = []
    for node in source_nodes():
        match node:
            case ast.Call(func=ast.Name(id=name) | ast.Attribute(attr=name)) if name in places:
                given += node.args[places[name] : places[name] + 1]
                given += [keyword.value for keyword in node.keywords if keyword.arg == "id"]
            case ast.Yield(value=ast.Tuple(elts=[first, ast.Call(), _, *_])):
                given.append(first)
            case ast.Assign(targets=[ast.Name(id=name)], value=ast.Dict(values=ids)) if name.endswith("_IDS"):
                given += ids
    branches = [part for node in given if isinstance(node, ast.IfExp) for part in (node.body, node.orelse)]
    return {node.value for node in given + branches if isinstance(node, ast.Constant)}
