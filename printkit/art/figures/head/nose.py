"""Noses. Each file draws one from the `side` and from the `front`."""

from collections.abc import Iterator

from printkit.art.figures import svg_parts
from printkit.art.figures.head.look import files
from printkit.art.figures.head.model import HeadModel
from printkit.art.figures.head.views import FRONT, PROFILE
from printkit.art.figures.parts import NOTHING, Grain, Mark, moved
from printkit.art.geometry import IDENTITY, Geometry, Transform
from printkit.art.svg import Node, Svg

_NOSES = files("noses")
_BASE = (3.15, 3.65)  # where the files draw the middle of its base
_SMALL = 0.86  # a nose under this size has no line down its bridge


def nose(model: HeadModel) -> Iterator[Mark | Grain]:
    svg, nodes = _drawing(model)
    dyes = {"skin": model.lit, "shade": model.shade}
    shown = (node for node in nodes if node.name != "bridge" or model.sizes.nose > _SMALL)
    marks = (mark for node in shown for mark in svg_parts.marks(svg, node, dyes, model.lit))
    yield from moved(marks, _place(model).apply)


def nose_outline(model: HeadModel) -> Geometry:
    """The whole of it, which in profile stands out from the cheek."""
    shapes = (shape for node in _drawing(model)[1] for shape in node.shapes())
    whole = (shape.area for shape in shapes if shape.name == "whole")
    return _place(model).apply(next(whole, NOTHING))


def _drawing(model: HeadModel) -> tuple[Svg, tuple[Node, ...]]:
    svg = _NOSES[model.dice("nose").choice(list(_NOSES))]
    if model.expression.settings.get("nose") == "none":
        return svg, ()
    return svg, svg.layer("front" if model.view.turn is FRONT else "side")


def _place(model: HeadModel) -> Transform:
    (x, width), size, length = model.view.turn.nose, model.sizes.nose, model.sizes.length
    across = size**0.5 if model.view.turn is PROFILE else size
    sized = IDENTITY.moved(-_BASE[0], -_BASE[1])
    sized = sized.scaled(across * width * model.breadth, size**0.6 * length)
    return sized.then(model.view.at(x, _BASE[1] * length + 0.2 * model.view.nod))
