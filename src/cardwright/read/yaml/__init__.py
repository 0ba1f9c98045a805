"""Reads a YAML file into a Document, or explains each mistake in it."""

import re
from pathlib import Path

import yaml

from cardwright.files.reading import read_text
from cardwright.model import limits
from cardwright.model.diagnostics import TOO_LARGE, Report
from cardwright.model.file_source import DISK, FileSource
from cardwright.model.places import Span
from cardwright.read.document import TOO_DEEP, TOO_LONG_A_LIST, Document, UnreadableError
from cardwright.read.yaml import error_hints
from cardwright.read.yaml.tree import MOST_MISTAKES, YAML_SYNTAX, TreeBuilder, without_unicode_line_breaks

_FIRST_ITEM = re.compile(r"^ *- ", re.MULTILINE)
_HEAD = 10_000


def read_yaml(path: Path, report: Report, files: FileSource = DISK) -> Document | None:
    text = read_text(path, report, files=files)
    if text is None:
        return None
    if (first := _FIRST_ITEM.search(text, 0, _HEAD)) and text.count(
        f"\n{first[0]}", first.end()
    ) >= limits.CARDS:
        # Counted rather than parsed, so that the refusal comes at once.
        report.error(TOO_LARGE, Span(path, text.count("\n", 0, first.start()) + 1), *TOO_LONG_A_LIST)
        return None
    lines = without_unicode_line_breaks(text).split("\n")
    # A line that only lacks its quotes is reported, then read as meant, so that later faults show too.
    for _ in range(MOST_MISTAKES):
        found = Report()
        try:
            document = TreeBuilder(path, lines, found).build()
        except yaml.YAMLError as error:
            # The parser looks ahead, and may meet its own limit first. Only its words tell that.
            if "nesting depth" in str(getattr(error, "problem", "")):
                line = getattr(getattr(error, "problem_mark", None), "line", 0)
                report.error(TOO_LARGE, Span(path, line + 1), *TOO_DEEP)
                return None
            mistake = error_hints.explain(error, path, lines)
            report.error(YAML_SYNTAX, mistake.span, mistake.message, mistake.hint)
            if mistake.repaired is None:
                return None
            lines[mistake.span.line - 1] = mistake.repaired
        except UnreadableError:
            report.extend(found)
            return None
        else:
            report.extend(found)
            return document
    return None
