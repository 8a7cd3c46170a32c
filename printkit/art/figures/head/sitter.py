"""A look resolved into one person's measurements and colours."""

import random
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import shapely

from printkit.art.colour import Pigment
from printkit.art.figures.head.expressions import EXPRESSIONS, Expression
from printkit.art.figures.head.faces import AGES, CRANIUM, FACES, FEATURES, Age, Face, Features
from printkit.art.figures.head.infections import INFECTIONS
from printkit.art.figures.head.look import HeadLook
from printkit.art.figures.head.strokes import Points, drawn, glazed
from printkit.art.figures.parts import Mark
from printkit.art.geometry import IDENTITY, Geometry, Transform, area

_SHADE = Pigment.of("#d2b4b6")
_CREASE = Pigment.of("#8a6060")
_MOUTH = (2.9, 5.6)
_JAW_HINGE, _CHIN = 4.2, 7.5


@dataclass(frozen=True)
class Sitter:
    look: HeadLook

    @property
    def face(self) -> Face:
        return FACES[self.look.face]

    @property
    def age(self) -> Age:
        return AGES[self.look.age]

    @property
    def features(self) -> Features:
        return FEATURES[self.look.features]

    @property
    def expression(self) -> Expression:
        if self.look.infection:
            return INFECTIONS[self.look.infection].expression
        return EXPRESSIONS[self.look.expression]

    @property
    def shade(self) -> Pigment:
        return glazed(self.look.skin, _SHADE)

    @property
    def length(self) -> float:
        return self.face.length * self.age.length * self.features.length

    @cached_property
    def outline(self) -> Geometry:
        return self.fitted(area(f"{CRANIUM}{self.face.jaw}Z"))

    @cached_property
    def to_mouth(self) -> Transform:
        width = self.face.breadth * self.dice("mouth").uniform(0.92, 1.06) * self.age.length**0.7
        return IDENTITY.scaled(width, self.age.length).moved(_MOUTH[0], _MOUTH[1] * self.length)

    def dice(self, feature: str) -> random.Random:
        """Each feature has its own, so that it stays the same whatever else changes."""
        return random.Random(f"{feature} {self.look.face} {self.look.seed}")

    def fitted(self, geometry: Geometry) -> Geometry:
        """Stretched from the standard head to this one's length and open jaw."""

        def stretch(points: Points) -> Points:
            x, y = points.T
            dropped = np.interp(y, (_JAW_HINGE, _CHIN), (0, self.expression.mouth.drop))
            return np.column_stack([x, np.where(y > 0, y * self.length + dropped, y)])

        return shapely.make_valid(shapely.transform(geometry, stretch))

    def creased(self, path: str, place: Transform | None = None) -> list[Mark]:
        """Fine lines in the skin: fitted to the face, unless they have a place of their own."""
        if not path:
            return []
        lines = drawn(path, 0.17)
        lines = place.apply(lines) if place else self.fitted(lines)
        return [Mark(lines, glazed(self.look.skin, _CREASE), fine=True)]
