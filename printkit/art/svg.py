"""Reads SVG files into shapes. It opens no file or URL that one refers to."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import TypeVar, cast
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.errors import GEOSException

from printkit.art.colour import Colour, Pigment, Role
from printkit.art.drawing import Group, Item, Shape
from printkit.art.geometry import (
    IDENTITY,
    Geometry,
    Point,
    Transform,
    even_odd,
    polygon,
    union,
)
from printkit.art.path_data import as_array, contours
from printkit.art.svg_syntax import SHAPES, length, path_data, pigment, properties, transform

ARTWORK = Path(__file__).parent / "artwork"
MOST_MEGABYTES = 2
LINK = "{http://www.w3.org/1999/xlink}href"

_LABEL = "{http://www.inkscape.org/namespaces/inkscape}label"
_STYLE = "{http://www.w3.org/2000/svg}style"
_INHERITED = {
    "fill": "#000", "fill-opacity": "1", "fill-rule": "", "mask": "", "display": "", "opacity": "1",
    "stroke": "none", "stroke-opacity": "1", "stroke-width": "1", "stroke-linecap": "",
}  # fmt: skip
_PURE = {Pigment(0, 0, 0): Role.INK, Pigment(1, 1, 1): Role.PAPER}
_ROLES = {role.value: role for role in Role}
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
    path: str = ""  # what a shape has and a group lacks
    place: Transform = IDENTITY  # of its path
    fill: Colour | None = None
    stroke: Colour | None = None
    width: float = 0
    opacity: float = 1
    round_ends: bool = False
    even_odd: bool = False

    @cached_property
    def area(self) -> Geometry:
        """What its fill covers."""
        if self.children:
            return union(child.area for child in self.children)
        rings = [self._placed(ring) for ring in contours(self.path) if len(set(ring)) > 2]
        if len(rings) < 2:
            return polygon(rings[0]) if rings else shapely.Polygon()
        return even_odd(rings) if self.even_odd else _non_zero(rings)

    @cached_property
    def line(self) -> Geometry:
        """What its stroke follows."""
        lines = [shapely.LineString(points) for points in self._lines()]
        return lines[0] if len(lines) == 1 else cast(Geometry, shapely.multilinestrings(lines))

    @property
    def centre(self) -> Point:
        """Of the box round it."""
        xs, ys = np.concatenate(self._lines()).T.tolist()
        return (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2

    @cached_property
    def region(self) -> Geometry:
        """What its fill covers or, with no fill, what a round pen covers along its stroke."""
        if self.fill or self.children:
            return self.area
        return self.line.buffer(self.width / 2, quad_segs=4 + round(self.width / 2))

    def shapes(self) -> Iterator["Node"]:
        if self.path:
            yield self
        for child in self.children:
            yield from child.shapes()

    def _lines(self) -> list[NDArray[np.float64]]:
        return [one._placed(line) for one in self.shapes() for line in contours(one.path)]

    def _placed(self, points: list[complex]) -> NDArray[np.float64]:
        return as_array(points) if self.place is IDENTITY else self.place.points(as_array(points))


class Svg:
    """A file, which is not read until it is needed. See docs/contributing/art.md."""

    def __init__(self, file: Path) -> None:
        self.file = file

    @cached_property
    def settings(self) -> Mapping[str, str]:
        """The root's `data-*` attributes, which are far quicker to read than the shapes."""
        return _settings(self.xml.attrib)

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
        return {node.name: node.centre for node in self.layer("points")}

    @cached_property
    def drawing(self) -> Group:
        """Whatever is visible, as plain fills and strokes."""
        with _explained():
            drawing = Group(tuple(_items(self.root)))
        if not any(drawing.leaves()):
            raise SvgError("has no shapes to draw.")
        return drawing

    @cached_property
    def root(self) -> Node:
        roles = {own: _ROLES[name] for name, own in self.colours.items() if name in _ROLES}
        with _explained():
            return _Reader(self.xml, _PURE | roles).node(self.xml, _INHERITED, IDENTITY)

    @cached_property
    def xml(self) -> Element:
        if self.file.stat().st_size > MOST_MEGABYTES * 10**6:
            raise SvgError(f"is over {MOST_MEGABYTES} MB. Simplify it, or use a PNG.")
        try:
            root = ElementTree.parse(self.file).getroot()
        except (ElementTree.ParseError, ValueError, LookupError) as error:
            raise SvgError(f"is not an SVG file: {error}. Save it as plain SVG.") from error
        if _tag(root) != "svg":
            raise SvgError("is not an SVG file. Save it as plain SVG.")
        return root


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


