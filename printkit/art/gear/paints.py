"""The colours that gear comes in."""

from printkit.art.colour import Pigment

BLACK = Pigment.of("#4b5059")
GUNMETAL = Pigment.of("#79838f")
STEEL = Pigment.of("#b3bcc4")
CHROME = Pigment.of("#dfe5e8")
WALNUT = Pigment.of("#9e5f33")
ASH = Pigment.of("#d5a869")
OLIVE = Pigment.of("#7b884b")
SAND = Pigment.of("#bda67a")
BRASS = Pigment.of("#d9ab3f")
RED = Pigment.of("#c23a2a")
ORANGE = Pigment.of("#e8812a")
YELLOW = Pigment.of("#f4c230")
GREEN = Pigment.of("#1f8a52")
GLASS = Pigment.of("#9ad9e3")
WHITE = Pigment.of("#f8f5ec")
BOTTLE_GREEN = Pigment.of("#5f9150")
