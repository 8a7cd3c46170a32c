"""Print packs for tabletop zombie games. `build` and `check` are the commands of those names."""

from printkit.api import Built, Checked, build, check
from printkit.options import Choices
from printkit.problems import ContentError, Problem, UsageError

__all__ = [
    "Built",
    "Checked",
    "Choices",
    "ContentError",
    "Problem",
    "UsageError",
    "build",
    "check",
]
