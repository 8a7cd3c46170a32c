"""Writes drawings as SVG in millimetres. svgwrite is no longer maintained, so it stays in here.

Cutting machines' software mishandles `<use>`, and refuses clipping paths and long lists of paths.
So a drawing is flattened into marks, and marks of one style share a path.
"""

from base64 import b64encode
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, ClassVar

import numpy as np
import shapely
import svgwrite
from numpy.typing import NDArray
from svgwrite.extensions import Inkscape

from printkit.art.colour import Colour, Palette
from printkit.art.drawing import HAIRLINE, Bitmap, Group, Layer, Shape
from printkit.art.geometry import IDENTITY, Box, Geometry, Transform, pieces, solid
from printkit.art.pictures.pixels import encoded
from printkit.art.writers.paths import STEPS_PER_MM, trace

# Machines tell their tools apart by colour, and would cut a dashed line as dashes.
_TOOL_COLOURS = {Layer.SCORE: "#0000ff", Layer.CUT: "#ff0000", Layer.REFERENCE: "#00a000"}
_COMMANDS = np.array(["M{:.2f} {:.2f}", "L{:.2f} {:.2f}", "Z"], object)  # for each `Move`


@dataclass(frozen=True)
class PlacedBitmap:
    bitmap: Bitmap
    place: Transform
    geometry: Geometry  # the part of the page where it shows
    reach: ClassVar[float] = 0  # as on a shape


Mark = Shape | PlacedBitmap


def bounds_of(marks: Sequence[Mark]) -> NDArray[np.float64]:
    """A row for each mark: its left, top, right and bottom."""
    plain = shapely.bounds([mark.geometry for mark in marks]).reshape(-1, 4)
    return plain + np.outer([mark.reach for mark in marks], (-1, -1, 1, 1))


def to_layered_svg(drawing: Group, page: Box, palette: Palette) -> str:
    """The art on one layer, and each tool's unbroken paths on another. Labels are left out."""
    to_page = IDENTITY.moved(-page.left, -page.top)
    return marks_to_svg(list(flattened(drawing)), to_page, page.width, page.height, palette)


def flattened(
    drawing: Group, outer: Transform = IDENTITY, clip: Geometry | None = None
) -> Iterator[Mark]:
    """Each shape and bitmap in painting order, moved into place and trimmed to its clips."""
    place = drawing.transform.then(outer)
    if (own := drawing.stencil.opening if drawing.stencil else drawing.clip) is not None:
        own = _region(place.apply(own))
        clip = own if clip is None else solid(clip & own)
        shapely.prepare(clip)
    shapes = [item.geometry for item in drawing.items if isinstance(item, Shape)]
    placed = iter(place.apply_to_all(shapes))
    for item in drawing.items:
        if isinstance(item, Group):
            yield from flattened(item, place, clip)
        elif isinstance(item, Bitmap):
            whole = place.apply(item.bounds.polygon)
            if (shown := whole if clip is None else whole & clip).area:
                yield PlacedBitmap(item, place, shown)
        elif isinstance(item, Shape) and (geometry := next(placed)):
            yield from _trimmed(_scaled(item, geometry, place.magnification), clip)


def _scaled(shape: Shape, geometry: Geometry, factor: float) -> Shape:
    dash = tuple(length * factor for length in shape.dash)
    return shape._replace(geometry=geometry, width=shape.width * factor, dash=dash)


def _trimmed(shape: Shape, clip: Geometry | None) -> list[Shape]:
    if clip is None or shape.layer is not Layer.ART:
        return [shape]
    inked = shape.bounds.polygon if shape.stroke else shape.geometry
    if not clip.intersects(inked):
        return []
    if clip.covers(inked):
        return [shape]
    parts = [Shape(solid(_region(shape.geometry) & clip), shape.fill)] if shape.fill else []
    if shape.stroke:
        parts.append(_trimmed_line(shape, clip))
    return [part for part in parts if part.geometry]


def _trimmed_line(shape: Shape, clip: Geometry) -> Shape:
    lines = shapely.GeometryCollection(
        [each.boundary if each.area else each for each in pieces(shape.geometry)]
    )
    if shape.dash:
        return shape._replace(geometry=lines & clip, fill=None)
    sharp: dict[str, Any] = {"cap_style": "flat", "join_style": "mitre"} if shape.sharp else {}
    return Shape(solid(lines.buffer(shape.width / 2, quad_segs=4, **sharp) & clip), shape.stroke)


def _region(geometry: Geometry) -> Geometry:
    return solid(geometry if geometry.is_valid else shapely.make_valid(geometry))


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
    boxes = np.asarray(shapely.box(*bounds_of(marks).T))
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
    if not marks:
        return {}
    moves, points, owners = trace([(mark.geometry, to_page) for mark in marks])
    commands = list(map(str.format, _COMMANDS[moves], *(points / STEPS_PER_MM).T.tolist()))
    runs = pairwise(owners.searchsorted(np.arange(len(marks) + 1)).tolist())
    paths = ("".join(commands[start:end]) for start, end in runs)
    return dict(zip(map(id, marks), paths, strict=True))
