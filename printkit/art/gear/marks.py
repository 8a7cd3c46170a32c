"""What is painted on the parts of gear: patches, lines and highlights."""

from printkit.art.colour import Colour, Pigment, Role
from printkit.art.copying import copies
from printkit.art.figures.parts import Mark, inked
from printkit.art.geometry import Geometry, Point, area, curve, ellipse, union

_FINEST_ON_A_MINIATURE = 0.5  # figure units


def patch(path: str, colour: Colour = Role.INK, *, fine: bool = False) -> Mark:
    return Mark(area(path), colour, fine)


def stripe(path: str, width: float, colour: Colour = Role.INK) -> Mark:
    """An even line that shows at any size."""
    return Mark(along(path, width), colour)


def seam(path: str, width: float = 0.22) -> Mark:
    """An even line of machining, too fine for a miniature."""
    return Mark(along(path, width), fine=True)


def ribs(path: str, count: int, step: Point, width: float = 0.3) -> Mark:
    """A line repeated: serrations, vents or wrapping."""
    return Mark(repeated(along(path, width), count, step), fine=width < _FINEST_ON_A_MINIATURE)


def rivets(*centres: Point, colour: Colour = Role.INK, radius: float = 0.32) -> Mark:
    return Mark(union(ellipse(centre, radius) for centre in centres), colour, fine=True)


def gleam(path: str, on: Pigment, width: float = 0.6) -> Mark:
    """The highlight along something of this colour."""
    return inked(path, width, on.lighter(0.5))


def grain(path: str, on: Pigment) -> Mark:
    return inked(path, 0.28, on.darker(0.45), fine=True)


def repeated(shape: Geometry, count: int, step: Point) -> Geometry:
    return union(copies(shape, [(n * step[0], n * step[1]) for n in range(count)]))


def along(path: str, width: float) -> Geometry:
    """The region that a round pen covers along a path."""
    return curve(path).buffer(width / 2, quad_segs=4)
