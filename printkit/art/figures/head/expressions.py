"""How a face acts. Mouths are drawn about their own centre, from the near corner to the far."""

from typing import NamedTuple

Brow = tuple[float, float, float]  # how far its inner end, middle and outer end are lowered


class Mouth(NamedTuple):
    upper: str
    lower: str | None = None  # left out, the lips are shut
    teeth: tuple[float, float] = (0, 0)  # how much of the upper and lower rows shows
    creases: str = ""
    drop: float = 0  # of the jaw


class Expression(NamedTuple):
    mouth: Mouth
    brow: Brow = (0, 0, 0)
    far_brow: Brow | None = None  # where it differs
    lids: tuple[float, float] = (1, 1)  # how wide the upper and lower are open
    slant: float = 0  # of the upper lid: angry above 0, sorrowful below
    iris: float = 1
    gaze: float = 0.12
    creases: str = ""
    wince: bool = False  # screws the near eye shut
    shut: bool = False  # both eyes, limply
    sweat: bool = False


FROWN = "M2.35 -2.3Q2.6 -1.6 2.4 -.9M3.2 -2.2Q3 -1.6 3.15 -1"
SNARL = FROWN + "M1.9 .7Q2.5 .6 2.9 1M1.7 1.3Q2.3 1.2 2.8 1.6"
FURROWS = "M.8 -3.6Q2.8 -4.3 4.8 -3.6M1.5 -4.3Q2.8 -4.8 4.2 -4.3"
_BAGS = "M-.9 1Q.4 1.9 1.6 .9M4.1 1Q5 1.7 5.8 .9"
_FOLDS = "M-1.4 -2.2Q-2.9 -1.2 -2.9 .7M2.1 -1.7Q2.5 -1.1 2.4 -.3"

