"""Card text as HTML. Every word is escaped, and only the elements listed here are written."""

from collections.abc import Callable
from html import escape

from cardwright.model.phrases import BLOCK_TAGS, LINK_TAG, Phrase, Run, language_tag
from cardwright.model.site import SiteEdition
from cardwright.typeset.bidi import reads_right_to_left

_ELEMENTS = {name: name for name in (*BLOCK_TAGS, "u", "s", "sup", "sub", "small")}
_ELEMENTS |= {"badge": "mark", "p": "div", LINK_TAG: "a"}


def html_of(text: Phrase, edition: SiteEdition, icon_path: Callable[[str], str | None]) -> str:
    """`icon_path` gives the picture of an icon, if there is one of that name."""
    parts: list[str] = []
    opened: list[str] = []
    for run in text.runs or (Run(text.plain),):
        if run.tag is None:
            words = _icon(run.text, icon_path) if run.icon else escape(run.text).replace("\n", "<br>")
            words = f"<i>{words}</i>" if run.italic else words
            parts.append(f"<b>{words}</b>" if run.bold else words)
            continue
        element = _ELEMENTS.get(run.tag.name, "span")
        if run.tag.closes:
            # What is still open inside it closes too, so that no text can close an element of the page.
            while element in opened:
                parts.append(f"</{opened[-1]}>")
                if opened.pop() == element:
                    break
        elif element == "hr":
            parts.append("<hr>")
        else:
            opened.append(element)
            address = f' href="{escape(run.tag.value)}" rel="noreferrer" dir="ltr"' if element == "a" else ""
            parts.append(f"<{element}{address}>")
            if run.tag.name == "badge" and run.tag.value:
                parts.append(_icon(run.tag.value, icon_path))
    html = "".join(parts) + "".join(f"</{element}>" for element in reversed(opened))
    from_right = reads_right_to_left(text.plain, text.language)
    if (text.language, from_right) == (edition.game.language, edition.right_to_left):
        return html
    language, direction = escape(language_tag(text.language)), "rtl" if from_right else "ltr"
    return f'<bdi lang="{language}" dir="{direction}">{html}</bdi>'


def _icon(name: str, icon_path: Callable[[str], str | None]) -> str:
    if path := icon_path(name):
        return f'<img class="icon" loading="lazy" src="{path}" alt="{escape(name)}">'
    return escape(f":{name}:")
