"""The page of checks is current, and a game can name any id that it lists."""

import re
import runpy
import subprocess
import sys

from manual.pages import page
from support import REPOSITORY, small_game

PAGE = page("checks.md")


def test_the_page_is_current():
    written = runpy.run_path(str(REPOSITORY / "scripts/write_checks_page.py"))["page"]()
    assert written == PAGE, "docs/checks.md is out of date: run `python scripts/write_checks_page.py`"


def test_every_check_explains_itself():
    assert not re.findall(r"^### (.+)\n\n\*[^*]+\* *$", PAGE, re.MULTILINE)


def test_a_fresh_process_knows_every_id_for_any_game(tmp_path):
    ids = re.findall(r"^### `(.+)`$", PAGE.partition("\n## Rules files")[0], re.MULTILINE)
    settings = "".join(f"  {id}: error\n" for id in (*ids, "text-overflo"))
    game = small_game(tmp_path, "- title: One", more=f"checks:\n{settings}")
    done = subprocess.run([sys.executable, "-m", "cardwright", "check", game], capture_output=True, text=True)
    assert len(ids) > 60
    assert re.findall(r"no check named `(.+)`", done.stdout + done.stderr) == ["text-overflo"]
