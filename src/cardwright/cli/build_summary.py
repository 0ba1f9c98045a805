"""The summary that `build` shows: what it wrote, and how to print it."""

from collections.abc import Iterator

import click

from cardwright.cli.diagnostics import harmless
from cardwright.jobs.build.steps import PrintSteps
from cardwright.model.builds import Build, BuiltFolder


def summary(built: Build, steps: PrintSteps, proofed: bool) -> str:
    lines = []
    for folder in built.folders:
        lines.append(click.style(str(folder.path), bold=True))
        lines += (f"  {harmless(line)}" for line in _about(folder, steps))
        if not proofed and (folder.path / "proof.pdf").is_file():
            lines.append("  proof.pdf is from an earlier build: add --proof to bring it up to date.")
    if for_all := [*steps.before(built.files), *steps.after(built.files)]:
        lines += ("", *(step.text for step in for_all))
    if guide := next((folder.guide for folder in built.folders if folder.guide), None):
        lines.append(f"These steps are also in {guide.name}, with drawings.")
    return "\n".join(lines)


def _about(folder: BuiltFolder, steps: PrintSteps) -> Iterator[str]:
    width = max((17, *(len(file.path.name) + 1 for file in folder.files)))
    for file in folder.files:
        for at, step in enumerate(steps.of_file(file)):
            yield f"{'' if at else step.file:<{width}} {step.text}"
    for step in steps.of_edition(folder):
        yield step.text
        for count, _, card in (line.partition(" ") for line in step.cards):
            yield f"  {count:>3} {card}"
    yield from folder.notes
