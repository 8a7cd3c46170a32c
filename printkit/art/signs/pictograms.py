"""Every pictogram by name."""

from printkit.art.colour import Colour, Role
from printkit.art.drawing import Group
from printkit.art.signs.emblems import EMBLEMS
from printkit.art.signs.glyphs import Glyph, printed

PICTOGRAMS: dict[str, Glyph] = EMBLEMS


def pictogram(name: str, size: float = 10, colour: Colour = Role.INK) -> Group:
    """One of `PICTOGRAMS` in a square centred on the origin. Its holes show what is behind."""
    return printed(PICTOGRAMS[name], size, colour)
