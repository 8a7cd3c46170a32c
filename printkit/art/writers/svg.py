"""Writes drawings as SVG in millimetres. svgwrite is no longer maintained, so it stays in here.

Cutting machines' software mishandles `<use>`, and refuses clipping paths and long lists of paths.
So a drawing is flattened into marks, and marks of one style share a path.
"""

from base64 import b64encode
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import shapely
import svgwrite
from svgwrite.extensions import Inkscape

from printkit.art.colour import Colour, Palette
from printkit.art.drawing import HAIRLINE, Bitmap, Group, Layer, Shape
from printkit.art.geometry import IDENTITY, Box, Geometry, Transform, pieces, solid
from printkit.art.pictures.pixels import encoded
from printkit.art.writers.paths import STEPS_PER_MM, Move, trace

# Machines tell their tools apart by colour, and would cut a dashed line as dashes.
_TOOL_COLOURS = {Layer.SCORE: "#0000ff", Layer.CUT: "#ff0000", Layer.REFERENCE: "#00a000"}
_COMMANDS = {Move.START: "M{:.2f} {:.2f}", Move.LINE: "L{:.2f} {:.2f}", Move.CLOSE: "Z"}


@dataclass(frozen=True)
class PlacedBitmap:
    bitmap: Bitmap
    place: Transform
    geometry: Geometry  # the part of the page where it shows

    @property
    def bounds(self) -> Box:
        return Box(*self.geometry.bounds)


Mark = Shape | PlacedBitmap


def to_layered_svg(drawing: Group, page: Box, palette: Palette) -> str:
    """The art on one layer, and each tool's unbroken paths on another. Labels are left out."""
    to_page = IDENTITY.moved(-page.left, -page.top)
    return marks_to_svg(list(flattened(drawing)), to_page, page.width, page.height, palette)


def flattened(
    drawing: Group, outer: Transform = IDENTITY, clip: Geometry | None = None
) -> Iterator[Mark]:
    """Each shape and bitmap in painting order, moved into place and trimmed to its clips."""
    place = drawing.transform.then(outer)
    if drawing.clip is not None:
        own = shapely.make_valid(place.apply(drawing.clip))
        clip = solid(own if clip is None else clip & own)
        shapely.prepare(clip)
    for item in drawing.items:
        if isinstance(item, Group):
            yield from flattened(item, place, clip)
        elif isinstance(item, Bitmap):
            whole = place.apply(item.bounds.polygon)
            if (shown := whole if clip is None else whole & clip).area:
                yield PlacedBitmap(item, place, shown)
        elif isinstance(item, Shape) and not item.geometry.is_empty:
            yield from _trimmed(_placed(item, place), clip)


def _placed(shape: Shape, place: Transform) -> Shape:
    factor = place.magnification
    dash = tuple(length * factor for length in shape.dash)
    geometry = place.apply(shape.geometry)
    return replace(shape, geometry=geometry, width=shape.width * factor, dash=dash)


def _trimmed(shape: Shape, clip: Geometry | None) -> list[Shape]:
    if clip is None or shape.layer is not Layer.ART or clip.covers(shape.bounds.polygon):
        return [shape]
    parts = []
    if shape.fill:
        parts.append(Shape(_areas(solid(shapely.make_valid(shape.geometry)) & clip), shape.fill))
    lines = shapely.GeometryCollection(
        [each.boundary if each.area else each for each in pieces(shape.geometry)]
    )
    if shape.stroke and shape.dash:
        parts.append(replace(shape, geometry=lines & clip, fill=None))
    elif shape.stroke:
        sharp: dict[str, Any] = {"cap_style": "flat", "join_style": "mitre"} if shape.sharp else {}
        stroke = lines.buffer(shape.width / 2, quad_segs=4, **sharp)
        parts.append(Shape(_areas(stroke & clip), shape.stroke))
    return [part for part in parts if not part.geometry.is_empty]


def _areas(geometry: Geometry) -> Geometry:
    return shapely.GeometryCollection([each for each in pieces(geometry) if each.area])


