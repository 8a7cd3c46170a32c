"""What the Infected are made of, and the colour of each."""

from collections.abc import Mapping
from enum import Enum, auto

from printkit.art.colour import Pigment


class Tone(Enum):
    """What a stroke is made of. A creature's colours decide how each prints."""

    INK = auto()
    SHADE = auto()  # darkens whatever lies there
    SKIN = auto()
    PALE = auto()  # skin that is stretched or catches the light
    SORE = auto()
    VEIN = auto()
    TOP = auto()
    LEGWEAR = auto()
    LEATHER = auto()
    HAIR = auto()
    SHEEN = auto()
    BONE = auto()
    FLESH = auto()
    BLOOD = auto()
    BILE = auto()
    PUS = auto()
    EYE = auto()
    STONE = auto()
    RUST = auto()
    SMOKE = auto()


Colours = Mapping[Tone, Pigment]

_FIXED: Colours = {
    Tone.LEATHER: Pigment.of("#4a3528"),
    Tone.HAIR: Pigment.of("#26222e"),
    Tone.SHEEN: Pigment.of("#77748c"),
    Tone.BONE: Pigment.of("#ece2bd"),
    Tone.FLESH: Pigment.of("#b4525a"),
    Tone.BLOOD: Pigment.of("#751a1e"),
    Tone.BILE: Pigment.of("#c3cf45"),
    Tone.PUS: Pigment.of("#dcdb7e"),
    Tone.EYE: Pigment.of("#fff3a0"),
    Tone.STONE: Pigment.of("#a09d96"),
    Tone.RUST: Pigment.of("#8f5532"),
    Tone.SMOKE: Pigment.of("#a9b096"),
}


def colours(skin: Pigment, top: Pigment, legwear: Pigment) -> Colours:
    return {
        **_FIXED,
        Tone.SKIN: skin,
        Tone.PALE: skin.mixed(_FIXED[Tone.BONE], 0.6),
        Tone.SORE: skin.mixed(Pigment.of("#8c3646"), 0.5),
        Tone.VEIN: skin.mixed(Pigment.of("#3d2358"), 0.62),
        Tone.TOP: top,
        Tone.LEGWEAR: legwear,
    }
