"""Every piece of gear by name, and the drawing that best suits a weapon's own name."""

from typing import Annotated

from slugify import slugify

from printkit.art.choices import OneOf
from printkit.art.gear.field_kit import FIELD_KIT
from printkit.art.gear.handguns import HANDGUNS
from printkit.art.gear.heavy import HEAVY
from printkit.art.gear.long_guns import LONG_GUNS
from printkit.art.gear.melee import MELEE
from printkit.art.gear.model import Gear
from printkit.art.gear.rifles import RIFLES
from printkit.art.gear.supplies import SUPPLIES

GEAR: dict[str, Gear] = MELEE | HANDGUNS | LONG_GUNS | RIFLES | HEAVY | SUPPLIES | FIELD_KIT

#: A field that names one of them.
Drawing = Annotated[str, OneOf("drawing", GEAR)]


def gear_for(words: str) -> str | None:
    """The drawing that these words name, if any.

    The last thing named wins, since a "Pistol Crossbow" is a crossbow, and then the longest name.
    What it comes "with" does not count.
    """
    slug, _, _ = slugify(words).partition("-with-")
    padded = f"-{slug}-"
    matches = [
        (padded.rindex(form) + len(form), len(term), name)
        for name, gear in GEAR.items()
        for term in (name, *gear.aliases)
        for form in (f"-{term}-", f"-{term}s-")
        if form in padded
    ]
    return max(matches)[-1] if matches else None
