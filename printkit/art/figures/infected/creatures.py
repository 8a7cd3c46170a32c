"""The creatures in artwork/infected, and the growths in artwork/growths. All face right."""

from typing import NamedTuple

import shapely

from printkit.art.colour import Pigment
from printkit.art.figures.posable import Sketchbook
from printkit.art.figures.svg_parts import Dyes
from printkit.art.geometry import Point
from printkit.art.svg import Folder


class Reach(NamedTuple):
    """Where a limb's middle joint and end are on the figure, and how its hand or foot turns."""

    joint: Point
    end: Point
    turn: float


class Creature(Sketchbook):
    """A body with its own head, arms and hands, any of which another body can borrow."""

    @property
    def names(self) -> list[str]:
        """The ids of the Infected that it was drawn for."""
        return [self.svg.file.stem, *self.setting("aliases").split()]

    def lengths(self, upper: str, lower: str) -> tuple[float, float]:
        return self.points(upper)["end"][1], self.points(lower)["end"][1]

    def radii(self, limb: str) -> list[float]:
        """Of the `arm` or the leg (`thigh`): at its root, its middle joint and its end."""
        return list(map(float, self.svg.layers[limb].settings["radii"].split()))

    def pelvis(self, pose: str) -> Point:
        return self._stick(pose, "spine")[0][0]

    def reach(self, pose: str, limb: str) -> Reach:
        (_, joint, end), turn = self._stick(pose, limb)
        return Reach(joint, end, turn)

    def _stick(self, pose: str, name: str) -> tuple[list[Point], float]:
        """The corners of one line of a pose's stick figure, and its turn."""
        node = next(node for node in self.svg.layer(pose) if node.name == name)
        corners = shapely.get_coordinates(node.line) + self.points(pose)["page"]
        return [(x, y) for x, y in corners.tolist()], float(node.settings.get("turn", 0))


BODIES = Folder("infected", Creature)
GROWTHS = Folder("growths", Sketchbook)
HEADS, ARMS, HANDS = (
    {body.setting(part): body for body in BODIES.values() if body.setting(part)}
    for part in ("head", "arms", "hands")
)


def dyes(skin: Pigment, top: Pigment, legwear: Pigment) -> Dyes:
    return {
        "skin": skin,
        "pale": skin.mixed(Pigment.of("#ece2bd"), 0.6),
        "sore": skin.mixed(Pigment.of("#8c3646"), 0.5),
        "vein": skin.mixed(Pigment.of("#3d2358"), 0.62),
        "top": top,
        "legwear": legwear,
    }
