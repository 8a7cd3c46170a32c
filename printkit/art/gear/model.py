"""What a piece of gear is: a drawing, and how a figure holds it.

Gear is drawn in figure units from the side, pointing right, with the origin in the middle of the
main fist. A melee weapon's handle lies along the x axis, with its edge towards +y.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from printkit.art.figures.parts import Part
from printkit.art.geometry import Geometry, Point, union

Draw = Callable[[], Iterable[Part]]


class Hold(StrEnum):
    PISTOL = "pistol"
    PAIR = "pair"  # one of these in each hand
    LONG_GUN = "long-gun"
    ONE_HANDED = "one-handed"
    TWO_HANDED = "two-handed"
    HEAVY = "heavy"  # slung at the hip
    ITEM = "item"  # upright in the fist, ready to use or throw
    CARRIED = "carried"  # hanging from its handle
    SHIELD = "shield"  # upright, covering the fist
    MOUNTED = "mounted"  # standing on the ground


@dataclass(frozen=True)
class Gear:
    draw: Draw
    hold: Hold
    fore_grip: Point | None = None  # the middle of the other fist
    muzzle: Point | None = None
    aliases: tuple[str, ...] = ()  # other things that this drawing can stand for, as slugs
    on_card: Draw | None = None  # where a card wants another arrangement than a hand does

    @cached_property
    def parts(self) -> tuple[Part, ...]:
        """From the farthest to the nearest."""
        return tuple(self.draw())

    @cached_property
    def card_parts(self) -> tuple[Part, ...]:
        return tuple(self.on_card()) if self.on_card else self.parts

    @cached_property
    def silhouette(self) -> Geometry:
        return union(part.shape for part in self.parts)


class Rack(dict[str, Gear]):
    """Gear by name."""

    def add(
        self,
        hold: Hold,
        *,
        fore_grip: Point | None = None,
        muzzle: Point | None = None,
        aliases: str = "",
        on_card: Draw | None = None,
    ) -> Callable[[Draw], Draw]:
        """Register a drawing under its function's name, without drawing it yet."""

        def register(draw: Draw) -> Draw:
            name = draw.__name__.replace("_", "-")
            self[name] = Gear(draw, hold, fore_grip, muzzle, tuple(aliases.split()), on_card)
            return draw

        return register
