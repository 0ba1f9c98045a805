"""The differences between two versions as one HTML page, which loads nothing and runs nothing."""

import re
from base64 import b64encode
from collections.abc import Iterator, Sequence
from html import escape
from io import BytesIO
from typing import NamedTuple

from PIL import Image, ImageChops

from cardwright.model.contents import CardDifference, Differences, FieldChange, PicturePair
from cardwright.model.frame import Frame
from cardwright.model.phrases import language_tag
from cardwright.write.images import images

_MOST_PICTURES = 600
_CARD_DPI, _LONGEST_SIDE = 150, 1100
# An outline around most of a picture would point at nothing.
_LARGEST_OUTLINE = 0.6
_BAND_GAP = 24  # pixels: more than lies between two lines of text
_KINDS = {"copies": "copies changed", "data": "data only: looks the same"}

_STYLE = """
:root { color-scheme: light dark; --page: #f5f4f1; --panel: #fff; --ink: #1f2328; --soft: #5c636b;
  --line: #d9d7d2; --gone: #ffdcd9; --come: #c9f2d0; --mark: #e8590c }
@media (prefers-color-scheme: dark) { :root { --page: #16181c; --panel: #20242a; --ink: #e6e8eb;
  --soft: #a0a7b0; --line: #3a4048; --gone: #6b2623; --come: #1d5530 } }
* { box-sizing: border-box }
body { margin: 0 auto; padding: 2rem 1rem; max-width: 64rem; background: var(--page); color: var(--ink);
  font: 1rem/1.5 system-ui, sans-serif; overflow-wrap: anywhere }
h1 { font-size: 1.6rem; margin: 0 } h2 { margin: 2rem 0 0; font-size: 1.25rem } p { margin: .2rem 0 }
h3 { margin: 0 0 .8rem; font-size: 1.05rem } code, dt, figcaption, .soft { color: var(--soft) }
code { font-size: .85em; font-weight: 400 } dt, figcaption { font-size: .8rem }
article { background: var(--panel); border: 1px solid var(--line); border-radius: .6rem; padding: 1rem;
  margin: 1rem 0; break-inside: avoid }
.kind { font-size: .75rem; padding: .15rem .6rem; border-radius: 1rem; background: var(--line);
  margin-inline-end: .4rem; vertical-align: .1em; white-space: nowrap }
.new, ins { background: var(--come) } .removed, del { background: var(--gone) } ins { text-decoration: none }
.body { display: flex; flex-wrap: wrap; gap: 1rem 1.5rem }
.views { display: grid; grid-template-columns: 1fr 1fr; gap: .8rem; flex: 0 1 31rem; align-items: start }
.views:only-child.wide { flex: 1 } figure { margin: 0 } figure div { position: relative }
img { display: block; width: 100%; height: auto; border-radius: .3rem; box-shadow: 0 0 0 1px var(--line) }
figure span { position: absolute; outline: 2px solid var(--mark); outline-offset: 3px; border-radius: 2px }
dl { margin: 0; flex: 1 1 16rem; display: grid; grid-template-columns: 5rem 1fr; gap: .4rem .6rem;
  align-content: start; align-items: baseline }
dd { margin: 0; white-space: pre-wrap; grid-column: 2 }
"""
_POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"


_Area = tuple[int, int, int, int]  # left, top, right, bottom, in pixels


class _Picture(NamedTuple):
    """A face as a PNG, with the areas that changed."""

    png: bytes
    size: tuple[int, int]
    outlines: list[_Area]


