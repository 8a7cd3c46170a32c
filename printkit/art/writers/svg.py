"""Writes drawings as SVG in millimetres. svgwrite is no longer maintained, so it stays in here."""

from base64 import b64encode
from typing import Any

import svgwrite
from svgwrite.extensions import Inkscape

from printkit.art.colour import Colour, Palette
from printkit.art.drawing import HAIRLINE, Bitmap, Group, Layer, Shape
from printkit.art.geometry import IDENTITY, Box, Geometry, Transform
from printkit.art.pictures.pixels import encoded
from printkit.art.writers.paths import STEPS_PER_MM, Move, trace

# Machines tell their tools apart by colour, and would cut a dashed line as dashes.
_TOOL_COLOURS = {Layer.SCORE: "#0000ff", Layer.CUT: "#ff0000", Layer.REFERENCE: "#00a000"}
_COMMANDS = {Move.START: "M{:.2f} {:.2f}", Move.LINE: "L{:.2f} {:.2f}", Move.CLOSE: "Z"}


def to_layered_svg(drawing: Group, page: Box, palette: Palette) -> str:
    """The art on one layer, and each tool's unbroken paths on another. Labels are left out."""
    size = f"{page.width:g}mm", f"{page.height:g}mm"
    svg = svgwrite.Drawing(size=size, viewBox=f"0 0 {page.width:g} {page.height:g}", debug=False)
    inkscape = Inkscape(svg)
    layers = {
        layer: svg.add(inkscape.layer(label=layer.value, id=layer.value))
        for layer in (Layer.ART, *_TOOL_COLOURS)
    }
    to_page = IDENTITY.moved(-page.left, -page.top)
    layers[Layer.ART].add(_art(svg, drawing, to_page, palette))
    for leaf, transform in drawing.leaves(to_page):
        if isinstance(leaf, Shape) and leaf.layer is not Layer.ART:
            style = {"fill": "none", "stroke": _TOOL_COLOURS[leaf.layer], "stroke_width": HAIRLINE}
            layers[leaf.layer].add(svg.path(_path(leaf.geometry, transform), **style))
    return str(svg.tostring())


def _art(svg: Any, group: Group, outer: Transform, palette: Palette) -> Any:
    # Shared groups are written out each time, as machines' importers mishandle <use>.
    to_page = group.transform.then(outer)
    element = svg.g()
    if group.clip is not None:
        clip = svg.defs.add(svg.clipPath(id=f"clip{len(svg.defs.elements)}"))
        clip.add(svg.path(_path(group.clip, to_page), clip_rule="evenodd"))
        element["clip-path"] = clip.get_funciri()
    for item in group.items:
        if isinstance(item, Group):
            element.add(_art(svg, item, to_page, palette))
        elif isinstance(item, Bitmap):
            element.add(_image(svg, item, to_page, palette))
        elif isinstance(item, Shape) and item.layer is Layer.ART:
            style = _style(item, to_page.magnification, palette)
            if path := _path(item.geometry, to_page):
                element.add(svg.path(path, **style))
    return element


def _image(svg: Any, bitmap: Bitmap, to_page: Transform, palette: Palette) -> Any:
    picture, box = encoded(bitmap, to_page.magnification, palette.ink), bitmap.bounds
    place = IDENTITY.scaled(box.width, box.height).moved(box.left, box.top).then(to_page)
    return svg.image(
        f"data:{picture.media_type};base64,{b64encode(picture.data).decode()}",
        size=(1, 1),
        preserveAspectRatio="none",
        transform=f"matrix({' '.join(f'{value:.3f}' for value in place)})",
    )


def _style(shape: Shape, magnification: float, palette: Palette) -> dict[str, str]:
    def paint(colour: Colour | None) -> str:
        return palette.resolve(colour).hex if colour else "none"

    style = {"fill": paint(shape.fill), "fill_rule": "evenodd"}
    if shape.stroke:
        style |= {
            "stroke": paint(shape.stroke),
            "stroke_width": f"{shape.width * magnification:.3f}",
        }
        if not shape.sharp:
            style |= {"stroke_linejoin": "round", "stroke_linecap": "round"}
        if shape.dash:
            style["stroke_dasharray"] = " ".join(f"{d * magnification:.2f}" for d in shape.dash)
    return style


def _path(geometry: Geometry, to_page: Transform) -> str:
    moves, points, _ = trace([(geometry, to_page)])
    rows = zip(moves.tolist(), (points / STEPS_PER_MM).tolist(), strict=True)
    return "".join(_COMMANDS[move].format(*point) for move, point in rows)
