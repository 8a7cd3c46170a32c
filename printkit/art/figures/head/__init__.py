"""Heads, facing right, put together from the files in artwork/head.

The origin is at eye level on the skull's axis, in figure units. The crown is at y = -8.5 and the
chin near y = 9. The body draws the neck, which enters at about (-1, 6).
"""

from printkit.art.figures.head.assembly import Head, head
from printkit.art.figures.head.look import (
    AGES,
    EXPRESSIONS,
    FACE_MARKS,
    FACES,
    FACIAL_HAIR,
    FEATURES,
    GLASSES,
    HAIR,
    HEADWEAR,
    INFECTIONS,
    MASKS,
    HeadLook,
)
from printkit.art.figures.head.views import VIEWS

__all__ = [
    "AGES",
    "EXPRESSIONS",
    "FACES",
    "FACE_MARKS",
    "FACIAL_HAIR",
    "FEATURES",
    "GLASSES",
    "HAIR",
    "HEADWEAR",
    "INFECTIONS",
    "MASKS",
    "VIEWS",
    "Head",
    "HeadLook",
    "head",
]
