"""The sign language of the pages: emblems, pictograms, safety signs, dice and diagram marks."""

from printkit.art.signs.diagrams import arrow, balloon, burst, flames, muzzle_flash
from printkit.art.signs.dice import die
from printkit.art.signs.frames import sign
from printkit.art.signs.office import hazard_stripe, roundel
from printkit.art.signs.pictograms import EMBLEMS, PICTOGRAMS, emblem, logo, logo_shape, pictogram

__all__ = [
    "EMBLEMS",
    "PICTOGRAMS",
    "arrow",
    "balloon",
    "burst",
    "die",
    "emblem",
    "flames",
    "hazard_stripe",
    "logo",
    "logo_shape",
    "muzzle_flash",
    "pictogram",
    "roundel",
    "sign",
]
