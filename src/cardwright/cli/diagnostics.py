"""Prints diagnostics, as text for people and as JSON for scripts."""

import json
import sys
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from cardwright.cli.streams import guarded_json
from cardwright.jobs.check import scenario_of
from cardwright.model.diagnostics import Diagnostic, Severity
from cardwright.model.paths import relative_name
from cardwright.model.places import column_letters
from cardwright.model.wording import counted
from cardwright.project.excerpts import Excerpts
from cardwright.project.missing_scripts import once_for_a_script

_COLORS = {Severity.ERROR: "red", Severity.WARNING: "yellow", Severity.NOTE: "cyan"}
_WIDEST_EXCERPT = 110
_MOST_MISSING = 20
_CONTROLS = dict.fromkeys((*range(0x20), *range(0x7F, 0xA0)), " ")


def as_text(diagnostics: Sequence[Diagnostic]) -> str:
    """A language just begun lacks hundreds of texts, whose warnings would bury all else."""
    excerpts, paragraphs = Excerpts(), []
    missing: Counter[Path] = Counter()
    for found in diagnostics:
        if (found.id, found.severity) == ("missing-translation", Severity.WARNING):
            missing[found.span.file] += 1
            if missing[found.span.file] > _MOST_MISSING:
                continue
        paragraphs.append(_paragraph(found, excerpts.line(found.span)))
    paragraphs += (
        f"{relative_name(file)} lacks {counted(count - _MOST_MISSING, 'more translation')}; "
        "`check --format json` lists them all.\n\n"
        for file, count in missing.items()
        if count > _MOST_MISSING
    )
    return "".join(paragraphs)


def with_tally(diagnostics: Sequence[Diagnostic]) -> str:
    shown = list(once_for_a_script(diagnostics))
    return f"{as_text(shown)}{tally(shown)}."


def tell_errors(diagnostics: Sequence[Diagnostic]) -> None:
    """What stopped a job."""
    click.echo(with_tally(diagnostics), err=True)


def tell_remarks(diagnostics: Sequence[Diagnostic]) -> None:
    """What did not stop a job, ahead of its result."""
    if diagnostics:
        click.echo(f"{with_tally(diagnostics)}\n", err=True)


def as_json(diagnostics: Sequence[Diagnostic]) -> str:
    return json_text([
        {
            "id": found.id,
            "severity": found.severity,
            "message": found.message,
            "hint": found.hint,
            "file": relative_name(found.span.file),
            "line": found.span.line,
            "column": found.span.column,
            **details(found),
        }
        for found in diagnostics
    ])  # fmt: skip


def details(found: Diagnostic) -> dict[str, Any]:
    """A scenario, where there is one, is ready for `replay` as a file in the current folder."""
    about: dict[str, Any] = {"card": found.card, "language": found.language}
    if (cell := found.span.cell).row:
        about |= {
            "sheet": cell.sheet or None,
            "row": cell.row,
            "cell": f"{column_letters(cell.column)}{cell.row}",
        }
    if found.playthrough:
        about["scenario"] = scenario_of(found.playthrough, Path())
    return about


def json_text(data: Any) -> str:
    unicode_output = (sys.stdout.encoding or "").lower().startswith("utf")
    return guarded_json(json.dumps(data, ensure_ascii=not unicode_output, indent=2))


def tally(diagnostics: Sequence[Diagnostic]) -> str:
    counts = Counter(found.severity for found in diagnostics)
    return ", ".join(counted(counts[kind], kind) for kind in Severity if counts[kind]) or "No problems found"


def _paragraph(found: Diagnostic, source_line: str) -> str:
    file, line, column, length = found.span[:4]
    color = _COLORS[found.severity]
    place = click.style(f"{relative_name(file)}:{line}:{column}:", bold=True)
    kind = click.style(f"{found.severity}[{found.id}]", fg=color, bold=True)
    lines = [f"{place} {kind}: {harmless(found.message)}"]
    if source_line.strip():
        skipped = max(0, column - _WIDEST_EXCERPT // 2) if len(source_line) > _WIDEST_EXCERPT else 0
        shown = source_line[skipped : skipped + _WIDEST_EXCERPT]
        carets = "^" * max(1, min(length, len(shown) - (column - 1 - skipped)))
        lines.append(f" {line} | {harmless(shown)}{'…' if skipped + len(shown) < len(source_line) else ''}")
        lines.append(
            f" {' ' * len(str(line))} | {' ' * (column - 1 - skipped)}{click.style(carets, fg=color)}"
        )
    return "\n".join([*lines, f" hint: {harmless(found.hint)}", "", ""])


def harmless(text: str) -> str:
    """A file's control characters must not reach the terminal."""
    return text.translate(_CONTROLS)
