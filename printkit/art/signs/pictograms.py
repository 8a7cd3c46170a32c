"""Every pictogram by name."""

from printkit.art.colour import Colour, Role
from printkit.art.drawing import Group
from printkit.art.signs.body_glyphs import BODY
from printkit.art.signs.emblems import EMBLEMS
from printkit.art.signs.glyphs import Glyph, printed
from printkit.art.signs.table_glyphs import TABLE
from printkit.art.signs.world_glyphs import WORLD

PICTOGRAMS: dict[str, Glyph] = EMBLEMS | BODY | WORLD | TABLE


def pictogram(name: str, size: float = 10, colour: Colour = Role.INK) -> Group:
    """One of `PICTOGRAMS` in a square centred on the origin. Its holes show what is behind."""
    return printed(PICTOGRAMS[name], size, colour)
