"""Draws a town plan from above, with a symbol for each thing that is set up."""

from collections.abc import Callable, Sequence
from itertools import cycle

from printkit.art.colour import Pigment, Role
from printkit.art.drawing import Group, Shape, group
from printkit.art.geometry import IDENTITY, Box, Geometry, Point, ellipse, line, rounded
from printkit.art.scenes.props import plaque
from printkit.art.signs import arrow, pictogram, sign
from printkit.art.text.lettering import lettered
from printkit.games.yonkers.sheets.art.pad import pad_from_above
from printkit.games.yonkers.sheets.art.town_plan import SLANT, TownPlan
from printkit.i18n import capitals, gettext

_ASPHALT = Pigment.of("#e6e5e0")
_ROOFS = tuple(map(Pigment.of, ("#e3b9a6", "#d5d0c2", "#bccbd3", "#e9dcb4", "#c5d0b4")))
_EXIT_DEPTH = 6.0
_RULE_ROOM = 7.0  # for the measurements, below the map and to its left
_KEY = 10.0


def town_map(plan: TownPlan, models: Sequence[str], box: Box) -> Group:
    """As large as fits the box. Each of the `models` names one roof, and the rest are stand-ins."""
    room = Box(box.left + _RULE_ROOM, box.top + 0.5, box.right - 0.5, box.bottom - _RULE_ROOM)
    scale = plan.board.scale_to_fit(room)
    to_page = IDENTITY.scaled(scale)
    board, compound, pad = map(to_page.box, (plan.board, plan.compound, plan.pad))
    clear = compound.polygon.buffer(plan.clearance * scale)
    zombie, crate = group(_zombie(), shared=True), group(_crate(), shared=True)
    middle = board.polygon.centroid
    plots = sorted(map(to_page.apply, plan.roofs), key=lambda each: round(each.distance(middle), 3))
    named = list(zip(plots, models, cycle(_ROOFS)))
    town = group(
        Shape(board.polygon, _ASPHALT),
        Shape(clear, Role.WASH),
        (Shape(rounded(to_page.apply(block), 1.5), Role.PAPER, Role.RULE) for block in plan.blocks),
        (_roof(plot, colour) for plot, _, colour in named),
        (Shape(plot, Role.PANEL, Role.MUTED, dash=(1, 0.8)) for plot in plots[len(named) :]),
        pad_from_above(pad.width).moved(pad.left, pad.top).turned(SLANT, pad.centre),
        Shape(clear.boundary, stroke=Role.INK, width=0.45, dash=(2, 1.3)),
        _compound(compound),
        _measure(
            (compound.centre[0], compound.top),
            (compound.centre[0], clear.bounds[1]),
            plan.clearance,
        ),
        _exit(board._replace(bottom=_EXIT_DEPTH)),
        (crate.moved(*to_page.point(spot)) for spot in plan.crates),
        (zombie.moved(*to_page.point(spot)) for spot in plan.zombies),
        (_name(name, plot) for plot, name, _ in named),
        (_corner(n, corner, board.centre) for n, corner in enumerate(board.corners, 1)),
    )
    below, beside = board.bottom + _RULE_ROOM - 2.4, 2.4 - _RULE_ROOM
    return group(
        town.clipped(board),
        Shape(board.polygon, stroke=Role.INK, width=0.5, sharp=True),
        _measure((0, below), (board.right, below), plan.board.width),
        _measure((0, 0), (board.height, 0), plan.board.height)
        .turned(-90)
        .moved(beside, board.bottom),
    ).moved(room.centre[0] - board.centre[0], room.centre[1] - board.centre[1])


def key(name: str) -> Group:
    """The symbol beside one step of the instructions."""
    box = Box.around((0, 0), _KEY, _KEY)
    symbols: dict[str, Callable[[], Group]] = {
        "compound": lambda: _compound(Box.around((0, 0), _KEY, _KEY * 0.7)),
        "exit": lambda: sign("safety", "run", _KEY),
        "pad": lambda: pad_from_above(_KEY * 0.7).turned(SLANT),
        "streets": lambda: _roof(Box(0, 0, 9, 6).polygon, _ROOFS[0]).turned(SLANT),
        "crates": _crate,
        "zombies": _zombie,
        "corners": lambda: _corner(1, (0, 0), (1, 1)).clipped(Box(0, 0, _KEY, _KEY)),
    }
    small = name in ("crates", "zombies")
    return symbols[name]().fitted(box.grown(-2.2 if small else -0.1)).clipped(box)


def _roof(outline: Geometry, colour: Pigment) -> Group:
    return group(
        Shape(outline, colour.lighter(0.55), Role.INK, 0.3, sharp=True),
        Shape(outline.buffer(-0.8, join_style="mitre"), colour, Role.MUTED, sharp=True),
    )


def _name(name: str, plot: Geometry) -> Group:
    return plaque(name, 4).fitted(Box.around((plot.centroid.x, plot.centroid.y), 20, 4))


def _compound(box: Box) -> Group:
    doors = (
        Box.around((box.centre[0], y), box.width / 3.5, box.height / 6)
        for y in (box.top, box.bottom)
    )
    return group(
        Shape(box.polygon, Role.PAPER, Role.INK, box.height / 12, sharp=True),
        (Shape(door.polygon, Role.SIGNAL, Role.INK, 0.25, sharp=True) for door in doors),
        pictogram("people", min(box.width, box.height) * 0.7).moved(*box.centre),
    )


def _exit(band: Box) -> Group:
    x, y = band.centre
    arrows = (
        arrow(
            (x + n * band.width / 11, y + 2),
            (x + n * band.width / 11, y - 2.2),
            1.1,
            colour=Role.PAPER,
        )
        for n in (-4, -3, -2, -1, 1, 2, 3, 4)
    )
    word = lettered(
        capitals(gettext("Exit")), Box.around(band.centre, band.width, band.height * 0.62)
    )
    return group(Shape(band.polygon, Role.SAFE), arrows, Shape(word, Role.PAPER))


def _zombie() -> Group:
    disc = Shape(ellipse((0, 0), 2), Role.DANGER, Role.PAPER, 0.3)
    return group(disc, pictogram("skull", 2.6, Role.PAPER))


def _crate() -> Group:
    box = Box.around((0, 0), 3.2, 3.2)
    braces = line(*box.corners[::2]) | line(*box.corners[1::2])
    return group(
        Shape(box.polygon, Role.SIGNAL, Role.INK, 0.35), Shape(braces, stroke=Role.ON_SIGNAL)
    )


def _corner(number: int, corner: Point, middle: Point) -> Group:
    x, y = (
        at + (3.6 if towards > at else -3.6) for at, towards in zip(corner, middle, strict=True)
    )
    figure = lettered(str(number), Box.around((x, y), 4, 4))
    return group(Shape(ellipse(corner, 9), Role.BANNER, Role.INK), Shape(figure, Role.ON_BANNER))


def _measure(start: Point, end: Point, centimetres: float) -> Group:
    middle = line(start, end).centroid
    arrows = (arrow((middle.x, middle.y), tip, 0.5) for tip in (start, end))
    words = gettext("{length} cm", length=round(centimetres))
    return group(arrows, plaque(words, 4.4).moved(middle.x, middle.y))
