"""`export`: checks a game, then writes it for another program or for a print shop."""

import os
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from hashlib import sha256
from importlib import import_module
from itertools import count
from math import ceil
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from cardwright.checks.shops import ShopOrder, check_order
from cardwright.compose.finishing import Finisher
from cardwright.files.writing import digest_of, kept_notes, write_outputs
from cardwright.model.diagnostics import Diagnostic, Severity, Topic, UsageError, documented
from cardwright.model.export_targets import TARGETS, ExportTarget, targets_taking
from cardwright.model.frame import Artwork, Frame
from cardwright.model.game import Deck, Game
from cardwright.model.second_faces import BACK
from cardwright.model.sheets import SheetOptions
from cardwright.model.shops import SHOPS, Product, Shop
from cardwright.model.units import MM, PAPERS, Size
from cardwright.model.wording import counted
from cardwright.project.checking import Edition
from cardwright.project.editions import EditionRequest, contents_of
from cardwright.project.print_options import MOST_BLEED, Length, choice, points, variant_of
from cardwright.project.selection import Selection
from cardwright.project.sorting import CardOrder
from cardwright.project.sources import Names, Source, as_names, find_source
from cardwright.project.stale_files import (
    PART_KEYS,
    clear_stale_files,
    export_record,
    outdated_exports,
    recorded_hashes,
)
from cardwright.project.tasks import TaskRunner
from cardwright.text.layout_names import names_behind
from cardwright.text.listed_fields import listed_fields
from cardwright.write.export.files import ExportFiles, ExportInput
from cardwright.write.export.index import INDEX, drawn_before, index_bytes, indexed, indexed_keys, read_index
from cardwright.write.pdf.cmyk import Profile
from cardwright.write.pdf.store import PdfStore

NOT_EXPORTED = documented(
    "not-exported",
    Severity.WARNING,
    Topic.PRINTING,
    """`export` names each board, rulebook or piece that its target has no place for, and so leaves out.

    [Export](export.md) says what each target takes.
    """,
)

_PRINT_DPI, _MOST_DPI = 300, 2400
_LEAST_INK, _MOST_INK = 200, 400  # percent: two solid inks, and all four
_USUAL_SAFE_MARGIN = 3 * MM
_ANY_CARD = SheetOptions(Size(14400, 14400), margin=0)  # the largest page that a PDF can have


@dataclass(frozen=True)
class ExportedFolder:
    """The export of one language. `cards` counts distinct cards; `notes` say what to do with the files."""

    language: str
    path: Path
    files: tuple[Path, ...]
    cards: int
    notes: tuple[str, ...]


@dataclass(frozen=True)
class Export:
    """The result of `export`: what was written, and the warnings and notes that did not stop it."""

    folders: tuple[ExportedFolder, ...]
    diagnostics: tuple[Diagnostic, ...]


class _Options(NamedTuple):
    """The options of one export, checked and with their defaults filled in."""

    to: str
    target: ExportTarget
    dpi: float
    bleed: float
    url: str | None
    profile: Profile | None
    max_ink: float

    @property
    def shop(self) -> Shop | None:
        return SHOPS.get(self.target.shop)


