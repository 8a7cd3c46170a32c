"""The `printkit` program: sets its process up, and then runs the command line."""

import io
import os
import sys

from printkit.gc_tuning import collect_rarely


def main() -> None:
    collect_rarely()
    # Work is shared out among processes. NumPy's own threads would only spin beside them.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # a name that the locale cannot spell
    if _draws(sys.argv[1:]):
        from printkit.processes import preload, usable_cores

        if usable_cores() > 1:  # Another imports what draws, while this one reads the pack.
            preload(["printkit.pipeline.preloaded"])

    from printkit.cli import app  # Only now, so that the other core starts sooner.

    app(prog_name="printkit")


def _draws(words: list[str]) -> bool:
    draws = words[:1] in (["build"], ["export"]) or "--render" in words
    return draws and "--help" not in words


if __name__ == "__main__":
    main()
