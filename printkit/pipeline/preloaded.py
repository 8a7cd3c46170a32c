"""Imports all that a worker needs to draw, for `processes.preload`."""

from contextlib import suppress
from importlib import import_module

from printkit.draw import worker_tasks, workers  # noqa: F401
from printkit.gc_tuning import collect_rarely
from printkit.problems import UsageError

collect_rarely()
with suppress(UsageError):  # Without Pango, the first sheet to be drawn says so.
    import_module("printkit.draw.draw_sheet")
import_module("printkit.games.left416.sheets")  # It has most of what other games draw with.
