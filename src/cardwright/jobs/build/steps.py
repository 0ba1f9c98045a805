"""The steps of printing a build. The summary of `build`, the guide and the preview all show these."""

from collections.abc import Iterator, Sequence
from typing import Any

from cardwright.model.boards import tiled_file
from cardwright.model.builds import BuiltFile, BuiltFolder, Step
from cardwright.model.contents import BoxedCard, CardChange
from cardwright.model.lines import TranslatedLines
from cardwright.model.print_choices import flip_edge
from cardwright.model.sheets import SheetOptions
from cardwright.project.print_options import BackOffset, paper_name
from cardwright.text.language import is_right_to_left
from cardwright.text.lines import Lines, with_blanks
from cardwright.text.lines.printing import PRINTING
from cardwright.typeset.bidi import isolated

TERMINAL = "terminal"
"""Stands for a language: English that may name commands and options."""

_IN_TERMINAL = {
    "marks-at-edge": "Some cut marks are near the paper's edge. "
    "If your printer drops them, use --marks crosses.",
    "no-offset": "If the backs land off their fronts, run `cardwright calibrate`.",
    "expansion": "Only what differs from {base} is printed. For the whole game, use --only all.",
    "to-print": "To print, since {since}: {cards}",
    "no-changes": "No changes to the cards since {since}",
    "nothing-new": "No new or changed cards since {since}",
}


class PrintSteps:
    """Words the steps in a language. `own` are the lines of the game's PO file.

    `since` names the earlier print that a reprint is compared with.
    """

    def __init__(
        self,
        language: str,
        sheet_options: SheetOptions,
        offset: BackOffset,
        since: str | None = None,
        own: TranslatedLines | None = None,
    ) -> None:
        self._reworded = _IN_TERMINAL if language == TERMINAL else {}
        self._lines = Lines(PRINTING, "en" if language == TERMINAL else language, own)
        self.language = self._lines.language
        self._options, self._offset, self._since = sheet_options, offset, since
        self._edge = flip_edge(sheet_options.kind)

    def words(self, label: str, number: int = 0, **blanks: object) -> str:
        language = self._lines.language_of(label)
        blanks["number"] = f"{number:,}" if language == "en" else number
        if language != "en" and is_right_to_left(language):  # `A4` or a title must not turn its neighbours
            blanks = {name: isolated(str(value)) for name, value in blanks.items()}
        return with_blanks(self._reworded.get(label) or self._lines.wording(label, number), blanks)

    def in_order(self, folder: BuiltFolder) -> list[Step]:
        """All the steps of one folder."""
        files = folder.files
        of_files = (step for file in files for step in self.of_file(file))
        return [*self.before(files), *of_files, *self.after(files), *self.of_edition(folder)]

    def before(self, files: Sequence[BuiltFile]) -> Iterator[Step]:
        if not all(file.unchanged for file in files):
            yield Step(self.words("actual-size", paper=paper_name(self._options.paper)), "ruler")

    def of_file(self, file: BuiltFile) -> Iterator[Step]:
        name, amount = file.path.name, self.words("sheets", file.sheets)
        if file.cards:
            amount = self.words("cards-on-sheets", cards=self.words("cards", file.cards), sheets=amount)
        edge = "short" if file.short_edge else "long"

        def step(key: str, drawing: str, edge: str = edge, **values: Any) -> Step:
            return Step(self.words(key, amount=amount, edge=self.words(edge), **values), drawing, name)

        if file.unchanged:
            yield step("unchanged", "")
            return
        if tiled_file(name) != name:
            yield step("poster", "poster", width=f"{file.page_mm[0]:g}", height=f"{file.page_mm[1]:g}")
        elif name == "cards-fronts.pdf":
            yield step("fronts-first", "first-side")
        elif name == "cards-backs.pdf":
            yield step("backs-next", f"turn-{self._edge}", self._edge)
        elif file.two_sided and self._options.by_hand:
            yield step("odd-pages", "first-side")
            yield step(
                "even-pages-but-last" if file.pages % 2 else "even-pages", "turn-long", page=file.pages
            )
        elif file.two_sided:
            yield step("two-sided", f"turn-{edge}")
        else:
            how = "fold" if file.folded else "join" if file.tiled else "one-sided"
            yield step(how, how)
        if file.box:
            yield step(file.box, file.box)

    def after(self, files: Sequence[BuiltFile]) -> Iterator[Step]:
        if any(file.cards and (file.two_sided or file.path.name == "cards-backs.pdf") for file in files):
            (x, y), saved = self._offset
            moved, unmoved = ("saved-offset", "other-offset") if saved else ("offset", "no-offset")
            values: dict[str, Any] = {"x": f"{x:g}", "y": f"{y:g}", "edge": self.words(self._edge)}
            yield Step(self.words(moved if x or y else unmoved, **values), "offset")
        if self._options.marks != "none" and any(file.cards and not file.folded for file in files):
            yield Step(self.words("cut"), "cut")

    def of_edition(self, folder: BuiltFolder) -> Iterator[Step]:
        if any(file.marks_at_edge for file in folder.files):
            yield Step(self.words("marks-at-edge"), "edge")
        if not all(file.labelled for file in folder.files):
            yield Step(self.words("no-ruler"))
        if folder.left_out:
            yield Step(self.words("left-out", folder.left_out))
        if folder.untranslated:
            yield Step(self.words("untranslated", folder.untranslated))
        if folder.base:
            yield Step(self.words("expansion", base=folder.base))
        if old := [(each.before, each.to_take_out) for each in folder.replaced if each.before]:
            cards = ", ".join(f"{count} × {card.title} ({card.id})" for card, count in old)
            yield Step(self.words("out-of-base", titles=cards), "to-take-out")
        if folder.changes is not None:
            yield from self._of_changes(folder.changes, any(file.cards for file in folder.files))

    def _of_changes(self, changes: Sequence[CardChange], has_cards: bool) -> Iterator[Step]:
        printed = [(each.card, each.to_print, f"print-{each.kind}") for each in changes if each.to_print]
        taken_out = [
            (each.before, each.to_take_out, f"take-out-{each.kind}")
            for each in changes
            if each.before and each.to_take_out
        ]
        if printed:
            yield self._listed("to-print", printed)
        else:
            why = self.words("nothing-new" if changes else "no-changes", since=self._since)
            yield Step(f"{why}." if has_cards else self.words("no-cards", why=why))
        if taken_out:
            yield self._listed("to-take-out", taken_out)

    def _listed(self, key: str, cards: Sequence[tuple[BoxedCard, int, str]]) -> Step:
        def line(card: BoxedCard, count: int, why: str) -> str:
            name = f"{card.title} ({card.id})" if card.title else card.id
            return self.words("listed-card", count, name=name, why=self.words(why))

        total = self.words("cards", sum(count for _, count, _ in cards))
        lines = tuple(line(*each) for each in cards)
        return Step(self.words(key, cards=total, since=self._since), key, cards=lines)
