"""The README's picture of the town: its printed pieces, folded and stood on a street."""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise, product
from random import Random

import numpy as np
import shapely
from PIL import Image

from printkit.art.buildings.facades.painting import paint
from printkit.art.buildings.shapes import USUAL_SCALE, model_of
from printkit.art.colour import Pigment, Role
from printkit.art.drawing import Group, Label, Layer, Shape, group
from printkit.art.figures.horde import townsperson
from printkit.art.geometry import IDENTITY, Box, Transform, ellipse, line, polygon, rounded, towards
from printkit.art.miniatures.flats import flats
from printkit.art.miniatures.model import Artwork, Miniature, Rank
from printkit.art.miniatures.outlines import foot_fold
from printkit.art.solids.marking import draw_net
from printkit.art.solids.solid import Face
from printkit.art.solids.unfolding import nets, squared
from printkit.art.text.lettering import lettered, lettering
from printkit.games.figures import Crowd
from printkit.games.left416.content import Content
from printkit.games.left416.emblems import HORDE_EMBLEM
from printkit.games.left416.sheets.figures import figure_of, likeness
from printkit.pipeline.job import prepare
from printkit.problems import Problems
from printkit.read.chain import DEFAULT_PACK
from printkit.theme import Theme
from printkit.validate.buildings import Building
from scripts.manual.camera import Card, View, photograph
from scripts.manual.images import drawn

_SIZE, _LENS, _HORIZON = (1920, 1010), 1700, 235
_VIEW = View.level(np.array([-480, -480, 192]), np.array([1, 1, 0]), _LENS, _HORIZON, _SIZE)
_TO_SUN = np.array([-0.42, -1, 0.6])
_TO_VIEWER = -45  # degrees
_STREET, _PAVEMENT, _TILE, _FAR = 130, 30, 250, 2600

#: The middle of each in millimetres, and its turn. Two streets run off from the corner at 0, 0.
_MODELS = (
    ("hospital", 84, 68, 0),
    ("shop", 232, 62, 0),
    ("row-house", 345, 72, 0),
    ("station", 490, 75, -12),
    ("hangar", 740, 125, -25),
    ("boathouse", 900, 0, -50),
    ("apartment-block", 62, 290, -90),
    ("school", 60, 445, -80),
    ("farmhouse", 45, 630, -70),
    ("barn", 60, 920, -55),
    ("toll-booth", -140, 395, -15),
    ("petrol-station", -250, 122, -22),
    ("safe-house", 125, -262, -68),
    ("trawler", 615, -125, -40),
    ("aeroplane", -110, 770, -55),
    ("bus", -58, 228, -68),
    ("ambulance", 150, -35, 195),
    ("carrier", 240, -95, 165),
    ("car", -115, 45, -25),
    ("barricade", 35, -125, -65),
    ("crate", 85, -165, -20),
)
_HELIPAD, _HOVER = (96, 66, 151.8), (122, 62, 194)
#: Where each stands in the picture, in pixels.
_SURVIVORS = ((1365, 965), (1455, 868), (1560, 970), (1730, 965))
_SPECIALS = {"tank": (790, 950), "hunter": (1120, 975), "boomer": (330, 955), "smoker": (1000, 905)}
_HORDE = (
    *((80, 970), (500, 905), (575, 975), (645, 850), (1120, 830), (800, 765), (1080, 745)),
    *((890, 780), (945, 725), (790, 690), (1215, 885), (455, 825)),
)

_ROAD, _SLAB, _PAINT = map(Pigment.of, ("#8f9099", "#c2c0bc", "#f1ecd8"))
_BLOOD, _NOTICE, _CITY = map(Pigment.of, ("#8c2019", "#fcd23e", "#2b1b29"))
_DUSK = tuple(map(Pigment.of, ("#241226", "#451424", "#751a1f", "#ad261a", "#dd4a1c")))


def pictures() -> Iterator[tuple[str, Image.Image]]:
    content = prepare(DEFAULT_PACK, {}, Problems()).content
    assert isinstance(content, Content)
    cards = [*_models(content), *_figures(content)]
    sky = drawn(_sky(), 2, margin=0)
    yield "town.png", photograph(cards, list(_tiles(_ground())), _VIEW, _TO_SUN, sky)


