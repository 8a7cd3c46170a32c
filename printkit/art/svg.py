"""Reads SVG files into shapes. It opens no file or URL that one refers to."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache, cached_property, partial
from io import BytesIO
from pathlib import Path
from typing import Any, TypeVar
from xml.etree import ElementTree

import numpy as np
import shapely
from fontTools.pens.transformPen import TransformPen
from fontTools.svgLib.path import parse_path
from shapely.errors import GEOSException

from printkit.art.colour import Colour, Pigment, Role
from printkit.art.drawing import Group, Item, Shape
from printkit.art.geometry import Box, FlatteningPen, Geometry, Point, even_odd, polygon, union

ARTWORK = Path(__file__).parent / "artwork"
MOST_MEGABYTES = 2
MOST_ELEMENTS = 20_000  # counting each clone
DEEPEST = 100  # groups within groups

_LABEL = "{http://www.inkscape.org/namespaces/inkscape}label"
_LINK = "{http://www.w3.org/1999/xlink}href"
_PATH_DATA = "path-data"
_PURE = {Pigment(0, 0, 0): Role.INK, Pigment(1, 1, 1): Role.PAPER}
_MALFORMED = ValueError, TypeError, IndexError, ArithmeticError, RecursionError, GEOSException
_T = TypeVar("_T")


class SvgError(ValueError):
    """The message completes a sentence that begins with the file's name."""


@dataclass(frozen=True, eq=False)
class Node:
    """A shape, or a group of nodes, in the units of its file's `viewBox`."""

    name: str  # its label in Inkscape, or else its id
    settings: Mapping[str, str]  # its own `data-*` attributes
    hidden: bool = False
    children: tuple["Node", ...] = ()
    clip: tuple["Node", ...] = ()
    trace: Callable[[], list[list[Point]]] | None = None  # what a shape has and a group lacks
    fill: Colour | None = None
    stroke: Colour | None = None
    width: float = 0
    opacity: float = 1
    round_ends: bool = False
    even_odd: bool = False

    @cached_property
    def contours(self) -> list[list[Point]]:
        return self.trace() if self.trace else []

    @cached_property
    def area(self) -> Geometry:
        """What its fill covers."""
        if self.children:
            return union(child.area for child in self.children)
        rings = [contour for contour in self.contours if len(set(contour)) > 2]
        if len(rings) < 2:
            return polygon(rings[0]) if rings else shapely.Polygon()
        return even_odd(rings) if self.even_odd else _non_zero(rings)

    @cached_property
    def line(self) -> Geometry:
        """What its stroke follows."""
        lines = [points for shape in self.shapes() for points in shape.contours]
        return shapely.LineString(lines[0]) if len(lines) == 1 else shapely.MultiLineString(lines)

    @cached_property
    def region(self) -> Geometry:
        """What its fill covers or, with no fill, what a round pen covers along its stroke."""
        if self.fill or self.children:
            return self.area
        return self.line.buffer(self.width / 2, quad_segs=4 + round(self.width / 2))

    def shapes(self) -> Iterator["Node"]:
        if self.trace:
            yield self
        for child in self.children:
            yield from child.shapes()


