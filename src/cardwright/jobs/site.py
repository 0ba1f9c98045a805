"""Gathers what `export --to web` shows of a game: its cards' words, its pictures and its PDFs."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from cardwright.compose.art.drawing import placed
from cardwright.compose.art.icons import Icons
from cardwright.compose.art.pictures import Pictures
from cardwright.compose.artwork import boards_by_name, compose_rules_alone
from cardwright.compose.finishing import Finisher
from cardwright.impose.card_sheets import require_fit
from cardwright.jobs.build.printouts import printouts
from cardwright.jobs.site_cards import deck_names, site_cards, tag_names
from cardwright.model.diagnostics import InputError, Report
from cardwright.model.frame import BLACK, Faces, Frame
from cardwright.model.game import Game
from cardwright.model.phrases import Phrase, language_tag
from cardwright.model.sheets import SheetOptions
from cardwright.model.site import SiteEdition, SiteLine, SitePdf
from cardwright.model.units import PAPERS, Box, Size
from cardwright.project.checking import Edition
from cardwright.project.editions import parts_of
from cardwright.text.language import is_right_to_left, language_name
from cardwright.text.lines import Lines
from cardwright.text.lines.site import SITE
from cardwright.write.export.files import ExportFiles
from cardwright.write.export.web import export_files
from cardwright.write.pdf.store import PdfStore

_ICON = Size(24, 24)


def site_files(editions: Sequence[Edition], pdfs: PdfStore) -> ExportFiles:
    notes: list[str] = []
    files = export_files([_site_edition(edition, pdfs, notes) for edition in editions])
    files.notes += dict.fromkeys(notes)
    return files


def _site_edition(edition: Edition, pdfs: PdfStore, notes: list[str]) -> SiteEdition:
    game, artwork = edition
    finisher = Finisher(0, game.variant.low_ink)
    every_card = list(map(finisher.card, artwork.cards))
    cards = list(site_cards([faces for faces in every_card if faces.card.copies], game))
    parts = {
        Path(name).stem: finisher.inked(frames[0])
        for name, frames in parts_of(artwork).items()
        if name != "rules.pdf"
    }
    blocks = game.rulebook.printed if game.rulebook else ()
    texts = [game.title, *(text for block in blocks for text in block.texts)]
    texts += (text for card in cards for text in card.texts.values())
    lines = Lines(SITE, game.language, game.lines)
    return SiteEdition(
        game,
        language_name(game.language),
        is_right_to_left(game.language),
        cards,
        deck_names(game),
        tag_names(cards, game),
        parts,
        _rulebook_pictures(game, every_card, parts, notes),
        _icons(texts, game),
        list(_pdfs(edition, pdfs, notes)),
        {
            label: SiteLine(lines.wording(label), language_tag(lines.language_of(label)))
            for label in SITE.lines
        },
        lines.say,
    )


def _rulebook_pictures(
    game: Game, cards: Sequence[Faces], parts: Mapping[str, Frame], notes: list[str]
) -> dict[str, Frame]:
    drawn = {f"piece:{id}": frame for id, frame in parts.items()}
    drawn |= {
        f"board:{name}": parts[board.id] for name, board in boards_by_name(game).items() if board.id in parts
    }
    for key in ("base_id", "id"):
        for card, front, back in reversed(cards):
            drawn |= {f"card:{getattr(card, key)}": front, f"back:{getattr(card, key)}": back or front}
    files, found = Pictures(game.folder, game.files), {}
    for name in (
        name for block in (game.rulebook.printed if game.rulebook else ()) for name in block.pictures
    ):
        try:
            if name not in drawn:
                drawing = files.drawing(name, BLACK)
                drawn[name] = Frame(drawing.size, (drawing.art,))
            found[name] = drawn[name]
        except InputError:
            notes.append(f"The rules on the site lack the picture `{name}`. It is in rules.pdf.")
    return found


def _icons(texts: Iterable[Phrase], game: Game) -> dict[str, Frame]:
    """A name that is no icon is left out, and shows as typed."""
    icons, found = Icons(game.folder, game.files), {}
    runs = [run for text in texts for run in text.runs or ()]
    badges = {run.tag.value for run in runs if run.tag and run.tag.name == "badge" and run.tag.value}
    for name in badges | {run.text for run in runs if run.icon}:
        with suppress(InputError):
            found[name] = Frame(_ICON, (placed(icons.drawing(name, BLACK, _ICON), Box(0, 0, *_ICON)),))
    return found


def _pdfs(edition: Edition, pdfs: PdfStore, notes: list[str]) -> Iterator[SitePdf]:
    """What `build` writes with no option but the paper. The edition's own rules are set on A4."""
    game, artwork = edition
    for paper, size in PAPERS.items():
        sheet_options, report, rules = SheetOptions(size), Report(), artwork.rulebook
        if paper != "a4":
            rules = compose_rules_alone(game, artwork.cards, sheet_options.rulebook_page, report)
        if report.has_errors:
            notes.append(f"The rules do not fit {paper.title()} paper: `cardwright check` says why.")
            rules = ()
        copies: list[Faces] | None = None
        try:
            for card_size in {faces.front.size for faces in artwork.cards if faces.card.copies}:
                require_fit(card_size, sheet_options)
        except InputError:
            notes.append(
                f"The site has no cards.pdf for {paper.title()} paper, as a card is too large for it."
            )
            copies = []
        on_paper = Edition(game, replace(artwork, rulebook=rules))
        for name, printout in printouts(on_paper, sheet_options, copies).items():
            title = f"{game.title.plain} · {Path(name).stem}"
            yield SitePdf(paper, name, printout, pdfs.add(printout, title, game.language))