class _FolderPlan(NamedTuple):
    """What one language's folder is to hold."""

    folder: Path
    files: ExportFiles
    head: dict[str, Any]  # the first keys of its index
    cards: list[dict[str, Any]]  # the index's list of cards
    recorded: dict[str, str]  # the SHA-256 of each file of the last export
    staying: dict[str, str]  # those of them that belong to cards which are not exported this time
    keys: Mapping[str, str] = {}  # of its pictures
    kept: Mapping[str, str] = {}  # the pictures that need no drawing, each with its name in the last export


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
    sort: Names = (),
    progress: Callable[[int, int], None] = lambda done, total: None,
    stamp: str | None = None,
    profile: str | os.PathLike[str] | None = None,
    max_ink: float | str | None = None,
    jobs: int | None = 1,
) -> Export:
    """Checks the game, then writes `out/<game>/<language>/<to>/`, or a site in `out/<game>/web/`.

    The arguments are the options of `cardwright export`. `progress` is told how many files are done, and
    of how many. On any error in the game this raises `ContentError`. An export that fails changes no file.
    """
    options = _checked_options(to, dpi, bleed, url, profile, max_ink)
    as_a_game = not options.target.card_by_card
    request = EditionRequest(
        variant_of(ink), Selection(only), Selection(without), as_a_game=as_a_game, stamp=stamp
    )
    request.order = CardOrder(sort)
    request.with_base = options.target.with_base
    if sort and options.target.card_by_card:
        raise UsageError(f"`--sort` is not for {to}, whose files are named after the cards.")
    paper = (options.shop and options.shop.rules_paper) or PAPERS["a4"]

    def target_problems(edition: Edition) -> list[Diagnostic]:
        if options.target.is_site:
            return []
        edition = request.printed_part(edition, paper)
        order = _shop_order(request.kept(edition), options)
        return [*check_order(order, options.target.checks), *_left_out(edition, order.artwork, options)]

    paths, runner = [find_source(source)], TaskRunner(jobs)
    checked = request.check(paths, as_names(languages), paper, _ANY_CARD, target_problems, runner)
    diagnostics = request.require_printable(checked, _ANY_CARD)
    with TemporaryDirectory(prefix="cardwright-") as scratch:
        pdfs = PdfStore(Path(scratch), same_pictures=options.target.is_site or len(checked.editions) > 1)
        if options.target.is_site:
            plans = [_site_plan(checked.editions, request, options, Path(out), pdfs)]
        else:
            plans = [_plan(edition, request, options, Path(out), pdfs) for edition in checked.editions]
        plans = list(map(_keeping_pictures, plans))
        recorded = {plan.folder / name: digest for plan in plans for name, digest in plan.recorded.items()}
        set_aside = write_outputs(_encoded(plans, progress), recorded)
    return Export(tuple(_clear_folder(plan, set_aside) for plan in plans), diagnostics)


def _checked_options(
    to: str,
    dpi: float | None,
    bleed: Length | None,
    url: str | None,
    profile: str | os.PathLike[str] | None,
    max_ink: float | str | None,
) -> _Options:
    target = TARGETS[choice(to, "target", list(TARGETS))]
    given = {"bleed": bleed, "url": url, "profile": profile, "max-ink": max_ink}
    for name, value in (("dpi", None if dpi == _PRINT_DPI else dpi), *given.items()):
        if value is not None and name not in target.options:
            raise UsageError(f"`--{name}` is for {' and '.join(targets_taking(name))}, not for {to}.")
    if dpi is not None and not target.least_dpi <= dpi <= _MOST_DPI:
        raise UsageError(f"the resolution must be from {target.least_dpi} to {_MOST_DPI} dpi, not {dpi:g}.")
    if url is not None and not url.startswith(("http://", "https://", "file://")):
        raise UsageError(f"`{url}` is not the address of a folder. Write it like https://example.org/cards.")
    in_points = points(target.bleed if bleed is None else bleed, "bleed", MOST_BLEED)
    if profile is None and (target.needs_profile or max_ink is not None):
        needy = f"`--to {to}`" if target.needs_profile else "`--max-ink`"
        raise UsageError(f"{needy} needs `--profile FILE.icc`. Ask the shop for its CMYK output profile.")
    press = None if profile is None else Profile(Path(profile))
    most_ink = target.max_ink if max_ink is None else _ink_limit(max_ink)
    return _Options(to, target, dpi or _PRINT_DPI, in_points, url, press, most_ink)


def _ink_limit(typed: float | str) -> float:
    with suppress(ValueError):
        if _LEAST_INK <= (percent := float(str(typed).strip().removesuffix("%"))) <= _MOST_INK:
            return percent
    raise UsageError(f"`--max-ink` must be a percentage from {_LEAST_INK} to {_MOST_INK}, not `{typed}`.")


def _taken(artwork: Artwork, options: _Options) -> Artwork:
    """The cards, and the other parts that the target has a place for."""
    parts, shop = options.target.parts, options.shop
    boards = artwork.boards if "boards" in parts else {}
    return Artwork(
        artwork.cards,
        boards={id: face for id, face in boards.items() if not shop or shop.board_for(face)},
        rulebook=artwork.rulebook if "rulebook" in parts else (),
        pieces=artwork.pieces if "pieces" in parts else {},
    )


def _shop_order(edition: Edition, options: _Options) -> ShopOrder:
    (game, artwork), shop = edition, options.shop
    safe_margin = shop.bleed if shop else _USUAL_SAFE_MARGIN
    return ShopOrder(game, _taken(artwork, options), safe_margin, min(options.dpi, _PRINT_DPI), shop)


