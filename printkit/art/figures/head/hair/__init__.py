"""Hair styles."""

from printkit.art.figures.head.hair.coiled import COILED
from printkit.art.figures.head.hair.long import LONG
from printkit.art.figures.head.hair.short import SHORT
from printkit.art.figures.head.hair.style import Hair

__all__ = ["HAIR", "Hair"]

HAIR: dict[str, Hair] = {**SHORT, **COILED, **LONG}
