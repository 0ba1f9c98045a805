"""Reads a Markdown file into a Rulebook. Markdown gives the blocks, whose text is read as card text."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from cardwright.files.reading import read_text
from cardwright.model.diagnostics import Report, Severity, Topic, documented
from cardwright.model.file_source import FileSource
from cardwright.model.game import Block, Repeat, Rulebook
from cardwright.model.layout import Layout
from cardwright.model.patterns import lazy_pattern
from cardwright.model.phrases import Phrase
from cardwright.model.places import Span

if TYPE_CHECKING:
    from markdown_it.token import Token

BAD_RULEBOOK = documented(
    "bad-rulebook",
    Severity.ERROR,
    Topic.FILES,
    "A rulebook may hold only headings, paragraphs, lists, quotes, pictures and tables.",
)

_UNSUPPORTED = {"code_block": "indented code", "fence": "fenced code"}
_BULLETS = ("•", "–", "•", "–")  # one for each depth that a list can have
_FOR = lazy_pattern(r"\{%-? *for +(?P<name>[^\W\d]\w*) +in (?P<items>.+?)(?: if (?P<condition>.+?))?-?%\} *")
_END_FOR = lazy_pattern(r"\{%-? *endfor *-?%\}$")
_LOOP = lazy_pattern(r"\{%-? *(?:for|endfor)\b")
_LOOP_HINT = "write a list on one line, as in `- {% for card in cards %} {{ card.title }}`"
_KEYWORD_LIST = lazy_pattern(r"\{\{ *keyword_list *\}\}")
_HARD_BREAK = lazy_pattern(r"(?: {2,}|\\)\n *")
_PICTURE = lazy_pattern(
    r"""!\[(?P<caption>(?:[^\[\]]|\[[^\[\]]*\])*)\]\( *<?(?P<name>[^()<>"]*[^()<>" ])>?(?: +"[^"]*")? *\) *"""
)


def read_rulebook(
    path: Path, layout: Layout | None, language: str, report: Report, files: FileSource
) -> Rulebook | None:
    from markdown_it import MarkdownIt

    text = read_text(path, report, files=files)
    if text is None or layout is None:
        return None
    parser = MarkdownIt("commonmark", {"html": False}).enable("table").disable(["inline", "reference"])
    reader = _BlockReader(path, text.split("\n"), language, report)
    return Rulebook(tuple(reader.blocks(parser.parse(text))), layout, Span(path))


class _BlockReader:
    """Turns Markdown tokens into a rulebook's Blocks."""

    def __init__(self, path: Path, lines: list[str], language: str, report: Report) -> None:
        self.path, self.lines, self.language, self.report = path, lines, language, report
        self.span = Span(path)
        self.around: list[str] = []
        self.repeat: Repeat | None = None  # of the block or row that is being read

    def blocks(self, tokens: list["Token"]) -> Iterator[Block]:
        marker = ""
        numbers: list[int] = []  # of the last item in each list that is open
        cells: list[Phrase] = []
        for token in tokens:
            if token.map:
                self.span = Span(self.path, token.map[0] + 1, 1, len(self.lines[token.map[0]]))
            match token.type:
                case "code_block" | "fence":
                    self.refuse(_UNSUPPORTED[token.type], "remove the indent or the ``` lines")
                case "bullet_list_open" | "ordered_list_open":
                    numbers.append(int(token.attrs.get("start", 1)) - 1)
                    if len(numbers) == len(_BULLETS) + 1:
                        self.refuse(f"lists more than {len(_BULLETS)} deep", "indent this one less")
                case "bullet_list_close" | "ordered_list_close":
                    numbers.pop()
                case "list_item_open":
                    numbers[-1] += 1
                    bullet = _BULLETS[(self.around.count("ul") - 1) % len(_BULLETS)]
                    marker = f"{numbers[-1]}." if self.around[-1] == "ol" else bullet
                case "hr":
                    yield Block("break", self.span)
                case "inline" if "tr" in self.around:
                    starts_row = not cells and "thead" not in self.around
                    cells.append(self.phrase(self.repeated(token.content) if starts_row else token.content))
                case "tr_close":
                    self.check_cell_count(len(cells))
                    kind = "table-head" if "thead" in self.around else "table"
                    yield Block(kind, self.span, tuple(cells), repeat=self.repeat)
                    cells, self.repeat = [], None
                case "inline" if token.content:
                    wording = self.repeated(_HARD_BREAK.sub("<br>", token.content).replace("\n", " "))
                    block = self.block(wording, marker)
                    yield replace(block, depth=max(len(numbers) - 1, 0), repeat=self.repeat)
                    marker, self.repeat = "", None
            if token.nesting > 0:
                self.around.append(token.tag)
            elif token.nesting < 0:
                self.around.pop()

    def repeated(self, wording: str) -> str:
        """The wording after any `{% for %}`, which is noted. `{{ keyword_list }}` alone is short for one."""
        if _KEYWORD_LIST.fullmatch(wording) and "tr" not in self.around:
            wording = "{% for keyword in keyword_list %} {{ keyword }}"
        if "%}" not in wording or not (loop := _FOR.match(wording)):
            return wording
        self.repeat = Repeat(loop["name"], loop["items"].strip(), (loop["condition"] or "").strip())
        if not (wording := _END_FOR.sub("", wording[loop.end() :]).strip()) and "tr" not in self.around:
            self.refuse("a `{% for %}` with nothing to repeat", _LOOP_HINT)
        return wording

    def block(self, wording: str, marker: str) -> Block:
        captions, names = [], []
        while picture := _PICTURE.match(wording):
            captions.append(picture["caption"])
            names.append(picture["name"].replace("%20", " "))
            wording = wording[picture.end() :]
        if not wording:
            return Block("picture", self.span, tuple(map(self.phrase, captions)), pictures=tuple(names))
        return Block(self.kind(), self.span, (self.phrase(wording),), marker, tuple(names))

    def kind(self) -> str:
        if self.around[-1].startswith("h"):
            return "heading" if self.around[-1] in ("h1", "h2") else "subheading"
        if "li" in self.around:
            return "item"
        return "quote" if "blockquote" in self.around else "paragraph"

    def phrase(self, wording: str) -> Phrase:
        if _PICTURE.search(wording):
            self.refuse("a picture inside a text or a table", "put it at the start of a paragraph")
        wording = _END_FOR.sub("", wording) if self.repeat else wording
        if _LOOP.search(wording):
            self.refuse("this `{% for %}` or `{% endfor %}`", _LOOP_HINT)
        return Phrase(wording.strip(), self.span, self.language)

    def check_cell_count(self, kept: int) -> None:
        """Markdown drops the cells that a row has beyond its table's header."""
        row = self.lines[self.span.line - 1].lstrip("> ").strip().strip("|")
        if len(re.split(r"(?<!\\)\|", row)) > kept:
            self.refuse("a row with more cells than its header", r"write `\|` for a bar inside a cell")

    def refuse(self, what: str, hint: str) -> None:
        self.report.error(BAD_RULEBOOK, self.span, f"a rulebook cannot hold {what}", hint)
