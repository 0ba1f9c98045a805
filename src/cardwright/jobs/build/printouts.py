"""Lays an edition out on the pages of its PDFs, for `build` and for the preview."""

from collections.abc import Mapping, Sequence

from cardwright.compose.blanks import blank_cards
from cardwright.compose.calibration import rulers
from cardwright.compose.captions import caption
from cardwright.compose.finishing import Finisher
from cardwright.impose.card_sheets import card_sheets
from cardwright.impose.tiles import piece_sheets, rulebook_sheets, tiles
from cardwright.model.boards import poster_file
from cardwright.model.frame import Artwork, Faces, Frame
from cardwright.model.frame_hash import FrameHasher
from cardwright.model.game import Game
from cardwright.model.sheets import Printout, SheetOptions, SmallPrint
from cardwright.model.units import Size
from cardwright.project.checking import Edition


def printouts(
    edition: Edition, sheet_options: SheetOptions, copies: Sequence[Faces] | None = None
) -> dict[str, Printout]:
    """The pages of each PDF, by file name. `copies` are the cards to print, if not all of them."""
    game, artwork = edition
    small_print = _small_print(game, sheet_options.paper)
    finisher = Finisher(sheet_options.bleed, game.variant.low_ink)
    files: dict[str, Printout] = {}
    if copies := each_copy(artwork) if copies is None else copies:
        sheets = card_sheets(list(map(finisher.card, copies)), sheet_options, small_print)
        files |= _one_file_a_pass("cards", sheets, sheet_options)
    for id, drawn in artwork.boards.items():
        board = finisher.inked(drawn)
        files[f"{id}.pdf"] = tiles(board, sheet_options, small_print)
        files[poster_file(id)] = Printout((board,))
    if artwork.rulebook:
        files["rules.pdf"] = rulebook_sheets(list(map(finisher.inked, artwork.rulebook)), sheet_options)
    for id, piece in artwork.pieces.items():
        files[f"{id}.pdf"] = piece_sheets(finisher.inked(piece), sheet_options, small_print)
    return files


def _one_file_a_pass(stem: str, printout: Printout, sheet_options: SheetOptions) -> dict[str, Printout]:
    """Paper that is turned over by hand goes through the printer twice."""
    if not (sheet_options.by_hand and printout.two_sided):
        return {f"{stem}.pdf": printout}
    return {
        f"{stem}-{side}.pdf": printout._replace(
            pages=printout.pages[first::2], two_sided=False, short_edge=False
        )
        for first, side in enumerate(("fronts", "backs"))
    }


def each_copy(artwork: Artwork, counts: Mapping[str, int] | None = None) -> list[Faces]:
    """Each card as often as `counts` has its id, or else as often as it is in the box."""
    copies: list[Faces] = []
    for faces in artwork.cards:
        copies += [faces] * (faces.card.copies if counts is None else counts.get(faces.card.id, 0))
    return copies


def blanks(edition: Edition) -> list[Faces]:
    hasher, count = FrameHasher(), edition.game.variant.blanks
    piles: dict[tuple[Size, str], list[Faces]] = {}
    for faces in edition.artwork.cards if count else ():
        if faces.card.copies:
            piles.setdefault((faces.front.size, hasher.of(faces.back)), []).append(faces)
    return blank_cards(list(piles.values()), count, edition.game.variant.low_ink) if piles else []


def _small_print(game: Game, paper: Size) -> SmallPrint:
    def label(number: str, room: Size) -> Frame:
        return caption(game.title.plain, f"{game.language}  ·  {number}", room, game)

    return SmallPrint(label, rulers(paper, game))
