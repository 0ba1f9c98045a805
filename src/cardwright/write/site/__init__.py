"""The pages of a game's web site. Each holds its own style and script, and loads only pictures."""

from base64 import b64encode
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from colorsys import rgb_to_hsv
from functools import cache, partial
from hashlib import sha256
from importlib.resources import files
from itertools import groupby
from typing import Any, NamedTuple

from jinja2 import Environment

from cardwright.model.frame import Frame
from cardwright.model.game import Block
from cardwright.model.site import SiteCard, SiteEdition, SitePdf
from cardwright.model.units import MM
from cardwright.write.html import html_templates
from cardwright.write.images import images
from cardwright.write.site.markup import html_of
from cardwright.write.site.piles import decks_of
from cardwright.write.site.printed_words import other_words

_ICON_PIXELS = 96
_USUAL_HUE = 225
_LEAST_SATURATION = 0.08


class Image(NamedTuple):
    """A picture's file, and its size in pixels."""

    path: str
    width: int
    height: int


def page(
    edition: SiteEdition,
    pages: Mapping[str, SiteEdition],
    pdfs: Mapping[str, SitePdf],
    image: Callable[..., Image],
) -> bytes:
    """`pages` and `pdfs` go by their paths. `image` adds a frame's picture to the site."""
    game = edition.game
    blocks = game.rulebook.printed if game.rulebook else ()

    def icon_path(name: str) -> str | None:
        return image(edition.icons[name], _ICON_PIXELS).path if name in edition.icons else None

    # A back that cards share says nothing of any one of them.
    uses = Counter(image(card.faces.back) for card in edition.cards if card.faces.back)
    return _rendered(
        "page.html",
        "page.js",
        edition,
        pages=pages,
        pdfs=pdfs,
        image=image,
        rules=[(kind, list(group)) for kind, group in groupby(blocks, _grouping)],
        decks=decks_of(edition, lambda frame: image(frame).path),
        html_of=partial(html_of, edition=edition, icon_path=icon_path),
        other_words=other_words,
        own_backs={back for back, count in uses.items() if count == 1},
    )


def language_chooser(pages: Mapping[str, SiteEdition]) -> bytes:
    return _rendered("languages.html", "languages.js", next(iter(pages.values())), pages=pages)


def _rendered(template: str, script_name: str, edition: SiteEdition, **values: Any) -> bytes:
    style, script = f":root{{--hue:{_hue(edition.cards)}}}\n{_text_of('page.css')}", _text_of(script_name)
    # The browser itself then refuses any other script, and anything from another address.
    policy = f"default-src 'none'; img-src 'self' file:; style-src {_hash(style)}; script-src {_hash(script)}"
    values |= {"style": style, "script": script, "policy": policy}
    html = _jinja().get_template(template).render(values, edition=edition, game=edition.game)
    return html.encode(errors="replace")


def _grouping(block: Block) -> str:
    """Neighbours of one group make one list or table."""
    return "table" if block.kind == "table-head" else block.kind


def _hue(cards: Sequence[SiteCard]) -> int:
    """That of the first card's back, in degrees, so that the site is in the game's colour."""
    frames: list[Frame] = [card.faces.back or card.faces.front for card in cards[:1]]
    for picture in images(frames, dpi=10):
        hue, saturation, _ = rgb_to_hsv(*picture.convert("RGB").resize((1, 1)).tobytes())
        if saturation >= _LEAST_SATURATION:
            return round(hue * 360)
    return _USUAL_HUE


def _hash(text: str) -> str:
    return f"'sha256-{b64encode(sha256(text.encode()).digest()).decode()}'"


@cache
def _jinja() -> Environment:
    jinja = html_templates(__name__)
    jinja.filters["mm"] = lambda points: round(points / MM)
    return jinja


@cache
def _text_of(name: str) -> str:
    return files(__name__).joinpath(name).read_text(encoding="utf-8")
