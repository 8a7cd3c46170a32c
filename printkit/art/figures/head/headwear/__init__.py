"""Hats, helmets and wraps. Each covers the whole top of the skull."""

from printkit.art.figures.head.headwear.hats import HATS
from printkit.art.figures.head.headwear.helmets import HELMETS
from printkit.art.figures.head.headwear.style import Headwear
from printkit.art.figures.head.headwear.wraps import WRAPS

__all__ = ["HEADWEAR", "Headwear"]

HEADWEAR: dict[str, Headwear | None] = {"none": None, **HATS, **HELMETS, **WRAPS}
