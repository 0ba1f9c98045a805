"""Worker processes change nothing but the time, and leave nothing behind."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from pdfs import page_texts
from PIL import Image
from support import PATIENCE, small_game, write
from terminals import Terminal

import cardwright
from cardwright.project.tasks import TaskRunner

LAYOUT = """
    size: [30, 12]
    front:
      - {shape: rect, fill: "{{ color_for('type', type) }}"}
      - {image: "{{ image }}", box: [0, 0, 4, 4], if: "{{ image }}"}
      - {text: "{{ title }} {{ card_number }}/{{ deck_size }} v{{ game.version }}", size: 6pt, min-size: 6pt}
"""
PROGRAM = Path(sys.executable).with_name("cardwright")


def many_cards(folder, count=1500):
    """The two types have one automatic colour, and stand at the deck's two ends."""
    cards = [f"- {{title: Card, type: {'Spell' if at else 'Magic'}}}" for at in range(count)]
    cards[700] = "- {title: Blurred, type: Spell, image: small.png}"
    cards[1400] = f"- {{title: {'Too long ' * 20}, type: Spell}}"
    small_game(folder, "\n".join(cards), LAYOUT, "version: '7'\nchecks: {text-overflow: warning}\n")
    Image.new("RGB", (20, 70), "red").save(folder / "small.png")
    return folder


def files_of(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_a_large_deck_is_the_same_from_any_number_of_processes(tmp_path, capfd):
    game, shares = many_cards(tmp_path / "game"), []
    alone = cardwright.build(game, out=tmp_path / "1", jobs=1)
    shared = cardwright.build(game, out=tmp_path / "2", jobs=2, progress=shares.append)
    assert files_of(tmp_path / "1") == files_of(tmp_path / "2")
    assert shared.diagnostics == alone.diagnostics
    assert [(found.id, found.span.line) for found in shared.diagnostics] == [
        ("close-colors", 2),
        ("text-overflow", 1401),
    ]
    assert "Card 1500/1500 v7" in page_texts(tmp_path / "2/game/en/cards.pdf")[-1]
    assert len(set(shares)) > 10
    assert shares[-1] == pytest.approx(1)
    assert capfd.readouterr().err == ""


def test_a_reminder_may_count_the_cards_that_a_worker_does_not_draw(tmp_path):
    settings = 'keywords: {Rare: "of {{ decks.main | length }}"}\n'
    layout = 'size: [30, 12]\nfront: [{text: "{{ card_number }} [Rare?]", size: 6pt}]'
    game = small_game(tmp_path / "game", "- {title: Card}\n" * 1500, layout, settings)
    cardwright.build(game, out=tmp_path, jobs=2)
    assert "17 Rare (of 1500)" in page_texts(tmp_path / "game/en/cards.pdf")[0]


def test_languages_are_the_same_from_any_number_of_processes(tmp_path, run, capfd):
    cards = "- {title: Lantern, type: Item, image: dot.svg}\n- {title: Rope, type: Item, image: dot.svg}"
    game = small_game(tmp_path / "game", cards, LAYOUT, "version: '7'\n")
    write(game / "dot.svg", '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle r="1"/></svg>')
    write(tmp_path / "pickle.py", "open('ran', 'w').close()")  # in the current folder
    for language in ("de", "fr"):
        run("translate", game, "--lang", language)
    results = [run("build", game, "--jobs", jobs, "--out", f"out{jobs}") for jobs in (1, 2)]
    assert [result.exit_code for result in results] == [0, 0]
    assert files_of(tmp_path / "out1") == files_of(tmp_path / "out2")
    assert "missing-translation" in results[0].output
    assert results[0].output == results[1].output.replace("out2", "out1")
    assert not (tmp_path / "ran").exists()
    assert capfd.readouterr().err == ""


def test_tasks_go_to_other_processes_and_fail_in_order():
    first, *others = TaskRunner(2).map(eval, ["__import__('os').getpid()"] * 3)
    assert first != os.getpid()
    assert os.getpid() in others
    with pytest.raises(ValueError, match="first"):
        list(TaskRunner(2).map(int, ["first", "second", "3"]))


def test_a_task_is_done_here_if_its_worker_dies_or_cannot_save_the_result():
    unsaved, dying = "lambda: 1", f"__import__('os').getpid() == {os.getpid()} or __import__('os')._exit(1)"
    assert next(TaskRunner(2).map(eval, [unsaved] * 2))() == 1
    assert list(TaskRunner(2).map(eval, [dying] * 3)) == [True] * 3


@pytest.mark.skipif(sys.platform == "win32", reason="it needs process groups")
def test_an_interrupt_leaves_nothing_behind(tmp_path):
    game, scratch = many_cards(tmp_path / "game", 3000), tmp_path / "scratch"
    scratch.mkdir()
    with subprocess.Popen(
        [PROGRAM, "build", "--jobs", "2"],
        cwd=game,
        env=os.environ | {"TMPDIR": str(scratch)},
        stderr=subprocess.PIPE,
        start_new_session=True,
    ) as build:
        deadline = time.monotonic() + PATIENCE
        while not any(scratch.glob("*/0")) and build.poll() is None and time.monotonic() < deadline:
            time.sleep(0.01)  # until a worker has its first task
        os.killpg(build.pid, signal.SIGINT)
        # The pipe closes only when every process that holds it has ended.
        assert build.communicate(timeout=PATIENCE)[1].split() == [b"Aborted!"]
    assert list(scratch.iterdir()) == []
    assert not (game / "build").exists()


def test_a_long_build_shows_how_far_it_is(tmp_path):
    game = small_game(tmp_path / "game", "".join(f"- {{title: Card {at}}}\n" for at in range(15_000)))
    command = [PROGRAM, "build", "--jobs", "1"]
    with Terminal(command, folder=game, TERM="xterm", TMPDIR=str(tmp_path)) as terminal:
        assert "Building" in terminal.told_until("%")