class Svg:
    """A file, which is not read until it is needed. See docs/contributing/art.md."""

    def __init__(self, file: Path) -> None:
        self.file = file

    @cached_property
    def settings(self) -> Mapping[str, str]:
        """The root's `data-*` attributes, which are far quicker to read than the shapes."""
        return _settings(self._xml().attrib)

    @cached_property
    def colours(self) -> Mapping[str, Pigment]:
        """The colours that stand for others, from `data-colours="main #b23a2e trim #eeeeee"`."""
        words = self.settings.get("colours", "").split()
        return dict(zip(words[::2], map(Pigment.of, words[1::2]), strict=True))

    @cached_property
    def layers(self) -> Mapping[str, Node]:
        """The top-level nodes by name, hidden or not."""
        return {node.name: node for node in self.root.children}

    def layer(self, name: str) -> tuple[Node, ...]:
        """What is in a layer, from the farthest to the nearest; nothing, if there is none."""
        return self.layers[name].children if name in self.layers else ()

    @cached_property
    def points(self) -> Mapping[str, Point]:
        """The centre of each shape in the layer `points`, by name."""
        return {node.name: Box(*node.line.bounds).centre for node in self.layer("points")}

    @cached_property
    def drawing(self) -> Group:
        """Whatever is visible, as plain fills and strokes."""
        with _explained():
            drawing = Group(tuple(_items(self.root)))
        if not any(drawing.leaves()):
            raise SvgError("has no shapes to draw.")
        return drawing

    def _xml(self) -> ElementTree.Element:
        if self.file.stat().st_size > MOST_MEGABYTES * 10**6:
            raise SvgError(f"is over {MOST_MEGABYTES} MB. Simplify it, or use a PNG.")
        try:
            return ElementTree.parse(self.file).getroot()
        except (ElementTree.ParseError, ValueError, LookupError) as error:
            raise SvgError(f"is not an SVG file: {error}. Save it as plain SVG.") from error

    def xml(self) -> ElementTree.Element:
        """A fresh copy of its elements, once they are known to be within the limits."""
        xml = self._xml()
        if xml.tag.rpartition("}")[2] != "svg":
            raise SvgError("is not an SVG file. Save it as plain SVG.")
        _check_size(xml)
        return xml

    @cached_property
    def root(self) -> Node:
        import svgelements  # Checking a pack needs only the names of the drawings.

        xml = self.xml()
        # Most of svgelements' time would go on path data, which fontTools reads when it is needed.
        for path in xml.iterfind(".//{*}path"):
            path.attrib |= {_PATH_DATA: path.get("d", ""), "d": ""}
        with _explained():
            source = BytesIO(ElementTree.tostring(xml))
            svg = svgelements.SVG.parse(source, False, parse_display_none=True, on_error="raise")
            to_view = ~svgelements.Matrix(svg.viewbox_transform)
            roles = {self.colours[role]: role for role in Role if role in self.colours}
            return _node(svg, to_view, _PURE | roles)


class Folder(Mapping[str, _T]):
    """What `make` makes of each file in a folder of the artwork, by the file's name."""

    def __init__(self, folder: str, make: Callable[[Svg], _T]) -> None:
        self._files = {file.stem: file for file in sorted((ARTWORK / folder).glob("*.svg"))}
        self._made = cache(lambda name: make(Svg(self._files[name])))

    def __getitem__(self, name: str) -> _T:
        return self._made(name)

    def __iter__(self) -> Iterator[str]:
        return iter(self._files)

    def __len__(self) -> int:
        return len(self._files)


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except SvgError:
        raise
    except _MALFORMED as error:
        raise SvgError("has a shape that cannot be read. Save it as plain SVG.") from error


def _settings(attributes: Mapping[str, str]) -> dict[str, str]:
    return {key[5:]: value for key, value in attributes.items() if key.startswith("data-")}


def _check_size(root: ElementTree.Element) -> None:
    """Clones of clones can make a small file endless."""
    by_link = {f"#{element.get('id')}": element for element in root.iter()}
    waiting = [(root, 0)]
    for _ in range(MOST_ELEMENTS):
        element, depth = waiting.pop()
        if depth > DEEPEST:
            raise SvgError(f"has groups or clones over {DEEPEST} deep. Ungroup or unlink them.")
        links = map(element.get, ("href", _LINK)) if element.tag.endswith("use") else ()
        within = *element, *(by_link[to] for to in links if to in by_link)
        waiting += [(each, depth + 1) for each in within]
        if not waiting:
            return
    raise SvgError(f"has more than {MOST_ELEMENTS:,} elements. Simplify it, or use a PNG.")


