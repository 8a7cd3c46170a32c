"""Runs commands as whole processes, and measures them."""

import os
import statistics
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import psutil

Command = list[str | Path]

IMPORT_WEASYPRINT: Command = [sys.executable, "-c", "import weasyprint"]
#: An installed program has its bytecode, so the compiler is not to be timed.
ENVIRONMENT = {**os.environ, "PYTHONDONTWRITEBYTECODE": ""}

_SECONDS_BETWEEN_SAMPLES = 0.25


def printkit(*arguments: str | Path) -> Command:
    return [sys.executable, "-m", "printkit", *arguments]


def seconds(command: Command) -> float:
    """From its start to its exit. A command that fails stops the benchmark."""
    start = time.perf_counter()
    result = subprocess.run(command, env=ENVIRONMENT, capture_output=True, text=True)
    if result.returncode:
        sys.exit(f"{' '.join(map(str, command))} failed:\n{result.stdout}{result.stderr}")
    return time.perf_counter() - start


def medians(
    ours: Callable[[], float], theirs: Callable[[], float], runs: int
) -> tuple[float, float]:
    """They take turns, so that a change in the machine's load falls on both."""
    our_times, their_times = zip(*((ours(), theirs()) for _ in range(runs)), strict=True)
    return statistics.median(our_times), statistics.median(their_times)


def seconds_and_memory(command: Command) -> tuple[float, int]:
    """The memory is the most bytes that it and its workers were seen to hold together."""
    finished, samples = threading.Event(), [0]

    def watch() -> None:
        while not finished.wait(_SECONDS_BETWEEN_SAMPLES):
            with suppress(psutil.NoSuchProcess):
                family = psutil.Process().children(recursive=True)
                samples.append(sum(process.memory_info().rss for process in family))

    threading.Thread(target=watch, daemon=True).start()
    try:
        return seconds(command), max(samples)
    finally:
        finished.set()
