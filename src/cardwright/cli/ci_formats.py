"""Diagnostics for CI: GitHub's annotations, and SARIF."""

from collections.abc import Mapping, Sequence
from importlib.metadata import version
from pathlib import Path
from typing import Any
from urllib.parse import quote

from cardwright.cli.diagnostics import details, json_text
from cardwright.model.diagnostics import CheckInfo, Diagnostic, Severity
from cardwright.model.paths import relative_name

_COMMANDS = {Severity.ERROR: "error", Severity.WARNING: "warning", Severity.NOTE: "notice"}
_IN_MESSAGE = str.maketrans({"%": "%25", "\r": "%0D", "\n": "%0A"})
_IN_PROPERTY = _IN_MESSAGE | str.maketrans({":": "%3A", ",": "%2C"})
_SARIF_SCHEMA = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"


def as_github(diagnostics: Sequence[Diagnostic]) -> str:
    return "".join(map(_annotation, diagnostics))


def as_sarif(diagnostics: Sequence[Diagnostic], manual: Mapping[str, CheckInfo]) -> str:
    ids = sorted({found.id for found in diagnostics} & manual.keys())
    driver = {
        "name": "cardwright",
        "version": version("cardwright"),
        "rules": [_rule(manual[id]) for id in ids],
    }
    run = {
        "tool": {"driver": driver},
        "columnKind": "unicodeCodePoints",
        "results": list(map(_result, diagnostics)),
    }
    return json_text({"$schema": _SARIF_SCHEMA, "version": "2.1.0", "runs": [run]})


def _annotation(found: Diagnostic) -> str:
    file, line, column, length = found.span[:4]
    properties = {
        "file": relative_name(file),
        "line": line,
        "col": column,
        "endColumn": column + max(length, 1) - 1,
        "title": found.id,
    }
    written = ",".join(f"{name}={str(value).translate(_IN_PROPERTY)}" for name, value in properties.items())
    # GitHub shows ten annotations of a severity. Of the rest, its log has only the message.
    message = f"{relative_name(file)}:{line}:{column}: [{found.id}] {_with_hint(found)}"
    return f"::{_COMMANDS[found.severity]} {written}::{message.translate(_IN_MESSAGE)}\n"


def _rule(entry: CheckInfo) -> dict[str, Any]:
    return {
        "id": entry.id,
        "shortDescription": {"text": entry.summary},
        "fullDescription": {"text": " ".join(entry.manual.split())},
        "help": {"text": entry.manual, "markdown": entry.manual},
        "defaultConfiguration": {"level": entry.severity},
    }


def _result(found: Diagnostic) -> dict[str, Any]:
    file, line, column, length = found.span[:4]
    path = relative_name(file)
    uri = file.as_uri() if Path(path).is_absolute() else quote(path, errors="surrogateescape")
    place = {
        "artifactLocation": {"uri": uri},
        "region": {"startLine": line, "startColumn": column, "endColumn": column + max(length, 1)},
    }
    return {
        "ruleId": found.id,
        "level": found.severity,
        # SARIF reads single braces as placeholders.
        "message": {"text": _with_hint(found).replace("{", "{{").replace("}", "}}")},
        "locations": [{"physicalLocation": place}],
        "properties": {name: value for name, value in details(found).items() if value is not None},
    }


def _with_hint(found: Diagnostic) -> str:
    return f"{found.message}\nhint: {found.hint}"
