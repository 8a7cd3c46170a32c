"""Puts a head together, from the front and from behind."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

import shapely

from printkit.art.colour import Pigment
from printkit.art.figures.head.facial_hair import FACIAL_HAIR, stubble, whiskers
from printkit.art.figures.head.glasses import spectacles
from printkit.art.figures.head.hair import HAIR, Hair
from printkit.art.figures.head.headwear import HEADWEAR, Headwear
from printkit.art.figures.head.look import Head, HeadLook
from printkit.art.figures.head.mouth import mouth
from printkit.art.figures.head.pieces import Depth, Piece
from printkit.art.figures.head.sitter import Sitter
from printkit.art.figures.head.skin import complexion, ear
from printkit.art.figures.head.strokes import attached, drawn, solid, toned
from printkit.art.figures.head.textures import scalloped
from printkit.art.figures.parts import Mark, Part
from printkit.art.geometry import IDENTITY, Geometry, union

_NAPE = "M-6 -3H4V2Q3 4.6 -1 4.8Q-4 4.8 -6 3Z"  # where the neck runs into the skull
_BELOW_CHIN = "M-1.5 7H6V24H-1.5Z"
_BELOW_EAR = shapely.Point(-5, 3)
_SHADE_FROM_BEHIND = "M-10 -10H-2.4C-6.4 -6 -6 1 -1 2.6Q2 3 3.6 2.4Q4.4 6 3 16H-10Z"
_TO_OTHER_EAR = IDENTITY.scaled(-0.8, 1).moved(0.5, 0)


@lru_cache(maxsize=64)
def head(look: HeadLook) -> Head:
    sitting = _Sitting(Sitter(look), HAIR[look.hair], HEADWEAR[look.headwear])
    return Head(
        tuple(sitting.behind()),
        tuple(sitting.front()),
        tuple(sitting.back_behind()),
        tuple(sitting.back_front()),
    )


@dataclass(frozen=True)
class _Sitting:
    sitter: Sitter
    hair: Hair
    hat: Headwear | None

    def behind(self) -> Iterator[Part]:
        if self.hat and self.hat.opening:
            lining = solid(self._opening & self.hat.pieces[0].shape)
            yield Part(lining, toned(self._hat_colour, -0.6), shadow=0)
        if self.hair.fall:
            yield from self._lock(self.hair.fall, toned(self.sitter.hair_colour, -0.35))
        yield from self._extras(Depth.FAR)
        yield from self._hat(Depth.FAR)

    def front(self) -> Iterator[Part]:
        top = list(self._lock(self.hair.top, self._top_colour)) if self.hair.top else []
        extras, hat = list(self._extras(Depth.ROUND)), list(self._hat(Depth.ROUND, Depth.NEAR))
        shaved = self.hair.density < 1
        overhang = union(part.shape for part in (hat if shaved else [*top, *extras, *hat]))
        marks = (*complexion(self.sitter, overhang, stubble(self.sitter)), *mouth(self.sitter))
        yield Part(self.sitter.outline, self.sitter.lit, marks, shadow=0)
        on_face = [*self._whiskers, *self._ears(), *spectacles(self.sitter.look.glasses)]
        yield from (*on_face, *top) if self._hair_hides_ear else (*top, *on_face)
        yield from (*extras, *hat)

    def back_behind(self) -> Iterator[Part]:
        yield from self._hat(Depth.NEAR, rear=True)
        yield from spectacles(self.sitter.look.glasses)
        yield from self._ears()
        style = FACIAL_HAIR[self.sitter.look.facial_hair]
        plain, skull = [replace(part, marks=()) for part in self._whiskers], self._skull_from_behind
        # A beard shows along the jaw; a moustache alone is out of sight.
        yield from (skull, *plain) if style and style.bulk else (*plain, skull)

    def back_front(self) -> Iterator[Part]:
        nape = self.sitter.outline.buffer(-0.25, quad_segs=2) & drawn(_NAPE)
        yield replace(self._skull_from_behind, shape=nape, line=0)
        ears = [replace(e, marks=(), shadow=0.5).placed(_TO_OTHER_EAR) for e in self._ears()]
        hair = list(self._hair_from_behind())
        ears = [replace(e, shape=e.shape & self.sitter.outline) for e in ears]
        yield from (*ears, *hair) if self._hair_hides_ear else (*hair, *ears)
        yield from self._extras(Depth.ROUND, Depth.FAR)
        yield from self._hat(Depth.ROUND, Depth.FAR, rear=True)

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
            return shapely.Polygon()
        beard = (part.shape & drawn(_BELOW_CHIN) for part in self._whiskers)
        return union([self.sitter.fitted(drawn(self.hat.opening)), *beard])

    @cached_property
    def _skull_from_behind(self) -> Part:
        shade = Mark(drawn(_SHADE_FROM_BEHIND), self.sitter.shade)
        return Part(self.sitter.outline, self.sitter.look.skin, (shade,), shadow=0)

    def _ears(self) -> list[Part]:
        return [] if self.hat and self.hat.covers_ear else [ear(self.sitter)]

    def _grown(self, piece: Piece) -> Geometry:
        """The hair that headwear leaves in view."""
        shape = piece.shape
        if self.hat:
            shape = attached(shape & self.hat.room, self.sitter.outline)
        return scalloped(shape, piece.curl) if piece.curl else shape

    def _lock(self, piece: Piece, colour: Pigment) -> Iterator[Part]:
        if not (shape := self._grown(piece)).is_empty:
            yield piece.part(colour, shape)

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


def _at(depths: Iterable[Depth], among: Sequence[Piece]) -> list[Piece]:
    return [piece for depth in depths for piece in among if piece.depth is depth]
