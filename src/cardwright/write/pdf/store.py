"""Holds a job's PDFs on disk until all are made, as those of a photo deck would not fit in memory."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from cardwright.model import limits
from cardwright.model.diagnostics import UsageError
from cardwright.model.sheets import Printout
from cardwright.write.pdf import write_pdf
from cardwright.write.pdf.colors import RGB, Colors, SharedRgb


class PdfStore:
    """`folder` is private and temporary. If PDFs have the `same_pictures`, each is reduced only once."""

    def __init__(self, folder: Path, same_pictures: bool, dpi: float = limits.DPI) -> None:
        self._folder, self._dpi = folder, dpi
        self._rgb = SharedRgb(folder) if same_pictures else RGB

    def add(
        self,
        printout: Printout,
        title: str,
        language: str,
        press: Colors | None = None,
        progress: Callable[[float], object] = lambda share: None,
    ) -> Path:
        with self._new_file() as file:
            write_pdf(file, printout, title, language, press or self._rgb, self._dpi, progress=progress)
        return Path(file.name)

    def keep(self, part: bytes) -> Path:
        """Holds a large part of a PDF that is still to be made."""
        with self._new_file() as file:
            file.write(part)
        return Path(file.name)

    @contextmanager
    def _new_file(self) -> Iterator[BinaryIO]:
        try:
            with (self._folder / os.urandom(8).hex()).open("xb") as file:
                yield file
        except OSError as error:
            raise UsageError(
                f"cannot write in {self._folder.parent}: {error.strerror}."
                " Make room there, or set TMPDIR to another folder."
            ) from error
