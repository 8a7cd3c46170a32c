"""Decides which worker draws which sheet."""

from collections import deque
from itertools import pairwise


class Rota:
    """Neighbouring sheets share figures, templates and styles, which a worker makes only once.

    So each worker has a stretch of its own, and then helps with the far end of the longest.
    """

    def __init__(self, sheets: int, workers: int) -> None:
        starts = [sheets * worker // workers for worker in range(workers + 1)]
        self._stretches = [deque(range(*ends)) for ends in pairwise(starts)]

    def next_for(self, worker: int) -> int | None:
        """The number of a sheet, or None if all are taken."""
        if own := self._stretches[worker]:
            return own.popleft()
        longest = max(self._stretches, key=len)
        return longest.pop() if longest else None
