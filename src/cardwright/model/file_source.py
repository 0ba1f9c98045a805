"""Where a game's files are read from: the disk, with the exceptions that a caller asks for."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from cardwright.model.layout import Layout


@dataclass(frozen=True, eq=False)
class FileSource:
    """Settings for reading a game's files. A Game keeps its source, for its pictures, fonts and PO files."""

    # Contents to read in place of the disk's, so that an edit can be checked before it is written.
    unsaved: Mapping[Path, bytes] = field(default_factory=dict)
    # A folder to read in place of the bundled layouts, such as those of an earlier commit.
    bundled_layouts: Path | None = None
    # The folder of the game that an expansion extends, for the pictures that its own folder lacks.
    base_folder: Path | None = None
    # Collects each file that the game names, as the folder that it is named from and its path.
    located: set[tuple[Path, Path]] | None = None
    # Keeps valid layouts from one reading to the next. Its owner empties it when their files change.
    layout_cache: dict[Path, Layout] | None = None
    # Keeps a temporary copy of the game on the disk, for as long as its pictures may be read.
    keeper: object = None


DISK = FileSource()