def diff_page(editions: Sequence[Differences], old: str, new: str) -> bytes:
    views = [view for each in editions for card in each.cards for view in card.views]
    views += (view for each in editions for part in each.parts for view in part.views)
    pictures = _pictures(views[: _MOST_PICTURES // 2])
    title = escape(f"{old} → {new}")
    lines = [
        '<!doctype html><html lang="en"><meta charset="utf-8">',
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f"<title>Changed cards: {title}</title><style>{_STYLE}</style>",
        f'<h1>Changed cards</h1><p class="soft">{title}</p>',
    ]
    if len(views) > _MOST_PICTURES // 2:
        lines.append(f"<p>Only the first {_MOST_PICTURES // 2} changes have pictures.</p>")
    for edition in editions:
        lines += _section(edition, pictures)
    return "\n".join([*lines, "</html>\n"]).encode(errors="xmlcharrefreplace")


def _section(edition: Differences, pictures: dict[PicturePair, list[_Picture]]) -> Iterator[str]:
    yield f"<h2>{escape(edition.game)} · {escape(edition.language)}</h2><p>{escape(edition.summary)}</p>"
    language = escape(language_tag(edition.language))
    for card in edition.cards:
        named = card.change.card
        name = f'<bdi lang="{language}">{escape(named.title)}</bdi> <code>{escape(named.id)}</code>'
        yield _article(card.kind, name, _figures(card.views, pictures, "") + _fields(card, language))
    for part in edition.parts:
        yield _article(part.kind, escape(part.name), _figures(part.views, pictures, " wide"))


def _article(kind: str, name: str, body: str) -> str:
    heading = f'<h3><span class="kind {kind}">{_KINDS.get(kind, kind)}</span> {name}</h3>'
    return f'<article>{heading}<div class="body">{body}</div></article>'


def _fields(card: CardDifference, language: str) -> str:
    rows = "".join(f"<dt>{escape(field.name)}</dt>{_versions(field, language)}" for field in card.fields)
    counts = ((card.change.to_print, "Print"), (card.change.to_take_out, "take out"))
    if jobs := ", ".join(f"{job} {count}" for count, job in counts if count):
        rows += f"<dt>for the box</dt><dd>{jobs.capitalize()}</dd>"
    return f"<dl>{rows}</dl>"


def _versions(field: FieldChange, language: str) -> str:
    stretches, rows = list(field.stretches()), ""
    for side, (tag, text) in enumerate((("del", field.before), ("ins", field.after))):
        if text is not None:
            marked = "".join(
                escape(pair[side]) if pair[0] == pair[1] else f"<{tag}>{escape(pair[side])}</{tag}>"
                for pair in stretches
                if pair[side]
            )
            rows += f'<dd lang="{language}" dir="auto">{marked}</dd>'
    return rows


def _figures(views: Sequence[PicturePair], pictures: dict[PicturePair, list[_Picture]], style: str) -> str:
    figures = ""
    for view in views:
        versions = [name for name, frame in (("before", view.before), ("after", view.after)) if frame]
        for version, picture in zip(versions, pictures.get(view, ()), strict=False):
            caption = escape(f"{view.name}, {version}".capitalize())
            source = f"data:image/png;base64,{b64encode(picture.png).decode()}"
            image = '<img alt="{}" width="{}" height="{}" src="{}">'.format(caption, *picture.size, source)
            outlines = "".join(_outlines(picture))
            figures += f"<figure><figcaption>{caption}</figcaption><div>{image}{outlines}</div></figure>"
    return f'<div class="views{style}">{figures}</div>' if figures else ""


def _outlines(picture: _Picture) -> Iterator[str]:
    width, height = picture.size
    for left, top, right, bottom in picture.outlines:
        shares = top / height, 1 - right / width, 1 - bottom / height, left / width
        yield f'<span style="inset: {" ".join(f"{share:.1%}" for share in shares)}"></span>'


def _pictures(views: Sequence[PicturePair]) -> dict[PicturePair, list[_Picture]]:
    """For each view, one for each version that it has."""
    by_dpi: dict[float, list[PicturePair]] = {}
    for view in dict.fromkeys(views):
        longest = max(side for frame in _frames(view) for side in frame.size)
        by_dpi.setdefault(min(_CARD_DPI, _LONGEST_SIDE * 72 / longest), []).append(view)
    pictures = {}
    for dpi, alike in by_dpi.items():
        drawn = iter(images([frame for view in alike for frame in _frames(view)], dpi))
        for view in alike:
            pair = [next(drawn) for _ in _frames(view)]
            outlines = [[], _changed_areas(*pair)] if len(pair) == 2 else [[]]
            pictures[view] = [
                _Picture(_png(each), each.size, at) for each, at in zip(pair, outlines, strict=True)
            ]
    return pictures


def _frames(view: PicturePair) -> list[Frame]:
    return [frame for frame in (view.before, view.after) if frame]


def _changed_areas(before: Image.Image, after: Image.Image) -> list[_Area]:
    """One for each band of rows that differ, so that no outline runs across what lies between two."""
    if before.size != after.size:
        return []
    difference = ImageChops.difference(before.convert("RGB"), after.convert("RGB"))
    areas = []
    for band in re.finditer(b"\1(\0{0,%d}\1)*" % _BAND_GAP, bytes(difference.getprojection()[1])):
        if found := difference.crop((0, band.start(), after.width, band.end())).getbbox():
            areas.append((found[0], band.start(), found[2], band.end()))
    covered = sum((right - left) * (bottom - top) for left, top, right, bottom in areas)
    return areas if covered < _LARGEST_OUTLINE * after.width * after.height else []


def _png(image: Image.Image) -> bytes:
    """With a palette, at a third of the size: the page is to be attached and mailed."""
    file = BytesIO()
    image.quantize(method=Image.Quantize.FASTOCTREE).save(file, "PNG")
    return file.getvalue()
