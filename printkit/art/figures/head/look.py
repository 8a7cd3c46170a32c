"""What a head is asked to look like, and all that there is to choose from."""

from dataclasses import dataclass
from typing import NamedTuple

from printkit.art.colour import Pigment
from printkit.art.svg import Folder, Svg

_TAN = Pigment.of("#d9a47c")
_BROWN = Pigment.of("#4a3020")


def files(folder: str) -> Folder[Svg]:
    return Folder(f"head/{folder}", lambda svg: svg)


FACES = files("faces")
EXPRESSIONS = files("expressions")
STORY_EXPRESSIONS = files("story-expressions")  # a look cannot ask for these
INFECTIONS = files("infections")
HAIR = files("hair")
FACIAL_HAIR = files("facial-hair")
HEADWEAR = files("headwear")
GLASSES = files("glasses")
MASKS = files("masks")
FACE_MARKS = files("marks")
WEAR = files("wear")


class Proportions(NamedTuple):
    """Sizes against the standard head's."""

    length: float = 1  # of everything below the eyes
    eyes: float = 1
    nose: float = 1
    lips: float = 1
    brows: float = 1
    softness: float = 0  # rounds and narrows the jaw, and smooths the skin


AGES = {
    "child": Proportions(length=0.76, eyes=1.3, nose=0.56, lips=0.8, brows=0.7, softness=1),
    "young": Proportions(length=0.96, eyes=1.07, nose=0.9, brows=0.92, softness=0.5),
    "adult": Proportions(),
    "middle-aged": Proportions(eyes=0.96, nose=1.04, lips=0.9),
    "old": Proportions(eyes=0.92, nose=1.12, lips=0.72, brows=1.08),
}
FEATURES = {
    "feminine": Proportions(length=0.95, eyes=1.16, nose=0.8, lips=1.25, brows=0.54, softness=1),
    "masculine": Proportions(nose=1.05, lips=0.75, brows=0.95),
    "neutral": Proportions(length=0.98, eyes=1.07, nose=0.93, brows=0.72, softness=0.4),
}


@dataclass(frozen=True, slots=True, kw_only=True)
class HeadLook:
    """Each name is a key of the registry for its family, such as `HAIR`."""

    skin: Pigment = _TAN
    age: str = "adult"
    face: str = "oval"
    features: str = "neutral"
    expression: str = "calm"
    eye_colour: Pigment = _BROWN
    hair: str = "crop"
    hair_colour: Pigment = _BROWN
    facial_hair: str = "none"
    beard_colour: Pigment | None = None  # left out, the hair's
    headwear: str = "none"
    headwear_colour: Pigment | None = None  # left out, the colour it usually comes in
    glasses: str = "none"
    mask: str = "none"
    marks: tuple[str, ...] = ()
    wear: str = "clean"
    view: str = "three-quarter"
    infection: str | None = None  # takes the place of the expression
    seed: int = 0  # chooses the nose, eyes, brows, lips and blemishes
