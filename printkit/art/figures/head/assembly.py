"""Puts a head together, from the front and from behind."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache

import shapely

from printkit.art.colour import Pigment
from printkit.art.figures.head.facial_hair import FACIAL_HAIR, stubble, whiskers
from printkit.art.figures.head.glasses import spectacles
from printkit.art.figures.head.hair import HAIR
from printkit.art.figures.head.headwear import HEADWEAR
from printkit.art.figures.head.look import HeadLook
from printkit.art.figures.head.mouth import mouth
from printkit.art.figures.head.pieces import Depth, Piece
from printkit.art.figures.head.sitter import Sitter
from printkit.art.figures.head.skin import complexion, ear
from printkit.art.figures.head.strokes import attached, solid, toned
from printkit.art.figures.head.textures import scalloped
from printkit.art.figures.parts import NOTHING, Mark, Part, drawn
from printkit.art.geometry import IDENTITY, Geometry, union

_NAPE = "M-6 -3H4V2Q3 4.6 -1 4.8Q-4 4.8 -6 3Z"  # where the neck runs into the skull
_BELOW_CHIN = "M-1.5 7H6V24H-1.5Z"
_BELOW_EAR = shapely.Point(-5, 3)
_SHADE_FROM_BEHIND = "M-10 -10H-2.4C-6.4 -6 -6 1 -1 2.6Q2 3 3.6 2.4Q4.4 6 3 16H-10Z"
_TO_OTHER_EAR = IDENTITY.scaled(-0.8, 1).moved(0.5, 0)


class Head:
    """Parts from the farthest to the nearest, all in the front's coordinates.

    The body goes between `behind` and `front`, and likewise between the two for the back view.
    """

    def __init__(self, look: HeadLook) -> None:
        self.sitter, self.hair, self.hat = Sitter(look), HAIR[look.hair], HEADWEAR[look.headwear]

    @cached_property
    def behind(self) -> tuple[Part, ...]:
        lining = []
        if self.hat and self.hat.opening:
            inside = solid(self._opening & self.hat.pieces[0].shape)
            lining.append(Part(inside, toned(self._hat_colour, -0.6), shadow=0))
        fall = self._lock(self.hair.fall, toned(self.sitter.hair_colour, -0.35))
        return *lining, *fall, *self._extras(Depth.FAR), *self._hat(Depth.FAR)

    @cached_property
    def front(self) -> tuple[Part, ...]:
        top = self._lock(self.hair.top, self._top_colour)
        extras, hat = list(self._extras(Depth.ROUND)), list(self._hat(Depth.ROUND, Depth.NEAR))
        shaved = self.hair.density < 1
        overhang = [part.shape for part in (hat if shaved else [*top, *extras, *hat])]
        marks = (*complexion(self.sitter, overhang, stubble(self.sitter)), *mouth(self.sitter))
        face = Part(self.sitter.outline, self.sitter.lit, marks, shadow=0)
        on_face = [*self._whiskers, *self._ears, *spectacles(self.sitter.look.glasses)]
        return face, *(on_face + top if self._hair_hides_ear else top + on_face), *extras, *hat

    @cached_property
    def back_behind(self) -> tuple[Part, ...]:
        look = self.sitter.look
        style = FACIAL_HAIR[look.facial_hair]
        plain, skull = [replace(part, marks=()) for part in self._whiskers], self._skull_from_behind
        # A beard shows along the jaw; a moustache alone is out of sight.
        jaw = (skull, *plain) if style and style.bulk else (*plain, skull)
        return *self._hat(Depth.NEAR, rear=True), *spectacles(look.glasses), *self._ears, *jaw

    @cached_property
    def back_front(self) -> tuple[Part, ...]:
        nape = self.sitter.outline.buffer(-0.25, quad_segs=2) & drawn(_NAPE)
        ears = [
            Part(
                _TO_OTHER_EAR.apply(one.shape) & self.sitter.outline, one.colour, (), 0.5, one.line
            )
            for one in self._ears
        ]
        hair = list(self._hair_from_behind())
        return (
            replace(self._skull_from_behind, shape=nape, line=0),
            *(ears + hair if self._hair_hides_ear else hair + ears),
            *self._extras(Depth.ROUND, Depth.FAR),
            *self._hat(Depth.ROUND, Depth.FAR, rear=True),
        )

    @property
    def _top_colour(self) -> Pigment:
        return self.sitter.shade.mixed(self.sitter.hair_colour, self.hair.density)

    @property
    def _hat_colour(self) -> Pigment:
        assert self.hat
        return self.sitter.look.headwear_colour or self.hat.colour

    @property
    def _hair_hides_ear(self) -> bool:
        if self.hat and not self.hat.room.intersects(_BELOW_EAR):
            return False
        return self.hair.covers_ear

    @cached_property
    def _whiskers(self) -> tuple[Part, ...]:
        return tuple(whiskers(self.sitter))

    @cached_property
    def _opening(self) -> Geometry:
        """The hole that a hood or scarf leaves for this face, and for a beard to hang out of."""
        if not (self.hat and self.hat.opening):
            return NOTHING
        beard = (part.shape & drawn(_BELOW_CHIN) for part in self._whiskers)
        return union([self.sitter.fitted(drawn(self.hat.opening)), *beard])

    @cached_property
    def _skull_from_behind(self) -> Part:
        shade = Mark(drawn(_SHADE_FROM_BEHIND), self.sitter.shade)
        return Part(self.sitter.outline, self.sitter.look.skin, (shade,), shadow=0)

    @cached_property
    def _ears(self) -> list[Part]:
        return [] if self.hat and self.hat.covers_ear else [ear(self.sitter)]

    def _grown(self, piece: Piece) -> Geometry:
        """The hair that headwear leaves in view."""
        shape = piece.shape
        if self.hat:
            shape = attached(shape & self.hat.room, self.sitter.outline)
        return scalloped(shape, piece.curl) if piece.curl else shape

    def _lock(self, piece: Piece | None, colour: Pigment) -> list[Part]:
        if piece is None or (shape := self._grown(piece)).is_empty:
            return []
        return [piece.part(colour, shape)]

    def _extras(self, *depths: Depth) -> Iterator[Part]:
        for piece in _at(depths, self.hair.extras):
            yield from self._lock(piece, self.sitter.hair_colour)

    def _hair_from_behind(self) -> Iterator[Part]:
        if top := self.hair.top:
            grown = [self._grown(piece) for piece in (top, self.hair.fall) if piece]
            scalp = self.sitter.outline & drawn(self.hair.scalp)
            yield top.part(self._top_colour, solid(union([*grown, scalp])), rear=True)

    def _hat(self, *depths: Depth, rear: bool = False) -> Iterator[Part]:
        if self.hat is None:
            return
        for piece in _at(depths, self.hat.pieces):
            shape = piece.shape
            if not rear:
                shape = solid(shape - self._opening)
            elif self.hat.rear and piece.depth is Depth.ROUND:
                shape |= self.sitter.outline & drawn(self.hat.rear)
            yield piece.part(self._hat_colour, shape, rear=rear)


@lru_cache(maxsize=64)
def head(look: HeadLook) -> Head:
    return Head(look)


def _at(depths: Iterable[Depth], among: Sequence[Piece]) -> list[Piece]:
    return [piece for depth in depths for piece in among if piece.depth is depth]
