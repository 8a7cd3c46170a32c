"""Finished models, seen from above the front right corner, with their own art on their faces."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

import numpy as np
import shapely
from numpy.typing import NDArray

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
    shown = _shown(model)
    silhouette = _welded([face.corners for face in shown])
    size = Box(*silhouette.bounds)
    line = min(max(size.width, size.height) / 260, _BOLDEST_LINE)
    corners = (face.corners for face in model.faces)
    on_ground = [each - np.outer(each[:, 2] / _TO_SUN[2], _TO_SUN) for each in corners]
    return group(
        Shape(_welded(on_ground), _GROUND_SHADOW),
        Shape(silhouette, _BACK, Role.INK, 2.6 * line),
        (
            _lit(face, art.get(face)).transformed(face.onto(PAGE_AXES)).clipped(region)
            for face, region in shown.items()
            if face.normal @ TO_VIEWER > 0
        ),
        (Shape(region, stroke=Role.INK, width=line) for region in shown.values()),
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
    return [face for face in _shown(model) if face.normal @ TO_VIEWER > 0]


@lru_cache(maxsize=16)
def _shown(model: Model) -> Mapping[Face, Geometry]:
    return visible(model.faces)


def visible(faces: Iterable[Face], towards: Vector = TO_VIEWER) -> dict[Face, Geometry]:
    """What no other face hides of each, in a picture taken from far off in one direction."""
    across = unit(cross(np.array([0, 0, 1]), towards))
    axes = np.array([across, cross(across, towards)])
    faces = [face for face in faces if abs(face.normal @ towards) > 1e-3]
    corners = [face.corners @ axes.T for face in faces]
    outlines = _polygons(corners)
    # How near each face is to the eye is a linear function of the place in the picture.
    nearness = _nearness(faces, axes, towards)
    nearness[:, 2] += np.linspace(0, _NUDGE / 2, len(faces))
    # By how much each face's plane is nearer than another face, at that one's corners.
    counts = [len(points) for points in corners]
    levels = np.concatenate(corners) @ nearness[:, :2].T + nearness[:, 2]
    leads = levels - np.take_along_axis(levels, _owners(corners)[:, None], axis=1)
    firsts = np.cumsum(counts) - counts
    least, most = np.minimum.reduceat(leads, firsts), np.maximum.reduceat(leads, firsts)
    is_level = np.maximum(most, -least) < _CRACK
    may_hide = np.where(is_level, most > 0, (most > _CRACK) & (least.T < -_CRACK))
    hides = is_level | (least > -_CRACK) | (most.T < _CRACK)
    behind, before = np.nonzero(may_hide)
    inner = shapely.buffer(outlines, -_CRACK)
    may_hide[behind, before] = shapely.intersects(inner[behind], outlines[before])
    shown = {}
    for n, (face, region) in enumerate(zip(faces, outlines, strict=True)):
        for other in np.flatnonzero(may_hide[n]):
            cover = outlines[other]
            if not hides[n, other]:
                nearer = half_plane(*nearness[other] - nearness[n])
                cover = solid(cover.intersection(nearer, grid_size=_GRID))
            if (region := solid(region.difference(cover, grid_size=_GRID))).is_empty:
                break
        else:
            region = region if region is outlines[n] else _grown(_grown(region, -_CRACK), _CRACK)
            if not region.is_empty:
                shown[face] = region
    return shown


def _nearness(faces: Sequence[Face], axes: Vector, towards: Vector) -> Vector:
    normals = np.array([face.normal for face in faces])
    facing, heights = normals @ towards, (normals * [face.origin for face in faces]).sum(axis=1)
    nearness: Vector = np.column_stack([-normals @ axes.T, heights]) / facing[:, None]
    is_printed = (facing > 0) & [face.role != Part.HIDDEN for face in faces]
    nearness[:, 2] += _NUDGE * is_printed
    return nearness


def _owners(runs: Sequence[Vector]) -> NDArray[np.intp]:
    """For each point of all the runs, the number of its run."""
    return np.arange(len(runs)).repeat([len(run) for run in runs])


def _polygons(corners: Sequence[Vector]) -> NDArray[np.object_]:
    rings = shapely.linearrings(np.concatenate(corners), indices=_owners(corners))
    return np.asarray(
        shapely.make_valid(shapely.polygons(rings), method="structure", keep_collapsed=False)
    )


def _grown(region: Geometry, by: float) -> Geometry:
    return region.buffer(by, join_style="mitre")


def _welded(faces: Sequence[Vector]) -> Geometry:
    """All that the faces with these corners cover in the picture."""
    regions = _polygons([corners @ PAGE_AXES.T for corners in faces])
    return shapely.union_all(shapely.buffer(regions, _CRACK, join_style="mitre")).simplify(_CRACK)


def _lit(face: Face, art: Group | None) -> Group:
    art = art or group(Shape(face.polygon, _BLANK))
    shade = _SHADE * float(np.clip(face.normal[0] * 1.2 + face.normal[1] * 0.4, 0, 1))
    return art if shade < 0.01 else recoloured(art, lambda colour: colour.darker(shade))
