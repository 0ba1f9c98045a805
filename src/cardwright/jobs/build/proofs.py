"""Proofs for translators: everything that prints, beside its source and its problems."""

import os
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from cardwright.compose.artwork import compose_game
from cardwright.compose.proofs import ProofRow, proof_pages
from cardwright.files.writing import kept_notes, with_checksum, write_outputs
from cardwright.jobs.translate.entries import texts
from cardwright.model.diagnostics import Diagnostic, Report
from cardwright.model.frame import Artwork, Frame
from cardwright.model.game import Game
from cardwright.model.places import Span
from cardwright.model.sheets import Printout
from cardwright.model.units import PAPERS
from cardwright.project.checking import check_game
from cardwright.project.loading import read_source
from cardwright.project.sources import Source, find_sources
from cardwright.rules.playtest import PlaytestOptions
from cardwright.write.pdf import pdf_bytes

_AMERICAN_PAPERS = ("letter", "legal", "tabloid")


class Proof(NamedTuple):
    """One proof that was written."""

    path: Path
    pages: int
    problems: int
    notes: Sequence[str] = ()


def write_proofs(
    *sources: Source, out: str | os.PathLike[str] = "build", languages: Sequence[str] = (), paper: str = "a4"
) -> list[Proof]:
    """Writes `out/<game>/<language>/proof.pdf` for each language that can be laid out, errors and all.

    The source language has a proof only when it is asked for, or is the only one. A proof is on Letter
    for those who print on an American `paper`, and otherwise on A4.
    """
    page = PAPERS["letter" if paper.lower() in _AMERICAN_PAPERS else "a4"]
    proofs, contents = [], {}
    for path in find_sources(sources):
        report = Report()
        editions = check_game(path, languages, [page], report, PlaytestOptions(games=0))
        source = read_source(path, languages, Report())
        if source is None:
            continue
        original = compose_game(source, page, Report())
        for game, artwork in ((edition.game, edition.artwork) for edition in editions):
            is_source = game.language == source.language
            if is_source and not languages and source.catalogs:
                continue
            problems = [found for found in report if is_source or _concerns(found, game)]
            rows = _rows(None if is_source else original, artwork, problems, _sources(source, game.language))
            pages = proof_pages(game, list(rows), page)
            file = Path(out) / game.name / game.language / "proof.pdf"
            contents[file] = pdf_bytes(Printout(pages), f"{game.title.plain} · proof", game.language)
            proofs.append(Proof(file, len(pages), len(problems)))
    kept = write_outputs((file, with_checksum(file, data)) for file, data in contents.items())
    return [proof._replace(notes=kept_notes(kept, proof.path.parent)) for proof in proofs]


def _concerns(found: Diagnostic, game: Game) -> bool:
    return found.language == game.language or found.span.file == game.po_files.get(game.language)


def _sources(source: Game, language: str) -> dict[Span, Span]:
    """From the place of each translation to that of its source text."""
    every = texts(source, language) if language in source.catalogs else ()
    return {span: text.message.source.span for text in every for span in text.entry.spans}


def _rows(
    original: Artwork | None, artwork: Artwork, problems: Sequence[Diagnostic], homes: Mapping[Span, Span]
) -> Iterator[ProofRow]:
    """A problem goes with its card, else with the first thing that prints its text, else at the end."""
    owners = {text.span: faces.card.base_id for faces in artwork.cards for text in faces.card.texts.values()}
    printed = {faces.card.base_id for faces in artwork.cards}
    by_card: dict[str, list[Diagnostic]] = defaultdict(list)
    by_span: dict[Span, list[Diagnostic]] = defaultdict(list)
    for found in problems:
        card = found.card if found.card in printed else owners.get(found.span)
        (by_card[card] if card else by_span[homes.get(found.span, found.span)]).append(found)
    at_fault = set(by_span)
    sources = {name: frame for name, frame, _ in _printed_faces(original)} if original else {}
    backs = set()
    for name, frame, card in _printed_faces(artwork):
        spans = tuple(homes.get(fit.span, fit.span) for fit in frame.fits)
        if card == "":
            if spans in backs or not spans:
                continue
            backs.add(spans)
        own = (*by_card.get(card or "", ()), *(found for span in spans for found in by_span.pop(span, ())))
        frames = (sources.get(name), frame) if original else (frame,)
        yield ProofRow(name, frames, own, large=card is None, sound=not own and at_fault.isdisjoint(spans))
    for found in (found for left in by_span.values() for found in left):
        yield ProofRow("", (), (found,))


def _printed_faces(artwork: Artwork) -> Iterator[tuple[str, Frame, str | None]]:
    """Each with a name, and its card's base id: empty for a back, None for what is not a card."""
    for faces in artwork.cards:
        yield faces.card.id, faces.front, faces.card.base_id
    for faces in artwork.cards:
        if faces.back:
            yield f"{faces.card.id} · 2/2", faces.back, ""
    for id, board in artwork.boards.items():
        yield f"{id}.pdf", board, None
    for name, piece in artwork.pieces.items():
        yield f"{name}.pdf", piece, None
    for number, page in enumerate(artwork.rulebook, start=1):
        yield f"rules.pdf · {number}", page, None
