"""Times the preview in headless Chromium, from the saving of a card to its new picture."""

import re
import shutil
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from complices import CARD, Complices
from measuring import Command, environment
from playwright.sync_api import Page, expect, sync_playwright

_BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
_SECONDS_BETWEEN_SAVES = 1.2
_SECONDS_TO_SETTLE = 3
_PATIENCE = 120_000  # milliseconds
# The clock stops at the frame after the picture has loaded.
_WATCH = """selector => {
  const old = document.querySelector(selector).src;
  window.shown = new Promise(stop => document.addEventListener("load", ({ target }) => {
    if (target.matches(selector) && target.src !== old) requestAnimationFrame(() => stop(Date.now()));
  }, true));
}"""
_SHOWN = "most => Promise.race([shown, new Promise((_, fail) => setTimeout(fail, most, 'no new picture'))])"


class View(NamedTuple):
    name: str
    place: str
    locale: str
    picture: str  # a selector


_TILE = f'.tile[data-key="{CARD}"] img'
VIEWS = (
    View("the gallery", "#cards", "fr-FR", _TILE),
    View("the card's editor", f"#cards/{CARD}", "fr-FR", ".editor .picture img"),
    View("cards shown in German", "#cards", "de-DE", _TILE),
)


def chromium() -> str | None:
    return next(filter(None, map(shutil.which, _BROWSERS)), None)


def latencies(cardwright: Command, game: Complices, saves: int) -> Iterator[tuple[str, list[float]]]:
    """Each view's name, and the milliseconds of each save."""
    with _served(cardwright, game) as address, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium(), args=["--disable-gpu"])
        for view in VIEWS:
            page = browser.new_page(locale=view.locale, reduced_motion="reduce")
            page.goto(address + view.place, timeout=_PATIENCE)
            expect(page.locator(view.picture).first).to_be_visible(timeout=_PATIENCE)
            time.sleep(_SECONDS_TO_SETTLE)
            yield view.name, [_one_save(page, view, game) for _ in range(saves)]
            page.close()


def _one_save(page: Page, view: View, game: Complices) -> float:
    page.evaluate(_WATCH, view.picture)
    saved = time.time()
    game.change_a_card()
    shown = page.evaluate(_SHOWN, _PATIENCE)
    time.sleep(max(saved + _SECONDS_BETWEEN_SAVES - time.time(), 0))
    return shown - 1000 * saved


@contextmanager
def _served(cardwright: Command, game: Complices) -> Iterator[str]:
    command, home = (*cardwright, "preview", game.folder, "--no-open", "--port", "0"), game.folder.parent
    with subprocess.Popen(
        command, cwd=home, env=environment(home), text=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    ) as server:
        try:
            if not (address := re.search(r"http://\S+", said := server.stdout.readline())):
                raise SystemExit(f"the preview did not start: {said}")
            yield address[0]
        finally:
            server.terminate()
