"""The bone and flesh of a face: its shape, its age and how fine its features are."""

from typing import NamedTuple

# From the nape, over the crown, to the corner of the far eye. Each jaw carries on from there.
CRANIUM = (
    "M-4.2 4.2C-5.8 3.4 -7.2 1 -7.2 -2C-7.2 -6 -4.2 -8.5 -.4 -8.5C3 -8.5 5.4 -6.8 5.9 -3.6"
    "C6 -2.8 6.35 -2 6.3 -1.3C6.25 -.8 6.05 -.4 6.1 .2"
)


class Face(NamedTuple):
    jaw: str
    cheek: str  # the edge of the shadow, from beside the near eye to the chin
    creases: str
    length: float = 1  # of everything below the eyes
    breadth: float = 1  # of the nose and mouth


FACES = {
    "oval": Face(
        jaw="C6.15 .9 6.5 1.5 6.4 2.5C6.3 4.4 5.5 6.2 4.8 7.7C4.4 8.7 3.5 9 2.5 8.9"
        "C.4 8.6 -2 7.2 -3.1 5.7Q-3.7 4.9 -4.2 4.2",
        cheek="C-2.5 2 -1.6 3.2 -1.2 4.8C-.7 6.8 1.2 8.3 4.6 8.5",
        creases="M2.3 7.45Q3 7.25 3.6 7.4",
    ),
    "square": Face(
        jaw="C6.15 .8 6.55 1.3 6.5 2.2C6.4 3.4 6.1 4.4 6 5.6C5.95 6.6 5.6 7.2 5.5 8.3"
        "C5.4 9.1 4.6 9.3 3.6 9.25L1.4 9.2C0 8.8 -2.4 7.8 -3.6 6.8Q-4.1 6 -4.2 4.2",
        cheek="L-2 1.9L-.5 3.3C-.9 4.6 -.9 6 -.4 7.1L1.5 8.6L5.6 8.7",
        creases="M3.35 7.9L3.3 8.8M1.9 7.5Q3 7.1 4.1 7.45",
        breadth=1.06,
    ),
    "round": Face(
        jaw="C6.2 1 6.9 1.9 6.85 3.5C6.8 5.5 5.8 7 4.8 7.9C4.2 8.6 3.2 8.9 2 8.9"
        "C-.8 8.8 -3.6 7.2 -4.2 4.2",
        cheek="C-2.8 2.4 -2.5 4.4 -1.4 6C-.2 7.7 2 8.5 4.6 8.2",
        creases="M2.1 7.5Q2.9 7.15 3.7 7.45",
        length=0.96,
        breadth=1.04,
    ),
    "long": Face(
        jaw="C6.1 .8 6.35 1.3 6.25 2.2C6 4 5.6 5.6 5.15 7C5.2 8.4 4.5 9.2 3.3 9.2"
        "C1.2 9.2 -1.6 7.2 -2.9 5.8Q-3.6 4.9 -4.2 4.2",
        cheek="C-2.2 1.8 -1 2.5 -.8 3.6C-.9 6 .4 8.4 4.8 8.8",
        creases="M2.2 7.5Q3.1 7.15 3.9 7.5",
        length=1.1,
        breadth=0.95,
    ),
    "heart": Face(
        jaw="C6.2 .8 6.65 1.4 6.55 2.3C6.3 4.2 5 6.3 4.2 7.9C3.85 8.7 3.2 8.9 2.5 8.7"
        "C.4 7.9 -1.8 6.4 -3 5Q-3.6 4.4 -4.2 4.2",
        cheek="C-2.5 2 -1.5 3 -.9 4.4C-.2 6.2 1.4 7.9 4 8.4",
        creases="M2.5 7.4Q3 7.25 3.4 7.35",
        length=0.97,
        breadth=0.93,
    ),
    "diamond": Face(
        jaw="C6.2 .7 6.85 1.2 6.75 2.1C6.5 3.2 5.8 4 5.55 5.3L4.7 8.2Q4.4 9.1 3.3 9.1L2.2 9"
        "L-2.8 5.9Q-3.6 5.2 -4.2 4.2",
        cheek="C-2.3 1.9 -1 2.5 .1 3.2C-.7 3.6 -1 4.4 -.7 5.4L2 8.4L4.8 8.6",
        creases="M2.3 7.5Q3 7.2 3.7 7.45M6.2 2.7Q5.6 3.2 5.35 4",
    ),
    "gaunt": Face(
        jaw="C6.15 .7 6.7 1.2 6.55 2.1C6.3 3 5.4 3.5 5.35 5C5.3 6.2 5 6.8 5 7.8"
        "C5 8.9 4.2 9.2 3.2 9.2C1.6 9.2 .6 8.4 -.6 7.6L-3.2 6Q-3.8 5.2 -4.2 4.2",
        cheek="C-2.2 2 -.8 2.2 .3 2.9C-.3 4 -.5 5.4 -.1 6.6C.6 8.2 2 8.8 5 8.8",
        creases="M-2 2.2Q-.7 2.4 -.3 3.4Q-.9 4.8 -.5 6.2M2.2 7.5Q3.1 7.1 4 7.5"
        "M-.7 1.2Q.4 1.7 1.4 1.1",
        length=1.05,
        breadth=0.94,
    ),
    "heavy": Face(
        jaw="C6.2 1 6.8 1.8 6.9 3.4C7.1 5.4 6.6 7 5.6 8C5.2 9.4 3.6 10.1 1.4 10.1"
        "C-1.6 10 -4.6 8.2 -4.6 5.4Q-4.5 4.6 -4.2 4.2",
        cheek="C-2.8 2.4 -2.6 4.6 -1.8 6.2C-.8 8 2 9.3 5.6 8.4",
        creases="M.2 7.8Q2.8 9.5 5.3 8M2 7.4Q3 7.05 4 7.35M-.2 4.2Q-1 5.4 -.6 6.7",
        breadth=1.12,
    ),
}


