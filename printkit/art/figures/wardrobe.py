"""The files that people are drawn from, by the names that a look gives them.

What is worn is drawn in the spaces that `skeleton` describes. See docs/contributing/art.md.
"""

from printkit.art.figures.posable import Sketchbook
from printkit.art.svg import ARTWORK, Folder, Svg


class Outfit(Sketchbook):
    """A top, and what goes with it. Each choice is of names with spaces between."""

    def __init__(self, svg: Svg) -> None:
        super().__init__(svg)
        self.schemes = self.setting("schemes")  # each is main/trim/legs, by colour
        self.legwear = self.setting("legwear", "jeans")
        self.footwear = self.setting("footwear", "trainers")
        self.headwear = self.setting("headwear", "none")
        self.accessories = self.setting("accessories")
        self.casual = bool(self.setting("casual"))  # it comes in any colour, besides its schemes
        self.everyday = bool(self.setting("everyday"))
        self.fantasy = bool(self.setting("fantasy"))  # chance adds nothing modern to it


class Footwear(Sketchbook):
    """A foot, with its ankle at the origin and the ground at y = 4.5, and any `shaft`."""

    @property
    def colours(self) -> str:
        return self.setting("sold-in")


BODY, CAST, HANDS, HORDE, HOUND, TORN_TROUSERS = (
    Sketchbook(Svg(ARTWORK / f"{name}.svg"))
    for name in ("body", "cast", "hands", "horde", "hound", "torn-trousers")
)
OUTFITS = Folder("outfits", Outfit)
PATTERNS = Folder("patterns", Sketchbook)
SLEEVES = Folder("sleeves", Sketchbook)
LEGWEAR = Folder("legwear", Sketchbook)
FOOTWEAR = Folder("footwear", Footwear)
ACCESSORIES = Folder("accessories", Sketchbook)
BODY_MARKS = Folder("body-marks", Sketchbook)
PROSTHESES = Folder("prostheses", Sketchbook)
AIDS = Folder("aids", Sketchbook)
DOGS = Folder("dogs", Sketchbook)
DAMAGE = Folder("wear", Sketchbook)
#: The damage that each kind of wear shows.
WEAR = {
    "clean": (),
    "dirty": ("dirty",),
    "wet": ("wet",),
    "torn": ("dirty", "torn"),
    "bloody": ("dirty", "bloody"),
    "battered": ("dirty", "torn", "bloody"),
}
