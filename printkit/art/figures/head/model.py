"""A look resolved into one head's measurements and colours."""

import math
import random
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property, partial

import numpy as np

from printkit.art.colour import Pigment
from printkit.art.figures import svg_parts
from printkit.art.figures.head import look as options
from printkit.art.figures.head.look import HeadLook, Proportions
from printkit.art.figures.head.strokes import Points, spaced, warped
from printkit.art.figures.head.views import VIEWS, Front, View
from printkit.art.figures.painting import SHADE
from printkit.art.figures.parts import Grain, Mark, moved
from printkit.art.geometry import IDENTITY, Geometry, Transform, rounded
from printkit.art.svg import Node, Svg

MOUTH = (2.9, 5.6)  # where the files draw it
_BLUE_BLACK = Pigment.of("#444256")
_DARKEST_SKIN, _DARKEST_HAIR = 0.44, 0.2  # the lumas below which ink is lost on them
_JAW_HINGE, _CHIN = 4.2, 7.5


@dataclass(frozen=True)
class HeadModel:
    look: HeadLook

    @property
    def view(self) -> View:
        return VIEWS[self.look.view]

    @property
    def face(self) -> Svg:
        return options.FACES["round" if self.is_child else self.look.face]

    @cached_property
    def expression(self) -> Svg:
        if self.look.infection:
            return options.INFECTIONS[self.look.infection]
        name = self.look.expression
        return options.STORY_EXPRESSIONS.get(name) or options.EXPRESSIONS[name]

    @cached_property
    def marks(self) -> list[Svg]:
        return [options.FACE_MARKS[name] for name in self.look.marks]

    @property
    def own_ears(self) -> Svg | None:
        """The mark whose ears take the place of the usual ones, and show through any hair."""
        return next((mark for mark in self.marks if mark.layer("ear")), None)

    def acting(self, setting: str, usual: float = 0) -> float:
        return float(self.expression.settings.get(setting, usual))

    def painted(self, feature: str) -> Pigment | None:
        """The colour that make-up gives to the `face` or the `lips`."""
        return next((one.colours[feature] for one in self.marks if feature in one.colours), None)

    def dice(self, feature: str) -> random.Random:
        """Each feature has its own, so that it stays the same whatever else changes."""
        return random.Random(f"{feature} {self.look.face} {self.look.seed}")

    @cached_property
    def sizes(self) -> Proportions:
        age, features = options.AGES[self.look.age], options.FEATURES[self.look.features]
        sizes = Proportions(*map(math.prod, zip(age, features, strict=True)))
        length = sizes.length * float(self.face.settings.get("length", 1))
        return sizes._replace(length=length, softness=max(age.softness, features.softness))

    @property
    def breadth(self) -> float:
        """Of the nose and mouth."""
        return float(self.face.settings.get("breadth", 1))

    @property
    def femininity(self) -> float:
        """How much the lashes and the colour of the lips stand out, from 0 to 1."""
        return options.FEATURES[self.look.features].softness * (0.5 if self.is_child else 1)

    @property
    def is_child(self) -> bool:
        return self.look.age == "child"

    @cached_property
    def skin(self) -> Pigment:
        """In the light. The darkest tones are lifted, so that ink shows on them."""
        lift = 1 + max(0, _DARKEST_SKIN - self.look.skin.luma) * 2.1
        return Pigment(*(min(1, channel * lift) for channel in self.look.skin.channels))

    @cached_property
    def lit(self) -> Pigment:
        return self.painted("face") or self.skin

    @cached_property
    def shade(self) -> Pigment:
        return self.lit.darker(SHADE)

    @cached_property
    def hair_colour(self) -> Pigment:
        """Black hair is printed a shade short of black, so that its locks can be inked."""
        colour = self.look.hair_colour
        colour = colour.darker(0.18) if self.look.wear == "wet" else colour
        return colour.mixed(_BLUE_BLACK, min(1, max(0, _DARKEST_HAIR - colour.luma) * 20))

    @cached_property
    def outline(self) -> Geometry:
        bare = self.fitted(self.face.layers["outline"].area, Front.MIRRORED)
        return rounded(bare, 0.4 + 2 * self.sizes.softness).simplify(0.012, preserve_topology=False)

    @cached_property
    def to_mouth(self) -> Transform:
        """From the mouth in a file to this one."""
        (x, width), growth = self.view.turn.mouth, options.AGES[self.look.age].length
        width *= self.breadth * self.dice("mouth").uniform(0.96, 1.1) * growth**0.7
        place = self.view.at(x, MOUTH[1] * self.sizes.length)
        return IDENTITY.moved(-MOUTH[0], -MOUTH[1]).scaled(width, growth).then(place)

    @cached_property
    def lips(self) -> tuple[Points, Points]:
        """Where the upper and the lower meet the opening: the same line, if they are shut."""
        edges = {
            edge.name: self.to_mouth.points(spaced(edge.line, 25))
            for edge in self.expression.layer("mouth")
            if edge.name != "creases"
        }
        return edges["upper"], edges.get("lower", edges["upper"])

    def stretched(self, shape: Geometry) -> Geometry:
        """From the standard head to this one's length, softness and open jaw."""
        return warped(shape, self._stretch)

    def fitted(self, shape: Geometry, front: Front = Front.PLAIN) -> Geometry:
        return self.view.turned(self.stretched(shape), front)

    def on_skin(self, svg: Svg, nodes: Iterable[Node]) -> Iterator[Mark | Grain]:
        """Marks from a file, fitted to this face."""
        dyes = {"main": self.hair_colour, "skin": self.skin}
        for node in nodes:
            front = Front(node.settings.get("front", Front.PLAIN))
            marks = svg_parts.marks(svg, node, dyes, self.lit)
            yield from moved(marks, partial(self.fitted, front=front))

    def _stretch(self, points: Points) -> Points:
        x, y = points.T
        dropped = np.interp(y, (_JAW_HINGE, _CHIN), (0, self.acting("jaw")))
        dropped *= np.interp(x, (-5, 0), (0.2, 1))
        narrowed = np.interp(y, (2, 9), (0, 0.15 * self.sizes.softness)) * (MOUTH[0] - x)
        return np.column_stack([x + narrowed, np.where(y > 0, y * self.sizes.length + dropped, y)])
