"""A setting as a wide scene: its view, its file in `artwork/surrounds`, light and weather."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, partial
from itertools import cycle, product
from random import Random
from typing import NamedTuple

import shapely

from printkit.art import chance
from printkit.art.buildings.pen import BLOOD, WHITE, segments
from printkit.art.colour import Colour, Pigment, Role
from printkit.art.drawing import Group, Item, Shape, group, restyled
from printkit.art.figures.horde import townsperson
from printkit.art.geometry import (
    IDENTITY,
    Box,
    Geometry,
    Transform,
    ellipse,
    pieces,
    polygon,
    union,
)
from printkit.art.scenes.inking import GLOWING, grime, inked
from printkit.art.settings import SETTINGS, Time, Weather, tint
from printkit.art.svg import Folder

SURROUNDS = Folder("surrounds", lambda svg: svg)
SIZE = Box(0, 0, 242, 90)
WING = 32  # how much of each end folds forward

_GROUND = 76  # how far down the view stands
_VIEW_WIDTH, _VIEW_HEIGHT = 160, 40
_OUTDOORS, _INDOORS = 1.3, 1.5125  # how much a view is enlarged
_WINDOW, _LAMP, _UNLIT = map(Pigment.of, ("#cfe2e8", "#fbe48e", "#565b70"))
_LAMPLIGHT, _MIST = Pigment.of("#fff8dc"), Pigment.of("#eef0ee")
_UNTONED = GLOWING | {BLOOD}
_PAN = 0.38  # of a view, from one visit to the next
_SKY_BANDS = 6
_LOW_INK_PALING = 0.55
_WALKERS = (2, 5, 7, 8, 4)  # townspeople
_BUILDING_SCALE, _BUILDING_ROOM = 0.55, Box(0, 0, 76, 60)


class _Light(NamedTuple):
    zenith: Pigment
    horizon: Pigment
    cast: Pigment  # what white looks like in it
    sun: tuple[float, float]  # how far down it is, and its radius


_LIGHTS = {
    time: _Light(Pigment.of(zenith), Pigment.of(horizon), Pigment.of(cast), sun)
    for time, zenith, horizon, cast, sun in (
        (Time.DAWN, "#bcc4e0", "#ffe6c4", "#fbeeee", (36, 13)),
        (Time.DAY, "#bfd8e0", "#f8f4e0", "#fffdf6", (14, 7)),
        (Time.DUSK, "#d9a9ae", "#ffdf94", "#fde9d6", (30, 17)),
        (Time.NIGHT, "#96a1cc", "#e0e9f4", "#e0e6fb", (20, 13)),
    )
}
_GLOOM = Pigment.of("#eaedf2")  # the cast of a room by day, outside its lamps' reach
#: What each does to the colour of the sky, and how much.
_OVERCAST = {
    Weather.RAIN: (Pigment.of("#aab4c0"), 0.3),
    Weather.FOG: (_MIST, 0.45),
    Weather.SNOW: (Pigment.of("#d5dae2"), 0.5),
    Weather.ASH: (Pigment.of("#d8c4ae"), 0.6),
}


@dataclass(frozen=True)
class Backdrop:
    setting: str
    time: Time = Time.DUSK
    weather: Weather = Weather.DRY
    seed: str = ""
    visit: int = 0  # how often the setting has been seen before, so that this one differs

    @property
    def is_indoors(self) -> bool:
        return "indoors" in SURROUNDS[self.setting].settings

    def sky(self, height: float) -> Pigment:
        """Its colour, from 0 at the horizon to 1 overhead."""
        light = _LIGHTS[self.time]
        clear = light.horizon.mixed(light.zenith, height)
        return clear.mixed(*_OVERCAST.get(self.weather, (clear, 0)))

    def drawn(self, buildings: Sequence[Group] = (), *, sparing: bool = False) -> Group:
        """It fills `SIZE`. Each building is seen from the front, at 28 mm scale."""
        dice, layer = chance.dice(self.seed, "backdrop"), SURROUNDS[self.setting].layer
        cast = (
            _GLOOM if self.is_indoors and self.time is not Time.NIGHT else _LIGHTS[self.time].cast
        )
        shade = partial(Pigment.lighter, share=_LOW_INK_PALING) if sparing else partial(_lit, cast)
        far = list(inked(layer("far"), self._facing, 0.25, dice))
        floor = Shape(SIZE._replace(top=_GROUND).polygon, tint(self.setting, "floor"))
        middle: list[Item] = [
            *(far if self.is_indoors else ()),
            *self._view(dice),
            floor,
            *inked(layer("floor"), self._facing, 0.22, dice),
            Shape(SIZE._replace(top=_GROUND, bottom=_GROUND + 0.5).polygon, Role.INK),
            *_in_a_row(buildings),
        ]
        haze = WHITE if sparing else self.sky(0.6).darker(0.14)
        outside = _toned(far, lambda colour: shade(colour).mixed(haze, 0.5))
        front = inked(layer("front"), self._facing, 0.42, dice)
        return group(
            () if sparing else self._sky(dice),
            () if self.is_indoors else outside,
            _toned(middle, shade, _UNLIT.darker(0.5) if sparing else Role.INK),
            () if sparing else self._lamplight(middle),
            _fog(middle, dice) if self.weather is Weather.FOG else (),
            _walkers(1.5 if self.is_indoors else 1, shade(tint(self.setting, "floor")), dice),
            _toned(front, shade, Role.MUTED if sparing else Role.INK),
            () if self.is_indoors else _falling(self.weather, dice),
        ).clipped(SIZE)

    @property
    def _facing(self) -> Transform:
        return IDENTITY.scaled(-1, 1).moved(SIZE.width, 0) if self.visit % 2 else IDENTITY

    def _view(self, dice: Random) -> Iterator[Shape]:
        """Repeated to fill the scene."""
        scale = _INDOORS if self.is_indoors else _OUTDOORS
        width, top = _VIEW_WIDTH * scale, _GROUND - _VIEW_HEIGHT * scale
        left = (SIZE.width - width) / 2 + width * (self.visit * _PAN % 1)
        place = IDENTITY.scaled(scale).moved(left, top)
        shapes = list(inked(SETTINGS[self.setting].root.children, place, 0.28, dice))
        if self.is_indoors and isinstance(wall := shapes[0].fill, Pigment):
            shapes[1:1] = grime(shapes[0].geometry, wall, dice)
        has_lights = self.time is not Time.DAY and not self.is_indoors
        edges = shapely.bounds([shape.geometry for shape in shapes])[:, ::2].tolist()
        spans = zip(shapes, edges, strict=True)
        for (shape, (start, end)), step in product(spans, (-width, 0, width)):
            if end + step < 1 or start + step > SIZE.right - 1:
                continue
            moved = IDENTITY.moved(step, 0).apply(shape.geometry) if step else shape.geometry
            if has_lights and shape.fill == _WINDOW:
                for pane in pieces(moved):
                    yield shape._replace(geometry=pane, fill=dice.choice((_LAMP, _UNLIT, _UNLIT)))
            else:
                yield shape._replace(geometry=moved)

    def _sky(self, dice: Random) -> Iterator[Shape]:
        yield Shape(SIZE._replace(bottom=_GROUND).polygon, self.sky(0))
        if self.is_indoors:
            return
        for band in range(1, _SKY_BANDS):
            edge = _wavy(56 - band * 9.5, 2.6, dice)
            yield Shape(
                polygon([(0, -9), *edge, (SIZE.right, -9)]), self.sky(band / (_SKY_BANDS - 1))
            )
        down, radius = _LIGHTS[self.time].sun
        x = dice.uniform(100, 150)
        yield Shape(ellipse((x, down), radius * 1.35), self.sky(1 - down / 56).lighter(0.3))
        yield Shape(ellipse((x, down), radius), _LAMPLIGHT)
        if self.time is Time.NIGHT:
            craters = ((-5, -4, 3), (4, 3, 2.2), (-2, 6, 1.4), (5, -6, 1.2))
            patches = (ellipse((x + across, down + up), size) for across, up, size in craters)
            yield Shape(union(patches), _LAMPLIGHT.darker(0.09))
        for across in range(20, 240, 44):
            y = dice.uniform(5, 30)
            cloud = _cloud(across + dice.uniform(-12, 12), y, dice)
            yield Shape(IDENTITY.moved(0.6, 0.8).apply(cloud), self.sky(0).lighter(0.3))
            yield Shape(cloud, self.sky(1.1 - y / 56).darker(0.12))

    def _lamplight(self, middle: Sequence[Item]) -> Iterator[Group]:
        lamps = SURROUNDS[self.setting].layer("light")
        if lamps and (self.is_indoors or self.time is not Time.DAY):
            beams = self._facing.apply(union(lamp.area for lamp in lamps))
            air = Shape(beams, self.sky(0.4).mixed(_LAMP, 0.4).lighter(0.4))
            yield _within(beams, [air, *middle], lambda colour: colour.mixed(_LAMPLIGHT, 0.35))


def _lit(cast: Pigment, colour: Pigment) -> Pigment:
    """A little faded, and then as it looks in this light."""
    dulled = colour.mixed(Pigment(*[colour.luma] * 3), 0.1).lighter(0.16)
    return Pigment(
        *(own * light for own, light in zip(dulled.channels, cast.channels, strict=True))
    )


def _toned(
    items: Iterable[Item], tone: Callable[[Pigment], Pigment], ink: Colour = Role.INK
) -> Group:
    @cache
    def changed(colour: Colour | None) -> Colour | None:
        if colour is Role.INK:
            return ink
        return tone(colour) if isinstance(colour, Pigment) and colour not in _UNTONED else colour

    def style(shape: Shape, _: float) -> Shape:
        return Shape(
            shape.geometry,
            changed(shape.fill),
            changed(shape.stroke),
            shape.width,
            shape.dash,
            shape.sharp,
        )

    return restyled(group(items), style)


def _within(region: Geometry, items: Sequence[Item], tone: Callable[[Pigment], Pigment]) -> Group:
    """Part of the scene again in another tone, since no ink here is transparent."""
    shapely.prepare(region)
    there = (it for it in items if not isinstance(it, Shape) or region.intersects(it.geometry))
    return _toned(there, tone).clipped(region)


def _wavy(y: float, swell: float, dice: Random) -> list[tuple[float, float]]:
    long, short = dice.uniform(0, 6), dice.uniform(0, 6)
    return [
        (x, y + swell * (math.sin(x / 31 + long) + 0.4 * math.sin(x / 9 + short)))
        for x in range(0, 245, 4)
    ]


def _cloud(x: float, y: float, dice: Random) -> Geometry:
    puffs = (
        ellipse((x + step * 7, y), dice.uniform(5, 8), dice.uniform(3, 6) - abs(step) * 1.1)
        for step in range(-2, 3)
    )
    heap = union(puffs) & Box(x - 30, y - 9, x + 30, y).polygon
    return union([heap, ellipse((x, y), 30, 0.9), ellipse((x + 12, y + 2.4), 18, 0.6)]).simplify(
        0.05
    )


def _fog(middle: Sequence[Item], dice: Random) -> Iterator[Item]:
    bank = polygon([*_wavy(62, 3.4, dice), *reversed(_wavy(80, 1.4, dice))])
    yield restyled(
        _within(bank, [Shape(bank, _MIST), *middle], lambda colour: colour),
        lambda shape, _: shape._replace(fill=_misted(shape.fill), stroke=_misted(shape.stroke)),
    )
    wisps = (
        ellipse((x + dice.uniform(0, 20), dice.uniform(44, 66)), dice.uniform(14, 30), 0.9)
        for x in range(10, 230, 26)
    )
    yield Shape(union(wisps), _MIST)


def _misted(colour: Colour | None) -> Colour | None:
    return colour and (colour if isinstance(colour, Pigment) else _UNLIT).mixed(_MIST, 0.62)


def _falling(weather: Weather, dice: Random) -> Iterator[Shape]:
    spots = [(dice.uniform(0, SIZE.right), dice.uniform(-4, SIZE.bottom)) for _ in range(220)]
    if weather is Weather.RAIN:
        streaks = [[(x, y), (x - 1.8, y + 6)] for x, y in spots]
        yield Shape(segments(streaks[70:]), stroke=WHITE)
        yield Shape(segments(streaks[:70]), stroke=_UNLIT)
    elif weather in (Weather.SNOW, Weather.ASH):
        flakes = [[(x, y), (x - 0.3, y + 0.2)] for x, y in spots]
        second = WHITE if weather is Weather.SNOW else _UNLIT
        yield Shape(segments(flakes[90:]), stroke=WHITE, width=0.9)
        yield Shape(segments(flakes[:90]), stroke=second, width=0.5)


def _in_a_row(buildings: Sequence[Group]) -> Iterator[Group]:
    """Between the wings, with the tallest behind."""
    cells = SIZE._replace(left=30, right=SIZE.right - 30).cells(max(len(buildings), 2))
    for each, cell in sorted(zip(buildings, cells, strict=False), key=lambda it: it[0].bounds.top):
        scale = min(_BUILDING_SCALE, each.bounds.scale_to_fit(_BUILDING_ROOM))
        foot = each.moved(-each.bounds.centre[0], -each.bounds.bottom)
        yield foot.scaled(scale).moved(cell.centre[0], _GROUND + 2.5)


def _walkers(size: float, floor: Pigment, dice: Random) -> Iterator[Item]:
    """Some of the Horde, as shapes with eyes. The nearer are larger."""
    count = round(7 / size)
    for place, (slot, number) in enumerate(zip(dice.sample(range(9), count), cycle(_WALKERS))):
        near = place / count
        x, y = 53 + slot * 17 + dice.uniform(-5, 5), _GROUND + 1 + near * 8
        walker = _walker(number).mirrored() if x > SIZE.centre[0] else _walker(number)
        yield Shape(ellipse((x, y), 5 * size, 0.7), floor.darker())
        yield walker.scaled(size * (0.75 + near * 0.5)).moved(x, y)


@cache
def _walker(number: int) -> Group:
    figure = townsperson(number)
    whole = figure.silhouette
    place = IDENTITY.scaled(19 / Box(*whole.bounds).height)
    x, y = place.point(figure.head.centre)
    outline = place.apply(whole).simplify(0.04)
    return group(
        Shape(IDENTITY.moved(-0.25, -0.2).apply(outline), _LAMPLIGHT),
        Shape(outline, _UNLIT.darker(0.2), Role.INK, 0.24),
        (Shape(ellipse((x + side, y), 0.26), _LAMP) for side in (-0.6, 0.5)),
        shared=True,
    )
