"""The solids of props and vehicles, made from their designs, and of a stand-up's A-frame."""

import math
from bisect import bisect
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cache
from itertools import chain, pairwise
from typing import NamedTuple

import numpy as np
import shapely

from printkit.art.buildings.model import Part
from printkit.art.buildings.spec import Kind
from printkit.art.buildings.vehicles.designs import DESIGNS, Block, Plate
from printkit.art.geometry import Geometry, Point, area, pieces, polygon
from printkit.art.solids.pieces import Shell
from printkit.art.solids.solid import Face, Solid, Vector, half_plane
from printkit.i18n import N_

_STAND_UP_LEAN = math.radians(12)
_STAND_UP_SIZE = (6.0, 0.0, 3.0)
_CLOSE = N_("Reach in from below to glue each tab behind its number.")
_ADD = N_("Fold and glue. Blank patches show where the parts meet.")
_ADD_FLAT = N_("Glue on flat, over the blank patch.")
_STAND_UP_STEP = N_("Glue each tab behind its number. A coin inside steadies it.")


class Surface(NamedTuple):
    """A face of a design, in its centimetres and about its centre line."""

    corners: Vector
    role: Part
    side: str
    view: str  # the drawing of its part that it shows: side, top, front or rear
    section: str = ""  # if it is not named after its part


def usual_size(kind: Kind) -> tuple[float, float, float] | None:
    """Width, depth and height in metres. A building has none."""
    if kind not in DESIGNS:
        return _STAND_UP_SIZE if kind is Kind.STAND_UP else None
    width, depth, height = np.ptp(_corners(kind), axis=0) / 100
    return float(width), float(depth), float(height)


def prop(kind: Kind, width: float, depth: float, height: float) -> Iterator[Solid]:
    """Stretched to a size. Its faces are in the order of its `surfaces`."""
    corners, parts = _corners(kind), DESIGNS[kind].parts
    least, stretch = corners.min(axis=0), (width, depth, height) / np.ptp(corners, axis=0)

    def face(surface: Surface, section: str) -> Face:
        placed = (surface.corners - least) * stretch
        return Face.through(
            list(map(tuple, placed)), surface.role, surface.side, surface.section or section
        )

    for part, own in zip(parts, surfaces(kind), strict=True):
        faces = [face(surface, part.name if len(parts) > 1 else "") for surface in own]
        if isinstance(part, Plate):
            yield _plate(faces[0])
        else:
            first, *_, last = _profile(part)
            foot = [face(_panel(part, last, first), part.name)] if part.rests else []
            solid = Solid(tuple(faces), tuple(foot))
            step = _CLOSE if part is parts[0] else _ADD
            yield replace(solid, steps=(step,) * len(solid.sections))


@cache
def joined_edges(kind: Kind) -> Vector:
    """How far each fold or seam runs, as shares of the prop's width, depth and height."""
    if kind is Kind.STAND_UP:
        return np.eye(3)
    shells = (Shell.of(solid.faces, solid) for solid in prop(kind, 100, 100, 100))
    edges = (it.tabbed for shell in shells for it in shell.joins if not shell.is_loose(it.tabbed))
    return np.abs([edge.face.at(edge.end) - edge.face.at(edge.start) for edge in edges]) / 100


@cache
def surfaces(kind: Kind) -> list[list[Surface]]:
    """The surfaces of each part of a design."""
    return [
        list(_block(part)) if isinstance(part, Block) else [_flat(part)]
        for part in DESIGNS[kind].parts
    ]


def _corners(kind: Kind) -> Vector:
    return np.concatenate([surface.corners for part in surfaces(kind) for surface in part])


def _points(text: str) -> list[Point]:
    return [(float(x), float(y)) for x, y in (pair.split(",") for pair in text.split())]


def _profile(block: Block) -> list[Point]:
    return _points(block.profile.replace("|", ""))


def _block(block: Block) -> Iterator[Surface]:
    """The faces listed first carry the tabs. A tapered panel has no room to take one."""
    runs = (pairwise(_points(run)) for run in block.profile.split("|"))
    panels = (_panel(block, start, end) for run in runs for start, end in run)
    is_plain = not block.lean and not isinstance(block.widths, Mapping)
    return chain(_flanks(block), panels) if is_plain else chain(panels, _flanks(block))


