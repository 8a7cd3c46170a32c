"""Achievements, with their conditions as data."""

from enum import StrEnum
from typing import Annotated

from pydantic import Field

from printkit.fields import Reference, Typed
from printkit.games.left416.models.terms import Slot, Title
from printkit.validate.models import Item

MAX_ACHIEVEMENTS = 500
MAX_TALLY_BOXES = 10


class Event(StrEnum):
    """What is counted."""

    SURVIVE = "survive"  # the player's Survivor lives through a Campaign
    ALL_SURVIVE = "all-survive"
    RESCUE = "rescue"  # anyone is rescued
    GOAL = "goal"
    KILL = "kill"
    USE = "use"
    GIVE = "give"
    FREE = "free"  # an Incapacitated friend
    SAVE = "save"  # a friend, with one's own Revelation
    SPEWED_ON = "spewed-on"
    OTHER = "other"  # the table judges it from the text


class Proviso(StrEnum):
    """What must also be true for an event to count."""

    ALL_REVELATIONS_USED = "all-revelations-used"
    NO_REVELATION_USED = "no-revelation-used"
    NOBODY_USED_A_REVELATION = "nobody-used-a-revelation"
    REVELATIONS_ONLY_GIVEN = "revelations-only-given"
    NEVER_TREATED = "never-treated"
    NOBODY_SPEWED_ON = "nobody-spewed-on"
    ON_LAST_LEGS = "on-last-legs"
    NO_MORE_HITS = "no-more-hits"
    DEALT_NO_HIT = "dealt-no-hit"


class Achievement(Item):
    name: Title = Field(description="The name, printed as typed.")
    text: Annotated[str, Typed(400)] = Field(description="What to do. It may use `{{ count }}`.")
    event: Event = Field(Event.OTHER, description="What is counted.")
    subject: Reference | None = Field(
        None, description="The Special, weapon or first aid concerned."
    )
    count: int = Field(1, ge=1, le=9999, description="How many are needed.")
    at_once: bool = Field(False, description="Whether they must all come from one action.")
    provided: Proviso | None = Field(None, description="What must also be true.")
    only_slot: Slot | None = Field(None, description="The only kind of weapon that may be used.")
    hard_mode: bool = Field(False, description="Whether it is earned only in Hard Mode.")

    @property
    def boxes(self) -> int:
        """How many tally boxes it has on the player sheet."""
        return self.count if 1 < self.count <= MAX_TALLY_BOXES and not self.at_once else 0

    @property
    def running_total(self) -> bool:
        """Whether the count is too large for boxes, and is written down instead."""
        return self.count > MAX_TALLY_BOXES and not self.at_once
