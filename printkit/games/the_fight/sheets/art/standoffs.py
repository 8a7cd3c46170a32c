"""The same crowd from above, at a doorway and in the open."""

from printkit.art.colour import Pigment, Role
from printkit.art.drawing import Group, Shape, group
from printkit.art.geometry import Box, curve, ellipse, line, union
from printkit.art.overhead.things import outlined, shambler

CROWD = 8

_COATS = tuple(map(Pigment.of, ("#9db4c8", "#c9a98a", "#b7c29a", "#c9a3ad")))
_SKIN = Pigment.of("#d9a57c")
_SQUARE, _ABREAST, _PACE = 10, 10.5, 12


def at_a_doorway(abreast: int) -> Group:
    door = abreast * _ABREAST / 2 + 0.5
    wall = Box(-13.5, -60, -10.5, 60).polygon.difference(Box(-20, -door, 0, door).polygon)
    bodies = []
    for n in range(CROWD):
        rank, file = divmod(n, abreast)
        body = shambler(_COATS[(n + rank) % len(_COATS)]).turned(
            90 + (n * 7 % 5 - 2) * 6 * bool(rank)
        )
        bodies.append(body.moved(-13 + rank * _PACE, (file - (abreast - 1) / 2) * _ABREAST))
    reach = _reach().moved(-28, 0)
    walls = Shape(wall, Role.MUTED, Role.INK, 0.3)
    return group(reach, walls, bodies, _defender().moved(-29, 0)).moved(9, 0)


def in_the_open() -> Group:
    bodies = (
        shambler(_COATS[n % len(_COATS)]).moved(0, -16).turned(22 + n * 360 / CROWD)
        for n in range(CROWD)
    )
    return group(_reach(), bodies, _defender())


def _reach() -> Group:
    return group(Shape(ellipse((0, 0), 19), Role.WASH, Role.DANGER, 0.45, dash=(1.6, 1)))


def _defender() -> Group:
    """Facing right."""
    arms = curve("M0-3.4L3-2.8L5.6-.2M0 3.4L2 3L3 .8").buffer(0.9)
    return group(
        outlined(union([ellipse((-0.3, 0), 2.1, 4.4), arms]), Role.DANGER),
        Shape(line((1, 0.6), (8.4, 0)), stroke=Role.INK, width=1),
        outlined(ellipse((0.4, 0), 2), _SKIN),
        outlined(ellipse((-0.2, 0), 1.9), Role.INK),
    )


def framed(scene: Group, box: Box) -> Group:
    steps = range(-6 * _SQUARE, 6 * _SQUARE, _SQUARE)
    lines = union(Box.sized(x, y, _SQUARE, _SQUARE).polygon.boundary for x in steps for y in steps)
    scale = min(box.height / 44, box.width / 80)
    fitted = group(Shape(lines, stroke=Role.RULE), scene).scaled(scale).moved(*box.centre)
    return group(fitted, Shape(box.grown(-0.16).polygon, None, Role.INK, 0.32))
