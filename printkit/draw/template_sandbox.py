"""Keeps a stranger's template from reading files, and from running on without end."""

import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from types import FrameType
from typing import Any

from jinja2.exceptions import SecurityError
from jinja2.sandbox import ImmutableSandboxedEnvironment

from printkit.installed import is_game_code

MAX_STEPS = 200_000
MAX_SECONDS = 10  # of processor time for one page, pictures included
MAX_MEMORY = 300_000_000  # bytes more than the process had
MAX_HTML = 500_000  # characters
_MAX_BITS = 4096
# Anything else, such as a path or an array, has methods that read or write files.
_TRUSTED_PACKAGES = {"builtins", "fractions", "jinja2", "markupsafe"}


class Sandbox(ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset({"*", "**"})

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self._is_safe: dict[tuple[type, str], bool] = {}  # It depends on nothing else, and is slow.

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        if (key := (type(obj), attr)) not in self._is_safe:
            self._is_safe[key] = _trusted(type(obj)) and super().is_safe_attribute(obj, attr, value)
        return self._is_safe[key]

    def is_safe_callable(self, obj: Any) -> bool:
        return _trusted(obj) and super().is_safe_callable(obj)

    def call_binop(self, context: Any, operator: str, left: Any, right: Any) -> Any:
        # Such a sum is a single step, which nothing could interrupt.
        if isinstance(left, int) and isinstance(right, int):
            bits = left.bit_length()
            if (bits * right if operator == "**" else bits + right.bit_length()) > _MAX_BITS:
                raise SecurityError("a number is too large")
        return super().call_binop(context, operator, left, right)


def _trusted(thing: object) -> bool:
    module = getattr(thing, "__module__", None) or "builtins"
    return module.partition(".")[0] in _TRUSTED_PACKAGES or is_game_code(module)


@contextmanager
def within_limits(folders: Sequence[Path]) -> Iterator[None]:
    """Limits the filling of these folders' templates. Unlike a worker's limits, it names a line."""
    if not folders:
        yield
        return
    prefixes = tuple(map(str, folders))
    steps = iter(range(MAX_STEPS))
    deadline = time.thread_time() + MAX_SECONDS

    def step(frame: FrameType, event: str, argument: object) -> Any:
        if not frame.f_code.co_filename.startswith(prefixes):
            return None
        if next(steps, None) is None or time.thread_time() > deadline:
            raise SecurityError(f"it takes over {MAX_STEPS:,} steps or {MAX_SECONDS} seconds")
        return step

    tracer = sys.gettrace()
    sys.settrace(step)
    try:
        with _memory_capped():
            yield
    finally:
        sys.settrace(tracer)


@contextmanager
def _memory_capped() -> Iterator[None]:
    if sys.platform != "linux":  # no other system enforces the limit
        yield
        return
    import resource

    in_use = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
    limits = resource.getrlimit(resource.RLIMIT_AS)
    finite = [limit for limit in limits if limit != resource.RLIM_INFINITY]
    resource.setrlimit(resource.RLIMIT_AS, (min([in_use + MAX_MEMORY, *finite]), limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_AS, limits)
