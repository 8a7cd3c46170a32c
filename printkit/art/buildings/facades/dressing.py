"""Fills the bare parts of a wall: first its author's words, then what the outbreak has left."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from random import Random

from printkit.art.buildings import pen
from printkit.art.buildings.facades import marks
from printkit.art.buildings.facades.clutter import heap
from printkit.art.buildings.facades.finish import Finish
from printkit.art.buildings.facades.materials import MATERIALS, TIMBER_FRAME
from printkit.art.buildings.facades.room import Room, scattered
from printkit.art.buildings.facades.scheme import OAK, faded
from printkit.art.buildings.facades.stains import soiled
from printkit.art.buildings.model import Elevation
from printkit.art.buildings.words import painted_on, signboard, sprayed
from printkit.art.colour import Role
from printkit.art.drawing import Group, group
from printkit.art.geometry import Box
from printkit.i18n import gettext

_SIDES_FOR_WORDS = ("right", "left", "back", "front")
_OVER_DOORS = 214.0
_SIGN_SHADOW = 5.0
_SPRAYS = (Role.DANGER, Role.INK)  # roles, which stay dark in every ink mode
_TAKES_ANY_SPRAY = 0.72  # the luma of the darkest wall on which both can be read
_HALO = 5.0  # keeps joints and dirt out of the letters
_LONG_WALL = 600.0  # that has a second notice
_CLUTTER_ELSEWHERE = 0.55  # the chance that a thing at the front is on another wall too

_Leaving = tuple[Group, float, float]  # with the least and greatest height to put it at


def signed_side(shown: Collection[str]) -> str:
    return next((side for side in ("front", "back", "right") if side in shown), "left")


@dataclass(frozen=True)
class Dresser:
    finish: Finish
    room: Room
    side: str
    width: float
    storey: float
    top: float
    seam: float
    shown: Mapping[str, Elevation]  # the walls that no other block hides
    doors: Sequence[float]  # the middle of each

    def wording(self) -> Iterator[Group]:
        """Words from the content are never left out: without bare wall they go over the top."""
        facade = self.finish.facade
        if facade.sign and self.side == signed_side(self.shown):
            yield self._sign(facade.sign)
        shown = (side for side in _SIDES_FOR_WORDS if side in self.shown)
        sides = sorted(shown, key=lambda side: not self.shown[side].covered.is_empty)
        if own := dict(zip(sides, facade.graffiti, strict=False)).get(self.side):
            boxes = self._spray_boxes((1, 0.85, 0.7, 0.55, 0.42))
            middle = Box.around((self.width / 2, -self.storey / 5), self.width / 2, self.storey / 5)
            yield self._spray(own, self.room.first_free(boxes) or self.room.showing(middle))
        elif not self.finish.theme.neutral and (slogan := self._slogan()):
            box = self.room.first_free(self._spray_boxes((0.6,)))
            if box:
                yield self._spray(gettext(slogan), box)

    def _slogan(self) -> str | None:
        """The more wear, the more walls have one; no two have the same."""
        dice, count = self.finish.dice("slogans"), max(0, self.finish.facade.wear - 1)
        sides, slogans = dice.sample(_SIDES_FOR_WORDS, count), dice.sample(marks.SLOGANS, count)
        return dict(zip(sides, slogans, strict=True)).get(self.side)

    def _sign(self, text: str) -> Group:
        boxes = (
            Box.around((x, -low - tall / 2), self.width * share, tall)
            for tall in (74, 62, 52, 44, 34)
            for share in (0.8, 0.6, 0.4)
            for x in (self.width / 2, *self.doors)
            for low in pen.steps(_OVER_DOORS, min(self.top, self.storey + 160), 6)
            if not low - _SIGN_SHADOW < self.seam < low + tall
        )
        lintel = Box.around(
            (self.width / 2, -self.storey * 0.86), self.width * 0.8, self.storey / 7
        )
        box = self.room.first_free(boxes) or self.room.showing(lintel)
        finish, wear = self.finish, self.finish.facade.wear
        board = signboard(text, box, faded(finish.trim, wear))
        shadow = pen.shadow(board.bounds.polygon, finish.colour.darker(0.5), _SIGN_SHADOW)
        *paint, letters = board.items
        dirty = soiled(group(paint), board.bounds, wear, finish.dice("sign"))
        return self.room.take(group(shadow, dirty, letters))

    def _spray_boxes(self, shares: tuple[float, ...]) -> Iterator[Box]:
        xs = sorted(pen.steps(20, self.width, 20), key=lambda x: abs(x - self.width / 2))
        for share in shares:
            for wide, tall, height in ((190, 110, 140), (250, 70, 140), (270, 66, 50)):
                for x in xs:
                    yield Box.around((x, -height), wide * share, tall * share)

    def _spray(self, text: str, box: Box) -> Group:
        letters = sprayed(text, box)
        wall = OAK if self.finish.walls == TIMBER_FRAME else self.finish.colour
        if wall.luma < _TAKES_ANY_SPRAY:  # White shows on its dirt too.
            return self.room.take(painted_on(letters, pen.DARK))
        colour = self.finish.dice(f"spray/{self.side}").choice(_SPRAYS)
        return self.room.take(group(pen.stroke(letters, wall, _HALO), pen.flat(letters, colour)))

    def leavings(self) -> Iterator[Group]:
        """As many as there is room for."""
        dice = self.finish.dice(f"leavings/{self.side}")
        for thing, low, high in (*self._underfoot(dice), *self._on_the_wall(dice)):
            spots = scattered(pen.box(0, low, self.width, high), dice)
            yield from self.room.place(thing, spots, gap=4)

    def _underfoot(self, dice: Random) -> Iterator[_Leaving]:
        facade = self.finish.facade
        for name in facade.clutter:
            if self.side == "front" or dice.random() < _CLUTTER_ELSEWHERE:
                yield heap(name), 0, 0
        if dice.random() < facade.wear / 6:
            yield marks.ivy(), 0, 0
        for _ in range(dice.randint(0, facade.wear)):
            yield marks.weeds(), 0, 0

    def _on_the_wall(self, dice: Random) -> Iterator[_Leaving]:
        finish, wear = self.finish, self.finish.facade.wear
        if not wear:
            return
        if not finish.theme.neutral:
            yield from self._of_the_outbreak(dice)
        if MATERIALS[finish.walls].masonry and dice.random() < (wear - 1) / 2:
            yield marks.breach(finish.colour), 60, self.top

    def _of_the_outbreak(self, dice: Random) -> Iterator[_Leaving]:
        finish, wear = self.finish, self.finish.facade.wear
        if wear > 1 and self.side == finish.dice("placard").choice(_SIDES_FOR_WORDS):
            yield marks.placard(finish.theme), 120, self.storey
        for heading in dice.sample(marks.NOTICES, 1 + (self.width > _LONG_WALL)):
            notice = marks.notice(gettext(heading), finish.theme)
            yield notice.turned(dice.uniform(-5, 5)), 120, 170
        for mark in dice.sample(marks.DAMAGE, wear):
            yield mark(), 60, 200