def _models(content: Content) -> Iterator[Card]:
    for name, x, y, turn in _MODELS:
        yield from (card.stood((x, y, 0), turn) for card in _folded(content.buildings[name]))
    # The rescue hovers over the hospital, and banks so that its rotor shows.
    for card in _folded(content.buildings["helicopter"]):
        yield card.stood(0, 24, axis=0).stood(0, 5, axis=1).stood(_HOVER, -32)


@cache
def _folded(building: Building) -> list[Card]:
    """Each face of its printed pieces, in its place, about the middle of its plan."""
    model = model_of(building)
    net = next(nets(model.solids))
    drawings = draw_net(net, "", paint(building.facade, model, building.id, Theme()))
    middle = (-model.width / 2, -model.depth / 2, 0)
    return [
        Card(face, drawing, place.then(squared(piece)[0])).stood(middle, 0)
        for piece, drawing in zip(net.pieces, drawings, strict=True)
        for face, place in piece.places.items()
    ]


def _figures(content: Content) -> Iterator[Card]:
    crowd = Crowd("horde", "Horde", HORDE_EMBLEM, townsperson, len(_HORDE))
    everyone = (likeness(content, who) for who in content.survivors)
    # Those who face left, where the Infected are, come first.
    people = sorted(everyone, key=lambda who: not who.figure().framing.mirrored)
    *survivors, waiting = (who.miniature(USUAL_SCALE) for who in people[: len(_SURVIVORS) + 1])
    yield from (card.stood(_HELIPAD, _TO_VIEWER) for card in _flat(waiting))
    minis = [
        *zip(survivors, _SURVIVORS, strict=True),
        *zip(crowd.miniatures(len(_HORDE), USUAL_SCALE), _HORDE, strict=True),
    ]
    for name, spot in _SPECIALS.items():
        special = content.specials[name]
        art = Artwork.of(figure_of(special), USUAL_SCALE)
        minis.append((Miniature(name, art, Rank.MONSTER, special.name, special.emblem), spot))
    chance = Random(4)
    for mini, spot in minis:
        turn = _TO_VIEWER + chance.uniform(-8, 16)
        yield from (card.stood(_on_the_ground(*spot), turn) for card in _flat(mini))


def _on_the_ground(x: float, y: float) -> list[float]:
    ray = np.linalg.solve(_VIEW.axes, [*np.multiply((x, y), _VIEW.size[0] / _SIZE[0]), 1])
    return list(_VIEW.eye - ray * _VIEW.eye[2] / ray[2])


def _flat(mini: Miniature) -> Iterator[Card]:
    """The front of a flat miniature, and the two halves of its base, a coin's height up."""
    [block] = flats([mini])
    leaves = (leaf for leaf, _ in block.drawing.leaves() if isinstance(leaf, Shape))
    cut = next(leaf.geometry for leaf in leaves if leaf.layer is Layer.CUT)
    floor, coin = foot_fold(mini.art.silhouette), 1.5
    across, back, up = np.eye(3)
    piece = group(block.drawing, map(_lettered, block.drawing.labels()))
    for top, bottom, origin, down in (
        (0, floor - 0.05, (coin + floor) * up, -up),
        (floor, 100, coin * up + floor * back, -back),
        (-100, -floor, coin * up - floor * back, -back),
    ):
        face = Face("", "", "", (), origin, across, down)
        yield Card(face.cut_to(cut & Box(-100, top, 100, bottom).polygon), piece)


def _lettered(placed: tuple[Label, Transform]) -> Shape:
    """In outlines, since only a page sets a label."""
    label, place = placed
    text, box = " ".join(each.text for each in label.paragraphs), label.bounds
    outlines = lettered(text.upper(), box.grown(-0.15 * box.height))
    return Shape(place.apply(outlines), label.colour)


def _tiles(ground: Group) -> Iterator[Card]:
    """In squares, so that those nearby can be drawn finer."""
    plane = Face("", "", "", (), np.zeros(3), np.array([1, 0, 0]), np.array([0, -1, 0]))
    ahead = polygon([(-450, 0), (0, -450), (_FAR, -450), (-450, _FAR)])
    flip = IDENTITY.scaled(1, -1)
    for x, y in product(range(-2 * _TILE, _FAR, _TILE), repeat=2):
        if (tile := Box.sized(x, y, _TILE, _TILE).polygon & ahead).area > 1:
            yield Card(plane.cut_to(flip.apply(tile)), ground.clipped(tile), flip)


