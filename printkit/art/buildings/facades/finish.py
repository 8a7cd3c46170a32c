"""A facade with every choice made."""

from dataclasses import dataclass, replace
from random import Random
from typing import Self

from printkit.art.buildings.facades.materials import MATERIALS, TIMBER_FRAME
from printkit.art.buildings.facades.roofings import HELIPAD, ROOFINGS, THATCH
from printkit.art.buildings.facades.scheme import Slot, faded, pigment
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
_DARKEST = 0.34  # the luma below which a paint would hide its joints, and the lines to cut
_OLD_TRIM = ("brown", "green", "red")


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
    is_old: bool

    @classmethod
    def of(cls, facade: Facade, form: Form, seed: str, theme: Theme) -> Self:
        def usual(field: str, choices: tuple[str, ...]) -> str:
            return dice(seed, field).choice(choices)

        implied = facade.walls == TIMBER_FRAME or facade.roofing == THATCH
        is_old = facade.period == "old" if facade.period else implied
        usual_walls, usual_roofing = _USUAL_WALLS[form.roof], _USUAL_ROOFING[form.roof]
        if is_old and form.roof is Roof.FLAT:
            usual_walls, usual_roofing = ("stone",), ("flagstones",)
        elif is_old:
            usual_walls = (TIMBER_FRAME,)
            usual_roofing = ("slates",) if facade.walls == "stone" else (THATCH,)
        walls = facade.walls or usual("walls", usual_walls)
        roofing = facade.roofing or usual("roofing", usual_roofing)
        colour = pigment(facade.colour or MATERIALS[walls].paint)
        trim = pigment(facade.trim or usual("trim", _OLD_TRIM if is_old else _USUAL_TRIM))
        roof_colour = pigment(facade.roof_colour or ROOFINGS[roofing].paint)
        return cls(facade, theme, seed, walls, colour, trim, roofing, roof_colour, is_old)

    def of_wing(self, facade: Facade, form: Form, main: Form, name: str) -> Self:
        """In the building's materials and colours, wherever the wing names none of its own."""
        is_alike = (form.roof is Roof.FLAT) == (main.roof is Roof.FLAT)
        period = facade.period or ("old" if self.is_old else None)
        own = self.of(
            facade.model_copy(update={"period": period}), form, self.seed + name, self.theme
        )
        new_roof = facade.roofing or not is_alike or self.roofing == HELIPAD
        return replace(
            own,
            walls=facade.walls or self.walls,
            colour=own.colour if facade.colour or facade.walls else self.colour,
            trim=own.trim if facade.trim else self.trim,
            roofing=own.roofing if new_roof else self.roofing,
            roof_colour=own.roof_colour if new_roof or facade.roof_colour else self.roof_colour,
        )

    def aged(self) -> Self:
        """With the paints as its wear has left them."""
        colour, roof_colour = (
            faded(paint.lighter(max(0, _DARKEST - paint.luma)), self.facade.wear)
            for paint in (self.colour, self.roof_colour)
        )
        return replace(self, colour=colour, roof_colour=roof_colour)

    def slot(self, width: float, height: float) -> Slot:
        return Slot(
            width,
            height,
            self.colour.darker(0.3),  # features throw deep shadows
            self.trim,
            wear=self.facade.wear,
            is_old=self.is_old,
            is_neutral=self.theme.neutral,
        )

    def dice(self, purpose: str) -> Random:
        return dice(self.seed, purpose)
