"""Reads, validates and plans a pack for the preview. This runs in a worker."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from printkit.art.colour import Palette, Role
from printkit.art.signs import emblem
from printkit.art.text.typefaces import FACES, font_stack
from printkit.art.writers.svg import to_layered_svg
from printkit.options import Options
from printkit.pipeline.build import nothing_to_print
from printkit.pipeline.job import Job, prepare
from printkit.plan.sheets import PageSettings, Sheet
from printkit.problems import ContentError, Location, Problem, Problems, UsageError
from printkit.theme import Theme
from printkit.validate.opening import open_pack


@dataclass(frozen=True)
class WindowStyle:
    """What the browser's window takes from the pack's theme."""

    title: str
    office: str
    emblem: str  # SVG
    colours: Mapping[str, str]
    fonts: Mapping[str, Path]

    @property
    def css(self) -> str:
        colours = "; ".join(f"--{role}: {code}" for role, code in self.colours.items())
        # Each file serves every weight, so that the browser fakes none.
        faces = (
            f"@font-face {{ font-family: {face}; font-weight: 1 1000; src: url(/fonts/{face}) }}"
            for face in self.fonts
        )
        return "\n".join((f":root {{ {colours} }}", *faces))


@dataclass(frozen=True)
class Edition:
    settings: PageSettings
    sheets: tuple[Sheet, ...]
    #: What only other choices would print, such as a building that tonight's scenario lacks.
    left_out: tuple[Sheet, ...]


@dataclass(frozen=True)
class LoadedPack:
    style: WindowStyle
    options: Options
    problems: tuple[Problem, ...] = ()
    edition: Edition | None = None  # None if there are errors


def load(folder: Path, choices: Mapping[str, Any]) -> LoadedPack:
    problems = Problems()
    try:
        job = prepare(str(folder), {**choices, "only": ()}, problems)
        if not job.sheets:
            raise ContentError(nothing_to_print(job))
        edition = Edition(job.settings, tuple(job.sheets), tuple(_left_out(job)))
    except ContentError as error:
        problems.extend(error.problems)
    except UsageError as error:
        problems.error(Location("The command line", line=0), "usage", str(error))
    else:
        style = _style(job.pack.title, job.pack.theme)
        return LoadedPack(style, job.options, (*problems,), edition)
    try:
        pack = open_pack(str(folder), Problems())
    except (ContentError, UsageError):
        return not_loaded(folder, *problems)
    return LoadedPack(_style(pack.title, pack.theme), pack.options, (*problems,))


def not_loaded(folder: Path, *problems: Problem) -> LoadedPack:
    return LoadedPack(_style(folder.name, Theme()), Options(), problems)


def _style(title: str, theme: Theme) -> WindowStyle:
    palette = Palette(overrides=theme.colours)
    drawing = emblem(theme.emblem)
    return WindowStyle(
        title,
        theme.office,
        to_layered_svg(drawing, drawing.bounds, palette),
        {role.value: palette.resolve(role).hex for role in Role},
        {face: font_stack(theme, face)[0] for face in FACES},
    )


def _left_out(job: Job) -> Iterator[Sheet]:
    for kind in job.game.sheet_kinds():
        if kind.usual:
            usual = set(kind.usual(job.content, job.options))
            choices = kind.choices(job.content, job.options)
            if others := [id_ for id_ in choices if id_ not in usual]:
                yield from kind.sheets(job.content, job.options, others)
