"""The numbers of the game."""

from typing import Annotated

from pydantic import Field

from printkit.fields import Reference, Typed, slug
from printkit.spans import Span
from printkit.validate.models import Model

MOST_ROOM = 12  # boxes on a Room Left track
MOST_SEGMENTS = 6  # of a bleed-out clock
MOST_RATING = 30

Word = Annotated[str, Typed(12)]


class Band(Model):
    """How hard a run of threat ratings is to hit."""

    name: Word = Field(description="What the GM calls it.")
    lowest: int = Field(ge=1, le=MOST_RATING, description="Its first rating.")
    highest: int | None = Field(
        None, ge=1, le=MOST_RATING, description="Its last rating. The last band has none."
    )
    target: int = Field(ge=3, le=20, description="What 2d6 + skill must meet.")

    @property
    def ratings(self) -> Span:
        return Span(self.lowest, self.highest)


class Contact(Model):
    """What one kind of threat does to those in its reach."""

    kind: Word = Field(description="What threats give as their `kind`.")
    wounds: int = Field(ge=1, le=5, description="For each body, at the end of an exchange.")


class Rescue(Model):
    """A roll that gets a friend up."""

    skill: Reference = Field(description="One of `skills`.")
    band: Reference = Field(description="One of `bands`.")


class Notch(Model):
    """One position of the escalation wheel."""

    name: Word = Field(description="Its heading.")
    text: Annotated[str, Typed(80)] = Field(description="What the horde does.")


class Rules(Model):
    """The numbers of the chapter, and house values for those that it lacks."""

    seconds: int = Field(ge=1, le=60, description="About how long an exchange lasts.")
    bands: tuple[Band, ...] = Field(
        min_length=2, max_length=5, description="From the easiest. Each rating is in just one."
    )
    contact: tuple[Contact, ...] = Field(
        min_length=1, max_length=6, description="The kinds of threat, and the wounds of each."
    )
    doorway: int = Field(ge=1, le=3, description="How many of a line are in contact.")
    threshold: int = Field(ge=1, le=MOST_ROOM, description="The wound threshold before Brawn.")
    recovery: int = Field(ge=1, le=MOST_ROOM, description="Room Left regained in a quiet scene.")
    bleed_out: int = Field(ge=2, le=MOST_SEGMENTS, description="Exchanges from Down to dead.")
    medic: Rescue = Field(description="The usual rescue roll.")
    untrained: Rescue = Field(description="The rescue roll for a crew with no medic.")
    rescued_with: int = Field(ge=1, le=MOST_ROOM, description="Room Left after a rescue.")
    skills: tuple[Word, ...] = Field(min_length=1, max_length=8, description="In printed order.")
    highest_skill: int = Field(ge=1, le=5, description="Skills run from 0 to this.")
    highest_brawn: int = Field(ge=0, le=6, description="Brawn runs from 0 to this.")
    ammunition: int = Field(ge=1, le=10, description="The crew's pool when it is full.")
    shots: int = Field(3, ge=1, le=4, description="The exchanges that a gun fires on one load.")
    pace: int = Field(3, ge=1, le=14, description="The squares in a move, before any skill.")
    wheel: tuple[Notch, ...] = Field(
        min_length=4, max_length=8, description="The escalation wheel, from its first notch."
    )

    @property
    def skill_ratings(self) -> range:
        return range(self.highest_skill + 1)

    def band_for(self, rating: int) -> Band:
        return next(band for band in self.bands if rating in band.ratings)

    def band_called(self, name: str) -> Band:
        return next(band for band in self.bands if slug(band.name) == slug(name))

    def harder(self, band: Band) -> Band:
        """Nothing is harder than the last band."""
        return self.bands[min(self.bands.index(band) + 1, len(self.bands) - 1)]

    def wounds_from(self, kind: str) -> int:
        return next(each.wounds for each in self.contact if slug(each.kind) == slug(kind))
