"""The commands, as functions. Each imports its machinery as it runs, so importing is quick."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Literal, Unpack

from printkit.options import Choices, Target
from printkit.problems import Problem, Problems

if TYPE_CHECKING:
    from printkit.draw.workers import Progress, Workers
    from printkit.pipeline.job import Job

PackName = str | os.PathLike[str] | None


@dataclass(frozen=True)
class Built:
    """What a build or an export wrote."""

    folder: Path
    #: Every file written. Of a build, the whole PDF is first.
    files: tuple[Path, ...]
    warnings: tuple[Problem, ...]
    #: What the command prints: the files, and the paper to load.
    summary: str = field(repr=False)


class Checked(list[Problem]):
    """A pack's errors and warnings, in order of file and line."""

    def __init__(self, problems: Iterable[Problem], summary: str) -> None:
        super().__init__(problems)
        #: The command's verdict on a pack that has no errors. Otherwise it is empty.
        self.summary = summary


def build(
    pack: PackName = None, *, progress: "Progress | None" = None, **options: Unpack[Choices]
) -> Built:
    """Checks a pack, draws it and writes its files, as `printkit build` does.

    `pack` is a folder or a bundled pack's id. Left out, it is the working folder if that is a
    pack, and otherwise Left 4:16 Dead. An option that is left out, or None, is the pack's own.

    Raises ContentError if the pack has errors, and UsageError for a wrong option or a folder
    that cannot be written. Either way, earlier output is left as it was.
    """
    from printkit.pipeline.build import build

    problems = Problems()
    with _working(pack, options, problems, progress) as (job, workers):
        names, summary = build(job, workers, problems)
    return Built(job.folder, tuple(job.folder / name for name in names), (*problems,), summary)


def export(
    pack: PackName = None,
    *,
    to: Target | Literal["shop", "screen"],
    progress: "Progress | None" = None,
    **options: Unpack[Choices],
) -> Built:
    """Writes files for a print shop or for screens, as `printkit export --for` does.

    Its other arguments and its errors are those of `build`.
    """
    from printkit.pipeline.choices import read_target
    from printkit.pipeline.export import export

    problems, target = Problems(), read_target(to)
    with _working(pack, options, problems, progress) as (job, workers):
        name = f"{target}-selection" if job.options.only else target  # which spares the whole
        folder = job.folder if options.get("out") else job.folder / name
        names, summary = export(job, target, folder, workers, problems)
    return Built(folder, tuple(folder / name for name in names), (*problems,), summary)


def check(
    pack: PackName = None,
    *,
    render: bool = False,
    progress: "Progress | None" = None,
    **options: Unpack[Choices],
) -> Checked:
    """Returns a pack's problems, as `printkit check` does. It writes nothing.

    With `render`, every sheet is also laid out on every paper and in every ink, which is slow.
    A `paper` or an `ink` narrows that to one.
    Raises UsageError for a wrong option, or if there is no such pack.
    """
    from printkit.pipeline.check import check

    problems, summary = Problems(), ""
    with problems.catching(), _working(pack, options, problems, progress) as (job, workers):
        summary = check(job, workers, problems, options, render=render)
    return Checked(problems, "" if problems.has_errors else summary)


@contextmanager
def _working(
    pack: PackName, options: Choices, problems: Problems, progress: "Progress | None"
) -> Iterator[tuple["Job", "Workers"]]:
    """The job and its workers. A ContentError leaves with every problem found so far."""
    from printkit.draw.workers import Workers
    from printkit.pipeline.job import prepare

    with problems.catching():
        job = prepare(None if pack is None else os.fspath(pack), options, problems)
    problems.stop_on_errors()
    with problems.catching(), Workers(problems, progress) as workers:
        yield job, workers
    problems.stop_on_errors()
