"""Coiled and curled hair, worn loose or in locs and rows."""

from printkit.art.figures.head.hair.style import CLIPPED, SIDE, Hair
from printkit.art.figures.head.pieces import Depth, Detail, Piece, seams, sheen
from printkit.art.figures.head.textures import coils, cornrowed, curls, roped


def _loc(path: str, depth: Depth = Depth.ROUND) -> Piece:
    return Piece(path, (Detail(path, 0.13, 0.5),), depth=depth, form=roped, line=0.7)


def _cornrow(path: str, depth: Depth = Depth.ROUND) -> Piece:
    return Piece(path, (Detail(path, 0.2, 0.26, fine=True),), depth=depth, form=cornrowed, line=0.4)


COILED = {
    "flat-top": Hair(
        Piece(
            "M-7.7 -2Q-7.8 -6 -6.8 -9.6Q-6.6 -10.5 -5.4 -10.6Q0 -11.3 5.4 -10.8Q6.4 -10.7 6.4 -9.8"
            "L6 -4.8Q2.4 -5.6 -1.5 -5" + SIDE,
            (sheen("M-3 -9.8Q1.6 -10.2 5.4 -9.7", 0.6),),
            texture=coils,
        )
    ),
    "afro": Hair(
        Piece(
            "M-5 4.8C-10 4.4 -11.8 -1 -10.8 -5.4"
            "C-9.6 -10.8 -4.8 -13.2 0 -13C5.6 -12.8 9.4 -9 9.2 -4.4"
            "Q9 -.6 6.2 1Q6.4 -3 5.2 -4.7Q2 -5.8 -1.2 -4.7Q-2.6 -3 -2.6 .8L-3.7 1Z",
            curl=0.72,
            texture=coils,
        ),
        Piece("M0 -6H8.6Q10.4 1 6 4H0Z", curl=0.72, texture=coils),
    ),
    "curly": Hair(
        Piece(
            "M-4.4 11.6Q-7 12.6 -7.8 10Q-11.4 9.6 -10.2 6Q-12 3 -9.6 .4Q-10.6 -4 -7.8 -6.2"
            "Q-6.6 -10.6 -1.6 -10.4Q1 -11.4 3 -9.8Q7.4 -9.8 7.8 -5.6Q10 -3 8.8 0L6.8 -.6"
            "Q6.2 -4 3.8 -5.8Q2.6 -3.4 -.2 -3.6Q-3.2 -1.8 -2.8 2Q-3.6 5 -2.6 8Z",
            (seams("M3.8 -5.6Q3 -7.4 3 -9.8", 0.4),),
            curl=1.05,
            texture=curls,
        ),
        Piece(
            "M-8 -4H8Q10.4 1 9 3.6Q10.6 7.4 7.6 9Q6.4 12.4 3 11.4Q-3 13 -8 9Z",
            curl=1.05,
            texture=curls,
        ),
        covers_ear=True,
    ),
    "locs": Hair(
        Piece(CLIPPED, rear=(seams("M-5 -6V4M-3 -8V5M-1 -8V5M1 -8V5M3 -7V0", 0.4),), tone=-0.2),
        extras=(
            _loc("M2 -7Q5.6 -2 5 9", Depth.FAR),
            _loc("M1 -7.6Q3.6 -2 3 10.6", Depth.FAR),
            _loc("M0 -7.8Q1.6 -2 1.2 11.4", Depth.FAR),
            _loc("M-1 -7.8Q-.6 -2 -.6 10.6", Depth.FAR),
            _loc("M-1.8 -7.8Q-2.8 -2 -2.4 11.6", Depth.FAR),
            _loc("M-2.6 -7.6Q-5 -2 -4.2 10.4", Depth.FAR),
            _loc("M1 -9.2C-7 -11 -9.6 -3 -9 8"),
            _loc("M1.4 -8.4C-6 -9.2 -7.8 -2 -7.5 10.6"),
            _loc("M1.8 -7.4C-4.6 -7.8 -6.2 -2 -5.9 9.2"),
            _loc("M2.2 -6.5C-3 -6.4 -4.4 -2 -4.3 7"),
            _loc("M2.4 -5.9C-1.4 -5.2 -2.8 -3 -2.9 2.6"),
            _loc("M2.2 -8.8C7 -9 8.4 -3 7.9 7.6"),
            _loc("M3 -7.2C6 -6.6 6.9 -4 6.9 -.6"),
        ),
        covers_ear=True,
    ),
    "cornrows": Hair(
        Piece(CLIPPED, line=0.5),
        extras=(
            _cornrow("M5.4 -5.4C4 -9.2 -2.6 -10 -6 -6.2"),
            _cornrow("M3.4 -5.6C.6 -8.8 -5.4 -7.8 -7.2 -3.4"),
            _cornrow("M.8 -5.5C-2.6 -7 -6.6 -5 -7.2 -.6"),
            _cornrow("M-1.8 -4.4C-5 -4.6 -6.8 -1 -6 2.4L-6.2 6.4"),
            _cornrow("M-2.4 -7.8Q-5.4 -2 -4 6.6", Depth.FAR),
            _cornrow("M-.6 -8Q-2.8 -2 -2.2 7", Depth.FAR),
            _cornrow("M1.2 -7.8Q0 -2 -.4 7", Depth.FAR),
            _cornrow("M3 -7Q2.8 -2 1.4 6.4", Depth.FAR),
        ),
        density=0.35,
    ),
}
