"""`export`: checks a game, then writes it for another program or for a print shop."""

import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from hashlib import sha256
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from cardwright.checks.shops import ShopOrder, checked_order
from cardwright.compose.finishing import Finisher
from cardwright.files.writing import kept_notes, write_outputs
from cardwright.model.diagnostics import Diagnostic, Report, Severity, Topic, UsageError, documented
from cardwright.model.game import Game
from cardwright.model.sheets import SheetOptions
from cardwright.model.shops import SHOPS
from cardwright.model.units import MM, PAPERS, Size
from cardwright.project.checking import Edition
from cardwright.project.editions import EditionRequest, contents_of
from cardwright.project.print_options import MOST_BLEED, Length, choice, points, variant_of
from cardwright.project.selection import Selection
from cardwright.project.sources import Names, Source, as_names, find_source
from cardwright.project.stale_files import clear_stale_files, export_record, outdated_exports
from cardwright.write.export.files import ExportFiles
from cardwright.write.export.index import INDEX, index_bytes, indexed
from cardwright.write.export.pictures import SHOP_BLEED, card_pictures, shop_pictures
from cardwright.write.export.print_shop import print_shop_files
from cardwright.write.export.tabletop import tabletop_files

NOT_EXPORTED = documented(
    "not-exported",
    Severity.WARNING,
    Topic.PRINTING,
    """`export` names each part of the game that it leaves out.

    No target takes the rulebook or the pieces, and only `tts` and `print-shop` take the board.
    """,
)

_TARGETS = ("png", "tts", *SHOPS, "print-shop")
_WITH_BOARD = ("tts", "print-shop")
_PRINT_DPI, _LEAST_DPI, _MOST_DPI = 300, 10, 2400
_USUAL_BLEED = _USUAL_SAFE = 3 * MM
_ANY_CARD = SheetOptions(Size(14400, 14400), margin=0)  # the largest page that a PDF can have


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


class _Job(NamedTuple):
    """One language. `head` opens its index; `recorded` has the SHA-256 of the last export's files."""

    folder: Path
    bundle: ExportFiles
    head: dict[str, Any]
    recorded: dict[str, str]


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
    of how many. On any error in the game this raises `ContentError`. An export that fails changes no file.
    """
    target = _target(to, dpi, bleed, url)
    request = EditionRequest(variant_of(ink), Selection(only), Selection(without), as_a_game=to != "png")

    def problems(edition: Edition) -> list[Diagnostic]:
        of_shop = [] if to == "tts" else checked_order(_order(request.kept(edition), target))
        return [*of_shop, *_left_out(edition.game, to)]

    report, paths = Report(), [find_source(source)]
    [(_, editions)] = request.checked(paths, as_names(languages), PAPERS["a4"], _ANY_CARD, report, problems)
    jobs = [_job(request.kept(edition), target, Path(out), request.choices) for edition in editions]
    recorded = {job.folder / name: digest for job in jobs for name, digest in job.recorded.items()}
    kept = write_outputs(_files(jobs, progress), recorded)
    return Export(tuple(_tidied(job, kept) for job in jobs), tuple(report))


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


def _order(edition: Edition, target: _Target) -> ShopOrder:
    game, artwork = edition
    shop = SHOPS.get(target.name)
    exported = artwork if target.name == "print-shop" else replace(artwork, board=None)
    return ShopOrder(game, exported, shop.bleed if shop else _USUAL_SAFE, min(target.dpi, _PRINT_DPI), shop)


def _bundle(edition: Edition, target: _Target, folder: Path) -> ExportFiles:
    game, artwork = edition
    finisher = Finisher(SHOP_BLEED if target.name in SHOPS else target.bleed, game.variant.low_ink)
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


def _left_out(game: Game, to: str) -> Iterator[Diagnostic]:
    parts: list[tuple[str, tuple[str, ...], str]] = []
    if game.board and to not in _WITH_BOARD:
        parts.append(("the board", ("board",), "board.pdf"))
    if game.rulebook:
        parts.append(("the rulebook", ("rulebook",), "rules.pdf"))
    parts += ((f"the piece `{piece.id}`", ("pieces", piece.id), f"{piece.id}.pdf") for piece in game.pieces)
    for name, keys, file in parts:
        message, hint = f"{name} is left out of an export to {to}", f"`cardwright build` writes it as {file}"
        yield Diagnostic(NOT_EXPORTED, Severity.WARNING, game.origin.key_at(*keys), message, hint)


def _job(edition: Edition, target: _Target, out: Path, choices: Mapping[str, Any]) -> _Job:
    game, contents, to = edition.game, contents_of(edition.artwork), target.name
    folder = out / game.name / game.language / to
    bundle = _bundle(edition, target, folder)
    bundle.notes += outdated_exports(folder.parent, game, contents, choices, but=to)
    head = {"game": game.name, "language": game.language, "to": to, **export_record(contents, choices)}
    if to not in _WITH_BOARD:
        del head["board"]
    return _Job(folder, bundle, head, indexed(folder))


def _files(jobs: Sequence[_Job], progress: Callable[[int, int], None]) -> Iterator[tuple[Path, bytes]]:
    """Drawn as they are asked for, as a large deck's pictures would not fit in memory."""
    total, done = sum(len(job.bundle.pictures) + len(job.bundle.documents) for job in jobs), count(1)
    for folder, bundle, head, _ in jobs:
        digests = {}
        for name, data in bundle.files():
            digests[name] = sha256(data).hexdigest()
            yield folder / name, data
            progress(next(done), total)
        yield folder / INDEX, index_bytes(head, bundle.cards, digests)


def _tidied(job: _Job, kept: Mapping[Path, Path]) -> ExportedFolder:
    folder, bundle, head, recorded = job
    names = [*bundle.pictures, *bundle.documents, INDEX]
    notes = (*bundle.notes, *kept_notes(kept, folder), *clear_stale_files(folder, recorded, names))
    paths = tuple(folder / name for name in names)
    return ExportedFolder(head["language"], folder, paths, len(bundle.cards), notes)
