"""The start page: the games to start from, and the new folder that `new` makes of one."""

import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from os.path import isfile, lexists
from pathlib import Path, PureWindowsPath
from tempfile import TemporaryDirectory

from cardwright.files.bundled import bundled_games
from cardwright.jobs.new import new_game
from cardwright.model.diagnostics import Report
from cardwright.model.file_source import DISK
from cardwright.model.paths import GAME_FILE
from cardwright.preview.backend import Json, RefusalError
from cardwright.preview.backend.renderer import Renderer
from cardwright.preview.backend.snapshot import Snapshot
from cardwright.project.sources import Source
from cardwright.project.templates import find_template, templates
from cardwright.read.card_entries import ENDINGS

# One file or folder, not hidden, under a name that every system allows.
_PLAIN_NAME = re.compile(r"""(?![.\s-])[^\x00-\x1f/\\:*?"<>|\ud800-\udfff]{1,60}(?<![.\s])""")
_CARDS_SHOWN = 3


def choices() -> Json:
    return {
        "folder": Path.cwd().name,
        "own": list(_own_games()),
        "templates": templates(),
        "bundled": list(bundled_games()),
        "endings": ENDINGS,
    }


def free_name(wish: str) -> Json:
    """A name for a new folder that nothing here has yet."""
    wish = wish if _PLAIN_NAME.fullmatch(wish) else "game"
    names = (f"{wish}-{n}" if n > 1 else wish for n in count(1))
    return {"name": next(name for name in names if not lexists(name))}


def sample(model: str, language: str, pictures: dict[str, bytes | None]) -> Json:
    """The title of a template or a bundled game, and a few of its cards, whose SVG goes into `pictures`."""
    folder = _folder_of(model)
    snapshot, renderer = Snapshot.of(folder, DISK), Renderer(folder)
    game = snapshot.game(language) or snapshot.source
    if game is None:
        raise RefusalError.of_errors(snapshot.faults)
    deck = max((deck.cards for deck in game.decks), key=len)
    # The later cards of a bundled game may be for adults, who have not asked for it yet.
    step = len(deck) // (_CARDS_SHOWN + 1) if model in templates() else 1
    cards = deck[::step][:_CARDS_SHOWN]
    drawn = renderer.compose(game, cards, False, Report()).values()
    fronts = [renderer.picture(faces.front) for faces in drawn]
    pictures |= {front["look"]: renderer.svg(front["look"]) for front in fronts}
    return {"title": game.title.plain, "cards": fronts}


def listed_game(name: str, bundled: bool) -> Source:
    """Only a game that `choices` gives, so that no request leads to another folder."""
    if name not in (bundled_games() if bundled else _own_games()):
        raise RefusalError("no-such-game", name)
    return name


def from_model(folder: str, model: str, language: str) -> Path:
    """A copy of a template or a bundled game. Without one, a few sample cards."""
    with _new_folder(folder) as target:
        new_game(target, _folder_of(model)) if model else new_game(target, language=language)
    return target


def from_file(folder: str, name: str, data: bytes, language: str) -> Path:
    given = PureWindowsPath(name)
    if given.suffix.lower() not in ENDINGS:
        raise RefusalError("no-card-file", given.name)
    is_usable = _PLAIN_NAME.fullmatch(given.name) and given.name.lower() != GAME_FILE
    # Alone in its folder, so that it can name no other file.
    with _new_folder(folder) as target, TemporaryDirectory(prefix="cardwright-") as scratch:
        file = Path(scratch, given.name if is_usable else f"cards{given.suffix}")
        file.write_bytes(data)
        new_game(target, file, language=language)
    return target


def _own_games() -> list[str]:
    found = (folder for pattern in ("[!.]*", "cards/[!.]*") for folder in Path().glob(pattern))
    return sorted(folder.as_posix() for folder in found if isfile(folder / GAME_FILE))  # noqa: PTH113


def _folder_of(model: str) -> Path:
    return bundled_games().get(model) or find_template(model)


@contextmanager
def _new_folder(name: str) -> Iterator[Path]:
    """A folder in the current one. It is removed again if the game cannot be made."""
    if not _PLAIN_NAME.fullmatch(name):
        raise RefusalError("bad-folder-name", name)
    folder = Path(name)
    try:
        folder.mkdir()
    except FileExistsError:
        raise RefusalError("folder-exists", name) from None
    except OSError as error:
        raise RefusalError("no-folder", name, error.strerror or "") from error
    try:
        yield folder
    except BaseException:
        shutil.rmtree(folder, ignore_errors=True)
        raise
