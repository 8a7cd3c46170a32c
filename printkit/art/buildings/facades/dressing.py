"""Fills the bare parts of a wall: first its author's words, then what the outbreak has left."""

from collections.abc import Iterator
from dataclasses import dataclass

from printkit.art.buildings import pen
from printkit.art.buildings.facades import marks
from printkit.art.buildings.facades.clutter import heap
from printkit.art.buildings.facades.finish import Finish
from printkit.art.buildings.facades.room import Room, scattered
from printkit.art.buildings.words import signboard, sprayed
from printkit.art.drawing import Group, group
from printkit.art.geometry import Box

_GRAFFITI_SIDES = ("right", "left", "back", "front")
_OVER_DOORS = 214.0


@dataclass(frozen=True)
class Dresser:
    finish: Finish
    room: Room
    side: str
    width: float
    storey: float
    top: float

    def wording(self) -> Iterator[Group]:
        """Words from the content are never left out: without bare wall they go over the top."""
        facade = self.finish.facade
        if facade.sign and self.side == "front":
            yield self._sign(facade.sign)
        if own := dict(zip(_GRAFFITI_SIDES, facade.graffiti, strict=False)).get(self.side):
            boxes = self._spray_boxes((1, 0.85, 0.7, 0.55, 0.42))
            middle = Box.around((self.width / 2, -self.storey / 5), self.width / 2, self.storey / 5)
            yield self._spray(own, self.room.first_free(boxes) or middle)
        elif facade.wear > 1 and (box := self.room.first_free(self._spray_boxes((0.62, 0.5)))):
            slogans = self.finish.dice("slogans").sample(marks.SLOGANS, len(_GRAFFITI_SIDES))
            yield self._spray(slogans[_GRAFFITI_SIDES.index(self.side)], box)

    def _sign(self, text: str) -> Group:
        boxes = (
            Box.around((self.width / 2, -low - tall / 2), self.width * share, tall)
            for tall in (74, 62, 52, 44, 34)
            for share in (0.8, 0.6, 0.4)
            for low in pen.steps(_OVER_DOORS, min(self.top, self.storey + 160), 6)
        )
        lintel = Box.around(
            (self.width / 2, -self.storey * 0.86), self.width * 0.8, self.storey / 7
        )
        box = self.room.first_free(boxes) or lintel
        board = signboard(text, box, self.finish.trim, self.finish.theme.fallback_fonts)
        return self.room.take(group(pen.cast(board.bounds.polygon, self.finish.colour, 5), board))

    def _spray_boxes(self, shares: tuple[float, ...]) -> Iterator[Box]:
        xs = sorted(pen.steps(20, self.width, 20), key=lambda x: abs(x - self.width / 2))
        for share in shares:
            for wide, tall, height in ((190, 110, 140), (250, 70, 140), (270, 66, 50)):
                for x in xs:
                    yield Box.around((x, -height), wide * share, tall * share)

    def _spray(self, text: str, box: Box) -> Group:
        colour = self.finish.dice(f"spray/{self.side}").choice(marks.SPRAYS)
        return self.room.take(sprayed(text, box, colour, self.finish.theme.fallback_fonts))

    def leavings(self) -> Iterator[Group]:
        facade, dice = self.finish.facade, self.finish.dice(f"leavings/{self.side}")
        ground, reach = Box(0, 0, self.width, 0), pen.box(0, 60, self.width, 190)
        for name in facade.clutter:
            if self.side == "front" or dice.random() < 0.6:
                yield from self.room.place(heap(name), scattered(ground, dice))
        if not facade.wear:
            return
        for heading in dice.sample(marks.NOTICES, 1 + (self.width > 600)):
            poster = marks.notice(heading, self.finish.theme.emblem).turned(dice.uniform(-5, 5))
            yield from self.room.place(poster, scattered(pen.box(0, 125, self.width, 165), dice))
        for mark in dice.sample(marks.DAMAGE, facade.wear):
            yield from self.room.place(mark(), scattered(reach, dice))
        for _ in range(int(self.top / 400) * (facade.wear - 1)):
            anywhere = pen.box(0, 0, self.width, self.top)
            yield from self.room.place(marks.crack(), scattered(anywhere, dice))
        if dice.random() < facade.wear / 5:
            yield from self.room.place(marks.ivy(), scattered(ground, dice))
        for _ in range(facade.wear):
            yield from self.room.place(marks.weeds(), scattered(ground, dice))
