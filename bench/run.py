"""Measures cardwright against its speed targets, beside Typst and OpenSpiel, and prints a Markdown table."""

import argparse
import compileall
import os
import platform
import sys
import time
from collections.abc import Callable, Iterator
from importlib.metadata import version
from math import ceil
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

import psutil
from complices import Complices
from deck import deck
from latency import chromium, latencies
from measuring import Command, footprint, timings
from photos import photo_deck

import cardwright

CARDWRIGHT = (sys.executable, "-m", "cardwright")
TYPST = (sys.executable, Path(__file__).resolve().with_name("with_typst.py"))
OPEN_SPIEL = (sys.executable, Path(__file__).resolve().with_name("with_open_spiel.py"))
RULES_FILES = Path(__file__).resolve().parents[1] / "tests/rule_files/games"
FULL_ART = ("--layout", "full-art", "--sheet", "fronts")
GAMES = 10_000
MIB = 2**20


class Row(NamedTuple):
    work: str
    measured: str
    target: str = "none"
    met: bool | None = None

    def __str__(self) -> str:
        verdict = {True: "yes ", False: "**no** ", None: ""}[self.met]
        return f"| {self.work} | {self.measured} | {self.target} | {verdict}|"


def few(runs: int) -> int:
    """For a long command whose time has no target."""
    return ceil(runs / 3)


def beside_typst(work: str, ours: float, theirs: float, unit: str, most: float) -> Row:
    shown = f"{ours / theirs:.2f} of Typst's: {ours:.4g} against {theirs:.4g} {unit}"
    return Row(work, shown, f"{most:.2f}", ours / theirs <= most)


def both_tools(count: int, folder: Path) -> list[Command]:
    cards = folder / f"{count}.yaml"
    cards.write_text(deck(count), encoding="utf-8")
    return [(*CARDWRIGHT, "build", cards, "--sheet", "fronts"), (*TYPST, cards, "cards.pdf")]


