"""One-colour symbols, and the emblems among them, which are bold enough to read at 3 mm.

Each is a file on a 24 by 24 grid, in which black prints and white erases.
"""

from functools import cache
from itertools import groupby
from pathlib import Path

import shapely

from printkit.art.colour import Colour, Role
from printkit.art.drawing import Group, Shape, group
from printkit.art.geometry import IDENTITY, Box, Geometry, rounded, union
from printkit.art.pictures.photos import Photo
from printkit.art.signs.office import roundel
from printkit.art.svg import Folder, Svg
from printkit.art.text.lettering import lettered

_TO_UNIT_SQUARE = IDENTITY.scaled(1 / 24).moved(-0.5, -0.5)
_SQUARE = Box.around((0, 0), 1, 1).polygon
_PLATE, _PLATE_MARGIN = rounded(_SQUARE, 0.2), 0.09
_NARROWEST_LOGO, _WIDEST_LOGO = 1.25, 5  # times its height

EMBLEMS = Folder("emblems", lambda svg: svg)
PICTOGRAMS = {**EMBLEMS, **Folder("pictograms", lambda svg: svg)}


def pictogram(name: str | Path, size: float = 10, colour: Colour = Role.INK) -> Group:
    """One of `PICTOGRAMS`, a number or a picture file, in a square centred on the origin.

    Its holes show what is behind. A picture has a plate of paper, unless it is to print as ink.
    """
    if isinstance(name, Path):
        plain = colour in (Role.INK, Role.ON_SIGNAL)
        picture = Photo(name).within(Box(*_SQUARE.bounds).grown(0 if plain else -_PLATE_MARGIN))
        drawing = group(() if plain else Shape(_PLATE, Role.PAPER), picture)
    elif name.isdigit():
        drawing = group(Shape(_PLATE - lettered(name, Box.around((0, 0), 0.8, 0.66)), colour))
    else:
        drawing = group(Shape(_region(PICTOGRAMS[name]), colour))
    return drawing.clipped(_SQUARE).scaled(size)


def emblem(name: str | Path, size: float = 10, colour: Colour = Role.INK) -> Group:
    """One of `EMBLEMS`, the "office" roundel or a picture file, centred on the origin."""
    return roundel(size) if name == "office" else pictogram(name, size, colour)


def logo(name: str | Path, height: float = 10) -> Group:
    """An emblem for the head of a page. A wide picture keeps its shape, and so its lettering."""
    width = height * logo_shape(name)
    if width == height:
        return emblem(name, height)
    frame = Box.around((0, 0), width, height)
    return group(Photo(Path(name)).within(frame)).clipped(frame)


def logo_shape(name: str | Path) -> float:
    """The width of a `logo` over its height, which is 1 unless it is plainly wide."""
    if not isinstance(name, Path):
        return 1
    own = Photo(name).within(Box(0, 0, 1, 1)).bounds
    shape = round(own.width / own.height, 2)
    return min(shape, _WIDEST_LOGO) if shape >= _NARROWEST_LOGO else 1


@cache
def _region(svg: Svg) -> Geometry:
    region: Geometry = shapely.Polygon()
    for paint, shapes in groupby(svg.root.shapes(), lambda shape: shape.fill or shape.stroke):
        covered = union(shape.region for shape in shapes)
        region = region - covered if paint is Role.PAPER else region | covered
    return _TO_UNIT_SQUARE.apply(region)
