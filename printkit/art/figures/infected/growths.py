"""What else can sprout from a creature, or be stuck in it."""

from printkit.art.figures.infected.anatomy import Growth, Site
from printkit.art.figures.infected.sketch import (
    Sketch,
    Tone,
    boils,
    fill,
    horn,
    ink,
    patch,
    teeth,
)

_BOILS = Sketch(
    "-10,3 -8,-2 0,-4 8,-2 10,3 0,5",
    jutting=(*boils("-7,-2,3 6,-2.4,2.6"), *boils("-0.6,-3.6,4.4"), *boils("3.6,1,1.8 -4,2,1.5")),
    tone=Tone.SORE,
)
_VENTS = Sketch(
    "-10,5 -12,-2 -15,-8! -10,-11! -6,-5! -5,-11 -5.6,-18! 1,-19! 1,-11 3,-5! 5,-9 "
    "6,-13! 10.6,-11! 9,-4 9,4 0,7",
    front=(
        patch(
            "-15,-8! -13.4,-10.6 -10,-11! -11.6,-8.4 | -5.6,-18! -2.4,-20 1,-19! -2,-16.4 | "
            "6,-13! 9,-13.2 10.6,-11! 8,-10.6",
            Tone.BILE,
        ),
        ink(
            "-6,-5 -5,-1 -5.6,3 | 3,-5 2.6,-1 3.6,3 | -5,-12 -2,-11 1,-12.4 | -5,-8 -2,-7 "
            "1.6,-8.4 | -12,-3 -10,-4 -8,-6.4 | 4.6,-7 7,-6 9,-6.6",
            0.7,
        ),
        *boils("-1.4,-2,2.4 -8.6,0,1.6 6,-1.4,1.5"),
    ),
    tone=Tone.SORE,
)
_SPINES = Sketch(
    "-15,5 -8,0.6 0,-0.6 8,0 14,4 0,4",
    jutting=(
        horn(
            "-13,3 -15,0 -18,-2 | -8,1 -10,-3.6 -14,-7 | -2.6,0 -4,-6 -9,-11 | 3,0 2,-7 -3,-13"
            " | 8.6,1 9,-5 5,-10",
            3.2,
            Tone.BONE,
        ),
    ),
    tone=Tone.SORE,
)
_REBAR = Sketch(
    "-8,3 -5,0 0,-1 5,0 8,3 0,5",
    jutting=(
        horn("-4,2 -6,-7! -10,-11 | 1,1 1.6,-13 | 5,2 8,-6", 1.4, Tone.LEATHER, 1.3),
        patch("-2,-10! 1,-12.6! 5,-11! 5.4,-7! 2,-5! -1.6,-6.6!", Tone.STONE),
    ),
    tone=Tone.BLOOD,
)
_TONGUE = Sketch(
    "-1,-1 1.6,-1 2,2 -1,2",
    jutting=(
        horn("0,0 5,3 7,11 5,21 7,31 14,35 20,31 19,25 15,26", 3.2, Tone.FLESH, 0.9),
        ink("1,0.6 5,3.6 6.8,11 5,21 7,30.6 13,34.8", 0.55, Tone.BLOOD),
    ),
    tone=Tone.FLESH,
)
_RIBS = Sketch(
    "0,-8! 4,-6! 6,-2! 4.6,2! 5,6! 0,8! -4,6! -4,2! -6,-1! -4,-6!",
    front=(
        fill("0,-6 3.6,-3 3,4 0,6 -3,3 -3.6,-3"),
        horn(
            "-4,-5 -1,-3.4 2.6,-4.4 | -4.6,-1.4 -1,0.2 3.4,-1 | -3.4,2.4 -1,3.8 2,3",
            1.6,
            Tone.BONE,
            0.6,
        ),
    ),
    tone=Tone.BLOOD,
)
_MAW = Sketch(
    "0,-8! 4,-4 4.6,2 0,8! -4,3 -4.4,-3",
    front=(
        fill("0,-6.6! 3,-3 3.4,2 0,6.6! -3,2.6 -3.2,-3"),
        teeth("-1.4,-5 -3.2,0 -1.4,5", 4, (2.8, 0), 1.3),
        teeth("1.8,-4 3.4,0 2,4", 3, (-2.6, 0), 1.3),
    ),
    tone=Tone.FLESH,
)

GROWTHS = {
    "boils": Growth(_BOILS, Site.BACK),
    "vents": Growth(_VENTS, Site.BACK),
    "spines": Growth(_SPINES, Site.BACK),
    "rebar": Growth(_REBAR, Site.BACK),
    "tongue": Growth(_TONGUE, Site.MOUTH),
    "ribs": Growth(_RIBS, Site.CHEST),
    "maw": Growth(_MAW, Site.CHEST),
}
