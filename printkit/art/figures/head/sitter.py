"""A look resolved into one person's measurements and colours."""

import random
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import shapely

from printkit.art.colour import Pigment
from printkit.art.figures.head.expressions import EXPRESSIONS, STORY_EXPRESSIONS, Expression
from printkit.art.figures.head.faces import AGES, CRANIUM, FACES, FEATURES, Age, Face, Features
from printkit.art.figures.head.infections import INFECTIONS
from printkit.art.figures.head.look import HeadLook
from printkit.art.figures.head.strokes import Points, glazed, spaced
from printkit.art.figures.parts import Mark, drawn
from printkit.art.geometry import IDENTITY, Geometry, Transform, area, curve, rounded

_SHADE = Pigment.of("#d2b4b6")
_PALLID_SHADE = Pigment.of("#b4b0b8")
_BLUE_BLACK = Pigment.of("#302c36")
_CREASE = Pigment.of("#8a6060")
_MOUTH = (2.9, 5.6)
_DARKEST_SKIN, _DARKEST_HAIR = 0.42, 0.2  # the lumas below which ink is lost on them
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

    @cached_property
    def expression(self) -> Expression:
        if self.look.infection:
            return INFECTIONS[self.look.infection].expression
        return (EXPRESSIONS | STORY_EXPRESSIONS)[self.look.expression]

    @cached_property
    def lit(self) -> Pigment:
        """The skin in the light. The darkest tones are lifted, so that ink shows on them."""
        skin = self.look.skin
        lift = 1 + max(0, _DARKEST_SKIN - skin.luma) * 1.9
        return Pigment(*(min(1, channel * lift) for channel in skin.channels))

    @cached_property
    def shade(self) -> Pigment:
        return glazed(self.lit, _PALLID_SHADE if self.look.infection else _SHADE)

    @cached_property
    def hair_colour(self) -> Pigment:
        """Black hair is printed a shade short of black, so that its locks can be inked."""
        colour = self.look.hair_colour
        return colour.mixed(_BLUE_BLACK, min(1, max(0, _DARKEST_HAIR - colour.luma) * 7))

    @property
    def softness(self) -> float:
        return max(self.age.softness, self.features.softness)

    @property
    def length(self) -> float:
        return self.face.length * self.age.length * self.features.length

    @cached_property
    def outline(self) -> Geometry:
        bare = self.fitted(area(f"{CRANIUM}{self.face.jaw}Z"))
        return rounded(bare, 0.4 + 2 * self.softness)

    @cached_property
    def to_mouth(self) -> Transform:
        width = self.face.breadth * self.dice("mouth").uniform(0.92, 1.06) * self.age.length**0.7
        return IDENTITY.scaled(width, self.age.length).moved(_MOUTH[0], _MOUTH[1] * self.length)

    @cached_property
    def lips(self) -> tuple[Points, Points]:
        """Where the upper and the lower meet the opening."""
        mouth = self.expression.mouth
        upper, lower = (
            self.to_mouth.points(spaced(curve(path), 25))
            for path in (mouth.upper, mouth.lower or mouth.upper)
        )
        return upper, lower

    def dice(self, feature: str) -> random.Random:
        """Each feature has its own, so that it stays the same whatever else changes."""
        return random.Random(f"{feature} {self.look.face} {self.look.seed}")

    def fitted(self, geometry: Geometry) -> Geometry:
        """Stretched from the standard head to this one's length, softness and open jaw."""

        def stretch(points: Points) -> Points:
            x, y = points.T
            dropped = np.interp(y, (_JAW_HINGE, _CHIN), (0, self.expression.mouth.drop))
            dropped *= np.interp(x, (-5, 0), (0.2, 1))
            narrowed = np.interp(y, (2, 9), (0, 0.15 * self.softness)) * (_MOUTH[0] - x)
            return np.column_stack([x + narrowed, np.where(y > 0, y * self.length + dropped, y)])

        return shapely.make_valid(shapely.transform(geometry, stretch))

    def creased(self, path: str, place: Transform | None = None) -> list[Mark]:
        """Fine lines in the skin: fitted to the face, unless they have a place of their own."""
        if not path:
            return []
        lines = drawn(path, 0.18 - 0.05 * self.softness)
        lines = place.apply(lines) if place else self.fitted(lines)
        return [Mark(lines, glazed(self.lit, _CREASE))]
