"""Gives the text of a file the types that its schema asks for, then validates it."""

import re
from functools import cached_property, reduce
from operator import getitem
from typing import TYPE_CHECKING, Any

from cardwright.model.diagnostics import BAD_VALUE, Diagnostic, InputError, Report, Severity
from cardwright.model.places import Origin, Step
from cardwright.model.units import Duration
from cardwright.read.document import Document, Unquoted
from cardwright.read.schema import Expectation, Schema
from cardwright.read.schema.compiled import compiled

if TYPE_CHECKING:
    import jsonschema_rs

_WHOLE = re.compile(r"[+-]?\d{1,15}(\.0+)?")
_DECIMAL = re.compile(r"[+-]?(\d{1,15}\.\d{0,15}|\.\d{1,15})")
_TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


class Validator:
    """Reads documents against one schema."""

    def __init__(self, schema: Schema) -> None:
        self.schema = schema
        self.expects = Expectation([schema])

    def read(self, document: Document, report: Report) -> Any | None:
        """The typed data, or None when it has errors, which are then in the report."""
        durations: list[tuple[Step, ...]] = []
        holder: Any = [_typed(document.data, self.expects, (), durations)]
        errors = self._errors(holder[0], document.origin)
        # The schema sees a duration as text, so it is converted last.
        for path in durations:
            *steps, last = 0, *path
            parent = reduce(getitem, steps, holder)
            try:
                parent[last] = Duration.parse(parent[last])
            except InputError as error:
                span = document.origin.at(*path)
                errors.append(Diagnostic(BAD_VALUE, Severity.ERROR, span, error.message, error.hint))
        report.extend(errors)
        return None if errors else holder[0]

    @cached_property
    def _compiled(self) -> "jsonschema_rs.Validator | None":
        return compiled(self.schema)

    def _errors(self, data: Any, origin: Origin) -> list[Diagnostic]:
        if self._compiled and self._compiled.is_valid(data):
            return []
        from cardwright.read.schema.errors import faults_of

        if (faults := faults_of(data, self.schema, origin)) or not self._compiled:
            return faults
        refusal = next(self._compiled.iter_errors(data))
        message = f"one of cardwright's two validators refuses this: {refusal.message}"
        hint = "they should agree, so please report it; meanwhile, change the value or its schema"
        return [Diagnostic(BAD_VALUE, Severity.ERROR, origin.at(*refusal.instance_path), message, hint)]


def _typed(data: Any, expects: Expectation, path: tuple[Step, ...], durations: list[tuple[Step, ...]]) -> Any:
    if isinstance(data, dict):
        typed = {}
        for key, value in data.items():
            part = expects.part(key)
            is_text = isinstance(value, str) and part.is_text
            typed[str(key)] = str(value) if is_text else _typed(value, part, (*path, key), durations)
        return typed
    if isinstance(data, list):
        return [_typed(item, expects.part(None), (*path, at), durations) for at, item in enumerate(data)]
    if not isinstance(data, str):
        return data
    types = expects.types
    if expects.format == "time-span":
        durations.append(path)
    elif types and "string" not in types:
        return _asked_for(data, types)
    elif isinstance(data, Unquoted) and len(types) != 1:
        guess = _lossless_guess(data)
        kinds = {"boolean"} if isinstance(guess, bool) else {"integer", "number"}
        return guess if not types or kinds & types else str(data)
    return str(data)


def _asked_for(text: str, types: frozenset[str]) -> Any:
    """Where text is not allowed, read a number or a truth value however it is spelt."""
    if types & {"integer", "number"} and _WHOLE.fullmatch(text):
        return int(text.partition(".")[0])
    if types & {"integer", "number"} and _DECIMAL.fullmatch(text):
        return float(text)
    if "boolean" in types and text.lower() in _TRUTHS:
        return _TRUTHS[text.lower()]
    return None if "null" in types and text in ("", "~", "null") else str(text)


def _lossless_guess(text: str) -> Any:
    """Where text is allowed too, only what prints back as typed stops being text: not `010` or `No`."""
    if text in ("true", "false"):
        return text == "true"
    guess = _asked_for(text, frozenset({"number"}))
    return guess if str(guess) == text else str(text)
