"""The numbers of the game. Distances are in inches."""

import math
from enum import StrEnum
from fractions import Fraction
from typing import Annotated

from pydantic import Field

from printkit.dice import Dice
from printkit.fields import Name, NotTypeset
from printkit.games.infestation.models.chances import chance_of
from printkit.i18n import gettext
from printkit.spans import TypedSpan
from printkit.validate.models import Model

Number = Annotated[int, Field(ge=1, le=99)]
Pips = Annotated[int, Field(ge=1, le=6)]


class Door(StrEnum):
    LIGHT = "light"
    STOUT = "stout"
    BARRICADE = "barricade"
    STEEL = "steel"
    VAULT = "vault"


class Cover(StrEnum):
    ORDINARY = "ordinary"
    FORTIFIED = "fortified"
    BUNKER = "bunker"


class Sections(Model):
    area: int = Field(ge=4, le=99, description="The most square inches in a section.")
    side: int = Field(ge=2, le=12, description="The most inches along any side.")
    models: int = Field(ge=1, le=16, description="How many models it holds.")
    fighters: Dice = Field(description="How many of each side fight between sections.")
    per_opening: Number = Field(description="Attackers who can pass through one opening.")
    shooters: Number = Field(description="Models who can fire out.")
    per_quadrant: Number = Field(description="Models who can fire each way, if surrounded.")
    shell_enters: Pips = Field(description="The score that carries an outside blast indoors.")
    grenade_strays: Pips = Field(description="The score that sends a missed grenade next door.")

    @property
    def largest_square(self) -> int:
        """The side of the largest square section, in whole inches."""
        return min(self.side, math.isqrt(self.area))

    def needed_for(self, width: float, length: float) -> int:
        """The fewest sections that such a floor could make."""
        by_sides = math.ceil(width / self.side) * math.ceil(length / self.side)
        return max(by_sides, math.ceil(width * length / self.area))


class Buildings(Model):
    penalty: Number = Field(description="Taken off rolls to hit someone indoors.")
    cover: Pips = Field(description="The cover save of most buildings.")
    fortified: Pips = Field(description="The cover save of a bank or a police station.")
    bunker: Pips = Field(description="The cover save of a bunker.")
    ladder: Number = Field(description="The movement that one floor of ladder takes.")
    jump: Number = Field(description="The drop that calls for each Initiative test.")
    fall_hits: Dice = Field(description="The hits that a fall deals.")
    fall_strength: Number = Field(description="Their Strength, for each floor fallen.")
    blast_radius: int = Field(ge=2, le=3, description="The reach of a blast indoors.")

    @property
    def saves(self) -> dict[Cover, int]:
        return dict(zip(Cover, (self.cover, self.fortified, self.bunker), strict=True))


class Doors(Model):
    toughness: Number = Field(description="The Toughness of a door.")
    hits: dict[Door, Annotated[int, Field(ge=1, le=12)]] = Field(
        min_length=len(Door), description="The damaging hits that break each sort."
    )
    wall_toughness: Number = Field(description="The Toughness of a wall.")
    wall_bonus: Number = Field(description="Added to rolls to hit a wall.")
    point_blank: Number = Field(description="Nearer than this, a door or a wall cannot be missed.")


class Encounters(Model):
    roll: Dice = Field(description="Rolled for each new area.")
    quiet: TypedSpan = Field(description="The scores that leave it empty.")
    zombies: Dice = Field(description="How many are in each section otherwise.")
    party: Dice = Field(description="How many people are in a party.")

    @property
    def quiet_scores(self) -> str:
        low, high = self.quiet.low, self.quiet.high
        return (
            str(self.quiet)
            if high in (low, None)
            else gettext("{low} to {high}", low=low, high=high)
        )

    @property
    def chance(self) -> Fraction:
        """That a new area holds zombies."""
        return 1 - chance_of(self.quiet, self.roll)

    @property
    def mean(self) -> Fraction:
        """Zombies to a section, counting those that are empty."""
        return self.chance * self.zombies.mean


class Sewers(Model):
    sight: Number = Field(description="How far the naked eye can aim in the dark.")
    visor_sight: Number = Field(description="How far a photovisor can.")
    penalty: Number = Field(description="Taken off rolls to hit further off, with a light.")
    tracer_penalty: Number = Field(description="Taken off rolls to hit with tracer or laser fire.")
    trip: Pips = Field(description="The chances in 6 of tripping in the dark.")
    lit_trip: Pips = Field(description="The chances in 6 with a light or a photovisor.")
    tumble: Dice = Field(description="How far someone gets before they trip.")
    gas_strength: Number = Field(description="The Strength of a hit from foul air.")
    fire_strength: Number = Field(description="The Strength of a hit from burning gas.")
    gas_diameter: int = Field(ge=4, le=5, description="The width of the gas template.")


class Variants(Model):
    run: Number = Field(description="The extra movement of a run.")
    run_roll: Dice = Field(description="The same, for those who would rather roll.")
    fast_move: Dice = Field(description="The move of a fast zombie.")
    super_move: Dice = Field(description="The move of the Super Undead.")
    super_charge: Number = Field(description="Their charge.")
    super_bonus: Number = Field(description="What a furious charge or a counter-attack adds.")
    super_leadership: Number = Field(description="What they test against to counter-attack.")
    hunger_range: Number = Field(description="How near to a kill a zombie must test its hunger.")
    hunger_resisted: Pips = Field(description="The score that resists it.")
    quick_meal: Number = Field(description="Zombies to a corpse who finish it in one turn.")
    survival: Number = Field(description="The percentage of victims who are only wounded.")
    relentless: Pips = Field(description="The score on which a Relentless zombie ignores a wound.")
    rising: Pips = Field(description="The score on which a casualty rises.")
    controlled_move: Number = Field(description="The move of a zombie under control.")
    controlled_attacks: Number = Field(description="Its Attacks.")
    transfixed: Number = Field(description="Taken off the rolls of someone who is Transfixed.")
    horse_penalty: Number = Field(description="Taken off a horse's tests against necrotics.")
    custom_points: Dice = Field(description="Points to add to a new character's profile.")


class Rules(Model):
    seed: Annotated[Name, NotTypeset] = Field(
        description="Any word or number. Change it to roll everyone's kit afresh."
    )
    sections: Sections = Field(description="The parts into which a building is charted.")
    buildings: Buildings = Field(description="Cover, climbing and blasts.")
    doors: Doors = Field(description="Doors and walls.")
    encounters: Encounters = Field(description="What a new area holds.")
    sewers: Sewers = Field(description="Darkness and gas.")
    variants: Variants = Field(description="The optional rules.")
