"""Noses, drawn about the middle of their base, with the bridge running up to the brow."""

from collections.abc import Iterator
from typing import NamedTuple

from printkit.art.figures.head.sitter import Sitter
from printkit.art.figures.head.strokes import ribbon, spaced, toned
from printkit.art.figures.parts import Mark, drawn
from printkit.art.geometry import IDENTITY, curve


class _Nose(NamedTuple):
    bridge: str  # down the far side and under the tip
    wing: float  # how far the near nostril spreads


_NOSES = (
    _Nose("M0 -4C.1 -2.8 1 -1.7 1.45 -.9Q1.6 -.25 .5 .05", 1.25),  # straight
    _Nose("M0 -3.8C-.1 -2.4 .6 -1.7 1.3 -1.2Q1.7 -.4 .5 0", 1.1),  # snub
    _Nose("M0 -4.2C.3 -3.2 1.5 -2.6 1.7 -.7Q1.7 .1 .5 .2", 1.25),  # aquiline
    _Nose("M0 -3.6C0 -2.5 .6 -1.9 1.2 -1.4C2 -.9 1.8 .1 .7 .05", 1.7),  # broad
    _Nose("M0 -3.9C.1 -2.8 .6 -2.1 1.1 -1.6C2 -1 1.6 .3 .4 .1", 1.4),  # bulbous
    _Nose("M0 -4.1Q.1 -3.2 .7 -2.6Q.8 -1.8 1.6 -.6Q1.3 -.1 .5 .05", 1.15),  # broken
)


def nose(sitter: Sitter) -> Iterator[Mark]:
    shape = sitter.dice("nose").choice(_NOSES)
    size = sitter.features.nose * sitter.age.nose
    place = IDENTITY.scaled(size * sitter.face.breadth, size**0.6 * sitter.length)
    place = place.moved(3.15, 3.65 * sitter.length)
    wing = -shape.wing
    side = (
        f"M-.6 -4C-.3 -2.8 -.3 -1.8 -.1 -1Q.4 -.5 1.3 -.45L.6 .25L-.5 .6L{wing - 0.2} .1"
        f"Q{wing - 0.4} -.7 {wing + 0.3} -1.3Q-.7 -2.4 -1.2 -3.7Z"
    )
    yield Mark(place.apply(drawn(side)), sitter.shade)
    gleam = drawn("M-.05 -2.9Q.2 -1.8 .85 -.95", 0.34)
    yield Mark(place.apply(gleam), toned(sitter.lit, 0.16), fine=True)
    bridge = place.points(spaced(curve(shape.bridge)))
    # A small nose is only hinted at along its bridge.
    widths = (0, 0.14, 0.2, 0.28, 0.3, 0.12) if size > 0.9 else (0, 0, 0.08, 0.2, 0.28, 0.1)
    yield Mark(ribbon(bridge, widths))
    yield Mark(place.apply(drawn(f"M{wing + 0.35} -.05Q-.45 -.45 .15 0", 0.3)))
    flare = drawn(f"M{wing + 0.25} -1.05Q{wing - 0.45} -.4 {wing + 0.15} .1", 0.17)
    yield Mark(place.apply(flare), fine=True)
