"""Decides which task a free worker does next."""

from collections import defaultdict, deque
from collections.abc import Iterable


class WorkQueue:
    """Keeps each worker to one group of tasks. Then it takes half of the longest, from the far end.

    The sheets of a group share figures, and neighbours share templates and styles. A worker makes
    each of those only once.
    """

    def __init__(self, groups: Iterable[str]) -> None:
        """Takes the group of each task. Those with none come last, to even out the ending."""
        members: defaultdict[str, deque[int]] = defaultdict(deque)
        for number, group in enumerate(groups):
            members[group].append(number)
        in_order = sorted(members, key=lambda group: not group)
        self._unclaimed = deque(members[group] for group in in_order)
        self._claimed: dict[int, deque[int]] = {}

    def next_for(self, worker: int) -> int | None:
        """The number of a task, or None if all are taken."""
        own = self._claimed[worker] = self._claimed.get(worker) or self._claim()
        return own.popleft() if own else None

    def _claim(self) -> deque[int]:
        if self._unclaimed:
            return self._unclaimed.popleft()
        longest = max(self._claimed.values(), key=len, default=deque[int]())
        return deque(longest.pop() for _ in range((len(longest) + 1) // 2))
