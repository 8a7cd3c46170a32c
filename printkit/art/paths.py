"""Geometry as runs of points, thinned to what print can show. Both writers start here."""

from collections.abc import Iterator

import numpy as np
import shapely
from numpy.typing import NDArray

from printkit.art.geometry import Geometry, Transform, pieces

TOLERANCE = 0.015  # mm: a third of a dot at 600 dpi


def runs(geometry: Geometry, to_page: Transform) -> Iterator[tuple[NDArray[np.float64], bool]]:
    """Each ring or line in page millimetres, and whether it is closed."""
    thinned = shapely.simplify(geometry, TOLERANCE / to_page.magnification)
    for piece in pieces(thinned):
        if isinstance(piece, shapely.Polygon):
            for ring in shapely.get_rings(piece):
                yield to_page.points(shapely.get_coordinates(ring)[:-1]), True
        elif isinstance(piece, shapely.LineString):
            yield to_page.points(shapely.get_coordinates(piece)), False