def _flanks(block: Block) -> Iterator[Surface]:
    rest = _flank(block)
    stations = [*_folds(block), math.inf]
    for station, section in zip(stations, block.facets or [""] * len(stations), strict=True):
        beyond = half_plane(*block.along, -station)
        for facet in pieces(rest - beyond):
            ring = shapely.get_coordinates(shapely.orient_polygons(facet.simplify(1e-6)))[:-1]
            yield Surface(_spread(block, ring, -1), Part.FLANK, "front", "side", section)
            yield Surface(_spread(block, ring[::-1], 1), Part.FLANK, "back", "side", section)
        rest &= beyond


def _flank(block: Block) -> Geometry:
    profile, (radius, *axles) = _profile(block), block.wheels or (0,)
    wheels = (shapely.Point(x, radius).buffer(radius, quad_segs=5) for x in axles)
    outline = [polygon(profile)] if len(profile) > 2 else []
    return shapely.union_all([*outline, *wheels, area(block.flaps)])


def _folds(block: Block) -> list[float]:
    return list(block.widths)[1:-1] if isinstance(block.widths, Mapping) else []


def _spread(block: Block, points: Vector, side: int) -> Vector:
    """Points of the profile, moved out on to one flank."""
    given = block.widths
    stations = list(given.items()) if isinstance(given, Mapping) else [(0, given), (1, given)]
    corners = []
    for x, z in points:
        station = np.dot((x, z), block.along)
        (start, narrow), (end, wide) = stations[bisect(_folds(block), station) :][:2]
        width = narrow + (wide - narrow) * (station - start) / (end - start) - block.lean * z
        corners.append((x, round(side * width / 2, 9), z))
    return np.array(corners)


def _panel(block: Block, start: Point, end: Point) -> Surface:
    first, last = np.dot((start, end), block.along)
    folds = (fold for fold in _folds(block) if (fold - first) * (last - fold) > 1e-6)
    shares = sorted([0, 1, *((fold - first) / (last - first) for fold in folds)])
    forward, up = along = np.subtract(end, start)
    points = start + np.outer(shares, along)
    ring = [*_spread(block, points, -1), *_spread(block, points[::-1], 1)]
    corners = np.array(list(dict.fromkeys(map(tuple, ring))))
    view = "top" if forward > 1.3 * abs(up) else "rear" if up > 0 else "front"
    return Surface(corners, Part.PANEL, {"rear": "tail", "front": "nose"}.get(view, view), view)


def _flat(plate: Plate) -> Surface:
    half = _points(plate.half)
    ring = dict.fromkeys([*((along, -across) for along, across in half), *half[::-1]])
    if plate.view == "top":
        return Surface(np.array([(x, y, plate.at) for x, y in ring]), Part.PANEL, "top", "top")
    corners = np.array([(plate.at, -y, z) for z, y in ring])
    return Surface(corners, Part.PANEL, "nose", "front")


def _plate(face: Face) -> Solid:
    """A flat part. Its contact stops short of its edges, so that it gets no tabs."""
    margin = face.polygon.area / face.polygon.length / 4
    inside = face.cut_to(face.polygon.buffer(-margin, join_style="mitre"))
    underside = Face.through(list(map(tuple, inside.corners[::-1])), Part.HIDDEN, "", face.section)
    return Solid((face,), (underside,), (_ADD_FLAT,))


def stand_up_depth(height: float) -> float:
    return 2 * height * math.sin(_STAND_UP_LEAN)


def stand_up(width: float, height: float) -> Solid:
    """Two pictures, each `width` by `height`, that lean together over a base."""
    depth, top = stand_up_depth(height), height * math.cos(_STAND_UP_LEAN)
    left, right = (0, depth / 2, top), (width, depth / 2, top)
    front, back = [(0.0, 0.0, 0.0), (width, 0, 0)], [(width, depth, 0.0), (0, depth, 0)]
    faces = (
        Face.through([*front, right, left], Part.PICTURE, "front"),
        Face.through([*back, left, right], Part.PICTURE, "back"),
        Face.through([*front, *back][::-1], Part.HIDDEN, "base"),
    )
    return Solid(faces, steps=(_STAND_UP_STEP,))
