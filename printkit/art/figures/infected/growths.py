"""What else can sprout from a creature, or be stuck in it."""

from printkit.art.figures.infected.anatomy import Growth, Site
from printkit.art.figures.infected.sketch import (
    Sketch,
    boils,
    fill,
    hatch,
    horn,
    ink,
    patch,
    teeth,
)
from printkit.art.figures.infected.tones import Tone

_BOILS = Sketch(
    "-10,4~ -10.6,-1 -7,-4.6 -4,-4! -2,-7 3,-7 4.6,-4! 8,-4.4 10,-1 10,4~ 6,3~ 3,6~ -1,4~ -5,6~",
    front=(*boils("-7.4,-1.6,2.4 6.8,-1.6,2.2 0.6,-4,2.8 -2.6,-1,1.5 3.4,1.6,1.6 -4.6,2.6,1.2"),),
    tone=Tone.SORE,
)
_VENTS = Sketch(
    "-11,7~ -14,2 -13,-2! -16,-6~ -13,-9~ -9,-10.6~ -7,-7.6! -7,-13.6~ -2,-14~ 3,-15~ "
    "3.6,-8.6! 6,-11~ 11,-8~ 10,-4! 11.6,0 10,5~ 6,4~ 3,9~ -1,6~ -5,8~ -8,5~",
    front=(
        patch(
            "-14.6,-5.6 -13,-8.4 -9.6,-9.4 -10.4,-6.6 | -5.8,-12.4 -2,-13.6 2,-13.4 1,-11 "
            "-3.4,-10.4 | 6,-9.4 8.6,-9 9.8,-7 7.4,-7",
            Tone.PUS,
        ),
        fill(
            "-13.8,-6.2 -12.6,-8 -10.4,-8.8 -11,-7.2 | -4.8,-12.2 -2,-13.2 1.2,-13 0,-11.6 "
            "-3,-11.2 | 6.8,-9 8.4,-8.6 9,-7.4 7.6,-7.6"
        ),
        ink(
            "-7,-8 -7.4,-3 -6,2 | 3.6,-9 4.6,-4 3.6,2 | -4,-9.6 -4.8,-6 -4.6,-3 | 0.6,-10 "
            "1.4,-7 1.4,-4 | -12,-5 -10.6,-3 -10,-1 | 7.6,-6 7.4,-4 8,-2",
            0.7,
        ),
        *boils("-1.6,-2,2.2 -10,2,1.9 7,0.6,1.8 1,3,1.4"),
    ),
    tone=Tone.SORE,
)
_SPINES = Sketch(
    "-16,5~ -8,0.6 0,-0.6 8,0 14,4~ 8,3~ 5,5.6~ 0,3~ -4,5~ -9,3.6~",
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
    "-6,3~ -4,0.6~ 0,0~ 5,0.6~ 6,3~ 3,7~ 1,4~ -2,8~",
    jutting=(horn("-3.6,2 -9,-8 | 0,2 0.4,-7! -2.4,-11 | 3.6,2 6,-5.6", 1, Tone.RUST, 1),),
    tone=Tone.BLOOD,
)
_TONGUE = Sketch(
    "-1,-1 1.6,-1 2,2 -1,2",
    jutting=(
        horn("0,0 5,3 7,11 5,21 7,31 14,35 20,31 19,25 15,26", 3.2, Tone.FLESH, 0.9),
        hatch("4.6,5 5.6,11 3.8,21 5.8,31 12,35.4", 14, (1.4, -0.4), 0.35),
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
