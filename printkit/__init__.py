"""Print packs for tabletop zombie games. Its functions are the commands of the same names."""

from printkit.api import Built, Checked, build, check, export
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
    "export",
]
