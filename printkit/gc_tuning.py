"""Keeps Python's garbage collector from scanning, over and over, what is still in use."""

import atexit
import gc

_OBJECTS_BETWEEN_COLLECTIONS = 2_000_000  # a page is some 50,000, which live until it is done
_COLLECTIONS_PER_GENERATION = 2  # few, or finished pages would pile up in the oldest


def collect_rarely() -> None:
    """Call it as a process starts."""
    gc.freeze()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS, *[_COLLECTIONS_PER_GENERATION] * 2)
    atexit.register(gc.freeze)  # Sweeping up just before exit would add a sixth to a short build.
