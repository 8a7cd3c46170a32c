"""The players' characters."""

from typing import Annotated

from pydantic import Field

from printkit.fields import Reference, Spoken, Typed
from printkit.validate.files import (
    CharacterLook,
    Height,
    MiniBack,
    MiniFront,
    Pictured,
    Portrait,
    PortraitFocus,
)


class Survivor(Pictured):
    name: Annotated[str, Typed(48)] = Field(description="The name, printed as typed.")
    concept: Annotated[str, Typed(60)] = Field(description="An adjective or two and an occupation.")
    fa: int = Field(title="FA", description="Fighting Ability. NFA takes the rest of the points.")
    nfa: int = Field(title="NFA", description="Non-Fighting Ability.")
    main_weapon: Reference = Field(description="One of the starting main weapons.")
    goal: Annotated[str, Typed(240)] = Field(description="The Personal Goal, in a sentence or two.")
    quote: Annotated[str, Typed(140), Spoken] = Field("", description="Something they say.")
    about: Annotated[str, Typed(320)] = Field("", description="Voice, looks and past.")
    gear: tuple[Reference, ...] = Field(
        (), max_length=5, description="More starting items, where house rules allow them."
    )
    portrait: Portrait = None
    focus: PortraitFocus = None
    mini_front: MiniFront = None
    mini_back: MiniBack = None
    height: Height = None
    look: CharacterLook = Field(default_factory=CharacterLook, description="How they are drawn.")
