"""Puts a head together, from the front and from behind."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

import shapely

from printkit.art.colour import Pigment
from printkit.art.figures.head.facial_hair import stubble, whiskers
from printkit.art.figures.head.glasses import spectacles
from printkit.art.figures.head.hair import HAIR, Hair
from printkit.art.figures.head.headwear import HEADWEAR, Headwear
from printkit.art.figures.head.look import Head, HeadLook
from printkit.art.figures.head.mouth import mouth
from printkit.art.figures.head.pieces import Depth, Piece
from printkit.art.figures.head.sitter import Sitter
from printkit.art.figures.head.skin import complexion, ear
from printkit.art.figures.head.strokes import drawn, solid, toned
from printkit.art.figures.parts import Part
from printkit.art.geometry import IDENTITY, Geometry, pieces, union

_SKULL = "M-9 -10H8V1L3.6 2.4Q2.4 4.4 1 4.8Q-1.6 5.4 -4.4 4.4L-9 4Z"  # what the neck goes under
_BEHIND_HAT = "M-9 -9H8V-3.4Q0 -1.2 -9 -1.6Z"  # the least of the skull that a hat hides from behind
_TO_OTHER_EAR = IDENTITY.scaled(-0.8, 1).moved(0.5, 0)


@lru_cache(maxsize=256)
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
        if self.hat and self.hat.lining:
            yield Part(drawn(self.hat.lining), toned(self._hat_colour, -0.6), shadow=0)
        if self.hair.fall:
            yield from self._lock(self.hair.fall, toned(self._look.hair_colour, -0.35))
        yield from self._extras(Depth.FAR)
        yield from self._hat(Depth.FAR)

    def front(self) -> Iterator[Part]:
        top = list(self._lock(self.hair.top, self._top_colour)) if self.hair.top else []
        worn = [*self._extras(Depth.ROUND), *self._hat(Depth.ROUND, Depth.NEAR)]
        shading = [*top, *worn] if self.hair.density == 1 else self._hat(Depth.ROUND, Depth.NEAR)
        overhang = union(part.shape for part in shading)
        marks = (*complexion(self.sitter, overhang, stubble(self.sitter)), *mouth(self.sitter))
        yield Part(self.sitter.outline, self._look.skin, marks, shadow=0)
        ears = [] if self.hat and self.hat.covers_ear else [ear(self.sitter)]
        if self.hair.covers_ear and self._has_hair_on_ear:
            yield from (*ears, *self._face_worn, *top)
        else:
            yield from (*top, *self._face_worn, *ears)
        yield from worn

    def back_behind(self) -> Iterator[Part]:
        yield from self._hat(Depth.NEAR, rear=True)
        yield Part(self.sitter.outline, self._look.skin)
        yield from (replace(part, marks=()) for part in self._face_worn)

    def back_front(self) -> Iterator[Part]:
        skull = self.sitter.outline & drawn(_SKULL)
        yield Part(skull, self._look.skin, line=0.5)
        other_ear = replace(ear(self.sitter), marks=(), shadow=0.5).placed(_TO_OTHER_EAR)
        hair = list(self._hair_from_behind())
        yield from (other_ear, *hair) if self.hair.covers_ear else (*hair, other_ear)
        yield from self._extras(Depth.ROUND, Depth.FAR)
        yield from self._hat_from_behind()
        yield from self._hat(Depth.FAR, rear=True)

    @property
    def _look(self) -> HeadLook:
        return self.sitter.look

    @property
    def _top_colour(self) -> Pigment:
        return self.sitter.shade.mixed(self._look.hair_colour, self.hair.density)

    @property
    def _hat_colour(self) -> Pigment:
        assert self.hat
        return self._look.headwear_colour or self.hat.colour

    @property
    def _has_hair_on_ear(self) -> bool:
        return self._room is None or self._room.intersects(shapely.Point(-5, 3))

    @cached_property
    def _face_worn(self) -> tuple[Part, ...]:
        return *whiskers(self.sitter), *spectacles(self._look.glasses)

    @cached_property
    def _room(self) -> Geometry | None:
        """Where hair may be; None is anywhere."""
        if self.hat is None:
            return None
        return drawn(self.hat.room) if self.hat.room else shapely.Polygon()

    def _trimmed(self, shape: Geometry) -> Geometry:
        """What is left of hair under the headwear, less any scraps cut off from the head."""
        if self._room is None:
            return shape
        scraps = pieces(solid(shape & self._room))
        anchor = self.sitter.outline
        return union(s for s in scraps if s.intersection(anchor).area > 0.05)

    def _lock(self, piece: Piece, colour: Pigment) -> Iterator[Part]:
        if not (shape := self._trimmed(piece.shape)).is_empty:
            yield piece.part(colour, shape)

    def _extras(self, *depths: Depth) -> Iterator[Part]:
        for depth in depths:
            for piece in self.hair.extras:
                if piece.depth is depth:
                    yield from self._lock(piece, self._look.hair_colour)

    def _hat(self, *depths: Depth, rear: bool = False) -> Iterator[Part]:
        for piece in self.hat.pieces if self.hat else ():
            if piece.depth in depths:
                yield piece.part(self._hat_colour, piece.shape, rear=rear)

    def _hair_from_behind(self) -> Iterator[Part]:
        top, fall = self.hair.top, self.hair.fall
        if top is None:
            return
        grown = [self._trimmed(piece.shape) for piece in (top, fall) if piece]
        scalp = self.sitter.outline & drawn(self.hair.scalp)
        yield top.part(self._top_colour, solid(union([*grown, scalp])), rear=True)

    def _hat_from_behind(self) -> Iterator[Part]:
        if self.hat is None:
            return
        rounds = [piece for piece in self.hat.pieces if piece.depth is Depth.ROUND]
        lining = self.hat.lining
        closure = drawn(lining) if lining else self.sitter.outline & drawn(_BEHIND_HAT)
        yield rounds[0].part(self._hat_colour, rounds[0].shape | closure, rear=True)
        yield from (piece.part(self._hat_colour, piece.shape, rear=True) for piece in rounds[1:])
