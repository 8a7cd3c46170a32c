"""A facade with every choice made."""

from dataclasses import dataclass, replace
from random import Random
from typing import Self

from printkit.art.buildings.facades.materials import MATERIALS
from printkit.art.buildings.facades.roofings import HELIPAD, ROOFINGS
from printkit.art.buildings.facades.scheme import pigment
from printkit.art.buildings.facades.spec import Facade
from printkit.art.buildings.spec import Form, Roof
from printkit.art.chance import dice
from printkit.art.colour import Pigment
from printkit.theme import Theme

_USUAL_WALLS = {
    Roof.FLAT: ("brick", "concrete", "render"),
    Roof.GABLE: ("brick", "stone", "siding"),
    Roof.HIP: ("brick", "stone", "render"),
    Roof.SHED: ("metal", "planks"),
}
_USUAL_ROOFING = {
    Roof.FLAT: ("felt",),
    Roof.GABLE: ("tiles", "slates"),
    Roof.HIP: ("tiles", "slates"),
    Roof.SHED: ("sheet",),
}
_USUAL_TRIM = ("red", "green", "teal", "blue")


@dataclass(frozen=True)
class Finish:
    facade: Facade
    theme: Theme
    seed: str
    walls: str
    colour: Pigment
    trim: Pigment
    roofing: str
    roof_colour: Pigment

    @classmethod
    def of(cls, facade: Facade, form: Form, seed: str, theme: Theme) -> Self:
        def usual(field: str, choices: tuple[str, ...]) -> str:
            return dice(seed, field).choice(choices)

        walls = facade.walls or usual("walls", _USUAL_WALLS[form.roof])
        roofing = facade.roofing or usual("roofing", _USUAL_ROOFING[form.roof])
        colour = pigment(facade.colour or MATERIALS[walls].paint)
        trim = pigment(facade.trim or usual("trim", _USUAL_TRIM))
        roof_colour = pigment(facade.roof_colour or ROOFINGS[roofing].paint)
        return cls(facade, theme, seed, walls, colour, trim, roofing, roof_colour)

    def of_wing(self, facade: Facade, form: Form, main: Form, name: str) -> Self:
        """In the building's materials and colours, wherever the wing names none of its own."""
        is_alike = (form.roof is Roof.FLAT) == (main.roof is Roof.FLAT)
        own = self.of(facade, form, self.seed + name, self.theme)
        new_roof = facade.roofing or not is_alike or self.roofing == HELIPAD
        return replace(
            own,
            walls=facade.walls or self.walls,
            colour=own.colour if facade.colour or facade.walls else self.colour,
            trim=own.trim if facade.trim else self.trim,
            roofing=own.roofing if new_roof else self.roofing,
            roof_colour=own.roof_colour if new_roof or facade.roof_colour else self.roof_colour,
        )

    def dice(self, purpose: str) -> Random:
        return dice(self.seed, purpose)
