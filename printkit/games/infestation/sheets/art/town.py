"""Tiles laid together, as a map and as the ground of the cover."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from printkit.art.colour import Pigment, Role
from printkit.art.drawing import Group, Shape, group
from printkit.art.figures.parts import Figure
from printkit.art.geometry import IDENTITY, Box, ellipse, polygon, union
from printkit.art.miniatures.standees import OwnPictures
from printkit.art.overhead import pen
from printkit.art.scenes import props
from printkit.art.scenes.staging import Actor
from printkit.art.scenes.stand_ins import drawn_or_pictured
from printkit.art.signs import arrow, pictogram
from printkit.games.infestation.models.places import Tile
from printkit.games.infestation.sheets.art.actors import dead
from printkit.games.infestation.sheets.art.landmarks import rocket
from printkit.games.infestation.terrain.plans import ACROSS, EXIT, Form, Plan, outwards
from printkit.games.infestation.terrain.tiles import draw_tile


class Laid(NamedTuple):
    column: int
    row: int
    turn: int
    setting: str
    layout: str
    furnish: tuple[str, ...]

    def drawn(self, *, plain: bool = False) -> Group:
        choices = {"setting": self.setting, "layout": self.layout, "furnish": self.furnish}
        tile = Tile.model_validate({"name": self.furnish[0], **choices})
        art = laid_tile(tile, self.turn, plain=plain)
        return art.moved(self.column * ACROSS, self.row * ACROSS)


def laid_tile(tile: Tile, turn: int, *, plain: bool) -> Group:
    """A square about its centre. A `plain` one shows only its ways."""
    plan = Plan(Form.SQUARE, tile.layout)
    art = _exits(plan) if plain else draw_tile(tile, plan.form)
    return group(art.turned(turn), Shape(plan.outline, stroke=Role.INK, width=0.7))


_MAP = (
    Laid(0, 0, 0, "street", "corner", ("cab-rank",)),
    Laid(1, 0, 90, "street", "straight", ("traffic",)),
    Laid(2, 0, 0, "street", "t", ("checkpoint",)),
    Laid(0, 1, 0, "street", "room", ("market",)),
    Laid(1, 1, 90, "rooms", "straight", ("ward", "washroom", "office")),
    Laid(2, 1, 180, "rooms", "t", ("office", "store", "canteen")),
)
_CROSSING = Laid(0, 0, 0, "street", "cross", ("casualties",))
_APPROACHES = Laid(0, 0, 0, "street", "straight", ("traffic",))
_SQUARE = Laid(0, 0, 0, "street", "room", ("market",))

# On the cover, in figure units from the middle of its foot.
_STAGE, _HORIZON = (400, 236), -104
#: Where each stands, their size, and whether they face left.
_DEFENDERS = (
    (26, -8, 1.2, False),
    (-24, -10, 1.2, True),
    (66, -28, 1.05, False),
    (-64, -30, 1.05, True),
)
_DEAD = (
    ("apron", -122, -92),
    ("chef", -20, -98),
    ("clergy", 36, -100),
    ("mechanic", 100, -94),
    ("sports", 164, -86),
    ("firefighter", -176, -78),
    ("scrubs", -146, -46),
    ("dress", 146, -50),
    ("hoodie", 178, -6),
    ("armour", -176, -4),
)
#: Where each stands, its width and its height.
_SPIRES = (
    (0, 30, 128),
    (-38, 22, 92),
    (40, 24, 100),
    (-74, 26, 62),
    (78, 22, 70),
    (-112, 20, 84),
    (116, 28, 52),
    (-150, 30, 48),
    (154, 20, 78),
    (-188, 22, 66),
    (192, 28, 44),
)


def explored(low_ink: bool) -> Group:
    """Six tiles, and two exits that lead nowhere yet. In low ink, most are only diagrams."""
    return group(
        (laid.drawn(plain=low_ink and laid.column < 2) for laid in _MAP),
        (_unknown().moved(3 * ACROSS, row * ACROSS) for row in (0, 1)),
    )


def _exits(plan: Plan) -> Group:
    """Where models can go, at the tile's own size."""
    hall = plan.outline.buffer(-12, join_style="mitre").union(plan.mouths(13))
    ground = (hall if plan.is_open else plan.way(EXIT)).intersection(plan.outline)
    return group(
        Shape(plan.outline, Role.PANEL, Role.INK, 0.9, sharp=True),
        Shape(ground, Role.WASH, Role.INK, 0.9, sharp=True),
        (arrow(outwards(bearing, 26), outwards(bearing, 56), 4) for bearing in plan.bearings),
    )


