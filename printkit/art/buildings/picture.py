"""Finished models, seen from above the front right corner, with their own art on their faces."""

from collections.abc import Iterable, Mapping

import numpy as np
import shapely

from printkit.art.buildings.model import Model, Part
from printkit.art.colour import Pigment, Role
from printkit.art.drawing import Group, Shape, group, recoloured
from printkit.art.geometry import Box, Geometry, polygon, solid
from printkit.art.solids.solid import Face, Vector, cross, half_plane, unit

_TURN, _TILT = np.radians(32), np.radians(27)
_ACROSS = np.array([np.cos(_TURN), np.sin(_TURN), 0])
TO_VIEWER = np.array([np.sin(_TURN) * np.cos(_TILT), -np.cos(_TURN) * np.cos(_TILT), np.sin(_TILT)])
PAGE_AXES = np.array([_ACROSS, np.cross(_ACROSS, TO_VIEWER)])
_TO_SUN = unit(np.array([-0.3, -0.45, 1]))
_SHADE = 0.2
_GROUND_SHADOW = Pigment.of("#d5d3d6")
_BLANK, _BACK = Pigment.of("#f4f2ee"), Pigment.of("#c9c6c8")  # unprinted card, and its other side
_GRID = 1e-3  # overlays snap to this, since they can fail on edges that all but coincide
_CRACK = 0.03  # anything narrower is only rounding
_NUDGE = 0.01  # settles which of two faces in one plane shows
_BOLDEST_LINE = 0.7


def assembled(model: Model, art: Mapping[Face, Group]) -> Group:
    """An axonometric view at the model's own size. A face with no art is blank card."""
    faces = model.faces
    shown = visible(faces)
    silhouette = _welded(_flattened(face.corners) for face in shown)
    size = Box(*silhouette.bounds)
    line = min(max(size.width, size.height) / 260, _BOLDEST_LINE)
    on_ground = (f.corners - np.outer(f.corners[:, 2] / _TO_SUN[2], _TO_SUN) for f in faces)
    edges = [face.onto(PAGE_AXES).apply(region) for face, region in shown.items()]
    return group(
        Shape(_welded(map(_flattened, on_ground)), _GROUND_SHADOW),
        Shape(silhouette, _BACK, Role.INK, 2.6 * line),
        (
            _lit(face, art.get(face)).clipped(region).transformed(face.onto(PAGE_AXES))
            for face, region in shown.items()
            if face.normal @ TO_VIEWER > 0
        ),
        (Shape(edge, stroke=Role.INK, width=line) for edge in edges),
    )


def elevation(faces: Iterable[Face], art: Mapping[Face, Group], line: float) -> Group:
    """Faces seen square on from the front, on ground at y = 0. The nearer cover the farther."""
    axes = np.array([[1, 0, 0], [0, 0, -1]])
    return group(
        group(
            art.get(face, group()).clipped(face.polygon).transformed(face.onto(axes)),
            Shape(polygon(face.corners @ axes.T), stroke=Role.INK, width=line),
        )
        for face in sorted(faces, key=lambda face: -face.corners[:, 1].mean())
    )


def facing_front(model: Model) -> list[Face]:
    return [face for face in model.faces if face.normal[1] < -0.1 and face.role != Part.HIDDEN]


def in_view(model: Model) -> list[Face]:
    """The faces whose print shows."""
    return [face for face in visible(model.faces) if face.normal @ TO_VIEWER > 0]


def visible(faces: Iterable[Face], towards: Vector = TO_VIEWER) -> dict[Face, Geometry]:
    """What no other face hides of each, in its own frame, seen from far off in one direction."""
    across = unit(cross(np.array([0, 0, 1]), towards))
    axes = np.array([across, cross(across, towards)])
    faces = [face for face in faces if abs(face.normal @ towards) > 1e-3]
    corners = [face.corners @ axes.T for face in faces]
    outlines = np.array([polygon(points) for points in corners])
    # How near each face is to the eye is a linear function of the place in the picture.
    nearness = np.array([_nearness(face, axes, towards) for face in faces])
    nearness[:, 2] += np.linspace(0, _NUDGE / 2, len(faces))
    # By how much each face's plane is nearer than another face, at that one's corners.
    levels = (points @ nearness[:, :2].T + nearness[:, 2] for points in corners)
    leads = [level - level[:, [n]] for n, level in enumerate(levels)]
    least, most = (
        np.array([extreme(lead, axis=0) for lead in leads]) for extreme in (np.min, np.max)
    )
    is_level = np.maximum(most, -least) < _CRACK
    may_hide = np.where(is_level, most > 0, (most > _CRACK) & (least.T < -_CRACK))
    hides = is_level | (least > -_CRACK) | (most.T < _CRACK)
    overlaps = shapely.intersects(shapely.buffer(outlines, -_CRACK)[:, None], outlines)
    shown = {}
    for n, (face, region) in enumerate(zip(faces, outlines, strict=True)):
        for other in np.flatnonzero(may_hide[n] & overlaps[n]):
            cover = outlines[other]
            if not hides[n, other]:
                nearer = half_plane(*nearness[other] - nearness[n])
                cover = solid(cover.intersection(nearer, grid_size=_GRID))
            if (region := solid(region.difference(cover, grid_size=_GRID))).is_empty:
                break
        else:
            region = region if region is outlines[n] else _grown(_grown(region, -_CRACK), _CRACK)
            if not region.is_empty:
                shown[face] = face.onto(axes).inverse.apply(region)
    return shown


def _nearness(face: Face, axes: Vector, towards: Vector) -> Vector:
    facing = face.normal @ towards
    x, y, constant = np.array([*-axes @ face.normal, face.origin @ face.normal]) / facing
    is_printed = facing > 0 and face.role != Part.HIDDEN
    return np.array([x, y, constant + _NUDGE * is_printed])


def _grown(region: Geometry, by: float) -> Geometry:
    return region.buffer(by, join_style="mitre")


def _welded(regions: Iterable[Geometry]) -> Geometry:
    return shapely.union_all([_grown(region, _CRACK) for region in regions]).simplify(_CRACK)


def _flattened(corners: Vector) -> Geometry:
    return polygon(corners @ PAGE_AXES.T)


def _lit(face: Face, art: Group | None) -> Group:
    art = art or group(Shape(face.polygon, _BLANK))
    shade = _SHADE * float(np.clip(face.normal[0] * 1.2 + face.normal[1] * 0.4, 0, 1))
    return art if shade < 0.01 else recoloured(art, lambda colour: colour.darker(shade))
