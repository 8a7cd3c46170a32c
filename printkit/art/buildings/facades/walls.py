"""Paints one wall, from the ground to the top of its gable or parapet, in centimetres."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from random import Random

import shapely

from printkit.art.buildings import pen
from printkit.art.buildings.facades import layout, marks, ruin, weathering
from printkit.art.buildings.facades.dressing import Dresser
from printkit.art.buildings.facades.features import DOORS, FEATURES, IRON, WINDOWS, drawn
from printkit.art.buildings.facades.finish import Finish
from printkit.art.buildings.facades.materials import (
    MATERIALS,
    TIMBER_FRAME,
    Texture,
    framing,
    stonework,
)
from printkit.art.buildings.facades.roofings import THATCH
from printkit.art.buildings.facades.room import Room
from printkit.art.buildings.facades.scheme import OAK, State, faded
from printkit.art.buildings.facades.weathering import Opening, Surface
from printkit.art.buildings.model import Exterior
from printkit.art.buildings.pen import FINE, flat, rect
from printkit.art.buildings.spec import Form, Roof
from printkit.art.colour import Pigment
from printkit.art.drawing import Group, Shape, filled_area, group
from printkit.art.geometry import Box, Geometry, Point

_BLEED = 15.0  # a lid is a little wider than its walls
_FASCIA = 14.0
_PLINTH = 22.0
_LEAST_GABLE = 30.0  # the radius of the smallest feature worth drawing
_STATES: tuple[State, ...] = ("whole", "curtained", "lit", "broken", "boarded", "burnt", "haunted")
# For each level of wear, how many cards of each state are in the deck.
_STATES_BY_WEAR = (
    (2, 2, 1, 0, 0, 0, 0),
    (3, 3, 2, 1, 1, 0, 0),
    (1, 2, 1, 2, 2, 1, 1),
    (0, 1, 0, 2, 2, 3, 1),
)


@dataclass(frozen=True, eq=False)
class Wall:
    finish: Finish
    exterior: Exterior
    side: str
    standing: Geometry  # all of it that is card
    seam: float  # the height of the lid's lower edge; 0 without a lid

    @property
    def form(self) -> Form:
        return self.exterior.form

    @cached_property
    def outline(self) -> Geometry:
        """As it was built."""
        return self.exterior.walls[self.side].outline if self.exterior.is_broken else self.standing

    @cached_property
    def broken_edge(self) -> Geometry:
        return self.standing.boundary & self.outline.buffer(-1)

    @cached_property
    def bays(self) -> list[list[layout.Bay]]:
        """Those of each storey."""
        facade, covered = self.finish.facade, self.exterior.walls[self.side].covered
        storeys = range(self.form.storeys)
        return [layout.placed(facade, self.form, self.side, n, covered) for n in storeys]

    @property
    def width(self) -> float:
        return layout.wall_length(self.form, self.side)

    @property
    def storey(self) -> float:
        return 100 * self.form.storey_height

    @property
    def eaves(self) -> float:
        return self.storey * self.form.storeys

    @cached_property
    def top(self) -> float:
        return -Box(*self.outline.bounds).top

    @cached_property
    def room(self) -> Room:
        _, covered, fitted = self.exterior.walls[self.side]
        hidden = covered | fitted
        if self.exterior.is_broken:
            hidden |= (self.outline - self.standing).buffer(ruin.BROKEN_EDGE)
        bare = self._under(_FASCIA + 2) & rect(12, -5, self.width - 12, self.top)
        return Room(bare - hidden, self.outline - hidden)

    def painted(self) -> Group:
        finish = self.finish
        openings: list[Opening] = []
        features = [*self._storeys(openings), *self._gable()]
        shown = {side: wall for side, wall in self.exterior.walls.items() if wall.shows}
        doors = [bay.centre for bay in self.bays[0] if bay.feature in DOORS]
        dresser = Dresser(
            finish, self.room, self.side, self.width, self.storey, self.top, self.seam, shown, doors
        )
        soot = ruin.scorch(finish, self.broken_edge) if self.exterior.is_broken else []
        return group(
            weathering.wall(
                finish, self._surface(), self.side, self._ledges(), openings, self._shade(), soot
            ),
            [self._frame()] if finish.walls == TIMBER_FRAME else [],
            features,
            [ruin.scar(finish, self.outline, self.broken_edge)] if self.exterior.is_broken else [],
            dresser.wording(),
            self._drainpipe(),
            dresser.leavings(),
        )

    def _surface(self) -> Surface:
        finish, whole = self.finish, self._under(-_BLEED)
        trimmings = group(self._dressings(), self._roofline())
        bare = whole - filled_area(trimmings)
        texture = MATERIALS[finish.walls].pattern(
            self.width, self.top, finish.colour, finish.dice(f"wall/{self.side}")
        )
        layers = (each.clipped(bare) if each.items and bare.area else group() for each in texture)
        return Surface(group(flat(whole, finish.colour), trimmings), Texture(*layers))

    def _frame(self) -> Group:
        ends = [[(x - wide / 2, x + wide / 2) for _, x, wide in row] for row in self.bays]
        footing = stonework(self.width, 27, pen.STEEL, self.finish.dice("footing")).lines
        timbers = framing(self.width, self.top, self.storey, ends)
        return group(footing, timbers.clipped(self._under(_FASCIA + 1) - self._band(-100, 18)))

    def _ledges(self) -> list[list[Point]]:
        """The skyline, and the course at each floor."""
        corners = shapely.get_coordinates(self.outline.convex_hull).tolist()
        skyline = sorted({(x, y) for x, y in corners if y < -1 and 1 < x < self.width - 1})
        left, right = (
            min((y for x, y in corners if abs(x - end) < 3), default=-self.eaves)
            for end in (0, self.width)
        )
        floors = pen.steps(self.storey, self.eaves + (self.form.roof is Roof.FLAT), self.storey)
        return [
            [(0, left), *skyline, (self.width, right)],
            *([(0, -floor), (self.width, -floor)] for floor in floors),
        ]

    def _shade(self) -> list[Geometry]:
        """Under the eaves, and round whatever stands against the wall."""
        _, covered, fitted = self.exterior.walls[self.side]
        reach = 0 if self.form.roof is Roof.FLAT else min(60 * self.form.overhang, 30)
        beside = pen.shifted((covered | fitted).buffer(9, join_style="mitre"), 5, -7)
        return [self._under(_FASCIA) - self._under(_FASCIA + 13 + reach), beside]

    def _under(self, drop: float) -> Geometry:
        """All that lies more than `drop` below the skyline, running on past both ends."""
        return pen.shifted(self._widened, 0, -drop) | self._band(-100, 1 - min(drop, 0))

    @cached_property
    def _widened(self) -> Geometry:
        ends = pen.repeated(self.outline, (-_BLEED, _BLEED)) - rect(0, -1, self.width, self.top + 1)
        return self.outline | ends

    def _band(self, low: float, high: float) -> Geometry:
        return rect(-_BLEED, low, self.width + _BLEED, high)

    def _dressings(self) -> Group:
        corners, colour = MATERIALS[self.finish.walls].corners, self.finish.colour
        floors = pen.steps(self.storey, self.eaves + 1, self.storey)
        if self.form.roof is not Roof.FLAT:
            floors.pop()
        if self.finish.walls == TIMBER_FRAME:
            return group(flat(self._band(-_BLEED, 28), pen.STEEL))
        stripe = flat(self._band(44, 60) | self._band(66, 70), self.finish.trim.lighter(0.2))
        return group(
            [corners(self.width, self.top)] if corners else [],
            (flat(self._band(floor - 15, floor), colour.darker(0.45)) for floor in floors),
            (_edged(self._band(floor - 7, floor + 4), pen.STONE) for floor in floors),
            [stripe] if self.finish.walls == "concrete" else [],
            _edged(self._band(-_BLEED, _PLINTH), colour.mixed(pen.IRON, 0.25)),
        )

    def _roofline(self) -> Group:
        finish = self.finish
        board = pen.WHITE if finish.walls in ("siding", "planks") else finish.trim.lighter(0.15)
        edge = self._under(-_BLEED) - self._under(_FASCIA)
        return group(_edged(edge, OAK if finish.is_old else faded(board, finish.facade.wear)))

    def _storeys(self, openings: list[Opening]) -> Iterator[Group]:
        """Adds to `openings` the place of each."""
        finish, dice = self.finish, self.finish.dice(f"windows/{self.side}")
        states = _states(finish, dice)
        for storey, bays in enumerate(self.bays):
            for name, centre, width in bays:
                height = layout.height_of(name, self.storey)
                state = next(states) if name in WINDOWS else "whole"
                opening = pen.span(width, storey * self.storey, storey * self.storey + height)
                opening = pen.shifted(opening, centre)
                if self.exterior.is_broken and not self.standing.covers(opening):
                    state = "burnt" if name in WINDOWS else "whole"
                alternate = state in ("broken", "boarded") and dice.random() < 0.5
                slot = finish.slot(width, height)._replace(state=state, alternate=alternate)
                feature = pen.at(drawn(name, slot), centre, storey * self.storey)
                if name != "blank":
                    openings.append(Opening(feature.bounds, state == "burnt", name in IRON))
                    yield self.room.take(feature)
                if name in DOORS and not (self.side == "front" and finish.facade.sign):
                    lamp = marks.lantern() if finish.is_old else marks.lamp()
                    yield from self.room.place(lamp, [(centre, -height - 32)])

    def _gable(self) -> Iterator[Group]:
        """Its feature, made small enough for the largest circle that the gable holds."""
        finish, half, rise = self.finish, self.width / 2, self.top - self.eaves - 2 * _FASCIA
        radius = half * rise / (half + math.hypot(half, rise))
        name = finish.facade.gable
        kind = FEATURES[name]
        feature = drawn(name, finish.slot(kind.width, kind.height))
        if self.form.roof is Roof.GABLE and radius >= _LEAST_GABLE and feature.items:
            size = min(1.65 * radius, max(feature.bounds.width, feature.bounds.height))
            middle = half, -self.eaves - radius
            box, (_, covered, fitted) = (
                Box.around(middle, size, size),
                self.exterior.walls[self.side],
            )
            if (self.standing - covered - fitted).covers(box.grown(-size / 6).polygon):
                yield self.room.take(feature.fitted(box))

    def _drainpipe(self) -> Iterator[Group]:
        has_gutter = self.form.roof is Roof.FLAT or self.top < self.eaves + 10
        if has_gutter and not self.finish.is_old and self.finish.roofing != THATCH:
            pipe = marks.drainpipe(self.eaves - _FASCIA - 4, self.finish.colour)
            yield from self.room.place(pipe, [(self.width - 25, 0), (25, 0)])


def _states(finish: Finish, dice: Random) -> Iterator[State]:
    """Dealt like cards, so that no wall has a run of the rarer ones."""
    wear, deck = finish.facade.wear, _STATES_BY_WEAR[finish.facade.wear]
    # Without an outbreak nothing lurks, and a house with a little wear is still lived in.
    unwanted = ("haunted", "broken", "boarded") if wear == 1 else ("haunted",)
    while True:
        for state in dice.sample(_STATES, sum(deck), counts=deck):
            yield "lit" if finish.theme.neutral and state in unwanted else state


def _edged(band: Geometry, colour: Pigment) -> Shape:
    """Not in ink, since a black line the length of a wall looks like a cut."""
    return Shape(band, colour, colour.darker(0.6), FINE)
