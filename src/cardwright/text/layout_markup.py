"""Markup that a layout's author wrote inside an expression. A card's data beside it stays plain data."""

from functools import lru_cache
from typing import Any

from cardwright.text.expressions import PLACEHOLDER, Scope, layout_expression
from cardwright.text.values import Marked, Markup

_pieces_of = lru_cache(maxsize=4096)(PLACEHOLDER.split)


def with_markup_written_out(wording: str, scope: Scope) -> tuple[str, Scope]:
    """The wording with the markup that its expressions give, and the scope to fill it from.

    `{{ '**' ~ title ~ '**' }}` becomes `**{{ _part0 }}**`, where `_part0` is the title.
    """
    pieces = _pieces_of(wording)
    found = [layout_expression(source).value(scope) for source in pieces[1::2]]
    if Marked not in map(type, found):
        return wording, scope
    written, data = [pieces[0]], dict[str, Any]()
    for source, value, after in zip(pieces[1::2], found, pieces[2::2], strict=True):
        if type(value) is not Marked:
            written.append("{{" + source + "}}")
        for part in value.parts if type(value) is Marked else ():
            if type(part) is Markup:
                # A brace at its end goes in as data, or it would join the braces of the next placeholder.
                written.append(words := part.text.rstrip("{"))
                part = part.text[len(words) :]
            if part:
                data[name := f"_part{len(data)}"] = part
                written.append("{{" + name + "}}")
        written.append(after)
    return "".join(written), {**scope, **data}
