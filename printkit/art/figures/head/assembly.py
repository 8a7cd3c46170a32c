"""Puts a head together, from the front and from behind."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache, cached_property, lru_cache, partial

import numpy as np
import shapely

from printkit.art.colour import Pigment
from printkit.art.figures.head.beards import beard
from printkit.art.figures.head.face import ears, face, face_outline
from printkit.art.figures.head.look import (
    FACIAL_HAIR,
    GLASSES,
    HAIR,
    HEADWEAR,
    MASKS,
    WEAR,
    HeadLook,
)
from printkit.art.figures.head.model import HeadModel
from printkit.art.figures.head.pieces import Piece, pieces
from printkit.art.figures.head.strokes import Points, attached, cleaned, warped
from printkit.art.figures.head.textures import scalloped
from printkit.art.figures.head.views import PROFILE, Front, View
from printkit.art.figures.parts import NOTHING, Part, drawn
from printkit.art.figures.svg_parts import toned
from printkit.art.geometry import IDENTITY, Geometry, ellipse, union
from printkit.art.svg import Svg

_NAPE = "M-6 -3H4V2Q3 4.6 -1 4.8Q-4 4.8 -6 3Z"  # where the neck runs into the skull
_SCALP = "M-9 -10H8V-5Q5 -3.4 5.3 .6H4.2L3 1.6Q2.6 3.6 1.6 4.8L.6 4.5L-.4 5.3L-2.6 5.2L-9 4Z"
# Hair is pressed to the skull under a hat's band, and spreads out again below it.
_BELOW_BAND = "M-7.4 -3L6 -4.4C8.6 -3 10.6 -.4 11 5V20H-14V4C-13 -1 -10 -1.6 -7.4 -3Z"
_BELOW_CHIN = "M-1.5 7H6V24H-1.5Z"
_SHADE_FROM_BEHIND = "M-10 -10H-2.4C-6.4 -6 -6 1 -1 2.6Q2 3 3.6 2.4Q4.4 6 3 16H-10Z"
_BELOW_EAR = shapely.Point(-6.2, 3)
_SKULL = ellipse((0, 0), 7, 8.5)
_FAR_SIDE_IN_PROFILE = shapely.Polygon([(5.3, -2.6), (14, -1), (14, 20), (4, 20)])
_CROWN = shapely.box(-3, -20, 0, 0)
_TO_OTHER_EAR = IDENTITY.scaled(-0.8, 1).moved(0.5, 0)
_BALD, _USUAL_HAIR, _TALLEST_HAIR = 8.9, 9.7, 12.8  # above the eyes


class Head:
    """Parts from the farthest to the nearest, all in the front's coordinates.

    The body goes between `behind` and `front`, and likewise between the two for the back view.
    """

    def __init__(self, look: HeadLook) -> None:
        self.look, self.model = look, HeadModel(look)
        self.hair, self.hat = HAIR[look.hair], HEADWEAR[look.headwear]

    @cached_property
    def behind(self) -> tuple[Part, ...]:
        lining = []
        if not self._opening.is_empty:
            hood = self._pieces(self.hat, "parts")[0]
            colour = hood.part(self.look.headwear_colour, hood.shape).colour
            lining.append(Part(cleaned(self._opening & hood.shape), toned(colour, -0.62), shadow=0))
        fall = self._hair("fall", toned(self.model.hair_colour, -0.55))
        if self.model.view.turn is PROFILE:
            fall += *self._hair("top", self._top_colour), *self._hair("parts")
        return *self._hat("fall"), *lining, *fall, *self._hair("behind"), *self._hat("behind")

    @cached_property
    def front(self) -> tuple[Part, ...]:
        top = [*self._strands, *self._hair("top", self._top_colour, near=True)]
        on_face = [*self._beard, *self._ears, *self._worn("face")]
        return (
            face(self.model),
            *(on_face + top if self._hair_hides_ear else top + on_face),
            *self._hair("parts", near=True),
            *(self._ears if self.model.own_ears else ()),
            *self._worn("parts"),
            *self._hat("parts"),
            *self._hat("face"),
        )

    @cached_property
    def back_behind(self) -> tuple[Part, ...]:
        hidden = [*self._hat("face", rear=True), *self._worn("face"), *self._strands, *self._ears]
        plain = [replace(part, marks=()) for part in self._beard]
        # A beard shows along the jaw; a moustache alone is out of sight.
        if FACIAL_HAIR[self.look.facial_hair].layer("growth"):
            return *hidden, self._skull_from_behind, *plain
        return *hidden, *plain, self._skull_from_behind

    @cached_property
    def back_front(self) -> tuple[Part, ...]:
        skull, hair = self.model.outline, list(self._hair_from_behind())
        nape = skull.buffer(-0.25, quad_segs=2) & drawn(_NAPE)
        other_ear = [
            Part(_TO_OTHER_EAR.apply(one.shape) & skull, one.colour, (), 0.5, one.line)
            for one in self._ears[:1]
        ]
        return (
            replace(self._skull_from_behind, shape=nape, line=0),
            *(other_ear + hair if self._hair_hides_ear else hair + other_ear),
            *self._hair("parts"),
            *self._hair("behind"),
            *self._worn("parts", rear=True),
            *(
                part
                for layer in ("parts", "behind", "fall")
                for part in self._hat(layer, rear=True)
            ),
        )

    def _pieces(self, svg: Svg, layer: str) -> tuple[Piece, ...]:
        front = Front.SIDES if svg is self.hair else Front.MIRRORED
        return pieces(svg, layer, self.model.view, Front.PLAIN if layer == "behind" else front)

    @property
    def _top_colour(self) -> Pigment:
        density = float(self.hair.settings.get("density", 1))
        return self.model.shade.mixed(self.model.hair_colour, density)

    @property
    def _room(self) -> Geometry | None:
        return _room(self.hat, self.model.view)

    @property
    def _hair_hides_ear(self) -> bool:
        is_long = "ears" in self.hair.settings and not self.model.own_ears
        return is_long and (self._room is None or self._room.intersects(_BELOW_EAR))

    @cached_property
    def _beard(self) -> list[Part]:
        return beard(self.model)

    @cached_property
    def _ears(self) -> list[Part]:
        is_covered = any("ears" in svg.settings for svg in (self.hat, MASKS[self.look.mask]))
        return [] if is_covered or self._hair_hides_ear else ears(self.model)

    @cached_property
    def _opening(self) -> Geometry:
        """The hole that a hood or scarf leaves for this face, and for a beard to hang out of."""
        if not self.hat.layer("opening"):
            return NOTHING
        hole = self.model.fitted(self.hat.layers["opening"].area, Front.MIRRORED)
        below = self.model.view.turned(drawn(_BELOW_CHIN))
        if self.model.view.turn is PROFILE:  # The far rim makes way for the nose.
            hole = (hole | IDENTITY.moved(2.4, 0).apply(hole)).convex_hull
        return union([hole, *(part.shape & below for part in self._beard)])

    @cached_property
    def _skull_from_behind(self) -> Part:
        return Part(face_outline(self.model), self.look.skin, shade=drawn(_SHADE_FROM_BEHIND))

    @cached_property
    def _strands(self) -> list[Part]:
        """Locks that wear brings down over the brow, from hair that is long and straight enough."""
        tops = self._pieces(self.hair, "top")
        is_loose = tops and tops[0].locks and "scalp" not in self.hair.layers
        if not is_loose or self._room is not None:
            return []
        locks = pieces(WEAR[self.look.wear], "top", self.model.view, Front.PLAIN)
        colour, hair = self.model.hair_colour, tops[0].shape
        return [
            lock.part(colour, outside) for lock in locks if (outside := cleaned(lock.shape - hair))
        ]

    def _hair(self, layer: str, colour: Pigment | None = None, *, near: bool = False) -> list[Part]:
        """`near` leaves out what hangs beyond a face in profile, which `behind` shows."""
        grown = [(piece, _grown(piece, self.hat)) for piece in self._pieces(self.hair, layer)]
        if self.model.view.turn is PROFILE and near:
            far_side = self.model.view.tilted(_FAR_SIDE_IN_PROFILE)
            grown = [(piece, cleaned(shape - far_side)) for piece, shape in grown]
        colour = colour or self.model.hair_colour
        return [piece.part(colour, shape) for piece, shape in grown if not shape.is_empty]

    def _hair_from_behind(self) -> Iterator[Part]:
        if tops := self._pieces(self.hair, "top"):
            grown = (_grown(each, self.hat) for each in tops + self._pieces(self.hair, "fall"))
            scalp = self.hair.layers["scalp"].area if self.hair.layer("scalp") else drawn(_SCALP)
            shape = cleaned(union([*grown, self.model.outline & scalp]))
            yield tops[0].part(self._top_colour, shape, rear=True)

    def _worn(self, layer: str, *, rear: bool = False) -> Iterator[Part]:
        """Glasses, and what is fitted to the face: a mask, a cigarette, a bandage."""
        look = self.look
        for svg in (*self.model.marks, MASKS[look.mask], WEAR[look.wear]):
            for piece in self._pieces(svg, layer):
                fitted = replace(piece, stretch=self.model.stretched)
                yield fitted.part(None, fitted.shape, rear=rear, skin=self.model.skin)
        for piece in self._pieces(GLASSES[look.glasses], layer):
            yield piece.part(None, piece.shape)

    def _hat(self, layer: str, *, rear: bool = False) -> Iterator[Part]:
        for index, piece in enumerate(self._pieces(self.hat, layer)):
            is_main = (layer, index) == ("parts", 0)
            if self.hat.settings.get("hair") == "under":
                piece = replace(piece, stretch=partial(warped, move=self._over_hair))
            shape = piece.shape
            if is_main and not rear and not self._opening.is_empty:
                shape = cleaned(shape - self._opening)
            elif is_main and rear and self.hat.layer("scalp"):
                shape |= self.model.outline & self.hat.layers["scalp"].area
            yield piece.part(self.look.headwear_colour, shape, rear=rear)

    def _over_hair(self, points: Points) -> Points:
        """Grows a hat that perches on the hair to the size of this hair."""
        crowns = (top.outline.area & _CROWN for top in self._pieces(self.hair, "top"))
        heights = [-crown.bounds[1] for crown in crowns if not crown.is_empty]
        size = min(max([_BALD, *heights]), _TALLEST_HAIR) / _USUAL_HAIR
        return np.asarray(points * np.interp(points[:, 1:], (0, 12), (size, 1)))


@lru_cache(maxsize=64)
def head(look: HeadLook) -> Head:
    return Head(look)


@cache
def _room(hat: Svg, view: View) -> Geometry | None:
    """Where headwear lets hair show, unless that is everywhere."""
    if shows := hat.settings.get("hair"):
        return NOTHING if shows == "none" else None
    room = hat.layers["room"].area if hat.layer("room") else drawn(_BELOW_BAND)
    return view.turned(room, Front.MIRRORED)


@lru_cache(maxsize=512)
def _grown(hair: Piece, hat: Svg) -> Geometry:
    """As much of a piece of hair as the headwear leaves in view."""
    shape, curl = hair.shape, hair.outline.settings.get("curl")
    if (room := _room(hat, hair.view)) is not None:
        shape = attached(shape & room, _SKULL)
    return scalloped(shape, float(curl)) if curl else shape
