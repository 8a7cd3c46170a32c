"""Makes the parts of hair, and of what is worn on the head, from the nodes of their files."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial

from printkit.art.colour import Pigment
from printkit.art.figures import svg_parts
from printkit.art.figures.head.textures import FORMS, TEXTURES, combed, dark_side
from printkit.art.figures.head.views import FRONT, Front, View
from printkit.art.figures.parts import Grain, Mark, Move, Part, moved
from printkit.art.geometry import Geometry, union
from printkit.art.svg import Node, Svg

_FAIR = 0.42  # the luma above which hair has few blacks


@dataclass(frozen=True, eq=False)
class Piece:
    """A shape or group of a file in one view, waiting for its colour."""

    svg: Svg
    node: Node
    view: View
    usual_front: Front
    stretch: Move | None = None  # to the length of a face

    @property
    def outline(self) -> Node:
        return self.node.children[0] if self.node.children else self.node

    @property
    def locks(self) -> list[Node]:
        return [node for node in self.node.children if node.name == "locks"]

    @cached_property
    def shape(self) -> Geometry:
        if form := self.outline.settings.get("form"):
            front = Front(self.outline.settings.get("front", self.usual_front))
            return union(map(FORMS[form], self.view.strands(self.outline.line, front)))
        return self._placed(svg_parts.inked_region(self.outline))

    def part(
        self, main: Pigment | None, shape: Geometry, *, rear: bool = False, **others: Pigment
    ) -> Part:
        """Painted on `shape`, which is its own as trimmed or filled out to suit the head."""
        dyes = others | ({"main": main} if main else {})
        depth = min(0.8 if self.view.turn is FRONT else 1.5, shape.area / shape.length * 0.9)
        outline = svg_parts.outline_of(self.svg, self.outline, shape, self.node)
        colour, depth = outline.part_colour(dyes), outline.depth(depth)
        details = [node for node in self.node.children[1:] if _shows(node, self.view)]
        behind = [node for each in details if each.name == "rear" for node in each.children]
        details = behind if rear and behind else [each for each in details if each.name != "rear"]
        marks = [mark for node in details for mark in self._marks(node, dyes, colour)]
        if texture := self.outline.settings.get("texture"):
            marks.append(partial(TEXTURES[texture], shape, colour))
        locks = [node for node in details if node.name == "locks"]
        if locks or "curl" in self.outline.settings:
            marks.append(partial(self._blacks, shape, locks, colour))
        return Part(shape, colour, tuple(marks), depth, outline.line, casts=0.55 * (depth >= 0.8))

    def _marks(self, node: Node, dyes: svg_parts.Dyes, on: Pigment) -> Iterator[Mark | Grain]:
        if node.name != "locks":
            marks = svg_parts.marks(self.svg, node, dyes, on)
            yield from moved(marks, partial(self._placed, of=node))

    def _blacks(self, shape: Geometry, locks: list[Node], colour: Pigment) -> list[Mark]:
        """The darker the hair or cloth, the more of it is solid black."""
        is_dark_hair = self.usual_front is not Front.MIRRORED and colour.luma < _FAIR
        inked = combed if is_dark_hair else svg_parts.inked_region
        depth = min(max(0.3, 3.2 - 5 * colour.luma), shape.area / shape.length)
        strokes = (Mark(self._placed(inked(node), node)) for node in locks)
        return [*strokes, Mark(dark_side(shape, round(depth, 1)), trimmed=True)]

    def _placed(self, shape: Geometry, of: Node | None = None) -> Geometry:
        shape = self.stretch(shape) if self.stretch else shape
        if "front" in (self.node.name, of and of.name):
            return self.view.tilted(shape)
        settings = {**self.outline.settings, **(of.settings if of else {})}
        return self.view.turned(shape, Front(settings.get("front", self.usual_front)))


@lru_cache(maxsize=512)
def pieces(svg: Svg, layer: str, view: View, front: Front) -> tuple[Piece, ...]:
    shown = (Piece(svg, node, view, front) for node in svg.layer(layer) if _shows(node, view))
    return tuple(piece for piece in shown if not piece.shape.is_empty)


def _shows(node: Node, view: View) -> bool:
    return node.name != ("side" if view.turn is FRONT else "front")
