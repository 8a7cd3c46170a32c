"""Words and numbers that several models share."""

from enum import StrEnum
from typing import Annotated

from pydantic import Field

from printkit.fields import Typed
from printkit.i18n import N_, gettext

MAX_AMOUNT = 20

Amount = Annotated[int, Field(ge=0, le=MAX_AMOUNT)]
Positive = Annotated[int, Field(ge=1, le=MAX_AMOUNT)]
Title = Annotated[str, Typed(40)]
Sentence = Annotated[str, Typed(140)]
OwnRules = Annotated[str, Typed(400)]


class Range(StrEnum):
    CLOSE = "close"
    NEAR = "near"
    FAR = "far"

    @property
    def label(self) -> str:
        return gettext({"close": N_("Close"), "near": N_("Near"), "far": N_("Far")}[self])


class Slot(StrEnum):
    HAND = "hand"
    PISTOL = "pistol"
    MAIN = "main"
    FIXED = "fixed"
    GRENADE = "grenade"

    @property
    def label(self) -> str:
        names = N_("Hand"), N_("Pistol"), N_("Main"), N_("Fixed"), N_("Grenade")
        return gettext(dict(zip(Slot, names, strict=True))[self])