def _ground() -> Group:
    """From below, since its y runs away from the viewer."""
    chance, far = Random(16), 2 * _FAR
    spans = ((0, far), (-far, -_STREET))
    blocks = [Box(x, y, u, v).polygon for (x, u), (y, v) in product(spans, repeat=2)]
    paved = shapely.union_all([rounded(block, 22) for block in blocks[:3]])
    steps = range(-510, 1200, 17)
    joints = shapely.MultiLineString(
        [ends for n in steps for ends in (((n, -510), (n, 1200)), ((-510, n), (1200, n)))]
    )
    middle = -_STREET / 2
    marks = [
        *(Box.around((n, middle), 30, 3) for n in range(110, _FAR, 62)),
        *(Box.around((42, n), 40, 8) for n in range(-_STREET + 12, -4, 15)),
    ]
    marks += [Box(box.top, box.left, box.bottom, box.right) for box in marks]
    return group(
        Shape(Box(-far, -far, far, far).polygon, _ROAD),
        (Shape(mark.polygon, _PAINT) for mark in marks),
        Shape(paved, _SLAB),
        Shape(joints & paved, stroke=_SLAB.darker(0.14), width=0.4),
        Shape(paved.buffer(-1.6).boundary, stroke=_SLAB.lighter(0.3), width=3.2),
        Shape(paved.boundary, stroke=_ROAD.darker(0.6), width=1),
        (shape for _ in range(150) for shape in _litter(chance)),
    )


def _litter(chance: Random) -> Iterator[Shape]:
    """A crack, and a stain or a dropped leaflet."""
    points = [(chance.uniform(-400, 500), chance.uniform(-400, 500))]
    heading = chance.uniform(0, 360)
    for _ in range(chance.randint(3, 7)):
        points.append(towards(points[-1], heading + chance.uniform(-55, 55), chance.uniform(3, 8)))
    yield Shape(line(*points), stroke=_ROAD.darker(0.45), width=0.45)
    x, y = chance.uniform(-400, 500), chance.uniform(-400, 500)
    if chance.random() < 0.75:
        sheet = IDENTITY.turned(heading).moved(x, y).apply(Box(0, 0, 4.5, 6).polygon)
        yield Shape(
            sheet, chance.choice([_PAINT, _PAINT.lighter(0.7), _NOTICE]), _ROAD.darker(), 0.25
        )
    else:
        for size in (6, 4, 3, 2, 1, 1, 0.7, 0.7):
            reach = 9 - size
            yield Shape(ellipse((chance.gauss(x, reach), chance.gauss(y, reach)), size), _BLOOD)


def _sky() -> Group:
    """A fire behind the city, in pixels."""
    whole, middle = Box(0, 0, *_SIZE), _SIZE[0] / 2
    tints = [a.mixed(b, n / 5) for a, b in pairwise(_DUSK) for n in range(5)]
    glow = (
        Shape(ellipse((middle, _HORIZON + 90), 2600 * size**1.3, 470 * size), tint)
        for tint, size in zip(tints, np.linspace(1, 0.3, len(tints)), strict=True)
    )
    words = (("PRINT. CUT. FOLD.", 56, Role.PAPER), ("THEN RUN.", 1425, Role.SIGNAL))
    return group(
        Shape(whole.polygon, _DUSK[0]),
        glow,
        _skyline(middle),
        (
            Shape(IDENTITY.scaled(112).moved(x, 126).apply(lettering(text)), ink)
            for text, x, ink in words
        ),
    ).clipped(whole)


def _skyline(middle: float) -> Iterator[Shape]:
    """Lowest behind the rescue, with a few windows lit."""
    chance = Random(7)
    for x in range(-20, _SIZE[0], 34):
        rise = min(1, abs(x - middle) / 600) * chance.uniform(40, 150)
        tower = Box(x, _HORIZON + 105 - rise, x + chance.uniform(35, 56), _SIZE[1])
        yield Shape(tower.polygon, _CITY)
        for _ in range(chance.randint(0, 3)):
            spot = x + 8 * chance.randint(1, 3), tower.top + 11 * chance.randint(1, 6)
            yield Shape(Box.around(spot, 3, 5).polygon, _DUSK[-1])
