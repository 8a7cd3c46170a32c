"""Rulers that name the scenario's distances, and gauges for the short ones."""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping

from printkit.art.colour import Role
from printkit.art.drawing import Group, Label, Shape, group
from printkit.art.figures.painting import front
from printkit.art.geometry import Box, line, polygon, union
from printkit.art.packing import pack
from printkit.art.papercraft import cut
from printkit.art.signs import pictogram
from printkit.games.figures import slow_zombie
from printkit.games.yonkers.content import Table
from printkit.games.yonkers.models.rules import Rules
from printkit.i18n import N_, gettext
from printkit.plan.kinds import single
from printkit.plan.pieces.cutting import Key, centred, cutting_page
from printkit.plan.sheets import Page, PageSettings, Stock

_TITLE = N_("Rulers")
_NOTE = N_(
    "One ruler for each side. Glue each length over the tab before it, so that the marks run on."
)
_STRIP = 20  # cm in one length of a ruler
_WIDTH, _TAB = 30.0, 14.0
_SCALE_DEPTH = 10.0  # the part of the width that has the centimetres
_FLAG, _NARROWEST_FLAG = 46.0, 25.0
_SIDES = 2
_GAUGE_WIDTH = 26.0
_LONGEST_GAUGE = 16  # cm


def _distances(rules: Rules) -> dict[int, list[tuple[str, str]]]:
    """The pictogram and the words for all that is measured, by its centimetres."""
    zombies = rules.zombies
    marks: dict[int, list[tuple[str, str]]] = defaultdict(list)
    for reach, icon, words in (
        (rules.crates.reach, "search", gettext("Open a crate")),
        (rules.board.clearance, "house", gettext("Zombies start beyond")),
        (zombies.groan, "noise", gettext("Groans heard")),
        (zombies.gunfire, "crosshair", gettext("Gunfire heard")),
        (rules.ammunition.reload, "bullet", gettext("A crate reloads")),
        (zombies.sight, "eye", gettext("Zombies see")),
    ):
        marks[reach].append((icon, words))
    return dict(sorted(marks.items()))


def _flag(end: int, room: float, marks: list[tuple[str, str]]) -> Iterator[Shape | Label | Group]:
    """A distance's caption, which ends at its mark. With little `room` it has only pictograms."""
    box = Box(end * 10 - min(room, _FLAG), _SCALE_DEPTH, end * 10, _WIDTH)
    yield Shape(box.polygon, Role.WASH)
    yield Shape(Box(box.right - 0.8, 0, box.right, _WIDTH).polygon, Role.DANGER)
    step = min(6, (box.height - 2) / len(marks))
    top = box.centre[1] - step * len(marks) / 2
    for n, (icon, words) in enumerate(marks):
        row = Box(box.left + 1, top + n * step, box.right - 8, top + (n + 1) * step)
        yield pictogram(icon, step * 0.85).moved(box.right - 4.4, row.centre[1])
        if box.width > _NARROWEST_FLAG:
            yield Label(words, row, 11 if box.width > 36 else 8, "display", align="right")


def _number(centimetres: int, *, marked: bool) -> Label:
    """Under its tick, or just short of it where there is a line or an edge."""
    box = Box.around((centimetres * 10, 7.2), 6, 5)
    if marked:
        short = box._replace(left=box.left - 3.6, right=box.right - 4.2)
        return Label(str(centimetres), short, 12, "display", Role.DANGER, "right")
    return Label(
        str(centimetres), box._replace(left=box.left + 0.8, right=box.right - 0.8), 9, "narrow"
    )


def _strip(
    start: int, stop: int, marks: Mapping[int, list[tuple[str, str]]], *, last: bool
) -> Group:
    body = Box(start * 10, 0, stop * 10, _WIDTH)
    ends = [end for end in marks if start < end <= stop]
    flags = (
        group(_flag(end, (end - before) * 10, marks[end]))
        for before, end in zip([start, *ends], ends, strict=False)
    )
    ticks = union(
        line((mm, 0), (mm, 4.6 if mm % 10 == 0 else 2.6))
        for mm in range(start * 10, stop * 10 + 1, 5)
    )
    numbers = (_number(cm, marked=cm in marks or cm == stop) for cm in range(start + 1, stop + 1))
    tab = Box(body.right, 0, body.right + _TAB, _WIDTH)
    glue = group(Label(gettext("Glue"), Box.around(tab.centre, _WIDTH / 2, 4), 7)).turned(
        -90, tab.centre
    )
    outline = body if last else body._replace(right=tab.right)
    return group(
        flags,
        Shape(ticks, stroke=Role.INK, width=0.25),
        numbers,
        () if last else [glue],
        cut(outline.polygon),
    )


def _gauge(pace: int) -> Group:
    """A zombie's walk, one AP at a time."""
    steps = max(1, _LONGEST_GAUGE // pace)
    cells = [Box.sized(n * pace * 10, 0, pace * 10, _GAUGE_WIDTH) for n in range(steps)]
    walker = group(front(slow_zombie(14, "reach"), 19), shared=True)
    items: list[Shape | Label | Group] = []
    for n, cell in enumerate(cells, 1):
        words = cell.grown(-1.5)._replace(left=cell.right - 15)
        tip = polygon([(cell.right, 0), (cell.right - 3.5, 0), (cell.right, 3.5)])
        items += [
            Shape(cell.polygon, Role.PANEL if n % 2 else Role.PAPER, Role.RULE),
            Shape(tip, Role.DANGER),
            Label(
                gettext("{points} AP", points=n),
                words._replace(bottom=15),
                17,
                "display",
                align="right",
                anchor="bottom",
            ),
            Label(
                gettext("{length} cm", length=n * pace),
                words._replace(top=15),
                9,
                align="right",
                anchor="top",
            ),
            *([walker.moved(cell.right - 27, _GAUGE_WIDTH - 2)] if cell.width > 34 else []),
        ]
    return group(items, cut(Box.enclosing(cells).polygon))


def _compose(table: Table, settings: PageSettings) -> list[Page]:
    marks = _distances(table.rules)
    length = math.ceil(max(marks) / _STRIP) * _STRIP
    strips = [
        _strip(start, start + _STRIP, marks, last=start + _STRIP == length).turned(90)
        for start in range(0, length, _STRIP)
    ]
    gauge = _gauge(table.rules.zombies.pace).turned(90)
    return [
        cutting_page(
            centred(page), gettext(_TITLE), legend=(Key.CUT, Key.GLUE), note=gettext(_NOTE)
        )
        for page in pack([*strips, gauge] * _SIDES, 3, turn=False)
    ]


RULER = single("ruler", _TITLE, "Y-10", _compose, Stock.CARD, in_quick=False)
