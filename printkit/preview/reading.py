"""Reads, validates and plans a pack. This runs in a worker."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from printkit.options import Options
from printkit.pipeline.build import nothing_to_print
from printkit.pipeline.job import Job, prepare
from printkit.plan.sheets import PageSettings, Sheet
from printkit.preview.look import Look, look_of
from printkit.problems import ContentError, Location, Problem, Problems, UsageError
from printkit.theme import Theme
from printkit.validate.opening import open_pack


@dataclass(frozen=True)
class Edition:
    settings: PageSettings
    sheets: tuple[Sheet, ...]
    #: What only other choices would print, such as a building that tonight's scenario lacks.
    extras: tuple[Sheet, ...]


@dataclass(frozen=True)
class Reading:
    look: Look
    options: Options
    problems: tuple[Problem, ...] = ()
    edition: Edition | None = None  # None if there are errors


def read(folder: Path, choices: Mapping[str, Any]) -> Reading:
    problems = Problems()
    try:
        job = prepare(str(folder), {**choices, "only": ()}, problems)
        edition = _edition(job)
    except ContentError as error:
        problems.extend(error.problems)
    except UsageError as error:
        problems.error(Location("The command line", line=0), "usage", str(error))
    else:
        return Reading(look_of(job.pack.title, job.pack.theme), job.options, (*problems,), edition)
    try:
        pack = open_pack(str(folder), Problems())
    except (ContentError, UsageError):
        return Reading(plain_look(folder), Options(), (*problems,))
    return Reading(look_of(pack.title, pack.theme), pack.options, (*problems,))


def plain_look(folder: Path) -> Look:
    return look_of(folder.name, Theme())


def _edition(job: Job) -> Edition:
    if not job.sheets:
        raise ContentError(nothing_to_print(job))
    return Edition(job.settings, tuple(job.sheets), tuple(_extras(job)))


def _extras(job: Job) -> Iterator[Sheet]:
    for kind in job.game.sheet_kinds():
        if kind.usual:
            usual = set(kind.usual(job.content, job.options))
            if others := [
                id_ for id_ in kind.choices(job.content, job.options) if id_ not in usual
            ]:
                yield from kind.sheets(job.content, job.options, others)
