"""Paints a prop or a vehicle: each face shows its share of one drawn view of its part."""

from collections.abc import Iterator, Mapping
from functools import cache, lru_cache, reduce
from typing import NamedTuple

import numpy as np
import shapely

from printkit.art.buildings import pen
from printkit.art.buildings.facades.finish import Finish
from printkit.art.buildings.facades.scheme import pigment
from printkit.art.buildings.model import Model
from printkit.art.buildings.props import Surface, surfaces
from printkit.art.buildings.spec import Kind
from printkit.art.buildings.vehicles.designs import DESIGNS
from printkit.art.buildings.vehicles.weathering import Ground, Wash, weathered
from printkit.art.buildings.words import painted_on, written
from printkit.art.colour import Colour, Pigment, Role
from printkit.art.drawing import Group, Shape, group
from printkit.art.geometry import IDENTITY, Box, Geometry, Transform, brush, polygon, solid
from printkit.art.signs import emblem
from printkit.art.solids.solid import Face, Vector
from printkit.art.svg import Folder, Node, Svg
from printkit.i18n import gettext

ARTWORK: Mapping[str, Svg] = Folder("props", lambda svg: svg)

#: For each view, the directions in space of its x and its y, which runs down.
_VIEWS = {
    "side": ((1, 0, 0), (0, 0, -1)),
    "top": ((1, 0, 0), (0, -1, 0)),
    "front": ((0, 1, 0), (0, 0, -1)),
    "rear": ((0, -1, 0), (0, 0, -1)),
}
_SHADOW, _GLASS = Pigment(0, 0, 0).darker(1), Pigment.of("#8fb1bd")
_HEAVY_SIDE = (0.4, 0.7)  # how far an outline spreads from the light, against its width
_DARKEST = 0.4  # in luma
_PLACES = ("sign", "emblem", "notice")
_TOO_SMALL_TO_TINT = 150  # square centimetres
_FLATNESS = 0.25  # centimetres that a curve may stray


class _View(NamedTuple):
    shapes: list[Shape]
    places: list[tuple[str, Box]]  # for its sign and its emblem


def prop_face(finish: Finish, model: Model, face: Face) -> Group:
    """The art of one face of a prop, in centimetres, stretched as the face is."""
    kind = model.form.shape
    owned = ((n, surface) for n, part in enumerate(surfaces(kind)) for surface in part)
    part, surface = dict(zip(model.faces, owned, strict=True))[face]
    corners = _in_view(surface)
    # The face's corners are the surface's, so they say how the view lies on it.
    fit = np.linalg.lstsq(np.c_[corners, np.ones(len(corners))], face.outline, rcond=None)[0]
    onto_face = Transform(*fit.round(9).ravel().tolist()).scaled(1 / model.centimetre)

    name = finish.facade.colour or finish.dice("paint").choice(DESIGNS[kind].paints)
    paints = _paled(pigment(name)), pigment(finish.facade.trim) if finish.facade.trim else None
    wear, neutral = finish.facade.wear, finish.theme.neutral
    view = _view(kind, part, surface.view, *paints, wear, finish.seed, neutral=neutral)
    outline = polygon(corners)
    shapes = _meeting(view.shapes, outline)
    marks = (
        _lettering(finish, kind, what, onto_face.box(box), shapes, box)
        for what, box in view.places
        if box.polygon.intersects(outline)
    )
    return group(group(shapes).transformed(onto_face), marks)


def _paled(paint: Pigment) -> Pigment:
    """A lighter paint, which saves ink and lets black fold lines show."""
    return paint.lighter(max(0.15, (_DARKEST - paint.luma) / max(1 - paint.luma, _DARKEST)))


def _in_view(surface: Surface) -> Vector:
    return np.asarray(surface.corners @ np.array(_VIEWS[surface.view]).T)


def _meeting(shapes: list[Shape], region: Geometry) -> list[Shape]:
    near = shapely.dwithin([shape.geometry for shape in shapes], region, 1)
    return [shape for shape, meets in zip(shapes, near, strict=True) if meets]


def _washed(shapes: list[Shape], wash: Wash) -> list[Shape]:
    """Every ink is opaque, so each colour under the wash is followed by its tinted part."""
    shapely.prepare(wash.region)
    regions = [shape.geometry for shape in shapes]
    wet = shapely.intersects(wash.region, regions) & (shapely.area(regions) > _TOO_SMALL_TO_TINT)
    washed = []
    for shape, is_wet in zip(shapes, wet, strict=True):
        if is_wet and isinstance(shape.fill, Pigment):
            part = solid(shape.geometry.buffer(-shape.width / 2 * bool(shape.stroke)) & wash.region)
            washed += [shape, Shape(part, shape.fill.mixed(wash.colour, wash.share))]
        else:
            washed.append(shape)
    return washed


