"""The files inside an Excel workbook: how they refer to each other, and their XML as openpyxl's objects."""

from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

from openpyxl.packaging.relationship import get_dependents, get_rels_path

from cardwright.read.grids.archive import Archive


class Link(NamedTuple):
    kind: str
    path: str


def links_of(archive: Archive, part: str) -> dict[str, Link]:
    """The files that `part` refers to, by id."""
    listing = get_rels_path(part)  # type: ignore[no-untyped-call]
    links: Any = get_dependents(archive, listing) if listing in archive else ()  # type: ignore[arg-type]
    return {link.Id: Link(link.Type.rpartition("/")[2], link.Target) for link in links}


def parsed(kind: Any, element: Element) -> Any:
    """`kind` is a class of openpyxl, whose type stubs refuse the standard library's elements."""
    return kind.from_tree(element)