def _node(element: Any, to_view: Any, roles: Mapping[Pigment, Role]) -> Node:
    import svgelements

    style, own = element.values, element.values.get("attributes", {})
    name, hidden = own.get(_LABEL, own.get("id", "")), own.get("display") == "none"
    # A clip is defined at the root, but is placed by the transform of what it clips.
    clips = getattr(element, "clip_path", None) or ()
    clip = tuple(_node(each, to_view * element.transform * to_view, roles) for each in clips)
    if isinstance(element, svgelements.Group | svgelements.Use):
        shown = () if name == "guide" else element
        children = (_node(child, to_view, roles) for child in shown)
        kept = tuple(child for child in children if child.children or child.trace)
        return Node(name, _settings(own), hidden, kept, clip)
    if isinstance(element, svgelements.Text | svgelements.Image) and style.get("display") != "none":
        raise SvgError("has text or a picture in it. Convert them to paths, or use a PNG.")
    if not isinstance(element, svgelements.Shape):
        return Node(name, {})
    if "url(" in "".join(style.get(key, "") for key in ("fill", "stroke", "mask")):
        raise SvgError("has a gradient, a pattern or a mask. Use flat colours, or a PNG.")
    matrix = element.transform * to_view
    fill, stroke = (_colour(paint, roles) for paint in (element.fill, element.stroke))
    paint = element.fill if fill else element.stroke
    return Node(
        name,
        _settings(own),
        hidden,
        clip=clip,
        trace=partial(_contours, element, matrix),
        fill=fill,
        stroke=stroke,
        width=element.stroke_width * abs(matrix.determinant) ** 0.5,
        opacity=float(style.get("opacity", 1)) * paint.opacity if fill or stroke else 0,
        round_ends=style.get("stroke-linecap") == "round",
        even_odd=style.get("fill-rule") == "evenodd",
    )


def _colour(paint: Any, roles: Mapping[Pigment, Role]) -> Colour | None:
    if paint is None or paint.value is None or not paint.alpha:
        return None
    pigment = Pigment(paint.red / 255, paint.green / 255, paint.blue / 255)
    return roles.get(pigment, pigment)


def _contours(shape: Any, matrix: Any) -> list[list[Point]]:
    data = shape.values["attributes"].get(_PATH_DATA)
    pen, numbers = FlatteningPen(), [float(matrix[index]) for index in range(6)]
    parse_path(shape.d(transformed=False) if data is None else data, TransformPen(pen, numbers))
    return [contour for contour in pen.contours if len(contour) > 1]


def _non_zero(rings: list[list[Point]]) -> Geometry:
    """The faces that the rings wind round, which is how SVG fills by default."""
    closed = [np.array([*ring, ring[0]]) for ring in rings]
    faces = shapely.polygonize([shapely.union_all([shapely.LineString(ring) for ring in closed])])

    def is_wound(face: Geometry) -> bool:
        inside = complex(*face.representative_point().coords[0])
        rays = (ring @ (1, 1j) - inside for ring in closed)
        return bool(abs(sum(np.angle(ray[1:] / ray[:-1]).sum() for ray in rays)) > np.pi)

    return union(filter(is_wound, shapely.get_parts(faces)))


def _items(node: Node) -> Iterator[Item]:
    if node.hidden or node.name == "points":
        return
    items = [item for child in node.children for item in _items(child)]
    fill, stroke = (_faded(colour, node.opacity) for colour in (node.fill, node.stroke))
    if fill and not node.area.is_empty:
        items.append(Shape(node.area, fill))
    if stroke and node.width:
        items.append(Shape(node.line, stroke=stroke, width=node.width, sharp=not node.round_ends))
    if items and node.clip:
        items = [Group(tuple(items), clip=union(each.area for each in node.clip))]
    yield from items


def _faded(colour: Colour | None, opacity: float) -> Colour | None:
    """As it would look on white paper, since every ink here is opaque."""
    if opacity == 1 or colour is None:
        return colour
    if isinstance(colour, Role):
        return None if colour is Role.PAPER else Pigment(0, 0, 0).lighter(1 - opacity)
    return colour.lighter(1 - opacity)
