"""The colours that a look can name."""

from typing import Annotated

from printkit.art.choices import ColourIn
from printkit.art.colour import Pigment


def _named(**codes: str) -> dict[str, Pigment]:
    return {name.replace("_", "-"): Pigment.of(code) for name, code in codes.items()}


CLOTH = _named(
    white="#f4f1e8", cream="#e9dcbc", silver="#bfc3c7", grey="#8b9096", charcoal="#52555e",
    black="#383840", red="#c4392f", maroon="#853039", pink="#e59aa6", orange="#e97a28",
    rust="#b25730", yellow="#f2c531", mustard="#cf9f35", lime="#cddc3c", green="#4a8a55",
    olive="#6f7843", forest="#3a5c47", mint="#a5d3bb", teal="#2f9394", sky="#9cc3e2",
    blue="#3b72b8", denim="#56789f", navy="#364670", purple="#73508f", lilac="#b9a3d1",
    brown="#775238", tan="#bd935e", khaki="#b3a67b",
)  # fmt: skip
HUMAN_SKIN = _named(
    pale="#f7dcc8", fair="#f0c6a4", golden="#e5b47f", olive="#d0a173", tan="#c48a5c",
    brown="#a26a44", dark="#7f5137", deep="#65402f",
)  # fmt: skip
SKIN = HUMAN_SKIN | _named(
    green="#86b04e", grey="#9ba3a6", blue="#7fa3d1", red="#cf6252", bone="#ece3c6",
)  # fmt: skip
HAIR_COLOURS = _named(
    black="#2f2a2e", dark_brown="#4b3327", brown="#77502f", auburn="#8f3f24", ginger="#cb6a2b",
    blonde="#e2bd66", platinum="#efe3bf", grey="#a5a5a6", white="#ecebe6", blue_rinse="#b9bfe0",
)  # fmt: skip
EYE_COLOURS = _named(brown="#5b3a22", hazel="#8a7036", green="#4f8051", blue="#4c7fb0")

#: A field that takes the name of a cloth, or a hex code.
Cloth = Annotated[str, ColourIn("colour", CLOTH)]


def faded(colour: Pigment, share: float = 0.3) -> Pigment:
    """As light as before but greyer, to sit beside the Infected. Bright colours lose the most."""
    grey = Pigment(min(colour.luma * 1.03, 1), colour.luma, colour.luma * 0.93)
    return colour.mixed(grey, share)


def pigment(colour: str, preferred: dict[str, Pigment] = CLOTH) -> Pigment:
    """From `#rrggbb` or a name. Brown hair, brown skin and brown cloth are different browns."""
    return preferred.get(colour) or CLOTH.get(colour) or Pigment.of(colour)
