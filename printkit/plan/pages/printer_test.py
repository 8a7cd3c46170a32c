"""One page that shows whether a printer will print the pack true, before card and ink are spent."""

from collections.abc import Iterator, Sequence

from printkit.art.colour import Role
from printkit.art.drawing import HAIRLINE, Group, Shape, group
from printkit.art.figures.horde import townsperson
from printkit.art.figures.look import Look
from printkit.art.figures.survivors import survivor
from printkit.art.geometry import MM_PER_INCH, Box, line, union
from printkit.art.miniatures.frames import a_frames, tents
from printkit.art.miniatures.guides import wordless_guide
from printkit.art.miniatures.model import Artwork, Miniature, Rank
from printkit.art.papercraft import cut, fold
from printkit.art.text.numerals import numeral
from printkit.i18n import N_, figures, gettext, pgettext
from printkit.options import MiniFormat, Options
from printkit.plan.sheets import Page, PageSettings, Sheet, SheetKind, Stock

_KIND, _TITLE = "test-page", N_("Printer test page")
_LARGEST_TRIAL = 28  # mm of scale that the page has room for
_TICKS = (5, 3.4, 2)  # mm: a whole, a half and any other division
_GREYS = (5, 10, 20, 30, 40, 50, 60, 70, 85, 100)  # per cent
_NUMBER_SIZE = 7  # points
_PASSER_BY = Look(top="jumper", build="average", wear="clean", pose="unarmed", accessories=())


def _plan(content: object, options: Options, ids: Sequence[str]) -> Iterator[Sheet]:
    yield Sheet(_KIND, gettext(_TITLE), "T-1", _compose, stock=Stock.CARD)


def _compose(settings: PageSettings) -> list[Page]:
    stroke = line((0, 0), (22.6, 0))
    scale = min(settings.options.scale, _LARGEST_TRIAL)
    format_ = MiniFormat.TENT if settings.options.minis is MiniFormat.TENT else MiniFormat.A_FRAME
    context = {
        "centimetres": _ruler(10, 10, 10),
        "inches": _ruler(4, MM_PER_INCH, 8),
        "upright": _ruler(20, 10, 10).turned(90),
        "greys": {figures(f"{grey}%"): f"hsl(0, 0%, {100 - grey}%)" for grey in _GREYS},
        "strokes": {
            pgettext("a kind of line", "Cut"): group(cut(stroke)),
            gettext("Mountain fold"): group(fold(stroke)),
            gettext("Valley fold"): group(fold(stroke, valley=True)),
        },
        "scale": f"{scale:g}",
        "miniature": _trial(scale, format_, neutral=settings.theme.neutral),
        "guide": wordless_guide(format_),
    }
    return [Page("test-page.html", context)]


def _ruler(units: int, unit: float, parts: int) -> Group:
    def tick(n: int) -> float:
        return _TICKS[0 if n % parts == 0 else 1 if 2 * n % parts == 0 else 2]

    places = [(n * unit / parts, tick(n)) for n in range(units * parts + 1)]
    marks = union([line((0, 0), (units * unit, 0)), *(line((x, 0), (x, y)) for x, y in places)])
    numbers = (numeral(n, (n * unit, 6.8), _NUMBER_SIZE, "bold") for n in range(units + 1))
    ruler = group(Shape(marks, stroke=Role.INK, sharp=True), (Shape(n, Role.INK) for n in numbers))
    return ruler.clipped(Box(-2, -HAIRLINE / 2, units * unit + 2, 8.3))


def _trial(scale: float, format_: MiniFormat, *, neutral: bool) -> Group:
    figure, emblem = (survivor(_PASSER_BY, _KIND), "star") if neutral else (townsperson(1), "skull")
    mini = Miniature(_KIND, Artwork.of(figure, scale), Rank.CROWD, gettext("Trial"), emblem, 1)
    (block,) = (tents if format_ is MiniFormat.TENT else a_frames)([mini])
    return block.drawing.turned(-90)


TEST_PAGE: SheetKind[object] = SheetKind(_KIND, _TITLE, _plan, in_full=False, in_quick=False)
