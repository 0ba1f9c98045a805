"""No run spoils earlier output, or an installed game."""

import os
import shutil
import signal
import sys
from functools import partial

import pytest
from programs import CARDWRIGHT, posix_only, run_capped
from support import REPOSITORY, write

import cardwright


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("[!.]*") if path.is_file()}


@pytest.fixture
def built_then_changed(tmp_path):
    cardwright.build(write(tmp_path / "a.yaml", "- title: Card"), out=tmp_path / "build")
    write(tmp_path / "a.yaml", "- title: Card\n- title: More")
    return contents(tmp_path / "build")


@posix_only
def test_a_full_disk_leaves_earlier_output_whole(tmp_path, built_then_changed):
    result = run_capped(*CARDWRIGHT, "build", "a.yaml", cwd=tmp_path, file_size=2000)
    assert (result.returncode, "cannot write" in result.stderr) == (2, True), result.stderr
    assert contents(tmp_path / "build") == built_then_changed
    assert not list(tmp_path.glob("build/**/.*"))


@posix_only
def test_a_kill_while_writing_leaves_earlier_output_whole(tmp_path, built_then_changed):
    killed = "import os, cardwright; os.fsync = lambda _: os.kill(os.getpid(), 9); cardwright.build('a.yaml')"
    assert run_capped(sys.executable, "-c", killed, cwd=tmp_path).returncode == -signal.SIGKILL
    assert contents(tmp_path / "build") == built_then_changed
    draft, *_ = tmp_path.glob("build/**/.*")
    os.utime(draft, (0, 0))
    cardwright.build(tmp_path / "a.yaml", out=tmp_path / "build")
    assert not draft.exists()


def test_an_installed_game_is_read_only_but_can_be_copied(tmp_path):
    package = shutil.copytree(REPOSITORY / "src/cardwright", tmp_path / "site/cardwright")
    for name in ("cards", "layouts", "schemas"):
        shutil.copytree(REPOSITORY / name, package / "bundled" / name)
    before = contents(package)
    installed = partial(run_capped, *CARDWRIGHT, cwd=tmp_path, packages=package.parent)
    refused = installed("translate", "complices", "--lang", "it")
    assert (refused.returncode, "--from" in refused.stderr) == (2, True)
    assert installed("new", package / "bundled/cards/more").returncode == 2
    assert contents(package) == before
    assert installed("new", "mine", "--from", "complices").returncode == 0
    assert (tmp_path / "mine/schemas/complices-cards.schema.json").is_file()
