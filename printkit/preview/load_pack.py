"""Reads, validates and plans a pack for the preview. This runs in a worker."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from printkit.art.colour import Palette, Role
from printkit.art.signs import emblem
from printkit.art.text.typefaces import FACES, font_stack
from printkit.art.writers.svg import to_layered_svg
from printkit.pipeline.build import check_has_sheets, whole_contents
from printkit.pipeline.extra_files import extra_files
from printkit.pipeline.job import Job, prepare
from printkit.plan.sheets import PageSettings, Sheet
from printkit.preview.file_watcher import FileVersions
from printkit.preview.menu import ItemNames, Menu
from printkit.preview.worker_tasks import InlineWorkers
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

    def css(self, version: str) -> str:
        colours = "; ".join(f"--{role}: {code}" for role, code in self.colours.items())
        # Each file serves every weight, so that the browser fakes none.
        faces = (
            f"@font-face {{ font-family: {face}; font-weight: 1 1000; "
            f"src: url(/fonts/{face}?{version}) }}"
            for face in self.fonts
        )
        return "\n".join((f":root {{ {colours} }}", *faces))


@dataclass(frozen=True)
class Edition:
    pack_id: str
    settings: PageSettings
    sheets: tuple[Sheet, ...]
    #: What only other choices would print, such as a building that tonight's scenario lacks.
    left_out: tuple[Sheet, ...]
    extra_files: Mapping[str, str]  # the purpose of each, by its name
    menu: Menu
    items: ItemNames


@dataclass(frozen=True)
class LoadedPack:
    style: WindowStyle
    problems: tuple[Problem, ...] = ()
    edition: Edition | None = None  # None if there are errors


def load(
    folder: Path, given: Mapping[str, Any], chosen: Mapping[str, Any], assets: FileVersions
) -> LoadedPack:
    """The options `chosen` in a tab override those `given` on the command line."""
    problems = Problems()
    try:
        job = prepare(str(folder), {**given, **chosen}, problems)
        edition = _edition(job, given, assets)
    except ContentError as error:
        problems.extend(error.problems)
    except UsageError as error:
        where = Location("Your choices" if chosen else "The command line", line=0)
        problems.error(where, "usage", str(error))
    else:
        return LoadedPack(_style(job.pack.title, job.pack.theme), (*problems,), edition)
    try:
        pack = open_pack(str(folder), Problems())
    except (ContentError, UsageError):
        return not_loaded(folder, *problems)
    return LoadedPack(_style(pack.title, pack.theme), (*problems,))


def not_loaded(folder: Path, *problems: Problem) -> LoadedPack:
    return LoadedPack(_style(folder.name, Theme()), problems)


def _edition(job: Job, given: Mapping[str, Any], assets: FileVersions) -> Edition:
    check_has_sheets(job, Problems())
    settings, workers = job.settings, InlineWorkers(Problems())
    if job.options.only and any(sheet.lists_contents for sheet in job.sheets):
        settings = replace(settings, contents=whole_contents(job, workers))
    return Edition(
        job.pack.id,
        settings,
        tuple(job.sheets),
        () if job.options.only or job.options.own else tuple(_left_out(job)),
        {each.name: each.purpose for each in extra_files(job, workers)},
        Menu.of(job, given, assets),
        ItemNames.of(job),
    )


def _style(title: str, theme: Theme) -> WindowStyle:
    palette = Palette(overrides=theme.colours)
    drawing = emblem(theme.emblem)
    colours = {role.value: palette.resolve(role).hex for role in Role}
    colours["stripe"] = colours[Role.SIGNAL if theme.neutral else Role.INK]
    return WindowStyle(
        title,
        "" if theme.office == title else theme.office,
        to_layered_svg(drawing, drawing.bounds, palette),
        colours,
        {face: font_stack(theme, face)[0] for face in FACES},
    )


def _left_out(job: Job) -> Iterator[Sheet]:
    for kind in job.kinds:
        if kind.usual:
            usual = set(kind.usual(job.content, job.options))
            choices = kind.choices(job.content, job.options)
            if others := [id_ for id_ in choices if id_ not in usual]:
                yield from kind.sheets(job.content, job.options, others)
