"""Checks a game, then writes it for another program or for a print shop."""

import os
from collections.abc import Callable
from dataclasses import dataclass, replace
from hashlib import sha256
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from cardwright.checks.printing_shops import Order, checked_order
from cardwright.compose.finishing import Finisher
from cardwright.files.writing import write_files
from cardwright.model.diagnostics import Diagnostic, Report, UsageError
from cardwright.model.sheets import Sheeting
from cardwright.model.shops import SHOPS
from cardwright.model.units import MM, PAPERS, Size
from cardwright.workflows.arguments import Names, as_names
from cardwright.workflows.checking.examination import Edition
from cardwright.workflows.printing.editions import Request
from cardwright.workflows.printing.leftovers import leftovers
from cardwright.workflows.printing.options import MOST_BLEED, Length, choice, finish_of, points
from cardwright.workflows.printing.selecting import Selection
from cardwright.workflows.sources import Source, find_source
from cardwright.write.export.files import INDEX, Bundle, index_bytes, indexed
from cardwright.write.export.pictures import SHOP_BLEED, card_pictures, shop_pictures
from cardwright.write.export.print_shop import print_shop_files
from cardwright.write.export.tabletop import tabletop_files

_TARGETS = ("png", "tts", *SHOPS, "print-shop")
_PRINT_DPI, _LEAST_DPI, _MOST_DPI = 300, 10, 2400
_USUAL_BLEED = _USUAL_SAFE = 3 * MM
_ANY_CARD = Sheeting(Size(14400, 14400), margin=0)  # the largest page that a PDF can have
_FILES_AT_ONCE = 200


@dataclass(frozen=True)
class ExportedFolder:
    """One language. `cards` counts distinct cards; `notes` say what to do with the files."""

    language: str
    path: Path
    files: tuple[Path, ...]
    cards: int
    notes: tuple[str, ...]


@dataclass(frozen=True)
class Export:
    """What was written, and the warnings and notes that did not stop it."""

    folders: tuple[ExportedFolder, ...]
    diagnostics: tuple[Diagnostic, ...]


class _Target(NamedTuple):
    name: str
    dpi: float
    bleed: float
    url: str | None


def export(
    source: Source,
    to: str,
    *,
    out: str | os.PathLike[str] = "build",
    languages: Names = (),
    dpi: float | None = None,
    bleed: Length | None = None,
    url: str | None = None,
    ink: str = "full",
    only: Names = (),
    without: Names = (),
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> Export:
    """Checks the game, then writes `out/<game>/<language>/<to>/`.

    The arguments are the options of `cardwright export`. `progress` is told how many files are done, and
    of how many. On any error in the game this raises `ContentError` and writes nothing.
    """
    target = _target(to, dpi, bleed, url)
    request = Request(finish_of(ink), Selection(only), Selection(without), as_a_game=to != "png")

    def shop_problems(edition: Edition) -> list[Diagnostic]:
        return [] if to == "tts" else checked_order(_order(request.kept(edition), target))

    report, paths = Report(), [find_source(source)]
    [(_, whole)] = request.checked(paths, as_names(languages), PAPERS["a4"], _ANY_CARD, report, shop_problems)
    editions = list(map(request.kept, whole))

    folders = [Path(out) / edition.game.name / edition.game.language / to for edition in editions]
    bundles = [_bundle(edition, target, folder) for edition, folder in zip(editions, folders, strict=True)]
    total, done = sum(len(bundle.pictures) + len(bundle.documents) for bundle in bundles), 0

    def advance() -> None:
        nonlocal done
        done += 1
        progress(done, total)

    written = [_written(*each, to, advance) for each in zip(editions, bundles, folders, strict=True)]
    return Export(tuple(written), tuple(report))


def _target(to: str, dpi: float | None, bleed: Length | None, url: str | None) -> _Target:
    choice(to, "target", _TARGETS)
    takers = {"dpi": ("png", "mpc"), "bleed": ("png", "print-shop"), "url": ("tts",)}
    for name, value in (("dpi", None if dpi == _PRINT_DPI else dpi), ("bleed", bleed), ("url", url)):
        if value is not None and to not in takers[name]:
            raise UsageError(f"`--{name}` is for {' and '.join(takers[name])}, not for {to}.")
    least = _PRINT_DPI if to in SHOPS else _LEAST_DPI
    if dpi is not None and not least <= dpi <= _MOST_DPI:
        raise UsageError(f"the resolution must be from {least} to {_MOST_DPI} dpi, not {dpi:g}.")
    if url is not None and not url.startswith(("http://", "https://", "file://")):
        raise UsageError(f"`{url}` is not the address of a folder. Write it like https://example.org/cards.")
    usual = _USUAL_BLEED if to == "print-shop" else 0
    return _Target(to, dpi or _PRINT_DPI, usual if bleed is None else points(bleed, "bleed", MOST_BLEED), url)


def _order(edition: Edition, target: _Target) -> Order:
    game, artwork = edition
    shop = SHOPS.get(target.name)
    exported = artwork if target.name == "print-shop" else replace(artwork, board=None)
    return Order(game, exported, shop.bleed if shop else _USUAL_SAFE, min(target.dpi, _PRINT_DPI), shop)


def _bundle(edition: Edition, target: _Target, folder: Path) -> Bundle:
    game, artwork = edition
    finisher = Finisher(SHOP_BLEED if target.name in SHOPS else target.bleed, game.finish.low_ink)
    cards = list(map(finisher.card, artwork.cards))
    if target.name == "png":
        return card_pictures(cards, target.dpi, target.bleed)
    if target.name in SHOPS:
        return shop_pictures(cards, SHOPS[target.name], target.dpi)
    board = artwork.board and finisher.bled(artwork.board)
    if target.name == "print-shop":
        return print_shop_files(game, cards, board, target.bleed)
    bundle = tabletop_files(game, cards, board, target.url or folder.resolve().as_uri())
    bundle.notes.append(
        f"Upload the other pictures to {target.url}"
        if target.url
        else "It reads its pictures from this folder, so only you will see them. To play online, use --url."
    )
    return bundle


def _written(
    edition: Edition, bundle: Bundle, folder: Path, to: str, advance: Callable[[], None]
) -> ExportedFolder:
    game = edition.game
    stale = leftovers(folder, indexed(folder), [*bundle.pictures, *bundle.documents])
    digests, files = {}, bundle.files()
    while True:  # a few at a time, as a large deck's pictures would not fit in memory
        some = {}
        for name, data in islice(files, _FILES_AT_ONCE):
            some[folder / name], digests[name] = data, sha256(data).hexdigest()
            advance()
        if not some:
            break
        write_files(some)
    head = {"game": game.name, "language": game.language, "to": to}
    write_files({folder / INDEX: index_bytes(head, bundle.cards, digests)})
    paths = tuple(folder / name for name in (*digests, INDEX))
    return ExportedFolder(game.language, folder, paths, len(bundle.cards), (*bundle.notes, *stale.clear()))
