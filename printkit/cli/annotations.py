"""Problems as GitHub Actions workflow commands, which show beside the lines that they name."""

import os
from pathlib import Path

from printkit.problems import Problem

_IN_MESSAGE = str.maketrans({"%": "%25", "\r": "%0D", "\n": "%0A"})
_IN_PROPERTY = _IN_MESSAGE | str.maketrans({":": "%3A", ",": "%2C"})


def annotation(problem: Problem, pack: Path) -> str:
    """GitHub wants paths from the top of the repository, which holds no bundled file."""
    where = problem.where
    properties = {"title": problem.code}
    if not where.bundled:
        file = os.path.relpath(pack / where.file, os.environ.get("GITHUB_WORKSPACE", os.curdir))
        properties |= {"file": Path(file).as_posix(), "line": str(where.line)}
    listed = ",".join(f"{key}={value.translate(_IN_PROPERTY)}" for key, value in properties.items())
    message = f"{where}: {problem.message}" if where.bundled or where.cell else problem.message
    return f"::{problem.severity} {listed}::{message.translate(_IN_MESSAGE)}"
