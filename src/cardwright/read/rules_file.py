"""Reads and validates a rules file, and gives the schema of its game's cards."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from cardwright.model import limits
from cardwright.model.diagnostics import BAD_VALUE, TOO_LARGE, Report
from cardwright.model.file_source import FileSource
from cardwright.model.phrases import Phrase
from cardwright.model.rules_file import RulesFile
from cardwright.read.document import NEWER_FORMAT
from cardwright.read.schema import Schema, bundled_schema
from cardwright.read.schema.validation import Validator
from cardwright.read.yaml import read_yaml

FORMAT = 1


def read_rules(path: Path, language: str, report: Report, files: FileSource) -> RulesFile | None:
    document = read_yaml(path, report, files)
    if document is None:
        return None
    origin = document.origin
    written = document.data.get("format") if isinstance(document.data, dict) else None
    if isinstance(written, str) and re.fullmatch("[0-9]{1,8}", written) and int(written) > FORMAT:
        message = f"these rules are in format {written}, and this cardwright reads up to format {FORMAT}"
        report.error(NEWER_FORMAT, origin.at("format"), message, "upgrade cardwright")
        return None
    strings = list(_strings(document.data))
    if len(strings) > limits.RULE_VALUES:
        message = f"these rules have more than {limits.RULE_VALUES:,} keys and values"
        report.error(TOO_LARGE, origin.span, message, "write repeated steps once, as an effect to `run`")
        return None
    data = Validator(bundled_schema("rules.schema.json")).read(document, report)
    if data is None:
        return None
    least, most = _player_range(data)
    if least > most:
        report.error(BAD_VALUE, origin.at("players", "max"), "`max` is less than `min`", "swap them")
        return None
    texts = {
        name: Phrase(effect["text"].strip(), origin.at("effects", name, "text"), language)
        for name, effect in (data.get("effects") or {}).items()
        if effect and "text" in effect
    }
    words = frozenset(word for string in strings for word in re.findall(r"\w+", string))
    return RulesFile(data, origin, texts, words, range(least, most + 1))


def cards_schema() -> Schema:
    """Cards may have any fields, as in a game without rules, and an `effect`."""
    card = bundled_schema("cards.schema.json#/$defs/card")
    effect = bundled_schema("rules.schema.json#/$defs/card-effect")
    return {**card, "properties": {**card["properties"], "effect": effect}, "additionalProperties": True}


def _player_range(data: Any) -> tuple[int, int]:
    players = data["players"]
    return (players["min"], players["max"]) if isinstance(players, dict) else (players, players)


def _strings(data: Any) -> Iterator[str]:
    if isinstance(data, dict):
        for key, value in data.items():
            yield key
            yield from _strings("" if key == "text" else value)
    elif isinstance(data, list):
        for item in data:
            yield from _strings(item)
    else:
        yield str(data)
