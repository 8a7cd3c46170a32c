"""Numbers that are part of a picture, as on a die."""

from printkit.art.geometry import IDENTITY, MM_PER_POINT, Box, Geometry, Point
from printkit.art.text.lettering import lettering
from printkit.art.text.typefaces import CAP_HEIGHT, FACES


def numeral(number: int, centre: Point, size: float, face: str) -> Geometry:
    """Its outline at `size` points, in one of the bundled `FACES`."""
    figures = lettering(str(number), (FACES[face],))
    centring = IDENTITY.moved(-Box(*figures.bounds).centre[0], CAP_HEIGHT / 2)
    return centring.scaled(size * MM_PER_POINT).moved(*centre).apply(figures)