class Age(NamedTuple):
    creases: str = ""
    folds: str = ""  # beside the mouth, unless an expression draws its own
    length: float = 1
    eyes: float = 1
    nose: float = 1
    lips: float = 1
    brows: float = 1
    softness: float = 0  # as for `Features`


_FOLDS = "M-1.4 -2.4Q-2.6 -1.5 -2.8 .1M2.1 -1.8Q2.5 -1.2 2.45 -.4"
_LINED = "M-.8 1.15Q.4 1.7 1.5 1.05M4.3 1.1Q5 1.5 5.7 1.1M.2 -3.6Q2.6 -4.1 5 -3.5M-1.45 .1L-2.3 .5"
AGES = {
    "child": Age(length=0.84, eyes=1.2, nose=0.68, lips=0.8, brows=0.7, softness=1),
    "young": Age(length=0.96, eyes=1.07, nose=0.9, brows=0.92, softness=0.5),
    "adult": Age(),
    "middle-aged": Age(_LINED, _FOLDS, eyes=0.96, nose=1.04, lips=0.9),
    "old": Age(
        _LINED + "M.6 -4.5Q2.6 -4.95 4.6 -4.4M-1.5 -.25L-2.4 -.5M-1.3 .5L-2 1.3"
        "M-.7 1.8Q.3 2.4 1.2 1.8M.5 6Q.3 7.2 .9 8.2M4.7 6.2Q4.8 7 4.4 7.8"
        "M-1.5 3Q-1.7 5.2 -.7 7M2.5 -2.9L2.55 -1.6M3.2 -2.8L3.15 -1.7",
        _FOLDS,
        eyes=0.92,
        nose=1.12,
        lips=0.62,
        brows=1.08,
    ),
}


class Features(NamedTuple):
    brows: float  # thickness
    arch: float
    lashes: float
    eyes: float
    nose: float
    lips: float
    rouge: float  # how far the lips differ from the skin
    length: float
    softness: float  # rounds and narrows the jaw, and smooths the skin


FEATURES = {
    "feminine": Features(
        brows=0.5,
        arch=0.25,
        lashes=1,
        eyes=1.1,
        nose=0.8,
        lips=1.2,
        rouge=1,
        length=0.95,
        softness=1,
    ),
    "masculine": Features(
        brows=0.86,
        arch=-0.1,
        lashes=0,
        eyes=0.98,
        nose=1.05,
        lips=0.8,
        rouge=0.1,
        length=1,
        softness=0,
    ),
    "neutral": Features(
        brows=0.66,
        arch=0.08,
        lashes=0.3,
        eyes=1.03,
        nose=0.93,
        lips=1,
        rouge=0.35,
        length=0.98,
        softness=0.4,
    ),
}