def _left_out(edition: Edition, taken: Artwork, options: _Options) -> Iterator[Diagnostic]:
    game, artwork = edition

    def warning(part: str, id: str, *keys: str, why: str = "") -> Diagnostic:
        message = f"{part} is left out of an export to {options.to}{why}"
        hint = f"`cardwright build` writes it as {id}.pdf"
        return Diagnostic(NOT_EXPORTED, Severity.WARNING, game.origin.key_at(*keys), message, hint)

    for id, face in artwork.boards.items():
        if id not in taken.boards:
            why = f": it makes no board of {face.size.in_mm}" if "boards" in options.target.parts else ""
            if name := id.partition("-")[2]:
                yield warning(f"the board `{name}`", id, "boards", name, why=why)
            else:
                yield warning("the board", id, "board", why=why)
    if artwork.rulebook and not taken.rulebook:
        yield warning("the rulebook", "rules", "rulebook")
    for id in (id for id in artwork.pieces if id not in taken.pieces):
        yield warning(f"the piece `{id}`", id, "pieces", id)


def _plan(
    edition: Edition, request: EditionRequest, options: _Options, out: Path, pdfs: PdfStore
) -> _FolderPlan:
    game, contents = edition.game, contents_of(request.kept(edition).artwork)
    folder = out / game.name / game.language / options.to
    head = {"game": game.name, "language": game.language, "to": options.to}
    head |= export_record(game, contents, request.choices)
    for key, part in PART_KEYS.items():
        if part not in options.target.parts:
            del head[key]
    in_order = edition._replace(artwork=request.order.artwork(edition.artwork, game.language))
    files = _target_files(in_order, options, folder, pdfs)
    plan = _FolderPlan(folder, files, head | {"parts": files.parts}, files.cards, indexed(folder), {})
    if options.target.card_by_card:
        picked = request.picked[game.name]
        plan = _for_chosen_cards(plan, picked.kept, picked.unwanted)
        plan = _without_parts(plan) if request.only else plan
    plan.files.notes += outdated_exports(folder.parent, game, contents, request.choices, but=options.to)
    return plan


def _site_plan(
    editions: Sequence[Edition], request: EditionRequest, options: _Options, out: Path, pdfs: PdfStore
) -> _FolderPlan:
    from cardwright.jobs.site import site_files

    in_order = [Edition(game, request.order.artwork(artwork, game.language)) for game, artwork in editions]
    game, files = editions[0].game, site_files(in_order, pdfs)
    folder = out / game.name / options.to
    records = {
        each.game.language: export_record(each.game, contents_of(each.artwork), request.choices)
        for each in editions
    }
    head = {"game": game.name, "language": game.language, "to": options.to, "languages": records}
    return _FolderPlan(folder, files, head, files.cards, indexed(folder), {})


def _target_files(edition: Edition, options: _Options, folder: Path, pdfs: PdfStore) -> ExportFiles:
    game, artwork = edition.game, _taken(edition.artwork, options)
    target, shop = options.target, options.shop
    finisher_with = cache(lambda bleed: Finisher(bleed, game.variant.low_ink))

    def finisher(face: Frame, product: Product | None) -> Finisher:
        """For a shop, the bleed must also fill the room that the face leaves on its product."""
        if not (shop and product):
            return finisher_with(options.bleed)
        return finisher_with(ceil(product.gap(face.size) + shop.bleed / product.scale(face.size)))

    cards = [
        finisher(faces.front, shop and shop.product_for(faces.front)).card(faces)
        for faces in artwork.cards
        if faces.card.copies
    ]
    parts = Artwork(
        (),
        boards={
            id: finisher(face, shop and shop.board_for(face)).bled(face)
            for id, face in artwork.boards.items()
        },
        rulebook=tuple(map(finisher_with(options.bleed).bled, artwork.rulebook)),
        pieces={id: finisher_with(options.bleed).bled(face) for id, face in artwork.pieces.items()},
    )
    given = ExportInput(
        target, game, cards, folder, options.dpi, options.bleed, options.url,
        parts, options.profile, options.max_ink, {deck.id: _front_fields(deck, game) for deck in game.decks},
        pdfs,
    )  # fmt: skip
    files: ExportFiles = import_module(f"cardwright.write.export.{target.module}").export_files(given)
    return files


def _front_fields(deck: Deck, game: Game) -> dict[str, str]:
    """Those that its fronts print, with any heading. `text` counts unless only the back prints it."""
    layout = deck.layout
    names = names_behind(layout, layout.front) | ({"text"} - names_behind(layout, layout.back))
    return {name: "" for name in names if name != "back" and not name.startswith(BACK)} | listed_fields(
        deck, game
    )