def decks(runs: int) -> Iterator[Row]:
    with TemporaryDirectory() as folder:
        large, small = (both_tools(count, Path(folder)) for count in (10_000, 1_000))
        our_small, their_small = (round(each.wall, 2) for each in timings(small, 3 * runs))
        ours, theirs = (round(each.wall, 2) for each in timings(large, runs))
        our, their = map(footprint, large)
    yield beside_typst("10,000 cards: time", ours, theirs, "s", 1 / 3)
    yield beside_typst("10,000 cards: memory", our.memory // MIB, their.memory // MIB, "MiB", 1 / 6)
    yield beside_typst("10,000 cards: PDF", our.pdfs // 1000, their.pdfs // 1000, "kB", 1)
    yield beside_typst("1,000 cards: time", our_small, their_small, "s", 2 / 3)
    yield Row("10 times the cards", f"{ours / our_small:.1f} times the time", "11", ours <= 11 * our_small)


def photos(runs: int) -> Iterator[Row]:
    """Typst is not asked to reduce the photos: it copies their files into the PDF."""
    with TemporaryDirectory() as folder:
        cards = photo_deck(100, (4000, 3000), Path(folder))
        files = sum(photo.stat().st_size for photo in cards.parent.glob("*.jpg"))
        both = [(*CARDWRIGHT, "build", cards, *FULL_ART), (*TYPST, cards, "cards.pdf")]
        ours, theirs = timings(both, few(runs))
        our, their = map(footprint, both)
    work = "100 photos of 12 megapixels"
    times = f"{ours.wall:.1f} s, with {ours.cpu / ours.wall:.1f} cores busy; Typst {theirs.wall:.1f} s"
    yield Row(f"{work}: time", times)
    memory = f"{our.memory // MIB} MiB; Typst {their.memory // MIB} MiB"
    yield Row(f"{work}: memory", memory, "300 MiB", our.memory <= 300 * MIB)
    sizes = f"{our.pdfs / files:.2f} of the photos: {our.pdfs // 10**6} MB; Typst {their.pdfs // 10**6} MB"
    yield Row(f"{work}: PDF", sizes, "0.33", 3 * our.pdfs <= files)


def illustrations(runs: int) -> Iterator[Row]:
    with TemporaryDirectory() as folder:
        memory, _ = footprint((*CARDWRIGHT, "build", photo_deck(2000, (750, 1050), Path(folder)), *FULL_ART))
    yield Row(
        "2,000 cards, each with its own picture", f"{memory // MIB} MiB", "300 MiB", memory <= 300 * MIB
    )


def box(runs: int) -> Iterator[Row]:
    [(wall, _)] = timings([(*CARDWRIGHT, "build", "complices", "--lang", "fr")], 3 * runs)
    yield Row("`build complices --lang fr`", f"{wall:.2f} s", "1 s", wall <= 1)


def start(runs: int) -> Iterator[Row]:
    [(wall, _)] = timings([(*CARDWRIGHT, "--help")], 7 * runs)
    yield Row("`--help`", f"{wall * 1000:.0f} ms", "100 ms", wall <= 0.1)


def games(runs: int) -> Iterator[Row]:
    [(wall, _)] = timings(
        [(*CARDWRIGHT, "simulate", "complices", "--games", str(GAMES), "--jobs", "1")], runs
    )
    rate = GAMES / wall
    work = f"`simulate complices --games {GAMES} --jobs 1`"
    yield Row(work, f"{rate:,.0f} games a second", "2,000", rate >= 2000)


def simulation(name: str, count: int) -> Command:
    settings = ("--games", str(count), "--skill-games", "0", "--jobs", "1")
    return (*CARDWRIGHT, "simulate", RULES_FILES / name, *settings)


def rules(runs: int) -> Iterator[Row]:
    """By processor time, since each command uses one core."""
    for name, count, target in (("marmite", 10_000, 1000), ("guild", 2000, 200)):
        [(_, cpu)] = timings([simulation(name, count)], runs)
        work, rate = f"Rules file: {count:,} random games of {name}", count / cpu
        yield Row(work, f"{rate:,.0f} games a second", f"{target:,}", rate >= target)
    count = 50_000
    both = timings([simulation("kuhn", count), (*OPEN_SPIEL, str(count))], few(runs))
    ours, theirs = (count / each.cpu for each in both)
    shown = f"{ours / theirs:.2f} of OpenSpiel's: {ours:,.0f} against {theirs:,.0f} games a second"
    yield Row(f"Rules file: {count:,} random games of Kuhn poker", shown)


def cores_busy(work: str, command: Command, runs: int) -> Row:
    [(wall, cpu)] = timings([command], few(runs))
    return Row(work, f"{cpu / wall:.1f} cores busy, for {wall:.1f} s", "1.5 or more", cpu / wall >= 1.5)


def languages(runs: int) -> Iterator[Row]:
    with TemporaryDirectory() as folder:
        game = Complices(Path(folder))
        chosen = (f"--lang={code}" for code in game.in_twenty_languages())
        yield cores_busy("Complices in 20 languages", (*CARDWRIGHT, "build", game.folder, *chosen), runs)


def pictures(runs: int) -> Iterator[Row]:
    command = (*CARDWRIGHT, "export", "complices", "--to", "png", "--lang", "fr", "--lang", "en")
    yield cores_busy("`export complices --to png --lang fr --lang en`", command, runs)


def again(runs: int) -> Iterator[Row]:
    """A picture was drawn if its file is new."""
    with TemporaryDirectory() as folder:
        game, out = Complices(Path(folder)), Path(folder, "build")
        command = (*CARDWRIGHT, "export", game.folder, "--to", "png", "--lang", "fr", "--out", out)
        [(first, _)] = timings([command], 1)
        times, drawn = [], 0
        for _ in range(runs):
            before = {(path, path.stat().st_mtime_ns) for path in out.rglob("*.png")}
            game.change_a_card()
            times.append(timings([command], 1)[0].wall)
            after = {(path, path.stat().st_mtime_ns) for path in out.rglob("*.png")}
            drawn = max(drawn, len(after - before))
    shown = f"{drawn} of {len(after)} pictures drawn: {median(times):.1f} s, against {first:.1f} s at first"
    yield Row("PNG export again, after one card changed", shown, "1 picture", drawn == 1)


def preview(runs: int) -> Iterator[Row]:
    if not chromium():
        yield Row("Save to picture", "not measured: it needs Chromium", "200 ms")
        return
    with TemporaryDirectory() as folder:
        for view, times in latencies(CARDWRIGHT, Complices(Path(folder)), 3 * runs):
            shown = f"{median(times):.0f} ms, from {min(times):.0f} to {max(times):.0f}"
            yield Row(f"Save to picture: {view}", shown, "200 ms", median(times) <= 200)


PARTS: dict[str, Callable[[int], Iterator[Row]]] = {
    part.__name__: part
    for part in (decks, photos, illustrations, box, languages, start, games, rules, pictures, again, preview)
}


def hardware() -> str:
    described = Path("/proc/cpuinfo")
    lines = described.read_text().splitlines() if described.exists() else []
    names = (line.partition(":")[2].strip() for line in lines if line.startswith("model name"))
    return (
        f"{next(names, platform.processor() or platform.machine())}, {os.cpu_count()} cores,"
        f" {psutil.virtual_memory().total / 2**30:.0f} GiB; {platform.system()};"
        f" Python {platform.python_version()}; Typst {version('typst')};"
        f" OpenSpiel {version('open-spiel')}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)} (default: all)")
    parser.add_argument("--runs", type=int, default=3, help="runs of each long command (default: 3)")
    chosen = parser.parse_args()
    if unknown := set(chosen.parts) - PARTS.keys():
        parser.error(f"there is no part named {', '.join(sorted(unknown))}")
    if chosen.runs < 1:
        parser.error("--runs must be 1 or more")
    # pip compiles a package when it installs it, but not an editable one.
    compileall.compile_dir(Path(cardwright.__file__).parent, quiet=1)
    print(f"{hardware()}. Load before the run: {psutil.getloadavg()[0]:.1f}.\n")
    print("| Work | Measured | Target | Met |\n|---|---|---|---|", flush=True)
    began = time.monotonic()
    for name in chosen.parts or PARTS:
        for row in PARTS[name](chosen.runs):
            print(row, flush=True)
    print(f"\nIt took {(time.monotonic() - began) / 60:.1f} minutes.")


if __name__ == "__main__":
    main()
