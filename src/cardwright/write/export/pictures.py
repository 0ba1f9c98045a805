"""The export of one PNG picture for each card, board, piece and page of rules, at its own size."""

from collections.abc import Sequence

from cardwright.model.frame import Faces
from cardwright.model.frame_hash import FrameHasher
from cardwright.write.export.files import ExportFiles, ExportInput, FileNames


def export_files(given: ExportInput) -> ExportFiles:
    files = ExportFiles(given.dpi, given.bleed)
    add_pictures(files, "", given.cards)
    names, parts = FileNames(), given.parts
    for kind, faces in (("board", parts.boards), ("piece", parts.pieces)):
        for id, face in faces.items():
            files.add_part(kind, id, f"{kind}s/{names.of(id)}.png", face)
    for number, page in enumerate(parts.rulebook, start=1):
        files.add_part("rulebook", "rules", f"rules/page-{number:02}.png", page)
    return files


def add_pictures(files: ExportFiles, folder: str, cards: Sequence[Faces]) -> None:
    """Adds each card's front and back. A back that several cards share is written once."""
    hasher, names, back_names = FrameHasher(), FileNames(), FileNames()
    backs: dict[str, str] = {}
    for card, front, back in cards:
        front_name, back_name = f"{folder}{names.of(card.id)}.png", None
        files.pictures[front_name] = front
        if back:
            if (look := hasher.of(back)) not in backs:
                backs[look] = f"{folder}backs/{back_names.of(f'{card.deck}-back')}.png"
                files.pictures[backs[look]] = back
            back_name = backs[look]
        files.locate(card, front=front_name, back=back_name)