def _for_chosen_cards(whole: _FolderPlan, ids: Collection[str], unwanted: Collection[str]) -> _FolderPlan:
    """Narrows the plan for a whole game to some cards. The others' earlier pictures stay, unless `unwanted`.

    Files keep the names that they have in the whole export, so that none takes another card's place.
    """
    chosen = [card for card in whole.cards if card["id"] in ids]
    if len(chosen) == len(whole.cards):
        return whole
    names = {card[side] for card in chosen for side in ("front", "back")}
    names |= {part["file"] for part in whole.files.parts}
    pictures = {name: frame for name, frame in whole.files.pictures.items() if name in names}
    others = {card[side] for card in whole.cards if card["id"] not in unwanted for side in ("front", "back")}
    staying = {
        name: digest
        for name, digest in whole.recorded.items()
        if name in others and name not in names and (whole.folder / name).is_file()
    }
    earlier = {card["id"] for card in whole.cards if card["front"] in staying}
    head, notes = whole.head, list(whole.files.notes)
    if earlier:
        hashes = recorded_hashes(read_index(whole.folder))
        head = head | {"earlier_hashes": {id: hashes.get(id) for id in sorted(earlier)}}
        notes.append(
            f"Kept from an earlier export, and not drawn again: {counted(len(earlier), 'other card')}."
        )
    files = replace(whole.files, pictures=pictures, cards=chosen, notes=notes)
    listed = [card for card in whole.cards if card["id"] in ids or card["id"] in earlier]
    return whole._replace(files=files, head=head, cards=listed, staying=staying)


def _without_parts(plan: _FolderPlan) -> _FolderPlan:
    """A plan that draws only cards. The earlier pictures of the boards, pieces and rules stay."""
    names = [part["file"] for part in plan.files.parts]
    staying = {
        name: plan.recorded[name]
        for name in names
        if name in plan.recorded and (plan.folder / name).is_file()
    }
    pictures = {name: frame for name, frame in plan.files.pictures.items() if name not in names}
    earlier = read_index(plan.folder) if staying else {}
    head = {key: value for key, value in plan.head.items() if key not in PART_KEYS}
    head |= {key: earlier[key] for key in PART_KEYS if key in earlier}
    head["parts"] = [part for part in plan.files.parts if part["file"] in staying]
    notes = [note for note in plan.files.notes if not note.startswith(tuple(names))]
    if names:
        notes.append("With --only, the boards, pieces and rules are not drawn.")
    files = replace(plan.files, pictures=pictures, notes=notes)
    return plan._replace(files=files, head=head, staying=plan.staying | staying)


def _keeping_pictures(plan: _FolderPlan) -> _FolderPlan:
    keys, earlier = plan.files.picture_keys(), indexed_keys(plan.folder)
    if kept := drawn_before(plan.folder, keys, plan.recorded, earlier):
        drawn = counted(len(keys) - len(kept), "picture")
        plan.files.notes.insert(0, f"Drew {drawn}, and kept {len(kept):,} from the last export.")
    staying = {name: earlier[name] for name in plan.staying if name in earlier}
    return plan._replace(keys=staying | keys, kept=kept)


def _encoded(
    plans: Sequence[_FolderPlan], progress: Callable[[int, int], None]
) -> Iterator[tuple[Path, bytes | Path]]:
    """Each file's bytes. They are drawn one by one, as a large deck's pictures would not fit in memory."""
    total = sum(len(plan.files.pictures) - len(plan.kept) + len(plan.files.documents) for plan in plans)
    done = count(1)
    for plan in plans:
        digests = plan.staying | dict.fromkeys(plan.files.pictures, "")  # in one order, whichever are drawn
        for name, earlier in plan.kept.items():
            digests[name] = plan.recorded[earlier]
            if name != earlier:
                yield plan.folder / name, plan.folder / earlier
        for name, data in plan.files.encoded(but=plan.kept):
            digests[name] = str(digest_of(data)) if isinstance(data, Path) else sha256(data).hexdigest()
            yield plan.folder / name, data
            progress(next(done), total)
        yield plan.folder / INDEX, index_bytes(plan.head, plan.cards, digests, plan.keys)


def _clear_folder(plan: _FolderPlan, set_aside: Mapping[Path, Path]) -> ExportedFolder:
    """Removes what the last export wrote and this one does not need, and describes the folder."""
    folder, files = plan.folder, plan.files
    names = [*files.pictures, *files.documents, INDEX]
    cleared = clear_stale_files(folder, plan.recorded, [*names, *plan.staying])
    notes = (*files.notes, *kept_notes(set_aside, folder), *cleared)
    paths = tuple(folder / name for name in names)
    return ExportedFolder(plan.head["language"], folder, paths, len(files.cards), notes)
