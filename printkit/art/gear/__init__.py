"""Weapons and supplies, drawn for a figure's hands and for cards."""

from printkit.art.gear.catalogue import GEAR, Drawing, gear_for
from printkit.art.gear.model import Gear, Hold
from printkit.art.gear.pictures import gear_picture

__all__ = ["GEAR", "Drawing", "Gear", "Hold", "gear_for", "gear_picture"]
