"""One-colour symbols, and the emblems among them, which are bold enough to read at 3 mm.

Each is a file on a 24 by 24 grid, in which black prints and white erases.
"""

from functools import cache
from itertools import groupby
from pathlib import Path

import shapely

from printkit.art.colour import Colour, Role
from printkit.art.drawing import Group, Shape, group
from printkit.art.geometry import IDENTITY, Box, Geometry, union
from printkit.art.pictures.photos import Photo
from printkit.art.signs.office import roundel
from printkit.art.svg import Folder, Svg

_TO_UNIT_SQUARE = IDENTITY.scaled(1 / 24).moved(-0.5, -0.5)
_SQUARE = Box.around((0, 0), 1, 1).polygon

EMBLEMS = Folder("emblems", lambda svg: svg)
PICTOGRAMS = {**EMBLEMS, **Folder("pictograms", lambda svg: svg)}


def pictogram(name: str, size: float = 10, colour: Colour = Role.INK) -> Group:
    """One of `PICTOGRAMS` in a square centred on the origin. Its holes show what is behind."""
    return group(Shape(_region(PICTOGRAMS[name]), colour)).clipped(_SQUARE).scaled(size)


def emblem(name: str | Path, size: float = 10, colour: Colour = Role.INK) -> Group:
    """One of `EMBLEMS`, the "office" roundel or a picture file, centred on the origin."""
    if isinstance(name, Path):
        square = Box.around((0, 0), size, size)
        return group(Photo(name).within(square)).clipped(square)
    return roundel(size) if name == "office" else pictogram(name, size, colour)


@cache
def _region(svg: Svg) -> Geometry:
    region: Geometry = shapely.Polygon()
    for paint, shapes in groupby(svg.root.shapes(), lambda shape: shape.fill or shape.stroke):
        covered = union(shape.region for shape in shapes)
        region = region - covered if paint is Role.PAPER else region | covered
    return _TO_UNIT_SQUARE.apply(region)
