"""Everything painted on the skin itself: light, shadow, lines, blemishes and the infection."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from printkit.art.colour import Pigment
from printkit.art.figures.head.eyes import brows, eyes
from printkit.art.figures.head.faces import FACES
from printkit.art.figures.head.infections import INFECTIONS, Infection
from printkit.art.figures.head.nose import nose
from printkit.art.figures.head.sitter import Sitter
from printkit.art.figures.head.strokes import dots, glazed, hem, ribbon, spaced, toned
from printkit.art.figures.parts import Grain, Mark, Part, drawn
from printkit.art.geometry import IDENTITY, Geometry, ellipse, line, union

_BLUSH = Pigment.of("#feece8")
_BLOOD = Pigment.of("#821418")
_CLOT = Pigment.of("#3d0b10")
_BONE = Pigment.of("#e9dfc0")
_BOIL = Pigment.of("#c4b872")
_VEIN = Pigment.of("#7d6688")
_GOLD = Pigment.of("#f0c84e")
_SWEAT = Pigment.of("#dff1f7")

_CAST = IDENTITY.moved(-0.3, 0.75)  # from hair or a hat to its shadow
_TEMPLE = "M-10 -10L-1.6 -9.4C-5 -7.4 -4.6 -3.4 -1.9 -2Q-2.5 -.8 -2.4 .4"
_GLEAMS = (
    "M1.6 -3.5Q3.4 -4 4.9 -3.2M-.5 1.9Q.5 2.2 1.4 1.8M5.2 1.7Q5.7 1.8 6 1.5M2.6 8Q3.3 8.2 4 7.8"
)
_CROWN_GLEAM = "M.6 -7.4Q3 -7.3 4.3 -5.7"
_EAR = "M-3.5 .2C-3.7 -1.3 -5.7 -1.5 -5.9 .2C-6 1.6 -5.1 2.5 -4.6 3.1C-4 3.6 -3.3 3 -3.4 2.2Z"
_EAR_FOLDS = "M-4 .3C-4.4 -.8 -5.4 -.5 -5.3 .6Q-5.2 1.4 -4.7 1.9M-3.9 .8Q-4.6 1.2 -4 2.1"
_SCARS = (
    "M-.9 -3.2L-.4 -1.1M-.2 1L.1 2.7",
    "M-1.7 2.1Q-.8 3.4 .2 4M-1.5 3.1L-.8 2.5M-.8 3.8L-.2 3.1",
    "M1 6.6L1.5 8.3",
)
_HOLLOWS = (
    "M-3 1.9Q-1.2 2.1 0 3.1Q-1 4.4 -.8 6.6Q-1.6 3.6 -3 1.9ZM7 2.3Q5.4 3 5.3 5.6Q5.9 3.6 7 3.2Z"
)
_SMEAR = "M.6 -.8L-1.2 -.9L-.5 -.3L-1.9 0L-.7 .4L-1.4 1L-.3 1.1L-.4 1.9L1.4 1.6Z"
_VEINS = (
    "M-2.6 -5.4L-1.7 -4.3L-1.9 -3.4L-1 -2.3M-1.7 -4.3L-.7 -4.6L-.2 -5.6",
    "M4.6 -6.4L4.1 -5L4.6 -4L4.2 -2.6M4.1 -5L3.1 -5.4L2.7 -6.4",
    "M-3.2 5.6L-2.2 4.4L-2.2 3.3L-1.1 2M-2.2 4.4L-1.2 4.5L-.7 5.6M-2.2 3.3L-3 2.6",
    "M1.6 -7L1.9 -5.4L1.3 -4.4L1.7 -3M1.3 -4.4L.4 -4",
)


def complexion(
    sitter: Sitter, overhang: Sequence[Geometry], stubble: Iterable[Mark]
) -> Iterator[Mark | Grain]:
    """The face but for its mouth. `overhang` is the hair and headwear that shade it."""
    acting = sitter.expression
    if sitter.look.infection:
        face = FACES["gaunt"]
    else:
        face = FACES["oval"] if sitter.softness >= 0.5 else sitter.face
        yield partial(_glow, sitter)
    side = sitter.fitted(drawn(f"{_TEMPLE}{face.cheek}L8 8.4L8 14L-10 14Z"))
    yield Mark(side, sitter.shade)
    yield from (Mark(shadow, sitter.shade) for shadow in _CAST.apply_to_all(overhang))
    yield from stubble
    yield partial(sitter.creased, face.creases + sitter.age.creases + acting.creases)
    yield partial(sitter.creased, acting.mouth.creases or sitter.age.folds, sitter.to_mouth)
    if sitter.look.infection:
        yield from _infected(sitter, INFECTIONS[sitter.look.infection])
        return
    yield partial(_blemish, sitter)
    yield from (*eyes(sitter), *nose(sitter), *brows(sitter))
    if acting.sweat:
        drop = drawn("M-1 -4.2C-.7 -3.6 -.5 -2.9 -1 -2.9C-1.5 -2.9 -1.3 -3.6 -1 -4.2Z")
        yield Mark(drop.buffer(0.09, quad_segs=2), fine=True)
        yield Mark(drop, _SWEAT, fine=True)


def ear(sitter: Sitter) -> Part:
    hollow = Mark(ellipse((-4.45, 1), 0.65, 1.1), sitter.shade)
    folds = Mark(drawn(_EAR_FOLDS, 0.2), fine=True)
    colour = sitter.lit.mixed(sitter.shade, 0.35)
    marks = [hollow, folds]
    if sitter.dice("stud").random() < sitter.features.rouge * 0.6:
        marks.append(Mark(ellipse((-4.05, 2.65), 0.34), _GOLD, fine=True))
    return Part(drawn(_EAR), colour, tuple(marks), shadow=0, line=0.75)


def _glow(sitter: Sitter) -> Iterator[Mark]:
    """Dark skin is modelled by its highlights, and light skin by its colour."""
    yield Mark(drawn(_CROWN_GLEAM, 0.8), toned(sitter.lit, 0.13))
    if sitter.lit.luma < 0.5:
        yield Mark(sitter.fitted(drawn(_GLEAMS, 0.7)), toned(sitter.lit, 0.09))
    elif sitter.softness == 1:
        cheeks = ellipse((-0.1, 2.6), 1.5, 0.8) | ellipse((5.8, 2.5), 0.8, 0.7)
        yield Mark(sitter.fitted(cheeks), glazed(sitter.lit, _BLUSH))


def _blemish(sitter: Sitter) -> Iterator[Mark]:
    dice = sitter.dice("blemish")
    kind = dice.choices(("none", "freckles", "mole", "scar"), (5, 2, 2, 1.5))[0]
    if kind == "freckles":
        across = (-1.1, -0.6, -0.2, 0.3, 0.7, 1.2, 1.7, 2.9, 5.1, 5.5, 5.8)
        spots = [(x, 1.5 + n % 2 * 0.6 + dice.uniform(0, 0.45)) for n, x in enumerate(across)]
        yield Mark(sitter.fitted(dots(spots, 0.11)), toned(sitter.shade, -0.2))
    elif kind == "mole":
        spot = dice.choice(((0.1, 4), (-0.7, 1.9), (0.7, 7), (5.5, 2.2)))
        yield Mark(sitter.fitted(dots([spot], 0.18)), toned(sitter.shade, -0.55))
    elif kind == "scar" and sitter.age.softness < 1:
        scar = sitter.fitted(drawn(dice.choice(_SCARS), 0.26))
        yield Mark(scar, sitter.shade.mixed(Pigment.of("#b9605c"), 0.6))


def _veins(sitter: Sitter) -> Iterator[Mark]:
    veins = drawn("".join(sorted(sitter.dice("veins").sample(_VEINS, 3))), 0.19)
    yield Mark(sitter.fitted(veins), glazed(sitter.lit, _VEIN))


def _infected(sitter: Sitter, infection: Infection) -> Iterator[Mark | Grain]:
    yield partial(_veins, sitter)
    yield Mark(sitter.fitted(drawn(_HOLLOWS)), toned(sitter.shade, -0.35))
    yield gore(sitter)
    if infection.wound:
        wound = sitter.fitted(drawn(infection.wound))
        yield Mark(wound.buffer(0.16, quad_segs=2), _BLOOD)
        yield Mark(wound.buffer(-0.1), _CLOT)
    for path, colour in ((infection.bone, _BONE), (infection.blood, _BLOOD)):
        if path:
            yield Mark(sitter.fitted(drawn(path)), colour)
    yield from (*eyes(sitter), *brows(sitter))
    if infection.noseless:
        cavity = drawn("M3.2 1C2.6 1.9 2 3 2.5 3.6L3.2 3.1L3.8 3.6C4.3 2.9 3.8 1.9 3.2 1Z")
        yield Mark(sitter.fitted(cavity), _CLOT)
    else:
        yield from nose(sitter)
    if infection.boils:
        yield from _boils(sitter, infection)


def _boils(sitter: Sitter, infection: Infection) -> Iterator[Mark]:
    swelling = union(ellipse((x, y), size, size * 0.85) for x, y, size in infection.boils)
    swelling = swelling.buffer(0.4, quad_segs=3).buffer(-0.4, quad_segs=3)
    heads = (
        ellipse((x + size / 5, y - size / 4), size * 0.5, size * 0.4)
        for x, y, size in infection.boils
    )
    yield Mark(swelling.buffer(0.35, quad_segs=3), sitter.shade.mixed(_BLOOD, 0.35))
    yield Mark(IDENTITY.moved(-0.12, 0.2).apply(swelling), _CLOT)
    yield Mark(swelling, sitter.lit.mixed(_BOIL, 0.5).mixed(_BLOOD, 0.15))
    yield Mark(union(heads), _BOIL)


def gore(sitter: Sitter) -> Mark:
    """Blood smeared from the lower lip across one cheek, and running down the chin."""
    _, lower = sitter.lips
    dice = sitter.dice("gore")
    runs = (
        ribbon(
            spaced(line((x, y - 0.3), (x - 0.2, y + dice.uniform(0.8, 3.8))), 5),
            (dice.uniform(1.2, 2), dice.uniform(0.5, 1.3), 0.35, 0.45, 0.2),
        )
        for x, y in lower[sorted(dice.sample(range(4, 21, 2), 4))]
    )
    smear = IDENTITY.turned(dice.uniform(-25, 10)).moved(*lower[1]).apply(drawn(_SMEAR))
    return Mark(union([smear, hem(lower, (0.4, 1.1, 0.7, 0.8, 0.1)), *runs]), _BLOOD)