EXPRESSIONS = {
    "calm": Expression(Mouth("M-2 -.05C-1.2 .15 -.5 -.15 .1 .05C.6 -.1 1 .05 1.6 -.1")),
    "smiling": Expression(
        Mouth(
            "M-2.3 -.55C-1.2 .35 .7 .45 1.8 -.5",
            creases="M-2.1 -1Q-2.6 -.8 -2.65 -.2M1.7 -.9Q2.05 -.7 2.05 -.3",
        ),
        brow=(-0.25, -0.2, 0),
        lids=(1, 0.45),
    ),
    "determined": Expression(
        Mouth("M-2 .3C-1.2 -.1 .6 -.2 1.6 .15", creases="M-2 0Q-2.3 .3 -2.25 .75"),
        brow=(0.65, 0.25, -0.1),
        lids=(0.88, 0.7),
        slant=0.35,
        gaze=0.25,
        creases=FROWN,
    ),
    "afraid": Expression(
        Mouth(
            "M-2 1.1C-1.7 -.6 1.1 -.8 1.5 .9",
            "M-2 1.1C-1.6 1.8 .8 1.1 1.5 .9",
            teeth=(0.45, 0),
            creases="M-1.7 -1.6Q-2.8 -.4 -2.6 1.3",
            drop=0.7,
        ),
        brow=(-1.25, -0.4, 0.15),
        lids=(1.35, 1.05),
        slant=-0.25,
        iris=0.84,
        gaze=0.3,
        creases=FURROWS,
        sweat=True,
    ),
    "tired": Expression(
        Mouth("M-1.8 .4C-1 0 .6 -.05 1.4 .3", "M-1.8 .4C-.8 .55 .6 .6 1.4 .3"),
        brow=(-0.3, 0.3, 0.5),
        lids=(0.35, 1.05),
        slant=-0.15,
        gaze=0,
        creases=_BAGS + "M-.6 1.7Q.4 2.3 1.3 1.6",
    ),
    "fierce": Expression(
        Mouth(
            "M-2.3 .6C-2.2 -1.1 -.6 -.5 .2 -.4C1 -.6 1.7 -.6 1.7 .5",
            "M-2.3 .6C-2.2 1.6 -.6 1 .2 1C.9 1 1.6 1.3 1.7 .5",
            teeth=(0.8, 0.62),
            creases=_FOLDS,
            drop=0.3,
        ),
        brow=(1.05, 0.15, -0.45),
        lids=(0.95, 0.55),
        slant=0.65,
        iris=0.85,
        gaze=0.25,
        creases=SNARL,
    ),
    "grinning": Expression(
        Mouth(
            "M-2.5 -.75C-1.2 -.2 .8 -.15 1.95 -.7",
            "M-2.5 -.75C-1.8 1.8 1.3 1.8 1.95 -.7",
            teeth=(0.85, 0),
            creases="M-1.5 -2.2Q-2.9 -1.6 -3 -.1M2 -1.6Q2.4 -1.2 2.35 -.5",
            drop=0.4,
        ),
        brow=(-0.3, -0.45, -0.1),
        lids=(0.95, 0.1),
        creases="M-.9 .85Q.2 .6 1.2 .9",
    ),
    "smirking": Expression(
        Mouth("M-2.2 -.7C-1.3 .1 .4 .3 1.5 .1", creases="M-1.9 -1.2Q-2.6 -1 -2.6 -.2"),
        brow=(-0.2, -0.8, -0.35),
        far_brow=(0.5, 0.35, 0.1),
        lids=(0.68, 0.6),
        gaze=-0.3,
    ),
    "scowling": Expression(
        Mouth(
            "M-2 .7C-1.3 -.3 .8 -.4 1.6 .55",
            creases="M-1.5 -1.9Q-2.6 -.8 -2.5 .9M-.8 1.9Q.1 1.5 1 1.9",
        ),
        brow=(1.05, 0.45, -0.15),
        lids=(0.72, 0.7),
        slant=0.5,
        gaze=-0.15,
        creases=FROWN,
    ),
    "worried": Expression(
        Mouth("M-1.7 .5C-1.1 -.1 -.4 .05 .1 .05C.6 -.1 1 .05 1.35 .4"),
        brow=(-0.95, 0.05, 0.4),
        lids=(1.12, 1),
        slant=-0.4,
        iris=0.92,
        gaze=-0.35,
        creases=FURROWS,
    ),
    "shouting": Expression(
        Mouth(
            "M-2.2 .4C-1.9 -1.1 1.5 -1.1 1.7 .2",
            "M-2.2 .4C-2.5 3.6 1.4 3.7 1.7 .2",
            teeth=(0.65, 0.4),
            creases="M-1.4 -2.2Q-3.1 -1 -3 1.6M2.1 -1.7Q2.5 -1 2.35 0",
            drop=1.7,
        ),
        brow=(0.8, -0.2, -0.5),
        lids=(1.2, 0.8),
        slant=0.55,
        iris=0.78,
        gaze=0.3,
        creases=SNARL,
    ),
    "pained": Expression(
        Mouth(
            "M-2.5 .7C-2.5 -1 -.6 -.3 .2 -.15Q1.4 -.3 1.6 .7",
            "M-2.5 .7C-2.3 1.9 -.6 .9 .2 .9Q1.1 1 1.6 .7",
            teeth=(0.65, 0.55),
            creases=_FOLDS,
            drop=0.3,
        ),
        brow=(0.35, 0.7, 0.45),
        far_brow=(-0.6, 0.15, 0.4),
        lids=(0.7, 0.4),
        slant=-0.3,
        creases=SNARL,
        wince=True,
        sweat=True,
    ),
}
# For the frames of a story; a look cannot ask for these.
STORY_EXPRESSIONS = {
    "senseless": Expression(
        Mouth("M-1.6 .5C-1 -.1 .6 -.1 1.3 .4", "M-1.6 .5C-.9 1.1 .6 1.1 1.3 .4", drop=0.5),
        brow=(-0.2, 0.2, 0.4),
        creases=_BAGS,
        shut=True,
    ),
}
