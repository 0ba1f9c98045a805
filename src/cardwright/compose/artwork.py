"""Composes everything that a game prints in one language: cards, board, rulebook and pieces."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, partial

from cardwright.compose.art.drawing import Drawing
from cardwright.compose.art.pictures import Pictures, miniatures, part_miniature
from cardwright.compose.batches import Runner, compose_cards
from cardwright.compose.faces import compose_board, compose_front
from cardwright.compose.layouts.context import game_context
from cardwright.compose.layouts.painter import Painter
from cardwright.compose.stacks import main_cards, stack_of
from cardwright.model.boards import Board
from cardwright.model.caching import Once
from cardwright.model.diagnostics import InputError, Report, Severity, Topic, documented, suggest
from cardwright.model.frame import Artwork, Faces, Frame
from cardwright.model.game import Game, Piece
from cardwright.model.places import Span
from cardwright.model.units import Size
from cardwright.text.layout_names import may_print_version, names_behind
from cardwright.typeset.library import broken_fonts

BAD_FONT = documented(
    "bad-font",
    Severity.ERROR,
    Topic.PRINTING,
    "A font file must be whole, and hold outlines: TrueType, OpenType, a collection, WOFF or WOFF2.",
)
LEFT_OUT_OF_BOX = documented(
    "left-out-of-box",
    Severity.NOTE,
    Topic.PRINTING,
    "A tuck box without `decks` does not grow for a few cards that are much larger than the rest.",
)

# Manifests hold hashes of cards drawn with this version, so it must never change.
_FIXED_VERSION = "0"


def compose_game(game: Game, paper: Size, report: Report, runner: Runner | None = None) -> Artwork:
    """With a `runner`, a large game's cards are drawn in batches."""
    _report_broken_fonts(game, report)
    pictures = Pictures(game.folder, game.files)
    artwork = _artwork(game, paper, report, pictures, runner)
    parts = (*game.decks, *game.boards, game.rulebook, *game.pieces)
    if not any(may_print_version(part.layout) for part in parts if part):
        return artwork
    fixed = replace(game, version=_FIXED_VERSION)
    return replace(artwork, unstamped=Once(_artwork, fixed, paper, Report(), pictures, runner))


def _artwork(game: Game, paper: Size, report: Report, pictures: Pictures, runner: Runner | None) -> Artwork:
    painter = Painter(game.folder, report, pictures.anew())
    drawn = compose_cards(game, painter, runner)
    cards = drawn.cards
    painter.pictures.makers.update(miniatures(cards))
    boards = {board.id: frame for board in game.boards if (frame := compose_board(board, game, painter))}
    return replace(
        drawn,
        boards=boards,
        rulebook=compose_rules(game, cards, paper, painter),
        pieces=compose_pieces(game, cards, painter),
    )


def compose_rules_alone(game: Game, cards: Sequence[Faces], paper: Size, report: Report) -> tuple[Frame, ...]:
    """The rulebook's pages for another paper. Nothing else depends on the paper."""
    painter = Painter(game.folder, report, Pictures(game.folder, game.files))
    painter.pictures.makers.update(miniatures(cards))
    return compose_rules(game, cards, paper, painter)


def compose_rules(game: Game, cards: Sequence[Faces], paper: Size, painter: Painter) -> tuple[Frame, ...]:
    """The rulebook's pages. Besides the painter's own pictures, they can show boards and pieces."""
    if game.rulebook is None:
        return ()
    from cardwright.compose.rulebook import compose_rulebook

    pictures = painter.pictures.anew()
    pictures.makers = painter.pictures.makers | part_pictures(game, cards, painter.pictures)
    return compose_rulebook(game.rulebook, game, paper, Painter(game.folder, painter.report, pictures))


def boards_by_name(game: Game) -> dict[str, Board]:
    """As a rulebook names them: `main`, or the key under `boards`."""
    return {"main" if each is game.board else each.id.partition("-")[2]: each for each in game.boards}


def part_pictures(
    game: Game, cards: Sequence[Faces], pictures: Pictures
) -> dict[str, Callable[[str], Drawing]]:
    """The makers of `board:NAME` and `piece:NAME`. A part's faults are reported where it prints, not here."""
    painter = Painter(game.folder, Report(), pictures)
    boards = boards_by_name(game)
    pieces = {each.id: each for each in game.pieces}

    def drawing(kind: str, name: str) -> Drawing:
        if name not in (names := boards if kind == "board" else pieces):
            hint = suggest(name, names) if names else f"add the {kind} to game.yaml"
            raise InputError(f"there is no {kind} `{name}` to show", hint)
        if kind == "board":
            return part_miniature(compose_board(boards[name], game, painter), edged=True)
        # The rules also show a box whose decks this printing leaves out.
        piece = pieces[name]
        whole_game = replace(piece, decks=())
        frame = _piece(piece, game, cards, painter) or _piece(whole_game, game, cards, painter)
        return part_miniature(frame, edged=False)

    return {kind: cache(partial(drawing, kind)) for kind in ("board", "piece")}


def _report_broken_fonts(game: Game, report: Report) -> None:
    """Only a warning for a file that merely lies beside the cards: it may have nothing to do with them."""
    for path, fault in broken_fonts(game.folder):
        report_it = report.warning if path.parent == game.folder else report.error
        report_it(BAD_FONT, Span(path), fault.message, fault.hint)


def compose_pieces(game: Game, cards: Sequence[Faces], painter: Painter) -> dict[str, Frame]:
    """The face of each piece, such as the box, by its id."""
    frames = {piece.id: _piece(piece, game, cards, painter) for piece in game.pieces}
    return {id: frame for id, frame in frames.items() if frame and frame.items}


def _piece(piece: Piece, game: Game, cards: Sequence[Faces], painter: Painter) -> Frame | None:
    """None if none of its cards is printed."""
    held = [each for each in cards if each.card.copies and (not piece.decks or each.card.deck in piece.decks)]
    if not held:
        return None
    main = held if piece.decks else main_cards(held)
    if len(main) < len(held) and "main_stack" in names_behind(piece.layout, piece.layout.front):
        inside = {faces.card for faces in main}
        left_out = [faces.card for faces in held if faces.card not in inside]
        decks = ", ".join(dict.fromkeys(f"`{card.deck}`" for card in left_out))
        count = sum(card.copies for card in left_out)
        message = f"`{piece.id}` fits the usual size of card, and leaves out {count:,} larger, from {decks}"
        hint = "to choose what it holds, give it `decks`, such as `decks: [{}]`"
        all_decks = ", ".join(dict.fromkeys(faces.card.deck for faces in held))
        painter.report.note(LEFT_OUT_OF_BOX, piece.span, message, hint.format(all_decks))
    stacks = {"stack": stack_of(held, game.variant.blanks), "main_stack": stack_of(main, game.variant.blanks)}
    context = game_context(game).including({**stacks, "is_lid": piece.is_lid})
    return compose_front(piece.layout, context, painter)
