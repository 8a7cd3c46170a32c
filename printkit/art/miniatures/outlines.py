"""The line round a flat miniature that scissors can follow."""

import shapely

from printkit.art.geometry import IDENTITY, Box, Geometry, pieces, union

_BORDER = 0.9
_NARROWEST_GAP = 2.0
_NARROWEST_JOINT = 3.0
_SILL = 1.2  # the black step under the feet
_ACROSS_THE_FOLD = IDENTITY.scaled(1, -1)


def standing_height(silhouette: Geometry) -> float:
    """The distance from the head fold down to the soles."""
    return _BORDER - Box(*silhouette.bounds).top


def foot_fold(silhouette: Geometry) -> float:
    """The distance from the head fold down to the base."""
    return standing_height(silhouette) + _SILL


def front_outline(silhouette: Geometry, base: Geometry) -> Geometry:
    """One piece with no holes, hanging from the head fold on y = 0 and standing on `base`."""
    figure = IDENTITY.moved(0, standing_height(silhouette)).apply(silhouette)
    body = _joined(figure.simplify(0.02).buffer(_BORDER, quad_segs=6))
    front = union([body, _hinge(figure), _sill(figure, foot_fold(silhouette)), base])
    # The back closes gaps too, on either side of the hinge.
    closed = both_sides(front).buffer(_NARROWEST_GAP / 2).buffer(-_NARROWEST_GAP / 2)
    whole = _filled(union([closed, front]))
    below_fold = Box(*whole.bounds).grown(1)._replace(top=0).polygon
    return _filled(whole.intersection(below_fold)).simplify(0.01)


def both_sides(front: Geometry) -> Geometry:
    return union([front, _ACROSS_THE_FOLD.apply(front)])


def _hinge(figure: Geometry) -> Geometry:
    x, _ = min(shapely.get_coordinates(figure).tolist(), key=lambda point: point[1])
    return Box.around((x, 0), _NARROWEST_JOINT, 4 * _BORDER).polygon


def _sill(figure: Geometry, floor: float) -> Geometry:
    """A step under all that touches the ground, which reaches the middle of the base."""
    own = Box(*figure.bounds)
    soles = Box(*figure.intersection(own._replace(top=own.bottom - 0.6).polygon).bounds)
    left = min(soles.left - _BORDER, -_NARROWEST_JOINT / 2)
    right = max(soles.right + _BORDER, _NARROWEST_JOINT / 2)
    return Box(left, soles.bottom - 0.2, right, floor + 0.01).polygon


def _joined(shape: Geometry) -> Geometry:
    """Add a bridge from the body to each part that is not joined to it."""
    body, *islands = sorted(pieces(shape), key=lambda piece: -piece.area)
    bridges = (shapely.shortest_line(body, each).buffer(_NARROWEST_JOINT / 2) for each in islands)
    return union([shape, *bridges])


def _filled(shape: Geometry) -> Geometry:
    largest = max(pieces(shape), key=lambda piece: piece.area)
    return shapely.Polygon(shapely.get_exterior_ring(largest))
