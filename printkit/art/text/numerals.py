"""Numbers that are part of a picture, as on a die."""

from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from printkit.art.drawing import Group, Label, Shape
from printkit.art.geometry import IDENTITY, MM_PER_POINT, Box, Geometry, Point, Transform
from printkit.art.text.lettering import lettering, width_in
from printkit.art.text.typefaces import CAP_HEIGHT, FACES, font_stack
from printkit.i18n import active_theme

_UNDERLINE = 0.075, 0.135  # ems below the figures


@dataclass(frozen=True, slots=True)
class Numeral(Label):
    """A number in the middle of its box. It is drawn with the art, which is far quicker than text.

    A page of pieces has dozens, and none has words to break or to blame on a file.
    """

    text: str
    underline: bool = False  # so that it is not read upside down

    @property
    def drawn(self) -> Group:
        em, fonts = self.size * MM_PER_POINT, font_stack(active_theme(), self.face)
        if width_in(self.text, fonts) * em > self.bounds.width:  # in a pack's own, wider font
            fonts = (FACES[self.face],)
        figures = _figures(self.text, fonts, self.underline)
        return Group((Shape(figures, self.colour),), Transform(em, 0, 0, em, *self.bounds.centre))


@lru_cache(maxsize=256)
def _figures(text: str, fonts: tuple[Path, ...], underline: bool) -> Geometry:
    """In ems, about the origin."""
    figures, width = lettering(text, fonts), width_in(text, fonts)
    if underline:
        figures |= Box(0, _UNDERLINE[0], width, _UNDERLINE[1]).polygon
    return IDENTITY.moved(-width / 2, CAP_HEIGHT / 2).apply(figures)


def numeral(number: int, centre: Point, size: float, face: str) -> Geometry:
    """Its outline at `size` points, in one of the bundled `FACES`."""
    figures = lettering(str(number), (FACES[face],))
    centring = IDENTITY.moved(-Box(*figures.bounds).centre[0], CAP_HEIGHT / 2)
    return centring.scaled(size * MM_PER_POINT).moved(*centre).apply(figures)
