"""The jobs that have targets. Each works in a folder of its own, and yields rows of the table."""

import statistics
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import pikepdf

from benchmarks.dressing import dressing
from benchmarks.packs import crowd, write_deck, write_pack
from benchmarks.previewing import editing
from benchmarks.timing import (
    IMPORT_WEASYPRINT,
    Command,
    medians,
    printkit,
    seconds,
    seconds_and_memory,
)

_DOMDIV = "domdiv==4.9.3"
_EXPANSIONS = ("dominion2ndEdition", "intrigue2ndEdition", "adventures", "empires")
_SHORT_RUNS, _LONG_RUNS = 9, 5
_SMALL_CROWD, _LARGE_CROWD, _SMALL_RUNS = 100, 1000, 3
_SMALL_DECK, _LARGE_DECK = 50, 500
_MEGABYTE = 1_000_000


@dataclass(frozen=True)
class Row:
    job: str
    measured: str
    figure: float
    target: float  # the most that the figure may be
    unit: str = "×"


def whole_pack(folder: Path) -> Iterator[Row]:
    dividers, pack = folder / "dividers.pdf", folder / "pack.pdf"
    rival = [_install_domdiv(folder / "domdiv"), "--papersize", "A4", "--outfile", str(dividers)]
    ours, theirs = medians(
        partial(seconds, printkit("build", "left-416-dead", "--out", folder)),
        partial(seconds, [*rival, "--expansions", *_EXPANSIONS]),
        _LONG_RUNS,
    )
    our_pages, their_pages = _pages(pack), _pages(dividers)
    measured = f"{ours:.2f} s for {our_pages} pages; domdiv {theirs:.2f} s for {their_pages}"
    yield Row("Cold build, per page", measured, (ours / our_pages) / (theirs / their_pages), 1)
    yield Row("Size of `pack.pdf`", f"{our_pages} pages", pack.stat().st_size / _MEGABYTE, 5, " MB")
    yield Row("Bitmaps in `pack.pdf`", f"{our_pages} pages", _bitmaps(pack), 0, "")


def check(folder: Path) -> Iterator[Row]:
    yield _against_import("`check`", partial(seconds, printkit("check", "left-416-dead")), 2.5)


def render(folder: Path) -> Iterator[Row]:
    checking = printkit("check", "left-416-dead", "--render")
    building = printkit("build", "left-416-dead", "--out", folder)
    taken, built = medians(partial(seconds, checking), partial(seconds, building), _SMALL_RUNS)
    measured = f"{taken:.1f} s; a build {built:.2f} s"
    yield Row("`check --render`", measured, taken / built, 4, " builds")


def one_card(folder: Path) -> Iterator[Row]:
    command = printkit("build", "left-416-dead", "--only", "card:zoey", "--out", folder)
    yield _against_import("One card with `--only`", partial(seconds, command), 4)


def preview(folder: Path) -> Iterator[Row]:
    with editing(folder) as editor:
        yield _against_import("Save to new picture in `preview`", editor.edit, 1.5)


def look(folder: Path) -> Iterator[Row]:
    with dressing(folder) as change:
        yield _against_import("A change of look in the editor", change, 0.5)


def large_crowd(folder: Path) -> Iterator[Row]:
    small, large = (
        printkit("build", pack, "--only", "card", "--only", "minis", "--out", f"{pack}-out")
        for size in (_SMALL_CROWD, _LARGE_CROWD)
        for pack in [write_pack(folder / str(size), crowd(size))]
    )
    yield from _tenfold(f"Cards and miniatures for {_LARGE_CROWD:,}", _SMALL_CROWD, small, large)


def large_deck(folder: Path) -> Iterator[Row]:
    small, large = (
        printkit("build", pack, "--only", "deck", "--out", f"{pack}-out")
        for size in (_SMALL_DECK, _LARGE_DECK)
        for pack in [write_deck(folder / str(size), size)]
    )
    yield from _tenfold(f"A deck of {_LARGE_DECK}", _SMALL_DECK, small, large)


def _tenfold(job: str, count: int, small: Command, large: Command) -> Iterator[Row]:
    """`small` builds `count` things, and `large` ten times as many."""
    few = statistics.median(seconds(small) for _ in range(_SMALL_RUNS))
    many, memory = seconds_and_memory(large)
    yield Row(job, f"{many:.0f} s; {few:.1f} s for {count}", many / few, 11)
    yield Row(f"{job}: memory", "peak, all processes", memory / _MEGABYTE, 1000, " MB")


def _against_import(job: str, ours: Callable[[], float], target: float) -> Row:
    taken, imported = medians(ours, partial(seconds, IMPORT_WEASYPRINT), _SHORT_RUNS)
    return Row(job, f"{taken:.2f} s; the import {imported:.2f} s", taken / imported, target)


def _install_domdiv(environment: Path) -> str:
    seconds([sys.executable, "-m", "venv", environment])
    seconds([environment / "bin" / "pip", "install", _DOMDIV])
    return str(environment / "bin" / "dominion_dividers")


def _pages(file: Path) -> int:
    with pikepdf.open(file) as pdf:
        return len(pdf.pages)


def _bitmaps(file: Path) -> int:
    with pikepdf.open(file) as pdf:
        streams = (each for each in pdf.objects if isinstance(each, pikepdf.Stream))
        return sum(stream.get("/Subtype") == "/Image" for stream in streams)
