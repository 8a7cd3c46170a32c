"""The finished model, seen from above its front right corner, with its own art on its faces."""

from collections.abc import Mapping
from dataclasses import replace

import numpy as np
import shapely

from printkit.art.buildings.model import Model, Part
from printkit.art.colour import Colour, Pigment, Role
from printkit.art.drawing import Group, Shape, group, restyled
from printkit.art.geometry import Box, Geometry, Transform, polygon, union
from printkit.art.solids.solid import Face, Vector, unit

_TURN, _TILT = np.radians(32), np.radians(27)
_ACROSS = np.array([np.cos(_TURN), np.sin(_TURN), 0])
TO_VIEWER = np.array([np.sin(_TURN) * np.cos(_TILT), -np.cos(_TURN) * np.cos(_TILT), np.sin(_TILT)])
PAGE_AXES = np.array([_ACROSS, np.cross(_ACROSS, TO_VIEWER)])
_TO_SUN = unit(np.array([-0.17, -0.2, 1]))
_SHADE = 0.2
_GROUND_SHADOW = Pigment.of("#d5d3d6")
_UNPRINTED = Pigment.of("#b9b6b8")  # the back of the card, in shadow
_UNSEEN = (Part.FLOOR, Part.SKIRTING, Part.HIDDEN)


def assembled(model: Model, art: Mapping[Face, Group]) -> Group:
    """An axonometric view at the model's own size."""
    faces = [face for face in model.faces if face.role not in _UNSEEN]
    silhouette = union(_flattened(face.corners).buffer(0.01) for face in faces)
    size = Box(*silhouette.bounds)
    line = max(size.width, size.height) / 260
    return group(
        Shape(_ground_shadow(faces), _GROUND_SHADOW),
        Shape(silhouette, _UNPRINTED, Role.INK, 2.6 * line),
        (_mapped(face, art[face], line) for face in in_view(model)),
    )


def in_view(model: Model) -> list[Face]:
    """The faces that show, in an order where each may be painted over those before it."""
    facing = (face for face in model.faces if face.normal @ TO_VIEWER > 1e-6)
    # A model lists a lid after its walls, and a prop's panels from far to near. That leaves
    # only a flat roof's tray, which lies behind the near walls.
    return sorted(
        (face for face in facing if face.role not in _UNSEEN),
        key=lambda face: face.role not in (Part.PARAPET, Part.DECK),
    )


def _flattened(corners: Vector) -> Geometry:
    return polygon((corners @ PAGE_AXES.T).tolist())


def _ground_shadow(faces: list[Face]) -> Geometry:
    corners = np.concatenate([face.corners for face in faces])
    on_ground = corners - np.outer(corners[:, 2] / _TO_SUN[2], _TO_SUN)
    return shapely.MultiPoint(on_ground @ PAGE_AXES.T).convex_hull


def _mapped(face: Face, art: Group, line: float) -> Group:
    onto_page = Transform(*PAGE_AXES @ face.right, *PAGE_AXES @ face.down, *PAGE_AXES @ face.origin)
    shade = _SHADE * float(np.clip(face.normal[0] * 1.2 + face.normal[1] * 0.4, 0, 1))
    lit = _shaded(art, shade) if shade > 0.01 else art
    return group(
        lit.clipped(face.polygon).transformed(onto_page),
        Shape(onto_page.apply(face.polygon), stroke=Role.INK, width=line),
    )


def _shaded(art: Group, shade: float) -> Group:
    def dimmed(colour: Colour | None) -> Colour | None:
        return colour.darker(shade) if isinstance(colour, Pigment) else colour

    return restyled(
        art, lambda shape, _: replace(shape, fill=dimmed(shape.fill), stroke=dimmed(shape.stroke))
    )