def _lettering(
    finish: Finish, kind: Kind, what: str, into: Box, shapes: list[Shape], own: Box
) -> Group:
    """Added once the view is in place, so that it is never mirrored."""
    if what == "emblem":
        return emblem(finish.theme.emblem).fitted(into)
    middle = shapely.Point(own.centre)
    grounds = [it.fill for it in shapes if it.geometry.contains(middle)]
    ground = next((it for it in reversed(grounds) if isinstance(it, Pigment)), pen.WHITE)
    legend = DESIGNS[kind].legend
    words = finish.facade.sign or (legend and gettext(legend))
    if what == "notice":
        words = gettext("NOT IN SERVICE")
    return painted_on(written(words, into), ground)


@lru_cache(maxsize=32)
def _view(
    kind: Kind,
    part: int,
    view: str,
    main: Pigment,
    trim: Pigment | None,
    wear: int,
    seed: str,
    *,
    neutral: bool,
) -> _View:
    svg, layer = ARTWORK[kind], f"{DESIGNS[kind].parts[part].name} {view}"
    seen = [polygon(_in_view(each)) for each in surfaces(kind)[part] if each.view == view]
    outline = shapely.union_all(seen)
    own = {"main": main, "trim": trim or svg.colours["trim"]}
    uses: dict[Colour | None, str] = {colour: use for use, colour in svg.colours.items()}
    shapes, places, panes, fittings = [Shape(pen.bled(outline.envelope), main)], [], [], []
    for node, region in _drawn(svg, layer):
        colour = node.fill or node.stroke or Role.INK
        use = uses.get(colour, "")
        colour = _toned(own.get(use, colour), float(node.settings.get("darker", 0)))
        if use in _PLACES:
            places.append((use, Box(*region.bounds)))
        elif node.opacity < 1:
            tint = colour if isinstance(colour, Pigment) else _SHADOW
            shapes = _washed(shapes, Wash(region, tint, node.opacity))
        elif use == "glass":
            panes.append(region)
            shapes += _glazed(region)
        else:
            shapes += _inked(node, region, colour)
        if use in _PLACES or (node.fill and node.stroke) or use == "glass":
            fittings.append(region)
    bare = outline - shapely.union_all(fittings)
    metal = None if "no-rust" in svg.layers[layer].settings else main
    ground = Ground(view, outline, bare, panes, metal)
    marks, dirt = weathered(ground, wear, f"{seed}/{layer}", neutral=neutral)
    return _View([*reduce(_washed, dirt, shapes), *marks], places)


@cache
def _drawn(svg: Svg, layer: str) -> list[tuple[Node, Geometry]]:
    """Each shape of a layer and its place, measured from the layer's `origin`."""
    nodes = [shape for node in svg.layer(layer) for shape in node.shapes()]
    origin = next(node for node in nodes if node.name == "origin")
    x, y = Box(*origin.line.bounds).centre
    nodes.remove(origin)
    regions = shapely.simplify([it.area if it.fill else it.line for it in nodes], _FLATNESS)
    return list(zip(nodes, IDENTITY.moved(-x, -y).apply_to_all(list(regions)), strict=True))


def _toned(colour: Colour, darker: float) -> Colour:
    if not isinstance(colour, Pigment) or not darker:
        return colour
    return colour.darker(darker) if darker > 0 else colour.lighter(-darker)


def _inked(node: Node, region: Geometry, colour: Colour) -> Iterator[Shape]:
    """As the figures are: tapered strokes, and an outline that is heavier away from the light."""
    if "dash" in node.settings:
        yield pen.dashed(region, colour, node.width, *map(float, node.settings["dash"].split()))
    elif not node.fill and node.round_ends:
        yield Shape(region, stroke=colour, width=node.width)
    elif not node.fill:
        yield Shape(brush(region, node.width), colour)
    elif not node.stroke:
        yield Shape(region, colour)
    else:
        heavy = IDENTITY.moved(*(node.width * share for share in _HEAVY_SIDE)).apply(region)
        yield Shape(heavy, stroke=node.stroke, width=node.width)
        yield Shape(region, colour, node.stroke, node.width)


def _glazed(region: Geometry) -> Iterator[Shape]:
    yield from (leaf for leaf, _ in pen.glazed(region, _GLASS).leaves() if isinstance(leaf, Shape))
    yield Shape(region, stroke=Role.INK, width=2.6)