def _tag(element: Element) -> str:
    return element.tag.rpartition("}")[2]


class _Reader:
    """Makes the nodes of one file."""

    def __init__(self, root: Element, roles: Mapping[Pigment, Role]) -> None:
        if any((sheet.text or "").strip() for sheet in root.iter(_STYLE)):
            raise SvgError("has a style sheet. Give each shape its own fill and stroke.")
        self._roles = roles
        self._by_link = {f"#{each.get('id')}": each for each in root.iter() if each.get("id")}
        self._root_style = _INHERITED | properties(root)

    def node(self, element: Element, outer: Mapping[str, str], place: Transform) -> Node:
        """`outer` is the style that it inherits, and `place` the transform of its group."""
        tag, own = _tag(element), properties(element)
        name, hidden = own.get(_LABEL, own.get("id", "")), own.get("display") == "none"
        style = {**outer, **own}
        if "transform" in own:
            place = transform(own["transform"]).then(place)
        if tag in ("text", "image") and "none" not in (outer["display"], style["display"]):
            raise SvgError("has text or a picture in it. Convert them to paths, or use a PNG.")
        clip: tuple[Node, ...] = ()
        if "clip-path" in own:
            clips = self._by_link.get(own["clip-path"][4:-1], ())  # as in url(#id)
            clip = self._nodes(clips, self._root_style, place)
        if tag in SHAPES:
            if "url(" in style["fill"] + style["stroke"] + style["mask"]:
                raise SvgError("has a gradient, a pattern or a mask. Use flat colours, or a PNG.")
            fill, stroke = self._colour(style, "fill"), self._colour(style, "stroke")
            opacity = float(style["fill-opacity" if fill else "stroke-opacity"])
            return Node(
                name,
                _settings(own),
                hidden,
                clip=clip,
                path=path_data(tag, own),
                place=place,
                fill=fill,
                stroke=stroke,
                width=length(style["stroke-width"]) * place.magnification,
                opacity=opacity * float(style["opacity"]) if fill or stroke else 0,
                round_ends=style["stroke-linecap"] == "round",
                even_odd=style["fill-rule"] == "evenodd",
            )
        within: Iterable[Element] = element if tag in ("svg", "g", "a") and name != "guide" else ()
        if tag == "use" and (link := own.get("href", own.get(LINK))) in self._by_link:
            within = [self._by_link[link]]
            place = IDENTITY.moved(length(own.get("x")), length(own.get("y"))).then(place)
        return Node(name, _settings(own), hidden, self._nodes(within, style, place), clip)

    def _colour(self, style: Mapping[str, str], of: str) -> Colour | None:
        if style[of] == "none" or not float(style[f"{of}-opacity"]):
            return None
        colour = pigment(style[of])
        return self._roles.get(colour, colour)

    def _nodes(
        self, elements: Iterable[Element], style: Mapping[str, str], place: Transform
    ) -> tuple[Node, ...]:
        nodes = (self.node(element, style, place) for element in elements)
        return tuple(node for node in nodes if node.children or node.path)


def _non_zero(rings: list[NDArray[np.float64]]) -> Geometry:
    """The faces that the rings wind round, which is how SVG fills by default."""
    closed = [np.concatenate([ring, ring[:1]]) for ring in rings]
    edges = shapely.union_all([shapely.LineString(ring) for ring in closed])
    faces = shapely.get_parts(shapely.polygonize([edges]))
    insides = shapely.get_coordinates(shapely.point_on_surface(faces)).view(complex)
    starts, ends = (
        np.concatenate([ring[part] for ring in closed]).view(complex).T - insides
        for part in (slice(-1), slice(1, None))
    )
    return union(faces[abs(np.angle(ends / starts).sum(axis=1)) > np.pi])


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
