"""The Special Infected, and a pack's own Infected composed from their parts."""

from printkit.art.figures.infected.assembly import POSES, Special, from_pictures, special
from printkit.art.figures.infected.look import InfectedLook

__all__ = ["POSES", "InfectedLook", "Special", "from_pictures", "special"]
