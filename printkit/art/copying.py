"""One shape in many places."""

from collections.abc import Sequence

import numpy as np
import shapely

from printkit.art.geometry import Geometry, Point


def copies(shape: Geometry, steps: Sequence[Point]) -> list[Geometry]:
    """Moved by each of the steps, in one call to shapely."""
    moves = np.reshape(steps, (-1, 2)).repeat(shapely.get_num_coordinates(shape), axis=0)
    return list(shapely.transform([shape] * len(steps), lambda points: points + moves))