def _unknown() -> Group:
    gap = Box.around((0, 0), ACROSS - 6, ACROSS - 6)
    return group(
        Shape(gap.polygon, Role.PAPER, Role.INK, 1, (5, 4), sharp=True),
        pictogram("question", 50).moved(12, 0),
        arrow((-66, 0), (-20, 0), 7, colour=Role.DANGER),
    )


def crossroads(
    defenders: Sequence[Figure],
    pictures: Sequence[OwnPictures | None],
    low_ink: bool,
    width: float,
    height: float,
) -> Group:
    """From (0, 0) to (width, height): survivors at bay on the tiles, under the city's towers."""
    scale = min(width / _STAGE[0], height / _STAGE[1])
    frame = Box(-width / 2, -height, width / 2, 0)
    people = [
        Actor(figure, x, y, left, size)
        for figure, (x, y, size, left) in zip(defenders, _DEFENDERS, strict=False)
    ]
    horde = [
        replace(dead(top, x, left=x > 0), y=y, size=1.16 + y / 190)
        for top, x, y in (_DEAD[-4:] if low_ink else _DEAD)
    ]
    actors = sorted([*horde, *people], key=lambda actor: actor.y)
    own = dict(zip(people, pictures, strict=False))
    bases = (
        Shape(ellipse((each.x, each.y), 25 * each.size, 7 * each.size), pen.IRON, Role.INK, 0.8)
        for each in actors
    )
    picture = group(
        group(_sky(low_ink), _city(), _ground(low_ink), bases).scaled(scale),
        (drawn_or_pictured(actor, own.get(actor), scale) for actor in actors),
    )
    return picture.clipped(frame).moved(-frame.left, -frame.top)


def _ground(low_ink: bool) -> Group:
    """Seen at a slant, as it lies on a table."""
    laid = [_CROSSING]
    if not low_ink:
        sides = ((1, 0), (-1, 0), (0, 1), (0, -1))
        laid += [_APPROACHES._replace(column=x, row=y, turn=90 * x) for x, y in sides]
        laid += [_SQUARE._replace(column=x, row=y) for x in (-1, 1) for y in (-1, 1)]
    slant = IDENTITY.turned(45).scaled(1.9, 0.56).moved(0, -44)
    return (
        group(each.drawn() for each in laid).transformed(slant).clipped(Box(-600, _HORIZON, 600, 9))
    )


def _sky(low_ink: bool) -> Group:
    """Searchlights, and the last ship out."""
    if low_ink:
        return group()
    beams = (
        polygon([(x, _HORIZON), (x + lean - 26, -300), (x + lean + 26, -300)])
        for x, lean in ((-150, 70), (-104, -130), (96, 150), (170, -60))
    )
    ship = group(props.fire((0, 0), 34).drawn(1).turned(180).moved(0, -5), rocket())
    return group(Shape(union(beams), Role.PANEL), ship.scaled(0.46).turned(24).moved(140, -184))


def _city() -> Group:
    sun = Shape(ellipse((0, _HORIZON - 14), 116), Role.WASH)
    low = props.skyline(400, 22).scaled(2).moved(-400, _HORIZON - 44)
    return group(sun, low, _towers()).clipped(Box(-600, -600, 600, _HORIZON))


def _towers() -> Iterator[Shape]:
    for x, width, height in _SPIRES:
        top, half = _HORIZON - height, width / 2
        steps = (
            Box(x - half * s, top + height * d, x + half * s, _HORIZON)
            for s, d in ((1, 0.48), (0.66, 0.26))
        )
        needle = polygon(
            [(x - half * 0.4, top + height * 0.27), (x, top), (x + half * 0.4, top + height * 0.27)]
        )
        lights = (
            Box.sized(x + aside - 1, top + height * 0.32 + 9 * n, 2, 5).polygon
            for n in range(height // 14)
            for aside in (-4, 0, 4)
            if (n + aside + x) % 3
        )
        tower = union([needle, *(step.polygon for step in steps)])
        yield Shape(tower.difference(union(lights)), Pigment.of("#8d76a6"))
