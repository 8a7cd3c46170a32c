"""What the preview's workers do: draw the parts of a sheet that changed, rasterise, and build."""

from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, field, replace
from functools import partial
from hashlib import sha256
from io import BytesIO
from itertools import accumulate, pairwise
from pathlib import Path
from typing import Any

import pikepdf
import pypdfium2 as pdfium

from printkit.art.colour import Palette
from printkit.art.writers.pdf import to_pdf
from printkit.bind.numbers import number_pages
from printkit.draw.draw_sheet import laid_out, written
from printkit.draw.drawn_sheet import DrawnSheet
from printkit.draw.save_pdf import saved
from printkit.draw.worker_tasks import count_pages, draw
from printkit.draw.workers import Result, Task, Work, Workers
from printkit.games.figures import Likeness
from printkit.i18n import activate
from printkit.pipeline.build import make_files
from printkit.pipeline.job import prepare
from printkit.plan.sheets import Page, PageSettings, Panel, Sheet
from printkit.preview.file_watcher import FileVersions
from printkit.preview.page_content_hash import fingerprint
from printkit.problems import ContentError, Problem, Problems
from printkit.theme import Theme

_PORTRAIT_MM, _PORTRAIT_PIXELS = 22, 200


@dataclass(frozen=True)
class Part:
    """One `Page` of a sheet, drawn. It may have flowed on to several printed pages."""

    key: str  # the fingerprint of what went into it
    digest: str  # of what came out
    drawn: DrawnSheet
    drawn_keys: tuple[str, ...]  # of all the parts in `drawn`
    pages: range  # its own there
    size: tuple[float, float]  # mm
    faces: tuple[Panel, ...]
    theme: Theme  # which words its page numbers


@dataclass(frozen=True)
class RenderRequest:
    sheet: Sheet
    settings: PageSettings
    assets: FileVersions
    cached: Collection[str]  # the fingerprints of the sheets and parts that are drawn already
    only: Collection[int] | None = None  # the parts wanted, if not all


@dataclass
class RenderResult:
    fingerprint: str = ""
    part_count: int = 0
    #: The fingerprint of each part that was wanted and has no faults.
    parts: dict[int, str] = field(default_factory=dict)
    new: dict[str, Part] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)
    is_whole: bool = True


def render(request: RenderRequest) -> RenderResult:
    """Draws the wanted parts that are not cached. A cached sheet gives only its fingerprint."""
    sheet, settings = request.sheet, request.settings
    result = RenderResult(fingerprint((sheet, settings), request.assets))
    if result.fingerprint in request.cached:
        return result
    activate(settings.theme)
    try:
        pages = sheet.compose(settings)
    except ContentError as error:
        return replace(result, problems=list(error.problems))
    bare = replace(sheet, compose=_no_pages)
    uncut = replace(settings, options=replace(settings.options, svg=False))
    keys = {
        index: fingerprint((bare, page, settings if page.cutting else uncut), request.assets)
        for index, page in enumerate(pages)
        if request.only is None or index in request.only
    }
    result.part_count, result.is_whole = len(pages), len(keys) == len(pages)
    due = {key for key in keys.values() if key not in request.cached}
    if result.is_whole and len(due) > max(1, len(pages) / 2):
        # Drawn together, they are what a build would draw, so a download can use them.
        with suppress(ContentError):  # The sound ones are then drawn one by one.
            parts = _draw(sheet, pages, list(keys.values()), settings)
            result.new = {part.key: part for part in parts if part.key in due}
    for index, key in keys.items():
        try:
            if key in due and key not in result.new:
                (result.new[key],) = _draw(sheet, [pages[index]], [key], settings)
            result.parts[index] = key
        except ContentError as error:
            result.problems += error.problems
    return result


def _no_pages(settings: PageSettings) -> list[Page]:
    return []


def _draw(
    sheet: Sheet, pages: Sequence[Page], keys: Sequence[str], settings: PageSettings
) -> list[Part]:
    with laid_out(replace(sheet, compose=lambda _: pages), settings) as laid:
        drawn = written(laid, settings)
    theme, upright = settings.theme, settings.options.paper.size
    digest = sha256(drawn.pdf + repr(theme.labels).encode() + theme.catalogue.digest).hexdigest()
    ends = pairwise(accumulate((len(each.layouts) for each in laid), initial=0))
    return [
        Part(
            key,
            f"{digest}-{start}",
            drawn,
            tuple(keys),
            range(start, stop),
            (upright[1], upright[0]) if page.landscape else upright,
            page.faces,
            theme,
        )
        for key, page, (start, stop) in zip(keys, pages, ends, strict=True)
    ]


def rasterise(part: Part, index: int, number: int, width: int) -> bytes:
    """A PNG of one page, `width` pixels across. It bears the page `number`, unless that is 0."""
    activate(part.theme)
    place = part.pages[index]
    if not number:
        return _png(part.drawn.pdf, place, width)
    with pikepdf.open(BytesIO(part.drawn.pdf)) as pdf:
        del pdf.pages[place + 1 :], pdf.pages[:place]
        number_pages(pdf, [part.drawn.pages[place].number_slots], number)
        return _png(saved(pdf), 0, width)


def portrait(who: Likeness, theme: Theme) -> bytes:
    activate(theme)
    drawing = who.portrait(_PORTRAIT_MM, _PORTRAIT_MM)
    return _png(to_pdf([drawing], Palette(overrides=theme.colours)), 0, _PORTRAIT_PIXELS)


def _png(pdf: bytes, index: int, width: int) -> bytes:
    with closing(pdfium.PdfDocument(pdf)) as document:
        page = document[index]
        image = page.render(scale=width / page.get_width(), rev_byteorder=True).to_pil()
    output = BytesIO()
    image.save(output, "PNG", compress_level=0)  # It has no further to go than this machine.
    return output.getvalue()


def build_files(
    folder: Path, choices: Mapping[str, Any], drawn: Mapping[str, DrawnSheet], assets: FileVersions
) -> dict[str, bytes]:
    """What `printkit build` would write. `drawn` has sheets to use again, by their fingerprints."""
    problems = Problems()
    job = prepare(str(folder), choices, problems)
    return make_files(job, InlineWorkers(problems, drawn, assets), problems)[0]


class InlineWorkers(Workers):
    """Works in this process, since a worker can start no others, and draws no sheet twice."""

    def __init__(
        self,
        problems: Problems,
        drawn: Mapping[str, DrawnSheet] | None = None,
        assets: FileVersions | None = None,
    ) -> None:
        super().__init__(problems)
        self._drawn, self._assets = drawn or {}, assets or {}

    def run_later(
        self, work: Work[Result], tasks: Mapping[Sheet, PageSettings]
    ) -> Callable[[], dict[Sheet, Result]]:
        return super().run_later(partial(self._unless_drawn, work), tasks)

    def _does_itself(self, tasks: Sequence[Task[Any]]) -> bool:
        return True

    def _unless_drawn(self, work: Work[Any], sheet: Sheet, settings: PageSettings) -> Any:
        drawn = self._drawn.get(fingerprint((sheet, settings), self._assets))
        if drawn and work in (draw, count_pages):
            return drawn if work is draw else len(drawn.pages)
        return work(sheet, settings)
