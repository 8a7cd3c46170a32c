"""What a head is asked to look like."""

from dataclasses import dataclass

from printkit.art.colour import Pigment

_TAN = Pigment.of("#d9a47c")
_BROWN = Pigment.of("#4a3020")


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
    headwear: str = "none"
    headwear_colour: Pigment | None = None  # left out, the colour it usually comes in
    glasses: str = "none"
    mask: str = "none"
    marks: tuple[str, ...] = ()
    wear: str = "clean"
    view: str = "three-quarter"
    infection: str | None = None  # takes the place of the expression
    seed: int = 0  # chooses the nose, eyes, brows, lips and blemishes
