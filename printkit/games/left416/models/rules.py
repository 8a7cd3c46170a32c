"""The numbers of the game, which `pack.yaml` gives under `rules` and `house_rules`."""

from itertools import pairwise
from typing import Annotated, Self

from pydantic import Field

from printkit.dice import Dice
from printkit.fields import Reference, Typed
from printkit.games.left416.models.terms import Amount, Positive
from printkit.i18n import gettext
from printkit.validate.models import Model

MAX_MISSIONS = 8

MissionCount = Annotated[int, Field(ge=1, le=MAX_MISSIONS)]
Few = Annotated[int, Field(ge=0, le=4)]


class Horde(Model):
    ability: Positive = Field(description="HA before any bonus.")
    one_attacker: Amount = Field(description="Added to HA when one Survivor attacks the Horde.")
    no_attacker: Amount = Field(description="Added to HA when nobody does.")
    per_token: Amount = Field(description="Added to HA for each Horde token after the first.")
    ceiling: Positive = Field(description="HA never goes above this.")
    rampage_cost: Amount = Field(description="Tokens that a Rampage costs.")
    rampage_bonus: Amount = Field(description="What a Rampage adds to HA, or shifts dice by.")

    def current(self, attackers: int, tokens: int = 1, rampage: bool = False) -> int:
        """HA against this many attackers, with this many Horde tokens and no grenade."""
        neglect = {0: self.no_attacker, 1: self.one_attacker}.get(attackers, 0)
        crowd = self.per_token * max(tokens - 1, 0)
        return min(self.ability + neglect + crowd + rampage * self.rampage_bonus, self.ceiling)

    def unprovoked(self, tokens: int) -> int:
        """HA before anybody has declared, when the bonuses for ignoring it cannot apply."""
        return self.current(attackers=2, tokens=tokens)


class Danger(Model):
    """Tokens that the GM gains from Dangerous Actions."""

    failure: Amount = Field(description="For a failed NFA test outside a Fight.")
    failed_help: Amount = Field(description="In its place, if the helper fails too.")
    deliberate: Amount = Field(description="For a detour or a noise.")
    blatant: Amount = Field(description="For a blatant one.")


class HardMode(Model):
    boxes_lost: Positive = Field(description="Health boxes crossed off, from the first.")
    per_token: Amount = Field(description="Replaces `horde.per_token`.")


class Rules(Model):
    die: int = Field(ge=4, le=20, description="Sides of the die for every test.")
    points: int = Field(ge=2, le=40, description="What FA and NFA add up to.")
    lowest_score: Positive = Field(description="The least FA or NFA.")
    highest_score: Positive = Field(description="The most FA or NFA.")
    concept_adjectives: Positive = Field(description="The most adjectives in a Concept.")
    goal_sentences: Positive = Field(description="The most sentences in a Personal Goal.")
    kit: tuple[Reference, ...] = Field(max_length=5, description="What everyone starts with.")
    main_weapons: tuple[Reference, ...] = Field(
        min_length=1, max_length=12, description="The main weapons to start with one of."
    )
    extras: tuple[Reference, ...] = Field((), description="What a Survivor's `gear` may name.")
    health: tuple[Annotated[str, Typed(12)], ...] = Field(
        min_length=2, max_length=8, description="The health boxes. The last is death."
    )
    recovery: Amount = Field(description="Boxes cleared between Fights.")
    revelations: Few = Field(description="Revelations to start with.")
    earned_revelations: Few = Field(description="Revelations for abandoning a Goal.")
    rerolls: Few = Field(description="Rerolls for completing a Goal.")
    modifier: Positive = Field(description="The usual bonus or penalty.")
    ladder: tuple[Dice, ...] = Field(
        min_length=2, max_length=12, description="The kills a weapon can have, weakest first."
    )
    far_limit: Dice = Field(description="The most that a carried weapon should have at Far.")
    vehicle_hits: Amount = Field(description="Hits that a car absorbs.")
    tokens_per_survivor: int = Field(ge=1, le=6, description="A Mission's tokens, per Survivor.")
    fewest_missions: MissionCount = Field(description="The fewest Missions in a scenario.")
    most_missions: MissionCount = Field(description="The most Missions in a scenario.")
    shortest_hours: Positive = Field(description="A short Campaign.")
    longest_hours: Positive = Field(description="A long Campaign.")
    shortage_cost: Amount = Field(description="Tokens to empty a weapon or break a thing.")
    horde: Horde = Field(description="Horde Ability (HA) and Rampages.")
    danger: Danger = Field(description="Tokens that the GM gains from Dangerous Actions.")
    hard_mode: HardMode = Field(description="What Hard Mode changes.")

    @property
    def legal_scores(self) -> list[int]:
        """Each FA that leaves a legal NFA."""
        low, high = self.lowest_score, self.highest_score
        return [score for score in range(low, high + 1) if low <= self.points - score <= high]

    @property
    def last_legs(self) -> str:
        """The last health box before death."""
        return self.health[-2]

    def health_at(self, hits: int) -> str:
        """What a Survivor with this many boxes ticked is called."""
        return self.health[min(hits, len(self.health)) - 1] if hits else gettext("Fine")

    def tokens(self, survivors: int) -> int:
        """The GM's tokens at the start of a Mission."""
        return survivors * self.tokens_per_survivor

    def step_up(self, kills: Dice | None) -> Dice | None:
        """The next step of the ladder, or None if `kills` cannot be improved."""
        return dict(pairwise(self.ladder)).get(kills) if kills else None

    def hardened(self) -> Self:
        """These rules in Hard Mode."""
        horde = self.horde.model_copy(update={"per_token": self.hard_mode.per_token})
        lost = min(self.hard_mode.boxes_lost, len(self.health) - 2)
        return self.model_copy(update={"health": self.health[lost:], "horde": horde})
