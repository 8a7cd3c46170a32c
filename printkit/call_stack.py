"""Gives deep recursion, such as a layout's, a call stack that is in one piece.

CPython keeps its frames in blocks of 16 kB, and asks the system for a new block each time that
the calls cross the end of one: some 35,000 times in a build. A frame that is too large for such a
block gets one of up to twice its size, and the calls that it makes have the rest.
"""

from collections.abc import Callable
from typing import TypeVar

Result = TypeVar("Result")

_FRAME_SLOTS = 2**16  # which it never touches, so they take no memory


def with_roomy_stack(job: Callable[[], Result]) -> Result:
    return job()


with_roomy_stack.__code__ = with_roomy_stack.__code__.replace(co_stacksize=_FRAME_SLOTS)
