"""Heads in three-quarter view, facing right.

The origin is at eye level on the skull's axis, in figure units. The crown is at y = -8.5 and the
chin near y = 9. The body draws the neck, which enters at about (-1, 6).
"""

from printkit.art.figures.head.assembly import Head, head
from printkit.art.figures.head.expressions import EXPRESSIONS
from printkit.art.figures.head.faces import AGES, FACES, FEATURES
from printkit.art.figures.head.facial_hair import FACIAL_HAIR
from printkit.art.figures.head.glasses import GLASSES
from printkit.art.figures.head.hair import HAIR
from printkit.art.figures.head.headwear import HEADWEAR
from printkit.art.figures.head.infections import INFECTIONS
from printkit.art.figures.head.look import HeadLook
from printkit.art.figures.head.views import VIEWS

__all__ = [
    "AGES",
    "EXPRESSIONS",
    "FACES",
    "FACIAL_HAIR",
    "FEATURES",
    "GLASSES",
    "HAIR",
    "HEADWEAR",
    "INFECTIONS",
    "VIEWS",
    "Head",
    "HeadLook",
    "head",
]
