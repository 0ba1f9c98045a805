"""The summary that `build` shows: what it wrote, and how to print it."""

from collections.abc import Iterator, Sequence

import click

from cardwright.cli.diagnostics import harmless
from cardwright.model.boards import tiled_file
from cardwright.model.builds import Build, BuiltFile, BuiltFolder
from cardwright.model.contents import BoxedCard, CardChange
from cardwright.model.wording import counted
from cardwright.project.print_options import BackOffset, paper_name, paper_size

_WHY_PRINTED = {"new": "new", "changed": "changed", "copies": "more copies"}
_WHY_TAKEN_OUT = {"removed": "removed", "changed": "the old version", "copies": "fewer copies"}


def summary(built: Build, paper: str, edge: str, since: str | None, proofed: bool) -> str:
    lines = []
    for folder in built.folders:
        lines.append(click.style(str(folder.path), bold=True))
        lines += (f"  {harmless(line)}" for line in _about(folder, edge, since))
        if not proofed and (folder.path / "proof.pdf").is_file():
            lines.append("  proof.pdf is from an earlier build: add --proof to bring it up to date.")
    if not all(file.unchanged for file in built.files):
        lines.append(
            f"\nPrint on {paper_name(paper_size(paper))} at 100% (actual size), never “fit to page”."
        )
    return "\n".join(lines)


def offset_advice(built: Build, offset: BackOffset, edge: str) -> str:
    if not any(
        file.cards and (file.two_sided or file.path.name == "cards-backs.pdf") for file in built.files
    ):
        return ""
    if any(offset.mm):
        moved = "The backs are moved by {:g},{:g} mm".format(*offset.mm)
        return f"{moved}, as you saved." if offset.from_settings else f"{moved}."
    if offset.from_settings:
        return f"Your saved back offset is not applied: it is not for the {edge} edge."
    return "If the backs land off their fronts, run `cardwright calibrate`."


def _about(folder: BuiltFolder, edge: str, since: str | None) -> Iterator[str]:
    width = max((17, *(len(file.path.name) + 1 for file in folder.files)))
    for file in folder.files:
        yield f"{file.path.name:<{width}} {_how_to_print(file, edge)}"
    if folder.left_out:
        yield f"This edition leaves out {counted(folder.left_out, 'card')}."
    if count := folder.untranslated:
        entries = "1 entry is" if count == 1 else f"{count:,} entries are"
        yield f"{entries} untranslated, and printed in the game's own language."
    if folder.changes is not None:
        yield from _changes(folder.changes, since, any(file.cards for file in folder.files))
    yield from folder.notes


def _how_to_print(file: BuiltFile, edge: str) -> str:
    sheets = counted(file.sheets, "sheet")
    if file.unchanged:
        return "unchanged: no need to print it again"
    if tiled_file(file.path.name) != file.path.name:
        return "the same board on one page of {:g} × {:g} mm, for a print shop".format(*file.page_mm)
    if file.path.name == "cards-backs.pdf":
        return (
            f"then on the backs of those sheets, turned over on the {edge} edge: the page numbers must match"
        )
    how = "one-sided"
    if file.two_sided:
        how = f"two-sided: flip on the {'short' if file.short_edge else 'long'} edge"
    elif file.path.name == "cards-fronts.pdf":
        how += ": print these first"
    elif file.folded:
        how += ": fold on the dashed line, glue, then cut"
    elif file.tiled:
        how += ": trim one side of each seam at its marks, and glue it up to the arrows"
    return f"{counted(file.cards, 'card')} on {sheets}, {how}" if file.cards else f"{sheets}, {how}"


def _changes(changes: Sequence[CardChange], since: str | None, has_cards: bool) -> Iterator[str]:
    printed = [(each.card, each.to_print, _WHY_PRINTED[each.kind]) for each in changes if each.to_print]
    taken_out = [
        (each.before, each.to_take_out, _WHY_TAKEN_OUT[each.kind])
        for each in changes
        if each.before and each.to_take_out
    ]
    if not printed:
        nothing = "No new or changed cards" if changes else "No changes to the cards"
        yield f"{nothing} since {since}" + ("." if has_cards else ": no cards to print.")
    yield from _listed(f"To print, since {since}", printed)
    yield from _listed("Take out of the box", taken_out)


def _listed(heading: str, cards: Sequence[tuple[BoxedCard, int, str]]) -> Iterator[str]:
    if cards:
        yield f"{heading}: {counted(sum(count for _, count, _ in cards), 'card')}"
    for card, count, why in cards:
        name = f"{card.title} ({card.id})" if card.title else card.id
        yield f"  {count:>3} × {name}: {why}"