def marks_to_svg(
    marks: Sequence[Mark], to_page: Transform, width: float, height: float, palette: Palette
) -> str:
    """`to_page` may move and turn the marks, but not scale them."""
    size = f"{width:g}mm", f"{height:g}mm"
    svg = svgwrite.Drawing(size=size, viewBox=f"0 0 {width:g} {height:g}", debug=False)
    inkscape = Inkscape(svg)
    layers = {
        layer: svg.add(inkscape.layer(label=layer.value, id=layer.value))
        for layer in (Layer.ART, *_TOOL_COLOURS)
    }
    art, paths = [], _paths(marks, to_page)
    for mark in marks:
        if isinstance(mark, Shape) and mark.layer is not Layer.ART:
            tool = {"fill": "none", "stroke": _TOOL_COLOURS[mark.layer], "stroke_width": HAIRLINE}
            layers[mark.layer].add(svg.path(paths[id(mark)], **tool))
        else:
            art.append(mark)
    for batch in _batches(art):
        if isinstance(first := batch[0], PlacedBitmap):
            layers[Layer.ART].add(_image(svg, first, to_page, palette))
        elif path := "".join(paths[id(mark)] for mark in batch):
            layers[Layer.ART].add(svg.path(path, **_style(first, palette)))
    return str(svg.tostring())


def _batches(marks: Sequence[Mark]) -> Iterator[list[Mark]]:
    """Marks of one style that do not overlap. Each comes after all the marks that lie under it."""
    boxes = shapely.box(*np.reshape([mark.bounds for mark in marks], (-1, 4)).T)
    pairs = shapely.STRtree(boxes).query(boxes)
    under, over = pairs[:, pairs[0] < pairs[1]]
    covering = np.split(over, under.searchsorted(np.arange(1, len(marks))))
    waiting = np.bincount(over, minlength=len(marks))
    ready: dict[object, list[int]] = defaultdict(list)
    released = np.flatnonzero(waiting == 0)
    while released.size or ready:
        for n in released.tolist():
            ready[_style_key(marks[n])].append(n)
        sizes = list(map(len, ready.values()))
        batch = ready.pop(list(ready)[sizes.index(max(sizes))])
        yield [marks[n] for n in sorted(batch)]
        above = np.concatenate([covering[n] for n in batch])
        np.subtract.at(waiting, above, 1)
        released = np.unique(above[waiting[above] == 0])


def _style_key(mark: Mark) -> object:
    if isinstance(mark, PlacedBitmap):
        return id(mark)
    return mark.fill, mark.stroke and (mark.stroke, round(mark.width, 2), mark.sharp, mark.dash)


def _image(svg: Any, mark: PlacedBitmap, to_page: Transform, palette: Palette) -> Any:
    box = mark.bitmap.bounds
    place = IDENTITY.scaled(box.width, box.height).moved(box.left, box.top).then(mark.place)
    is_whole = mark.geometry.area > 0.999 * place.magnification**2
    shown = None if is_whole else place.inverse.apply(mark.geometry)
    picture = encoded(mark.bitmap, mark.place.magnification, palette.ink, shown)
    return svg.image(
        f"data:{picture.media_type};base64,{b64encode(picture.data).decode()}",
        size=(1, 1),
        preserveAspectRatio="none",
        transform=f"matrix({' '.join(f'{value:.3f}' for value in place.then(to_page))})",
    )


def _style(shape: Shape, palette: Palette) -> dict[str, str]:
    def paint(colour: Colour | None) -> str:
        return palette.resolve(colour).hex if colour else "none"

    style = {"fill": paint(shape.fill), "fill_rule": "evenodd"}
    if shape.stroke:
        style |= {"stroke": paint(shape.stroke), "stroke_width": f"{shape.width:.2f}"}
        if not shape.sharp:
            style |= {"stroke_linejoin": "round", "stroke_linecap": "round"}
        if shape.dash:
            style["stroke_dasharray"] = " ".join(f"{length:.2f}" for length in shape.dash)
    return style


def _paths(marks: Sequence[Mark], to_page: Transform) -> dict[int, str]:
    """By each mark's `id`. They are traced at once, as the cost is for each call."""
    commands: list[list[str]] = [[] for _ in marks]
    if marks:
        moves, points, owners = trace([(mark.geometry, to_page) for mark in marks])
        rows = zip(owners.tolist(), moves.tolist(), (points / STEPS_PER_MM).tolist(), strict=True)
        for owner, move, point in rows:
            commands[owner].append(_COMMANDS[move].format(*point))
    return {id(mark): "".join(own) for mark, own in zip(marks, commands, strict=True)}
