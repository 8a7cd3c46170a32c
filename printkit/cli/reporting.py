"""How every command ends: its problems, then its exit status."""

import json
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

import typer

from printkit.cli.annotations import annotation
from printkit.problems import Problem, Problems, Severity, UsageError
from printkit.wording import counted

CONTENT_HAS_ERRORS, WRONG_CALL = 1, 2


@contextmanager
def reporting(
    *,
    as_json: bool = False,
    results: Mapping[str, object] | None = None,
    annotate: Path | None = None,
) -> Iterator[Problems]:
    """Gather problems, print them, and exit if any is an error.

    Whatever is in `results` by then joins them in the JSON. `annotate` is the pack's folder,
    to print GitHub annotations too.
    """
    problems = Problems()
    try:
        with problems.catching():
            yield problems
    except (UsageError, OSError) as error:
        message = _system_fault(error) if isinstance(error, OSError) else error
        print(f"printkit: {message}", file=sys.stderr)
        raise typer.Exit(WRONG_CALL) from None
    if annotate:
        # The runner reads both streams, and standard output may be wanted for JSON.
        sys.stderr.writelines(f"{annotation(problem, annotate)}\n" for problem in problems)
    if as_json:
        found = {"problems": [_as_json(problem) for problem in problems]}
        print(json.dumps({**found, **(results or {})}, indent=1))
    elif problems:
        print(*problems, _tally(problems), sep="\n")
    if problems.has_errors:
        raise typer.Exit(CONTENT_HAS_ERRORS)


def _system_fault(error: OSError) -> str:
    reason = ": ".join(map(str, filter(None, (error.filename, error.strerror or error))))
    return f"{reason}. Check that the disk has room, and that you may write to it."


def _tally(problems: Problems) -> str:
    severities = [problem.severity for problem in problems]
    return ", ".join(counted(severities.count(s), s) for s in Severity if s in severities) + "."


def _as_json(problem: Problem) -> dict[str, object]:
    where = problem.where
    return {
        "severity": problem.severity,
        "code": problem.code,
        "file": where.file,
        "line": where.line,
        "message": f"({where.cell}) {problem.message}" if where.cell else problem.message,
    }
