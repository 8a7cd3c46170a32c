"""What the infection does to a face."""

from typing import NamedTuple

from printkit.art.figures.head.expressions import FURROWS, SNARL, Expression, Mouth


class Infection(NamedTuple):
    expression: Expression
    blood: str
    wound: str = ""  # torn open to the flesh
    bone: str = ""  # showing in the wound
    boils: tuple[tuple[float, float, float], ...] = ()  # x, y and radius
    noseless: bool = False


INFECTIONS = {
    "slack": Infection(
        Expression(
            Mouth(
                "M-2.1 .9C-1.7 -.8 1.1 -.9 1.6 .2",
                "M-2.1 .9C-2.6 4.3 .6 3.8 1.6 .2",
                teeth=(0.8, 0.6),
                creases="M-1.4 -2.1Q-3 -.6 -3 2",
                drop=2,
            ),
            brow=(0.3, 0.3, 0.6),
            far_brow=(0, -0.4, 0),
            lids=(0.85, 1.35),
            slant=0.1,
        ),
        blood="M-.6 -9C-.8 -6 -1.7 -5 -1.5 -2.6Q-1.1 -1.9 -.9 -2.8C-.9 -4 -.4 -4.6 -.1 -4.6"
        "Q.1 -3 .5 -3.4C.6 -5 1.6 -5.4 1.9 -9Z",
    ),
    "screaming": Infection(
        Expression(
            Mouth(
                "M-2.5 .3C-2.3 -1.4 1.6 -1.4 1.9 0",
                "M-2.5 .3C-3.2 5.9 1.6 6 1.9 0",
                teeth=(1, 0.85),
                creases="M-1.3 -2.5Q-3.5 -1.2 -3.3 2.4M2 -2Q2.6 -1.2 2.5 .2",
                drop=3.2,
            ),
            brow=(1, -0.2, -0.7),
            lids=(1.35, 1.1),
            slant=0.7,
            creases=SNARL,
        ),
        blood="M5 -6Q3.4 -5.4 3.6 -3Q4 -2.4 4.2 -3.2Q4.2 -4.4 4.8 -4.2Q5 -3.2 5.4 -3.6L6.4 -6Z",
    ),
    "snarling": Infection(
        Expression(
            Mouth(
                "M-3.1 .6C-2.9 -1.7 -.8 -1 .2 -.7C1 -1.1 2.1 -1.2 2.1 .5",
                "M-3.1 .6C-2.9 2.9 1.7 2.9 2.1 .5",
                teeth=(1.3, 1.1),
                creases="M-1.3 -2.6Q-3.7 -1.8 -3.8 .8M2 -2.1Q2.7 -1.5 2.7 -.3",
                drop=1.2,
            ),
            brow=(1.25, 0.25, -0.6),
            lids=(0.95, 0.7),
            slant=0.85,
            creases=SNARL,
        ),
        blood="",
        wound="M-1.9 -5.2Q0 -4.6 1.2 -2.6Q-.8 -3.4 -1.9 -5.2ZM-.4 -5.9Q1.6 -5.2 2.6 -3.1"
        "Q.8 -4 -.4 -5.9ZM1.4 -6.2Q3.2 -5.4 3.9 -3.6Q2.3 -4.5 1.4 -6.2Z",
    ),
    "torn": Infection(
        Expression(
            Mouth(
                "M-5 -.7C-3.6 -1.3 -2.6 -.3 -1.4 -.7C0 -1 1.6 -.9 1.9 .1",
                "M-5 -.7C-4.6 1.4 -3 1.2 -2 2C-.4 2.7 1.6 2.2 1.9 .1",
                teeth=(1.15, 1),
                drop=1.1,
            ),
            brow=(0.9, 0.2, -0.2),
            lids=(1.4, 1.3),
            slant=0.3,
            creases=SNARL,
        ),
        blood="M-2.6 5Q-2.2 6.6 -2.3 8L-1.8 8.2Q-1.7 6.6 -1.2 6.8Q-.9 8 -1 9.4H-.5Q-.5 7.4 0 6Z",
        wound="M-3 3.2L-2 3.5L-1.5 2.7L-.6 3.6L.5 3.3L1.6 4.4L1 7.6L-.9 7.2L-1.6 6.3L-2.8 6Z"
        "M.2 -6.6L1.6 -6.2L3.4 -6.8L4.4 -5.2L3.7 -3.6L2.6 -4L1.2 -3.2L.7 -4.4L-.3 -4.9Z",
        bone="M1 -5.6L3.1 -6L3.6 -5L3.2 -4.4L1.5 -4.2Z",
        noseless=True,
    ),
    "weeping": Infection(
        Expression(
            Mouth(
                "M-2.5 2.2C-2.2 -1.3 1.5 -1.4 1.7 1.8",
                "M-2.5 2.2C-2.3 3.9 1.2 3.3 1.7 1.8",
                teeth=(0.9, 0.6),
                creases="M-1.3 -2.2Q-3.2 -.6 -3.2 2.6",
                drop=1.9,
            ),
            brow=(-0.7, 0.3, 0.6),
            lids=(1.05, 0.9),
            slant=-0.35,
            iris=0,
            creases=FURROWS,
        ),
        blood="M-1 .6C-1.3 2.4 -.9 4 -1.1 6Q-.7 6.9 -.5 5.9C-.5 4.4 -.3 3 0 2.2Q.2 3.4 .3 4.2"
        "Q.7 4.6 .8 3.8Q.7 2 1.4 .6ZM4.4 .6Q5.1 2.2 5.1 4.6Q5.5 5.4 5.7 4.4Q5.5 2.4 5.8 .6Z",
    ),
    "bloated": Infection(
        Expression(
            Mouth(
                "M-2.4 1.2C-2 -.7 .2 -.2 .8 -.6Q1.8 -.5 1.9 .9",
                "M-2.4 1.2C-1.8 2.8 1.2 2.6 1.9 .9",
                teeth=(0.7, 0.7),
                creases="M-1.4 -2.1Q-3.3 -.8 -3.1 1.8",
                drop=1.2,
            ),
            brow=(0.9, 0.7, 0.6),
            far_brow=(0.3, -0.5, -0.3),
            lids=(1.35, 1.25),
            slant=0.2,
            wince=True,
        ),
        blood="",
        boils=(
            (-0.5, -2.3, 1.75),
            (1.3, -3.9, 1),
            (-1.5, 2.7, 1.25),
            (-1.9, 4.7, 0.7),
            (4.2, -4, 0.65),
            (5.6, 2.6, 0.7),
            (0, 2.2, 0.5),
        ),
    ),
}
