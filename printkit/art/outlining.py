"""The ground that a drawing covers."""

from printkit.art.drawing import Group, Shape
from printkit.art.geometry import Geometry, union


def filled_area(drawing: Group) -> Geometry:
    """Its filled shapes as one, without their lines."""
    return union(
        place.apply(leaf.geometry)
        for leaf, place in drawing.leaves()
        if isinstance(leaf, Shape) and leaf.fill
    )
